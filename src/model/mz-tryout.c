#include "mz-tryout.h"

#include "mz-document-maze.h"
#include "mz-document-queries.h"

struct _MzTryout {
  GObject parent_instance;
  MzDocument *document;
  MzLineup *lineup;
  MzContest *contest; /* or NULL */
  /* While a thread has the contest. Cancelling it cuts that thread off from this object. */
  GCancellable *running;
  gboolean is_current;
  gboolean is_wanted;
};

G_DEFINE_FINAL_TYPE(MzTryout, mz_tryout, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

static void drop_contest(MzTryout *self) {
  if (self->running != NULL) {
    mz_progress_cancel(&self->contest->progress);
    g_cancellable_cancel(self->running);
  }
  g_clear_object(&self->running);
  g_clear_pointer(&self->contest, mz_contest_unref);
  self->is_current = FALSE;
}

static gboolean has_same_panes(MzTryout *self) {
  gboolean is_same = mz_lineup_is_comparing(self->lineup) &&
                     mz_lineup_count(self->lineup) == self->contest->contenders->len;
  for (guint i = 0; is_same && i < self->contest->contenders->len; i++) {
    const MzOptions options = mz_lineup_get_options(self->lineup, i);
    is_same = mz_options_equal(&options, &mz_contest_get_contender(self->contest, i)->options);
  }
  return is_same;
}

static void review(MzTryout *self) {
  const gboolean is_current =
      self->contest != NULL && has_same_panes(self) &&
      mz_contest_suits(self->contest, mz_document_get_world(self->document));
  if (is_current == self->is_current)
    return;
  self->is_current = is_current;
  if (self->running != NULL)
    drop_contest(self);
  g_signal_emit(self, changed_signal, 0);
}

static void on_document_changed(MzTryout *self, MzChange change) {
  if (change == MZ_CHANGE_DOCUMENT && self->contest != NULL) {
    drop_contest(self);
    g_signal_emit(self, changed_signal, 0);
  }
  review(self);
}

static void mz_tryout_finalize(GObject *object) {
  MzTryout *self = MZ_TRYOUT(object);
  drop_contest(self);
  g_object_unref(self->lineup);
  g_object_unref(self->document);
  G_OBJECT_CLASS(mz_tryout_parent_class)->finalize(object);
}

static void mz_tryout_class_init(MzTryoutClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_tryout_finalize;
  changed_signal = g_signal_new("changed", MZ_TYPE_TRYOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  failed_signal = g_signal_new("failed", MZ_TYPE_TRYOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void mz_tryout_init(MzTryout *self G_GNUC_UNUSED) {
}

MzTryout *mz_tryout_new(MzDocument *document, MzLineup *lineup) {
  MzTryout *self = g_object_new(MZ_TYPE_TRYOUT, NULL);
  self->document = g_object_ref(document);
  self->lineup = g_object_ref(lineup);
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(lineup, "rearranged", G_CALLBACK(review), self, G_CONNECT_SWAPPED);
  return self;
}

static void run_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer contest,
                          GCancellable *cancellable G_GNUC_UNUSED) {
  GError *error = NULL;
  if (mz_contest_run(contest, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void on_ended(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;
  MzTryout *self = data;
  g_autoptr(GError) error = NULL;
  g_clear_object(&self->running);
  if (!g_task_propagate_boolean(G_TASK(result), &error)) {
    drop_contest(self);
    g_signal_emit(self, failed_signal, 0, error->message);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void begin_contest(MzTryout *self) {
  const MzScenario *scenario = mz_document_has_left_scenario(self->document)
                                   ? NULL
                                   : mz_document_get_scenario(self->document);
  drop_contest(self);
  self->contest = mz_contest_new(mz_document_get_world(self->document), scenario);
  for (guint i = 0; i < mz_lineup_count(self->lineup); i++) {
    g_autofree char *name = mz_lineup_dup_name(self->lineup, i);
    const MzOptions options = mz_lineup_get_options(self->lineup, i);
    mz_contest_enter(self->contest, name, &options);
  }
  self->is_current = TRUE;
  self->running = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->running, on_ended, self);
  g_task_set_task_data(task, mz_contest_ref(self->contest), (GDestroyNotify)mz_contest_unref);
  g_task_run_in_thread(task, run_in_thread);
}

void mz_tryout_start(MzTryout *self) {
  if (!mz_lineup_is_comparing(self->lineup))
    return;
  mz_lineup_keep_rival(self->lineup); /* which other ends would change */
  if (!self->is_current)
    begin_contest(self);
  self->is_wanted = TRUE;
  g_signal_emit(self, changed_signal, 0);
}

void mz_tryout_stop(MzTryout *self) {
  if (self->running != NULL)
    drop_contest(self);
  self->is_wanted = FALSE;
  g_signal_emit(self, changed_signal, 0);
}

gboolean mz_tryout_is_running(MzTryout *self) {
  return self->running != NULL;
}

double mz_tryout_get_fraction(MzTryout *self) {
  return self->running != NULL ? mz_progress_get_fraction(&self->contest->progress) : 0;
}

const MzContest *mz_tryout_get_results(MzTryout *self) {
  return self->is_wanted && self->is_current && self->running == NULL ? self->contest : NULL;
}

void mz_tryout_open(MzTryout *self, guint query) {
  const MzContest *contest = mz_tryout_get_results(self);
  if (contest != NULL && query < mz_contest_count(contest))
    mz_document_pose(self->document, mz_queries_get(&contest->queries, query));
}
