#include "mz-doubt.h"

#include "mz-case.h"
#include "mz-format.h"
#include "mz-picture-file.h"
#include "mz-symbols.h"
#include "mz-tally.h"
#include "mz-text-shapes.h"

#include <glib/gi18n.h>

enum {
  MANY_PIECES = 20,
  MOST_FIELDS = 8, /* of a table that has a line for each room */
  ROWS_FOR_A_FIELD = 5,
};

/* The numbers and the symbols of walls and floor in a line. */
static gsize count_cells(const MzLine *line) {
  const char *const end = line->text + line->length;
  gsize entries = 0;
  gsize digits = 0;
  gsize symbols = 0;
  gboolean in_number = FALSE;
  for (const char *at = line->text; at < end;) {
    const gunichar character = mz_take_character(&at);
    const gboolean is_digit = character >= '0' && character <= '9';
    digits += is_digit;
    entries += is_digit && !in_number;
    in_number = is_digit || (in_number && mz_is_one_of(".eE+-", character));
    symbols += !in_number && mz_is_one_of(MZ_WALL_SYMBOLS MZ_FLOOR_SYMBOLS, character);
  }
  return symbols + (entries > 1 ? entries : digits);
}

static gboolean judge_extent(const MzCase *self, GError **error) {
  const MzGrid *grid = self->file->maze.grid;
  if (g_bytes_get_size(self->bytes) < 2 * mz_grid_size(grid))
    return TRUE;
  g_autoptr(GArray) lines = mz_lines_split_head(self->text);
  gsize cells = 0;
  gboolean has_words = FALSE;
  for (guint i = 0; i < lines->len; i++)
    if (mz_line_has_word(&g_array_index(lines, MzLine, i)))
      has_words = TRUE;
    else
      cells += count_cells(&g_array_index(lines, MzLine, i));
  /* A size and two ends are no second maze. */
  const gboolean is_sliver = MIN(grid->width, grid->height) == 1;
  const gboolean is_stray = is_sliver && has_words && !mz_maze_has_ends(&self->file->maze) &&
                            mz_grid_count(grid, MZ_WALL) == 0;
  if (!is_stray && cells < 2 * mz_grid_size(grid) + (is_sliver ? 2 : 0))
    return TRUE;
  if (is_sliver)
    return mz_symbols_fail_layout(error);
  mz_maze_file_add_doubt(self->file,
                         _("Half or more of the file’s numbers and symbols were left out. If the "
                           "%d × %d cells are not the maze, save the maze in a file of its own."),
                         grid->width, grid->height);
  return TRUE;
}

/* Where one layer has both walls and ground, only its few holes are left as floor. */
static void judge_floor(const MzCase *self) {
  MzMazeFile *file = self->file;
  const gsize size = mz_grid_size(file->maze.grid);
  const gsize walls = mz_grid_count(file->maze.grid, MZ_WALL);
  if (!(file->format->takes & MZ_TAKES_LAYERS)) {
    if (walls == size)
      mz_maze_file_add_doubt(file,
                             _("Every cell was read as a wall. Check the thresholds, and whether "
                               "unknown space should be floor."));
  } else if (walls == size || (mz_is_share(walls, size, MZ_FRAME_PERCENT) &&
                               !mz_case_measure(&file->maze).is_whole)) {
    mz_maze_file_add_doubt(
        file, _("All or most cells were read as walls. If one layer holds both walls and "
                "ground, give the walls’ tiles the property “collides” in Tiled."));
  }
}

static void judge_shape(const MzCase *self) {
  MzMazeFile *file = self->file;
  const MzShape shape = mz_case_measure(&file->maze);
  if (file->signs.is_drawing && mz_picture_file_is_animated(self->bytes))
    mz_maze_file_add_doubt(file, _("Only the first frame of the animation was read. If another "
                                   "shows the maze, save that as a picture."));
  mz_doubt_picture_shades(self, shape);
  if ((file->format->takes & MZ_TAKES_INVERT) &&
      (file->doubts == 0 || !file->signs.has_third_shade))
    mz_doubt_inverse(self, shape);
  const MzGrid *grid = file->maze.grid;
  if (file->format == &mz_format_csv && grid->width <= MOST_FIELDS &&
      grid->height >= ROWS_FOR_A_FIELD * grid->width && !shape.is_framed && grid->width > 1)
    mz_maze_file_add_doubt(file, _("The matrix is long and narrow. If each line describes one room "
                                   "or cell, save the maze as a grid."));
  if (file->format != &mz_format_thin)
    mz_doubt_picture(self, shape);
  if (file->doubts == 0 && shape.pieces.count >= MANY_PIECES &&
      !mz_is_share(shape.pieces.largest, shape.pieces.floor, MZ_ROOMY_PERCENT))
    mz_maze_file_add_doubt(file,
                           _("The floor falls into %s separate pieces. Check that the file holds a "
                             "maze, and nothing else."),
                           MZ_COUNT(shape.pieces.count));
}

gboolean mz_doubt_judge(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                        MzProgress *progress, GError **error) {
  const gboolean is_text = (file->format->takes & (MZ_TAKES_SYMBOLS | MZ_TAKES_NORTH)) != 0;
  g_autoptr(GBytes) text = is_text ? mz_lines_decode(bytes, reading->encoding, error) : NULL;
  if (is_text && text == NULL)
    return FALSE;
  const MzCase self = {file, bytes, text, reading, progress};
  if (file->format->takes & MZ_TAKES_SYMBOLS) {
    if (!judge_extent(&self, error))
      return FALSE;
    mz_doubt_symbols(&self);
  }
  if (file->format->takes & (MZ_TAKES_LAYERS | MZ_TAKES_UNKNOWN))
    judge_floor(&self);
  if (file->format == &mz_format_csv || file->format == &mz_format_thin || file->signs.is_drawing)
    judge_shape(&self);
  if (!reading->has_ends)
    mz_doubt_ends(&self);
  return mz_progress_report(progress, 1, 1, error);
}
