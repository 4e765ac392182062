/* The open node that a step passed over for its own, and what decided between them. */
#pragma once

#include "mz-digest.h"
#include "mz-open-list.h"

typedef struct {
  MzValues values; /* as they stood before the step */
  guint count;     /* of the nodes that had this f; 0 if no other node was open */
} MzRival;

/* How a tie was broken, in untranslated words. */
typedef struct {
  const char *headline; /* [node] */
  const char *move;     /* the same, after MZ_SAY_MAKE_MOVE */
  const char *sentence; /* [node, its h, the rival's h] */
} MzTieBreak;

/* The node that would have gone next. `open` is the list after the step. */
MzRival mz_rival_find(const MzPicture *picture, const MzDigest *digest, const MzOpenList *open);

/* A node as it stood before the picture's step improved it. Its parent is known only where
 * mz_problem_makes_nodes(). */
MzValues mz_rival_get_old_values(const MzPicture *picture, const MzEvent *improvement);

/* Whether h can decide between two nodes with the same f. */
gboolean mz_rival_ties_go_by_h(const MzProblem *problem);

/* Why `taken` went before a node with the same f. */
const MzTieBreak *mz_rival_break_tie(const MzProblem *problem, MzValues taken, MzValues rival);
