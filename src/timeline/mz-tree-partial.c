/* The current path and its siblings, from the picture and the space. Only the end of a long path is
 * taken, and only the nearest of many siblings. */
#include "mz-tree.h"

enum {
  SIEVE_SIZE = 1 << 14
};

/* A node of the path, which is worked out from its end upwards. */
typedef struct {
  MzTreeNode node;
  MzNodeId number; /* as in the events */
} Level;

typedef struct {
  const MzPicture *picture;
  const MzProblem *problem;
  MzTree *tree;
  GArray *nodes; /* of MzTreeNode */
  Level levels[MZ_TREE_MOST_LEVELS];
  guint level_count;
} Builder;

static MzTreeNode *node_at(const GArray *nodes, guint index) {
  return &g_array_index(nodes, MzTreeNode, index);
}

static MzTreeNode make_node(const Builder *builder, MzState state, MzCost g, MzSide side,
                            MzTreeLook look) {
  return (MzTreeNode){.state = state,
                      .g = g,
                      .h = mz_problem_estimate(builder->problem, state, side),
                      .parent = MZ_NO_NODE,
                      .side = side,
                      .look = look};
}

/* Narrows a list to the arcs near the one to this state, or to the first few. */
static void narrow_arcs(MzArcs *arcs, MzState to) {
  guint middle = 0;
  while (middle < arcs->count && arcs->items[middle].to != to)
    middle++;
  middle = middle < arcs->count ? middle : 0;
  const guint first = middle - MIN(middle, MZ_TREE_MOST_SIBLINGS);
  arcs->count = MIN(arcs->count, middle + MZ_TREE_MOST_SIBLINGS + 1) - first;
  arcs->items += first;
}

static gboolean is_found(const Builder *builder) {
  return builder->tree->status == MZ_STATUS_FOUND;
}

/* Depth-first searches */

typedef struct {
  const MzState *states;
  gsize length;
} Trail;

/* The path that was found takes the place of the current one. */
static Trail get_trail(const Builder *builder) {
  const MzPicture *picture = builder->picture;
  if (picture->path != NULL)
    return (Trail){&g_array_index(picture->path, MzState, 0), picture->path->len};
  return (Trail){picture->trail.items, picture->trail.length};
}

static void climb_trail(Builder *builder, Trail trail) {
  const MzProblem *problem = builder->problem;
  const MzPicture *picture = builder->picture;
  MzCost g = is_found(builder) ? picture->tally.cost : MZ_STACK_TOP(picture->trail_costs);
  if (problem->traits & MZ_TRAIT_BY_DEPTH)
    g = (MzCost)(trail.length - 1) * problem->space->unit;
  for (gsize depth = trail.length; depth-- > 0 && builder->level_count < MZ_TREE_MOST_LEVELS;) {
    const MzState state = trail.states[depth];
    builder->levels[builder->level_count++] =
        (Level){make_node(builder, state, g, MZ_SIDE_FORWARD, MZ_TREE_EXPANDED), depth};
    if (depth > 0)
      g -= mz_problem_count_move(
          problem, mz_space_find_cost(problem->space, trail.states[depth - 1], state));
  }
  builder->tree->is_topless = trail.length > MZ_TREE_MOST_LEVELS;
}

static int compare_f(gconstpointer a, gconstpointer b, gpointer problem) {
  const MzCost one = mz_problem_f(problem, ((const MzTreeNode *)a)->g, ((const MzTreeNode *)a)->h);
  const MzCost other =
      mz_problem_f(problem, ((const MzTreeNode *)b)->g, ((const MzTreeNode *)b)->h);
  return (one > other) - (one < other);
}

/* Whether `parent` or `skip` keeps the search from going there. drop_rings() sees to `path`. */
static gboolean is_barred(const Builder *builder, MzState back, MzState from, MzState to) {
  const MzSpace *space = builder->problem->space;
  if (space->rules.repeats != MZ_REPEATS_SKIP || space->state_count == 0)
    return space->rules.repeats != MZ_REPEATS_TREE && to == back;
  const MzVisit visit = mz_picture_get_visit(builder->picture, to, MZ_SIDE_FORWARD);
  return visit.expansions > 0 && visit.parent != from;
}

