/* A document that holds a graph: its edits, its files, and the way to and from a maze. */
#include "mz-document-graph.h"
#include "mz-document-maze.h"
#include "mz-player.h"
#include "mz-test.h"

#include <glib/gstdio.h>

#define TRIANGLE "start: S\ngoal: G\nS A 2\nA G 3\nS -> G 9\nh: S=4, A=3\n"
#define PLACES "at: S=0 0, A=100 100, G=200 0\n"

typedef struct {
  MzDocument *document; /* begins with a maze */
  MzPlayer *player;
  char *path;
  GAsyncResult *result;
} Fixture;

static void set_up(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_auto(MzMaze) maze = mz_test_maze("S.G/...");
  g_autoptr(MzWorld) world = mz_grid_world_new(&maze);
  const MzOptions options = mz_test_options("algorithm=ida moves=8 ties=oldest");
  f->document = mz_document_new(world, &options);
  f->player = mz_player_new(f->document);
  g_close(g_file_open_tmp("mazelens-XXXXXX.maze", &f->path, NULL), NULL);
}

static void tear_down(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_object_unref(f->player);
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  g_object_unref(f->document);
  g_remove(f->path);
  g_free(f->path);
}

static void on_done(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  ((Fixture *)data)->result = g_object_ref(result);
}

static GAsyncResult *await_result(Fixture *f) {
  while (f->result == NULL)
    g_main_context_iteration(NULL, TRUE);
  return g_steal_pointer(&f->result);
}

static gboolean await_job(Fixture *f) {
  g_autoptr(GAsyncResult) result = await_result(f);
  g_autofree char *notes = mz_document_finish_job(f->document, result, NULL);
  return notes != NULL;
}

static gboolean paste(Fixture *f, const char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  mz_document_paste_async(f->document, bytes, on_done, f);
  return await_job(f);
}

static void assert_graph(Fixture *f, const char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(MzMazeFile) file = mz_maze_file_parse(bytes, NULL, NULL);
  g_autoptr(MzWorld) expected = mz_maze_file_dup_world(file);
  g_assert_true(mz_world_equal(mz_document_get_world(f->document), expected));
}

static gboolean edit(Fixture *f, MzGraphEdit change) {
  return mz_document_edit_graph(f->document, &change, NULL);
}

static MzState find(Fixture *f, const char *name) {
  return mz_graph_find(mz_document_get_graph(f->document), name);
}

/* That of the last run. */
static MzCost solve(Fixture *f) {
  MzLineup *lineup = mz_player_get_lineup(f->player);
  mz_player_finish(f->player);
  while (mz_player_is_moving(f->player))
    g_main_context_iteration(NULL, TRUE);
  const MzPicture *picture = mz_run_get_picture(mz_lineup_get(lineup, mz_lineup_count(lineup) - 1));
  return picture->tally.cost / picture->problem.space->unit;
}

