/* Sets of the few nodes that one answer names, by their numbers. */
#pragma once

#include <glib.h>

enum {
  MZ_MOST_NAMED_NODES = 256,
};

typedef struct {
  guint64 words[MZ_MOST_NAMED_NODES / 64];
} MzNodeSet;

static inline gboolean mz_node_set_has(const MzNodeSet *set, guint node) {
  return (set->words[node / 64] >> node % 64 & 1) != 0;
}

static inline void mz_node_set_add(MzNodeSet *set, guint node) {
  set->words[node / 64] |= (guint64)1 << node % 64;
}

static inline MzNodeSet mz_node_set_of(guint node) {
  MzNodeSet set = {0};
  mz_node_set_add(&set, node);
  return set;
}

static inline MzNodeSet mz_node_set_unite(MzNodeSet a, MzNodeSet b) {
  for (gsize i = 0; i < G_N_ELEMENTS(a.words); i++)
    a.words[i] |= b.words[i];
  return a;
}

static inline MzNodeSet mz_node_set_subtract(MzNodeSet a, MzNodeSet b) {
  for (gsize i = 0; i < G_N_ELEMENTS(a.words); i++)
    a.words[i] &= ~b.words[i];
  return a;
}

static inline MzNodeSet mz_node_set_intersect(MzNodeSet a, MzNodeSet b) {
  return mz_node_set_subtract(a, mz_node_set_subtract(a, b));
}

static inline guint mz_node_set_count(MzNodeSet set) {
  guint count = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(set.words); i++)
    count += set.words[i] != 0 ? __builtin_popcountll(set.words[i]) : 0;
  return count;
}
