/* A* and Dijkstra where states are too many for an array, and every move and h is a few units: the
 * same run as the general steppers give, faster and in less memory. The open list has a bucket for
 * each f, in order of age. */
#include "mz-index.h"
#include "mz-stepper.h"

enum {
  BUCKETS = 512 /* A* on any puzzle stays well under this f */
};

/* As in mz-tree-search.c, each way that is kept is a node of its own. */
typedef struct {
  MzState state;
  MzNodeId parent;
  guint8 g; /* both in units */
  guint8 h;
  guint8 is_open;
  guint8 was_expanded; /* its state, by it or an earlier node */
} Node;

typedef struct {
  MZ_STACK(MzNodeId) nodes;
  gsize taken; /* from the front */
} Bucket;

typedef struct {
  MzSearch search;
  MZ_STACK(Node) nodes;
  MzIndex index; /* of each state's best node */
  Bucket buckets[BUCKETS];
  guint lowest; /* every bucket under it is empty */
  MzNodeId last;
} BucketSearch;

static gboolean suits(const MzProblem *problem) {
  const MzSpace *space = problem->space;
  return space->state_count == 0 && space->has_equal_costs && space->has_whole_values &&
         (problem->options.algorithm == &mz_astar || problem->options.algorithm == &mz_dijkstra) &&
         problem->weight == MZ_WEIGHT_ONE && problem->ties <= MZ_TIES_OLDEST &&
         !problem->tests_early && !mz_problem_forgets(problem);
}

static MzEvent describe(const BucketSearch *self, MzEventKind kind, MzNodeId id) {
  const Node *node = &self->nodes.items[id];
  const MzCost unit = self->search.problem.space->unit;
  return (MzEvent){.kind = kind,
                   .state = node->state,
                   .parent = node->parent != MZ_NO_NODE ? self->nodes.items[node->parent].state
                                                        : MZ_NO_STATE,
                   .node = id,
                   .parent_node = node->parent,
                   .g = node->g * unit,
                   .h = node->h * unit};
}

static void log_offer(const BucketSearch *self, MzNodeId id, MzNodeId rival, MzEventLog *log) {
  MzEvent event = describe(self, MZ_EVENT_OPEN, id);
  if (rival != MZ_NO_NODE) {
    event.kind = self->nodes.items[rival].is_open ? MZ_EVENT_IMPROVE : MZ_EVENT_REOPEN;
    event.replaced = rival;
    event.old_g = describe(self, MZ_EVENT_OPEN, rival).g;
  }
  mz_event_log_add(log, event);
}

G_ALWAYS_INLINE static inline void offer(BucketSearch *self, MzState state, MzNodeId parent,
                                         guint g, MzEventLog *log) {
  const MzProblem *problem = &self->search.problem;
  MZ_STACK_RESERVE(self->nodes, 1);
  guint32 *slot = mz_index_find(&self->index, (MzItems){self->nodes.items, sizeof(Node)}, state);
  const MzNodeId id = self->nodes.length;
  const MzNodeId old = mz_slot_get(slot);
  Node *rival = old != MZ_NO_NODE ? &self->nodes.items[old] : NULL;
  if (rival != NULL &&
      (rival->g <= g || (!rival->is_open && problem->space->rules.repeats == MZ_REPEATS_SKIP)))
    return;
  const guint h = rival != NULL
                      ? rival->h
                      : (guint32)mz_problem_h(problem, state) / (guint32)problem->space->unit;
  /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): room was reserved above */
  self->nodes.items[self->nodes.length++] =
      (Node){state, parent, g, h, TRUE, rival != NULL && rival->was_expanded};
  mz_slot_set(slot, id);
  if (log != NULL)
    log_offer(self, id, old, log);
  if (rival != NULL)
    rival->is_open = FALSE;
  self->search.counters.peak_nodes += rival == NULL;
  self->lowest = MIN(self->lowest, g + h);
  MZ_STACK_PUSH(self->buckets[g + h].nodes, id);
}

static void destroy(MzSearch *search) {
  BucketSearch *self = (BucketSearch *)search;
  for (Bucket *bucket = self->buckets; bucket < self->buckets + BUCKETS; bucket++) {
    g_free(bucket->nodes.items);
    *bucket = (Bucket){0};
  }
  g_clear_pointer(&self->nodes.items, g_free);
  self->nodes.length = self->nodes.capacity = 0;
  mz_index_clear(&self->index);
}

