/* Writes labels of one size, weight and colour, each in the middle of its room, and smaller where
 * it would not fit. Some appear only when the writer is finished. */
#pragma once

#include "mz-numerals.h"

typedef struct {
  cairo_t *cr;
  double size; /* in points */
  double pen;  /* the length of a point */
  PangoWeight weight;
  MzColour colour;
  MzNumerals *numerals;
  PangoLayout *layout; /* NULL until it is needed */
} MzWriter;

MzWriter mz_writer_begin(cairo_t *cr, const MzScene *scene, double size, double pen,
                         PangoWeight weight, MzColour colour);
void mz_writer_finish(MzWriter *writer);

/* On as many lines as the room is high enough for. */
void mz_writer_typeset(MzWriter *writer, const char *text, MzRect room);

/* Much quicker for ASCII that fits on a line, but without kerning. */
void mz_writer_write(MzWriter *writer, const char *text, MzRect room);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzWriter, mz_writer_finish)
