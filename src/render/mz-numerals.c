#include "mz-numerals.h"

#include <math.h>

enum {
  SYMBOLS = 128
};

struct MzNumerals {
  cairo_t *cr;
  double size;
  PangoWeight weight;
  cairo_scaled_font_t *font; /* NULL until the first number, since many a frame has none */
  unsigned long indexes[SYMBOLS];
  double advances[SYMBOLS]; /* 0 until the symbol is first used */
  double grain;
  double digit_height;
  GArray *glyphs; /* of cairo_glyph_t */
};

MzNumerals *mz_numerals_new(cairo_t *cr, double size, PangoWeight weight) {
  MzNumerals *numerals = g_new(MzNumerals, 1);
  *numerals = (MzNumerals){.cr = cr,
                           .size = size,
                           .weight = weight,
                           .grain = 1,
                           .glyphs = g_array_new(FALSE, FALSE, sizeof(cairo_glyph_t))};
  return numerals;
}

void mz_numerals_set_grain(MzNumerals *numerals, double grain) {
  numerals->grain = grain;
}

static void load_symbol(MzNumerals *numerals, char symbol) {
  cairo_glyph_t glyph = {0};
  cairo_glyph_t *glyphs = &glyph;
  int count = 1;
  cairo_text_extents_t extents;
  cairo_scaled_font_text_to_glyphs(numerals->font, 0, 0, &symbol, 1, &glyphs, &count, NULL, NULL,
                                   NULL);
  cairo_scaled_font_glyph_extents(numerals->font, &glyph, 1, &extents);
  numerals->indexes[(int)symbol] = glyph.index;
  numerals->advances[(int)symbol] = extents.x_advance;
  if (g_ascii_isdigit(symbol))
    numerals->digit_height = MAX(numerals->digit_height, -extents.y_bearing);
}

static void load_font(MzNumerals *numerals) {
  PangoContext *context = pango_cairo_create_context(numerals->cr);
  PangoFontDescription *description = mz_shape_font(numerals->size, numerals->weight);
  PangoFont *font = pango_context_load_font(context, description);
  numerals->font =
      cairo_scaled_font_reference(pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)));
  for (int digit = 0; digit <= 9; digit++)
    load_symbol(numerals, (char)('0' + digit));
  g_object_unref(font);
  pango_font_description_free(description);
  g_object_unref(context);
}

void mz_numerals_free(MzNumerals *numerals) {
  g_clear_pointer(&numerals->font, cairo_scaled_font_destroy);
  g_array_unref(numerals->glyphs);
  g_free(numerals);
}

gboolean mz_numerals_add(MzNumerals *numerals, const char *text, double x, double y, double align,
                         double room) {
  if (numerals->font == NULL)
    load_font(numerals);
  double width = 0;
  for (const char *symbol = text; *symbol != '\0'; symbol++) {
    if (numerals->advances[(int)*symbol] == 0)
      load_symbol(numerals, *symbol);
    width += numerals->advances[(int)*symbol];
  }
  if (width > room)
    return FALSE;
  const double grain = numerals->grain;
  cairo_glyph_t glyph = {0, grain * round((x - align * width) / grain),
                         grain * round((y + numerals->digit_height / 2) / grain)};
  for (const char *symbol = text; *symbol != '\0'; symbol++) {
    glyph.index = numerals->indexes[(int)*symbol];
    g_array_append_vals(numerals->glyphs, &glyph, 1);
    glyph.x += numerals->advances[(int)*symbol];
  }
  return TRUE;
}

void mz_numerals_clear_ground(const MzNumerals *numerals, cairo_t *cr, MzColour colour) {
  const double margin = 0.2 * numerals->digit_height;
  for (guint i = 0; i < numerals->glyphs->len; i++) {
    const cairo_glyph_t *glyph = &g_array_index(numerals->glyphs, cairo_glyph_t, i);
    cairo_rectangle(cr, glyph->x - margin / 2, glyph->y + margin, numerals->advances['0'] + margin,
                    -numerals->digit_height - 2 * margin);
  }
  mz_colour_use(cr, colour, 1);
  cairo_fill(cr);
}

void mz_numerals_show(const MzNumerals *numerals, cairo_t *cr, MzColour colour, double alpha) {
  if (numerals->font == NULL)
    return;
  mz_colour_use(cr, colour, alpha);
  cairo_set_scaled_font(cr, numerals->font);
  cairo_show_glyphs(cr, (const cairo_glyph_t *)numerals->glyphs->data, (int)numerals->glyphs->len);
}
