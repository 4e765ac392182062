#include "mz-drawing.h"

#include "mz-graph-drawing.h"
#include "mz-grid-drawing.h"
#include "mz-tiles-drawing.h"

#include <math.h>

static const MzDrawingMethods *const kinds[MZ_KIND_COUNT] = {
    [MZ_KIND_GRID] = &mz_grid_drawing_methods,
    [MZ_KIND_GRAPH] = &mz_graph_drawing_methods,
    [MZ_KIND_PUZZLE] = &mz_tiles_drawing_methods,
};

const MzDrawingMethods *mz_drawing_get_methods(MzKind kind) {
  return kinds[kind];
}

static const MzDrawing *keep_if_alike(const MzDrawing *like, const MzWorld *world) {
  return like != NULL && like->world->methods == world->methods ? like : NULL;
}

MzDrawing *mz_drawing_new(const MzWorld *world, const MzDrawing *like, MzProgress *progress,
                          GError **error) {
  const MzDrawingMethods *methods = kinds[mz_world_get_kind(world)];
  g_autoptr(MzDrawing) drawing = g_atomic_rc_box_alloc0(methods->size);
  drawing->methods = methods;
  drawing->world = mz_world_ref(world);
  return methods->init(drawing, keep_if_alike(like, world), progress, error)
             ? g_steal_pointer(&drawing)
             : NULL;
}

gboolean mz_drawing_is_quick(const MzWorld *world, const MzDrawing *like) {
  const MzDrawingMethods *methods = kinds[mz_world_get_kind(world)];
  return methods->is_quick == NULL || methods->is_quick(world, keep_if_alike(like, world));
}

void mz_drawing_lay_across(MzDrawing *drawing) {
  if (drawing->methods->lay_across != NULL)
    drawing->methods->lay_across(drawing);
}

MzDrawing *mz_drawing_ref(const MzDrawing *drawing) {
  return g_atomic_rc_box_acquire((MzDrawing *)drawing);
}

static void clear(gpointer data) {
  MzDrawing *drawing = data;
  if (drawing->methods->clear != NULL)
    drawing->methods->clear(drawing);
  mz_world_unref(drawing->world);
}

void mz_drawing_unref(MzDrawing *drawing) {
  g_atomic_rc_box_release_full(drawing, clear);
}

MzView mz_view_fit(const MzDrawing *drawing, double width, double height) {
  const MzRect bounds = drawing->bounds;
  const double cell =
      mz_view_round_cell(MIN(MAX(width, 1) / bounds.width, MAX(height, 1) / bounds.height), 1);
  return (MzView){cell, round((width - cell * bounds.width) / 2 - cell * bounds.x),
                  round((height - cell * bounds.height) / 2 - cell * bounds.y)};
}

void mz_paint(cairo_t *cr, const MzScene *scene) {
  scene->drawing->methods->paint(cr, scene);
}

MzHit mz_scene_hit(const MzScene *scene, double x, double y) {
  return scene->drawing->methods->hit(scene, x, y);
}

MzRect mz_scene_locate(const MzScene *scene, MzHit part) {
  return scene->drawing->methods->locate(scene, part);
}

MzGutters mz_rulers_measure(const MzDrawing *drawing, const MzOptions *options, double size) {
  const MzRulerMethods *rulers = drawing->methods->rulers;
  return rulers != NULL ? rulers->measure(drawing, options, size) : (MzGutters){0};
}

void mz_rulers_paint(cairo_t *cr, const MzScene *scene, double size, double alpha) {
  if (scene->drawing->methods->rulers != NULL)
    scene->drawing->methods->rulers->paint(cr, scene, size, alpha);
}
