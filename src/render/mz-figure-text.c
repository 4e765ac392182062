#include "mz-figure-text.h"

#include "mz-key.h"
#include "mz-rulers.h"
#include "mz-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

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

/* Rulers are drawn for whole pixels, so they are made this large and scaled down. */
#define RULER_SIZE 40.0

double mz_figure_measure_gutter(const MzGrid *grid, double size) {
  return mz_rulers_measure(grid, RULER_SIZE).left * NUMBER_SIZE * size / RULER_SIZE - 0.3 * size;
}

void mz_figure_paint_coordinates(cairo_t *cr, const MzScene *scene, MzView view, double size) {
  const MzGrid *grid = scene->maze->grid;
  const double unit = NUMBER_SIZE * size / RULER_SIZE;
  const MzGutters gutters = mz_rulers_measure(grid, RULER_SIZE);
  MzScene large = *scene;
  large.view = (MzView){view.cell / unit, gutters.left, gutters.top};
  large.width = (int)ceil(gutters.left + grid->width * large.view.cell);
  large.height = (int)ceil(gutters.top + grid->height * large.view.cell);
  cairo_save(cr);
  cairo_translate(cr, view.x - gutters.left * unit, view.y - gutters.top * unit);
  cairo_scale(cr, unit, unit);
  mz_rulers_paint(cr, &large, RULER_SIZE, 1);
  cairo_restore(cr);

  /* The last number may reach past its cell. */
  const double last =
      measure(MZ_DECIMAL(grid->width - 1, 0), NUMBER_SIZE * size, PANGO_WEIGHT_BOLD);
  const double right = view.x + grid->width * view.cell + MAX(last - view.cell, 0) / 2;
  const double bottom = view.y + grid->height * view.cell + MAX(1.2 * size - view.cell, 0) / 2;
  show(cr, "x",
       (MzTextPlace){right + 0.4 * size, view.y - 0.8 * size, 0.5, NUMBER_SIZE * size,
                     PANGO_WEIGHT_NORMAL},
       0);
  show(cr, "y",
       (MzTextPlace){view.x - 0.5 * size, bottom + 0.3 * size, 1, NUMBER_SIZE * size,
                     PANGO_WEIGHT_NORMAL},
       0);
}

/* The legend */

static MzKeys find_keys(const MzFigure *figure) {
  const MzGrid *grid = figure->maze->grid;
  MzKeyNeeds needs = {
      .overlay = figure->style.overlay,
      .has_terrain =
          mz_grid_count(grid, MZ_WALL) + mz_grid_count(grid, MZ_FLOOR) < mz_grid_size(grid),
      .has_values = figure->style.values,
      .is_grey = figure->style.greyscale,
  };
  MzKeys set = 0;
  for (guint i = 0; i < MAX(figure->pane_count, 1); i++) {
    const MzPicture *picture = figure->panes[i].picture;
    needs.options = picture != NULL ? &picture->problem.options : NULL;
    set = mz_keys_add(set, &needs);
  }
  return set;
}

double mz_figure_paint_legend(const MzFigure *figure, cairo_t *cr, const MzPalette *palette,
                              MzRect area, double size, gboolean has_room) {
  const MzKeys wanted = find_keys(figure);
  const MzKeys shown = has_room ? wanted : wanted & ~MZ_KEYS_OF_NUMBERS;
  const double side = 1.3 * size;
  const double space = 0.4 * size;
  const double gap = 1.2 * size;
  const double line = 1.9 * size;
  MzKey keys[MZ_KEY_COUNT];
  double widths[MZ_KEY_COUNT];
  guint count = 0;
  for (MzKey key = 0; key < MZ_KEY_COUNT; key++) {
    if (!(shown & MZ_KEY_BIT(key)))
      continue;
    keys[count] = key;
    widths[count] = mz_key_get_aspect(key) * side + space +
                    measure(mz_key_get_name(key), size, PANGO_WEIGHT_NORMAL);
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
      const MzRect swatch = {0, 0, 32.0 * mz_key_get_aspect(keys[i]), 32};
      const double indent = mz_key_get_aspect(keys[i]) * side + space;
      cairo_save(cr);
      cairo_translate(cr, x, y + (line - side) / 2);
      cairo_scale(cr, side / swatch.height, side / swatch.height);
      mz_key_paint(keys[i], cr, palette, swatch);
      cairo_restore(cr);
      show(cr, mz_key_get_name(keys[i]),
           (MzTextPlace){x + indent, y + line / 2, 0, size, PANGO_WEIGHT_NORMAL},
           area.width - indent);
      x += widths[i] + gap;
    }
    y += line;
  }

  const char *note = shown != wanted ? _("The cells are too small to show their values.") : NULL;
  if (note != NULL && cr != NULL)
    show_fitted(cr, note, (MzRect){area.x, y, area.width, line}, size, PANGO_WEIGHT_NORMAL);
  return y - area.y + (note != NULL ? line : 0);
}
