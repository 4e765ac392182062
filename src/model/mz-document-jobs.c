#include "mz-document-jobs.h"

#include "mz-document-private.h"
#include "mz-error.h"
#include "mz-format.h"

#include <glib/gi18n.h>

struct MzJob {
  const char *activity;
  gboolean (*work)(MzJob *job, GError **error); /* on any thread, touching only the job */
  void (*apply)(MzJob *job, MzDocument *self);  /* on the main thread, after a success */
  MzProgress progress;
  MzMazeFile *file; /* what goes in, or comes out */
  char *path;
  const MzFormat *format;
  guint64 revision;
  MzRebuild kind;
  MzRecipe recipe;
  GPtrArray *notes;
};

static MzJob *job_new(MzJob fields) {
  fields.notes = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  return g_memdup2(&fields, sizeof fields);
}

static void job_free(gpointer data) {
  MzJob *job = data;
  g_clear_pointer(&job->file, mz_maze_file_free);
  g_ptr_array_unref(job->notes);
  g_free(job->path);
  g_free(job);
}

static void end_job(GTask *task, GError *error) {
  MzDocument *self = g_task_get_source_object(task);
  MzJob *job = g_task_get_task_data(task);
  /* A save that got to its end stands. Anything else can still be called off. */
  if (error == NULL && self->locked)
    mz_progress_report(&job->progress, 1, 1, &error);
  self->job = NULL;
  self->locked = FALSE;
  if (error == NULL)
    job->apply(job, self);
  mz_document_announce_state(self);
  if (error == NULL)
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
  g_object_unref(task);
}

static void work_in_thread(GTask *worker, gpointer source G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable G_GNUC_UNUSED) {
  MzJob *job = data;
  GError *error = NULL;
  if (job->work(job, &error))
    g_task_return_boolean(worker, TRUE);
  else
    g_task_return_error(worker, error);
}

static void on_worked(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer task) {
  GError *error = NULL;
  g_task_propagate_boolean(G_TASK(result), &error);
  end_job(task, error);
}

typedef enum {
  JOB_REPLACES_MAZE = 1 << 0,
  JOB_IS_QUICK = 1 << 1,
} JobFlags;

static void start_job(MzDocument *self, MzJob *job, JobFlags flags, GAsyncReadyCallback callback,
                      gpointer data) {
  GTask *task = g_task_new(self, NULL, callback, data);
  g_task_set_task_data(task, job, job_free);
  if (self->job != NULL) {
    g_task_return_new_error(task, MZ_ERROR, MZ_ERROR_REFUSED,
                            _("Another task is still running. Try again when it ends."));
    g_object_unref(task);
    return;
  }
  mz_document_settle(self);
  self->job = job;
  self->locked = (flags & JOB_REPLACES_MAZE) != 0;
  if (flags & JOB_IS_QUICK) {
    GError *error = NULL;
    job->work(job, &error);
    end_job(task, error);
    return;
  }
  g_autoptr(GTask) worker = g_task_new(NULL, NULL, on_worked, task);
  g_task_set_task_data(worker, job, NULL);
  g_task_run_in_thread(worker, work_in_thread);
  mz_document_announce_state(self);
}

static void set_file(MzDocument *self, const char *path, const MzFormat *format, guint64 revision) {
  g_free(self->path);
  self->path = g_strdup(path);
  self->format = format;
  self->saved_revision = revision;
}

/* Loading */

static gboolean load(MzJob *job, GError **error) {
  job->file = mz_maze_file_load(job->path, &job->progress, error);
  return job->file != NULL;
}

static void apply_load(MzJob *job, MzDocument *self) {
  MzMazeFile *file = job->file;
  if (!(file->given & 1U << MZ_OPTION_ALGORITHM))
    file->options.algorithm = self->options.algorithm;
  self->options = file->options;
  self->given = file->given;
  g_clear_pointer(&self->extra, json_object_unref);
  self->extra = g_steal_pointer(&file->extra);
  mz_history_free(self->history);
  self->history = mz_history_new(&file->maze);
  set_file(self, job->path, file->format, mz_history_get_revision(self->history));
  for (guint i = 0; i < file->notes->len; i++)
    g_ptr_array_add(job->notes, g_strdup(file->notes->pdata[i]));
  mz_document_announce(self, MZ_CHANGE_DOCUMENT);
}

