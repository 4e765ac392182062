/* The students of a class: their names from a roster, and whose answer a file is. Two names are the
 * same if they differ only in letter case, Unicode form, spacing or punctuation. Each student's
 * problem is in formats/mz-class-folder.h. */
#pragma once

#include "mz-grader.h"

enum {
  MZ_CLASS_MOST_STUDENTS = 2000,
  MZ_CLASS_LONGEST_NAME = 80, /* in characters */
};

/* One name for each line of UTF-8 text, as an array of owned strings. Under a spreadsheet's heading
 * only the columns of names and numbers count. Adds an owned sentence to `notes` for whatever else
 * it leaves out. Fails, naming the line, on a name that is repeated, too long or has no letter or
 * digit. */
GPtrArray *mz_roster_read(const char *text, GPtrArray *notes, GError **error);

/* The same from a file's bytes. `encoding` is for one that is neither UTF-8 nor marked as UTF-16,
 * and may be NULL. Fails with MZ_ERROR_UNCLEAR if another might do. */
GPtrArray *mz_roster_decode(GBytes *bytes, const char *encoding, GPtrArray *notes, GError **error);

/* It never changes, so any thread may use one. */
typedef struct MzClass MzClass;

/* From an array of UTF-8 names, which it copies. */
MzClass *mz_class_new(const GPtrArray *names);
void mz_class_free(MzClass *class);

/* The index of the longest name that the last part of `path` holds whole: "s1" is not in "s10".
 * Failing any, a name with a student number also goes by that number or by the rest of it, and then
 * any name by its words in any order, without accents or apostrophes. A longer name that fits in
 * that last way makes a tie. For a tie or no name it fails with MZ_ERROR_UNCLEAR, whose message is
 * why the answer is unread. */
gboolean mz_class_match(const MzClass *class, const char *path, guint *student, GError **error);

/* For one round of marking. */
typedef struct {
  const MzClass *class;
  MzGrader *(*make_grader)(gpointer data, guint student); /* it may give NULL */
  gpointer data;
  gsize tries; /* 0 at first; they are rationed, so that a large class stays quick */
} MzClassmates;

/* Takes the mark of a student's text, and gives it back unless the answer may be a classmate's, by
 * the rule in docs/command-line.md. It is then unread. */
MzMark *mz_class_review(MzClassmates *classmates, guint student, const char *text, MzMark *mark);

/* Equal for two names just when they are the same, and empty if there is no letter or digit. */
char *mz_class_fold_name(const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzClass, mz_class_free)
