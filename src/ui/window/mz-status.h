/* The words of the status line. */
#pragma once

#include "mz-generate.h"
#include "mz-player.h"

char *mz_status_describe(MzPlayer *player);

/* A cell's position and what is in it, or "" for MZ_NO_POINT. */
char *mz_status_describe_cell(MzPlayer *player, MzPoint point);

/* All that is needed to generate the maze again. */
char *mz_status_describe_recipe(const MzRecipe *recipe);
