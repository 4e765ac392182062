/* The line under the maze: how the search stands, the cell being pointed at, and the View menu. It
 * also says when a run will take long, and offers the ways out. Its height never changes. */
#pragma once

#include "mz-workspace.h"

#include <adwaita.h>

#define MZ_TYPE_STATUS_BAR (mz_status_bar_get_type())
G_DECLARE_FINAL_TYPE(MzStatusBar, mz_status_bar, MZ, STATUS_BAR, AdwBin)

void mz_status_bar_attach(MzStatusBar *self, MzWorkspace *workspace);
