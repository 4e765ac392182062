/* A picture for paper or slides: one to four runs on a world side by side, on white, each with its
 * problem, its search tree or both. On a vector surface it is all vectors. */
#pragma once

#include "mz-tree-layout.h"

enum {
  MZ_FIGURE_MOST_PANES = 4,
  MZ_FIGURE_MOST_VECTOR_CELLS = 1 << 21, /* the cells of a larger maze are drawn as pixels */
};

typedef struct {
  gboolean legend;
  gboolean coordinates;
  gboolean values;
  gboolean greyscale; /* tells cells apart by tone, pattern and shape, to survive a photocopier */
  MzOverlay overlay;
  MzViews views;
} MzFigureStyle;

typedef struct {
  const MzPicture *picture; /* NULL for the world alone */
  const MzAudit *audit;     /* as in MzScene; or NULL */
  const char *caption;      /* plain text above the pane; or NULL */
  const MzOutline *outline; /* as in MzScene; or NULL */
  const MzTree *tree;       /* these two are needed just where the style shows a tree */
  const MzTreeLayout *tree_layout;
} MzFigurePane;

typedef struct {
  const MzDrawing *drawing;
  const MzOptions *options; /* as in MzScene */
  MzFigurePane panes[MZ_FIGURE_MOST_PANES];
  guint pane_count;
  MzFigureStyle style;
  MzRect tree_room; /* in points, the least that it keeps for a tree, so that slides are alike */
  /* NULL unless it is part of a slide. It then rings the nodes that are named, and leaves its
   * legend to the slide. */
  const MzHeadline *headline;
} MzFigure;

const MzPalette *mz_figure_get_palette(const MzFigure *figure);

/* Whether it has a tree beside its problem, and not beneath it. */
gboolean mz_figure_has_tree_beside(const MzFigure *figure);

/* The height that suits this width. */
double mz_figure_measure(const MzFigure *figure, double width);

/* The side of a cell at this width and that height. */
double mz_figure_measure_cell(const MzFigure *figure, double width);

/* The share of its natural size that a tree has then, or 0 if there is none. */
double mz_figure_measure_tree_zoom(const MzFigure *figure, double width);

/* As large as fits, and centred, in the rectangle from 0,0. Returns the entries of a legend that
 * it has no room for. */
MzKeys mz_figure_paint(const MzFigure *figure, cairo_t *cr, double width, double height);
