/* Every command of the window is a GAction here, so menus, keys and scripts use one door. */
#include "mz-window-private.h"

#include "mz-algorithm.h"
#include "mz-recent.h"
#include "mz-shortcuts.h"
#include "mz-size-dialog.h"

#include <glib/gi18n.h>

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
  NEEDS_COMPARISON = 1 << 6,
  NEEDS_ROOM_FOR_PANE = 1 << 7,
  NEEDS_RESULTS = 1 << 8,
  NEEDS_PICTURE = 1 << 9,
  NEEDS_CELL_AHEAD = 1 << 10, /* the cell in question may yet be expanded */
  NEEDS_CELL_REACHED = 1 << 11,
  NEEDS_CELL_EXPANDED = 1 << 12,
  NEEDS_IMPORT = 1 << 13,
  NEEDS_GENERATION = 1 << 14,
  NEEDS_NO_GENERATION = 1 << 15,
  NEEDS_PRACTICE = 1 << 16,
  NEEDS_NO_PRACTICE = 1 << 17,
} Needs;

typedef struct {
  const char *name;
  MzWindowStep run;
  Needs needs;
} Command;

static void ask_size(MzWindow *self, MzRebuild kind) {
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  MzRecipe recipe = self->recipe;
  recipe.width = grid->width;
  recipe.height = grid->height;
  mz_size_dialog_show(GTK_WINDOW(self), kind, &recipe, mz_window_rebuild);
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

static void step_back(MzWindow *self) {
  mz_player_step_back(self->player);
}

static void previous_iteration(MzWindow *self) {
  mz_player_previous_iteration(self->player);
}

/* The cell that is pointed at or marked, if the active run has a picture; else MZ_NO_CELL. */
static MzCell find_subject(MzWindow *self) {
  const MzPicture *picture = mz_run_get_picture(mz_player_get_run(self->player));
  const MzPoint point = mz_viewport_get_subject(self->viewport);
  if (picture == NULL || mz_grid_get(picture->problem.board->grid, point) == MZ_WALL)
    return MZ_NO_CELL;
  return mz_grid_cell(picture->problem.board->grid, point);
}

static void seek_cell(MzWindow *self, MzTargetKind kind, guint64 more_expansions) {
  const MzPicture *picture = mz_run_get_picture(mz_player_get_run(self->player));
  const MzCell cell = find_subject(self);
  mz_player_seek_target(
      self->player,
      (MzTarget){kind, mz_picture_count_expansions(picture, cell) + more_expansions, cell});
}

static void run_to_cell(MzWindow *self) {
  seek_cell(self, MZ_TARGET_EXPANSION, 1);
}

static void back_to_opened(MzWindow *self) {
  seek_cell(self, MZ_TARGET_REACHED, 0);
}

static void back_to_expanded(MzWindow *self) {
  seek_cell(self, MZ_TARGET_EXPANSION, 0);
}

static void cancel_generation(MzWindow *self) {
  mz_document_cancel_job(self->document);
}

static void hint(MzWindow *self) {
  mz_practice_hint(self->practice);
}

static void restart_practice(MzWindow *self) {
  mz_practice_restart(self->practice);
}

static void add_pane(MzWindow *self) {
  mz_lineup_add(mz_player_get_lineup(self->player));
}

static void first_difference(MzWindow *self) {
  mz_player_find_difference(self->player);
}

static void copy_results(MzWindow *self) {
  mz_results_copy(self->results);
  mz_window_tell(self, _("The table was copied."));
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
    {"cancel-generation", cancel_generation, NEEDS_GENERATION},
    {"correct-reading", mz_window_correct_reading, NEEDS_NO_JOB | NEEDS_IMPORT},
    {"resize", resize, NEEDS_NO_JOB},
    {"clear-walls", clear_walls, NEEDS_NO_JOB},
    {"reset", reset, NEEDS_NO_JOB},
    {"undo", undo, NEEDS_UNDO | NEEDS_NO_PRACTICE},
    {"redo", redo, NEEDS_REDO | NEEDS_NO_PRACTICE},
    {"play", play, NEEDS_SEARCH},
    {"step", step, NEEDS_SEARCH | NEEDS_STEPS_AHEAD},
    {"next-iteration", next_iteration, NEEDS_NO_GENERATION | NEEDS_SEARCH | NEEDS_STEPS_AHEAD},
    {"finish", finish, NEEDS_SEARCH | NEEDS_STEPS_AHEAD},
    {"rewind", rewind_search, NEEDS_STEPS_BEHIND},
    {"step-back", step_back, NEEDS_STEPS_BEHIND},
    {"previous-iteration", previous_iteration, NEEDS_STEPS_BEHIND},
    {"run-to-cell", run_to_cell, NEEDS_CELL_AHEAD},
    {"back-to-opened", back_to_opened, NEEDS_CELL_REACHED},
    {"back-to-expanded", back_to_expanded, NEEDS_CELL_EXPANDED},
    {"hint", hint, NEEDS_PRACTICE | NEEDS_STEPS_AHEAD},
    {"restart-practice", restart_practice, NEEDS_PRACTICE},
    {"make-exercise", mz_window_ask_exercise, NEEDS_NO_JOB},
    {"export-figure", mz_window_export_figure, NEEDS_NO_JOB | NEEDS_NO_PRACTICE | NEEDS_PICTURE},
    {"export-handout", mz_window_export_handout, NEEDS_NO_JOB | NEEDS_PICTURE},
    {"copy-picture", mz_window_copy_figure, NEEDS_NO_JOB | NEEDS_NO_PRACTICE | NEEDS_PICTURE},
    {"print", mz_window_print, NEEDS_NO_JOB | NEEDS_PICTURE},
    {"add-pane", add_pane, NEEDS_COMPARISON | NEEDS_ROOM_FOR_PANE},
    {"first-difference", first_difference, NEEDS_COMPARISON | NEEDS_SEARCH},
    {"copy-results", copy_results, NEEDS_RESULTS},
    {"zoom-in", zoom_in, NEEDS_NOTHING},
    {"zoom-out", zoom_out, NEEDS_NOTHING},
    {"zoom-fit", zoom_fit, NEEDS_NOTHING},
    {"focus-maze", mz_window_focus_maze, NEEDS_NOTHING},
    {"shortcuts", show_shortcuts, NEEDS_NOTHING},
};

static void choose_algorithm(MzWindow *self, const char *id) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  MzOptions options = mz_lineup_get_options(lineup, mz_lineup_get_active(lineup));
  g_autoptr(GError) error = NULL;
  if (mz_options_parse(&options, MZ_OPTION_ALGORITHM, id, &error))
    mz_lineup_set_options(lineup, mz_lineup_get_active(lineup), &options);
  else
    mz_window_tell(self, error->message);
}

