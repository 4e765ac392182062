/* The rules in force, in words exact enough to repeat a run by hand. They give away nothing of
 * what the run finds. */
#pragma once

#include "mz-problem.h"

/* Plain text in pairs: a topic, such as "Moves", and then its paragraph. */
GStrv mz_rules_text(const MzProblem *problem);
