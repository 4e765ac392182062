/* Every command of the window is a GAction here, so menus, keys and scripts use one door. */
#include "mz-window-private.h"

#include "mz-algorithm.h"
#include "mz-canvas.h"
#include "mz-document-puzzle.h"
#include "mz-exercises.h"
#include "mz-exports.h"
#include "mz-figures.h"
#include "mz-gallery.h"
#include "mz-help.h"
#include "mz-mark-flow.h"
#include "mz-recent.h"
#include "mz-shortcuts.h"
#include "mz-tree-canvas.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define ZOOM_STEP 1.5
#define SEEDS 100000 /* few enough to read out to a class */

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
  NEEDS_RUN = 1 << 9,
  NEEDS_STATE_AHEAD = 1 << 10, /* the state in question may yet be expanded */
  NEEDS_STATE_REACHED = 1 << 11,
  NEEDS_STATE_EXPANDED = 1 << 12,
  NEEDS_IMPORT = 1 << 13,
  NEEDS_GENERATION = 1 << 14,
  NEEDS_NO_GENERATION = 1 << 15,
  NEEDS_PRACTICE = 1 << 16,
  NEEDS_NO_PRACTICE = 1 << 17,
  NEEDS_CONTEST = 1 << 19,
  NEEDS_MAZE = 1 << 20,
  NEEDS_GRAPH = 1 << 21,
  NEEDS_PUZZLE = 1 << 22,
  NEEDS_ANSWERS = 1 << 24,
  NEEDS_CHOSEN_ANSWER = 1 << 25,
  NEEDS_CORRECTABLE = 1 << 26,
  NEEDS_MARKS = 1 << 27,
  NEEDS_CLASS = 1 << 28,
  NEEDS_NO_STUDENT = 1 << 29, /* undo would bring back another student's problem */
  NEEDS_REMOVAL = 1 << 30,
} Needs;

typedef struct {
  const char *name;
  void (*run)(MzWindow *self);
  Needs needs;
} Command;

static void on_new(MzWindow *self) {
  mz_making_ask_new(self->making);
}

static void on_open(MzWindow *self) {
  mz_file_flow_ask_open(self->files);
}

static void on_save(MzWindow *self) {
  mz_file_flow_save(self->files);
}

static void on_save_as(MzWindow *self) {
  mz_file_flow_save_as(self->files);
}

static void on_close(MzWindow *self) {
  mz_file_flow_close(self->files);
}

static void on_copy(MzWindow *self) {
  mz_export_copy(self->commands);
}

static void on_paste(MzWindow *self) {
  if (mz_workspace_get_mode(self->workspace) == MZ_MODE_MARK)
    mz_mark_flow_paste(self->commands);
  else
    mz_file_flow_paste(self->files);
}

static void on_generate(MzWindow *self) {
  mz_making_ask_generate(self->making);
}

static void on_correct_reading(MzWindow *self) {
  mz_file_flow_correct_reading(self->files);
}

static void on_resize(MzWindow *self) {
  mz_making_ask_resize(self->making);
}

static void on_clear_walls(MzWindow *self) {
  mz_making_clear_walls(self->making);
}

static void on_reset(MzWindow *self) {
  mz_making_reset(self->making);
}

static void on_make_exercise(MzWindow *self) {
  mz_exercises_ask(self->commands);
}

static void on_export_figure(MzWindow *self) {
  mz_figures_export(self->commands);
}

static void on_export_handout(MzWindow *self) {
  mz_export_handout(self->commands);
}

static void on_copy_picture(MzWindow *self) {
  mz_figures_copy(self->commands);
}

static void on_print(MzWindow *self) {
  mz_figures_print(self->commands);
}

static void on_example(MzWindow *self, const char *argument) {
  mz_file_flow_open_example(self->files, argument);
}

static void on_export_maze(MzWindow *self, const char *argument) {
  mz_export_maze(self->commands, argument);
}

static void on_export_trace(MzWindow *self, const char *argument) {
  mz_export_trace(self->commands, argument);
}

static void undo(MzWindow *self) {
  mz_document_undo(self->workspace->document);
}

static void redo(MzWindow *self) {
  mz_document_redo(self->workspace->document);
}

static void play(MzWindow *self) {
  if (mz_player_is_moving(self->workspace->player))
    mz_player_pause(self->workspace->player);
  else
    mz_player_play(self->workspace->player);
}

