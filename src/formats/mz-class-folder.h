/* A class on the disk: a folder with each student's problem in NAME.maze. These functions block and
 * may run on any thread. marking/mz-class.h reads a roster, and finds whose answer a file is. */
#pragma once

#include "mz-maze-file.h"

typedef struct {
  GPtrArray *names; /* in UTF-8 */
  GPtrArray *files; /* the MzMazeFile of each */
} MzClassFolder;

/* Of nobody. Both arrays own what is added to them. */
MzClassFolder *mz_class_folder_new(void);
void mz_class_folder_free(MzClassFolder *folder);

/* Gives each name the world with the same index, under the options of `rules`. */
MzClassFolder *mz_class_folder_new_for(const GPtrArray *names, const GPtrArray *worlds,
                                       const MzMazeFile *rules);

/* Whether this is a folder with a student's problem in it. */
gboolean mz_class_folder_exists(const char *path);

/* In the order of the names, with s2 before s10. Other files and hidden ones are passed over.
 * Fails, naming the file, if there is no problem or one cannot be read. */
MzClassFolder *mz_class_folder_load(const char *path, MzProgress *progress, GError **error);

/* Fails if the folder already holds a problem, which would be lost or taken for a student's. */
gboolean mz_class_folder_check_free(const char *path, GError **error);

/* Makes the folder if need be, and writes every problem or none. A character that a file's name
 * cannot hold becomes "_", which adds an owned sentence to `notes`. */
gboolean mz_class_folder_save(const MzClassFolder *folder, const char *path, GPtrArray *notes,
                              MzProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzClassFolder, mz_class_folder_free)
