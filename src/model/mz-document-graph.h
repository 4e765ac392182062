/* The edits of a document that holds a graph. */
#pragma once

#include "mz-document-jobs.h"
#include "mz-graph.h"

/* Each names the fields of MzGraphEdit that it reads. From RENAME on they add and remove nothing.
 */
typedef enum {
  MZ_GRAPH_ADD_NODE,    /* position; and node, to join it to, or MZ_NO_STATE. It comes last. */
  MZ_GRAPH_ADD_EDGE,    /* node, other. It costs 1, and comes last. */
  MZ_GRAPH_REMOVE_NODE, /* node */
  MZ_GRAPH_REMOVE_EDGE, /* edge */
  MZ_GRAPH_RENAME,      /* node, text */
  MZ_GRAPH_MOVE,        /* node, position */
  MZ_GRAPH_SET_H,       /* node; text, which may be empty */
  MZ_GRAPH_SET_COST,    /* edge, text */
  MZ_GRAPH_TURN,        /* edge: from two-way to one-way, to the other way, and back to two-way */
  MZ_GRAPH_SET_START,   /* node */
  MZ_GRAPH_TOGGLE_GOAL, /* node */
} MzGraphVerb;

typedef struct {
  MzGraphVerb verb;
  MzState node;
  MzState other;
  guint edge;
  gboolean is_one_way; /* of a new edge */
  MzPosition position;
  const char *text; /* as it was typed */
} MzGraphEdit;

/* NULL for another kind, on which the edits do nothing. Good until the next change. */
const MzGraph *mz_document_get_graph(MzDocument *self);

/* Shows an edit that is still being dragged or typed: a stroke, in place of the one under way. It
 * fails with a sentence, and then shows the graph as it was before the stroke. A graph that is too
 * large to edit within a frame stays as it is. */
gboolean mz_document_try_graph_edit(MzDocument *self, const MzGraphEdit *edit, GError **error);

/* The same, settled as one undo step. On a large graph it is a job, which may emit "failed". */
gboolean mz_document_edit_graph(MzDocument *self, const MzGraphEdit *edit, GError **error);

/* A job that gives every node a new position, as one undo step. */
void mz_document_lay_out_async(MzDocument *self, GAsyncReadyCallback callback, gpointer data);
