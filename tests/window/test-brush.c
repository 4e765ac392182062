/* What presses and drags do, with no window. */
#include "mz-brush.h"
#include "mz-test.h"

#define FIELD "S..../...../..#../....G"

typedef struct {
  MzDocument *document;
  MzPlayer *player;
  MzPractice *practice;
  MzTools *tools;
  MzBrush *brush;
  GString *pointed;
} Fixture;

static void note_point(GString *pointed, MzState cell) {
  g_string_append_printf(pointed, "(%d, %d)", (int)cell % 5, (int)cell / 5);
}

static void set_up(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_auto(MzMaze) maze = mz_test_maze(FIELD);
  const MzOptions options = mz_test_options("algorithm=astar");
  g_autoptr(MzWorld) world = mz_grid_world_new(&maze);
  f->document = mz_document_new(world, &options);
  f->player = mz_player_new(f->document);
  f->practice = mz_practice_new(f->player);
  f->tools = mz_tools_new(f->document, f->practice);
  f->brush = mz_brush_new(f->document, f->tools);
  f->pointed = g_string_new("");
  g_signal_connect_swapped(f->tools, "pointed", G_CALLBACK(note_point), f->pointed);
}

static void tear_down(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_assert_finalize_object(f->brush);
  g_assert_finalize_object(f->tools);
  g_object_unref(f->practice);
  g_object_unref(f->player);
  g_object_unref(f->document);
  g_string_free(f->pointed, TRUE);
}

static void assert_maze(Fixture *f, const char *rows) {
  g_auto(MzMaze) expected = mz_test_maze(rows);
  g_assert_true(mz_maze_equal(mz_document_get_maze(f->document), &expected));
}

static void drag(Fixture *f, MzPoint from, MzPoint to) {
  mz_brush_press(f->brush, from, 0);
  mz_brush_drag(f->brush, to);
  mz_brush_release(f->brush);
}

static void test_shape_follows_the_drag(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_object_set(f->brush, "shape", "rectangle", NULL);
  mz_brush_press(f->brush, (MzPoint){1, 0}, 0);
  mz_brush_drag(f->brush, (MzPoint){4, 3});
  assert_maze(f, "S####/.#..#/.##.#/.###G");
  mz_brush_drag(f->brush, (MzPoint){2, 1});
  assert_maze(f, "S##../.##../..#../....G");

  g_assert_true(mz_brush_cancel(f->brush));
  mz_brush_drag(f->brush, (MzPoint){3, 3});
  mz_brush_release(f->brush);
  assert_maze(f, FIELD);
  g_assert_false(mz_document_can_undo(f->document));
  g_assert_false(mz_document_can_redo(f->document));
}

static void test_every_shape_erases_and_moves_ends(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  static const char *const shapes[] = {"pencil", "line", "rectangle", "fill"};
  for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
    g_object_set(f->brush, "shape", shapes[i], NULL);
    drag(f, (MzPoint){2, 2}, (MzPoint){4, 1});
    drag(f, (MzPoint){0, 0}, (MzPoint){1, 1});
    assert_maze(f, "...../.S.../...../....G");
    mz_document_undo(f->document);
    mz_document_undo(f->document);
    assert_maze(f, FIELD);
  }
}

static void test_settled_shape_stays(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_object_set(f->brush, "shape", "line", NULL);
  mz_brush_press(f->brush, (MzPoint){1, 0}, 0);
  mz_brush_drag(f->brush, (MzPoint){3, 0});
  mz_document_settle(f->document);
  mz_brush_drag(f->brush, (MzPoint){1, 3});
  assert_maze(f, "S###./...../..#../....G");
}

static void test_read_only(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  MzEnd end;
  g_object_set(f->tools, "read-only", TRUE, NULL);
  g_assert_false(mz_brush_finds_end(f->brush, (MzPoint){0, 0}, 0, &end));
  drag(f, (MzPoint){0, 0}, (MzPoint){1, 1});
  drag(f, (MzPoint){2, 2}, (MzPoint){3, 1});
  drag(f, (MzPoint){-1, 2}, (MzPoint){3, 1});
  g_object_set(f->tools, "tool", "goal", NULL);
  drag(f, (MzPoint){3, 1}, (MzPoint){3, 2});
  mz_brush_place_end(f->brush, MZ_END_START, (MzPoint){1, 1}, 0);
  assert_maze(f, FIELD);
  g_assert_cmpstr(f->pointed->str, ==, "(0, 0)(2, 2)(3, 1)");

  g_object_set(f->tools, "read-only", FALSE, NULL);
  drag(f, (MzPoint){3, 1}, (MzPoint){3, 2});
  assert_maze(f, "S..../...../..#G./.....");
}

static void test_read_only_answers(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_object_set(f->tools, "read-only", TRUE, NULL);
  g_object_set(f->practice, "active", TRUE, NULL);
  drag(f, (MzPoint){0, 0}, (MzPoint){0, 0});
  MzFeedbackTone verdict;
  mz_practice_get_feedback(f->practice, &verdict);
  g_assert_cmpint(verdict, ==, MZ_FEEDBACK_RIGHT);
  g_assert_cmpstr(f->pointed->str, ==, "");
}

static void add(const char *path, void (*test)(Fixture *f, gconstpointer data)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/brush/shape-follows-the-drag", test_shape_follows_the_drag);
  add("/brush/every-shape-erases-and-moves-ends", test_every_shape_erases_and_moves_ends);
  add("/brush/settled-shape-stays", test_settled_shape_stays);
  add("/brush/read-only", test_read_only);
  add("/brush/read-only-answers", test_read_only_answers);
  return g_test_run();
}
