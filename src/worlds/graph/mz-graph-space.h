/* A graph under its rules, and the verdict on its table of h. */
#pragma once

#include "mz-graph-arcs.h"

/* Exact. A vertex without an h has 0. */
typedef struct {
  gboolean is_admissible;
  gboolean is_consistent;

  /* Unless it is admissible: the vertex whose h is furthest above the cost from there to a goal. */
  MzState vertex;
  MzCost distance;

  /* Unless it is consistent: the edge along which h falls furthest beyond the cost, with the end
   * at which h is higher. If no edge does that, MZ_NO_EDGE and a goal whose h is not 0. */
  guint edge;
  MzState high_end;
} MzVerdict;

/* Judges the table, whichever heuristic is in use. It takes as long as making a space, and `like`
 * helps in the same way. */
gboolean mz_graph_judge(const MzGraph *graph, const MzSpace *like, MzVerdict *verdict,
                        GError **error);

/* One sentence with the arithmetic of each fault; or NULL where the verdict has none. */
char *mz_verdict_explain_overestimate(const MzVerdict *verdict, const MzGraph *graph);
char *mz_verdict_explain_inconsistency(const MzVerdict *verdict, const MzGraph *graph);

typedef struct {
  MzSpace space;
  const MzGraph *graph;
  MzGraphArcs *arcs;
  MzCost *estimates[2]; /* for each vertex, by MzSide; or NULL for 0 */
  double scale;         /* of the heuristic SCALED: the lowest cost per unit of length */
  MzVerdict verdict;    /* on the heuristic in force */
} MzGraphSpace;

static inline const MzGraphSpace *mz_graph_space(const MzSpace *space) {
  return (const MzGraphSpace *)space;
}

/* The methods of the world. */
gsize mz_graph_space_measure(const MzWorld *world, const MzOptions *options, const MzSpace *like);
MzSpace *mz_graph_space_new(MzWorld *world, const MzOptions *rules, const MzSpace *like,
                            GError **error);
