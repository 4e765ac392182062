/* GraphML, as NetworkX, OSMnx, igraph and Gephi write it. */
#pragma once

#include "mz-graph-builder.h"

gboolean mz_graphml_recognise(GBytes *bytes);
gboolean mz_graphml_read(MzGraphBuilder *builder, GBytes *bytes, GError **error);
