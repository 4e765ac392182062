/* Reads a finished search's path on a thread, since one of millions of states takes several
 * frames. */
#pragma once

#include "mz-search.h"

typedef struct MzTracer MzTracer;

/* The search must stay as it is until the tracer is done. NULL if no thread can be had. */
MzTracer *mz_tracer_new(const MzSearch *search);

/* Whether it is done by `deadline`, in g_get_monotonic_time(). */
gboolean mz_tracer_wait(MzTracer *tracer, gint64 deadline);

/* Waits for it, and frees it. Returns what mz_search_read_path() did. */
GArray *mz_tracer_finish(MzTracer *tracer);
