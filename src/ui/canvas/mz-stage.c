#include "mz-stage.h"

#include "mz-document-puzzle.h"
#include "mz-tiles-drawing.h"
#include "mz-tiles-space.h"
#include "mz-widgets.h"

enum {
  SLIDE_MILLISECONDS = 160,
  SLOWEST_MOVE = 600, /* of a solution, in milliseconds, as are the next two */
  FASTEST_MOVE = 220,
  SOLUTION_MILLISECONDS = 8000,
  MOST_PLAYED_BOARDS = 100, /* unless it is asked for */
  MOST_SLIDING_RATE = 4,    /* steps a second */
  MOST_SCANNED = 1 << 18,   /* nodes, to find a board among them */
};

struct _MzStage {
  GObject parent_instance;
  MzWorkspace *workspace;
  MzCanvas *canvas;
  guint64 step; /* of the picture that the rest is about */
  MzShown shown;
  MzShown painted; /* the same, as the last scene had it */
  MzState left;    /* the board before it, while a tile slides */
  AdwAnimation *slide;
  MzState walked; /* or MZ_NO_STATE */
  guint move;     /* of the solution */
  guint timeout;  /* while that plays */
};

G_DEFINE_FINAL_TYPE(MzStage, mz_stage, G_TYPE_OBJECT)

static const GArray *get_solution(MzStage *self) {
  const MzPicture *picture = mz_canvas_get_picture(self->canvas);
  return picture != NULL ? picture->path : NULL;
}

/* On the current path, or else the newest node that has it. */
static gboolean find_board(MzStage *self, MzState board, gboolean may_be_open, MzShown *shown) {
  const MzPicture *picture = mz_canvas_get_picture(self->canvas);
  if (picture == NULL || board == MZ_NO_STATE)
    return FALSE;
  for (gsize i = 0; i < MIN(picture->trail.length, MOST_SCANNED); i++) {
    if (picture->trail.items[i] == board) {
      *shown =
          (MzShown){board, i > 0 ? picture->trail.items[i - 1] : MZ_NO_STATE, i, MZ_SIDE_FORWARD};
      return TRUE;
    }
  }
  for (gsize i = 1; i <= MIN(picture->nodes.length, MOST_SCANNED); i++) {
    const MzNodeId id = picture->nodes.length - i;
    const MzPictureNode *node = &picture->nodes.items[id];
    if (node->state == board) {
      *shown = (MzShown){board, mz_picture_get_node(picture, id, node->side).parent,
                         (guint64)(node->g / MZ_TILES_UNIT), node->side};
      return may_be_open || !node->is_open;
    }
  }
  return FALSE;
}

static MzShown choose_shown(MzStage *self) {
  MzViewport *viewport = self->workspace->viewport;
  const GArray *solution = get_solution(self);
  MzShown shown;
  if (find_board(self, mz_hit_get_state(mz_viewport_get_subject(viewport)), TRUE, &shown) ||
      find_board(self, self->walked, TRUE, &shown))
    return shown;
  if (solution != NULL) {
    const guint move = MIN(self->move, solution->len - 1);
    return (MzShown){mz_path_get(solution, move),
                     move > 0 ? mz_path_get(solution, move - 1) : MZ_NO_STATE, move,
                     MZ_SIDE_FORWARD};
  }
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(viewport);
  return mz_tiles_find_shown(
      &(MzScene){.drawing = drawing, .picture = mz_canvas_get_picture(self->canvas)});
}

static gboolean can_slide(MzStage *self, MzState from, MzState to) {
  MzPlayer *player = self->workspace->player;
  const MzFrame frame = mz_document_get_puzzle(self->workspace->document)->frame;
  const int blank = mz_tiles_find(from, 0);
  const int other = mz_tiles_find(to, 0);
  const guint64 rate = mz_player_get_rate(player);
  return mz_frame_measure(frame, blank, other) == 1 && mz_tiles_swap(from, blank, other) == to &&
         (!mz_player_is_moving(player) || (rate > 0 && rate <= MOST_SLIDING_RATE));
}

