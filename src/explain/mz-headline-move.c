/* The headline of a step in a space whose names are too long to read at a glance. It tells of the
 * move that made the node, and counts the other nodes where it would name them. */
#include "mz-arithmetic.h"
#include "mz-explain-rival.h"
#include "mz-headline-private.h"

static char *count_states(const MzHeadlineDraft *draft, guint64 count) {
  return mz_space_say(draft->problem->space, (MzSaying){.kind = MZ_SAY_STATES, .count = count});
}

/* The move within the words becomes the chip of the state that it leads to. */
static char *say_move(MzHeadlineDraft *draft, MzSayingKind kind, MzState from, MzState to,
                      MzRole role) {
  const MzSpace *space = draft->problem->space;
  char *move = mz_space_say(space, (MzSaying){MZ_SAY_MOVE, from, to, 0});
  g_autofree char *words = mz_space_say(space, (MzSaying){kind, from, to, 0});
  const char *stand_in = mz_headline_name(draft, to, role);
  GString *text = g_string_new(words);
  g_string_replace(text, move, stand_in, 1);
  draft->labels[draft->headline.chip_count - 1] = move;
  return g_string_free(text, FALSE);
}

static char *print_title(MzHeadlineDraft *draft, const char *format) {
  const MzValues taken = draft->taken;
  const MzIteration *pass = mz_picture_get_iteration(draft->picture);
  if (taken.parent == MZ_NO_STATE)
    return g_strdup(draft->picture->tally.side == MZ_SIDE_FORWARD ? _("Expand the start")
                                                                  : _("Expand the goal"));
  g_autofree char *move =
      say_move(draft, MZ_SAY_MAKE_MOVE, taken.parent, taken.state, MZ_ROLE_TAKEN);
  return g_strdup_printf(format, move, mz_name_rank(draft->problem),
                         pass != NULL ? MZ_COST(draft->problem, pass->threshold) : "");
}

/* Depth first. With no backing up, whatever was turned down is a sibling of the node. */
static char *print_detour(MzHeadlineDraft *draft) {
  const MzProblem *problem = draft->problem;
  const MzDigest *digest = &draft->digest;
  const MzEvent *event = digest->last_cut != NULL ? digest->last_cut : digest->last_skip;
  if (digest->backtracks > 0)
    return g_strdup_printf(ngettext("The search first took back %s move.",
                                    "The search first took back %s moves.", digest->backtracks),
                           MZ_COUNT(digest->backtracks));
  if (event == NULL) {
    g_autofree char *states = count_states(draft, draft->picture->trail.length);
    /* Translators: as in "IDA* holds only this path of 5 boards." */
    return mz_problem_forgets(problem)
               ? g_strdup_printf(_("%s holds only this path of %s."),
                                 _(problem->options.algorithm->name), states)
               : g_strdup_printf(_("The path now has %s."), states);
  }
  g_autofree char *move =
      say_move(draft, MZ_SAY_MOVE, event->parent, event->state, MZ_ROLE_CUT_OFF);
  if (event->kind == MZ_EVENT_SKIP)
    return g_strdup_printf(_("The move %s was skipped: it leads nowhere new."), move);
  return g_strdup_printf(_("The move %s was cut off, with %s = %s."), move, mz_name_rank(problem),
                         MZ_COST(problem, mz_problem_f(problem, event->g, event->h)));
}

static char *print_neighbours(const MzHeadlineDraft *draft, MzRival rival) {
  const MzProblem *problem = draft->problem;
  const MzDigest *digest = &draft->digest;
  const guint improved = digest->improve_count + digest->reopen_count;
  const gboolean is_tie = rival.count > 0 && rival.values.f == draft->taken.f;
  if (mz_digest_find_goal(digest, problem) != NULL)
    return g_strdup(_("It generates the goal."));
  const guint count = is_tie ? rival.count : digest->open_count;
  g_autofree char *states = count_states(draft, improved > 0 ? improved : count);
  if (improved > 0)
    return g_strdup_printf(_("It finds a cheaper way to %s."), states);
  if (is_tie)
    return g_strdup_printf(_("It tied with %s at %s = %s."), states, mz_name_rank(problem),
                           MZ_COST(problem, rival.values.f));
  return count > 0 ? g_strdup_printf(C_("a number of boards", "It opens %s."), states)
                   : g_strdup(_("It opens no new node."));
}

static const char *word_choice(const MzHeadlineDraft *draft, MzRival rival) {
  if (mz_manner_of(draft->picture->traits) != MZ_MANNER_RANKED)
    return _(draft->wording->move);
  if (rival.count == 0)
    return _("%s: it is the only choice");
  return rival.values.f > draft->taken.f
             ? _(draft->wording->move)
             : _(mz_rival_break_tie(draft->problem, draft->taken, rival.values)->move);
}

void mz_headline_write_move(MzHeadlineDraft *draft, const MzOpenList *open) {
  const MzPicture *picture = draft->picture;
  const MzEvent *bound = draft->digest.bound;
  MzHeadline *headline = &draft->headline;
  headline->arithmetic = mz_headline_work_out(draft);
  if (mz_digest_is_scripted(draft->problem, picture->tally.step)) {
    headline->title = print_title(draft, _("%s: it was chosen by hand"));
    return;
  }
  const MzRival rival = mz_manner_of(picture->traits) == MZ_MANNER_RANKED
                            ? mz_rival_find(picture, &draft->digest, open)
                            : (MzRival){0};
  headline->title = print_title(draft, word_choice(draft, rival));
  if (bound != NULL)
    headline->aside = g_strdup_printf(picture->traits & MZ_TRAIT_TWO_WAY
                                          ? _("The two sides meet, on a path of cost %s.")
                                          : _("The best path so far costs %s."),
                                      MZ_COST(draft->problem, bound->g));
  else
    headline->aside =
        picture->traits & MZ_TRAIT_PATH ? print_detour(draft) : print_neighbours(draft, rival);
}
