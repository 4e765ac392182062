/* Progress and Cancel for a document's job or a run's tables, shown once it has taken long enough
 * to notice. */
#pragma once

#include "mz-workspace.h"

#include <adwaita.h>

#define MZ_TYPE_JOB_BAR (mz_job_bar_get_type())
G_DECLARE_FINAL_TYPE(MzJobBar, mz_job_bar, MZ, JOB_BAR, GtkBox)

void mz_job_bar_attach(MzJobBar *self, MzWorkspace *workspace);
