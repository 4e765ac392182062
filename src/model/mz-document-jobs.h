/* The things done to a document that can take long, and so run on a thread. A document runs one
 * job at a time. A job that fails or is cancelled leaves the document as it was. One that will
 * replace the world locks it meanwhile, so that there is never a newer edit to lose. */
#pragma once

#include "mz-document.h"
#include "mz-exercise.h"
#include "mz-maze-file.h"

/* The history begins afresh. A scenario opens its map, at its first query; or fails with
 * MZ_ERROR_NO_MAP. */
void mz_document_load_async(MzDocument *self, const char *path, GAsyncReadyCallback callback,
                            gpointer data);
void mz_document_load_scenario_async(MzDocument *self, const char *path, const char *map_path,
                                     GAsyncReadyCallback callback, gpointer data);

/* In the format that the extension names, or as .maze. If the format cannot hold everything, the
 * file is written but the document does not count as saved. */
void mz_document_save_async(MzDocument *self, const char *path, GAsyncReadyCallback callback,
                            gpointer data);

/* Saves to the document's own file, but fails with MZ_ERROR_CHANGED if something else has changed
 * that file since it was read or saved. */
void mz_document_save_in_place_async(MzDocument *self, GAsyncReadyCallback callback, gpointer data);

/* Writes the world as text, for mz_document_get_job_bytes(), which gives NULL after a failure. */
void mz_document_print_async(MzDocument *self, GAsyncReadyCallback callback, gpointer data);
GBytes *mz_document_get_job_bytes(MzDocument *self, GAsyncResult *result);

/* Replaces the world, as one undo step, by the one that the bytes hold. */
void mz_document_paste_async(MzDocument *self, GBytes *bytes, GAsyncReadyCallback callback,
                             gpointer data);

/* Takes a file that was read elsewhere, as if it had been loaded from `path`, or pasted if that is
 * NULL. */
void mz_document_adopt_async(MzDocument *self, MzMazeFile *file, const char *path,
                             GAsyncReadyCallback callback, gpointer data);

/* Begins another document with the exercise's options, and a world of their kind. */
void mz_document_find_exercise_async(MzDocument *self, const MzExercise *exercise,
                                     GAsyncReadyCallback callback, gpointer data);

/* Work that leaves the document alone, such as an export, but shows as its job. */
typedef struct {
  const char *activity;
  /* Runs on a thread. It may add owned sentences to `notes`. */
  gboolean (*work)(gpointer data, MzProgress *progress, GPtrArray *notes, GError **error);
  gpointer data;
  GDestroyNotify free;
} MzTask;

void mz_document_run_async(MzDocument *self, MzTask task, GAsyncReadyCallback callback,
                           gpointer data);

/* Ends any of the above. Returns what the user should be told, which may be "", or NULL. */
char *mz_document_finish_job(MzDocument *self, GAsyncResult *result, GError **error);

/* What the job under way is doing, or NULL if there is none. */
const char *mz_document_get_activity(MzDocument *self);
double mz_document_get_progress(MzDocument *self);
void mz_document_cancel_job(MzDocument *self);

/* Cancels the job, unless it is a save, and calls back once there is none. It cannot fail. */
void mz_document_stop_job_async(MzDocument *self, GAsyncReadyCallback callback, gpointer data);

/* The document's name without its extension. */
char *mz_document_dup_stem(MzDocument *self);

/* That with an ending, as a file name that every common system accepts. */
char *mz_document_suggest_name(MzDocument *self, const char *ending);
