/* The loop of mz-best-first.c for the rules under which a state can be expanded more than once:
 * reopening, and the tree searches. Each way to a state is a node of its own, which never changes,
 * so that a node's g is always the cost of the path along its parents. */
#include "mz-stepper.h"
#include "mz-ties.h"

typedef struct {
  MzState state;
  MzCost g;
  MzNodeId parent; /* always a lower number, or MZ_NO_NODE */
  gboolean is_open;
} Node;

typedef struct {
  MzNodeId latest : 30; /* under `reopen`: 1 more than the state's best node, or 0 */
  guint32 is_expanded : 1;
  guint32 is_on_path : 1;
} Record;

typedef struct {
  MzSearch search;
  MZ_STACK(Node) nodes;
  MzHeap open;
  Record *records; /* for each state */
  MzNodeId marked; /* under `path`: the end of the path whose states are marked */
  MzNodeId last;   /* taken */
} TreeSearch;

static gsize measure_records(const MzSearch *search) {
  return search->problem.space->state_count * sizeof(Record);
}

static MzState state_of(const TreeSearch *self, MzNodeId node) {
  return node != MZ_NO_NODE ? self->nodes.items[node].state : MZ_NO_STATE;
}

static MzEvent describe(const TreeSearch *self, MzEventKind kind, MzNodeId id) {
  const Node *node = &self->nodes.items[id];
  return (MzEvent){.kind = kind,
                   .state = node->state,
                   .parent = state_of(self, node->parent),
                   .node = id,
                   .parent_node = node->parent,
                   .g = node->g,
                   .h = mz_problem_h(&self->search.problem, node->state)};
}

/* Opens a node, unless `reopen` knows as good a way to its state. */
static void offer(TreeSearch *self, MzState state, MzNodeId parent, MzCost g, MzEventLog *log) {
  const MzProblem *problem = &self->search.problem;
  Record *record = &self->records[state];
  const MzNodeId rival = (MzNodeId)record->latest - 1;
  if (rival != MZ_NO_NODE && self->nodes.items[rival].g <= g)
    return;
  const MzNodeId id = self->nodes.length;
  MZ_STACK_PUSH(self->nodes, (Node){state, g, parent, TRUE});
  MzEvent event = describe(self, MZ_EVENT_OPEN, id);
  if (rival != MZ_NO_NODE) {
    event.kind = self->nodes.items[rival].is_open ? MZ_EVENT_IMPROVE : MZ_EVENT_REOPEN;
    event.replaced = rival;
    event.old_g = self->nodes.items[rival].g;
    self->nodes.items[rival].is_open = FALSE;
  }
  if (problem->space->rules.repeats == MZ_REPEATS_REOPEN)
    record->latest = id + 1;
  self->search.counters.peak_nodes += rival == MZ_NO_NODE;
  mz_heap_push(&self->open, &(MzHeapEntry){mz_problem_rank(problem, state, id, g, event.h, id), g});
  mz_event_log_add(log, event);
}

static void start(MzSearch *search) {
  TreeSearch *self = (TreeSearch *)search;
  g_clear_pointer(&self->records, g_free);
  mz_memory_need(measure_records(search));
  self->records = g_malloc0(measure_records(search));
  self->nodes.length = self->open.length = 0;
  self->marked = 0;
  self->records[search->problem.space->start].is_on_path = TRUE;
  offer(self, search->problem.space->start, MZ_NO_NODE, 0, NULL);
}

/* Only the branches below the fork of the old path and the new one change. */
static void mark_path(TreeSearch *self, MzNodeId end) {
  const Node *nodes = self->nodes.items;
  MzNodeId fork = self->marked;
  for (MzNodeId other = end; other != fork;) {
    if (other > fork) {
      other = nodes[other].parent;
    } else {
      self->records[nodes[fork].state].is_on_path = FALSE;
      fork = nodes[fork].parent;
    }
  }
  for (MzNodeId node = end; node != fork; node = nodes[node].parent)
    self->records[nodes[node].state].is_on_path = TRUE;
  self->marked = end;
}

