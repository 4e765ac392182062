/* The searches that follow one path and back up. Depth-first search makes a single pass. IDA* and
 * iterative deepening make passes under a rising threshold on f, and store only the path. One
 * variant adds a table of each state's best g. Another also raises the threshold in growing
 * strides, and so must finish its last pass to be sure of the best path. */
#include "mz-stepper.h"

/* For speed and for the `distinct` counter. Except under `skip` they tell the search nothing that
 * the path does not, and so do not count towards peak_nodes. */
typedef enum {
  MARK_ON_PATH = 1 << 0,
  MARK_EXPANDED = 1 << 1,
} Mark;

enum {
  NOT_BEGUN = 1 << 28,
  SHORTEST_DIVE = 64,
  MOST_INSERTED = 16, /* more children than this are sorted afterwards */
};

/* The stack holds the nodes of the path, each followed by its children that are still to be tried,
 * the next one last. It is explicit, so that no depth overflows. */
typedef struct {
  MzState state;
  MzCost g;
  MzCost f;
  guint32 parent;      /* its place in the stack, or MZ_NO_NODE */
  guint32 left : 29;   /* a cursor for the arcs that are not lined up yet, or NOT_BEGUN */
  guint32 arrival : 3; /* on a lattice, the direction of the move from the parent */
} Entry;

typedef struct {
  MzCost g;
  guint64 pass; /* in which the state was last reached with that g; 0 if it never was */
} Record;

typedef struct {
  MzSearch search;
  MZ_STACK(Entry) stack;
  guint32 end;   /* the place of the path's last node, or MZ_NO_NODE */
  guint32 depth; /* the nodes on the path */
  guint64 node_limit;
  guint8 *marks;     /* NULL where states are too many */
  Mark barred;       /* a state with this mark is not entered */
  MzCost threshold;  /* infinite in a single pass */
  MzCost lowest_cut; /* the lowest f over the threshold in this pass */

  Record *table;    /* NULL in the classic form */
  guint64 recorded; /* in the table, or expanded under `skip` */

  MzCost stride;          /* 0 without strides */
  guint64 work_before;    /* expansions before this pass */
  guint64 last_work;      /* and in the pass before it */
  MZ_STACK(MzState) best; /* with strides, the cheapest path so far, from the goal back */
  MzCost best_cost;
} DepthFirst;

static gboolean suits(const MzProblem *problem) {
  return (problem->traits & MZ_TRAIT_PATH) != 0;
}

static gsize count_states(const MzSearch *search) {
  return search->problem.space->state_count;
}

static gboolean has_passes(const DepthFirst *self) {
  return (self->search.problem.traits & MZ_TRAIT_THRESHOLDS) != 0;
}

static Entry make_root(const MzProblem *problem) {
  return (Entry){problem->space->start,
                 0,
                 mz_problem_f(problem, 0, mz_problem_h(problem, problem->space->start)),
                 MZ_NO_NODE,
                 NOT_BEGUN,
                 0};
}

static void start(MzSearch *search) {
  DepthFirst *self = (DepthFirst *)search;
  const MzProblem *problem = &search->problem;
  const MzRepeats repeats = problem->space->rules.repeats;
  const gboolean has_table = (problem->traits & MZ_TRAIT_TABLE) != 0;
  g_clear_pointer(&self->marks, g_free);
  g_clear_pointer(&self->table, g_free);
  mz_memory_need(count_states(search) * (has_table ? 1 + sizeof(Record) : 1));
  self->marks = g_malloc0(count_states(search));
  self->table = has_table ? g_new0(Record, count_states(search)) : NULL;
  self->barred = repeats == MZ_REPEATS_SKIP ? MARK_EXPANDED : 0;
  self->barred |= repeats == MZ_REPEATS_PATH ? MARK_ON_PATH : 0;
  self->node_limit = mz_search_get_node_limit(problem);
  self->stack.length = self->depth = self->recorded = self->work_before = self->last_work = 0;
  self->best.length = 0;
  self->end = MZ_NO_NODE;
  self->threshold = self->best_cost = self->lowest_cut = MZ_COST_INFINITE;
  self->stride = problem->traits & MZ_TRAIT_STRIDES ? problem->space->least_cost : 0;
  const Entry root = make_root(problem);
  if (has_passes(self))
    self->lowest_cut = root.f;
  else
    MZ_STACK_PUSH(self->stack, root);
}

