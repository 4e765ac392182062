/* The keys of the main window. */
#pragma once

#include <gtk/gtk.h>

void mz_shortcuts_install(GtkWidget *window);
