/* Doubts about the shades, the cells and the colours of a picture. */
#include "mz-case.h"

#include <glib/gi18n.h>

enum {
  LEAST_PICTURE = 50, /* pixels a side, below which broad shapes may well be cells */
  BROAD_RUN = 4,
  MANY_EDGES = 100,
};

/* Whether walls and floor are many pixels across, as they are not where each pixel is a cell. */
static gboolean is_broad(const MzGrid *grid) {
  gsize changes = 0;
  for (gsize i = 1; i < mz_grid_size(grid); i++)
    changes += grid->cells[i] != grid->cells[i - 1];
  return MAX(grid->width, grid->height) >= LEAST_PICTURE &&
         BROAD_RUN * changes < mz_grid_size(grid);
}

/* Whether, among many, walls begin and end only at every second cell. */
static gboolean is_doubled(const MzGrid *grid) {
  gsize edges[2] = {0};
  for (MzPoint at = {0}; at.y < grid->height; at.y++)
    for (at.x = 1; at.x < grid->width; at.x++)
      edges[at.x % 2] += mz_grid_get(grid, at) != mz_grid_get(grid, (MzPoint){at.x - 1, at.y});
  return edges[0] + edges[1] >= MANY_EDGES &&
         mz_is_share(MAX(edges[0], edges[1]), edges[0] + edges[1], MZ_SPACED_PERCENT);
}

/* A third shade is no matter where it changes no cell, as with the lines of squared paper. */
void mz_doubt_picture_shades(const MzCase *self, MzShape shape) {
  MzMazeFile *file = self->file;
  if (!file->signs.has_third_shade || self->reading->threshold > 0)
    return;
  const MzAlternative alternative = {.threshold = file->signs.other_threshold};
  g_autoptr(MzMazeFile) other =
      alternative.threshold > 0 ? mz_case_reread(self, alternative) : NULL;
  if (other != NULL && mz_maze_equal(&other->maze, &file->maze) && !other->signs.has_no_cells)
    return;
  mz_maze_file_add_doubt(
      file,
      _("The picture has a third shade or colour, which may be wall, floor or an "
        "end. What has a lightness below %d of 255 was read as dark."),
      file->threshold);
  const gboolean was_joined = mz_maze_has_ends(&file->maze) && shape.pieces.joins;
  if (other != NULL && (!was_joined || mz_case_measure(&other->maze).pieces.joins))
    mz_maze_file_offer(file, alternative);
}

void mz_doubt_picture(const MzCase *self, MzShape shape) {
  MzMazeFile *file = self->file;
  const MzPictureSigns *signs = &file->signs;
  if (signs->has_no_cells && is_broad(file->maze.grid))
    mz_maze_file_add_doubt(file, _("No grid of cells was found, so each pixel is one cell. If the "
                                   "picture shows more than the maze, crop it."));
  else if (signs->has_no_cells)
    mz_maze_file_add_note(file, _("No enlarged grid was found, so each pixel is one cell."));
  if (signs->is_drawing && !mz_maze_has_ends(&file->maze) &&
      shape.pieces.floor % mz_grid_size(file->maze.grid) == 0)
    mz_maze_file_add_doubt(file, _("The whole picture was read as one shade. Check that it shows a "
                                   "maze, and the threshold."));
  if (signs->is_drawing && file->cell_size > 1 && self->reading->cell_size == 0 &&
      is_doubled(file->maze.grid))
    mz_maze_file_add_doubt(file, _("Each wall and corridor was read as two cells wide, so lengths "
                                   "may be doubled. Check the size of a cell."));
  if (signs->has_caption && !shape.is_framed)
    mz_maze_file_add_doubt(file, _("What was left out as a caption may be part of the maze, which "
                                   "has no wall all round. Check its edges."));
  if (signs->has_surplus)
    mz_maze_file_add_doubt(file, _("Of several patches of one colour, the first was taken as an "
                                   "end and the others are floor. Check the start and the goal."));
  if (file->doubts == 0 && mz_maze_has_ends(&file->maze) && !shape.pieces.joins)
    mz_maze_file_add_doubt(file, _("No path joins the start and the goal. Check that no mark, line "
                                   "or label was read as a wall."));
}
