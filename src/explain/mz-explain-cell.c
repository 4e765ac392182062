#include "mz-explain-cell.h"

#include "mz-explain-step.h"
#include "mz-prose.h"

#include <glib/gi18n.h>

static char *describe_content(const MzMaze *maze, MzPoint point) {
  const guint8 value = mz_grid_get(maze->grid, point);
  if (mz_point_equal(point, maze->start))
    return g_strdup(_("start"));
  if (mz_point_equal(point, maze->goal))
    return g_strdup(_("goal"));
  if (value > MZ_FLOOR)
    return g_strdup_printf(_("terrain of cost %d"), value);
  return g_strdup(value == MZ_WALL ? _("wall") : _("floor"));
}

static const char *describe_look(MzLook look) {
  if (mz_look_from(look, MZ_SIDE_FORWARD) >= MZ_LOOK_EXPLORED || look >= MZ_LOOK_BACKWARD_CLOSED)
    return _("expanded");
  if (look == MZ_LOOK_SCANNED)
    return _("scanned");
  return look == MZ_LOOK_CUT_OFF ? _("cut off") : _("open");
}

char *mz_explain_cell(const MzMaze *maze, const MzPicture *picture, MzPoint point) {
  g_autofree char *content = describe_content(maze, point);
  const MzLook look = picture != NULL && picture->tally.step > 0
                          ? picture->looks[mz_grid_cell(maze->grid, point)]
                          : MZ_LOOK_NONE;
  if (look == MZ_LOOK_NONE)
    return g_strdup_printf("%s %s", MZ_POINT(point), content);
  /* Translators: as in "(3, 4) floor, expanded". */
  return g_strdup_printf(_("%s %s, %s"), MZ_POINT(point), content, describe_look(look));
}

static void tell_values(GString *prose, const MzPicture *picture, MzCell cell, MzSide side) {
  const MzProblem *problem = &picture->problem;
  const MzValues values = mz_picture_get_values(picture, cell, side);
  g_autofree char *sum = mz_prose_work_out(problem, values.g, values.h);
  if (values.parent == MZ_NO_CELL)
    mz_prose_add(prose, _("%s has %s."), MZ_CELL(problem, cell), sum);
  else
    mz_prose_add(prose, _("%s has %s, by way of %s."), MZ_CELL(problem, cell), sum,
                 MZ_CELL(problem, values.parent));
}

static void tell_expansions(GString *prose, const MzPicture *picture, MzCell cell, MzSide side) {
  const MzVisit *visit = mz_picture_get_visit(picture, cell, side);
  const guint64 total = mz_picture_count_expansions(picture, cell);
  const gboolean explored = mz_look_from(picture->looks[cell], side) >= MZ_LOOK_EXPLORED;
  if (total == 1 && (picture->traits & MZ_TRAIT_OPEN_LIST))
    mz_prose_add(prose, _("It was expanded once, at step %s."), MZ_COUNT(visit->serial));
  else if (total > 0 && picture->heats != NULL)
    mz_prose_add(prose, _("Times expanded: %s, and in this iteration %s."), MZ_COUNT(total),
                 MZ_COUNT(explored ? visit->repeats : 0));
  else if (total > 0)
    mz_prose_add(prose, _("Times expanded: %s."), MZ_COUNT(total));
}

char *mz_explain_values(const MzPicture *picture, const MzEvent *events, const MzAudit *audit,
                        MzCell cell) {
  const MzProblem *problem = &picture->problem;
  GString *prose = g_string_new(NULL);
  MzSide side;
  if (audit != NULL && audit->grades[cell] != MZ_GRADE_NONE) {
    const MzCost estimate = mz_audit_estimate(problem, mz_grid_point(problem->board->grid, cell));
    mz_prose_add(prose,
                 audit->grades[cell] == MZ_GRADE_OVER
                     ? _("The estimate, %s, is over the true remaining cost, %s.")
                     : _("The estimate is %s, and the true remaining cost %s."),
                 MZ_COST(problem, estimate), MZ_COST(problem, audit->truth[cell]));
  }
  g_autofree char *waiting = mz_explain_waiting(picture, events, cell);
  /* What a depth-first search last knew of a waiting cell is from another route to it. */
  const gboolean is_stale = waiting != NULL && (picture->traits & MZ_TRAIT_PATH);
  if (mz_picture_find_side(picture, cell, &side) && picture->tally.step > 0 && !is_stale)
    tell_values(prose, picture, cell, side);
  else if (waiting == NULL && mz_picture_count_expansions(picture, cell) > 0)
    mz_prose_add(prose, _("%s has not been reached in this iteration."), MZ_CELL(problem, cell));
  tell_expansions(prose, picture, cell, side);
  if (waiting != NULL)
    mz_prose_add(prose, "%s", waiting);
  return g_string_free(prose, FALSE);
}
