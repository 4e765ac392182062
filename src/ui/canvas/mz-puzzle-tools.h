/* A puzzle's part of the toolbox: Shuffle, and a popover for its size, its goal and a seed. */
#pragma once

#include "mz-toolbox.h"

void mz_puzzle_tools_add(MzToolbox *toolbox, MzWorkspace *workspace);
