/* The value that a search goes by, as it is written out. */
#pragma once

#include "mz-problem.h"

/* What the algorithm ranks nodes by: "f", or "g" or "h" where that is all there is to f. */
const char *mz_name_rank(const MzProblem *problem);

/* That value, worked out: "f = g + h = 5 + 7 = 12", or just "g = 5". */
char *mz_work_out(const MzProblem *problem, MzCost g, MzCost h);
