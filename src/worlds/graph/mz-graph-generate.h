/* Graphs like those of exam questions, from a seed: placed, with no crossings, whole costs and a
 * table of h. The same recipe gives the same graph on every machine. */
#pragma once

#include "mz-graph.h"
#include "mz-progress.h"

enum {
  MZ_FEWEST_GENERATED_NODES = 3,
  MZ_USUAL_GENERATED_NODES = 8,
};

typedef struct {
  int nodes;
  guint64 seed;
  MzEstimates estimates;
  gboolean is_directed;
} MzGraphRecipe;

/* The goal can be reached from every node. It blocks, and may run on any thread. */
MzGraph *mz_graph_generate(const MzGraphRecipe *recipe, MzProgress *progress, GError **error);

extern const MzWorldMethods mz_graph_world_methods;

/* Two of those. Both keep to the estimates of the sketch, and return NULL if memory runs
 * out. */
MzWorld *mz_graph_scatter(MzSketch *sketch);
MzWorld *mz_graph_vary(const MzWorld *world, MzSketch *sketch);
