#include "mz-tree-camera.h"

#include <math.h>

enum {
  STILL_NODES = 20, /* in a tree up to this size, no node ever moves */
  BORDER = 26,      /* that a node keeps from the edge of the area, in points */
};

static const double LEAST_WHOLE_ZOOM = 0.58; /* seeing all of a tree is worth smaller text */
static const double LEGIBLE_ZOOM = 0.72;
static const double NATURAL_ZOOM = 1.1;
static const double LARGEST_ZOOM = 3;
static const double MOST_SPREAD = 1.35; /* of a small tree, over room that would be empty */

static gsize measure_layout(const MzTreeLayout *layout) {
  return sizeof *layout + layout->count * sizeof(MzTreePlace);
}

static void stop_gliding(MzTreeCamera *camera) {
  g_clear_pointer(&camera->origin, g_free);
}

void mz_tree_camera_clear(MzTreeCamera *camera) {
  stop_gliding(camera);
  g_clear_pointer(&camera->layout, g_free);
}

static double find_whole_zoom(const MzTreeCamera *camera) {
  return MIN(mz_tree_layout_fit(camera->layout, camera->area.width, camera->area.height),
             NATURAL_ZOOM * camera->text_scale);
}

static MzTreeView make_view(const MzTreeCamera *camera, double zoom) {
  return mz_tree_view_make(camera->layout, zoom, MAX(MZ_TREE_ZOOM_FOR_VALUES, MOST_SPREAD * zoom),
                           camera->area);
}

/* A tree that fits stays in the middle of the top, and a larger one cannot be lost from sight. */
static void place_view(MzTreeCamera *camera, double zoom, double x, double y) {
  const MzRect *bounds = &camera->layout->bounds;
  MzTreeView *view = &camera->view;
  *view = make_view(camera, zoom);
  const double width = view->across * bounds->width;
  const double sideways = width > camera->area.width + 1 ? width / 2 : 0;
  const double upwards = MAX(view->down * bounds->height - camera->area.height, 0);
  view->x = round(CLAMP(x, view->x - sideways, view->x + sideways));
  view->y = round(CLAMP(y, view->y - upwards, view->y));
}

/* How far to shift a span so that it lies within another, or else is centred on it. */
static double find_shift(double first, double size, double room_first, double room) {
  if (size > room)
    return room_first + room / 2 - first - size / 2;
  return MAX(room_first - first, MIN(0, room_first + room - first - size));
}

static void reveal_rect(MzTreeCamera *camera, MzRect rect) {
  const MzRect *area = &camera->area;
  const double border = BORDER * camera->view.zoom;
  place_view(camera, camera->view.zoom,
             camera->view.x +
                 find_shift(rect.x - border, rect.width + 2 * border, area->x, area->width),
             camera->view.y +
                 find_shift(rect.y - border, rect.height + 2 * border, area->y, area->height));
}

/* With as much of its parent and its children as there is room for. One that was out of sight comes
 * to the middle. */
static void reveal(MzTreeCamera *camera, const MzTree *tree, MzNodeId node) {
  const MzTreePlace *places = camera->layout->places;
  const MzRect *area = &camera->area;
  const MzRect box = mz_tree_view_locate(&camera->view, &places[node]);
  if (tree->is_partial || box.x > area->x + area->width || box.x + box.width < area->x)
    mz_tree_camera_pan(camera, area->x + area->width / 2 - box.x - box.width / 2, 0);
  if (places[node].parent != MZ_NO_NODE)
    reveal_rect(camera, mz_tree_view_locate(&camera->view, &places[places[node].parent]));
  for (MzNodeId child = tree->count; child-- > node;)
    if (places[child].parent == node)
      reveal_rect(camera, mz_tree_view_locate(&camera->view, &places[child]));
  reveal_rect(camera, mz_tree_view_locate(&camera->view, &places[node]));
}

static double mix(double from, double to, double share) {
  return from + (to - from) * share;
}