static void list_canonical_arcs(const MzSpace *space, MzState state, MzState back, MzArcs *arcs) {
  MzDirection arrival = MZ_DIRECTIONS;
  for (guint left = back != MZ_NO_STATE ? mz_space_begin_moves(space, back, MZ_SIDE_FORWARD, arcs)
                                        : 0;
       left != 0;) {
    const MzMove move = mz_space_take_move(space, back, MZ_SIDE_FORWARD, arcs, &left);
    arrival = move.to == state ? move.direction : arrival;
  }
  guint lists[2];
  space->methods->list_canonical_moves(space, state, arrival, lists);
  *arcs = (MzArcs){.items = arcs->room};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    while (lists[i] != 0) {
      const MzMove move = mz_space_take_move(space, state, MZ_SIDE_FORWARD, arcs, &lists[i]);
      arcs->room[arcs->count++] = (MzArc){move.to, move.cost};
    }
  }
}

/* In the order in which the search tries them. */
static void list_branches(const Builder *builder, const Level *level, MzState next,
                          GArray *children) {
  const MzProblem *problem = builder->problem;
  const MzSpace *space = problem->space;
  const MzState state = level->node.state;
  const MzState back =
      level->number > 0 ? get_trail(builder).states[level->number - 1] : MZ_NO_STATE;
  MzArcs arcs;
  if ((problem->traits & MZ_TRAIT_STRIDES) && space->has_canonical_paths)
    list_canonical_arcs(space, state, back, &arcs);
  else
    mz_space_list_arcs(space, state, MZ_SIDE_FORWARD, &arcs);
  narrow_arcs(&arcs, next);
  for (const MzArc *arc = arcs.items; arc < arcs.items + arcs.count; arc++) {
    const MzTreeNode child =
        make_node(builder, arc->to, level->node.g + mz_problem_count_move(problem, arc->cost),
                  MZ_SIDE_FORWARD, MZ_TREE_WAITING);
    if (arc->to == next || !is_barred(builder, back, state, arc->to))
      g_array_append_vals(children, &child, 1);
  }
  if (space->rules.children == MZ_CHILDREN_BY_F && (problem->traits & MZ_TRAIT_THRESHOLDS))
    g_array_sort_with_data(children, compare_f, (gpointer)problem);
}

/* A search with strides ends only when it has tried every branch. */
static void mark_tried(const Builder *builder, MzState next, GArray *children) {
  const MzTree *tree = builder->tree;
  const gboolean is_over = is_found(builder) && (tree->problem.traits & MZ_TRAIT_STRIDES);
  for (guint i = 0; i < children->len && next != MZ_NO_STATE; i++) {
    MzTreeNode *child = node_at(children, i);
    if (child->state == next && !is_over)
      return;
    const MzCost f = mz_problem_f(&tree->problem, child->g, child->h);
    child->look = tree->iteration > 0 && f > tree->threshold ? MZ_TREE_CUT_OFF : MZ_TREE_TRIED;
  }
}

/* Takes out the siblings that lie on their own path. That may be millions of nodes long, so it is
 * read once, through a sieve. */
static void drop_rings(Builder *builder, Trail trail) {
  GArray *nodes = builder->nodes;
  g_autofree guint8 *sieve = g_malloc0(SIEVE_SIZE);
  g_autofree gsize *depths = g_new(gsize, nodes->len);
  g_autofree MzNodeId *places = g_new0(MzNodeId, nodes->len);
  for (guint i = 0; i < nodes->len; i++) {
    const MzTreeNode *node = node_at(nodes, i);
    depths[i] = i > 0 ? depths[node->parent] + 1 : trail.length - builder->level_count;
    sieve[node->state % (SIEVE_SIZE - 1)] = TRUE;
  }
  for (gsize depth = 0; depth < trail.length; depth++)
    for (guint i = 0; sieve[trail.states[depth] % (SIEVE_SIZE - 1)] && i < nodes->len; i++)
      if (node_at(nodes, i)->state == trail.states[depth] && depths[i] > depth)
        places[i] = MZ_NO_NODE;
  guint kept = 0;
  for (guint i = 0; i < nodes->len; i++) {
    MzTreeNode node = *node_at(nodes, i);
    if (places[i] == MZ_NO_NODE)
      continue;
    node.parent = i > 0 ? places[node.parent] : MZ_NO_NODE;
    *node_at(nodes, kept) = node;
    places[i] = kept++;
  }
  g_array_set_size(nodes, kept);
  builder->tree->current = places[builder->tree->current];
}

/* Searches with an open list */

static gboolean has_nodes(const Builder *builder) {
  return builder->picture->nodes.length > 0;
}

