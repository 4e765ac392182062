/* Bars that hold the runs of a comparison against one another, as they go and at the end. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

#define MZ_TYPE_RESULTS (mz_results_get_type())
G_DECLARE_FINAL_TYPE(MzResults, mz_results, MZ, RESULTS, GtkBox)

GtkWidget *mz_results_new(MzWorkspace *workspace);
