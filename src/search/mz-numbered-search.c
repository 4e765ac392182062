/* Any search that keeps a table of states, on a space where they are too many for one. It numbers
 * the states as it meets them, runs the search on a space of those numbers, and turns what that
 * reports back into states. */
#include "mz-index.h"
#include "mz-stepper.h"

typedef struct NumberedSearch NumberedSearch;

/* It belongs to one search, and unlike any other space it changes as that goes on. */
typedef struct {
  MzSpace space;
  NumberedSearch *owner;
  MzState goal;
} NumberedSpace;

/* The latest node of a state on each side, as mz-events.h numbers them. */
typedef struct {
  MzState state;
  MzNodeId nodes[2];
} Known;

struct NumberedSearch {
  MzSearch search;
  MzSearch *inner;
  MZ_STACK(Known) known;
  MzIndex index;
  MzNodeId node_count;
  MzEventLog unread; /* the inner events of a step that nobody watches */
};

static gboolean suits(const MzProblem *problem) {
  return problem->space->state_count == 0 && mz_problem_counts_distinct(problem);
}

static MzState number(NumberedSearch *self, MzState state) {
  MZ_STACK_RESERVE(self->known, 1);
  guint32 *slot = mz_index_find(&self->index, (MzItems){self->known.items, sizeof(Known)}, state);
  if (mz_slot_get(slot) == MZ_NO_NODE) {
    mz_slot_set(slot, self->known.length);
    MZ_STACK_PUSH(self->known, (Known){state, {MZ_NO_NODE, MZ_NO_NODE}});
  }
  return mz_slot_get(slot);
}

static MzState state_of(const NumberedSearch *self, MzState number) {
  return number != MZ_NO_STATE ? self->known.items[number].state : MZ_NO_STATE;
}

/* The space of numbers */

static NumberedSearch *owner_of(const MzSpace *space) {
  return ((const NumberedSpace *)space)->owner;
}

static void list_arcs(const MzSpace *space, MzState state, MzSide side, MzArcs *arcs) {
  NumberedSearch *self = owner_of(space);
  mz_space_list_arcs(self->search.problem.space, state_of(self, state), side, arcs);
  g_assert(arcs->items == arcs->room);
  for (guint i = 0; i < arcs->count; i++)
    arcs->room[i].to = number(self, arcs->room[i].to);
}

static MzCost estimate(const MzSpace *space, MzState state, MzSide side) {
  return mz_problem_estimate(&owner_of(space)->search.problem, state_of(owner_of(space), state),
                             side);
}

static guint64 rank_name(const MzSpace *space, MzState state) {
  const MzSpace *outer = owner_of(space)->search.problem.space;
  return outer->methods->rank_name(outer, state_of(owner_of(space), state));
}

static void clear_space(MzSpace *space G_GNUC_UNUSED) {
}

/* A search with a low limit meets few states, and so needs only small tables. */
static guint64 get_room(const MzProblem *problem) {
  const guint64 limit = problem->options.limit;
  return limit > 0 && limit < MZ_LEAST_NODE_LIMIT / MZ_DIRECTIONS - 1 ? MZ_DIRECTIONS * (limit + 1)
                                                                      : MZ_LEAST_NODE_LIMIT;
}

static MzSpace *make_space(NumberedSearch *self) {
  static const MzSpaceMethods methods = {
      .clear = clear_space, .list_arcs = list_arcs, .rank_name = rank_name};
  const MzSpace *outer = self->search.problem.space;
  NumberedSpace *space = g_atomic_rc_box_new(NumberedSpace);
  *space = (NumberedSpace){
      .space = {.methods = &methods,
                .estimate = estimate,
                .world = mz_world_ref(outer->world),
                .rules = outer->rules,
                .state_count =
                    MIN(outer->most_reached, get_room(&self->search.problem)) + MZ_DIRECTIONS,
                .goals = &space->goal,
                .goal_count = 1,
                .unit = outer->unit,
                .least_cost = outer->least_cost},
      .owner = self,
      .goal = outer->goals[0] != outer->start};
  return &space->space;
}

/* The search */

static void destroy(MzSearch *search) {
  NumberedSearch *self = (NumberedSearch *)search;
  g_clear_pointer(&self->inner, mz_search_free);
  g_clear_pointer(&self->known.items, g_free);
  self->known.length = self->known.capacity = 0;
  mz_index_clear(&self->index);
  mz_event_log_clear(&self->unread);
}

