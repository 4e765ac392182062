#include "mz-plot.h"

#include "mz-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  TEXT_SIZE = 11,
  LINE = 15,  /* the height of a line of text */
  INSET = 6,  /* keeps the points clear of the edges of their panel */
  GAP = 4,    /* between an axis and its numbers */
  LANE = 8,   /* for each series in the band of those that gave up */
  REACH = 12, /* of a click */
  LEAST_TICK_WIDTH = 56,
  LEAST_TICK_HEIGHT = 15,
};

#define WORK_SHARE 0.64
#define RADIUS 3.2

typedef enum {
  PANEL_WORK,
  PANEL_COST,
  PANEL_COUNT,
} Panel;

/* Values from `low` to `high` lie from `from` to `to`, with a tick at each multiple of `step`. */
typedef struct {
  double low;
  double high;
  double step;
  double from;
  double to;
} Axis;

typedef struct {
  Axis x;
  Axis y[PANEL_COUNT]; /* powers of ten, and percent */
  double band;         /* its height, which is 0 if none gave up */
  guint lanes;
} Layout;

static double get_length(const MzPlot *plot, guint query) {
  return mz_queries_get(&plot->contest->queries, query)->length;
}

/* NAN where there is no point. */
static double get_value(const MzPlot *plot, guint series, guint query, Panel panel) {
  const MzContender *contender = mz_contest_get_contender(plot->contest, series);
  const MzOutcome *outcome = &contender->outcomes[query];
  if (contender->refusal != NULL || !isfinite(get_length(plot, query)))
    return NAN;
  if (panel == PANEL_WORK)
    return outcome->status == MZ_STATUS_GAVE_UP ? INFINITY
                                                : log10((double)MAX(outcome->expanded, 1));
  const double excess = mz_contest_measure_excess(plot->contest, contender, query);
  return isfinite(excess) ? 100 * excess : NAN;
}

/* How many of the series before this one gave up on any query. */
static guint count_lanes(const MzPlot *plot, guint before) {
  guint lanes = 0;
  for (guint series = 0; series < before; series++) {
    gboolean gave_up = FALSE;
    for (guint query = 0; query < mz_contest_count(plot->contest); query++)
      gave_up |= isinf(get_value(plot, series, query, PANEL_WORK)) != 0;
    lanes += gave_up;
  }
  return lanes;
}

static void include(Axis *axis, double value) {
  if (isfinite(value)) {
    axis->low = MIN(axis->low, value);
    axis->high = MAX(axis->high, value);
  }
}

/* Its step is 1, 2 or 5 times a power of ten. */
static void stretch(Axis *axis, double from, double to, double least_room, double least_step) {
  axis->high = axis->high > axis->low ? axis->high : axis->low + 1;
  const double ticks = MAX(fabs(to - from) / least_room, 1);
  const double rough = MAX((axis->high - axis->low) / ticks, least_step);
  const double power = pow(10, floor(log10(rough)));
  const double digit = rough / power;
  axis->step = power * (digit > 5 ? 10 : digit > 2 ? 5 : digit > 1 ? 2 : 1);
  axis->from = from;
  axis->to = to;
}

static double project(const Axis *axis, double value) {
  return axis->from + (value - axis->low) / (axis->high - axis->low) * (axis->to - axis->from);
}

static char *write_tick(Panel panel, double value) {
  if (panel == PANEL_WORK)
    return g_strdup(MZ_COUNT(round(pow(10, value))));
  return g_strdup_printf("%s%s%%",
                         value > 0   ? "+"
                         : value < 0 ? "−"
                                     : "",
                         MZ_DECIMAL(fabs(value), 3));
}

static double measure(const char *text) {
  return mz_shape_measure_words(text, TEXT_SIZE, PANGO_WEIGHT_NORMAL);
}

