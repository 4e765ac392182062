#include "mz-document-jobs.h"

#include "mz-document-private.h"
#include "mz-error.h"
#include "mz-location.h"
#include "mz-memory.h"

#include <glib/gi18n.h>
#include <string.h>

struct MzJob {
  const char *activity;
  gboolean (*work)(MzJob *job, GError **error); /* on any thread, touching only the job */
  void (*apply)(MzJob *job, MzDocument *self);  /* on the main thread, after a success; or NULL */
  MzProgress progress;
  MzMazeFile *file; /* what goes in, or comes out */
  GBytes *bytes;
  MzOrigin origin; /* the file that is read or written */
  char *draft_id;
  char *scenario_path;
  MzScenario *scenario;
  guint64 revision;
  MzWorld *before; /* the document's, for a job that replaces it */
  MzWorld *world;  /* what replaces it */
  MzRemake remake;
  MzTask task;
  GPtrArray *notes;
  GSList *waiters; /* the GTasks of mz_document_stop_job_async() */
};

static MzJob *job_new(MzJob fields) {
  fields.notes = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  return g_memdup2(&fields, sizeof fields);
}

static void job_free(gpointer data) {
  MzJob *job = data;
  g_clear_pointer(&job->file, mz_maze_file_free);
  g_ptr_array_unref(job->notes);
  g_clear_pointer(&job->bytes, g_bytes_unref);
  mz_origin_clear(&job->origin);
  g_free(job->draft_id);
  g_clear_pointer(&job->before, mz_world_unref);
  g_clear_pointer(&job->world, mz_world_unref);
  if (job->remake.free != NULL)
    job->remake.free(job->remake.data);
  if (job->task.free != NULL)
    job->task.free(job->task.data);
  g_free(job->scenario_path);
  g_clear_pointer(&job->scenario, mz_scenario_free);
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
  if (error == NULL && job->apply != NULL)
    job->apply(job, self);
  g_clear_pointer(&job->before, mz_world_unref);
  g_clear_pointer(&job->world, mz_world_unref);
  mz_document_announce_state(self);
  if (error == NULL)
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
  for (const GSList *link = job->waiters; link != NULL; link = link->next)
    g_task_return_boolean(link->data, TRUE);
  g_slist_free_full(job->waiters, g_object_unref);
  g_object_unref(task);
}

/* A new world that equals the old one is dropped for it, and so makes no step of undo. */
static gboolean do_work(MzJob *job, GError **error) {
  if (!job->work(job, error))
    return FALSE;
  if (job->before == NULL)
    return TRUE;
  if (job->world == NULL)
    job->world = mz_maze_file_dup_world(job->file);
  if (!mz_world_complete(&job->world, &job->progress, error))
    return FALSE;
  if (mz_world_equal(job->world, job->before)) {
    mz_world_unref(job->world);
    job->world = mz_world_ref(job->before);
  }
  return TRUE;
}

static void work_in_thread(GTask *worker, gpointer source G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable G_GNUC_UNUSED) {
  MzJob *job = data;
  GError *error = NULL;
  if (do_work(job, &error))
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
  JOB_REPLACES_WORLD = 1 << 0,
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
  mz_document_end_generation(self, FALSE);
  mz_document_settle(self);
  self->job = job;
  self->locked = (flags & JOB_REPLACES_WORLD) != 0;
  job->before = self->locked ? mz_document_dup_world(self) : NULL;
  if (flags & JOB_IS_QUICK) {
    GError *error = NULL;
    do_work(job, &error);
    end_job(task, error);
    return;
  }
  g_autoptr(GTask) worker = g_task_new(NULL, NULL, on_worked, task);
  g_task_set_task_data(worker, job, NULL);
  g_task_run_in_thread(worker, work_in_thread);
  mz_document_announce_state(self);
}

static void set_origin(MzDocument *self, MzOrigin *origin, guint64 revision) {
  g_clear_pointer(&self->name, g_free);
  g_free(self->path);
  g_free(self->stamp);
  self->path = g_steal_pointer(&origin->path);
  self->stamp = g_steal_pointer(&origin->stamp);
  self->format = origin->format;
  self->saved_revision = origin->modified ? G_MAXUINT64 : revision;
}

