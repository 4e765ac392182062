#include "mz-chart.h"

#include "mz-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MARGIN = 8,
  LOWEST_ROW = 12,
  HIGHEST_ROW = 20,
  LABEL_WIDTH = 74,
  COUNT_WIDTH = 88,
  CAPTION_HEIGHT = 16,
  MARK = 8,
  TEXT_SIZE = 11,
};

#define AHEAD_ALPHA 0.25

static const MzIteration *iteration_at(const MzChart *chart, guint index) {
  return &g_array_index(chart->outline->iterations, MzIteration, index);
}

static guint64 count_work(const MzOutline *outline, const MzIteration *iteration) {
  const MzIteration *end =
      (const MzIteration *)outline->iterations->data + outline->iterations->len;
  /* The step that ends a search is no expansion. */
  const guint64 next =
      iteration + 1 < end ? iteration[1].first_step : outline->steps + !outline->is_whole;
  return next - iteration->first_step;
}

char *mz_chart_write_work(const MzOutline *outline, const MzIteration *iteration) {
  const MzIteration *last =
      &g_array_index(outline->iterations, MzIteration, outline->iterations->len - 1);
  return g_strconcat(iteration == last && !outline->is_whole ? "≥ " : "",
                     MZ_COUNT(count_work(outline, iteration)), NULL);
}

static guint64 count_done(const MzChart *chart, const MzIteration *iteration) {
  const guint64 next = MAX(chart->picture->tally.step + 1, iteration->first_step);
  return MIN(next - iteration->first_step, count_work(chart->outline, iteration));
}

/* 0 if the rows do not fit. */
static int find_row_height(const MzChart *chart) {
  const int height = (chart->height - MARGIN) / (int)MAX(chart->outline->iterations->len, 1);
  return height >= LOWEST_ROW ? MIN(height, HIGHEST_ROW) : 0;
}

static MzColour find_colour(const MzChart *chart, guint first, guint end) {
  const guint begun = chart->picture->iterations->len;
  return begun > first && begun <= end ? chart->palette->trail : chart->palette->repeated;
}

static void fill(cairo_t *cr, MzRect rect, MzColour colour, double alpha) {
  cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
  mz_colour_use(cr, colour, alpha);
  cairo_fill(cr);
}

static void label(const MzChart *chart, cairo_t *cr, const char *text, double x, double y,
                  double align) {
  mz_colour_use(cr, chart->palette->ink, 0.85);
  mz_shape_text(cr, text, (MzTextPlace){x, y, align, TEXT_SIZE, PANGO_WEIGHT_NORMAL});
}

static void paint_rows(const MzChart *chart, cairo_t *cr, double most) {
  const int height = find_row_height(chart);
  const double room = chart->width - 2 * MARGIN - LABEL_WIDTH - COUNT_WIDTH;
  for (guint i = 0; i < chart->outline->iterations->len; i++) {
    const MzIteration *iteration = iteration_at(chart, i);
    const guint64 work = count_work(chart->outline, iteration);
    const double middle = MARGIN / 2.0 + (i + 0.5) * height;
    MzRect bar = {MARGIN + LABEL_WIDTH, round(middle - 0.3 * height),
                  ceil(room * (double)work / most), round(0.6 * height)};
    g_autofree char *threshold =
        g_strconcat("f ≤ ", MZ_COST(&chart->picture->problem, iteration->threshold), NULL);
    label(chart, cr, threshold, MARGIN + 4, middle, 0);
    g_autofree char *count = mz_chart_write_work(chart->outline, iteration);
    label(chart, cr, count, bar.x + bar.width + 6, middle, 0);
    fill(cr, bar, find_colour(chart, i, i + 1), AHEAD_ALPHA);
    bar.width = ceil(room * (double)count_done(chart, iteration) / most);
    fill(cr, bar, find_colour(chart, i, i + 1), 1);
  }
}

/* A column stands for the busiest of the iterations that share it. */
static void paint_columns(const MzChart *chart, cairo_t *cr, double most) {
  const guint count = chart->outline->iterations->len;
  const guint columns = MIN(count, (guint)MAX(chart->width - 2 * MARGIN, 1));
  const double width = (chart->width - 2.0 * MARGIN) / columns;
  const double base = chart->height - CAPTION_HEIGHT - MARK / 2.0 - 2;
  for (guint column = 0; column < columns; column++) {
    const guint first = (guint64)column * count / columns;
    const guint end = (guint64)(column + 1) * count / columns;
    guint64 work = 0;
    guint64 done = 0;
    for (guint i = first; i < end; i++) {
      work = MAX(work, count_work(chart->outline, iteration_at(chart, i)));
      done = MAX(done, count_done(chart, iteration_at(chart, i)));
    }
    const double left = round(MARGIN + column * width);
    const double thickness = round(MARGIN + (column + 1) * width) - left - (width >= 4);
    const MzColour colour = find_colour(chart, first, end);
    const double whole = ceil((base - MARGIN) * (double)work / most);
    const double part = ceil((base - MARGIN) * (double)done / most);
    fill(cr, (MzRect){left, base - whole, thickness, whole}, colour, AHEAD_ALPHA);
    fill(cr, (MzRect){left, base - part, thickness, part}, colour, 1);
    if (colour == chart->palette->trail) /* the column itself may be too small to see */
      fill(cr, (MzRect){left + thickness / 2 - MARK / 2.0, base + 1, MARK, MARK / 2.0}, colour, 1);
  }
  g_autofree char *caption = g_strdup_printf(
      chart->outline->is_whole ? _("%s iterations, of up to %s expansions")
                               : _("Measured so far: %s iterations, of up to %s expansions"),
      MZ_COUNT(count), MZ_COUNT(most));
  label(chart, cr, caption, chart->width / 2.0, base + (MARK + CAPTION_HEIGHT) / 2.0, 0.5);
}

void mz_chart_paint(const MzChart *chart, cairo_t *cr) {
  guint64 most = 1;
  for (guint i = 0; i < chart->outline->iterations->len; i++)
    most = MAX(most, count_work(chart->outline, iteration_at(chart, i)));
  if (find_row_height(chart) > 0)
    paint_rows(chart, cr, (double)most);
  else if (chart->outline->iterations->len > 0)
    paint_columns(chart, cr, (double)most);
}

const MzIteration *mz_chart_locate(const MzChart *chart, double x, double y) {
  const guint count = chart->outline->iterations->len;
  const int height = find_row_height(chart);
  const double index =
      height > 0 ? (y - MARGIN / 2.0) / height : (x - MARGIN) / (chart->width - 2 * MARGIN) * count;
  return index >= 0 && index < count ? iteration_at(chart, (guint)index) : NULL;
}
