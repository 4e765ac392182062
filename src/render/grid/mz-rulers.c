#include "mz-rulers.h"

#include "mz-notation.h"
#include "mz-numerals.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define DIGIT_WIDTH 0.62 /* as a share of the size */
#define PRINTED_SIZE 0.9 /* likewise */

/* Rulers are drawn for whole pixels, so in a figure they are made this large and scaled down. */
#define LARGE_SIZE 40.0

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
  const MzGrid *grid;
  const MzOptions *options;
  MzNumerals *plain;
  MzNumerals *bold;
  double size;
  double cell;
  int stride;
} Pens;

static const MzOptions *choose_options(const MzOptions *options) {
  static const MzOptions plain = {.notation = MZ_NOTATION_XY};
  return options != NULL ? options : &plain;
}

static const char *write_label(char *buffer, const MzGrid *grid, const MzOptions *options,
                               gboolean is_top, int index) {
  return is_top ? mz_notation_write_column(buffer, options, index)
                : mz_notation_write_row(buffer, grid, options, index);
}

#define LABEL(...) write_label((char[MZ_NUMBER_SIZE]){0}, __VA_ARGS__)

/* The widest is at one end or the other. */
static double measure_widest(const MzGrid *grid, const MzOptions *options, gboolean is_top,
                             double size) {
  const char *first = LABEL(grid, options, is_top, 0);
  const char *last = LABEL(grid, options, is_top, (is_top ? grid->width : grid->height) - 1);
  return (double)MAX(strlen(first), strlen(last)) * DIGIT_WIDTH * size;
}

static MzGutters measure(const MzDrawing *drawing, const MzOptions *options, double size) {
  const MzGrid *grid = mz_drawing_get_maze(drawing)->grid;
  options = choose_options(options);
  if (options->notation == MZ_NOTATION_LETTERS)
    return (MzGutters){0};
  return (MzGutters){ceil(measure_widest(grid, options, FALSE, size) + size), ceil(1.7 * size)};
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
  const char *text = LABEL(pens->grid, pens->options, ruler->is_top, index);
  if (ruler->is_top) {
    mz_numerals_add(numerals, text, at, ruler->edge - 0.9 * pens->size, 0.5, INFINITY);
    cairo_rectangle(pens->cr, round(at - line / 2), ruler->edge - tick, line, tick);
  } else {
    mz_numerals_add(numerals, text, ruler->edge - 0.55 * pens->size, at, 1, INFINITY);
    cairo_rectangle(pens->cr, ruler->edge - tick, round(at - line / 2), tick, line);
  }
}

/* The first cell whose number is a multiple of the stride. Letters begin at A. */
static int find_first(const Pens *pens, const Ruler *ruler) {
  const gboolean falls = !ruler->is_top && pens->options->notation == MZ_NOTATION_XY_UP;
  const int number =
      (int)g_ascii_strtoll(LABEL(pens->grid, pens->options, ruler->is_top, 0), NULL, 10);
  return falls ? number % pens->stride : (pens->stride - number % pens->stride) % pens->stride;
}

/* The current cell's number pushes aside any that it would touch. */
static void add_ruler(const Pens *pens, const Ruler *ruler) {
  for (int index = find_first(pens, ruler); index < ruler->count; index += pens->stride)
    if (ruler->current < 0 || ABS(index - ruler->current) * pens->cell >= ruler->room)
      add_number(pens, ruler, index, pens->plain);
  add_number(pens, ruler, ruler->current, pens->bold);
}

static void paint(cairo_t *cr, const MzScene *scene, double size, double alpha) {
  const MzGrid *grid = mz_scene_get_grid(scene);
  const MzView *view = &scene->view;
  const MzOptions *options = choose_options(scene->options);
  if (options->notation == MZ_NOTATION_LETTERS)
    return;
  const MzGutters gutters = measure(scene->drawing, options, size);
  const MzPoint current = mz_scene_get_current_cell(scene);
  const double room =
      fmax(measure_widest(grid, options, TRUE, size), measure_widest(grid, options, FALSE, size)) +
      0.3 * size;
  const double line = 1.1 * size;
  const double needed = MAX(room, line);
  g_autoptr(MzNumerals) plain = mz_numerals_new(cr, size, PANGO_WEIGHT_NORMAL);
  g_autoptr(MzNumerals) bold = mz_numerals_new(cr, size, PANGO_WEIGHT_BOLD);
  const int stride = choose_stride(view->cell, view->cell >= needed ? needed : needed + size);
  const Pens pens = {cr, grid, options, plain, bold, size, view->cell, stride};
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

static void print(cairo_t *cr, const MzScene *scene, MzView view, double size) {
  const MzGrid *grid = mz_scene_get_grid(scene);
  const MzOptions *options = choose_options(scene->options);
  const double unit = PRINTED_SIZE * size / LARGE_SIZE;
  const MzGutters gutters = measure(scene->drawing, options, LARGE_SIZE);
  MzScene large = *scene;
  large.view = (MzView){view.cell / unit, gutters.left, gutters.top};
  large.width = (int)ceil(gutters.left + grid->width * large.view.cell);
  large.height = (int)ceil(gutters.top + grid->height * large.view.cell);
  cairo_save(cr);
  cairo_translate(cr, view.x - gutters.left * unit, view.y - gutters.top * unit);
  cairo_scale(cr, unit, unit);
  paint(cr, &large, LARGE_SIZE, 1);
  cairo_restore(cr);

  if (options->notation >= MZ_NOTATION_A1)
    return;
  const gboolean is_xy = options->notation != MZ_NOTATION_RC;

  /* The last number may reach past its cell. */
  const double last = mz_shape_measure_words(LABEL(grid, options, TRUE, grid->width - 1),
                                             PRINTED_SIZE * size, PANGO_WEIGHT_BOLD);
  const double right = view.x + grid->width * view.cell + MAX(last - view.cell, 0) / 2;
  const double bottom = view.y + grid->height * view.cell + MAX(1.2 * size - view.cell, 0) / 2;
  mz_shape_words(cr, is_xy ? "x" : C_("axis of columns", "c"),
                 (MzTextPlace){right + 0.4 * size, view.y - 0.8 * size, 0.5, PRINTED_SIZE * size,
                               PANGO_WEIGHT_NORMAL},
                 0);
  mz_shape_words(cr, is_xy ? "y" : C_("axis of rows", "r"),
                 (MzTextPlace){view.x - 0.5 * size, bottom + 0.3 * size, 1, PRINTED_SIZE * size,
                               PANGO_WEIGHT_NORMAL},
                 0);
}

const MzRulerMethods mz_grid_ruler_methods = {measure, paint, print};
