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

enum {
  MZ_LEAST_NODE_LIMIT = 10000000
};

typedef struct MzStepper MzStepper;

/* The head of every algorithm's state. Outside this folder it is read-only. */
typedef struct {
  MzProblem problem;
  const MzStepper *stepper;
  MzStatus status;
  MzCounters counters;
  MzState goal;        /* that the path ends at, once found */
  MzCost cost;         /* of that path */
  double length;       /* the same cost, as the number to report */
  GArray *thresholds;  /* of MzCost; empty for a single-pass search */
  GArray *first_steps; /* of guint64: the step at which each of those passes began */
  gboolean is_full;    /* it gave up at mz_search_get_node_limit(), and not at the option `limit` */
  gboolean is_watched; /* see mz_search_new_watched() */
} MzSearch;

/* A search at step 0, or NULL with the reason if the ends or the options rule it out or memory runs
 * out. */
MzSearch *mz_search_new(const MzProblem *problem, GError **error);
/* The same, for the main loop to advance. Its tables do without huge pages, which are quicker in
 * all but take more memory, and can stall it as the kernel clears them. */
MzSearch *mz_search_new_watched(const MzProblem *problem, GError **error);
/* As mz_search_new(), where nothing else needs the problem. It takes time in proportion to the
 * world. */
MzSearch *mz_search_new_in(const MzWorld *world, const MzOptions *options, GError **error);

/* NULL if memory runs out. */
MzSearch *mz_search_copy(const MzSearch *search);
void mz_search_free(MzSearch *search);

/* Goes back to step 0, reusing the memory. `problem` is NULL, or differs from the search's own only
 * in its ends. Ends that are refused change nothing. */
gboolean mz_search_restart(MzSearch *search, const MzProblem *problem, GError **error);

/* Takes up to `budget` steps and returns how many it took. With a log it adds their events, and
 * may stop sooner, after at least one step, to keep the log short. If memory runs out it counts and
 * logs no step. */
guint64 mz_search_advance(MzSearch *search, guint64 budget, MzEventLog *log);

/* Fails if the status is MZ_STATUS_NO_MEMORY. */
gboolean mz_search_check_memory(const MzSearch *search, GError **error);

/* The MzStates from start to goal; empty unless the status is FOUND. NULL if memory runs out. */
GArray *mz_search_read_path(const MzSearch *search);

/* Whether it keeps nothing but its current path, which then is all that there is to show of it. */
gboolean mz_search_keeps_only_trail(const MzSearch *search);
/* For such a search: the length of that path, and unless they are NULL its states and their g. */
gsize mz_search_read_trail(const MzSearch *search, MzState *states, MzCost *costs);

/* The bytes that a copy would take. */
gsize mz_search_measure(const MzSearch *search);

/* The most nodes that a search holds, where it may hold several for one state. */
guint64 mz_search_get_node_limit(const MzProblem *problem);

/* A warning if the search may take far longer than the size of the world suggests, or NULL. */
char *mz_search_dup_time_warning(const MzWorld *world, const MzOptions *options);

/* "found", "no-path", "gave-up", "no-memory" or "running". */
const char *mz_status_get_id(MzStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzSearch, mz_search_free)
