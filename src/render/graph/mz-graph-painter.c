#include "mz-graph-painter.h"

#include "mz-graph-labels.h"
#include "mz-graph-space.h"
#include "mz-node-shapes.h"
#include "mz-plotter.h"
#include "mz-tones.h"

#include <glib/gi18n.h>

enum {
  END_SIZE = 16, /* of an end that is a dot, and of the badge of one that is not */
  MOST_MARKED_GOALS = 100,
  MOST_ROUTE_PIECES = 50000,
};

typedef struct {
  cairo_t *cr;
  const MzScene *scene;
  const MzPalette *palette;
  const MzGraph *graph;
  MzSight sight;
  MzPlotter plotter;
  MzTones tones;
  MzColour fills[MZ_TONE_COUNT];
  MzState current;
  MzState found;
} Painter;

static guint get_tone(const Painter *self, guint32 vertex) {
  return vertex != self->found ? mz_tones_get(&self->tones, vertex) : MZ_LOOK_NONE;
}

static MzColour get_fill(const Painter *self, guint32 vertex) {
  if (vertex == self->found && !self->palette->is_grey)
    return mz_colour_mix(self->palette->floor, self->palette->path, 0.2);
  return vertex == self->current ? mz_node_get_current_fill(self->palette)
                                 : self->fills[get_tone(self, vertex)];
}

static gboolean is_in_view(const Painter *self, MzRect rect) {
  rect = mz_rect_grow(rect, END_SIZE);
  return rect.x < self->scene->width && rect.x + rect.width > 0 && rect.y < self->scene->height &&
         rect.y + rect.height > 0;
}

/* Edges. */

/* Returns what is left of the curve. */
static MzCurve paint_arrowhead(Painter *self, const MzCurve *curve, double width, MzColour colour) {
  const double whole = mz_position_distance(curve->from, curve->to);
  const double length = MIN(8.5 * self->sight.pen + 1.5 * width, 0.8 * whole);
  const MzPosition tip = curve->to;
  if (length <= 0 || !is_in_view(self, (MzRect){tip.x, tip.y, 0, 0}))
    return *curve;
  const MzPosition base = mz_curve_get_point(curve, 1 - length / whole);
  const MzPosition wing = {0.42 * (tip.y - base.y), 0.42 * (base.x - tip.x)};
  const MzPosition notch = mz_position_mix(base, tip, 0.18);
  cairo_move_to(self->cr, tip.x, tip.y);
  cairo_line_to(self->cr, base.x + wing.x, base.y + wing.y);
  cairo_line_to(self->cr, notch.x, notch.y);
  cairo_line_to(self->cr, base.x - wing.x, base.y - wing.y);
  mz_colour_use(self->cr, colour, 1);
  cairo_fill(self->cr);
  return mz_curve_cut(curve, 0, 1 - 0.7 * length / whole);
}

/* Returns the line, short of any arrowhead. */
static MzCurve paint_edge(Painter *self, guint edge, double width, MzColour colour) {
  MzCurve curve = mz_sight_get_curve(&self->sight, edge);
  if (self->sight.is_close && self->sight.drawing->shapes[edge].has_arrow)
    curve = paint_arrowhead(self, &curve, width, colour);
  mz_plotter_stroke(&self->plotter, &curve, width, colour);
  return curve;
}

static gboolean is_child(const Painter *self, guint32 vertex, guint32 parent, MzSide wanted) {
  const MzPicture *picture = self->scene->picture;
  MzSide side;
  return vertex != self->found && mz_picture_find_side(picture, vertex, &side) && side == wanted &&
         picture->looks[vertex] != MZ_LOOK_CUT_OFF &&
         mz_picture_get_visit(picture, vertex, side).parent == parent;
}

/* The end of an edge that the search came to by it, or MZ_NO_STATE. */
static MzState find_child(const Painter *self, guint index) {
  const MzEdge *edge = mz_graph_get_edge(self->graph, index);
  const gboolean is_plain = !self->sight.drawing->shapes[index].has_arrow;
  if (!mz_scene_shows_search(self->scene))
    return MZ_NO_STATE;
  if (is_child(self, edge->to, edge->from, MZ_SIDE_FORWARD) ||
      (is_plain && is_child(self, edge->to, edge->from, MZ_SIDE_BACKWARD)))
    return edge->to;
  if (is_child(self, edge->from, edge->to, MZ_SIDE_BACKWARD) ||
      (is_plain && is_child(self, edge->from, edge->to, MZ_SIDE_FORWARD)))
    return edge->from;
  return MZ_NO_STATE;
}