static void show(MzStage *self) {
  if (mz_document_get_puzzle(self->workspace->document) == NULL) /* it is about to be replaced */
    return;
  const MzState before = self->shown.state;
  self->shown = choose_shown(self);
  mz_canvas_redraw(self->canvas);
  if (mz_canvas_get_picture(self->canvas) ==
      mz_run_get_picture(mz_player_get_run(self->workspace->player)))
    mz_viewport_set_shown(self->workspace->viewport, self->shown.state);
  if (self->shown.state == before)
    return;
  self->left = before;
  if (can_slide(self, before, self->shown.state))
    adw_animation_play(self->slide);
  else
    adw_animation_skip(self->slide);
}

static gboolean play_move(gpointer data) {
  MzStage *self = data;
  const GArray *solution = get_solution(self);
  if (solution == NULL || self->move + 1 >= solution->len) {
    self->timeout = 0;
    return G_SOURCE_REMOVE;
  }
  self->move++;
  show(self);
  return G_SOURCE_CONTINUE;
}

void mz_stage_play_solution(MzStage *self) {
  const GArray *solution = get_solution(self);
  if (solution == NULL)
    return;
  g_clear_handle_id(&self->timeout, g_source_remove);
  self->move = 0;
  self->timeout = g_timeout_add(
      CLAMP(SOLUTION_MILLISECONDS / solution->len, FASTEST_MOVE, SLOWEST_MOVE), play_move, self);
  show(self);
}

void mz_stage_step_solution(MzStage *self, gboolean is_back) {
  const guint last = get_solution(self)->len - 1;
  g_clear_handle_id(&self->timeout, g_source_remove);
  self->move = is_back ? MAX(MIN(self->move, last), 1) - 1 : MIN(self->move, last) + 1;
  show(self);
}

gboolean mz_stage_has_solution(MzStage *self) {
  return get_solution(self) != NULL;
}

gboolean mz_stage_walk(MzStage *self, MzState board) {
  if (!find_board(self, board, FALSE, &(MzShown){0}))
    return FALSE;
  self->walked = board;
  show(self);
  return TRUE;
}

static void follow_run(MzStage *self) {
  const MzPicture *picture = mz_canvas_get_picture(self->canvas);
  const guint64 step = picture != NULL ? picture->tally.step : 0;
  if (step != self->step) {
    self->step = step;
    self->walked = MZ_NO_STATE;
    self->move = G_MAXUINT;
    g_clear_handle_id(&self->timeout, g_source_remove);
    if (get_solution(self) != NULL && get_solution(self)->len <= MOST_PLAYED_BOARDS)
      mz_stage_play_solution(self);
  }
  show(self);
}

void mz_stage_dress(MzStage *self, MzScene *scene) {
  self->painted = self->shown;
  scene->slide = adw_animation_get_value(self->slide);
  if (scene->slide > 0)
    self->painted.before = self->left;
  scene->shown = &self->painted;
}

MzState mz_stage_get_board(MzStage *self) {
  return self->shown.state;
}

static void on_slide(double value G_GNUC_UNUSED, gpointer canvas) {
  mz_canvas_redraw(canvas);
}

static void mz_stage_finalize(GObject *object) {
  MzStage *self = MZ_STAGE(object);
  g_clear_handle_id(&self->timeout, g_source_remove);
  adw_animation_skip(self->slide);
  g_object_unref(self->slide);
  G_OBJECT_CLASS(mz_stage_parent_class)->finalize(object);
}

static void mz_stage_class_init(MzStageClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_stage_finalize;
}

static void mz_stage_init(MzStage *self) {
  self->walked = MZ_NO_STATE;
}

MzStage *mz_stage_new(MzWorkspace *workspace, MzCanvas *canvas) {
  MzStage *self = g_object_new(MZ_TYPE_STAGE, NULL);
  self->workspace = workspace;
  self->canvas = canvas;
  self->slide = adw_timed_animation_new(GTK_WIDGET(canvas), 1, 0, SLIDE_MILLISECONDS,
                                        adw_callback_animation_target_new(on_slide, canvas, NULL));
  MZ_CONNECT(workspace->player, "changed", follow_run, self);
  MZ_CONNECT(workspace->viewport, "changed", follow_run, self);
  follow_run(self);
  return self;
}
