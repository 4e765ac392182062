/* One row of a number matrix, cut into its entries. */
#pragma once

#include "mz-lines.h"

typedef enum {
  MZ_APART_BY_NOTHING = '\0',
  MZ_APART_BY_SPACES = ' ',
  MZ_APART_BY_TABS = '\t',
  MZ_APART_BY_COMMAS = ',',
  MZ_APART_BY_SEMICOLONS = ';',
} MzSeparator;

/* Taking entries uses it up, so work on a copy. */
typedef struct {
  const char *text; /* without the brackets and separators at its ends */
  const char *end;
  MzSeparator separator;
  int number; /* of its line */
  int indent; /* empty entries before the first */

  int count;     /* of entries */
  int plausible; /* those that are a number or one character */
  int numbers;
  int bits;  /* those that are 0 or 1 */
  int large; /* those over 3, the last number with a meaning */
} MzMatrixRow;

typedef struct {
  const char *text; /* without quotes; a number such as 1.0 is its one digit */
  int length;
} MzEntry;

/* For a line of a table or of source code, which may hold a name and a comment too. */
MzMatrixRow mz_matrix_row_from_line(const MzLine *line);

/* For what stands between two brackets. */
MzMatrixRow mz_matrix_row_new(const char *text, const char *end, int number);

/* There must be one left. */
MzEntry mz_matrix_row_take(MzMatrixRow *row);

/* Whether its entries run 0, 1, 2… or 1, 2, 3… or A, B, C… */
gboolean mz_matrix_row_counts_up(MzMatrixRow row);

/* The value of an entry of nothing but a few digits, or else -1. */
int mz_entry_get_number(MzEntry entry);