static inline MzState state_at(const DepthFirst *self, guint32 place) {
  return place != MZ_NO_NODE ? self->stack.items[place].state : MZ_NO_STATE;
}

static gboolean lies_on_path(const DepthFirst *self, MzState state) {
  guint32 place = self->end;
  while (place != MZ_NO_NODE && self->stack.items[place].state != state)
    place = self->stack.items[place].parent;
  return place != MZ_NO_NODE;
}

static inline gboolean is_barred(const DepthFirst *self, MzState state) {
  if (G_LIKELY(self->marks != NULL))
    return (self->marks[state] & self->barred) != 0;
  return self->barred == MARK_ON_PATH && lies_on_path(self, state);
}

/* Under `skip`, a child can become barred after it is lined up. */
static inline gboolean is_closed(const DepthFirst *self, MzState state) {
  return self->barred == MARK_EXPANDED && is_barred(self, state);
}

static inline void set_mark(DepthFirst *self, MzState state, Mark mark) {
  if (G_LIKELY(self->marks != NULL))
    self->marks[state] = mark;
}

/* For a child of the path's last node. */
G_ALWAYS_INLINE static inline void log_child(const DepthFirst *self, MzEventKind kind,
                                             const Entry *entry, MzEventLog *log) {
  const MzProblem *problem = &self->search.problem;
  if (log != NULL)
    mz_event_log_add(log, (MzEvent){.kind = kind,
                                    .state = entry->state,
                                    .parent = state_at(self, self->end),
                                    .node = self->depth,
                                    .parent_node = self->depth - 1,
                                    .g = entry->g,
                                    .h = problem->weight == MZ_WEIGHT_ONE
                                             ? entry->f - entry->g
                                             : mz_problem_h(problem, entry->state)});
}

/* The state that `parent` bars, or MZ_NO_STATE. */
static inline MzState find_way_back(const DepthFirst *self, const Entry *node) {
  return self->search.problem.space->rules.repeats == MZ_REPEATS_PARENT
             ? state_at(self, node->parent)
             : MZ_NO_STATE;
}

/* A single pass can be as deep as the space is large, so it lines up one child at a time. */
G_ALWAYS_INLINE static inline void line_up_one(DepthFirst *self) {
  const MzSpace *space = self->search.problem.space;
  Entry *node = &self->stack.items[self->end];
  const MzState back = find_way_back(self, node);
  MzArcs arcs;
  const guint all = mz_space_begin_moves(space, node->state, MZ_SIDE_FORWARD, &arcs);
  for (guint left = node->left != NOT_BEGUN ? node->left : all; left != 0;) {
    const MzMove move = mz_space_take_move(space, node->state, MZ_SIDE_FORWARD, &arcs, &left);
    if (!is_barred(self, move.to) && move.to != back) {
      const MzCost g = node->g + move.cost;
      node->left = left;
      MZ_STACK_PUSH(self->stack, (Entry){move.to, g, g, self->end, NOT_BEGUN, move.direction});
      return;
    }
  }
  node->left = 0;
}

static int compare_children(gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED) {
  return (((const Entry *)a)->f < ((const Entry *)b)->f) -
         (((const Entry *)a)->f > ((const Entry *)b)->f);
}

/* Adds a child on top of the others, or if `by_f` on top of those with no lower f. */
G_ALWAYS_INLINE static inline void line_up(DepthFirst *self, Entry *children, guint count,
                                           MzMove move, MzCost g, gboolean by_f) {
  const MzProblem *problem = &self->search.problem;
  const MzCost f = mz_problem_f(problem, g, mz_problem_h(problem, move.to));
  Entry *place = children + count;
  for (; by_f && place > children && place[-1].f < f; place--)
    place[0] = place[-1];
  *place = (Entry){move.to, g, f, self->end, NOT_BEGUN, move.direction};
}

