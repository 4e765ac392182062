/* What the next step of a search could take, and making it take something else. It is for a problem
 * that has a script, even an empty one. */
#pragma once

#include "mz-search.h"

typedef enum {
  MZ_STANDING_FIRST,   /* the rules in force take it */
  MZ_STANDING_TIED,    /* another tie rule or neighbour order would */
  MZ_STANDING_SIBLING, /* so would another order of neighbours, if that did not go by f */
  MZ_STANDING_LATER,   /* it must wait, but the search can go on from it */
  MZ_STANDING_ON_PATH, /* it is on the current path, and cannot be taken */
} MzStanding;

/* A node. It is good until the search moves. */
typedef struct {
  MzStanding standing;
  MzState state;
  MzState parent; /* MZ_NO_STATE for a root */
  MzCost g;
  MzCost threshold; /* that it is held to, or 0 */
  MzRank rank;      /* in an open list */
  gsize place;      /* for the stepper */
} MzCandidate;

/* FALSE ends the visit. */
typedef gboolean (*MzVisitor)(const MzCandidate *candidate, gpointer data);

/* Of the nodes that can be taken, the search's own choice comes first. A depth-first search goes
 * from its deepest node to the root of its next pass. A search that has ended has none. */
void mz_search_visit(MzSearch *search, MzVisitor visitor, gpointer data);

/* FALSE if no such node can be taken. */
gboolean mz_search_find(MzSearch *search, MzPick pick, MzCandidate *found);

/* Sets a path to the states that stand at least this well, each once, with the search's own first.
 */
void mz_search_list_choices(MzSearch *search, MzStanding worst, GArray *states);

/* Makes the next step take a node. A depth-first search drops what it backs up past to reach it. */
void mz_search_steer(MzSearch *search, const MzCandidate *chosen);
