/* One short page on how to use the window. It can stay open beside it. */
#pragma once

#include <gtk/gtk.h>

void mz_help_show(GtkWindow *parent);
