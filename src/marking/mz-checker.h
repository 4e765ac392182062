/* What the checks of an answer's working share. Each has a file of its own. */
#pragma once

#include "mz-working.h"

typedef struct {
  const MzProblem *problem;
  const MzOrder *order;
  const MzMentions *mentions;
  const MzTokens *tokens;
  guint sound;              /* the steps before the first impossible one */
  const MzToken *end;       /* of the text that goes with those */
  const MzToken *steps_end; /* of the last step's sentence */
  GHashTable *ways;         /* from a state to a GArray of the ways in which it was generated */
  GArray *reached;          /* of guint: how many states are known after so many steps */
  guint8 *settled;          /* for each token, whether it is a number whose meaning is known */

  gboolean may_count_nodes; /* a limit of depth may be one more than the search's */

  gboolean has_h_for_f; /* in a greedy search, where another answer may have g + h */

  MzWorking result;
} MzChecker;

typedef struct {
  MzNumber number;
  const MzToken *first; /* NULL if there is none */
  const MzToken *end;
} MzStated;

/* The mentions that give the path. */
typedef struct {
  const MzMention *first; /* NULL if none do */
  const MzMention *end;
} MzRoute;

#define MZ_STATED(number) MZ_DECIMAL(MIN((number).value, 1e18), MIN((number).decimals, 9))

void mz_checker_add_span(MzChecker *checker, MzSpan span, const MzToken *first, const MzToken *end);

/* Takes the reason. */
void mz_checker_add_fault(MzChecker *checker, guint step, char *reason);

void mz_checker_add_doubt(MzChecker *checker, const MzToken *token);

gboolean mz_checker_states(const MzChecker *checker, MzNumber number, MzCost cost);

/* Whether a number could be a slip for a cost. */
gboolean mz_checker_is_near(const MzChecker *checker, double number, MzCost cost);

static inline guint mz_checker_get_goal_step(const MzChecker *checker) {
  return checker->order->script->len;
}

static inline void mz_checker_settle(MzChecker *checker, const MzToken *token) {
  checker->settled[token - checker->tokens->items] = TRUE;
}

static inline gboolean mz_checker_is_settled(const MzChecker *checker, const MzToken *token) {
  return checker->settled[token - checker->tokens->items];
}

/* NULL unless the mention is a step. */
const MzOrderStep *mz_checker_find_step(const MzChecker *checker, const MzMention *mention);

/* How many steps begin at or before a token. */
guint mz_checker_count_steps_to(const MzChecker *checker, const MzToken *token);

/* The first step from `index` on that begins a pass, or the count of steps. */
guint mz_checker_find_pass(const MzChecker *checker, guint index);

/* Whether a number that follows so many steps is the threshold in force, or the next. */
gboolean mz_checker_is_some_threshold(const MzChecker *checker, MzNumber number, guint done);

/* Of any iteration. */
gboolean mz_checker_is_any_threshold(const MzChecker *checker, MzNumber number);

gboolean mz_checker_is_free_number(const MzChecker *checker, const MzToken *token);

/* The next mention, unless a sentence ends between a token and it, or there is none. */
const MzMention *mz_checker_find_subject_after(const MzChecker *checker, const MzToken *token,
                                               const MzMention *next);

gboolean mz_checker_is_time_unit(const MzChecker *checker, const MzToken *token);

/* Whether a word for the path comes shortly before it on its line. */
gboolean mz_checker_is_called_path(const MzChecker *checker, const MzToken *token);

/* The number that follows a term in the same clause, with up to so many words between. */
MzStated mz_checker_read_after(const MzChecker *checker, const MzToken *term, int words);

void mz_check_values(MzChecker *checker);
void mz_check_thresholds(MzChecker *checker);
void mz_check_numbers(MzChecker *checker);

/* These are for an order that is right. */
void mz_check_outcome(MzChecker *checker);
MzRoute mz_check_path(MzChecker *checker);
void mz_check_cost(MzChecker *checker, MzRoute route);