static MzTreeNode read_node(const Builder *builder, MzNodeId number, MzSide side) {
  const MzPicture *picture = builder->picture;
  const MzValues values = mz_picture_get_node(picture, number, side);
  MzTreeNode node = make_node(builder, values.state, values.g, side, MZ_TREE_OPEN);
  if (has_nodes(builder)) {
    node.is_replaced = picture->nodes.items[number].is_replaced;
    if (!picture->nodes.items[number].is_open)
      node.look = node.is_replaced ? MZ_TREE_TRIED : MZ_TREE_EXPANDED;
  } else if (mz_picture_get_visit(picture, values.state, side).expansions > 0) {
    node.look = MZ_TREE_EXPANDED;
    node.order = mz_picture_get_visit(picture, values.state, side).serial;
  }
  return node;
}

static void climb_parents(Builder *builder, MzNodeId end, MzSide side) {
  const MzPicture *picture = builder->picture;
  MzNodeId number = end;
  while (number != MZ_NO_NODE && builder->level_count < MZ_TREE_MOST_LEVELS) {
    Level *level = &builder->levels[builder->level_count++];
    *level = (Level){read_node(builder, number, side), number};
    if (number != end)
      level->node.look = MZ_TREE_EXPANDED;
    number = has_nodes(builder) ? picture->nodes.items[number].parent
                                : mz_picture_get_node(picture, number, side).parent;
  }
  builder->tree->is_topless |= number != MZ_NO_NODE;
}

/* A node's children are made in one step, so their numbers are a run: here, the one about `child`.
 */
static void list_numbered(const Builder *builder, MzNodeId parent, MzNodeId child,
                          GArray *children) {
  const MzPicture *picture = builder->picture;
  const gsize end = MIN(picture->nodes.length, (gsize)child + MZ_TREE_MOST_SIBLINGS + 1);
  for (MzNodeId number = child - MIN(child, MZ_TREE_MOST_SIBLINGS); number < end; number++) {
    const MzTreeNode node = read_node(builder, number, picture->nodes.items[number].side);
    if (picture->nodes.items[number].parent == parent)
      g_array_append_vals(children, &node, 1);
  }
}

/* A child that is no neighbour, as a jump point, is only found if it is on the path. */
static void list_neighbours(const Builder *builder, const MzTreeNode *parent, MzState next,
                            GArray *children) {
  MzArcs arcs;
  mz_space_list_arcs(builder->problem->space, parent->state, parent->side, &arcs);
  narrow_arcs(&arcs, next);
  for (const MzArc *arc = arcs.items; arc < arcs.items + arcs.count; arc++) {
    const MzVisit visit = mz_picture_get_visit(builder->picture, arc->to, parent->side);
    if (visit.serial > 0 && visit.parent == parent->state) {
      const MzTreeNode node = read_node(builder, arc->to, parent->side);
      g_array_append_vals(children, &node, 1);
    }
  }
}

/* Both */

/* `next` is the level below, or NULL at the end of the path. */
static void list_children(const Builder *builder, const Level *level, const Level *next,
                          GArray *children) {
  const MzState state = next != NULL ? next->node.state : MZ_NO_STATE;
  if (level->node.look != MZ_TREE_EXPANDED)
    return;
  if (builder->problem->traits & MZ_TRAIT_PATH) {
    /* A step that gave up may have tried any number of them first. */
    if (next == NULL && builder->tree->status != MZ_STATUS_RUNNING)
      return;
    list_branches(builder, level, state, children);
    mark_tried(builder, state, children);
  } else if (has_nodes(builder)) {
    list_numbered(builder, level->number,
                  next != NULL ? next->number : builder->picture->nodes.length - 1, children);
  } else {
    list_neighbours(builder, &level->node, state, children);
  }
}

