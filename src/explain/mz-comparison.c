#include "mz-comparison.h"

#include "mz-prose.h"

#include <glib/gi18n.h>

MzCost mz_comparison_measure_gap(const MzPicture *picture, MzCost optimum) {
  const MzCost gap = picture->tally.cost - optimum;
  /* An any-angle length is rounded on its own, and so can be a unit away from the same path's. */
  return (picture->traits & MZ_TRAIT_ANY_ANGLE) && ABS(gap) <= 1 ? 0 : gap;
}

static char *print_gap(const MzEntrant *entrant) {
  if (entrant->picture->path == NULL || entrant->optimum == MZ_COST_INFINITE)
    return g_strdup("—");
  const MzCost gap = mz_comparison_measure_gap(entrant->picture, entrant->optimum);
  if (gap == 0)
    return g_strdup("0");
  if (entrant->optimum == 0)
    return g_strdup(MZ_COST(&entrant->picture->problem, gap));
  return g_strdup_printf("%s (%s%%)", MZ_COST(&entrant->picture->problem, gap),
                         MZ_DECIMAL(100.0 * (double)gap / (double)entrant->optimum, 2));
}

GStrv mz_comparison_make_row(const MzEntrant *entrant) {
  g_autoptr(GStrvBuilder) row = g_strv_builder_new();
  if (entrant == NULL) {
    g_strv_builder_add_many(row, _("Algorithm"), _("Cost"), _("Gap from optimal"), _("Expansions"),
                            _("Peak memory (nodes)"), _("Search time"), NULL);
    return g_strv_builder_end(row);
  }
  const MzTally *tally = &entrant->picture->tally;
  const char *failure = tally->status == MZ_STATUS_NO_PATH ? _("no path") : _("gave up");
  g_autofree char *gap = print_gap(entrant);
  g_strv_builder_add_many(
      row, entrant->name,
      tally->status == MZ_STATUS_FOUND ? MZ_COST(&entrant->picture->problem, tally->cost) : failure,
      gap, MZ_COUNT(tally->counters.expanded), MZ_COUNT(tally->counters.peak_nodes),
      MZ_SECONDS(entrant->seconds), NULL);
  return g_strv_builder_end(row);
}
