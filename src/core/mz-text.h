/* Numbers as people read them. English and both kinds of Chinese write them the same way, so
 * none of this depends on the locale. */
#pragma once

#include <glib.h>

enum {
  MZ_NUMBER_SIZE = 48
};

/* Each writes to a buffer of MZ_NUMBER_SIZE bytes and returns it. */
const char *mz_text_count(char *buffer, guint64 count);                /* 12,345 */
const char *mz_text_decimal(char *buffer, double value, int decimals); /* 6.414, no final zeros */
const char *mz_text_seconds(char *buffer, double seconds);             /* 0.04 ms */

/* The same, as strings that last until the end of the enclosing block. */
#define MZ_COUNT(count) mz_text_count((char[MZ_NUMBER_SIZE]){0}, (guint64)(count))
#define MZ_DECIMAL(value, decimals) mz_text_decimal((char[MZ_NUMBER_SIZE]){0}, value, decimals)
#define MZ_SECONDS(seconds) mz_text_seconds((char[MZ_NUMBER_SIZE]){0}, seconds)

/* Appends a user's text as one field of a CSV row. It is quoted where it must be, and an apostrophe
 * goes before whatever a spreadsheet would run as a formula. */
void mz_text_append_csv(GString *row, const char *text);