/* Changes whenever the file does. NULL if there is no such file. */
static char *read_stamp(const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, "time::*,standard::size", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (info == NULL)
    return NULL;
  return g_strdup_printf(
      "%" G_GUINT64_FORMAT ".%06u:%" G_GUINT64_FORMAT,
      g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_MODIFIED),
      g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC),
      g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
}

/* Loading */

static void pass_on_notes(MzJob *job) {
  for (guint i = 0; i < job->file->notes->len; i++)
    g_ptr_array_add(job->notes, g_strdup(job->file->notes->pdata[i]));
}

static gboolean load_as(MzJob *job, const MzReading *reading, GError **error) {
  job->origin.stamp = read_stamp(job->origin.path);
  job->file = mz_maze_file_load_as(job->origin.path, reading, &job->progress, error);
  job->origin.format = job->file != NULL ? job->file->format : NULL;
  return job->file != NULL;
}

/* The origin is the map, or has no path if the map is to be looked for. */
static gboolean load_scenario(MzJob *job, GError **error) {
  job->scenario = mz_scenario_load(job->scenario_path, &job->progress, error);
  if (job->scenario == NULL)
    return FALSE;
  if (job->origin.path == NULL)
    job->origin.path = mz_scenario_find_map(job->scenario, job->scenario_path);
  if (job->origin.path == NULL) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_NO_MAP, _("Open the Map “%s”"),
                mz_scenario_get_map_basename(job->scenario));
    return FALSE;
  }
  if (!load_as(job, &(MzReading){.kinds = MZ_KIND_BIT(MZ_KIND_GRID)}, error) ||
      !mz_scenario_check_map(job->scenario, job->file->maze.grid, error))
    return FALSE;
  job->file->maze.start = mz_scenario_get_query(job->scenario, 0)->start;
  job->file->maze.goal = mz_scenario_get_query(job->scenario, 0)->goal;
  return TRUE;
}

/* A reading that is in doubt waits for the user's word. */
static gboolean check_certain(const MzMazeFile *file, GError **error) {
  if (file->doubts > 0)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_UNCLEAR, file->notes->pdata[0]);
  return file->doubts == 0;
}

static gboolean load_anything(MzJob *job, GError **error) {
  g_autoptr(GError) cause = NULL;
  if (load_as(job, NULL, &cause))
    return check_certain(job->file, error);
  if (!g_error_matches(cause, MZ_ERROR, MZ_ERROR_SCENARIO)) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
  }
  job->scenario_path = g_steal_pointer(&job->origin.path);
  mz_origin_clear(&job->origin);
  return load_scenario(job, error);
}

static void set_scenario(MzDocument *self, MzScenario *scenario, const MzMaze *map) {
  g_clear_pointer(&self->scenario, mz_scenario_free);
  mz_maze_clear(&self->scenario_map);
  self->scenario = scenario;
  if (scenario != NULL)
    self->scenario_map = mz_maze_copy(map);
}

static void apply_load(MzJob *job, MzDocument *self) {
  MzMazeFile *file = job->file;
  const MzKind kind = mz_world_get_kind(job->world);
  if (!(file->given & MZ_OPTION_BIT(MZ_OPTION_ALGORITHM)))
    file->options.algorithm = mz_document_get_options_for(self, kind).algorithm;
  self->options[kind] = file->options;
  self->given = file->given;
  set_scenario(self, g_steal_pointer(&job->scenario), &file->maze);
  g_clear_pointer(&self->extra, json_object_unref);
  self->extra = g_steal_pointer(&file->extra);
  MzHistory *old = self->history;
  const gsize old_bytes = mz_history_measure(old) +
                          mz_document_kind_get(self->kind)->measure(mz_history_get_world(old));
  self->history = mz_history_new(job->world);
  self->recipe.generator = NULL;
  set_origin(self, &job->origin, mz_history_get_revision(self->history));
  pass_on_notes(job);
  if (job->draft_id != NULL)
    g_signal_emit_by_name(self, "restored", job->draft_id);
  mz_document_announce(self, MZ_CHANGE_DOCUMENT);
  mz_memory_release(old, (GDestroyNotify)mz_history_free, old_bytes);
}

