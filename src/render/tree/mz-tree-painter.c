#include "mz-tree-painter.h"

#include "mz-graph-geometry.h"
#include "mz-node-shapes.h"
#include "mz-tones.h"

enum {
  CORNER = 11,
  BODY_CORNER = 6,
  LARGE_NAME_TEXT = 20, /* where a name has its node to itself */
  STUB = 16,
  LEAST_SPECK = 3,
  MOST_KERNED = 80,
};

static const double ZOOM_FOR_BOXES = 0.12;

typedef struct {
  cairo_t *cr;
  const MzScene *scene;
  const MzPalette *palette;
  const MzTree *tree;
  const MzTreeLayout *layout;
  const MzTreeView *view;
  double pen;   /* what the widths of lines are scaled by */
  GArray *seen; /* of MzNodeId */
} Painter;

static MzRect locate(const Painter *self, MzNodeId node) {
  MzRect box = mz_tree_view_locate(self->view, &self->layout->places[node]);
  const double growth = MAX(LEAST_SPECK - box.width, 0);
  return (MzRect){box.x - growth / 2, box.y, box.width + growth, MAX(box.height, LEAST_SPECK)};
}

static double get_radius(const Painter *self) {
  return (self->layout->body != NULL ? BODY_CORNER : CORNER) * self->view->zoom;
}

static gboolean is_in_view(const Painter *self, MzRect rect) {
  const double border = 3 * STUB * self->pen;
  return rect.x - border < self->scene->width && rect.x + rect.width + border > 0 &&
         rect.y - border < self->scene->height && rect.y + rect.height + border > 0;
}

static MzNodeId get_seen(const Painter *self, guint index) {
  return g_array_index(self->seen, MzNodeId, index);
}

static gboolean is_current(const Painter *self, MzNodeId node) {
  return node == self->tree->current && self->tree->status == MZ_STATUS_RUNNING;
}

/* Edges */

/* FALSE if it is out of view. The top of a path that goes on upwards has a stub. */
static gboolean add_edge(const Painter *self, MzNodeId node) {
  const MzNodeId parent = self->tree->nodes[node].parent;
  const MzRect to = locate(self, node);
  const MzRect from = parent != MZ_NO_NODE
                          ? locate(self, parent)
                          : (MzRect){to.x, to.y - STUB * self->view->down, to.width, 0};
  const MzPosition a = {from.x + from.width / 2, from.y + from.height};
  const MzPosition b = {to.x + to.width / 2, to.y};
  if ((parent == MZ_NO_NODE && (!self->tree->is_topless || self->tree->nodes[node].g == 0)) ||
      !is_in_view(self, (MzRect){MIN(a.x, b.x), a.y, fabs(b.x - a.x), b.y - a.y}))
    return FALSE;
  cairo_move_to(self->cr, a.x, a.y);
  if (self->view->zoom < ZOOM_FOR_BOXES)
    cairo_line_to(self->cr, b.x, b.y);
  else
    cairo_curve_to(self->cr, a.x + 0.12 * (b.x - a.x), a.y + 0.55 * (b.y - a.y), b.x,
                   a.y + 0.3 * (b.y - a.y), b.x, b.y);
  return TRUE;
}

static gboolean is_dropped(const MzTreeNode *node) {
  return node->look == MZ_TREE_WAITING || node->look == MZ_TREE_SKIPPED ||
         (node->is_replaced && node->look == MZ_TREE_OPEN);
}

/* Cairo strokes many short paths much sooner than one that has them all. */
static void paint_edges(const Painter *self) {
  const MzPalette *palette = self->palette;
  for (MzNodeId node = 0; node < self->tree->count; node++) {
    const gboolean is_faint = is_dropped(&self->tree->nodes[node]) && self->pen == self->view->zoom;
    const MzLine line = {mz_palette_shade(palette, 0.42), palette->is_grey ? 0.9 : 1.4,
                         is_faint ? 3 : 0, 3};
    if (add_edge(self, node))
      mz_line_stroke(self->cr, line, self->pen);
  }
}

