/* The line between a long job, which may run on another thread, and whoever waits for it. */
#pragma once

#include <glib.h>

/* Starts zeroed. */
typedef struct {
  int thousandths;
  int cancelled;
  int before; /* the percentages that other parts of the job take */
  int after;
} MzProgress;

/* Called by the job every few milliseconds. Fails with MZ_ERROR_CANCELLED when the job should
 * stop. With a NULL progress it always succeeds. */
gboolean mz_progress_report(MzProgress *progress, guint64 done, guint64 total, GError **error);

/* For a job in parts: from now on, reports run from one percentage of the whole to another. */
void mz_progress_begin_part(MzProgress *progress, int from, int to);

double mz_progress_get_fraction(const MzProgress *progress);
void mz_progress_cancel(MzProgress *progress);
gboolean mz_progress_is_cancelled(const MzProgress *progress);