void mz_document_load_async(MzDocument *self, const char *path, GAsyncReadyCallback callback,
                            gpointer data) {
  const MzJob job = {.activity = _("Opening…"),
                     .work = load_anything,
                     .apply = apply_load,
                     .origin.path = g_canonicalize_filename(path, NULL)};
  start_job(self, job_new(job), JOB_REPLACES_WORLD, callback, data);
}

void mz_document_load_scenario_async(MzDocument *self, const char *path, const char *map_path,
                                     GAsyncReadyCallback callback, gpointer data) {
  const MzJob job = {.activity = _("Opening…"),
                     .work = load_scenario,
                     .apply = apply_load,
                     .scenario_path = g_strdup(path),
                     .origin.path = g_canonicalize_filename(map_path, NULL)};
  start_job(self, job_new(job), JOB_REPLACES_WORLD, callback, data);
}

static gboolean restore(MzJob *job, GError **error) {
  job->origin = mz_draft_files_read_origin(job->draft_id);
  g_autoptr(GError) cause = NULL;
  job->file = mz_draft_files_read_maze(job->draft_id, &job->progress, &cause);
  if (job->file != NULL)
    return TRUE;
  if (g_error_matches(cause, MZ_ERROR, MZ_ERROR_MEMORY)) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
  }
  /* The saved file is the next best thing, and may be what the user has just asked to open. */
  g_clear_pointer(&job->draft_id, g_free);
  g_clear_pointer(&job->origin.stamp, g_free);
  job->origin.modified = FALSE;
  if (job->origin.path != NULL && load_as(job, NULL, NULL)) {
    g_ptr_array_add(job->notes, g_strdup(cause->message));
    return TRUE;
  }
  g_propagate_error(error, g_steal_pointer(&cause));
  return FALSE;
}

void mz_document_restore_async(MzDocument *self, const char *id, GAsyncReadyCallback callback,
                               gpointer data) {
  const MzJob job = {
      .activity = _("Opening…"), .work = restore, .apply = apply_load, .draft_id = g_strdup(id)};
  start_job(self, job_new(job), JOB_REPLACES_WORLD, callback, data);
}

/* Saving */

static gboolean save(MzJob *job, GError **error) {
  MzOrigin *origin = &job->origin;
  g_autofree char *expected = g_steal_pointer(&origin->stamp);
  g_autofree char *found = expected != NULL ? read_stamp(origin->path) : NULL;
  g_autofree char *name = g_filename_display_basename(origin->path);
  if (origin->format == NULL) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED,
                _("Saving over “%s” would change its format. Choose another name, such as one that "
                  "ends in .maze."),
                name);
    return FALSE;
  }
  if (found != NULL && !g_str_equal(found, expected)) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_CHANGED,
                _("“%s” was changed by something else after you opened it. Overwriting it will "
                  "lose those changes."),
                name);
    return FALSE;
  }
  if (!mz_maze_file_save(job->file, origin->format, origin->path, job->notes, &job->progress,
                         error))
    return FALSE;
  origin->stamp = read_stamp(origin->path);
  return TRUE;
}

static void apply_save(MzJob *job, MzDocument *self) {
  if (job->notes->len == 0)
    set_origin(self, &job->origin, job->revision);
}

static void start_save(MzDocument *self, const char *path, const char *stamp,
                       GAsyncReadyCallback callback, gpointer data) {
  const MzFormat *named = mz_format_for_path(path, NULL);
  const MzFormat *format = named != NULL ? named : &mz_format_maze;
  /* The document's own file stays in its format, or is left alone. */
  if (g_strcmp0(path, self->path) == 0)
    format = mz_document_can_save_in_place(self) || named == self->format ? self->format : NULL;
  mz_document_settle(self);
  const MzJob job = {
      .activity = _("Saving…"),
      .work = save,
      .apply = apply_save,
      .file = mz_document_take_snapshot(self),
      .origin = {g_canonicalize_filename(path, NULL), format, g_strdup(stamp), FALSE},
      .revision = mz_history_get_revision(self->history)};
  start_job(self, job_new(job), 0, callback, data);
}

