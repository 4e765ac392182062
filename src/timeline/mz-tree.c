#include "mz-tree.h"

#define NEVER G_MAXUINT32

/* A node, with the steps at which things happened to it. Every step makes or takes a node, so
 * within the limits they fit in 32 bits. */
typedef struct {
  MzState state;
  MzCost g;
  MzCost h;
  MzNodeId parent;
  guint32 made;
  guint32 expanded;
  guint32 replaced;
  MzSide side;
  MzTreeLook look; /* when it was made */
} Life;

typedef struct {
  guint first_node;
  guint32 first_step; /* 0 for the first tree, whose root is there before any step */
  MzCost threshold;
} Pass;

struct MzTreeRecord {
  MzProblem problem;
  MZ_STACK(Life) lives; /* each pass's in the order of their making */
  MZ_STACK(Pass) passes;
  guint32 steps;    /* that it has whole */
  MzStatus status;  /* after them */
  MzNodeId ends[2]; /* of the best path, on each side; places in the last pass */
};

typedef struct {
  MzTreeRecord *record;
  MzSearch *search;
  MzEventLog log;
  GHashTable *places; /* from a node's number in the events and its side, to 1 + its place */
  guint32 step;
  gboolean is_full;
} Fold;

static gboolean is_depth_first(const MzTreeRecord *record) {
  return (record->problem.traits & MZ_TRAIT_PATH) != 0;
}

static gpointer make_key(MzNodeId node, MzSide side) {
  return GUINT_TO_POINTER(2 * node + side); // NOLINT(performance-no-int-to-ptr)
}

static MzNodeId find_place(const Fold *fold, MzNodeId node, MzSide side) {
  if (node == MZ_NO_NODE)
    return MZ_NO_NODE;
  return GPOINTER_TO_UINT(g_hash_table_lookup(fold->places, make_key(node, side))) - 1;
}

static Life *find_life(const Fold *fold, MzNodeId node, MzSide side) {
  const MzTreeRecord *record = fold->record;
  return record->lives.items + MZ_STACK_TOP(record->passes).first_node +
         find_place(fold, node, side);
}

static void add_node(Fold *fold, const MzEvent *event, MzTreeLook look) {
  MzTreeRecord *record = fold->record;
  const guint place = record->lives.length - MZ_STACK_TOP(record->passes).first_node;
  fold->is_full = place == MZ_TREE_MOST_NODES || record->lives.length == MZ_TREE_MOST_RECORDED;
  if (fold->is_full)
    return;
  MZ_STACK_PUSH(record->lives, (Life){event->state, event->g, event->h,
                                      find_place(fold, event->parent_node, event->side), fold->step,
                                      NEVER, NEVER, event->side, look});
  g_hash_table_insert(fold->places, make_key(event->node, event->side),
                      GUINT_TO_POINTER(place + 1)); // NOLINT(performance-no-int-to-ptr)
}

static void add_root(Fold *fold, MzState state, MzSide side) {
  const MzProblem *problem = &fold->record->problem;
  const MzNodeId node = mz_problem_makes_nodes(problem) ? fold->record->lives.length : state;
  add_node(fold,
           &(MzEvent){.side = side,
                      .state = state,
                      .node = is_depth_first(fold->record) ? 0 : node,
                      .parent_node = MZ_NO_NODE,
                      .h = mz_problem_estimate(problem, state, side)},
           is_depth_first(fold->record) ? MZ_TREE_WAITING : MZ_TREE_OPEN);
}

static void begin_tree(Fold *fold) {
  MzTreeRecord *record = fold->record;
  const MzSpace *space = record->problem.space;
  const gsize goals = record->problem.traits & MZ_TRAIT_TWO_WAY ? space->goal_count : 0;
  MZ_STACK_PUSH(record->passes, (Pass){record->lives.length, fold->step, 0});
  add_root(fold, space->start, MZ_SIDE_FORWARD);
  for (gsize i = 0; i < goals && !fold->is_full; i++)
    add_root(fold, space->goals[i], MZ_SIDE_BACKWARD);
}

