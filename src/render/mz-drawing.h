/* A world made ready to paint, and the one painter of worlds and searches: the window, figures,
 * thumbnails and handouts all come through here. Each kind of problem has one table of methods. A
 * drawing never changes, so any thread can paint it. */
#pragma once

#include "mz-key.h"
#include "mz-progress.h"
#include "mz-writer.h"

/* The room that rulers take. */
typedef struct {
  double left;
  double top;
} MzGutters;

/* `size` is always that of their text. */
typedef struct {
  MzGutters (*measure)(const MzDrawing *drawing, const MzOptions *options, double size);
  void (*paint)(cairo_t *cr, const MzScene *scene, double size, double alpha);
  /* For a figure, in which the drawing lies at `view`: with the names of the axes. */
  void (*print)(cairo_t *cr, const MzScene *scene, MzView view, double size);
} MzRulerMethods;

/* What a node of the search tree shows in place of its state's name, such as a little board. */
typedef struct {
  double text;                             /* the size of its digits, in points */
  MzRect (*measure)(const MzSpace *space); /* its width and height in points */
  /* Into a rectangle of that shape. The node's colour shows wherever it leaves a gap. */
  void (*paint)(MzWriter *writer, const MzPalette *palette, const MzSpace *space, MzState state,
                MzRect rect);
} MzTreeBody;

/* Those that are named as functions below mean the same. */
typedef struct {
  gsize size; /* of the kind's own struct, which starts zeroed */
  gboolean (*is_quick)(const MzWorld *world, const MzDrawing *like); /* NULL if it always is */
  /* `like` is of this kind or NULL. A failure leaves the drawing fit to clear. */
  gboolean (*init)(MzDrawing *drawing, const MzDrawing *like, MzProgress *progress, GError **error);
  void (*clear)(MzDrawing *drawing);      /* or NULL */
  void (*lay_across)(MzDrawing *drawing); /* or NULL */
  void (*paint)(cairo_t *cr, const MzScene *scene);
  MzHit (*hit)(const MzScene *scene, double x, double y);
  MzRect (*locate)(const MzScene *scene, MzHit part);
  const MzRulerMethods *rulers; /* or NULL */
  const MzKeyMethods *keys;
  const MzTreeBody *tree_body; /* or NULL */

  /* Sets the cell at which a figure's scene is painted before it is scaled to fit, and may turn off
   * its values. A cell will be so many dots that a reader can make out, and so many points if the
   * figure's text is 12. */
  void (*suit_figure)(MzScene *scene, double dots, double points);
  /* The side of a cell in a handout, in points. It fails, with 0, for what could not be read. */
  double (*suit_handout)(const MzDrawing *drawing, GError **error);
} MzDrawingMethods;

/* The first member of each kind of drawing, which lives in a g_atomic_rc_box. */
struct MzDrawing {
  const MzDrawingMethods *methods;
  MzWorld *world;
  MzRect bounds;              /* of all that is drawn, in cells */
  double largest_cell;        /* that is worth zooming in to */
  double largest_figure_cell; /* in points, if the figure's text is 12 */
  gsize outline_count;        /* about how many shapes it takes as vectors */
  gboolean omits_table;       /* of h, if the world has one; set only on a new drawing */
};

const MzDrawingMethods *mz_drawing_get_methods(MzKind kind);

/* It may block, as a graph may have to be laid out, and may run on any thread. `like` is NULL, or a
 * drawing of the world before an edit: then all that the edit left alone stays where it was. */
MzDrawing *mz_drawing_new(const MzWorld *world, const MzDrawing *like, MzProgress *progress,
                          GError **error);
/* Whether that would be done within a frame. For a grid it always is, and cannot fail. */
gboolean mz_drawing_is_quick(const MzWorld *world, const MzDrawing *like);
/* For a new drawing that will have no tree beside it: it may then spread out sideways. */
void mz_drawing_lay_across(MzDrawing *drawing);
MzDrawing *mz_drawing_ref(const MzDrawing *drawing);
void mz_drawing_unref(MzDrawing *drawing);

/* The largest view of the whole drawing, centred in an area. */
MzView mz_view_fit(const MzDrawing *drawing, double width, double height);

void mz_paint(cairo_t *cr, const MzScene *scene);

/* These two need only the scene's drawing, view, size and scale. */

/* What is at a position. A node comes before an edge, and a label before what it is on. */
MzHit mz_scene_hit(const MzScene *scene, double x, double y);
/* Where a part is, or would be if it were shown. For an edge, that is its cost. */
MzRect mz_scene_locate(const MzScene *scene, MzHit part);

/* Zeros where there are no rulers. `options` are as in a scene. */
MzGutters mz_rulers_measure(const MzDrawing *drawing, const MzOptions *options, double size);

/* Beside the drawing, or in the gutters of the scene once the drawing has moved under those. The
 * current state's labels are bold, and the others have this opacity. */
void mz_rulers_paint(cairo_t *cr, const MzScene *scene, double size, double alpha);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzDrawing, mz_drawing_unref)