static void step(MzWindow *self) {
  mz_player_step(self->workspace->player);
}

static void next_iteration(MzWindow *self) {
  mz_player_next_iteration(self->workspace->player);
}

static void finish(MzWindow *self) {
  mz_player_finish(self->workspace->player);
}

static void rewind_search(MzWindow *self) {
  mz_player_rewind(self->workspace->player);
}

/* While presenting, these size the text. Otherwise they zoom the tree if that has the keyboard. */
static void zoom(MzWindow *self, int notches) {
  const gboolean is_in_tree = MZ_IS_TREE_CANVAS(gtk_window_get_focus(GTK_WINDOW(self))) ||
                              mz_viewport_get_views(self->workspace->viewport) == MZ_VIEWS_TREE;
  if (mz_presenter_is_active(self->presenter))
    mz_presenter_size_text(self->presenter, notches);
  else if (is_in_tree)
    mz_panes_zoom_trees(self->panes, notches != 0 ? pow(ZOOM_STEP, notches) : 0);
  else if (notches != 0)
    mz_viewport_zoom(self->workspace->viewport, pow(ZOOM_STEP, notches));
  if (notches == 0)
    mz_viewport_fit(self->workspace->viewport);
}

static void zoom_in(MzWindow *self) {
  zoom(self, 1);
}

static void zoom_out(MzWindow *self) {
  zoom(self, -1);
}

static void zoom_fit(MzWindow *self) {
  zoom(self, 0);
}

static void focus_maze(MzWindow *self) {
  mz_panes_focus(self->panes, MZ_IS_CANVAS(gtk_window_get_focus(GTK_WINDOW(self))));
}

static void show_examples(MzWindow *self) {
  mz_gallery_show(GTK_WINDOW(self));
}

static void show_help(MzWindow *self) {
  mz_help_show(GTK_WINDOW(self));
}

static void make_random_maze(MzWindow *self) {
  mz_making_begin_random(self->making, MZ_KIND_GRID);
}

static void make_random_graph(MzWindow *self) {
  mz_making_begin_random(self->making, MZ_KIND_GRAPH);
}

static void make_blank_graph(MzWindow *self) {
  mz_making_begin_graph(self->making);
}

static void lay_out(MzWindow *self) {
  mz_making_lay_out(self->making);
}

static void make_random_puzzle(MzWindow *self) {
  mz_making_begin_random(self->making, MZ_KIND_PUZZLE);
}

static void shuffle(MzWindow *self) {
  MzShuffle next = mz_document_get_shuffle(self->workspace->document);
  next.seed = g_random_int_range(0, SEEDS);
  mz_document_shuffle(self->workspace->document, next);
}

/* As in "4x3". */
static void size_puzzle(MzWindow *self, const char *size) {
  char *rest = NULL;
  const gint64 width = g_ascii_strtoll(size, &rest, 10);
  const gint64 height = *rest == 'x' ? g_ascii_strtoll(rest + 1, NULL, 10) : 0;
  g_autoptr(GError) error = NULL;
  if (mz_frame_check(width, height, &error))
    mz_document_set_frame(self->workspace->document, (MzFrame){(int)width, (int)height},
                          g_random_int());
  else
    mz_commands_tell(self->commands, error->message);
}

static void order_goal(MzWindow *self, const char *order) {
  mz_document_order_goal(self->workspace->document, g_str_equal(order, "blank-first"));
}

static void step_back(MzWindow *self) {
  mz_player_step_back(self->workspace->player);
}

static void previous_iteration(MzWindow *self) {
  mz_player_previous_iteration(self->workspace->player);
}

/* The state that is pointed at or marked, if the active run could come to it; else MZ_NO_STATE. */
static MzState find_subject(MzWindow *self) {
  const MzPicture *picture = mz_run_get_picture(mz_player_get_run(self->workspace->player));
  const MzState state = mz_hit_get_state(mz_viewport_get_subject(self->workspace->viewport));
  const MzMaze *maze = mz_document_get_maze(self->workspace->document);
  if (picture == NULL || picture->looks == NULL || state == MZ_NO_STATE ||
      (maze != NULL && maze->grid->cells[state] == MZ_WALL))
    return MZ_NO_STATE;
  return state;
}

