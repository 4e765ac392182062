/* The frames of an export: which steps they show, and the captioned figure of each. */
#pragma once

#include "mz-export.h"
#include "mz-slide-notes.h"

typedef struct MzFrameSeries MzFrameSeries;

/* Stands at step 0. Borrows the job and the progress, which may be NULL. */
MzFrameSeries *mz_frames_new(const MzExport *job, MzProgress *progress, GError **error);
void mz_frames_free(MzFrameSeries *series);

/* Runs the searches through the range to learn the frames. It comes before counting or seeking. */
gboolean mz_frames_plan(MzFrameSeries *series, GError **error);
guint mz_frames_count(const MzFrameSeries *series);
gboolean mz_frames_seek(MzFrameSeries *series, guint index, GError **error);

/* How long an animation shows a frame, in hundredths of a second. */
int mz_frames_get_delay(const MzFrameSeries *series, guint index);

/* Good until the next seek. There are notes for each pane of a slide, and else NULL. */
const MzFigure *mz_frames_get_figure(const MzFrameSeries *series);
const MzSlideNotes *mz_frames_get_notes(const MzFrameSeries *series);

/* Such as "A* · step 13 · path cost 6". The tree may be NULL, and so may a name to put in place of
 * the algorithm's. */
char *mz_frames_write_caption(const MzPicture *picture, const MzTree *tree, const char *name);

/* Fails, with both numbers and advice, if there are more frames than `most`. */
gboolean mz_frames_check_count(guint64 count, guint64 most, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzFrameSeries, mz_frames_free)
