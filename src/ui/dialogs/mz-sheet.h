/* A window that shows one scrolling page and asks nothing, such as the gallery or the help. */
#pragma once

#include <adwaita.h>

typedef struct {
  const char *title; /* untranslated */
  int width;         /* where the parent has room */
  int height;
  gboolean is_modal;
  void (*fill)(GtkBox *page);
} MzSheet;

/* The parent has one window for each sheet, made on first use. */
void mz_sheet_show(const MzSheet *sheet, GtkWindow *parent);

void mz_sheet_add_heading(GtkBox *page, const char *text);

/* Items of one size, in up to this many columns. The focus goes to what is inside them. */
GtkFlowBox *mz_sheet_add_shelf(GtkBox *page, guint columns);
void mz_sheet_shelve(GtkFlowBox *shelf, GtkWidget *item);

/* Makes a button close its sheet and activate an action of the parent. `target` may be NULL. Both
 * strings must outlive the button. */
void mz_sheet_link(GtkButton *button, const char *action, const char *target);
