/* An algorithm in a dozen lines, under the rules in force. */
#pragma once

#include "mz-picture.h"

/* What a step can do. */
typedef enum {
  MZ_DEED_START = 1 << 0,
  MZ_DEED_EXPAND = 1 << 1,
  MZ_DEED_OPEN = 1 << 2,
  MZ_DEED_REOPEN = 1 << 3,
  MZ_DEED_ITERATE = 1 << 4,
  MZ_DEED_CUT_OFF = 1 << 5,
  MZ_DEED_SKIP = 1 << 6,
  MZ_DEED_BACK_UP = 1 << 7,
  MZ_DEED_BOUND = 1 << 8,
  MZ_DEED_FIND = 1 << 9,
  MZ_DEED_FIND_START = 1 << 10, /* in place of FIND, where the start has a test of its own */
  MZ_DEED_FAIL = 1 << 11,
} MzDeeds;

enum {
  MZ_MOST_CODE_LINES = 14
};

typedef struct {
  const char *text; /* translated */
  guint indent;
  MzDeeds deeds; /* that it carries out */
} MzCodeLine;

typedef struct {
  MzCodeLine lines[MZ_MOST_CODE_LINES];
  guint count;
} MzPseudocode;

MzPseudocode mz_pseudocode_write(const MzOptions *options);

/* What the picture's step did. `events` are its own, or NULL at step 0. */
MzDeeds mz_pseudocode_find_deeds(const MzPicture *picture, const MzEvent *events);
