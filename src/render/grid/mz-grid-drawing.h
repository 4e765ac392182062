/* The drawing of a maze, and the geometry of its cells in a scene. */
#pragma once

#include "mz-drawing.h"
#include "mz-grid-world.h"
#include "mz-tones.h"

/* The least sides of a cell. Smaller cells show only their colour. */
enum {
  MZ_MIN_CELL_FOR_SHAPES = 12,
  MZ_MIN_CELL_FOR_NUMBERS = 18,
  MZ_MIN_CELL_FOR_VALUES = 34,
};

/* As it is painted, a cell may hold one more value. */
enum {
  MZ_MARGIN = MZ_MAX_TERRAIN + 1,
  MZ_PAINTED_VALUES,
};

typedef struct {
  MzDrawing drawing;
  const MzMaze *maze;
} MzGridDrawing;

/* The cells from `first` up to, but not including, `end`. */
typedef struct {
  MzPoint first;
  MzPoint end;
} MzRange;

extern const MzDrawingMethods mz_grid_drawing_methods;

/* Of a snapshot of the maze. */
MzDrawing *mz_grid_drawing_new(const MzMaze *maze);

static inline const MzMaze *mz_drawing_get_maze(const MzDrawing *drawing) {
  return ((const MzGridDrawing *)drawing)->maze;
}

static inline const MzGrid *mz_scene_get_grid(const MzScene *scene) {
  return mz_drawing_get_maze(scene->drawing)->grid;
}

/* The scene's grid with the margin of its radius as wall. In a figure of a maze alone, this has to
 * be worked out. */
MzGrid *mz_scene_dup_blocked(const MzScene *scene);

/* From a cell's values in those two grids. */
static inline guint8 mz_value_with_margin(guint8 value, guint8 blocked) {
  return G_LIKELY(blocked == value) || value == MZ_WALL || blocked != MZ_WALL ? value : MZ_MARGIN;
}

/* The cell at a position, which may be outside the grid. */
MzPoint mz_view_locate(const MzView *view, double x, double y);

/* With its edges on device pixels. */
MzRect mz_scene_cell_rect(const MzScene *scene, MzPoint point);
MzRect mz_scene_grid_rect(const MzScene *scene);

MzRange mz_scene_visible_cells(const MzScene *scene);

/* As mz_scene_get_current(), or MZ_NO_POINT. */
MzPoint mz_scene_get_current_cell(const MzScene *scene);

/* A fill, tinted by the terrain of a cell that holds `value`. */
MzColour mz_palette_tint(const MzPalette *palette, MzColour fill, guint8 value);

/* For a cell that holds `value`. */
MzColour mz_tone_find_fill(const MzScene *scene, guint tone, guint8 value);
