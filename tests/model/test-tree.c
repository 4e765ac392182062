/* The search tree, against a plain search that builds its own, against the rules that any such tree
 * obeys, and the partial tree against the whole one. */
#include "mz-test.h"
#include "mz-timeline.h"
#include "mz-tree.h"

enum {
  ROUNDS = 200,
  MOST_STEPS = 80,
};

static MzProblem draw_puzzle(MzRandom *random, const MzAlgorithm *algorithm) {
  g_autoptr(MzPuzzle) puzzle = mz_test_random_puzzle(random);
  while (!mz_tiles_can_reach(puzzle->frame, puzzle->start, puzzle->goal)) {
    mz_puzzle_unref(puzzle);
    puzzle = mz_test_random_puzzle(random);
  }
  MzOptions options = mz_test_random_puzzle_options(random, algorithm);
  options.limit = MOST_STEPS;
  MzProblem problem;
  g_assert_true(mz_problem_init(&problem, &puzzle->world, &options, NULL, NULL));
  return problem;
}

static MzProblem draw_problem(MzRandom *random, const MzAlgorithm *algorithm) {
  if (algorithm->kinds == 0 && mz_random_below(random, 3) == 0)
    return draw_puzzle(random, algorithm);
  const gboolean is_graph = algorithm->kinds == 0 && mz_random_below(random, 2) == 0;
  g_auto(MzMaze) maze = mz_test_random_maze(random, 7);
  g_autoptr(MzWorld) world =
      is_graph ? &mz_test_random_graph(random, 9)->world : mz_grid_world_new(&maze);
  MzOptions options =
      is_graph ? mz_options_default_for(MZ_KIND_GRAPH) : mz_test_random_options(random, algorithm);
  options.algorithm = algorithm;
  options.limit = MOST_STEPS;
  mz_test_draw_conventions(random, &options);
  MzProblem problem;
  g_assert_true(mz_problem_init(&problem, world, &options, NULL, NULL));
  return problem;
}

static MzTree *show(MzTimeline *timeline, const MzTreeRecord *record, guint64 step) {
  g_assert_true(mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64));
  return mz_tree_new(record, mz_timeline_get_picture(timeline));
}

static void assert_same(const MzTreeNode *a, const MzTreeNode *b) {
  g_assert_cmpuint(a->state, ==, b->state);
  g_assert_cmpint(a->g, ==, b->g);
  g_assert_cmpint(a->h, ==, b->h);
  g_assert_cmpint(a->side, ==, b->side);
}

/* A plain search, told only which state to take at each step. It reads no event. */

typedef struct {
  const MzProblem *problem;
  GArray *nodes; /* of MzTreeNode */
} Plain;

static MzTreeNode *plain_node(const Plain *plain, guint index) {
  return &g_array_index(plain->nodes, MzTreeNode, index);
}

static gboolean is_barred(const Plain *plain, MzNodeId from, MzState to) {
  const MzRepeats repeats = plain->problem->space->rules.repeats;
  for (MzNodeId node = plain_node(plain, from)->parent;
       node != MZ_NO_NODE && (repeats == MZ_REPEATS_PATH || repeats == MZ_REPEATS_PARENT);
       node = repeats == MZ_REPEATS_PATH ? plain_node(plain, node)->parent : MZ_NO_NODE)
    if (plain_node(plain, node)->state == to)
      return TRUE;
  return FALSE;
}

static MzNodeId add_plain(Plain *plain, MzState state, MzCost g, MzNodeId parent, MzSide side) {
  const MzTreeNode node = {.state = state,
                           .g = g,
                           .h = mz_problem_estimate(plain->problem, state, side),
                           .parent = parent,
                           .side = side,
                           .look = MZ_TREE_OPEN};
  return g_array_append_vals(plain->nodes, &node, 1)->len - 1;
}

