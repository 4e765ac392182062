#include "mz-symbols.h"

#include "mz-error.h"
#include "mz-memory.h"

#include <glib/gi18n.h>
#include <string.h>

MzSymbols mz_symbols_new(const char *walls, const char *floors, gboolean terrain) {
  MzSymbols symbols;
  memset(symbols.cells, MZ_NOT_A_CELL, sizeof symbols.cells);
  for (const char *wall = walls; *wall != '\0'; wall++)
    symbols.cells[(guchar)*wall] = MZ_WALL;
  for (const char *open = floors; *open != '\0'; open++)
    symbols.cells[(guchar)*open] = MZ_FLOOR;
  for (int cost = MZ_FLOOR + 1; terrain && cost <= MZ_MAX_TERRAIN; cost++)
    symbols.cells['0' + cost] = (guint8)cost;
  return symbols;
}

gboolean mz_symbols_check(const MzSymbols *symbols, const MzLine *line, GError **error) {
  int x = 0;
  while (x < line->length && symbols->cells[(guchar)line->text[x]] != MZ_NOT_A_CELL)
    x++;
  if (x == line->length)
    return TRUE;
  const gunichar symbol = g_utf8_get_char_validated(line->text + x, line->length - x);
  if (!g_unichar_validate(symbol) || !g_unichar_isgraph(symbol) || g_unichar_isspace(symbol))
    return mz_lines_fail(error, line->number,
                         _("The invisible character U+%04X in column %d is not a maze symbol."),
                         symbol, x + 1);
  char name[8] = {0};
  g_unichar_to_utf8(symbol, name);
  return mz_lines_fail(error, line->number, _("“%s” in column %d is not a known maze symbol."),
                       name, x + 1);
}

gboolean mz_symbols_fail_width(int number, int width, int expected, GError **error) {
  return mz_lines_fail(error, number, _("This row has a width of %d instead of %d."), width,
                       expected);
}

gboolean mz_symbols_read_row(const MzSymbols *symbols, const MzLine *line, MzGrid *grid, int y,
                             GError **error) {
  if (!mz_symbols_check(symbols, line, error))
    return FALSE;
  const int width = grid->width;
  if (line->length != width)
    return mz_symbols_fail_width(line->number, line->length, width, error);
  const char *text = line->text;
  guint8 *cells = grid->cells + mz_grid_cell(grid, (MzPoint){0, y});
  for (int x = 0; x < width; x++)
    cells[x] = symbols->cells[(guchar)text[x]];
  return TRUE;
}

gboolean mz_symbols_write(GString *text, const MzGrid *grid, const char *symbols,
                          const char *before, const char *after, MzProgress *progress,
                          GError **error) {
  const gsize width = (gsize)grid->width;
  const gsize length = text->len + grid->height * (strlen(before) + width + strlen(after));
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, 2 * length, error)) /* a GString grows by doubling */
    return FALSE;
  for (int y = 0; y < grid->height; y++) {
    if (!mz_progress_report(progress, y + 1, grid->height, error))
      return FALSE;
    g_string_append(text, before);
    g_string_set_size(text, text->len + width);
    char *row = text->str + text->len - width;
    const guint8 *cells = grid->cells + mz_grid_cell(grid, (MzPoint){0, y});
    for (gsize x = 0; x < width; x++)
      row[x] = symbols[cells[x]];
    g_string_append(text, after);
  }
  return TRUE;
}

gboolean mz_symbols_check_ends(const MzMaze *maze, GError **error) {
  const MzGrid *grid = maze->grid;
  const gboolean is_start = mz_point_is_set(maze->start) && !mz_grid_contains(grid, maze->start);
  const MzPoint end = is_start ? maze->start : maze->goal;
  if (!mz_point_is_set(end) || mz_grid_contains(grid, end))
    return TRUE;
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              is_start ? _("The start (%d, %d) is outside the %d × %d grid.")
                       : _("The goal (%d, %d) is outside the %d × %d grid."),
              end.x, end.y, grid->width, grid->height);
  return FALSE;
}

gboolean mz_symbols_fail_layout(GError **error) {
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                      _("The file holds no maze in a layout that Mazelens reads: no grid was "
                        "found. A grid is one list of rows of equal width, with a symbol or a "
                        "number for each cell, such as # for a wall and . for floor."));
  return FALSE;
}

gboolean mz_symbols_fail_split(int number, GError **error) {
  return mz_lines_fail(error, number,
                       _("An empty line splits the rows. If they are several mazes, save each in a "
                         "file of its own. Otherwise remove the line, or fill it with floor."));
}
