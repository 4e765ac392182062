#include "mz-progress.h"

#include "mz-error.h"

#include <glib/gi18n.h>

gboolean mz_progress_report(MzProgress *progress, guint64 done, guint64 total, GError **error) {
  if (progress == NULL)
    return TRUE;
  if (mz_progress_is_cancelled(progress)) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_CANCELLED, _("Cancelled."));
    return FALSE;
  }
  const guint64 span = 10ULL * (100 - progress->before - progress->after);
  g_atomic_int_set(&progress->thousandths,
                   10 * progress->before + (int)(span * MIN(done, total) / MAX(total, 1)));
  return TRUE;
}

void mz_progress_begin_part(MzProgress *progress, int from, int to) {
  progress->before = from;
  progress->after = 100 - to;
}

double mz_progress_get_fraction(const MzProgress *progress) {
  return g_atomic_int_get(&progress->thousandths) / 1000.0;
}

void mz_progress_cancel(MzProgress *progress) {
  g_atomic_int_set(&progress->cancelled, TRUE);
}

gboolean mz_progress_is_cancelled(const MzProgress *progress) {
  return g_atomic_int_get(&progress->cancelled);
}
