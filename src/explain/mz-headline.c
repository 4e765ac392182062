/* The headlines that any search can have: an iteration, a stretch of steps and the ending. */
#include "mz-arithmetic.h"
#include "mz-headline-private.h"

#include <string.h>

enum {
  STEPS_PER_SAMPLE = 30 /* so that a number in a stretch stands for about a second */
};

/* No name is in a draft, so these cannot be mistaken for anything else. */
static const char stand_ins[MZ_MOST_CHIPS][2] = {"\1", "\2", "\3", "\4"};

const char *mz_headline_name(MzHeadlineDraft *draft, MzState state, MzRole role) {
  MzHeadline *headline = &draft->headline;
  for (guint i = 0; i < headline->chip_count; i++)
    if (headline->chips[i].state == state)
      return stand_ins[i];
  g_assert(headline->chip_count < MZ_MOST_CHIPS);
  headline->chips[headline->chip_count] =
      (MzChip){state, state == draft->taken.state ? MZ_ROLE_TAKEN : role};
  return stand_ins[headline->chip_count++];
}

const char *mz_headline_name_taken(MzHeadlineDraft *draft) {
  return mz_headline_name(draft, draft->taken.state, MZ_ROLE_TAKEN);
}

char *mz_headline_hold_against(const MzProblem *problem, MzCost g, MzCost h, const char *relation,
                               MzCost limit) {
  g_autofree char *sum = mz_work_out(problem, g, h);
  return g_strjoin(" ", sum, relation, MZ_COST(problem, limit), NULL);
}

char *mz_headline_work_out(const MzHeadlineDraft *draft) {
  const MzIteration *pass = mz_picture_get_iteration(draft->picture);
  const MzValues taken = draft->taken;
  if (pass != NULL)
    return mz_headline_hold_against(draft->problem, taken.g, taken.h, "≤", pass->threshold);
  g_autofree char *sum = mz_work_out(draft->problem, taken.g, taken.h);
  if (!(draft->picture->traits & MZ_TRAIT_TWO_WAY))
    return g_steal_pointer(&sum);
  return g_strdup_printf(draft->picture->tally.side == MZ_SIDE_FORWARD ? _("From the start: %s")
                                                                       : _("From the goal: %s"),
                         sum);
}

static MzHeadlineDraft begin_draft(const MzPicture *picture) {
  return (MzHeadlineDraft){.picture = picture,
                           .problem = &picture->problem,
                           .wording = mz_wording_of(picture->traits),
                           .taken.state = MZ_NO_STATE};
}

/* Takes a line of the draft, and returns it with the names in place. */
static char *finish_line(MzHeadlineDraft *draft, guint line, char *text) {
  MzHeadline *headline = &draft->headline;
  GString *finished = g_string_new(NULL);
  for (const char *at = text; at != NULL && *at != '\0'; at++) {
    const guint chip = (guchar)*at - (guchar)*stand_ins[0];
    const guint first = finished->len;
    if (chip >= headline->chip_count) {
      g_string_append_c(finished, *at);
      continue;
    }
    g_string_append(finished, draft->labels[chip] != NULL
                                  ? draft->labels[chip]
                                  : MZ_NAME(draft->problem, headline->chips[chip].state));
    if (headline->mention_count < MZ_MOST_MENTIONS)
      headline->mentions[headline->mention_count++] = (MzMention){chip, line, first, finished->len};
  }
  g_free(text);
  return g_string_free(finished, FALSE);
}

static MzHeadline finish_draft(MzHeadlineDraft *draft) {
  MzHeadline *headline = &draft->headline;
  char **lines[MZ_HEADLINE_LINES] = {&headline->title, &headline->arithmetic, &headline->aside};
  for (guint line = 0; line < MZ_HEADLINE_LINES; line++)
    *lines[line] = finish_line(draft, line, *lines[line]);
  for (guint chip = 0; chip < MZ_MOST_CHIPS; chip++)
    g_free(draft->labels[chip]);
  return *headline;
}

static gboolean starts_over(const MzPicture *picture) {
  return mz_manner_of(picture->traits) == MZ_MANNER_DEEPENING;
}

static char *print_expansions(guint64 count) {
  return g_strdup_printf(ngettext("%s expansion", "%s expansions", count), MZ_COUNT(count));
}

static char *print_threshold(const MzPicture *picture) {
  return g_strdup_printf(_("Iteration %s: the threshold is %s"), MZ_COUNT(picture->iterations->len),
                         MZ_COST(&picture->problem, mz_picture_get_iteration(picture)->threshold));
}

static char *print_bound(const MzPicture *picture) {
  return g_strdup_printf(_("The best path so far costs %s."),
                         MZ_COST(&picture->problem, picture->tally.bound));
}

/* The ending */

