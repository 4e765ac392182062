/* Small mazes that each show one thing about search, with the settings to see it by. */
#pragma once

#include "mz-maze.h"
#include "mz-options.h"

typedef struct {
  const char *id;
  const char *title; /* untranslated */
  const char *hint;  /* untranslated: what to watch */
  const char *rows;  /* each ends in a newline */
  /* As on the command line; NULL for the default. */
  const char *options[MZ_OPTION_COUNT];
} MzExample;

guint mz_example_count(void);
const MzExample *mz_example_get(guint index);

MzMaze mz_example_make_maze(const MzExample *example);
MzOptions mz_example_get_options(const MzExample *example);