static void run_with(MzWindow *self, const char *id) {
  choose_algorithm(self, id);
  mz_player_play(self->player);
}

static void open_recent(MzWindow *self, const char *uri) {
  g_autoptr(GFile) file = g_file_new_for_uri(uri);
  mz_window_open(self, file);
}

/* A command that takes a string. */
typedef struct {
  const char *name;
  void (*run)(MzWindow *self, const char *argument);
  Needs needs;
} Request;

static const Request requests[] = {
    {"run-with", run_with, NEEDS_NOTHING},
    {"open-recent", open_recent, NEEDS_NOTHING},
    {"example", mz_window_open_example, NEEDS_NO_JOB},
    {"export-maze", mz_window_export_maze, NEEDS_NO_JOB},
    {"export-trace", mz_window_export_trace, NEEDS_NO_JOB | NEEDS_PICTURE},
};

static void on_activate(GAction *action, GVariant *parameter, MzWindow *self) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(commands[i].name, g_action_get_name(action)))
      commands[i].run(self);
  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++)
    if (g_str_equal(requests[i].name, g_action_get_name(action)))
      requests[i].run(self, g_variant_get_string(parameter, NULL));
}

static void on_algorithm(GSimpleAction *action G_GNUC_UNUSED, GVariant *id, gpointer self) {
  choose_algorithm(self, g_variant_get_string(id, NULL));
}

static void on_remove_pane(GSimpleAction *action G_GNUC_UNUSED, GVariant *index, gpointer self) {
  mz_lineup_remove(mz_player_get_lineup(MZ_WINDOW(self)->player), g_variant_get_uint32(index));
}

