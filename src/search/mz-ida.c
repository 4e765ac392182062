/* Classic IDA*: depth-first passes under a rising threshold on f, storing only the current path. */
#include "mz-algorithm.h"
#include "mz-trail.h"

#include <glib/gi18n.h>

/* Bookkeeping for speed and for the `distinct` counter. It tells the search nothing that the
 * path itself does not, so it does not count towards peak_nodes. */
typedef enum {
  MARK_ON_PATH = 1 << 0,
  MARK_EXPANDED = 1 << 1,
} Mark;

typedef struct {
  MzSearch search;
  MzTrail trail;
  guint8 *marks;
  MzCost threshold;
  MzCost lowest_cut; /* the lowest f over the threshold in this pass */
} Ida;

static gsize count_cells(const MzSearch *search) {
  return mz_grid_size(search->problem.board->grid);
}

static void start(MzSearch *search) {
  Ida *self = (Ida *)search;
  const MzProblem *problem = &search->problem;
  g_free(self->marks);
  self->marks = g_malloc0(count_cells(search));
  self->trail.length = 0;
  self->lowest_cut = mz_problem_f(problem, 0, mz_problem_h(problem, problem->start));
}

/* Lines up the neighbours that are not on the path by rising f, ties in neighbour order. */
static void plan_moves(const Ida *self, MzFrame *frame) {
  const MzProblem *problem = &self->search.problem;
  const MzBoard *board = problem->board;
  MzDirection directions[MZ_DIRECTIONS];
  MzCost fs[MZ_DIRECTIONS];
  int count = 0;
  for (int i = 0; i < MZ_DIRECTIONS; i++) {
    const MzDirection direction = problem->options.order[i];
    if (!(board->moves[frame->cell] >> direction & 1) ||
        (self->marks[frame->cell + board->offsets[direction]] & MARK_ON_PATH))
      continue;
    const MzFrame next = mz_frame_moved(frame, problem, direction);
    const MzCost f = mz_problem_f(problem, next.g, next.h);
    int place = count++;
    for (; place > 0 && fs[place - 1] > f; place--) {
      fs[place] = fs[place - 1];
      directions[place] = directions[place - 1];
    }
    fs[place] = f;
    directions[place] = direction;
  }
  while (count > 0)
    mz_frame_plan_move(frame, directions[--count]);
}

/* Cuts off and backs up until a cell is within the threshold. FALSE when the pass is over. */
static gboolean find_next(Ida *self, MzFrame *next, MzEventLog *log) {
  const MzProblem *problem = &self->search.problem;
  while (self->trail.length > 0) {
    MzFrame *last = &self->trail.frames[self->trail.length - 1];
    if (last->untried == 0) {
      self->marks[mz_trail_back_up(&self->trail, log)] &= ~MARK_ON_PATH;
      continue;
    }
    *next = mz_frame_moved(last, problem, mz_frame_take_move(last));
    const MzCost f = mz_problem_f(problem, next->g, next->h);
    if (f <= self->threshold)
      return TRUE;
    self->lowest_cut = MIN(self->lowest_cut, f);
    mz_event_log_add(log, MZ_EVENT_CUT_OFF, next->cell, last->cell, next->g, next->h);
  }
  return FALSE;
}

static void begin_pass(Ida *self, MzEventLog *log) {
  self->threshold = self->lowest_cut;
  self->lowest_cut = MZ_COST_INFINITE;
  g_array_append_vals(self->search.thresholds, &self->threshold, 1);
  mz_event_log_add(log, MZ_EVENT_ITERATION, MZ_NO_CELL, MZ_NO_CELL, self->threshold, 0);
}

static void step(MzSearch *search, MzEventLog *log) {
  Ida *self = (Ida *)search;
  MzFrame next;
  if (!find_next(self, &next, log)) {
    if (self->lowest_cut == MZ_COST_INFINITE) {
      search->status = MZ_STATUS_NO_PATH;
      return;
    }
    begin_pass(self, log);
    next = mz_frame_at_start(&search->problem);
  }

  const MzCell parent = mz_trail_end(&self->trail);
  if (mz_point_equal(next.point, search->problem.goal)) {
    mz_event_log_add(log, MZ_EVENT_GOAL, next.cell, parent, next.g, 0);
    mz_search_succeed(search, next.g);
  } else if (mz_search_count_expansion(search, !(self->marks[next.cell] & MARK_EXPANDED))) {
    mz_event_log_add(log, MZ_EVENT_EXPAND, next.cell, parent, next.g, next.h);
    self->marks[next.cell] = MARK_ON_PATH | MARK_EXPANDED;
    plan_moves(self, &next);
  } else {
    return;
  }
  mz_trail_push(&self->trail, next);
  mz_search_hold(search, self->trail.length);
}

static void own_memory(MzSearch *search) {
  Ida *self = (Ida *)search;
  mz_trail_unshare(&self->trail);
  self->marks = g_memdup2(self->marks, count_cells(search));
}

static gsize measure(const MzSearch *search) {
  return mz_trail_measure(&((const Ida *)search)->trail) + count_cells(search);
}

static void destroy(MzSearch *search) {
  Ida *self = (Ida *)search;
  mz_trail_clear(&self->trail);
  g_free(self->marks);
}

static void read_path(const MzSearch *search, GArray *path) {
  mz_trail_read(&((const Ida *)search)->trail, path);
}

const MzAlgorithm mz_ida = {
    .id = "ida",
    .name = N_("IDA*"),
    .traits = MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS,
    .ignores = MZ_OPTION_BIT(MZ_OPTION_TIES),
    .caveat = mz_problem_explain_overestimate,
    .size = sizeof(Ida),
    .start = start,
    .step = step,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = read_path,
};
