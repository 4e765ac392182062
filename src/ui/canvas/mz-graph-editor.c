#include "mz-graph-editor.h"

#include "mz-canvas.h"
#include "mz-prose.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  MOST_VERTICES_WITH_TREE = 40,
  SNAP_PIXELS = 12, /* at most */
  READABLE_CELL = 48,
  FIELD_HEIGHT = 32,
  MOST_TOLD_EDGES = 12,
  COMPARED_NODES = 3,
};

G_DEFINE_FINAL_TYPE(MzGraphEditor, mz_graph_editor, G_TYPE_OBJECT)

const MzGraph *mz_graph_editor_get_graph(const MzGraphEditor *self) {
  return mz_document_get_graph(self->workspace->document);
}

/* The viewport keeps it alive. */
const MzGraphDrawing *mz_graph_editor_get_drawing(const MzGraphEditor *self) {
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(self->workspace->viewport);
  return mz_viewport_is_current(self->workspace->viewport) ? mz_drawing_get_graph(drawing) : NULL;
}

gboolean mz_graph_editor_can_edit(const MzGraphEditor *self) {
  return mz_tools_can_edit(self->workspace->tools) &&
         mz_document_is_editable(self->workspace->document) &&
         mz_graph_editor_get_drawing(self) != NULL;
}

/* To a power of ten, which lines nodes up and keeps the numbers in a file short. */
MzPosition mz_graph_editor_find_position(const MzGraphEditor *self, MzPosition place) {
  const MzGraphDrawing *drawing = mz_graph_editor_get_drawing(self);
  const MzView view = mz_viewport_get_view(self->workspace->viewport);
  const MzPosition exact = mz_graph_drawing_find_position(drawing, &view, place.x, place.y);
  const double power = floor(log10(SNAP_PIXELS * MZ_POINTS_A_CELL / (view.cell * drawing->scale)));
  const double times = pow(10, MAX(-power, 0));
  const double over = pow(10, MAX(power, 0));
  return (MzPosition){round(exact.x * times / over) * over / times + 0.0,
                      round(exact.y * times / over) * over / times + 0.0};
}

void mz_graph_editor_go_to(MzGraphEditor *self, MzHit part) {
  if (mz_hit_get_state(part) != MZ_NO_STATE)
    self->node = part.index;
  mz_viewport_reveal(self->workspace->viewport, part);
}

/* Gestures */

void mz_graph_editor_begin(MzGraphEditor *self, MzGesture gesture, const char *hint) {
  self->gesture = gesture;
  mz_tools_set_hint(self->workspace->tools, hint);
  mz_canvas_redraw(MZ_CANVAS(self->canvas));
}

static void end_gesture(MzGraphEditor *self) {
  if (self->gesture == MZ_GESTURE_NONE)
    return;
  mz_graph_editor_begin(self, MZ_GESTURE_NONE, NULL);
  mz_field_close(self->field);
}

gboolean mz_graph_editor_try(MzGraphEditor *self, GError **error) {
  self->is_editing = TRUE;
  const gboolean is_valid =
      mz_document_try_graph_edit(self->workspace->document, &self->edit, error);
  self->is_editing = FALSE;
  return is_valid;
}

static gboolean commit(MzGraphEditor *self, const MzGraphEdit *edit) {
  g_autoptr(GError) error = NULL;
  self->is_editing = TRUE;
  if (!mz_document_edit_graph(self->workspace->document, edit, &error))
    mz_tools_refuse(self->workspace->tools, error->message);
  self->is_editing = FALSE;
  return error == NULL;
}

void mz_graph_editor_finish(MzGraphEditor *self) {
  const MzGesture gesture = self->gesture;
  g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->field)));
  MzGraphEdit edit = self->edit;
  edit.text = text;
  end_gesture(self);
  if (gesture == MZ_GESTURE_NUDGE || (gesture == MZ_GESTURE_TYPE && self->edit.text != NULL))
    commit(self, &edit);
}

