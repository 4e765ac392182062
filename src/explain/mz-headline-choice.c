/* The headline of a step that takes a state from an open list. */
#include "mz-arithmetic.h"
#include "mz-explain-rival.h"
#include "mz-headline-private.h"

static MzCost f_of(const MzHeadlineDraft *draft, const MzEvent *opening) {
  return mz_problem_f(draft->problem, opening->g, opening->h);
}

static char *work_out(const MzHeadlineDraft *draft) {
  g_autofree char *sum = mz_work_out(draft->problem, draft->taken.g, draft->taken.h);
  if (!(draft->picture->traits & MZ_TRAIT_TWO_WAY))
    return g_steal_pointer(&sum);
  return g_strdup_printf(draft->picture->tally.side == MZ_SIDE_FORWARD ? _("From the start: %s")
                                                                       : _("From the goal: %s"),
                         sum);
}

static char *print_taken(MzHeadlineDraft *draft) {
  return g_strdup_printf(_("%s was taken with %s = %s."), mz_headline_name_taken(draft),
                         mz_name_rank(draft->problem), MZ_COST(draft->problem, draft->taken.f));
}

static char *print_opened(const MzHeadlineDraft *draft) {
  const guint count = draft->digest.open_count;
  if (count == 0)
    return g_strdup(_("It opens no new cell."));
  return g_strdup_printf(ngettext("It opens %s cell.", "It opens %s cells.", count),
                         MZ_COUNT(count));
}

static void write_meeting(MzHeadlineDraft *draft) {
  const MzProblem *problem = draft->problem;
  const MzEvent *meeting = draft->digest.bound;
  const MzCost forward = mz_picture_get_visit(draft->picture, meeting->state, MZ_SIDE_FORWARD)->g;
  draft->headline.title = g_strdup_printf(_("The two sides meet at %s"),
                                          mz_headline_name(draft, meeting->state, MZ_ROLE_OTHER));
  draft->headline.arithmetic =
      g_strdup_printf(_("cost = %s + %s = %s"), MZ_COST(problem, forward),
                      MZ_COST(problem, meeting->g - forward), MZ_COST(problem, meeting->g));
  draft->headline.aside = print_taken(draft);
}

/* Theta* rounds each line down, and so can gain less than the decimals show. */
static const MzEvent *find_improvement(const MzHeadlineDraft *draft) {
  for (const MzEvent *event = draft->digest.improved; event != NULL;
       event = mz_digest_next(event)) {

    if (g_strcmp0(MZ_COST(draft->problem, event->old_g), MZ_COST(draft->problem, event->g)) != 0)
      return event;
  }
  return NULL;
}

static void write_improvement(MzHeadlineDraft *draft, const MzEvent *event) {
  const char *name = mz_headline_name(draft, event->state, MZ_ROLE_OTHER);
  draft->headline.title = g_strdup_printf(_("%s gets a better parent, %s"), name,
                                          mz_headline_name(draft, event->parent, MZ_ROLE_OTHER));
  draft->headline.arithmetic =
      g_strdup_printf(_("Its g falls from %s to %s"), MZ_COST(draft->problem, event->old_g),
                      MZ_COST(draft->problem, event->g));
  draft->headline.aside = print_taken(draft);
}

/* Names the jump point with the lowest f. */
static void write_jump(MzHeadlineDraft *draft) {
  const MzDigest *digest = &draft->digest;
  const MzEvent *best = digest->opened;
  for (const MzEvent *event = digest->opened; event != NULL; event = mz_digest_next(event))
    if (f_of(draft, event) < f_of(draft, best))
      best = event;
  const char *from = mz_headline_name_taken(draft);
  const char *to = mz_headline_name(draft, best->state, MZ_ROLE_OTHER);
  g_autofree char *sum = mz_work_out(draft->problem, best->g, best->h);
  draft->headline.title = g_strdup_printf(_("Jump from %s to %s"), from, to);
  draft->headline.arithmetic = g_strdup_printf(_("There, %s"), sum);
  draft->headline.aside = g_strdup_printf(_("Cells scanned: %s. Jump points opened: %s."),
                                          MZ_COUNT(digest->scanned), MZ_COUNT(digest->open_count));
}

static void write_queue(MzHeadlineDraft *draft, const MzOpenList *open) {
  MzValues next;
  draft->headline.title = g_strdup_printf(draft->picture->traits & MZ_TRAIT_STACK
                                              ? _("Take %s: it is on top of the stack")
                                              : _("Take %s: it has waited longest"),
                                          mz_headline_name_taken(draft));
  draft->headline.arithmetic = work_out(draft);
  if ((draft->picture->traits & MZ_TRAIT_QUEUE) &&
      mz_open_list_find_leader(open, G_MAXUINT32, &next) > 0)
    draft->headline.aside = g_strdup_printf(_("%s is next in the queue."),
                                            mz_headline_name(draft, next.state, MZ_ROLE_OTHER));
  else
    draft->headline.aside = print_opened(draft);
}

