#include "mz-digest.h"

MzDigest mz_digest(const MzEvent *events) {
  MzDigest digest = {0};
  for (const MzEvent *event = events; event->kind != MZ_EVENT_STEP_END; event++) {
    switch (mz_event_get_kind(event)) {
    case MZ_EVENT_OPEN:
      digest.opened[digest.open_count++] = event;
      break;
    case MZ_EVENT_IMPROVE:
      digest.improved[digest.improve_count++] = event;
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
      digest.scanned += event->g;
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