gboolean mz_graph_editor_cancel(gpointer editor) {
  MzGraphEditor *self = editor;
  const MzGesture gesture = self->gesture;
  const MzHit pointed = mz_viewport_get_pointed(self->workspace->viewport);
  end_gesture(self);
  if (gesture == MZ_GESTURE_TYPE || gesture == MZ_GESTURE_NUDGE) {
    mz_document_take_back_stroke(self->workspace->document);
    mz_viewport_point_at(self->workspace->viewport, pointed);
  }
  return gesture != MZ_GESTURE_NONE;
}

/* Edits */

void mz_graph_editor_make(MzGraphEditor *self, MzGraphEdit edit) {
  mz_graph_editor_finish(self);
  if (!mz_graph_editor_can_edit(self))
    return;
  /* To draw an edge again is to ask for its cost. */
  guint edge = edit.verb == MZ_GRAPH_ADD_EDGE
                   ? mz_graph_find_edge(mz_graph_editor_get_graph(self), edit.node, edit.other)
                   : MZ_NO_EDGE;
  if (edge == MZ_NO_EDGE && (!commit(self, &edit) || !mz_graph_editor_can_edit(self)))
    return;
  const MzGraph *graph = mz_graph_editor_get_graph(self);
  if (edit.verb == MZ_GRAPH_ADD_NODE)
    edit.other = graph->vertices->len - 1;
  if (edit.verb != MZ_GRAPH_ADD_NODE && edit.verb != MZ_GRAPH_ADD_EDGE)
    return;
  mz_graph_editor_go_to(self, mz_hit_state(edit.other));
  if (edit.node != MZ_NO_STATE)
    mz_graph_editor_type(self, (MzHit){MZ_HIT_COST, MIN(edge, graph->edges->len - 1)}, NULL);
}

void mz_graph_editor_use_tool(MzGraphEditor *self, MzTool tool, MzHit part) {
  const MzState node = mz_hit_get_state(part);
  const gboolean is_edge = mz_hit_is_edge(part);
  if (part.kind == MZ_HIT_NONE)
    return;
  if (tool == MZ_TOOL_ERASE) {
    mz_graph_editor_make(self, (MzGraphEdit){is_edge ? MZ_GRAPH_REMOVE_EDGE : MZ_GRAPH_REMOVE_NODE,
                                             .node = node, .edge = part.index});
  } else if (tool == MZ_TOOL_VARIANT && is_edge) {
    mz_graph_editor_make(self, (MzGraphEdit){MZ_GRAPH_TURN, .edge = part.index});
  } else if (tool == MZ_TOOL_DRAW || tool == MZ_TOOL_VARIANT) {
    mz_graph_editor_type(self, part, NULL);
  } else if (!is_edge) {
    mz_graph_editor_make(
        self, (MzGraphEdit){tool == MZ_TOOL_START ? MZ_GRAPH_SET_START : MZ_GRAPH_TOGGLE_GOAL,
                            .node = node});
    mz_tools_ask_for_next_end(self->workspace->tools);
  }
}

/* Typing. The edit has no text until something is typed. */

static void place_field(MzGraphEditor *self) {
  if (self->gesture != MZ_GESTURE_TYPE || mz_graph_editor_get_drawing(self) == NULL)
    return;
  MzRect rect = mz_viewport_locate(self->workspace->viewport, self->part);
  /* It leaves the name above an h in view. */
  if (self->part.kind == MZ_HIT_ESTIMATE)
    rect.height = MAX(rect.height, FIELD_HEIGHT);
  mz_field_place(self->field, rect);
}

static const char *hint_at_typing(MzGraphVerb verb) {
  if (verb == MZ_GRAPH_RENAME)
    return _("Type the name and press Enter. Tab goes on to h");
  return verb == MZ_GRAPH_SET_H ? _("Type h and press Enter. Tab goes on to the next node")
                                : _("Type the cost and press Enter. Tab goes on to the next edge");
}

