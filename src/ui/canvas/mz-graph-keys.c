#include "mz-graph-editor.h"

#include "mz-board.h"

#include <glib/gi18n.h>

enum {
  NUDGE_POINTS = 20,
  /* A new node takes one of the places on so many rings around the cursor. */
  RINGS = 3,
  PLACES_A_RING = 6,
  PLACES = RINGS * PLACES_A_RING,
};

/* Shows the cursor, if it was hidden, and returns it. It is on nothing only in a blank graph. */
static MzHit show_cursor(MzGraphEditor *self) {
  const MzGraph *graph = mz_graph_editor_get_graph(self);
  MzHit part = mz_viewport_get_subject(self->workspace->viewport);
  if (self->node >= graph->vertices->len)
    self->node = graph->start != MZ_NO_STATE || graph->vertices->len == 0 ? graph->start : 0;
  if (mz_hit_is_edge(part)) {
    const MzEdge *edge = mz_graph_get_edge(graph, part.index);
    self->node = edge->to == self->node ? edge->to : edge->from;
  } else {
    part = mz_hit_state(part.kind != MZ_HIT_NONE ? part.index : self->node);
  }
  mz_graph_editor_go_to(self, part);
  return part;
}

/* To the nearest node that way, where going aside counts double. */
static void go_towards(MzGraphEditor *self, const MzGraphDrawing *drawing, MzPoint way) {
  const MzPosition from = drawing->points[self->node];
  MzState best = self->node;
  double least = INFINITY;
  for (guint i = 0; i < drawing->graph->vertices->len; i++) {
    const MzPosition to = {drawing->points[i].x - from.x, drawing->points[i].y - from.y};
    const double ahead = to.x * way.x + to.y * way.y;
    const double aside = fabs(to.x * way.y + to.y * way.x);
    if (4 * ahead > aside && ahead + 2 * aside < least) {
      least = ahead + 2 * aside;
      best = i;
    }
  }
  mz_graph_editor_go_to(self, mz_hit_state(best));
}

/* Through the edges of the cursor's node, and back to that. */
static void go_round(MzGraphEditor *self, const MzIncidence *incidence, MzHit part, int step) {
  const guint32 *edges = incidence->edges + incidence->firsts[self->node];
  const guint count = incidence->firsts[self->node + 1] - incidence->firsts[self->node];
  guint place = 0;
  while (place < count && (!mz_hit_is_edge(part) || edges[place] != part.index))
    place++;
  place = (place + count + 1 + step) % (count + 1);
  mz_graph_editor_go_to(self, place < count ? (MzHit){MZ_HIT_EDGE, edges[place]}
                                            : mz_hit_state(self->node));
}

static void nudge(MzGraphEditor *self, const MzGraphDrawing *drawing, MzPoint way) {
  const double step = NUDGE_POINTS / drawing->scale;
  if (self->gesture != MZ_GESTURE_NUDGE) {
    self->edit = (MzGraphEdit){MZ_GRAPH_MOVE, .node = self->node,
                               .position = drawing->positions[self->node]};
    mz_graph_editor_begin(self, MZ_GESTURE_NUDGE, NULL);
  }
  self->edit.position.x += way.x * step;
  self->edit.position.y -= way.y * step;
  mz_graph_editor_try(self, NULL);
  mz_graph_editor_go_to(self, mz_hit_state(self->edit.node));
}

static void move(MzGraphEditor *self, MzDirection direction, GdkModifierType keys) {
  const MzGraphDrawing *drawing = mz_graph_editor_get_drawing(self);
  const MzPoint way = mz_point_moved((MzPoint){0, 0}, direction);
  const gboolean was_shown = mz_viewport_get_subject(self->workspace->viewport).kind != MZ_HIT_NONE;
  const MzHit part = show_cursor(self);
  const guint count = drawing->graph->vertices->len;
  if (count == 0)
    return;
  if ((keys & GDK_SHIFT_MASK) && self->gesture != MZ_GESTURE_JOIN && mz_graph_editor_can_edit(self))
    nudge(self, drawing, way);
  else if ((keys & GDK_CONTROL_MASK) && way.x != 0)
    go_round(self, &drawing->incidence, part, way.x);
  else if (keys & GDK_CONTROL_MASK)
    mz_graph_editor_go_to(self, mz_hit_state((self->node + count + way.y) % count));
  else if (was_shown || self->node == drawing->graph->start)
    go_towards(self, drawing, way);
}

/* On the canvas: the free place beside the cursor that is nearest to the middle. */
static MzPosition find_free_place(const MzGraphEditor *self, const MzGraphDrawing *drawing) {
  const MzView view = mz_viewport_get_view(self->workspace->viewport);
  const double zoom = view.cell / MZ_POINTS_A_CELL;
  const MzPosition middle = {(gtk_widget_get_width(self->canvas) / 2.0 - view.x) / zoom,
                             (gtk_widget_get_height(self->canvas) / 2.0 - view.y) / zoom};
  const double gap = MZ_GRAPH_SPACING - MZ_ROUND_NODE + drawing->style.least_width;
  const MzPosition from = self->node != MZ_NO_STATE ? drawing->points[self->node]
                                                    : (MzPosition){middle.x - 2 * gap, middle.y};
  MzPosition places[PLACES];
  double scores[PLACES];
  for (int i = 0; i < PLACES; i++) {
    const int ring = i / PLACES_A_RING;
    const double angle = 2 * G_PI * i / PLACES_A_RING;
    places[i] = (MzPosition){from.x + (ring + 1) * gap * cos(angle),
                             from.y - (ring + 1) * gap * sin(angle)};
    scores[i] = mz_position_distance(places[i], middle) + 2 * ring * gap;
  }
  for (guint v = 0; v < drawing->graph->vertices->len; v++)
    for (int i = 0;
         i < PLACES && mz_position_distance(drawing->points[v], from) < (RINGS + 1) * gap; i++)
      scores[i] += mz_position_distance(drawing->points[v], places[i]) < 0.8 * gap ? 100 * gap : 0;
  int best = 0;
  for (int i = 1; i < PLACES; i++)
    best = scores[i] < scores[best] - 1 ? i : best;
  const MzPosition place = self->node != MZ_NO_STATE ? places[best] : from;
  return (MzPosition){view.x + place.x * zoom, view.y + place.y * zoom};
}

