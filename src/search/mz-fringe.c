/* Fringe search: IDA*'s rising threshold, but each pass starts from where the last one stopped.
 * Open nodes wait in two unsorted lists: `now`, within the threshold and taken newest first, and
 * `later`. */
#include "mz-frontier.h"

typedef struct {
  MzCost f;
  MzCost g;
  MzState state;
} Entry;

typedef struct {
  MzFrontierSearch base;
  GArray *now; /* both of Entry, oldest first */
  GArray *later;
  MzCost threshold;
} Fringe;

static gboolean suits(const MzProblem *problem) {
  return mz_algorithm_has(problem->options.algorithm, MZ_TRAIT_OPEN_LIST | MZ_TRAIT_THRESHOLDS);
}

static void create(MzSearch *search) {
  Fringe *self = (Fringe *)search;
  self->now = g_array_new(FALSE, FALSE, sizeof(Entry));
  self->later = g_array_new(FALSE, FALSE, sizeof(Entry));
  mz_frontier_search_create(search);
}

static void start(MzSearch *search) {
  Fringe *self = (Fringe *)search;
  mz_frontier_search_start(search);
  const MzCost f = self->base.frontier.open.items[0].rank.key;
  g_array_set_size(self->now, 0);
  g_array_set_size(self->later, 0);
  g_array_append_vals(self->later, &(Entry){f, 0, mz_heap_pop(&self->base.frontier.open)}, 1);
}

static gboolean is_stale(const Fringe *self, const Entry *entry) {
  return mz_frontier_g(&self->base.frontier, entry->state) != entry->g;
}

/* FALSE if no state is left for another pass. */
static gboolean begin_pass(Fringe *self, MzEventLog *log) {
  Entry *later = (Entry *)self->later->data;
  const guint waiting = self->later->len;
  MzCost lowest = MZ_COST_INFINITE;
  for (guint i = 0; i < waiting; i++)
    if (later[i].f < lowest && !is_stale(self, &later[i]))
      lowest = later[i].f;
  if (lowest == MZ_COST_INFINITE)
    return FALSE;
  guint kept = 0;
  for (guint i = 0; i < waiting; i++) {
    if (later[i].f <= lowest)
      mz_array_append(self->now, &later[i], sizeof(Entry));
    else
      later[kept++] = later[i];
  }
  g_array_set_size(self->later, kept);
  self->threshold = lowest;
  mz_search_begin_pass(&self->base.search, lowest, lowest, log);
  return TRUE;
}

static MzState take_next(Fringe *self, MzEventLog *log) {
  while (self->now->len > 0 || begin_pass(self, log)) {
    const Entry entry = g_array_index(self->now, Entry, self->now->len - 1);
    g_array_set_size(self->now, self->now->len - 1);
    if (!is_stale(self, &entry))
      return entry.state;
  }
  return MZ_NO_STATE;
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  Fringe *self = (Fringe *)search;
  MzFrontier *frontier = &self->base.frontier;
  const MzProblem *problem = &search->problem;
  const MzState state = take_next(self, log);
  if (!mz_frontier_search_expand(&self->base, state, log))
    return;
  const MzCost g = mz_frontier_g(frontier, state);
  MzArcs arcs;
  for (guint left = mz_space_begin_moves(problem->space, state, MZ_SIDE_FORWARD, &arcs);
       left != 0;) {
    const MzArrival way = mz_arrival_by_move(
        state, g, mz_space_take_move(problem->space, state, MZ_SIDE_FORWARD, &arcs, &left));
    search->counters.generated++;
    if (!mz_frontier_wants(frontier, way.state, way.g))
      continue;
    mz_frontier_note(frontier, search, way, log);
    if (frontier->parents != NULL)
      frontier->parents[way.state] = state;
    const Entry entry = {mz_problem_f(problem, way.g, mz_problem_h(problem, way.state)), way.g,
                         way.state};
    mz_array_append(entry.f <= self->threshold ? self->now : self->later, &entry, sizeof entry);
  }
}

MZ_DEFINE_STEPS(take_step)

static void own_memory(MzSearch *search) {
  Fringe *self = (Fringe *)search;
  mz_frontier_search_unshare(search);
  self->now = g_array_copy(self->now);
  self->later = g_array_copy(self->later);
}

static gsize measure(const MzSearch *search) {
  const Fringe *self = (const Fringe *)search;
  return mz_frontier_search_measure(search) + (self->now->len + self->later->len) * sizeof(Entry);
}

static void destroy(MzSearch *search) {
  mz_frontier_search_destroy(search);
  g_array_unref(((Fringe *)search)->now);
  g_array_unref(((Fringe *)search)->later);
}

const MzStepper mz_fringe_stepper = {
    .size = sizeof(Fringe),
    .suits = suits,
    .create = create,
    .start = start,
    .step = step,
    .run = run,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = mz_frontier_search_read_path,
};
