/* The FILE and OUT of a command. */
#pragma once

#include "mz-command.h"
#include "mz-format.h"
#include "mz-scenario.h"

/* Adds --encoding and the other reading options, which then hold for every mz_files_read(). */
void mz_files_add_reading_options(MzCall *call);

/* What bench runs: one of the two. */
typedef struct {
  MzScenario *scenario;
  GArray *boards; /* of MzListedBoard */
  MzFrame frame;
} MzQueryFile;

/* These read a file, or standard input for "-". `has_ends` is as in MzReading. */
MzMazeFile *mz_files_read(const char *path, gboolean has_ends, GError **error);
gboolean mz_files_read_queries(const char *path, MzQueryFile *file, GError **error);

/* The format for the value of --output, which is NULL if the user left it out. */
const MzFormat *mz_files_choose_format(const char *path, GError **error);

/* Reports on standard error whatever the format cannot hold. */
gboolean mz_files_write(const MzMazeFile *file, const MzFormat *format, const char *path,
                        GError **error);

/* As a part of a result for people. */
void mz_files_print_notes(const MzMazeFile *file);
