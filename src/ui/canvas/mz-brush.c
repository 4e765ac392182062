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
  STROKE_NONE,
  STROKE_PAINT,
  STROKE_MOVE_END,
} Stroke;

struct _MzBrush {
  GObject parent_instance;
  MzDocument *document;
  MzPractice *practice;
  Tool tool;
  int terrain;
  gboolean asking; /* the brush chose the tool itself, to ask for a missing end */
  Stroke stroke;
  guint8 value;
  MzEnd end;
  MzPoint last;
};

G_DEFINE_FINAL_TYPE(MzBrush, mz_brush, G_TYPE_OBJECT)

enum {
  PROP_TOOL = 1,
  PROP_TERRAIN
};

static GParamSpec *tool_property;
static guint refused_signal;

static void set_tool(MzBrush *self, Tool tool) {
  if (self->tool == tool)
    return;
  self->tool = tool;
  g_object_notify_by_pspec(G_OBJECT(self), tool_property);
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
  if (change == MZ_CHANGE_MAZE || change == MZ_CHANGE_DOCUMENT) {
    self->stroke = STROKE_NONE;
    ask_for_missing_end(self);
  }
}

static void mz_brush_get_property(GObject *object, guint id, GValue *value,
                                  GParamSpec *property G_GNUC_UNUSED) {
  if (id == PROP_TERRAIN)
    g_value_set_int(value, MZ_BRUSH(object)->terrain);
  else
    g_value_set_static_string(value, tool_ids[MZ_BRUSH(object)->tool]);
}

static void mz_brush_set_property(GObject *object, guint id, const GValue *value,
                                  GParamSpec *property G_GNUC_UNUSED) {
  if (id == PROP_TERRAIN) {
    MZ_BRUSH(object)->terrain = g_value_get_int(value);
    return;
  }
  for (Tool tool = 0; tool < TOOL_COUNT; tool++)
    if (g_strcmp0(tool_ids[tool], g_value_get_string(value)) == 0)
      set_tool(MZ_BRUSH(object), tool);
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
  tool_property =
      g_param_spec_string("tool", NULL, NULL, tool_ids[TOOL_WALL],
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(object_class, PROP_TOOL, tool_property);
  g_object_class_install_property(
      object_class, PROP_TERRAIN,
      g_param_spec_int("terrain", NULL, NULL, MZ_FLOOR + 1, MZ_MAX_TERRAIN, 5,
                       G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));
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

static gboolean is_near(MzPoint end, MzPoint point, int reach) {
  return mz_point_is_set(end) && ABS(end.x - point.x) <= reach && ABS(end.y - point.y) <= reach;
}

static gboolean places_an_end(const MzBrush *self) {
  return self->tool == TOOL_START || self->tool == TOOL_GOAL;
}

gboolean mz_brush_finds_end(MzBrush *self, MzPoint point, int reach, MzEnd *end) {
  const MzMaze *maze = mz_document_get_maze(self->document);
  *end = is_near(maze->start, point, reach) ? MZ_END_START : MZ_END_GOAL;
  return !mz_brush_is_answering(self) && !places_an_end(self) &&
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
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  const MzPoint floor = find_floor(grid, point, reach);
  self->stroke = STROKE_MOVE_END;
  self->end = end;
  if (mz_point_is_set(floor))
    mz_document_move_end(self->document, self->end, floor);
  else if (mz_grid_contains(grid, point))
    g_signal_emit(self, refused_signal, 0, _("That cell is a wall. Choose a floor cell."));
}

static void press(MzBrush *self, MzPoint point, int reach, gboolean wall_erases) {
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  self->last = point;
  if (mz_brush_is_answering(self)) {
    if (mz_grid_contains(grid, point))
      mz_practice_answer_cell(self->practice, point);
  } else if (places_an_end(self)) {
    mz_brush_place_end(self, self->tool == TOOL_START ? MZ_END_START : MZ_END_GOAL, point, reach);
  } else if (mz_brush_finds_end(self, point, reach, &self->end)) {
    self->stroke = STROKE_MOVE_END;
  } else {
    const gboolean on_wall = mz_grid_contains(grid, point) && mz_grid_get(grid, point) == MZ_WALL;
    self->stroke = STROKE_PAINT;
    self->value = self->tool == TOOL_WALL && !(on_wall && wall_erases) ? MZ_WALL : MZ_FLOOR;
    if (self->tool == TOOL_TERRAIN)
      self->value = self->terrain;
    mz_document_paint(self->document, point, point, self->value);
  }
}

void mz_brush_press(MzBrush *self, MzPoint point, int reach) {
  press(self, point, reach, TRUE);
}

void mz_brush_begin_line(MzBrush *self, MzPoint point) {
  press(self, point, 0, FALSE);
}

void mz_brush_drag(MzBrush *self, MzPoint point) {
  if (mz_point_equal(point, self->last))
    return;
  if (self->stroke == STROKE_PAINT)
    mz_document_paint(self->document, self->last, point, self->value);
  else if (self->stroke == STROKE_MOVE_END)
    mz_document_move_end(self->document, self->end, point);
  self->last = point;
}

void mz_brush_release(MzBrush *self) {
  if (self->stroke == STROKE_MOVE_END && self->asking)
    ask_for_missing_end(self);
  self->stroke = STROKE_NONE;
  mz_document_settle(self->document);
}
