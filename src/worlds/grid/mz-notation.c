#include "mz-notation.h"

#include "mz-error.h"

#include <glib/gi18n.h>
#include <stdlib.h>

enum {
  LONGEST_LETTERED_GRID = 1 << 16 /* naming a cell walks the grid */
};

static gboolean has_letters(const MzGrid *grid) {
  const gsize size = mz_grid_size(grid);
  return size <= LONGEST_LETTERED_GRID && size - mz_grid_count(grid, MZ_WALL) <= MZ_MOST_LETTERS;
}

gboolean mz_notation_check(const MzGrid *grid, const MzOptions *options, GError **error) {
  if (options->notation != MZ_NOTATION_LETTERS || has_letters(grid))
    return TRUE;
  g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED,
              _("Letters can name only a small maze, with up to %d floor cells. Choose other names "
                "for the cells."),
              MZ_MOST_LETTERS);
  return FALSE;
}

static int get_origin(const MzOptions *options) {
  if (options->notation >= MZ_NOTATION_A1)
    return options->notation == MZ_NOTATION_A1;
  return options->count_from;
}

/* It is its own inverse. */
static int flip(const MzGrid *grid, const MzOptions *options, int y) {
  return options->notation == MZ_NOTATION_XY_UP ? grid->height - 1 - y : y;
}

const char *mz_notation_write_column(char *buffer, const MzOptions *options, int x) {
  if (options->notation != MZ_NOTATION_A1) {
    g_snprintf(buffer, MZ_NUMBER_SIZE, "%d", x + get_origin(options));
    return buffer;
  }
  int length = 0;
  for (int rest = x; rest >= 0; rest = rest / MZ_MOST_LETTERS - 1)
    buffer[length++] = (char)('A' + rest % MZ_MOST_LETTERS);
  buffer[length] = '\0';
  return g_strreverse(buffer);
}

const char *mz_notation_write_row(char *buffer, const MzGrid *grid, const MzOptions *options,
                                  int y) {
  g_snprintf(buffer, MZ_NUMBER_SIZE, "%d", flip(grid, options, y) + get_origin(options));
  return buffer;
}

const char *mz_notation_write(char *buffer, const MzGrid *grid, const MzOptions *options,
                              MzPoint point) {
  if (options->notation == MZ_NOTATION_LETTERS && mz_grid_get(grid, point) != MZ_WALL &&
      has_letters(grid)) {
    int letter = 'A';
    for (MzCell cell = 0; cell < mz_grid_cell(grid, point); cell++)
      letter += grid->cells[cell] != MZ_WALL;
    g_snprintf(buffer, MZ_NUMBER_SIZE, "%c", letter);
    return buffer;
  }
  const char *column = mz_notation_write_column((char[MZ_NUMBER_SIZE]){0}, options, point.x);
  const char *row = mz_notation_write_row((char[MZ_NUMBER_SIZE]){0}, grid, options, point.y);
  const gboolean row_first = options->notation == MZ_NOTATION_RC;
  g_snprintf(buffer, MZ_NUMBER_SIZE, options->notation == MZ_NOTATION_A1 ? "%s%s" : "(%s, %s)",
             row_first ? row : column, row_first ? column : row);
  return buffer;
}

static gboolean read_letter(const MzGrid *grid, char letter, MzPoint *point) {
  int next = 'A';
  for (MzCell cell = 0; cell < MIN(mz_grid_size(grid), LONGEST_LETTERED_GRID); cell++) {
    if (grid->cells[cell] != MZ_WALL && next++ == g_ascii_toupper(letter)) {
      *point = mz_grid_point(grid, cell);
      return TRUE;
    }
  }
  return FALSE;
}

static GRegex *get_pattern(MzNotation notation) {
  static GRegex *patterns[3];
  static gsize made;
  if (g_once_init_enter(&made)) {
    patterns[0] = g_regex_new("^\\s*\\(?\\s*(-?[0-9]{1,9})\\s*,\\s*(-?[0-9]{1,9})\\s*\\)?\\s*$",
                              G_REGEX_RAW, 0, NULL);
    patterns[1] = g_regex_new("^\\s*([A-Za-z]{1,4})([0-9]{1,9})\\s*$", G_REGEX_RAW, 0, NULL);
    patterns[2] = g_regex_new("^\\s*([A-Za-z])()\\s*$", G_REGEX_RAW, 0, NULL);
    g_once_init_leave(&made, TRUE);
  }
  return patterns[MAX(notation, MZ_NOTATION_RC) - MZ_NOTATION_RC];
}

gboolean mz_notation_read(const MzGrid *grid, const MzOptions *options, const char *text,
                          MzPoint *point) {
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(get_pattern(options->notation), text, 0, &match))
    return FALSE;
  const gboolean row_first = options->notation == MZ_NOTATION_RC;
  g_autofree char *column = g_match_info_fetch(match, row_first ? 2 : 1);
  g_autofree char *row = g_match_info_fetch(match, row_first ? 1 : 2);
  if (options->notation == MZ_NOTATION_LETTERS)
    return read_letter(grid, *column, point);
  int x = (int)strtol(column, NULL, 10);
  for (const char *letter = column; g_ascii_isalpha(*letter); letter++)
    x = x * MZ_MOST_LETTERS + g_ascii_toupper(*letter) - 'A' + 1;
  *point = (MzPoint){x - get_origin(options),
                     flip(grid, options, (int)strtol(row, NULL, 10) - get_origin(options))};
  return TRUE;
}

gboolean mz_notation_look_up(const MzGrid *grid, const MzOptions *options, const char *text,
                             MzState *state, GError **error) {
  MzPoint point;
  if (!mz_notation_read(grid, options, text, &point)) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("No cell is named “%s”."), text);
  } else if (!mz_grid_contains(grid, point)) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("%s is outside the %d × %d grid."), text,
                grid->width, grid->height);
  } else if (mz_grid_get(grid, point) == MZ_WALL) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED, _("%s is a wall."), text);
  } else {
    *state = mz_grid_cell(grid, point);
    return TRUE;
  }
  return FALSE;
}

MzNameForm mz_notation_get_form(const MzOptions *options) {
  if (options->notation < MZ_NOTATION_A1)
    return (MzNameForm){.numbers = 2, .is_y_first = options->notation == MZ_NOTATION_RC};
  return (MzNameForm){.pattern = options->notation == MZ_NOTATION_A1 ? "[A-Za-z]{1,3}[0-9]{1,5}"
                                                                     : "[A-Za-z]"};
}

char *mz_notation_explain(const MzOptions *options) {
  switch (options->notation) {
  case MZ_NOTATION_XY:
    return g_strdup_printf(
        _("A cell is (x, y): its column, then its row, from %d at the top left."),
        options->count_from);
  case MZ_NOTATION_XY_UP:
    return g_strdup_printf(
        _("A cell is (x, y): its column, then its row, from %d at the bottom left."),
        options->count_from);
  case MZ_NOTATION_RC:
    return g_strdup_printf(_("A cell is (row, column), from %d at the top left."),
                           options->count_from);
  case MZ_NOTATION_A1:
    return g_strdup(
        _("A cell is its column’s letter and its row’s number, from A1 at the top left."));
  default:
    return g_strdup(_("The floor cells are lettered from A, row by row from the top left."));
  }
}