/* Says whether the text will do. */
static gboolean on_typed(MzGraphEditor *self) {
  g_autoptr(GError) error = NULL;
  self->edit.text = gtk_editable_get_text(GTK_EDITABLE(self->field));
  const gboolean is_valid = mz_graph_editor_try(self, &error);
  /* Replacing a text passes through an empty one, which is no fault yet. */
  const char *problem = is_valid || *self->edit.text == '\0' ? NULL : error->message;
  mz_field_set_problem(self->field, problem);
  mz_tools_set_hint(self->workspace->tools,
                    problem != NULL ? problem : hint_at_typing(self->edit.verb));
  return is_valid;
}

static void open_field(MzGraphEditor *self, const MzGraph *graph, MzHit part) {
  g_autofree char *name = NULL;
  if (mz_hit_is_edge(part)) {
    const MzEdge *edge = mz_graph_get_edge(graph, part.index);
    self->edit = (MzGraphEdit){MZ_GRAPH_SET_COST, .edge = part.index};
    name = g_strdup_printf(_("Cost from %s to %s"), mz_graph_get_name(graph, edge->from),
                           mz_graph_get_name(graph, edge->to));
    mz_field_open(self->field, name, MZ_GRAPH_COST(edge->cost), TRUE);
    return;
  }
  const MzVertex *vertex = mz_graph_get_vertex(graph, part.index);
  const gboolean is_h = part.kind == MZ_HIT_ESTIMATE;
  const char *h = vertex->h != MZ_NO_ESTIMATE ? MZ_GRAPH_COST(vertex->h) : "";
  self->edit = (MzGraphEdit){is_h ? MZ_GRAPH_SET_H : MZ_GRAPH_RENAME, .node = part.index};
  name = g_strdup_printf(is_h ? _("h of %s") : _("Name of %s"), vertex->name);
  mz_field_open(self->field, name, is_h ? h : vertex->name, is_h);
}

void mz_graph_editor_type(MzGraphEditor *self, MzHit part, const char *typed) {
  mz_graph_editor_finish(self);
  if (!mz_graph_editor_can_edit(self) || part.kind == MZ_HIT_NONE)
    return;
  mz_player_pause(self->workspace->player);
  self->part = part.kind == MZ_HIT_STATE ? (MzHit){MZ_HIT_NAME, part.index} : part;
  open_field(self, mz_graph_editor_get_graph(self), self->part);
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->field), part.kind == MZ_HIT_ESTIMATE ? "h" : NULL);
  mz_graph_editor_begin(self, MZ_GESTURE_TYPE, hint_at_typing(self->edit.verb));
  place_field(self);
  if (typed != NULL) {
    gtk_editable_set_text(GTK_EDITABLE(self->field), typed);
    gtk_editable_set_position(GTK_EDITABLE(self->field), -1);
  }
}

/* A name leads to its h, and a number to the next of its sort, so a table is typed in one go. */
static void type_next(MzGraphEditor *self, MzHit part, gboolean is_back) {
  const MzGraph *graph = mz_graph_editor_get_graph(self);
  const guint count = mz_hit_is_edge(part) ? graph->edges->len : graph->vertices->len;
  if (part.kind == MZ_HIT_NAME)
    part.kind = MZ_HIT_ESTIMATE;
  else
    part.index = (part.index + (is_back ? count - 1 : 1)) % count;
  mz_graph_editor_go_to(self, part);
  mz_graph_editor_type(self, part, NULL);
}

static void on_field_ended(MzGraphEditor *self, MzFieldEnd how) {
  const gboolean is_valid = self->edit.text == NULL || on_typed(self);
  const gboolean is_blank = gtk_entry_get_text_length(GTK_ENTRY(self->field)) == 0;
  if (how == MZ_FIELD_CANCELLED || (!is_valid && is_blank)) {
    mz_graph_editor_cancel(self);
  } else if (!is_valid && how != MZ_FIELD_LEFT) {
    gtk_widget_error_bell(GTK_WIDGET(self->field));
  } else {
    mz_graph_editor_finish(self);
    if (how == MZ_FIELD_NEXT || how == MZ_FIELD_PREVIOUS)
      type_next(self, self->part, how == MZ_FIELD_PREVIOUS);
  }
}

