/* Random graphs for the C tests. */
#pragma once

#include "mz-graph.h"

/* Up to `most` vertices with awkward names. Each of the ends, estimates and positions may be
 * missing. */
MzGraph *mz_test_awkward_graph(MzRandom *random, guint most);
