/* A draft on disk. These functions block and may run on any thread. */
#pragma once

#include "mz-maze-file.h"

/* Where a draft's maze came from. */
typedef struct {
  char *path; /* NULL for a maze that never had a file */
  const MzFormat *format;
  char *stamp; /* of that file when it was last read or saved */
  gboolean modified;
} MzOrigin;

void mz_origin_clear(MzOrigin *origin);

char *mz_draft_files_get_folder(void);

gboolean mz_draft_files_write(const char *id, const MzMazeFile *file, const MzOrigin *origin,
                              GError **error);
void mz_draft_files_remove(const char *id);

/* A draft is marked from when it begins to be restored until the program has lived through that.
 * So one that is found marked may be what ended the last start. */
void mz_draft_files_mark(const char *id, gboolean marked);
gboolean mz_draft_files_is_marked(const char *id);

/* An origin that is missing or damaged reads as unsaved work with no file. */
MzOrigin mz_draft_files_read_origin(const char *id);

/* Marks the draft. Renames a maze that cannot be understood, and says where to in the error. */
MzMazeFile *mz_draft_files_read_maze(const char *id, MzProgress *progress, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzOrigin, mz_origin_clear)
