#include "mz-player.h"

#include <math.h>

enum {
  TICK_MILLISECONDS = 16,
  WORK_MICROSECONDS = 10000,
};

/* After a longer gap than this, such as a suspend, the player does not try to catch up. */
#define LONGEST_GAP_SECONDS 0.25

struct _MzPlayer {
  GObject parent_instance;
  MzDocument *document;
  MzRun *run;
  double speed;

  guint timeout;
  MzTarget target;
  gboolean paced; /* going at the set speed */
  gint64 last_tick;
  double owed;       /* steps that the clock allows but that have not been taken */
  gboolean was_done; /* the search had ended when this stroke began */
};

G_DEFINE_FINAL_TYPE(MzPlayer, mz_player, G_TYPE_OBJECT)

enum {
  PROP_SPEED = 1
};

static GParamSpec *speed_property;
static guint changed_signal;

static void announce(MzPlayer *self) {
  g_signal_emit(self, changed_signal, 0);
}

static void stop(MzPlayer *self) {
  g_clear_handle_id(&self->timeout, g_source_remove);
}

static gboolean seek(MzPlayer *self, MzTarget target) {
  return mz_run_seek(self->run, target, g_get_monotonic_time() + WORK_MICROSECONDS);
}

/* The steps that are due, worked out from the clock so that slow frames do not slow the search. */
static guint64 take_due_steps(MzPlayer *self) {
  const gint64 now = g_get_monotonic_time();
  const double gap = MIN((double)(now - self->last_tick) / G_USEC_PER_SEC, LONGEST_GAP_SECONDS);
  self->last_tick = now;
  self->owed += gap * (double)mz_player_get_rate(self);
  const double due = floor(self->owed);
  self->owed -= due;
  return (guint64)due;
}

static gboolean tick(gpointer data) {
  MzPlayer *self = data;
  gboolean arrived = FALSE;
  if (self->paced && mz_player_get_rate(self) > 0) {
    const guint64 due = take_due_steps(self);
    if (due == 0)
      return G_SOURCE_CONTINUE;
    seek(self, mz_target_step(mz_run_get_step(self->run) + due));
    arrived = mz_run_has_ended(self->run) || mz_run_get_refusal(self->run) != NULL;
  } else {
    arrived = seek(self, self->target);
  }
  if (arrived)
    stop(self);
  announce(self);
  return G_SOURCE_CONTINUE;
}

static void move(MzPlayer *self, MzTarget target, gboolean paced) {
  self->target = target;
  self->paced = paced;
  self->last_tick = g_get_monotonic_time();
  self->owed = 1;
  /* Below the priority of drawing, which a busy search would otherwise starve. */
  if (self->timeout == 0)
    self->timeout =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, TICK_MILLISECONDS, tick, self, NULL);
  tick(self);
}

/* Follows a dragged end with the new result, where that takes less than a frame. */
static void show_result_if_quick(MzPlayer *self) {
  if (!seek(self, mz_target_step(MZ_LAST_STEP)))
    mz_run_rewind(self->run);
}

static void on_document_changed(MzPlayer *self, MzChange change) {
  const MzMaze *maze = mz_document_get_maze(self->document);
  self->was_done = change == MZ_CHANGE_ENDS && (self->was_done || mz_run_has_ended(self->run));
  if (change != MZ_CHANGE_SETTLED) {
    stop(self);
    mz_run_reset(self->run, maze, mz_document_get_options(self->document));
  }
  if (self->was_done)
    show_result_if_quick(self);
  if (change != MZ_CHANGE_CELLS && change != MZ_CHANGE_ENDS)
    mz_run_settle(self->run, maze);
  announce(self);
}

static void mz_player_get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                                   GParamSpec *property G_GNUC_UNUSED) {
  g_value_set_double(value, MZ_PLAYER(object)->speed);
}

static void mz_player_set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                                   GParamSpec *property) {
  MzPlayer *self = MZ_PLAYER(object);
  if (self->speed == g_value_get_double(value))
    return;
  self->speed = g_value_get_double(value);
  g_object_notify_by_pspec(object, property);
}

static void mz_player_dispose(GObject *object) {
  MzPlayer *self = MZ_PLAYER(object);
  stop(self);
  g_clear_object(&self->run);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(mz_player_parent_class)->dispose(object);
}

static void mz_player_class_init(MzPlayerClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = mz_player_get_property;
  object_class->set_property = mz_player_set_property;
  object_class->dispose = mz_player_dispose;
  speed_property = g_param_spec_double("speed", NULL, NULL, 0, MZ_SPEED_MAX, log10(30),
                                       G_PARAM_READWRITE | G_PARAM_CONSTRUCT |
                                           G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(object_class, PROP_SPEED, speed_property);
  changed_signal = g_signal_new("changed", MZ_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void mz_player_init(MzPlayer *self) {
  self->run = mz_run_new();
  g_signal_connect_object(self->run, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
}

MzPlayer *mz_player_new(MzDocument *document) {
  MzPlayer *self = g_object_new(MZ_TYPE_PLAYER, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED);
  on_document_changed(self, MZ_CHANGE_DOCUMENT);
  return self;
}

MzDocument *mz_player_get_document(MzPlayer *self) {
  return self->document;
}

MzRun *mz_player_get_run(MzPlayer *self) {
  return self->run;
}

guint64 mz_player_get_rate(MzPlayer *self) {
  if (self->speed >= MZ_SPEED_MAX)
    return 0;
  const double unit = pow(10, MAX(floor(self->speed) - 1, 0));
  return (guint64)(round(pow(10, self->speed) / unit) * unit);
}

gboolean mz_player_is_moving(MzPlayer *self) {
  return self->timeout != 0;
}

void mz_player_play(MzPlayer *self) {
  if (mz_run_has_ended(self->run))
    mz_run_rewind(self->run);
  move(self, mz_target_step(MZ_LAST_STEP), TRUE);
}

void mz_player_pause(MzPlayer *self) {
  stop(self);
  announce(self);
}

void mz_player_step(MzPlayer *self) {
  move(self, mz_target_step(mz_run_get_step(self->run) + 1), FALSE);
}

void mz_player_next_iteration(MzPlayer *self) {
  const MzPicture *picture = mz_run_get_picture(self->run);
  const guint begun = picture != NULL ? picture->iterations->len : 0;
  move(self, (MzTarget){MZ_TARGET_ITERATION, MAX(begun, 1) + 1, MZ_NO_CELL}, FALSE);
}

void mz_player_finish(MzPlayer *self) {
  move(self, mz_target_step(MZ_LAST_STEP), FALSE);
}

void mz_player_rewind(MzPlayer *self) {
  mz_run_rewind(self->run);
  mz_player_pause(self);
}