/* The menu on a part. Its action takes the ID of a tool, or "h". */

static void on_menu_item(MzGraphEditor *self, GVariant *id) {
  const MzHit part = mz_viewport_get_subject(self->workspace->viewport);
  const MzState node = mz_hit_get_state(part);
  if (g_str_equal(g_variant_get_string(id, NULL), "h") && node != MZ_NO_STATE)
    mz_graph_editor_type(self, (MzHit){MZ_HIT_ESTIMATE, node}, NULL);
  for (MzTool tool = 0; tool < MZ_TOOL_COUNT; tool++)
    if (g_str_equal(g_variant_get_string(id, NULL), mz_graph_editor.tool_ids[tool]))
      mz_graph_editor_use_tool(self, tool, node != MZ_NO_STATE ? mz_hit_state(node) : part);
}

static void on_view_changed(MzGraphEditor *self) {
  const MzGraph *graph = mz_graph_editor_get_graph(self);
  if (graph == NULL) /* it is about to be replaced */
    return;
  g_simple_action_set_enabled(self->action, mz_graph_editor_can_edit(self));
  gtk_widget_set_visible(self->welcome, graph->vertices->len == 0);
  place_field(self);
}

/* What the user was doing is over once anything else changes the graph, as Undo does. */
static void on_document_changed(MzGraphEditor *self, MzChange change) {
  if (!self->is_editing && change != MZ_CHANGE_OPTIONS)
    end_gesture(self);
  if (change == MZ_CHANGE_DOCUMENT)
    self->node = MZ_NO_STATE;
}

static void on_player_changed(MzGraphEditor *self) {
  if (!self->is_editing && self->gesture == MZ_GESTURE_TYPE &&
      mz_player_is_playing(self->workspace->player))
    mz_graph_editor_finish(self);
}

static void drop_from_overlay(GtkWidget *widget) {
  GtkWidget *overlay = gtk_widget_get_parent(widget);
  if (overlay != NULL)
    gtk_overlay_remove_overlay(GTK_OVERLAY(overlay), widget);
  g_object_unref(widget);
}

static void mz_graph_editor_finalize(GObject *object) {
  MzGraphEditor *self = MZ_GRAPH_EDITOR(object);
  end_gesture(self);
  drop_from_overlay(GTK_WIDGET(self->field));
  drop_from_overlay(self->welcome);
  gtk_widget_insert_action_group(self->canvas, "graph", NULL);
  g_object_unref(self->action);
  G_OBJECT_CLASS(mz_graph_editor_parent_class)->finalize(object);
}

static void mz_graph_editor_class_init(MzGraphEditorClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_graph_editor_finalize;
}

static GtkWidget *make_welcome(void) {
  static const char *const lines[][2] = {
      {N_("Draw a Graph"), "title-2"},
      {N_("Click to add a node."), "dim-label"},
      {N_("Drag from one node to another for an edge."), "dim-label"},
      {N_("Click a name, a cost or an h to change it."), "dim-label"},
      {N_("Or paste lines such as “S A 2”."), "dim-label"},
  };
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                             "valign", GTK_ALIGN_CENTER, "can-target", FALSE, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
    GtkLabel *label = mz_line_new(_(lines[i][0]), lines[i][1]);
    gtk_label_set_xalign(label, 0.5F);
    gtk_box_append(box, GTK_WIDGET(label));
  }
  return GTK_WIDGET(box);
}

static void mz_graph_editor_init(MzGraphEditor *self) {
  self->node = MZ_NO_STATE;
  self->welcome = g_object_ref_sink(make_welcome());
  self->action = g_simple_action_new("edit", G_VARIANT_TYPE_STRING);
  MZ_CONNECT(self->action, "activate", on_menu_item, self);
}

