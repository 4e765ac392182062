/* Marking answers on a thread, and telling whether a file is an answer at all. */
#pragma once

#include "mz-answer.h"
#include "mz-grader.h"

#include <gio/gio.h>

#define MZ_NO_STUDENT G_MAXUINT

/* A problem that was set. */
typedef struct {
  char *student; /* NULL if it is everyone's */
  MzWorld *world;
  MzOptions options;
} MzAssignment;

/* An array of them, which clears its items. */
GArray *mz_assignments_new(void);
/* The student may be NULL. */
void mz_assignments_add(GArray *assignments, const char *student, const MzWorld *world,
                        const MzOptions *options);

typedef struct {
  MzAnswer *answer; /* NULL for a student who has handed in nothing */
  guint student;    /* the index of their assignment, or MZ_NO_STUDENT */
  MzMark *mark;     /* NULL until it is known */
} MzMarked;

void mz_marked_free(MzMarked *marked);

/* There is one assignment for everyone, or one for each student. It copies both arrays. */
void mz_marking_run_async(const GArray *assignments, const GPtrArray *answers, MzGrading grading,
                          GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* An MzMarked for each answer, in their order; or NULL if it was cancelled. What cannot be marked,
 * for whatever reason, is unread. */
GPtrArray *mz_marking_run_finish(GAsyncResult *result);

/* Whether a file, or else these bytes, reads better as an answer than as a problem. */
void mz_marking_recognise_async(const char *path, GBytes *bytes, const MzWorld *world,
                                const MzOptions *options, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data);
gboolean mz_marking_recognise_finish(GAsyncResult *result);
