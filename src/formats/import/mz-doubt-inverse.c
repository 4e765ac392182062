/* The doubt that walls and floor are the other way round. */
#include "mz-case.h"
#include "mz-format.h"
#include "mz-remarks.h"

#include <glib/gi18n.h>

enum {
  BROKEN_PERCENT = 50,
  SMALLEST_JUDGED = 4, /* cells a side, below which any shape comes about by chance */
  LEAST_ROOMED = 10,   /* cells a side */
};

/* As a generator lays them out, in every second cell of every second row. */
static gboolean has_rooms(const MzGrid *grid) {
  for (int y = 1; y < grid->height - 2; y += 2)
    for (int x = 1; x < grid->width - 2; x += 2)
      if (mz_grid_get(grid, (MzPoint){x, y}) == MZ_WALL)
        return FALSE;
  return MIN(grid->width, grid->height) > LEAST_ROOMED;
}

/* Why walls and floor may be the other way round; or NULL. */
static const char *compare_inverse(const MzMaze *maze, MzShape shape, const MzMaze *inverse,
                                   MzShape other) {
  if (mz_maze_has_ends(inverse) && !other.pieces.joins)
    return NULL;
  if (mz_maze_has_ends(maze) && mz_maze_has_ends(inverse) && !shape.pieces.joins)
    return _("No path joins the start and the goal, but one does with walls and floor swapped.");
  if (other.is_framed && other.is_whole && other.is_roomy && !(shape.is_framed && shape.is_whole))
    return _("With walls and floor swapped this looks more like a maze: a wall all round, and the "
             "floor in one piece.");
  if (other.is_framed && has_rooms(inverse->grid))
    return _("With walls and floor swapped this is a grid of rooms with a wall all round.");
  if (!mz_maze_has_ends(maze) && !shape.is_framed && !shape.pieces.joins && other.pieces.joins)
    return _("No path joins the top left and the bottom right, but one does with walls and floor "
             "swapped.");
  if (!shape.pieces.joins &&
      !mz_is_share(shape.pieces.largest, shape.pieces.floor, BROKEN_PERCENT) && other.is_roomy &&
      other.is_mostly_whole)
    return _("The floor falls into pieces, but with walls and floor swapped most of it is joined.");
  return NULL;
}

/* Whether something shows that a matrix is not the other way round. */
static gboolean is_evident(const MzMaze *maze, MzShape shape, MzShape other) {
  if (shape.pieces.joins && (shape.is_framed || !mz_maze_has_ends(maze) || !other.pieces.joins))
    return TRUE;
  if (shape.is_framed)
    return shape.is_roomy && shape.is_mostly_whole;
  if (mz_maze_has_ends(maze) && other.pieces.joins && other.is_whole)
    return FALSE;
  /* Walls lie scattered, where corridors would hang together. */
  return shape.pieces.largest > other.pieces.largest &&
         (shape.is_whole ? !other.is_whole || !other.is_roomy
                         : shape.is_mostly_whole && !other.is_mostly_whole);
}

/* Dark is nearly always the wall, but 1 is the floor of a great many matrices. So a picture is in
 * doubt on some sign against it, and a matrix also for want of one in its favour. */
void mz_doubt_inverse(const MzCase *self, MzShape shape) {
  MzMazeFile *file = self->file;
  const MzMaze *maze = &file->maze;
  const gboolean is_matrix = file->format == &mz_format_csv;
  const MzSymbol *wall = mz_case_find_symbol(file, (MzMeaning)MZ_WALL, NULL);
  if (self->reading->invert || (wall != NULL && mz_case_is_chosen(self, wall)))
    return;
  const char *cause = NULL;
  if (is_matrix && mz_remarks_name_wall(self->text, 0))
    cause = _("The text beside the matrix seems to say that 0 is the wall.");
  else if ((is_matrix && mz_remarks_name_wall(self->text, 1)) ||
           (shape.is_framed && shape.is_whole &&
            (shape.pieces.joins || (!mz_maze_has_ends(maze) && (shape.is_roomy || !is_matrix)))))
    return;
  const MzAlternative alternative = {.invert = TRUE};
  g_autoptr(MzMazeFile) inverse = mz_case_reread(self, alternative);
  if (inverse == NULL)
    return;
  const MzShape other = mz_case_measure(&inverse->maze);
  if (cause == NULL && MIN(maze->grid->width, maze->grid->height) >= SMALLEST_JUDGED)
    cause = compare_inverse(maze, shape, &inverse->maze, other);
  if (cause == NULL && is_matrix && !is_evident(maze, shape, other))
    cause = _("1 was read as a wall, but nothing shows that it is not the floor.");
  if (cause == NULL)
    return;
  mz_maze_file_add_doubt(file, "%s", cause);
  mz_maze_file_offer(file, alternative);
  if (is_matrix)
    mz_case_offer_meaning(self, &(MzSymbol){.text = "1", .meaning = (MzMeaning)MZ_WALL},
                          (MzMeaning)MZ_WALL);
}
