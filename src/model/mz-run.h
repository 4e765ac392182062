/* The state of one solver on a snapshot of a world. It emits "changed" when something that it
 * worked out in the background arrives, and when it runs out of memory. */
#pragma once

#include "mz-open-list.h"
#include "mz-replay.h"
#include "mz-survey.h"

#define MZ_TYPE_RUN (mz_run_get_type())
G_DECLARE_FINAL_TYPE(MzRun, mz_run, MZ, RUN, GObject)

/* On a grid of more cells than this a run is dormant, and holds no search, until it is needed. */
enum {
  MZ_EAGER_GRID = 1 << 20
};

MzRun *mz_run_new(void);

/* Drops the old search and begins one at step 0. This is cheap enough to call for each movement
 * of a stroke: whatever needs a thread waits for mz_run_settle(). */
void mz_run_reset(MzRun *self, const MzWorld *world, const MzOptions *options);

/* The same for a run that follows a replay, whose script must be for this very problem. */
void mz_run_replay(MzRun *self, const MzWorld *world, const MzOptions *options,
                   const MzReplay *replay);
const MzReplay *mz_run_get_replay(MzRun *self);

/* The world, as last given to mz_run_reset(), has stopped changing. */
void mz_run_settle(MzRun *self, const MzWorld *world);

/* Wakes a dormant run, whose picture or refusal then comes with "changed". Seeking past step 0 and
 * asking for the audit do so too. */
void mz_run_prepare(MzRun *self);
gboolean mz_run_is_dormant(MzRun *self);

/* Whether a thread is making tables for it, such as pattern databases, and how far that has got. */
gboolean mz_run_is_building(MzRun *self, double *fraction);
/* Calls that off, and leaves the run dormant. */
void mz_run_stop_building(MzRun *self);

/* As mz_timeline_seek(). A run that is still being prepared has not arrived. */
gboolean mz_run_seek(MzRun *self, MzTarget target, gint64 deadline);

const MzOptions *mz_run_get_options(MzRun *self);

/* Why the search cannot be run, which may be for want of memory; or NULL. */
const char *mz_run_get_refusal(MzRun *self);

/* NULL if the run is refused, dormant or still being prepared. */
const MzPicture *mz_run_get_picture(MzRun *self);

/* NULL until it is known, which without the memory to spare it never is. */
const MzSurvey *mz_run_get_survey(MzRun *self);

/* NULL until it is known, which it will be only once asked for. */
const MzAudit *mz_run_ask_for_audit(MzRun *self);

/* For a run that has a picture. On a large world it is NULL until a thread has made it, and while
 * there is a script. */
const MzTreeRecord *mz_run_ask_for_tree(MzRun *self);

/* As much of the run as is known. NULL when the picture is. */
const MzOutline *mz_run_get_outline(MzRun *self);

/* Whether the open lists are those of the picture's step. Long ones come later, with "changed", and
 * until then a seek that has a deadline does not move. */
gboolean mz_run_update_open_lists(MzRun *self);

/* As of the last update that was finished, or NULL. */
MzOpenList *mz_run_get_open_list(MzRun *self, MzSide side);

/* As mz_timeline_get_events(). */
const MzEvent *mz_run_get_events(MzRun *self);

/* Why the path may not be the cheapest, or NULL. */
char *mz_run_dup_caveat(MzRun *self);

/* That, or why the algorithm refuses the maze; or NULL. */
char *mz_run_dup_warning(MzRun *self);

gboolean mz_run_has_ends(MzRun *self);
gboolean mz_run_has_terrain(MzRun *self);
/* A space to draw the margin of a radius from, even without a search; or NULL. While a large maze
 * is being edited, it is of an earlier state. */
const MzSpace *mz_run_get_margin(MzRun *self);
gboolean mz_run_has_ended(MzRun *self);
/* Whether it has ended, is refused or has come to the end of its replay. */
gboolean mz_run_is_spent(MzRun *self);
guint64 mz_run_get_step(MzRun *self);
double mz_run_get_seconds(MzRun *self);

/* For a run that has a picture. It begins again, and follows the script as far as its last pick,
 * past which it cannot be moved. NULL, or a reset, brings back its own search. */
void mz_run_set_script(MzRun *self, GArray *script);
gboolean mz_run_has_script(MzRun *self);
