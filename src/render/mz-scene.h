/* Everything that the painter needs for one picture, and the geometry of cells within it. */
#pragma once

#include "mz-audit.h"
#include "mz-grid-world.h"
#include "mz-palette.h"
#include "mz-timeline.h"

typedef enum {
  MZ_OVERLAY_NONE,
  MZ_OVERLAY_HEAT,      /* in place of the search, expansions over the whole run */
  MZ_OVERLAY_HEURISTIC, /* in place of the search, an audit */
  MZ_OVERLAY_ORDER,     /* in place of a cell's values, its number in the order of expansion */
} MzOverlay;

/* The overlay, or NONE if it means nothing for this algorithm. */
MzOverlay mz_overlay_for(MzOverlay overlay, const MzAlgorithm *algorithm);

/* Where the grid lies in the painted area. */
typedef struct {
  double cell; /* the side of a cell */
  double x;    /* the grid's top left corner */
  double y;
} MzView;

typedef struct {
  const MzMaze *maze;
  const MzPicture *picture; /* NULL for the maze alone */
  const MzOutline *outline; /* of its run, whose end the colours lead up to; or NULL to end now */
  const MzPalette *palette;
  MzView view;
  int width;
  int height;
  double scale; /* device pixels to a unit */
  gboolean grid_lines;
  gboolean values; /* f, g and h and an arrow to the parent, in cells that have room */
  gboolean vector; /* outlines in place of pixels, for a view of the whole grid */

  MzOverlay overlay;    /* needs the picture */
  const MzAudit *audit; /* for MZ_OVERLAY_HEURISTIC, which shows the search without one */

  const MzPoint *pointed; /* outlined, with the path to it; or NULL */
  const MzPoint *marked;  /* outlined boldly; or NULL */
  const MzChip *chips;    /* ringed, as the current cell always is */
  guint chip_count;
} MzScene;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} MzRect;

/* The cells from `first` up to, but not including, `end`. */
typedef struct {
  MzPoint first;
  MzPoint end;
} MzRange;

/* Whole pixels keep the cells equal, and are worth the room once they waste little of it. */
double mz_view_round_cell(double cell, double scale);

/* The largest view of the whole grid, centred in an area. */
MzView mz_view_fit(const MzGrid *grid, double width, double height);

/* The cell at a position, which may be outside the grid. */
MzPoint mz_view_locate(const MzView *view, double x, double y);

/* The nearest length of whole device pixels, and at least one. */
double mz_scene_round_length(const MzScene *scene, double length);

/* With its edges on device pixels. */
MzRect mz_scene_cell_rect(const MzScene *scene, MzPoint point);
MzRect mz_scene_grid_rect(const MzScene *scene);

MzRange mz_scene_visible_cells(const MzScene *scene);

/* The cell that the step has just expanded, while the search is shown and goes on; or MZ_NO_POINT.
 */
MzPoint mz_scene_get_current(const MzScene *scene);

static inline gboolean mz_scene_shows_heat(const MzScene *scene) {
  return scene->overlay == MZ_OVERLAY_HEAT && scene->picture != NULL &&
         scene->picture->heats != NULL;
}

static inline gboolean mz_scene_shows_search(const MzScene *scene) {
  return scene->picture != NULL && scene->audit == NULL && !mz_scene_shows_heat(scene);
}