/* The arcs are taken last first, so that the first ends up on top. */
G_ALWAYS_INLINE static inline void line_up_all(DepthFirst *self) {
  const MzProblem *problem = &self->search.problem;
  const MzSpace *space = problem->space;
  self->stack.items[self->end].left = 0;
  const Entry node = self->stack.items[self->end];
  const MzState back = find_way_back(self, &node);
  const gboolean by_f = space->rules.children == MZ_CHILDREN_BY_F;
  MzArcs arcs;
  guint lists[2] = {0, mz_space_begin_moves(space, node.state, MZ_SIDE_FORWARD, &arcs)};
  const guint most = mz_space_count_moves(space, lists[1]);
  if (self->stride > 0 && space->has_canonical_paths)
    space->methods->list_canonical_moves(
        space, node.state, node.parent != MZ_NO_NODE ? node.arrival : MZ_DIRECTIONS, lists);
  MZ_STACK_RESERVE(self->stack, most);
  Entry *children = self->stack.items + self->stack.length;
  guint count = 0;
  for (guint left = mz_space_turn_moves(space, lists[1]); left != 0 || lists[0] != 0;) {
    if (left == 0) {
      left = mz_space_turn_moves(space, lists[0]);
      lists[0] = 0;
    }
    const MzMove move = mz_space_take_last_move(space, node.state, &arcs, &left);
    if (!is_barred(self, move.to) && move.to != back)
      line_up(self, children, count++, move, node.g + mz_problem_count_move(problem, move.cost),
              by_f && most <= MOST_INSERTED);
  }
  self->stack.length += count;
  if (by_f && most > MOST_INSERTED) {
    mz_memory_need(count * sizeof(Entry));
    g_qsort_with_data(children, (int)count, sizeof(Entry), compare_children, NULL); /* stable */
  }
}

/* Enters the state in the table, unless it was reached more cheaply, or as cheaply in this pass. */
G_ALWAYS_INLINE static inline gboolean record(DepthFirst *self, const Entry *entry) {
  Record *known = &self->table[entry->state];
  const guint64 pass = self->search.thresholds->len;
  if (known->pass > 0 && (entry->g > known->g || (entry->g == known->g && known->pass == pass)))
    return FALSE;
  self->recorded += known->pass == 0;
  *known = (Record){entry->g, pass};
  mz_search_hold(&self->search, self->recorded + self->depth);
  return TRUE;
}

static void reach_goal(DepthFirst *self, const Entry *goal) {
  self->best_cost = goal->g;
  mz_search_hold(&self->search,
                 self->recorded + (self->barred & MARK_EXPANDED ? 0 : self->depth) + 1);
}

static void keep_path(DepthFirst *self, const Entry *goal) {
  self->best.length = 0;
  MZ_STACK_RESERVE(self->best, self->depth + 1);
  MZ_STACK_PUSH(self->best, goal->state);
  for (guint32 place = self->end; place != MZ_NO_NODE; place = self->stack.items[place].parent)
    MZ_STACK_PUSH(self->best, self->stack.items[place].state);
  reach_goal(self, goal);
}

/* Whether the search enters a node that it has come to. */
G_ALWAYS_INLINE static inline gboolean admit(DepthFirst *self, const Entry *entry,
                                             MzEventLog *log) {
  if (is_closed(self, entry->state))
    return FALSE;
  self->search.counters.generated += entry->parent != MZ_NO_NODE;
  if (self->table != NULL && !record(self, entry)) {
    log_child(self, MZ_EVENT_SKIP, entry, log);
    return FALSE;
  }
  const MzCost f = entry->f;
  if (f > self->threshold) {
    self->lowest_cut = MIN(self->lowest_cut, f);
    log_child(self, MZ_EVENT_CUT_OFF, entry, log);
    return FALSE;
  }
  if (self->stride > 0 && mz_space_is_goal(self->search.problem.space, entry->state)) {
    /* From here on it looks only for a cheaper path. */
    keep_path(self, entry);
    self->threshold = entry->g - 1;
    log_child(self, MZ_EVENT_BOUND, entry, log);
    return FALSE;
  }
  return TRUE;
}

/* Cuts off and backs up until the top of the stack is admitted. FALSE when the pass is over. */
G_ALWAYS_INLINE static inline gboolean find_next(DepthFirst *self, MzEventLog *log) {
  while (self->stack.length > 0) {
    const Entry *top = &MZ_STACK_TOP(self->stack);
    if (self->stack.length - 1 != self->end) {
      if (admit(self, top, log))
        return TRUE;
    } else if (top->left != 0) {
      line_up_one(self);
      continue;
    } else {
      set_mark(self, top->state, MARK_EXPANDED);
      self->end = top->parent;
      self->depth--;
      log_child(self, MZ_EVENT_BACKTRACK, top, log);
    }
    self->stack.length--;
  }
  return FALSE;
}

