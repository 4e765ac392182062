/* The events of one step, sorted into what there is to say about it. */
#pragma once

#include "mz-events.h"

typedef struct {
  const MzEvent *taken; /* the expansion or the goal; NULL if the search ended without a path */
  const MzEvent *iteration;
  const MzEvent *bound;
  const MzEvent *last_cut;
  const MzEvent *last_skip;
  const MzEvent *opened[MZ_DIRECTIONS];
  const MzEvent *improved[MZ_DIRECTIONS];
  guint open_count;
  guint improve_count;
  guint cuts;
  guint skips;
  guint backtracks;
  guint64 scanned;
} MzDigest;

MzDigest mz_digest(const MzEvent *events);
