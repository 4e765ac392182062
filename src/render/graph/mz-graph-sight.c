#include "mz-graph-sight.h"

enum {
  MOST_SCANNED_EDGES = 200000, /* of more, only those at vertices near the view are found */
  MOST_SEEN_EDGES = 40000,
  MOST_CLOSE_VERTICES = 700,
  MOST_CLOSE_EDGES = 1400,
  CLOSE_SPACING = 56,
  LEAST_BORDER = 80,
  REACH = 6, /* how near a line or a dot counts as on it */
};

static const double SMALLEST_PEN = 0.36; /* with text */
static const double LARGEST_PEN = 1.75;
static const double SMALLEST_MAP_PEN = 0.8;
static const double LARGEST_MAP_PEN = 1.1;

static guint32 item(const GArray *array, guint index) {
  return g_array_index(array, guint32, index);
}

static int compare_items(gconstpointer a, gconstpointer b) {
  return (*(const guint32 *)a > *(const guint32 *)b) - (*(const guint32 *)a < *(const guint32 *)b);
}

static gboolean contains(GArray *array, guint32 value) {
  return g_array_binary_search(array, &value, compare_items, NULL);
}

static MzSize scale_size(MzSize size, double factor) {
  return (MzSize){size.width * factor, size.height * factor};
}

