/* The headline of a step that takes a node from an open list. */
#include "mz-arithmetic.h"
#include "mz-explain-rival.h"
#include "mz-headline-private.h"

static MzCost f_of(const MzHeadlineDraft *draft, const MzEvent *opening) {
  return mz_problem_f(draft->problem, opening->g, opening->h);
}

/* A tree search may have several nodes for the state that it took. */
static char *name_other(MzHeadlineDraft *draft, MzValues other) {
  const char *name = mz_headline_name(draft, other.state, MZ_ROLE_OTHER);
  return other.state == draft->taken.state
             ? mz_word_via(name, mz_headline_name(draft, other.parent, MZ_ROLE_OTHER))
             : g_strdup(name);
}

static char *print_take(MzHeadlineDraft *draft, const char *format) {
  return g_strdup_printf(format, mz_headline_name_taken(draft), mz_name_rank(draft->problem));
}

static char *print_taken(MzHeadlineDraft *draft) {
  return g_strdup_printf(_("%s was taken with %s = %s."), mz_headline_name_taken(draft),
                         mz_name_rank(draft->problem), MZ_COST(draft->problem, draft->taken.f));
}

static char *print_opened(const MzHeadlineDraft *draft) {
  const guint count = draft->digest.open_count;
  if (count == 0)
    return g_strdup(_("It opens no new node."));
  return g_strdup_printf(ngettext("It opens %s node.", "It opens %s nodes.", count),
                         MZ_COUNT(count));
}

static void write_meeting(MzHeadlineDraft *draft) {
  const MzProblem *problem = draft->problem;
  const MzEvent *meeting = draft->digest.bound;
  const MzCost forward = meeting->forward_g;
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

/* A parent that was itself reopened improves its old children. */
static const char *word_improvement(const MzHeadlineDraft *draft, const MzEvent *event) {
  if (event->kind == MZ_EVENT_REOPEN)
    return _("Reopen %s: %s offers a cheaper way");
  return mz_problem_makes_nodes(draft->problem) &&
                 mz_rival_get_old_values(draft->picture, event).parent == event->parent
             ? _("%s gets a cheaper way, again via %s")
             : _("%s gets a better parent, %s");
}

static void write_improvement(MzHeadlineDraft *draft, const MzEvent *event) {
  const char *name = mz_headline_name(draft, event->state, MZ_ROLE_OTHER);
  draft->headline.title = g_strdup_printf(word_improvement(draft, event), name,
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

static char *print_next(MzHeadlineDraft *draft, const MzOpenList *open) {
  MzValues next;
  if (mz_open_list_find_leader(open, G_MAXUINT32, &next) == 0)
    return print_opened(draft);
  g_autofree char *name = name_other(draft, next);
  return g_strdup_printf(_(draft->wording->next), name);
}

static void write_fringe(MzHeadlineDraft *draft) {
  const MzCost threshold = mz_picture_get_iteration(draft->picture)->threshold;
  draft->headline.title = print_take(draft, _(draft->wording->take));
  draft->headline.arithmetic = mz_headline_work_out(draft);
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

static const char *word_win(const MzHeadlineDraft *draft, MzRival rival) {
  if (rival.count == 0)
    return _("Take %s: it is the only choice");
  return rival.values.f > draft->taken.f
             ? _(draft->wording->take)
             : _(mz_rival_break_tie(draft->problem, draft->taken, rival.values)->headline);
}

static char *print_rival(MzHeadlineDraft *draft, MzRival rival) {
  const MzProblem *problem = draft->problem;
  g_autofree char *name = name_other(draft, rival.values);
  const char *rank = mz_name_rank(problem);
  const char *f = MZ_COST(problem, rival.values.f);
  if (rival.values.f > draft->taken.f)
    return g_strdup_printf(_("%s waits with %s = %s."), name, rank, f);
  if (mz_rival_ties_go_by_h(problem))
    return g_strdup_printf(_("%s also has f = %s, with h = %s."), name, f,
                           MZ_COST(problem, rival.values.h));
  if (rival.count == 1)
    return g_strdup_printf(_("%s also has %s = %s."), name, rank, f);
  return g_strdup_printf(_("%s and %s more also have %s = %s."), name, MZ_COUNT(rival.count - 1),
                         rank, f);
}

/* A neighbour that Theta* linked past the node that was taken, or NULL. */
static const MzEvent *find_shortcut(const MzHeadlineDraft *draft) {
  for (const MzEvent *event = draft->digest.opened; event != NULL; event = mz_digest_next(event))
    if (event->parent != draft->taken.state)
      return event;
  return NULL;
}

static char *print_ranking(MzHeadlineDraft *draft, MzRival rival) {
  const MzEvent *shortcut = find_shortcut(draft);
  if (shortcut == NULL || (rival.count > 0 && rival.values.f == draft->taken.f))
    return rival.count > 0 ? print_rival(draft, rival) : print_opened(draft);
  const char *name = mz_headline_name(draft, shortcut->state, MZ_ROLE_OTHER);
  return g_strdup_printf(_("%s links straight back to %s."), name,
                         mz_headline_name(draft, shortcut->parent, MZ_ROLE_OTHER));
}

/* Why the node was taken, and then the goal that ends the search or else what comes next. */
static void write_take(MzHeadlineDraft *draft, const MzOpenList *open, const MzEvent *goal) {
  const gboolean by_age = draft->wording->next != NULL;
  const MzRival rival = by_age ? (MzRival){0} : mz_rival_find(draft->picture, &draft->digest, open);
  draft->headline.title =
      print_take(draft, by_age ? _(draft->wording->take) : word_win(draft, rival));
  draft->headline.arithmetic = mz_headline_work_out(draft);
  if (goal != NULL)
    draft->headline.aside = g_strdup_printf(_("It generates %s, which is a goal."),
                                            mz_headline_name(draft, goal->state, MZ_ROLE_OTHER));
  else
    draft->headline.aside = by_age ? print_next(draft, open) : print_ranking(draft, rival);
}

void mz_headline_write_choice(MzHeadlineDraft *draft, const MzOpenList *open) {
  const MzTraits traits = draft->picture->traits;
  const MzDigest *digest = &draft->digest;
  const MzEvent *goal = mz_digest_find_goal(digest, draft->problem);
  const MzEvent *improvement =
      digest->reopened != NULL ? digest->reopened : find_improvement(draft);
  if (digest->bound != NULL)
    write_meeting(draft);
  else if (improvement != NULL && goal == NULL)
    write_improvement(draft, improvement);
  else if ((traits & MZ_TRAIT_JUMPS) && digest->opened != NULL)
    write_jump(draft);
  else if (traits & MZ_TRAIT_THRESHOLDS)
    write_fringe(draft);
  else
    write_take(draft, open, goal);
}
