#include "mz-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

const char *mz_shape_han_family(void) {
  /* Translators: the font family that has your region's shapes of Han characters. */
  const char *family = C_("font family", "none");
  return g_str_equal(family, "none") ? NULL : family;
}

PangoFontDescription *mz_shape_font(double size, PangoWeight weight) {
  const char *han = mz_shape_han_family();
  g_autofree char *families = g_strdup_printf("Cantarell,%s", han != NULL ? han : "Sans");
  PangoFontDescription *font = pango_font_description_new();
  pango_font_description_set_family(font, families);
  pango_font_description_set_weight(font, weight);
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  return font;
}

static gboolean has_wide_letters(const PangoLayoutLine *line) {
  const char *text = pango_layout_get_text(line->layout) + line->start_index;
  for (const char *at = text; at < text + line->length; at = g_utf8_next_char(at))
    if (g_unichar_iswide(g_utf8_get_char(at)))
      return TRUE;
  return FALSE;
}

/* When cairo 1.16 embeds Noto Sans CJK, some characters, such as U+5982, come out blank. So on
 * paper Chinese is drawn as outlines, with text too faint to see on top for selecting. */
void mz_shape_line_of_text(cairo_t *cr, PangoLayoutLine *line, double x, double baseline) {
  const cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cr));
  cairo_save(cr);
  if ((type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS) && has_wide_letters(line)) {
    cairo_move_to(cr, x, baseline);
    pango_cairo_layout_line_path(cr, line);
    cairo_fill(cr);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.01);
  }
  cairo_move_to(cr, x, baseline);
  pango_cairo_show_layout_line(cr, line);
  cairo_new_path(cr);
  cairo_restore(cr);
}

void mz_shape_text(cairo_t *cr, const char *text, MzTextPlace place) {
  PangoLayout *layout = pango_cairo_create_layout(cr);
  PangoFontDescription *font = mz_shape_font(place.size, place.weight);
  PangoRectangle ink;
  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, text, -1);
  PangoLayoutLine *line = pango_layout_get_line_readonly(layout, 0);
  pango_layout_line_get_pixel_extents(line, &ink, NULL);
  mz_shape_line_of_text(cr, line, place.x - ink.x - ink.width * place.align,
                        place.y - ink.y - ink.height / 2.0);
  pango_font_description_free(font);
  g_object_unref(layout);
}

typedef PangoLayout Text;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Text, g_object_unref)

PangoLayout *mz_shape_make_text(const char *words, double size, PangoWeight weight) {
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

double mz_shape_measure_words(const char *words, double size, PangoWeight weight) {
  g_autoptr(Text) text = mz_shape_make_text(words, size, weight);
  return width_of(text);
}

void mz_shape_words(cairo_t *cr, const char *words, MzTextPlace place, double room) {
  g_autoptr(Text) text = mz_shape_make_text(words, place.size, place.weight);
  if (room > 0) {
    pango_layout_set_width(text, pango_units_from_double(room));
    pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_END);
  }
  cairo_set_source_rgb(cr, 0, 0, 0);
  mz_shape_line_of_text(cr, pango_layout_get_line_readonly(text, 0),
                        place.x - place.align * width_of(text), place.y + 0.36 * place.size);
}

