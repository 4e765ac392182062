/* A pane for each run, all of one size, in whichever rows and columns show the world largest. */
#pragma once

#include "mz-pane.h"

#define MZ_TYPE_PANES (mz_panes_get_type())
G_DECLARE_FINAL_TYPE(MzPanes, mz_panes, MZ, PANES, GtkWidget)

void mz_panes_attach(MzPanes *self, MzWorkspace *workspace);

/* Compared panes always have titles, so NONE holds only for a pane that is alone. */
void mz_panes_set_titles(MzPanes *self, MzTitle title);

/* Gives the focus to the active pane's canvas, or with `next` to the following pane's. */
void mz_panes_focus(MzPanes *self, gboolean next);

void mz_panes_zoom_trees(MzPanes *self, double factor);
