#include "mz-pair.h"

#include "mz-widgets.h"

#define FIRST_SHARE 0.56

enum {
  GAP = 7,
  INSET = 12, /* of the ends of the line */
};

struct _MzPair {
  GtkWidget parent_instance;
  GtkWidget *first;
  GtkWidget *line;
  GtkWidget *second;
  double first_share;
};

G_DEFINE_FINAL_TYPE(MzPair, mz_pair, GTK_TYPE_WIDGET)

static void place(GtkWidget *child, GtkAllocation room, gboolean is_turned) {
  GtkRequisition least;
  if (!gtk_widget_should_layout(child))
    return;
  if (is_turned)
    room = (GtkAllocation){room.y, room.x, room.height, room.width};
  gtk_widget_get_preferred_size(child, &least, NULL);
  room.width = MAX(room.width, least.width);
  room.height = MAX(room.height, least.height);
  gtk_widget_size_allocate(child, &room, -1);
}

static void mz_pair_size_allocate(GtkWidget *widget, int width, int height,
                                  int baseline G_GNUC_UNUSED) {
  MzPair *self = MZ_PAIR(widget);
  const gboolean is_turned = height > width;
  const int length = MAX(width, height);
  const int breadth = MIN(width, height);
  const gboolean is_split =
      gtk_widget_get_visible(self->first) && gtk_widget_get_visible(self->second);
  const int end = is_split ? (int)(self->first_share * length) : length;
  const int beginning = is_split ? end + GAP : 0;
  gtk_widget_set_child_visible(self->line, is_split);
  place(self->first, (GtkAllocation){0, 0, end, breadth}, is_turned);
  place(self->line, (GtkAllocation){end + GAP / 2, INSET, 1, breadth - 2 * INSET}, is_turned);
  place(self->second, (GtkAllocation){beginning, 0, length - beginning, breadth}, is_turned);
}

static void mz_pair_dispose(GObject *object) {
  mz_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(mz_pair_parent_class)->dispose(object);
}

static void mz_pair_class_init(MzPairClass *class) {
  G_OBJECT_CLASS(class)->dispose = mz_pair_dispose;
  GTK_WIDGET_CLASS(class)->size_allocate = mz_pair_size_allocate;
}

static void mz_pair_init(MzPair *self) {
  self->first_share = FIRST_SHARE;
  gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}

void mz_pair_set_second_share(MzPair *self, double share) {
  const double first_share = share > 0 ? 1 - share : FIRST_SHARE;
  if (first_share != self->first_share)
    gtk_widget_queue_allocate(GTK_WIDGET(self));
  self->first_share = first_share;
}

GtkWidget *mz_pair_new(GtkWidget *first, GtkWidget *second) {
  MzPair *self = g_object_new(MZ_TYPE_PAIR, NULL);
  self->first = first;
  self->line = gtk_separator_new(GTK_ORIENTATION_VERTICAL);
  self->second = second;
  gtk_widget_set_parent(first, GTK_WIDGET(self));
  gtk_widget_set_parent(self->line, GTK_WIDGET(self));
  gtk_widget_set_parent(second, GTK_WIDGET(self));
  return GTK_WIDGET(self);
}
