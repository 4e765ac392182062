#include "mz-table.h"

#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MOST_LINES = 48,
  FEWEST_LINES = 3,
  ROWS_A_NOTCH = 3,
};

#define NO_ROW G_MAXUINT

struct _MzTable {
  GtkWidget parent_instance;
  const MzColumn *columns;
  MzTableRead read;
  MzTableDress dress;
  gpointer source;
  guint rows;
  guint chosen;
  GtkWidget *heading;
  GPtrArray *lines; /* the widgets that the rows in view pass through, made as they are needed */
  guint room;       /* how many of them fit */
  int line_height;
  GtkAdjustment *scroll; /* in rows */
  GtkWidget *scrollbar;
  guint idle;
};

G_DEFINE_FINAL_TYPE(MzTable, mz_table, GTK_TYPE_WIDGET)

static guint chosen_signal;
static guint activated_signal;

static GtkWidget *add_line(MzTable *self, const char *style) {
  GtkWidget *line =
      g_object_new(GTK_TYPE_GRID, "accessible-role",
                   style == NULL ? GTK_ACCESSIBLE_ROLE_LIST_ITEM : GTK_ACCESSIBLE_ROLE_GROUP,
                   "column-homogeneous", TRUE, "css-classes",
                   (const char *[]){"table-line", "numeric", style, NULL}, NULL);
  for (int i = 0, left = 0; self->columns[i].title != NULL; left += self->columns[i++].share)
    gtk_grid_attach(GTK_GRID(line),
                    g_object_new(GTK_TYPE_LABEL, "xalign", self->columns[i].at_right ? 1.0 : 0.0,
                                 "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                                 "margin-end", 3, NULL),
                    left, 0, self->columns[i].share, 1);
  gtk_widget_insert_before(line, GTK_WIDGET(self), self->scrollbar);
  return line;
}

static void fill_line(GtkWidget *line, char **cells) {
  for (GtkWidget *label = gtk_widget_get_first_child(line); label != NULL;
       label = gtk_widget_get_next_sibling(label))
    mz_label_update(GTK_LABEL(label), *cells++);
}

static char **read_row(MzTable *self, guint row) {
  char **cells = g_new0(char *, MZ_TABLE_MOST_COLUMNS + 1);
  self->read(self->source, row, cells);
  return cells;
}

static guint get_top_row(MzTable *self) {
  return (guint)round(gtk_adjustment_get_value(self->scroll));
}

static void dress_line(MzTable *self, GtkWidget *line, guint row, char **cells) {
  g_autofree char *name = g_strjoinv("; ", cells);
  mz_widget_set_name(line, name);
  gtk_accessible_update_state(GTK_ACCESSIBLE(line), GTK_ACCESSIBLE_STATE_SELECTED,
                              row == self->chosen, -1);
  guint column = 0;
  for (GtkWidget *label = gtk_widget_get_first_child(line); label != NULL;
       label = gtk_widget_get_next_sibling(label))
    self->dress(self->source, row, column++, GTK_LABEL(label));
}

static void fill_lines(MzTable *self) {
  while (self->lines->len < MIN(self->room, self->rows))
    g_ptr_array_add(self->lines, add_line(self, NULL));
  for (guint i = 0; i < self->lines->len; i++) {
    GtkWidget *line = self->lines->pdata[i];
    const guint row = get_top_row(self) + i;
    gtk_widget_set_visible(line, i < self->room && row < self->rows);
    if (!gtk_widget_get_visible(line))
      continue;
    g_auto(GStrv) cells = read_row(self, row);
    fill_line(line, cells);
    mz_widget_set_style(line, "chosen", row == self->chosen);
    if (self->dress != NULL)
      dress_line(self, line, row, cells);
  }
}

static void fit_rows(MzTable *self) {
  g_signal_handlers_block_by_func(self->scroll, fill_lines, self);
  gtk_adjustment_configure(self->scroll, gtk_adjustment_get_value(self->scroll), 0,
                           MAX(self->rows, self->room), 1, self->room, self->room);
  g_signal_handlers_unblock_by_func(self->scroll, fill_lines, self);
  gtk_widget_set_visible(self->scrollbar, self->rows > self->room);
  fill_lines(self);
}

void mz_table_refresh(MzTable *self, guint rows) {
  self->rows = rows;
  self->chosen = NO_ROW;
  fit_rows(self);
}

static void describe_row(MzTable *self, guint row) {
  g_auto(GStrv) cells = read_row(self, row);
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; cells[i] != NULL; i++)
    g_string_append_printf(text, "%s %s; ", _(self->columns[i].title), cells[i]);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text->str, -1);
}

static void show_chosen(MzTable *self, guint row) {
  self->chosen = row;
  if (self->room > 0)
    gtk_adjustment_clamp_page(self->scroll, row, row + 1);
  fill_lines(self);
  describe_row(self, row);
}

void mz_table_refresh_choosing(MzTable *self, guint rows, guint row) {
  self->rows = rows;
  self->chosen = row;
  fit_rows(self);
  if (row < rows)
    show_chosen(self, row);
}

void mz_table_set_dress(MzTable *self, MzTableDress dress) {
  self->dress = dress;
}

static void choose(MzTable *self, gint64 wanted) {
  if (self->rows == 0)
    return;
  show_chosen(self, CLAMP(wanted, 0, self->rows - 1));
  g_signal_emit(self, chosen_signal, 0, self->chosen);
}

static void on_pressed(MzTable *self, int count G_GNUC_UNUSED, double x G_GNUC_UNUSED, double y) {
  const int line = (int)y / self->line_height - 1;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (line >= 0 && (guint)line < self->room && get_top_row(self) + line < self->rows) {
    choose(self, get_top_row(self) + line);
    g_signal_emit(self, activated_signal, 0);
  }
}