static gpointer create(MzWorkspace *workspace, GtkWidget *canvas, GtkOverlay *overlay) {
  MzGraphEditor *self = g_object_new(MZ_TYPE_GRAPH_EDITOR, NULL);
  self->workspace = workspace;
  self->canvas = canvas;
  self->field = g_object_ref(mz_field_new(overlay));
  gtk_overlay_add_overlay(overlay, self->welcome);
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(self->action));
  gtk_widget_insert_action_group(canvas, "graph", G_ACTION_GROUP(actions));
  MZ_CONNECT(self->field, "changed", on_typed, self);
  MZ_CONNECT(self->field, "ended", on_field_ended, self);
  MZ_CONNECT(workspace->document, "changed", on_document_changed, self);
  MZ_CONNECT(workspace->player, "changed", on_player_changed, self);
  MZ_CONNECT(workspace->viewport, "changed", on_view_changed, self);
  on_view_changed(self);
  return self;
}

/* The table */

static void add_tools(MzToolbox *toolbox, MzWorkspace *workspace G_GNUC_UNUSED) {
  static const MzToolButton tools[] = {
      {"win.tool::draw", N_("Draw"),
       N_("Click for a node. Drag a node onto another for an edge, or elsewhere to move it"),
       "mz-graph-symbolic", NULL},
      {"win.tool::arrow", N_("One-Way Edge"),
       N_("Drag from one node to another, or click an edge to change its direction"),
       "mz-arrow-symbolic", NULL},
      {"win.tool::start", N_("Start"), N_("Click a node to make it the start"), NULL,
       mz_toolbox_draw_start},
      {"win.tool::goal", N_("Goal"), N_("Click a node to make it a goal, or no longer one"), NULL,
       mz_toolbox_draw_goal},
      {"win.tool::erase", N_("Erase"), N_("Click a node or an edge to delete it"),
       "mz-eraser-symbolic", NULL},
  };
  static const MzToolButton lay_out = {"win.lay-out", N_("Lay Out Again"),
                                       N_("Give every node a new place, with few crossings"),
                                       "mz-lay-out-symbolic", NULL};
  mz_toolbox_add_buttons(toolbox, GTK_TYPE_TOGGLE_BUTTON, tools, G_N_ELEMENTS(tools));
  mz_toolbox_add_buttons(toolbox, GTK_TYPE_BUTTON, &lay_out, 1);
}

/* A graph that is being drawn has its start from the first node, and its goal last of all. */
static gboolean asks_for_end(const MzWorld *world, gboolean is_due, MzEnd *end) {
  const MzGraph *graph = mz_world_get_graph(world);
  *end = graph->start == MZ_NO_STATE ? MZ_END_START : MZ_END_GOAL;
  return graph->edges->len > 0 && (*end == MZ_END_START || (is_due && graph->goal_count == 0));
}

static const char *advise(const MzWorld *world, MzTool tool, gboolean has_ends) {
  const MzGraph *graph = mz_world_get_graph(world);
  if (graph->vertices->len == 0)
    return _("Click anywhere for the first node, or press N");
  if (graph->edges->len == 0)
    return _("Click for more nodes, and drag from one to another for an edge");
  if (has_ends)
    return _("Ready: press Space to run, or click to edit the graph");
  if (graph->start == MZ_NO_STATE)
    return tool == MZ_TOOL_START ? _("Set a start: click a node")
                                 : _("Set a start: point at a node and press S");
  return tool == MZ_TOOL_GOAL ? _("Set a goal: click a node")
                              : _("Set a goal: point at a node and press G");
}

