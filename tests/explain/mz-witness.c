#include "mz-witness.h"

#include <string.h>

enum {
  SIDES = 2,
  MOST_NAMED = 8,
};

/* An entry of an open list, or a node of the current path. */
typedef struct {
  MzEvent made;
  guint age; /* the entries before it */
  guint64 opened_at;
  guint64 closed_at; /* the step that took or replaced it, or 0 */
  gboolean is_replaced;
  guint64 tried; /* on the path: a bit for each neighbour that it has entered or turned down */
} Node;

struct MzWitness {
  MzSearch *search;
  const MzProblem *problem;
  MzEventLog log;
  guint64 step;
  MZ_STACK(Node) nodes;
  Node taken;
  guint64 expansions[MZ_WITNESS_MOST_STATES];
  guint64 repeats[MZ_WITNESS_MOST_STATES]; /* in this iteration */
  MZ_STACK(MzEvent) visits; /* likewise, each expansion and cut-off of a depth-first search */
  guint64 pass_began;
  MzCost lowest_cut;
  MzCost last_lowest_cut; /* of the pass before */
  MzCost bound;
  GHashTable *truths; /* from a sentence to its form */
};

/* From a form to whether it has been said. */
static GHashTable *forms;

/* A puzzle's move, from the names of two boards: the tile that is where the blank was. */
static const char *write_move(const MzWitness *self, const MzEvent *event, char *buffer) {
  if (!mz_space_tells_moves(self->problem->space) || event->parent == MZ_NO_STATE)
    return "";
  const char *from = MZ_NAME(self->problem, event->parent);
  const char *to = MZ_NAME(self->problem, event->state);
  const gssize end = strchr(from, '0') - from;
  const gssize shift = end - (strchr(to, '0') - to);
  const char *const ways[2][2] = {{"up", "down"}, {"left", "right"}};
  g_snprintf(buffer, MZ_NAME_SIZE, "%c %s", to[end], ways[ABS(shift) == 1][shift > 0]);
  return buffer;
}

#define MOVE(event) write_move(self, event, (char[MZ_NAME_SIZE]){0})
#define SLID MOVE(&self->taken.made)
#define NAME(state) MZ_NAME(self->problem, state)
#define COST(cost) MZ_COST(self->problem, cost)

static gboolean has(const MzWitness *self, MzTraits traits) {
  return (self->problem->traits & traits) != 0;
}

static const Node *end_of(const MzWitness *self) {
  return self->nodes.length > 0 ? &MZ_STACK_TOP(self->nodes) + 1 : self->nodes.items;
}

static gsize index_of(const MzSpace *space, MzState state) {
  const gsize index = space->state_count > 0 ? state : space->methods->rank_name(space, state);
  g_assert_cmpuint(index, <, MZ_WITNESS_MOST_STATES);
  return index;
}

#define INDEX(state) index_of(self->problem->space, state)

/* For the arc from a node to a state. */
static guint64 bit(const MzWitness *self, const Node *node, MzState state) {
  MzArcs arcs;
  mz_space_list_arcs(self->problem->space, node->made.state, MZ_SIDE_FORWARD, &arcs);
  for (guint i = 0; i < arcs.count; i++)
    if (arcs.items[i].to == state)
      return (guint64)1 << i;
  return 0;
}

static MzCost f_of(const MzWitness *self, const MzEvent *event) {
  return mz_problem_f(self->problem, event->g, event->h);
}

static MzCost get_threshold(const MzWitness *self, guint back) {
  const GArray *thresholds = self->search->thresholds;
  return g_array_index(thresholds, MzCost, thresholds->len - 1 - back);
}

static const char *rank_of(const MzWitness *self) {
  const MzAlgorithm *algorithm = self->problem->options.algorithm;
  if (algorithm == &mz_iddfs || algorithm == &mz_greedy)
    return algorithm == &mz_iddfs ? "depth" : "h";
  return algorithm->takes & MZ_OPTION_BIT(MZ_OPTION_HEURISTIC) ? "f" : "g";
}

static char *work_out(const MzWitness *self, const MzEvent *event) {
  const char *f = COST(f_of(self, event));
  const char *weight = MZ_DECIMAL(self->problem->weight / 100.0, 2);
  if (*rank_of(self) != 'f')
    return g_strdup_printf("%s = %s", rank_of(self), f);
  if (self->problem->weight == MZ_WEIGHT_ONE)
    return g_strdup_printf("f = g + h = %s + %s = %s", COST(event->g), COST(event->h), f);
  if (self->problem->space->unit == 1 && strchr(weight, '.') != NULL)
    return g_strdup_printf("f = g + ⌊%sh⌋ = %s + ⌊%s × %s⌋ = %s", weight, COST(event->g), weight,
                           COST(event->h), f);
  return g_strdup_printf("f = g + %sh = %s + %s × %s = %s", weight, COST(event->g), weight,
                         COST(event->h), f);
}

static char *name_beside(const MzWitness *self, const Node *node, const Node *other) {
  return node->made.state == other->made.state
             ? g_strconcat(NAME(node->made.state), " via ", NAME(node->made.parent), NULL)
             : g_strdup(NAME(node->made.state));
}

static guint count_events(const MzWitness *self, MzEventKind kind) {
  guint count = 0;
  for (const MzEvent *event = self->log.items; event->kind != MZ_EVENT_STEP_END; event++)
    count += event->kind == kind;
  return count;
}

/* The record */

static void enter(MzWitness *self, const MzEvent *event) {
  MZ_STACK_PUSH(self->nodes,
                (Node){.made = *event, .age = self->nodes.length, .opened_at = self->step});
}

static void enter_root(MzWitness *self, MzState state, MzSide side) {
  enter(self, &(MzEvent){.side = side,
                         .state = state,
                         .parent = MZ_NO_STATE,
                         .node = mz_problem_makes_nodes(self->problem) ? self->nodes.length : state,
                         .h = mz_problem_estimate(self->problem, state, side)});
}