/* From afar the nodes are too small to show the order of expansion, so their edges do. */
static MzColour choose_link_colour(const Painter *self, MzState child) {
  const MzColour link = mz_palette_link(self->palette);
  return self->sight.is_close || self->palette->is_grey
             ? link
             : mz_colour_mix(get_fill(self, child), link, 0.25);
}

/* The width of a line that is so many points wide in a close view. */
static double scale_width(const Painter *self, double points) {
  const MzSight *sight = &self->sight;
  const double pen = sight->is_close ? sight->pen : CLAMP(sight->spacing / 24, 0.55, sight->pen);
  return MAX(points * pen, 0.75 / self->scene->scale);
}

static void paint_edges(Painter *self) {
  const GArray *edges = self->sight.edges;
  const MzPalette *palette = self->palette;
  const MzColour plain = mz_palette_shade(palette, self->sight.is_close ? 0.48 : 0.34);
  const double link_width = self->sight.is_close || palette->is_grey ? 2.4 : 3.6;
  for (int links = FALSE; links <= TRUE; links++) {
    const double width = scale_width(self, links ? link_width : palette->is_grey ? 0.9 : 1.4);
    for (guint i = 0; i < edges->len; i++) {
      const guint32 edge = g_array_index(edges, guint32, i);
      const MzState child = find_child(self, edge);
      if ((child != MZ_NO_STATE) == links)
        paint_edge(self, edge, width, links ? choose_link_colour(self, child) : plain);
    }
  }
}

/* From afar, a route has no need of pieces that are shorter than it is wide. */
static void paint_far_route(Painter *self, const MzRoute *route, double width) {
  MzPosition from = mz_sight_get_centre(&self->sight, route->states[0]);
  const gsize stride = route->length / MOST_ROUTE_PIECES + 1;
  for (gsize i = 0; i + 1 < route->length;) {
    i = MIN(i + stride, route->length - 1);
    const MzPosition to = mz_sight_get_centre(&self->sight, route->states[i]);
    if (mz_position_distance(from, to) < width && i + 1 < route->length)
      continue;
    const MzCurve line = mz_curve_make(from, to, 0);
    mz_plotter_stroke(&self->plotter, &line, width, route->colour);
    mz_plotter_dot(&self->plotter, to, width / 2, route->colour);
    from = to;
  }
}

static void paint_route(Painter *self, const MzRoute *route) {
  const double width = scale_width(self, route->is_thin ? 2.6 : 5.5);
  if (route->length == 0)
    return;
  if (!self->sight.is_close) {
    paint_far_route(self, route, width);
    return;
  }
  for (gsize i = 1; i < route->length; i++) {
    const MzState from = route->states[i - !route->is_reversed];
    const MzState to = route->states[i - route->is_reversed];
    if (!mz_segment_meets_box(mz_sight_get_centre(&self->sight, from),
                              mz_sight_get_centre(&self->sight, to), (MzPosition){0, 0},
                              (MzSize){2.0 * self->scene->width, 2.0 * self->scene->height}, 200))
      continue;
    const guint edge = mz_graph_drawing_find_edge(self->sight.drawing, from, to);
    if (edge == MZ_NO_EDGE)
      continue;
    const MzCurve line = paint_edge(self, edge, width, route->colour);
    if (self->palette->is_grey && !route->is_found)
      mz_plotter_stroke(&self->plotter, &line, 0.5 * width, self->palette->floor);
  }
}

static void paint_routes(Painter *self) {
  g_autoptr(GArray) states = mz_path_new();
  const MzRoute own = mz_scene_find_route(self->scene, states);
  paint_route(self, &own);
  const MzRoute pointed = mz_scene_find_pointed_route(self->scene, states);
  paint_route(self, &pointed);
}

/* Nodes. */

static void paint_dots(Painter *self) {
  const MzSight *sight = &self->sight;
  const MzColour plain = mz_palette_shade(self->palette, 0.45);
  for (guint i = 0; i < sight->vertices->len; i++) {
    const guint32 vertex = g_array_index(sight->vertices, guint32, i);
    const MzPosition centre = mz_sight_get_centre(sight, vertex);
    const guint tone = get_tone(self, vertex);
    const MzColour fill = get_fill(self, vertex);
    if (sight->is_close && mz_sight_is_boxed(sight, vertex))
      continue;
    if (tone == MZ_LOOK_NONE && !sight->is_close) {
      mz_plotter_dot(&self->plotter, centre, 0.55 * sight->dot, plain);
      continue;
    }
    const gboolean is_open = tone == MZ_LOOK_OPEN && mz_scene_shows_search(self->scene);
    const double radius = is_open ? MAX(sight->dot, 3) : sight->dot;
    const MzColour rim = tone == MZ_LOOK_CUT_OFF && mz_scene_shows_search(self->scene)
                             ? self->palette->cut_off
                             : mz_colour_mix(fill, self->palette->ink, MIN(radius / 7, 0.5));
    mz_plotter_dot(&self->plotter, centre, radius + 0.5, rim);
    mz_plotter_dot(&self->plotter, centre, radius - 0.3, fill);
  }
}

