#include "mz-scanner.h"

#include "mz-memory.h"

/* Rounded up to whole blocks of 64 × 64, the border included. */
static gsize count_words(int cells) {
  return ((gsize)cells + 2 + 63) / 64;
}

static gsize count_plane_words(int length, int count) {
  return count_words(length) * count_words(count) * 64;
}

static void allocate(MzBitLines *lines, int length, int count) {
  const gsize words = count_plane_words(length, count);
  lines->stride = count_words(length) * 64;
  lines->floor = g_new0(guint64, 3 * words);
  lines->stops[FALSE] = lines->floor + words;
  lines->stops[TRUE] = lines->floor + 2 * words;
}

static void pack_rows(MzBitLines *rows, const MzGrid *grid) {
  for (int y = 0; y < grid->height; y++) {
    const guint8 *cells = grid->cells + mz_grid_cell(grid, (MzPoint){0, y});
    guint64 *words = rows->floor + (y + 1) * rows->stride / 64;
    for (int first = 0; first <= grid->width; first += 64) {
      guint64 word = 0;
      for (int bit = MIN(63, grid->width - first); bit >= (first == 0); bit--)
        word = word << 1 | (cells[first + bit - 1] != MZ_WALL);
      words[first / 64] = word << (first == 0);
    }
  }
}

/* Swaps the two off-diagonal quarters, then those of each quarter, and so on down to bits. */
static void transpose_block(guint64 block[64]) {
  guint64 low_halves = G_MAXUINT32;
  for (int half = 32; half > 0; half /= 2, low_halves ^= low_halves << half) {
    for (int line = 0; line < 64; line++) {
      if (line & half)
        continue;
      const guint64 differing = (block[line] >> half ^ block[line + half]) & low_halves;
      block[line] ^= differing << half;
      block[line + half] ^= differing;
    }
  }
}

static void transpose(const MzBitLines *rows, MzBitLines *columns) {
  const gsize across = rows->stride / 64;
  const gsize down = columns->stride / 64;
  for (gsize y = 0; y < down; y++) {
    for (gsize x = 0; x < across; x++) {
      guint64 block[64];
      for (gsize i = 0; i < 64; i++)
        block[i] = rows->floor[(y * 64 + i) * across + x];
      transpose_block(block);
      for (gsize i = 0; i < 64; i++)
        columns->floor[(x * 64 + i) * down + y] = block[i];
    }
  }
}

/* The floor cells in a word whose neighbour before them, in the scan's direction, is a wall. */
static guint64 find_openings(const guint64 *word, gboolean upwards, gboolean is_first) {
  if (upwards)
    return word[0] & ~(word[0] << 1 | (is_first ? 0 : word[-1] >> 63));
  return word[0] & ~(word[0] >> 1 | word[1] << 63);
}

static void find_stops(MzBitLines *lines, int count) {
  const gsize words = lines->stride / 64;
  for (gsize i = words; i < (count + 1) * words; i++) {
    const guint64 *floor = &lines->floor[i];
    for (gboolean upwards = FALSE; upwards <= TRUE; upwards++)
      lines->stops[upwards][i] = ~*floor | find_openings(floor - words, upwards, i == words) |
                                 find_openings(floor + words, upwards, FALSE);
  }
}

MzScanner *mz_scanner_new(const MzGrid *grid) {
  /* Three planes for the rows, and three for the columns. */
  mz_memory_need(6 * count_plane_words(grid->width, grid->height) * sizeof(guint64));
  MzScanner *scanner = g_atomic_rc_box_new0(MzScanner);
  allocate(&scanner->rows, grid->width, grid->height);
  allocate(&scanner->columns, grid->height, grid->width);
  pack_rows(&scanner->rows, grid);
  transpose(&scanner->rows, &scanner->columns);
  find_stops(&scanner->rows, grid->height);
  find_stops(&scanner->columns, grid->width);
  return scanner;
}

MzScanner *mz_scanner_ref(MzScanner *scanner) {
  return g_atomic_rc_box_acquire(scanner);
}

static void scanner_clear(gpointer data) {
  MzScanner *scanner = data;
  g_free(scanner->rows.floor);
  g_free(scanner->columns.floor);
}

void mz_scanner_unref(MzScanner *scanner) {
  g_atomic_rc_box_release_full(scanner, scanner_clear);
}
