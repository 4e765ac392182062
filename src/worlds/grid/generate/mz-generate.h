/* Makes mazes from a seed. The same recipe gives the same maze on every machine. */
#pragma once

#include "mz-maze.h"
#include "mz-progress.h"

typedef struct MzGenerator MzGenerator;

/* A maze that is being made, which can be paused after any step. */
typedef struct MzGeneration MzGeneration;

typedef struct {
  const MzGenerator *generator;
  int width;
  int height;
  guint64 seed;
  int density; /* the percentage of walls, where it applies; negative for the generator's own */
  int loops;   /* the percentage of dead ends to open */
  int terrain; /* 0 for none, or else the highest cost, from 2 to 9 */
} MzRecipe;

guint mz_generator_count(void);
const MzGenerator *mz_generator_get(guint index);

/* By its ID, in either case. A failure lists the IDs that there are. */
const MzGenerator *mz_generator_find(const char *id, GError **error);

const char *mz_generator_get_id(const MzGenerator *generator);
const char *mz_generator_get_name(const MzGenerator *generator); /* translated */

/* One translated sentence on what its mazes are like. */
const char *mz_generator_get_character(const MzGenerator *generator);

/* A percentage, or a negative number if a recipe's density makes no difference to it. */
int mz_generator_get_default_density(const MzGenerator *generator);

/* A recursive backtracker of this size and seed. */
MzRecipe mz_recipe_default(int width, int height, guint64 seed);

/* A warning if making the maze is likely to take more than a few seconds because of its
 * generator, or NULL. */
char *mz_recipe_dup_warning(const MzRecipe *recipe);

/* Sets `maze`, whose ends are set and connected. It blocks, and may run on any thread. */
gboolean mz_generate(const MzRecipe *recipe, MzProgress *progress, MzMaze *maze, GError **error);

/* A generation at step 0, or NULL if the recipe is not allowed or memory runs out. */
MzGeneration *mz_generation_new(const MzRecipe *recipe, GError **error);
void mz_generation_free(MzGeneration *generation);

/* Takes up to `budget` steps and returns whether any are left. A step is short, and changes some
 * cells or moves the cursor. */
gboolean mz_generation_advance(MzGeneration *generation, guint64 budget);

/* The maze so far, whose ends are set once its walls stand. Later steps leave a copy of it alone.
 */
const MzMaze *mz_generation_get_maze(const MzGeneration *generation);

/* The cell where the last step worked, or MZ_NO_POINT. */
MzPoint mz_generation_get_cursor(const MzGeneration *generation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzGeneration, mz_generation_free)