static void add_action(MzWindow *self, const char *name, const GVariantType *parameter) {
  g_autoptr(GSimpleAction) action = g_simple_action_new(name, parameter);
  g_signal_connect(action, "activate", G_CALLBACK(on_activate), self);
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void add_property_action(MzWindow *self, const char *name, gpointer object,
                                const char *property) {
  g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

void mz_window_add_actions(MzWindow *self) {
  static const GActionEntry entries[] = {
      {.name = "algorithm", .parameter_type = "s", .state = "''", .change_state = on_algorithm},
      {.name = "remove-pane", .parameter_type = "u", .activate = on_remove_pane},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    add_action(self, commands[i].name, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++)
    add_action(self, requests[i].name, G_VARIANT_TYPE_STRING);
  add_property_action(self, "tool", self->brush, "tool");
  add_property_action(self, "sidebar", self->split, "show-sidebar");
  add_property_action(self, "overlay", self->viewport, "overlay");
  add_property_action(self, "cell-values", self->viewport, "cell-values");
  add_property_action(self, "practise", self->practice, "active");
  add_property_action(self, "strict", self->practice, "strict");
  add_property_action(self, "compare", mz_player_get_lineup(self->player), "comparing");
}

static Needs need_if(gboolean condition, Needs needs) {
  return condition ? needs : NEEDS_NOTHING;
}

static Needs find_needs_met_by_cell(MzWindow *self) {
  const MzPicture *picture = mz_run_get_picture(mz_player_get_run(self->player));
  const MzCell cell = find_subject(self);
  if (cell == MZ_NO_CELL)
    return NEEDS_NOTHING;
  const gboolean expanded = mz_picture_count_expansions(picture, cell) > 0;
  const gboolean may_repeat = picture->heats != NULL;
  return need_if(picture->tally.status == MZ_STATUS_RUNNING && (!expanded || may_repeat),
                 NEEDS_CELL_AHEAD) |
         need_if(mz_picture_has_reached(picture, cell), NEEDS_CELL_REACHED) |
         need_if(expanded, NEEDS_CELL_EXPANDED);
}

static Needs find_needs_met_by_search(MzWindow *self) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  if (mz_document_get_generation(self->document) != NULL)
    return NEEDS_GENERATION | NEEDS_SEARCH | NEEDS_STEPS_AHEAD;
  return NEEDS_NO_GENERATION | need_if(self->import != NULL, NEEDS_IMPORT) |
         need_if(mz_document_get_activity(self->document) == NULL, NEEDS_NO_JOB) |
         need_if(mz_document_can_undo(self->document), NEEDS_UNDO) |
         need_if(mz_document_can_redo(self->document), NEEDS_REDO) |
         need_if(mz_lineup_can_run(lineup), NEEDS_SEARCH) |
         need_if(!mz_lineup_has_ended(lineup), NEEDS_STEPS_AHEAD) |
         need_if(mz_lineup_get_step(lineup) > 0, NEEDS_STEPS_BEHIND) |
         need_if(mz_lineup_count(lineup) > 1, NEEDS_COMPARISON) |
         need_if(mz_lineup_count(lineup) < MZ_MOST_RUNS, NEEDS_ROOM_FOR_PANE) |
         need_if(mz_lineup_has_results(lineup), NEEDS_RESULTS) |
         need_if(mz_run_get_picture(mz_player_get_run(self->player)) != NULL, NEEDS_PICTURE) |
         find_needs_met_by_cell(self);
}

/* In Practise mode only the student moves the search. */
static Needs find_needs_met(MzWindow *self) {
  const Needs moving = NEEDS_SEARCH | NEEDS_STEPS_BEHIND | NEEDS_CELL_AHEAD | NEEDS_CELL_REACHED |
                       NEEDS_CELL_EXPANDED;
  const Needs met = find_needs_met_by_search(self);
  if (!mz_practice_is_active(self->practice))
    return met | NEEDS_NO_PRACTICE;
  return (met & ~moving) |
         need_if(mz_practice_get_question(self->practice) != MZ_ASKS_NOTHING, NEEDS_PRACTICE);
}

static GSimpleAction *find_action(MzWindow *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void mz_window_update_actions(MzWindow *self) {
  const Needs met = find_needs_met(self);
  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++)
    g_simple_action_set_enabled(find_action(self, requests[i].name),
                                (requests[i].needs & ~met) == 0);
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    g_simple_action_set_enabled(find_action(self, commands[i].name),
                                (commands[i].needs & ~met) == 0);
  g_simple_action_set_state(
      find_action(self, "algorithm"),
      g_variant_new_string(mz_run_get_options(mz_player_get_run(self->player))->algorithm->id));
}