static void visit_neighbours(TreeSearch *self, MzNodeId id, MzEventLog *log) {
  const MzProblem *problem = &self->search.problem;
  const MzRepeats repeats = problem->space->rules.repeats;
  const Node node = self->nodes.items[id];
  if (repeats == MZ_REPEATS_PATH)
    mark_path(self, id);
  MzArcs arcs;
  mz_space_list_arcs(problem->space, node.state, MZ_SIDE_FORWARD, &arcs);
  for (const MzArc *arc = arcs.items; arc < arcs.items + arcs.count; arc++) {
    if ((repeats == MZ_REPEATS_PATH && self->records[arc->to].is_on_path) ||
        (repeats == MZ_REPEATS_PARENT && arc->to == state_of(self, node.parent)))
      continue;
    self->search.counters.generated++;
    offer(self, arc->to, id, node.g + arc->cost, log);
    if (mz_problem_stops_at(problem, arc->to))
      break;
  }
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  TreeSearch *self = (TreeSearch *)search;
  do {
    if (self->open.length == 0) {
      search->status = MZ_STATUS_NO_PATH;
      return;
    }
    self->last = mz_heap_pop(&self->open);
  } while (!self->nodes.items[self->last].is_open);
  Node *node = &self->nodes.items[self->last];
  if (mz_space_is_goal(search->problem.space, node->state)) {
    mz_event_log_add(log, describe(self, MZ_EVENT_GOAL, self->last));
    mz_search_succeed(search, node->state, node->g);
  } else if (mz_search_has_room(search, self->nodes.length,
                                mz_search_get_node_limit(&search->problem), node->g) &&
             mz_search_count_expansion(search, !self->records[node->state].is_expanded)) {
    mz_event_log_add(log, describe(self, MZ_EVENT_EXPAND, self->last));
    node->is_open = FALSE;
    self->records[node->state].is_expanded = TRUE;
    visit_neighbours(self, self->last, log);
  }
}

MZ_DEFINE_STEPS(take_step)

static gboolean read_entry(const MzSearch *search, const MzHeapEntry *entry, MzOpenNode *open) {
  const TreeSearch *self = (const TreeSearch *)search;
  const Node *node = &self->nodes.items[mz_rank_get_node(&entry->rank)];
  *open = (MzOpenNode){node->state, state_of(self, node->parent), node->parent};
  return node->is_open;
}

static void visit(MzSearch *search, MzVisitor visitor, gpointer data) {
  mz_ties_visit(search, &((TreeSearch *)search)->open, read_entry, visitor, data);
}

static void steer(MzSearch *search, const MzCandidate *chosen) {
  mz_heap_promote(&((TreeSearch *)search)->open, chosen->place);
}

static void own_memory(MzSearch *search) {
  TreeSearch *self = (TreeSearch *)search;
  MZ_STACK_UNSHARE(self->nodes);
  MZ_STACK_UNSHARE(self->open);
  self->records = mz_memory_copy_sparse(self->records, measure_records(search));
}

static gsize measure(const MzSearch *search) {
  const TreeSearch *self = (const TreeSearch *)search;
  return MZ_STACK_BYTES(self->nodes) + MZ_STACK_BYTES(self->open) + measure_records(search);
}

static void destroy(MzSearch *search) {
  TreeSearch *self = (TreeSearch *)search;
  g_free(self->nodes.items);
  g_free(self->open.items);
  g_free(self->records);
}

static void read_path(const MzSearch *search, GArray *path) {
  const TreeSearch *self = (const TreeSearch *)search;
  for (MzNodeId node = self->last; node != MZ_NO_NODE; node = self->nodes.items[node].parent)
    mz_path_append(path, self->nodes.items[node].state);
  mz_path_reverse(path);
}

const MzStepper mz_tree_search_stepper = {
    .size = sizeof(TreeSearch),
    .suits = mz_problem_makes_nodes,
    .start = start,
    .step = step,
    .run = run,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = read_path,
    .visit = visit,
    .steer = steer,
};
