/* The headline of a step of a depth-first search: what turned it back, or else how it went on. */
#include "mz-arithmetic.h"
#include "mz-explain-turn.h"
#include "mz-headline-private.h"

static char *print_sequel(MzHeadlineDraft *draft) {
  const guint count = draft->digest.backtracks;
  const char *name = mz_headline_name_taken(draft);
  if (count == 0)
    return g_strdup_printf(_("Expand %s instead."), name);
  return g_strdup_printf(
      ngettext("Back up %s node, then expand %s.", "Back up %s nodes, then expand %s.", count),
      MZ_COUNT(count), name);
}

static void write_bound(MzHeadlineDraft *draft) {
  const char *cost = MZ_COST(draft->problem, draft->digest.bound->g);
  draft->headline.title = g_strdup_printf(_("A path of cost %s: now look for less"), cost);
  draft->headline.arithmetic = g_strdup_printf(_("From now on, f ≥ %s is cut off"), cost);
  draft->headline.aside = print_sequel(draft);
}

static void write_cut_off(MzHeadlineDraft *draft) {
  const MzEvent *cut = draft->digest.last_cut;
  const MzCost bound = draft->picture->tally.bound;
  const gboolean has_path = bound != MZ_COST_INFINITE;
  draft->headline.title = g_strdup_printf(has_path ? _("Cut off %s: %s is no better than the path")
                                                   : _("Cut off %s: %s is over the threshold"),
                                          mz_headline_name(draft, cut->state, MZ_ROLE_CUT_OFF),
                                          mz_name_rank(draft->problem));
  draft->headline.arithmetic = mz_headline_hold_against(
      draft->problem, cut->g, cut->h, has_path ? "≥" : ">",
      has_path ? bound : mz_picture_get_iteration(draft->picture)->threshold);
  draft->headline.aside = print_sequel(draft);
}

static void write_skip(MzHeadlineDraft *draft) {
  const MzEvent *skip = draft->digest.last_skip;
  draft->headline.title = g_strdup_printf(_("Skip %s: reached as cheaply before"),
                                          mz_headline_name(draft, skip->state, MZ_ROLE_CUT_OFF));
  draft->headline.arithmetic =
      g_strdup_printf(_("g = %s is no lower than in the table"), MZ_COST(draft->problem, skip->g));
  draft->headline.aside = print_sequel(draft);
}

static void write_backtrack(MzHeadlineDraft *draft) {
  const guint count = draft->digest.backtracks;
  draft->headline.title = g_strdup_printf(
      ngettext("Back up %s node, then expand %s", "Back up %s nodes, then expand %s", count),
      MZ_COUNT(count), mz_headline_name_taken(draft));
  draft->headline.arithmetic = mz_headline_work_out(draft);
  draft->headline.aside =
      g_strdup_printf(_("%s still had a neighbour to try."),
                      mz_headline_name(draft, draft->taken.parent, MZ_ROLE_OTHER));
}

static void write_advance(MzHeadlineDraft *draft) {
  const MzValues taken = draft->taken;
  const char *name = mz_headline_name_taken(draft);
  draft->headline.arithmetic = mz_headline_work_out(draft);
  if (taken.parent == MZ_NO_STATE) {
    draft->headline.title = g_strdup_printf(_("Expand %s: it is the start"), name);
    return;
  }
  draft->headline.title =
      g_strdup_printf(_(draft->wording->take), name, mz_name_rank(draft->problem));
  draft->headline.aside = mz_explain_repeat(draft->picture);
  if (draft->headline.aside == NULL)
    draft->headline.aside = g_strdup_printf(_("It extends the path from %s."),
                                            mz_headline_name(draft, taken.parent, MZ_ROLE_OTHER));
}

/* A state can be turned down on one route and expanded on another in the same step. To name it as
 * both would read as a contradiction. */
static gboolean stays_out(const MzHeadlineDraft *draft, const MzEvent *event) {
  return event != NULL && event->state != draft->taken.state;
}

void mz_headline_write_descent(MzHeadlineDraft *draft) {
  const MzDigest *digest = &draft->digest;
  if (digest->bound != NULL)
    write_bound(draft);
  else if (stays_out(draft, digest->last_cut))
    write_cut_off(draft);
  else if (stays_out(draft, digest->last_skip))
    write_skip(draft);
  else if (digest->backtracks > 0)
    write_backtrack(draft);
  else
    write_advance(draft);
}
