/* What the reference searches share. */
#pragma once

#include "mz-algorithm.h"
#include "mz-reference.h"

typedef enum {
  MZ_REFERENCE_UNSEEN,
  MZ_REFERENCE_OPEN,
  MZ_REFERENCE_CLOSED,
} MzReferenceState;

typedef struct {
  MzReferenceState state;
  gint64 g;
  gint64 entered; /* when it last joined the open list; for IDA*, in which pass, from 1 */
  MzPoint parent;
} MzReferenceNode;

typedef struct {
  const MzMaze *maze;
  const MzOptions *options;
  gboolean blind;  /* h is 0 */
  gboolean greedy; /* f is h */
  MzReferenceNode *nodes;
  MzReferenceRun run;
} MzReference;

gboolean mz_reference_is(const MzOptions *options, const char *id);
gboolean mz_reference_has_terrain(const MzGrid *grid);
gint64 mz_reference_length(const MzOptions *options, gboolean diagonal);
MzPoint mz_reference_neighbour(const MzOptions *options, MzPoint at, int place);
gint64 mz_reference_h(const MzReference *self, MzPoint at);
gint64 mz_reference_f(const MzReference *self, MzPoint at, gint64 g);

/* Ends the run at the goal or at the limit, or else counts an expansion and returns TRUE. */
gboolean mz_reference_expand(MzReference *self, MzPoint at, gint64 g);

/* Classic IDA* and both its variants. */
void mz_reference_deepen(MzReference *self);

static inline MzReferenceNode *mz_reference_node(const MzReference *self, MzPoint at) {
  return &self->nodes[mz_grid_cell(self->maze->grid, at)];
}
