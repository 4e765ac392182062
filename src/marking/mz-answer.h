/* Reads a student's written order of expansions as it was typed, by the rules in docs/practice.md.
 */
#pragma once

#include "mz-picture.h"

typedef struct {
  GPtrArray *names; /* in the order written */
  char *doubt;      /* names a line that may have been misread; NULL if there is none */
} MzAnswer;

/* `encoding` is for text that is not UTF-8, and may be NULL. Fails, naming the line, where the
 * states are not clear. */
MzAnswer *mz_answer_parse(GBytes *bytes, const char *encoding, const MzProblem *problem,
                          GError **error);
void mz_answer_free(MzAnswer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzAnswer, mz_answer_free)
