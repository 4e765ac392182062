#include "mz-picture.h"

#include "mz-fold.h"
#include "mz-memory.h"

#include <string.h>

static gboolean has_heats(MzTraits traits) {
  return (traits & MZ_TRAIT_PATH) && (traits & MZ_TRAIT_THRESHOLDS);
}

static gsize measure_planes(MzTraits traits, gsize page_count) {
  const gsize planes = has_heats(traits) ? 3 : 2;
  return page_count * planes * MZ_PAGE_STATES;
}

static gsize measure_trail_set(const MzProblem *problem) {
  return problem->traits & MZ_TRAIT_PATH
             ? mz_state_set_count_words(problem->space) * sizeof(guint64)
             : 0;
}

static void allocate_planes(MzPicture *picture) {
  picture->problem = mz_problem_copy(&picture->problem);
  picture->looks = g_malloc0_n(picture->visits.ways.page_count, MZ_PAGE_STATES);
  picture->periods = g_malloc0_n(picture->visits.ways.page_count, MZ_PAGE_STATES);
  if (has_heats(picture->traits))
    picture->heats = g_malloc0_n(picture->visits.ways.page_count, MZ_PAGE_STATES);
}

static void fold_roots(gpointer picture) {
  mz_fold_roots(picture);
}

MzPicture *mz_picture_new(const MzSearch *search) {
  const MzTraits traits = search->problem.traits;
  const gsize page_count = mz_sparse_count_pages(search->problem.space);
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim,
                       measure_planes(traits, page_count) + measure_trail_set(&search->problem) +
                           page_count * MZ_VISITS_BYTES_A_PAGE,
                       NULL))
    return NULL;
  MzPicture *picture = g_new0(MzPicture, 1);
  picture->problem = search->problem;
  picture->traits = traits;
  picture->tally.counters = search->counters;
  picture->tally.bound = MZ_COST_INFINITE;
  picture->tally.current = MZ_NO_STATE;
  picture->tally.node = MZ_NO_NODE;
  mz_visits_init(&picture->visits, search->problem.space,
                 (traits & (MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS)) ||
                     mz_problem_makes_nodes(&search->problem));
  picture->iterations = g_array_new(FALSE, FALSE, sizeof(MzIteration));
  picture->on_trail = g_malloc0(measure_trail_set(&search->problem));
  allocate_planes(picture);
  mz_claim_clear(&claim);
  if (!mz_memory_attempt(fold_roots, picture, NULL))
    g_clear_pointer(&picture, mz_picture_free);
  return picture;
}

/* Only scans leave marks outside the pages that are in use. */
static gboolean marks_any_state(const MzPicture *picture) {
  return (picture->traits & MZ_TRAIT_JUMPS) != 0;
}

MzPicture *mz_picture_copy(const MzPicture *picture) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, mz_picture_measure(picture), NULL))
    return NULL;
  MzPicture *copy = g_memdup2(picture, sizeof *picture);
  allocate_planes(copy);
  mz_visits_unshare(&copy->visits);
  MZ_STACK_UNSHARE(copy->closed);
  MZ_STACK_UNSHARE(copy->nodes);
  MZ_STACK_UNSHARE(copy->trail);
  MZ_STACK_UNSHARE(copy->trail_costs);
  copy->iterations = g_array_copy(picture->iterations);
  copy->path = picture->path != NULL ? g_array_ref(picture->path) : NULL;
  copy->on_path = picture->on_path != NULL ? g_bytes_ref(picture->on_path) : NULL;
  copy->on_trail = mz_memory_copy_sparse(picture->on_trail, measure_trail_set(&picture->problem));
  for (gsize i = 0; i < picture->visits.ways.used.length; i++) {
    const gsize page = picture->visits.ways.used.items[i];
    const gsize first = page % picture->visits.ways.page_count * MZ_PAGE_STATES;
    memcpy(copy->looks + first, picture->looks + first, MZ_PAGE_STATES);
    memcpy(copy->periods + first, picture->periods + first, MZ_PAGE_STATES);
    if (picture->heats != NULL)
      memcpy(copy->heats + first, picture->heats + first, MZ_PAGE_STATES);
  }
  if (marks_any_state(picture))
    memcpy(copy->looks, picture->looks, picture->visits.ways.page_count * MZ_PAGE_STATES);
  return copy;
}

void mz_picture_free(MzPicture *picture) {
  mz_visits_clear(&picture->visits);
  g_free(picture->looks);
  g_free(picture->periods);
  g_free(picture->heats);
  mz_memory_free(picture->closed.items);
  mz_memory_free(picture->nodes.items);
  mz_memory_free(picture->trail.items);
  mz_memory_free(picture->trail_costs.items);
  g_array_unref(picture->iterations);
  g_clear_pointer(&picture->path, g_array_unref);
  g_clear_pointer(&picture->on_path, g_bytes_unref);
  g_free(picture->on_trail);
  mz_problem_clear(&picture->problem);
  g_free(picture);
}

