#include "mz-explain-step.h"

#include "mz-arithmetic.h"
#include "mz-explain-rival.h"
#include "mz-explain-turn.h"
#include "mz-prose.h"
#include "mz-wording.h"

#include <glib/gi18n.h>

enum {
  MOST_NAMED = 8 /* of the neighbours of one node, which may have thousands */
};

typedef struct {
  const MzPicture *picture;
  const MzProblem *problem;
  const MzWording *wording;
  MzDigest digest;
  MzValues taken; /* while the search is running */
  GString *prose;
} Story;

static Story begin_story(const MzPicture *picture, const MzEvent *events) {
  const MzTally *tally = &picture->tally;
  return (Story){picture,
                 &picture->problem,
                 mz_wording_of(picture->traits),
                 mz_digest(events),
                 tally->status == MZ_STATUS_RUNNING
                     ? mz_picture_get_node(picture, tally->node, tally->side)
                     : (MzValues){0},
                 g_string_new(NULL)};
}

/* Takes the sentence, which may be NULL. */
static void tell(Story *story, char *sentence) {
  if (sentence != NULL)
    mz_prose_add(story->prose, "%s", sentence);
  g_free(sentence);
}

static void tell_because(Story *story) {
  const MzProblem *problem = story->problem;
  const MzIteration *pass = mz_picture_get_iteration(story->picture);
  g_autofree char *sum = mz_work_out(problem, story->taken.g, story->taken.h);
  mz_prose_add(story->prose, _(story->wording->because), MZ_NAME(problem, story->taken.state), sum,
               pass != NULL ? MZ_COST(problem, pass->threshold) : "");
}

/* Searches with an open list */

/* A tree search may have several nodes for one state. */
static char *name_beside(const Story *story, MzValues node, MzValues other) {
  const char *name = MZ_NAME(story->problem, node.state);
  return node.state == other.state ? mz_word_via(name, MZ_NAME(story->problem, node.parent))
                                   : g_strdup(name);
}

static void tell_tie_rule(Story *story, MzValues rival) {
  const MzProblem *problem = story->problem;
  g_autofree char *name = name_beside(story, story->taken, rival);
  if (mz_rival_ties_go_by_h(problem) && story->taken.h == rival.h)
    mz_prose_add(story->prose, "%s", _("Their h is equal too."));
  mz_prose_add(story->prose, _(mz_rival_break_tie(problem, story->taken, rival)->sentence), name,
               MZ_COST(problem, story->taken.h), MZ_COST(problem, rival.h));
}

static void tell_rival(Story *story, const MzOpenList *open) {
  const MzRival rival = mz_rival_find(story->picture, &story->digest, open);
  if (rival.count == 0) {
    mz_prose_add(story->prose, "%s", _("No other node was open."));
    return;
  }
  g_autofree char *name = name_beside(story, rival.values, story->taken);
  const char *rank = mz_name_rank(story->problem);
  const char *f = MZ_COST(story->problem, rival.values.f);
  if (rival.values.f > story->taken.f) {
    mz_prose_add(story->prose, _("Next lowest was %s, with %s = %s."), name, rank, f);
    return;
  }
  if (rival.count == 1)
    mz_prose_add(story->prose, _("%s also had %s = %s."), name, rank, f);
  else
    mz_prose_add(story->prose, _("%s and %s more also had %s = %s."), name,
                 MZ_COUNT(rival.count - 1), rank, f);
  tell_tie_rule(story, rival.values);
}

static void tell_choice(Story *story, const MzOpenList *open) {
  const MzTraits traits = story->picture->traits;
  if (traits & MZ_TRAIT_TWO_WAY)
    mz_prose_add(story->prose, "%s",
                 story->picture->tally.side == MZ_SIDE_FORWARD
                     ? _("It is the turn of the search from the start.")
                     : _("It is the turn of the search from the goal."));
  tell_because(story);
  if (mz_manner_of(traits) == MZ_MANNER_RANKED)
    tell_rival(story, open);
}

static void tell_opened(Story *story) {
  const guint count = story->digest.open_count;
  g_autoptr(GString) names = g_string_new(NULL);
  const MzEvent *event = story->digest.opened;
  for (guint i = 0; i < MIN(count, MOST_NAMED); i++, event = mz_digest_next(event))
    mz_prose_list(names, MZ_NAME(story->problem, event->state));
  if (count > MOST_NAMED)
    mz_prose_add(story->prose, _("It opens %s and %s more."), names->str,
                 MZ_COUNT(count - MOST_NAMED));
  else if (count > 0)
    mz_prose_add(story->prose, _("It opens %s."), names->str);
}

