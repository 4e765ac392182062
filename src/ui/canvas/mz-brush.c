#include "mz-brush.h"

#include "mz-widgets.h"

#include <glib/gi18n.h>

typedef enum {
  TOOL_WALL,
  TOOL_ERASE,
  TOOL_TERRAIN,
  TOOL_START,
  TOOL_GOAL,
  TOOL_COUNT,
} Tool;

static const char *const tool_ids[TOOL_COUNT] = {"wall", "erase", "terrain", "start", "goal"};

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
  MzPractice *practice;
  Tool tool;
  Shape shape;
  int size;
  int terrain;
  gboolean read_only;
  gboolean asking; /* the brush chose the tool itself, to ask for a missing end */
  Drag drag;
  MzStroke stroke;
  MzEnd end;
  MzPoint last;
};

G_DEFINE_FINAL_TYPE(MzBrush, mz_brush, G_TYPE_OBJECT)

typedef enum {
  PROP_TOOL = 1,
  PROP_SHAPE,
  PROP_SIZE,
  PROP_TERRAIN,
  PROP_READ_ONLY,
  PROP_COUNT,
} Property;

static GParamSpec *properties[PROP_COUNT];
static guint refused_signal;
static guint pointed_signal;

static void set_tool(MzBrush *self, Tool tool) {
  if (self->tool == tool)
    return;
  self->tool = tool;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TOOL]);
}

/* A maze without ends gets them from the next two clicks. */
static void ask_for_missing_end(MzBrush *self) {
  const MzMaze *maze = mz_document_get_maze(self->document);
  const gboolean missing = !mz_point_is_set(maze->start) || !mz_point_is_set(maze->goal);
  if (missing)
    set_tool(self, mz_point_is_set(maze->start) ? TOOL_GOAL : TOOL_START);
  else if (self->asking)
    set_tool(self, TOOL_WALL);
  self->asking = missing;
}

static void on_document_changed(MzBrush *self, MzChange change) {
  /* A shape that something else has settled, such as a save, can no longer be stretched. */
  if (change == MZ_CHANGE_SETTLED && mz_brush_is_stretching(self))
    self->drag = DRAG_NOTHING;
  if (change == MZ_CHANGE_WORLD || change == MZ_CHANGE_DOCUMENT) {
    self->drag = DRAG_NOTHING;
    ask_for_missing_end(self);
  }
}

static void mz_brush_get_property(GObject *object, guint id, GValue *value,
                                  GParamSpec *property G_GNUC_UNUSED) {
  const MzBrush *self = MZ_BRUSH(object);
  if (id == PROP_TOOL)
    g_value_set_static_string(value, tool_ids[self->tool]);
  else if (id == PROP_SHAPE)
    g_value_set_static_string(value, shape_ids[self->shape]);
  else if (id == PROP_READ_ONLY)
    g_value_set_boolean(value, self->read_only);
  else
    g_value_set_int(value, id == PROP_SIZE ? self->size : self->terrain);
}

/* The index of the ID that the value holds, or `otherwise`. */
static guint find_id(const char *const *ids, guint count, const GValue *value, guint otherwise) {
  for (guint i = 0; i < count; i++)
    if (g_strcmp0(ids[i], g_value_get_string(value)) == 0)
      return i;
  return otherwise;
}

static void mz_brush_set_property(GObject *object, guint id, const GValue *value,
                                  GParamSpec *property G_GNUC_UNUSED) {
  MzBrush *self = MZ_BRUSH(object);
  if (id == PROP_TOOL)
    set_tool(self, find_id(tool_ids, TOOL_COUNT, value, self->tool));
  else if (id == PROP_SHAPE)
    self->shape = find_id(shape_ids, SHAPE_COUNT, value, self->shape);
  else if (id == PROP_SIZE)
    self->size = g_value_get_int(value);
  else if (id == PROP_TERRAIN)
    self->terrain = g_value_get_int(value);
  else
    self->read_only = g_value_get_boolean(value);
  if (self->read_only && self->drag != DRAG_NOTHING)
    mz_brush_release(self);
}

static void mz_brush_dispose(GObject *object) {
  g_clear_object(&MZ_BRUSH(object)->document);
  g_clear_object(&MZ_BRUSH(object)->practice);
  G_OBJECT_CLASS(mz_brush_parent_class)->dispose(object);
}

