/* All that the window does differently for each kind of problem. A kind fills in this table, and
 * has a line in mz-editor.c. */
#pragma once

#include "mz-toolbox.h"

#include <gtk/gtk.h>

/* An editor is a GObject that takes the input of one canvas. Positions are the canvas's. */
typedef struct {
  /* The canvas is the child of the overlay, and outlives the editor, as the workspace does. */
  gpointer (*create)(MzWorkspace *workspace, GtkWidget *canvas, GtkOverlay *overlay);
  /* The name of the pointer's shape there, or NULL. */
  const char *(*choose_cursor)(gpointer editor, double x, double y, MzHit hit);
  void (*press)(gpointer editor, double x, double y);
  void (*drag)(gpointer editor, double x, double y);
  /* Also comes for another button, with no press. */
  void (*release)(gpointer editor);
  /* Takes back all that was done since the press, and says whether there was one. */
  gboolean (*cancel)(gpointer editor);
  /* Says whether it took the key. */
  gboolean (*press_key)(gpointer editor, guint key, GdkModifierType keys);
  /* Shift was let go, or else the canvas lost the focus. */
  void (*let_go)(gpointer editor, gboolean has_focus);
  /* Has its say in a scene that is about to be painted; or NULL. */
  void (*dress)(gpointer editor, MzScene *scene);
  /* Over the scene; or NULL. */
  void (*paint)(gpointer editor, cairo_t *cr, const MzScene *scene);
} MzEditorMethods;

/* Its texts are untranslated. */
typedef struct {
  const char *name;    /* of the canvas */
  const char *keys;    /* what a screen reader says of it while nothing is pointed at */
  const char *no_path; /* for the status line */
  const char *menus; /* a resource with the menus "main", "exports", "view", and those on a "state"
                        and any other "part" */
  const char *speed_key; /* the setting that remembers its speed */
  const char *tool_ids[MZ_TOOL_COUNT];
  void (*add_tools)(MzToolbox *toolbox, MzWorkspace *workspace);
  /* The end that the next click should place, if any. `is_due` is FALSE in the middle of editing.
   */
  gboolean (*asks_for_end)(const MzWorld *world, gboolean is_due, MzEnd *end);
  /* What to do next, while no search has begun. Translated, or NULL to leave it to the refusal. */
  const char *(*advise)(const MzWorld *world, MzTool tool, gboolean has_ends);
  /* Whether the world is an edit of one that had these bounds and, if drawings of its kind are
   * kept, this drawing. The view then stays as it is. */
  gboolean (*is_akin)(const MzWorld *world, MzRect bounds, const MzDrawing *drawing);
  /* These may be NULL. The part of a drawing to fit to a canvas, where that is not its bounds: */
  MzRect (*frame)(const MzDrawing *drawing, double width, double height);
  /* The part of a scene that is painted opaquely: */
  MzRect (*find_covered)(const MzScene *scene);
  /* What the explanations do not say of a part, such as an edge: */
  char *(*describe)(const MzDrawing *drawing, MzState shown, MzHit part);
  /* Whether its search tree is shown until the user chooses: */
  gboolean (*suits_tree)(const MzWorld *world);
  gboolean has_no_overlays; /* as it shows one state at a time */
  double tree_share;        /* of a pane, beside the problem; 0 for the usual */
  MzEditorMethods methods;
} MzEditorKind;

extern const MzEditorKind mz_maze_editor;
extern const MzEditorKind mz_graph_editor;
extern const MzEditorKind mz_puzzle_editor;

const MzEditorKind *mz_editor_kind_get(MzKind kind);
const MzEditorKind *mz_editor_kind_of(MzDocument *document);

/* A new reference to one of its menus. */
GMenuModel *mz_editor_kind_dup_menu(const MzEditorKind *kind, const char *id);

/* Keeps a section filled with that menu of the document's kind. */
void mz_editor_kind_fill_menu(GMenu *section, MzDocument *document, const char *id);

/* MZ_DIRECTIONS for a key that is no arrow. */
MzDirection mz_key_get_direction(guint key);

static inline gboolean mz_key_is_enter(guint key) {
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

static inline gboolean mz_key_is_modifier(guint key) {
  return key >= GDK_KEY_Shift_L && key <= GDK_KEY_Hyper_R;
}