static char *print_outcome(MzHeadlineDraft *draft, gboolean is_sure) {
  const MzTally *tally = &draft->picture->tally;
  const GArray *path = draft->picture->path;
  const char *cost = MZ_COST(draft->problem, tally->cost);
  if (tally->status == MZ_STATUS_NO_PATH)
    return g_strdup(_("There is no path"));
  if (path == NULL)
    return g_strdup(tally->is_full ? _("Gave up: the search grew too large")
                                   : _("Gave up at the limit"));
  if (draft->problem->space->goal_count == 1)
    return g_strdup_printf(
        is_sure ? _("Found the cheapest path: cost %s") : _("Found a path of cost %s"), cost);
  return g_strdup_printf(
      is_sure ? _("Found the cheapest path, to %s: cost %s") : _("Found a path to %s of cost %s"),
      mz_headline_name(draft, mz_path_get(path, path->len - 1), MZ_ROLE_TAKEN), cost);
}

static char *print_work(const MzPicture *picture) {
  const guint count = picture->iterations->len;
  g_autofree char *work = print_expansions(picture->tally.counters.expanded);
  if (count == 0)
    return g_steal_pointer(&work);
  /* Translators: as in "484 expansions in 3 iterations". */
  return g_strdup_printf(ngettext("%s in %s iteration", "%s in %s iterations", count), work,
                         MZ_COUNT(count));
}

static const char *give_reason(const MzPicture *picture, gboolean is_sure) {
  const MzTraits traits = picture->traits;
  if (picture->tally.status == MZ_STATUS_GAVE_UP)
    return _("No path was found by then.");
  if (picture->problem.space->impossibility != NULL)
    return picture->problem.space->impossibility;
  if (picture->tally.status == MZ_STATUS_NO_PATH)
    return traits & MZ_TRAIT_TWO_WAY ? _("One side has no open node left.")
                                     : _(mz_wording_of(traits)->exhausted);
  if (picture->problem.tests_early)
    return _("The goal was tested as soon as it was generated.");
  if (!is_sure)
    return _("This search does not promise the cheapest path.");
  if (traits & (MZ_TRAIT_TWO_WAY | MZ_TRAIT_STRIDES))
    return _("Nothing that is left could lead to a cheaper one.");
  return _("The goal was the next node to be taken.");
}

static void write_ending(MzHeadlineDraft *draft) {
  const MzPicture *picture = draft->picture;
  const MzTally *tally = &picture->tally;
  g_autofree char *caveat = mz_problem_get_caveat(draft->problem);
  const gboolean is_sure = caveat == NULL && draft->problem->script == NULL;
  MzHeadline *headline = &draft->headline;
  headline->title = print_outcome(draft, is_sure);
  headline->arithmetic = print_work(picture);
  if (tally->status == MZ_STATUS_GAVE_UP && tally->bound != MZ_COST_INFINITE)
    headline->aside = print_bound(picture);
  else if (tally->is_full)
    headline->aside = g_strdup_printf(_("It can hold at most %s nodes."),
                                      MZ_COUNT(mz_search_get_node_limit(draft->problem)));
  else if (starts_over(picture) && picture->iterations->len > 1)
    headline->aside = g_strdup_printf(
        _("The last iteration made %s of them."),
        MZ_COUNT(tally->counters.expanded + 1 - mz_picture_get_iteration(picture)->first_step));
  else
    headline->aside = g_strdup(give_reason(picture, is_sure));
}

/* One step */

static void write_iteration(MzHeadlineDraft *draft) {
  const MzProblem *problem = draft->problem;
  const MzPicture *picture = draft->picture;
  const MzEvent *event = draft->digest.iteration;
  const char *name = mz_space_tells_moves(problem->space) ? NULL : mz_headline_name_taken(draft);
  const char *threshold = MZ_COST(problem, event->threshold);
  MzHeadline *headline = &draft->headline;
  if (picture->iterations->len == 1) {
    headline->title = print_threshold(picture);
    headline->arithmetic = mz_work_out(problem, draft->taken.g, draft->taken.h);
    headline->aside = g_strdup_printf(name != NULL ? _("That is the %s of the start, %s.")
                                                   : _("That is the %s of the start."),
                                      mz_name_rank(problem), name);
    return;
  }
  const MzCost old = mz_picture_get_iteration(picture)[-1].threshold;
  headline->title = g_strdup_printf(_("Iteration %s: the threshold rises to %s"),
                                    MZ_COUNT(picture->iterations->len), threshold);
  if (event->threshold == event->lowest_cut)
    headline->arithmetic = g_strdup_printf(_("lowest %s over %s = %s"), mz_name_rank(problem),
                                           MZ_COST(problem, old), threshold);
  else
    headline->arithmetic =
        g_strdup_printf(_("threshold + stride = %s + %s = %s"), MZ_COST(problem, old),
                        MZ_COST(problem, event->threshold - old), threshold);
  if (name == NULL)
    headline->aside =
        g_strdup(starts_over(picture) ? _("The search starts again.")
                                      : _("The search goes on with the nodes that it kept."));
  else
    headline->aside = g_strdup_printf(starts_over(picture) ? _("The search starts again from %s.")
                                                           : _("The search goes on with %s."),
                                      name);
}

