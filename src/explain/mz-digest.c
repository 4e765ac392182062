#include "mz-digest.h"

MzDigest mz_digest(const MzEvent *events) {
  MzDigest digest = {0};
  for (const MzEvent *event = events; event->kind != MZ_EVENT_STEP_END; event++) {
    digest.last_entry = mz_event_opens(event) ? event : digest.last_entry;
    switch (event->kind) {
    case MZ_EVENT_OPEN:
      digest.opened = digest.open_count++ == 0 ? event : digest.opened;
      break;
    case MZ_EVENT_IMPROVE:
      digest.improved = digest.improve_count++ == 0 ? event : digest.improved;
      break;
    case MZ_EVENT_REOPEN:
      digest.reopened = digest.reopen_count++ == 0 ? event : digest.reopened;
      break;
    case MZ_EVENT_CUT_OFF:
      digest.last_cut = event;
      digest.cuts++;
      break;
    case MZ_EVENT_SKIP:
      digest.last_skip = event;
      digest.skips++;
      break;
    case MZ_EVENT_BACKTRACK:
      digest.backtracks++;
      break;
    case MZ_EVENT_SCAN:
      digest.scanned += event->scanned;
      break;
    case MZ_EVENT_ITERATION:
      digest.iteration = event;
      break;
    case MZ_EVENT_BOUND:
      digest.bound = event;
      break;
    default:
      digest.taken = event;
    }
  }
  return digest;
}

const MzEvent *mz_digest_next(const MzEvent *event) {
  for (const MzEvent *next = event + 1; next->kind != MZ_EVENT_STEP_END; next++)
    if (next->kind == event->kind)
      return next;
  return NULL;
}

const MzEvent *mz_digest_find_goal(const MzDigest *digest, const MzProblem *problem) {
  const MzEvent *last = digest->last_entry;
  return last != NULL && mz_problem_stops_at(problem, last->state) ? last : NULL;
}

gboolean mz_digest_is_scripted(const MzProblem *problem, guint64 step) {
  const GArray *script = problem->script;
  return script != NULL && step - 1 < script->len &&
         g_array_index(script, MzPick, step - 1).state != MZ_NO_STATE;
}