gsize mz_picture_measure(const MzPicture *picture) {
  return sizeof *picture + measure_planes(picture->traits, picture->visits.ways.page_count) +
         measure_trail_set(&picture->problem) + mz_visits_measure(&picture->visits) +
         MZ_STACK_BYTES(picture->closed) + MZ_STACK_BYTES(picture->nodes) +
         MZ_STACK_BYTES(picture->trail) + MZ_STACK_BYTES(picture->trail_costs) +
         picture->iterations->len * sizeof(MzIteration);
}

MzVisit mz_picture_get_visit(const MzPicture *picture, MzState state, MzSide side) {
  if (picture->looks == NULL)
    return (MzVisit){0};
  const MzWay way = mz_visits_get_way(&picture->visits, state, side);
  const gboolean is_closed = mz_look_from(picture->looks[state], side) >= MZ_LOOK_EXPLORED;
  const MzCounts counts = picture->visits.has_counts
                              ? mz_visits_get_counts(&picture->visits, state, side)
                              : (MzCounts){is_closed, is_closed};
  return (MzVisit){way.g, counts.expansions, counts.repeats, way.parent, way.serial};
}

guint64 mz_picture_count_expansions(const MzPicture *picture, MzState state) {
  return mz_picture_get_visit(picture, state, MZ_SIDE_FORWARD).expansions +
         mz_picture_get_visit(picture, state, MZ_SIDE_BACKWARD).expansions;
}

gboolean mz_picture_has_reached(const MzPicture *picture, MzState state) {
  return mz_picture_get_visit(picture, state, MZ_SIDE_FORWARD).serial > 0 ||
         mz_picture_get_visit(picture, state, MZ_SIDE_BACKWARD).serial > 0;
}

static MzValues make_values(const MzProblem *problem, MzState state, MzState parent, MzCost g,
                            MzNodeId node, MzSide side) {
  const MzCost h = mz_problem_estimate(problem, state, side);
  return (MzValues){state, parent, g, h, mz_problem_f(problem, g, h), node};
}

MzValues mz_picture_get_values(const MzPicture *picture, MzState state, MzSide side) {
  const MzVisit visit = mz_picture_get_visit(picture, state, side);
  const gboolean is_node =
      !(picture->traits & MZ_TRAIT_PATH) && !mz_problem_makes_nodes(&picture->problem);
  return make_values(&picture->problem, state, visit.parent, visit.g, is_node ? state : MZ_NO_NODE,
                     side);
}

MzValues mz_picture_get_node(const MzPicture *picture, MzNodeId node, MzSide side) {
  const MzProblem *problem = &picture->problem;
  const MzState *trail = picture->trail.items;
  const MzPictureNode *nodes = picture->nodes.items;
  if (picture->traits & MZ_TRAIT_PATH)
    return make_values(problem, trail[node], node > 0 ? trail[node - 1] : MZ_NO_STATE,
                       picture->trail_costs.items[node], node, side);
  if (!mz_problem_makes_nodes(problem))
    return mz_picture_get_values(picture, node, side);
  const MzNodeId parent = nodes[node].parent;
  return make_values(problem, nodes[node].state,
                     parent != MZ_NO_NODE ? nodes[parent].state : MZ_NO_STATE, nodes[node].g, node,
                     side);
}

/* The latest node that the state shows. */
static MzNodeId find_node(const MzPicture *picture, const MzValues *values) {
  MzNodeId node = picture->nodes.length - 1;
  while (node != MZ_NO_NODE && (picture->nodes.items[node].state != values->state ||
                                picture->nodes.items[node].g != values->g))
    node--;
  return node;
}

void mz_picture_trace_back(const MzPicture *picture, MzValues from, MzSide side, guint most,
                           GArray *path) {
  g_array_set_size(path, 0);
  if (mz_problem_makes_nodes(&picture->problem)) {
    for (MzNodeId node = from.node != MZ_NO_NODE ? from.node : find_node(picture, &from);
         node != MZ_NO_NODE && path->len < most; node = picture->nodes.items[node].parent)
      mz_path_append(path, picture->nodes.items[node].state);
    return;
  }
  /* The parents that a depth-first search last gave to its states can form a ring. */
  for (MzState state = from.state;
       state != MZ_NO_STATE && path->len < MIN(most, picture->tally.step + 2);
       state = mz_picture_get_visit(picture, state, side).parent)
    mz_path_append(path, state);
}

gboolean mz_picture_find_side(const MzPicture *picture, MzState state, MzSide *side) {
  const MzLook look = mz_picture_get_look(picture, state);
  const gboolean backward =
      mz_look_from(look, MZ_SIDE_BACKWARD) > mz_look_from(look, MZ_SIDE_FORWARD);
  *side = backward ? MZ_SIDE_BACKWARD : MZ_SIDE_FORWARD;
  return look != MZ_LOOK_NONE && look != MZ_LOOK_SCANNED;
}

const MzIteration *mz_picture_get_iteration(const MzPicture *picture) {
  const guint count = picture->iterations->len;
  return count > 0 ? &g_array_index(picture->iterations, MzIteration, count - 1) : NULL;
}

guint mz_picture_count_iterations(const MzPicture *picture) {
  return MAX(picture->iterations->len, picture->tally.step > 0);
}
