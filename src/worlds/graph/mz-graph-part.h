/* A connected part of a graph while it is being laid out. Its nodes are numbered from 0, and their
 * positions are in cells: an edge is best one cell long. */
#pragma once

#include "mz-graph-geometry.h"

typedef struct {
  guint32 to;
  MzSize label; /* in points */
} MzLink;

typedef struct {
  MzSize box; /* in points */
  gboolean is_fixed;
  gboolean is_goal;
} MzPartNode;

typedef struct {
  guint count;
  guint free_count; /* of the nodes that are not fixed */
  MzPartNode *nodes;
  MzPosition *at;
  guint32 *firsts; /* node v has links[firsts[v]] up to links[firsts[v + 1]], one to a neighbour */
  MzLink *links;
  guint32 start; /* or MZ_NO_STATE */
  MzSize cell;   /* in points */

  /* Distances are kept to a few pivots, or to all nodes if there are few. */
  guint pivot_count;
  guint32 *pivots;
  float *hops; /* from node v to pivot p at v × pivot_count + p; below 0 if there is no way */
} MzPart;

/* How bad a drawing is. */
typedef struct {
  double faults;   /* crossings, and things that touch */
  double ugliness; /* those and all the rest */
} MzScore;

/* Moves the free nodes between the points of a lattice of half cells, to remove faults. Each of
 * `sweeps` takes time in proportion to the free nodes times the links. */
MzScore mz_part_anneal(MzPart *part, guint sweeps, MzRandom *random);
