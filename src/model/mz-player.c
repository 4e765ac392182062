#include "mz-player.h"

#include "mz-document-generation.h"
#include "mz-prose.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  TICK_MILLISECONDS = 16,
  WORK_MICROSECONDS = 10000,
  LOCKSTEP = 16384, /* how far compared runs go at a time, into steps that none has seen */
};

/* After a longer gap than this, such as a suspend, the player does not try to catch up. */
#define LONGEST_GAP_SECONDS 0.25

typedef enum {
  MOTION_PLAY,
  MOTION_SEEK,       /* to the target's step */
  MOTION_FOLLOW,     /* the leader goes to the target, and the other runs keep up */
  MOTION_DIFFERENCE, /* the target is the step to compare next */
} Motion;

struct _MzPlayer {
  GObject parent_instance;
  MzDocument *document;
  MzLineup *lineup;
  double speed;

  guint timeout;
  Motion motion;
  MzTarget target;
  MzRun *leader;
  gint64 last_tick;
  double owed;       /* steps that the clock allows but that have not been taken */
  gboolean was_done; /* the search had ended when this stroke began */
};

G_DEFINE_FINAL_TYPE(MzPlayer, mz_player, G_TYPE_OBJECT)

enum {
  PROP_SPEED = 1
};

static guint changed_signal;
static guint remark_signal;

static void announce(MzPlayer *self) {
  g_signal_emit(self, changed_signal, 0);
}

static void stop(MzPlayer *self) {
  g_clear_handle_id(&self->timeout, g_source_remove);
}

/* Each run gets an equal share of the time that is left. */
static gboolean seek_each(MzPlayer *self, guint64 step, gint64 deadline) {
  gboolean arrived = TRUE;
  for (guint left = mz_lineup_count(self->lineup); left > 0; left--) {
    const gint64 now = left > 1 ? g_get_monotonic_time() : deadline;
    arrived &= mz_run_seek(mz_lineup_get(self->lineup, left - 1), mz_target_step(step),
                           now + (deadline - now) / left);
  }
  return arrived;
}

