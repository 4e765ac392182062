/* A run that follows someone's choices, to be shown or exported like any other. */
#pragma once

#include "mz-timeline.h"

/* Zeroed, it stands for the search's own run. */
typedef struct {
  char *name;       /* shown in place of the algorithm's */
  GArray *script;   /* for mz_problem_with_script() */
  gboolean goes_on; /* past the script, by the search's own rules */
} MzReplay;

MzReplay mz_replay_copy(const MzReplay *replay);
void mz_replay_clear(MzReplay *replay);

/* A copy of the problem, with any script. */
MzProblem mz_replay_apply(const MzReplay *replay, const MzProblem *problem);

/* As mz_search_new_in(). */
MzSearch *mz_replay_begin(const MzReplay *replay, const MzWorld *world, const MzOptions *options,
                          GError **error);

/* The step past which it must not be moved, or MZ_LAST_STEP. */
static inline guint64 mz_replay_get_end(const MzReplay *replay) {
  return replay->script != NULL && !replay->goes_on ? replay->script->len : MZ_LAST_STEP;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzReplay, mz_replay_clear)
