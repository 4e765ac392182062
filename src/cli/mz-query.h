/* The arguments that several commands share: a maze file, and the search options and ends that
 * override what it holds. */
#pragma once

#include "mz-command.h"
#include "mz-maze-file.h"

/* Starts zeroed. Each text is NULL unless it was given. */
typedef struct {
  char *path;
  char *from;
  char *to;
  char *options[MZ_OPTION_COUNT];
} MzQuery;

void mz_query_clear(MzQuery *query);

/* In place of mz_call_parse(), once the command has added its own options. */
gboolean mz_query_parse(MzQuery *query, MzCall *call, GError **error);

/* The file, with the overrides applied. If an end was given, both ends must be usable. */
MzMazeFile *mz_query_read(const MzQuery *query, GError **error);

/* mz_maze_check_ends(), with advice on the option that supplies a missing end. */
gboolean mz_query_check_ends(const MzMaze *maze, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzQuery, mz_query_clear)
