#include "mz-cursor.h"

#include "mz-board.h"

enum {
  LONG_MOVE = 10
};

/* What keeps the brush down while the cursor moves. */
typedef enum {
  HOLD_NONE,
  HOLD_SHIFT,  /* until Shift is let go */
  HOLD_CORNER, /* from the Return that set a shape's first corner to the next */
} Hold;

typedef struct {
  MzDocument *document;
  MzViewport *viewport;
  MzBrush *brush;
  MzPoint last; /* where the cursor comes back after the pointer has left */
  Hold hold;
} Cursor;

/* Shows the cursor, if it was hidden, and returns its cell. */
static MzPoint show_cursor(Cursor *cursor) {
  const MzMaze *maze = mz_document_get_maze(cursor->document);
  const MzPoint candidates[] = {mz_viewport_get_subject(cursor->viewport), cursor->last,
                                maze->start};
  cursor->last = (MzPoint){0, 0};
  for (gsize i = G_N_ELEMENTS(candidates); i-- > 0;)
    if (mz_grid_contains(maze->grid, candidates[i]))
      cursor->last = candidates[i];
  mz_viewport_reveal(cursor->viewport, cursor->last);
  return cursor->last;
}

static void end_stroke(Cursor *cursor) {
  if (cursor->hold != HOLD_NONE)
    mz_brush_release(cursor->brush);
  cursor->hold = HOLD_NONE;
}

/* Undo, a save or the pointer may have ended the shape since its corner was set. */
static gboolean has_corner(const Cursor *cursor) {
  return cursor->hold == HOLD_CORNER && mz_brush_is_stretching(cursor->brush);
}

static void follow_shift(Cursor *cursor, MzPoint point, gboolean shift) {
  if (!shift || !mz_brush_can_edit(cursor->brush)) {
    end_stroke(cursor);
  } else if (cursor->hold != HOLD_SHIFT) {
    cursor->hold = HOLD_SHIFT;
    mz_brush_begin_line(cursor->brush, point);
  }
}

static void move(Cursor *cursor, MzDirection direction, GdkModifierType keys) {
  MzPoint point = show_cursor(cursor);
  if (!has_corner(cursor))
    follow_shift(cursor, point, (keys & GDK_SHIFT_MASK) != 0);
  /* Only now, as an edit frees the grid if a search was sharing it. */
  const MzGrid *grid = mz_document_get_maze(cursor->document)->grid;
  for (int left = keys & GDK_CONTROL_MASK ? LONG_MOVE : 1; left > 0; left--)
    if (mz_grid_contains(grid, mz_point_moved(point, direction)))
      point = mz_point_moved(point, direction);
  cursor->last = point;
  mz_viewport_reveal(cursor->viewport, point);
  if (cursor->hold != HOLD_NONE)
    mz_brush_drag(cursor->brush, point);
}

static void paint(Cursor *cursor, guint8 value) {
  const MzPoint point = show_cursor(cursor);
  mz_document_paint(cursor->document, point, point, value);
}

static void use_tool(Cursor *cursor) {
  if (mz_brush_is_stretching(cursor->brush)) {
    mz_brush_release(cursor->brush);
    return;
  }
  mz_brush_press(cursor->brush, show_cursor(cursor), 0);
  cursor->hold = HOLD_CORNER;
  if (!has_corner(cursor))
    end_stroke(cursor);
}

/* With nothing to call off or unmark, the key is left for the window. */
static gboolean escape(Cursor *cursor) {
  if (mz_brush_cancel(cursor->brush))
    return GDK_EVENT_STOP;
  const gboolean was_marked = mz_point_is_set(mz_viewport_get_marked(cursor->viewport));
  mz_viewport_mark(cursor->viewport, MZ_NO_POINT);
  return was_marked;
}

static gboolean edit(Cursor *cursor, guint key) {
  const int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));
  if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    paint(cursor, MZ_FLOOR);
  else if (key == GDK_KEY_s || key == GDK_KEY_g)
    mz_brush_place_end(cursor->brush, key == GDK_KEY_s ? MZ_END_START : MZ_END_GOAL,
                       show_cursor(cursor), 0);
  else if (digit >= MZ_FLOOR)
    paint(cursor, digit);
  else
    return GDK_EVENT_PROPAGATE;
  mz_brush_release(cursor->brush);
  return GDK_EVENT_STOP;
}

static gboolean is_modifier(guint key) {
  return key >= GDK_KEY_Shift_L && key <= GDK_KEY_Hyper_R;
}

static gboolean on_key_pressed(Cursor *cursor, guint key, guint code G_GNUC_UNUSED,
                               GdkModifierType keys) {
  static const guint arrows[][2] = {[MZ_NORTH] = {GDK_KEY_Up, GDK_KEY_KP_Up},
                                    [MZ_SOUTH] = {GDK_KEY_Down, GDK_KEY_KP_Down},
                                    [MZ_WEST] = {GDK_KEY_Left, GDK_KEY_KP_Left},
                                    [MZ_EAST] = {GDK_KEY_Right, GDK_KEY_KP_Right}};
  if (keys & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  for (MzDirection direction = 0; direction < G_N_ELEMENTS(arrows); direction++) {
    if (key == arrows[direction][0] || key == arrows[direction][1]) {
      move(cursor, direction, keys);
      return GDK_EVENT_STOP;
    }
  }
  if (key == GDK_KEY_Escape && !(keys & GDK_CONTROL_MASK))
    return escape(cursor);
  if ((keys & GDK_CONTROL_MASK) || is_modifier(key))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter ||
      (key == GDK_KEY_space && mz_brush_is_answering(cursor->brush))) {
    use_tool(cursor);
    return GDK_EVENT_STOP;
  }
  /* Any other key keeps the shape as it is, before it edits or runs the search. */
  if (mz_brush_is_stretching(cursor->brush))
    mz_brush_release(cursor->brush);
  return mz_brush_can_edit(cursor->brush) && edit(cursor, gdk_keyval_to_lower(key));
}

static void on_key_released(Cursor *cursor, guint key) {
  if (cursor->hold == HOLD_SHIFT && (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R))
    end_stroke(cursor);
}

void mz_cursor_install(GtkWidget *widget, MzDocument *document, MzViewport *viewport,
                       MzBrush *brush) {
  Cursor *cursor =
      g_memdup2(&(Cursor){document, viewport, brush, {-1, -1}, HOLD_NONE}, sizeof(Cursor));
  g_object_set_data_full(G_OBJECT(widget), "cell-cursor", cursor, g_free);
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), cursor);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), cursor);
  gtk_widget_add_controller(widget, keys);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(end_stroke), cursor);
  gtk_widget_add_controller(widget, focus);
}
