/* Reads a finished search's path on a thread, since one of millions of states takes several
 * frames. */
#pragma once

#include "mz-search.h"

typedef struct MzTracer MzTracer;

/* Each is NULL if memory ran out. */
typedef struct {
  GArray *path;
  GBytes *states; /* those of a long path, as in mz-state-set.h; else NULL */
} MzTraced;

/* The search must stay as it is until the tracer is done. NULL if no thread can be had. */
MzTracer *mz_tracer_new(const MzSearch *search);

/* Whether it is done by `deadline`, in g_get_monotonic_time(). */
gboolean mz_tracer_wait(MzTracer *tracer, gint64 deadline);

/* Waits for it, and frees it. */
MzTraced mz_tracer_finish(MzTracer *tracer);