/* Aims at each pass doing two to four times the work of the one before. */
static void adjust_stride(DepthFirst *self) {
  const guint64 work = self->search.counters.expanded - self->work_before;
  if (work < 2 * self->last_work)
    self->stride = MIN(2 * self->stride, MZ_COST_LIMIT);
  else if (work > 4 * self->last_work)
    self->stride = MAX(self->stride / 2, self->search.problem.space->least_cost);
  self->last_work = work;
  self->work_before = self->search.counters.expanded;
}

static void begin_pass(DepthFirst *self, MzEventLog *log) {
  MzCost threshold = self->lowest_cut;
  if (self->stride > 0 && self->search.thresholds->len > 0) {
    adjust_stride(self);
    threshold = MAX(threshold, self->threshold + self->stride);
  }
  mz_search_begin_pass(&self->search, threshold, self->lowest_cut, log);
  self->threshold = threshold;
  self->lowest_cut = MZ_COST_INFINITE;
  MZ_STACK_PUSH(self->stack, make_root(&self->search.problem));
}

static void succeed(DepthFirst *self, MzState goal, MzState parent, guint32 moves, MzCost cost,
                    MzEventLog *log) {
  mz_event_log_add(log, (MzEvent){.kind = MZ_EVENT_GOAL,
                                  .state = goal,
                                  .parent = parent,
                                  .node = moves,
                                  .parent_node = moves - 1,
                                  .g = self->best_cost,
                                  .h = mz_problem_h(&self->search.problem, goal)});
  mz_search_succeed(&self->search, goal, cost);
}

static void succeed_with_best(DepthFirst *self, MzEventLog *log) {
  const MzState *path = self->best.items;
  const guint32 moves = self->best.length - 1;
  succeed(self, path[0], moves > 0 ? path[1] : MZ_NO_STATE, moves, self->best_cost, log);
}

/* The path stays in the stack, since a copy could make this one step take millions of moves. */
static void succeed_with_stack(DepthFirst *self, const Entry *goal, MzEventLog *log) {
  const MzProblem *problem = &self->search.problem;
  const gboolean is_by_depth = (problem->traits & MZ_TRAIT_BY_DEPTH) != 0;
  MzCost cost = is_by_depth ? 0 : goal->g;
  MzState to = goal->state;
  for (guint32 place = self->end; is_by_depth && place != MZ_NO_NODE;
       place = self->stack.items[place].parent) {
    cost += mz_space_find_cost(problem->space, state_at(self, place), to);
    to = state_at(self, place);
  }
  self->best.length = 0;
  reach_goal(self, goal);
  succeed(self, goal->state, state_at(self, self->end), self->depth, cost, log);
}

G_ALWAYS_INLINE static inline void expand(DepthFirst *self, const Entry *node, MzEventLog *log) {
  log_child(self, MZ_EVENT_EXPAND, node, log);
  set_mark(self, node->state, MARK_ON_PATH | MARK_EXPANDED);
  self->end = self->stack.length - 1;
  self->depth++;
  if (self->barred & MARK_EXPANDED)
    mz_search_hold(&self->search, ++self->recorded);
  else
    mz_search_hold(&self->search, self->recorded + self->depth);
  if (has_passes(self) || self->search.problem.script != NULL)
    line_up_all(self);
}

G_ALWAYS_INLINE static inline void take_step(MzSearch *search, MzEventLog *log) {
  DepthFirst *self = (DepthFirst *)search;
  while (!find_next(self, log)) {
    if (self->best_cost != MZ_COST_INFINITE)
      succeed_with_best(self, log);
    else if (self->lowest_cut == MZ_COST_INFINITE)
      search->status = MZ_STATUS_NO_PATH;
    if (search->status != MZ_STATUS_RUNNING)
      return;
    begin_pass(self, log);
  }
  const Entry *next = &MZ_STACK_TOP(self->stack);
  if (mz_space_is_goal(search->problem.space, next->state)) {
    succeed_with_stack(self, next, log);
  } else if (mz_search_has_room(search, self->stack.length, self->node_limit, next->g) &&
             mz_search_count_expansion(search, self->marks != NULL &&
                                                   !(self->marks[next->state] & MARK_EXPANDED))) {
    expand(self, next, log);
  }
}

