/* The one thing to say of a comparison. Giving up matters most, then a path that beats the grid,
 * then what equally cheap paths took to find, and last what a dearer path saved. */
#include "mz-comparison.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static MzStatus status_of(const MzEntrant *entrant) {
  return entrant->picture->tally.status;
}

static MzCost cost_of(const MzEntrant *entrant) {
  return entrant->picture->tally.cost;
}

static guint64 work_of(const MzEntrant *entrant) {
  return entrant->picture->tally.counters.expanded;
}

static guint64 memory_of(const MzEntrant *entrant) {
  return entrant->picture->tally.counters.peak_nodes;
}

static gboolean has(const MzEntrant *entrant, MzTraits traits) {
  return (entrant->picture->traits & traits) == traits;
}

/* Whether both end alike: in the same way, and at the same cost. */
static gboolean are_peers(const MzEntrant *a, const MzEntrant *b) {
  return status_of(a) == status_of(b) && (mz_comparison_measure_gap(a->picture, cost_of(b)) == 0 ||
                                          mz_comparison_measure_gap(b->picture, cost_of(a)) == 0);
}

/* A path goes before a proof that there is none, and that before giving up, as in MzStatus. */
static gboolean is_better(const MzEntrant *a, const MzEntrant *b) {
  if (status_of(a) != status_of(b))
    return status_of(a) < status_of(b);
  if (!are_peers(a, b))
    return cost_of(a) < cost_of(b);
  return work_of(a) != work_of(b) ? work_of(a) < work_of(b) : memory_of(a) < memory_of(b);
}

static gboolean is_known_cheapest(const MzEntrant *entrant) {
  if (status_of(entrant) != MZ_STATUS_FOUND || has(entrant, MZ_TRAIT_ANY_ANGLE))
    return FALSE;
  g_autofree char *caveat = mz_problem_get_caveat(&entrant->picture->problem);
  return caveat == NULL || cost_of(entrant) == entrant->optimum;
}

/* The entrants that a verdict may name. Those that there is none of are NULL. */
typedef struct {
  const MzEntrant *best;
  const MzEntrant *worst;
  const MzEntrant *worst_peer; /* of the best, which may be that itself */
  const MzEntrant *best_on_grid;
  const MzEntrant *leanest_ida; /* among the peers, if it holds less than the best */
  gboolean is_cheapest;         /* the path of the best is known to be */
} Field;

static Field rank(const MzEntrant *entrants, guint count) {
  const MzEntrant *end = entrants + count;
  Field field = {.best = entrants, .worst = entrants};
  for (const MzEntrant *each = entrants; each < end; each++) {
    if (is_better(each, field.best))
      field.best = each;
    if (is_better(field.worst, each))
      field.worst = each;
    if (!has(each, MZ_TRAIT_ANY_ANGLE) &&
        (field.best_on_grid == NULL || is_better(each, field.best_on_grid)))
      field.best_on_grid = each;
  }
  field.worst_peer = field.best;
  for (const MzEntrant *each = entrants; each < end; each++) {
    if (!are_peers(each, field.best))
      continue;
    field.is_cheapest |= is_known_cheapest(each) && !has(field.best, MZ_TRAIT_ANY_ANGLE);
    if (is_better(field.worst_peer, each))
      field.worst_peer = each;
    if (has(each, MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS) &&
        memory_of(each) < memory_of(field.leanest_ida != NULL ? field.leanest_ida : field.best))
      field.leanest_ida = each;
  }
  return field;
}

/* Enough decimals, and at least `fewest`, that so small a difference is not rounded away. */
static int count_decimals(double difference, int fewest) {
  return MAX(fewest, (int)ceil(-log10(MAX(difference, 1e-9))));
}

/* Never rounded to 0% or 100%. */
static char *print_percentage(guint64 part, guint64 whole) {
  const double share = 100.0 * (double)part / (double)MAX(whole, 1);
  const int decimals = count_decimals(MIN(share, fabs(100 - share)), 0);
  return g_strdup_printf("%s%%", MZ_DECIMAL(share, decimals));
}

/* A jump point search works at its scans too, so only its expansions can be compared. */
static char *print_share_of_work(const MzEntrant *less, const MzEntrant *more) {
  g_autofree char *share = print_percentage(work_of(less), work_of(more));
  if (has(less, MZ_TRAIT_JUMPS) || has(more, MZ_TRAIT_JUMPS))
    return g_strdup_printf(_("%s of the expansions of %s"), share, more->name);
  /* Translators: both mean the same, as in "8% of Dijkstra’s work". The first is for long names. */
  return g_strdup_printf(strchr(more->name, ' ') != NULL ? _("%s of the work of %s")
                                                         : _("%s of %s’s work"),
                         share, more->name);
}