/* One edit adds, removes or moves one node at most. */
static gboolean is_akin(const MzWorld *world, MzRect bounds G_GNUC_UNUSED,
                        const MzDrawing *drawing) {
  const MzGraph *now = mz_world_get_graph(world);
  const MzGraph *before = drawing != NULL ? mz_world_get_graph(drawing->world) : NULL;
  if (before == NULL || ABS((int)now->vertices->len - (int)before->vertices->len) > 1)
    return FALSE;
  guint kept = 0;
  const guint count = MIN(now->vertices->len, COMPARED_NODES);
  for (guint i = 0; i < count * MIN(before->vertices->len, COMPARED_NODES + 1); i++)
    kept += mz_position_distance(mz_graph_get_vertex(now, i % count)->position,
                                 mz_graph_get_vertex(before, i / count)->position) == 0;
  return kept + 1 >= count;
}

/* A blank graph has room for about six nodes by four, unless they would be too small to read. */
static MzRect frame(const MzDrawing *drawing, double width, double height) {
  const double across = CLAMP(width / READABLE_CELL, 1, 13);
  const double down = CLAMP(height / READABLE_CELL, 1, 8);
  return mz_world_get_graph(drawing->world)->vertices->len == 0
             ? (MzRect){-across / 2, -down / 2, across, down}
             : drawing->bounds;
}

static void tell_edge(GString *prose, const MzGraph *graph, const MzEdge *edge) {
  mz_prose_add(prose,
               edge->is_one_way ? _("Edge from %s to %s, cost %s.")
                                : _("Edge between %s and %s, cost %s."),
               mz_graph_get_name(graph, edge->from), mz_graph_get_name(graph, edge->to),
               MZ_GRAPH_COST(edge->cost));
}

static char *describe(const MzDrawing *drawing, MzState shown G_GNUC_UNUSED, MzHit part) {
  const MzIncidence *incidence = &mz_drawing_get_graph(drawing)->incidence;
  const MzGraph *graph = mz_world_get_graph(drawing->world);
  GString *prose = g_string_new(NULL);
  if (mz_hit_is_edge(part)) {
    tell_edge(prose, graph, mz_graph_get_edge(graph, part.index));
    return g_string_free(prose, FALSE);
  }
  const MzCost h = mz_graph_get_vertex(graph, part.index)->h;
  const guint32 first = incidence->firsts[part.index];
  const guint count = incidence->firsts[part.index + 1] - first;
  if (h != MZ_NO_ESTIMATE)
    mz_prose_add(prose, _("Its h is %s."), MZ_GRAPH_COST(h));
  mz_prose_add(prose, ngettext("It has %s edge.", "It has %s edges.", count), MZ_COUNT(count));
  for (guint i = 0; i < MIN(count, MOST_TOLD_EDGES); i++)
    tell_edge(prose, graph, mz_graph_get_edge(graph, incidence->edges[first + i]));
  return g_string_free(prose, FALSE);
}

static gboolean suits_tree(const MzWorld *world) {
  return mz_world_get_graph(world)->vertices->len <= MOST_VERTICES_WITH_TREE;
}

const MzEditorKind mz_graph_editor = {
    .name = N_("Graph"),
    .keys = N_("Press an arrow key to go to a node, N for a new node, or E to begin an edge"),
    .no_path = N_("No path: no goal can be reached. Add an edge and run again"),
    .menus = MZ_RESOURCE("mz-graph-menus.ui"),
    .speed_key = "graph-speed",
    .tool_ids = {"draw", "erase", "arrow", "start", "goal"},
    .add_tools = add_tools,
    .asks_for_end = asks_for_end,
    .advise = advise,
    .is_akin = is_akin,
    .frame = frame,
    .describe = describe,
    .suits_tree = suits_tree,
    .methods = {.create = create,
                .choose_cursor = mz_graph_pointer_choose_cursor,
                .press = mz_graph_pointer_press,
                .drag = mz_graph_pointer_drag,
                .release = mz_graph_pointer_release,
                .cancel = mz_graph_editor_cancel,
                .press_key = mz_graph_keys_press,
                .let_go = mz_graph_keys_let_go,
                .paint = mz_graph_pointer_paint},
};
