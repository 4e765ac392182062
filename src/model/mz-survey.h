/* What is worth knowing about a problem ahead of its search, each found out on a thread. */
#pragma once

#include "mz-audit.h"
#include "mz-timeline.h"
#include "mz-tree.h"

#include <gio/gio.h>

typedef struct {
  gboolean reachable;
  MzCost optimum;         /* of a path under the problem's rules; infinite if too hard to learn */
  guint64 astar_expanded; /* what A* needed to learn that */
  guint64 slow_after;     /* if not 0, the chosen algorithm needs more expansions than this */
} MzSurvey;

enum {
  MZ_OUTLINED_STEPS = 20000000,
  MZ_OUTLINED_TRAIL_STEPS = 1000000000, /* where mz_search_keeps_only_trail() */
};

typedef enum {
  MZ_FINDING_SURVEY,  /* an MzSurvey */
  MZ_FINDING_OUTLINE, /* an MzOutline of the run, or of its first MZ_OUTLINED_STEPS */
  MZ_FINDING_AUDIT,   /* an MzAudit */
  MZ_FINDING_TREE,    /* an MzTreeRecord */
  MZ_FINDING_COUNT,
} MzFinding;

/* An outline is whole at step `end`, which may be MZ_LAST_STEP. */
void mz_finding_seek_async(MzFinding kind, const MzProblem *problem, guint64 end,
                           GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* NULL if it was cancelled, or memory ran out. */
gpointer mz_finding_seek_finish(GAsyncResult *result, MzFinding *kind);

void mz_finding_free(MzFinding kind, gpointer finding);
