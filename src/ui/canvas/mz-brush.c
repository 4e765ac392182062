#include "mz-brush.h"

#include "mz-widgets.h"

#include <glib/gi18n.h>

typedef enum {
  SHAPE_PENCIL = MZ_STROKE_PENCIL,
  SHAPE_LINE = MZ_STROKE_LINE,
  SHAPE_RECTANGLE = MZ_STROKE_RECTANGLE,
  SHAPE_FILL,
  SHAPE_COUNT,
} Shape;

static const char *const shape_ids[SHAPE_COUNT] = {"pencil", "line", "rectangle", "fill"};

/* What a drag does, from a press to its release. */
typedef enum {
  DRAG_NOTHING,
  DRAG_STROKE,
  DRAG_END,
} Drag;

struct _MzBrush {
  GObject parent_instance;
  MzDocument *document;
  MzTools *tools;
  Shape shape;
  int size;
  int terrain;
  Drag drag;
  MzStroke stroke;
  MzEnd end;
  MzPoint last;
};

G_DEFINE_FINAL_TYPE(MzBrush, mz_brush, G_TYPE_OBJECT)

typedef enum {
  PROP_SHAPE = 1,
  PROP_SIZE,
  PROP_TERRAIN,
  PROP_COUNT,
} Property;

static GParamSpec *properties[PROP_COUNT];

static void on_document_changed(MzBrush *self, MzChange change) {
  /* A shape that something else has settled, such as a save, can no longer be stretched. */
  if (change == MZ_CHANGE_SETTLED && mz_brush_is_stretching(self))
    self->drag = DRAG_NOTHING;
  if (change == MZ_CHANGE_WORLD || change == MZ_CHANGE_DOCUMENT)
    self->drag = DRAG_NOTHING;
}

static void on_read_only_changed(MzBrush *self) {
  if (!mz_tools_can_edit(self->tools) && self->drag != DRAG_NOTHING)
    mz_brush_release(self);
}

static void mz_brush_get_property(GObject *object, guint id, GValue *value,
                                  GParamSpec *property G_GNUC_UNUSED) {
  const MzBrush *self = MZ_BRUSH(object);
  if (id == PROP_SHAPE)
    g_value_set_static_string(value, shape_ids[self->shape]);
  else
    g_value_set_int(value, id == PROP_SIZE ? self->size : self->terrain);
}

static void set_shape(MzBrush *self, const char *id) {
  for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
    if (g_strcmp0(shape_ids[shape], id) == 0)
      self->shape = shape;
}

static void mz_brush_set_property(GObject *object, guint id, const GValue *value,
                                  GParamSpec *property G_GNUC_UNUSED) {
  MzBrush *self = MZ_BRUSH(object);
  if (id == PROP_SHAPE)
    set_shape(self, g_value_get_string(value));
  else if (id == PROP_SIZE)
    self->size = g_value_get_int(value);
  else
    self->terrain = g_value_get_int(value);
}

static void mz_brush_dispose(GObject *object) {
  g_clear_object(&MZ_BRUSH(object)->document);
  g_clear_object(&MZ_BRUSH(object)->tools);
  G_OBJECT_CLASS(mz_brush_parent_class)->dispose(object);
}

static void mz_brush_class_init(MzBrushClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = mz_brush_get_property;
  object_class->set_property = mz_brush_set_property;
  object_class->dispose = mz_brush_dispose;
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  properties[PROP_SHAPE] = g_param_spec_string("shape", NULL, NULL, shape_ids[SHAPE_PENCIL], flags);
  properties[PROP_SIZE] = g_param_spec_int("size", NULL, NULL, 1, MZ_MAX_BRUSH, 1, flags);
  properties[PROP_TERRAIN] =
      g_param_spec_int("terrain", NULL, NULL, MZ_FLOOR + 1, MZ_MAX_TERRAIN, 5, flags);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
}

static void mz_brush_init(MzBrush *self G_GNUC_UNUSED) {
}

MzBrush *mz_brush_new(MzDocument *document, MzTools *tools) {
  MzBrush *self = g_object_new(MZ_TYPE_BRUSH, NULL);
  self->document = g_object_ref(document);
  self->tools = g_object_ref(tools);
  MZ_CONNECT(document, "changed", on_document_changed, self);
  MZ_CONNECT(tools, "notify::read-only", on_read_only_changed, self);
  return self;
}

gboolean mz_brush_is_stretching(MzBrush *self) {
  return self->drag == DRAG_STROKE && self->stroke.shape != MZ_STROKE_PENCIL;
}

static gboolean is_near(MzPoint end, MzPoint point, int reach) {
  return mz_point_is_set(end) && ABS(end.x - point.x) <= reach && ABS(end.y - point.y) <= reach;
}

