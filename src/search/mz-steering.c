#include "mz-stepper.h"

#include <stdlib.h>

void mz_search_visit(MzSearch *search, MzVisitor visitor, gpointer data) {
  if (search->status == MZ_STATUS_RUNNING && search->problem.space->impossibility == NULL)
    search->stepper->visit(search, visitor, data);
}

/* For the best node of a state, or the best that comes after `floor`. */
typedef struct {
  MzState state;
  gboolean has_twins;
  const MzRank *floor;
  MzCandidate best;
  gboolean is_found;
} Finding;

static gboolean keep_best(const MzCandidate *candidate, gpointer data) {
  Finding *finding = data;
  if (candidate->standing == MZ_STANDING_ON_PATH ||
      (finding->state != MZ_NO_STATE && candidate->state != finding->state) ||
      (finding->floor != NULL && !mz_rank_precedes(finding->floor, &candidate->rank)))
    return TRUE;
  if (!finding->is_found || mz_rank_precedes(&candidate->rank, &finding->best.rank))
    finding->best = *candidate;
  finding->is_found = TRUE;
  return finding->has_twins && candidate->standing != MZ_STANDING_FIRST;
}

gboolean mz_search_find(MzSearch *search, MzPick pick, MzCandidate *found) {
  const MzProblem *problem = &search->problem;
  const gboolean has_twins = mz_problem_makes_nodes(problem) && mz_problem_forgets(problem);
  for (guint twin = 0; twin <= pick.twin; twin++) {
    Finding finding = {pick.state, has_twins, twin > 0 ? &found->rank : NULL, {0}, FALSE};
    mz_search_visit(search, keep_best, &finding);
    if (!finding.is_found)
      return FALSE;
    *found = finding.best;
  }
  return TRUE;
}

typedef struct {
  MzStanding worst;
  GArray *states;
} Listing;

static gboolean add_choice(const MzCandidate *candidate, gpointer data) {
  const Listing *listing = data;
  if (candidate->standing <= listing->worst)
    mz_path_append(listing->states, candidate->state);
  return listing->states->len == 0 ||
         (listing->worst != MZ_STANDING_FIRST && candidate->standing != MZ_STANDING_ON_PATH);
}

static int compare_states(gconstpointer a, gconstpointer b) {
  return (*(const MzState *)a > *(const MzState *)b) - (*(const MzState *)a < *(const MzState *)b);
}

void mz_search_list_choices(MzSearch *search, MzStanding worst, GArray *states) {
  mz_search_visit(search, add_choice, &(Listing){worst, g_array_set_size(states, 0)});
  if (states->len < 2)
    return;
  MzState *items = (MzState *)states->data;
  qsort(items + 1, states->len - 1, sizeof *items, compare_states);
  guint kept = 1;
  for (guint i = 1; i < states->len; i++)
    if (items[i] != items[0] && items[i] != items[kept - 1])
      items[kept++] = items[i];
  g_array_set_size(states, kept);
}

void mz_search_steer(MzSearch *search, const MzCandidate *chosen) {
  if (chosen->standing != MZ_STANDING_FIRST)
    search->stepper->steer(search, chosen);
}