static void paint_boxes(Painter *self) {
  const MzSight *sight = &self->sight;
  for (guint i = 0; i < sight->boxed->len; i++) {
    const guint32 vertex = g_array_index(sight->boxed, guint32, i);
    const MzRect rect = mz_sight_locate(sight, mz_hit_state(vertex));
    const MzColour fill = get_fill(self, vertex);
    const guint tone = mz_scene_shows_search(self->scene) ? get_tone(self, vertex) : MZ_LOOK_NONE;
    if (is_in_view(self, rect))
      mz_node_paint_box(self->cr, rect, mz_sight_get_box(sight, vertex).radius, fill,
                        mz_node_choose_outline(self->palette, tone, fill), MAX(sight->pen, 0.5));
  }
}

/* Where nodes are too many to tell apart, each is a speck, and there are no edges. */
static void paint_specks(Painter *self) {
  const MzSight *sight = &self->sight;
  const int side = (int)CLAMP(ceil(sight->spacing * self->plotter.scale), 1, 12);
  self->fills[MZ_LOOK_NONE] = mz_palette_shade(self->palette, 0.14);
  for (guint32 v = 0; v < self->graph->vertices->len && self->plotter.pixels != NULL; v++)
    mz_plotter_speck(&self->plotter, mz_sight_get_centre(sight, v), side,
                     self->fills[get_tone(self, v)]);
}

static gboolean has_text(const Painter *self) {
  return mz_sight_has_text(self->sight.drawing, self->scene->view.cell);
}

static MzRect make_square(MzPosition centre, double side) {
  return (MzRect){centre.x - side / 2, centre.y - side / 2, side, side};
}

static void paint_end(Painter *self, guint32 vertex, MzEnd end) {
  const MzSight *sight = &self->sight;
  const MzRect rect = mz_sight_locate(sight, mz_hit_state(vertex));
  if (!is_in_view(self, rect))
    return;
  if (!mz_sight_is_boxed(sight, vertex)) {
    mz_shape_end(self->cr, self->palette, end,
                 make_square(mz_sight_get_centre(sight, vertex), END_SIZE));
    return;
  }
  mz_node_paint_end(self->cr, self->palette, end, rect, mz_sight_get_box(sight, vertex).radius,
                    MAX(sight->pen, 0.5));
  MzPosition at;
  if (!has_text(self) || !mz_graph_place_end_badge(sight, vertex, end, &at))
    return;
  cairo_save(self->cr);
  cairo_translate(self->cr, at.x, at.y);
  cairo_scale(self->cr, sight->pen / 4, sight->pen / 4);
  (end == MZ_END_START ? mz_shape_badge : mz_shape_end)(
      self->cr, self->palette, end, make_square((MzPosition){0, 0}, 4.6 * END_SIZE));
  cairo_restore(self->cr);
}

static void paint_ends(Painter *self) {
  const GArray *goals = self->sight.drawing->goals;
  for (guint i = 0, marked = 0; i < goals->len && marked < MOST_MARKED_GOALS; i++) {
    const guint32 goal = g_array_index(goals, guint32, i);
    if (is_in_view(self, make_square(mz_sight_get_centre(&self->sight, goal), 300))) {
      paint_end(self, goal, MZ_END_GOAL);
      marked += self->sight.drawing->is_map;
    }
  }
  if (self->graph->start != MZ_NO_STATE)
    paint_end(self, self->graph->start, MZ_END_START);
}

/* Rings. However small its node, one is large enough to go round an end. */

static void paint_ring(Painter *self, MzHit part, double out, MzLine line) {
  const MzSight *sight = &self->sight;
  const double pen = MAX(sight->pen, 0.6);
  if (part.kind == MZ_HIT_NONE)
    return;
  const MzState vertex = mz_hit_get_state(part);
  MzRect rect = mz_sight_locate(sight, vertex != MZ_NO_STATE ? mz_hit_state(vertex) : part);
  double radius = rect.height / 2;
  if (vertex == MZ_NO_STATE) {
    rect = sight->is_close ? rect : mz_rect_grow(rect, -rect.height / 4);
    out = 2;
  } else if (mz_sight_is_boxed(sight, vertex)) {
    radius = mz_sight_get_box(sight, vertex).radius;
    out += MAX(mz_graph_measure_rim(self->graph, vertex), vertex == self->graph->start);
  } else {
    rect = make_square(mz_sight_get_centre(sight, vertex), END_SIZE - 2);
    radius = rect.height / 2;
  }
  if (is_in_view(self, rect))
    mz_node_paint_halo(self->cr, rect, MIN(radius, rect.height / 2), out, line, pen);
}

