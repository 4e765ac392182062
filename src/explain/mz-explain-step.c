#include "mz-explain-step.h"

#include "mz-about.h"
#include "mz-arithmetic.h"
#include "mz-explain-rival.h"
#include "mz-explain-turn.h"
#include "mz-prose.h"

#include <glib/gi18n.h>

typedef struct {
  const MzPicture *picture;
  const MzProblem *problem;
  MzDigest digest;
  GString *prose;
} Story;

static Story begin_story(const MzPicture *picture, const MzEvent *events) {
  return (Story){picture, &picture->problem, mz_digest(events), g_string_new(NULL)};
}

static MzValues values_of(const Story *story, MzState state) {
  return mz_picture_get_values(story->picture, state, story->picture->tally.side);
}

/* Searches with an open list */

static void tell_tie_rule(Story *story, MzValues taken, MzValues rival) {
  const MzProblem *problem = story->problem;
  const char *name = MZ_NAME(problem, taken.state);
  const MzTieBreak reason = mz_rival_break_tie(problem, taken, rival);
  if (reason == MZ_TIE_BREAK_LOWER_H)
    mz_prose_add(story->prose, _("The tie goes to %s, which has the lower h: %s against %s."), name,
                 MZ_COST(problem, taken.h), MZ_COST(problem, rival.h));
  else if (reason == MZ_TIE_BREAK_EQUAL_H)
    mz_prose_add(story->prose, _("Their h is equal too, so the tie goes to the newer entry, %s."),
                 name);
  else if (reason == MZ_TIE_BREAK_OLDER)
    mz_prose_add(story->prose, _("The tie goes to %s, which entered the open list earlier."), name);
  else
    mz_prose_add(story->prose, _("The tie goes to %s, which entered the open list later."), name);
}

static void tell_rival(Story *story, MzValues taken, const MzOpenList *open) {
  const MzProblem *problem = story->problem;
  const char *rank = mz_name_rank(problem);
  const MzRival rival = mz_rival_find(story->picture, &story->digest, open);
  const char *name = MZ_NAME(problem, rival.values.state);
  const char *f = MZ_COST(problem, rival.values.f);
  if (rival.count == 0) {
    mz_prose_add(story->prose, "%s", _("No other cell was open."));
  } else if (rival.values.f > taken.f) {
    mz_prose_add(story->prose, _("Next lowest was %s, with %s = %s."), name, rank, f);
  } else {
    if (rival.count == 1)
      mz_prose_add(story->prose, _("%s also had %s = %s."), name, rank, f);
    else
      mz_prose_add(story->prose, _("%s and %s more also had %s = %s."), name,
                   MZ_COUNT(rival.count - 1), rank, f);
    tell_tie_rule(story, taken, rival.values);
  }
}

static void tell_choice(Story *story, const MzOpenList *open) {
  const MzProblem *problem = story->problem;
  const MzTraits traits = story->picture->traits;
  const MzValues taken = values_of(story, story->digest.taken->state);
  const char *name = MZ_NAME(problem, taken.state);
  g_autofree char *sum = mz_work_out(problem, taken.g, taken.h);
  if (traits & MZ_TRAIT_TWO_WAY)
    mz_prose_add(story->prose, "%s",
                 story->picture->tally.side == MZ_SIDE_FORWARD
                     ? _("It is the turn of the search from the start.")
                     : _("It is the turn of the search from the goal."));
  if (traits & MZ_TRAIT_QUEUE) {
    mz_prose_add(story->prose, _("%s is taken because it has waited longest in the queue."), name);
  } else if (traits & MZ_TRAIT_STACK) {
    mz_prose_add(story->prose, _("%s is taken because it is on top of the stack."), name);
  } else if (traits & MZ_TRAIT_THRESHOLDS) {
    mz_prose_add(story->prose, _("%s has %s, and is the newest cell within the threshold of %s."),
                 name, sum, MZ_COST(problem, mz_picture_get_iteration(story->picture)->threshold));
  } else {
    mz_prose_add(story->prose, _("%s is taken because it has the lowest %s."), name, sum);
    tell_rival(story, taken, open);
  }
}

static void tell_neighbours(Story *story) {
  const MzProblem *problem = story->problem;
  const MzDigest *digest = &story->digest;
  g_autoptr(GString) opened = g_string_new(NULL);
  for (const MzEvent *event = digest->opened; event != NULL; event = mz_digest_next(event))
    mz_prose_list(opened, MZ_NAME(problem, event->state));
  if (digest->scanned > 0)
    mz_prose_add(story->prose, ngettext("It scans %s cell.", "It scans %s cells.", digest->scanned),
                 MZ_COUNT(digest->scanned));
  if (digest->open_count > 0)
    mz_prose_add(story->prose, _("It opens %s."), opened->str);
  for (const MzEvent *event = digest->improved; event != NULL; event = mz_digest_next(event))
    mz_prose_add(story->prose, _("It improves %s from g = %s to %s."),
                 MZ_NAME(problem, event->state), MZ_COST(problem, event->old_g),
                 MZ_COST(problem, event->g));
  if (digest->open_count + digest->improve_count == 0)
    mz_prose_add(story->prose, "%s", _("It finds nothing to open or improve."));
  if (digest->bound != NULL)
    mz_prose_add(story->prose, _("The two sides meet at %s, on a path of cost %s."),
                 MZ_NAME(problem, digest->bound->state), MZ_COST(problem, digest->bound->g));
}

