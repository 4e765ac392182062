/* The arguments that several commands share: a file, and the search options and ends that
 * override what it holds. */
#pragma once

#include "mz-class-folder.h"
#include "mz-command.h"

/* Starts zeroed. Each text is NULL unless it was given. */
typedef struct {
  char *path;
  char *from;
  GStrv to; /* only a graph takes more than the last */
  char *options[MZ_OPTION_COUNT];
} MzRequest;

void mz_request_clear(MzRequest *request);

/* In place of mz_call_parse(), once the command has added its own options. */
gboolean mz_request_parse(MzRequest *request, MzCall *call, GError **error);

/* The same for a command that has its own ends and its own --algorithm. */
gboolean mz_request_parse_rules(MzRequest *request, MzCall *call, GError **error);

/* The same for a command that takes the ends, but runs no search. */
gboolean mz_request_parse_ends(MzRequest *request, MzCall *call, GError **error);

/* The same for a command that reads no file. */
gboolean mz_request_parse_search(MzRequest *request, MzCall *call, GError **error);

gboolean mz_request_override(const MzRequest *request, MzMazeFile *file, GError **error);

/* The value of --from or --to as a board, which may be "blank-first" or "blank-last". Leaves the
 * board alone if `text` is NULL. */
gboolean mz_parse_board(MzFrame frame, const char *id, const char *text, MzState *board,
                        GError **error);

/* The file, with the overrides applied. If a cell was given, both ends must be usable. */
MzMazeFile *mz_request_read(const MzRequest *request, GError **error);

/* Whether FILE is a folder, and so a class. */
gboolean mz_request_names_class(const MzRequest *request);

/* Each student's problem with the overrides applied, ready to search. Prints their notes. */
MzClassFolder *mz_request_read_class(const MzRequest *request, GError **error);

/* mz_world_check_ends(), with advice on the option that supplies a missing end. */
gboolean mz_request_check_ends(const MzWorld *world, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzRequest, mz_request_clear)
