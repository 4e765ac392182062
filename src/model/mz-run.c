#include "mz-run.h"

#include "mz-document.h"
#include "mz-error.h"
#include "mz-grid-space.h"
#include "mz-memory.h"
#include "mz-run-lists.h"

enum {
  SPACE_BYTES_A_STATE = 64 /* about, for a graph's arcs and estimates */
};

struct _MzRun {
  GObject parent_instance;
  MzOptions options;
  gboolean is_needed; /* its search has been made, or is on its way */
  MzWorld *world;     /* once the run has settled */
  MzProblem problem;  /* has a space once that is made, whose tables the next may share */
  gboolean has_terrain;
  MzSpace *margin; /* the latest space with a radius, which stays until the next is made */
  GError *refusal;
  gboolean has_ends;
  MzTimeline *timeline;
  MzReplay replay;
  GArray *script; /* of an attempt that is still growing, in place of the replay's */
  MzRunLists *lists;
  gpointer findings[MZ_FINDING_COUNT];
  gboolean sought[MZ_FINDING_COUNT];
  guint announcement;
  GCancellable *background; /* set once the run has settled */
  MzProgress *building;     /* of the thread that is making the problem, if it can be watched */
};

G_DEFINE_FINAL_TYPE(MzRun, mz_run, G_TYPE_OBJECT)

static guint changed_signal;

static void announce(gpointer self) {
  g_signal_emit(self, changed_signal, 0);
}

static void drop_timeline(MzRun *self) {
  mz_run_lists_free(self->lists, g_steal_pointer(&self->timeline));
  self->lists = mz_run_lists_new(announce, self);
}

static void stop_background(MzRun *self) {
  g_cancellable_cancel(self->background);
  g_clear_object(&self->background);
  g_clear_pointer(&self->building, mz_progress_cancel);
}

static void forget_search(MzRun *self) {
  stop_background(self);
  g_clear_pointer(&self->world, mz_world_unref);
  g_clear_handle_id(&self->announcement, g_source_remove);
  drop_timeline(self);
  for (MzFinding kind = 0; kind < MZ_FINDING_COUNT; kind++) {
    mz_finding_free(kind, g_steal_pointer(&self->findings[kind]));
    self->sought[kind] = FALSE;
  }
  g_clear_pointer(&self->script, g_array_unref);
  g_clear_error(&self->refusal);
}

static void mz_run_finalize(GObject *object) {
  MzRun *self = MZ_RUN(object);
  forget_search(self);
  mz_replay_clear(&self->replay);
  mz_run_lists_free(self->lists, NULL);
  mz_problem_clear(&self->problem);
  g_clear_pointer(&self->margin, mz_space_unref);
  G_OBJECT_CLASS(mz_run_parent_class)->finalize(object);
}

