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
  int north;
  MzPoint start; /* these two replace the file's, unless they are MZ_NO_POINT */
  MzPoint goal;
  gboolean unknown_is_floor;
  GPtrArray *layers; /* these two hold strings, and end with a NULL */
  GPtrArray *parts;
} MzImport;

/* With one of the two, and no choices made. */
MzImport *mz_import_new(const char *path, GBytes *bytes);
MzImport *mz_import_copy(const MzImport *import);
void mz_import_free(MzImport *import);

void mz_import_set_meaning(MzImport *import, const char *symbol, MzMeaning meaning);
void mz_import_set_layer(MzImport *import, const char *name, gboolean is_wall);
gboolean mz_import_has_layer(const MzImport *import, const char *name);
void mz_import_add_alternative(MzImport *import, const MzAlternative *alternative);

typedef struct {
  MzMazeFile *file;    /* as well as it can be read; or NULL */
  char *problem;       /* why it is unclear or cannot be read; or NULL */
  MzTakes takes;       /* the choices that make a difference to it */
  gboolean lacks_part; /* a picture or a tileset that it names was not to be seen */
} MzTrial;

/* Reads it on a thread, leniently. */
void mz_import_try_async(const MzImport *import, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data);

/* NULL if it was cancelled. */
MzTrial *mz_import_try_finish(GAsyncResult *result);
void mz_trial_free(MzTrial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzImport, mz_import_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzTrial, mz_trial_free)