/* `each` takes a name and its two values of g, and `rest` a count. */
static void tell_falls(Story *story, const MzEvent *event, guint count, const char *each,
                       const char *rest) {
  const MzProblem *problem = story->problem;
  for (guint i = 0; i < MIN(count, MOST_NAMED); i++, event = mz_digest_next(event))
    mz_prose_add(story->prose, each, MZ_NAME(problem, event->state), MZ_COST(problem, event->old_g),
                 MZ_COST(problem, event->g));
  if (count > MOST_NAMED)
    mz_prose_add(story->prose, rest, MZ_COUNT(count - MOST_NAMED));
}

static void tell_neighbours(Story *story) {
  const MzProblem *problem = story->problem;
  const MzDigest *digest = &story->digest;
  const MzEvent *goal = mz_digest_find_goal(digest, problem);
  const gboolean improves = !(problem->traits & MZ_TRAITS_BLIND) && !mz_problem_forgets(problem);
  if (digest->scanned > 0)
    mz_prose_add(story->prose, ngettext("It scans %s cell.", "It scans %s cells.", digest->scanned),
                 MZ_COUNT(digest->scanned));
  tell_opened(story);
  tell_falls(story, digest->improved, digest->improve_count, _("It improves %s from g = %s to %s."),
             _("It improves %s more."));
  tell_falls(story, digest->reopened, digest->reopen_count,
             _("It reopens %s, which was closed with g = %s and now has %s."),
             _("It reopens %s more."));
  if (digest->last_entry == NULL)
    mz_prose_add(story->prose, "%s",
                 improves ? _("It finds nothing to open or improve.")
                          : _("It finds nothing to open."));
  if (goal != NULL)
    mz_prose_add(story->prose, _("%s is a goal, so nothing more is generated."),
                 MZ_NAME(problem, goal->state));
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
                 ngettext("The search backs up %s node.", "The search backs up %s nodes.",
                          digest->backtracks),
                 MZ_COUNT(digest->backtracks));
}

static void tell_iteration(Story *story) {
  const MzProblem *problem = story->problem;
  const MzEvent *event = story->digest.iteration;
  const guint number = story->picture->iterations->len;
  const char *threshold = MZ_COST(problem, event->threshold);
  if (number == 1) {
    mz_prose_add(story->prose, _("The first threshold is the %s of the start, %s."),
                 mz_name_rank(problem), threshold);
    return;
  }
  const MzCost old = mz_picture_get_iteration(story->picture)[-1].threshold;
  if (event->threshold == event->lowest_cut)
    mz_prose_add(
        story->prose,
        _("Nothing more is within %s, so iteration %s raises the threshold to the lowest %s "
          "that was over it, %s."),
        MZ_COST(problem, old), MZ_COUNT(number), mz_name_rank(problem), threshold);
  else
    mz_prose_add(story->prose,
                 _("Nothing more is within %s, so iteration %s raises the threshold by a stride of "
                   "%s to %s, past the lowest f that was over it, %s."),
                 MZ_COST(problem, old), MZ_COUNT(number), MZ_COST(problem, event->threshold - old),
                 threshold, MZ_COST(problem, event->lowest_cut));
}

static void tell_advance(Story *story) {
  static const char *const orders[] = {
      [MZ_REPEATS_SKIP] = N_("%s is the first neighbour of %s, in order, that was never expanded."),
      [MZ_REPEATS_PATH] = N_("%s is the next neighbour of %s, in order, that is not on the path."),
      [MZ_REPEATS_PARENT] =
          N_("%s is the next neighbour of %s, in order, that is not the way back."),
      [MZ_REPEATS_TREE] = N_("%s is the next neighbour of %s, in order."),
  };
  const MzProblem *problem = story->problem;
  const MzValues taken = story->taken;
  const gboolean has_threshold = (problem->traits & MZ_TRAIT_THRESHOLDS) != 0;
  if (has_threshold)
    tell_because(story);
  else if (taken.parent == MZ_NO_STATE)
    mz_prose_add(story->prose, _("The search begins at the start, %s."),
                 MZ_NAME(problem, taken.state));
  else
    mz_prose_add(story->prose, _(orders[problem->space->rules.repeats]),
                 MZ_NAME(problem, taken.state), MZ_NAME(problem, taken.parent));
  tell(story, mz_explain_repeat(story->picture));
  if (has_threshold && taken.parent != MZ_NO_STATE)
    mz_explain_turn(story->prose, story->picture);
}

/* Any search */

