/* The editor of mazes. The pointer and the keyboard's cursor, which is on one cell, both work the
 * brush. */
#include "mz-board.h"
#include "mz-editor.h"
#include "mz-grid-drawing.h"
#include "mz-maze-tools.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  LONG_MOVE = 10,
  REACH_PIXELS = 7,
};

/* What keeps the brush down while the cursor moves. */
typedef enum {
  HOLD_NONE,
  HOLD_SHIFT,  /* until Shift is let go */
  HOLD_CORNER, /* from the Return that set a shape's first corner to the next */
} Hold;

#define MZ_TYPE_MAZE_EDITOR (mz_maze_editor_get_type())
G_DECLARE_FINAL_TYPE(MzMazeEditor, mz_maze_editor, MZ, MAZE_EDITOR, GObject)

struct _MzMazeEditor {
  GObject parent_instance;
  MzDocument *document;
  MzViewport *viewport;
  MzTools *tools;
  MzBrush *brush;
  MzPoint last; /* where the cursor comes back after the pointer has left */
  Hold hold;
};

G_DEFINE_FINAL_TYPE(MzMazeEditor, mz_maze_editor, G_TYPE_OBJECT)

static void mz_maze_editor_class_init(MzMazeEditorClass *class G_GNUC_UNUSED) {
}

static void mz_maze_editor_init(MzMazeEditor *self) {
  self->last = MZ_NO_POINT;
}

static gpointer create(MzWorkspace *workspace, GtkWidget *canvas G_GNUC_UNUSED,
                       GtkOverlay *overlay G_GNUC_UNUSED) {
  MzMazeEditor *self = g_object_new(MZ_TYPE_MAZE_EDITOR, NULL);
  self->document = workspace->document;
  self->viewport = workspace->viewport;
  self->tools = workspace->tools;
  self->brush = workspace->brush;
  return self;
}

/* The pointer */

static MzPoint locate(const MzMazeEditor *self, double x, double y) {
  const MzView view = mz_viewport_get_view(self->viewport);
  return mz_view_locate(&view, x, y);
}

static int get_reach(const MzMazeEditor *self) {
  return (int)(REACH_PIXELS / mz_viewport_get_view(self->viewport).cell);
}

static const char *choose_cursor(gpointer editor, double x, double y, MzHit hit) {
  const MzMazeEditor *self = editor;
  MzEnd end;
  return hit.kind != MZ_HIT_NONE &&
                 mz_brush_finds_end(self->brush, locate(self, x, y), get_reach(self), &end)
             ? "grab"
             : NULL;
}

static void press(gpointer editor, double x, double y) {
  const MzMazeEditor *self = editor;
  mz_brush_press(self->brush, locate(self, x, y), get_reach(self));
}

static void drag(gpointer editor, double x, double y) {
  mz_brush_drag(MZ_MAZE_EDITOR(editor)->brush, locate(editor, x, y));
}

static void release(gpointer editor) {
  mz_brush_release(MZ_MAZE_EDITOR(editor)->brush);
}

static gboolean cancel(gpointer editor) {
  return mz_brush_cancel(MZ_MAZE_EDITOR(editor)->brush);
}

/* The keyboard */

static void go_to(MzMazeEditor *self, MzPoint point) {
  self->last = point;
  mz_viewport_reveal(self->viewport,
                     mz_hit_state(mz_grid_cell(mz_document_get_maze(self->document)->grid, point)));
}

/* Shows the cursor, if it was hidden, and returns its cell. */
static MzPoint show_cursor(MzMazeEditor *self) {
  const MzMaze *maze = mz_document_get_maze(self->document);
  const MzState subject = mz_hit_get_state(mz_viewport_get_subject(self->viewport));
  const MzPoint candidates[] = {subject != MZ_NO_STATE ? mz_grid_point(maze->grid, subject)
                                                       : MZ_NO_POINT,
                                self->last, maze->start};
  MzPoint point = {0, 0};
  for (gsize i = G_N_ELEMENTS(candidates); i-- > 0;)
    if (mz_grid_contains(maze->grid, candidates[i]))
      point = candidates[i];
  go_to(self, point);
  return point;
}

static void end_stroke(MzMazeEditor *self) {
  if (self->hold != HOLD_NONE)
    mz_brush_release(self->brush);
  self->hold = HOLD_NONE;
}

/* Undo, a save or the pointer may have ended the shape since its corner was set. */
static gboolean has_corner(const MzMazeEditor *self) {
  return self->hold == HOLD_CORNER && mz_brush_is_stretching(self->brush);
}

static void follow_shift(MzMazeEditor *self, MzPoint point, gboolean shift) {
  if (!shift || !mz_tools_can_edit(self->tools)) {
    end_stroke(self);
  } else if (self->hold != HOLD_SHIFT) {
    self->hold = HOLD_SHIFT;
    mz_brush_begin_line(self->brush, point);
  }
}