static MzLine make_flaw_line(const MzPalette *palette) {
  return (MzLine){palette->goal, 2.2, 5, 3.5};
}

static void paint_flaws(Painter *self) {
  const MzVerdict *verdict = &mz_graph_space(self->scene->picture->problem.space)->verdict;
  const MzLine line = make_flaw_line(self->palette);
  if (!verdict->is_admissible)
    paint_ring(self, mz_hit_state(verdict->vertex), 7.5, line);
  else if (!verdict->is_consistent && verdict->edge != MZ_NO_EDGE)
    paint_ring(self, (MzHit){MZ_HIT_COST, verdict->edge}, 0, line);
}

/* The headline's first chip lies on top. */
static void paint_rings(Painter *self) {
  const MzScene *scene = self->scene;
  const MzPalette *palette = self->palette;
  if (scene->flaws && scene->picture != NULL)
    paint_flaws(self);
  if (self->current != MZ_NO_STATE)
    paint_ring(self, mz_hit_state(self->current), palette->is_grey ? 5.5 : 2.8,
               (MzLine){palette->trail, 3.6, 0, 0});
  for (guint i = scene->chip_count; i-- > 0;)
    paint_ring(self, mz_hit_state(scene->chips[i].state), 2.8,
               (MzLine){mz_palette_role(palette, scene->chips[i].role), 3.6, 0, 0});
  paint_ring(self, scene->marked, 6.5, (MzLine){palette->path, 2.6, 0, 0});
  paint_ring(self, scene->pointed, 6, (MzLine){palette->ink, 1.6, 0, 0});
}

static void paint_chosen_edge(Painter *self, MzHit part, MzColour colour) {
  if (part.kind == MZ_HIT_EDGE || part.kind == MZ_HIT_COST)
    paint_edge(self, part.index, scale_width(self, 3), colour);
}

void mz_graph_paint(cairo_t *cr, const MzScene *scene) {
  Painter self = {.cr = cr,
                  .scene = scene,
                  .palette = scene->palette,
                  .graph = mz_drawing_get_graph(scene->drawing)->graph,
                  .sight = mz_sight_take(scene),
                  .current = mz_scene_get_current(scene),
                  .found = mz_scene_get_found(scene)};
  const MzSight *sight = &self.sight;
  mz_tones_init(&self.tones, scene);
  for (guint tone = 0; tone < MZ_TONE_COUNT; tone++)
    self.fills[tone] = mz_tone_get_colour(scene, tone);
  cairo_save(cr);
  cairo_new_path(cr);
  self.plotter =
      mz_plotter_begin(cr, scene, sight->is_dense || (sight->drawing->is_map && !scene->vector));
  if (sight->is_dense)
    paint_specks(&self);
  paint_edges(&self);
  if (sight->drawing->is_map && !sight->is_close)
    paint_dots(&self);
  paint_routes(&self);
  paint_chosen_edge(&self, scene->marked, scene->palette->path);
  paint_chosen_edge(&self, scene->pointed, scene->palette->ink);
  if (sight->drawing->is_map && sight->is_close)
    paint_dots(&self);
  mz_plotter_flush(&self.plotter);
  if (has_text(&self))
    mz_graph_paint_costs(cr, sight);
  paint_boxes(&self);
  paint_rings(&self);
  paint_ends(&self);
  if (has_text(&self))
    mz_graph_paint_names(cr, sight);
  if (has_text(&self) && scene->overlay == MZ_OVERLAY_ORDER && mz_scene_shows_search(scene))
    mz_graph_paint_order(cr, sight);
  cairo_restore(cr);
  mz_sight_clear(&self.sight);
}

/* The legend. */

static void paint_letter(cairo_t *cr, MzColour colour, MzRect swatch, const char *text) {
  mz_colour_use(cr, colour, 1);
  mz_shape_text(cr, text,
                (MzTextPlace){swatch.x + swatch.width / 2, swatch.y + swatch.height / 2, 0.5,
                              0.55 * swatch.height, PANGO_WEIGHT_BOLD});
}