/* An iteration's last cut-offs come with the first step of the next, which shows another tree. So
 * they are dated a step earlier, where they can be seen. */
static void fold_iteration(Fold *fold, const MzEvent *event) {
  MzTreeRecord *record = fold->record;
  if (fold->step > 1) {
    for (Life *life = &MZ_STACK_TOP(record->lives); life->made == fold->step; life--)
      life->made--;
    begin_tree(fold);
  }
  MZ_STACK_TOP(record->passes).threshold = event->threshold;
}

/* A depth-first search makes a node only as it comes to it. */
static void enter(Fold *fold, const MzEvent *event, MzTreeLook look) {
  if (is_depth_first(fold->record) && event->parent_node != MZ_NO_NODE)
    add_node(fold, event, look);
}

/* With strides, a goal comes as a BOUND, and the last of them is the one that counts. */
static void fold_goal(Fold *fold, const MzEvent *event) {
  MzTreeRecord *record = fold->record;
  if ((event->kind == MZ_EVENT_BOUND) != ((record->problem.traits & MZ_TRAIT_STRIDES) != 0))
    return;
  enter(fold, event, MZ_TREE_GOAL);
  record->ends[MZ_SIDE_FORWARD] = record->ends[MZ_SIDE_BACKWARD] = MZ_NO_NODE;
  record->ends[event->side] = find_place(fold, event->node, event->side);
  /* Where two sides meet, the other has a node of its own for the state. */
  for (gsize i = 0; i < record->lives.length && (record->problem.traits & MZ_TRAIT_TWO_WAY); i++)
    if (record->lives.items[i].state == event->state)
      record->ends[record->lives.items[i].side] = i;
}

static void fold_event(Fold *fold, const MzEvent *event) {
  if (mz_event_opens(event)) {
    if (event->kind != MZ_EVENT_OPEN)
      find_life(fold, event->replaced, event->side)->replaced = fold->step;
    add_node(fold, event, MZ_TREE_OPEN);
  } else if (event->kind == MZ_EVENT_EXPAND) {
    enter(fold, event, MZ_TREE_WAITING);
    if (!fold->is_full)
      find_life(fold, event->node, event->side)->expanded = fold->step;
  } else if (event->kind == MZ_EVENT_CUT_OFF || event->kind == MZ_EVENT_SKIP) {
    enter(fold, event, event->kind == MZ_EVENT_SKIP ? MZ_TREE_SKIPPED : MZ_TREE_CUT_OFF);
  } else if (event->kind == MZ_EVENT_BOUND || event->kind == MZ_EVENT_GOAL) {
    fold_goal(fold, event);
  } else if (event->kind == MZ_EVENT_ITERATION && is_depth_first(fold->record)) {
    fold_iteration(fold, event);
  }
}

static void take_step(Fold *fold) {
  fold->step++;
  fold->log.length = 0;
  if (mz_search_advance(fold->search, 1, &fold->log) == 0)
    mz_memory_give_up();
  for (gsize i = 0; i < fold->log.length && !fold->is_full; i++)
    fold_event(fold, &fold->log.items[i]);
}

/* What the step that filled the record left in it is dated after its end, and so never shows. */
static void fold_run(gpointer data) {
  Fold *fold = data;
  MzTreeRecord *record = fold->record;
  begin_tree(fold);
  while (!fold->is_full && record->status == MZ_STATUS_RUNNING) {
    take_step(fold);
    if (!fold->is_full) {
      record->steps = fold->step;
      record->status = fold->search->status;
    }
  }
  if (MZ_STACK_TOP(record->passes).first_step > record->steps)
    record->passes.length--;
}

MzTreeRecord *mz_tree_record_new(const MzProblem *problem, GError **error) {
  g_autoptr(MzSearch) search = mz_search_new(problem, error);
  if (search == NULL)
    return NULL;
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
  g_autoptr(MzTreeRecord) record = g_new0(MzTreeRecord, 1);
  record->problem = mz_problem_copy(problem);
  Fold fold = {record, search, .places = places};
  const gboolean is_made = mz_memory_attempt(fold_run, &fold, error);
  mz_event_log_clear(&fold.log);
  return is_made ? g_steal_pointer(&record) : NULL;
}