MZ_DEFINE_STEPS(take_step)

static gsize read_trail(const MzSearch *search, MzState *states, MzCost *costs) {
  const DepthFirst *self = (const DepthFirst *)search;
  gsize depth = self->depth;
  for (guint32 place = self->end; place != MZ_NO_NODE && states != NULL;
       place = self->stack.items[place].parent) {
    states[--depth] = self->stack.items[place].state;
    costs[depth] = self->stack.items[place].g;
  }
  return self->depth;
}

static gboolean can_dive(const DepthFirst *self) {
  const MzProblem *problem = &self->search.problem;
  const MzSpace *space = problem->space;
  return space->methods->dive != NULL && problem->options.algorithm == &mz_ida &&
         problem->weight == MZ_WEIGHT_ONE && space->rules.repeats == MZ_REPEATS_PARENT &&
         space->rules.children == MZ_CHILDREN_IN_ORDER;
}

/* In neighbour order, the path alone tells what is left to try. */
static void follow_path(DepthFirst *self, const MzState *path, guint length) {
  self->stack.length = 0;
  MZ_STACK_PUSH(self->stack, make_root(&self->search.problem));
  for (self->depth = 0; self->depth < length; self->depth++) {
    while (MZ_STACK_TOP(self->stack).state != path[self->depth])
      self->stack.length--;
    self->end = self->stack.length - 1;
    line_up_all(self);
  }
}

/* Hands a stretch of the pass to the space's own loop, and returns its steps. */
static guint64 dive(DepthFirst *self, guint64 budget) {
  MzSearch *search = &self->search;
  const MzSpace *space = search->problem.space;
  const guint64 limit = search->problem.options.limit;
  if (search->status != MZ_STATUS_RUNNING || self->threshold >= MZ_DEEPEST_DIVE * space->unit)
    return 0;
  MzDive stretch = {.threshold = self->threshold, .lowest_cut = self->lowest_cut};
  stretch.length = read_trail(search, stretch.path, (MzCost[MZ_DEEPEST_DIVE + 1]){0});
  const guint64 untried = self->stack.length - self->depth;
  space->methods->dive(space, &stretch,
                       limit > 0 ? MIN(budget, limit - search->counters.expanded) : budget);
  follow_path(self, stretch.path, stretch.length);
  self->lowest_cut = stretch.lowest_cut;
  search->counters.expanded += stretch.expanded;
  search->counters.generated += untried + stretch.children - (self->stack.length - self->depth);
  mz_search_hold(search, stretch.longest);
  return stretch.expanded;
}

static guint64 run_with_dives(MzSearch *search, guint64 budget) {
  DepthFirst *self = (DepthFirst *)search;
  guint64 steps = 0;
  while (can_dive(self) && budget - steps > SHORTEST_DIVE && search->status == MZ_STATUS_RUNNING) {
    steps += run(search, 1);
    steps += dive(self, budget - steps);
  }
  return steps + run(search, budget - steps);
}

/* Under a script all of a node's children are lined up as it is expanded. */
static gboolean is_on_path(const Entry *entry) {
  return entry->left == 0;
}

static gboolean can_enter(const DepthFirst *self, const Entry *entry) {
  return !is_on_path(entry) && entry->f <= self->threshold && !is_closed(self, entry->state);
}

/* The choice is among the children of the deepest node that has any left to enter. */
static MzStanding find_standing(const DepthFirst *self, const Entry *entry, const Entry *first) {
  if (is_on_path(entry))
    return MZ_STANDING_ON_PATH;
  if (first == NULL || entry == first)
    return MZ_STANDING_FIRST;
  if (entry->parent != first->parent)
    return MZ_STANDING_LATER;
  const gboolean goes_by_f = self->search.problem.space->rules.children == MZ_CHILDREN_BY_F;
  return goes_by_f && entry->f != first->f ? MZ_STANDING_SIBLING : MZ_STANDING_TIED;
}

