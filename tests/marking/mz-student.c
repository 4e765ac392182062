#include "mz-student.h"

#include "mz-reference-run.h"

#include <string.h>

typedef struct Node {
  MzState state;
  gint64 g;
  int depth;
  const struct Node *parent;
  gint64 rank; /* the lowest goes first */
  gboolean waits;
} Node;

typedef struct {
  const MzStudentTask *task;
  MzRandom *random;
  guint slip;
  MzRepeats repeats;
  Node nodes[MZ_STUDENT_MOST_MOVES * MZ_STUDENT_MOST_STATES];
  guint count;
  Node *best[MZ_STUDENT_MOST_STATES]; /* in a graph search */
  guint64 expanded;
  gint64 threshold;
  gint64 lowest_cut;
  MzStudentWork work;
} Student;

static guint64 bit(MzState state) {
  return (guint64)1 << state;
}

static gboolean is(const MzStudentTask *task, const char *ids) {
  g_auto(GStrv) list = g_strsplit(ids, " ", -1);
  return g_strv_contains((const char *const *)list, task->options.algorithm->id);
}

void mz_student_read_maze(MzStudentTask *task, const MzMaze *maze, const MzOptions *options) {
  const MzGrid *grid = maze->grid;
  *task = (MzStudentTask){
      .options = *options,
      .count = mz_grid_size(grid),
      .start = mz_grid_cell(grid, maze->start),
      .goals = bit(mz_grid_cell(grid, maze->goal)),
      .unit = options->costs == MZ_COSTS_EXACT ? mz_reference_length(options, FALSE) : 1};
  const MzReference rules = {.maze = maze, .options = options, .greedy = is(task, "greedy")};
  memset(task->costs, -1, sizeof task->costs);
  for (MzCell cell = 0; cell < task->count; cell++) {
    const MzPoint at = mz_grid_point(grid, cell);
    task->h[cell] = is(task, "astar greedy ida") ? mz_reference_f(&rules, at, 0) : 0;
    for (int place = 0; place < MZ_DIRECTIONS; place++) {
      const MzPoint to = mz_reference_neighbour(options, at, place);
      if (mz_grid_contains(grid, to))
        task->costs[cell][mz_grid_cell(grid, to)] = mz_reference_move(grid, options, at, to);
    }
  }
}

void mz_student_read_graph(MzStudentTask *task, const MzGraph *graph, const MzOptions *options) {
  *task = (MzStudentTask){.options = *options,
                          .count = graph->vertices->len,
                          .start = graph->start,
                          .unit = MZ_GRAPH_UNIT};
  memset(task->costs, -1, sizeof task->costs);
  for (MzState i = 0; i < task->count; i++) {
    task->h[i] = is(task, "astar greedy ida") ? MAX(mz_graph_get_vertex(graph, i)->h, 0) : 0;
    task->goals |= mz_graph_get_vertex(graph, i)->is_goal ? bit(i) : 0;
  }
  for (guint i = 0; i < graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    task->costs[edge->from][edge->to] = edge->cost;
    if (!edge->is_one_way)
      task->costs[edge->to][edge->from] = edge->cost;
  }
}

static gboolean is_barred(const Student *self, const Node *parent, MzState state) {
  if (self->repeats == MZ_REPEATS_PARENT)
    return parent->parent != NULL && parent->parent->state == state;
  for (const Node *node = parent; node != NULL && self->repeats == MZ_REPEATS_PATH;
       node = node->parent)
    if (node->state == state)
      return TRUE;
  return FALSE;
}

static gint64 rank(const Student *self, const Node *node) {
  const MzStudentTask *task = self->task;
  if (task->options.goal_test == MZ_GOAL_TEST_GENERATED && (task->goals & bit(node->state)) &&
      !is(task, "dfs ida iddfs"))
    return G_MININT64;
  if (is(task, "dfs ida iddfs"))
    return -node->depth;
  if (is(task, "bfs dfs-stack"))
    return is(task, "bfs") ? (gint64)self->work.count : -(gint64)self->work.count;
  return task->h[node->state] + (is(task, "greedy") ? 0 : node->g);
}

/* Whether a graph search takes a new way to a state, in place of any old one. */
static gboolean replaces(Student *self, const Node *node) {
  Node *old = self->best[node->state];
  if (old == NULL || self->repeats >= MZ_REPEATS_PATH)
    return TRUE;
  if (is(self->task, "dfs"))
    return !(self->expanded & bit(node->state));
  if (is(self->task, "bfs dfs-stack") || node->g >= old->g ||
      (!old->waits && self->repeats == MZ_REPEATS_SKIP))
    return FALSE;
  old->waits = FALSE;
  return TRUE;
}

