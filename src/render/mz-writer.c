#include "mz-writer.h"

#include "mz-graph-geometry.h"

MzWriter mz_writer_begin(cairo_t *cr, const MzScene *scene, double size, double pen,
                         PangoWeight weight, MzColour colour) {
  /* Each new size costs a font, so zooming goes through only a few. */
  MzNumerals *numerals = mz_numerals_new(cr, round(4 * size * pen) / 4, weight);
  mz_numerals_set_grain(numerals, scene->vector ? 0.01 : 1 / scene->scale);
  return (MzWriter){cr, size, pen, weight, colour, numerals, NULL};
}

void mz_writer_finish(MzWriter *writer) {
  mz_numerals_show(writer->numerals, writer->cr, writer->colour, 1);
  mz_numerals_free(writer->numerals);
  if (writer->layout != NULL)
    g_object_unref(writer->layout);
}

/* Breaks the text into at most so many lines, and returns their width. */
static double break_lines(PangoLayout *layout, double room, int lines) {
  int width = lines > 1 ? pango_units_from_double(room) : -1;
  pango_layout_set_width(layout, width);
  while (width > 0 && pango_layout_get_line_count(layout) > lines)
    pango_layout_set_width(layout, width += width / 8);
  pango_layout_get_size(layout, &width, NULL);
  return pango_units_to_double(width);
}

void mz_writer_typeset(MzWriter *writer, const char *text, MzRect room) {
  if (writer->layout == NULL) {
    writer->layout = mz_shape_make_text("", writer->size, writer->weight);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(writer->layout, attributes);
    pango_layout_set_wrap(writer->layout, PANGO_WRAP_WORD_CHAR);
  }
  pango_layout_set_text(writer->layout, text, -1);
  const int most = MAX((int)(room.height / writer->pen / MZ_NAME_LEADING + 0.3), 1);
  const double width = break_lines(writer->layout, room.width / writer->pen, most);
  const double scale = MIN(writer->pen, room.width / MAX(width, 1));
  const int count = pango_layout_get_line_count(writer->layout);
  cairo_save(writer->cr);
  cairo_translate(writer->cr, room.x + room.width / 2, room.y + room.height / 2);
  cairo_scale(writer->cr, scale, scale);
  mz_colour_use(writer->cr, writer->colour, 1);
  for (int i = 0; i < count; i++) {
    PangoLayoutLine *line = pango_layout_get_line_readonly(writer->layout, i);
    PangoRectangle extents;
    pango_layout_line_get_extents(line, NULL, &extents);
    mz_shape_line_of_text(writer->cr, line, -pango_units_to_double(extents.width) / 2,
                          (i - (count - 1) / 2.0) * MZ_NAME_LEADING + 0.35 * writer->size);
  }
  cairo_restore(writer->cr);
}

void mz_writer_write(MzWriter *writer, const char *text, MzRect room) {
  if (!g_str_is_ascii(text) || !mz_numerals_add(writer->numerals, text, room.x + room.width / 2,
                                                room.y + room.height / 2, 0.5, room.width))
    mz_writer_typeset(writer, text, room);
}
