#include "mz-figure-text.h"

#include "mz-key.h"
#include "mz-shapes.h"

#include <glib/gi18n.h>

typedef PangoLayout Text;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Text, g_object_unref)

/* Without hinting, text measures the same on every surface and at every scale. */
static Text *make_text(const char *words, double size, PangoWeight weight) {
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  pango_context_set_round_glyph_positions(context, FALSE);
  PangoFontDescription *font = mz_shape_font(size, weight);
  Text *text = pango_layout_new(context);
  pango_layout_set_font_description(text, font);
  pango_layout_set_single_paragraph_mode(text, TRUE);
  pango_layout_set_text(text, words, -1);
  pango_font_description_free(font);
  cairo_font_options_destroy(options);
  g_object_unref(context);
  return text;
}

static double width_of(Text *text) {
  int width = 0;
  pango_layout_get_size(text, &width, NULL);
  return pango_units_to_double(width);
}

static double measure(const char *words, double size, PangoWeight weight) {
  g_autoptr(Text) text = make_text(words, size, weight);
  return width_of(text);
}

/* Unlike mz_shape_text(), this keeps one baseline whatever the letters. */
static void show(cairo_t *cr, const char *words, MzTextPlace place, double room) {
  g_autoptr(Text) text = make_text(words, place.size, place.weight);
  if (room > 0) {
    pango_layout_set_width(text, pango_units_from_double(room));
    pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_END);
  }
  cairo_set_source_rgb(cr, 0, 0, 0);
  mz_shape_line_of_text(cr, pango_layout_get_line_readonly(text, 0),
                        place.x - place.align * width_of(text), place.y + 0.36 * place.size);
}

static void show_fitted(cairo_t *cr, const char *words, MzRect line, double size,
                        PangoWeight weight) {
  const double share = 0.98 * line.width / MAX(measure(words, size, weight), 1);
  show(cr, words,
       (MzTextPlace){line.x + line.width / 2, line.y + line.height / 2, 0.5,
                     size * CLAMP(share, 0.6, 1), weight},
       line.width);
}

void mz_figure_paint_caption(cairo_t *cr, const char *text, MzRect line, double size) {
  show_fitted(cr, text, line, 1.1 * size, PANGO_WEIGHT_BOLD);
}

/* Coordinates */

#define NUMBER_SIZE 0.9

static double measure_number(int number, double size) {
  return measure(MZ_DECIMAL(number, 0), size, PANGO_WEIGHT_NORMAL);
}

double mz_figure_measure_gutter(const MzGrid *grid, double size) {
  return measure_number(grid->height - 1, NUMBER_SIZE * size) + 0.5 * size;
}

/* The least of 1, 2, 5, 10, 20 and so on that gives each label its room. */
static int choose_stride(double cell, double room) {
  for (int power = 1;; power *= 10) {
    static const int leads[] = {1, 2, 5};
    for (gsize i = 0; i < G_N_ELEMENTS(leads); i++)
      if (leads[i] * power * cell >= room || power > MZ_MAX_SIDE)
        return leads[i] * power;
  }
}

void mz_figure_paint_coordinates(cairo_t *cr, const MzGrid *grid, MzView view, double size) {
  MzTextPlace place = {0, 0, 0.5, NUMBER_SIZE * size, PANGO_WEIGHT_NORMAL};
  const double room = measure_number(MAX(grid->width, grid->height) - 1, place.size) + 0.3 * size;
  const int stride = choose_stride(view.cell, view.cell >= room ? room : room + size);
  const double tick = stride > 1 ? 0.25 * size : 0;
  place.y = view.y - 0.8 * size;
  for (int x = 0; x < grid->width; x += stride) {
    place.x = view.x + (x + 0.5) * view.cell;
    show(cr, MZ_DECIMAL(x, 0), place, 0);
    cairo_rectangle(cr, place.x - size / 30, view.y - tick, size / 15, tick);
    cairo_fill(cr);
  }
  place.x = MAX(place.x + room / 2, view.x + grid->width * view.cell) + 0.4 * size;
  show(cr, "x", place, 0);

  place.align = 1;
  place.x = view.x - 0.45 * size;
  for (int y = 0; y < grid->height; y += stride) {
    place.y = view.y + (y + 0.5) * view.cell;
    show(cr, MZ_DECIMAL(y, 0), place, 0);
    cairo_rectangle(cr, view.x - tick, place.y - size / 30, tick, size / 15);
    cairo_fill(cr);
  }
  place.y = MAX(place.y + 0.6 * size, view.y + grid->height * view.cell) + 0.3 * size;
  show(cr, "y", place, 0);
}