static void mz_brush_class_init(MzBrushClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = mz_brush_get_property;
  object_class->set_property = mz_brush_set_property;
  object_class->dispose = mz_brush_dispose;
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  properties[PROP_TOOL] =
      g_param_spec_string("tool", NULL, NULL, tool_ids[TOOL_WALL], flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SHAPE] = g_param_spec_string("shape", NULL, NULL, shape_ids[SHAPE_PENCIL], flags);
  properties[PROP_SIZE] = g_param_spec_int("size", NULL, NULL, 1, MZ_MAX_BRUSH, 1, flags);
  properties[PROP_TERRAIN] =
      g_param_spec_int("terrain", NULL, NULL, MZ_FLOOR + 1, MZ_MAX_TERRAIN, 5, flags);
  properties[PROP_READ_ONLY] = g_param_spec_boolean("read-only", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
  pointed_signal = g_signal_new("pointed", MZ_TYPE_BRUSH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  refused_signal = g_signal_new("refused", MZ_TYPE_BRUSH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void mz_brush_init(MzBrush *self G_GNUC_UNUSED) {
}

MzBrush *mz_brush_new(MzDocument *document, MzPractice *practice) {
  MzBrush *self = g_object_new(MZ_TYPE_BRUSH, NULL);
  self->document = g_object_ref(document);
  self->practice = g_object_ref(practice);
  MZ_CONNECT(document, "changed", on_document_changed, self);
  ask_for_missing_end(self);
  return self;
}

gboolean mz_brush_is_answering(MzBrush *self) {
  return mz_practice_get_question(self->practice) != MZ_ASKS_NOTHING;
}

gboolean mz_brush_can_edit(MzBrush *self) {
  return !self->read_only && !mz_brush_is_answering(self);
}

gboolean mz_brush_is_stretching(MzBrush *self) {
  return self->drag == DRAG_STROKE && self->stroke.shape != MZ_STROKE_PENCIL;
}

static gboolean is_near(MzPoint end, MzPoint point, int reach) {
  return mz_point_is_set(end) && ABS(end.x - point.x) <= reach && ABS(end.y - point.y) <= reach;
}

static gboolean places_an_end(const MzBrush *self) {
  return self->tool == TOOL_START || self->tool == TOOL_GOAL;
}

gboolean mz_brush_finds_end(MzBrush *self, MzPoint point, int reach, MzEnd *end) {
  const MzMaze *maze = mz_document_get_maze(self->document);
  *end = is_near(maze->start, point, reach) ? MZ_END_START : MZ_END_GOAL;
  return mz_brush_can_edit(self) && !places_an_end(self) &&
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
  if (!mz_brush_can_edit(self))
    return;
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  const MzPoint floor = find_floor(grid, point, reach);
  self->drag = DRAG_END;
  self->end = end;
  if (mz_point_is_set(floor))
    mz_document_move_end(self->document, self->end, floor);
  else if (mz_grid_contains(grid, point))
    g_signal_emit(self, refused_signal, 0, _("That cell is a wall. Choose a floor cell."));
}

static void begin_painting(MzBrush *self, MzPoint point, Shape shape, gboolean wall_erases) {
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  const gboolean on_wall = mz_grid_contains(grid, point) && mz_grid_get(grid, point) == MZ_WALL;
  guint8 value = self->tool == TOOL_WALL && !(on_wall && wall_erases) ? MZ_WALL : MZ_FLOOR;
  if (self->tool == TOOL_TERRAIN)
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
  const gboolean on_cell = mz_grid_contains(mz_document_get_maze(self->document)->grid, point);
  self->last = point;
  if (!mz_brush_can_edit(self)) {
    if (on_cell && mz_brush_is_answering(self))
      mz_practice_answer_state(self->practice,
                               mz_grid_cell(mz_document_get_maze(self->document)->grid, point));
    else if (on_cell)
      g_signal_emit(self, pointed_signal, 0, point.x, point.y);
  } else if (places_an_end(self)) {
    mz_brush_place_end(self, self->tool == TOOL_START ? MZ_END_START : MZ_END_GOAL, point, reach);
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
  if (!mz_brush_can_edit(self)) { /* practice began in the middle of the drag */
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
  if (self->drag == DRAG_END && self->asking)
    ask_for_missing_end(self);
  self->drag = DRAG_NOTHING;
  mz_document_settle(self->document);
}

gboolean mz_brush_cancel(MzBrush *self) {
  const gboolean was_pressed = self->drag != DRAG_NOTHING;
  self->drag = DRAG_NOTHING;
  mz_document_take_back_stroke(self->document);
  return was_pressed;
}