MzTreeLayout *mz_tree_camera_capture(const MzTreeCamera *camera, MzTreeView *view) {
  MzTreeLayout *layout = g_memdup2(camera->layout, measure_layout(camera->layout));
  const MzTreeView *from = &camera->origin_view;
  const double share = camera->progress;
  *view = camera->view;
  if (camera->origin == NULL)
    return layout;
  *view = (MzTreeView){mix(from->zoom, view->zoom, share), mix(from->across, view->across, share),
                       mix(from->down, view->down, share), mix(from->x, view->x, share),
                       mix(from->y, view->y, share)};
  for (guint i = 0; i < layout->count; i++) {
    layout->places[i].x = mix(camera->origin->places[i].x, layout->places[i].x, share);
    layout->places[i].y = mix(camera->origin->places[i].y, layout->places[i].y, share);
  }
  return layout;
}

/* The first `same` nodes begin where they were seen, and any other keeps with its parent. Returns
 * whether anything moves. */
static gboolean begin_glide(MzTreeCamera *camera, const MzTreeLayout *seen, guint same) {
  const MzTreePlace *ends = camera->layout->places;
  MzTreeLayout *origin = g_memdup2(camera->layout, measure_layout(camera->layout));
  const MzTreeView *from = &camera->origin_view;
  gboolean moves =
      from->zoom != camera->view.zoom || from->x != camera->view.x || from->y != camera->view.y;
  for (guint i = 0; i < origin->count; i++) {
    MzTreePlace *place = &origin->places[i];
    if (i < same) {
      *place = seen->places[i];
    } else if (place->parent != MZ_NO_NODE) {
      place->x += origin->places[place->parent].x - ends[place->parent].x;
      place->y += origin->places[place->parent].y - ends[place->parent].y;
    }
    moves |= place->x != ends[i].x || place->y != ends[i].y;
  }
  camera->origin = origin;
  camera->progress = 0;
  if (!moves)
    stop_gliding(camera);
  return moves;
}

/* The gaps for nodes to come would give a student's next answers away. */
static guint count_places(const MzTree *tree) {
  return tree->problem.script != NULL ? tree->count : mz_tree_count_places(tree, STILL_NODES);
}

gboolean mz_tree_camera_aim(MzTreeCamera *camera, const MzTree *tree, const MzTreeBody *body,
                            MzNodeId node, gboolean glides) {
  const guint count = count_places(tree);
  const guint same = camera->layout != NULL ? mz_tree_layout_match(camera->layout, tree) : 0;
  g_autofree MzTreeLayout *seen = NULL;
  if (glides && same > 0) {
    MzTreeView view;
    seen = mz_tree_camera_capture(camera, &view);
    camera->origin_view = view;
  }
  stop_gliding(camera);
  if (camera->layout == NULL || camera->layout->count != count || same < count) {
    g_free(camera->layout);
    camera->layout = mz_tree_layout_new(tree, count, body);
  }
  double zoom = find_whole_zoom(camera);
  if (camera->framing == MZ_FRAMING_ZOOMED)
    zoom = MAX(zoom, camera->view.zoom);
  else if (camera->framing == MZ_FRAMING_LEGIBLE &&
           zoom < LEAST_WHOLE_ZOOM * sqrt(camera->text_scale))
    zoom = LEGIBLE_ZOOM * sqrt(camera->text_scale);
  const MzTreeView last = same > 0 ? camera->view : make_view(camera, zoom);
  place_view(camera, zoom, last.x, last.y);
  if (node != MZ_NO_NODE)
    reveal(camera, tree, node);
  return seen != NULL && begin_glide(camera, seen, same);
}

void mz_tree_camera_zoom(MzTreeCamera *camera, double factor, double x, double y) {
  const MzTreeView last = camera->view;
  const double whole = find_whole_zoom(camera);
  const double zoom = CLAMP(last.zoom * factor, whole, LARGEST_ZOOM * camera->text_scale);
  const MzTreeView next = make_view(camera, zoom);
  stop_gliding(camera);
  camera->framing = zoom > whole ? MZ_FRAMING_ZOOMED : MZ_FRAMING_WHOLE;
  place_view(camera, zoom, x - (x - last.x) * next.across / last.across,
             y - (y - last.y) * next.down / last.down);
}

void mz_tree_camera_pan(MzTreeCamera *camera, double right, double down) {
  stop_gliding(camera);
  place_view(camera, camera->view.zoom, camera->view.x + right, camera->view.y + down);
}
