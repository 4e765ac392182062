/* A dragged node stays where it is until it is dropped, as only then is it known whether the drag
 * was to join it or to move it. */
#include "mz-graph-editor.h"

#include "mz-canvas.h"
#include "mz-shapes.h"

#include <glib/gi18n.h>

enum {
  CLICK_PIXELS = 6 /* that the pointer may slip */
};

static MzTool get_tool(const MzGraphEditor *self) {
  return mz_tools_get_tool(self->workspace->tools);
}

static gboolean is_drawing(const MzGraphEditor *self) {
  return mz_graph_editor_can_edit(self) &&
         (get_tool(self) == MZ_TOOL_DRAW || get_tool(self) == MZ_TOOL_VARIANT);
}

const char *mz_graph_pointer_choose_cursor(gpointer editor, double x G_GNUC_UNUSED,
                                           double y G_GNUC_UNUSED, MzHit hit) {
  const MzGraphEditor *self = editor;
  if (self->gesture == MZ_GESTURE_PAN || self->gesture == MZ_GESTURE_CARRY)
    return "grabbing";
  if (hit.kind == MZ_HIT_NONE)
    return is_drawing(self) ? "cell" : NULL;
  return "pointer";
}

void mz_graph_pointer_press(gpointer editor, double x, double y) {
  MzGraphEditor *self = editor;
  self->ends_typing = self->gesture == MZ_GESTURE_TYPE;
  mz_graph_editor_finish(self);
  self->press = self->pointer = (MzPosition){x, y};
  self->part = mz_viewport_hit(self->workspace->viewport, x, y);
  mz_graph_editor_begin(self, MZ_GESTURE_PRESS, NULL);
}

static void begin_dragging(MzGraphEditor *self) {
  const MzState node = mz_hit_get_state(self->part);
  self->edit = (MzGraphEdit){.node = node, .is_one_way = get_tool(self) == MZ_TOOL_VARIANT};
  if (node != MZ_NO_STATE && is_drawing(self))
    mz_graph_editor_begin(self, MZ_GESTURE_CARRY,
                          _("Drop it on another node for an edge, or elsewhere to move it"));
  else
    mz_graph_editor_begin(self, MZ_GESTURE_PAN, NULL);
}

void mz_graph_pointer_drag(gpointer editor, double x, double y) {
  MzGraphEditor *self = editor;
  const MzPosition pointer = {x, y};
  if (self->gesture == MZ_GESTURE_PRESS &&
      mz_position_distance(self->press, pointer) > CLICK_PIXELS)
    begin_dragging(self);
  if (self->gesture == MZ_GESTURE_PAN)
    mz_viewport_pan(self->workspace->viewport, x - self->pointer.x, y - self->pointer.y);
  if (self->gesture == MZ_GESTURE_PAN || self->gesture == MZ_GESTURE_CARRY) {
    self->pointer = pointer;
    mz_canvas_redraw(MZ_CANVAS(self->canvas));
  }
}