static Layout lay_out(const MzPlot *plot) {
  Layout layout = {.y = {{.high = 1}}, .lanes = count_lanes(plot, plot->contest->contenders->len)};
  for (guint query = 0; query < mz_contest_count(plot->contest); query++) {
    include(&layout.x, get_length(plot, query));
    for (guint series = 0; series < plot->contest->contenders->len; series++)
      for (Panel panel = 0; panel < PANEL_COUNT; panel++)
        include(&layout.y[panel], get_value(plot, series, query, panel));
  }
  layout.band = layout.lanes > 0 ? layout.lanes * LANE + INSET : 0;
  const double top = LINE + layout.band;
  const double bottom = plot->height - 2 * LINE;
  const double middle = round(top + (bottom - top - LINE) * WORK_SHARE);
  stretch(&layout.y[PANEL_WORK], middle - INSET, top + INSET, LEAST_TICK_HEIGHT, 1);
  Axis *cost = &layout.y[PANEL_COST];
  stretch(cost, bottom - INSET, middle + LINE + INSET, LEAST_TICK_HEIGHT, 0.01);
  cost->low = floor(cost->low / cost->step) * cost->step; /* so that it has two numbers to go by */
  cost->high = ceil(cost->high / cost->step) * cost->step;
  g_autofree char *work = write_tick(PANEL_WORK, floor(layout.y[PANEL_WORK].high));
  g_autofree char *excess = write_tick(PANEL_COST, cost->high);
  const double numbers = MAX(MAX(measure(work), measure(excess)), measure("+0.5%"));
  const double left = MAX(numbers, layout.lanes > 0 ? measure(_("gave up")) : 0) + GAP;
  stretch(&layout.x, ceil(left) + INSET, plot->width - 2 * INSET, LEAST_TICK_WIDTH, 0.001);
  return layout;
}

static gboolean place(const MzPlot *plot, const Layout *layout, guint series, guint query,
                      Panel panel, MzPosition *at) {
  const double value = get_value(plot, series, query, panel);
  if (isnan(value))
    return FALSE;
  at->x = project(&layout->x, get_length(plot, query));
  at->y = isinf(value) ? LINE + INSET / 2.0 + (count_lanes(plot, series) + 0.5) * LANE
                       : project(&layout->y[panel], value);
  return TRUE;
}

/* Outlines and crosses, through which a series that lies on another is still seen. */
static void add_mark(cairo_t *cr, guint series, MzPosition at, double r) {
  cairo_new_sub_path(cr);
  if (series % 4 == 0) {
    cairo_arc(cr, at.x, at.y, r, 0, 2 * G_PI);
  } else if (series % 4 == 1) {
    for (int side = -1; side <= 1; side += 2) {
      cairo_move_to(cr, at.x - r, at.y - side * r);
      cairo_line_to(cr, at.x + r, at.y + side * r);
    }
  } else if (series % 4 == 2) {
    cairo_move_to(cr, at.x, at.y - 1.3 * r);
    cairo_line_to(cr, at.x + 1.2 * r, at.y + 0.9 * r);
    cairo_line_to(cr, at.x - 1.2 * r, at.y + 0.9 * r);
    cairo_close_path(cr);
  } else {
    cairo_rectangle(cr, at.x - r, at.y - r, 2 * r, 2 * r);
  }
}

static void paint_mark(cairo_t *cr, const MzPalette *palette, guint series, MzPosition at,
                       double scale) {
  const MzColour colours[] = {palette->repeated, palette->cut_off, palette->other, palette->ink};
  add_mark(cr, series, at, scale * RADIUS);
  const MzColour colour = colours[series % G_N_ELEMENTS(colours)];
  mz_colour_use(cr, mz_colour_mix(colour, palette->ink, 0.18), 1); /* thin lines need contrast */
  cairo_set_line_width(cr, 1.2 * scale);
  cairo_stroke(cr);
}

void mz_plot_paint_mark(cairo_t *cr, const MzPalette *palette, guint series, double x, double y) {
  paint_mark(cr, palette, series, (MzPosition){x, y}, 1.3);
}

static void fill(const MzPlot *plot, cairo_t *cr, MzRect rect, double alpha) {
  cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
  mz_colour_use(cr, plot->palette->ink, alpha);
  cairo_fill(cr);
}

static void label(const MzPlot *plot, cairo_t *cr, const char *text, MzPosition at, double align,
                  PangoWeight weight) {
  mz_colour_use(cr, plot->palette->ink, 0.85);
  mz_shape_text(cr, text, (MzTextPlace){at.x, at.y, align, TEXT_SIZE, weight});
}

static int find_tick(const Axis *axis, double value, double (*rounding)(double)) {
  return (int)rounding(round(1000 * value / axis->step) / 1000);
}

