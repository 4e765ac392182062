/* The open lists of a run's picture. Gathering a million entries takes several frames, so a long
 * list is gathered on a thread, and the picture has to hold still until that is done. */
#pragma once

#include "mz-open-list.h"
#include "mz-timeline.h"

typedef struct MzRunLists MzRunLists;

/* `on_ready` is called from the main loop when a thread has brought the lists up to date. */
MzRunLists *mz_run_lists_new(void (*on_ready)(gpointer data), gpointer data);

/* Frees the lists and the timeline that has their picture, if any, once the thread has let go of
 * it. It does not wait for that, and `on_ready` is not called again. */
void mz_run_lists_free(MzRunLists *self, MzTimeline *timeline);

/* Whether the lists are those of the picture's step. If not, they are being gathered. */
gboolean mz_run_lists_update(MzRunLists *self, const MzPicture *picture);

/* While this holds, the picture must not be changed or freed. */
gboolean mz_run_lists_is_reading(const MzRunLists *self);

/* Forgets the lists, and waits for the thread to let go of the picture. */
void mz_run_lists_clear(MzRunLists *self);

/* As of the last update that was finished, or NULL. */
MzOpenList *mz_run_lists_get(const MzRunLists *self, MzSide side);
