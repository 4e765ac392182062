/* How a canvas looks at the world: its drawing, its zoom and position, the parts that are pointed
 * at, marked and ringed, and its "overlay" ("none", "heat", "heuristic" or "order"), "cell-values",
 * "conceals" and "text-scale" (of the rulers) properties. It emits "changed" for all of them. */
#pragma once

#include "mz-document.h"
#include "mz-drawing.h"

#define MZ_TYPE_VIEWPORT (mz_viewport_get_type())
G_DECLARE_FINAL_TYPE(MzViewport, mz_viewport, MZ, VIEWPORT, GObject)

/* Make it before the player, so that it has let go of any part that an edit took away by the time
 * that others hear of the edit. */
MzViewport *mz_viewport_new(MzDocument *document);

/* The size of the canvas. "changed" follows once the layout is done. */
void mz_viewport_set_size(MzViewport *self, int width, int height);

/* Its device pixels to a unit, to which the view is rounded. */
void mz_viewport_set_scale(MzViewport *self, double scale);

/* A large world's drawing is made on a thread. Meanwhile it is that from before the edit, or NULL,
 * and nothing can be pointed at. */
MzDrawing *mz_viewport_dup_drawing(MzViewport *self);

/* Whether the drawing is of the document's world, and so has the states of its runs. */
gboolean mz_viewport_is_current(MzViewport *self);

/* That of the drawing, in cells. */
MzRect mz_viewport_get_bounds(MzViewport *self);
MzView mz_viewport_get_view(MzViewport *self);

/* As mz_scene_hit() and mz_scene_locate(). */
MzHit mz_viewport_hit(MzViewport *self, double x, double y);
MzRect mz_viewport_locate(MzViewport *self, MzHit part);

/* The size of the rulers' text and the room that they take, or zeros where there is none. */
double mz_viewport_get_ruler_size(MzViewport *self);
MzGutters mz_viewport_get_gutters(MzViewport *self);

/* Shows the whole drawing, and keeps doing so until the next zoom or pan. An edit moves the view
 * only as far as it must for that. */
void mz_viewport_fit(MzViewport *self);

/* Keeps what is at this position in place. */
void mz_viewport_zoom_at(MzViewport *self, double factor, double x, double y);
void mz_viewport_zoom(MzViewport *self, double factor);
void mz_viewport_pan(MzViewport *self, double right, double down);

MzHit mz_viewport_get_pointed(MzViewport *self);
void mz_viewport_point_at(MzViewport *self, MzHit part);

/* Points at a part, and pans as little as will bring it into view. */
void mz_viewport_reveal(MzViewport *self, MzHit part);

/* The part that was chosen in a list or for a menu, and stays outlined. */
MzHit mz_viewport_get_marked(MzViewport *self);
void mz_viewport_mark(MzViewport *self, MzHit part);

/* The part that is pointed at, or else the marked one. */
MzHit mz_viewport_get_subject(MzViewport *self);

/* Where a problem is drawn one state at a time, the one that the active pane has on show. */
void mz_viewport_set_shown(MzViewport *self, MzState state);
MzState mz_viewport_get_shown(MzViewport *self);

/* The states that the headline names, which the active run's canvas rings. It copies up to
 * MZ_MOST_CHIPS. */
void mz_viewport_set_chips(MzViewport *self, const MzChip *chips, guint count);
const MzChip *mz_viewport_get_chips(MzViewport *self, guint *count);

MzOverlay mz_viewport_get_overlay(MzViewport *self);
gboolean mz_viewport_has_values(MzViewport *self);

/* Whether f, g and h are kept from a student, in drawings and in words. It rules out the overlay of
 * the heuristic. */
gboolean mz_viewport_conceals(MzViewport *self);

/* Whether the panes show the problem, its search tree or both. */
MzViews mz_viewport_get_views(MzViewport *self);
void mz_viewport_set_views(MzViewport *self, MzViews views);
