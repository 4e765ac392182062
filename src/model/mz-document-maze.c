#include "mz-document-maze.h"

#include "mz-document-private.h"
#include "mz-memory.h"

#include <glib/gi18n.h>

enum {
  RANDOM_WIDTH = 31,
  RANDOM_HEIGHT = 21,
  RANDOM_LOOPS = 20, /* percent */
};

static gsize measure(const MzWorld *world) {
  return mz_grid_size(mz_world_get_maze(world)->grid);
}

static char *describe_size(const MzWorld *world) {
  const MzGrid *grid = mz_world_get_maze(world)->grid;
  return g_strdup_printf("%d × %d", grid->width, grid->height);
}

static MzWorld *make_random(guint64 seed, GError **error) {
  MzRecipe recipe = mz_recipe_default(RANDOM_WIDTH, RANDOM_HEIGHT, seed);
  recipe.loops = RANDOM_LOOPS;
  g_auto(MzMaze) maze = MZ_MAZE_INIT;
  return mz_generate(&recipe, NULL, &maze, error) ? mz_grid_world_new(&maze) : NULL;
}

const MzDocumentKind mz_document_kind_maze = {
    &mz_grid_world_methods, &mz_format_text, measure, describe_size, make_random, NULL, NULL};

const MzMaze *mz_document_get_maze(MzDocument *self) {
  return mz_world_get_maze(mz_document_get_world(self));
}

static gboolean can_edit(MzDocument *self) {
  return !self->locked && mz_document_get_maze(self) != NULL;
}

/* Strokes */

void mz_document_draw(MzDocument *self, const MzStroke *stroke) {
  g_autoptr(GError) error = NULL;
  if (can_edit(self) && mz_history_draw(self->history, stroke, &error))
    mz_document_continue_stroke(self, MZ_CHANGE_STROKE);
  mz_document_report_failure(self, error);
}

void mz_document_paint(MzDocument *self, MzPoint from, MzPoint to, guint8 value) {
  mz_document_draw(self, &(MzStroke){MZ_STROKE_PENCIL, from, to, 1, value});
}

void mz_document_move_end(MzDocument *self, MzEnd end, MzPoint point) {
  if (can_edit(self) && mz_history_move_end(self->history, end, point))
    mz_document_continue_stroke(self, MZ_CHANGE_NUDGE);
}

/* A small fill is a stroke, which remembers the cells that it changed. A large one is a job on a
 * copy of the grid: the old grid is then all that is remembered, and undo only swaps the two. */

typedef struct {
  MzMaze *maze;
  MzPoint point;
  guint8 value;
} Fill;

static void paint_cell(MzPoint point, gpointer data) {
  const Fill *fill = data;
  if (mz_maze_takes_paint(fill->maze, point, fill->value))
    mz_grid_set(fill->maze->grid, point, fill->value);
}

static gboolean fill_copy(gpointer data, MzWorld **world, MzProgress *progress, GError **error) {
  Fill *fill = data;
  fill->maze = mz_grid_world_make_writable(world);
  g_autoptr(MzRegion) region =
      mz_region_find(fill->maze->grid, fill->point, G_MAXSIZE, progress, error);
  g_auto(MzClaim) claim = {0};
  if (region == NULL || !mz_memory_claim(&claim, mz_grid_size(fill->maze->grid), error))
    return FALSE;
  mz_grid_make_writable(&fill->maze->grid);
  mz_claim_clear(&claim);
  mz_region_visit(region, paint_cell, fill);
  return TRUE;
}

void mz_document_fill(MzDocument *self, MzPoint point, guint8 value) {
  mz_document_settle(self);
  const MzMaze *maze = mz_document_get_maze(self);
  if (!can_edit(self) || !mz_maze_takes_paint(maze, point, value))
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(MzRegion) region = mz_region_find(maze->grid, point, MZ_SMALL_GRID, NULL, &error);
  if (region == NULL && error == NULL) {
    const MzRemake remake = {.activity = _("Filling…"),
                             .make = fill_copy,
                             .data = g_memdup2(&(Fill){NULL, point, value}, sizeof(Fill)),
                             .free = g_free};
    mz_document_remake_async(self, remake, mz_document_end_edit, NULL);
  } else if (region != NULL && mz_history_fill(self->history, region, value, &error)) {
    mz_document_announce(self, MZ_CHANGE_WORLD);
  }
  mz_document_report_failure(self, error);
}

/* Rebuilding */

typedef struct {
  MzRebuild kind;
  MzRecipe recipe;
  MzGeneration *generation;
} Rebuilding;

