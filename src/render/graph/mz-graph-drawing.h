/* Where the parts of a graph lie, in points with y growing downwards. A small graph is a diagram:
 * all its text shows, and grows and shrinks with it. A larger one is a map: its nodes are dots,
 * which become labels of a fixed size as zooming gives them room. */
#pragma once

#include "mz-curve.h"
#include "mz-drawing.h"
#include "mz-node-shapes.h"

enum {
  MZ_POINTS_A_CELL = 64,
};

typedef struct {
  float bend;           /* as in mz_curve_make() */
  float share;          /* where the cost lies along the part between the nodes */
  guint8 has_arrow : 1; /* on a map, two opposite edges of one cost are a plain line */
  guint8 is_hidden : 1; /* the second of those */
} MzEdgeShape;

typedef struct {
  MzDrawing drawing;
  const MzGraph *graph;
  gboolean is_map;
  MzNodeStyle style;
  MzPosition *positions; /* for each vertex: its own, or the layout's */
  MzPosition origin;     /* the position that is at 0, 0 */
  double scale;          /* points to a unit of position */
  MzPosition *points;    /* for each vertex */
  MzEdgeShape *shapes;   /* for each edge */
  MzIncidence incidence;
  GArray *goals;  /* of guint32 */
  double spacing; /* the length of a usual edge */
  double slack;   /* of a diagram: how much larger its text could be, and still fit */
} MzGraphDrawing;

extern const MzDrawingMethods mz_graph_drawing_methods;

/* NULL for a drawing of another kind. */
static inline const MzGraphDrawing *mz_drawing_get_graph(const MzDrawing *drawing) {
  return drawing->methods == &mz_graph_drawing_methods ? (const MzGraphDrawing *)drawing : NULL;
}

/* The position that a vertex needs in order to be drawn at this place of a view. */
MzPosition mz_graph_drawing_find_position(const MzGraphDrawing *drawing, const MzView *view,
                                          double x, double y);

/* The outline of a vertex with its label, where a point is `pen` long. */
MzBox mz_graph_drawing_get_box(const MzGraphDrawing *drawing, guint32 vertex, double pen);

/* How far outside its box the line round a vertex lies, in points: a goal has a second one. */
static inline double mz_graph_measure_rim(const MzGraph *graph, guint32 vertex) {
  return mz_graph_get_vertex(graph, vertex)->is_goal ? MZ_GOAL_RIM : 0;
}

/* The edge that is drawn for a move, or MZ_NO_EDGE. */
guint mz_graph_drawing_find_edge(const MzGraphDrawing *drawing, guint32 from, guint32 to);