void mz_document_save_async(MzDocument *self, const char *path, GAsyncReadyCallback callback,
                            gpointer data) {
  start_save(self, path, NULL, callback, data);
}

void mz_document_save_in_place_async(MzDocument *self, GAsyncReadyCallback callback,
                                     gpointer data) {
  g_return_if_fail(mz_document_can_save_in_place(self));
  start_save(self, self->path, self->stamp != NULL ? self->stamp : "", callback, data);
}

/* Text for the clipboard */

static gboolean print(MzJob *job, GError **error) {
  job->bytes =
      mz_maze_file_print(job->file, mz_document_kind_get(job->file->options.kind)->text_format,
                         job->notes, &job->progress, error);
  return job->bytes != NULL;
}

void mz_document_print_async(MzDocument *self, GAsyncReadyCallback callback, gpointer data) {
  const MzJob job = {.activity = _("Copying…"),
                     .work = print,
                     .file = mz_maze_file_new_for(mz_document_get_world(self))};
  start_job(self, job_new(job), 0, callback, data);
}

GBytes *mz_document_get_job_bytes(MzDocument *self, GAsyncResult *result) {
  g_return_val_if_fail(g_task_is_valid(result, self), NULL);
  return ((const MzJob *)g_task_get_task_data(G_TASK(result)))->bytes;
}

/* A lone board keeps the goal of the puzzle that is open, if it is of that size. */
static void keep_goal(MzJob *job) {
  const MzPuzzle *open = mz_world_get_puzzle(job->before);
  const MzPuzzle *board = job->file->puzzle;
  if (open != NULL && job->file->is_lone_board && board->frame.width == open->frame.width &&
      board->frame.height == open->frame.height)
    job->world = &mz_puzzle_new(open->frame, board->start, open->goal)->world;
}

static gboolean parse(MzJob *job, GError **error) {
  job->file = mz_maze_file_parse(job->bytes, &job->progress, error);
  if (job->file == NULL)
    g_prefix_error(error, "%s ", _("The clipboard could not be pasted."));
  else
    keep_goal(job);
  return job->file != NULL && check_certain(job->file, error);
}

static void apply_paste(MzJob *job, MzDocument *self) {
  mz_document_replace(self, job->world);
  pass_on_notes(job);
  mz_document_announce(self, MZ_CHANGE_WORLD);
}

void mz_document_paste_async(MzDocument *self, GBytes *bytes, GAsyncReadyCallback callback,
                             gpointer data) {
  const MzJob job = {
      .activity = _("Pasting…"), .work = parse, .apply = apply_paste, .bytes = g_bytes_ref(bytes)};
  start_job(self, job_new(job), JOB_REPLACES_WORLD, callback, data);
}

static gboolean do_nothing(MzJob *job G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
  return TRUE;
}

void mz_document_adopt_async(MzDocument *self, MzMazeFile *file, const char *path,
                             GAsyncReadyCallback callback, gpointer data) {
  const MzJob job = {.activity = _("Opening…"),
                     .work = do_nothing,
                     .apply = path != NULL ? apply_load : apply_paste,
                     .file = file,
                     .origin = {.path = g_strdup(path), .format = file->format}};
  g_ptr_array_set_size(file->notes, 0); /* the user has just read them */
  start_job(self, job_new(job), JOB_REPLACES_WORLD, callback, data);
}

/* New worlds */

void mz_document_begin(MzDocument *self, const MzWorld *world, const MzOptions *options,
                       const char *name) {
  g_autoptr(MzWorld) whole = mz_world_ref(world);
  g_autoptr(GError) error = NULL;
  if (!mz_world_complete(&whole, NULL, &error)) {
    mz_document_report_failure(self, error);
    return;
  }
  mz_document_settle(self);
  if (!mz_world_equal(whole, mz_document_get_world(self)))
    mz_document_replace(self, whole);
  self->options[mz_world_get_kind(whole)] = *options;
  self->given = 0;
  g_clear_pointer(&self->extra, json_object_unref);
  set_scenario(self, NULL, NULL);
  set_origin(self, &(MzOrigin){0}, mz_history_get_revision(self->history));
  self->name = g_strdup(name);
  mz_document_announce(self, MZ_CHANGE_DOCUMENT);
}