static void test_drawing(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  static const MzGraphEdit edits[] = {
      {MZ_GRAPH_ADD_NODE, .node = MZ_NO_STATE},
      {MZ_GRAPH_ADD_NODE, .node = 0, .position = {100, 90}},
      {MZ_GRAPH_ADD_NODE, .node = 1, .position = {50, 0}},
      {MZ_GRAPH_ADD_NODE, .node = 2, .position = {200, 0}},
      {MZ_GRAPH_REMOVE_NODE, .node = 2},
      {MZ_GRAPH_RENAME, .node = 2, .text = " G "},
      {MZ_GRAPH_TOGGLE_GOAL, .node = 1},
      {MZ_GRAPH_TOGGLE_GOAL, .node = 1},
      {MZ_GRAPH_ADD_EDGE, .node = 1, .other = 2},
      {MZ_GRAPH_ADD_EDGE, .node = 0, .other = 2},
      {MZ_GRAPH_TURN, .edge = 2},
      {MZ_GRAPH_SET_COST, .edge = 0, .text = "2"},
      {MZ_GRAPH_SET_COST, .edge = 1, .text = "３"},
      {MZ_GRAPH_SET_COST, .edge = 2, .text = "9.0"},
      {MZ_GRAPH_SET_H, .node = 0, .text = "4"},
      {MZ_GRAPH_SET_H, .node = 1, .text = "3"},
      {MZ_GRAPH_SET_H, .node = 2, .text = "1"},
      {MZ_GRAPH_SET_H, .node = 2, .text = ""},
      {MZ_GRAPH_MOVE, .node = 1, .position = {100, 100}},
  };
  g_autoptr(MzGraph) blank = mz_graph_new();
  const MzOptions options = mz_document_get_options_for(f->document, MZ_KIND_GRAPH);
  mz_document_begin(f->document, &blank->world, &options, NULL);
  g_autoptr(GPtrArray) stages = g_ptr_array_new_with_free_func((GDestroyNotify)mz_world_unref);
  for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_ptr_array_add(stages, mz_document_dup_world(f->document));
    g_assert_true(edit(f, edits[i]));
  }
  assert_graph(f, TRIANGLE PLACES);
  g_assert_cmpint(solve(f), ==, 5);
  for (guint i = stages->len; i-- > 0;) {
    g_assert_true(mz_document_is_modified(f->document));
    mz_document_undo(f->document);
    g_assert_true(mz_document_get_world(f->document) == stages->pdata[i]);
  }
  g_assert_false(mz_document_is_modified(f->document));
  g_assert_cmpuint(blank->vertices->len, ==, 0);
}

static void test_turning(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  static const char *const lines[] = {"S -> G 9", "G -> S 9", "G S 9", "S -> G 9"};
  paste(f, "start: S\nS G 9\nat: S=0 0, G=1 0\n");
  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
    g_autofree char *text = g_strconcat("start: S\n", lines[i], "\nat: S=0 0, G=1 0\n", NULL);
    g_assert_true(edit(f, (MzGraphEdit){MZ_GRAPH_TURN, .edge = 0}));
    assert_graph(f, text);
  }
}

static void test_typing(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  paste(f, TRIANGLE PLACES);
  g_assert_cmpint(solve(f), ==, 5);
  MzGraphEdit typed = {MZ_GRAPH_SET_COST, .edge = 0, .text = "4"};
  g_assert_true(mz_document_try_graph_edit(f->document, &typed, NULL));
  g_assert_cmpint(mz_graph_get_edge(mz_document_get_graph(f->document), 0)->cost, ==, 4000000);
  typed.text = "4x";
  g_assert_false(mz_document_try_graph_edit(f->document, &typed, NULL));
  assert_graph(f, TRIANGLE PLACES);
  typed.text = "40";
  g_assert_true(edit(f, typed));
  g_assert_cmpint(solve(f), ==, 9);
  mz_document_undo(f->document);

  /* What is refused, changes nothing or is called off leaves even the redo in place. */
  g_assert_false(edit(f, (MzGraphEdit){MZ_GRAPH_SET_COST, .text = "-1"}));
  g_assert_false(edit(f, (MzGraphEdit){MZ_GRAPH_RENAME, .node = find(f, "A"), .text = "G"}));
  g_assert_false(edit(f, (MzGraphEdit){MZ_GRAPH_ADD_EDGE, .node = 0, .other = 1}));
  g_assert_true(edit(f, (MzGraphEdit){MZ_GRAPH_SET_START, .node = find(f, "S")}));
  g_assert_true(mz_document_try_graph_edit(f->document, &typed, NULL));
  mz_document_take_back_stroke(f->document);
  assert_graph(f, TRIANGLE PLACES);
  g_assert_true(mz_document_can_redo(f->document));
}