static gboolean beats_rivals(Plain *plain, MzState state, MzCost g, MzSide side) {
  const MzRepeats repeats = plain->problem->space->rules.repeats;
  for (guint i = 0; i < plain->nodes->len && repeats < MZ_REPEATS_PATH; i++) {
    MzTreeNode *rival = plain_node(plain, i);
    if (rival->state != state || rival->side != side || rival->is_replaced)
      continue;
    if (rival->g <= g || (plain->problem->traits & MZ_TRAITS_BLIND) ||
        (rival->order > 0 && repeats == MZ_REPEATS_SKIP))
      return FALSE;
    rival->is_replaced = TRUE;
  }
  return TRUE;
}

static void expand_plain(Plain *plain, MzNodeId taken, guint64 step) {
  MzTreeNode *node = plain_node(plain, taken);
  g_assert_cmpint(node->look, ==, MZ_TREE_OPEN);
  g_assert_false(node->is_replaced);
  node->look = MZ_TREE_EXPANDED;
  node->order = step;
  const MzTreeNode from = *node;
  MzArcs arcs;
  mz_space_list_arcs(plain->problem->space, from.state, from.side, &arcs);
  for (const MzArc *arc = arcs.items; arc < arcs.items + arcs.count; arc++) {
    if (!is_barred(plain, taken, arc->to) &&
        beats_rivals(plain, arc->to, from.g + arc->cost, from.side))
      add_plain(plain, arc->to, from.g + arc->cost, taken, from.side);
    if (mz_problem_stops_at(plain->problem, arc->to))
      break;
  }
}

static void assert_nodes(const MzTree *tree, const Plain *plain) {
  g_assert_cmpuint(tree->count, ==, plain->nodes->len);
  for (guint i = 0; i < tree->count; i++) {
    const MzTreeNode *node = plain_node(plain, i);
    assert_same(&tree->nodes[i], node);
    g_assert_cmpuint(tree->nodes[i].parent, ==, node->parent);
    g_assert_cmpuint(tree->nodes[i].order, ==, node->order);
    g_assert_cmpint(tree->nodes[i].look, ==, node->look);
    g_assert_cmpint(tree->nodes[i].is_replaced, ==, node->is_replaced);
  }
}

static void check_open_list(MzTimeline *timeline, const MzTreeRecord *record, Plain *plain) {
  const MzSpace *space = plain->problem->space;
  add_plain(plain, space->start, 0, MZ_NO_NODE, MZ_SIDE_FORWARD);
  for (gsize i = 0; i < space->goal_count && (plain->problem->traits & MZ_TRAIT_TWO_WAY); i++)
    add_plain(plain, space->goals[i], 0, MZ_NO_NODE, MZ_SIDE_BACKWARD);
  for (guint64 step = 0;; step++) {
    g_autoptr(MzTree) tree = show(timeline, record, step);
    const MzPicture *picture = mz_timeline_get_picture(timeline);
    if (tree->status != MZ_STATUS_RUNNING)
      return;
    if (step > 0) {
      g_assert_cmpuint(plain_node(plain, tree->current)->state, ==, picture->tally.current);
      expand_plain(plain, tree->current, step);
    }
    assert_nodes(tree, plain);
  }
}

/* One pass of a depth-first search without a table, in neighbour order or by f. */
typedef struct {
  Plain *plain;
  MzCost threshold;
  MzCost lowest_cut;
  guint64 steps;
} Descent;

static MzCost find_f(const MzProblem *problem, MzCost g, MzState state) {
  return mz_problem_f(problem, g, mz_problem_h(problem, state));
}

static gboolean is_closed(const Plain *plain, MzState state) {
  for (guint i = 0; i < plain->nodes->len; i++)
    if (plain_node(plain, i)->state == state)
      return plain->problem->space->rules.repeats == MZ_REPEATS_SKIP;
  return FALSE;
}

