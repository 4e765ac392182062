/* IDA* as textbooks write it, by recursion, with the additions of its two variants. */
#include "mz-reference-run.h"

typedef struct {
  MzReference *base;
  gboolean has_table;
  gboolean doubles;
  gboolean canonical;
  GArray *path;
  guint64 table_size;
  gint64 threshold;
  gint64 lowest_cut;
  gint64 bound; /* the cost of the best path so far */
} Ida;

static const gint64 none = G_MAXINT64;

static gboolean is_on_path(const GArray *path, MzPoint at) {
  for (guint i = 0; i < path->len; i++)
    if (mz_point_equal(mz_test_point_at(path, i), at))
      return TRUE;
  return FALSE;
}

/* After a diagonal: the same again, or either of its parts. After a straight move: the same again,
 * or a turn towards a side where the cell before had a wall. */
static gboolean is_canonical(const MzGrid *grid, MzPoint before, MzPoint at, MzPoint to) {
  const MzPoint in = {at.x - before.x, at.y - before.y};
  const MzPoint out = {to.x - at.x, to.y - at.y};
  if (in.x != 0 && in.y != 0)
    return (out.x == 0 || out.x == in.x) && (out.y == 0 || out.y == in.y);
  if (in.x * out.x + in.y * out.y < 0)
    return FALSE;
  const MzPoint beside_before = {before.x + (in.x == 0 ? out.x : 0),
                                 before.y + (in.y == 0 ? out.y : 0)};
  return mz_point_equal(in, out) || mz_grid_get(grid, beside_before) == MZ_WALL;
}

/* The cost of a move from the end of the path, or -1 if the search does not try it. */
static gint64 try_move(const Ida *self, MzPoint to) {
  const MzGrid *grid = self->base->maze->grid;
  const guint length = self->path->len;
  const MzPoint at = mz_test_point_at(self->path, length - 1);
  if (is_on_path(self->path, to) ||
      (self->canonical && length > 1 &&
       !is_canonical(grid, mz_test_point_at(self->path, length - 2), at, to)))
    return -1;
  return mz_reference_move(grid, self->base->options, at, to);
}

static void hold(Ida *self) {
  MzCounters *counters = &self->base->run.counters;
  counters->peak_nodes = MAX(counters->peak_nodes, self->table_size + self->path->len);
}

static gboolean passes_table(Ida *self, MzPoint at, gint64 g) {
  MzReferenceNode *node = mz_reference_node(self->base, at);
  const gint64 pass = self->base->run.thresholds->len;
  if (node->entered == 0)
    self->table_size++;
  else if (g > node->g || (g == node->g && node->entered == pass))
    return FALSE;
  node->g = g;
  node->entered = pass;
  hold(self);
  return TRUE;
}

static void keep_path(Ida *self, gint64 g) {
  GArray *kept = self->base->run.path;
  g_array_set_size(kept, 0);
  g_array_append_vals(kept, self->path->data, self->path->len);
  self->bound = g;
}

/* Whether a later place in the order goes before an earlier one of equal f. */
static gboolean wins_tie(const Ida *self, int later, int earlier) {
  const MzDirection *order = self->base->options->order;
  return self->canonical && order[later] >= MZ_NORTH_WEST && order[earlier] < MZ_NORTH_WEST;
}

static void reach(Ida *self, MzPoint at, gint64 g);

/* NOLINTNEXTLINE(misc-no-recursion): the textbook's form is the point of this reference. */
static void visit_neighbours(Ida *self, MzPoint at, gint64 g) {
  const MzOptions *options = self->base->options;
  gint64 moves[MZ_DIRECTIONS];
  gint64 fs[MZ_DIRECTIONS];
  for (int place = 0; place < MZ_DIRECTIONS; place++) {
    const MzPoint to = mz_reference_neighbour(options, at, place);
    moves[place] = try_move(self, to);
    fs[place] = moves[place] < 0 ? none : mz_reference_f(self->base, to, g + moves[place]);
  }
  while (self->base->run.status == MZ_STATUS_RUNNING) {
    int best = 0;
    for (int place = 1; place < MZ_DIRECTIONS; place++)
      if (fs[place] < fs[best] || (fs[place] == fs[best] && wins_tie(self, place, best)))
        best = place;
    if (fs[best] == none)
      break;
    fs[best] = none;
    reach(self, mz_reference_neighbour(options, at, best), g + moves[best]);
  }
}

/* NOLINTNEXTLINE(misc-no-recursion): as above. */
static void reach(Ida *self, MzPoint at, gint64 g) {
  if (self->has_table && !passes_table(self, at, g))
    return;
  const gint64 f = mz_reference_f(self->base, at, g);
  if (f > self->threshold || f >= self->bound) {
    self->lowest_cut = MIN(self->lowest_cut, f);
    return;
  }
  const gboolean is_goal = mz_point_equal(at, self->base->maze->goal);
  if (!(is_goal && self->doubles) && !mz_reference_expand(self->base, at, g) && !is_goal)
    return;
  g_array_append_vals(self->path, &at, 1);
  hold(self);
  if (is_goal)
    keep_path(self, g);
  else
    visit_neighbours(self, at, g);
  g_array_set_size(self->path, self->path->len - 1);
}

static void iterate(Ida *self) {
  MzReferenceRun *run = &self->base->run;
  const gint64 straight = mz_reference_length(self->base->options, FALSE);
  gint64 stride = straight;
  guint64 last_work = 0;
  self->threshold = mz_reference_f(self->base, self->base->maze->start, 0);
  for (;;) {
    const guint64 before = run->counters.expanded;
    self->lowest_cut = none;
    g_array_append_vals(run->thresholds, &self->threshold, 1);
    reach(self, self->base->maze->start, 0);
    if (run->status != MZ_STATUS_RUNNING || self->bound != none || self->lowest_cut == none)
      return;
    const guint64 work = run->counters.expanded - before;
    if (self->doubles && run->thresholds->len > 1 && work < 2 * last_work)
      stride *= 2;
    else if (work > 4 * last_work && stride > straight)
      stride /= 2;
    last_work = work;
    self->threshold = MAX(self->lowest_cut, self->doubles ? self->threshold + stride : 0);
  }
}

void mz_reference_deepen(MzReference *self) {
  const MzOptions *options = self->options;
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(MzPoint));
  const gboolean doubles = mz_reference_is(options, "ida-doubling");
  Ida ida = {.base = self,
             .has_table = !mz_reference_is(options, "ida"),
             .doubles = doubles,
             .canonical = doubles && options->diagonals && options->corners == MZ_CORNERS_NEVER &&
                          !mz_reference_has_terrain(self->maze->grid),
             .path = path,
             .bound = none};
  iterate(&ida);
  if (self->run.status == MZ_STATUS_GAVE_UP) {
    g_array_set_size(self->run.path, 0);
  } else if (ida.bound != none) {
    self->run.status = MZ_STATUS_FOUND;
    self->run.cost = ida.bound;
  }
}