static void mz_run_class_init(MzRunClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_run_finalize;
  changed_signal =
      g_signal_new("changed", MZ_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void mz_run_init(MzRun *self) {
  self->lists = mz_run_lists_new(announce, self);
  self->options = mz_options_default();
}

MzRun *mz_run_new(void) {
  return g_object_new(MZ_TYPE_RUN, NULL);
}

static gboolean has_radius(const MzRun *self) {
  return mz_options_apply(&self->options, MZ_OPTION_RADIUS) && self->options.radius.length > 0;
}

/* The run stays refused, and holds nothing, until it is reset. */
static void run_out_of_memory(MzRun *self) {
  forget_search(self);
  mz_problem_clear(&self->problem);
  g_clear_pointer(&self->margin, mz_space_unref);
  self->background = g_cancellable_new();
  self->is_needed = TRUE;
  mz_memory_fail(&self->refusal);
}

/* NULL with no error if memory runs out for the picture. */
static MzTimeline *make_timeline(const MzProblem *problem, GError **error) {
  MzSearch *search = mz_search_new_watched(problem, error);
  return search != NULL ? mz_timeline_new(search) : NULL;
}

/* Takes the failure to make a problem, too. `timeline` is NULL, unless a thread has made it. */
static void begin_search(MzRun *self, MzTimeline *timeline) {
  const MzSpace *space = self->problem.space;
  if (space != NULL)
    self->has_terrain =
        self->options.kind == MZ_KIND_GRID && mz_grid_space(space)->board->has_terrain;
  g_clear_pointer(&self->margin, mz_space_unref);
  if (space != NULL && has_radius(self))
    self->margin = mz_space_ref(space);
  if (timeline == NULL && self->refusal == NULL) {
    g_auto(MzProblem) problem = self->script != NULL
                                    ? mz_problem_with_script(&self->problem, self->script)
                                    : mz_replay_apply(&self->replay, &self->problem);
    timeline = make_timeline(&problem, &self->refusal);
  }
  self->timeline = timeline;
  if (self->timeline == NULL && (self->refusal == NULL || self->refusal->code == MZ_ERROR_MEMORY))
    run_out_of_memory(self);
}

void mz_run_reset(MzRun *self, const MzWorld *world, const MzOptions *options) {
  mz_run_replay(self, world, options, &(MzReplay){0});
}

const MzReplay *mz_run_get_replay(MzRun *self) {
  return &self->replay;
}

void mz_run_replay(MzRun *self, const MzWorld *world, const MzOptions *options,
                   const MzReplay *replay) {
  forget_search(self);
  mz_replay_clear(&self->replay);
  self->replay = mz_replay_copy(replay);
  self->options = *options;
  if (!has_radius(self))
    g_clear_pointer(&self->margin, mz_space_unref);
  self->has_ends = mz_world_check_ends(world, &self->refusal);
  MzSpace *old = g_steal_pointer(&self->problem.space);
  mz_problem_clear(&self->problem);
  self->problem = (MzProblem){0};
  const gboolean is_quick = mz_world_measure(world, options, old) <= MZ_SMALL_GRID;
  if (is_quick)
    mz_problem_init(&self->problem, world, options, old, self->has_ends ? &self->refusal : NULL);
  self->is_needed = world->methods->prepare != NULL || has_radius(self) ||
                    mz_world_measure(world, options, NULL) <= MZ_EAGER_GRID;
  if (self->is_needed && is_quick)
    begin_search(self, NULL);
  if (old != NULL)
    mz_memory_release(old, (GDestroyNotify)mz_space_unref, old->state_count * SPACE_BYTES_A_STATE);
}

/* The callbacks get nothing once cancelled, and the run may then be gone. */

static void seek_finding(MzRun *self, MzFinding kind);

static void on_found(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  MzFinding kind;
  gpointer finding = mz_finding_seek_finish(result, &kind);
  if (finding == NULL)
    return;
  MzRun *self = data;
  self->findings[kind] = finding;
  seek_finding(self, MZ_FINDING_OUTLINE); /* after the survey, which is the more urgent */
  g_signal_emit(self, changed_signal, 0);
}

static void seek_finding(MzRun *self, MzFinding kind) {
  if (self->timeline == NULL || self->background == NULL || self->sought[kind])
    return;
  self->sought[kind] = TRUE;
  g_auto(MzProblem) problem = mz_replay_apply(&self->replay, &self->problem);
  mz_finding_seek_async(kind, &problem, mz_replay_get_end(&self->replay), self->background,
                        on_found, self);
}

/* The work for a thread. */
typedef struct {
  MzWorld *world;
  MzOptions options;
  MzReplay replay;
  MzProblem problem; /* to be made, unless the run had it */
  MzTimeline *timeline;
  GError *failure;
  MzProgress progress;
} Preparation;

static void preparation_free(gpointer data) {
  Preparation *preparation = data;
  mz_world_unref(preparation->world);
  mz_replay_clear(&preparation->replay);
  mz_problem_clear(&preparation->problem);
  g_clear_pointer(&preparation->timeline, mz_timeline_free);
  g_clear_error(&preparation->failure);
  g_free(preparation);
}

static void on_prepared(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  if (g_task_had_error(G_TASK(result)))
    return;
  MzRun *self = data;
  Preparation *preparation = g_task_get_task_data(G_TASK(result));
  self->building = NULL;
  mz_problem_clear(&self->problem);
  if (preparation->failure == NULL)
    self->problem = mz_problem_copy(&preparation->problem);
  else if (self->refusal == NULL)
    self->refusal = g_steal_pointer(&preparation->failure);
  begin_search(self, self->refusal == NULL ? g_steal_pointer(&preparation->timeline) : NULL);
  seek_finding(self, MZ_FINDING_SURVEY);
  g_signal_emit(self, changed_signal, 0);
}

static void prepare_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                              GCancellable *cancellable G_GNUC_UNUSED) {
  Preparation *work = data;
  if (g_task_return_error_if_cancelled(task))
    return;
  if (work->problem.space != NULL ||
      (mz_world_prepare(work->world, &work->options, &work->progress, &work->failure) &&
       mz_problem_init(&work->problem, work->world, &work->options, NULL, &work->failure))) {
    g_auto(MzProblem) problem = mz_replay_apply(&work->replay, &work->problem);
    work->timeline = make_timeline(&problem, NULL);
  }
  if (work->timeline != NULL)
    mz_timeline_warm_up(work->timeline);
  g_task_return_boolean(task, TRUE);
}

static void on_terrain_sought(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  if (g_task_had_error(G_TASK(result)))
    return;
  MzRun *self = data;
  self->has_terrain = g_task_propagate_boolean(G_TASK(result), NULL);
  g_signal_emit(self, changed_signal, 0);
}

static void seek_terrain_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                                   GCancellable *cancellable G_GNUC_UNUSED) {
  const MzMaze *maze = mz_world_get_maze(((const Preparation *)data)->world);
  const gsize size = maze != NULL ? mz_grid_size(maze->grid) : 0;
  gsize cell = 0;
  while (cell < size && maze->grid->cells[cell] <= MZ_FLOOR)
    cell++;
  g_task_return_boolean(task, cell < size);
}

