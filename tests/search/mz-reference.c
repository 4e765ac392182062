#include "mz-reference.h"

#include <stdlib.h>

typedef enum {
  UNSEEN,
  OPEN,
  CLOSED,
} State;

typedef struct {
  State state;
  gint64 g;
  gint64 entered; /* when it last joined the open list */
  MzPoint parent;
} Node;

typedef struct {
  const MzMaze *maze;
  const MzOptions *options;
  Node *nodes;
  MzReferenceRun run;
  gint64 threshold;
  gint64 lowest_cut;
} Context;

static gint64 length(const MzOptions *options, gboolean diagonal) {
  if (options->costs == MZ_COSTS_EXACT)
    return diagonal ? 665857 : 470832;
  if (options->costs == MZ_COSTS_10_14)
    return diagonal ? 14 : 10;
  return 1;
}

gint64 mz_reference_move(const MzGrid *grid, const MzOptions *options, MzPoint from, MzPoint to) {
  const gboolean diagonal = from.x != to.x && from.y != to.y;
  if (MAX(abs(from.x - to.x), abs(from.y - to.y)) != 1 || mz_grid_get(grid, to) == MZ_WALL)
    return -1;
  if (diagonal) {
    const int walls = (mz_grid_get(grid, (MzPoint){from.x, to.y}) == MZ_WALL) +
                      (mz_grid_get(grid, (MzPoint){to.x, from.y}) == MZ_WALL);
    if (!options->diagonals || (options->corners == MZ_CORNERS_NEVER && walls > 0) ||
        (options->corners == MZ_CORNERS_ONE_WALL && walls > 1))
      return -1;
  }
  return length(options, diagonal) * mz_grid_get(grid, to);
}

static MzPoint neighbour(const Context *context, MzPoint at, int place) {
  static const MzPoint steps[] = {
      [MZ_NORTH] = {0, -1},      [MZ_SOUTH] = {0, 1},        [MZ_WEST] = {-1, 0},
      [MZ_EAST] = {1, 0},        [MZ_NORTH_WEST] = {-1, -1}, [MZ_NORTH_EAST] = {1, -1},
      [MZ_SOUTH_WEST] = {-1, 1}, [MZ_SOUTH_EAST] = {1, 1},
  };
  const MzPoint step = steps[context->options->order[place]];
  return (MzPoint){at.x + step.x, at.y + step.y};
}

static gint64 floor_root(gint64 square) {
  gint64 root = 0;
  for (gint64 bit = 1 << 30; bit > 0; bit /= 2)
    if ((root + bit) * (root + bit) <= square)
      root += bit;
  return root;
}

static gint64 h_of(const Context *context, MzPoint at) {
  const MzOptions *options = context->options;
  const MzPoint goal = context->maze->goal;
  const gint64 a = MIN(abs(at.x - goal.x), abs(at.y - goal.y));
  const gint64 b = MAX(abs(at.x - goal.x), abs(at.y - goal.y));
  const gint64 s = length(options, FALSE);
  const gint64 manhattan = s * (a + b);
  const gint64 octile = length(options, TRUE) * a + s * (b - a);
  switch (options->heuristic) {
  case MZ_HEURISTIC_AUTO:
    return options->diagonals ? octile : manhattan;
  case MZ_HEURISTIC_MANHATTAN:
    return manhattan;
  case MZ_HEURISTIC_EUCLIDEAN:
    return floor_root(s * s * (a * a + b * b));
  case MZ_HEURISTIC_CHEBYSHEV:
    return s * b;
  case MZ_HEURISTIC_OCTILE:
    return octile;
  default:
    return 0;
  }
}

static gint64 f_of(const Context *context, MzPoint at, gint64 g) {
  return (100 * g + context->options->weight * h_of(context, at)) / 100;
}

static Node *node_at(const Context *context, MzPoint at) {
  return &context->nodes[at.y * context->maze->grid->width + at.x];
}

static Context begin(const MzMaze *maze, const MzOptions *options) {
  return (Context){.maze = maze,
                   .options = options,
                   .nodes = g_new0(Node, mz_grid_size(maze->grid)),
                   .run = {.expansions = g_array_new(FALSE, FALSE, sizeof(MzPoint)),
                           .path = g_array_new(FALSE, FALSE, sizeof(MzPoint)),
                           .thresholds = g_array_new(FALSE, FALSE, sizeof(gint64))}};
}

void mz_reference_run_clear(MzReferenceRun *run) {
  g_array_unref(run->expansions);
  g_array_unref(run->path);
  g_array_unref(run->thresholds);
}

/* Ends the run at the goal or at the limit, or else counts an expansion and returns TRUE. */
static gboolean expand(Context *context, MzPoint at, gint64 g) {
  MzReferenceRun *run = &context->run;
  if (mz_point_equal(at, context->maze->goal)) {
    run->status = MZ_STATUS_FOUND;
    run->cost = g;
  } else if (context->options->limit > 0 && run->counters.expanded >= context->options->limit) {
    run->status = MZ_STATUS_GAVE_UP;
  } else {
    run->counters.expanded++;
    run->counters.distinct += node_at(context, at)->state != CLOSED;
    node_at(context, at)->state = CLOSED;
    g_array_append_vals(run->expansions, &at, 1);
  }
  return run->status == MZ_STATUS_RUNNING;
}