MzWitness *mz_witness_new(const MzProblem *problem) {
  MzWitness *self = g_new0(MzWitness, 1);
  self->search = mz_search_new(problem, NULL);
  self->problem = &self->search->problem;
  self->bound = self->lowest_cut = MZ_COST_INFINITE;
  self->truths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (forms == NULL)
    forms = g_hash_table_new(g_str_hash, g_str_equal);
  if (has(self, MZ_TRAIT_OPEN_LIST))
    enter_root(self, problem->space->start, MZ_SIDE_FORWARD);
  for (gsize i = 0; i < problem->space->goal_count && has(self, MZ_TRAIT_TWO_WAY); i++)
    enter_root(self, problem->space->goals[i], MZ_SIDE_BACKWARD);
  return self;
}

void mz_witness_free(MzWitness *self) {
  mz_search_free(self->search);
  mz_event_log_clear(&self->log);
  g_hash_table_unref(self->truths);
  g_free(self->nodes.items);
  g_free(self->visits.items);
  g_free(self);
}

static void record_in_list(MzWitness *self, const MzEvent *event) {
  for (Node *node = self->nodes.items; node != end_of(self); node++) {
    const gboolean is_live = node->closed_at == 0 && node->made.side == event->side;
    if (is_live && event->kind == MZ_EVENT_EXPAND && node->made.node == event->node) {
      node->closed_at = self->step;
      self->taken = *node;
    } else if (is_live && event->kind == MZ_EVENT_IMPROVE && node->made.state == event->state) {
      node->closed_at = self->step;
      node->is_replaced = TRUE;
    }
  }
  if (mz_event_opens(event))
    enter(self, event);
}

static void record_on_path(MzWitness *self, const MzEvent *event) {
  if (event->kind == MZ_EVENT_BACKTRACK) {
    self->nodes.length--;
    return;
  }
  if (self->nodes.length > 0)
    MZ_STACK_TOP(self->nodes).tried |= bit(self, &MZ_STACK_TOP(self->nodes), event->state);
  if (event->kind == MZ_EVENT_EXPAND || event->kind == MZ_EVENT_CUT_OFF)
    MZ_STACK_PUSH(self->visits, *event);
  if (event->kind == MZ_EVENT_CUT_OFF)
    self->lowest_cut = MIN(self->lowest_cut, f_of(self, event));
  if (event->kind == MZ_EVENT_EXPAND) {
    enter(self, event);
    self->taken = MZ_STACK_TOP(self->nodes);
  }
}

static void record_pass(MzWitness *self) {
  for (Node *node = self->nodes.items; node != end_of(self); node++)
    if (node->closed_at == 0)
      self->lowest_cut = MIN(self->lowest_cut, f_of(self, &node->made));
  self->last_lowest_cut = self->lowest_cut;
  self->lowest_cut = MZ_COST_INFINITE;
  self->pass_began = self->step;
  self->visits.length = 0;
  memset(self->repeats, 0, sizeof self->repeats);
}

gboolean mz_witness_step(MzWitness *self) {
  self->log.length = 0;
  self->step += mz_search_advance(self->search, 1, &self->log);
  for (const MzEvent *event = self->log.items; event->kind != MZ_EVENT_STEP_END; event++) {
    if (event->kind == MZ_EVENT_ITERATION)
      record_pass(self);
    else if (has(self, MZ_TRAIT_PATH))
      record_on_path(self, event);
    else
      record_in_list(self, event);
    if (event->kind == MZ_EVENT_BOUND)
      self->bound = event->g;
    if (event->kind == MZ_EVENT_EXPAND) {
      self->expansions[INDEX(event->state)]++;
      self->repeats[INDEX(event->state)]++;
    }
  }
  return self->search->status == MZ_STATUS_RUNNING;
}

/* What is true */

G_GNUC_PRINTF(3, 4) static void allow(MzWitness *self, gboolean is_true, const char *form, ...) {
  if (!g_hash_table_contains(forms, form))
    g_hash_table_insert(forms, (char *)form, NULL);
  if (!is_true)
    return;
  va_list arguments;
  va_start(arguments, form);
  g_hash_table_insert(self->truths, g_strdup_vprintf(form, arguments), (char *)form);
  va_end(arguments);
}

static const char *plural(guint64 count) {
  return count == 1 ? "" : "s";
}

static gboolean was_waiting(const MzWitness *self, const Node *node) {
  return node->made.side == self->taken.made.side && node->age != self->taken.age &&
         node->opened_at < self->step && (node->closed_at == 0 || node->closed_at == self->step);
}

/* The first thing that the tie rule finds different in the node that was taken and one of equal f,
 * provided that it favours the former. */
typedef enum {
  LOST,
  LOWER_H,
  EARLIER_NAME,
  OLDER,
  NEWER,
} Edge;

static gboolean ties_go_by_h(const MzWitness *self) {
  return self->problem->ties >= MZ_TIES_LOW_H && *rank_of(self) == 'f';
}

static Edge find_edge(const MzWitness *self, const Node *rival) {
  const MzSpace *space = self->problem->space;
  const Node *taken = &self->taken;
  const MzTies last = mz_ties_get_last(self->problem->ties);
  if (ties_go_by_h(self) && taken->made.h != rival->made.h)
    return taken->made.h < rival->made.h ? LOWER_H : LOST;
  if (last == MZ_TIES_NAME && taken->made.state != rival->made.state)
    return space->methods->rank_name(space, taken->made.state) <
                   space->methods->rank_name(space, rival->made.state)
               ? EARLIER_NAME
               : LOST;
  if (last == MZ_TIES_NEWEST)
    return taken->age > rival->age ? NEWER : LOST;
  return taken->age < rival->age ? OLDER : LOST;
}

