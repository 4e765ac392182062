#include "mz-graph-drawing.h"

#include "mz-error.h"
#include "mz-graph-layout.h"
#include "mz-graph-painter.h"
#include "mz-graph-sight.h"
#include "mz-memory.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MOST_DIAGRAM_VERTICES = 120,
  MOST_DIAGRAM_EDGES = 360,
  MOST_QUICK_PARTS = 50000,
  SAMPLES = 999,
  CORNER = 14, /* these are in points */
  MARGIN = 16,
  USUAL_GAP = 72,
  PAIR_BEND = 15,
  PAPER_WIDTH = 490, /* what a handout has for a figure */
  PAPER_HEIGHT = 500,
};

static const double DOTS_A_POINT = 2;
static const double PAPER_PEN = 0.72;
static const double SMALLEST_PAPER_PEN = 0.4;
static const double FURTHEST_POINT = 1e9;

MzBox mz_graph_drawing_get_box(const MzGraphDrawing *drawing, guint32 vertex, double pen) {
  const MzSize size = mz_node_measure(drawing->style, mz_graph_get_name(drawing->graph, vertex));
  return (MzBox){{size.width * pen, size.height * pen},
                 (drawing->style.is_round ? size.height / 2 : CORNER) * pen};
}

MzPosition mz_graph_drawing_find_position(const MzGraphDrawing *drawing, const MzView *view,
                                          double x, double y) {
  const double unit = view->cell / MZ_POINTS_A_CELL * drawing->scale;
  return (MzPosition){drawing->origin.x + (x - view->x) / unit,
                      drawing->origin.y - (y - view->y) / unit};
}

guint mz_graph_drawing_find_edge(const MzGraphDrawing *drawing, guint32 from, guint32 to) {
  const guint32 *firsts = drawing->incidence.firsts;
  const guint32 end = firsts[from + 1] - firsts[from] < firsts[to + 1] - firsts[to] ? from : to;
  guint found = MZ_NO_EDGE;
  for (guint i = firsts[end]; i < firsts[end + 1]; i++) {
    const guint index = drawing->incidence.edges[i];
    const MzEdge *edge = mz_graph_get_edge(drawing->graph, index);
    if (mz_edge_get_other(edge, end) == (end == from ? to : from) &&
        !drawing->shapes[index].is_hidden && (found == MZ_NO_EDGE || edge->from == from))
      found = index;
  }
  return found;
}

/* Positions. */

/* Whether every vertex that lacks a position has one in an earlier drawing. */
static gboolean can_borrow(const MzGraph *graph, const MzGraphDrawing *like) {
  for (guint v = 0; v < graph->vertices->len; v++)
    if (!mz_graph_get_vertex(graph, v)->is_placed &&
        (like == NULL || like->graph->vertices->len != graph->vertices->len))
      return FALSE;
  return TRUE;
}

static gboolean find_positions(MzGraphDrawing *self, const MzGraphDrawing *like,
                               MzProgress *progress, GError **error) {
  const MzGraph *graph = self->graph;
  if (!can_borrow(graph, like)) {
    self->positions = mz_graph_lay_out(graph, progress, error);
    return self->positions != NULL;
  }
  if (!mz_memory_check(graph->vertices->len * sizeof(MzPosition), error))
    return FALSE;
  self->positions = g_new0(MzPosition, graph->vertices->len + 1);
  for (guint v = 0; v < graph->vertices->len; v++) {
    const MzVertex *vertex = mz_graph_get_vertex(graph, v);
    self->positions[v] = vertex->is_placed || like == NULL ? vertex->position : like->positions[v];
  }
  return TRUE;
}

