/* Drafts, in a temporary data folder. The files in version-1 and -2 are as those versions wrote
 * them, and must never be brought up to date. */
#include "mz-draft.h"

#include "mz-document-graph.h"
#include "mz-document-maze.h"
#include "mz-draft-files.h"
#include "mz-test.h"

#include <glib/gstdio.h>
#include <string.h>

typedef struct {
  MzDocument *document;
  MzDraft *draft;
  GAsyncResult *result;
} Fixture;

static void set_up(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_auto(MzMaze) maze = mz_test_maze("S.G/...");
  const MzOptions options = mz_options_default();
  g_autoptr(MzWorld) world = mz_grid_world_new(&maze);
  f->document = mz_document_new(world, &options);
  f->draft = mz_draft_new(f->document);
}

static void tear_down(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  mz_draft_wait_for_all();
  g_object_unref(f->draft);
  mz_draft_wait_for_all();
  g_object_unref(f->document);

  g_autofree char *path = mz_draft_files_get_folder();
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
    g_autofree char *file = g_build_filename(path, name, NULL);
    g_remove(file);
  }
  g_autofree char *parent = g_path_get_dirname(path);
  g_rmdir(path);
  g_rmdir(parent);
}

static void on_done(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  ((Fixture *)data)->result = g_object_ref(result);
}

static GAsyncResult *await_result(Fixture *f) {
  while (f->result == NULL)
    g_main_context_iteration(NULL, TRUE);
  return g_steal_pointer(&f->result);
}

static char *restore(Fixture *f, GError **error) {
  mz_draft_restore_async(f->draft, "draft", on_done, f);
  g_autoptr(GAsyncResult) result = await_result(f);
  return mz_document_finish_job(f->document, result, error);
}

static void keep(Fixture *f) {
  mz_draft_keep_async(f->draft, on_done, f);
  g_autoptr(GAsyncResult) result = await_result(f);
  g_assert_true(mz_draft_keep_finish(f->draft, result, NULL));
}

static guint count_drafts(void) {
  mz_draft_wait_for_all();
  g_auto(GStrv) ids = mz_draft_list();
  return g_strv_length(ids);
}

static char *locate(const char *name) {
  g_autofree char *folder = mz_draft_files_get_folder();
  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  return g_build_filename(folder, name, NULL);
}

