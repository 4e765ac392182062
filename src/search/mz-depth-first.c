/* IDA*: depth-first passes under a rising threshold on f. The classic form stores only the current
 * path. One variant adds a table of each cell's best g. Another also raises the threshold in
 * growing strides, and so must finish its last pass to be sure of the best path. */
#include "mz-algorithm.h"
#include "mz-canonical.h"
#include "mz-trail.h"

#include <glib/gi18n.h>
#include <string.h>

/* Bookkeeping for speed and for the `distinct` counter. It tells the search nothing that the
 * path itself does not, so it does not count towards peak_nodes. */
typedef enum {
  MARK_ON_PATH = 1 << 0,
  MARK_EXPANDED = 1 << 1,
} Mark;

typedef struct {
  MzCost g;
  guint64 pass; /* in which the cell was last reached with that g; 0 if it never was */
} Record;

typedef struct {
  MzSearch search;
  MzTrail trail;
  guint8 *marks;
  MzCost threshold;
  MzCost lowest_cut; /* the lowest f over the threshold in this pass */

  Record *table; /* NULL in the classic form */
  guint64 recorded;

  gboolean strides;
  gboolean canonical;
  MzCost stride;
  guint64 work_before; /* expansions before this pass */
  guint64 last_work;   /* and in the pass before it */
  MzTrail best;        /* the cheapest path so far, without the goal */
  MzCost best_cost;
} Ida;

static gsize count_cells(const MzSearch *search) {
  return mz_grid_size(search->problem.board->grid);
}

static void start(MzSearch *search) {
  Ida *self = (Ida *)search;
  const MzProblem *problem = &search->problem;
  const MzTraits traits = problem->options.algorithm->traits;
  g_clear_pointer(&self->marks, g_free);
  g_clear_pointer(&self->table, g_free);
  mz_memory_need(count_cells(search) * (traits & MZ_TRAIT_TABLE ? 1 + sizeof(Record) : 1));
  self->marks = g_malloc0(count_cells(search));
  self->table = traits & MZ_TRAIT_TABLE ? g_new0(Record, count_cells(search)) : NULL;
  self->recorded = 0;
  self->trail.length = 0;
  self->lowest_cut = mz_problem_f(problem, 0, mz_problem_h(problem, problem->start));

  self->strides = (traits & MZ_TRAIT_STRIDES) != 0;
  self->canonical = self->strides && problem->options.diagonals && !problem->board->has_terrain &&
                    problem->options.corners == MZ_CORNERS_NEVER;
  self->stride = problem->straight;
  self->work_before = 0;
  self->last_work = 0;
  self->best_cost = MZ_COST_INFINITE;
}

/* Lines up the neighbours that are not on the path by rising f, ties in neighbour order. */
static void plan_moves(const Ida *self, MzFrame *frame, MzDirection arrival) {
  const MzProblem *problem = &self->search.problem;
  const MzBoard *board = problem->board;
  const guint moves = self->canonical && frame->g > 0
                          ? mz_canonical_moves(board, frame->cell, arrival)
                          : board->moves[frame->cell];
  MzDirection directions[MZ_DIRECTIONS];
  MzCost ranks[MZ_DIRECTIONS];
  int count = 0;
  for (guint left = problem->in_order[moves]; left != 0; left &= left - 1) {
    const MzDirection direction = mz_problem_first_move(problem, left);
    if (self->marks[(MzCell)(frame->cell + board->offsets[direction])] & MARK_ON_PATH)
      continue;
    const MzFrame next = mz_frame_moved(frame, problem, direction);
    /* A canonical path cannot turn diagonal after a straight move, so diagonals win ties there. */
    const MzCost rank = 2 * mz_problem_f(problem, next.g, next.h) +
                        (self->canonical && !mz_direction_is_diagonal(direction));
    int place = count++;
    for (; place > 0 && ranks[place - 1] > rank; place--) {
      ranks[place] = ranks[place - 1];
      directions[place] = directions[place - 1];
    }
    ranks[place] = rank;
    directions[place] = direction;
  }
  while (count > 0)
    mz_frame_plan_move(frame, directions[--count]);
}

/* Enters the cell in the table, unless it was reached more cheaply, or as cheaply in this pass. */
static gboolean record(Ida *self, const MzFrame *frame) {
  Record *known = &self->table[frame->cell];
  const guint64 pass = self->search.thresholds->len;
  if (known->pass > 0 && (frame->g > known->g || (frame->g == known->g && known->pass == pass)))
    return FALSE;
  self->recorded += known->pass == 0;
  *known = (Record){frame->g, pass};
  mz_search_hold(&self->search, self->recorded + self->trail.length);
  return TRUE;
}

