/* How a canvas looks at the maze: its zoom and position, the cells that are pointed at, marked and
 * ringed, and its "overlay" ("none", "heat", "heuristic" or "order"), "cell-values" and
 * "text-scale" (of the rulers) properties. It emits "changed" for all of them. */
#pragma once

#include "mz-document-maze.h"
#include "mz-grid-drawing.h"

#define MZ_TYPE_VIEWPORT (mz_viewport_get_type())
G_DECLARE_FINAL_TYPE(MzViewport, mz_viewport, MZ, VIEWPORT, GObject)

MzViewport *mz_viewport_new(MzDocument *document);

/* The size of the canvas. "changed" follows once the layout is done. */
void mz_viewport_set_size(MzViewport *self, int width, int height);

/* Its device pixels to a unit, to which the view is rounded. */
void mz_viewport_set_scale(MzViewport *self, double scale);

/* The options by which cells are named, which decide the room that rulers take. */
void mz_viewport_set_naming(MzViewport *self, const MzOptions *options);

MzDrawing *mz_viewport_dup_drawing(MzViewport *self);
MzView mz_viewport_get_view(MzViewport *self);

/* The size of the rulers' text and the room that they take, or zeros where there is none. */
double mz_viewport_get_ruler_size(MzViewport *self);
MzGutters mz_viewport_get_gutters(MzViewport *self);

/* Shows the whole maze, and keeps doing so until the next zoom or pan. */
void mz_viewport_fit(MzViewport *self);

/* Keeps what is at this position in place. */
void mz_viewport_zoom_at(MzViewport *self, double factor, double x, double y);
void mz_viewport_zoom(MzViewport *self, double factor);
void mz_viewport_pan(MzViewport *self, double right, double down);

/* MZ_NO_POINT when no cell is pointed at. */
MzPoint mz_viewport_get_pointed(MzViewport *self);
void mz_viewport_point_at(MzViewport *self, MzPoint point);

/* Points at a cell, and pans as little as will bring it into view. */
void mz_viewport_reveal(MzViewport *self, MzPoint point);

/* The cell that was chosen in a list or for a menu, and stays outlined; or MZ_NO_POINT. */
MzPoint mz_viewport_get_marked(MzViewport *self);
void mz_viewport_mark(MzViewport *self, MzPoint point);

/* The cell that is pointed at, or else the marked one. */
MzPoint mz_viewport_get_subject(MzViewport *self);

/* The cells that the headline names, which the active run's canvas rings. It copies up to
 * MZ_MOST_CHIPS. */
void mz_viewport_set_chips(MzViewport *self, const MzChip *chips, guint count);
const MzChip *mz_viewport_get_chips(MzViewport *self, guint *count);

MzOverlay mz_viewport_get_overlay(MzViewport *self);
gboolean mz_viewport_has_values(MzViewport *self);
