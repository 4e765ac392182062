#include "mz-picture-lattice.h"

enum {
  PIXEL = 256, /* positions are in fractions of a pixel */
  FEWEST_THIN_CELLS = 5,
  NARROWEST_LOOSE_PITCH = 6 * PIXEL,
};

typedef struct {
  const guint32 *edges;
  int length;
  int bands;         /* stretches between edges */
  int wall;          /* the thickness of the first wall, in pixels */
  guint64 allowance; /* of edges that may be off the lattice */
} Side;

typedef struct {
  int count;
  gint64 length;
  gint64 wall; /* 0 if all cells are alike */
  gint64 tolerance;
} Model;

static gint64 locate_line(const Model *model, int line) {
  if (model->wall == 0)
    return model->length * line / model->count;
  return (model->length - model->wall) * (line / 2) / (model->count / 2) + line % 2 * model->wall;
}

static gboolean is_on_line(const Model *model, gint64 position) {
  const int before =
      (int)(model->wall == 0 ? position * model->count / model->length
                             : 2 * (position * (model->count / 2) / (model->length - model->wall)));
  for (int line = before; line <= before + 2; line++)
    if (ABS(locate_line(model, line) - position) <= model->tolerance)
      return TRUE;
  return FALSE;
}

static gboolean fits(const Side *side, const Model *model) {
  guint64 strays = 0;
  for (int i = 1; i < side->length && strays <= side->allowance; i++)
    if (side->edges[i] > 0 && !is_on_line(model, (gint64)i * PIXEL))
      strays += side->edges[i];
  return strays <= side->allowance;
}

/* The pixel after `after` and near a line that has the most edges, or else the nearest one. */
static int find_strongest(const Side *side, const Model *model, int line, int after) {
  const gint64 ideal = locate_line(model, line);
  const int last = side->length - (model->count - line);
  int best = CLAMP((int)((ideal + PIXEL / 2) / PIXEL), after + 1, last);
  const int from = (int)((ideal - model->tolerance + PIXEL - 1) / PIXEL);
  for (int i = MAX(from, after + 1); i <= last && (gint64)i * PIXEL <= ideal + model->tolerance;
       i++)
    if (side->edges[i] > side->edges[best])
      best = i;
  return best;
}

/* Moves each line to the edge that it stands for. */
static MzLattice snap(const Side *side, const Model *model) {
  MzLattice lattice = mz_lattice_new_even(side->length, model->count);
  int *lines = lattice.lines;
  for (int line = 1; line < model->count; line++) {
    lines[line] = find_strongest(side, model, line, lines[line - 1]);
    if (model->wall == 0 || line % 2 != 0 || line + 1 == model->count)
      continue;
    /* The near side of a thin wall may have found its far side. */
    const int found = lines[line];
    guint32 rival = side->edges[find_strongest(side, model, line + 1, found)];
    for (int near = found - 1; near >= found - side->wall - 1 && near > lines[line - 1]; near--) {
      if (side->edges[near] > rival) {
        rival = side->edges[near];
        lines[line] = near;
      }
    }
  }
  return lattice;
}

/* With as many edges as lines, each is one, unless two crowd at the same line. */
static MzLattice follow_edges(const Side *side, const Model *model) {
  MzLattice lattice = mz_lattice_new_even(side->length, side->bands);
  for (int i = 1, line = 1; i < side->length; i++) {
    if (side->edges[i] == 0)
      continue;
    if (ABS(locate_line(model, line) - (gint64)i * PIXEL) > model->length / model->count) {
      mz_lattice_clear(&lattice);
      return snap(side, model);
    }
    lattice.lines[line++] = i;
  }
  return lattice;
}

/* A fine lattice fits anything loosely, so it must either fit closely or account for every band. */
static gboolean try_count(const Side *side, int count, Model *model) {
  const gint64 length = (gint64)side->length * PIXEL;
  const gint64 size = length / count;
  const gint64 least = count == side->bands ? PIXEL - 1 : 0;
  const gint64 loose = PIXEL + size / 16;
  *model = (Model){count, length, 0, MAX(least, MIN(size / 4, loose))};
  /* Cells far larger than the first wall would take both sides of a thin wall for one edge. */
  if (size >= (gint64)2 * PIXEL && size <= (gint64)2 * side->wall * PIXEL && fits(side, model))
    return TRUE;
  if (count % 2 == 0 || MIN(count, side->bands) < FEWEST_THIN_CELLS)
    return FALSE;
  model->wall = (gint64)side->wall * PIXEL;
  const gint64 pitch = (length - model->wall) / (count / 2);
  model->tolerance = pitch >= NARROWEST_LOOSE_PITCH ? MIN(pitch / 6, loose + PIXEL / 2) : least;
  return pitch >= 2 * model->wall + PIXEL && fits(side, model);
}

static int find_common_divisor(int a, int b) {
  while (b != 0) {
    const int rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

/* The first edge of any weight, which ends the outer wall. */
static int measure_first_wall(const guint32 *edges, int length, guint32 strongest) {
  int wall = 1;
  while (wall < length && edges[wall] <= strongest / 4)
    wall++;
  return wall;
}

MzLattice mz_lattice_new_even(int length, int count) {
  MzLattice lattice = {count, g_new(int, count + 1)};
  for (int line = 0; line <= count; line++)
    lattice.lines[line] = line * length / count;
  return lattice;
}

int mz_lattice_find_divisor(const guint32 *edges, int length, int multiple) {
  int divisor = find_common_divisor(length, multiple);
  for (int i = 1; i < length; i++)
    if (edges[i] > 0)
      divisor = find_common_divisor(divisor, i);
  return divisor;
}

MzLattice mz_lattice_fit(const guint32 *edges, int length, int stray_percent) {
  Side side = {.edges = edges, .length = length, .bands = 1};
  guint64 total = 0;
  guint32 strongest = 0;
  for (int i = 1; i < length; i++) {
    if (edges[i] == 0)
      continue;
    side.bands++;
    total += edges[i];
    strongest = MAX(strongest, edges[i]);
  }
  if (side.bands < MZ_LATTICE_FEWEST_CELLS)
    return (MzLattice){0};
  side.allowance = total * stray_percent / 100;
  side.wall = measure_first_wall(edges, length, strongest);
  for (int count = MZ_LATTICE_FEWEST_CELLS; count <= 2 * side.bands && 3 * count <= 2 * length + 1;
       count++) {
    Model model;
    if (try_count(&side, count, &model))
      return count == side.bands && stray_percent == 0 ? follow_edges(&side, &model)
                                                       : snap(&side, &model);
  }
  /* A map with few features has more cells than its edges show, and is believed only if exact. */
  const int divisor = mz_lattice_find_divisor(edges, length, 0);
  return divisor > 1 ? mz_lattice_new_even(length, length / divisor) : (MzLattice){0};
}

int mz_lattice_find(const MzLattice *lattice, int pixel) {
  int cell = 0;
  while (cell + 1 < lattice->count && lattice->lines[cell + 1] <= pixel)
    cell++;
  return cell;
}