static int compare_lengths(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The median length of an edge; or lacking edges, of the way from one vertex to the next. It is 0
 * if nothing has a length. */
static double measure_spacing(const MzGraphDrawing *self) {
  const MzGraph *graph = self->graph;
  const gboolean has_edges = graph->edges->len > 0;
  const guint total = has_edges ? graph->edges->len : MAX(graph->vertices->len, 1) - 1;
  double lengths[SAMPLES];
  guint count = 0;
  for (guint i = 0; i < total; i += total / SAMPLES + 1) {
    const MzEdge edge = has_edges ? *mz_graph_get_edge(graph, i) : (MzEdge){.from = i, .to = i + 1};
    lengths[count] = mz_position_distance(self->positions[edge.from], self->positions[edge.to]);
    count += lengths[count] > 0 && isfinite(lengths[count]);
  }
  qsort(lengths, count, sizeof *lengths, compare_lengths);
  return count > 0 ? lengths[count / 2] : 0;
}

/* The scale at which two boxes at these positions have a gap. */
static double find_need(MzPosition a, MzSize a_box, MzPosition b, MzSize b_box, double gap) {
  return MIN(((a_box.width + b_box.width) / 2 + gap) / fabs(a.x - b.x),
             ((a_box.height + b_box.height) / 2 + gap) / fabs(a.y - b.y));
}

/* The least scale at which the nodes of a diagram are apart, with room for the costs between. */
static double find_least_scale(const MzGraphDrawing *self) {
  const MzPosition *at = self->positions;
  MzSize boxes[MOST_DIAGRAM_VERTICES];
  double scale = 0;
  for (guint v = 0; v < self->graph->vertices->len; v++) {
    boxes[v] = mz_graph_drawing_get_box(self, v, 1).size;
    for (guint u = 0; u < v; u++)
      scale = MAX(scale, find_need(at[u], boxes[u], at[v], boxes[v], 12));
  }
  for (guint i = 0; i < self->graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(self->graph, i);
    const MzSize label = mz_cost_measure(edge->cost);
    const double gap = edge->is_one_way ? 34 : 16;
    scale = MAX(scale, find_need(at[edge->from], boxes[edge->from], at[edge->to],
                                 (MzSize){boxes[edge->to].width + 2 * label.width,
                                          boxes[edge->to].height + 2 * label.height},
                                 gap));
  }
  return scale;
}

/* A few nodes that are very close must not make all the rest tiny, so they may overlap. */
static void choose_scale(MzGraphDrawing *self, const MzGraphDrawing *like) {
  const double spacing = measure_spacing(self);
  const double least = self->is_map ? 0 : find_least_scale(self);
  const double usual = spacing > 0 ? (self->style.least_width + USUAL_GAP) / spacing : 1;
  self->scale = like != NULL ? like->scale : CLAMP(1.08 * least, usual, 3 * usual);
  self->origin = like != NULL ? like->origin : self->positions[0];
  self->spacing = spacing > 0 ? spacing * self->scale : MZ_GRAPH_SPACING;
  self->slack = least > 0 ? CLAMP(self->scale / least, 1, 1.3) : 1;
  for (guint v = 0; v < self->graph->vertices->len; v++) {
    const double x = (self->positions[v].x - self->origin.x) * self->scale;
    const double y = (self->origin.y - self->positions[v].y) * self->scale;
    self->points[v] = (MzPosition){fmax(fmin(x, FURTHEST_POINT), -FURTHEST_POINT),
                                   fmax(fmin(y, FURTHEST_POINT), -FURTHEST_POINT)};
  }
}

/* Edges. */

/* `latest` has room for an edge for each vertex. */
static void find_pairs(MzGraphDrawing *self, guint32 *latest) {
  const MzGraph *graph = self->graph;
  for (guint i = 0; i < graph->edges->len; i++)
    self->shapes[i] = (MzEdgeShape){0, 0.5F, mz_graph_get_edge(graph, i)->is_one_way, FALSE};
  for (guint32 v = 0; v < graph->vertices->len; v++) {
    for (guint i = self->incidence.firsts[v]; i < self->incidence.firsts[v + 1]; i++) {
      const guint index = self->incidence.edges[i];
      const MzEdge *edge = mz_graph_get_edge(graph, index);
      const guint32 u = mz_edge_get_other(edge, v);
      const guint earlier = latest[u];
      const MzEdge *twin = mz_graph_get_edge(graph, earlier);
      latest[u] = index;
      if (earlier >= index || twin->from != edge->to || twin->to != edge->from)
        continue;
      if (self->is_map && twin->cost == edge->cost) {
        self->shapes[earlier].has_arrow = FALSE;
        self->shapes[index].is_hidden = TRUE;
      } else {
        /* Side by side, wide costs need more room. */
        const MzSize label = mz_cost_measure(MAX(edge->cost, twin->cost));
        const double length = mz_position_distance(self->points[u], self->points[v]);
        const double rise = fabs(self->points[u].y - self->points[v].y) / MAX(length, 1);
        self->shapes[earlier].bend = self->shapes[index].bend =
            (float)MAX(PAIR_BEND, rise * label.width / 2 + 8);
      }
    }
  }
}

typedef struct {
  MzGraphDrawing *drawing;
  MzBox boxes[MOST_DIAGRAM_VERTICES];
  MzCurve curves[MOST_DIAGRAM_EDGES]; /* trimmed */
  MzPosition labels[MOST_DIAGRAM_EDGES];
  MzSize label_sizes[MOST_DIAGRAM_EDGES];
} Diagram;

static MzCurve make_curve(const Diagram *diagram, guint index, double bend) {
  const MzEdge *edge = mz_graph_get_edge(diagram->drawing->graph, index);
  const MzPosition *points = diagram->drawing->points;
  const MzCurve curve = mz_curve_make(points[edge->from], points[edge->to], bend);
  return mz_curve_trim(&curve, diagram->boxes[edge->from], diagram->boxes[edge->to]);
}

/* The nodes that an edge would pass through with this bend. */
static guint count_obstacles(const Diagram *diagram, guint index, double bend) {
  const MzGraphDrawing *drawing = diagram->drawing;
  const MzEdge *edge = mz_graph_get_edge(drawing->graph, index);
  const MzCurve curve = make_curve(diagram, index, bend);
  const double gap = bend == 0 ? 3 : 11;
  guint count = 0;
  for (guint v = 0; v < drawing->graph->vertices->len; v++) {
    const MzBox box = diagram->boxes[v];
    if (v != edge->from && v != edge->to &&
        mz_curve_meets_box(&curve, drawing->points[v], box.size, gap))
      count += !drawing->style.is_round ||
               mz_curve_measure_distance(&curve, drawing->points[v]) < box.radius + gap;
  }
  return count;
}

/* How many other edges, as they are so far, come near the middle of this one. */
static guint count_neighbours(const Diagram *diagram, guint index, double bend) {
  const MzCurve curve = make_curve(diagram, index, bend);
  guint count = 0;
  for (guint i = 0; i < diagram->drawing->graph->edges->len; i++)
    count += i != index && mz_curve_meets_box(&diagram->curves[i], mz_curve_get_point(&curve, 0.5),
                                              diagram->label_sizes[index], 12);
  return count;
}

/* An edge goes round the nodes in its way, if it can. One of a pair keeps to its own side. */
static void bend_edge(Diagram *diagram, guint index) {
  MzEdgeShape *shape = &diagram->drawing->shapes[index];
  const double first = shape->bend;
  if (count_obstacles(diagram, index, first) == 0)
    return;
  double best = INFINITY;
  for (int step = 2; step <= 8; step++) {
    for (int side = 1; side >= (first == 0 ? -1 : 1); side -= 2) {
      const double bend = first + side * step * 17;
      if (step >= best || count_obstacles(diagram, index, bend) > 0)
        continue;
      const double score = step + 4.0 * count_neighbours(diagram, index, bend);
      if (score < best) {
        best = score;
        shape->bend = (float)bend;
      }
    }
  }
  diagram->curves[index] = make_curve(diagram, index, shape->bend);
}

static guint score_label(const Diagram *diagram, guint index, MzPosition at) {
  const MzGraph *graph = diagram->drawing->graph;
  const MzSize size = diagram->label_sizes[index];
  guint score = 0;
  for (guint v = 0; v < graph->vertices->len; v++)
    score += 20 * mz_boxes_meet(at, size, diagram->drawing->points[v], diagram->boxes[v].size, 1);
  for (guint i = 0; i < graph->edges->len; i++) {
    if (i != index)
      score += 20 * mz_boxes_meet(at, size, diagram->labels[i], diagram->label_sizes[i], 2) +
               mz_curve_meets_box(&diagram->curves[i], at, size, 3);
  }
  return score;
}

/* As near the middle as keeps it clear of nodes, other costs and other edges. */
static void place_label(Diagram *diagram, guint index) {
  static const double shifts[] = {0, -0.1, 0.1, -0.18, 0.18, -0.26, 0.26, -0.34, 0.34};
  const MzCurve *curve = &diagram->curves[index];
  MzEdgeShape *shape = &diagram->drawing->shapes[index];
  const double length = MAX(mz_position_distance(curve->from, curve->to), 20);
  const double middle = shape->has_arrow ? 0.5 - 4 / length : 0.5;
  guint best = G_MAXUINT;
  for (gsize i = 0; i < G_N_ELEMENTS(shifts) && best > 0; i++) {
    const MzPosition at = mz_curve_get_point(curve, middle + shifts[i]);
    const guint score = score_label(diagram, index, at);
    if (score < best) {
      best = score;
      shape->share = (float)(middle + shifts[i]);
      diagram->labels[index] = at;
    }
  }
}

typedef struct {
  MzPosition low;
  MzPosition high;
} Bounds;

static void include(Bounds *bounds, MzPosition centre, MzSize size) {
  bounds->low = (MzPosition){MIN(bounds->low.x, centre.x - size.width / 2),
                             MIN(bounds->low.y, centre.y - size.height / 2)};
  bounds->high = (MzPosition){MAX(bounds->high.x, centre.x + size.width / 2),
                              MAX(bounds->high.y, centre.y + size.height / 2)};
}

static void arrange_diagram(MzGraphDrawing *self, Bounds *bounds) {
  const guint edges = self->graph->edges->len;
  g_autofree Diagram *diagram = g_new0(Diagram, 1);
  diagram->drawing = self;
  for (guint v = 0; v < self->graph->vertices->len; v++) {
    diagram->boxes[v] = mz_graph_drawing_get_box(self, v, 1);
    include(bounds, self->points[v], mz_graph_drawing_get_box(self, v, self->slack).size);
  }
  for (guint i = 0; i < edges; i++) {
    diagram->curves[i] = make_curve(diagram, i, self->shapes[i].bend);
    diagram->label_sizes[i] = mz_cost_measure(mz_graph_get_edge(self->graph, i)->cost);
  }
  for (guint i = 0; i < edges; i++) {
    bend_edge(diagram, i);
    diagram->labels[i] = mz_curve_get_point(&diagram->curves[i], 0.5);
    include(bounds, diagram->labels[i], diagram->label_sizes[i]);
  }
  for (guint i = 0; i < 2 * edges; i++)
    place_label(diagram, i % edges);
}

static void arrange(MzGraphDrawing *self) {
  Bounds bounds = {self->points[0], self->points[0]};
  for (guint32 v = 0; v < self->graph->vertices->len; v++) {
    include(&bounds, self->points[v], (MzSize){0});
    if (mz_graph_get_vertex(self->graph, v)->is_goal)
      g_array_append_vals(self->goals, &v, 1);
  }
  if (!self->is_map)
    arrange_diagram(self, &bounds);
  const MzSize size = {bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y};
  const double margin =
      self->is_map ? MZ_GRAPH_SPACING + MAX(size.width, size.height) / 60 : MARGIN;
  self->drawing.bounds = (MzRect){
      (bounds.low.x - margin) / MZ_POINTS_A_CELL, (bounds.low.y - margin) / MZ_POINTS_A_CELL,
      (size.width + 2 * margin) / MZ_POINTS_A_CELL, (size.height + 2 * margin) / MZ_POINTS_A_CELL};
}

/* The methods. */

static gboolean is_quick(const MzWorld *world, const MzDrawing *like) {
  const MzGraph *graph = mz_world_get_graph(world);
  return graph->vertices->len + graph->edges->len <= MOST_QUICK_PARTS &&
         can_borrow(graph, (const MzGraphDrawing *)like);
}

static gboolean init(MzDrawing *drawing, const MzDrawing *like, MzProgress *progress,
                     GError **error) {
  MzGraphDrawing *self = (MzGraphDrawing *)drawing;
  const MzGraph *graph = self->graph = mz_world_get_graph(drawing->world);
  const gsize vertices = graph->vertices->len;
  const gsize edges = graph->edges->len;
  self->is_map = vertices > MOST_DIAGRAM_VERTICES || edges > MOST_DIAGRAM_EDGES;
  self->style = mz_graph_choose_style(graph);
  self->goals = g_array_new(FALSE, FALSE, sizeof(guint32));
  if (!find_positions(self, (const MzGraphDrawing *)like, progress, error) ||
      !mz_incidence_init(&self->incidence, graph, error) ||
      !mz_memory_check(vertices * 2 * sizeof(MzPosition) + edges * sizeof(MzEdgeShape), error))
    return FALSE;
  self->points = g_new0(MzPosition, vertices + 1);
  self->shapes = g_new0(MzEdgeShape, edges + 1);
  g_autofree guint32 *latest = g_new0(guint32, vertices + 1);
  choose_scale(self, (const MzGraphDrawing *)like);
  find_pairs(self, latest);
  arrange(self);
  /* Streets have nodes that are a hundred times closer than most. */
  drawing->largest_cell = (self->is_map ? 60 : 6) * MZ_POINTS_A_CELL;
  drawing->largest_figure_cell = 1.5 * MZ_POINTS_A_CELL;
  drawing->outline_count = MIN(4 * (vertices + edges), 8 * (gsize)MZ_MOST_SEEN_VERTICES);
  return TRUE;
}

static void clear(MzDrawing *drawing) {
  MzGraphDrawing *self = (MzGraphDrawing *)drawing;
  mz_memory_free(self->positions);
  mz_memory_free(self->points);
  mz_memory_free(self->shapes);
  mz_incidence_clear(&self->incidence);
  g_array_unref(self->goals);
}

/* A picture with many dots has room for smaller labels. */
static void suit_figure(MzScene *scene, double dots, double points) {
  const double fine = dots / DOTS_A_POINT;
  const gboolean is_map = mz_drawing_get_graph(scene->drawing)->is_map;
  scene->view.cell = MAX(points, is_map ? fine : MIN(fine, MZ_POINTS_A_CELL / 2.0));
}

static double suit_handout(const MzDrawing *drawing, GError **error) {
  const MzGraphDrawing *self = mz_drawing_get_graph(drawing);
  const double cell =
      MIN(PAPER_WIDTH / drawing->bounds.width, PAPER_HEIGHT / drawing->bounds.height);
  if (!self->is_map && cell * self->slack >= SMALLEST_PAPER_PEN * MZ_POINTS_A_CELL)
    return PAPER_PEN * MZ_POINTS_A_CELL;
  g_set_error(error, MZ_ERROR, MZ_ERROR_REFUSED,
              _("This graph of %s nodes is too large or too spread out to read on paper. A "
                "handout takes about 50 nodes."),
              MZ_COUNT(self->graph->vertices->len));
  return 0;
}

const MzDrawingMethods mz_graph_drawing_methods = {
    .size = sizeof(MzGraphDrawing),
    .is_quick = is_quick,
    .init = init,
    .clear = clear,
    .paint = mz_graph_paint,
    .hit = mz_graph_hit,
    .locate = mz_graph_locate,
    .keys = &mz_graph_key_methods,
    .suit_figure = suit_figure,
    .suit_handout = suit_handout,
};
