/* A weighted graph with its ends, as a world. A state is the index of a vertex. Its fields are
 * read-only, and the functions that change it are for the holder of the sole reference: see
 * mz_graph_make_writable(). */
#pragma once

#include "mz-space.h"

enum {
  MZ_MAX_VERTICES = 1000000,
  MZ_MAX_EDGES = 4000000,
  MZ_MAX_NAME = 64,               /* characters */
  MZ_GRAPH_UNIT = 1000000,        /* costs and estimates are in millionths */
  MZ_MAX_GRAPH_COST = 1000000000, /* of one edge or estimate, in units */
};

#define MZ_NO_ESTIMATE ((MzCost)-1)

/* In any unit, with y growing upwards as on a map. */
typedef struct {
  double x;
  double y;
} MzPosition;

typedef struct {
  const char *name; /* the user's text; no two are the same */
  MzCost h;         /* or MZ_NO_ESTIMATE */
  MzPosition position;
  gboolean is_placed; /* it has a position */
  gboolean is_goal;
} MzVertex;

/* Never a loop, and no two edges lead the same way between the same vertices. */
typedef struct {
  guint32 from;
  guint32 to;
  MzCost cost;
  gboolean is_one_way;
} MzEdge;

typedef struct {
  MzWorld world;
  GArray *vertices; /* of MzVertex */
  GArray *edges;    /* of MzEdge, in the order that `listed` means */
  MzState start;    /* or MZ_NO_STATE */
} MzGraph;

MzGraph *mz_graph_new(void);
MzGraph *mz_graph_ref(const MzGraph *graph);
void mz_graph_unref(MzGraph *graph);

/* NULL for a world of another kind. */
const MzGraph *mz_world_get_graph(const MzWorld *world);

/* Replaces *graph by a private copy if anything else holds a reference to it. */
gboolean mz_graph_make_writable(MzGraph **graph, GError **error);

/* MZ_NO_STATE if no vertex has just this name. */
MzState mz_graph_find(const MzGraph *graph, const char *name);

/* Fails for a name that is empty, too long or taken, and past the limit. Returns MZ_NO_STATE then.
 */
MzState mz_graph_add_vertex(MzGraph *graph, const char *name, GError **error);

static inline MzVertex *mz_graph_get_vertex(const MzGraph *graph, MzState vertex) {
  return &g_array_index(graph->vertices, MzVertex, vertex);
}

static inline MzEdge *mz_graph_get_edge(const MzGraph *graph, guint index) {
  return &g_array_index(graph->edges, MzEdge, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzGraph, mz_graph_unref)
