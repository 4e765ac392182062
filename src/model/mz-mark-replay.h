/* A mark as something to watch: two runs and a headline. The runs need a mark that has a script. */
#pragma once

#include "mz-grader.h"
#include "mz-headline.h"
#include "mz-replay.h"

/* The student's run. If its first wrong step cannot be taken at all, it ends before that. */
MzReplay mz_mark_replay_answer(const MzMark *mark, const char *name);

/* The run that makes the student's choices while they are right, and then its own. */
MzReplay mz_mark_replay_right_run(const MzMark *mark, const MzAlgorithm *algorithm,
                                  gboolean strict);

/* How many steps of the student's run are certain to have the numbers that the answer gives them.
 */
guint mz_mark_count_aligned_steps(const MzMark *mark);

/* The verdict, with any hints as its aside. Given the problem, it has chips for the node that was
 * taken and the one that should have been. */
MzHeadline mz_mark_make_headline(const MzMark *mark, const MzProblem *problem);