static MzPosition get_middle(MzRect rect) {
  return (MzPosition){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static MzRect locate(const MzGraphEditor *self, MzState node) {
  return mz_viewport_locate(self->workspace->viewport, mz_hit_state(node));
}

static MzRect locate_carried(const MzGraphEditor *self) {
  MzRect rect = locate(self, self->edit.node);
  rect.x += self->pointer.x - self->press.x;
  rect.y += self->pointer.y - self->press.y;
  return rect;
}

/* The node that the edge under way would lead to, or MZ_NO_STATE. */
static MzState find_target(const MzGraphEditor *self) {
  MzViewport *viewport = self->workspace->viewport;
  const MzState target =
      mz_hit_get_state(self->gesture == MZ_GESTURE_CARRY
                           ? mz_viewport_hit(viewport, self->pointer.x, self->pointer.y)
                           : mz_viewport_get_pointed(viewport));
  return target != self->edit.node ? target : MZ_NO_STATE;
}

static void drop(MzGraphEditor *self) {
  MzGraphEdit edit = self->edit;
  edit.other = find_target(self);
  edit.verb = edit.other != MZ_NO_STATE ? MZ_GRAPH_ADD_EDGE : MZ_GRAPH_MOVE;
  edit.position = mz_graph_editor_find_position(self, get_middle(locate_carried(self)));
  mz_graph_editor_make(self, edit);
  if (edit.verb == MZ_GRAPH_MOVE)
    mz_graph_editor_go_to(self, mz_hit_state(edit.node));
}

/* Without an h beneath it, a name lies in the middle of its node. */
static MzHit find_clicked(const MzGraphEditor *self) {
  if (self->part.kind != MZ_HIT_ESTIMATE ||
      mz_graph_get_vertex(mz_graph_editor_get_graph(self), self->part.index)->h != MZ_NO_ESTIMATE)
    return self->part;
  const MzRect rect = locate(self, self->part.index);
  return self->press.y < rect.y + 0.68 * rect.height ? mz_hit_state(self->part.index) : self->part;
}

static void click(MzGraphEditor *self) {
  mz_graph_editor_finish(self);
  if (!mz_tools_can_edit(self->workspace->tools))
    mz_tools_choose(self->workspace->tools, mz_hit_get_state(self->part));
  else if (self->part.kind != MZ_HIT_NONE)
    mz_graph_editor_use_tool(self, get_tool(self), find_clicked(self));
  else if (is_drawing(self) && !self->ends_typing)
    mz_graph_editor_make(
        self, (MzGraphEdit){MZ_GRAPH_ADD_NODE, .node = MZ_NO_STATE,
                            .position = mz_graph_editor_find_position(self, self->press)});
}

void mz_graph_pointer_release(gpointer editor) {
  MzGraphEditor *self = editor;
  if (self->gesture == MZ_GESTURE_PRESS)
    click(self);
  else if (self->gesture == MZ_GESTURE_CARRY && mz_graph_editor_can_edit(self))
    drop(self);
  else
    mz_graph_editor_finish(self);
}

static MzBox get_box(const MzGraphDrawing *drawing, MzRect rect) {
  return (MzBox){{rect.width, rect.height}, rect.height / (drawing->style.is_round ? 2 : 3)};
}

static void add_arrowhead(cairo_t *cr, const MzCurve *line) {
  const double angle = atan2(line->from.y - line->to.y, line->from.x - line->to.x);
  cairo_move_to(cr, line->to.x + 13 * cos(angle - 0.45), line->to.y + 13 * sin(angle - 0.45));
  cairo_line_to(cr, line->to.x, line->to.y);
  cairo_line_to(cr, line->to.x + 13 * cos(angle + 0.45), line->to.y + 13 * sin(angle + 0.45));
}

/* The edge that a drop would make, or else a dotted way to the node's outline. */
void mz_graph_pointer_paint(gpointer editor, cairo_t *cr, const MzScene *scene) {
  const MzGraphEditor *self = editor;
  if (self->gesture != MZ_GESTURE_CARRY && self->gesture != MZ_GESTURE_JOIN)
    return;
  const MzGraphDrawing *drawing = mz_drawing_get_graph(scene->drawing);
  const MzState target = find_target(self);
  const MzRect from = locate(self, self->edit.node);
  const gboolean is_moving = target == MZ_NO_STATE && self->gesture == MZ_GESTURE_CARRY;
  const MzRect to = is_moving ? locate_carried(self)
                              : locate(self, target != MZ_NO_STATE ? target : self->edit.node);
  const MzCurve whole = mz_curve_make(get_middle(from), get_middle(to), 0);
  const MzCurve line = mz_curve_trim(&whole, get_box(drawing, from), get_box(drawing, to));
  cairo_save(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, is_moving ? 2 : 3);
  mz_shape_add_rounded(cr, to, get_box(drawing, to).radius);
  mz_colour_use(cr, scene->palette->path, 0.15);
  cairo_fill_preserve(cr);
  mz_colour_use(cr, scene->palette->path, 1);
  cairo_stroke(cr);
  cairo_set_dash(cr, (const double[]){1, 6}, is_moving ? 2 : 0, 0);
  cairo_move_to(cr, line.from.x, line.from.y);
  cairo_line_to(cr, line.to.x, line.to.y);
  if (self->edit.is_one_way && target != MZ_NO_STATE)
    add_arrowhead(cr, &line);
  cairo_stroke(cr);
  cairo_restore(cr);
}
