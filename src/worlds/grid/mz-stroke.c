#include "mz-stroke.h"

typedef struct {
  int size;
  void (*visit)(MzPoint point, gpointer data);
  gpointer data;
} Tracer;

/* Visits the brush at this point, or after a move only the edge that leads. */
static void stamp(const Tracer *tracer, MzPoint point, MzPoint move) {
  const int back = (tracer->size - 1) / 2;
  const int on = tracer->size / 2;
  const MzPoint first = {point.x + (move.x > 0 ? on : -back), point.y + (move.y > 0 ? on : -back)};
  const MzPoint last = {point.x + (move.x < 0 ? -back : on), point.y + (move.y < 0 ? -back : on)};
  for (int y = first.y; y <= last.y; y++)
    for (int x = first.x; x <= last.x; x++)
      tracer->visit((MzPoint){x, y}, tracer->data);
}

/* Leaves out the brush at `from`. */
static void trace_line(const Tracer *tracer, MzPoint from, MzPoint to) {
  const gint64 across = ABS(to.x - from.x);
  const gint64 down = ABS(to.y - from.y);
  for (MzPoint point = from; !mz_point_equal(point, to);) {
    /* Cross whichever cell border the line meets first. */
    const gint64 x = ABS(point.x - from.x);
    const gint64 y = ABS(point.y - from.y);
    const MzPoint move = (2 * x + 1) * down < (2 * y + 1) * across
                             ? (MzPoint){to.x > from.x ? 1 : -1, 0}
                             : (MzPoint){0, to.y > from.y ? 1 : -1};
    point = (MzPoint){point.x + move.x, point.y + move.y};
    stamp(tracer, point, move);
  }
}

void mz_stroke_trace(const MzStroke *stroke, void (*visit)(MzPoint point, gpointer data),
                     gpointer data) {
  const Tracer tracer = {stroke->size, visit, data};
  const MzPoint from = stroke->from;
  const MzPoint to = stroke->to;
  stamp(&tracer, from, (MzPoint){0, 0});
  if (stroke->shape != MZ_STROKE_RECTANGLE) {
    trace_line(&tracer, from, to);
    return;
  }
  const MzPoint corners[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
  for (gsize i = 1; i < G_N_ELEMENTS(corners); i++)
    trace_line(&tracer, corners[i - 1], corners[i]);
}

gsize mz_stroke_bound(const MzStroke *stroke, const MzGrid *grid) {
  return (gsize)2 * stroke->size * (grid->width + grid->height + 2 * stroke->size);
}
