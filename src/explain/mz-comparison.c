#include "mz-comparison.h"

#include "mz-prose.h"

#include <glib/gi18n.h>
#include <math.h>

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

/* Enough decimals, and at least `fewest`, that so small a difference is not rounded away. */
static int count_decimals(double difference, int fewest) {
  return MAX(fewest, (int)ceil(-log10(MAX(difference, 1e-9))));
}

/* What goes before "as many". */
static char *print_ratio(guint64 count, guint64 base) {
  static const struct {
    double ratio;
    const char *words;
  } fractions[] = {
      {1.0 / 2, NC_("as many", "half")},
      {1.0 / 3, NC_("as many", "a third")},
      {1.0 / 4, NC_("as many", "a quarter")},
      {1.0 / 10, NC_("as many", "a tenth")},
  };
  if (count == base)
    return g_strdup(C_("as many", "exactly"));
  const double ratio = (double)count / (double)MAX(base, 1);
  if (ratio > 1)
    return g_strdup_printf(C_("as many", "%s times"),
                           ratio >= 10 ? MZ_COUNT(llround(ratio))
                                       : MZ_DECIMAL(ratio, count_decimals(ratio - 1, 2)));
  for (gsize i = 0; i < G_N_ELEMENTS(fractions); i++)
    if (fabs(ratio / fractions[i].ratio - 1) < 0.02)
      return g_strdup(g_dpgettext2(NULL, "as many", fractions[i].words));
  const int decimals = count_decimals(100 * MIN(ratio, 1 - ratio), ratio < 0.1 ? 2 : 0);
  return g_strdup_printf("%s%%", MZ_DECIMAL(100 * ratio, decimals));
}

char *mz_comparison_sum_up(const MzEntrant *entrants, guint count) {
  GString *prose = g_string_new(NULL);
  const MzCounters *base = &entrants[0].picture->tally.counters;
  for (guint i = 1; i < count; i++) {
    const MzCounters *counters = &entrants[i].picture->tally.counters;
    g_autofree char *expanded = print_ratio(counters->expanded, base->expanded);
    g_autofree char *held = print_ratio(counters->peak_nodes, base->peak_nodes);
    mz_prose_add(prose, _("%s expanded %s as many nodes as %s, and held %s as many."),
                 entrants[i].name, expanded, entrants[0].name, held);
  }
  return g_string_free(prose, FALSE);
}
