#include "mz-path.h"

void mz_path_reverse(GArray *path) {
  MzState *states = (MzState *)path->data;
  for (guint i = 0; i < path->len / 2; i++) {
    const MzState swapped = states[i];
    states[i] = states[path->len - 1 - i];
    states[path->len - 1 - i] = swapped;
  }
}