static void visit(MzSearch *search, MzVisitor visitor, gpointer data) {
  const DepthFirst *self = (const DepthFirst *)search;
  const Entry *first = NULL;
  MzCost lowest_cut = self->lowest_cut;
  for (gsize place = self->stack.length; place-- > 0;) {
    const Entry *entry = &self->stack.items[place];
    if (entry->f > self->threshold)
      lowest_cut = MIN(lowest_cut, entry->f);
    if (first == NULL && can_enter(self, entry))
      first = entry;
    if ((is_on_path(entry) || can_enter(self, entry)) &&
        !visitor(&(MzCandidate){.standing = find_standing(self, entry, first),
                                .state = entry->state,
                                .parent = state_at(self, entry->parent),
                                .g = entry->g,
                                .threshold = has_passes(self) ? self->threshold : 0,
                                .place = place},
                 data))
      return;
  }
  if (lowest_cut != MZ_COST_INFINITE)
    visitor(&(MzCandidate){.standing = first == NULL ? MZ_STANDING_FIRST : MZ_STANDING_LATER,
                           .state = search->problem.space->start,
                           .parent = MZ_NO_STATE,
                           .threshold = lowest_cut,
                           .place = MZ_NO_NODE},
            data);
}

/* Drops the children of deeper nodes that could be entered, or of all nodes for a new pass. */
static void abandon_above(DepthFirst *self, guint32 parent) {
  Entry *items = self->stack.items;
  guint32 length = parent + 1;
  while (length < self->stack.length && !is_on_path(&items[length]))
    length++;
  self->end = parent;
  for (guint32 place = length; place < self->stack.length; place++) {
    if (can_enter(self, &items[place]))
      continue;
    items[length] = items[place];
    items[length].parent = self->end;
    self->end = is_on_path(&items[length]) ? length : self->end;
    length++;
  }
  self->stack.length = length;
}

/* Changes places with each sibling that could be entered before it. */
static void steer(MzSearch *search, const MzCandidate *chosen) {
  DepthFirst *self = (DepthFirst *)search;
  Entry *items = self->stack.items;
  if (chosen->standing == MZ_STANDING_LATER)
    abandon_above(self, chosen->place != MZ_NO_NODE ? items[chosen->place].parent : MZ_NO_NODE);
  gsize place = chosen->place;
  for (gsize next = place + 1; next < self->stack.length && !is_on_path(&items[next]); next++) {
    if (can_enter(self, &items[next])) {
      const Entry sibling = items[next];
      items[next] = items[place];
      items[place] = sibling;
      place = next;
    }
  }
}

static gsize measure_table(const DepthFirst *self) {
  return self->table != NULL ? count_states(&self->search) * sizeof(Record) : 0;
}

static void own_memory(MzSearch *search) {
  DepthFirst *self = (DepthFirst *)search;
  MZ_STACK_UNSHARE(self->stack);
  MZ_STACK_UNSHARE(self->best);
  self->marks = mz_memory_copy_sparse(self->marks, count_states(search));
  self->table = g_memdup2(self->table, measure_table(self));
}

static gsize measure(const MzSearch *search) {
  const DepthFirst *self = (const DepthFirst *)search;
  return MZ_STACK_BYTES(self->stack) + MZ_STACK_BYTES(self->best) + count_states(search) +
         measure_table(self);
}

static void destroy(MzSearch *search) {
  DepthFirst *self = (DepthFirst *)search;
  mz_memory_free(self->stack.items);
  mz_memory_free(self->best.items);
  g_free(self->marks);
  mz_memory_free(self->table);
}

static void read_path(const MzSearch *search, GArray *path) {
  const DepthFirst *self = (const DepthFirst *)search;
  for (gsize i = self->best.length; i-- > 0;)
    mz_path_append(path, self->best.items[i]);
  if (self->best.length > 0)
    return;
  mz_path_append(path, search->goal);
  for (guint32 place = self->end; place != MZ_NO_NODE; place = self->stack.items[place].parent)
    mz_path_append(path, state_at(self, place));
  mz_path_reverse(path);
}

const MzStepper mz_depth_first_stepper = {
    .size = sizeof(DepthFirst),
    .suits = suits,
    .start = start,
    .step = step,
    .run = run_with_dives,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = read_path,
    .read_trail = read_trail,
    .visit = visit,
    .steer = steer,
};