/* Depth-first searches */

static void tell_cut_offs(Story *story) {
  const MzProblem *problem = story->problem;
  const MzDigest *digest = &story->digest;
  const MzEvent *cut = digest->last_cut;
  const MzIteration *pass = mz_picture_get_iteration(story->picture) - (digest->iteration != NULL);
  const char *name = MZ_NAME(problem, cut->state);
  g_autofree char *sum = mz_work_out(problem, cut->g, cut->h);
  if (mz_problem_f(problem, cut->g, cut->h) > pass->threshold)
    mz_prose_add(story->prose,
                 _("The move from %s to %s is cut off: %s is over the threshold of %s."),
                 MZ_NAME(problem, cut->parent), name, sum, MZ_COST(problem, pass->threshold));
  else
    mz_prose_add(story->prose, _("%s is cut off: %s cannot beat the best path so far."), name, sum);
  if (digest->cuts > 1)
    mz_prose_add(story->prose, ngettext("So is %s other.", "So are %s others.", digest->cuts - 1),
                 MZ_COUNT(digest->cuts - 1));
}

static void tell_retreat(Story *story) {
  const MzProblem *problem = story->problem;
  const MzDigest *digest = &story->digest;
  if (digest->bound != NULL)
    mz_prose_add(story->prose,
                 _("The goal is reached at cost %s, and the iteration goes on to look for less."),
                 MZ_COST(problem, digest->bound->g));
  if (digest->skips > 0)
    mz_prose_add(story->prose, _("%s is skipped at g = %s: it was reached as cheaply before."),
                 MZ_NAME(problem, digest->last_skip->state),
                 MZ_COST(problem, digest->last_skip->g));
  if (digest->cuts > 0)
    tell_cut_offs(story);
  if (digest->backtracks > 0 && digest->iteration == NULL)
    mz_prose_add(story->prose,
                 ngettext("The search backs up %s cell.", "The search backs up %s cells.",
                          digest->backtracks),
                 MZ_COUNT(digest->backtracks));
}

static void tell_iteration(Story *story) {
  const MzProblem *problem = story->problem;
  const MzEvent *event = story->digest.iteration;
  const guint number = story->picture->iterations->len;
  const char *threshold = MZ_COST(problem, event->threshold);
  if (number == 1) {
    mz_prose_add(story->prose, _("The first threshold is the f of the start, %s."), threshold);
    return;
  }
  const MzCost old = mz_picture_get_iteration(story->picture)[-1].threshold;
  if (event->threshold == event->lowest_cut)
    mz_prose_add(
        story->prose,
        _("Nothing more is within %s, so iteration %s raises the threshold to the lowest f "
          "that was over it, %s."),
        MZ_COST(problem, old), MZ_COUNT(number), threshold);
  else
    mz_prose_add(story->prose,
                 _("Nothing more is within %s, so iteration %s raises the threshold by a stride of "
                   "%s to %s, past the lowest f that was over it, %s."),
                 MZ_COST(problem, old), MZ_COUNT(number), MZ_COST(problem, event->threshold - old),
                 threshold, MZ_COST(problem, event->lowest_cut));
}

static void tell_advance(Story *story) {
  const MzProblem *problem = story->problem;
  const MzEvent *taken = story->digest.taken;
  const MzIteration *pass = mz_picture_get_iteration(story->picture);
  const char *name = MZ_NAME(problem, taken->state);
  if (pass == NULL && taken->parent == MZ_NO_STATE) {
    mz_prose_add(story->prose, _("The search begins at the start, %s."), name);
    return;
  }
  if (pass == NULL) {
    mz_prose_add(story->prose,
                 _("%s is the first neighbour of %s, in order, that was never expanded."), name,
                 MZ_NAME(problem, taken->parent));
    return;
  }
  g_autofree char *sum = mz_work_out(problem, taken->g, taken->h);
  const guint64 repeats =
      mz_picture_get_visit(story->picture, taken->state, MZ_SIDE_FORWARD)->repeats;
  mz_prose_add(story->prose, _("%s has %s, within the threshold of %s, so it is expanded."), name,
               sum, MZ_COST(problem, pass->threshold));
  if (repeats > 1)
    mz_prose_add(story->prose, _("This iteration has now expanded it %s times."),
                 MZ_COUNT(repeats));
  if (taken->parent != MZ_NO_STATE)
    mz_explain_turn(story->prose, story->picture);
}

/* Any search */

