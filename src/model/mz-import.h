/* A file or pasted content, with the user's choices on how to read it. */
#pragma once

#include "mz-maze-file.h"

#include <gio/gio.h>

typedef struct {
  char *path;    /* or NULL for pasted content */
  GBytes *bytes; /* NULL until the file has been read */
  guint kinds;   /* as in MzReading */
  char *encoding;
  gboolean is_directed;
  gboolean invert;
  GArray *symbols; /* of MzSymbol */
  int threshold;
  int cell_size;
} MzImport;

/* With one of the two, and no choices made. */
MzImport *mz_import_new(const char *path, GBytes *bytes);
MzImport *mz_import_copy(const MzImport *import);
void mz_import_free(MzImport *import);

void mz_import_set_meaning(MzImport *import, const char *symbol, MzMeaning meaning);

typedef struct {
  MzMazeFile *file; /* as well as it can be read; or NULL */
  char *problem;    /* why it is unclear or cannot be read; or NULL */
  MzTakes takes;    /* the choices that make a difference to it */
} MzTrial;

/* Reads it on a thread, leniently. */
void mz_import_try_async(const MzImport *import, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data);

/* NULL if it was cancelled. */
MzTrial *mz_import_try_finish(GAsyncResult *result);
void mz_trial_free(MzTrial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzImport, mz_import_free)
