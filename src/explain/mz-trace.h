/* A whole run as a stream of text, written piece by piece so that memory does not grow with its
 * length. docs/command-line.md describes the formats. */
#pragma once

#include "mz-progress.h"
#include "mz-search.h"

typedef enum {
  MZ_TRACE_TEXT,
  MZ_TRACE_CSV,
  MZ_TRACE_POSTHOC,
} MzTraceFormat;

/* Takes the next piece, which is UTF-8 and ends between characters. */
typedef gboolean (*MzWriteFunc)(gpointer sink, const void *data, gsize length, GError **error);

/* Runs a search from step 0 to its end, unless a write fails or it is cancelled. It blocks, and may
 * run on any thread. `expected_steps` is only for the progress, and 0 if unknown. */
gboolean mz_trace_write(MzSearch *search, MzTraceFormat format, guint64 expected_steps,
                        MzWriteFunc write, gpointer sink, MzProgress *progress, GError **error);

/* The same, but it stops after `last_step`. If the search has not ended by then, the text says so.
 */
gboolean mz_trace_write_until(MzSearch *search, MzTraceFormat format, guint64 last_step,
                              MzWriteFunc write, gpointer sink, MzProgress *progress,
                              GError **error);