static void allow_tie_break(MzWitness *self, const Node *rival) {
  const Edge edge = find_edge(self, rival);
  g_autofree char *name = name_beside(self, &self->taken, rival);
  allow(self, ties_go_by_h(self) && edge != LOWER_H, "Their h is equal too");
  allow(self, edge == LOWER_H, "The tie goes to %s, which has the lower h: %s against %s", name,
        COST(self->taken.made.h), COST(rival->made.h));
  allow(self, edge == EARLIER_NAME, "The tie goes to %s, which comes first by name", name);
  allow(self, edge == OLDER, "The tie goes to %s, which entered the open list earlier", name);
  allow(self, edge == NEWER, "The tie goes to %s, which entered the open list later", name);
}

static void allow_rival(MzWitness *self, const Node *rival, guint peers, gboolean h_decides) {
  const char *taken = NAME(self->taken.made.state);
  const char *rank = rank_of(self);
  const char *f = COST(f_of(self, &rival->made));
  g_autofree char *name = name_beside(self, rival, &self->taken);
  if (f_of(self, &rival->made) > f_of(self, &self->taken.made)) {
    allow(self, TRUE, "Take %s: it has the lowest %s", taken, rank);
    allow(self, TRUE, "Slide %s: it gives the lowest %s", SLID, rank);
    allow(self, TRUE, "%s waits with %s = %s", name, rank, f);
    allow(self, TRUE, "Next lowest was %s, with %s = %s", name, rank, f);
    return;
  }
  const Edge edge = find_edge(self, rival);
  allow(self, h_decides, "Take %s: the lowest h wins a tie", taken);
  allow(self, edge == EARLIER_NAME, "Take %s: the first name wins a tie", taken);
  allow(self, edge == OLDER, "Take %s: the oldest wins a tie", taken);
  allow(self, edge == NEWER, "Take %s: the newest wins a tie", taken);
  allow(self, h_decides, "Slide %s: the lowest h wins a tie", SLID);
  allow(self, edge == EARLIER_NAME, "Slide %s: the first name wins a tie", SLID);
  allow(self, edge == OLDER, "Slide %s: the oldest wins a tie", SLID);
  allow(self, edge == NEWER, "Slide %s: the newest wins a tie", SLID);
  allow(self, TRUE, "It tied with %u board%s at %s = %s", peers, plural(peers), rank, f);
  allow(self, TRUE, "%s also has f = %s, with h = %s", name, f, COST(rival->made.h));
  allow(self, peers == 1, "%s also has %s = %s", name, rank, f);
  allow(self, peers == 1, "%s also had %s = %s", name, rank, f);
  allow(self, TRUE, "%s and %u more also have %s = %s", name, peers - 1, rank, f);
  allow(self, TRUE, "%s and %u more also had %s = %s", name, peers - 1, rank, f);
  if (edge != LOWER_H || h_decides)
    allow_tie_break(self, rival);
}

static void allow_ranking(MzWitness *self, const char *sum) {
  const MzEvent *taken = &self->taken.made;
  MzCost lowest = MZ_COST_INFINITE;
  guint peers = 0;
  gboolean h_decides = TRUE;
  for (Node *node = self->nodes.items; node != end_of(self); node++)
    lowest = was_waiting(self, node) ? MIN(lowest, f_of(self, &node->made)) : lowest;
  for (Node *node = self->nodes.items; node != end_of(self); node++) {
    if (was_waiting(self, node) && f_of(self, &node->made) == lowest) {
      peers++;
      h_decides &= find_edge(self, node) == LOWER_H;
    }
  }
  g_assert_cmpint(f_of(self, taken), <=, lowest);
  allow(self, TRUE, "%s is taken because it has the lowest %s", NAME(taken->state), sum);
  allow(self, peers == 0, "Take %s: it is the only choice", NAME(taken->state));
  if (peers == 0 && *SLID != '\0') /* which few runs come to */
    allow(self, TRUE, "Slide %s: it is the only choice", SLID);
  allow(self, peers == 0, "No other node was open");
  for (Node *node = self->nodes.items; node != end_of(self); node++)
    if (was_waiting(self, node) && f_of(self, &node->made) == lowest)
      allow_rival(self, node, peers, h_decides);
}

static void allow_age(MzWitness *self, const char *sum) {
  const char *name = NAME(self->taken.made.state);
  const MzCost threshold =
      has(self, MZ_TRAIT_THRESHOLDS) ? get_threshold(self, 0) : MZ_COST_INFINITE;
  gboolean is_oldest = TRUE;
  gboolean is_newest = f_of(self, &self->taken.made) <= threshold;
  const Node *next = NULL;
  for (Node *node = self->nodes.items; node != end_of(self); node++) {
    is_oldest &= !was_waiting(self, node) || node->age > self->taken.age;
    is_newest &= !was_waiting(self, node) || node->age < self->taken.age ||
                 f_of(self, &node->made) > threshold;
    if (node->closed_at == 0 && (next == NULL || has(self, MZ_TRAIT_STACK)))
      next = node;
  }
  if (has(self, MZ_TRAIT_THRESHOLDS)) {
    allow(self, is_newest, "Take %s: newest within the threshold", name);
    allow(self, is_newest, "%s has %s, and is the newest node within the threshold of %s", name,
          sum, COST(threshold));
    return;
  }
  allow(self, is_oldest, "Take %s: it has waited longest", name);
  allow(self, is_oldest, "%s is taken because it has waited longest in the queue", name);
  allow(self, is_oldest, "Slide %s: it has waited longest", SLID);
  allow(self, is_newest, "Slide %s: it is on top of the stack", SLID);
  allow(self, is_newest, "Take %s: it is on top of the stack", name);
  allow(self, is_newest, "%s is taken because it is on top of the stack", name);
  if (next == NULL || mz_problem_stops_at(self->problem, MZ_STACK_TOP(self->nodes).made.state))
    return;
  g_autofree char *follower = name_beside(self, next, &self->taken);
  allow(self, has(self, MZ_TRAIT_QUEUE), "%s is next in the queue", follower);
  allow(self, has(self, MZ_TRAIT_STACK), "%s is now on top", follower);
}

