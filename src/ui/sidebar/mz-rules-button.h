/* A button that drops a run's options: those that apply to its algorithm, and no others. */
#pragma once

#include "mz-lineup.h"

#include <gtk/gtk.h>

/* For the run at this place in the lineup. Unless it is `labelled`, it is an icon. */
GtkWidget *mz_rules_button_new(MzLineup *lineup, guint index, gboolean labelled);
