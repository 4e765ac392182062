#include "mz-explain-turn.h"

#include "mz-prose.h"

#include <glib/gi18n.h>

enum {
  LOOK_BACK = 1 << 16 /* cells of the path, which may have millions, for each frame */
};

typedef struct {
  MzCell cell;
  MzCost f; /* 0 where the order alone decides */
} Turn;

static gboolean is_ruled_out(const MzPicture *picture, MzCell cell) {
  if (!(picture->traits & MZ_TRAIT_THRESHOLDS))
    return mz_picture_has_reached(picture, cell);
  for (gsize i = picture->expanded.length; i-- > 0;)
    if (picture->expanded.cells[i] == cell)
      return TRUE;
  return FALSE;
}

static MzCost rank(const MzPicture *picture, MzCost g, MzCell cell) {
  const MzProblem *problem = &picture->problem;
  const MzCost h = mz_problem_h(problem, mz_grid_point(problem->board->grid, cell));
  return picture->traits & MZ_TRAIT_THRESHOLDS ? mz_problem_f(problem, g, h) : 0;
}

/* The neighbours that are still to be tried, in neighbour order. None are given for a search that
 * may follow only canonical paths, and so never try them. */
static guint list_turns(const MzPicture *picture, const MzEvent *taken, Turn *turns) {
  const MzProblem *problem = &picture->problem;
  if (taken->parent == MZ_NO_CELL ||
      ((picture->traits & MZ_TRAIT_STRIDES) && problem->options.diagonals))
    return 0;
  const MzCost parent_g = mz_picture_get_visit(picture, taken->parent, MZ_SIDE_FORWARD)->g;
  const MzCost own = rank(picture, taken->g, taken->cell);
  gboolean is_later = FALSE;
  guint count = 0;
  for (guint left = mz_problem_list_moves(problem, taken->parent); left != 0; left &= left - 1) {
    const MzDirection direction = mz_problem_first_move(problem, left);
    const MzCell cell = taken->parent + problem->board->offsets[direction];
    const MzCost f = rank(picture, parent_g + mz_problem_move_cost(problem, direction, cell), cell);
    if ((f > own || (f == own && is_later)) && !is_ruled_out(picture, cell))
      turns[count++] = (Turn){cell, f};
    is_later |= cell == taken->cell;
  }
  return count;
}

static void tell_wait(GString *prose, const MzPicture *picture, const MzEvent *taken, Turn turn) {
  const MzProblem *problem = &picture->problem;
  const char *cell = MZ_CELL(problem, turn.cell);
  const char *first = MZ_CELL(problem, taken->cell);
  const MzCost own = rank(picture, taken->g, taken->cell);
  if (!(picture->traits & MZ_TRAIT_THRESHOLDS))
    mz_prose_add(prose, _("%s comes after %s in the neighbour order."), cell, first);
  else if (turn.f == own)
    mz_prose_add(prose, _("%s also has f = %s, but comes after %s in the neighbour order."), cell,
                 MZ_COST(problem, own), first);
  else
    mz_prose_add(prose, _("%s waits for %s, because its f is higher: %s against %s."), cell, first,
                 MZ_COST(problem, turn.f), MZ_COST(problem, own));
}

void mz_explain_turn(GString *prose, const MzPicture *picture, const MzEvent *taken) {
  Turn turns[MZ_DIRECTIONS];
  const guint count = list_turns(picture, taken, turns);
  guint next = 0;
  for (guint i = 1; i < count; i++)
    if (turns[i].f < turns[next].f)
      next = i;
  mz_prose_add(prose, _("It is the best untried neighbour of %s."),
               MZ_CELL(&picture->problem, taken->parent));
  if (count > 0)
    tell_wait(prose, picture, taken, turns[next]);
}

static gboolean are_adjacent(const MzPicture *picture, MzCell a, MzCell b) {
  for (MzDirection direction = 0; direction < MZ_DIRECTIONS; direction++)
    if (a + picture->problem.board->offsets[direction] == b)
      return TRUE;
  return FALSE;
}

/* Why the cell waits for `taken`, or NULL if it is not among that one's later turns. */
static char *explain_wait(const MzPicture *picture, const MzEvent *taken, MzCell cell) {
  Turn turns[MZ_DIRECTIONS];
  for (guint i = list_turns(picture, taken, turns); i-- > 0;) {
    if (turns[i].cell != cell)
      continue;
    GString *prose = g_string_new(NULL);
    tell_wait(prose, picture, taken, turns[i]);
    if (taken->cell != picture->tally.current)
      mz_prose_add(prose, _("Its turn from %s comes when the branch through %s is finished."),
                   MZ_CELL(&picture->problem, taken->parent),
                   MZ_CELL(&picture->problem, taken->cell));
    return g_string_free(prose, FALSE);
  }
  return NULL;
}

char *mz_explain_later_turn(const MzPicture *picture, const MzEvent *taken, MzCell cell) {
  char *reason = explain_wait(picture, taken, cell);
  const MzCell *path = picture->expanded.cells;
  const gsize shallowest = MAX(picture->expanded.length, LOOK_BACK + 1) - LOOK_BACK;
  for (gsize depth = picture->expanded.length; reason == NULL && depth-- > shallowest;) {
    if (!are_adjacent(picture, path[depth - 1], cell))
      continue;
    const MzEvent earlier = {.cell = path[depth],
                             .parent = path[depth - 1],
                             .g = mz_picture_get_visit(picture, path[depth], MZ_SIDE_FORWARD)->g};
    reason = explain_wait(picture, &earlier, cell);
  }
  return reason;
}