/* The entry for the same state and side before this one, or NULL. */
static const Node *find_forerunner(const MzWitness *self, const Node *entry) {
  const Node *found = NULL;
  for (Node *node = self->nodes.items; node != end_of(self); node++)
    if (node->age < entry->age && node->made.state == entry->made.state &&
        node->made.side == entry->made.side)
      found = node;
  return found;
}

static void allow_fall(MzWitness *self, const MzEvent *event, const Node *old) {
  const char *name = NAME(event->state);
  const char *parent = NAME(event->parent);
  g_assert_cmpint(event->g, <, old->made.g);
  allow(self, TRUE, "Its g falls from %s to %s", COST(old->made.g), COST(event->g));
  allow(self, !old->is_replaced, "Reopen %s: %s offers a cheaper way", name, parent);
  allow(self, !old->is_replaced, "It reopens %s, which was closed with g = %s and now has %s", name,
        COST(old->made.g), COST(event->g));
  allow(self, old->is_replaced, "It improves %s from g = %s to %s", name, COST(old->made.g),
        COST(event->g));
  allow(self, old->is_replaced && old->made.parent != event->parent, "%s gets a better parent, %s",
        name, parent);
  allow(self, old->is_replaced && old->made.parent == event->parent,
        "%s gets a cheaper way, again via %s", name, parent);
}

static void allow_opening(MzWitness *self, const MzEvent *event) {
  const char *name = NAME(event->state);
  g_autofree char *sum = work_out(self, event);
  allow(self, event->parent != self->taken.made.state, "%s links straight back to %s", name,
        NAME(event->parent));
  allow(self, has(self, MZ_TRAIT_JUMPS), "Jump from %s to %s", NAME(event->parent), name);
  allow(self, has(self, MZ_TRAIT_JUMPS), "There, %s", sum);
  if (has(self, MZ_TRAIT_THRESHOLDS))
    allow(self, f_of(self, event) > get_threshold(self, 0), "%s is kept for later, with f = %s",
          name, COST(f_of(self, event)));
  if (self->problem->tests_early && mz_space_is_goal(self->problem->space, event->state)) {
    allow(self, TRUE, "It generates the goal");
    allow(self, TRUE, "It generates %s, which is a goal", name);
    allow(self, event->state == MZ_STACK_TOP(self->nodes).made.state,
          "%s is a goal, so nothing more is generated", name);
  }
}

static void allow_neighbours(MzWitness *self) {
  g_autoptr(GString) names = g_string_new(NULL);
  guint opened = 0;
  guint entries = 0;
  guint scanned = 0;
  for (Node *node = self->nodes.items; node != end_of(self); node++) {
    if (node->opened_at < self->step)
      continue;
    const Node *old = mz_problem_forgets(self->problem) ? NULL : find_forerunner(self, node);
    entries++;
    if (old != NULL) {
      allow_fall(self, &node->made, old);
      continue;
    }
    if (opened++ < MOST_NAMED)
      g_string_append_printf(names, "%s%s", opened > 1 ? ", " : "", NAME(node->made.state));
    allow_opening(self, &node->made);
  }
  for (const MzEvent *event = self->log.items; event->kind != MZ_EVENT_STEP_END; event++)
    scanned += event->kind == MZ_EVENT_SCAN ? event->scanned : 0;
  allow(self, opened <= MOST_NAMED, "It opens %s", names->str);
  allow(self, opened > MOST_NAMED, "It opens %s and %u more", names->str, opened - MOST_NAMED);
  allow(self, TRUE, "It opens %u node%s", opened, plural(opened));
  allow(self, TRUE, "It opens %u board%s", opened, plural(opened));
  allow(self, TRUE, "It finds a cheaper way to %u board%s", entries - opened,
        plural(entries - opened));
  allow(self, opened == 0, "It opens no new node");
  allow(self, entries == 0, "It finds nothing to open");
  allow(self, entries == 0, "It finds nothing to open or improve");
  allow(self, TRUE, "It scans %u cell%s", scanned, plural(scanned));
  allow(self, TRUE, "Cells scanned: %u", scanned);
  allow(self, TRUE, "Jump points opened: %u", opened);
}

static void allow_meeting(MzWitness *self, MzState state) {
  MzCost g[SIDES] = {-1, -1};
  for (Node *node = self->nodes.items; node != end_of(self); node++)
    if (node->made.state == state)
      g[node->made.side] = node->made.g;
  allow(self, MIN(g[0], g[1]) >= 0, "The two sides meet at %s", NAME(state));
  allow(self, TRUE, "The two sides meet at %s, on a path of cost %s", NAME(state),
        COST(g[0] + g[1]));
  allow(self, MIN(g[0], g[1]) >= 0, "The two sides meet, on a path of cost %s", COST(g[0] + g[1]));
  allow(self, TRUE, "cost = %s + %s = %s", COST(g[0]), COST(g[1]), COST(g[0] + g[1]));
}