static void start(MzSearch *search) {
  NumberedSearch *self = (NumberedSearch *)search;
  destroy(search);
  const MzState first = number(self, search->problem.space->start);
  const MzState goal = number(self, search->problem.space->goals[0]);
  self->known.items[first].nodes[MZ_SIDE_FORWARD] = 0;
  self->known.items[goal].nodes[MZ_SIDE_BACKWARD] = 1;
  self->node_count = search->problem.traits & MZ_TRAIT_TWO_WAY ? 2 : 1;
  MzProblem numbered = search->problem;
  numbered.space = make_space(self);
  self->inner = mz_search_new(&numbered, NULL);
  mz_space_unref(numbered.space);
  if (self->inner == NULL)
    mz_memory_give_up();
  search->counters = self->inner->counters;
}

/* The inner search has one node for each state, where its readers expect one for each way. */
static void renumber(NumberedSearch *self, MzEvent *event) {
  MzNodeId *latest = &self->known.items[event->state].nodes[event->side];
  event->replaced = *latest;
  if (mz_event_opens(event))
    *latest = self->node_count++;
  event->node = *latest;
  event->parent_node = event->parent != MZ_NO_STATE
                           ? self->known.items[event->parent].nodes[event->side]
                           : MZ_NO_NODE;
}

static void copy_outcome(NumberedSearch *self) {
  MzSearch *search = &self->search;
  const MzSearch *inner = self->inner;
  for (guint i = search->thresholds->len; i < inner->thresholds->len; i++)
    mz_search_begin_pass(search, g_array_index(inner->thresholds, MzCost, i), 0, NULL);
  search->counters = inner->counters;
  search->status = inner->status;
  search->is_full = inner->is_full;
  if (inner->status == MZ_STATUS_FOUND)
    mz_search_succeed(search, state_of(self, inner->goal), inner->cost);
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  NumberedSearch *self = (NumberedSearch *)search;
  MzSearch *inner = self->inner;
  if (!mz_search_has_room(search, MAX(self->known.length, search->counters.peak_nodes),
                          get_room(&search->problem), 0))
    return;
  MzEventLog *events = log != NULL ? log : &self->unread;
  self->unread.length = 0;
  const gsize first = events->length;
  inner->stepper->step(inner, events);
  const gboolean renumbers =
      mz_problem_makes_nodes(&search->problem) && !mz_problem_makes_nodes(&inner->problem);
  for (gsize i = first; i < events->length; i++) {
    MzEvent *event = &events->items[i];
    if (event->kind == MZ_EVENT_ITERATION)
      continue;
    if (renumbers)
      renumber(self, event);
    event->state = state_of(self, event->state);
    event->parent = state_of(self, event->parent);
  }
  copy_outcome(self);
}

MZ_DEFINE_STEPS(take_step)

typedef struct {
  const NumberedSearch *self;
  MzVisitor visitor;
  gpointer data;
} Relay;

static gboolean relay_candidate(const MzCandidate *candidate, gpointer data) {
  const Relay *relay = data;
  MzCandidate outer = *candidate;
  outer.state = state_of(relay->self, candidate->state);
  outer.parent = state_of(relay->self, candidate->parent);
  return relay->visitor(&outer, relay->data);
}

static void visit(MzSearch *search, MzVisitor visitor, gpointer data) {
  NumberedSearch *self = (NumberedSearch *)search;
  mz_search_visit(self->inner, relay_candidate, &(Relay){self, visitor, data});
}

/* A stepper knows its candidates by their places. */
static void steer(MzSearch *search, const MzCandidate *chosen) {
  mz_search_steer(((NumberedSearch *)search)->inner, chosen);
}

static void own_memory(MzSearch *search) {
  NumberedSearch *self = (NumberedSearch *)search;
  MZ_STACK_UNSHARE(self->known);
  mz_index_unshare(&self->index);
  self->unread = (MzEventLog){0};
  self->inner = mz_search_duplicate(self->inner);
  mz_space_unref(self->inner->problem.space);
  self->inner->problem.space = make_space(self);
}

static gsize measure(const MzSearch *search) {
  const NumberedSearch *self = (const NumberedSearch *)search;
  return MZ_STACK_BYTES(self->known) + self->index.bytes +
         (self->inner != NULL ? mz_search_measure(self->inner) : 0);
}

static void read_path(const MzSearch *search, GArray *path) {
  const NumberedSearch *self = (const NumberedSearch *)search;
  self->inner->stepper->read_path(self->inner, path);
  for (guint i = 0; i < path->len; i++)
    g_array_index(path, MzState, i) = state_of(self, mz_path_get(path, i));
}

const MzStepper mz_numbered_stepper = {
    .size = sizeof(NumberedSearch),
    .suits = suits,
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
