/* The numbers that an answer labels as g, h or f: in line, as in "f(A) = 2 + 4 = 6", or by the
 * heading of a column. What they are said of is settled later, with the search's help. */
#pragma once

#include "mz-names.h"

typedef struct {
  MzNumber number;
  const MzToken *first;
  const MzToken *end;
  const MzToken *subject; /* the bracket that follows the letter, or NULL */
  char letter;            /* g, h or f; or t for a column of thresholds */
  gboolean is_column;     /* it is a cell of a table, */
  gboolean is_row;        /* and has its label at the left */
  gboolean is_plain;      /* no other word is part of its label, and any column is certain */
} MzValue;

/* Of MzValue, in the order of the text. A number that is not worked out to the end is NAN. */
GArray *mz_values_find(const MzTokens *tokens, MzNames *names, gboolean any_case);

/* A number, or a sum as far as its result. Returns its end, which is `token` if there is none. */
const MzToken *mz_values_read_sum(const MzTokens *tokens, const MzToken *token, MzNumber *number);

/* Whether a true value is the number, rounded or cut short to the digits that it gives. */
gboolean mz_number_states(MzNumber number, double truth);
