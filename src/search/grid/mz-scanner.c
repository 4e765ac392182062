#include "mz-scanner.h"

#include "mz-memory.h"

#include <string.h>

/* A plane has a bit for each cell, border included, in whole blocks of 64 × 64. Until a direction
 * is prepared, its plane of `finds` marks the floor. */

static gsize count_words(int cells) {
  return ((gsize)cells + 2 + 63) / 64;
}

/* A bit for each floor cell of up to eight. The sum sets the top bit of each byte but a wall's, and
 * the product gathers those. */
static inline guint64 pack_cells(const guint8 *cells, int count) {
  guint64 bytes = 0;
  memcpy(&bytes, cells, count);
  return ((GUINT64_FROM_LE(bytes) + 0x7f7f7f7f7f7f7f7f) & 0x8080808080808080) *
             0x0002040810204081 >>
         56;
}

static void pack_rows(const MzGrid *grid, guint64 *rows) {
  const int width = grid->width;
  for (int y = 0; y < grid->height; y++) {
    const guint8 *cells = grid->cells + mz_grid_cell(grid, (MzPoint){0, y});
    guint64 *words = rows + (y + 1) * count_words(width);
    for (int x = 0; x < width; x += 8) {
      const guint64 bits =
          x + 8 <= width ? pack_cells(cells + x, 8) : pack_cells(cells + x, width - x);
      words[x / 64] |= bits << (x % 64 + 1); /* past the border */
      if (x % 64 == 56 && x + 8 <= width)
        words[x / 64 + 1] = bits >> 7;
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

static void transpose(const guint64 *rows, gsize across, gsize down, guint64 *columns) {
  for (gsize y = 0; y < down; y++) {
    for (gsize x = 0; x < across; x++) {
      guint64 block[64];
      for (gsize i = 0; i < 64; i++)
        block[i] = rows[(y * 64 + i) * across + x];
      transpose_block(block);
      for (gsize i = 0; i < 64; i++)
        columns[(x * 64 + i) * down + y] = block[i];
    }
  }
}

static guint64 reverse_bits(guint64 word) {
  word = (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
  word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
  word = (word & 0x0f0f0f0f0f0f0f0f) << 4 | (word >> 4 & 0x0f0f0f0f0f0f0f0f);
  return GUINT64_SWAP_LE_BE(word);
}

/* Lays out the floor for the opposite direction. */
static void reverse(const MzBitLines *from, gsize words, MzBitLines *to) {
  for (gsize i = 0; i < words; i++)
    to->finds[words - 1 - i] = reverse_bits(from->finds[i]);
  to->origin = (gssize)words * 64 - 1 - from->origin;
  to->across = -from->across;
  to->down = -from->down;
}

/* The floor cells in a word whose neighbour before them is a wall. */
static guint64 find_openings(const guint64 *floor, gsize i) {
  return floor[i] & ~(floor[i] << 1 | (i > 0 ? floor[i - 1] >> 63 : 0));
}

/* Spreads each mark down the word as far as the next stop, doubling its reach at each turn. */
static guint64 spread(guint64 marks, guint64 stops) {
  guint64 clear = ~stops;
  for (int reach = 1; reach < 64 && marks != 0; reach *= 2) {
    marks |= clear & marks >> reach;
    clear &= clear >> reach;
  }
  return marks;
}

/* The first line and the last are all wall, and no scan runs along them. */
static void prepare(MzBitLines *lines, gsize words, gsize line) {
  const guint64 *floor = lines->finds;
  for (gsize i = line; i < words - line; i++)
    lines->stops[i] = ~floor[i] | find_openings(floor, i - line) | find_openings(floor, i + line);
  guint64 carry = 0;
  for (gsize i = words - line - 1; i >= line; i--) {
    const guint64 stops = lines->stops[i];
    const guint64 marks = spread((stops & floor[i]) | (carry & ~stops), stops);
    lines->finds[i] = marks >> 1 | carry;
    carry = marks << 63;
  }
}

MzScanner *mz_scanner_new(const MzGrid *grid) {
  const gsize row = count_words(grid->width);
  const gsize column = count_words(grid->height);
  const gsize words = row * column * 64;
  mz_memory_need(2 * words * sizeof(guint64) * MZ_NORTH_WEST);
  MzScanner *scanner = g_atomic_rc_box_new0(MzScanner);
  MzBitLines *lines = scanner->lines;
  lines[MZ_EAST] =
      (MzBitLines){.origin = (gssize)row * 64 + 1, .across = 1, .down = (gssize)row * 64};
  lines[MZ_SOUTH] =
      (MzBitLines){.origin = (gssize)column * 64 + 1, .across = (gssize)column * 64, .down = 1};
  for (MzDirection direction = 0; direction < MZ_NORTH_WEST; direction++) {
    lines[direction].stops = g_new0(guint64, 2 * words);
    lines[direction].finds = lines[direction].stops + words;
  }
  pack_rows(grid, lines[MZ_EAST].finds);
  transpose(lines[MZ_EAST].finds, row, column, lines[MZ_SOUTH].finds);
  reverse(&lines[MZ_EAST], words, &lines[MZ_WEST]);
  reverse(&lines[MZ_SOUTH], words, &lines[MZ_NORTH]);
  for (MzDirection direction = 0; direction < MZ_NORTH_WEST; direction++)
    prepare(&lines[direction], words, direction < MZ_WEST ? column : row);
  return scanner;
}

MzScanner *mz_scanner_ref(MzScanner *scanner) {
  return g_atomic_rc_box_acquire(scanner);
}

static void scanner_clear(gpointer data) {
  MzScanner *scanner = data;
  for (gsize i = 0; i < G_N_ELEMENTS(scanner->lines); i++)
    g_free(scanner->lines[i].stops);
}

void mz_scanner_unref(MzScanner *scanner) {
  g_atomic_rc_box_release_full(scanner, scanner_clear);
}
