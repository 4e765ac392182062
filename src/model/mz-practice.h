/* Practise mode: the student chooses each step of the document's search, and is marked. While its
 * "active" property is on, the run shows the student's search, and any edit or change of options
 * begins a new attempt. "strict" demands the tie rules in force, and "hide-values" leaves the
 * student to work out f. It emits "changed". */
#pragma once

#include "mz-player.h"

typedef enum {
  MZ_ASKS_NOTHING, /* it is off, or this search cannot be practised */
  MZ_ASKS_STATE,
  MZ_ASKS_THRESHOLD,
  MZ_ASKS_NO_MORE, /* the search is over */
} MzQuestion;

typedef enum {
  MZ_FEEDBACK_NONE,
  MZ_FEEDBACK_RIGHT,
  MZ_FEEDBACK_WRONG,
} MzFeedbackTone;

#define MZ_TYPE_PRACTICE (mz_practice_get_type())
G_DECLARE_FINAL_TYPE(MzPractice, mz_practice, MZ, PRACTICE, GObject)

MzPractice *mz_practice_new(MzPlayer *player);

gboolean mz_practice_is_active(MzPractice *self);
MzQuestion mz_practice_get_question(MzPractice *self);

/* Whether the values must be out of sight now. They come back when the search is over. */
gboolean mz_practice_conceals(MzPractice *self);

/* The question, or at the end the score. NULL when it asks nothing. */
char *mz_practice_dup_prompt(MzPractice *self);

/* What it has to say to the last answer or request. */
const char *mz_practice_get_feedback(MzPractice *self, MzFeedbackTone *verdict);

void mz_practice_answer_state(MzPractice *self, MzState state);
void mz_practice_answer_threshold(MzPractice *self, const char *text);

/* The first hint says what to look for, and the second gives the answer. Either costs the mark. */
void mz_practice_hint(MzPractice *self);
void mz_practice_restart(MzPractice *self);