static void work_on_world(MzRun *self, GTaskThreadFunc work, GAsyncReadyCallback callback) {
  const Preparation preparation = {
      .world = mz_world_ref(self->world),
      .options = self->options,
      .replay = mz_replay_copy(&self->replay),
      .problem = self->problem.space != NULL ? mz_problem_copy(&self->problem) : (MzProblem){0}};
  g_autoptr(GTask) task = g_task_new(NULL, self->background, callback, self);
  g_task_set_task_data(task, g_memdup2(&preparation, sizeof preparation), preparation_free);
  if (work == prepare_in_thread && self->world->methods->prepare != NULL)
    self->building = &((Preparation *)g_task_get_task_data(task))->progress;
  g_task_run_in_thread(task, work);
}

void mz_run_settle(MzRun *self, const MzWorld *world) {
  if (self->background != NULL)
    return;
  self->background = g_cancellable_new();
  self->world = mz_world_ref(world);
  if (self->problem.space != NULL)
    seek_finding(self, MZ_FINDING_SURVEY);
  else if (self->is_needed)
    work_on_world(self, prepare_in_thread, on_prepared);
  else
    work_on_world(self, seek_terrain_in_thread, on_terrain_sought);
}

/* From the main loop, as the run may be prepared in the middle of drawing. */
static void announce_prepared(gpointer self) {
  MZ_RUN(self)->announcement = 0;
  announce(self);
}

void mz_run_prepare(MzRun *self) {
  if (self->is_needed || self->refusal != NULL)
    return;
  self->is_needed = TRUE;
  if (self->background != NULL) {
    work_on_world(self, prepare_in_thread, on_prepared);
  } else if (self->problem.space != NULL) {
    begin_search(self, NULL);
    self->announcement = g_idle_add_once(announce_prepared, self);
  }
}

gboolean mz_run_is_dormant(MzRun *self) {
  return !self->is_needed && self->refusal == NULL;
}

gboolean mz_run_is_building(MzRun *self, double *fraction) {
  if (self->building != NULL)
    *fraction = mz_progress_get_fraction(self->building);
  return self->building != NULL;
}

void mz_run_stop_building(MzRun *self) {
  if (self->building == NULL)
    return;
  stop_background(self);
  self->background = g_cancellable_new();
  self->is_needed = FALSE;
  announce(self);
}

gboolean mz_run_seek(MzRun *self, MzTarget target, gint64 deadline) {
  if (target.kind != MZ_TARGET_STEP || target.number > 0)
    mz_run_prepare(self);
  if (self->timeline == NULL)
    return self->refusal != NULL || !self->is_needed;
  if (mz_run_lists_is_reading(self->lists)) {
    if (deadline != G_MAXINT64)
      return FALSE;
    mz_run_lists_clear(self->lists);
  }
  const guint64 end = self->script != NULL ? self->script->len : mz_replay_get_end(&self->replay);
  if (end != MZ_LAST_STEP && (target.kind != MZ_TARGET_STEP || target.number > end))
    target = mz_target_step(end);
  const gboolean arrived = mz_timeline_seek(self->timeline, target, deadline);
  if (!mz_timeline_check_memory(self->timeline, NULL)) {
    run_out_of_memory(self);
    g_signal_emit(self, changed_signal, 0);
  }
  return arrived;
}