static void tell_ending(Story *story) {
  const MzPicture *picture = story->picture;
  const char *cost = MZ_COST(story->problem, picture->tally.cost);
  const gboolean has_lists = (picture->traits & MZ_TRAIT_OPEN_LIST) != 0;
  if (picture->tally.status == MZ_STATUS_GAVE_UP)
    mz_prose_add(story->prose, _("The search gives up at its limit of %s expansions."),
                 MZ_COUNT(picture->tally.counters.expanded));
  else if (picture->tally.status == MZ_STATUS_NO_PATH)
    mz_prose_add(story->prose, "%s",
                 has_lists ? _("The open list is empty, so there is no path.")
                           : _("Nothing is left to try, so there is no path."));
  else if (picture->traits & MZ_TRAIT_TWO_WAY)
    mz_prose_add(story->prose,
                 _("One side has no open cell with an f below %s, so the best meeting stands."),
                 cost);
  else if (picture->traits & MZ_TRAIT_STRIDES)
    mz_prose_add(story->prose, _("The iteration is over, so its best path, of cost %s, stands."),
                 cost);
  else
    mz_prose_add(story->prose,
                 has_lists ? _("The goal is next to be taken, so the search ends with cost %s.")
                           : _("The next cell is the goal, so the search ends with cost %s."),
                 cost);
}

char *mz_explain_step(const MzPicture *picture, const MzEvent *events, const MzOpenList *open) {
  if (events == NULL && picture != NULL && picture->tally.step > 0)
    return g_strdup(""); /* a seek is passing through */
  if (events == NULL)
    return g_strdup(_("Nothing has been expanded yet. Each step will be explained here."));
  Story story = begin_story(picture, events);
  if (picture->traits & MZ_TRAIT_PATH)
    tell_retreat(&story);
  if (story.digest.iteration != NULL)
    tell_iteration(&story);
  if (picture->tally.status != MZ_STATUS_RUNNING) {
    tell_ending(&story);
  } else if (picture->traits & MZ_TRAIT_PATH) {
    tell_advance(&story);
  } else {
    tell_choice(&story, open);
    tell_neighbours(&story);
  }
  return g_string_free(story.prose, FALSE);
}

guint mz_explain_lines(const MzPicture *picture, const MzEvent *events) {
  const MzLines *lines = mz_about_get(picture->problem.options.algorithm)->lines;
  if (events == NULL)
    return picture->tally.step == 0 ? lines->start : 0;
  const MzDigest digest = mz_digest(events);
  const MzStatus status = picture->tally.status;
  const guint new_pass = picture->iterations->len > 1 ? lines->iteration : lines->start;
  return (status == MZ_STATUS_RUNNING ? lines->expand : 0) |
         (status == MZ_STATUS_FOUND ? lines->found : 0) |
         (status == MZ_STATUS_NO_PATH ? lines->no_path : 0) |
         (digest.open_count + digest.improve_count > 0 ? lines->open : 0) |
         (digest.iteration != NULL ? new_pass : 0) | (digest.bound != NULL ? lines->bound : 0) |
         (digest.cuts > 0 ? lines->cut_off : 0) | (digest.skips > 0 ? lines->skip : 0) |
         (digest.backtracks > 0 ? lines->backtrack : 0);
}

static void tell_waiting(Story *story, MzValues waiting) {
  const MzProblem *problem = story->problem;
  const MzValues taken = values_of(story, story->picture->tally.current);
  const char *name = MZ_NAME(problem, taken.state);
  const char *rank = mz_name_rank(problem);
  const MzIteration *pass = mz_picture_get_iteration(story->picture);
  if (story->picture->traits & MZ_TRAIT_QUEUE) {
    mz_prose_add(story->prose, _("%s went first because it joined the queue earlier."), name);
  } else if (pass != NULL && waiting.f <= pass->threshold) {
    mz_prose_add(story->prose, _("%s went first because it is the newer entry."), name);
  } else if (taken.f < waiting.f) {
    mz_prose_add(story->prose, _("%s went first because its %s is lower: %s against %s."), name,
                 rank, MZ_COST(problem, taken.f), MZ_COST(problem, waiting.f));
  } else {
    mz_prose_add(story->prose, _("%s also had %s = %s."), name, rank, MZ_COST(problem, taken.f));
    tell_tie_rule(story, taken, waiting);
  }
}

char *mz_explain_waiting(const MzPicture *picture, const MzEvent *events, MzState state) {
  if (events == NULL || picture->tally.status != MZ_STATUS_RUNNING)
    return NULL;
  if (picture->traits & MZ_TRAIT_PATH)
    return mz_explain_later_turn(picture, state);
  if (mz_look_from(picture->looks[state], picture->tally.side) != MZ_LOOK_OPEN)
    return NULL;
  Story story = begin_story(picture, events);
  MzValues waiting = values_of(&story, state);
  for (const MzEvent *event = story.digest.improved; event != NULL; event = mz_digest_next(event))
    if (event->state == state)
      waiting = mz_rival_get_old_values(picture, event);
  for (const MzEvent *event = story.digest.opened; event != NULL; event = mz_digest_next(event))
    if (event->state == state)
      mz_prose_add(story.prose, _("It has only just been opened, by %s."),
                   MZ_NAME(story.problem, picture->tally.current));
  if (story.prose->len == 0)
    tell_waiting(&story, waiting);
  return g_string_free(story.prose, FALSE);
}