static void test_across_kinds(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  const MzOptions of_maze = *mz_document_get_options(f->document);
  MzOptions of_graph = mz_options_default_for(MZ_KIND_GRAPH);
  of_graph.algorithm = &mz_ida;
  g_assert_true(paste(f, TRIANGLE PLACES));
  g_assert_null(mz_document_get_maze(f->document));
  g_assert_true(mz_options_equal(mz_document_get_options(f->document), &of_graph));
  mz_document_paint(f->document, (MzPoint){1, 0}, (MzPoint){1, 0}, MZ_WALL);
  mz_document_undo(f->document);
  g_assert_false(mz_document_is_modified(f->document));
  g_assert_true(mz_options_equal(mz_document_get_options(f->document), &of_maze));
  g_assert_cmpint(solve(f), ==, 2);

  /* A graph has no jump points. */
  const MzOptions jumping = mz_test_options("algorithm=jps moves=8");
  mz_document_set_options(f->document, &jumping);
  const MzOptions choices[] = {mz_test_options("algorithm=jps"), mz_test_options("algorithm=bfs")};
  mz_lineup_compare(mz_player_get_lineup(f->player), choices, G_N_ELEMENTS(choices));
  mz_document_redo(f->document);
  g_assert_true(mz_options_equal(mz_document_get_options(f->document), &of_graph));
  const MzOptions first = mz_lineup_get_options(mz_player_get_lineup(f->player), 0);
  of_graph.algorithm = &mz_astar;
  g_assert_true(mz_options_equal(&first, &of_graph));
  g_assert_cmpint(solve(f), ==, 9);
}

static void test_files(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_assert_true(paste(f, TRIANGLE));
  g_assert_cmpuint(mz_graph_count(mz_document_get_graph(f->document)).positions, ==, 3);
  g_autoptr(MzWorld) placed = mz_document_dup_world(f->document);
  g_assert_false(paste(f, "start: S\nS A -2\n"));
  g_assert_true(mz_document_get_world(f->document) == placed);
  mz_document_save_async(f->document, f->path, on_done, f);
  g_assert_true(await_job(f));
  g_assert_false(mz_document_is_modified(f->document));

  mz_document_print_async(f->document, on_done, f);
  g_autoptr(GAsyncResult) printed = await_result(f);
  mz_document_undo(f->document);
  mz_document_paste_async(f->document, mz_document_get_job_bytes(f->document, printed), on_done, f);
  g_assert_true(await_job(f));
  g_assert_true(mz_world_equal(mz_document_get_world(f->document), placed));

  mz_document_undo(f->document);
  mz_document_load_async(f->document, f->path, on_done, f);
  g_assert_true(await_job(f));
  g_assert_true(mz_world_equal(mz_document_get_world(f->document), placed));

  edit(f, (MzGraphEdit){MZ_GRAPH_MOVE, .node = 0, .position = {-999, 5}});
  mz_document_lay_out_async(f->document, on_done, f);
  g_assert_true(await_job(f));
  g_assert_true(mz_world_equal(mz_document_get_world(f->document), placed));
}

static void test_large_edit(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_autoptr(GString) text = g_string_new("start: n0\ngoal: n12000\n");
  for (int i = 0; i < 12000; i++)
    g_string_append_printf(text, "n%d n%d 1\nat: n%d=%d 0\n", i, i + 1, i + 1, i + 1);
  g_string_append(text, "at: n0=0 0\n");
  g_assert_true(paste(f, text->str));
  const MzWorld *before = mz_document_get_world(f->document);
  const MzGraphEdit dearer = {MZ_GRAPH_SET_COST, .edge = 7, .text = "6"};
  g_assert_true(mz_document_try_graph_edit(f->document, &dearer, NULL));
  g_assert_true(edit(f, dearer));
  g_assert_true(mz_document_get_world(f->document) == before);
  while (!mz_document_is_editable(f->document))
    g_main_context_iteration(NULL, TRUE);
  const MzOptions options = mz_options_default_for(MZ_KIND_GRAPH);
  mz_document_set_options(f->document, &options);
  g_assert_cmpint(solve(f), ==, 12005);
  mz_document_undo(f->document);
  g_assert_true(mz_document_get_world(f->document) == before);
}

static void add(const char *name, void (*test)(Fixture *, gconstpointer)) {
  g_test_add(name, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/graph-document/each-edit-is-one-step", test_drawing);
  add("/graph-document/turning-an-edge", test_turning);
  add("/graph-document/typing", test_typing);
  add("/graph-document/across-kinds", test_across_kinds);
  add("/graph-document/files-and-clipboard", test_files);
  add("/graph-document/large-edit-is-a-job", test_large_edit);
  return g_test_run();
}
