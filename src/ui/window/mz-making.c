#include "mz-making.h"

#include "mz-document-generation.h"
#include "mz-document-graph.h"
#include "mz-document-kind.h"
#include "mz-saving.h"
#include "mz-settings.h"
#include "mz-size-dialog.h"

struct _MzMaking {
  GObject parent_instance;
  MzCommands *commands;
  MzRecipe recipe; /* the last that was generated */
};

G_DEFINE_FINAL_TYPE(MzMaking, mz_making, G_TYPE_OBJECT)

static void mz_making_finalize(GObject *object) {
  g_object_unref(MZ_MAKING(object)->commands);
  G_OBJECT_CLASS(mz_making_parent_class)->finalize(object);
}

static void mz_making_class_init(MzMakingClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_making_finalize;
}

static void mz_making_init(MzMaking *self) {
  self->recipe = mz_recipe_default(0, 0, 0);
}

MzMaking *mz_making_new(MzCommands *commands) {
  MzMaking *self = g_object_new(MZ_TYPE_MAKING, NULL);
  self->commands = g_object_ref(commands);
  return self;
}

static GTask *take_over(MzMaking *self) {
  return mz_command_take_over(self->commands, self);
}

static void on_rebuilt(GObject *document, GAsyncResult *result, gpointer command) {
  if (mz_document_get_generation(MZ_DOCUMENT(document)) != NULL)
    mz_player_play(mz_command_get_workspace(command)->player);
  mz_command_end_with_job(document, result, command);
}

static void rebuild(GTask *command, MzRebuild kind, const MzRecipe *recipe) {
  mz_document_rebuild_async(mz_command_get_workspace(command)->document, kind, recipe, on_rebuilt,
                            command);
}

static void on_size_chosen(GObject *dialog, GAsyncResult *result, gpointer command) {
  GError *error = NULL;
  MzRecipe recipe;
  const MzRebuild kind = mz_size_dialog_finish(MZ_SIZE_DIALOG(dialog), result, &recipe, &error);
  if (mz_command_fails(command, &error))
    return;
  if (kind == MZ_REBUILD_GENERATE || kind == MZ_REBUILD_WATCH)
    MZ_MAKING(g_task_get_source_object(command))->recipe = recipe;
  rebuild(command, kind, &recipe);
}

static void ask_size(GTask *command, MzRebuild kind, int width, int height) {
  MzRecipe recipe = MZ_MAKING(g_task_get_source_object(command))->recipe;
  recipe.width = width;
  recipe.height = height;
  mz_size_dialog_run_async(mz_command_get_window(command), kind, &recipe,
                           g_task_get_cancellable(command), on_size_chosen, command);
}

static void ask_new_size(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (mz_saving_finish(command, result))
    ask_size(command, MZ_REBUILD_NEW, g_settings_get_int(mz_settings_get(), "grid-width"),
             g_settings_get_int(mz_settings_get(), "grid-height"));
}

void mz_making_ask_new(MzMaking *self) {
  mz_saving_protect(take_over(self), ask_new_size);
}

static void begin(GTask *command, const MzWorld *world) {
  MzDocument *document = mz_command_get_workspace(command)->document;
  const MzOptions options = mz_document_get_options_for(document, mz_world_get_kind(world));
  mz_document_begin(document, world, &options, NULL);
  mz_command_succeed(command, NULL);
}

static void begin_random(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  if (!mz_saving_finish(command, result))
    return;
  const MzDocumentKind *kind = g_task_get_task_data(command);
  GError *error = NULL;
  g_autoptr(MzWorld) world = kind->make_random(g_random_int(), &error);
  if (!mz_command_fails(command, &error))
    begin(command, world);
}

void mz_making_begin_random(MzMaking *self, MzKind kind) {
  GTask *command = take_over(self);
  g_task_set_task_data(command, (gpointer)mz_document_kind_get(kind), NULL);
  mz_saving_protect(command, begin_random);
}

static void begin_graph(GObject *owner G_GNUC_UNUSED, GAsyncResult *result, gpointer command) {
  g_autoptr(MzGraph) graph = mz_graph_new();
  if (mz_saving_finish(command, result))
    begin(command, &graph->world);
}

void mz_making_begin_graph(MzMaking *self) {
  mz_saving_protect(take_over(self), begin_graph);
}

static void on_laid_out(GObject *document, GAsyncResult *result, gpointer command) {
  mz_viewport_fit(mz_command_get_workspace(command)->viewport);
  mz_command_end_with_job(document, result, command);
}

void mz_making_lay_out(MzMaking *self) {
  GTask *command = take_over(self);
  mz_document_lay_out_async(mz_command_get_workspace(command)->document, on_laid_out, command);
}

static const MzGrid *get_grid(GTask *command) {
  return mz_document_get_maze(mz_command_get_workspace(command)->document)->grid;
}

void mz_making_ask_resize(MzMaking *self) {
  GTask *command = take_over(self);
  ask_size(command, MZ_REBUILD_RESIZE, get_grid(command)->width, get_grid(command)->height);
}

/* Rooms and walls take turns, so an even side has one double wall. A side of 2 has no wall. */
static int make_odd(int side) {
  return side > 2 && side % 2 == 0 ? side - 1 : side;
}

void mz_making_ask_generate(MzMaking *self) {
  GTask *command = take_over(self);
  ask_size(command, MZ_REBUILD_GENERATE, make_odd(get_grid(command)->width),
           make_odd(get_grid(command)->height));
}

void mz_making_clear_walls(MzMaking *self) {
  rebuild(take_over(self), MZ_REBUILD_CLEAR_WALLS, NULL);
}

void mz_making_reset(MzMaking *self) {
  rebuild(take_over(self), MZ_REBUILD_RESET, NULL);
}
