#include "mz-handout-pages.h"

#include "mz-shapes.h"

#include <glib/gi18n.h>

enum {
  MARGIN = 44,
  FOOTER_HEIGHT = 16,
  PAGE_NUMBER_WIDTH = 90,
};

MzPages mz_pages_begin(cairo_t *cr, double paper_width, double paper_height) {
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  /* Paper has no pixels to fit the letters to. */
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  if (cr != NULL)
    cairo_translate(cr, MARGIN, MARGIN);
  return (MzPages){.cr = cr,
                   .context = context,
                   .width = paper_width - 2 * MARGIN,
                   .height = paper_height - 2 * MARGIN - FOOTER_HEIGHT,
                   .page = 1};
}

MzParagraph mz_pages_set(const MzPages *pages, const char *markup, MzType type, double width) {
  PangoLayout *layout = pango_layout_new(pages->context);
  PangoFontDescription *font = mz_shape_font(type.size, type.weight);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  pango_layout_set_width(layout, width < 0 ? -1 : pango_units_from_double(width));
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_markup(layout, markup, -1);
  /* A ligature would be copied out of the PDF as one odd character. */
  PangoAttrList *marked = pango_layout_get_attributes(layout);
  g_autoptr(PangoAttrList) attributes =
      marked != NULL ? pango_attr_list_copy(marked) : pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0,tnum=1"));
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  pango_layout_set_attributes(layout, attributes);
  return (MzParagraph){layout, pango_layout_get_line_count(layout), 1.4 * type.size, type.size};
}

void mz_pages_show(const MzPages *pages, const MzParagraph *text, int first, int count, double x,
                   double y) {
  if (pages->cr == NULL)
    return;
  cairo_set_source_rgb(pages->cr, 0, 0, 0);
  for (int i = first; i < MIN(first + count, text->lines); i++)
    mz_shape_line_of_text(pages->cr, pango_layout_get_line_readonly(text->layout, i), x,
                          y + (i - first) * text->leading + 1.05 * text->size);
}

void mz_pages_rule(const MzPages *pages, double x, double y, double across, double down) {
  if (pages->cr == NULL)
    return;
  cairo_set_source_rgb(pages->cr, 0.45, 0.45, 0.45);
  cairo_set_line_width(pages->cr, 0.5);
  cairo_move_to(pages->cr, x, y);
  cairo_rel_line_to(pages->cr, across, down);
  cairo_stroke(pages->cr);
}

static void finish_page(const MzPages *pages) {
  if (pages->cr == NULL)
    return;
  const MzType type = {8, PANGO_WEIGHT_NORMAL};
  const double y = pages->height + FOOTER_HEIGHT - 4;
  g_autofree char *place =
      g_strdup_printf(_("Page %s of %s"), MZ_COUNT(pages->page), MZ_COUNT(pages->page_count));
  const MzParagraph name =
      mz_pages_set(pages, pages->footer, type, pages->width - PAGE_NUMBER_WIDTH);
  const MzParagraph number = mz_pages_set(pages, place, type, -1);
  int width = 0;
  pango_layout_set_ellipsize(name.layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_size(number.layout, &width, NULL);
  mz_pages_show(pages, &name, 0, 1, 0, y);
  mz_pages_show(pages, &number, 0, 1, pages->width - pango_units_to_double(width), y);
  g_object_unref(name.layout);
  g_object_unref(number.layout);
  cairo_show_page(pages->cr);
}

void mz_pages_turn(MzPages *pages) {
  finish_page(pages);
  pages->page++;
  pages->y = 0;
}

void mz_pages_end(MzPages *pages) {
  finish_page(pages);
  g_clear_object(&pages->context);
}

void mz_pages_reserve(MzPages *pages, double height) {
  if (pages->y > 0 && pages->y + height > pages->height)
    mz_pages_turn(pages);
}

void mz_pages_write(MzPages *pages, const char *markup, MzType type, double x) {
  const MzParagraph text = mz_pages_set(pages, markup, type, pages->width - x);
  for (int i = 0; i < text.lines; i++) {
    mz_pages_reserve(pages, text.leading);
    mz_pages_show(pages, &text, i, 1, x, pages->y);
    pages->y += text.leading;
  }
  g_object_unref(text.layout);
}
