/* What the readers of graphs share. An error from here does not name its line. */
#pragma once

#include "mz-fields.h"
#include "mz-graph.h"
#include "mz-maze-file.h"
#include "mz-progress.h"

/* The names that a column or an attribute of costs may have, for mz_fields_is_word(). */
#define MZ_COST_WORDS "cost weight length distance 代价 代價 成本 权重 權重 距离 距離 "

/* It owns the graph, and the rest starts zeroed. */
typedef struct {
  MzGraph *graph;
  MzMazeFile *file;     /* takes the notes */
  MzProgress *progress; /* or NULL */
  gboolean is_directed; /* an edge that does not say is one-way */
  gboolean is_table;    /* the text is a table of h */
  guint rounded;        /* numbers with more than six decimals */
  guint left_out;       /* lines */
  guint strangers;      /* names with an h or a position that are no node */
  MzField first_stranger;
} MzGraphBuilder;

void mz_graph_builder_clear(MzGraphBuilder *self);

/* Cheap enough to call for every line. */
gboolean mz_graph_builder_report(const MzGraphBuilder *self, const MzLineReader *lines,
                                 GBytes *bytes, GError **error);

/* The vertex of this name, which is added if need be; or MZ_NO_STATE. */
MzState mz_graph_builder_name(MzGraphBuilder *self, const char *name, GError **error);

/* Fails if another is the start already. */
gboolean mz_graph_builder_set_start(MzGraphBuilder *self, MzState vertex, GError **error);

/* These two take a decimal comma as well. One that may part thousands is an error. */
gboolean mz_graph_is_number(const char *text);
gboolean mz_graph_builder_parse(MzGraphBuilder *self, const char *text, MzCost *cost,
                                GError **error);

gboolean mz_graph_parse_coordinate(const char *text, double *value, GError **error);

/* Notes a line that is no part of the graph. After a few, only those in doubt are quoted. */
void mz_graph_builder_leave_out(MzGraphBuilder *self, const MzLine *line, gboolean is_doubtful);

/* Merges the edges, with notes. */
gboolean mz_graph_builder_merge(MzGraphBuilder *self, GError **error);

/* Adds the notes on numbers and estimates, and gives the graph to the file. */
void mz_graph_builder_finish(MzGraphBuilder *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzGraphBuilder, mz_graph_builder_clear)
