#include "mz-rulers.h"

#include "mz-numerals.h"

#include <math.h>
#include <string.h>

#define DIGIT_WIDTH 0.62 /* as a share of the size */

typedef struct {
  gboolean is_top;
  int count;     /* of cells */
  int current;   /* or less than 0 */
  double origin; /* where the grid begins */
  double from;   /* the stretch that is in view */
  double to;
  double edge; /* across the ruler: where it meets the grid */
  double room; /* that a number takes along it */
} Ruler;

typedef struct {
  cairo_t *cr;
  MzNumerals *plain;
  MzNumerals *bold;
  double size;
  double cell;
  int stride;
} Pens;

static double measure_last(int count, double size) {
  return (double)strlen(MZ_DECIMAL(count - 1, 0)) * DIGIT_WIDTH * size;
}

MzGutters mz_rulers_measure(const MzGrid *grid, double size) {
  return (MzGutters){ceil(measure_last(grid->height, size) + size), ceil(1.7 * size)};
}

/* The least of 1, 2, 5, 10, 20 and so on that gives each number its room. */
static int choose_stride(double cell, double room) {
  for (int power = 1;; power *= 10) {
    static const int leads[] = {1, 2, 5};
    for (gsize i = 0; i < G_N_ELEMENTS(leads); i++)
      if (leads[i] * power * cell >= room || power > MZ_MAX_SIDE)
        return leads[i] * power;
  }
}

/* It adds a tick to the path where not every cell has a number. */
static void add_number(const Pens *pens, const Ruler *ruler, int index, MzNumerals *numerals) {
  const double at = ruler->origin + (index + 0.5) * pens->cell;
  if (index < 0 || index >= ruler->count || at < ruler->from || at > ruler->to)
    return;
  const double tick = pens->stride > 1 ? round(0.25 * pens->size) : 0;
  const double line = MAX(round(pens->size / 15), 1);
  const char *text = MZ_DECIMAL(index, 0);
  if (ruler->is_top) {
    mz_numerals_add(numerals, text, at, ruler->edge - 0.9 * pens->size, 0.5, INFINITY);
    cairo_rectangle(pens->cr, round(at - line / 2), ruler->edge - tick, line, tick);
  } else {
    mz_numerals_add(numerals, text, ruler->edge - 0.55 * pens->size, at, 1, INFINITY);
    cairo_rectangle(pens->cr, ruler->edge - tick, round(at - line / 2), tick, line);
  }
}

/* The current cell's number pushes aside any that it would touch. */
static void add_ruler(const Pens *pens, const Ruler *ruler) {
  for (int index = 0; index < ruler->count; index += pens->stride)
    if (ruler->current < 0 || ABS(index - ruler->current) * pens->cell >= ruler->room)
      add_number(pens, ruler, index, pens->plain);
  add_number(pens, ruler, ruler->current, pens->bold);
}

void mz_rulers_paint(cairo_t *cr, const MzScene *scene, double size, double alpha) {
  const MzGrid *grid = scene->maze->grid;
  const MzView *view = &scene->view;
  const MzGutters gutters = mz_rulers_measure(grid, size);
  const MzPoint current = mz_scene_get_current(scene);
  const double room = measure_last(MAX(grid->width, grid->height), size) + 0.3 * size;
  const double line = 1.1 * size;
  const double needed = MAX(room, line);
  g_autoptr(MzNumerals) plain = mz_numerals_new(cr, size, PANGO_WEIGHT_NORMAL);
  g_autoptr(MzNumerals) bold = mz_numerals_new(cr, size, PANGO_WEIGHT_BOLD);
  const int stride = choose_stride(view->cell, view->cell >= needed ? needed : needed + size);
  const Pens pens = {cr, plain, bold, size, view->cell, stride};
  cairo_save(cr);
  cairo_new_path(cr);
  add_ruler(&pens, &(Ruler){TRUE, grid->width, current.x, view->x, gutters.left, scene->width,
                            MAX(view->y, gutters.top), room});
  add_ruler(&pens, &(Ruler){FALSE, grid->height, current.y, view->y, gutters.top, scene->height,
                            MAX(view->x, gutters.left), line});
  mz_colour_use(cr, scene->palette->ink, alpha);
  cairo_fill(cr);
  mz_numerals_show(plain, cr, scene->palette->ink, alpha);
  mz_numerals_show(bold, cr, scene->palette->ink, 1);
  cairo_restore(cr);
}
