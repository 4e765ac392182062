/* The keys of the main window, and the window that lists them. */
#pragma once

#include <gtk/gtk.h>

void mz_shortcuts_install(GtkWidget *window);

void mz_shortcuts_show(GtkWindow *parent);