static void write_fringe(MzHeadlineDraft *draft) {
  const MzCost threshold = mz_picture_get_iteration(draft->picture)->threshold;
  draft->headline.title =
      g_strdup_printf(_("Take %s: newest within the threshold"), mz_headline_name_taken(draft));
  draft->headline.arithmetic =
      mz_headline_hold_against(draft->problem, draft->taken.g, draft->taken.h, "≤", threshold);
  for (const MzEvent *event = draft->digest.opened; event != NULL; event = mz_digest_next(event)) {

    if (f_of(draft, event) > threshold) {
      draft->headline.aside =
          g_strdup_printf(_("%s is kept for later, with f = %s."),
                          mz_headline_name(draft, event->state, MZ_ROLE_CUT_OFF),
                          MZ_COST(draft->problem, f_of(draft, event)));
      return;
    }
  }
  draft->headline.aside = print_opened(draft);
}

static char *print_win(MzHeadlineDraft *draft, MzRival rival) {
  const char *name = mz_headline_name_taken(draft);
  if (rival.count == 0)
    return g_strdup_printf(_("Take %s: it is the only choice"), name);
  if (rival.values.f > draft->taken.f)
    return g_strdup_printf(_("Take %s: it has the lowest %s"), name, mz_name_rank(draft->problem));
  switch (mz_rival_break_tie(draft->problem, draft->taken, rival.values)) {
  case MZ_TIE_BREAK_LOWER_H:
    return g_strdup_printf(_("Take %s: the lowest h wins a tie"), name);
  case MZ_TIE_BREAK_OLDER:
    return g_strdup_printf(_("Take %s: the oldest wins a tie"), name);
  default:
    return g_strdup_printf(_("Take %s: the newest wins a tie"), name);
  }
}

static char *print_rival(MzHeadlineDraft *draft, MzRival rival) {
  const MzProblem *problem = draft->problem;
  const char *name = mz_headline_name(draft, rival.values.state, MZ_ROLE_OTHER);
  const char *rank = mz_name_rank(problem);
  const char *f = MZ_COST(problem, rival.values.f);
  if (rival.values.f > draft->taken.f)
    return g_strdup_printf(_("%s waits with %s = %s."), name, rank, f);
  if (problem->options.ties == MZ_TIES_LOW_H && g_str_equal(rank, "f"))
    return g_strdup_printf(_("%s also has f = %s, with h = %s."), name, f,
                           MZ_COST(problem, rival.values.h));
  if (rival.count == 1)
    return g_strdup_printf(_("%s also has %s = %s."), name, rank, f);
  return g_strdup_printf(_("%s and %s more also have %s = %s."), name, MZ_COUNT(rival.count - 1),
                         rank, f);
}

/* A neighbour that Theta* linked past the state that was taken, or NULL. */
static const MzEvent *find_shortcut(const MzHeadlineDraft *draft) {
  for (const MzEvent *event = draft->digest.opened; event != NULL; event = mz_digest_next(event))
    if (event->parent != draft->taken.state)
      return event;
  return NULL;
}

static void write_ranking(MzHeadlineDraft *draft, const MzOpenList *open) {
  const MzRival rival = mz_rival_find(draft->picture, &draft->digest, open);
  const MzEvent *shortcut = find_shortcut(draft);
  draft->headline.title = print_win(draft, rival);
  draft->headline.arithmetic = work_out(draft);
  if (shortcut != NULL && (rival.count == 0 || rival.values.f > draft->taken.f)) {
    const char *name = mz_headline_name(draft, shortcut->state, MZ_ROLE_OTHER);
    draft->headline.aside =
        g_strdup_printf(_("%s links straight back to %s."), name,
                        mz_headline_name(draft, shortcut->parent, MZ_ROLE_OTHER));
  } else {
    draft->headline.aside = rival.count > 0 ? print_rival(draft, rival) : print_opened(draft);
  }
}

void mz_headline_write_choice(MzHeadlineDraft *draft, const MzOpenList *open) {
  const MzTraits traits = draft->picture->traits;
  const MzEvent *improvement = find_improvement(draft);
  if (draft->digest.bound != NULL)
    write_meeting(draft);
  else if (improvement != NULL)
    write_improvement(draft, improvement);
  else if ((traits & MZ_TRAIT_JUMPS) && draft->digest.open_count > 0)
    write_jump(draft);
  else if (traits & MZ_TRAITS_BLIND)
    write_queue(draft, open);
  else if (traits & MZ_TRAIT_THRESHOLDS)
    write_fringe(draft);
  else
    write_ranking(draft, open);
}
