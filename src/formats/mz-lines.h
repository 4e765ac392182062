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

/* The bytes as valid UTF-8, from an encoding that iconv knows or NULL for UTF-8. Text that is not
 * in that encoding fails with MZ_ERROR_UNCLEAR. */
GBytes *mz_lines_decode(GBytes *bytes, const char *encoding, GError **error);

/* Goes through the lines of bytes that outlive it. */
typedef struct {
  const char *text; /* what is left */
  const char *end;
  char newline;
  int number;
} MzLineReader;

/* Fails on text that is not UTF-8. */
gboolean mz_line_reader_init(MzLineReader *reader, GBytes *bytes, GError **error);

/* FALSE at the end. Wholly empty lines are left out, and show as gaps in the numbers. */
gboolean mz_line_reader_next(MzLineReader *reader, MzLine *line);

/* An array of every MzLine. Fails, too, on text with far more lines than a maze can have. */
GArray *mz_lines_split(GBytes *bytes, GError **error);

/* Enough of valid text to tell its format, and the lines of that much. */
GBytes *mz_lines_get_head(GBytes *bytes);
GArray *mz_lines_split_head(GBytes *bytes);

/* Whether a line looks like prose. A run of one letter, such as XXX, is a wall and not a word. */
gboolean mz_line_has_word(const MzLine *line);

/* Returns a character of valid text, and moves past it. */
static inline gunichar mz_take_character(const char **at) {
  if ((guchar) * *at < 0x80)
    return (guchar) * (*at)++;
  const char *text = *at;
  *at = g_utf8_next_char(text);
  return g_utf8_get_char(text);
}

static inline gboolean mz_is_one_of(const char *characters, gunichar character) {
  return character != 0 && g_utf8_strchr(characters, -1, character) != NULL;
}

/* The start of a line, fit to be shown in a message. */
char *mz_line_quote(const MzLine *line);

/* Adds a note that the line is no part of the maze. After a few, one note covers the rest. */
void mz_line_note_skipped(const MzLine *line, GPtrArray *notes);

/* These set or amend an error, and return FALSE. */
gboolean mz_lines_fail(GError **error, int number, const char *format, ...) G_GNUC_PRINTF(3, 4);
gboolean mz_lines_prefix_error(GError **error, int number);

/* Ends a parse, whose error so far is in `cause`. A reader's own error is passed on as it is, and
 * one of the XML gets its line. */
gboolean mz_lines_end_xml(GMarkupParseContext *context, GError **cause, GError **error);
