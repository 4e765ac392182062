/* The table behind mz-options.h, for that module alone. */
#pragma once

#include "mz-options.h"

typedef struct {
  const char *id;
  const char *name; /* untranslated */
  guint kinds;      /* 0 for all */
  gboolean is_new;
  const char *alias; /* another spelling; or NULL */
} MzChoiceRow;

typedef struct {
  MzOptionInfo info;
  const MzChoiceRow *choices; /* indexed by the value of the field */
  guint count;
  gsize field; /* the offset of that int or enum in MzOptions */
} MzOptionRow;

extern const MzOptionRow mz_option_table[MZ_OPTION_COUNT];
