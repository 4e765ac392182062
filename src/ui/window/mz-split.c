#include "mz-split.h"

#include "mz-widgets.h"

enum {
  SIDEBAR_WIDTH = 364,
  FOLD_BELOW = 980,
  LEAST_CONTENT_WIDTH = FOLD_BELOW - SIDEBAR_WIDTH, /* the window itself is never this narrow */
};

struct _MzSplit {
  GtkWidget parent_instance;
  gboolean folded;
  gboolean beside; /* whether the sidebar shows in a wide window */
  gboolean over;   /* and in a narrow one */
  gboolean leading;
  gboolean ahead; /* whether it shows while it leads, at any width */
  gboolean suppressed;
  guint idle;
};

G_DEFINE_FINAL_TYPE(MzSplit, mz_split, GTK_TYPE_WIDGET)

enum {
  PROP_SHOW_SIDEBAR = 1,
  PROP_BESIDE
};

static GParamSpec *show_sidebar_property;

static gboolean *current_wish(MzSplit *self) {
  if (self->leading)
    return &self->ahead;
  return self->folded ? &self->over : &self->beside;
}

static void notify_fold(gpointer data) {
  MzSplit *self = data;
  self->idle = 0;
  g_object_notify_by_pspec(G_OBJECT(self), show_sidebar_property);
}

static GtkSizeRequestMode mz_split_get_request_mode(GtkWidget *widget G_GNUC_UNUSED) {
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void mz_split_measure(GtkWidget *widget, GtkOrientation orientation,
                             int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                             int *minimum_baseline G_GNUC_UNUSED,
                             int *natural_baseline G_GNUC_UNUSED) {
  GtkWidget *content = gtk_widget_get_first_child(widget);
  gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure(content, orientation, MAX(*minimum, LEAST_CONTENT_WIDTH), minimum, natural,
                       NULL, NULL);
}

static void mz_split_size_allocate(GtkWidget *widget, int width, int height,
                                   int baseline G_GNUC_UNUSED) {
  MzSplit *self = MZ_SPLIT(widget);
  GtkWidget *content = gtk_widget_get_first_child(widget);
  GtkWidget *sidebar = gtk_widget_get_last_child(widget);
  GtkRequisition least_content;
  GtkRequisition least_sidebar;
  gtk_widget_get_preferred_size(content, &least_content, NULL);
  gtk_widget_get_preferred_size(sidebar, &least_sidebar, NULL);
  const int side = MAX(SIDEBAR_WIDTH, least_sidebar.width);

  const gboolean folded = width < MAX(LEAST_CONTENT_WIDTH, least_content.width) + side;
  if (folded != self->folded) {
    self->folded = folded;
    self->over = FALSE;
    self->ahead = !folded;
    /* Whoever listens may change widgets, which must wait until the layout is done. */
    if (self->idle == 0)
      self->idle = g_idle_add_once(notify_fold, self);
  }
  const gboolean shown = *current_wish(self) && !self->suppressed;
  if (shown != gtk_widget_get_child_visible(sidebar))
    gtk_accessible_update_state(GTK_ACCESSIBLE(sidebar), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
  gtk_widget_set_child_visible(sidebar, shown);
  const int taken = shown && !folded ? side : 0;
  gtk_widget_size_allocate(
      content, &(GtkAllocation){self->leading ? taken : 0, 0, width - taken, height}, -1);
  if (shown)
    gtk_widget_size_allocate(sidebar,
                             &(GtkAllocation){self->leading ? 0 : width - side, 0, side,
                                              MAX(height, least_sidebar.height)},
                             -1);
}

static gboolean *find_wish(MzSplit *self, guint property) {
  return property == PROP_BESIDE ? &self->beside : current_wish(self);
}

static void mz_split_get_property(GObject *object, guint id, GValue *value,
                                  GParamSpec *property G_GNUC_UNUSED) {
  g_value_set_boolean(value, *find_wish(MZ_SPLIT(object), id));
}

static void mz_split_set_property(GObject *object, guint id, const GValue *value,
                                  GParamSpec *property G_GNUC_UNUSED) {
  *find_wish(MZ_SPLIT(object), id) = g_value_get_boolean(value);
  g_object_notify(object, id == PROP_SHOW_SIDEBAR ? "beside" : "show-sidebar");
  gtk_widget_queue_allocate(GTK_WIDGET(object));
}

static void mz_split_dispose(GObject *object) {
  g_clear_handle_id(&MZ_SPLIT(object)->idle, g_source_remove);
  mz_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(mz_split_parent_class)->dispose(object);
}

static void mz_split_class_init(MzSplitClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = mz_split_get_property;
  object_class->set_property = mz_split_set_property;
  object_class->dispose = mz_split_dispose;
  GTK_WIDGET_CLASS(class)->get_request_mode = mz_split_get_request_mode;
  GTK_WIDGET_CLASS(class)->measure = mz_split_measure;
  GTK_WIDGET_CLASS(class)->size_allocate = mz_split_size_allocate;
  show_sidebar_property = g_param_spec_boolean("show-sidebar", NULL, NULL, TRUE,
                                               G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(object_class, PROP_SHOW_SIDEBAR, show_sidebar_property);
  g_object_class_install_property(
      object_class, PROP_BESIDE,
      g_param_spec_boolean("beside", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void mz_split_init(MzSplit *self) {
  self->beside = TRUE;
}

gboolean mz_split_is_folded(MzSplit *self) {
  return self->folded;
}

gboolean mz_split_has_sidebar_beside(MzSplit *self) {
  return *current_wish(self) && !self->folded && !self->suppressed;
}

void mz_split_suppress_sidebar(MzSplit *self, gboolean suppressed) {
  self->suppressed = suppressed;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void mz_split_set_leading(MzSplit *self, gboolean leading) {
  if (self->leading == leading)
    return;
  self->leading = self->ahead = leading;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  g_object_notify_by_pspec(G_OBJECT(self), show_sidebar_property);
}

void mz_split_expect_width(MzSplit *self, int width) {
  self->folded = width < FOLD_BELOW;
}
