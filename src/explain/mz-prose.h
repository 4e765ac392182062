/* Building sentences about a search, in any of the languages. */
#pragma once

#include "mz-picture.h"

/* Appends a sentence, after whatever the language puts between two. */
void mz_prose_add(GString *prose, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Appends an item to a list such as "(1, 2), (2, 2)". */
void mz_prose_list(GString *list, const char *item);

/* A cell as "(3, 4)", which lasts until the end of the enclosing block. */
#define MZ_CELL(problem, cell) MZ_POINT(mz_grid_point((problem)->board->grid, cell))

/* What the algorithm ranks cells by: "f", or "g" or "h" where that is all there is to f. */
const char *mz_prose_name_rank(const MzProblem *problem);

/* That value, worked out: "f = g + h = 5 + 7 = 12", or just "g = 5". */
char *mz_prose_work_out(const MzProblem *problem, MzCost g, MzCost h);
