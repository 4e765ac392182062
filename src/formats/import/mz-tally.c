#include "mz-tally.h"

#include "mz-ends.h"
#include "mz-error.h"
#include "mz-symbols.h"
#include "mz-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MOST_UNEXPLAINED = 12, /* with more, the file is hardly a maze at all */
  MARK_GROUPS = 4,
  LIST_WIDTH = 4, /* entries to a line, in a list of edges or of walls */
};

/* A group counts only where no earlier one is met: beside a G, a T may as well be a trap. */
static const char *const start_marks[MARK_GROUPS] = {"SsAa", "Pp", "起", "入"};
static const char *const goal_marks[MARK_GROUPS] = {"GgEeBb", "Ff", "Tt", "终終出"};

static guint count_symbols(const MzSymbolTally *tally) {
  return tally->file->symbols->len;
}

static MzSymbol *get_symbol(const MzSymbolTally *tally, guint index) {
  return &g_array_index(tally->file->symbols, MzSymbol, index);
}

guint8 mz_tally_look_up(MzSymbolTally *tally, const char *text, int length, MzPoint where) {
  MzSymbol symbol = {.meaning = (MzMeaning)MZ_FLOOR, .is_unexplained = TRUE};
  const char *end = NULL;
  g_utf8_validate_len(text, (gsize)MIN(length, MZ_SYMBOL_SIZE - 1), &end);
  memcpy(symbol.text, text, (gsize)(end - text));
  guint8 index = 0;
  while (index < count_symbols(tally) &&
         memcmp(get_symbol(tally, index)->text, symbol.text, MZ_SYMBOL_SIZE) != 0)
    index++;
  if (index == count_symbols(tally) && tally->met[index].y == 0) {
    tally->met[index] = where;
    if (index < MZ_TALLY_MOST)
      g_array_append_vals(tally->file->symbols, &symbol, 1);
  }
  if (length == 1)
    tally->by_byte[(guchar)*text] = index + 1;
  return index;
}

const MzSymbol *mz_tally_find_choice(const MzReading *reading, const char *text) {
  for (guint i = reading->symbol_count; i > 0; i--)
    if (g_str_equal(reading->symbols[i - 1].text, text))
      return &reading->symbols[i - 1];
  return NULL;
}

void mz_tally_count(MzSymbolTally *tally) {
  const MzGrid *grid = tally->file->maze.grid;
  guint64 counts[MZ_TALLY_INDICES] = {0};
  for (gsize i = 0, size = mz_grid_size(grid); i < size; i++)
    counts[grid->cells[i]]++;
  for (guint i = 0; i < count_symbols(tally); i++) {
    MzSymbol *symbol = get_symbol(tally, i);
    const MzSymbol *choice = mz_tally_find_choice(tally->reading, symbol->text);
    symbol->count = counts[i];
    symbol->is_unexplained = choice == NULL && counts[i] > 0;
    if (choice != NULL)
      symbol->meaning = choice->meaning;
  }
}

static gboolean is_among(const MzSymbol *symbol, const char *characters) {
  return g_utf8_strlen(symbol->text, -1) == 1 && strstr(characters, symbol->text) != NULL;
}

guint64 mz_tally_sum(const MzSymbolTally *tally, const char *characters) {
  guint64 sum = 0;
  for (guint i = 0; i < count_symbols(tally); i++)
    if (is_among(get_symbol(tally, i), characters))
      sum += get_symbol(tally, i)->count;
  return sum;
}

void mz_tally_explain(MzSymbolTally *tally, const char *characters, MzMeaning meaning) {
  for (guint i = 0; i < count_symbols(tally); i++) {
    MzSymbol *symbol = get_symbol(tally, i);
    if (symbol->is_unexplained && is_among(symbol, characters)) {
      symbol->meaning = meaning;
      symbol->is_unexplained = FALSE;
    }
  }
}

gboolean mz_tally_has_meaning(const MzSymbolTally *tally, MzMeaning meaning) {
  for (guint i = 0; i < count_symbols(tally); i++)
    if (get_symbol(tally, i)->meaning == meaning && get_symbol(tally, i)->count > 0)
      return TRUE;
  return FALSE;
}

gboolean mz_tally_has_unexplained(const MzSymbolTally *tally) {
  for (guint i = 0; i < count_symbols(tally); i++)
    if (get_symbol(tally, i)->is_unexplained)
      return TRUE;
  return FALSE;
}

void mz_tally_explain_marks(MzSymbolTally *tally) {
  for (int i = 0; i < MARK_GROUPS; i++) {
    if (i == 0 || !mz_tally_has_meaning(tally, MZ_MEANS_START))
      mz_tally_explain(tally, start_marks[i], MZ_MEANS_START);
    if (i == 0 || !mz_tally_has_meaning(tally, MZ_MEANS_GOAL))
      mz_tally_explain(tally, goal_marks[i], MZ_MEANS_GOAL);
  }
}

gboolean mz_tally_is_mark(gunichar character) {
  for (int i = 0; i < MARK_GROUPS; i++)
    if (mz_is_one_of(start_marks[i], character) || mz_is_one_of(goal_marks[i], character))
      return TRUE;
  return FALSE;
}

static void append_name(GString *names, const MzSymbol *symbol) {
  for (const char *at = symbol->text; *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);
    if (character == ' ' || (g_unichar_isgraph(character) && !g_unichar_isspace(character)))
      g_string_append_unichar(names, character);
    else
      g_string_append_printf(names, "U+%04X", character);
  }
}