static void seek_state(MzWindow *self, MzTargetKind kind, guint64 more_expansions) {
  const MzPicture *picture = mz_run_get_picture(mz_player_get_run(self->workspace->player));
  const MzState state = find_subject(self);
  mz_player_seek_target(
      self->workspace->player,
      (MzTarget){kind, mz_picture_count_expansions(picture, state) + more_expansions, state});
}

static void run_to_cell(MzWindow *self) {
  seek_state(self, MZ_TARGET_EXPANSION, 1);
}

static void back_to_opened(MzWindow *self) {
  seek_state(self, MZ_TARGET_REACHED, 0);
}

static void back_to_expanded(MzWindow *self) {
  seek_state(self, MZ_TARGET_EXPANSION, 0);
}

static void cancel_generation(MzWindow *self) {
  mz_document_cancel_job(self->workspace->document);
}

static void hint(MzWindow *self) {
  mz_practice_hint(self->workspace->practice);
}

static void restart_practice(MzWindow *self) {
  mz_practice_restart(self->workspace->practice);
}

static void add_pane(MzWindow *self) {
  mz_lineup_add(self->workspace->lineup);
}

static void first_difference(MzWindow *self) {
  mz_player_find_difference(self->workspace->player);
}

static void try_queries(MzWindow *self) {
  mz_tryout_start(self->workspace->tryout);
}

static void export_queries(MzWindow *self) {
  mz_export_contest(self->commands);
}

static void copy_results(MzWindow *self) {
  g_autofree char *table = mz_lineup_dup_table(self->workspace->lineup);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), table);
  mz_commands_tell(self->commands, _("The table was copied."));
}

static void add_answers(MzWindow *self) {
  mz_mark_flow_ask_files(self->commands);
}

static void add_answer_folder(MzWindow *self) {
  mz_mark_flow_ask_folder(self->commands);
}

static void open_class(MzWindow *self) {
  mz_mark_flow_ask_class(self->commands);
}

static void close_class(MzWindow *self) {
  mz_markbook_close_class(self->workspace->markbook);
}

static void correct_answer(MzWindow *self) {
  mz_mark_flow_correct(self->commands);
}

static void show_problem(MzWindow *self) {
  mz_mark_flow_show_problem(self->commands);
}

static void put_back_answers(MzWindow *self) {
  mz_markbook_put_back(self->workspace->markbook);
}

static void tell_of_removal(MzWindow *self, const char *message) {
  mz_commands_tell(self->commands, message);
  mz_commands_offer(self->commands, _("Undo"), "win.put-back-answers");
}

static void remove_answer(MzWindow *self) {
  mz_markbook_remove_chosen(self->workspace->markbook);
  tell_of_removal(self, _("The answer was removed."));
}

static void clear_answers(MzWindow *self) {
  mz_markbook_clear(self->workspace->markbook);
  tell_of_removal(self, _("All the answers were removed."));
}

static void export_marks(MzWindow *self) {
  mz_mark_flow_export(self->commands);
}

static void show_shortcuts(MzWindow *self) {
  mz_shortcuts_show(GTK_WINDOW(self));
}

static void clear_recent(MzWindow *self G_GNUC_UNUSED) {
  mz_recent_clear();
}

