/* What the files of the graph's editor share: mz-graph-editor.c has its edits and its table,
 * mz-graph-pointer.c the pointer and mz-graph-keys.c the keyboard. What is pointed at is the cursor
 * of both. */
#pragma once

#include "mz-document-graph.h"
#include "mz-editor.h"
#include "mz-field.h"
#include "mz-graph-drawing.h"

typedef enum {
  MZ_GESTURE_NONE,
  MZ_GESTURE_PRESS, /* a click, unless the pointer goes on to move */
  MZ_GESTURE_PAN,
  MZ_GESTURE_CARRY, /* a node is dragged: onto another for an edge, or elsewhere to move it */
  MZ_GESTURE_JOIN,  /* the keyboard is choosing the far end of an edge */
  MZ_GESTURE_NUDGE, /* the keyboard is moving a node */
  MZ_GESTURE_TYPE,
} MzGesture;

#define MZ_TYPE_GRAPH_EDITOR (mz_graph_editor_get_type())
G_DECLARE_FINAL_TYPE(MzGraphEditor, mz_graph_editor, MZ, GRAPH_EDITOR, GObject)

struct _MzGraphEditor {
  GObject parent_instance;
  MzWorkspace *workspace;
  GtkWidget *canvas;
  MzField *field;
  GtkWidget *welcome;
  GSimpleAction *action; /* of the menu on a part */
  gboolean is_editing;   /* the document's changes are its own */

  MzGesture gesture;
  MzGraphEdit edit; /* what CARRY, JOIN, NUDGE and TYPE are making */
  MzHit part;       /* that was pressed, or is typed in */
  MzPosition press; /* these two are on the canvas */
  MzPosition pointer;
  gboolean ends_typing; /* the press did */
  MzState node;         /* where the cursor last was, and whose edges it goes round */
};

const MzGraph *mz_graph_editor_get_graph(const MzGraphEditor *self);

/* NULL while the drawing is not yet that of the document. */
const MzGraphDrawing *mz_graph_editor_get_drawing(const MzGraphEditor *self);

gboolean mz_graph_editor_can_edit(const MzGraphEditor *self);

/* The position for a node at this place on the canvas, rounded to a few pixels. */
MzPosition mz_graph_editor_find_position(const MzGraphEditor *self, MzPosition place);

/* Begins a gesture, with a hint for the status line or NULL. */
void mz_graph_editor_begin(MzGraphEditor *self, MzGesture gesture, const char *hint);
/* Keeps what has been typed or nudged, and ends any gesture. */
void mz_graph_editor_finish(MzGraphEditor *self);
gboolean mz_graph_editor_cancel(gpointer editor);

/* Shows the edit under way. */
gboolean mz_graph_editor_try(MzGraphEditor *self, GError **error);

/* Moves the cursor, and the view if need be. */
void mz_graph_editor_go_to(MzGraphEditor *self, MzHit part);

/* Each of these is one undo step. A new edge then asks for its cost. */
void mz_graph_editor_make(MzGraphEditor *self, MzGraphEdit edit);
void mz_graph_editor_use_tool(MzGraphEditor *self, MzTool tool, MzHit part);

/* Opens the field on a name, an h or a cost. It holds `typed`, or if that is NULL the old text. */
void mz_graph_editor_type(MzGraphEditor *self, MzHit part, const char *typed);

const char *mz_graph_pointer_choose_cursor(gpointer editor, double x, double y, MzHit hit);
void mz_graph_pointer_press(gpointer editor, double x, double y);
void mz_graph_pointer_drag(gpointer editor, double x, double y);
void mz_graph_pointer_release(gpointer editor);
void mz_graph_pointer_paint(gpointer editor, cairo_t *cr, const MzScene *scene);

gboolean mz_graph_keys_press(gpointer editor, guint key, GdkModifierType keys);
void mz_graph_keys_let_go(gpointer editor, gboolean has_focus);

static inline gboolean mz_hit_is_edge(MzHit hit) {
  return hit.kind == MZ_HIT_EDGE || hit.kind == MZ_HIT_COST;
}