static void paint_paths(const Painter *self, MzNodeId pointed) {
  const MzTree *tree = self->tree;
  const gboolean is_found = tree->status == MZ_STATUS_FOUND;
  const MzColour colour = is_found ? self->palette->path : self->palette->trail;
  for (MzNodeId node = 0; node < tree->count; node++) {
    if (tree->nodes[node].is_on_path && add_edge(self, node))
      mz_line_stroke(self->cr, (MzLine){colour, 5, 0, 0}, self->pen);
    if (tree->nodes[node].is_on_path && self->palette->is_grey && !is_found && add_edge(self, node))
      mz_line_stroke(self->cr, (MzLine){self->palette->floor, 2.6, 0, 0}, self->pen);
  }
  for (MzNodeId node = pointed; node != MZ_NO_NODE; node = tree->nodes[node].parent)
    if (add_edge(self, node))
      mz_line_stroke(self->cr, (MzLine){self->palette->ink, 2.4, 0, 0}, self->pen);
}

/* Nodes */

/* The look that its state would have in the problem's drawing. */
static MzLook find_look(const MzTreeNode *node) {
  const gboolean is_backward = node->side == MZ_SIDE_BACKWARD;
  if (node->look == MZ_TREE_EXPANDED || node->look == MZ_TREE_TRIED)
    return is_backward ? MZ_LOOK_BACKWARD_CLOSED : MZ_LOOK_EXPLORED;
  if (node->look == MZ_TREE_CUT_OFF)
    return MZ_LOOK_CUT_OFF;
  if (node->look == MZ_TREE_OPEN && !node->is_replaced)
    return is_backward ? MZ_LOOK_BACKWARD_OPEN : MZ_LOOK_OPEN;
  return is_dropped(node) && node->look != MZ_TREE_WAITING ? MZ_LOOK_SCANNED : MZ_LOOK_NONE;
}

static MzColour find_fill(const Painter *self, MzNodeId id) {
  const MzPalette *palette = self->palette;
  const MzTreeNode *node = &self->tree->nodes[id];
  if (is_current(self, id))
    return mz_node_get_current_fill(palette);
  if (node->look == MZ_TREE_GOAL && !palette->is_grey)
    return mz_colour_mix(palette->floor, palette->path, 0.2);
  if (node->order > 0 && self->scene->picture != NULL && !palette->is_grey)
    return mz_tone_get_step_colour(self->scene, node->order);
  return mz_palette_look(palette, find_look(node));
}

static MzLine choose_outline(const MzPalette *palette, const MzTreeNode *node, MzColour fill) {
  if (!is_dropped(node))
    return mz_node_choose_outline(palette, find_look(node), fill);
  return (MzLine){mz_palette_shade(palette, 0.42), 1, node->look == MZ_TREE_SKIPPED ? 3 : 0, 3};
}

static void strike_out(cairo_t *cr, const MzPalette *palette, MzRect box, double pen) {
  cairo_move_to(cr, box.x + 3 * pen, box.y + box.height - 4 * pen);
  cairo_line_to(cr, box.x + box.width - 3 * pen, box.y + 4 * pen);
  mz_line_stroke(cr, (MzLine){mz_palette_shade(palette, 0.6), palette->is_grey ? 0.7 : 1.2, 0, 0},
                 pen);
}

static void paint_speck(const Painter *self, MzNodeId id) {
  const MzRect box = locate(self, id);
  const MzLook look = find_look(&self->tree->nodes[id]);
  const MzColour fill = mz_colour_mix(find_fill(self, id), self->palette->ink, 0.2);
  cairo_rectangle(self->cr, box.x, box.y, box.width, box.height);
  mz_colour_use(self->cr, look == MZ_LOOK_CUT_OFF ? self->palette->cut_off : fill, 1);
  cairo_fill(self->cr);
}