static void paint_axes(const MzPlot *plot, const Layout *layout, cairo_t *cr) {
  const char *const titles[PANEL_COUNT] = {_("Expanded"), _("Cost above the cheapest")};
  const double left = layout->x.from - INSET;
  const double width = plot->width - left;
  for (Panel panel = 0; panel < PANEL_COUNT; panel++) {
    const Axis *y = &layout->y[panel];
    const double top = panel == PANEL_WORK ? LINE : y->to - INSET;
    label(plot, cr, titles[panel], (MzPosition){left, top - LINE / 2.0 + 1}, 0, PANGO_WEIGHT_BOLD);
    for (int i = find_tick(y, y->low, ceil); i <= find_tick(y, y->high, floor); i++) {
      const double height = round(project(y, i * y->step));
      g_autofree char *text = write_tick(panel, i * y->step);
      fill(plot, cr, (MzRect){left, height, width, 1}, i == 0 ? 0.35 : 0.12);
      label(plot, cr, text, (MzPosition){left - GAP, height}, 1, PANGO_WEIGHT_NORMAL);
    }
  }
  if (layout->lanes > 0) {
    fill(plot, cr, (MzRect){left, LINE, width, layout->band}, 0.08);
    label(plot, cr, _("gave up"), (MzPosition){left - GAP, LINE + layout->band / 2}, 1,
          PANGO_WEIGHT_NORMAL);
  }
  const double base = plot->height - 2 * LINE;
  for (int i = 0; i <= find_tick(&layout->x, layout->x.high, floor); i++) {
    const double value = i * layout->x.step;
    const char *text = value >= 1000 ? MZ_COUNT(value) : MZ_DECIMAL(value, 3);
    const double x = round(project(&layout->x, value));
    fill(plot, cr, (MzRect){x, base - 2, 1, 4}, 0.5);
    label(plot, cr, text, (MzPosition){MIN(x, plot->width - measure(text) / 2), base + 0.6 * LINE},
          0.5, PANGO_WEIGHT_NORMAL);
  }
  label(plot, cr, _("Cost of the cheapest path"), (MzPosition){left + width / 2, base + 1.5 * LINE},
        0.5, PANGO_WEIGHT_BOLD);
}

static void paint_query(const MzPlot *plot, const Layout *layout, cairo_t *cr, guint query) {
  MzPosition at;
  for (Panel panel = 0; panel < PANEL_COUNT; panel++)
    for (guint series = 0; series < plot->contest->contenders->len; series++)
      if (place(plot, layout, series, query, panel, &at))
        paint_mark(cr, plot->palette, series, at, query == plot->marked ? 1.9 : 1);
}

void mz_plot_paint(const MzPlot *plot, cairo_t *cr) {
  const Layout layout = lay_out(plot);
  paint_axes(plot, &layout, cr);
  for (guint query = 0; query < mz_contest_count(plot->contest); query++)
    if (query != plot->marked)
      paint_query(plot, &layout, cr, query);
  if (plot->marked == MZ_NO_QUERY)
    return;
  const double x = round(project(&layout.x, get_length(plot, plot->marked)));
  fill(plot, cr, (MzRect){x, LINE, 1, layout.y[PANEL_WORK].from - LINE}, 0.6);
  const Axis *cost = &layout.y[PANEL_COST];
  fill(plot, cr, (MzRect){x, cost->to, 1, cost->from + INSET - cost->to}, 0.6);
  paint_query(plot, &layout, cr, plot->marked);
}

guint mz_plot_locate(const MzPlot *plot, double x, double y) {
  const Layout layout = lay_out(plot);
  guint nearest = MZ_NO_QUERY;
  double least = REACH;
  MzPosition at;
  for (guint query = 0; query < mz_contest_count(plot->contest); query++)
    for (Panel panel = 0; panel < PANEL_COUNT; panel++)
      for (guint series = 0; series < plot->contest->contenders->len; series++)
        if (place(plot, &layout, series, query, panel, &at) && hypot(at.x - x, at.y - y) < least) {
          least = hypot(at.x - x, at.y - y);
          nearest = query;
        }
  return nearest;
}

static int compare_lengths(gconstpointer a, gconstpointer b, gpointer plot) {
  const double first = get_length(plot, *(const guint *)a);
  const double second = get_length(plot, *(const guint *)b);
  return (first > second) - (first < second);
}

guint mz_plot_move(const MzPlot *plot, int places) {
  g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint query = 0; query < mz_contest_count(plot->contest); query++)
    if (isfinite(get_length(plot, query)))
      g_array_append_vals(order, &query, 1);
  g_array_sort_with_data(order, compare_lengths, (gpointer)plot);
  int at = (int)order->len - 1;
  while (at >= 0 && g_array_index(order, guint, at) != plot->marked)
    at--;
  return order->len > 0 ? g_array_index(order, guint, CLAMP(at + places, 0, (int)order->len - 1))
                        : MZ_NO_QUERY;
}