static void start(MzSearch *search) {
  destroy(search);
  ((BucketSearch *)search)->lowest = BUCKETS;
  offer((BucketSearch *)search, search->problem.space->start, MZ_NO_NODE, 0, NULL);
}

static inline MzNodeId take(BucketSearch *self) {
  for (; self->lowest < BUCKETS; self->lowest++) {
    Bucket *bucket = &self->buckets[self->lowest];
    while (bucket->taken < bucket->nodes.length) {
      const MzNodeId id =
          bucket->nodes.items[self->search.problem.ties == MZ_TIES_NEWEST ? --bucket->nodes.length
                                                                          : bucket->taken++];
      if (self->nodes.items[id].is_open)
        return id;
    }
    bucket->taken = bucket->nodes.length = 0;
  }
  return MZ_NO_NODE;
}

G_ALWAYS_INLINE static inline void visit_neighbours(BucketSearch *self, MzNodeId id,
                                                    MzEventLog *log) {
  const Node node = self->nodes.items[id];
  const MzState back = self->nodes.items[node.parent != MZ_NO_NODE ? node.parent : id].state;
  MzArcs arcs;
  mz_space_list_arcs(self->search.problem.space, node.state, MZ_SIDE_FORWARD, &arcs);
  self->search.counters.generated += arcs.count;
  for (guint i = 0; i < arcs.count; i++)
    mz_index_prefetch(&self->index, arcs.items[i].to);
  for (guint i = 0; i < arcs.count; i++)
    if (arcs.items[i].to != back)
      offer(self, arcs.items[i].to, id, node.g + 1, log);
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  BucketSearch *self = (BucketSearch *)search;
  self->last = take(self);
  if (self->last == MZ_NO_NODE) {
    search->status = MZ_STATUS_NO_PATH;
    return;
  }
  Node *node = &self->nodes.items[self->last];
  if (mz_space_is_goal(search->problem.space, node->state)) {
    mz_event_log_add(log, describe(self, MZ_EVENT_GOAL, self->last));
    mz_search_succeed(search, node->state, node->g * search->problem.space->unit);
  } else if (mz_search_has_room(search, search->counters.peak_nodes, MZ_LEAST_NODE_LIMIT, 0) &&
             mz_search_has_room(search, self->nodes.length + MZ_DIRECTIONS, MZ_INDEX_MOST_ITEMS,
                                0) &&
             mz_search_count_expansion(search, !node->was_expanded)) {
    if (log != NULL)
      mz_event_log_add(log, describe(self, MZ_EVENT_EXPAND, self->last));
    node->is_open = FALSE;
    node->was_expanded = TRUE;
    visit_neighbours(self, self->last, log);
  }
}

MZ_DEFINE_STEPS(take_step)

static void own_memory(MzSearch *search) {
  BucketSearch *self = (BucketSearch *)search;
  MZ_STACK_UNSHARE(self->nodes);
  mz_index_unshare(&self->index);
  for (Bucket *bucket = self->buckets; bucket < self->buckets + BUCKETS; bucket++)
    MZ_STACK_UNSHARE(bucket->nodes);
}

static gsize measure(const MzSearch *search) {
  const BucketSearch *self = (const BucketSearch *)search;
  gsize bytes = MZ_STACK_BYTES(self->nodes) + self->index.bytes;
  for (const Bucket *bucket = self->buckets; bucket < self->buckets + BUCKETS; bucket++)
    bytes += MZ_STACK_BYTES(bucket->nodes);
  return bytes;
}

static void read_path(const MzSearch *search, GArray *path) {
  const BucketSearch *self = (const BucketSearch *)search;
  for (MzNodeId node = self->last; node != MZ_NO_NODE; node = self->nodes.items[node].parent)
    mz_path_append(path, self->nodes.items[node].state);
  mz_path_reverse(path);
}

const MzStepper mz_bucket_stepper = {
    .size = sizeof(BucketSearch),
    .suits = suits,
    .start = start,
    .step = step,
    .run = run,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = read_path,
};
