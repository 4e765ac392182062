/* The search trees in a worked solution: one, or one for each iteration, as far as they can be read
 * on paper. */
#pragma once

#include "mz-drawing.h"
#include "mz-handout-pages.h"
#include "mz-tree.h"

/* The height that must fit under their heading, or 0 if there is no tree to add. The trees are
 * those from the step `first` to that of the picture. */
double mz_pages_measure_trees(const MzPages *pages, const MzDrawing *drawing,
                              const MzTreeRecord *record, guint64 first, const MzPicture *picture);

void mz_pages_add_trees(MzPages *pages, const MzDrawing *drawing, const MzTreeRecord *record,
                        guint64 first, const MzPicture *picture);