/* The legend */

static gboolean is_used(const MzFigure *figure, MzKey key, gboolean has_terrain) {
  gboolean used = key <= MZ_KEY_WALL || (key == MZ_KEY_TERRAIN && has_terrain);
  for (guint i = 0; i < figure->pane_count && !used; i++) {
    const MzFigurePane *pane = &figure->panes[i];
    used = pane->picture != NULL && mz_key_is_used(key, pane->picture->problem.options.algorithm,
                                                   figure->style.overlay, has_terrain);
  }
  return used;
}

/* NULL if no pane has values. */
static const char *explain_values(const MzFigure *figure, gboolean shown) {
  const char *note = NULL;
  for (guint i = 0; i < figure->pane_count && figure->style.values; i++) {
    const MzFigurePane *pane = &figure->panes[i];
    const MzScene scene = {
        .picture = pane->picture, .audit = pane->audit, .overlay = figure->style.overlay};
    if (!mz_scene_shows_search(&scene))
      continue;
    if (!shown)
      return _("The cells are too small to show their values.");
    if (mz_options_apply(&pane->picture->problem.options, MZ_OPTION_HEURISTIC))
      return _("In a cell: f at the top, g and h below it, and an arrow to the parent.");
    note = _("In a cell: its distance from the start, and an arrow to the parent.");
  }
  return note;
}

double mz_figure_paint_legend(const MzFigure *figure, cairo_t *cr, const MzPalette *palette,
                              MzRect area, double size, gboolean shows_values) {
  const MzGrid *grid = figure->maze->grid;
  const gboolean has_terrain =
      mz_grid_count(grid, MZ_WALL) + mz_grid_count(grid, MZ_FLOOR) < mz_grid_size(grid);
  const double side = 1.3 * size;
  const double indent = 1.7 * size;
  const double gap = 1.2 * size;
  const double line = 1.9 * size;
  MzKey keys[MZ_KEY_COUNT];
  const char *names[MZ_KEY_COUNT];
  double widths[MZ_KEY_COUNT];
  guint count = 0;
  /* These two look the same, so they share an entry. */
  const gboolean shared =
      is_used(figure, MZ_KEY_CLOSED, has_terrain) && is_used(figure, MZ_KEY_EXPLORED, has_terrain);
  for (MzKey key = 0; key < MZ_KEY_COUNT; key++) {
    if (!is_used(figure, key, has_terrain) || (shared && key == MZ_KEY_EXPLORED))
      continue;
    keys[count] = key;
    names[count] = shared && key == MZ_KEY_CLOSED ? _("Closed or explored") : mz_key_get_name(key);
    widths[count] = indent + measure(names[count], size, PANGO_WEIGHT_NORMAL);
    count++;
  }

  double y = area.y;
  for (guint first = 0, end = 0; first < count; first = end) {
    double width = widths[end++];
    while (end < count && width + gap + widths[end] <= area.width)
      width += gap + widths[end++];
    double x = area.x + MAX(area.width - width, 0) / 2;
    for (guint i = first; i < end && cr != NULL; i++) {
      /* The swatches are drawn for whole pixels, so they are made large and scaled down. */
      const MzRect swatch = {0, 0, 32, 32};
      cairo_save(cr);
      cairo_translate(cr, x, y + (line - side) / 2);
      cairo_scale(cr, side / swatch.width, side / swatch.height);
      mz_key_paint(keys[i], cr, palette, swatch);
      cairo_restore(cr);
      show(cr, names[i], (MzTextPlace){x + indent, y + line / 2, 0, size, PANGO_WEIGHT_NORMAL},
           area.width - indent);
      x += widths[i] + gap;
    }
    y += line;
  }

  const char *note = explain_values(figure, shows_values);
  if (note != NULL && cr != NULL)
    show_fitted(cr, note, (MzRect){area.x, y, area.width, line}, size, PANGO_WEIGHT_NORMAL);
  return y - area.y + (note != NULL ? line : 0);
}
