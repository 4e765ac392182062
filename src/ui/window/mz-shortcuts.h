/* The keys of the main window, and the window that lists them. */
#pragma once

#include <gtk/gtk.h>

void mz_shortcuts_install(GtkWidget *window);

/* While this row has the focus, the two keys move the search, and not the focus within its list. */
void mz_shortcuts_keep_home_and_end(GtkWidget *row);
void mz_shortcuts_show(GtkWindow *parent);
