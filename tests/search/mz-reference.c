#include "mz-reference-run.h"

void mz_reference_run_clear(MzReferenceRun *run) {
  g_array_unref(run->expansions);
  g_array_unref(run->path);
  g_array_unref(run->thresholds);
}

gboolean mz_reference_expand(MzReference *self, MzPoint at, gint64 g) {
  MzReferenceRun *run = &self->run;
  if (mz_point_equal(at, self->maze->goal)) {
    run->status = MZ_STATUS_FOUND;
    run->cost = g;
  } else if (self->options->limit > 0 && run->counters.expanded >= self->options->limit) {
    run->status = MZ_STATUS_GAVE_UP;
  } else {
    run->counters.expanded++;
    run->counters.distinct += mz_reference_node(self, at)->state != MZ_REFERENCE_CLOSED;
    mz_reference_node(self, at)->state = MZ_REFERENCE_CLOSED;
    g_array_append_vals(run->expansions, &at, 1);
  }
  return run->status == MZ_STATUS_RUNNING;
}

static gboolean goes_before(const MzReference *self, MzPoint a, MzPoint b) {
  const MzReferenceNode *first = mz_reference_node(self, a);
  const MzReferenceNode *second = mz_reference_node(self, b);
  if (mz_reference_is(self->options, "bfs"))
    return first->entered < second->entered;
  const gint64 difference = mz_reference_f(self, a, first->g) - mz_reference_f(self, b, second->g);
  if (difference != 0)
    return difference < 0;
  if (self->options->ties == MZ_TIES_LOW_H && mz_reference_h(self, a) != mz_reference_h(self, b))
    return mz_reference_h(self, a) < mz_reference_h(self, b);
  return (first->entered < second->entered) == (self->options->ties == MZ_TIES_OLDEST);
}

static MzPoint best_open(const MzReference *self) {
  MzPoint best = MZ_NO_POINT;
  for (MzPoint at = {0, 0}; at.y < self->maze->grid->height; at.y++)
    for (at.x = 0; at.x < self->maze->grid->width; at.x++)
      if (mz_reference_node(self, at)->state == MZ_REFERENCE_OPEN &&
          (best.x < 0 || goes_before(self, at, best)))
        best = at;
  return best;
}

/* Every cell that was seen is held, and the path is in the parents. */
static void read_nodes(MzReference *self) {
  if (self->run.status == MZ_STATUS_FOUND)
    for (MzPoint at = self->maze->goal; at.x >= 0; at = mz_reference_node(self, at)->parent)
      g_array_prepend_vals(self->run.path, &at, 1);
  for (gsize i = 0; i < mz_grid_size(self->maze->grid); i++)
    self->run.counters.peak_nodes += self->nodes[i].state != MZ_REFERENCE_UNSEEN;
}

static void search_open_list(MzReference *self) {
  const gboolean updates = !mz_reference_is(self->options, "bfs");
  gint64 entries = 0;
  *mz_reference_node(self, self->maze->start) =
      (MzReferenceNode){MZ_REFERENCE_OPEN, 0, entries++, MZ_NO_POINT};
  for (MzPoint at = self->maze->start; at.x >= 0; at = best_open(self)) {
    const gint64 g = mz_reference_node(self, at)->g;
    if (!mz_reference_expand(self, at, g))
      break;
    for (int place = 0; place < MZ_DIRECTIONS; place++) {
      const MzPoint to = mz_reference_neighbour(self->options, at, place);
      const gint64 move = mz_reference_move(self->maze->grid, self->options, at, to);
      if (move < 0)
        continue;
      MzReferenceNode *node = mz_reference_node(self, to);
      if (node->state == MZ_REFERENCE_UNSEEN ||
          (updates && node->state == MZ_REFERENCE_OPEN && g + move < node->g))
        *node = (MzReferenceNode){MZ_REFERENCE_OPEN, g + move, entries++, at};
    }
  }
  read_nodes(self);
}

/* NOLINTNEXTLINE(misc-no-recursion): the textbook's form is the point of this reference. */
static void visit(MzReference *self, MzPoint parent, MzPoint at, gint64 g) {
  mz_reference_node(self, at)->parent = parent;
  if (!mz_reference_expand(self, at, g) && self->run.status == MZ_STATUS_FOUND)
    mz_reference_node(self, at)->state = MZ_REFERENCE_OPEN;
  for (int place = 0; place < MZ_DIRECTIONS && self->run.status == MZ_STATUS_RUNNING; place++) {
    const MzPoint to = mz_reference_neighbour(self->options, at, place);
    const gint64 move = mz_reference_move(self->maze->grid, self->options, at, to);
    if (move >= 0 && mz_reference_node(self, to)->state == MZ_REFERENCE_UNSEEN)
      visit(self, at, to, g + move);
  }
}

static void search_depth_first(MzReference *self) {
  visit(self, MZ_NO_POINT, self->maze->start, 0);
  read_nodes(self);
}

typedef struct {
  const char *id;
  void (*search)(MzReference *self);
} Entry;

static const Entry *find_entry(const MzAlgorithm *algorithm) {
  static const Entry entries[] = {
      {"astar", search_open_list},        {"dijkstra", search_open_list},
      {"greedy", search_open_list},       {"bfs", search_open_list},
      {"dfs", search_depth_first},        {"ida", mz_reference_deepen},
      {"ida-table", mz_reference_deepen}, {"ida-doubling", mz_reference_deepen},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
    if (g_str_equal(entries[i].id, algorithm->id))
      return &entries[i];
  return NULL;
}

gboolean mz_reference_exists(const MzAlgorithm *algorithm) {
  return find_entry(algorithm) != NULL;
}

MzReferenceRun mz_reference_search(const MzMaze *maze, const MzOptions *options) {
  MzReference self = {.maze = maze,
                      .options = options,
                      .blind = mz_reference_is(options, "dijkstra"),
                      .greedy = mz_reference_is(options, "greedy"),
                      .nodes = g_new0(MzReferenceNode, mz_grid_size(maze->grid)),
                      .run = {.expansions = g_array_new(FALSE, FALSE, sizeof(MzPoint)),
                              .path = g_array_new(FALSE, FALSE, sizeof(MzPoint)),
                              .thresholds = g_array_new(FALSE, FALSE, sizeof(gint64))}};
  find_entry(options->algorithm)->search(&self);
  if (self.run.status == MZ_STATUS_RUNNING)
    self.run.status = MZ_STATUS_NO_PATH;
  g_free(self.nodes);
  return self.run;
}
