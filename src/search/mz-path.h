/* Paths, which are GArrays of MzPoint. */
#pragma once

#include "mz-grid.h"

void mz_path_reverse(GArray *path);

static inline void mz_path_append(GArray *path, MzPoint point) {
  g_array_append_vals(path, &point, 1);
}

static inline MzPoint mz_path_get(const GArray *path, guint index) {
  return g_array_index(path, MzPoint, index);
}
