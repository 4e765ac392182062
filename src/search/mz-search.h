/* A search that can be paused after any step, copied and resumed. A step is one expansion with
 * whatever leads up to it; one last step, which is no expansion, ends the search. A search uses
 * no recursion, clock or global state, so the same problem always gives the same run. */
#pragma once

#include "mz-events.h"
#include "mz-path.h"

typedef enum {
  MZ_STATUS_RUNNING,
  MZ_STATUS_FOUND,
  MZ_STATUS_NO_PATH,
  MZ_STATUS_GAVE_UP,
  MZ_STATUS_NO_MEMORY, /* it can only be restarted or freed */
} MzStatus;

typedef struct {
  guint64 expanded;
  guint64 distinct;
  guint64 peak_nodes;
} MzCounters;

/* The head of every algorithm's state. Outside this folder it is read-only. */
typedef struct {
  MzProblem problem;
  MzStatus status;
  MzCounters counters;
  MzCost cost;        /* of the path, once found */
  double length;      /* the same cost, as the number to report */
  GArray *thresholds; /* of MzCost; empty for a single-pass search */
  gboolean steerable;
} MzSearch;

/* A search at step 0, or NULL with the reason if the ends or the options rule it out or memory runs
 * out. The board must have been made with the moves and corners of the options. */
MzSearch *mz_search_new(MzBoard *board, MzPoint start, MzPoint goal, const MzOptions *options,
                        GError **error);

/* NULL if memory runs out. */
MzSearch *mz_search_copy(const MzSearch *search);
void mz_search_free(MzSearch *search);

/* Goes back to step 0 with other ends, reusing the memory. Ends that are refused change nothing. */
gboolean mz_search_restart(MzSearch *search, MzPoint start, MzPoint goal, GError **error);

/* Takes up to `budget` steps and returns how many it took. With a log it adds their events, and
 * may stop sooner, after at least one step, to keep the log short. If memory runs out it counts and
 * logs no step. */
guint64 mz_search_advance(MzSearch *search, guint64 budget, MzEventLog *log);

/* Fails if the status is MZ_STATUS_NO_MEMORY. */
gboolean mz_search_check_memory(const MzSearch *search, GError **error);

/* The cells that a step could take, if ties were broken another way. */
typedef struct {
  GArray *cells;    /* of MzCell, with the search's own choice first; empty if there is none */
  MzCell parent;    /* that they share, in a queue or a depth-first search; else MZ_NO_CELL */
  MzCost f;         /* that they share, where the search goes by f */
  MzCost threshold; /* that they are held to, or 0 */
} MzChoices;

/* For an algorithm with MZ_TRAIT_STEERABLE. Call the first at step 0, before the other two. */
void mz_search_allow_steering(MzSearch *search);
void mz_search_list_choices(MzSearch *search, MzChoices *choices);

/* Makes the next step take this one of the choices that were just listed. */
void mz_search_steer(MzSearch *search, const MzChoices *choices, MzCell cell);

/* The MzPoints from start to goal; empty unless the status is FOUND. NULL if memory runs out. */
GArray *mz_search_read_path(const MzSearch *search);

/* The bytes that a copy would take. */
gsize mz_search_measure(const MzSearch *search);

/* Why the path may not be the cheapest, or NULL when it is guaranteed to be. */
char *mz_problem_get_caveat(const MzProblem *problem);

/* A warning if the search may take far longer than the size of the grid suggests, or NULL. */
char *mz_search_dup_time_warning(const MzGrid *grid, const MzOptions *options);

/* "found", "no-path", "gave-up", "no-memory" or "running". */
const char *mz_status_get_id(MzStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzSearch, mz_search_free)
