/* The costs and estimates of a graph as text, exactly. */
#pragma once

#include "mz-space.h"
#include "mz-text.h"

enum {
  MZ_GRAPH_UNIT = 1000000,        /* costs and estimates are in millionths */
  MZ_MAX_GRAPH_COST = 1000000000, /* of one edge or estimate, in units */
};

/* Whether it is written as a number, such as 3, -0.5 or 1e-3, be it a valid cost or not. */
gboolean mz_cost_is_number(const char *text);

/* Fails with a sentence for what is no number, negative or too large. A seventh decimal fails too,
 * unless there is a `rounded` to count it. */
gboolean mz_cost_parse(const char *text, MzCost *cost, guint *rounded, GError **error);

/* Writes to a buffer of MZ_NUMBER_SIZE, with no final zeros, and returns it. */
const char *mz_cost_write(char *buffer, MzCost cost);

#define MZ_GRAPH_COST(cost) mz_cost_write((char[MZ_NUMBER_SIZE]){0}, cost)