/* Keeps the path, and from here on looks only for a cheaper one. */
static void tighten_bound(Ida *self, const MzFrame *goal, MzEventLog *log) {
  mz_memory_need(mz_trail_measure(&self->trail));
  mz_trail_clear(&self->best);
  self->best = self->trail;
  mz_trail_unshare(&self->best);
  self->best_cost = goal->g;
  self->threshold = goal->g - 1;
  mz_search_hold(&self->search, self->recorded + self->trail.length + 1);
  mz_event_log_add(log, MZ_EVENT_BOUND, goal->cell, mz_trail_end(&self->trail), goal->g, 0);
}

/* Whether the search enters a cell that it has reached. */
static inline gboolean admit(Ida *self, const MzFrame *frame, MzEventLog *log) {
  const MzCell parent = mz_trail_end(&self->trail);
  if (self->table != NULL && !record(self, frame)) {
    mz_event_log_add(log, MZ_EVENT_SKIP, frame->cell, parent, frame->g, frame->h);
    return FALSE;
  }
  const MzCost f = mz_problem_f(&self->search.problem, frame->g, frame->h);
  if (f > self->threshold) {
    self->lowest_cut = MIN(self->lowest_cut, f);
    mz_event_log_add(log, MZ_EVENT_CUT_OFF, frame->cell, parent, frame->g, frame->h);
    return FALSE;
  }
  if (self->strides && mz_point_equal(frame->point, self->search.problem.goal)) {
    tighten_bound(self, frame, log);
    return FALSE;
  }
  return TRUE;
}

/* Cuts off and backs up until a cell is admitted. FALSE when the pass is over. */
static gboolean find_next(Ida *self, MzFrame *next, MzDirection *arrival, MzEventLog *log) {
  while (self->trail.length > 0) {
    MzFrame *last = &self->trail.frames[self->trail.length - 1];
    if (last->untried == 0) {
      self->marks[mz_trail_back_up(&self->trail, log)] &= ~MARK_ON_PATH;
      continue;
    }
    *arrival = mz_frame_take_move(last);
    *next = mz_frame_moved(last, &self->search.problem, *arrival);
    if (admit(self, next, log))
      return TRUE;
  }
  return FALSE;
}

/* Aims at each pass doing two to four times the work of the one before. */
static void adjust_stride(Ida *self) {
  const guint64 work = self->search.counters.expanded - self->work_before;
  if (work < 2 * self->last_work)
    self->stride *= 2;
  else if (work > 4 * self->last_work)
    self->stride = MAX(self->stride / 2, self->search.problem.straight);
  self->last_work = work;
  self->work_before = self->search.counters.expanded;
}

static void begin_pass(Ida *self, MzEventLog *log) {
  MzCost threshold = self->lowest_cut;
  if (self->strides && self->search.thresholds->len > 0) {
    adjust_stride(self);
    threshold = MAX(threshold, self->threshold + self->stride);
  }
  mz_search_begin_pass(&self->search, threshold, self->lowest_cut, log);
  self->threshold = threshold;
  self->lowest_cut = MZ_COST_INFINITE;
}

/* Ends the search if the pass that is over was the last. */
static gboolean conclude(Ida *self, MzEventLog *log) {
  const MzProblem *problem = &self->search.problem;
  if (self->best_cost != MZ_COST_INFINITE) {
    mz_event_log_add(log, MZ_EVENT_GOAL, mz_grid_cell(problem->board->grid, problem->goal),
                     mz_trail_end(&self->best), self->best_cost, 0);
    mz_search_succeed(&self->search, self->best_cost);
  } else if (self->lowest_cut == MZ_COST_INFINITE) {
    self->search.status = MZ_STATUS_NO_PATH;
  }
  return self->search.status != MZ_STATUS_RUNNING;
}

static void step(MzSearch *search, MzEventLog *log) {
  Ida *self = (Ida *)search;
  MzFrame next;
  MzDirection arrival = 0;
  for (gboolean found = find_next(self, &next, &arrival, log); !found;) {
    if (conclude(self, log))
      return;
    begin_pass(self, log);
    next = mz_frame_at_start(&search->problem);
    found = admit(self, &next, log);
  }

  const MzCell parent = mz_trail_end(&self->trail);
  if (mz_point_equal(next.point, search->problem.goal)) {
    mz_event_log_add(log, MZ_EVENT_GOAL, next.cell, parent, next.g, 0);
    mz_search_succeed(search, next.g);
    mz_search_hold(search, self->recorded + self->trail.length + 1);
  } else if (mz_search_count_expansion(search, !(self->marks[next.cell] & MARK_EXPANDED))) {
    mz_event_log_add(log, MZ_EVENT_EXPAND, next.cell, parent, next.g, next.h);
    self->marks[next.cell] = MARK_ON_PATH | MARK_EXPANDED;
    plan_moves(self, &next, arrival);
    mz_trail_push(&self->trail, next);
    mz_search_hold(search, self->recorded + self->trail.length);
  }
}