/* TRUE once the search is over. */
// NOLINTNEXTLINE(misc-no-recursion)
static gboolean descend(Descent *descent, MzState state, MzCost g, MzNodeId parent) {
  Plain *plain = descent->plain;
  const MzProblem *problem = plain->problem;
  const MzCost f = find_f(problem, g, state);
  const gboolean is_goal = mz_space_is_goal(problem->space, state);
  if (f <= descent->threshold && !is_goal && descent->steps == MOST_STEPS)
    return TRUE;
  const MzNodeId id = add_plain(plain, state, g, parent, MZ_SIDE_FORWARD);
  if (f > descent->threshold || is_goal) {
    plain_node(plain, id)->look = f > descent->threshold ? MZ_TREE_CUT_OFF : MZ_TREE_GOAL;
    descent->lowest_cut = MIN(descent->lowest_cut, f);
    return f <= descent->threshold;
  }
  plain_node(plain, id)->look = MZ_TREE_EXPANDED;
  plain_node(plain, id)->order = ++descent->steps;
  MzArcs arcs;
  mz_space_list_arcs(problem->space, state, MZ_SIDE_FORWARD, &arcs);
  const gboolean by_f = problem->space->rules.children == MZ_CHILDREN_BY_F;
  guint tried = 0;
  for (guint turn = 0; turn < arcs.count; turn++) {
    guint best = 0;
    MzCost lowest = MZ_COST_INFINITE;
    for (guint i = 0; i < arcs.count; i++) {
      const MzCost key = by_f ? find_f(problem, arcs.items[i].cost, arcs.items[i].to) : 0;
      if (!(tried & 1U << i) && key < lowest) {
        best = i;
        lowest = key;
      }
    }
    tried |= 1U << best;
    const MzArc *arc = &arcs.items[best];
    if (!is_barred(plain, id, arc->to) && !is_closed(plain, arc->to) &&
        descend(descent, arc->to, g + mz_problem_count_move(problem, arc->cost), id))
      return TRUE;
  }
  return FALSE;
}

static void check_depth_first(const MzTreeRecord *record, Plain *plain) {
  const MzProblem *problem = plain->problem;
  const gboolean iterates = (problem->traits & MZ_TRAIT_THRESHOLDS) != 0;
  Descent descent = {plain, .lowest_cut = iterates ? find_f(problem, 0, problem->space->start)
                                                   : MZ_COST_INFINITE};
  guint passes = 0;
  for (gboolean is_over = FALSE; !is_over; passes++) {
    g_array_set_size(plain->nodes, 0);
    descent.threshold = descent.lowest_cut;
    descent.lowest_cut = MZ_COST_INFINITE;
    is_over = descend(&descent, problem->space->start, 0, MZ_NO_NODE) ||
              descent.lowest_cut == MZ_COST_INFINITE;
    g_autoptr(MzTree) tree = mz_tree_record_get(record, passes);
    g_assert_cmpuint(tree->iteration, ==, iterates ? passes + 1 : 0);
    g_assert_cmpint(tree->threshold, ==, iterates ? descent.threshold : 0);
    if (plain->nodes->len > 0) /* else the limit came at the root */
      assert_nodes(tree, plain);
  }
  g_assert_cmpuint(mz_tree_record_count(record), ==, passes);
}

/* What holds for every algorithm */

static void check_path(const MzTree *tree, const MzPicture *picture) {
  MzCost cost = 0;
  guint ends = 0;
  for (guint i = 0; i < tree->count; i++) {
    const MzTreeNode *node = &tree->nodes[i];
    if (!node->is_on_path || node->state != picture->tally.current ||
        (node->side == MZ_SIDE_FORWARD && i != tree->current))
      continue;
    ends++;
    cost += node->g;
  }
  g_assert_cmpuint(ends, ==, picture->traits & MZ_TRAIT_TWO_WAY ? 2 : 1);
  if (!(picture->traits & (MZ_TRAIT_BY_DEPTH | MZ_TRAIT_ANY_ANGLE)))
    g_assert_cmpint(cost, ==, picture->tally.cost);
}