static void paint_box(const Painter *self, MzNodeId id) {
  const MzTreeNode *node = &self->tree->nodes[id];
  const MzSpace *space = self->tree->problem.space;
  const MzRect box = locate(self, id);
  const MzColour fill = find_fill(self, id);
  mz_node_paint_box(self->cr, box, get_radius(self), fill,
                    choose_outline(self->palette, node, fill), self->pen);
  if (node->state == space->start && (node->side == MZ_SIDE_BACKWARD || node->parent == MZ_NO_NODE))
    mz_node_paint_end(self->cr, self->palette, MZ_END_START, box, get_radius(self), self->pen);
  if (mz_space_is_goal(space, node->state) && !is_dropped(node) && node->look != MZ_TREE_CUT_OFF)
    mz_node_paint_end(self->cr, self->palette, MZ_END_GOAL, box, get_radius(self), self->pen);
}

static void paint_ring(const Painter *self, MzNodeId node, double out, MzLine line) {
  const MzTreeNode *ringed = &self->tree->nodes[node];
  out += mz_space_is_goal(self->tree->problem.space, ringed->state) ? 2.5 : 0;
  mz_node_paint_halo(self->cr, locate(self, node), get_radius(self), out, line, self->pen);
}

/* MZ_NO_NODE unless just one node stands for the state. */
static MzNodeId find_sole_node(const MzTree *tree, MzState state) {
  MzNodeId found = MZ_NO_NODE;
  for (MzNodeId node = 0; node < tree->count; node++) {
    if (tree->nodes[node].state != state || tree->nodes[node].is_replaced)
      continue;
    if (found != MZ_NO_NODE)
      return MZ_NO_NODE;
    found = node;
  }
  return found;
}

static void paint_rings(const Painter *self, MzNodeId pointed) {
  const MzScene *scene = self->scene;
  const MzPalette *palette = self->palette;
  for (guint i = scene->chip_count; i-- > 0;) {
    const MzNodeId node = find_sole_node(self->tree, scene->chips[i].state);
    if (node != MZ_NO_NODE && scene->chips[i].role == MZ_ROLE_OTHER)
      paint_ring(self, node, 2.2, (MzLine){palette->other, 3, 0, 0});
  }
  for (guint i = 0; i < self->seen->len; i++) {
    const MzNodeId node = get_seen(self, i);
    const MzState state = self->tree->nodes[node].state;
    if (is_current(self, node))
      paint_ring(self, node, palette->is_grey ? 4.5 : 2.2, (MzLine){palette->trail, 3.4, 0, 0});
    if (scene->marked.kind != MZ_HIT_NONE && state == mz_hit_get_state(scene->marked))
      paint_ring(self, node, 5.5, (MzLine){palette->path, 2.6, 0, 0});
    if (node == pointed ||
        (scene->pointed.kind != MZ_HIT_NONE && state == mz_hit_get_state(scene->pointed)))
      paint_ring(self, node, 5.5, (MzLine){palette->ink, node == pointed ? 2.4 : 1.6, 0, 0});
  }
}

/* Text */

static gboolean has_values(double zoom) {
  return zoom >= MZ_TREE_ZOOM_FOR_VALUES;
}

static MzRect find_inside(const Painter *self, MzNodeId node) {
  const double zoom = self->view->zoom;
  const double padding = MZ_TREE_PADDING * zoom;
  const double foot = has_values(zoom) ? MZ_TREE_VALUES_HEIGHT * zoom : padding;
  const MzRect box = locate(self, node);
  return (MzRect){box.x + padding, box.y + padding, box.width - 2 * padding,
                  box.height - padding - foot};
}

