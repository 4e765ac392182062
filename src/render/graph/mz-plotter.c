#include "mz-plotter.h"

enum {
  MOST_PIXELS = 1 << 23,
  LINE_BUDGET = 700000,
  BORDER = 16,
};

MzPlotter mz_plotter_begin(cairo_t *cr, const MzScene *scene, gboolean has_pixels) {
  MzPlotter plotter = {.cr = cr, .view = {scene->width, scene->height}, .budget = LINE_BUDGET};
  plotter.scale =
      MIN(scene->scale, sqrt(MOST_PIXELS / MAX((double)scene->width * scene->height, 1)));
  if (!has_pixels)
    return plotter;
  plotter.width = (int)ceil(scene->width * plotter.scale);
  plotter.height = (int)ceil(scene->height * plotter.scale);
  plotter.surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, plotter.width, plotter.height);
  plotter.pixels = (guint32 *)cairo_image_surface_get_data(plotter.surface);
  if (plotter.pixels == NULL)
    g_clear_pointer(&plotter.surface, cairo_surface_destroy);
  return plotter;
}

void mz_plotter_flush(MzPlotter *plotter) {
  if (plotter->surface == NULL)
    return;
  cairo_surface_mark_dirty(plotter->surface);
  cairo_save(plotter->cr);
  cairo_scale(plotter->cr, 1 / plotter->scale, 1 / plotter->scale);
  cairo_set_source_surface(plotter->cr, plotter->surface, 0, 0);
  cairo_paint(plotter->cr);
  cairo_restore(plotter->cr);
  g_clear_pointer(&plotter->surface, cairo_surface_destroy);
  plotter->pixels = NULL;
}

/* Narrows the shares of a line to those at which one coordinate is within the view. */
static void clip_axis(double from, double to, double length, double *first, double *last) {
  if (from == to) {
    *last = from < -BORDER || from > length + BORDER ? -1 : *last;
    return;
  }
  const double low = (-BORDER - from) / (to - from);
  const double high = (length + BORDER - from) / (to - from);
  *first = MAX(*first, MIN(low, high));
  *last = MIN(*last, MAX(low, high));
}

static gboolean clip(const MzPlotter *plotter, MzPosition *a, MzPosition *b) {
  const MzPosition from = *a;
  double first = 0;
  double last = 1;
  clip_axis(a->x, b->x, plotter->view.width, &first, &last);
  clip_axis(a->y, b->y, plotter->view.height, &first, &last);
  *a = mz_position_mix(from, *b, first);
  *b = mz_position_mix(from, *b, last);
  return first <= last;
}

void mz_plotter_add_path(const MzPlotter *plotter, const MzCurve *curve) {
  MzPosition a = curve->from;
  MzPosition b = curve->to;
  if (curve->is_bent) {
    const MzPosition first = mz_position_mix(a, curve->control, 2.0 / 3);
    const MzPosition second = mz_position_mix(b, curve->control, 2.0 / 3);
    cairo_move_to(plotter->cr, a.x, a.y);
    cairo_curve_to(plotter->cr, first.x, first.y, second.x, second.y, b.x, b.y);
  } else if (clip(plotter, &a, &b)) {
    cairo_move_to(plotter->cr, a.x, a.y);
    cairo_line_to(plotter->cr, b.x, b.y);
  }
}

/* Lays an opaque colour over a share of a pixel. */
static inline void cover(guint32 *pixel, MzColour colour, double share) {
  if (share <= 0)
    return;
  const guint32 part = share >= 1 ? 256 : (guint32)(share * 256);
  const guint32 even = (colour & 0xff00ff) * part + (*pixel & 0xff00ff) * (256 - part);
  const guint32 odd =
      (0xff0000 | (colour >> 8 & 0xff)) * part + (*pixel >> 8 & 0xff00ff) * (256 - part);
  *pixel = (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

/* In pixels. It steps along x, or along y if the two are swapped. */
static void plot_line(MzPlotter *plotter, MzPosition a, MzPosition b, gboolean is_swapped,
                      double width, MzColour colour) {
  const int along = is_swapped ? plotter->height : plotter->width;
  const int across = is_swapped ? plotter->width : plotter->height;
  const gsize step = is_swapped ? plotter->width : 1;
  const gsize side_step = is_swapped ? 1 : plotter->width;
  const double slope = a.x != b.x ? (b.y - a.y) / (b.x - a.x) : 0;
  const double reach = width / 2 * sqrt(1 + slope * slope);
  const int first = MAX((int)(MIN(a.x, b.x) + 0.5), 0);
  const int end = MIN((int)(MAX(a.x, b.x) + 0.5), along);
  plotter->budget -= MAX(end - first, 0);
  for (int i = first; i < end; i++) {
    const double middle = a.y + (i + 0.5 - a.x) * slope;
    const int last = MIN((int)(middle + reach), across - 1);
    for (int j = MAX((int)(middle - reach), 0); j <= last; j++)
      cover(&plotter->pixels[i * step + j * side_step], colour,
            MIN(j + 1, middle + reach) - MAX(j, middle - reach));
  }
}

void mz_plotter_stroke(MzPlotter *plotter, const MzCurve *curve, double width, MzColour colour) {
  if (plotter->surface == NULL) {
    mz_plotter_add_path(plotter, curve);
    mz_colour_use(plotter->cr, colour, 1);
    cairo_set_line_width(plotter->cr, width);
    cairo_stroke(plotter->cr);
    return;
  }
  if (plotter->budget < (width < 3 ? 0 : -LINE_BUDGET))
    return;
  const int pieces = mz_curve_count_pieces(curve);
  const double scale = plotter->scale;
  for (int i = 0; i < pieces; i++) {
    MzPosition a = i == 0 ? curve->from : mz_curve_get_point(curve, (double)i / pieces);
    MzPosition b = i + 1 == pieces ? curve->to : mz_curve_get_point(curve, (i + 1.0) / pieces);
    if (!clip(plotter, &a, &b))
      continue;
    if (fabs(b.y - a.y) > fabs(b.x - a.x))
      plot_line(plotter, (MzPosition){a.y * scale, a.x * scale},
                (MzPosition){b.y * scale, b.x * scale}, TRUE, width * scale, colour);
    else
      plot_line(plotter, (MzPosition){a.x * scale, a.y * scale},
                (MzPosition){b.x * scale, b.y * scale}, FALSE, width * scale, colour);
  }
}

void mz_plotter_dot(MzPlotter *plotter, MzPosition centre, double radius, MzColour colour) {
  if (centre.x < -radius || centre.x > plotter->view.width + radius || centre.y < -radius ||
      centre.y > plotter->view.height + radius)
    return;
  if (plotter->surface == NULL) {
    cairo_new_path(plotter->cr);
    cairo_arc(plotter->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    mz_colour_use(plotter->cr, colour, 1);
    cairo_fill(plotter->cr);
    return;
  }
  const MzPosition middle = {centre.x * plotter->scale, centre.y * plotter->scale};
  const double reach = radius * plotter->scale + 0.5;
  const int right = MIN((int)(middle.x + reach), plotter->width - 1);
  const int bottom = MIN((int)(middle.y + reach), plotter->height - 1);
  for (int y = MAX((int)(middle.y - reach), 0); y <= bottom; y++)
    for (int x = MAX((int)(middle.x - reach), 0); x <= right; x++)
      cover(&plotter->pixels[(gsize)y * plotter->width + x], colour,
            reach - mz_position_distance(middle, (MzPosition){x + 0.5, y + 0.5}));
}