/* Adds the levels from the top down, and returns the place of the last. */
static MzNodeId add_levels(Builder *builder, gboolean is_current) {
  GArray *nodes = builder->nodes;
  Level *levels = builder->levels;
  const MzTally *tally = &builder->picture->tally;
  if (is_found(builder) &&
      ((builder->problem->traits & MZ_TRAIT_PATH) || levels->node.look != MZ_TREE_EXPANDED))
    levels->node.look = MZ_TREE_GOAL;
  else if (is_current && !is_found(builder))
    levels->node.order = tally->step;
  for (guint i = 0; i < builder->level_count; i++)
    levels[i].node.is_on_path = is_current;

  MzNodeId place = nodes->len;
  g_array_append_vals(nodes, &levels[builder->level_count - 1].node, 1);
  g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(MzTreeNode));
  for (guint i = builder->level_count; i-- > 0;) {
    const Level *next = i > 0 ? &levels[i - 1] : NULL;
    list_children(builder, &levels[i], next, g_array_set_size(children, 0));
    guint own = 0;
    while (next != NULL && own < children->len && node_at(children, own)->state != next->node.state)
      own++;
    if (next != NULL)
      *node_at(g_array_set_size(children, MAX(children->len, own + 1)), own) = next->node;
    for (guint child = 0; child < children->len; child++)
      node_at(children, child)->parent = place;
    place = next != NULL ? nodes->len + own : place;
    g_array_append_vals(nodes, children->data, children->len);
  }
  return place;
}

static void add_root(Builder *builder, MzSide side, MzTreeLook look) {
  const MzSpace *space = builder->problem->space;
  const MzTreeNode root =
      make_node(builder, side == MZ_SIDE_FORWARD ? space->start : space->goals[0], 0, side, look);
  g_array_append_vals(builder->nodes, &root, 1);
}

static void add_trail(Builder *builder) {
  const MzTally *tally = &builder->picture->tally;
  const Trail trail = get_trail(builder);
  if (trail.length == 0) {
    add_root(builder, MZ_SIDE_FORWARD,
             tally->status == MZ_STATUS_NO_PATH ? MZ_TREE_TRIED : MZ_TREE_WAITING);
    return;
  }
  climb_trail(builder, trail);
  builder->tree->current = add_levels(builder, tally->node != MZ_NO_NODE);
  if (builder->problem->space->rules.repeats <= MZ_REPEATS_PATH)
    drop_rings(builder, trail);
}

/* Where two sides have met, each has a node of its own for the state. */
static MzNodeId find_current(const Builder *builder, MzSide side) {
  const MzPicture *picture = builder->picture;
  if (!has_nodes(builder) || picture->nodes.items[picture->tally.node].side == side)
    return picture->tally.node;
  MzNodeId node = picture->nodes.length - 1;
  while (picture->nodes.items[node].state != picture->tally.current ||
         picture->nodes.items[node].side != side)
    node--;
  return node;
}

/* The sides take turns, and each shows the way to the last node that it took. */
static void add_side(Builder *builder, MzSide side, guint sides) {
  const MzPicture *picture = builder->picture;
  const gsize taken = picture->closed.length;
  const gboolean is_current =
      is_found(builder) || (picture->tally.node != MZ_NO_NODE && picture->tally.side == side);
  if (!is_current && taken <= side) {
    add_root(builder, side, MZ_TREE_OPEN);
    return;
  }
  builder->level_count = 0;
  climb_parents(builder,
                is_current ? find_current(builder, side)
                           : picture->closed.items[taken - 1 - (taken - 1 - side) % sides],
                side);
  const MzNodeId end = add_levels(builder, is_current);
  if (side == picture->tally.side)
    builder->tree->current = end;
}

MzTree *mz_tree_new_partial(const MzPicture *picture) {
  const gboolean is_deep = (picture->traits & MZ_TRAIT_PATH) != 0;
  const MzIteration *iteration = is_deep ? mz_picture_get_iteration(picture) : NULL;
  MzTree *tree = g_new(MzTree, 1);
  *tree = (MzTree){.problem = mz_problem_copy(&picture->problem),
                   .step = picture->tally.step,
                   .status = picture->tally.status,
                   .first_step = iteration != NULL ? iteration->first_step : 1,
                   .iteration = iteration != NULL ? picture->iterations->len : 0,
                   .threshold = iteration != NULL ? iteration->threshold : 0,
                   .is_partial = picture->tally.step > 0};
  Builder builder = {picture, &picture->problem, tree,
                     .nodes = g_array_new(FALSE, FALSE, sizeof(MzTreeNode))};
  const guint sides = picture->traits & MZ_TRAIT_TWO_WAY ? 2 : 1;
  if (is_deep)
    add_trail(&builder);
  for (MzSide side = MZ_SIDE_FORWARD; side < sides && !is_deep; side++)
    add_side(&builder, side, sides);
  if (picture->tally.node == MZ_NO_NODE)
    tree->current = MZ_NO_NODE;
  tree->count = tree->planned = builder.nodes->len;
  tree->nodes = (MzTreeNode *)(gpointer)g_array_free(builder.nodes, FALSE);
  return tree;
}