static void move(MzMazeEditor *self, MzDirection direction, GdkModifierType keys) {
  MzPoint point = show_cursor(self);
  if (!has_corner(self))
    follow_shift(self, point, (keys & GDK_SHIFT_MASK) != 0);
  /* Only now, as an edit frees the grid if a search was sharing it. */
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  for (int left = keys & GDK_CONTROL_MASK ? LONG_MOVE : 1; left > 0; left--)
    if (mz_grid_contains(grid, mz_point_moved(point, direction)))
      point = mz_point_moved(point, direction);
  go_to(self, point);
  if (self->hold != HOLD_NONE)
    mz_brush_drag(self->brush, point);
}

static void paint(MzMazeEditor *self, guint8 value) {
  const MzPoint point = show_cursor(self);
  mz_document_paint(self->document, point, point, value);
}

static void use_tool(MzMazeEditor *self) {
  if (mz_brush_is_stretching(self->brush)) {
    mz_brush_release(self->brush);
    return;
  }
  mz_brush_press(self->brush, show_cursor(self), 0);
  self->hold = HOLD_CORNER;
  if (!has_corner(self))
    end_stroke(self);
}

static gboolean edit(MzMazeEditor *self, guint key) {
  const int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));
  if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    paint(self, MZ_FLOOR);
  else if (key == GDK_KEY_s || key == GDK_KEY_g)
    mz_brush_place_end(self->brush, key == GDK_KEY_s ? MZ_END_START : MZ_END_GOAL,
                       show_cursor(self), 0);
  else if (digit >= MZ_FLOOR)
    paint(self, digit);
  else
    return GDK_EVENT_PROPAGATE;
  mz_brush_release(self->brush);
  return GDK_EVENT_STOP;
}

static gboolean press_key(gpointer editor, guint key, GdkModifierType keys) {
  MzMazeEditor *self = editor;
  if (mz_key_get_direction(key) != MZ_DIRECTIONS) {
    move(self, mz_key_get_direction(key), keys);
    return GDK_EVENT_STOP;
  }
  if ((keys & GDK_CONTROL_MASK) || mz_key_is_modifier(key))
    return GDK_EVENT_PROPAGATE;
  if (mz_key_is_enter(key) || (key == GDK_KEY_space && mz_tools_is_answering(self->tools))) {
    use_tool(self);
    return GDK_EVENT_STOP;
  }
  /* Any other key keeps the shape as it is, before it edits or runs the search. */
  if (mz_brush_is_stretching(self->brush))
    mz_brush_release(self->brush);
  return mz_tools_can_edit(self->tools) && edit(self, gdk_keyval_to_lower(key));
}

static void let_go(gpointer editor, gboolean has_focus) {
  if (!has_focus || MZ_MAZE_EDITOR(editor)->hold == HOLD_SHIFT)
    end_stroke(editor);
}

/* The table */

static gboolean asks_for_end(const MzWorld *world, gboolean is_due G_GNUC_UNUSED, MzEnd *end) {
  const MzMaze *maze = mz_world_get_maze(world);
  *end = mz_point_is_set(maze->start) ? MZ_END_GOAL : MZ_END_START;
  return !mz_point_is_set(maze->start) || !mz_point_is_set(maze->goal);
}

static const char *advise(const MzWorld *world, MzTool tool G_GNUC_UNUSED, gboolean has_ends) {
  MzEnd end;
  if (!asks_for_end(world, TRUE, &end))
    return has_ends ? _("Ready: press Space to run, or drag to draw walls") : NULL;
  return end == MZ_END_START ? _("Set a start: click a floor cell")
                             : _("Set a goal: click a floor cell");
}

static gboolean is_akin(const MzWorld *world, MzRect bounds, const MzDrawing *drawing) {
  const MzGrid *grid = mz_world_get_maze(world)->grid;
  return drawing == NULL && bounds.width == grid->width && bounds.height == grid->height;
}

const MzEditorKind mz_maze_editor = {
    .name = N_("Maze"),
    .keys = N_("Press an arrow key to move the cell cursor"),
    .no_path = N_("No path: the goal cannot be reached. Erase a wall and run again"),
    .menus = MZ_RESOURCE("mz-maze-menus.ui"),
    .speed_key = "speed",
    .tool_ids = {"wall", "erase", "terrain", "start", "goal"},
    .add_tools = mz_maze_tools_add,
    .asks_for_end = asks_for_end,
    .advise = advise,
    .is_akin = is_akin,
    .find_covered = mz_scene_grid_rect,
    .methods = {create, choose_cursor, press, drag, release, cancel, press_key, let_go, NULL},
};
