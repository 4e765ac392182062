/* A contest in words, and as CSV. */
#include "mz-query-contest.h"

#include "mz-prose.h"

#include <glib/gi18n.h>
#include <math.h>

char *mz_contest_dup_title(const MzContest *contest) {
  if (contest->is_random)
    return g_strdup_printf(_("%u random queries"), MZ_CONTEST_QUERIES);
  return g_strdup_printf(
      ngettext("%u query of the scenario", "%u queries of the scenario", mz_contest_count(contest)),
      mz_contest_count(contest));
}

char *mz_contest_dup_note(const MzContest *contest) {
  guint count = 0;
  for (guint i = 0; i < mz_contest_count(contest); i++)
    count += !isfinite(mz_queries_get(&contest->queries, i)->length);
  return count > 0 ? g_strdup_printf(_("Queries with no path, which are not plotted: %u."), count)
                   : NULL;
}

/* A search that gave up would have done more, so the mean is then only a lower bound. */
char *mz_contest_summarise(const MzContest *contest, const MzContender *contender) {
  if (contender->refusal != NULL)
    return g_strdup(contender->refusal);
  guint64 expanded = 0;
  guint64 limit = 0;
  guint gave_up = 0;
  guint found = 0;
  guint dearer = 0;
  for (guint i = 0; i < mz_contest_count(contest); i++) {
    const MzOutcome *outcome = &contender->outcomes[i];
    expanded += outcome->expanded;
    if (outcome->status == MZ_STATUS_GAVE_UP) {
      gave_up++;
      limit = MAX(limit, outcome->expanded);
    } else if (outcome->status == MZ_STATUS_FOUND) {
      found++;
      dearer += mz_contest_measure_excess(contest, contender, i) > 0;
    }
  }
  GString *prose = g_string_new(NULL);
  const double mean = (double)expanded / mz_contest_count(contest);
  if (gave_up > 0) {
    mz_prose_add(prose, _("At least %s expanded on average."), MZ_COUNT(mean));
    mz_prose_add(prose, _("Gave up on %u, within %s expansions."), gave_up, MZ_COUNT(limit));
  } else {
    mz_prose_add(prose, _("%s expanded on average."),
                 mean < 100 ? MZ_DECIMAL(mean, 1) : MZ_COUNT(round(mean)));
  }
  if (dearer > 0)
    mz_prose_add(prose, _("Dearer than the cheapest on %u of %u."), dearer, found);
  return g_string_free(prose, FALSE);
}

static char *describe_outcome(const MzContender *contender, const MzOutcome *outcome) {
  if (outcome->status == MZ_STATUS_FOUND)
    return g_strdup_printf(_("%s: %s expanded, cost %s"), contender->name,
                           MZ_COUNT(outcome->expanded), MZ_DECIMAL(outcome->cost, 3));
  return g_strdup_printf(outcome->status == MZ_STATUS_GAVE_UP ? _("%s: %s expanded, gave up")
                                                              : _("%s: %s expanded, no path"),
                         contender->name, MZ_COUNT(outcome->expanded));
}

char *mz_contest_describe_query(const MzContest *contest, guint query) {
  const double length = mz_queries_get(&contest->queries, query)->length;
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("Query %u: %s to %s, cheapest cost %s"), query + 1,
                  contest->starts[query], contest->goals[query],
                  isfinite(length) ? MZ_DECIMAL(length, 3) : "∞");
  for (guint i = 0; i < contest->contenders->len; i++) {
    const MzContender *contender = mz_contest_get_contender(contest, i);
    if (contender->refusal == NULL) {
      g_autofree char *line = describe_outcome(contender, &contender->outcomes[query]);
      g_string_append_printf(text, "\n%s", line);
    }
  }
  return g_string_free(text, FALSE);
}

static void add_text(GString *csv, const char *text) {
  g_string_append_c(csv, ',');
  mz_text_append_csv(csv, text);
}

static void add_number(GString *csv, double number) {
  g_string_append_printf(csv, ",%s", isfinite(number) ? MZ_DECIMAL(number, 8) : "");
}

GBytes *mz_contest_write_csv(const MzContest *contest) {
  GString *csv = g_string_new(
      "query,start,goal,cheapest,pane,algorithm,status,cost,expanded,peak_nodes,seconds\n");
  for (guint query = 0; query < mz_contest_count(contest); query++) {
    for (guint i = 0; i < contest->contenders->len; i++) {
      const MzContender *contender = mz_contest_get_contender(contest, i);
      const MzOutcome *outcome = &contender->outcomes[query];
      if (contender->refusal != NULL)
        continue;
      g_string_append_printf(csv, "%u", query + 1);
      add_text(csv, contest->starts[query]);
      add_text(csv, contest->goals[query]);
      add_number(csv, mz_queries_get(&contest->queries, query)->length);
      add_text(csv, contender->name);
      add_text(csv, contender->options.algorithm->id);
      add_text(csv, mz_status_get_id(outcome->status));
      add_number(csv, outcome->cost);
      add_number(csv, (double)outcome->expanded);
      add_number(csv, (double)outcome->peak_nodes);
      add_number(csv, outcome->seconds);
      g_string_append_c(csv, '\n');
    }
  }
  return g_string_free_to_bytes(csv);
}
