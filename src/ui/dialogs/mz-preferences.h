/* The Preferences window. */
#pragma once

#include <gtk/gtk.h>

void mz_preferences_show(GtkWindow *parent);