/* For the classic form. Each frame's untried moves are in order of f. */
static void list_choices(MzSearch *search, MzChoices *choices) {
  const Ida *self = (const Ida *)search;
  const MzProblem *problem = &search->problem;
  MzCost lowest_cut = self->lowest_cut;
  for (gsize depth = self->trail.length; depth-- > 0;) {
    for (MzFrame frame = self->trail.frames[depth]; frame.untried != 0;) {
      const MzFrame next = mz_frame_moved(&frame, problem, mz_frame_take_move(&frame));
      const MzCost f = mz_problem_f(problem, next.g, next.h);
      if (f > self->threshold)
        lowest_cut = MIN(lowest_cut, f);
      else if (choices->cells->len == 0 || f == choices->f)
        *choices = (MzChoices){g_array_append_vals(choices->cells, &next.cell, 1), frame.cell, f,
                               self->threshold};
    }
    if (choices->cells->len > 0)
      return;
  }
  const MzFrame root = mz_frame_at_start(problem);
  if (lowest_cut != MZ_COST_INFINITE)
    *choices = (MzChoices){g_array_append_vals(choices->cells, &root.cell, 1), MZ_NO_CELL,
                           mz_problem_f(problem, 0, root.h), lowest_cut};
}

static void steer(MzSearch *search, MzCell parent, MzCell cell) {
  mz_trail_steer(&((Ida *)search)->trail, search->problem.board, parent, cell);
}

static gsize measure_table(const Ida *self) {
  return self->table != NULL ? count_cells(&self->search) * sizeof(Record) : 0;
}

/* On a large grid most marks stay zero, and so cost the copy no page of memory. */
static guint8 *copy_marks(const guint8 *marks, gsize count) {
  static const guint8 blank[4096] = {0};
  guint8 *copy = g_malloc0(count);
  for (gsize at = 0; at < count; at += sizeof blank) {
    const gsize length = MIN(sizeof blank, count - at);
    if (memcmp(marks + at, blank, length) != 0)
      memcpy(copy + at, marks + at, length);
  }
  return copy;
}

static void own_memory(MzSearch *search) {
  Ida *self = (Ida *)search;
  mz_trail_unshare(&self->trail);
  mz_trail_unshare(&self->best);
  self->marks = copy_marks(self->marks, count_cells(search));
  self->table = g_memdup2(self->table, measure_table(self));
}

static gsize measure(const MzSearch *search) {
  const Ida *self = (const Ida *)search;
  return mz_trail_measure(&self->trail) + mz_trail_measure(&self->best) + count_cells(search) +
         measure_table(self);
}

static void destroy(MzSearch *search) {
  Ida *self = (Ida *)search;
  mz_trail_clear(&self->trail);
  mz_trail_clear(&self->best);
  g_free(self->marks);
  g_free(self->table);
}

static void read_path(const MzSearch *search, GArray *path) {
  const Ida *self = (const Ida *)search;
  mz_trail_read(self->strides ? &self->best : &self->trail, path);
  mz_path_append(path, search->problem.goal);
}

static const MzStepper stepper = {
    .size = sizeof(Ida),
    .start = start,
    .step = step,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = read_path,
    .list_choices = list_choices,
    .steer = steer,
};

const MzAlgorithm mz_ida = {
    .id = "ida",
    .name = N_("IDA*"),
    .traits = MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS | MZ_TRAIT_STEERABLE,
    .ignores = MZ_OPTION_BIT(MZ_OPTION_TIES),
    .caveat = mz_problem_explain_overestimate,
    .stepper = &stepper,
};

const MzAlgorithm mz_ida_table = {
    .id = "ida-table",
    .name = N_("IDA* with a table"),
    .traits = MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS | MZ_TRAIT_TABLE,
    .ignores = MZ_OPTION_BIT(MZ_OPTION_TIES),
    .caveat = mz_problem_explain_overestimate,
    .stepper = &stepper,
};

const MzAlgorithm mz_ida_doubling = {
    .id = "ida-doubling",
    .name = N_("IDA* with doubling"),
    .traits = MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS | MZ_TRAIT_TABLE | MZ_TRAIT_STRIDES,
    .ignores = MZ_OPTION_BIT(MZ_OPTION_TIES),
    .caveat = mz_problem_explain_overestimate,
    .stepper = &stepper,
};