/* What shows between the parts of a body: the node's colour, strong enough to set them off. */
static MzColour find_ground(const Painter *self, MzNodeId id) {
  const MzPalette *palette = self->palette;
  const MzTreeNode *node = &self->tree->nodes[id];
  const MzLook look = find_look(node);
  const MzColour fill = find_fill(self, id);
  if (palette->is_grey || (is_dropped(node) && !is_current(self, id)))
    return mz_colour_mix(palette->floor, palette->ink, palette->is_grey ? 0.5 : 0.25);
  if (is_current(self, id))
    return palette->trail;
  if (node->look == MZ_TREE_GOAL)
    return mz_colour_mix(fill, palette->path, 0.7);
  if (look == MZ_LOOK_CUT_OFF)
    return mz_colour_mix(fill, palette->cut_off, 0.8);
  if (node->look != MZ_TREE_OPEN)
    return mz_colour_mix(fill, palette->repeated, 0.55);
  return mz_colour_mix(fill, palette->ink, 0.22);
}

static void paint_bodies(const Painter *self) {
  const MzTreeBody *body = self->layout->body;
  const MzSpace *space = self->tree->problem.space;
  const double zoom = self->view->zoom;
  const MzRect natural = body->measure(space);
  g_auto(MzWriter) writer = mz_writer_begin(self->cr, self->scene, body->text, zoom,
                                            PANGO_WEIGHT_BOLD, self->palette->ink);
  for (guint i = 0; i < self->seen->len; i++) {
    const MzNodeId node = get_seen(self, i);
    const MzRect inside = find_inside(self, node);
    const MzRect rect = {inside.x + (inside.width - natural.width * zoom) / 2,
                         inside.y + (inside.height - natural.height * zoom) / 2,
                         natural.width * zoom, natural.height * zoom};
    mz_shape_add_rounded(self->cr, mz_rect_grow(rect, zoom), 4 * zoom);
    mz_colour_use(self->cr, find_ground(self, node), 1);
    cairo_fill(self->cr);
    body->paint(&writer, self->palette, space, self->tree->nodes[node].state, rect);
  }
}

static void paint_names(const Painter *self) {
  const double zoom = self->view->zoom;
  g_auto(MzWriter) writer =
      mz_writer_begin(self->cr, self->scene, has_values(zoom) ? MZ_NAME_TEXT : LARGE_NAME_TEXT,
                      zoom, PANGO_WEIGHT_BOLD, self->palette->ink);
  for (guint i = 0; i < self->seen->len; i++) {
    const MzNodeId node = get_seen(self, i);
    (self->layout->count <= MOST_KERNED ? mz_writer_typeset : mz_writer_write)(
        &writer, MZ_NAME(&self->tree->problem, self->tree->nodes[node].state),
        find_inside(self, node));
  }
}

static void paint_values(const Painter *self) {
  const double zoom = self->view->zoom;
  g_auto(MzWriter) writer = mz_writer_begin(self->cr, self->scene, MZ_DETAIL_TEXT, zoom,
                                            PANGO_WEIGHT_NORMAL, self->palette->ink);
  for (guint i = 0; i < self->seen->len; i++) {
    const MzNodeId node = get_seen(self, i);
    const MzRect inside = find_inside(self, node);
    mz_writer_write(&writer, mz_tree_write_values(self->tree, node, (char[MZ_TREE_VALUES_SIZE]){0}),
                    (MzRect){inside.x - zoom, inside.y + inside.height, inside.width + 2 * zoom,
                             (MZ_TREE_VALUES_HEIGHT - 3) * zoom});
  }
}

static void paint_numbers(const Painter *self) {
  const double zoom = self->view->zoom;
  g_auto(MzWriter) writer = mz_writer_begin(self->cr, self->scene, MZ_NUMBER_TEXT, zoom,
                                            PANGO_WEIGHT_BOLD, self->palette->floor);
  for (guint i = 0; i < self->seen->len; i++) {
    const guint64 number = mz_tree_number_node(self->tree, get_seen(self, i));
    const MzRect box = locate(self, get_seen(self, i));
    if (number > 0) /* a long one keeps off its neighbour and the name */
      mz_node_paint_number(&writer, self->palette, MZ_DECIMAL((double)number, 0),
                           box.x + (1 + 2 * floor(log10((double)number))) * zoom,
                           box.y - (number < 100 ? 2 : 5) * zoom);
  }
}

