/* The headlines that any search can have: an iteration, a stretch of steps and the ending. */
#include "mz-arithmetic.h"
#include "mz-headline-private.h"

enum {
  STEPS_PER_SAMPLE = 30 /* so that a number in a stretch stands for about a second */
};

const char *mz_headline_name(MzHeadlineDraft *draft, MzState state, MzRole role) {
  MzHeadline *headline = &draft->headline;
  for (guint i = 0; i < headline->chip_count; i++)
    if (headline->chips[i].state == state)
      return headline->chips[i].name;
  g_assert(headline->chip_count < MZ_MOST_CHIPS);
  MzChip *chip = &headline->chips[headline->chip_count++];
  chip->state = state;
  chip->role = state == draft->taken.state ? MZ_ROLE_TAKEN : role;
  g_strlcpy(chip->name, MZ_NAME(draft->problem, state), sizeof chip->name);
  return chip->name;
}

const char *mz_headline_name_taken(MzHeadlineDraft *draft) {
  return mz_headline_name(draft, draft->taken.state, MZ_ROLE_TAKEN);
}

char *mz_headline_hold_against(const MzProblem *problem, MzCost g, MzCost h, const char *relation,
                               MzCost limit) {
  g_autofree char *sum = mz_work_out(problem, g, h);
  return g_strjoin(" ", sum, relation, MZ_COST(problem, limit), NULL);
}

static MzHeadline fill_blanks(MzHeadline headline) {
  if (headline.arithmetic == NULL)
    headline.arithmetic = g_strdup("");
  if (headline.aside == NULL)
    headline.aside = g_strdup("");
  return headline;
}