static void generate(Student *self, const Node *parent, MzState state, gint64 cost) {
  Node node = {state,
               parent != NULL ? parent->g + cost : 0,
               parent != NULL ? parent->depth + 1 : 0,
               parent,
               0,
               TRUE};
  node.rank = rank(self, &node);
  if (is(self->task, "ida iddfs") && node.g + self->task->h[state] > self->threshold) {
    self->lowest_cut = MIN(self->lowest_cut, node.g + self->task->h[state]);
  } else if (replaces(self, &node)) {
    self->nodes[self->count] = node;
    self->best[state] = &self->nodes[self->count++];
  }
}

/* One of the waiting nodes that have this rank and a state in this set; or NULL. */
static Node *draw(Student *self, gint64 wanted, guint64 states) {
  Node *drawn = NULL;
  guint seen = 0;
  for (Node *node = self->nodes; node < self->nodes + self->count; node++)
    if (node->waits && node->rank == wanted && (states & bit(node->state)) &&
        mz_random_below(self->random, ++seen) == 0)
      drawn = node;
  return drawn;
}

static gint64 find_lowest_rank(const Student *self, guint64 states) {
  gint64 lowest = G_MAXINT64;
  for (const Node *node = self->nodes; node < self->nodes + self->count; node++)
    if (node->waits && (states & bit(node->state)))
      lowest = MIN(lowest, node->rank);
  return lowest;
}

static Node *choose(Student *self, guint64 *allowed) {
  const gint64 lowest = find_lowest_rank(self, G_MAXUINT64);
  for (const Node *node = self->nodes; node < self->nodes + self->count; node++) {
    if (node->waits && node->rank == lowest) {
      self->work.had_twins |= (*allowed & bit(node->state)) != 0;
      *allowed |= bit(node->state);
    }
  }
  Node *wrong = self->work.count >= self->slip && lowest != G_MININT64
                    ? draw(self, find_lowest_rank(self, ~*allowed), ~*allowed)
                    : NULL;
  if (wrong == NULL)
    return draw(self, lowest, *allowed);
  self->slip = G_MAXUINT;
  for (Node *node = self->nodes; node < self->nodes + self->count; node++) {
    self->work.had_twins |= node != wrong && node->waits && node->state == wrong->state &&
                            self->repeats >= MZ_REPEATS_PATH;
    node->waits &= !is(self->task, "dfs ida iddfs") || node->depth <= wrong->depth;
  }
  return wrong;
}

/* FALSE when the pass is over. */
static gboolean take(Student *self) {
  const MzStudentTask *task = self->task;
  MzStudentWork *work = &self->work;
  guint64 allowed = 0;
  Node *node = choose(self, &allowed);
  work->tired = node != NULL && work->count == MZ_STUDENT_MOST_MOVES;
  if (node == NULL || work->tired)
    return FALSE;
  self->expanded |= bit(node->state);
  for (Node *other = self->nodes; other < self->nodes + self->count; other++)
    other->waits &=
        other != node && (other->state != node->state || self->repeats >= MZ_REPEATS_PATH);
  work->moves[work->count++] = (MzStudentMove){node->state, node->g, allowed, self->threshold};
  work->found = (task->goals & bit(node->state)) != 0;
  for (MzState to = 0; to < task->count && !work->found; to++)
    if (task->costs[node->state][to] >= 0 && !is_barred(self, node, to))
      generate(self, node, to, is(task, "iddfs") ? task->unit : task->costs[node->state][to]);
  return !work->found;
}

MzStudentWork mz_student_work(const MzStudentTask *task, guint slip, MzRandom *random) {
  g_autofree Student *self = g_new0(Student, 1);
  self->task = task;
  self->random = random;
  self->slip = slip;
  self->repeats = task->options.repeats;
  if (self->repeats < MZ_REPEATS_PATH && is(task, "ida iddfs"))
    self->repeats = MZ_REPEATS_PATH;
  else if (self->repeats == MZ_REPEATS_AUTO ||
           (self->repeats == MZ_REPEATS_REOPEN && is(task, "dfs")))
    self->repeats = MZ_REPEATS_SKIP;
  self->lowest_cut = is(task, "ida") ? task->h[task->start] : 0;
  while (self->lowest_cut != G_MAXINT64 && !self->work.found && !self->work.tired) {
    self->threshold = self->lowest_cut;
    self->lowest_cut = G_MAXINT64;
    self->count = 0;
    generate(self, NULL, task->start, 0);
    while (take(self))
      continue;
  }
  return self->work;
}
