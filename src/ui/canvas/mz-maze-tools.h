/* A maze's part of the toolbox: what the brush paints, in which shape, and how wide. */
#pragma once

#include "mz-toolbox.h"

void mz_maze_tools_add(MzToolbox *toolbox, MzWorkspace *workspace);