static void allow_choice(MzWitness *self, const char *sum) {
  const MzEvent *taken = &self->taken.made;
  const char *end = taken->side == MZ_SIDE_FORWARD ? "start" : "goal";
  allow(self, TRUE, "%s was taken with %s = %s", NAME(taken->state), rank_of(self),
        COST(f_of(self, taken)));
  allow(self, taken->parent == MZ_NO_STATE, "Expand the %s", end);
  allow(self, TRUE, "From the %s: %s", end, sum);
  allow(self, TRUE, "It is the turn of the search from the %s", end);
  if (has(self, MZ_TRAITS_BLIND | MZ_TRAIT_THRESHOLDS))
    allow_age(self, sum);
  else
    allow_ranking(self, sum);
  allow_neighbours(self);
  for (const MzEvent *event = self->log.items; event->kind != MZ_EVENT_STEP_END; event++)
    if (event->kind == MZ_EVENT_BOUND)
      allow_meeting(self, event->state);
}

/* For a child of the path's node at this depth. */
static gboolean is_barred(const MzWitness *self, gsize depth, MzState state) {
  const MzRepeats repeats = self->problem->space->rules.repeats;
  gboolean is_on_path = FALSE;
  for (gsize i = 0; i <= depth; i++)
    is_on_path |= self->nodes.items[i].made.state == state;
  return (repeats == MZ_REPEATS_SKIP && self->expansions[INDEX(state)] > 0) ||
         (repeats == MZ_REPEATS_PATH && is_on_path) ||
         (repeats == MZ_REPEATS_PARENT && self->nodes.items[depth].made.parent == state);
}

/* For the untried siblings of the path's node at this depth, or just for the one that is wanted.
 * Says whether the node was rightly tried before them. */
static gboolean allow_siblings(MzWitness *self, gsize depth, MzState wanted) {
  const Node *parent = &self->nodes.items[depth - 1];
  const MzEvent *own = &self->nodes.items[depth].made;
  const gboolean by_f = self->problem->space->rules.children == MZ_CHILDREN_BY_F;
  gboolean is_later = FALSE;
  gboolean is_first = TRUE;
  MzArcs arcs;
  mz_space_list_arcs(self->problem->space, parent->made.state, MZ_SIDE_FORWARD, &arcs);
  for (const MzArc *arc = arcs.items; arc < arcs.items + arcs.count; arc++) {
    is_later |= arc->to == own->state;
    if ((parent->tried & bit(self, parent, arc->to)) || is_barred(self, depth - 1, arc->to) ||
        (wanted != MZ_NO_STATE && arc->to != wanted))
      continue;
    const char *name = NAME(arc->to);
    const MzCost f = mz_problem_f(self->problem, parent->made.g + arc->cost,
                                  mz_problem_h(self->problem, arc->to));
    is_first &= by_f && f != f_of(self, own) ? f > f_of(self, own) : is_later;
    allow(self, !by_f && is_later, "%s comes after %s in the neighbour order", name,
          NAME(own->state));
    allow(self, by_f && is_later && f == f_of(self, own),
          "%s also has f = %s, but comes after %s in the neighbour order", name, COST(f),
          NAME(own->state));
    allow(self, by_f && f > f_of(self, own),
          "%s waits for %s, because its f is higher: %s against %s", name, NAME(own->state),
          COST(f), COST(f_of(self, own)));
    allow(self, wanted != MZ_NO_STATE,
          "Its turn from %s comes when the branch through %s is finished", NAME(own->parent),
          NAME(own->state));
  }
  return is_first;
}

static void allow_descent(MzWitness *self) {
  const MzEvent *taken = &self->taken.made;
  const MzRepeats repeats = self->problem->space->rules.repeats;
  const gboolean by_f = self->problem->space->rules.children == MZ_CHILDREN_BY_F;
  const char *name = NAME(taken->state);
  const guint backs = count_events(self, MZ_EVENT_BACKTRACK);
  const guint times = self->repeats[INDEX(taken->state)];
  allow(self, backs == 0, "Expand %s instead", name);
  allow(self, TRUE, "Back up %u node%s, then expand %s", backs, plural(backs), name);
  allow(self, has(self, MZ_TRAIT_THRESHOLDS), "This iteration has now expanded it %u times", times);
  allow(self, !has(self, MZ_TRAIT_THRESHOLDS), "The search has now expanded it %u times", times);
  const guint held = self->nodes.length;
  allow(self, TRUE, "The search first took back %u move%s", backs, plural(backs));
  allow(self, repeats != MZ_REPEATS_SKIP && !has(self, MZ_TRAIT_TABLE),
        "%s holds only this path of %u board%s", self->problem->options.algorithm->name, held,
        plural(held));
  allow(self, TRUE, "The path now has %u board%s", held, plural(held));
  if (self->nodes.length == 1) {
    allow(self, TRUE, "Expand the %s", "start");
    allow(self, TRUE, "Expand %s: it is the start", name);
    allow(self, TRUE, "The search begins at the start, %s", name);
    return;
  }
  const char *parent = NAME(self->nodes.items[self->nodes.length - 2].made.state);
  const gboolean is_canonical =
      has(self, MZ_TRAIT_STRIDES) && self->problem->space->has_canonical_paths;
  const gboolean is_first =
      allow_siblings(self, self->nodes.length - 1, MZ_NO_STATE) || is_canonical;
  allow(self, TRUE, "It extends the path from %s", parent);
  allow(self, TRUE, "%s still had a neighbour to try", parent);
  allow(self, is_first && !by_f, "Expand %s: it is next in order", name);
  allow(self, is_first && !by_f, "Slide %s: it is next in order", SLID);
  allow(self, is_first && by_f, "It is the best untried neighbour of %s", parent);
  allow(self, is_first && !by_f, "It is the next untried neighbour of %s", parent);
  allow(self, is_first && repeats == MZ_REPEATS_SKIP && times == 1,
        "%s is the first neighbour of %s, in order, that was never expanded", name, parent);
  allow(self, is_first && repeats == MZ_REPEATS_PATH,
        "%s is the next neighbour of %s, in order, that is not on the path", name, parent);
  allow(self, is_first && repeats == MZ_REPEATS_PARENT,
        "%s is the next neighbour of %s, in order, that is not the way back", name, parent);
  allow(self, is_first && repeats == MZ_REPEATS_TREE, "%s is the next neighbour of %s, in order",
        name, parent);
}