static const Command commands[] = {
    {"new", on_new, NEEDS_NO_JOB},
    {"open", on_open, NEEDS_NO_JOB},
    {"save", on_save, NEEDS_NO_JOB},
    {"save-as", on_save_as, NEEDS_NO_JOB},
    {"close", on_close, NEEDS_NOTHING},
    {"clear-recent", clear_recent, NEEDS_NOTHING},
    {"copy", on_copy, NEEDS_NO_JOB},
    {"paste", on_paste, NEEDS_NO_JOB},
    {"generate", on_generate, NEEDS_NO_JOB | NEEDS_MAZE},
    {"cancel-generation", cancel_generation, NEEDS_GENERATION},
    {"correct-reading", on_correct_reading, NEEDS_NO_JOB | NEEDS_IMPORT},
    {"resize", on_resize, NEEDS_NO_JOB | NEEDS_MAZE},
    {"clear-walls", on_clear_walls, NEEDS_NO_JOB | NEEDS_MAZE},
    {"reset", on_reset, NEEDS_NO_JOB | NEEDS_MAZE},
    {"undo", undo, NEEDS_UNDO | NEEDS_NO_PRACTICE | NEEDS_NO_STUDENT},
    {"redo", redo, NEEDS_REDO | NEEDS_NO_PRACTICE},
    {"play", play, NEEDS_SEARCH},
    {"step", step, NEEDS_SEARCH | NEEDS_STEPS_AHEAD},
    {"next-iteration", next_iteration, NEEDS_NO_GENERATION | NEEDS_SEARCH | NEEDS_STEPS_AHEAD},
    {"finish", finish, NEEDS_SEARCH | NEEDS_STEPS_AHEAD},
    {"rewind", rewind_search, NEEDS_STEPS_BEHIND},
    {"step-back", step_back, NEEDS_STEPS_BEHIND},
    {"previous-iteration", previous_iteration, NEEDS_STEPS_BEHIND},
    {"run-to-cell", run_to_cell, NEEDS_STATE_AHEAD},
    {"back-to-opened", back_to_opened, NEEDS_STATE_REACHED},
    {"back-to-expanded", back_to_expanded, NEEDS_STATE_EXPANDED},
    {"hint", hint, NEEDS_PRACTICE | NEEDS_STEPS_AHEAD},
    {"restart-practice", restart_practice, NEEDS_PRACTICE},
    {"make-exercise", on_make_exercise, NEEDS_NO_JOB},
    {"export-figure", on_export_figure, NEEDS_NO_JOB | NEEDS_NO_PRACTICE | NEEDS_RUN},
    {"export-handout", on_export_handout, NEEDS_NO_JOB | NEEDS_RUN},
    {"copy-picture", on_copy_picture, NEEDS_NO_JOB | NEEDS_NO_PRACTICE | NEEDS_RUN},
    {"print", on_print, NEEDS_NO_JOB | NEEDS_RUN},
    {"add-pane", add_pane, NEEDS_COMPARISON | NEEDS_ROOM_FOR_PANE},
    {"first-difference", first_difference, NEEDS_COMPARISON | NEEDS_SEARCH},
    {"try-queries", try_queries, NEEDS_COMPARISON},
    {"export-queries", export_queries, NEEDS_NO_JOB | NEEDS_CONTEST},
    {"copy-results", copy_results, NEEDS_RESULTS},
    {"add-answers", add_answers, NEEDS_NO_JOB},
    {"add-answer-folder", add_answer_folder, NEEDS_NO_JOB},
    {"open-class", open_class, NEEDS_NO_JOB},
    {"close-class", close_class, NEEDS_CLASS},
    {"correct-answer", correct_answer, NEEDS_CORRECTABLE},
    {"remove-answer", remove_answer, NEEDS_CHOSEN_ANSWER},
    {"put-back-answers", put_back_answers, NEEDS_REMOVAL},
    {"show-problem", show_problem, NEEDS_CLASS},
    {"clear-answers", clear_answers, NEEDS_ANSWERS},
    {"export-marks", export_marks, NEEDS_NO_JOB | NEEDS_MARKS},
    {"zoom-in", zoom_in, NEEDS_NOTHING},
    {"zoom-out", zoom_out, NEEDS_NOTHING},
    {"zoom-fit", zoom_fit, NEEDS_NOTHING},
    {"focus-maze", focus_maze, NEEDS_NOTHING},
    {"examples", show_examples, NEEDS_NOTHING},
    {"random-maze", make_random_maze, NEEDS_NO_JOB},
    {"new-graph", make_blank_graph, NEEDS_NO_JOB},
    {"random-graph", make_random_graph, NEEDS_NO_JOB},
    {"lay-out", lay_out, NEEDS_NO_JOB | NEEDS_GRAPH},
    {"random-puzzle", make_random_puzzle, NEEDS_NO_JOB},
    {"shuffle", shuffle, NEEDS_NO_JOB | NEEDS_PUZZLE},
    {"help", show_help, NEEDS_NOTHING},
    {"shortcuts", show_shortcuts, NEEDS_NOTHING},
};

static void choose_algorithm(MzWindow *self, const char *id) {
  MzLineup *lineup = self->workspace->lineup;
  MzOptions options = mz_lineup_get_options(lineup, mz_lineup_get_active(lineup));
  g_autoptr(GError) error = NULL;
  if (mz_options_parse(&options, MZ_OPTION_ALGORITHM, id, &error))
    mz_lineup_set_options(lineup, mz_lineup_get_active(lineup), &options);
  else
    mz_commands_tell(self->commands, error->message);
}

