/* What the nodes of a graph and of a search tree share. `pen` is the length of a point. */
#pragma once

#include "mz-writer.h"

enum {
  MZ_GOAL_RIM = 4,
  MZ_NUMBER_TEXT = 11,
  MZ_BADGE = 18, /* the height of the badge for such a number */
};

/* Lengths are in points. */
typedef struct {
  MzColour colour;
  double width;
  double dash; /* 0 for a solid line */
  double gap;
} MzLine;

static inline MzRect mz_rect_grow(MzRect rect, double by) {
  return (MzRect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

/* So much of the way from the floor to the ink, or all of it in grey. */
MzColour mz_palette_shade(const MzPalette *palette, double share);

/* Strokes the path. */
void mz_line_stroke(cairo_t *cr, MzLine line, double pen);

MzColour mz_node_get_current_fill(const MzPalette *palette);

/* In grey the outline says what the fill does in colour. */
MzLine mz_node_choose_outline(const MzPalette *palette, guint tone, MzColour fill);

void mz_node_paint_box(cairo_t *cr, MzRect rect, double radius, MzColour fill, MzLine line,
                       double pen);

/* A line round a node, so many points outside it. */
void mz_node_paint_halo(cairo_t *cr, MzRect rect, double radius, double out, MzLine line,
                        double pen);

/* The start has a bold outline, and a goal a double one. */
void mz_node_paint_end(cairo_t *cr, const MzPalette *palette, MzEnd end, MzRect rect, double radius,
                       double pen);

/* A badge, centred here. The writer is of MZ_NUMBER_TEXT, in the floor's colour. */
void mz_node_paint_number(MzWriter *writer, const MzPalette *palette, const char *text, double x,
                          double y);
