#include "mz-path.h"

void mz_path_reverse(GArray *path) {
  MzPoint *points = (MzPoint *)path->data;
  for (guint i = 0; i < path->len / 2; i++) {
    const MzPoint swapped = points[i];
    points[i] = points[path->len - 1 - i];
    points[path->len - 1 - i] = swapped;
  }
}