static gboolean seek_all(MzPlayer *self, guint64 step, gint64 deadline) {
  if (mz_lineup_count(self->lineup) == 1 ||
      (self->motion == MOTION_SEEK && step <= mz_lineup_count_known_steps(self->lineup)))
    return seek_each(self, step, deadline);
  for (guint64 next = MIN(step, mz_lineup_get_step(self->lineup)); seek_each(self, next, deadline);
       next = MIN(step, next + LOCKSTEP)) {
    if (next == step || mz_lineup_has_ended(self->lineup))
      return TRUE;
    if (g_get_monotonic_time() >= deadline)
      break;
  }
  return FALSE;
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

static gboolean follow(MzPlayer *self, gint64 deadline) {
  const gint64 share = WORK_MICROSECONDS / mz_lineup_count(self->lineup);
  const gboolean met =
      mz_run_seek(self->leader, self->target, deadline - WORK_MICROSECONDS + share);
  const MzPicture *picture = mz_run_get_picture(self->leader);
  const guint64 step = mz_run_get_step(self->leader);
  if (met && picture != NULL && self->target.kind == MZ_TARGET_EXPANSION &&
      mz_picture_count_expansions(picture, self->target.state) < self->target.number) {
    g_autofree char *remark =
        g_strdup_printf(self->target.number > 1 ? _("The search ended without expanding %s again.")
                                                : _("The search ended without expanding %s."),
                        MZ_NAME(&picture->problem, self->target.state));
    g_signal_emit(self, remark_signal, 0, remark);
  }
  if (met) {
    self->motion = MOTION_SEEK;
    self->target = mz_target_step(step);
  }
  return seek_each(self, step, deadline) && met;
}

static gboolean runs_differ(MzPlayer *self) {
  const MzTally *first = NULL;
  for (guint i = 0; i < mz_lineup_count(self->lineup); i++) {
    const MzPicture *picture = mz_run_get_picture(mz_lineup_get(self->lineup, i));
    if (picture == NULL)
      continue;
    if (first != NULL &&
        (first->current != picture->tally.current || first->status != picture->tally.status))
      return TRUE;
    first = &picture->tally;
  }
  return FALSE;
}

static char *describe_difference(MzPlayer *self) {
  GString *prose = g_string_new(NULL);
  mz_prose_add(prose, _("The runs first differ at step %s."), MZ_COUNT(self->target.number));
  for (guint i = 0; i < mz_lineup_count(self->lineup); i++) {
    const MzPicture *picture = mz_run_get_picture(mz_lineup_get(self->lineup, i));
    g_autofree char *name = mz_lineup_dup_name(self->lineup, i);
    if (picture != NULL && picture->tally.status != MZ_STATUS_RUNNING)
      mz_prose_add(prose, _("%s ends."), name);
    else if (picture != NULL && picture->tally.current != MZ_NO_STATE)
      mz_prose_add(prose, _("%s takes %s."), name,
                   MZ_NAME(&picture->problem, picture->tally.current));
  }
  return g_string_free(prose, FALSE);
}

static gboolean find_difference(MzPlayer *self, gint64 deadline) {
  while (g_get_monotonic_time() < deadline && seek_each(self, self->target.number, deadline)) {
    const gboolean differ = runs_differ(self);
    if (differ || mz_lineup_has_ended(self->lineup)) {
      g_autofree char *remark = differ
                                    ? describe_difference(self)
                                    : g_strdup(_("The runs make the same choice at every step."));
      g_signal_emit(self, remark_signal, 0, remark);
      return TRUE;
    }
    self->target.number++;
  }
  return FALSE;
}

static gboolean is_generating(MzPlayer *self) {
  return mz_document_get_generation(self->document) != NULL;
}

static gboolean generate(MzPlayer *self, gint64 deadline) {
  const guint64 step = mz_document_get_generation_step(self->document);
  const gboolean paced = self->motion == MOTION_PLAY && mz_player_get_rate(self) > 0;
  const guint64 steps = paced ? take_due_steps(self) : MAX(self->target.number, step) - step;
  return mz_document_advance_generation(self->document, steps, deadline) ||
         mz_document_get_generation_step(self->document) >= self->target.number;
}

static gboolean tick(gpointer data) {
  MzPlayer *self = data;
  const gint64 deadline = g_get_monotonic_time() + WORK_MICROSECONDS;
  gboolean arrived = FALSE;
  if (is_generating(self)) {
    arrived = generate(self, deadline);
  } else if (self->motion == MOTION_FOLLOW) {
    arrived = follow(self, deadline);
  } else if (self->motion == MOTION_DIFFERENCE) {
    arrived = find_difference(self, deadline);
  } else if (self->motion == MOTION_SEEK || mz_player_get_rate(self) == 0) {
    arrived = seek_all(self, self->target.number, deadline);
  } else {
    const guint64 due = take_due_steps(self);
    if (due == 0)
      return G_SOURCE_CONTINUE;
    seek_all(self, mz_lineup_get_step(self->lineup) + due, deadline);
    arrived = mz_lineup_has_ended(self->lineup);
  }
  if (arrived)
    stop(self);
  announce(self);
  return G_SOURCE_CONTINUE;
}

static void move(MzPlayer *self, Motion motion, MzTarget target) {
  self->motion = motion;
  self->target = target;
  self->last_tick = g_get_monotonic_time();
  self->owed = 1;
  /* Below the priority of drawing, which a busy search would otherwise starve. */
  if (self->timeout == 0) {
    self->timeout =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, TICK_MILLISECONDS, tick, self, NULL);
    tick(self);
  }
}

/* Follows a dragged end with the new result, where that takes less than a frame. */
static void show_result_if_quick(MzPlayer *self) {
  if (!seek_each(self, MZ_LAST_STEP, g_get_monotonic_time() + WORK_MICROSECONDS))
    mz_lineup_reset(self->lineup);
}

/* While another maze is shown being generated, the runs get no ends, and so show nothing. */
static void reset_runs(MzPlayer *self) {
  mz_lineup_reset(self->lineup);
  if (!is_generating(self))
    return;
  g_autoptr(MzWorld) endless = mz_grid_world_new(
      &(MzMaze){mz_document_get_maze(self->document)->grid, MZ_NO_POINT, MZ_NO_POINT});
  for (guint i = 0; i < mz_lineup_count(self->lineup); i++) {
    const MzOptions options = mz_lineup_get_options(self->lineup, i);
    mz_run_reset(mz_lineup_get(self->lineup, i), endless, &options);
  }
}

static void on_document_changed(MzPlayer *self, MzChange change) {
  const gboolean done = mz_lineup_get_step(self->lineup) > 0 && mz_lineup_has_ended(self->lineup);
  self->was_done = change == MZ_CHANGE_NUDGE && (self->was_done || done);
  if (change != MZ_CHANGE_SETTLED) {
    stop(self);
    reset_runs(self);
  }
  if (self->was_done)
    show_result_if_quick(self);
  if (change != MZ_CHANGE_STROKE && change != MZ_CHANGE_NUDGE)
    mz_lineup_settle(self->lineup);
  announce(self);
}

static void on_choice_changed(MzPlayer *self) {
  on_document_changed(self, MZ_CHANGE_OPTIONS);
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
  g_clear_object(&self->lineup);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(mz_player_parent_class)->dispose(object);
}

