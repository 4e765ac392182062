/* A student's answer as it was handed in, with any correction of it. It never changes, and any
 * thread may hold one. A correction is kept in the program's own data, never in the student's file,
 * and comes back whenever the same content is read under the same name. */
#pragma once

#include "mz-progress.h"

/* Zeroed, it corrects nothing. */
typedef struct {
  char *encoding;
  char *text; /* in place of the student's */
} MzCorrection;

void mz_correction_clear(MzCorrection *correction);

typedef struct {
  char *name;    /* in UTF-8, with any folders below the one that was chosen */
  char *order;   /* sorts names as people do */
  char *path;    /* NULL for pasted text */
  char *key;     /* of its correction; NULL if the file could not be read */
  GBytes *bytes; /* NULL unless some encoding could make text of them */
  MzCorrection correction;
  char *text;      /* what is marked, or NULL */
  GError *failure; /* why there is none */
} MzAnswer;

MzAnswer *mz_answer_ref(const MzAnswer *answer);
void mz_answer_unref(MzAnswer *answer);

/* The same with another correction, which it copies. Nothing is kept yet. */
MzAnswer *mz_answer_correct(const MzAnswer *answer, const MzCorrection *correction);

/* The rest block. */

/* `path` may be NULL. */
MzAnswer *mz_answer_new(const char *name, const char *path, GBytes *bytes);

/* Adds the answers in files, and in folders and their own folders. There it passes over problems
 * and hidden files. A file that cannot be read is an answer with a failure. */
gboolean mz_answers_read(const char *const *paths, GPtrArray *answers, MzProgress *progress,
                         GError **error);

/* Keeps its correction for later, or forgets an old one if it has none. */
gboolean mz_answer_keep_correction(const MzAnswer *answer, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzCorrection, mz_correction_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzAnswer, mz_answer_unref)
