#include "mz-picture-ruling.h"

#include <math.h>

enum {
  SPECKS = 64,  /* a line may have one stray pixel in so many */
  THINNESS = 3, /* a cell is at least so many times as wide as a line */
};

void mz_picture_count_walls(const MzGrid *pixels, int **columns, int **rows) {
  *columns = g_new0(int, pixels->width);
  *rows = g_new0(int, pixels->height);
  const guint8 *pixel = pixels->cells;
  for (int y = 0; y < pixels->height; y++)
    for (int x = 0; x < pixels->width; x++, pixel++) {
      (*columns)[x] += *pixel == MZ_WALL;
      (*rows)[y] += *pixel == MZ_WALL;
    }
}

/* One side of the picture, with the walls in each line across it. */
typedef struct {
  const int *walls;
  int length;
  int breadth;
  gboolean is_dark; /* the lines that are looked for */
} Side;

static gboolean is_ruled(const Side *side, int at) {
  const int others = side->is_dark ? side->breadth - side->walls[at] : side->walls[at];
  return others <= side->breadth / SPECKS;
}

/* In pixels. */
static int get_slack(int width) {
  return MIN(2, width / THINNESS);
}

/* The middles of the stretches between lines, if all are as wide. One at the picture's edge may
 * lack its line, so its middle tells nothing. */
static GArray *find_middles(const Side *side, int *width) {
  g_autoptr(GArray) middles = g_array_new(FALSE, FALSE, sizeof(double));
  *width = 0;
  int outermost = 0;
  for (int at = 0; at < side->length; at++) {
    const int first = at;
    while (at < side->length && !is_ruled(side, at))
      at++;
    if (first == 0 || at == side->length)
      outermost = MAX(outermost, at - first);
    if (at == first || first == 0 || at == side->length)
      continue;
    *width = *width > 0 ? *width : at - first;
    if (ABS(at - first - *width) > get_slack(*width))
      return NULL;
    g_array_append_vals(middles, &(double){(first + at) / 2.0}, 1);
  }
  return middles->len > 1 && 2 * outermost <= 3 * *width ? g_steal_pointer(&middles) : NULL;
}

/* A whole row of cells in the colour of the lines shows only as a longer step between middles. */
static double fit(const Side *side, MzLattice *lattice) {
  int width = 0;
  g_autoptr(GArray) array = find_middles(side, &width);
  if (array == NULL)
    return 0;
  const double *middles = &g_array_index(array, double, 0);
  double pitch = side->length;
  for (guint i = 1; i < array->len; i++)
    pitch = MIN(pitch, middles[i] - middles[i - 1]);
  double cells = 0;
  for (guint i = 1; i < array->len; i++) {
    cells += round((middles[i] - middles[i - 1]) / pitch);
    if (fabs(middles[0] + cells * pitch - middles[i]) > get_slack(width))
      return 0;
    pitch = (middles[i] - middles[0]) / cells;
  }
  if (width < THINNESS || THINNESS * (pitch - width - 0.5) > width)
    return 0;
  const int before = (int)floor(middles[0] / pitch);
  const int after = (int)floor((side->length - middles[array->len - 1]) / pitch);
  *lattice = mz_lattice_new_even(side->length, before + (int)cells + 1 + after);
  for (int line = 1; line < lattice->count; line++)
    lattice->lines[line] = (int)round(middles[0] + (line - before - 0.5) * pitch);
  return pitch;
}

gboolean mz_ruling_find(const MzGrid *pixels, MzLattice *across, MzLattice *down) {
  g_autofree int *columns = NULL;
  g_autofree int *rows = NULL;
  mz_picture_count_walls(pixels, &columns, &rows);
  for (int is_dark = 0; is_dark <= 1; is_dark++) {
    const double wide = fit(&(Side){columns, pixels->width, pixels->height, is_dark}, across);
    const double high = fit(&(Side){rows, pixels->height, pixels->width, is_dark}, down);
    if (MIN(across->count, down->count) >= MZ_LATTICE_FEWEST_CELLS &&
        MAX(wide, high) < 2 * MIN(wide, high))
      return TRUE;
    mz_lattice_clear(across);
    mz_lattice_clear(down);
  }
  return FALSE;
}
