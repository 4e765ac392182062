#include "mz-case.h"

#include "mz-detection.h"
#include "mz-tally.h"

#include <string.h>

enum {
  WHOLE_PERCENT = 90, /* of the floor, in one piece */
  MOSTLY_PERCENT = 70,
};

const MzSymbol *mz_case_find_symbol(const MzMazeFile *file, MzMeaning meaning,
                                    const MzSymbol *except) {
  const MzSymbol *found = NULL;
  for (guint i = 0; i < file->symbols->len; i++) {
    const MzSymbol *symbol = &g_array_index(file->symbols, MzSymbol, i);
    if (symbol->meaning == meaning && symbol != except && !symbol->is_unexplained &&
        (found == NULL || symbol->count > found->count))
      found = symbol;
  }
  return found;
}

gboolean mz_case_is_chosen(const MzCase *self, const MzSymbol *symbol) {
  return mz_tally_find_choice(self->reading, symbol->text) != NULL;
}

MzSymbol mz_symbol_recast(const MzSymbol *symbol, MzMeaning meaning) {
  MzSymbol other = {.meaning = meaning};
  if (symbol != NULL)
    memcpy(other.text, symbol->text, sizeof other.text);
  return other;
}

/* The meaning that it has settles the doubt too, but the preview shows that one as read. */
void mz_case_offer_meaning(const MzCase *self, const MzSymbol *symbol, MzMeaning meaning) {
  if (!mz_case_is_chosen(self, symbol) &&
      (meaning != symbol->meaning || self->reading->names_flags))
    mz_maze_file_offer(self->file, (MzAlternative){.symbols = {mz_symbol_recast(symbol, meaning)}});
}

MzShape mz_case_measure(const MzMaze *maze) {
  const MzGrid *grid = maze->grid;
  gsize border = 0;
  gsize walls = 0;
  for (int y = 0; y < grid->height; y++) {
    const int step = y == 0 || y == grid->height - 1 ? 1 : MAX(grid->width - 1, 1);
    for (MzPoint at = {0, y}; at.x < grid->width; at.x += step) {
      border += !mz_point_equal(at, maze->start) && !mz_point_equal(at, maze->goal);
      walls += mz_grid_get(grid, at) == MZ_WALL;
    }
  }
  const MzPieces pieces =
      mz_maze_has_ends(maze)
          ? mz_pieces_find(grid, maze->start, maze->goal)
          : mz_pieces_find(grid, (MzPoint){0, 0}, (MzPoint){grid->width - 1, grid->height - 1});
  return (MzShape){mz_is_share(walls, border, MZ_FRAME_PERCENT),
                   mz_is_share(pieces.largest, pieces.floor, WHOLE_PERCENT),
                   mz_is_share(pieces.floor, mz_grid_size(grid) - walls, MZ_ROOMY_PERCENT),
                   mz_is_share(pieces.largest, pieces.floor, MOSTLY_PERCENT), pieces};
}

MzMazeFile *mz_case_reread(const MzCase *self, MzAlternative alternative) {
  MzReading reading = *self->reading;
  reading.invert |= alternative.invert;
  reading.threshold = MAX(reading.threshold, alternative.threshold);
  g_autoptr(MzMazeFile) other = mz_detection_read(self->bytes, &reading, self->progress, NULL);
  return other != NULL && other->maze.grid != NULL ? g_steal_pointer(&other) : NULL;
}