void mz_shape_add_rounded(cairo_t *cr, MzRect rect, double radius) {
  const double left = rect.x + radius;
  const double top = rect.y + radius;
  const double right = rect.x + rect.width - radius;
  const double bottom = rect.y + rect.height - radius;
  cairo_new_sub_path(cr);
  cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc(cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc(cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_arc(cr, right, top, radius, 3 * G_PI_2, 2 * G_PI);
  cairo_close_path(cr);
}

static void paint_badge(cairo_t *cr, const MzPalette *palette, MzEnd end, MzRect cell,
                        const char *letter) {
  const double x = cell.x + cell.width / 2;
  const double y = cell.y + cell.height / 2;
  const double side = cell.width;
  /* In grey a solid square would pass for a wall. */
  const gboolean is_hollow = palette->is_grey && end == MZ_END_GOAL;
  if (end == MZ_END_START) {
    mz_shape_dot(cr, palette->start, cell, 0.45 * side);
  } else {
    const double inset = round(0.09 * side);
    if (is_hollow)
      mz_shape_add_outline(cr, cell, inset, 0.07 * side);
    else
      mz_shape_add_rounded(
          cr, (MzRect){cell.x + inset, cell.y + inset, side - 2 * inset, cell.height - 2 * inset},
          0.12 * side);
    mz_colour_use(cr, palette->goal, 1);
    cairo_fill(cr);
  }
  if (side >= 16) {
    const char *usual = end == MZ_END_START ? C_("start mark", "S") : C_("goal mark", "G");
    mz_colour_use(cr, is_hollow ? palette->goal : 0xffffff, 1);
    mz_shape_text(
        cr, letter != NULL ? letter : usual,
        (MzTextPlace){x, y, 0.5, round((is_hollow ? 0.52 : 0.58) * side), PANGO_WEIGHT_BOLD});
  }
}

void mz_shape_named_end(cairo_t *cr, const MzPalette *palette, MzEnd end, MzRect cell,
                        const char *letter) {
  if (palette->is_grey) {
    /* A white ground sets a black mark apart from walls and hatching. */
    cairo_rectangle(cr, cell.x + 0.5, cell.y + 0.5, cell.width - 1, cell.height - 1);
    mz_colour_use(cr, palette->floor, 1);
    cairo_fill(cr);
  }
  paint_badge(cr, palette, end, cell, letter);
}

void mz_shape_end(cairo_t *cr, const MzPalette *palette, MzEnd end, MzRect cell) {
  mz_shape_named_end(cr, palette, end, cell, NULL);
}

void mz_shape_badge(cairo_t *cr, const MzPalette *palette, MzEnd end, MzRect cell) {
  paint_badge(cr, palette, end, cell, NULL);
}

void mz_shape_add_outline(cairo_t *cr, MzRect cell, double inset, double thickness) {
  const double x = cell.x + inset;
  const double y = cell.y + inset;
  const double width = cell.width - 2 * inset;
  const double height = cell.height - 2 * inset;
  cairo_rectangle(cr, x, y, width, thickness);
  cairo_rectangle(cr, x, y + height - thickness, width, thickness);
  cairo_rectangle(cr, x, y + thickness, thickness, height - 2 * thickness);
  cairo_rectangle(cr, x + width - thickness, y + thickness, thickness, height - 2 * thickness);
}

void mz_shape_dot(cairo_t *cr, MzColour colour, MzRect cell, double radius) {
  cairo_new_path(cr);
  cairo_arc(cr, cell.x + cell.width / 2, cell.y + cell.height / 2, radius, 0, 2 * G_PI);
  mz_colour_use(cr, colour, 1);
  cairo_fill(cr);
}

void mz_shape_arrow(cairo_t *cr, MzRect cell, double right, double down, double reach) {
  const double x = cell.x + cell.width / 2;
  const double y = cell.y + cell.height / 2;
  const double along_x = right * reach / hypot(right, down);
  const double along_y = down * reach / hypot(right, down);
  cairo_move_to(cr, x + along_x, y + along_y);
  cairo_line_to(cr, x - 0.8 * along_x - 0.6 * along_y, y - 0.8 * along_y + 0.6 * along_x);
  cairo_line_to(cr, x - 0.35 * along_x, y - 0.35 * along_y);
  cairo_line_to(cr, x - 0.8 * along_x + 0.6 * along_y, y - 0.8 * along_y - 0.6 * along_x);
  cairo_fill(cr);
}

void mz_shape_add_flag(cairo_t *cr, MzRect cell) {
  const double size = MAX(5, 0.28 * cell.width);
  cairo_move_to(cr, cell.x, cell.y);
  cairo_rel_line_to(cr, size, 0);
  cairo_rel_line_to(cr, -size, size);
  cairo_close_path(cr);
}

static void stroke_again(cairo_t *cr, MzColour colour, double width) {
  mz_colour_use(cr, colour, 1);
  cairo_set_line_width(cr, width);
  cairo_stroke_preserve(cr);
}

void mz_shape_ring(cairo_t *cr, const MzPalette *palette, MzColour colour, MzRect cell,
                   double width) {
  cairo_new_path(cr);
  mz_shape_add_rounded(cr, cell, 0.18 * cell.width);
  if (palette->is_grey)
    stroke_again(cr, palette->floor, 2 * width);
  stroke_again(cr, colour, width);
  cairo_new_path(cr);
}

void mz_shape_stroke_route(cairo_t *cr, const MzPalette *palette, MzColour colour, double width,
                           gboolean is_tentative) {
  if (palette->is_grey || !is_tentative)
    stroke_again(cr, palette->floor, width + MIN(width, palette->is_grey ? 3 : 2));
  stroke_again(cr, colour, width);
  if (palette->is_grey && is_tentative)
    stroke_again(cr, palette->floor, 0.45 * width);
  cairo_new_path(cr);
}
