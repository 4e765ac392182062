/* Runs a search as the command line does: under a limit, timed, and with progress on a terminal. */
#pragma once

#include "mz-command.h"
#include "mz-search.h"

/* Takes a line of progress off a terminal. */
#define MZ_ERASE_LINE "\r\033[K"

/* The options, with the command line's limit unless they have one. */
MzOptions mz_runner_limit(const MzOptions *options);

typedef struct MzWatcher MzWatcher;

/* Until it is stopped, shows on a terminal how far a job has got, once that is taking a while. The
 * format is translated, and takes the percentage. */
MzWatcher *mz_watcher_start(const MzProgress *progress, const char *format);
void mz_watcher_stop(MzWatcher *watcher);

/* mz_request_check_ends() and mz_world_prepare(), with progress on a terminal. */
gboolean mz_runner_get_ready(const MzWorld *world, const MzOptions *options, GError **error);

/* A search at step 0, with the command line's limit unless the options have one. */
MzSearch *mz_runner_prepare(const MzWorld *world, const MzOptions *options, GError **error);

/* Says so on standard error if the search may be very slow. */
void mz_runner_warn(const MzWorld *world, const MzOptions *options);

/* Runs to the end, or until memory runs out, and returns the seconds spent searching. */
double mz_runner_finish(MzSearch *search);

MzExit mz_runner_get_exit(const MzSearch *search);
