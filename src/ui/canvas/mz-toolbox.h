/* The card beside the canvas: the tools of the document's kind, and undo and redo. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

enum {
  MZ_SWATCH = 20
};

/* It shows an icon, or else a swatch. Its texts are untranslated. */
typedef struct {
  const char *action;
  const char *name;
  const char *hint; /* or NULL */
  const char *icon;
  void (*draw)(cairo_t *cr, MzWorkspace *workspace);
} MzToolButton;

#define MZ_TYPE_TOOLBOX (mz_toolbox_get_type())
G_DECLARE_FINAL_TYPE(MzToolbox, mz_toolbox, MZ, TOOLBOX, GtkWidget)

/* It has no margins of its own. The window must have the actions of its buttons. */
GtkWidget *mz_toolbox_new(MzWorkspace *workspace);

/* The rest is for a kind's `add_tools`. */

/* A group of buttons of this type. The table must outlive them. */
void mz_toolbox_add_buttons(MzToolbox *self, GType type, const MzToolButton *buttons, gsize count);

/* Returns its button. */
GtkMenuButton *mz_toolbox_add_popover(MzToolbox *self, GtkWidget *content, const char *name);

/* Draws the swatches again. */
void mz_toolbox_redraw(MzToolbox *self);

void mz_toolbox_draw_start(cairo_t *cr, MzWorkspace *workspace);
void mz_toolbox_draw_goal(cairo_t *cr, MzWorkspace *workspace);
