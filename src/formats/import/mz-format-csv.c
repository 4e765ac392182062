/* Number matrices: 1 for a wall and 0 for floor, in a table or in source code. Written as CSV. */
#include "mz-format.h"
#include "mz-matrix-layout.h"
#include "mz-memory.h"
#include "mz-symbols.h"
#include "mz-tally.h"
#include "mz-text.h"

#include <glib/gi18n.h>

static gboolean is_chosen_as(const MzReading *reading, const char *text, MzMeaning meaning) {
  const MzSymbol *choice = mz_tally_find_choice(reading, text);
  return choice == NULL || choice->meaning == meaning;
}

static void explain(MzSymbolTally *tally) {
  const MzReading *reading = tally->reading;
  const char *wall = reading->invert ? "0" : "1";
  const char *open = reading->invert ? "1" : "0";
  mz_tally_explain(tally, wall, (MzMeaning)MZ_WALL);
  mz_tally_explain(tally, open, (MzMeaning)MZ_FLOOR);
  if (is_chosen_as(reading, wall, (MzMeaning)MZ_WALL) &&
      is_chosen_as(reading, open, (MzMeaning)MZ_FLOOR)) {
    mz_maze_file_add_note(tally->file, "%s",
                          reading->invert ? _("0 is read as a wall and 1 as floor.")
                                          : _("1 is read as a wall and 0 as floor."));
    if (!reading->invert)
      mz_maze_file_advise(tally->file, reading, "--invert");
  }
  mz_tally_explain_marks(tally);
  if (mz_tally_sum(tally, "2") != 1 || mz_tally_sum(tally, "3") != 1 ||
      !is_chosen_as(reading, "2", MZ_MEANS_START) || !is_chosen_as(reading, "3", MZ_MEANS_GOAL))
    return;
  if (!mz_tally_has_meaning(tally, MZ_MEANS_START))
    mz_tally_explain(tally, "2", MZ_MEANS_START);
  if (!mz_tally_has_meaning(tally, MZ_MEANS_GOAL))
    mz_tally_explain(tally, "3", MZ_MEANS_GOAL);
}

static gboolean read_matrix(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                            MzProgress *progress, GError **error) {
  g_autoptr(GArray) rows = mz_matrix_find_rows(bytes, file, error);
  const int width = rows != NULL ? g_array_index(rows, MzMatrixRow, 0).count : 0;
  if (rows == NULL || !mz_grid_check_size(width, rows->len, error))
    return FALSE;
  MzGrid *grid = file->maze.grid = mz_grid_try_new(width, (int)rows->len, MZ_TALLY_FLOOR, error);
  if (grid == NULL)
    return FALSE;
  MzSymbolTally tally = {.file = file, .reading = reading};
  guint8 *cell = grid->cells;
  for (guint y = 0; y < rows->len; y++) {
    if (!mz_progress_report(progress, y + 1, rows->len, error))
      return FALSE;
    MzMatrixRow row = g_array_index(rows, MzMatrixRow, y);
    for (int x = 0; x < width; x++) {
      const MzEntry entry = mz_matrix_row_take(&row);
      if (entry.length == 0)
        return mz_matrix_fail_empty(row.number, error);
      *cell++ = mz_tally_index(&tally, entry.text, entry.length, (MzPoint){x + 1, row.number});
    }
  }
  mz_tally_count(&tally);
  explain(&tally);
  const MzMatrixRow *first = &g_array_index(rows, MzMatrixRow, 0);
  if (mz_tally_sum(&tally, "23456789") > 0 && mz_tally_has_unexplained(&tally)) {
    /* Pairs of such numbers, or lists within lists, are places and not cells. */
    if (rows->len == 1 ? memchr(g_bytes_get_data(bytes, NULL), '[', g_bytes_get_size(bytes)) != NULL
                       : width <= 2)
      return mz_symbols_fail_layout(error);
    if (rows->len == 1)
      return mz_lines_fail(error, first->number,
                           _("One line of numbers is no maze. Give each row a line of its own."));
  }
  return mz_tally_finish(&tally, error);
}

static GBytes *write_csv(const MzMazeFile *file, MzProgress *progress, GError **error) {
  const MzGrid *grid = file->maze.grid;
  const gsize size = 2 * mz_grid_size(grid);
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, size, error))
    return NULL;
  g_autofree char *text = g_malloc(size);
  mz_claim_clear(&claim);
  char *at = text;
  const guint8 *cell = grid->cells;
  for (int y = 0; y < grid->height; y++) {
    if (!mz_progress_report(progress, y + 1, grid->height, error))
      return NULL;
    for (int x = 0; x < grid->width; x++) {
      *at++ = *cell++ == MZ_WALL ? '1' : '0';
      *at++ = x + 1 < grid->width ? ',' : '\n';
    }
  }
  return g_bytes_new_take(g_steal_pointer(&text), size);
}

const MzFormat mz_format_csv = {
    .id = "matrix",
    .name = N_("Number matrix"),
    .extension = ".csv",
    .takes = MZ_TAKES_ENCODING | MZ_TAKES_INVERT | MZ_TAKES_SYMBOLS,
    .recognise = mz_matrix_recognise,
    .read = read_matrix,
    .write = write_csv,
};