/* Whether no meanings could make walls and floor of what is unexplained: it is the punctuation of
 * code or of a table, lines drawn with underscores, codes for rooms, or a list. */
static gboolean is_other_layout(const MzSymbolTally *tally) {
  const MzGrid *grid = tally->file->maze.grid;
  int kinds = 0;
  guint64 separators = 0;
  guint64 codes = 0;
  int long_kinds = 0; /* but for numbers in long rows, which may be those of tiles */
  gboolean has_code = FALSE;
  gboolean has_underscore = FALSE;
  for (guint i = 0; i < count_symbols(tally); i++) {
    const MzSymbol *symbol = get_symbol(tally, i);
    if (!symbol->is_unexplained)
      continue;
    const gboolean is_long = g_utf8_strlen(symbol->text, -1) > 1;
    kinds++;
    long_kinds += is_long && (grid->width <= 2 * LIST_WIDTH ||
                              symbol->text[strspn(symbol->text, "-0123456789")] != '\0');
    separators += is_among(symbol, ",;\t") ? symbol->count : 0;
    codes += is_long ? symbol->count : 0;
    has_code |= strpbrk(symbol->text, is_long ? "{}\"[]()" : "{}\"") != NULL;
    has_underscore |= is_among(symbol, "_") && symbol->count > 1;
  }
  const gboolean is_list =
      grid->height == 1 || (grid->width <= LIST_WIDTH && grid->height > 2 * grid->width);
  return ((has_code || (grid->height == 1 && separators > 0)) && kinds > 1) ||
         (separators >= (guint64)grid->height * LIST_WIDTH && mz_tally_sum(tally, "01") > 0) ||
         (has_underscore && mz_tally_sum(tally, "|!") > 0 && mz_tally_sum(tally, " ") > 0) ||
         (kinds > 2 && (is_list || (long_kinds > 1 && 4 * codes > mz_grid_size(grid))));
}

static gboolean check_explained(const MzSymbolTally *tally, GError **error) {
  g_autoptr(GString) name = g_string_new(NULL);
  g_autoptr(GString) others = g_string_new(NULL);
  MzPoint first = tally->met[MZ_TALLY_MOST];
  int count = 0;
  for (guint i = 0; i < count_symbols(tally); i++) {
    if (!get_symbol(tally, i)->is_unexplained)
      continue;
    if (count++ == 0)
      first = tally->met[i];
    g_string_append(others, count > 2 ? " " : "");
    append_name(count == 1 ? name : others, get_symbol(tally, i));
  }
  if (count > MOST_UNEXPLAINED || tally->met[MZ_TALLY_MOST].y != 0)
    return mz_lines_fail(
        error, first.y,
        _("There are too many different symbols, such as “%s”, for a grid of walls "
          "and floor."),
        name->str);
  if (is_other_layout(tally))
    return mz_symbols_fail_layout(error);
  if (count == 0 || tally->reading->lenient)
    return TRUE;
  g_autofree char *more = g_strdup_printf(_(" These need a meaning too: %s."), others->str);
  g_set_error(error, MZ_ERROR, MZ_ERROR_UNCLEAR,
              _("“%s” in column %d is not a known maze symbol.%s"), name->str, first.x,
              count > 1 ? more : "");
  mz_reading_advise(tally->reading, "--symbol SYMBOL=wall|floor|start|goal|2…9", error);
  return mz_lines_prefix_error(error, first.y);
}

/* Makes floor of every cell with this mark. */
static MzPoint take_marks(MzMazeFile *file, MzMeaning mark) {
  MzGrid *grid = file->maze.grid;
  const guint8 *const end = grid->cells + mz_grid_size(grid);
  MzPoint first = MZ_NO_POINT;
  guint count = 0;
  for (guint8 *at = grid->cells; (at = memchr(at, (int)mark, (gsize)(end - at))) != NULL;) {
    if (count++ == 0)
      first = mz_grid_point(grid, (MzCell)(at - grid->cells));
    *at = MZ_FLOOR;
  }
  if (count > 1)
    mz_maze_file_add_note(file,
                          mark == MZ_MEANS_START
                              ? _("Of %s starts, the first, at %s, is used. The rest are floor.")
                              : _("Of %s goals, the first, at %s, is used. The rest are floor."),
                          MZ_COUNT(count), MZ_POINT(first));
  return first;
}

gboolean mz_tally_finish(MzSymbolTally *tally, GError **error) {
  if (!check_explained(tally, error))
    return FALSE;
  MzMazeFile *file = tally->file;
  guint8 meanings[MZ_TALLY_INDICES] = {[MZ_TALLY_WALL] = MZ_WALL, [MZ_TALLY_FLOOR] = MZ_FLOOR};
  for (guint i = count_symbols(tally); i-- > 0;) {
    meanings[i] = (guint8)get_symbol(tally, i)->meaning;
    if (get_symbol(tally, i)->count == 0)
      g_array_remove_index(file->symbols, i);
  }
  guint8 *cells = file->maze.grid->cells;
  for (gsize i = 0, size = mz_grid_size(file->maze.grid); i < size; i++)
    cells[i] = meanings[cells[i]];
  file->maze.start = take_marks(file, MZ_MEANS_START);
  file->maze.goal = take_marks(file, MZ_MEANS_GOAL);
  mz_ends_take_from_gaps(file);
  return TRUE;
}
