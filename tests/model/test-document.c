/* The document, its run and its player together, on a real main loop and real files. */
#include "mz-document-maze.h"
#include "mz-player.h"
#include "mz-test.h"

#include <glib/gstdio.h>

#define EDITED "S.#.G/.5..."

typedef struct {
  MzDocument *document; /* holds EDITED, one stroke after it was made */
  MzPlayer *player;
  MzRun *run;
  char *folder;
  char *path; /* the one file that a test may make */
  GAsyncResult *result;
} Fixture;

static void draw_wall(Fixture *f, MzPoint point) {
  mz_document_paint(f->document, point, point, MZ_WALL);
  mz_document_settle(f->document);
}

static void set_up(Fixture *f, gconstpointer file_name) {
  g_auto(MzMaze) maze = mz_test_maze("S...G/.5...");
  const MzOptions options = mz_options_default();
  g_autoptr(MzWorld) world = mz_grid_world_new(&maze);
  f->document = mz_document_new(world, &options);
  f->player = mz_player_new(f->document);
  f->run = mz_player_get_run(f->player);
  f->folder = g_dir_make_tmp("mazelens-XXXXXX", NULL);
  f->path = g_build_filename(f->folder, file_name, NULL);
  draw_wall(f, (MzPoint){2, 0});
}

static gboolean has_timeout(gpointer player) {
  return g_main_context_find_source_by_user_data(NULL, player) != NULL;
}

static void tear_down(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_object_add_weak_pointer(G_OBJECT(f->run), (gpointer *)&f->run);
  g_object_add_weak_pointer(G_OBJECT(f->document), (gpointer *)&f->document);
  g_assert_finalize_object(f->player);
  g_assert_null(f->run);
  g_assert_false(has_timeout(f->player));
  g_object_unref(f->document);
  g_assert_null(f->document);
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  g_remove(f->path);
  g_assert_cmpint(g_rmdir(f->folder), ==, 0);
  g_free(f->path);
  g_free(f->folder);
}

static void on_done(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  ((Fixture *)data)->result = g_object_ref(result);
}

/* The job's notes, or NULL if it failed. */
static char *await_job(Fixture *f, GError **error) {
  while (f->result == NULL)
    g_main_context_iteration(NULL, TRUE);
  g_autoptr(GAsyncResult) result = g_steal_pointer(&f->result);
  return mz_document_finish_job(f->document, result, error);
}

static void await_rest(Fixture *f) {
  while (mz_player_is_moving(f->player))
    g_main_context_iteration(NULL, TRUE);
  g_assert_false(has_timeout(f->player));
}

static void assert_maze(Fixture *f, const char *rows) {
  g_auto(MzMaze) expected = mz_test_maze(rows);
  g_assert_true(mz_maze_equal(mz_document_get_maze(f->document), &expected));
}

static void assert_whole(Fixture *f) {
  assert_maze(f, EDITED);
  g_assert_null(mz_document_get_path(f->document));
  g_assert_true(mz_document_is_modified(f->document));
  g_assert_true(mz_document_is_editable(f->document));
  g_assert_true(mz_document_can_undo(f->document));
}

static void test_failed_load(Fixture *f, gconstpointer file_name) {
  g_autoptr(GError) error = NULL;
  g_assert_true(g_file_set_contents(f->path, "{\"format\": \"mazelens\", \"rows\": [", -1, NULL));
  mz_document_load_async(f->document, f->path, on_done, f);
  g_assert_null(await_job(f, &error));
  g_assert_nonnull(strstr(error->message, file_name));
  assert_whole(f);
}

static void test_cancelled_load(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_assert_true(g_file_set_contents(f->path, "S.#\n..G\n", -1, NULL));
  mz_document_load_async(f->document, f->path, on_done, f);
  g_assert_false(mz_document_is_editable(f->document));
  draw_wall(f, (MzPoint){0, 1});
  mz_document_cancel_job(f->document);
  g_assert_null(await_job(f, NULL));
  assert_whole(f);

  mz_document_load_async(f->document, f->path, on_done, f);
  g_free(await_job(f, NULL));
  assert_maze(f, "S.#/..G");
  g_assert_false(mz_document_is_modified(f->document));
  g_assert_false(mz_document_can_save_in_place(f->document));
}

static void test_lossy_save(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  mz_document_save_async(f->document, f->path, on_done, f);
  g_autofree char *notes = await_job(f, NULL);
  g_assert_cmpstr(notes, >, "");
  g_assert_true(g_file_test(f->path, G_FILE_TEST_EXISTS));
  assert_whole(f);
}

static void test_edit_during_save(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  mz_document_save_async(f->document, f->path, on_done, f);
  draw_wall(f, (MzPoint){0, 1});
  g_autofree char *notes = await_job(f, NULL);
  g_assert_cmpstr(notes, ==, "");
  g_assert_true(mz_document_is_modified(f->document));
  mz_document_undo(f->document);
  g_assert_false(mz_document_is_modified(f->document));

  mz_document_redo(f->document);
  mz_document_load_async(f->document, f->path, on_done, f);
  g_free(await_job(f, NULL));
  assert_maze(f, EDITED);
}

static void test_change_clears_result(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  mz_player_finish(f->player);
  await_rest(f);
  g_assert_cmpuint(mz_run_get_picture(f->run)->path->len, ==, 7);
  draw_wall(f, (MzPoint){2, 1});
  g_assert_cmpuint(mz_run_get_step(f->run), ==, 0);
  g_assert_null(mz_run_get_picture(f->run)->path);

  mz_player_finish(f->player);
  await_rest(f);
  g_assert_cmpint(mz_run_get_picture(f->run)->tally.status, ==, MZ_STATUS_NO_PATH);
  const MzOptions options = mz_test_options("moves=8");
  mz_document_set_options(f->document, &options);
  g_assert_false(mz_run_has_ended(f->run));
}

static void test_timeout(Fixture *f, gconstpointer data G_GNUC_UNUSED) {
  g_assert_false(has_timeout(f->player));
  mz_player_step(f->player);
  await_rest(f);
  g_assert_cmpuint(mz_run_get_step(f->run), ==, 1);

  mz_player_play(f->player);
  g_assert_true(has_timeout(f->player));
  mz_player_pause(f->player);
  g_assert_false(has_timeout(f->player));

  mz_player_play(f->player);
  draw_wall(f, (MzPoint){0, 1});
  g_assert_false(has_timeout(f->player));

  mz_player_play(f->player);
  await_rest(f);
  g_assert_true(mz_run_has_ended(f->run));

  /* Left playing: freeing the player must remove the timeout too. */
  mz_player_play(f->player);
  g_assert_true(has_timeout(f->player));
}

static void add(const char *name, const char *file_name, void (*test)(Fixture *, gconstpointer)) {
  g_test_add(name, Fixture, file_name, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/document/failed-load", "cut-short.maze", test_failed_load);
  add("/document/cancelled-load", "other.txt", test_cancelled_load);
  add("/document/lossy-save", "no-terrain.map", test_lossy_save);
  add("/document/edit-during-save", "whole.maze", test_edit_during_save);
  add("/player/change-clears-result", "unused", test_change_clears_result);
  add("/player/timeout-only-while-moving", "unused", test_timeout);
  return g_test_run();
}
