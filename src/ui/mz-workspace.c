#include "mz-workspace.h"

#include "mz-settings.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MzWorkspace, mz_workspace, G_TYPE_OBJECT)

static void mz_workspace_finalize(GObject *object) {
  MzWorkspace *self = MZ_WORKSPACE(object);
  g_object_unref(self->brush);
  g_object_unref(self->viewport);
  g_object_unref(self->practice);
  g_object_unref(self->player);
  g_object_unref(self->draft);
  g_object_unref(self->document);
  G_OBJECT_CLASS(mz_workspace_parent_class)->finalize(object);
}

static void mz_workspace_class_init(MzWorkspaceClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_workspace_finalize;
}

/* A short wall, which IDA* gets round in three iterations and a few hundred steps. */
static MzDocument *make_first_document(void) {
  const int width = g_settings_get_int(mz_settings_get(), "grid-width");
  const int height = g_settings_get_int(mz_settings_get(), "grid-height");
  g_auto(MzMaze) maze = mz_maze_new_blank(width, height);
  for (int y = maze.start.y - 1; MIN(width, height) >= 5 && y <= maze.start.y + 1; y++)
    mz_grid_set(maze.grid, (MzPoint){width / 2, y}, MZ_WALL);
  MzOptions options = mz_options_default();
  g_autofree char *algorithm = g_settings_get_string(mz_settings_get_remembered(), "algorithm");
  mz_options_parse(&options, MZ_OPTION_ALGORITHM, algorithm, NULL);
  return mz_document_new(&maze, &options);
}

static void remember_algorithm(MzWorkspace *self, MzChange change) {
  if (change == MZ_CHANGE_OPTIONS)
    g_settings_set_string(mz_settings_get_remembered(), "algorithm",
                          mz_document_get_options(self->document)->algorithm->id);
}

static void mz_workspace_init(MzWorkspace *self) {
  self->document = make_first_document();
  self->draft = mz_draft_new(self->document);
  self->player = mz_player_new(self->document);
  self->lineup = mz_player_get_lineup(self->player);
  self->viewport = mz_viewport_new(self->document);
  self->practice = mz_practice_new(self->player);
  self->brush = mz_brush_new(self->document, self->practice);
  mz_settings_remember("speed", self->player, "speed");
  MZ_CONNECT(self->document, "changed", remember_algorithm, self);
}

MzWorkspace *mz_workspace_new(void) {
  return g_object_new(MZ_TYPE_WORKSPACE, NULL);
}

void mz_workspace_open_example(MzWorkspace *self, const MzExample *example) {
  g_auto(MzMaze) maze = mz_example_make_maze(example);
  const MzOptions options = mz_example_get_options(example);
  self->example = example;
  g_object_set(self->lineup, "comparing", FALSE, NULL);
  mz_document_begin(self->document, &maze, &options, _(example->title));
}

const MzExample *mz_workspace_get_example(MzWorkspace *self) {
  if (self->example == NULL)
    return NULL;
  g_auto(MzMaze) maze = mz_example_make_maze(self->example);
  return mz_maze_equal(&maze, mz_document_get_maze(self->document)) ? self->example : NULL;
}
