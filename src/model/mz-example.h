/* Small problems that each show one thing about search, with the settings to see it by. */
#pragma once

#include "mz-world.h"

enum {
  MZ_EXAMPLE_MOST_PANES = 4
};

typedef struct {
  const char *id;
  const char *section; /* untranslated: a heading, which it shares with its neighbours */
  const char *title;   /* untranslated */
  const char *summary; /* untranslated: one short line */
  const char *hint;    /* untranslated: what to watch */
  const char *text;    /* as in a file of any kind */
  /* As on the command line; NULL for the default. */
  const char *options[MZ_OPTION_COUNT];
  /* For a comparison, the value of one option in each pane, the first being its own; else all NULL.
   */
  MzOption varied;
  const char *rivals[MZ_EXAMPLE_MOST_PANES];
} MzExample;

/* They come in the order in which to teach them. */
guint mz_example_count(void);
const MzExample *mz_example_get(guint index);

/* NULL if there is none with this ID. */
const MzExample *mz_example_find(const char *id);

MzWorld *mz_example_make_world(const MzExample *example);
MzOptions mz_example_get_options(const MzExample *example);

/* Sets the options of each pane and returns how many there are: 1 unless it is a comparison. */
guint mz_example_get_panes(const MzExample *example, MzOptions panes[MZ_EXAMPLE_MOST_PANES]);
