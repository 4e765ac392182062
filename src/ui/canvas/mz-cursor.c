#include "mz-cursor.h"

enum {
  LONG_MOVE = 10
};

typedef struct {
  MzDocument *document;
  MzViewport *viewport;
  MzBrush *brush;
  MzPoint last;     /* where the cursor comes back after the pointer has left */
  gboolean drawing; /* Shift is held through a stroke */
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
  if (cursor->drawing)
    mz_brush_release(cursor->brush);
  cursor->drawing = FALSE;
}

static void move(Cursor *cursor, MzDirection direction, GdkModifierType keys) {
  MzPoint point = show_cursor(cursor);
  if (!(keys & GDK_SHIFT_MASK) || mz_brush_is_answering(cursor->brush)) {
    end_stroke(cursor);
  } else if (!cursor->drawing) {
    cursor->drawing = TRUE;
    mz_brush_begin_line(cursor->brush, point);
  }
  /* Only now, as an edit frees the grid if a search was sharing it. */
  const MzGrid *grid = mz_document_get_maze(cursor->document)->grid;
  for (int left = keys & GDK_CONTROL_MASK ? LONG_MOVE : 1; left > 0; left--)
    if (mz_grid_contains(grid, mz_point_moved(point, direction)))
      point = mz_point_moved(point, direction);
  cursor->last = point;
  mz_viewport_reveal(cursor->viewport, point);
  if (cursor->drawing)
    mz_brush_drag(cursor->brush, point);
}

static void paint(Cursor *cursor, guint8 value) {
  const MzPoint point = show_cursor(cursor);
  mz_document_paint(cursor->document, point, point, value);
}

static gboolean edit(Cursor *cursor, guint key) {
  if (mz_brush_is_answering(cursor->brush)) {
    if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_space)
      return GDK_EVENT_PROPAGATE;
    key = GDK_KEY_Return;
  }
  switch (gdk_keyval_to_lower(key)) {
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    mz_brush_press(cursor->brush, show_cursor(cursor), 0);
    break;
  case GDK_KEY_Delete:
  case GDK_KEY_BackSpace:
    paint(cursor, MZ_FLOOR);
    break;
  case GDK_KEY_Escape:
    mz_viewport_mark(cursor->viewport, MZ_NO_POINT);
    break;
  case GDK_KEY_s:
    mz_brush_place_end(cursor->brush, MZ_END_START, show_cursor(cursor), 0);
    break;
  case GDK_KEY_g:
    mz_brush_place_end(cursor->brush, MZ_END_GOAL, show_cursor(cursor), 0);
    break;
  default:
    if (g_unichar_digit_value(gdk_keyval_to_unicode(key)) < MZ_FLOOR)
      return GDK_EVENT_PROPAGATE;
    paint(cursor, g_unichar_digit_value(gdk_keyval_to_unicode(key)));
  }
  mz_brush_release(cursor->brush);
  return GDK_EVENT_STOP;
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
  return !(keys & GDK_CONTROL_MASK) && edit(cursor, key);
}

static void on_key_released(Cursor *cursor, guint key) {
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    end_stroke(cursor);
}

void mz_cursor_install(GtkWidget *widget, MzDocument *document, MzViewport *viewport,
                       MzBrush *brush) {
  Cursor *cursor = g_memdup2(&(Cursor){document, viewport, brush, {-1, -1}, FALSE}, sizeof(Cursor));
  g_object_set_data_full(G_OBJECT(widget), "cell-cursor", cursor, g_free);
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), cursor);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), cursor);
  gtk_widget_add_controller(widget, keys);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(end_stroke), cursor);
  gtk_widget_add_controller(widget, focus);
}
