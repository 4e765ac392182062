/* A weighted graph with its ends, as a world. A state is the index of a vertex. Its fields are
 * read-only, and the functions that change it are for the holder of the sole reference: see
 * mz_graph_make_writable(). */
#pragma once

#include "mz-graph-cost.h"

enum {
  MZ_MAX_VERTICES = 1000000,
  MZ_MAX_EDGES = 4000000,
  MZ_MAX_NAME = 64, /* characters */
};

#define MZ_NO_ESTIMATE ((MzCost)-1)
#define MZ_NO_EDGE G_MAXUINT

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

typedef struct MzGraphShape MzGraphShape;

typedef struct {
  MzWorld world;
  GArray *vertices; /* of MzVertex */
  GArray *edges;    /* of MzEdge, in the order that `listed` means */
  MzState start;    /* or MZ_NO_STATE */
  guint goal_count;
  MzGraphShape *shape; /* owns the names and edges; copies share it until one changes them */
} MzGraph;

/* What mz_graph_merge_edges() left out. */
typedef struct {
  guint loops;
  guint parallels;
  guint unequal; /* the parallels whose cost was not that of the edge before them */
  MzEdge first_loop;
  MzEdge first_parallel; /* an unequal one, if there is any */
} MzMerged;

MzGraph *mz_graph_new(void);
MzGraph *mz_graph_ref(const MzGraph *graph);
void mz_graph_unref(MzGraph *graph);

/* NULL for a world of another kind. */
const MzGraph *mz_world_get_graph(const MzWorld *world);

/* Replaces *graph by a private copy if anything else holds a reference to it. So a snapshot is just
 * a reference. */
gboolean mz_graph_make_writable(MzGraph **graph, GError **error);

/* The bytes that it holds, roughly. */
gsize mz_graph_measure(const MzGraph *graph);

/* Vertices. The holder of the sole reference may set any field of one but its name and is_goal. */

static inline MzVertex *mz_graph_get_vertex(const MzGraph *graph, MzState vertex) {
  return &g_array_index(graph->vertices, MzVertex, vertex);
}

static inline const char *mz_graph_get_name(const MzGraph *graph, MzState vertex) {
  return mz_graph_get_vertex(graph, vertex)->name;
}

/* MZ_NO_STATE if no vertex has just this name. */
MzState mz_graph_find(const MzGraph *graph, const char *name);

/* For a name that a person typed: just this name, or else the only one in another letter case.
 * Fails with a sentence, and MZ_NO_STATE. */
MzState mz_graph_look_up(const MzGraph *graph, const char *name, GError **error);

/* Fails for a name that is blank, too long, taken or more than one line, and past the limit.
 * Returns MZ_NO_STATE then. */
MzState mz_graph_add_vertex(MzGraph *graph, const char *name, GError **error);
gboolean mz_graph_rename(MzGraph *graph, MzState vertex, const char *name, GError **error);
/* With its edges. Later vertices move down by one. */
void mz_graph_remove_vertex(MzGraph *graph, MzState vertex);

/* The first of A to Z, AA, AB… that is free in any letter case. */
char *mz_graph_make_name(const MzGraph *graph);

/* MZ_NO_STATE for none. */
void mz_graph_set_start(MzGraph *graph, MzState vertex);
void mz_graph_set_goal(MzGraph *graph, MzState vertex, gboolean is_goal);
void mz_graph_clear_goals(MzGraph *graph);
/* `h` may be MZ_NO_ESTIMATE. */
void mz_graph_set_estimate(MzGraph *graph, MzState vertex, MzCost h);
void mz_graph_set_position(MzGraph *graph, MzState vertex, MzPosition position);

/* How many vertices have each of these. */
typedef struct {
  guint goals;
  guint estimates;
  guint positions;
} MzGraphCounts;

MzGraphCounts mz_graph_count(const MzGraph *graph);

/* Edges, one at a time. Each of these takes time in proportion to all the edges. */

static inline const MzEdge *mz_graph_get_edge(const MzGraph *graph, guint index) {
  return &g_array_index(graph->edges, MzEdge, index);
}

/* The edge that can be followed from one to the other, or MZ_NO_EDGE. */
guint mz_graph_find_edge(const MzGraph *graph, MzState from, MzState to);

/* It becomes the last. Fails for a loop, where an edge already leads that way, and past the limit.
 */
gboolean mz_graph_add_edge(MzGraph *graph, MzEdge edge, GError **error);
/* Later edges move down by one. */
void mz_graph_remove_edge(MzGraph *graph, guint index);
void mz_graph_set_cost(MzGraph *graph, guint index, MzCost cost);
/* These two fail where another edge already leads back. */
gboolean mz_graph_reverse_edge(MzGraph *graph, guint index, GError **error);
gboolean mz_graph_set_one_way(MzGraph *graph, guint index, gboolean is_one_way, GError **error);

/* Edges in bulk: append any, loops and parallels too, and then merge before any other use. */

gboolean mz_graph_append_edge(MzGraph *graph, MzEdge edge, GError **error);

/* In linear time. Each way between two vertices keeps its first place in the list and its lowest
 * cost, so a two-way edge that is matched in one direction only becomes one-way, or two one-way
 * edges. `merged` may be NULL. */
gboolean mz_graph_merge_edges(MzGraph *graph, MzMerged *merged, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzGraph, mz_graph_unref)
