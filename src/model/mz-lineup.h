/* The runs on show: the document's own search, or two to four that are being compared. These share
 * the world and its rules, but each has its own algorithm, heuristic, weight and tie rule.
 *
 * It emits "changed" when a run has news, "rearranged" when the number of runs, the active one or
 * any option has changed, and "choice-changed" when its runs need mz_lineup_reset() although the
 * document is the same. Its "comparing" property turns the comparison on: until the user chooses,
 * that is of A* and a search that will end soon on this world. */
#pragma once

#include "mz-document.h"
#include "mz-run.h"

enum {
  MZ_MOST_RUNS = 4
};

#define MZ_TYPE_LINEUP (mz_lineup_get_type())
G_DECLARE_FINAL_TYPE(MzLineup, mz_lineup, MZ, LINEUP, GObject)

MzLineup *mz_lineup_new(MzDocument *document);

guint mz_lineup_count(MzLineup *self);
MzRun *mz_lineup_get(MzLineup *self, guint index);

/* The run that the sidebar explains. */
guint mz_lineup_get_active(MzLineup *self);
void mz_lineup_set_active(MzLineup *self, guint index);

/* Turns the comparison on, with the own options of each of two or more. */
void mz_lineup_compare(MzLineup *self, const MzOptions *choices, guint count);

/* Shows two replays of the document's search in place of its own run or a comparison. They last
 * until the document changes, or this is given NULL. */
void mz_lineup_replay(MzLineup *self, const MzReplay *pair);
gboolean mz_lineup_is_replaying(MzLineup *self);
gboolean mz_lineup_is_comparing(MzLineup *self);

/* From now on a change of the world changes no pane. */
void mz_lineup_keep_rival(MzLineup *self);

/* Adds an algorithm that is not in the comparison yet. */
void mz_lineup_add(MzLineup *self);
void mz_lineup_remove(MzLineup *self, guint index);

MzOptions mz_lineup_get_options(MzLineup *self, guint index);
void mz_lineup_set_options(MzLineup *self, guint index, const MzOptions *options);

/* The replay's name, or the algorithm's. If another run has the same one, a rule or a number tells
 * them apart. */
char *mz_lineup_dup_name(MzLineup *self, guint index);

/* As mz_run_reset() and mz_run_settle(), for every run. */
void mz_lineup_reset(MzLineup *self);
void mz_lineup_settle(MzLineup *self);

/* The furthest step that any run is at. Those that ended sooner stay at their ends. */
guint64 mz_lineup_get_step(MzLineup *self);

/* The most steps that any run is known to have. */
guint64 mz_lineup_count_known_steps(MzLineup *self);

/* Whether that is all the steps there are. */
gboolean mz_lineup_is_known_whole(MzLineup *self);

/* Whether every run is spent; and whether any is not refused. */
gboolean mz_lineup_has_ended(MzLineup *self);
gboolean mz_lineup_can_run(MzLineup *self);

/* Whether there is a comparison, and it is over. */
gboolean mz_lineup_has_results(MzLineup *self);

/* For a lineup that has results: a sentence on them, and that below a tab-separated table. */
char *mz_lineup_dup_verdict(MzLineup *self);
char *mz_lineup_dup_table(MzLineup *self);

/* The run whose iterations the controls follow: the active one, unless only another has any. */
MzRun *mz_lineup_get_iterating(MzLineup *self);