static gboolean places_an_end(const MzBrush *self) {
  return mz_tools_get_tool(self->tools) == MZ_TOOL_START ||
         mz_tools_get_tool(self->tools) == MZ_TOOL_GOAL;
}

gboolean mz_brush_finds_end(MzBrush *self, MzPoint point, int reach, MzEnd *end) {
  const MzMaze *maze = mz_document_get_maze(self->document);
  *end = is_near(maze->start, point, reach) ? MZ_END_START : MZ_END_GOAL;
  return mz_tools_can_edit(self->tools) && !places_an_end(self) &&
         (*end == MZ_END_START || is_near(maze->goal, point, reach));
}

/* The nearest floor within reach, or MZ_NO_POINT. */
static MzPoint find_floor(const MzGrid *grid, MzPoint point, int reach) {
  MzPoint nearest = MZ_NO_POINT;
  int least = G_MAXINT;
  for (int down = -reach; down <= reach; down++) {
    for (int right = -reach; right <= reach; right++) {
      const MzPoint near = {point.x + right, point.y + down};
      if (mz_grid_get(grid, near) != MZ_WALL && right * right + down * down < least) {
        least = right * right + down * down;
        nearest = near;
      }
    }
  }
  return nearest;
}

void mz_brush_place_end(MzBrush *self, MzEnd end, MzPoint point, int reach) {
  if (!mz_tools_can_edit(self->tools))
    return;
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  const MzPoint floor = find_floor(grid, point, reach);
  self->drag = DRAG_END;
  self->end = end;
  if (mz_point_is_set(floor))
    mz_document_move_end(self->document, self->end, floor);
  else if (mz_grid_contains(grid, point))
    mz_tools_refuse(self->tools, _("That cell is a wall. Choose a floor cell."));
}

static void begin_painting(MzBrush *self, MzPoint point, Shape shape, gboolean wall_erases) {
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  const gboolean on_wall = mz_grid_contains(grid, point) && mz_grid_get(grid, point) == MZ_WALL;
  guint8 value = mz_tools_get_tool(self->tools) == MZ_TOOL_DRAW && !(on_wall && wall_erases)
                     ? MZ_WALL
                     : MZ_FLOOR;
  if (mz_tools_get_tool(self->tools) == MZ_TOOL_VARIANT)
    value = self->terrain;
  if (shape == SHAPE_FILL) {
    mz_document_fill(self->document, point, value);
    return;
  }
  self->drag = DRAG_STROKE;
  self->stroke = (MzStroke){(MzStrokeShape)shape, point, point, self->size, value};
  mz_document_draw(self->document, &self->stroke);
}

static void press(MzBrush *self, MzPoint point, int reach, Shape shape, gboolean wall_erases) {
  mz_brush_release(self); /* the keyboard may have left a shape open */
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  self->last = point;
  if (!mz_tools_can_edit(self->tools)) {
    mz_tools_choose(self->tools,
                    mz_grid_contains(grid, point) ? mz_grid_cell(grid, point) : MZ_NO_STATE);
  } else if (places_an_end(self)) {
    mz_brush_place_end(self,
                       mz_tools_get_tool(self->tools) == MZ_TOOL_START ? MZ_END_START : MZ_END_GOAL,
                       point, reach);
  } else if (mz_brush_finds_end(self, point, reach, &self->end)) {
    self->drag = DRAG_END;
  } else {
    begin_painting(self, point, shape, wall_erases);
  }
}

void mz_brush_press(MzBrush *self, MzPoint point, int reach) {
  press(self, point, reach, self->shape, TRUE);
}

void mz_brush_begin_line(MzBrush *self, MzPoint point) {
  press(self, point, 0, self->shape == SHAPE_FILL ? SHAPE_PENCIL : self->shape, FALSE);
}

void mz_brush_drag(MzBrush *self, MzPoint point) {
  if (mz_point_equal(point, self->last))
    return;
  if (!mz_tools_can_edit(self->tools)) { /* practice began in the middle of the drag */
    mz_brush_release(self);
  } else if (self->drag == DRAG_STROKE) {
    if (self->stroke.shape == MZ_STROKE_PENCIL)
      self->stroke.from = self->last;
    self->stroke.to = point;
    mz_document_draw(self->document, &self->stroke);
  } else if (self->drag == DRAG_END) {
    mz_document_move_end(self->document, self->end, point);
  }
  self->last = point;
}

void mz_brush_release(MzBrush *self) {
  if (self->drag == DRAG_END)
    mz_tools_ask_for_next_end(self->tools);
  self->drag = DRAG_NOTHING;
  mz_document_settle(self->document);
}

gboolean mz_brush_cancel(MzBrush *self) {
  const gboolean was_pressed = self->drag != DRAG_NOTHING;
  self->drag = DRAG_NOTHING;
  mz_document_take_back_stroke(self->document);
  return was_pressed;
}
