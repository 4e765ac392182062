/* A run, or a range of its steps, worked out as a student would on paper. */
#pragma once

#include "mz-progress.h"
#include "mz-timeline.h"
#include "mz-worked-table.h"

enum {
  MZ_WORKED_MOST_STEPS = 500
};

typedef struct {
  MzSearch *search;     /* at its end, unless that is too far off to wait for */
  guint64 total;        /* the steps that it has taken */
  MzTimeline *timeline; /* at `last` */
  guint64 first;        /* from 1 */
  guint64 last;
  MzWorkedTable steps;
  MzWorkedTable iterations; /* has no rows for a single-pass search, or for part of a run */
  GArray *path;             /* of MzState; empty unless one was found */
} MzWorked;

/* The search must be at step 0. It blocks, and may run on any thread. `last` may lie past the end.
 * Too many steps fail with MZ_ERROR_LIMIT. */
MzWorked *mz_worked_new(const MzSearch *search, guint64 first, guint64 last, MzProgress *progress,
                        GError **error);
void mz_worked_free(MzWorked *worked);

/* Whether the range is the whole run. */
gboolean mz_worked_is_whole(const MzWorked *worked);

/* Sets MZ_ERROR_LIMIT, with the size of the run and a range, up to `last_to_fit`, to ask for. */
void mz_worked_refuse(const MzWorked *worked, guint64 last_to_fit, GError **error);

/* How the whole run ends, as plain text. */
char *mz_worked_sum_up(const MzWorked *worked);

/* The states of its path as Pango markup, or NULL if none was found. */
char *mz_worked_write_path(const MzWorked *worked);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzWorked, mz_worked_free)
