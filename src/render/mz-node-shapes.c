#include "mz-node-shapes.h"

#include <string.h>

MzColour mz_palette_shade(const MzPalette *palette, double share) {
  return mz_colour_mix(palette->floor, palette->ink, mz_palette_soften(palette, share));
}

MzColour mz_node_get_current_fill(const MzPalette *palette) {
  return palette->is_grey ? palette->early : mz_colour_mix(palette->floor, palette->trail, 0.42);
}

void mz_line_stroke(cairo_t *cr, MzLine line, double pen) {
  const double dashes[] = {line.dash * pen, line.gap * pen};
  mz_colour_use(cr, line.colour, 1);
  cairo_set_line_width(cr, line.width * pen);
  cairo_set_dash(cr, dashes, line.dash > 0 ? 2 : 0, 0);
  cairo_stroke(cr);
  cairo_set_dash(cr, NULL, 0, 0);
}

MzLine mz_node_choose_outline(const MzPalette *palette, guint tone, MzColour fill) {
  const MzLook forward = mz_look_from(tone, MZ_SIDE_FORWARD);
  const MzLook backward = mz_look_from(tone, MZ_SIDE_BACKWARD);
  if (tone == MZ_LOOK_CUT_OFF)
    return (MzLine){palette->cut_off, 2.2, palette->is_grey ? 1.5 : 0, 2.5};
  if (!palette->is_grey)
    return (MzLine){mz_colour_mix(fill, palette->ink, 0.5), 1.2, 0, 0};
  if (forward > MZ_LOOK_EXPLORED || backward == MZ_LOOK_EXPLORED)
    return (MzLine){palette->ink, 3.8, 0, 0};
  if (forward == MZ_LOOK_EXPLORED)
    return (MzLine){palette->ink, 2.2, 0, 0};
  if (backward == MZ_LOOK_OPEN)
    return (MzLine){palette->ink, 2.2, 13, 4};
  return forward == MZ_LOOK_OPEN ? (MzLine){palette->ink, 2.2, 6, 3.5}
                                 : (MzLine){palette->ink, 0.9, 0, 0};
}

void mz_node_paint_box(cairo_t *cr, MzRect rect, double radius, MzColour fill, MzLine line,
                       double pen) {
  mz_shape_add_rounded(cr, rect, radius);
  mz_colour_use(cr, fill, 1);
  cairo_fill_preserve(cr);
  mz_line_stroke(cr, line, pen);
}

void mz_node_paint_halo(cairo_t *cr, MzRect rect, double radius, double out, MzLine line,
                        double pen) {
  mz_shape_add_rounded(cr, mz_rect_grow(rect, out * pen), radius + out * pen);
  mz_line_stroke(cr, line, pen);
}

void mz_node_paint_end(cairo_t *cr, const MzPalette *palette, MzEnd end, MzRect rect, double radius,
                       double pen) {
  const MzColour colour = end == MZ_END_START ? palette->start : palette->goal;
  if (!palette->is_grey)
    mz_node_paint_halo(cr, rect, radius, 0, (MzLine){colour, end == MZ_END_START ? 3.2 : 1.8, 0, 0},
                       pen);
  if (end == MZ_END_GOAL)
    mz_node_paint_halo(cr, rect, radius, MZ_GOAL_RIM,
                       (MzLine){colour, palette->is_grey ? 0.9 : 1.8, 0, 0}, pen);
}

void mz_node_paint_number(MzWriter *writer, const MzPalette *palette, const char *text, double x,
                          double y) {
  const double height = MZ_BADGE * writer->pen;
  const double width =
      MAX(MZ_BADGE, 0.54 * MZ_NUMBER_TEXT * (double)strlen(text) + 7) * writer->pen;
  const MzRect badge = {x - width / 2, y - height / 2, width, height};
  mz_shape_add_rounded(writer->cr, badge, height / 2);
  mz_colour_use(writer->cr, palette->ink, 1);
  cairo_fill(writer->cr);
  mz_writer_write(writer, text, badge);
}
