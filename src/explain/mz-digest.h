/* The events of one step, sorted into what there is to say about it. */
#pragma once

#include "mz-events.h"

typedef struct {
  const MzEvent *taken; /* the expansion or the goal; NULL if the search ended without a path */
  const MzEvent *iteration;
  const MzEvent *bound;
  const MzEvent *last_cut;
  const MzEvent *last_skip;
  /* The first of each kind, or NULL. mz_digest_next() finds the others. */
  const MzEvent *opened;
  const MzEvent *improved;
  const MzEvent *reopened;
  const MzEvent *last_entry; /* of any of those three kinds */
  guint open_count;
  guint improve_count;
  guint reopen_count;
  guint cuts;
  guint skips;
  guint backtracks;
  guint64 scanned;
} MzDigest;

MzDigest mz_digest(const MzEvent *events);

/* The step's next event of the same kind, or NULL. */
const MzEvent *mz_digest_next(const MzEvent *event);

/* The goal that the step generated, if that ends the search; else NULL. */
const MzEvent *mz_digest_find_goal(const MzDigest *digest, const MzProblem *problem);

/* Whether a student's script chose the node of this step, so that no rule may be given for it. */
gboolean mz_digest_is_scripted(const MzProblem *problem, guint64 step);
