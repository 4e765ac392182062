/* The chart of the active run's iterations. A click jumps to the start of one. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

/* The workspace must outlive it. */
GtkWidget *mz_chart_view_new(MzWorkspace *workspace);