static void allow_cut_off(MzWitness *self, const MzEvent *cut) {
  const MzCost threshold = get_threshold(self, self->pass_began == self->step);
  const gboolean is_over = f_of(self, cut) > threshold;
  const gboolean is_dearer = f_of(self, cut) >= self->bound;
  const char *name = NAME(cut->state);
  g_autofree char *sum = work_out(self, cut);
  allow(self, is_over, "Cut off %s: %s is over the threshold", name, rank_of(self));
  allow(self, is_over, "%s > %s", sum, COST(threshold));
  allow(self, is_over, "The move from %s to %s is cut off: %s is over the threshold of %s",
        NAME(cut->parent), name, sum, COST(threshold));
  allow(self, cut->parent == self->taken.made.parent, "The move %s was cut off, with %s = %s",
        MOVE(cut), rank_of(self), COST(f_of(self, cut)));
  allow(self, is_dearer, "Cut off %s: f is no better than the path", name);
  allow(self, is_dearer, "%s ≥ %s", sum, COST(self->bound));
  allow(self, is_dearer, "%s is cut off: %s cannot beat the best path so far", name, sum);
}

static void allow_retreat(MzWitness *self) {
  const guint backs = count_events(self, MZ_EVENT_BACKTRACK);
  const guint cuts = count_events(self, MZ_EVENT_CUT_OFF);
  allow(self, TRUE, "The search backs up %u node%s", backs, plural(backs));
  allow(self, cuts == 2, "So is 1 other");
  allow(self, cuts > 2, "So are %u others", cuts - 1);
  for (const MzEvent *event = self->log.items; event->kind != MZ_EVENT_STEP_END; event++) {
    if (event->kind == MZ_EVENT_CUT_OFF)
      allow_cut_off(self, event);
    if (event->kind == MZ_EVENT_SKIP) {
      allow(self, TRUE, "Skip %s: reached as cheaply before", NAME(event->state));
      allow(self, event->parent == self->taken.made.parent,
            "The move %s was skipped: it leads nowhere new", MOVE(event));
      allow(self, TRUE, "g = %s is no lower than in the table", COST(event->g));
      allow(self, TRUE, "%s is skipped at g = %s: it was reached as cheaply before",
            NAME(event->state), COST(event->g));
    } else if (event->kind == MZ_EVENT_BOUND) {
      allow(self, TRUE, "A path of cost %s: now look for less", COST(self->bound));
      allow(self, TRUE, "The best path so far costs %s", COST(self->bound));
      allow(self, TRUE, "From now on, f ≥ %s is cut off", COST(self->bound));
      allow(self, TRUE,
            "The goal is reached at cost %s, and the iteration goes on to look for less",
            COST(self->bound));
    }
  }
}

static void allow_iteration(MzWitness *self) {
  const guint number = self->search->thresholds->len;
  const MzState start = self->problem->space->start;
  const char *threshold = COST(get_threshold(self, 0));
  const char *rank = rank_of(self);
  if (number == 1) {
    const gboolean is_of_start = get_threshold(self, 0) ==
                                 mz_problem_f(self->problem, 0, mz_problem_h(self->problem, start));
    allow(self, TRUE, "Iteration 1: the threshold is %s", threshold);
    allow(self, is_of_start, "That is the %s of the start, %s", rank, NAME(start));
    allow(self, is_of_start, "That is the %s of the start", rank);
    allow(self, is_of_start, "The first threshold is the %s of the start, %s", rank, threshold);
    return;
  }
  const char *old = COST(get_threshold(self, 1));
  const char *lowest = COST(self->last_lowest_cut);
  const char *stride = COST(get_threshold(self, 0) - get_threshold(self, 1));
  const gboolean is_lowest = get_threshold(self, 0) == self->last_lowest_cut;
  allow(self, TRUE, "Iteration %u: the threshold rises to %s", number, threshold);
  allow(self, is_lowest, "lowest %s over %s = %s", rank, old, lowest);
  allow(self, is_lowest,
        "Nothing more is within %s, so iteration %u raises the threshold to the lowest %s that was "
        "over it, %s",
        old, number, rank, lowest);
  allow(self, !is_lowest, "threshold + stride = %s + %s = %s", old, stride, threshold);
  allow(self, !is_lowest,
        "Nothing more is within %s, so iteration %u raises the threshold by a stride of %s to %s, "
        "past the lowest f that was over it, %s",
        old, number, stride, threshold, lowest);
  allow(self, has(self, MZ_TRAIT_PATH), "The search starts again");
  allow(self, !has(self, MZ_TRAIT_PATH), "The search goes on with the nodes that it kept");
  allow(self, has(self, MZ_TRAIT_PATH), "The search starts again from %s", NAME(start));
  allow(self, !has(self, MZ_TRAIT_PATH), "The search goes on with %s",
        NAME(self->taken.made.state));
}

static void allow_expansion(MzWitness *self) {
  const MzEvent *taken = &self->taken.made;
  g_autofree char *sum = work_out(self, taken);
  allow(self, TRUE, "%s", sum);
  if (has(self, MZ_TRAIT_THRESHOLDS) && f_of(self, taken) <= get_threshold(self, 0)) {
    const char *threshold = COST(get_threshold(self, 0));
    allow(self, TRUE, "%s ≤ %s", sum, threshold);
    allow(self, TRUE, "Slide %s: %s is within %s", SLID, rank_of(self), threshold);
    allow(self, TRUE, "Expand %s: %s is within the threshold", NAME(taken->state), rank_of(self));
    allow(self, TRUE, "%s has %s, within the threshold of %s, so it is expanded",
          NAME(taken->state), sum, threshold);
  }
  if (has(self, MZ_TRAIT_PATH))
    allow_descent(self);
  else
    allow_choice(self, sum);
}

