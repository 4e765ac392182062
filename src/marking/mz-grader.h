/* Marks written answers to one problem, by the rules in docs/practice.md. A grader keeps what it
 * works out about the problem, so use one for a whole class. It blocks, and may run on any one
 * thread. */
#pragma once

#include "mz-mark-parts.h"
#include "mz-marker.h"

typedef struct MzGrader MzGrader;

typedef enum {
  MZ_GRADE_RIGHT,
  MZ_GRADE_WRONG,
  MZ_GRADE_UNREAD,
} MzGrade;

typedef struct {
  MzGrade grade;
  char *reason;
  gsize gist;    /* how many of its bytes give the verdict, before any hints */
  gsize hinted;  /* and how many come before a note on its notation, if there is one */
  guint line;    /* of an unread answer: the one that is not clear, from 1; or 0 */
  GArray *spans; /* of MzSpan, in the order of the text; for an unread answer, the likeliest
                    reading's */

  /* The rest is 0 or NULL for an unread answer. */
  guint steps; /* that it gives */
  guint right_steps;
  guint first_wrong; /* the first wrong or missing step, from 1 */
  MzState taken;     /* what the answer takes there; MZ_NO_STATE for nothing, or no state */
  MzState expected;  /* what it should; MZ_NO_STATE once the search is over. They agree for a false
                        value. */
  GArray *script; /* for mz_problem_with_script(). It leaves out the steps that are impossible. */
  MzMixup looks_like;
  MzOptions notation; /* the options whose `notation` and `count_from` it was read in */
} MzMark;

typedef struct {
  gboolean strict;       /* as for mz_marker_new() */
  gboolean any_notation; /* each answer may name cells in its own way */
} MzGrading;

/* Fails if the algorithm cannot be marked, or the search is refused. */
MzGrader *mz_grader_new(const MzProblem *problem, MzGrading grading, GError **error);
void mz_grader_free(MzGrader *grader);

/* The text of an answer's file. `encoding` is for one that is neither UTF-8 nor UTF-16 with a byte
 * order mark, and may be NULL. Fails with MZ_ERROR_UNCLEAR if another encoding might do. */
char *mz_answer_decode(GBytes *bytes, const char *encoding, GError **error);

/* For UTF-8 text. It fails only if memory runs out. */
MzMark *mz_grader_mark(MzGrader *grader, const char *text, GError **error);

MzMark *mz_mark_new_unread(const char *reason);
void mz_mark_free(MzMark *mark);

/* "right", "wrong" or "unread". */
const char *mz_grade_get_id(MzGrade grade);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzGrader, mz_grader_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzMark, mz_mark_free)
