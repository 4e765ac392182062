/* What the active search holds, a page each: its open and closed lists or its stack, and the chart
 * of its iterations. Choosing a row marks its cell. */
#pragma once

#include "mz-player.h"
#include "mz-viewport.h"

#include <gtk/gtk.h>

#define MZ_TYPE_LISTS (mz_lists_get_type())
G_DECLARE_FINAL_TYPE(MzLists, mz_lists, MZ, LISTS, GtkBox)

void mz_lists_attach(MzLists *self, MzPlayer *player, MzViewport *viewport);

/* Reads the active run again. */
void mz_lists_refresh(MzLists *self);
