/* How a canvas looks at the maze: its zoom, its position and the cell being pointed at. It emits
 * "changed" for all three. */
#pragma once

#include "mz-document.h"
#include "mz-scene.h"

#define MZ_TYPE_VIEWPORT (mz_viewport_get_type())
G_DECLARE_FINAL_TYPE(MzViewport, mz_viewport, MZ, VIEWPORT, GObject)

MzViewport *mz_viewport_new(MzDocument *document);

/* The size of the canvas. */
void mz_viewport_set_size(MzViewport *self, int width, int height);

MzView mz_viewport_get_view(MzViewport *self);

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
