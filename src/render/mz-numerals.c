#include "mz-numerals.h"

#include <math.h>
#include <string.h>

static const char symbols[] = "0123456789.";

struct MzNumerals {
  cairo_t *cr;
  double size;
  PangoWeight weight;
  cairo_scaled_font_t *font; /* NULL until the first number, since many a frame has none */
  unsigned long indexes[sizeof symbols];
  double advances[sizeof symbols];
  double digit_height;
  GArray *glyphs; /* of cairo_glyph_t */
};

MzNumerals *mz_numerals_new(cairo_t *cr, double size, PangoWeight weight) {
  MzNumerals *numerals = g_new(MzNumerals, 1);
  *numerals = (MzNumerals){.cr = cr,
                           .size = size,
                           .weight = weight,
                           .glyphs = g_array_new(FALSE, FALSE, sizeof(cairo_glyph_t))};
  return numerals;
}

static void load_font(MzNumerals *numerals) {
  PangoContext *context = pango_cairo_create_context(numerals->cr);
  PangoFontDescription *description = mz_shape_font(numerals->size, numerals->weight);
  PangoFont *font = pango_context_load_font(context, description);
  numerals->font =
      cairo_scaled_font_reference(pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)));
  for (gsize i = 0; symbols[i] != '\0'; i++) {
    cairo_glyph_t glyph = {0};
    cairo_glyph_t *glyphs = &glyph;
    int count = 1;
    cairo_text_extents_t extents;
    cairo_scaled_font_text_to_glyphs(numerals->font, 0, 0, &symbols[i], 1, &glyphs, &count, NULL,
                                     NULL, NULL);
    cairo_scaled_font_glyph_extents(numerals->font, &glyph, 1, &extents);
    numerals->indexes[i] = glyph.index;
    numerals->advances[i] = extents.x_advance;
    numerals->digit_height = MAX(numerals->digit_height, -extents.y_bearing);
  }
  g_object_unref(font);
  pango_font_description_free(description);
  g_object_unref(context);
}

void mz_numerals_free(MzNumerals *numerals) {
  g_clear_pointer(&numerals->font, cairo_scaled_font_destroy);
  g_array_unref(numerals->glyphs);
  g_free(numerals);
}

static gsize index_of(char symbol) {
  return symbol == '.' ? strlen(symbols) - 1 : (gsize)(symbol - '0');
}

gboolean mz_numerals_add(MzNumerals *numerals, const char *text, double x, double y, double align,
                         double room) {
  if (numerals->font == NULL)
    load_font(numerals);
  double width = 0;
  for (const char *symbol = text; *symbol != '\0'; symbol++)
    width += numerals->advances[index_of(*symbol)];
  if (width > room)
    return FALSE;
  cairo_glyph_t glyph = {0, round(x - align * width), round(y + numerals->digit_height / 2)};
  for (const char *symbol = text; *symbol != '\0'; symbol++) {
    glyph.index = numerals->indexes[index_of(*symbol)];
    g_array_append_vals(numerals->glyphs, &glyph, 1);
    glyph.x += numerals->advances[index_of(*symbol)];
  }
  return TRUE;
}

void mz_numerals_clear_ground(const MzNumerals *numerals, cairo_t *cr, MzColour colour) {
  const double margin = 0.2 * numerals->digit_height;
  for (guint i = 0; i < numerals->glyphs->len; i++) {
    const cairo_glyph_t *glyph = &g_array_index(numerals->glyphs, cairo_glyph_t, i);
    cairo_rectangle(cr, glyph->x - margin / 2, glyph->y + margin, numerals->advances[0] + margin,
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
