/* Edge lists: one edge to a line, and statements such as “start: S”. */
#pragma once

#include "mz-graph-builder.h"

typedef enum {
  MZ_STATEMENT_NONE,
  MZ_STATEMENT_START,
  MZ_STATEMENT_GOAL,
  MZ_STATEMENT_H,
  MZ_STATEMENT_AT,
  MZ_STATEMENT_NODE,
} MzStatement;

/* What a line states. Unless that is NONE, `rest` is what follows the colon. */
MzStatement mz_statement_find(const MzLine *line, MzLine *rest);

/* Each but NODE needs all the vertices to be there. An error names the line. */
gboolean mz_statement_read(MzGraphBuilder *builder, MzStatement statement, const MzLine *rest,
                           GError **error);

/* What the first lines of a text look like. */
typedef struct {
  gboolean has_start; /* a “start:” line that gives no point stands above an edge */
  gboolean has_costs;
  gboolean has_heading; /* that names the columns of the two nodes and the cost */
  guint edges;          /* the lines that look like one */
  guint lettered;       /* of those, the ones between two different names that begin with letters */
  gboolean has_cells;   /* most fields are 0, 1 or a symbol, as in a maze */
  guint others;         /* the lines that are neither edges nor statements */
} MzEdgeSurvey;

MzEdgeSurvey mz_edge_list_survey(GBytes *bytes);

/* Leaves the builder fit to finish, even with an empty graph. */
gboolean mz_edge_list_read(MzGraphBuilder *builder, GBytes *bytes, GError **error);

/* A table of h takes the place of any that the builder's graph has. */
gboolean mz_estimates_read(MzGraphBuilder *builder, GBytes *bytes, GError **error);
