/* The panel beside the maze: the choice of search, its statistics, the step, and pages on it. */
#pragma once

#include "mz-workspace.h"

#include <adwaita.h>

#define MZ_TYPE_SIDEBAR (mz_sidebar_get_type())
G_DECLARE_FINAL_TYPE(MzSidebar, mz_sidebar, MZ, SIDEBAR, AdwBin)

void mz_sidebar_attach(MzSidebar *self, MzWorkspace *workspace);
