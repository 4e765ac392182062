#include "mz-explain-state.h"

#include "mz-arithmetic.h"
#include "mz-digest.h"
#include "mz-explain-step.h"
#include "mz-explain-turn.h"
#include "mz-prose.h"

#include <glib/gi18n.h>

enum {
  MOST_SCANNED = 1 << 18 /* nodes, to find those of one state in every frame */
};

/* The open nodes of one state. */
typedef struct {
  guint count;
  MzValues first; /* to be taken */
} Open;

static Open find_open(const MzPicture *picture, MzState state) {
  const MzSide side = picture->tally.side;
  if (!mz_problem_makes_nodes(&picture->problem))
    return (Open){mz_look_from(mz_picture_get_look(picture, state), side) == MZ_LOOK_OPEN,
                  mz_picture_get_values(picture, state, side)};
  Open open = {0};
  MzRank lowest = {0};
  for (MzNodeId node = 0; node < picture->nodes.length && picture->nodes.length <= MOST_SCANNED;
       node++) {
    if (picture->nodes.items[node].state != state || !picture->nodes.items[node].is_open ||
        picture->nodes.items[node].side != side)
      continue;
    const MzValues values = mz_picture_get_node(picture, node, side);
    const MzRank rank = mz_problem_rank(&picture->problem, state, node, values.g, values.h, node);
    if (open.count++ == 0 || mz_rank_precedes(&rank, &lowest)) {
      lowest = rank;
      open.first = values;
    }
  }
  return open;
}

/* For a space without tables: the state's latest node, on the path or in the lists; or MZ_NO_NODE.
 */
static MzNodeId find_node(const MzPicture *picture, MzState state) {
  const gboolean is_path = (picture->traits & MZ_TRAIT_PATH) != 0;
  const gsize count = is_path ? picture->trail.length : picture->nodes.length;
  for (gsize node = count; node-- > count - MIN(count, MOST_SCANNED);)
    if ((is_path ? picture->trail.items[node] : picture->nodes.items[node].state) == state)
      return node;
  return MZ_NO_NODE;
}

static MzLook find_look(const MzPicture *picture, MzState state) {
  const MzNodeId node =
      picture->problem.space->state_count == 0 ? find_node(picture, state) : MZ_NO_NODE;
  if (node == MZ_NO_NODE)
    return mz_picture_get_look(picture, state);
  return (picture->traits & MZ_TRAIT_PATH) || !picture->nodes.items[node].is_open ? MZ_LOOK_EXPLORED
                                                                                  : MZ_LOOK_OPEN;
}

static const char *describe_look(MzLook look) {
  if (mz_look_from(look, MZ_SIDE_FORWARD) >= MZ_LOOK_EXPLORED || look >= MZ_LOOK_BACKWARD_CLOSED)
    return _("expanded");
  if (look == MZ_LOOK_SCANNED)
    return _("scanned");
  return look == MZ_LOOK_CUT_OFF ? _("cut off") : _("open");
}

char *mz_explain_state(const MzWorld *world, const MzOptions *options, const MzPicture *picture,
                       MzState state) {
  g_autofree char *place = world->methods->describe(world, options, state);
  const MzLook look =
      picture != NULL && picture->tally.step > 0 ? find_look(picture, state) : MZ_LOOK_NONE;
  if (look == MZ_LOOK_NONE)
    return g_steal_pointer(&place);
  /* Translators: as in "(3, 4) floor, expanded". */
  return g_strdup_printf(C_("a place, and what the search did there", "%s, %s"), place,
                         describe_look(look));
}

static void tell_values(GString *prose, const MzProblem *problem, MzValues values) {
  const MzState state = values.state;
  g_autofree char *sum = mz_work_out(problem, values.g, values.h);
  if (values.parent == MZ_NO_STATE)
    mz_prose_add(prose, _("%s has %s."), MZ_NAME(problem, state), sum);
  else
    mz_prose_add(prose, _("%s has %s, by way of %s."), MZ_NAME(problem, state), sum,
                 MZ_NAME(problem, values.parent));
}

