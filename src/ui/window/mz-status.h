/* The words of the status line. */
#pragma once

#include "mz-generate.h"
#include "mz-workspace.h"

char *mz_status_describe(const MzWorkspace *workspace);

/* A part's name and what it is, or "" for none. */
char *mz_status_describe_part(const MzWorkspace *workspace, MzHit part);

/* All that is needed to generate the maze again. */
char *mz_status_describe_recipe(const MzRecipe *recipe);