static void add_node(MzGraphEditor *self) {
  const gboolean is_joined = self->gesture == MZ_GESTURE_JOIN;
  const MzPosition place = find_free_place(self, mz_graph_editor_get_drawing(self));
  mz_graph_editor_make(self, (MzGraphEdit){MZ_GRAPH_ADD_NODE,
                                           .node = is_joined ? self->edit.node : MZ_NO_STATE,
                                           .is_one_way = self->edit.is_one_way,
                                           .position = mz_graph_editor_find_position(self, place)});
}

/* The first press begins an edge at the cursor, and the second ends it there. */
static void join(MzGraphEditor *self, gboolean is_one_way) {
  if (self->gesture == MZ_GESTURE_JOIN) {
    self->edit.other = self->node;
    mz_graph_editor_make(self, self->edit);
  } else if (self->node != MZ_NO_STATE) {
    self->edit = (MzGraphEdit){MZ_GRAPH_ADD_EDGE, .node = self->node, .is_one_way = is_one_way};
    mz_graph_editor_begin(self, MZ_GESTURE_JOIN,
                          _("Go to the other node and press Enter, or N for a new one"));
  }
}

static void type_number(MzGraphEditor *self, MzHit part, const char *typed) {
  mz_graph_editor_type(
      self, part.kind == MZ_HIT_STATE ? (MzHit){MZ_HIT_ESTIMATE, part.index} : part, typed);
}

static gboolean is_editing_key(guint key) {
  const gunichar letter = gdk_keyval_to_unicode(key);
  return key == GDK_KEY_Delete || key == GDK_KEY_BackSpace || key == GDK_KEY_F2 ||
         mz_key_is_enter(key) ||
         (letter > 0 && letter < 128 && strchr("aeghns0123456789", (int)letter) != NULL);
}

static void edit(MzGraphEditor *self, guint key) {
  const MzHit part = show_cursor(self);
  const char typed[] = {(char)gdk_keyval_to_unicode(key), '\0'};
  if (key == GDK_KEY_n)
    add_node(self);
  else if (key == GDK_KEY_a && mz_hit_is_edge(part))
    mz_graph_editor_use_tool(self, MZ_TOOL_VARIANT, part);
  else if (key == GDK_KEY_e || key == GDK_KEY_a ||
           (mz_key_is_enter(key) && self->gesture == MZ_GESTURE_JOIN))
    join(self, key == GDK_KEY_a);
  else if (mz_key_is_enter(key))
    mz_graph_editor_use_tool(self, mz_tools_get_tool(self->workspace->tools), part);
  else if (key == GDK_KEY_F2)
    mz_graph_editor_type(self, part, NULL);
  else if (key == GDK_KEY_s || key == GDK_KEY_g)
    mz_graph_editor_use_tool(self, key == GDK_KEY_s ? MZ_TOOL_START : MZ_TOOL_GOAL, part);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    mz_graph_editor_use_tool(self, MZ_TOOL_ERASE, part);
  else
    type_number(self, part, key == GDK_KEY_h ? NULL : typed);
}

gboolean mz_graph_keys_press(gpointer editor, guint key, GdkModifierType keys) {
  MzGraphEditor *self = editor;
  MzTools *tools = self->workspace->tools;
  const MzDirection direction = mz_key_get_direction(key);
  const gboolean is_nudging =
      self->gesture == MZ_GESTURE_NUDGE && direction != MZ_DIRECTIONS && (keys & GDK_SHIFT_MASK);
  if (mz_key_is_modifier(key))
    return FALSE;
  if (!is_nudging && self->gesture != MZ_GESTURE_JOIN)
    mz_graph_editor_finish(self);
  if (mz_graph_editor_get_drawing(self) == NULL)
    return direction != MZ_DIRECTIONS;
  if (direction != MZ_DIRECTIONS) {
    move(self, direction, keys);
    return TRUE;
  }
  if (keys & GDK_CONTROL_MASK)
    return FALSE;
  if (!mz_tools_can_edit(tools) &&
      (mz_key_is_enter(key) || (key == GDK_KEY_space && mz_tools_is_answering(tools)))) {
    mz_tools_choose(tools, mz_hit_get_state(show_cursor(self)));
    return TRUE;
  }
  if (!mz_graph_editor_can_edit(self) || !is_editing_key(gdk_keyval_to_lower(key))) {
    mz_graph_editor_finish(self);
    return FALSE;
  }
  edit(self, gdk_keyval_to_lower(key));
  return TRUE;
}

void mz_graph_keys_let_go(gpointer editor, gboolean has_focus) {
  MzGraphEditor *self = editor;
  if (self->gesture == MZ_GESTURE_NUDGE || (self->gesture == MZ_GESTURE_JOIN && !has_focus))
    mz_graph_editor_finish(self);
}