static void check_whole(const MzTree *tree, const MzPicture *picture) {
  const MzIteration *iteration = tree->iteration > 0 ? mz_picture_get_iteration(picture) : NULL;
  guint64 expanded = iteration != NULL ? iteration->first_step - 1 : 0;
  for (guint i = 0; i < tree->count; i++) {
    const MzTreeNode *node = &tree->nodes[i];
    expanded += node->order > 0;
    if (node->parent == MZ_NO_NODE)
      continue;
    const MzTreeNode *parent = &tree->nodes[node->parent];
    g_assert_cmpuint(node->parent, <, i);
    g_assert_cmpint(parent->look, ==, MZ_TREE_EXPANDED);
    g_assert_cmpint(parent->g, <=, node->g);
    g_assert_true(parent->is_on_path || !node->is_on_path);
  }
  g_assert_false(tree->is_partial);
  g_assert_cmpuint(expanded, ==, picture->tally.counters.expanded);
  g_assert_cmpint(tree->status, ==, picture->tally.status);
  g_assert_cmpuint(tree->current != MZ_NO_NODE ? tree->nodes[tree->current].state : MZ_NO_STATE, ==,
                   picture->tally.current);
  if (tree->status == MZ_STATUS_FOUND)
    check_path(tree, picture);
}

static MzNodeId find_twin(const MzTree *whole, MzNodeId parent, const MzTreeNode *node) {
  for (guint i = whole->count; i-- > 0;)
    if (whole->nodes[i].parent == parent && whole->nodes[i].state == node->state &&
        whole->nodes[i].side == node->side && whole->nodes[i].g == node->g)
      return i;
  return MZ_NO_NODE;
}

static void check_twin(const MzTreeNode *node, const MzTreeNode *twin, MzTraits traits) {
  assert_same(node, twin);
  g_assert_cmpint(node->is_on_path, ==, twin->is_on_path);
  g_assert_cmpint(node->is_replaced, ==, twin->is_replaced);
  g_assert_true(node->order == 0 || node->order == twin->order);
  /* The whole tree shows an iteration's last cut-offs a step early. */
  const gboolean is_early = node->look == MZ_TREE_WAITING &&
                            (twin->look == MZ_TREE_CUT_OFF || twin->look == MZ_TREE_SKIPPED);
  const gboolean is_vague =
      node->look == MZ_TREE_TRIED || ((traits & MZ_TRAIT_TABLE) && twin->look == MZ_TREE_SKIPPED);
  if (!is_early && !is_vague)
    g_assert_cmpint(node->look, ==, twin->look);
}

/* It has just the path and the children of its nodes, and whatever a search has yet to try. */
static void check_partial(const MzTree *whole, const MzPicture *picture) {
  g_autoptr(MzTree) tree = mz_tree_new(NULL, picture);
  g_autofree MzNodeId *twins = g_new(MzNodeId, tree->count);
  g_autofree gboolean *is_met = g_new0(gboolean, whole->count);
  for (guint i = 0; i < tree->count; i++) {
    const MzTreeNode *node = &tree->nodes[i];
    twins[i] =
        find_twin(whole, node->parent != MZ_NO_NODE ? twins[node->parent] : MZ_NO_NODE, node);
    /* Without tables, it cannot tell what a search passed over as seen before. */
    const gboolean is_vague = node->look == MZ_TREE_TRIED && picture->looks == NULL &&
                              picture->problem.space->rules.repeats == MZ_REPEATS_SKIP;
    g_assert_true(twins[i] != MZ_NO_NODE || node->look == MZ_TREE_WAITING || is_vague);
    if (twins[i] != MZ_NO_NODE) {
      check_twin(node, &whole->nodes[twins[i]], picture->traits);
      is_met[twins[i]] = TRUE;
    }
  }
  g_assert_cmpuint(tree->current != MZ_NO_NODE ? twins[tree->current] : MZ_NO_NODE, ==,
                   whole->current);
  g_assert_cmpuint(tree->iteration, ==, whole->iteration);
  const gboolean has_far_children = (picture->traits & (MZ_TRAIT_JUMPS | MZ_TRAIT_ANY_ANGLE)) != 0;
  for (guint i = 0; i < whole->count; i++) {
    const MzTreeNode *node = &whole->nodes[i];
    const gboolean is_sibling = node->parent != MZ_NO_NODE && whole->nodes[node->parent].is_on_path;
    if (node->is_on_path || (is_sibling && !node->is_replaced && !has_far_children))
      g_assert_true(is_met[i]);
  }
}