static void run_with(MzWindow *self, const char *id) {
  choose_algorithm(self, id);
  mz_player_play(self->workspace->player);
}

static void open_recent(MzWindow *self, const char *uri) {
  g_autoptr(GFile) file = g_file_new_for_uri(uri);
  mz_file_flow_open(self->files, file);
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
    {"example", on_example, NEEDS_NO_JOB},
    {"puzzle-size", size_puzzle, NEEDS_NO_JOB | NEEDS_PUZZLE},
    {"puzzle-goal", order_goal, NEEDS_NO_JOB | NEEDS_PUZZLE},
    {"export-maze", on_export_maze, NEEDS_NO_JOB},
    {"export-trace", on_export_trace, NEEDS_NO_JOB | NEEDS_RUN},
};

static void on_activate(GAction *action, GVariant *parameter, MzWindow *self) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(commands[i].name, g_action_get_name(action)))
      commands[i].run(self);
  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++)
    if (g_str_equal(requests[i].name, g_action_get_name(action)))
      requests[i].run(self, g_variant_get_string(parameter, NULL));
}

static Needs need_if(gboolean condition, Needs needs) {
  return condition ? needs : NEEDS_NOTHING;
}

static Needs find_needs_met_by_state(MzWindow *self) {
  const MzPicture *picture = mz_run_get_picture(mz_player_get_run(self->workspace->player));
  const MzState state = find_subject(self);
  if (state == MZ_NO_STATE)
    return NEEDS_NOTHING;
  const gboolean expanded = mz_picture_count_expansions(picture, state) > 0;
  const gboolean may_repeat =
      picture->heats != NULL || picture->problem.space->rules.repeats != MZ_REPEATS_SKIP;
  return need_if(picture->tally.status == MZ_STATUS_RUNNING && (!expanded || may_repeat),
                 NEEDS_STATE_AHEAD) |
         need_if(mz_picture_has_reached(picture, state), NEEDS_STATE_REACHED) |
         need_if(expanded, NEEDS_STATE_EXPANDED);
}

static Needs find_needs_met_by_search(MzWindow *self) {
  MzLineup *lineup = self->workspace->lineup;
  if (mz_document_get_generation(self->workspace->document) != NULL)
    return NEEDS_GENERATION | NEEDS_SEARCH | NEEDS_STEPS_AHEAD;
  const MzKind kind = mz_document_get_kind(self->workspace->document);
  return NEEDS_NO_GENERATION | need_if(kind == MZ_KIND_GRID, NEEDS_MAZE) |
         need_if(kind == MZ_KIND_GRAPH, NEEDS_GRAPH) |
         need_if(kind == MZ_KIND_PUZZLE, NEEDS_PUZZLE) |
         need_if(mz_file_flow_can_correct(self->files), NEEDS_IMPORT) |
         need_if(mz_document_get_activity(self->workspace->document) == NULL, NEEDS_NO_JOB) |
         need_if(mz_document_can_undo(self->workspace->document), NEEDS_UNDO) |
         need_if(mz_document_can_redo(self->workspace->document), NEEDS_REDO) |
         need_if(mz_lineup_can_run(lineup), NEEDS_SEARCH) |
         need_if(!mz_lineup_has_ended(lineup), NEEDS_STEPS_AHEAD) |
         need_if(mz_lineup_get_step(lineup) > 0, NEEDS_STEPS_BEHIND) |
         need_if(mz_lineup_is_comparing(lineup), NEEDS_COMPARISON) |
         need_if(mz_lineup_count(lineup) < MZ_MOST_RUNS, NEEDS_ROOM_FOR_PANE) |
         need_if(mz_lineup_has_results(lineup), NEEDS_RESULTS) |
         need_if(mz_tryout_get_results(self->workspace->tryout) != NULL, NEEDS_CONTEST) |
         need_if(mz_run_get_refusal(mz_player_get_run(self->workspace->player)) == NULL,
                 NEEDS_RUN) |
         find_needs_met_by_state(self);
}