static gboolean goes_before(const Context *context, MzPoint a, MzPoint b) {
  const Node *first = node_at(context, a);
  const Node *second = node_at(context, b);
  const gint64 difference = f_of(context, a, first->g) - f_of(context, b, second->g);
  if (difference != 0)
    return difference < 0;
  if (context->options->ties == MZ_TIES_LOW_H && h_of(context, a) != h_of(context, b))
    return h_of(context, a) < h_of(context, b);
  return (first->entered < second->entered) == (context->options->ties == MZ_TIES_OLDEST);
}

static MzPoint best_open(const Context *context) {
  MzPoint best = MZ_NO_POINT;
  for (MzPoint at = {0, 0}; at.y < context->maze->grid->height; at.y++)
    for (at.x = 0; at.x < context->maze->grid->width; at.x++)
      if (node_at(context, at)->state == OPEN && (best.x < 0 || goes_before(context, at, best)))
        best = at;
  return best;
}

MzReferenceRun mz_reference_astar(const MzMaze *maze, const MzOptions *options) {
  Context context = begin(maze, options);
  gint64 entries = 0;
  *node_at(&context, maze->start) = (Node){OPEN, 0, entries++, MZ_NO_POINT};
  for (MzPoint at = maze->start; at.x >= 0; at = best_open(&context)) {
    const gint64 g = node_at(&context, at)->g;
    if (!expand(&context, at, g))
      break;
    for (int place = 0; place < MZ_DIRECTIONS; place++) {
      const MzPoint to = neighbour(&context, at, place);
      const gint64 move = mz_reference_move(maze->grid, options, at, to);
      if (move < 0)
        continue;
      Node *node = node_at(&context, to);
      if (node->state == UNSEEN || (node->state == OPEN && g + move < node->g))
        *node = (Node){OPEN, g + move, entries++, at};
    }
  }
  if (context.run.status == MZ_STATUS_RUNNING)
    context.run.status = MZ_STATUS_NO_PATH;
  if (context.run.status == MZ_STATUS_FOUND)
    for (MzPoint at = maze->goal; at.x >= 0; at = node_at(&context, at)->parent)
      g_array_prepend_vals(context.run.path, &at, 1);
  for (gsize i = 0; i < mz_grid_size(maze->grid); i++)
    context.run.counters.peak_nodes += context.nodes[i].state != UNSEEN;
  g_free(context.nodes);
  return context.run;
}

gint64 mz_reference_cheapest(const MzMaze *maze, const MzOptions *options) {
  MzOptions dijkstra = *options;
  dijkstra.heuristic = MZ_HEURISTIC_ZERO;
  dijkstra.limit = 0;
  g_auto(MzReferenceRun) run = mz_reference_astar(maze, &dijkstra);
  return run.status == MZ_STATUS_FOUND ? run.cost : -1;
}

static gboolean is_on_path(const GArray *path, MzPoint at) {
  for (guint i = 0; i < path->len; i++)
    if (mz_point_equal(g_array_index(path, MzPoint, i), at))
      return TRUE;
  return FALSE;
}

/* NOLINTNEXTLINE(misc-no-recursion): the textbook's form is the point of this reference. */
static void deepen(Context *context, MzPoint at, gint64 g) {
  MzReferenceRun *run = &context->run;
  if (f_of(context, at, g) > context->threshold) {
    context->lowest_cut = MIN(context->lowest_cut, f_of(context, at, g));
    return;
  }
  if (!expand(context, at, g) && run->status == MZ_STATUS_GAVE_UP)
    return;
  g_array_append_vals(run->path, &at, 1);
  run->counters.peak_nodes = MAX(run->counters.peak_nodes, run->path->len);

  gint64 moves[MZ_DIRECTIONS];
  gint64 fs[MZ_DIRECTIONS];
  for (int place = 0; place < MZ_DIRECTIONS; place++) {
    const MzPoint to = neighbour(context, at, place);
    moves[place] = mz_reference_move(context->maze->grid, context->options, at, to);
    const gboolean skipped = moves[place] < 0 || is_on_path(run->path, to);
    fs[place] = skipped ? G_MAXINT64 : f_of(context, to, g + moves[place]);
  }
  while (run->status == MZ_STATUS_RUNNING) {
    int best = 0;
    for (int place = 1; place < MZ_DIRECTIONS; place++)
      if (fs[place] < fs[best])
        best = place;
    if (fs[best] == G_MAXINT64)
      break;
    fs[best] = G_MAXINT64;
    deepen(context, neighbour(context, at, best), g + moves[best]);
  }
  if (run->status != MZ_STATUS_FOUND)
    g_array_set_size(run->path, run->path->len - 1);
}

MzReferenceRun mz_reference_ida(const MzMaze *maze, const MzOptions *options) {
  Context context = begin(maze, options);
  context.lowest_cut = f_of(&context, maze->start, 0);
  while (context.run.status == MZ_STATUS_RUNNING && context.lowest_cut != G_MAXINT64) {
    context.threshold = context.lowest_cut;
    context.lowest_cut = G_MAXINT64;
    g_array_append_vals(context.run.thresholds, &context.threshold, 1);
    deepen(&context, maze->start, 0);
  }
  if (context.run.status == MZ_STATUS_RUNNING)
    context.run.status = MZ_STATUS_NO_PATH;
  g_free(context.nodes);
  return context.run;
}
