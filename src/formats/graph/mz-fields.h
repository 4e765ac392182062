/* Cutting a line into fields, as people and spreadsheets write them. Nothing here allocates. */
#pragma once

#include "mz-lines.h"
#include "mz-space.h"

/* What ends a field. Each includes its Chinese forms. */
typedef enum {
  MZ_CUT_SPACE = 1 << 0, /* any run of spaces and tabs */
  MZ_CUT_COMMA = 1 << 1,
  MZ_CUT_SEMICOLON = 1 << 2,
  MZ_CUT_TAB = 1 << 3,
  MZ_CUT_EQUALS = 1 << 4,
  MZ_CUT_COLON = 1 << 5,
  MZ_CUT_BRACKET = 1 << 6,
  MZ_CUT_ARROW = 1 << 7,

  MZ_CUTS_FIRM = MZ_CUT_COMMA | MZ_CUT_SEMICOLON | MZ_CUT_TAB, /* these let a name have spaces */
  MZ_CUTS_PLAIN = MZ_CUTS_FIRM | MZ_CUT_SPACE,
} MzCuts;

typedef enum {
  MZ_ARROW_NONE,
  MZ_ARROW_RIGHT,
  MZ_ARROW_LEFT,
  MZ_ARROW_BOTH,
} MzArrow;

typedef struct {
  char text[MZ_NAME_SIZE + 8]; /* what does not fit is dropped, which leaves it too long a name */
  gboolean is_quoted;
} MzField;

typedef struct {
  const char *at;
  const char *end;
  MzCuts seen;   /* all that have ended a field so far */
  MzArrow arrow; /* the one that ended the last field */
} MzCutter;

/* The next line that says something, without its comment, the empty cells at its end, or quotes
 * round the whole of it. */
gboolean mz_fields_next_line(MzLineReader *reader, MzLine *line);

static inline MzCutter mz_cutter_new(const MzLine *line) {
  return (MzCutter){.at = line->text, .end = line->text + line->length};
}

/* Takes a field, which may be empty, without its quotes or the blanks round it. At the end it
 * returns FALSE, with an empty field. */
gboolean mz_cutter_take(MzCutter *cutter, MzCuts cuts, MzField *field);
/* The same, passing over empty fields. */
gboolean mz_cutter_take_filled(MzCutter *cutter, MzCuts cuts, MzField *field);

/* Of these, the one that is meant as the separator: a tab, else a semicolon, a comma or a space. */
MzCuts mz_cuts_get_firmest(MzCuts seen);
MzCuts mz_fields_find_separator(const MzLine *line);

/* Whether the text is one of some words that are each followed by a space, in any letter case. */
gboolean mz_fields_is_word(const char *text, const char *words);
