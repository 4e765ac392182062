#include "mz-pieces.h"

enum {
  HAS_A = 1 << 0,
  HAS_B = 1 << 1,
};

/* A run of floor in one row. The root of its set speaks for the whole piece so far. */
typedef struct {
  int first;
  int end;
  int parent; /* always the run itself, or a later one */
  guint points;
  gsize size;
} Run;

static int find_root(Run *runs, int run) {
  while (runs[run].parent != run)
    run = runs[run].parent = runs[runs[run].parent].parent;
  return run;
}

static void unite(Run *runs, int a, int b) {
  const int one = find_root(runs, a);
  const int other = find_root(runs, b);
  if (one == other)
    return;
  Run *early = &runs[MIN(one, other)];
  Run *late = &runs[MAX(one, other)];
  early->parent = late->parent;
  late->size += early->size;
  late->points |= early->points;
}

/* Appends the runs of row y after the first `count`, and returns how many there then are. */
static int add_runs(const MzGrid *grid, int y, MzPoint a, MzPoint b, Run *runs, int count) {
  const guint8 *row = &grid->cells[mz_grid_cell(grid, (MzPoint){0, y})];
  for (int x = 0; x < grid->width; x++) {
    const int first = x;
    while (x < grid->width && row[x] != MZ_WALL)
      x++;
    if (x == first)
      continue;
    const guint points = (a.y == y && a.x >= first && a.x < x ? HAS_A : 0) |
                         (b.y == y && b.x >= first && b.x < x ? HAS_B : 0);
    runs[count] = (Run){first, x, count, points, (gsize)(x - first)};
    count++;
  }
  return count;
}

static void add_piece(MzPieces *pieces, const Run *root) {
  pieces->count++;
  pieces->floor += root->size;
  pieces->largest = MAX(pieces->largest, root->size);
  pieces->joins |= root->points == (HAS_A | HAS_B);
}

MzPieces mz_pieces_find(const MzGrid *grid, MzPoint a, MzPoint b) {
  MzPieces pieces = {0};
  g_autofree Run *runs = g_new0(Run, grid->width + 2);
  int above = 0;
  for (int y = 0; y <= grid->height; y++) {
    const int count = y < grid->height ? add_runs(grid, y, a, b, runs, above) : above;
    for (int upper = 0, lower = above; upper < above && lower < count;) {
      if (runs[upper].first < runs[lower].end && runs[lower].first < runs[upper].end)
        unite(runs, upper, lower);
      if (runs[upper].end < runs[lower].end)
        upper++;
      else
        lower++;
    }
    /* A piece whose root is still in the row above has ended. */
    for (int i = 0; i < above; i++)
      if (runs[i].parent == i)
        add_piece(&pieces, &runs[i]);
    for (int i = above; i < count; i++) {
      runs[i - above] = runs[i];
      runs[i - above].parent -= above;
    }
    above = count - above;
  }
  return pieces;
}