static void rebuilding_free(gpointer data) {
  g_clear_pointer(&((Rebuilding *)data)->generation, mz_generation_free);
  g_free(data);
}

static gboolean make_maze(const Rebuilding *job, const MzMaze *old, MzMaze *maze,
                          MzProgress *progress, GError **error) {
  const MzRecipe *recipe = &job->recipe;
  if (job->kind == MZ_REBUILD_GENERATE)
    return mz_generate(recipe, progress, maze, error);
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, (gsize)recipe->width * (gsize)recipe->height, error))
    return FALSE;
  if (job->kind == MZ_REBUILD_CLEAR_WALLS)
    *maze = mz_maze_copy_without_walls(old);
  else if (job->kind == MZ_REBUILD_RESIZE)
    *maze = mz_maze_copy_resized(old, recipe->width, recipe->height);
  else
    *maze = mz_maze_new_blank(recipe->width, recipe->height);
  return TRUE;
}

static gboolean rebuild(gpointer data, MzWorld **world, MzProgress *progress, GError **error) {
  Rebuilding *job = data;
  if (!mz_grid_check_size(job->recipe.width, job->recipe.height, error))
    return FALSE;
  if (job->kind == MZ_REBUILD_WATCH) {
    job->generation = mz_generation_new(&job->recipe, error);
    return job->generation != NULL;
  }
  g_auto(MzMaze) maze = MZ_MAZE_INIT;
  if (!make_maze(job, mz_world_get_maze(*world), &maze, progress, error))
    return FALSE;
  mz_world_unref(*world);
  *world = mz_grid_world_new(&maze);
  return TRUE;
}

static void apply_rebuild(gpointer data, MzDocument *self, const MzWorld *world) {
  Rebuilding *job = data;
  if (job->kind == MZ_REBUILD_NEW) {
    const MzOptions options = mz_document_get_options_for(self, MZ_KIND_GRID);
    mz_document_begin(self, world, &options, NULL);
    return;
  }
  if (job->kind == MZ_REBUILD_WATCH) {
    self->generation = g_steal_pointer(&job->generation);
    self->generation_step = 0;
    self->locked = TRUE;
  } else {
    mz_document_replace(self, world);
  }
  if (job->kind == MZ_REBUILD_GENERATE || job->kind == MZ_REBUILD_WATCH)
    mz_document_set_recipe(self, &job->recipe);
  mz_document_announce(self, MZ_CHANGE_WORLD);
}

void mz_document_rebuild_async(MzDocument *self, MzRebuild kind, const MzRecipe *recipe,
                               GAsyncReadyCallback callback, gpointer data) {
  const MzMaze *maze = mz_document_get_maze(self);
  Rebuilding *job = g_new0(Rebuilding, 1);
  job->kind = kind;
  job->recipe =
      recipe != NULL ? *recipe : mz_recipe_default(maze->grid->width, maze->grid->height, 0);
  /* Some generators take a hundred steps for each cell. */
  const gint64 work =
      (gint64)job->recipe.width * job->recipe.height * (kind == MZ_REBUILD_GENERATE ? 32 : 1);
  const MzRemake remake = {.activity = _("Making the maze…"),
                           .is_quick = work <= MZ_SMALL_GRID,
                           .make = rebuild,
                           .apply = apply_rebuild,
                           .data = job,
                           .free = rebuilding_free};
  mz_document_remake_async(self, remake, callback, data);
}

/* Scenarios */

const MzScenario *mz_document_get_scenario(MzDocument *self) {
  return self->scenario;
}

gboolean mz_document_has_left_scenario(MzDocument *self) {
  const MzMaze *maze = mz_document_get_maze(self);
  return self->scenario != NULL &&
         (maze == NULL || !mz_grid_equal(self->scenario_map.grid, maze->grid));
}

void mz_document_set_ends(MzDocument *self, MzPoint start, MzPoint goal) {
  const MzMaze *maze = mz_document_get_maze(self);
  if (!can_edit(self) || (mz_point_equal(maze->start, start) && mz_point_equal(maze->goal, goal)))
    return;
  mz_document_settle(self);
  const gboolean stays_saved = self->scenario != NULL && !mz_document_is_modified(self);
  mz_history_set_ends(self->history, start, goal);
  if (stays_saved)
    self->saved_revision = mz_history_get_revision(self->history);
  mz_document_announce(self, MZ_CHANGE_WORLD);
}

void mz_document_choose_query(MzDocument *self, guint index) {
  const MzQuery *query = mz_scenario_get_query(self->scenario, index);
  mz_document_set_ends(self, query->start, query->goal);
}
