/* The name of a run's algorithm, as a button that drops the grouped list of them all. */
#pragma once

#include "mz-lineup.h"

#include <gtk/gtk.h>

/* For the run at this place in the lineup. A `detailed` one also sums up its rules. */
GtkWidget *mz_algorithm_button_new(MzLineup *lineup, guint index, gboolean detailed);

/* It follows the options by itself, but not what a new run makes of them. */
void mz_algorithm_button_refresh(GtkWidget *button);