static MzRect make_rect(MzPosition centre, MzSize size) {
  return (MzRect){centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
}

static MzPosition get_middle(MzRect rect) {
  return (MzPosition){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static gboolean rects_meet(MzRect a, MzRect b, double gap) {
  return a.x - gap < b.x + b.width && b.x - gap < a.x + a.width && a.y - gap < b.y + b.height &&
         b.y - gap < a.y + a.height;
}

gboolean mz_sight_is_boxed(const MzSight *sight, guint32 vertex) {
  return !sight->drawing->is_map || contains(sight->boxed, vertex);
}

MzBox mz_sight_get_box(const MzSight *sight, guint32 vertex) {
  return mz_sight_is_boxed(sight, vertex)
             ? mz_graph_drawing_get_box(sight->drawing, vertex, sight->pen)
             : (MzBox){{2 * sight->dot, 2 * sight->dot}, sight->dot};
}

static MzBox get_outer_box(const MzSight *sight, guint32 vertex) {
  const MzGraph *graph = sight->drawing->graph;
  const MzBox box = mz_sight_get_box(sight, vertex);
  const double rim = sight->pen * mz_graph_measure_rim(graph, vertex);
  return (MzBox){{box.size.width + 2 * rim, box.size.height + 2 * rim}, box.radius + rim};
}

MzCurve mz_sight_get_curve(const MzSight *sight, guint edge) {
  const MzEdge *ends = mz_graph_get_edge(sight->drawing->graph, edge);
  const double bend = sight->is_close ? sight->drawing->shapes[edge].bend * sight->pen : 0;
  const MzCurve curve = mz_curve_make(mz_sight_get_centre(sight, ends->from),
                                      mz_sight_get_centre(sight, ends->to), bend);
  return sight->is_close ? mz_curve_trim(&curve, get_outer_box(sight, ends->from),
                                         get_outer_box(sight, ends->to))
                         : curve;
}

/* The name and the line beneath it share the height of a box. */
static MzRect locate_line(const MzSight *sight, MzRect box, gboolean is_name) {
  const gboolean is_round = sight->drawing->style.is_round;
  const double inset = (is_round ? 6 : 4) * sight->pen;
  const double rim = (is_round ? 9 : 4) * sight->pen;
  const double detail = (MZ_DETAIL_TEXT + 4) * sight->pen;
  const double name = box.height - 2 * rim - detail;
  return (MzRect){box.x + inset, box.y + rim + (is_name ? 0 : name), box.width - 2 * inset,
                  is_name ? name : detail};
}

MzRect mz_sight_locate(const MzSight *sight, MzHit part) {
  if (part.kind == MZ_HIT_EDGE || part.kind == MZ_HIT_COST) {
    const MzCurve curve = mz_sight_get_curve(sight, part.index);
    const MzSize size = mz_cost_measure(mz_graph_get_edge(sight->drawing->graph, part.index)->cost);
    return make_rect(mz_curve_get_point(&curve, sight->drawing->shapes[part.index].share),
                     scale_size(size, sight->pen));
  }
  const MzPosition centre = mz_sight_get_centre(sight, part.index);
  if (part.kind == MZ_HIT_STATE)
    return make_rect(centre, mz_sight_get_box(sight, part.index).size);
  const MzBox box = mz_graph_drawing_get_box(sight->drawing, part.index, sight->pen);
  return locate_line(sight, make_rect(centre, box.size), part.kind == MZ_HIT_NAME);
}

/* Finding what is in view. */

static void find_vertices(MzSight *sight, MzPosition middle, MzSize view) {
  const MzPosition *points = sight->drawing->points;
  const guint count = sight->drawing->graph->vertices->len;
  for (guint32 v = 0; v < count && !sight->is_dense; v++) {
    if (2 * fabs(points[v].x - middle.x) < view.width &&
        2 * fabs(points[v].y - middle.y) < view.height) {
      g_array_append_vals(sight->vertices, &v, 1);
      sight->is_dense = sight->vertices->len > MZ_MOST_SEEN_VERTICES;
    }
  }
  if (sight->is_dense)
    g_array_set_size(sight->vertices, 0);
}

static void add_edge(MzSight *sight, guint32 index) {
  if (!sight->drawing->shapes[index].is_hidden)
    g_array_append_vals(sight->edges, &index, 1);
}

static void find_edges(MzSight *sight, MzPosition middle, MzSize view) {
  const MzGraphDrawing *drawing = sight->drawing;
  const MzGraph *graph = drawing->graph;
  if (graph->edges->len <= MOST_SCANNED_EDGES) {
    for (guint i = 0; i < graph->edges->len && sight->edges->len < MOST_SEEN_EDGES; i++) {
      const MzEdge *edge = mz_graph_get_edge(graph, i);
      if (mz_segment_meets_box(drawing->points[edge->from], drawing->points[edge->to], middle, view,
                               fabsf(drawing->shapes[i].bend)))
        add_edge(sight, i);
    }
    return;
  }
  for (guint i = 0; i < sight->vertices->len; i++) {
    const guint32 v = item(sight->vertices, i);
    for (guint j = drawing->incidence.firsts[v];
         j < drawing->incidence.firsts[v + 1] && sight->edges->len < MOST_SEEN_EDGES; j++) {
      const guint32 u = mz_edge_get_other(mz_graph_get_edge(graph, drawing->incidence.edges[j]), v);
      if (u > v || !mz_boxes_meet(drawing->points[u], (MzSize){0}, middle, view, 0))
        add_edge(sight, drawing->incidence.edges[j]);
    }
  }
}

/* Keeps each label that meets no obstacle but its own, nor an earlier label that meets none. That
 * depends only on what is near, so labels stay as they are while the view pans. */
static void choose_labels(const GArray *items, const MzRect *labels, const MzRect *obstacles,
                          guint obstacle_count, gboolean owns_obstacle, double gap, GArray *kept) {
  g_autofree gboolean *is_free = g_new0(gboolean, items->len + 1);
  for (guint i = 0; i < items->len; i++) {
    is_free[i] = TRUE;
    for (guint j = 0; j < obstacle_count && is_free[i]; j++)
      is_free[i] = (owns_obstacle && j == i) || !rects_meet(labels[i], obstacles[j], gap);
    gboolean is_kept = is_free[i];
    for (guint j = 0; j < i && is_kept; j++)
      is_kept = !is_free[j] || !rects_meet(labels[i], labels[j], gap);
    if (is_kept)
      g_array_append_vals(kept, &g_array_index(items, guint32, i), 1);
  }
}

static void label_map(MzSight *sight) {
  const guint count = sight->vertices->len;
  g_autofree MzRect *nodes = g_new0(MzRect, count + 1);
  g_autofree MzRect *labels = g_new0(MzRect, MAX(count, sight->edges->len) + 1);
  for (guint i = 0; i < count; i++) {
    const guint32 v = item(sight->vertices, i);
    nodes[i] = mz_sight_locate(sight, mz_hit_state(v));
    labels[i] = make_rect(get_middle(nodes[i]),
                          mz_graph_drawing_get_box(sight->drawing, v, sight->pen).size);
  }
  choose_labels(sight->vertices, labels, nodes, count, TRUE, 14, sight->boxed);
  for (guint i = 0; i < count; i++)
    nodes[i] = mz_sight_locate(sight, mz_hit_state(item(sight->vertices, i)));
  g_array_sort(sight->edges, compare_items);
  for (guint i = 0; i < sight->edges->len; i++)
    labels[i] = mz_sight_locate(sight, (MzHit){MZ_HIT_COST, item(sight->edges, i)});
  choose_labels(sight->edges, labels, nodes, count, FALSE, 8, sight->priced);
}

static GArray *make_list(void) {
  return g_array_new(FALSE, FALSE, sizeof(guint32));
}

gboolean mz_sight_has_text(const MzGraphDrawing *drawing, double cell) {
  const double zoom = cell / MZ_POINTS_A_CELL;
  return drawing->is_map ? zoom * drawing->spacing >= CLOSE_SPACING
                         : zoom * drawing->slack >= SMALLEST_PEN;
}

/* With nothing in view. */
static MzSight begin(const MzScene *scene) {
  const MzGraphDrawing *drawing = mz_drawing_get_graph(scene->drawing);
  const double zoom = scene->view.cell / MZ_POINTS_A_CELL;
  const double spacing = zoom * drawing->spacing;
  /* The text of a diagram shrinks later than the rest does. */
  const double pen = drawing->is_map ? CLAMP(zoom, SMALLEST_MAP_PEN, LARGEST_MAP_PEN)
                                     : MIN(CLAMP(zoom, 1, LARGEST_PEN), zoom * drawing->slack);
  return (MzSight){scene,       drawing,          zoom,
                   pen,         spacing,          CLAMP(0.16 * spacing, 1.2, 5.5),
                   FALSE,       !drawing->is_map, make_list(),
                   make_list(), make_list(),      make_list()};
}

MzSight mz_sight_take(const MzScene *scene) {
  MzSight sight = begin(scene);
  const double border = MAX(sight.spacing >= CLOSE_SPACING ? LEAST_BORDER : 0,
                            sight.drawing->is_map ? 2 * sight.spacing : 200 * sight.pen);
  const MzPosition middle = {(scene->width / 2.0 - scene->view.x) / sight.zoom,
                             (scene->height / 2.0 - scene->view.y) / sight.zoom};
  const MzSize view = {(scene->width + 2 * border) / sight.zoom,
                       (scene->height + 2 * border) / sight.zoom};
  find_vertices(&sight, middle, view);
  if (!sight.is_dense)
    find_edges(&sight, middle, view);
  if (!sight.drawing->is_map) {
    g_array_append_vals(sight.boxed, sight.vertices->data, sight.vertices->len);
    g_array_append_vals(sight.priced, sight.edges->data, sight.edges->len);
  } else if (sight.spacing >= CLOSE_SPACING && !sight.is_dense &&
             sight.vertices->len <= MOST_CLOSE_VERTICES && sight.edges->len <= MOST_CLOSE_EDGES) {
    sight.is_close = TRUE;
    label_map(&sight);
  }
  return sight;
}

void mz_sight_clear(MzSight *sight) {
  g_array_unref(sight->vertices);
  g_array_unref(sight->edges);
  g_array_unref(sight->boxed);
  g_array_unref(sight->priced);
}

/* Hit-testing. */

static gboolean is_on(const MzSight *sight, MzHit part, MzPosition point) {
  return rects_meet(mz_sight_locate(sight, part), make_rect(point, (MzSize){0}), 0);
}

/* Of overlapping nodes, the one that is painted last. */
static MzHit hit_vertex(const MzSight *sight, MzPosition point) {
  MzHit hit = {0};
  double least = 2;
  for (guint i = 0; i < sight->vertices->len; i++) {
    const guint32 v = item(sight->vertices, i);
    const gboolean is_boxed = mz_sight_is_boxed(sight, v);
    const double distance =
        mz_box_measure_distance(mz_sight_get_box(sight, v), mz_sight_get_centre(sight, v), point);
    const double score = is_boxed ? MAX(distance, 0) : distance - REACH;
    if (score <= least) {
      least = score;
      hit = mz_hit_state(v);
    }
  }
  if (hit.kind == MZ_HIT_NONE || !mz_sight_is_boxed(sight, hit.index))
    return hit;
  const MzHit name = {MZ_HIT_NAME, hit.index};
  const MzHit estimate = {MZ_HIT_ESTIMATE, hit.index};
  return is_on(sight, name, point) ? name : is_on(sight, estimate, point) ? estimate : hit;
}

MzHit mz_graph_hit(const MzScene *scene, double x, double y) {
  g_auto(MzSight) sight = mz_sight_take(scene);
  const MzPosition point = {x, y};
  MzHit hit = hit_vertex(&sight, point);
  for (guint i = 0; i < sight.priced->len && hit.kind == MZ_HIT_NONE; i++)
    if (is_on(&sight, (MzHit){MZ_HIT_COST, item(sight.priced, i)}, point))
      hit = (MzHit){MZ_HIT_COST, item(sight.priced, i)};
  if (hit.kind != MZ_HIT_NONE)
    return hit;
  double least = REACH;
  for (guint i = 0; i < sight.edges->len; i++) {
    const MzCurve curve = mz_sight_get_curve(&sight, item(sight.edges, i));
    const double distance = mz_curve_measure_distance(&curve, point);
    if (distance < least) {
      least = distance;
      hit = (MzHit){MZ_HIT_EDGE, item(sight.edges, i)};
    }
  }
  return hit;
}

MzRect mz_graph_locate(const MzScene *scene, MzHit part) {
  g_auto(MzSight) sight =
      mz_drawing_get_graph(scene->drawing)->is_map ? mz_sight_take(scene) : begin(scene);
  return mz_sight_locate(&sight, part);
}