static gboolean run_remake(MzJob *job, GError **error) {
  job->world = mz_world_ref(job->before);
  return job->remake.make(job->remake.data, &job->world, &job->progress, error);
}

static void apply_remake(MzJob *job, MzDocument *self) {
  if (job->remake.apply != NULL) {
    job->remake.apply(job->remake.data, self, job->world);
    return;
  }
  mz_document_replace(self, job->world);
  mz_document_announce(self, MZ_CHANGE_WORLD);
}

void mz_document_remake_async(MzDocument *self, MzRemake remake, GAsyncReadyCallback callback,
                              gpointer data) {
  const MzJob job = {
      .activity = remake.activity, .work = run_remake, .apply = apply_remake, .remake = remake};
  start_job(self, job_new(job), JOB_REPLACES_WORLD | (remake.is_quick ? JOB_IS_QUICK : 0), callback,
            data);
}

void mz_document_end_edit(GObject *self, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  g_autoptr(GError) error = NULL;
  g_free(mz_document_finish_job(MZ_DOCUMENT(self), result, &error));
  if (!g_error_matches(error, MZ_ERROR, MZ_ERROR_CANCELLED))
    mz_document_report_failure(MZ_DOCUMENT(self), error);
}

static gboolean find_exercise(gpointer data, MzWorld **world, MzProgress *progress,
                              GError **error) {
  const MzExercise *exercise = data;
  MzWorld *found = mz_exercise_find(exercise, mz_document_kind_get(exercise->options.kind)->methods,
                                    progress, error);
  if (found == NULL)
    return FALSE;
  mz_world_unref(*world);
  *world = found;
  return TRUE;
}

static void apply_exercise(gpointer data, MzDocument *self, const MzWorld *world) {
  const MzExercise *exercise = data;
  g_autofree char *name = g_strdup_printf(_("Exercise %u"), (guint)exercise->seed);
  mz_document_begin(self, world, &exercise->options, name);
}

void mz_document_find_exercise_async(MzDocument *self, const MzExercise *exercise,
                                     GAsyncReadyCallback callback, gpointer data) {
  const MzRemake remake = {.activity = _("Looking for an exercise…"),
                           .make = find_exercise,
                           .apply = apply_exercise,
                           .data = g_memdup2(exercise, sizeof *exercise),
                           .free = g_free};
  mz_document_remake_async(self, remake, callback, data);
}

/* Other work */

static gboolean run_task(MzJob *job, GError **error) {
  return job->task.work(job->task.data, &job->progress, job->notes, error);
}

void mz_document_run_async(MzDocument *self, MzTask task, GAsyncReadyCallback callback,
                           gpointer data) {
  start_job(self, job_new((MzJob){.activity = task.activity, .work = run_task, .task = task}), 0,
            callback, data);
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
  mz_document_end_generation(self, FALSE);
  if (self->job != NULL)
    mz_progress_cancel(&self->job->progress);
}

void mz_document_stop_job_async(MzDocument *self, GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) task = g_task_new(self, NULL, callback, data);
  if (self->job == NULL || self->job->work != save)
    mz_document_cancel_job(self);
  if (self->job != NULL)
    self->job->waiters = g_slist_append(self->job->waiters, g_steal_pointer(&task));
  else
    g_task_return_boolean(task, TRUE);
}

char *mz_document_dup_stem(MzDocument *self) {
  char *stem = mz_document_dup_name(self);
  char *dot = strrchr(stem, '.');
  if (self->path != NULL && dot != NULL && dot != stem)
    *dot = '\0';
  return stem;
}

char *mz_document_suggest_name(MzDocument *self, const char *ending) {
  g_autofree char *stem = mz_document_dup_stem(self);
  return mz_location_make_name(stem, ending);
}