static void test_algorithm(gconstpointer data) {
  const MzAlgorithm *algorithm = data;
  MzRandom random = {12};
  guint64 steps = 0;
  for (int round = 0; round < ROUNDS * (algorithm->kinds != 0 ? 2 : 1); round++) {
    g_auto(MzProblem) problem = draw_problem(&random, algorithm);
    MzSearch *search = mz_search_new(&problem, NULL);
    if (search == NULL)
      continue;
    g_autoptr(MzTimeline) timeline = mz_timeline_new(search);
    g_autoptr(MzTreeRecord) record = mz_tree_record_new(&problem, NULL);
    g_assert_true(mz_tree_record_is_whole(record));
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(MzTreeNode));
    if ((algorithm->traits & MZ_TRAIT_OPEN_LIST) && algorithm->kinds == 0)
      check_open_list(timeline, record, &(Plain){&problem, nodes});
    else if ((algorithm->traits & (MZ_TRAIT_PATH | MZ_TRAIT_TABLE)) == MZ_TRAIT_PATH)
      check_depth_first(record, &(Plain){&problem, nodes});
    mz_timeline_seek(timeline, mz_target_step(MZ_LAST_STEP), G_MAXINT64);
    for (guint64 step = mz_timeline_get_outline(timeline)->steps + 1; step-- > 0; steps++) {
      g_autoptr(MzTree) tree = show(timeline, record, step);
      check_whole(tree, mz_timeline_get_picture(timeline));
      check_partial(tree, mz_timeline_get_picture(timeline));
    }
  }
  g_assert_cmpuint(steps, >, 2 * (guint64)ROUNDS);
}

static MzProblem make_open_field(int side, const char *rules) {
  g_auto(MzMaze) maze = mz_maze_new_blank(side, side);
  g_autoptr(MzWorld) world = mz_grid_world_new(&maze);
  const MzOptions options = mz_test_options(rules);
  MzProblem problem;
  g_assert_true(mz_problem_init(&problem, world, &options, NULL, NULL));
  return problem;
}

/* A run is whole up to the limit and partial from there on, however far it goes. */
static void test_limits(void) {
  static const char *const rules[] = {"algorithm=bfs", "algorithm=dfs", "algorithm=iddfs",
                                      "algorithm=dfs repeats=path", "algorithm=bfs repeats=tree"};
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
    g_auto(MzProblem) problem = make_open_field(300, rules[i]);
    g_autoptr(MzTreeRecord) record = mz_tree_record_new(&problem, NULL);
    g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_search_new(&problem, NULL));
    g_autoptr(MzTree) last = mz_tree_record_get(record, mz_tree_record_count(record) - 1);
    g_assert_false(mz_tree_record_is_whole(record));
    g_assert_cmpuint(last->count, >, MZ_TREE_MOST_NODES - 20);
    g_assert_cmpuint(last->planned, <=, MZ_TREE_MOST_NODES);
    g_autoptr(MzTree) whole = show(timeline, record, last->step);
    check_whole(whole, mz_timeline_get_picture(timeline));
    for (guint64 step = last->step + 1; step < 30000; step *= 2) {
      g_autoptr(MzTree) tree = show(timeline, record, step);
      g_assert_true(tree->is_partial);
      g_assert_cmpuint(tree->count, <=, 4 * (guint64)MZ_TREE_MOST_LEVELS + 1);
      g_assert_cmpint(tree->is_topless, ==, tree->nodes[0].g > 0);
      g_assert_cmpuint(tree->nodes[tree->current].state, ==,
                       mz_timeline_get_picture(timeline)->tally.current);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    g_autofree char *name = g_strconcat("/tree/", mz_algorithm_get(i)->id, NULL);
    g_test_add_data_func(name, mz_algorithm_get(i), test_algorithm);
  }
  g_test_add_func("/tree/limits", test_limits);
  return g_test_run();
}
