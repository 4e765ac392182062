/* The rules in force, in words exact enough to repeat a run by hand. They give away nothing of
 * what the run finds. */
#pragma once

#include "mz-problem.h"

/* Plain text in pairs: a topic, such as "Moves", and then its paragraph. */
GStrv mz_rules_text(const MzProblem *problem);

/* How the algorithm goes from step to step, with its rules on repeats, the goal and ties. */
char *mz_rules_tell_search(const MzOptions *options);

/* What a state is called at the head of a column: "Cell" or "Node". */
const char *mz_rules_name_place(const MzProblem *problem);

/* The main rules that apply, in one short line: "Manhattan · 4 moves · newest first". */
char *mz_rules_sum_up(const MzOptions *options);

/* The rules on repeats and the goal where they are not those of `other`, or for the second the
 * algorithm's usual ones: "tree search"; or "". */
char *mz_rules_name_difference(const MzOptions *options, const MzOptions *other);
char *mz_rules_name_conventions(const MzOptions *options);

/* The heuristic in force, with its weight: "Octile", "Octile × 2" or "No heuristic". */
char *mz_rules_name_heuristic(const MzOptions *options);