static void tell_pick(Story *story) {
  mz_prose_add(story->prose, _("%s was chosen by hand."),
               MZ_NAME(story->problem, story->taken.state));
  if (story->problem->traits & MZ_TRAIT_OPEN_LIST)
    tell_neighbours(story);
}

static void tell_success(Story *story) {
  const MzProblem *problem = story->problem;
  const MzTraits traits = problem->traits;
  const char *goal = MZ_NAME(problem, story->digest.taken->state);
  const char *cost = MZ_COST(problem, story->picture->tally.cost);
  if (traits & MZ_TRAIT_TWO_WAY)
    mz_prose_add(story->prose,
                 _("One side has no open node with an f below %s, so the best meeting stands."),
                 cost);
  else if (traits & MZ_TRAIT_STRIDES)
    mz_prose_add(story->prose, _("The iteration is over, so its best path, of cost %s, stands."),
                 cost);
  else if (problem->tests_early)
    mz_prose_add(story->prose,
                 _("The goal %s has been generated, so the search ends with cost %s."), goal, cost);
  else
    mz_prose_add(story->prose,
                 _("The goal %s is next to be taken, so the search ends with cost %s."), goal,
                 cost);
  if (traits & MZ_TRAIT_BY_DEPTH)
    mz_prose_add(story->prose,
                 _("That is the sum of the moves’ costs, and the goal’s depth is %s."),
                 MZ_COST(problem, story->digest.taken->g));
}

static void tell_ending(Story *story) {
  const MzTally *tally = &story->picture->tally;
  if (tally->status == MZ_STATUS_FOUND) {
    tell_success(story);
  } else if (story->problem->space->impossibility != NULL) {
    mz_prose_add(story->prose, "%s", story->problem->space->impossibility);
  } else if (tally->status == MZ_STATUS_NO_PATH) {
    mz_prose_add(story->prose, "%s",
                 story->problem->traits & MZ_TRAIT_TWO_WAY ? _("One side has no open node left.")
                                                           : _(story->wording->exhausted));
    mz_prose_add(story->prose, "%s", _("So there is no path."));
  } else {
    tell(story, mz_word_giving_up(story->problem, tally->is_full));
  }
}

char *mz_explain_step(const MzPicture *picture, const MzEvent *events, const MzOpenList *open) {
  if (events == NULL && picture != NULL && picture->tally.step > 0)
    return g_strdup(""); /* a seek is passing through */
  if (events == NULL)
    return g_strdup(_("Nothing has been expanded yet. Each step will be explained here."));
  Story story = begin_story(picture, events);
  if (picture->tally.status == MZ_STATUS_RUNNING &&
      mz_digest_is_scripted(story.problem, picture->tally.step)) {
    tell_pick(&story);
    return g_string_free(story.prose, FALSE);
  }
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

static void tell_waiting(Story *story, MzValues waiting) {
  const MzProblem *problem = story->problem;
  const MzValues taken = story->taken;
  g_autofree char *name = name_beside(story, taken, waiting);
  const char *rank = mz_name_rank(problem);
  const MzIteration *pass = mz_picture_get_iteration(story->picture);
  if (story->wording->went_first != NULL && (pass == NULL || waiting.f <= pass->threshold)) {
    mz_prose_add(story->prose, _(story->wording->went_first), name);
  } else if (taken.f < waiting.f) {
    mz_prose_add(story->prose, _("%s went first because its %s is lower: %s against %s."), name,
                 rank, MZ_COST(problem, taken.f), MZ_COST(problem, waiting.f));
  } else {
    mz_prose_add(story->prose, _("%s also had %s = %s."), name, rank, MZ_COST(problem, taken.f));
    tell_tie_rule(story, waiting);
  }
}

char *mz_explain_waiting(const MzPicture *picture, const MzEvent *events, MzValues node) {
  Story story = begin_story(picture, events);
  const MzEvent *entry = events;
  while (entry->kind != MZ_EVENT_STEP_END && !(mz_event_opens(entry) && entry->node == node.node))
    entry++;
  if (entry->kind == MZ_EVENT_STEP_END) {
    tell_waiting(&story, node);
  } else if (entry->kind == MZ_EVENT_IMPROVE) {
    mz_prose_add(story.prose, _("Before this step it had g = %s."),
                 MZ_COST(story.problem, entry->old_g));
    tell_waiting(&story, mz_rival_get_old_values(picture, entry));
  } else {
    mz_prose_add(story.prose,
                 entry->kind == MZ_EVENT_REOPEN ? _("It has only just been reopened, by %s.")
                                                : _("It has only just been opened, by %s."),
                 MZ_NAME(story.problem, story.taken.state));
  }
  return g_string_free(story.prose, FALSE);
}
