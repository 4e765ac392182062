/* Paths, which are GArrays of MzState. */
#pragma once

#include "mz-memory.h"
#include "mz-world.h"

void mz_path_reverse(GArray *path);

static inline GArray *mz_path_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(MzState));
}

static inline void mz_path_append(GArray *path, MzState state) {
  mz_array_append(path, &state, sizeof state);
}

static inline MzState mz_path_get(const GArray *path, guint index) {
  return g_array_index(path, MzState, index);
}
