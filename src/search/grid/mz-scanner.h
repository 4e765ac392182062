/* Straight scans for jump point search, 64 cells at a time. For each of the four directions a
 * bitmap marks where a scan must stop: at a wall, or where floor opens beside a wall that it has
 * just passed. Columns are kept transposed, so that every scan runs along the bits of a word. */
#pragma once

#include "mz-board.h"

/* Lines of cells, with a border of walls all round. */
typedef struct {
  gsize stride; /* bits to a line */
  guint64 *floor;
  guint64 *stops[2]; /* scanning towards lower and towards higher positions */
} MzBitLines;

/* Never changes, so copies of a search share it. */
typedef struct {
  MzBitLines rows;
  MzBitLines columns;
} MzScanner;

typedef struct {
  int length;       /* cells passed over, up to and including the last floor */
  gboolean is_jump; /* whether that last cell is a jump point rather than a dead end */
} MzScan;

MzScanner *mz_scanner_new(const MzGrid *grid);
MzScanner *mz_scanner_ref(MzScanner *scanner);
void mz_scanner_unref(MzScanner *scanner);

static inline MzScan mz_bit_lines_scan(const MzBitLines *lines, int line, int position,
                                       gboolean upwards) {
  const gsize from = (gsize)(line + 1) * lines->stride + (gsize)(position + 1);
  const guint64 *stops = lines->stops[upwards];
  gsize at = 0;
  if (upwards) {
    gsize word = from / 64;
    guint64 bits = stops[word] & (~(guint64)1 << from % 64);
    while (bits == 0)
      bits = stops[++word];
    at = word * 64 + __builtin_ctzll(bits);
  } else {
    gsize word = from / 64;
    guint64 bits = stops[word] & (((guint64)1 << from % 64) - 1);
    while (bits == 0)
      bits = stops[--word];
    at = word * 64 + 63 - __builtin_clzll(bits);
  }
  const gboolean is_floor = (gboolean)(lines->floor[at / 64] >> at % 64 & 1);
  return (MzScan){(int)(upwards ? at - from : from - at) - !is_floor, is_floor};
}

/* The direction must be straight. The goal, too, is a jump point. */
static inline MzScan mz_scanner_scan(const MzScanner *scanner, MzPoint from, MzDirection direction,
                                     MzPoint goal) {
  const gboolean upwards = direction == MZ_SOUTH || direction == MZ_EAST;
  if (direction == MZ_NORTH || direction == MZ_SOUTH) {
    from = (MzPoint){from.y, from.x};
    goal = (MzPoint){goal.y, goal.x};
  }
  const MzScan scan = mz_bit_lines_scan(
      direction == MZ_NORTH || direction == MZ_SOUTH ? &scanner->columns : &scanner->rows, from.y,
      from.x, upwards);
  if (G_UNLIKELY(goal.y == from.y)) {
    const int distance = upwards ? goal.x - from.x : from.x - goal.x;
    if (distance > 0 && distance <= scan.length)
      return (MzScan){distance, TRUE};
  }
  return scan;
}