static Needs find_needs_met_by_marks(MzMarkbook *book) {
  const MzMarked *row = mz_markbook_is_active(book) ? mz_markbook_get_chosen(book, NULL) : NULL;
  const MzAnswer *answer = row != NULL ? row->answer : NULL;
  return need_if(mz_markbook_count_answers(book) > 0, NEEDS_ANSWERS) |
         need_if(answer != NULL, NEEDS_CHOSEN_ANSWER) |
         need_if(answer != NULL && answer->key != NULL, NEEDS_CORRECTABLE) |
         need_if(mz_markbook_is_complete(book), NEEDS_MARKS) |
         need_if(mz_markbook_get_class_name(book) != NULL, NEEDS_CLASS) |
         need_if(!mz_markbook_shows_student(book), NEEDS_NO_STUDENT) |
         need_if(mz_markbook_can_put_back(book), NEEDS_REMOVAL);
}

/* In Practise mode only the student moves the search. */
static Needs find_needs_met(MzWindow *self) {
  const Needs moving = NEEDS_SEARCH | NEEDS_STEPS_BEHIND | NEEDS_STATE_AHEAD | NEEDS_STATE_REACHED |
                       NEEDS_STATE_EXPANDED;
  const Needs met =
      find_needs_met_by_search(self) | find_needs_met_by_marks(self->workspace->markbook);
  if (!mz_practice_is_active(self->workspace->practice))
    return met | NEEDS_NO_PRACTICE;
  return (met & ~moving) |
         need_if(mz_practice_get_question(self->workspace->practice) != MZ_ASKS_NOTHING,
                 NEEDS_PRACTICE);
}

static GSimpleAction *find_action(MzWindow *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void update_actions(MzWindow *self) {
  const Needs met = find_needs_met(self);
  for (gsize i = 0; i < G_N_ELEMENTS(requests); i++)
    g_simple_action_set_enabled(find_action(self, requests[i].name),
                                (requests[i].needs & ~met) == 0);
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    g_simple_action_set_enabled(find_action(self, commands[i].name),
                                (commands[i].needs & ~met) == 0);
  g_simple_action_set_state(
      find_action(self, "algorithm"),
      g_variant_new_string(
          mz_run_get_options(mz_player_get_run(self->workspace->player))->algorithm->id));
}

static void on_algorithm(GSimpleAction *action G_GNUC_UNUSED, GVariant *id, gpointer self) {
  choose_algorithm(self, g_variant_get_string(id, NULL));
}

static void on_remove_pane(GSimpleAction *action G_GNUC_UNUSED, GVariant *index, gpointer self) {
  mz_lineup_remove(mz_player_get_lineup(MZ_WINDOW(self)->workspace->player),
                   g_variant_get_uint32(index));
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
  add_property_action(self, "tool", self->workspace->tools, "tool");
  add_property_action(self, "sidebar", self->split, "show-sidebar");
  add_property_action(self, "tree", self->views, "tree");
  add_property_action(self, "tree-alone", self->views, "tree-alone");
  add_property_action(self, "overlay", self->workspace->viewport, "overlay");
  add_property_action(self, "cell-values", self->workspace->viewport, "cell-values");
  add_property_action(self, "practise", self->workspace->practice, "active");
  add_property_action(self, "strict", self->workspace->practice, "strict");
  add_property_action(self, "any-notation", self->workspace->markbook, "any-notation");
  add_property_action(self, "hide-values", self->workspace->practice, "hide-values");
  add_property_action(self, "compare", self->workspace->lineup, "comparing");
  add_property_action(self, "mode", self->workspace, "mode");
  add_property_action(self, "present", self->presenter, "active");
  add_property_action(self, "shape", self->workspace->brush, "shape");
  add_property_action(self, "brush-size", self->workspace->brush, "size");
  add_property_action(self, "terrain-cost", self->workspace->brush, "terrain");
  MZ_CONNECT(self->workspace->document, "state-changed", update_actions, self);
  MZ_CONNECT(self->workspace->player, "changed", update_actions, self);
  MZ_CONNECT(self->workspace->tryout, "changed", update_actions, self);
  MZ_CONNECT(self->workspace->practice, "changed", update_actions, self);
  MZ_CONNECT(self->workspace->viewport, "changed", update_actions, self);
  MZ_CONNECT(self->workspace->markbook, "changed", update_actions, self);
  MZ_CONNECT(self->files, "changed", update_actions, self);
  update_actions(self);
}