/* By Bellman and Ford, with a queue. */
static MzCost find_optimum(const MzSpace *space) {
  MzCost costs[MZ_WITNESS_MOST_STATES];
  MzCost best = MZ_COST_INFINITE;
  for (gsize i = 0; i < MZ_WITNESS_MOST_STATES; i++)
    costs[i] = i == index_of(space, space->start) ? 0 : MZ_COST_INFINITE;
  g_autoptr(GArray) queue = mz_path_new();
  mz_path_append(queue, space->start);
  for (guint i = 0; i < queue->len; i++) {
    const MzState state = mz_path_get(queue, i);
    const MzCost cost = costs[index_of(space, state)];
    MzArcs arcs;
    mz_space_list_arcs(space, state, MZ_SIDE_FORWARD, &arcs);
    for (const MzArc *arc = arcs.items; arc < arcs.items + arcs.count; arc++) {
      MzCost *known = &costs[index_of(space, arc->to)];
      if (cost + arc->cost < *known)
        mz_path_append(queue, arc->to);
      *known = MIN(*known, cost + arc->cost);
    }
    best = mz_space_is_goal(space, state) ? MIN(best, cost) : best;
  }
  return best;
}

static void allow_success(MzWitness *self, MzCost optimum, MzCost highest_low) {
  const MzSearch *search = self->search;
  const char *cost = COST(search->cost);
  const char *goal = NAME(search->goal);
  const gboolean is_early = self->problem->tests_early;
  const gboolean takes_goal = !is_early && !has(self, MZ_TRAIT_TWO_WAY | MZ_TRAIT_STRIDES);
  g_autoptr(GArray) path = mz_search_read_path(search);
  g_autofree char *caveat = mz_problem_get_caveat(self->problem);
  allow(self, search->cost == optimum, "Found the cheapest path: cost %s", cost);
  allow(self, search->cost == optimum, "Found the cheapest path, to %s: cost %s", goal, cost);
  allow(self, search->cost == optimum, "Nothing that is left could lead to a cheaper one");
  allow(self, TRUE, "Found a path of cost %s", cost);
  allow(self, TRUE, "Found a path to %s of cost %s", goal, cost);
  allow(self, caveat != NULL, "This search does not promise the cheapest path");
  allow(self, takes_goal, "The goal was the next node to be taken");
  allow(self, takes_goal, "The goal %s is next to be taken, so the search ends with cost %s", goal,
        cost);
  allow(self, is_early, "The goal was tested as soon as it was generated");
  allow(self, is_early, "The goal %s has been generated, so the search ends with cost %s", goal,
        cost);
  allow(self, highest_low >= search->cost,
        "One side has no open node with an f below %s, so the best meeting stands", cost);
  allow(self, self->nodes.length == 0,
        "The iteration is over, so its best path, of cost %s, stands", COST(self->bound));
  allow(self, TRUE, "That is the sum of the moves’ costs, and the goal’s depth is %u",
        path->len - 1);
}

static void allow_ending(MzWitness *self) {
  const MzSearch *search = self->search;
  const MzCost optimum = find_optimum(self->problem->space);
  const guint expanded = self->step - 1;
  const guint passes = search->thresholds->len;
  MzCost lowest[SIDES] = {MZ_COST_INFINITE, MZ_COST_INFINITE};
  for (Node *node = self->nodes.items; node != end_of(self); node++)
    if (node->closed_at == 0)
      lowest[node->made.side] = MIN(lowest[node->made.side], f_of(self, &node->made));
  const gboolean is_spent = lowest[MZ_SIDE_FORWARD] == MZ_COST_INFINITE;
  const gboolean gave_up = search->status == MZ_STATUS_GAVE_UP;
  allow(self, passes == 0, "%u expansion%s", expanded, plural(expanded));
  allow(self, TRUE, "%u expansion%s in %u iteration%s", expanded, plural(expanded), passes,
        plural(passes));
  allow(self, TRUE, "The last iteration made %u of them", (guint)(self->step - self->pass_began));
  allow(self, gave_up, "Gave up at the limit");
  allow(self, gave_up, "The search gives up at its limit of %u expansion%s", expanded,
        plural(expanded));
  allow(self, gave_up && self->bound == MZ_COST_INFINITE, "No path was found by then");
  allow(self, gave_up, "The best path so far costs %s", COST(self->bound));
  allow(self, optimum == MZ_COST_INFINITE, "There is no path");
  allow(self, optimum == MZ_COST_INFINITE, "So there is no path");
  allow(self, MAX(lowest[0], lowest[1]) == MZ_COST_INFINITE && has(self, MZ_TRAIT_TWO_WAY),
        "One side has no open node left");
  allow(self, is_spent && has(self, MZ_TRAIT_OPEN_LIST), "The open list is empty");
  allow(self, is_spent && has(self, MZ_TRAIT_QUEUE), "The queue is empty");
  allow(self, is_spent && has(self, MZ_TRAIT_STACK), "The stack is empty");
  allow(self, optimum == MZ_COST_INFINITE,
        "The goal cannot be reached, because the two boards differ in parity: no moves can have "
        "the effect of swapping just two tiles");
  /* The tests of the puzzle's space say which of these holds. */
  allow(self, optimum == MZ_COST_INFINITE, "The goal with the blank first could be reached");
  allow(self, optimum == MZ_COST_INFINITE, "Nor could the goal with the blank first be reached");
  allow(self, is_spent, "Nothing is left to try");
  if (search->status == MZ_STATUS_FOUND)
    allow_success(self, optimum, MAX(lowest[0], lowest[1]));
}

