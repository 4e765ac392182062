/* Try 100 Queries: a contest of the panes of a comparison, on a thread. It has results only while
 * they hold for the document and the panes, so an edit takes them away and its undo brings them
 * back. A change of the ends does not matter. It emits "changed", and "failed" with a message. */
#pragma once

#include "mz-lineup.h"
#include "mz-query-contest.h"

#define MZ_TYPE_TRYOUT (mz_tryout_get_type())
G_DECLARE_FINAL_TYPE(MzTryout, mz_tryout, MZ, TRYOUT, GObject)

MzTryout *mz_tryout_new(MzDocument *document, MzLineup *lineup);

/* Runs a contest, unless the last one still holds. It takes the queries of the document's scenario
 * if the maze is still its map. */
void mz_tryout_start(MzTryout *self);

/* Cancels a contest, or puts its results away until the next start. */
void mz_tryout_stop(MzTryout *self);

gboolean mz_tryout_is_running(MzTryout *self);
double mz_tryout_get_fraction(MzTryout *self);

/* NULL unless there are results to show. Good until the next "changed". */
const MzContest *mz_tryout_get_results(MzTryout *self);

/* Gives the document the ends of one of their queries, as one undo step. */
void mz_tryout_open(MzTryout *self, guint query);