static void write_pick(MzHeadlineDraft *draft) {
  draft->headline.title =
      g_strdup_printf(_("Expand %s: it was chosen by hand"), mz_headline_name_taken(draft));
  draft->headline.arithmetic = mz_work_out(draft->problem, draft->taken.g, draft->taken.h);
}

MzHeadline mz_headline_of_step(const MzPicture *picture, const MzEvent *events,
                               const MzOpenList *open) {
  const MzTally *tally = &picture->tally;
  if (events == NULL || tally->status != MZ_STATUS_RUNNING)
    return mz_headline_of_stretch(picture);
  MzHeadlineDraft draft = begin_draft(picture);
  draft.digest = mz_digest(events);
  draft.taken = mz_picture_get_node(picture, tally->node, tally->side);
  const gboolean is_scripted = mz_digest_is_scripted(draft.problem, tally->step);
  if (mz_space_tells_moves(draft.problem->space) && (is_scripted || draft.digest.iteration == NULL))
    mz_headline_write_move(&draft, open);
  else if (is_scripted)
    write_pick(&draft);
  else if (draft.digest.iteration != NULL)
    write_iteration(&draft);
  else if (picture->traits & MZ_TRAIT_PATH)
    mz_headline_write_descent(&draft);
  else
    mz_headline_write_choice(&draft, open);
  return finish_draft(&draft);
}

/* A stretch of steps */

static char *print_method(const MzPicture *picture) {
  if (starts_over(picture))
    return print_threshold(picture);
  if (picture->traits & MZ_TRAIT_TWO_WAY)
    return g_strdup(_("Searching from both ends in turn"));
  return g_strdup_printf(_(mz_wording_of(picture->traits)->doing), mz_name_rank(&picture->problem));
}

/* A closed node keeps its values, so the closed list tells those of any earlier step. */
static char *print_sample(const MzPicture *picture) {
  const guint64 step = MAX(picture->tally.step / STEPS_PER_SAMPLE * STEPS_PER_SAMPLE, 1);
  const MzSide side =
      (picture->traits & MZ_TRAIT_TWO_WAY) && step % 2 == 0 ? MZ_SIDE_BACKWARD : MZ_SIDE_FORWARD;
  const MzValues values = mz_picture_get_node(picture, picture->closed.items[step - 1], side);
  return g_strdup_printf(_("At step %s, %s = %s"), MZ_COUNT(step), mz_name_rank(&picture->problem),
                         MZ_COST(&picture->problem, values.f));
}

static char *print_last_iteration(const MzPicture *picture) {
  const MzIteration *pass = mz_picture_get_iteration(picture);
  g_autofree char *work = print_expansions(pass->first_step - pass[-1].first_step);
  /* Translators: as in "Iteration 2 made 484 expansions". */
  return g_strdup_printf(_("Iteration %s made %s"), MZ_COUNT(picture->iterations->len - 1), work);
}

static void write_progress(MzHeadline *headline, const MzPicture *picture) {
  headline->title = print_method(picture);
  if (picture->traits & MZ_TRAIT_OPEN_LIST)
    headline->arithmetic = print_sample(picture);
  else if (picture->iterations->len > 1)
    headline->arithmetic = print_last_iteration(picture);
  if (picture->tally.bound != MZ_COST_INFINITE)
    headline->aside = print_bound(picture);
  else if (starts_over(picture))
    headline->aside = g_strdup_printf(_("Any node with a higher %s is cut off."),
                                      mz_name_rank(&picture->problem));
}

MzHeadline mz_headline_of_stretch(const MzPicture *picture) {
  MzHeadlineDraft draft = begin_draft(picture);
  if (picture->tally.status != MZ_STATUS_RUNNING)
    write_ending(&draft);
  else if (picture->tally.step == 0)
    draft.headline.title = g_strdup(_("Nothing has been expanded yet"));
  else
    write_progress(&draft.headline, picture);
  return finish_draft(&draft);
}

void mz_headline_credit(MzHeadline *headline, const char *speaker) {
  g_autofree char *title = headline->title;
  headline->title = g_strdup_printf("%s · %s", speaker, title);
  const guint shift = strlen(headline->title) - strlen(title);
  for (guint i = 0; i < headline->mention_count && headline->mentions[i].line == 0; i++) {
    headline->mentions[i].first += shift;
    headline->mentions[i].end += shift;
  }
}

void mz_headline_clear(MzHeadline *headline) {
  g_free(headline->title);
  g_free(headline->arithmetic);
  g_free(headline->aside);
  *headline = (MzHeadline){0};
}
