/* Bytes as lines of UTF-8 text, however they were saved, and errors that name a line. */
#pragma once

#include <glib.h>

/* Points into the file's bytes, and is not terminated. */
typedef struct {
  const char *text;
  int length; /* in bytes, without the white space at the end */
  int blanks; /* how much white space follows */
  int number; /* from 1 */
} MzLine;

/* The content after any byte order mark. Never NULL. */
const char *mz_lines_get_text(GBytes *bytes, gsize *size);

gboolean mz_lines_check_encoding(const char *text, gsize size, GError **error);

/* An array of MzLine. Wholly empty lines are left out, and show as gaps in the numbers. Fails on
 * text that is not UTF-8 or has far more lines than a maze can. */
GArray *mz_lines_split(GBytes *bytes, GError **error);

/* The start of a line, fit to be shown in a message. */
char *mz_line_quote(const MzLine *line);

/* Adds a note that the line is no part of the maze. After a few, one note covers the rest. */
void mz_line_note_skipped(const MzLine *line, GPtrArray *notes);

/* These set or amend an error, and return FALSE. */
gboolean mz_lines_fail(GError **error, int number, const char *format, ...) G_GNUC_PRINTF(3, 4);
gboolean mz_lines_prefix_error(GError **error, int number);