static void mz_player_class_init(MzPlayerClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = mz_player_get_property;
  object_class->set_property = mz_player_set_property;
  object_class->dispose = mz_player_dispose;
  g_object_class_install_property(
      object_class, PROP_SPEED,
      g_param_spec_double("speed", NULL, NULL, 0, MZ_SPEED_MAX, log10(30),
                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_EXPLICIT_NOTIFY |
                              G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new("changed", MZ_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  remark_signal = g_signal_new("remark", MZ_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void mz_player_init(MzPlayer *self G_GNUC_UNUSED) {
}

MzPlayer *mz_player_new(MzDocument *document) {
  MzPlayer *self = g_object_new(MZ_TYPE_PLAYER, NULL);
  self->document = g_object_ref(document);
  self->lineup = mz_lineup_new(document);
  g_signal_connect_object(self->lineup, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->lineup, "choice-changed", G_CALLBACK(on_choice_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED);
  on_document_changed(self, MZ_CHANGE_DOCUMENT);
  return self;
}

MzDocument *mz_player_get_document(MzPlayer *self) {
  return self->document;
}

MzLineup *mz_player_get_lineup(MzPlayer *self) {
  return self->lineup;
}

MzRun *mz_player_get_run(MzPlayer *self) {
  return mz_lineup_get(self->lineup, mz_lineup_get_active(self->lineup));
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

gboolean mz_player_is_playing(MzPlayer *self) {
  return self->timeout != 0 && self->motion == MOTION_PLAY;
}

gboolean mz_player_exceeds(MzPlayer *self, guint64 rate) {
  const guint64 set = mz_player_get_rate(self);
  return self->timeout != 0 && (self->motion != MOTION_PLAY || set == 0 || set > rate);
}

guint64 mz_player_get_position(MzPlayer *self) {
  if (is_generating(self))
    return mz_document_get_generation_step(self->document);
  const gboolean seeking = self->timeout != 0 && self->motion == MOTION_SEEK;
  return seeking && self->target.number != MZ_LAST_STEP ? self->target.number
                                                        : mz_lineup_get_step(self->lineup);
}

void mz_player_play(MzPlayer *self) {
  if (mz_lineup_has_ended(self->lineup))
    seek_each(self, 0, G_MAXINT64);
  move(self, MOTION_PLAY, mz_target_step(MZ_LAST_STEP));
}

void mz_player_pause(MzPlayer *self) {
  stop(self);
  /* Compared runs may be a slice apart, and must come to rest at one step. */
  if (mz_lineup_count(self->lineup) > 1 && !is_generating(self))
    mz_player_seek(self, mz_lineup_get_step(self->lineup));
  else
    announce(self);
}

void mz_player_seek(MzPlayer *self, guint64 step) {
  move(self, MOTION_SEEK, mz_target_step(step));
}

void mz_player_step(MzPlayer *self) {
  mz_player_seek(self, mz_player_get_position(self) + 1);
}

void mz_player_step_back(MzPlayer *self) {
  mz_player_seek(self, MAX(mz_player_get_position(self), 1) - 1);
}

void mz_player_next_iteration(MzPlayer *self) {
  self->leader = mz_lineup_get_iterating(self->lineup);
  const MzPicture *picture = mz_run_get_picture(self->leader);
  const guint begun = picture != NULL ? picture->iterations->len : 0;
  if (mz_run_has_ended(self->leader) || mz_run_get_refusal(self->leader) != NULL ||
      !(mz_run_get_options(self->leader)->algorithm->traits & MZ_TRAIT_THRESHOLDS))
    mz_player_finish(self);
  else
    move(self, MOTION_FOLLOW, (MzTarget){MZ_TARGET_ITERATION, MAX(begun, 1) + 1, MZ_NO_STATE});
}

/* To the first step of this iteration, or from there to that of the one before. */
void mz_player_previous_iteration(MzPlayer *self) {
  const MzOutline *outline = mz_run_get_outline(mz_lineup_get_iterating(self->lineup));
  const guint64 position = mz_player_get_position(self);
  guint64 step = 0;
  for (guint i = 0; outline != NULL && i < outline->iterations->len; i++)
    if (g_array_index(outline->iterations, MzIteration, i).first_step < position)
      step = g_array_index(outline->iterations, MzIteration, i).first_step;
  mz_player_seek(self, step);
}

void mz_player_finish(MzPlayer *self) {
  mz_player_seek(self, MZ_LAST_STEP);
}

void mz_player_rewind(MzPlayer *self) {
  mz_player_seek(self, 0);
}

void mz_player_seek_target(MzPlayer *self, MzTarget target) {
  self->leader = mz_player_get_run(self);
  move(self, MOTION_FOLLOW, target);
}

void mz_player_find_difference(MzPlayer *self) {
  move(self, MOTION_DIFFERENCE, mz_target_step(1));
}
