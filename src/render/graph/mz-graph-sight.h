/* What a scene shows of a graph, and where, in the units of the scene. Painting and hit-testing
 * both go by it. Finding it takes one pass over the vertices, and is bounded otherwise. */
#pragma once

#include "mz-graph-drawing.h"

enum {
  MZ_MOST_SEEN_VERTICES = 16000
};

typedef struct {
  const MzScene *scene;
  const MzGraphDrawing *drawing;
  double zoom;       /* the length of a point between nodes */
  double pen;        /* and in a label */
  double spacing;    /* of a usual edge */
  double dot;        /* the radius of a node without a label */
  gboolean is_dense; /* too many vertices are in view to list */
  gboolean is_close; /* there is room for arrows and bends, and perhaps labels */
  GArray *vertices;  /* these four are of guint32, rising: what is in or near the view, */
  GArray *edges;
  GArray *boxed; /* and the vertices and edges whose labels show */
  GArray *priced;
} MzSight;

/* Whether labels show at this zoom, where they have room. */
gboolean mz_sight_has_text(const MzGraphDrawing *drawing, double cell);

MzSight mz_sight_take(const MzScene *scene);
void mz_sight_clear(MzSight *sight);

static inline MzPosition mz_sight_get_centre(const MzSight *sight, guint32 vertex) {
  const MzPosition point = sight->drawing->points[vertex];
  return (MzPosition){sight->scene->view.x + point.x * sight->zoom,
                      sight->scene->view.y + point.y * sight->zoom};
}

gboolean mz_sight_is_boxed(const MzSight *sight, guint32 vertex);
MzBox mz_sight_get_box(const MzSight *sight, guint32 vertex);

/* From one outline to the other where the view is close, and else between centres. */
MzCurve mz_sight_get_curve(const MzSight *sight, guint edge);

MzRect mz_sight_locate(const MzSight *sight, MzHit part);

/* The methods of the drawing. */
MzHit mz_graph_hit(const MzScene *scene, double x, double y);
MzRect mz_graph_locate(const MzScene *scene, MzHit part);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzSight, mz_sight_clear)
