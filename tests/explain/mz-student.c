#include "mz-student.h"

#include "mz-reference-run.h"

enum {
  MOST_CELLS = MZ_STUDENT_MOST_SIDE * MZ_STUDENT_MOST_SIDE
};

typedef struct {
  MzReference rules;
  MzRandom *random;
  gint64 threshold;
  gint64 lowest_cut;
  MzStudentWork work;
} Student;

/* The cells that wait to be taken, each with its g and what it is ranked by. */
typedef struct {
  guint64 cells;
  gint64 g[MOST_CELLS];
  gint64 rank[MOST_CELLS];
} Waiting;

static guint64 bit(MzCell cell) {
  return (guint64)1 << cell;
}

static gboolean is_done(const Student *self) {
  return self->work.found || self->work.tired;
}

static void wait_for_turn(Waiting *waiting, MzCell cell, gint64 g, gint64 rank) {
  waiting->cells |= bit(cell);
  waiting->g[cell] = g;
  waiting->rank[cell] = rank;
}

/* Takes any of the cells of the lowest rank. */
static MzCell take(Student *self, Waiting *waiting) {
  MzCell best[MOST_CELLS] = {0};
  guint count = 0;
  for (MzCell cell = 0; cell < MOST_CELLS; cell++) {
    if (!(waiting->cells & bit(cell)))
      continue;
    if (count > 0 && waiting->rank[cell] < waiting->rank[best[0]])
      count = 0;
    if (count == 0 || waiting->rank[cell] == waiting->rank[best[0]])
      best[count++] = cell;
  }
  const MzMaze *maze = self->rules.maze;
  const MzCell taken = best[mz_random_below(self->random, count)];
  MzStudentMove move = {mz_grid_point(maze->grid, taken), 0, self->threshold};
  for (guint i = 0; i < count; i++)
    move.allowed |= bit(best[i]);
  waiting->cells &= ~bit(taken);
  self->work.tired = self->work.count == MZ_STUDENT_MOST_MOVES;
  if (!self->work.tired) {
    self->work.moves[self->work.count++] = move;
    self->work.found = taken == mz_grid_cell(maze->grid, maze->goal);
  }
  return taken;
}

static Waiting list_start(const Student *self) {
  Waiting waiting = {0};
  wait_for_turn(&waiting, mz_grid_cell(self->rules.maze->grid, self->rules.maze->start), 0, 0);
  return waiting;
}

/* Ranked by f. */
static Waiting list_neighbours(const Student *self, MzCell cell, gint64 g, guint64 barred) {
  const MzGrid *grid = self->rules.maze->grid;
  const MzPoint at = mz_grid_point(grid, cell);
  Waiting waiting = {0};
  for (int place = 0; place < MZ_DIRECTIONS; place++) {
    const MzPoint to = mz_reference_neighbour(self->rules.options, at, place);
    const gint64 move = mz_reference_move(grid, self->rules.options, at, to);
    if (move >= 0 && !(barred & bit(mz_grid_cell(grid, to))))
      wait_for_turn(&waiting, mz_grid_cell(grid, to), g + move,
                    mz_reference_f(&self->rules, to, g + move));
  }
  return waiting;
}

/* In a queue, the cells that joined at one step are tied. */
static void work_with_lists(Student *self, gboolean is_queue) {
  Waiting open = list_start(self);
  guint64 closed = 0;
  while (open.cells != 0 && !is_done(self)) {
    const MzCell taken = take(self, &open);
    closed |= bit(taken);
    const Waiting next = list_neighbours(self, taken, open.g[taken], closed);
    for (MzCell cell = 0; cell < MOST_CELLS; cell++)
      if ((next.cells & bit(cell)) &&
          (!(open.cells & bit(cell)) || (!is_queue && next.g[cell] < open.g[cell])))
        wait_for_turn(&open, cell, next.g[cell], is_queue ? self->work.count : next.rank[cell]);
  }
}

static void work_depth_first(Student *self) {
  Waiting next = list_start(self);
  MzCell stack[MOST_CELLS];
  guint depth = 0;
  guint64 visited = 0;
  while (!is_done(self)) {
    if (next.cells != 0) {
      stack[depth] = take(self, &next);
      visited |= bit(stack[depth++]);
    } else if (depth > 1) {
      depth--;
    } else {
      break;
    }
    next = (Waiting){.cells = list_neighbours(self, stack[depth - 1], 0, visited).cells};
  }
}

static void cut_off(Student *self, Waiting *waiting) {
  for (MzCell cell = 0; cell < MOST_CELLS; cell++) {
    if ((waiting->cells & bit(cell)) && waiting->rank[cell] > self->threshold) {
      self->lowest_cut = MIN(self->lowest_cut, waiting->rank[cell]);
      waiting->cells &= ~bit(cell);
    }
  }
}

static void work_iteration(Student *self) {
  Waiting untried[MOST_CELLS + 1] = {list_start(self)};
  guint64 paths[MOST_CELLS + 1] = {0};
  for (int depth = 0; depth >= 0 && !is_done(self);) {
    if (untried[depth].cells == 0) {
      depth--;
      continue;
    }
    const MzCell taken = take(self, &untried[depth]);
    paths[depth + 1] = paths[depth] | bit(taken);
    untried[depth + 1] = list_neighbours(self, taken, untried[depth].g[taken], paths[depth + 1]);
    cut_off(self, &untried[++depth]);
  }
}

static void work_ida(Student *self) {
  self->lowest_cut = mz_reference_f(&self->rules, self->rules.maze->start, 0);
  while (self->lowest_cut != G_MAXINT64 && !is_done(self)) {
    self->threshold = self->lowest_cut;
    self->lowest_cut = G_MAXINT64;
    work_iteration(self);
  }
}

MzStudentWork mz_student_work(const MzMaze *maze, const MzOptions *options, MzRandom *random) {
  Student student = {.rules = {.maze = maze,
                               .options = options,
                               .blind = mz_reference_is(options, "dijkstra"),
                               .greedy = mz_reference_is(options, "greedy")},
                     .random = random};
  if (mz_reference_is(options, "ida"))
    work_ida(&student);
  else if (mz_reference_is(options, "dfs"))
    work_depth_first(&student);
  else
    work_with_lists(&student, mz_reference_is(options, "bfs"));
  return student.work;
}
