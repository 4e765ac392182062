/* Judges a student's choices of what a search does next, one at a time, by steering the search. */
#pragma once

#include "mz-steering.h"

typedef struct MzMarker MzMarker;

typedef enum {
  MZ_JUDGED_RIGHT,
  MZ_JUDGED_SLIP,       /* wrong, but the search can go on from it */
  MZ_JUDGED_IMPOSSIBLE, /* no node for the state is waiting to be taken */
} MzJudgement;

/* Fails, naming the algorithm and those that can be marked, unless it is one of them. */
gboolean mz_marker_check_algorithm(const MzAlgorithm *algorithm, GError **error);

/* For a problem whose algorithm can be marked. Unless it is strict, a choice is right if any way of
 * breaking ties and of ordering neighbours allows it. Fails as mz_search_new() does. */
MzMarker *mz_marker_new(const MzProblem *problem, gboolean strict, GError **error);
/* The same for fewer than so many steps, which may take far less memory; 0 is any number. */
MzMarker *mz_marker_new_short(const MzProblem *problem, gboolean strict, guint steps,
                              GError **error);
/* NULL if memory runs out. So that many copies stay quick, in a tree search a copy holds to the
 * nodes that earlier names were taken for. */
MzMarker *mz_marker_copy(const MzMarker *marker);
void mz_marker_free(MzMarker *marker);

/* Fails if memory has run out. The marker is then over, and its judgements mean nothing. */
gboolean mz_marker_check_memory(const MzMarker *marker, GError **error);

/* The search after the choices so far. */
const MzSearch *mz_marker_get_search(const MzMarker *marker);

/* Those choices, for mz_problem_with_script(). */
GArray *mz_marker_dup_script(const MzMarker *marker);

/* A goal has been taken, or nothing is left to take. */
gboolean mz_marker_is_over(const MzMarker *marker);

/* What the rules in force take next. Its state is MZ_NO_STATE once the search is over. */
const MzCandidate *mz_marker_get_next(const MzMarker *marker);

/* Whether that begins an iteration after the first. */
gboolean mz_marker_ends_iteration(const MzMarker *marker);

/* The right choices now, as MzStates. The first is the one that the rules in force make. */
GArray *mz_marker_list_choices(MzMarker *marker);

/* Unless the choice is impossible, `node` is what mz_marker_take() would take. It may be NULL. */
MzJudgement mz_marker_judge(MzMarker *marker, MzState state, MzCandidate *node);

/* Takes the state, unless that is impossible. */
MzJudgement mz_marker_take(MzMarker *marker, MzState state, MzCandidate *node);

/* Whether a depth-first search can pass through the state now, on its way to its next choice: by
 * backing up to it, or by cutting it off. */
gboolean mz_marker_passes(MzMarker *marker, MzState state);

/* Why a choice is not right. */
char *mz_marker_explain(MzMarker *marker, MzState state);

/* NULL if that is the next threshold, to within a rounding to one decimal; else why it is wrong. */
char *mz_marker_judge_threshold(const MzMarker *marker, double number);

/* What to look for, without naming the state. */
char *mz_marker_hint(MzMarker *marker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzMarker, mz_marker_free)