static gboolean is_ida(const MzPicture *picture) {
  return (picture->traits & MZ_TRAIT_PATH) && (picture->traits & MZ_TRAIT_THRESHOLDS);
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

static char *print_outcome(const MzPicture *picture, gboolean is_sure) {
  if (picture->tally.status == MZ_STATUS_NO_PATH)
    return g_strdup(_("There is no path"));
  if (picture->tally.status == MZ_STATUS_GAVE_UP)
    return g_strdup(_("Gave up at the limit"));
  return g_strdup_printf(is_sure ? _("Found the cheapest path: cost %s")
                                 : _("Found a path of cost %s"),
                         MZ_COST(&picture->problem, picture->tally.cost));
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
  if (picture->tally.status == MZ_STATUS_NO_PATH && (traits & MZ_TRAIT_TWO_WAY))
    return _("One side has no open cell left.");
  if (picture->tally.status == MZ_STATUS_NO_PATH)
    return traits & MZ_TRAIT_PATH ? _("Nothing is left to try.") : _("The open list is empty.");
  if (!is_sure)
    return _("This search does not promise the cheapest path.");
  if (traits & (MZ_TRAIT_TWO_WAY | MZ_TRAIT_STRIDES))
    return _("Nothing that is left could lead to a cheaper one.");
  return _("The goal was the next cell to be taken.");
}

static MzHeadline write_ending(const MzPicture *picture) {
  const MzTally *tally = &picture->tally;
  g_autofree char *caveat = mz_problem_get_caveat(&picture->problem);
  MzHeadline headline = {.title = print_outcome(picture, caveat == NULL),
                         .arithmetic = print_work(picture)};
  if (tally->status == MZ_STATUS_GAVE_UP && tally->bound != MZ_COST_INFINITE)
    headline.aside = print_bound(picture);
  else if (is_ida(picture) && picture->iterations->len > 1)
    headline.aside = g_strdup_printf(
        _("The last iteration made %s of them."),
        MZ_COUNT(tally->counters.expanded + 1 - mz_picture_get_iteration(picture)->first_step));
  else
    headline.aside = g_strdup(give_reason(picture, caveat == NULL));
  return headline;
}

/* One step */

static void write_iteration(MzHeadlineDraft *draft) {
  const MzProblem *problem = draft->problem;
  const MzPicture *picture = draft->picture;
  const MzEvent *event = draft->digest.iteration;
  const char *name = mz_headline_name_taken(draft);
  const char *threshold = MZ_COST(problem, event->threshold);
  MzHeadline *headline = &draft->headline;
  if (picture->iterations->len == 1) {
    headline->title = print_threshold(picture);
    headline->arithmetic = mz_work_out(problem, draft->taken.g, draft->taken.h);
    headline->aside = g_strdup_printf(_("That is the f of the start, %s."), name);
    return;
  }
  const MzCost old = mz_picture_get_iteration(picture)[-1].threshold;
  headline->title = g_strdup_printf(_("Iteration %s: the threshold rises to %s"),
                                    MZ_COUNT(picture->iterations->len), threshold);
  if (event->threshold == event->lowest_cut)
    headline->arithmetic =
        g_strdup_printf(_("lowest f over %s = %s"), MZ_COST(problem, old), threshold);
  else
    headline->arithmetic =
        g_strdup_printf(_("threshold + stride = %s + %s = %s"), MZ_COST(problem, old),
                        MZ_COST(problem, event->threshold - old), threshold);
  headline->aside = g_strdup_printf(is_ida(picture) ? _("The search starts again from %s.")
                                                    : _("The search goes on with %s."),
                                    name);
}

MzHeadline mz_headline_of_step(const MzPicture *picture, const MzEvent *events,
                               const MzOpenList *open) {
  const MzTally *tally = &picture->tally;
  if (events == NULL || tally->status != MZ_STATUS_RUNNING)
    return mz_headline_of_stretch(picture);
  MzHeadlineDraft draft = {.picture = picture,
                           .problem = &picture->problem,
                           .digest = mz_digest(events),
                           .taken = mz_picture_get_node(picture, tally->node, tally->side)};
  if (draft.digest.iteration != NULL)
    write_iteration(&draft);
  else if (picture->traits & MZ_TRAIT_PATH)
    mz_headline_write_descent(&draft);
  else
    mz_headline_write_choice(&draft, open);
  return fill_blanks(draft.headline);
}

/* A stretch of steps */

static char *print_method(const MzPicture *picture) {
  const MzTraits traits = picture->traits;
  if (is_ida(picture))
    return print_threshold(picture);
  if (traits & MZ_TRAIT_PATH)
    return g_strdup(_("Going deeper, and back at dead ends"));
  if (traits & MZ_TRAIT_QUEUE)
    return g_strdup(_("Taking cells in the order of the queue"));
  if (traits & MZ_TRAIT_THRESHOLDS)
    return g_strdup(_("Taking cells within a rising threshold"));
  if (traits & MZ_TRAIT_TWO_WAY)
    return g_strdup(_("Searching from both ends in turn"));
  return g_strdup_printf(_("Taking the open cell with the lowest %s"),
                         mz_name_rank(&picture->problem));
}

/* A closed state keeps its values, so the closed list tells those of any earlier step. */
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

MzHeadline mz_headline_of_stretch(const MzPicture *picture) {
  if (picture->tally.status != MZ_STATUS_RUNNING)
    return write_ending(picture);
  if (picture->tally.step == 0)
    return fill_blanks((MzHeadline){.title = g_strdup(_("Nothing has been expanded yet"))});
  MzHeadline headline = {.title = print_method(picture)};
  if (picture->traits & MZ_TRAIT_OPEN_LIST)
    headline.arithmetic = print_sample(picture);
  else if (picture->iterations->len > 1)
    headline.arithmetic = print_last_iteration(picture);
  if (picture->tally.bound != MZ_COST_INFINITE)
    headline.aside = print_bound(picture);
  else if (is_ida(picture))
    headline.aside = g_strdup(_("Any cell with a higher f is cut off."));
  return fill_blanks(headline);
}

void mz_headline_clear(MzHeadline *headline) {
  g_free(headline->title);
  g_free(headline->arithmetic);
  g_free(headline->aside);
  *headline = (MzHeadline){0};
}
