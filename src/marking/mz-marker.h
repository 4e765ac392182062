/* Marks a student's choices of what a search does next. A right choice is taken, and the search
 * goes on from it. */
#pragma once

#include "mz-picture.h"

typedef struct MzMarker MzMarker;

/* Fails, naming the algorithm and those that can be marked, unless it is one of them. */
gboolean mz_marker_check_algorithm(const MzAlgorithm *algorithm, GError **error);

/* For a problem that mz_search_new() accepts and whose algorithm can be marked. Unless it is
 * strict, a choice is right if any way of breaking ties allows it. NULL if memory runs out. */
MzMarker *mz_marker_new(const MzProblem *problem, gboolean strict);
void mz_marker_free(MzMarker *marker);

/* Fails if the marker is NULL, or if memory ran out in its last offer. It can then only be freed.
 */
gboolean mz_marker_check_memory(const MzMarker *marker, GError **error);

const MzPicture *mz_marker_get_picture(const MzMarker *marker);

/* Those of the picture's step, or NULL at step 0. */
const MzEvent *mz_marker_get_events(const MzMarker *marker);

/* The goal has been taken, or nothing is left to take. */
gboolean mz_marker_is_over(const MzMarker *marker);

/* The right choices now, as MzStates. The first is the one that the rules in force make. */
const GArray *mz_marker_get_choices(const MzMarker *marker);

/* Whether the search is over, or the goal is a right choice now. */
gboolean mz_marker_may_end(const MzMarker *marker);

/* Takes the state and returns NULL, or says why it is wrong and changes nothing. The search may be
 * over. */
char *mz_marker_offer(MzMarker *marker, MzState state);

/* The same for any text, which is read as a name in this space of the same world. */
char *mz_marker_offer_name(MzMarker *marker, const MzSpace *space, const char *name);

/* Whether the next choice begins an iteration after the first. A caller may ask for its threshold.
 */
gboolean mz_marker_ends_iteration(const MzMarker *marker);

/* The threshold that the next choice is held to; 0 for a search that has none. */
MzCost mz_marker_get_threshold(const MzMarker *marker);

/* NULL if that is the number, to within a rounding to one decimal; else why it is wrong. */
char *mz_marker_judge_threshold(const MzMarker *marker, double number);

/* What to look for, without naming the state. */
char *mz_marker_hint(const MzMarker *marker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzMarker, mz_marker_free)
