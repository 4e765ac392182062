/* Every command of the window is a GAction here, so menus, keys and scripts use one door. */
#include "mz-window-private.h"

#include "mz-algorithm.h"
#include "mz-recent.h"
#include "mz-shortcuts.h"
#include "mz-size-dialog.h"

#define ZOOM_STEP 1.5

/* What must hold for a command to be enabled. */
typedef enum {
  NEEDS_NOTHING = 0,
  NEEDS_NO_JOB = 1 << 0,
  NEEDS_UNDO = 1 << 1,
  NEEDS_REDO = 1 << 2,
  NEEDS_SEARCH = 1 << 3,
  NEEDS_STEPS_AHEAD = 1 << 4,
  NEEDS_STEPS_BEHIND = 1 << 5,
} Needs;

typedef struct {
  const char *name;
  MzWindowStep run;
  Needs needs;
} Command;

static void ask_size(MzWindow *self, MzRebuild kind) {
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  mz_size_dialog_show(GTK_WINDOW(self), kind, grid->width, grid->height, mz_window_rebuild);
}

static void generate(MzWindow *self) {
  ask_size(self, MZ_REBUILD_GENERATE);
}

static void resize(MzWindow *self) {
  ask_size(self, MZ_REBUILD_RESIZE);
}

static void clear_walls(MzWindow *self) {
  mz_window_rebuild(GTK_WINDOW(self), MZ_REBUILD_CLEAR_WALLS, NULL);
}

static void reset(MzWindow *self) {
  mz_window_rebuild(GTK_WINDOW(self), MZ_REBUILD_RESET, NULL);
}

static void undo(MzWindow *self) {
  mz_document_undo(self->document);
}

static void redo(MzWindow *self) {
  mz_document_redo(self->document);
}

static void play(MzWindow *self) {
  if (mz_player_is_moving(self->player))
    mz_player_pause(self->player);
  else
    mz_player_play(self->player);
}

static void step(MzWindow *self) {
  mz_player_step(self->player);
}

static void next_iteration(MzWindow *self) {
  mz_player_next_iteration(self->player);
}

static void finish(MzWindow *self) {
  mz_player_finish(self->player);
}

static void rewind_search(MzWindow *self) {
  mz_player_rewind(self->player);
}

static void zoom_in(MzWindow *self) {
  mz_viewport_zoom(self->viewport, ZOOM_STEP);
}

static void zoom_out(MzWindow *self) {
  mz_viewport_zoom(self->viewport, 1 / ZOOM_STEP);
}

static void zoom_fit(MzWindow *self) {
  mz_viewport_fit(self->viewport);
}

static void focus_maze(MzWindow *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void show_shortcuts(MzWindow *self) {
  mz_shortcuts_show(GTK_WINDOW(self));
}

static void clear_recent(MzWindow *self G_GNUC_UNUSED) {
  mz_recent_clear();
}

static const Command commands[] = {
    {"new", mz_window_ask_new, NEEDS_NO_JOB},
    {"open", mz_window_ask_open, NEEDS_NO_JOB},
    {"save", mz_window_save, NEEDS_NO_JOB},
    {"save-as", mz_window_save_as, NEEDS_NO_JOB},
    {"close", mz_window_ask_close, NEEDS_NOTHING},
    {"clear-recent", clear_recent, NEEDS_NOTHING},
    {"copy", mz_window_copy, NEEDS_NO_JOB},
    {"paste", mz_window_paste, NEEDS_NO_JOB},
    {"generate", generate, NEEDS_NO_JOB},
    {"resize", resize, NEEDS_NO_JOB},
    {"clear-walls", clear_walls, NEEDS_NO_JOB},
    {"reset", reset, NEEDS_NO_JOB},
    {"undo", undo, NEEDS_UNDO},
    {"redo", redo, NEEDS_REDO},
    {"play", play, NEEDS_SEARCH},
    {"step", step, NEEDS_SEARCH | NEEDS_STEPS_AHEAD},
    {"next-iteration", next_iteration, NEEDS_SEARCH | NEEDS_STEPS_AHEAD},
    {"finish", finish, NEEDS_SEARCH | NEEDS_STEPS_AHEAD},
    {"rewind", rewind_search, NEEDS_STEPS_BEHIND},
    {"zoom-in", zoom_in, NEEDS_NOTHING},
    {"zoom-out", zoom_out, NEEDS_NOTHING},
    {"zoom-fit", zoom_fit, NEEDS_NOTHING},
    {"focus-maze", focus_maze, NEEDS_NOTHING},
    {"shortcuts", show_shortcuts, NEEDS_NOTHING},
};

static void on_command(GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, MzWindow *self) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(commands[i].name, g_action_get_name(G_ACTION(action))))
      commands[i].run(self);
}

static void on_algorithm(GSimpleAction *action G_GNUC_UNUSED, GVariant *id, gpointer data) {
  MzWindow *self = data;
  MzOptions options = *mz_document_get_options(self->document);
  g_autoptr(GError) error = NULL;
  if (mz_options_parse(&options, MZ_OPTION_ALGORITHM, g_variant_get_string(id, NULL), &error))
    mz_document_set_options(self->document, &options);
  else
    mz_window_tell(self, error->message);
}

static void on_run_with(GSimpleAction *action, GVariant *id, gpointer self) {
  on_algorithm(action, id, self);
  mz_player_play(MZ_WINDOW(self)->player);
}

static void on_open_recent(GSimpleAction *action G_GNUC_UNUSED, GVariant *uri, gpointer self) {
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
  mz_window_open(self, file);
}

static void add_property_action(MzWindow *self, const char *name, gpointer object,
                                const char *property) {
  g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

void mz_window_add_actions(MzWindow *self) {
  static const GActionEntry entries[] = {
      {.name = "algorithm", .parameter_type = "s", .state = "''", .change_state = on_algorithm},
      {.name = "run-with", .parameter_type = "s", .activate = on_run_with},
      {.name = "open-recent", .parameter_type = "s", .activate = on_open_recent},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
    g_signal_connect(action, "activate", G_CALLBACK(on_command), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
  add_property_action(self, "tool", self->brush, "tool");
  add_property_action(self, "sidebar", self->split, "show-sidebar");
}

static GSimpleAction *find_action(MzWindow *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void mz_window_update_actions(MzWindow *self) {
  MzRun *run = mz_player_get_run(self->player);
  const Needs met = (mz_document_get_activity(self->document) == NULL ? NEEDS_NO_JOB : 0) |
                    (mz_document_can_undo(self->document) ? NEEDS_UNDO : 0) |
                    (mz_document_can_redo(self->document) ? NEEDS_REDO : 0) |
                    (mz_run_get_refusal(run) == NULL ? NEEDS_SEARCH : 0) |
                    (!mz_run_has_ended(run) ? NEEDS_STEPS_AHEAD : 0) |
                    (mz_run_get_step(run) > 0 ? NEEDS_STEPS_BEHIND : 0);
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    g_simple_action_set_enabled(find_action(self, commands[i].name),
                                (commands[i].needs & ~met) == 0);
  g_simple_action_set_state(
      find_action(self, "algorithm"),
      g_variant_new_string(mz_document_get_options(self->document)->algorithm->id));
}
