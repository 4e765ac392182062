/* Straight scans for jump point search, 64 cells at a time. Each of the four directions has its own
 * bitmaps, laid out so that a scan goes up the bits of a word. One marks where a scan must stop: at
 * a wall, or where floor opens beside a wall that it has just passed. The other tells, with no
 * scan, which of the two comes first. */
#pragma once

#include "mz-board.h"

/* Lines of cells, with a border of walls all round. */
typedef struct {
  gssize origin; /* the bit of the top left cell */
  gssize across; /* what a column adds to that */
  gssize down;   /* and a row */
  guint64 *stops;
  guint64 *finds; /* the next stop after this cell is floor, and so a jump point */
} MzBitLines;

/* Never changes, so copies of a search share it. */
typedef struct {
  MzBitLines lines[MZ_NORTH_WEST]; /* for each straight direction */
} MzScanner;

typedef struct {
  int length;       /* cells passed over, up to and including the last floor */
  gboolean is_jump; /* whether that last cell is a jump point rather than a dead end */
} MzScan;

MzScanner *mz_scanner_new(const MzGrid *grid);
MzScanner *mz_scanner_ref(MzScanner *scanner);
void mz_scanner_unref(MzScanner *scanner);

static inline gsize mz_bit_lines_locate(const MzBitLines *lines, MzPoint point) {
  return (gsize)(lines->origin + point.x * lines->across + point.y * lines->down);
}

/* Whether a scan from this bit would end at a jump point, were there no goal. */
static inline gboolean mz_bit_lines_find(const MzBitLines *lines, gsize from) {
  return (gboolean)(lines->finds[from / 64] >> from % 64 & 1);
}

/* The goal, too, is a jump point. */
G_ALWAYS_INLINE static inline MzScan mz_bit_lines_scan(const MzBitLines *lines, MzPoint point,
                                                       MzPoint goal) {
  const gsize from = mz_bit_lines_locate(lines, point);
  gsize word = from / 64;
  guint64 bits = lines->stops[word] & (~(guint64)1 << from % 64);
  while (bits == 0)
    bits = lines->stops[++word];
  const gboolean is_jump = mz_bit_lines_find(lines, from);
  const gsize length = word * 64 + __builtin_ctzll(bits) - from - !is_jump;
  const gsize to_goal = mz_bit_lines_locate(lines, goal) - from;
  if (G_UNLIKELY(to_goal - 1 < length))
    return (MzScan){(int)to_goal, TRUE};
  return (MzScan){(int)length, is_jump};
}
