/* Makes mazes from a seed. The same recipe gives the same maze on every machine. */
#pragma once

#include "mz-maze.h"
#include "mz-progress.h"

typedef struct MzGenerator MzGenerator;

typedef struct {
  const MzGenerator *generator;
  int width;
  int height;
  guint64 seed;
} MzRecipe;

/* A recursive backtracker of this size and seed. */
MzRecipe mz_recipe_default(int width, int height, guint64 seed);

/* Sets `maze`, whose ends are set and connected. It blocks, and may run on any thread. */
gboolean mz_generate(const MzRecipe *recipe, MzProgress *progress, MzMaze *maze, GError **error);
