/* An adjacency matrix: a square table with the same names along its top and its left. */
#pragma once

#include "mz-graph-builder.h"

/* Whether it is meant to be one, even if it is damaged. */
gboolean mz_adjacency_recognise(GBytes *bytes);

/* It must have been recognised. */
gboolean mz_adjacency_read(MzGraphBuilder *builder, GBytes *bytes, GError **error);