static gboolean on_key(MzTable *self, guint key) {
  const gint64 row = self->chosen != NO_ROW ? (gint64)self->chosen : (gint64)get_top_row(self) - 1;
  const struct {
    guint key;
    gint64 row;
  } moves[] = {
      {GDK_KEY_Up, row - 1},
      {GDK_KEY_Down, row + 1},
      {GDK_KEY_Page_Up, row - self->room},
      {GDK_KEY_Page_Down, row + self->room},
      {GDK_KEY_Home, 0},
      {GDK_KEY_End, self->rows},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
    if (key == moves[i].key) {
      choose(self, moves[i].row);
      return GDK_EVENT_STOP;
    }
  }
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    g_signal_emit(self, activated_signal, 0);
  return GDK_EVENT_PROPAGATE;
}

static gboolean on_scroll(MzTable *self, double right G_GNUC_UNUSED, double down,
                          GtkEventControllerScroll *scroll) {
  const gboolean is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
  const double rows = is_wheel ? down * ROWS_A_NOTCH : down / self->line_height;
  gtk_adjustment_set_value(self->scroll, gtk_adjustment_get_value(self->scroll) + rows);
  return self->rows > self->room;
}

static GtkRequisition least_size(GtkWidget *widget) {
  GtkRequisition size = {0};
  gtk_widget_get_preferred_size(widget, &size, NULL);
  return size;
}

static void mz_table_measure(GtkWidget *widget, GtkOrientation orientation,
                             int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                             int *minimum_baseline G_GNUC_UNUSED,
                             int *natural_baseline G_GNUC_UNUSED) {
  const GtkRequisition heading = least_size(MZ_TABLE(widget)->heading);
  *minimum =
      orientation == GTK_ORIENTATION_VERTICAL ? (FEWEST_LINES + 1) * heading.height : heading.width;
  *natural = *minimum;
}

static void on_room_changed(gpointer data) {
  MzTable *self = data;
  self->idle = 0;
  fit_rows(self);
}

static void place(GtkWidget *child, GtkAllocation area) {
  if (!gtk_widget_get_visible(child))
    return;
  const GtkRequisition least = least_size(child);
  area.width = MAX(area.width, least.width);
  area.height = MAX(area.height, least.height);
  gtk_widget_size_allocate(child, &area, -1);
}

static void mz_table_size_allocate(GtkWidget *widget, int width, int height,
                                   int baseline G_GNUC_UNUSED) {
  MzTable *self = MZ_TABLE(widget);
  const int line = self->line_height = MAX(least_size(self->heading).height, 1);
  const int bar = least_size(self->scrollbar).width;
  const int beside = width - (gtk_widget_get_visible(self->scrollbar) ? bar : 0);
  place(self->heading, (GtkAllocation){0, 0, beside, line});
  for (guint i = 0; i < self->lines->len; i++)
    place(self->lines->pdata[i], (GtkAllocation){0, (int)(i + 1) * line, beside, line});
  place(self->scrollbar, (GtkAllocation){width - bar, line, bar, height - line});

  /* Labels must not change during a layout. */
  const guint room = CLAMP(height / line - 1, 1, MOST_LINES);
  if (room != self->room && self->idle == 0)
    self->idle = g_idle_add_once(on_room_changed, self);
  self->room = room;
}

static void mz_table_dispose(GObject *object) {
  MzTable *self = MZ_TABLE(object);
  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_pointer(&self->lines, g_ptr_array_unref);
  mz_widget_unparent_children(GTK_WIDGET(self));
  G_OBJECT_CLASS(mz_table_parent_class)->dispose(object);
}

static void mz_table_class_init(MzTableClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mz_table_dispose;
  widget_class->measure = mz_table_measure;
  widget_class->size_allocate = mz_table_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "rows");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
  chosen_signal = g_signal_new("chosen", MZ_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
  activated_signal = g_signal_new("activated", MZ_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void mz_table_init(MzTable *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  g_object_set(self, "focusable", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, "vexpand", TRUE, NULL);
  self->lines = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
  self->chosen = NO_ROW;
  self->line_height = 1;
  self->scroll = gtk_adjustment_new(0, 0, 1, 1, 1, 1);
  self->scrollbar = gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, self->scroll);
  gtk_widget_set_parent(self->scrollbar, widget);
  MZ_CONNECT(self->scroll, "value-changed", fill_lines, self);

  GtkGesture *click = gtk_gesture_click_new();
  MZ_CONNECT(click, "pressed", on_pressed, self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
  GtkEventController *keys = gtk_event_controller_key_new();
  MZ_CONNECT(keys, "key-pressed", on_key, self);
  gtk_widget_add_controller(widget, keys);
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  MZ_CONNECT(scroll, "scroll", on_scroll, self);
  gtk_widget_add_controller(widget, scroll);
}

void mz_table_set_columns(MzTable *self, const MzColumn *columns) {
  char *titles[MZ_TABLE_MOST_COLUMNS + 1] = {NULL};
  for (int i = 0; columns[i].title != NULL; i++)
    titles[i] = (char *)_(columns[i].title);
  self->columns = columns;
  g_ptr_array_set_size(self->lines, 0);
  g_clear_pointer(&self->heading, gtk_widget_unparent);
  self->heading = add_line(self, "byline");
  fill_line(self->heading, titles);
}

MzTable *mz_table_new(const char *name, const MzColumn *columns, MzTableRead read,
                      gpointer source) {
  MzTable *self = g_object_new(MZ_TYPE_TABLE, NULL);
  self->read = read;
  self->source = source;
  mz_widget_set_name(self, name);
  mz_widget_set_name(self->scrollbar, name);
  mz_table_set_columns(self, columns);
  return self;
}
