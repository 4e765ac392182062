/* Seeded random numbers (SplitMix64). The sequence is part of the interface: a seed must give the
 * same maze on every machine and in every release, which GRand does not promise. */
#pragma once

#include <glib.h>

/* Seed it with `MzRandom random = {seed}`. */
typedef struct {
  guint64 state;
} MzRandom;

guint64 mz_random_next(MzRandom *random);

/* From 0 to bound − 1. */
guint32 mz_random_below(MzRandom *random, guint32 bound);