void mz_tree_record_free(MzTreeRecord *record) {
  mz_problem_clear(&record->problem);
  g_free(record->lives.items);
  g_free(record->passes.items);
  g_free(record);
}

gboolean mz_tree_record_is_whole(const MzTreeRecord *record) {
  return record->status != MZ_STATUS_RUNNING;
}

guint mz_tree_record_count(const MzTreeRecord *record) {
  return record->passes.length;
}

/* The filter */

static MzTreeNode show_node(const Life *life, guint32 step) {
  const gboolean is_expanded = life->expanded <= step;
  return (MzTreeNode){.state = life->state,
                      .g = life->g,
                      .h = life->h,
                      .order = is_expanded ? life->expanded : 0,
                      .parent = life->parent,
                      .side = life->side,
                      .look = is_expanded ? MZ_TREE_EXPANDED : life->look,
                      .is_replaced = life->replaced <= step};
}

static void mark_path(MzTree *tree, MzNodeId end) {
  for (MzNodeId node = end; node != MZ_NO_NODE; node = tree->nodes[node].parent)
    tree->nodes[node].is_on_path = TRUE;
}

static void mark_goal(MzTree *tree, MzNodeId end) {
  if (end != MZ_NO_NODE && tree->nodes[end].look != MZ_TREE_EXPANDED)
    tree->nodes[end].look = MZ_TREE_GOAL;
  mark_path(tree, end);
}

static MzTree *show_step(const MzTreeRecord *record, guint32 step) {
  gsize index = record->passes.length - 1;
  while (record->passes.items[index].first_step > step)
    index--;
  const Pass *pass = &record->passes.items[index];
  const gsize end = index + 1 < record->passes.length ? pass[1].first_node : record->lives.length;
  const gboolean iterates =
      step > 0 && is_depth_first(record) && (record->problem.traits & MZ_TRAIT_THRESHOLDS);
  MzTree *tree = g_new(MzTree, 1);
  *tree = (MzTree){.problem = mz_problem_copy(&record->problem),
                   .nodes = g_new(MzTreeNode, end - pass->first_node),
                   .planned = end - pass->first_node,
                   .current = MZ_NO_NODE,
                   .step = step,
                   .status = step == record->steps ? record->status : MZ_STATUS_RUNNING,
                   .first_step = MAX(pass->first_step, 1),
                   .iteration = iterates ? index + 1 : 0,
                   .threshold = iterates ? pass->threshold : 0};
  for (guint i = 0; i < tree->planned; i++) {
    const Life *life = &record->lives.items[pass->first_node + i];
    tree->nodes[i] = show_node(life, step);
    tree->count += life->made <= step;
    if (life->expanded == step)
      tree->current = i;
  }
  mark_path(tree, tree->current);
  if (tree->status == MZ_STATUS_FOUND) {
    tree->current = record->ends[MZ_SIDE_FORWARD];
    mark_goal(tree, record->ends[MZ_SIDE_FORWARD]);
    mark_goal(tree, record->ends[MZ_SIDE_BACKWARD]);
  }
  return tree;
}

MzTree *mz_tree_record_get(const MzTreeRecord *record, guint index) {
  const gboolean is_last = index + 1 == record->passes.length;
  return show_step(record,
                   is_last ? record->steps : record->passes.items[index + 1].first_step - 1);
}

MzTree *mz_tree_new(const MzTreeRecord *record, const MzPicture *picture) {
  if (record == NULL || picture->tally.step > record->steps)
    return mz_tree_new_partial(picture);
  return show_step(record, picture->tally.step);
}

void mz_tree_free(MzTree *tree) {
  mz_problem_clear(&tree->problem);
  g_free(tree->nodes);
  g_free(tree);
}
