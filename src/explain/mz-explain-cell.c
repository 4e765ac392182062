#include "mz-explain-cell.h"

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
    return _("explored");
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
  /* Translators: as in "(3, 4) floor, explored". */
  return g_strdup_printf(_("%s %s, %s"), MZ_POINT(point), content, describe_look(look));
}