gboolean mz_run_update_open_lists(MzRun *self) {
  return self->timeline == NULL || mz_run_lists_update(self->lists, mz_run_get_picture(self));
}

MzOpenList *mz_run_get_open_list(MzRun *self, MzSide side) {
  return mz_run_lists_get(self->lists, side);
}

const MzOptions *mz_run_get_options(MzRun *self) {
  return &self->options;
}

const char *mz_run_get_refusal(MzRun *self) {
  return self->refusal != NULL ? self->refusal->message : NULL;
}

const MzPicture *mz_run_get_picture(MzRun *self) {
  return self->timeline != NULL ? mz_timeline_get_picture(self->timeline) : NULL;
}

const MzSurvey *mz_run_get_survey(MzRun *self) {
  return self->findings[MZ_FINDING_SURVEY];
}

const MzAudit *mz_run_ask_for_audit(MzRun *self) {
  mz_run_prepare(self);
  seek_finding(self, MZ_FINDING_AUDIT);
  return self->findings[MZ_FINDING_AUDIT];
}

static gboolean is_small(MzRun *self) {
  return mz_world_measure(self->problem.space->world, &self->options, NULL) <= MZ_SMALL_GRID;
}

const MzTreeRecord *mz_run_ask_for_tree(MzRun *self) {
  if (!is_small(self)) {
    seek_finding(self, MZ_FINDING_TREE);
    return self->script == NULL ? self->findings[MZ_FINDING_TREE] : NULL;
  }
  if (!self->sought[MZ_FINDING_TREE])
    self->findings[MZ_FINDING_TREE] = mz_tree_record_new(&mz_run_get_picture(self)->problem, NULL);
  self->sought[MZ_FINDING_TREE] = TRUE;
  return self->findings[MZ_FINDING_TREE];
}

const MzOutline *mz_run_get_outline(MzRun *self) {
  if (self->timeline == NULL)
    return NULL;
  const MzOutline *seen = mz_timeline_get_outline(self->timeline);
  const MzOutline *foreseen = self->script == NULL ? self->findings[MZ_FINDING_OUTLINE] : NULL;
  return foreseen != NULL && (foreseen->steps > seen->steps || foreseen->is_whole > seen->is_whole)
             ? foreseen
             : seen;
}

const MzEvent *mz_run_get_events(MzRun *self) {
  return self->timeline != NULL ? mz_timeline_get_events(self->timeline) : NULL;
}

char *mz_run_dup_caveat(MzRun *self) {
  return self->problem.space != NULL ? mz_problem_get_caveat(&self->problem) : NULL;
}

char *mz_run_dup_warning(MzRun *self) {
  return self->refusal != NULL && self->has_ends ? g_strdup(self->refusal->message)
                                                 : mz_run_dup_caveat(self);
}

gboolean mz_run_has_ends(MzRun *self) {
  return self->has_ends;
}

gboolean mz_run_has_terrain(MzRun *self) {
  return self->has_terrain;
}

const MzSpace *mz_run_get_margin(MzRun *self) {
  return self->margin;
}

gboolean mz_run_has_ended(MzRun *self) {
  return self->timeline != NULL && mz_run_get_picture(self)->tally.status != MZ_STATUS_RUNNING;
}

gboolean mz_run_is_spent(MzRun *self) {
  return self->refusal != NULL || mz_run_has_ended(self) ||
         mz_run_get_step(self) == mz_replay_get_end(&self->replay);
}

guint64 mz_run_get_step(MzRun *self) {
  return self->timeline != NULL ? mz_run_get_picture(self)->tally.step : 0;
}

double mz_run_get_seconds(MzRun *self) {
  return self->timeline != NULL ? mz_timeline_get_seconds(self->timeline) : 0;
}

void mz_run_set_script(MzRun *self, GArray *script) {
  drop_timeline(self);
  g_clear_pointer(&self->script, g_array_unref);
  if (is_small(self)) {
    mz_finding_free(MZ_FINDING_TREE, g_steal_pointer(&self->findings[MZ_FINDING_TREE]));
    self->sought[MZ_FINDING_TREE] = FALSE;
  }
  self->script = script != NULL ? g_array_ref(script) : NULL;
  begin_search(self, NULL);
  mz_run_seek(self, mz_target_step(script != NULL ? script->len : 0), G_MAXINT64);
  g_signal_emit(self, changed_signal, 0);
}

gboolean mz_run_has_script(MzRun *self) {
  return self->script != NULL;
}
