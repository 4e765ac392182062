/* What the files that write a headline share. */
#pragma once

#include "mz-digest.h"
#include "mz-headline.h"
#include "mz-wording.h"

#include <glib/gi18n.h>

/* A headline so far. A line that is left NULL becomes "". */
typedef struct {
  const MzPicture *picture;
  const MzProblem *problem;
  const MzWording *wording;
  MzDigest digest; /* these two are only for a step that expanded a node */
  MzValues taken;
  MzHeadline headline;
  char *labels[MZ_MOST_CHIPS]; /* owned: what a chip says in place of its name; or NULL */
} MzHeadlineDraft;

/* Gives a state a chip, and returns a stand-in that becomes its name once the lines are written.
 * The state that was taken has that role whatever is given. */
const char *mz_headline_name(MzHeadlineDraft *draft, MzState state, MzRole role);
const char *mz_headline_name_taken(MzHeadlineDraft *draft);

/* As "f = g + h = 1 + 3 = 4 ≤ 6". */
char *mz_headline_hold_against(const MzProblem *problem, MzCost g, MzCost h, const char *relation,
                               MzCost limit);

/* The sum of the node that was taken, with its side or its threshold. */
char *mz_headline_work_out(const MzHeadlineDraft *draft);

/* For a step that begins no iteration: of a search with an open list, and of a depth-first one. */
void mz_headline_write_choice(MzHeadlineDraft *draft, const MzOpenList *open);
void mz_headline_write_descent(MzHeadlineDraft *draft);
/* In place of those two, where the space tells moves. */
void mz_headline_write_move(MzHeadlineDraft *draft, const MzOpenList *open);