static void put(const char *name, const char *text) {
  g_autofree char *path = locate(name);
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static char *read_text(const char *path) {
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static void put_fixture_of(const char *version, const char *name) {
  g_autofree char *text = read_text(g_test_get_filename(G_TEST_DIST, "model", version, name, NULL));
  put(name, text);
}

static void put_fixture(const char *name) {
  put_fixture_of("version-1", name);
}

static void assert_fixture_maze(MzDocument *document) {
  const MzMaze *maze = mz_document_get_maze(document);
  g_auto(MzMaze) expected = mz_test_maze("S.#.G/.5...");
  g_assert_cmpint(maze->grid->width, ==, 5);
  g_assert_cmpint(maze->grid->height, ==, 2);
  for (int i = 0; i < 10; i++) {
    const MzPoint point = {i % 5, i / 5};
    g_assert_cmpint(mz_grid_get(maze->grid, point), ==, mz_grid_get(expected.grid, point));
  }
  g_assert_true(mz_point_equal(maze->start, expected.start));
  g_assert_true(mz_point_equal(maze->goal, expected.goal));
  g_assert_true(mz_document_is_modified(document));
}

static void test_version_1(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  put_fixture("draft.maze");
  put_fixture("draft.ini");
  g_autofree char *notes = restore(f, NULL);
  g_assert_cmpstr(notes, ==, "");
  assert_fixture_maze(f->document);
  const MzOptions options = mz_test_options("algorithm=ida moves=8 heuristic=chebyshev");
  g_assert_true(mz_options_equal(mz_document_get_options(f->document), &options));
  g_assert_cmpstr(mz_document_get_path(f->document), ==, "/mazes/迷宫 1.maze");
  g_assert_true(mz_document_can_save_in_place(f->document));

  /* It is rewritten in place, and nothing of it is dropped. */
  keep(f);
  g_assert_cmpuint(count_drafts(), ==, 1);
  g_autofree char *path = locate("draft.maze");
  g_autofree char *text = read_text(path);
  g_assert_nonnull(strstr(text, "\"lesson\": 3"));
  g_auto(MzOrigin) origin = mz_draft_files_read_origin("draft");
  g_assert_cmpstr(origin.path, ==, "/mazes/迷宫 1.maze");
  g_assert_cmpstr(origin.stamp, ==, "1700000000.000123:150");
}

static void test_version_2(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  put_fixture_of("version-2", "draft.maze");
  put_fixture_of("version-2", "draft.ini");
  g_autofree char *notes = restore(f, NULL);
  g_assert_cmpstr(notes, ==, "");
  const MzGraph *graph = mz_document_get_graph(f->document);
  const MzState town = mz_graph_find(graph, "Rimnicu Vilcea");
  g_assert_cmpint(mz_graph_get_vertex(graph, town)->h, ==, 2500000);
  g_assert_cmpfloat(mz_graph_get_vertex(graph, town)->position.y, ==, 90);
  g_assert_true(
      mz_graph_get_edge(graph, mz_graph_find_edge(graph, graph->start, town))->is_one_way);
  g_assert_cmpuint(graph->vertices->len, ==, 4);
  g_assert_cmpint(mz_document_get_options(f->document)->repeats, ==, MZ_REPEATS_REOPEN);
  g_assert_cmpstr(mz_document_get_path(f->document), ==, "/graphs/exam.edges");
  g_assert_true(mz_document_is_modified(f->document));
  g_assert_false(mz_document_can_save_in_place(f->document));
}

/* A graph is kept from before its first node. */
static void test_unfinished_graph(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_autoptr(MzGraph) blank = mz_graph_new();
  const MzOptions options = mz_options_default_for(MZ_KIND_GRAPH);
  mz_document_begin(f->document, &blank->world, &options, NULL);
  for (int i = 0; i < 3; i++) {
    keep(f);
    g_auto(GStrv) ids = mz_draft_list();
    g_autoptr(MzMazeFile) file = mz_draft_files_read_maze(ids[0], NULL, NULL);
    g_autoptr(MzWorld) kept = mz_maze_file_dup_world(file);
    g_assert_true(mz_world_equal(kept, mz_document_get_world(f->document)));
    const MzGraphEdit edit = {MZ_GRAPH_ADD_NODE, MZ_NO_STATE, .position = {0.1 * i, -7}};
    g_assert_true(mz_document_edit_graph(f->document, &edit, NULL));
  }
}

static void test_damaged_origin(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  put_fixture("draft.maze");
  put("draft.ini", "[Dra");
  g_autofree char *notes = restore(f, NULL);
  assert_fixture_maze(f->document);
  g_assert_null(mz_document_get_path(f->document));
}

static void test_damaged_maze(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  static const char *const texts[] = {"", "{\"format\": \"mazelens\", \"ver", "S.G\n",
                                      "{\"format\": \"mazelens\", \"version\": 99}"};
  g_autofree char *aside = locate("draft.damaged");
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    put("draft.maze", texts[i]);
    put_fixture("draft.ini");
    g_autoptr(GError) error = NULL;
    g_autofree char *notes = restore(f, &error);
    g_assert_null(notes);
    g_assert_nonnull(strstr(error->message, aside));
    g_autofree char *kept = read_text(aside);
    g_assert_cmpstr(kept, ==, texts[i]);
    g_assert_cmpuint(count_drafts(), ==, 0);
    g_assert_null(mz_document_get_path(f->document));
  }
}

static void draw_wall(Fixture *f) {
  mz_document_paint(f->document, (MzPoint){1, 0}, (MzPoint){1, 0}, MZ_WALL);
  mz_document_settle(f->document);
}

static void test_follows_the_document(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  draw_wall(f);
  while (count_drafts() == 0)
    g_main_context_iteration(NULL, TRUE);
  mz_document_undo(f->document);
  g_assert_cmpuint(count_drafts(), ==, 0);
  g_assert_null(g_main_context_find_source_by_user_data(NULL, f->draft));
}

static void test_stroke_taken_back(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  draw_wall(f);
  mz_document_take_back_stroke(f->document);
  g_assert_true(mz_document_is_modified(f->document));
  mz_document_undo(f->document);

  mz_document_paint(f->document, (MzPoint){0, 1}, (MzPoint){2, 1}, MZ_WALL);
  mz_document_take_back_stroke(f->document);
  g_assert_false(mz_document_is_modified(f->document));
  g_assert_null(g_main_context_find_source_by_user_data(NULL, f->draft));
}

static void test_discard_during_a_write(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  draw_wall(f);
  mz_draft_keep_async(f->draft, on_done, f);
  mz_draft_discard(f->draft);
  g_autoptr(GAsyncResult) result = await_result(f);
  g_assert_cmpuint(count_drafts(), ==, 0);
}

static void test_marked_while_restored(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  put_fixture("draft.maze");
  g_assert_false(mz_draft_is_set_aside("draft"));
  g_autofree char *notes = restore(f, NULL);
  g_assert_true(mz_draft_is_set_aside("draft"));
  keep(f);
  mz_draft_wait_for_all();
  g_assert_false(mz_draft_is_set_aside("draft"));
}

static void count_signal(guint *count) {
  ++*count;
}

static void test_retried_without_an_edit(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_autofree char *folder = mz_draft_files_get_folder();
  g_free(locate("draft.maze"));
  g_assert_cmpint(g_rmdir(folder), ==, 0);
  g_assert_true(g_file_set_contents(folder, "in the way", -1, NULL));
  guint failures = 0;
  guint recoveries = 0;
  g_signal_connect_swapped(f->draft, "failed", G_CALLBACK(count_signal), &failures);
  g_signal_connect_swapped(f->draft, "recovered", G_CALLBACK(count_signal), &recoveries);
  draw_wall(f);
  while (failures == 0)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(g_unlink(folder), ==, 0);
  while (recoveries == 0)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpuint(count_drafts(), ==, 1);
  g_assert_cmpuint(failures, ==, 1);
}

/* Each edit is either refused or still there afterwards: none is taken and then replaced. */
static void test_no_edit_during_an_exercise(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  const MzExercise exercise = {.options = mz_options_default(), .seed = 1, .steps = 12};
  mz_document_find_exercise_async(f->document, &exercise, on_done, f);
  draw_wall(f);
  g_assert_false(mz_document_is_editable(f->document));
  g_assert_false(mz_document_is_modified(f->document));
  g_autoptr(GAsyncResult) result = await_result(f);
  g_autofree char *notes = mz_document_finish_job(f->document, result, NULL);
  g_autofree char *name = mz_document_dup_name(f->document);
  g_assert_cmpstr(name, ==, "Exercise 1");
}

static void test_stopping_lets_a_save_end(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_autofree char *path = locate("saved.txt");
  draw_wall(f);
  mz_document_save_async(f->document, path, NULL, NULL);
  mz_document_stop_job_async(f->document, on_done, f);
  g_autoptr(GAsyncResult) result = await_result(f);
  g_autofree char *text = read_text(path);
  g_assert_cmpstr(text, ==, "S#G\n...\n");
}

int main(int argc, char **argv) {
  /* G_TEST_OPTION_ISOLATE_DIRS leaks, which would hide leaks of ours. */
  g_autofree char *data_home = g_dir_make_tmp("mazelens-XXXXXX", NULL);
  g_assert_true(g_setenv("XDG_DATA_HOME", data_home, TRUE));
  g_test_init(&argc, &argv, NULL);
  g_test_add("/draft/version-1", Fixture, NULL, set_up, test_version_1, tear_down);
  g_test_add("/draft/version-2", Fixture, NULL, set_up, test_version_2, tear_down);
  g_test_add("/draft/unfinished-graph", Fixture, NULL, set_up, test_unfinished_graph, tear_down);
  g_test_add("/draft/damaged-origin", Fixture, NULL, set_up, test_damaged_origin, tear_down);
  g_test_add("/draft/damaged-maze", Fixture, NULL, set_up, test_damaged_maze, tear_down);
  g_test_add("/draft/follows-the-document", Fixture, NULL, set_up, test_follows_the_document,
             tear_down);
  g_test_add("/draft/stroke-taken-back", Fixture, NULL, set_up, test_stroke_taken_back, tear_down);
  g_test_add("/draft/discard-during-a-write", Fixture, NULL, set_up, test_discard_during_a_write,
             tear_down);
  g_test_add("/draft/marked-while-restored", Fixture, NULL, set_up, test_marked_while_restored,
             tear_down);
  g_test_add("/draft/retried-without-an-edit", Fixture, NULL, set_up, test_retried_without_an_edit,
             tear_down);
  g_test_add("/draft/no-edit-during-an-exercise", Fixture, NULL, set_up,
             test_no_edit_during_an_exercise, tear_down);
  g_test_add("/draft/stopping-lets-a-save-end", Fixture, NULL, set_up,
             test_stopping_lets_a_save_end, tear_down);
  const int status = g_test_run();
  g_rmdir(data_home);
  return status;
}