static gboolean paint_key(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch) {
  const double pen = swatch.height / 26;
  const MzRect node = mz_rect_grow(swatch, (key == MZ_KEY_GOAL ? -4.5 : -2) * pen);
  const double radius = node.height / 2;
  const MzLook look = mz_key_get_look(key);
  const MzColour fill = mz_palette_look(palette, look);
  if (key == MZ_KEY_START || key == MZ_KEY_GOAL || look != MZ_LOOK_NONE)
    mz_node_paint_box(cr, node, radius, fill, mz_node_choose_outline(palette, look, fill), pen);
  switch (key) {
  case MZ_KEY_START:
  case MZ_KEY_GOAL:
    mz_node_paint_end(cr, palette, key == MZ_KEY_START ? MZ_END_START : MZ_END_GOAL, node, radius,
                      pen);
    paint_letter(cr, palette->ink, swatch,
                 key == MZ_KEY_START ? C_("start mark", "S") : C_("goal mark", "G"));
    return TRUE;
  case MZ_KEY_CURRENT:
    mz_node_paint_box(cr, node, radius, mz_node_get_current_fill(palette),
                      (MzLine){palette->trail, 3.6, 0, 0}, pen);
    if (palette->is_grey)
      mz_node_paint_halo(cr, node, radius, -5, (MzLine){palette->ink, 2.2, 0, 0}, pen);
    return TRUE;
  case MZ_KEY_NAMED:
    mz_node_paint_halo(cr, node, radius, 0, (MzLine){palette->other, 3.6, 0, 0}, pen);
    return TRUE;
  case MZ_KEY_OVERESTIMATE:
  case MZ_KEY_INCONSISTENCY:
    mz_node_paint_halo(cr, node, radius, 0, make_flaw_line(palette), pen);
    return TRUE;
  case MZ_KEY_VALUES:
  case MZ_KEY_COST:
    mz_node_paint_box(cr, node, radius, palette->floor,
                      mz_node_choose_outline(palette, MZ_LOOK_NONE, fill), pen);
    paint_letter(cr, palette->ink, swatch, key == MZ_KEY_COST ? "g" : "f");
    return TRUE;
  case MZ_KEY_ORDER:
    mz_shape_dot(cr, palette->ink, swatch, radius);
    paint_letter(cr, palette->floor, swatch, "2");
    return TRUE;
  default:
    return look != MZ_LOOK_NONE;
  }
}

static MzKeys choose_keys(MzKeys usual, const MzKeyNeeds *needs) {
  MzKeys keys = usual & ~MZ_KEYS_OF_VALUES;
  if (needs->options == NULL)
    return keys;
  const MzOptions rules =
      needs->space != NULL ? needs->space->rules : mz_options_resolve(needs->options);
  if (usual & MZ_KEY_BIT(MZ_KEY_PATH))
    keys |= MZ_KEY_BIT(MZ_KEY_LINK);
  const gboolean has_values = needs->has_values && (usual & MZ_KEY_BIT(MZ_KEY_PATH)) &&
                              !(rules.algorithm->traits & MZ_TRAIT_BY_DEPTH);
  if (has_values && rules.heuristic == MZ_HEURISTIC_ZERO)
    keys |= MZ_KEY_BIT(MZ_KEY_COST);
  else if (has_values && rules.weight == MZ_WEIGHT_ONE &&
           !(rules.algorithm->traits & MZ_TRAIT_IGNORES_G))
    keys |= MZ_KEY_BIT(MZ_KEY_VALUES);
  const MzVerdict *verdict = needs->space != NULL ? &mz_graph_space(needs->space)->verdict : NULL;
  if (verdict != NULL && !verdict->is_consistent)
    keys |= MZ_KEY_BIT(verdict->is_admissible ? MZ_KEY_INCONSISTENCY : MZ_KEY_OVERESTIMATE);
  return keys;
}

static MzKeys find_hidden_keys(const MzDrawing *drawing, double cell) {
  return mz_sight_has_text(mz_drawing_get_graph(drawing), cell) ? 0 : MZ_KEYS_OF_NUMBERS;
}

const MzKeyMethods mz_graph_key_methods = {
    .names = {[MZ_KEY_LINK] = N_("Edge from the parent"),
              [MZ_KEY_CUT_OFF] = N_("Cut off"),
              [MZ_KEY_CURRENT] = N_("Current node"),
              [MZ_KEY_OVERESTIMATE] = N_("h overestimates most"),
              [MZ_KEY_FAR_UNDER] = N_("h (left) far under the true cost (right)"),
              [MZ_KEY_VALUES] = N_("g + h = f")},
    .no_room = N_("The nodes are too small to show their values."),
    .choose = choose_keys,
    .find_hidden = find_hidden_keys,
    .paint = paint_key,
};