static void allow_waiting(MzWitness *self, const Node *node) {
  const Node *taken = &self->taken;
  const Node *old = mz_problem_forgets(self->problem) ? NULL : find_forerunner(self, node);
  if (node->opened_at == self->step && (old == NULL || !old->is_replaced)) {
    allow(self, old == NULL, "It has only just been opened, by %s", NAME(taken->made.state));
    allow(self, old != NULL, "It has only just been reopened, by %s", NAME(taken->made.state));
    return;
  }
  if (node->opened_at == self->step) {
    node = old;
    allow(self, TRUE, "Before this step it had g = %s", COST(old->made.g));
  }
  g_autofree char *name = name_beside(self, taken, node);
  const MzCost own = f_of(self, &taken->made);
  const MzCost f = f_of(self, &node->made);
  const gboolean is_newer = taken->age > node->age;
  const gboolean by_age =
      has(self, MZ_TRAITS_BLIND) || (has(self, MZ_TRAIT_THRESHOLDS) && f <= get_threshold(self, 0));
  allow(self, has(self, MZ_TRAIT_QUEUE) && !is_newer,
        "%s went first because it joined the queue earlier", name);
  allow(self, has(self, MZ_TRAIT_STACK) && is_newer,
        "%s went first because it was pushed on the stack later", name);
  allow(self, by_age && is_newer, "%s went first because it is the newer entry", name);
  allow(self, !by_age && own < f, "%s went first because its %s is lower: %s against %s", name,
        rank_of(self), COST(own), COST(f));
  allow(self, !by_age && own == f, "%s also had %s = %s", name, rank_of(self), COST(f));
  if (own == f)
    allow_tie_break(self, node);
}

static void allow_values(MzWitness *self, const MzEvent *node) {
  g_autofree char *sum = work_out(self, node);
  if (node->parent == MZ_NO_STATE)
    allow(self, TRUE, "%s has %s", NAME(node->state), sum);
  else
    allow(self, TRUE, "%s has %s, by way of %s", NAME(node->state), sum, NAME(node->parent));
}

static void allow_listed_state(MzWitness *self, MzState state) {
  guint open = 0;
  for (Node *node = self->nodes.items; node != end_of(self); node++)
    open += node->made.state == state && node->closed_at == 0;
  for (Node *node = self->nodes.items; node != end_of(self); node++) {
    if (node->made.state != state || node->is_replaced)
      continue;
    allow_values(self, &node->made);
    allow(self, node->closed_at > 0 && self->expansions[INDEX(state)] == 1,
          "It was expanded once, at step %u", (guint)node->closed_at);
    if (node->closed_at > 0 || node->made.parent == MZ_NO_STATE)
      continue;
    g_autofree char *sum = work_out(self, &node->made);
    allow(self, open == 1 && self->expansions[INDEX(state)] > 0,
          "It is open again with %s, by way of %s", sum, NAME(node->made.parent));
    allow(self, TRUE, "It is open %u times, first with %s, by way of %s", open, sum,
          NAME(node->made.parent));
  }
  for (Node *node = self->nodes.items; node != end_of(self); node++)
    if (node->made.state == state && node->closed_at == 0 &&
        node->made.side == self->taken.made.side && self->search->status == MZ_STATUS_RUNNING)
      allow_waiting(self, node);
}

static void allow_state_on_path(MzWitness *self, MzState state) {
  gboolean is_reached = FALSE;
  for (gsize i = 0; i < self->visits.length; i++) {
    is_reached |= self->visits.items[i].state == state;
    if (self->visits.items[i].state == state)
      allow_values(self, &self->visits.items[i]);
  }
  allow(self, !is_reached, "%s has not been reached in this iteration", NAME(state));
  allow(self, TRUE, "Times expanded: %u, and in this iteration %u",
        (guint)self->expansions[INDEX(state)], (guint)self->repeats[INDEX(state)]);
  for (gsize depth = 1; depth < self->nodes.length; depth++)
    allow_siblings(self, depth, state);
}

static void check(MzWitness *self, const char *text) {
  g_autoptr(GString) plain = g_string_new(text);
  g_string_append_c(plain, ' ');
  g_string_replace(plain, ".\n", "\n", 0);
  g_string_replace(plain, ". ", "\n", 0);
  g_auto(GStrv) sentences = g_strsplit(g_strchomp(plain->str), "\n", -1);
  for (char **sentence = sentences; *sentence != NULL; sentence++) {
    char *form = g_hash_table_lookup(self->truths, *sentence);
    if (form != NULL)
      g_hash_table_insert(forms, form, form);
    else if (**sentence != '\0')
      g_error("At step %u of %s, “%s” is not so: %s", (guint)self->step,
              self->problem->options.algorithm->id, *sentence, text);
  }
  g_hash_table_remove_all(self->truths);
}

void mz_witness_check_step(MzWitness *self, const char *text) {
  if (self->pass_began == self->step)
    allow_iteration(self);
  if (has(self, MZ_TRAIT_PATH))
    allow_retreat(self);
  if (self->search->status == MZ_STATUS_RUNNING)
    allow_expansion(self);
  else
    allow_ending(self);
  check(self, text);
}

void mz_witness_check_state(MzWitness *self, MzState state, const char *text) {
  allow(self, TRUE, "Times expanded: %u", (guint)self->expansions[INDEX(state)]);
  if (has(self, MZ_TRAIT_PATH))
    allow_state_on_path(self, state);
  else
    allow_listed_state(self, state);
  check(self, text);
}

void mz_witness_check_coverage(void) {
  GHashTableIter iterator;
  gpointer form = NULL;
  gpointer said = NULL;
  for (g_hash_table_iter_init(&iterator, forms); g_hash_table_iter_next(&iterator, &form, &said);)
    if (said == NULL)
      g_test_fail_printf("Never said: %s", (const char *)form);
}