static char *tell_giving_up(const Field *field) {
  const char *best = field->best->name;
  if (status_of(field->best) == MZ_STATUS_GAVE_UP)
    return g_strdup(_("Every search gives up"));
  if (status_of(field->best) == MZ_STATUS_NO_PATH)
    return g_strdup_printf(_("%s shows that there is no path, but %s gives up"), best,
                           field->worst->name);
  return g_strdup_printf(field->is_cheapest ? _("%s finds the cheapest path, but %s gives up")
                                            : _("%s finds a path, but %s gives up"),
                         best, field->worst->name);
}

static char *tell_no_path(const Field *field) {
  if (work_of(field->best) == work_of(field->worst))
    return g_strdup(_("There is no path"));
  g_autofree char *work = print_share_of_work(field->best, field->worst);
  /* Translators: the last %s is a phrase such as "8% of Dijkstra’s work". */
  return g_strdup_printf(_("There is no path: %s shows it with %s"), field->best->name, work);
}

static char *tell_any_angle(const MzEntrant *best, const MzEntrant *on_grid) {
  g_autofree char *saving = print_percentage(cost_of(on_grid) - cost_of(best), cost_of(on_grid));
  return g_strdup_printf(_("%s cuts across the grid, for %s less cost than %s"), best->name, saving,
                         on_grid->name);
}

static char *tell_trade(const MzEntrant *ida, const MzEntrant *best) {
  g_autofree char *memory = print_percentage(memory_of(ida), memory_of(best));
  const double times = (double)work_of(ida) / (double)MAX(work_of(best), 1);
  return g_strdup_printf(_("%s needs %s of the memory of %s, but %s times the expansions"),
                         ida->name, memory, best->name,
                         times >= 10 ? MZ_COUNT(llround(times))
                                     : MZ_DECIMAL(times, count_decimals(times - 1, 1)));
}

static char *tell_work(const Field *field) {
  const char *best = field->best->name;
  g_autofree char *work = print_share_of_work(field->best, field->worst_peer);
  /* Translators: the last %s in these is a phrase such as "8% of Dijkstra’s work". */
  return g_strdup_printf(field->is_cheapest ? _("%s finds the cheapest path with %s")
                                            : _("%s finds as cheap a path with %s"),
                         best, work);
}

static char *tell_dearer(const MzEntrant *dearer, const MzEntrant *best) {
  if (cost_of(best) == 0)
    return g_strdup_printf(_("%s finds a path that costs nothing, but %s does not"), best->name,
                           dearer->name);
  g_autofree char *excess = print_percentage(cost_of(dearer) - cost_of(best), cost_of(best));
  if (work_of(dearer) >= work_of(best))
    return g_strdup_printf(_("The path of %s costs %s more than that of %s"), dearer->name, excess,
                           best->name);
  g_autofree char *work = print_share_of_work(dearer, best);
  /* Translators: the second %s is a phrase such as "8% of Dijkstra’s work". */
  return g_strdup_printf(_("%s needs %s, but its path costs %s more"), dearer->name, work, excess);
}

static char *tell_memory(const MzEntrant *less, const MzEntrant *more) {
  g_autofree char *memory = print_percentage(memory_of(less), memory_of(more));
  return g_strdup_printf(_("%s expands as much as %s, with %s of the memory"), less->name,
                         more->name, memory);
}

static char *tell_alike(const Field *field, guint count) {
  if (count > 1)
    return g_strdup(_("A tie: the same cost, expansions and memory"));
  return g_strdup_printf(field->is_cheapest ? _("%s finds the cheapest path")
                                            : _("%s finds a path"),
                         field->best->name);
}

char *mz_comparison_make_verdict(const MzEntrant *entrants, guint count) {
  if (count == 0)
    return g_strdup("");
  const Field field = rank(entrants, count);
  const MzEntrant *best = field.best;
  if (status_of(field.worst) == MZ_STATUS_GAVE_UP)
    return tell_giving_up(&field);
  if (status_of(best) == MZ_STATUS_NO_PATH)
    return tell_no_path(&field);
  if (field.best_on_grid != NULL && !are_peers(best, field.best_on_grid))
    return tell_any_angle(best, field.best_on_grid);
  if (field.leanest_ida != NULL)
    return tell_trade(field.leanest_ida, best);
  if (work_of(best) < work_of(field.worst_peer))
    return tell_work(&field);
  if (!are_peers(best, field.worst))
    return tell_dearer(field.worst, best);
  if (memory_of(best) < memory_of(field.worst_peer))
    return tell_memory(best, field.worst_peer);
  return tell_alike(&field, count);
}