void mz_document_load_async(MzDocument *self, const char *path, GAsyncReadyCallback callback,
                            gpointer data) {
  const MzJob job = {
      .activity = _("Opening…"), .work = load, .apply = apply_load, .path = g_strdup(path)};
  start_job(self, job_new(job), JOB_REPLACES_MAZE, callback, data);
}

/* Saving */

static gboolean save(MzJob *job, GError **error) {
  return mz_maze_file_save(job->file, job->format, job->path, job->notes, &job->progress, error);
}

static void apply_save(MzJob *job, MzDocument *self) {
  if (job->notes->len == 0)
    set_file(self, job->path, job->format, job->revision);
}

void mz_document_save_async(MzDocument *self, const char *path, GAsyncReadyCallback callback,
                            gpointer data) {
  const gboolean is_own_file = g_strcmp0(path, self->path) == 0;
  const MzFormat *format = is_own_file ? self->format : mz_format_for_path(path, NULL);
  mz_document_settle(self);
  const MzJob job = {.activity = _("Saving…"),
                     .work = save,
                     .apply = apply_save,
                     .file = mz_maze_file_new(mz_document_get_maze(self)),
                     .path = g_strdup(path),
                     .format = format != NULL ? format : &mz_format_maze,
                     .revision = mz_history_get_revision(self->history)};
  job.file->options = self->options;
  job.file->given = self->given;
  job.file->extra = self->extra != NULL ? json_object_ref(self->extra) : NULL;
  start_job(self, job_new(job), 0, callback, data);
}

/* Rebuilding */

static gboolean rebuild(MzJob *job, GError **error) {
  const MzRecipe *recipe = &job->recipe;
  MzMaze *maze = &job->file->maze;
  g_auto(MzMaze) old = *maze;
  *maze = MZ_MAZE_INIT;
  if (!mz_grid_check_size(recipe->width, recipe->height, error))
    return FALSE;
  if (job->kind == MZ_REBUILD_GENERATE)
    return mz_generate(recipe, &job->progress, maze, error);
  if (job->kind == MZ_REBUILD_CLEAR_WALLS)
    *maze = mz_maze_copy_without_walls(&old);
  else if (job->kind == MZ_REBUILD_RESIZE)
    *maze = mz_maze_copy_resized(&old, recipe->width, recipe->height);
  else
    *maze = mz_maze_new_blank(recipe->width, recipe->height);
  return TRUE;
}

static void apply_rebuild(MzJob *job, MzDocument *self) {
  mz_history_replace(self->history, &job->file->maze);
  if (job->kind == MZ_REBUILD_NEW) {
    g_clear_pointer(&self->extra, json_object_unref);
    self->given = 0;
    set_file(self, NULL, NULL, mz_history_get_revision(self->history));
  }
  mz_document_announce(self, job->kind == MZ_REBUILD_NEW ? MZ_CHANGE_DOCUMENT : MZ_CHANGE_MAZE);
}

void mz_document_rebuild_async(MzDocument *self, MzRebuild kind, const MzRecipe *recipe,
                               GAsyncReadyCallback callback, gpointer data) {
  const MzMaze *maze = mz_document_get_maze(self);
  const MzJob job = {.activity = _("Making the maze…"),
                     .work = rebuild,
                     .apply = apply_rebuild,
                     .file = mz_maze_file_new(maze),
                     .kind = kind,
                     .recipe = recipe != NULL
                                   ? *recipe
                                   : mz_recipe_default(maze->grid->width, maze->grid->height, 0)};
  const gboolean is_quick = (gint64)job.recipe.width * job.recipe.height <= MZ_SMALL_GRID;
  start_job(self, job_new(job), JOB_REPLACES_MAZE | (is_quick ? JOB_IS_QUICK : 0), callback, data);
}

char *mz_document_finish_job(MzDocument *self, GAsyncResult *result, GError **error) {
  g_return_val_if_fail(g_task_is_valid(result, self), NULL);
  if (!g_task_propagate_boolean(G_TASK(result), error))
    return NULL;
  const MzJob *job = g_task_get_task_data(G_TASK(result));
  return job->notes->len > 0 ? g_strjoinv(" ", (char **)job->notes->pdata) : g_strdup("");
}

const char *mz_document_get_activity(MzDocument *self) {
  return self->job != NULL ? self->job->activity : NULL;
}

double mz_document_get_progress(MzDocument *self) {
  return self->job != NULL ? mz_progress_get_fraction(&self->job->progress) : 0;
}

void mz_document_cancel_job(MzDocument *self) {
  if (self->job != NULL)
    mz_progress_cancel(&self->job->progress);
}