void mz_tree_paint(cairo_t *cr, const MzScene *scene, const MzTreeScene *tree) {
  const double zoom = tree->view.zoom;
  g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(MzNodeId));
  const Painter self = {cr,           scene,       scene->palette, tree->tree,
                        tree->layout, &tree->view, MAX(zoom, 0.5), seen};
  for (MzNodeId node = 0; node < tree->tree->count; node++)
    if (is_in_view(&self, locate(&self, node)))
      g_array_append_vals(seen, &node, 1);
  cairo_save(cr);
  cairo_new_path(cr);
  paint_edges(&self);
  paint_paths(&self, tree->pointed);
  for (guint i = 0; i < seen->len; i++)
    (zoom < ZOOM_FOR_BOXES ? paint_speck : paint_box)(&self, get_seen(&self, i));
  paint_rings(&self, tree->pointed);
  if (zoom >= MZ_TREE_ZOOM_FOR_NAMES)
    (tree->layout->body != NULL ? paint_bodies : paint_names)(&self);
  if (has_values(zoom))
    paint_values(&self);
  for (guint i = 0; i < seen->len && zoom >= ZOOM_FOR_BOXES; i++)
    if (tree->tree->nodes[get_seen(&self, i)].is_replaced)
      strike_out(cr, scene->palette, locate(&self, get_seen(&self, i)), self.pen);
  if (has_values(zoom))
    paint_numbers(&self);
  cairo_restore(cr);
}

/* The legend */

MzKeys mz_tree_choose_keys(const MzOptions *options) {
  const MzOptions rules = mz_options_resolve(options);
  const MzTraits traits = rules.algorithm->traits;
  const gboolean replaces = (traits & MZ_TRAIT_OPEN_LIST) && !(traits & MZ_TRAITS_BLIND) &&
                            rules.repeats < MZ_REPEATS_PATH;
  const gboolean adds = rules.heuristic != MZ_HEURISTIC_ZERO && !(traits & MZ_TRAIT_IGNORES_G) &&
                        rules.weight == MZ_WEIGHT_ONE;
  return MZ_KEY_BIT(MZ_KEY_TREE_ORDER) | (replaces ? MZ_KEY_BIT(MZ_KEY_REPLACED) : 0) |
         (traits & MZ_TRAIT_TABLE ? MZ_KEY_BIT(MZ_KEY_SKIPPED) : 0) |
         (adds ? MZ_KEY_BIT(MZ_KEY_SUM) : 0);
}

MzKeys mz_tree_find_hidden_keys(double zoom) {
  return has_values(zoom) ? 0 : MZ_KEY_BIT(MZ_KEY_TREE_ORDER) | MZ_KEY_BIT(MZ_KEY_SUM);
}

gboolean mz_tree_paint_key(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch) {
  if (key == MZ_KEY_TREE_ORDER || key == MZ_KEY_SUM) {
    mz_key_paint(key == MZ_KEY_SUM ? MZ_KEY_VALUES : MZ_KEY_ORDER, MZ_KIND_GRAPH, cr, palette,
                 swatch);
    return TRUE;
  }
  if (key != MZ_KEY_REPLACED && key != MZ_KEY_SKIPPED)
    return FALSE;
  const double pen = swatch.height / 18;
  const MzRect box = {swatch.x + pen, swatch.y + pen, swatch.width - 2 * pen,
                      swatch.height - 2 * pen};
  const MzTreeNode node = {.look = key == MZ_KEY_SKIPPED ? MZ_TREE_SKIPPED : MZ_TREE_OPEN,
                           .is_replaced = key == MZ_KEY_REPLACED};
  const MzColour fill = mz_palette_look(palette, find_look(&node));
  mz_node_paint_box(cr, box, 4 * pen, fill, choose_outline(palette, &node, fill), pen);
  if (node.is_replaced)
    strike_out(cr, palette, box, pen);
  return TRUE;
}