static void tell_expansions(GString *prose, const MzPicture *picture, MzState state, MzSide side) {
  const MzVisit visit = mz_picture_get_visit(picture, state, side);
  const guint64 total = mz_picture_count_expansions(picture, state);
  const gboolean explored =
      mz_look_from(mz_picture_get_look(picture, state), side) >= MZ_LOOK_EXPLORED;
  if (total == 1 && explored && (picture->traits & MZ_TRAIT_OPEN_LIST))
    mz_prose_add(prose, _("It was expanded once, at step %s."), MZ_COUNT(visit.serial));
  else if (total > 0 && picture->heats != NULL)
    mz_prose_add(prose, _("Times expanded: %s, and in this iteration %s."), MZ_COUNT(total),
                 MZ_COUNT(explored ? visit.repeats : 0));
  else if (total > 0)
    mz_prose_add(prose, _("Times expanded: %s."), MZ_COUNT(total));
}

/* Those that the state's own values do not stand for. */
static void tell_open(GString *prose, const MzPicture *picture, Open open) {
  const MzProblem *problem = &picture->problem;
  if (open.count == 0 || !mz_problem_forgets(problem) ||
      (open.count == 1 && mz_picture_count_expansions(picture, open.first.state) == 0))
    return;
  g_autofree char *sum = mz_work_out(problem, open.first.g, open.first.h);
  const char *parent = MZ_NAME(problem, open.first.parent);
  if (open.count == 1)
    mz_prose_add(prose, _("It is open again with %s, by way of %s."), sum, parent);
  else
    mz_prose_add(prose, _("It is open %s times, first with %s, by way of %s."),
                 MZ_COUNT(open.count), sum, parent);
}

static char *explain_wait(const MzPicture *picture, const MzEvent *events, MzState state,
                          Open open) {
  if (events == NULL || picture->tally.status != MZ_STATUS_RUNNING ||
      mz_digest_is_scripted(&picture->problem, picture->tally.step))
    return NULL;
  if (picture->traits & MZ_TRAIT_PATH)
    return mz_explain_later_turn(picture, state);
  return open.count > 0 ? mz_explain_waiting(picture, events, open.first) : NULL;
}

char *mz_explain_values(const MzPicture *picture, const MzEvent *events, const MzAudit *audit,
                        MzState state) {
  const MzProblem *problem = &picture->problem;
  GString *prose = g_string_new(NULL);
  MzSide side;
  if (audit != NULL && audit->grades[state] != MZ_GRADE_NONE) {
    const MzCost estimate = mz_audit_estimate(problem, state);
    mz_prose_add(prose,
                 audit->grades[state] == MZ_GRADE_OVER
                     ? _("The estimate, %s, is over the true remaining cost, %s.")
                     : _("The estimate is %s, and the true remaining cost %s."),
                 MZ_COST(problem, estimate), MZ_COST(problem, audit->truth[state]));
  }
  const Open open = find_open(picture, state);
  g_autofree char *waiting = explain_wait(picture, events, state, open);
  /* What a depth-first search last knew of a waiting state is from another route to it. */
  const gboolean is_stale = waiting != NULL && (picture->traits & MZ_TRAIT_PATH);
  const MzNodeId node = problem->space->state_count == 0 ? find_node(picture, state) : MZ_NO_NODE;
  if (mz_picture_find_side(picture, state, &side) && picture->tally.step > 0 && !is_stale)
    tell_values(prose, problem, mz_picture_get_values(picture, state, side));
  else if (node != MZ_NO_NODE && !is_stale)
    tell_values(
        prose, problem,
        mz_picture_get_node(picture, node,
                            picture->nodes.length > 0 ? picture->nodes.items[node].side : side));
  else if (waiting == NULL && mz_picture_count_expansions(picture, state) > 0)
    mz_prose_add(prose, _("%s has not been reached in this iteration."), MZ_NAME(problem, state));
  tell_expansions(prose, picture, state, side);
  tell_open(prose, picture, open);
  if (waiting != NULL)
    mz_prose_add(prose, "%s", waiting);
  return g_string_free(prose, FALSE);
}
