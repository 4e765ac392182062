/* Paths, which are GArrays of MzPoint. */
#pragma once

#include "mz-grid.h"
#include "mz-memory.h"

void mz_path_reverse(GArray *path);

static inline void mz_path_append(GArray *path, MzPoint point) {
  mz_array_append(path, &point, sizeof point);
}

static inline MzPoint mz_path_get(const GArray *path, guint index) {
  return g_array_index(path, MzPoint, index);
}
