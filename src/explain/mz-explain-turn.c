#include "mz-explain-turn.h"

#include "mz-prose.h"

#include <glib/gi18n.h>

enum {
  LOOK_BACK = 1 << 16 /* nodes of the path, which may have millions, for each frame */
};

typedef struct {
  MzState state; /* MZ_NO_STATE for no turn */
  MzCost f;      /* 0 where the order alone decides */
} Turn;

static gboolean goes_by_f(const MzPicture *picture) {
  return picture->problem.space->rules.children == MZ_CHILDREN_BY_F;
}

/* As a child of the path's node before this depth. */
static gboolean is_ruled_out(const MzPicture *picture, gsize depth, MzState state) {
  const MzRepeats repeats = picture->problem.space->rules.repeats;
  if (repeats == MZ_REPEATS_SKIP) /* without tables, any state may have been reached */
    return picture->problem.space->state_count == 0 || mz_picture_has_reached(picture, state);
  if (repeats == MZ_REPEATS_PARENT)
    return depth > 1 && picture->trail.items[depth - 2] == state;
  for (gsize i = picture->trail.length; repeats == MZ_REPEATS_PATH && i-- > 0;)
    if (picture->trail.items[i] == state)
      return TRUE;
  return FALSE;
}

static MzCost rank(const MzPicture *picture, MzCost g, MzState state) {
  return goes_by_f(picture)
             ? mz_problem_f(&picture->problem, g, mz_problem_h(&picture->problem, state))
             : 0;
}

static MzCost rank_on_path(const MzPicture *picture, gsize depth) {
  return rank(picture, picture->trail_costs.items[depth], picture->trail.items[depth]);
}

/* Of the siblings still to be tried after the path's node at this depth: `wanted`, or if that is
 * MZ_NO_STATE the next. None is given for a search that follows only canonical paths, and so may
 * never try them. */
static Turn find_turn(const MzPicture *picture, gsize depth, MzState wanted) {
  const MzProblem *problem = &picture->problem;
  Turn found = {MZ_NO_STATE, 0};
  if ((picture->traits & MZ_TRAIT_STRIDES) && problem->space->has_canonical_paths)
    return found;
  MzArcs arcs;
  mz_space_list_arcs(problem->space, picture->trail.items[depth - 1], MZ_SIDE_FORWARD, &arcs);
  gboolean is_later = FALSE;
  for (const MzArc *arc = arcs.items; arc < arcs.items + arcs.count; arc++) {
    if (wanted == MZ_NO_STATE || arc->to == wanted) {
      const MzCost own = rank_on_path(picture, depth);
      const MzCost f = rank(picture, picture->trail_costs.items[depth - 1] + arc->cost, arc->to);
      if ((f > own || (f == own && is_later)) && (found.state == MZ_NO_STATE || f < found.f) &&
          !is_ruled_out(picture, depth, arc->to))
        found = (Turn){arc->to, f};
    }
    is_later |= arc->to == picture->trail.items[depth];
  }
  return found;
}

static void tell_wait(GString *prose, const MzPicture *picture, gsize depth, Turn turn) {
  const MzProblem *problem = &picture->problem;
  const char *name = MZ_NAME(problem, turn.state);
  const char *first = MZ_NAME(problem, picture->trail.items[depth]);
  const MzCost own = rank_on_path(picture, depth);
  if (!goes_by_f(picture))
    mz_prose_add(prose, _("%s comes after %s in the neighbour order."), name, first);
  else if (turn.f == own)
    mz_prose_add(prose, _("%s also has f = %s, but comes after %s in the neighbour order."), name,
                 MZ_COST(problem, own), first);
  else
    mz_prose_add(prose, _("%s waits for %s, because its f is higher: %s against %s."), name, first,
                 MZ_COST(problem, turn.f), MZ_COST(problem, own));
}

void mz_explain_turn(GString *prose, const MzPicture *picture) {
  const gsize depth = picture->trail.length - 1;
  const Turn next = find_turn(picture, depth, MZ_NO_STATE);
  mz_prose_add(prose,
               goes_by_f(picture) ? _("It is the best untried neighbour of %s.")
                                  : _("It is the next untried neighbour of %s."),
               MZ_NAME(&picture->problem, picture->trail.items[depth - 1]));
  if (next.state != MZ_NO_STATE)
    tell_wait(prose, picture, depth, next);
}

char *mz_explain_later_turn(const MzPicture *picture, MzState state) {
  const MzState *path = picture->trail.items;
  const gsize shallowest = MAX(picture->trail.length, LOOK_BACK + 1) - LOOK_BACK;
  for (gsize depth = picture->trail.length; depth-- > shallowest;) {
    const Turn turn = find_turn(picture, depth, state);
    if (turn.state == MZ_NO_STATE)
      continue;
    GString *prose = g_string_new(NULL);
    tell_wait(prose, picture, depth, turn);
    if (depth + 1 < picture->trail.length)
      mz_prose_add(prose, _("Its turn from %s comes when the branch through %s is finished."),
                   MZ_NAME(&picture->problem, path[depth - 1]),
                   MZ_NAME(&picture->problem, path[depth]));
    return g_string_free(prose, FALSE);
  }
  return NULL;
}

char *mz_explain_repeat(const MzPicture *picture) {
  const guint64 repeats =
      picture->problem.space->state_count > 0
          ? mz_picture_get_visit(picture, picture->tally.current, picture->tally.side).repeats
          : 0;
  if (repeats <= 1)
    return NULL;
  return g_strdup_printf(picture->iterations->len > 0
                             ? _("This iteration has now expanded it %s times.")
                             : _("The search has now expanded it %s times."),
                         MZ_COUNT(repeats));
}
