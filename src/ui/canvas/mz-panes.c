#include "mz-panes.h"

#include "mz-widgets.h"

enum {
  GAP = 8,
  TITLE_HEIGHT = 32,
  NARROWEST_PANE = 250, /* in which a title can be read */
};

struct _MzPanes {
  GtkWidget parent_instance;
  MzWorkspace *workspace;
  MzPane *panes[MZ_MOST_RUNS];
  int count;
  MzTitle title;
};

G_DEFINE_FINAL_TYPE(MzPanes, mz_panes, GTK_TYPE_WIDGET)

static GtkRequisition divide(const MzPanes *self, int columns, int width, int height) {
  const int rows = (self->count + columns - 1) / columns;
  return (GtkRequisition){(width + GAP) / columns - GAP, (height + GAP) / rows - GAP};
}

static int choose_columns(const MzPanes *self, int width, int height) {
  const MzRect bounds = mz_viewport_get_bounds(self->workspace->viewport);
  int best = 1;
  double largest = -G_MAXDOUBLE;
  for (int columns = 1; columns <= self->count; columns++) {
    const GtkRequisition pane = divide(self, columns, width, height);
    const double cell =
        MIN(pane.width / bounds.width, (pane.height - TITLE_HEIGHT) / bounds.height);
    if (pane.width >= NARROWEST_PANE && cell > largest) {
      largest = cell;
      best = columns;
    }
  }
  return best;
}

static void mz_panes_size_allocate(GtkWidget *widget, int width, int height,
                                   int baseline G_GNUC_UNUSED) {
  MzPanes *self = MZ_PANES(widget);
  const int columns = choose_columns(self, width, height);
  const GtkRequisition size = divide(self, columns, width, height);
  for (int i = 0; i < self->count; i++) {
    GtkRequisition least;
    gtk_widget_get_preferred_size(GTK_WIDGET(self->panes[i]), &least, NULL);
    const GtkAllocation place = {i % columns * (size.width + GAP),
                                 i / columns * (size.height + GAP), MAX(size.width, least.width),
                                 MAX(size.height, least.height)};
    gtk_widget_size_allocate(GTK_WIDGET(self->panes[i]), &place, -1);
  }
}

void mz_panes_set_titles(MzPanes *self, MzTitle title) {
  self->title = title;
  const MzTitle alone = title == MZ_TITLE_NAME ? MZ_TITLE_NONE : title;
  const MzTitle compared = title == MZ_TITLE_NONE ? MZ_TITLE_CONTROLS : title;
  for (int i = 0; i < self->count; i++)
    mz_pane_set_title(self->panes[i], self->count == 1 ? alone : compared);
}

void mz_panes_focus(MzPanes *self, gboolean next) {
  if (self->count > 0)
    mz_pane_focus(
        self->panes[(mz_lineup_get_active(self->workspace->lineup) + next) % self->count]);
}

void mz_panes_zoom_trees(MzPanes *self, double factor) {
  for (int i = 0; i < self->count; i++)
    mz_pane_zoom_tree(self->panes[i], factor);
}

/* Moving the focus makes a pane the active one, and so comes back here: it is done last. */
static void arrange(MzPanes *self) {
  const int count = (int)mz_lineup_count(self->workspace->lineup);
  gboolean had_focus = FALSE;
  for (; self->count < count; self->count++) {
    self->panes[self->count] = mz_pane_new(self->workspace, self->count);
    gtk_widget_set_parent(GTK_WIDGET(self->panes[self->count]), GTK_WIDGET(self));
  }
  while (self->count > count) {
    GtkWidget *pane = GTK_WIDGET(self->panes[--self->count]);
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)) == pane) {
      had_focus = TRUE;
      gtk_root_set_focus(gtk_widget_get_root(pane), NULL);
    }
    gtk_widget_unparent(pane);
  }
  mz_panes_set_titles(self, self->title);
  if (had_focus)
    mz_panes_focus(self, FALSE);
}

static void on_document_changed(GtkWidget *self, MzChange change) {
  if (change == MZ_CHANGE_WORLD || change == MZ_CHANGE_DOCUMENT)
    gtk_widget_queue_allocate(self);
}

static void mz_panes_dispose(GObject *object) {
  MzPanes *self = MZ_PANES(object);
  self->count = 0;
  mz_widget_unparent_children(GTK_WIDGET(self));
  g_clear_object(&self->workspace);
  G_OBJECT_CLASS(mz_panes_parent_class)->dispose(object);
}

static void mz_panes_class_init(MzPanesClass *class) {
  G_OBJECT_CLASS(class)->dispose = mz_panes_dispose;
  GTK_WIDGET_CLASS(class)->size_allocate = mz_panes_size_allocate;
}

static void mz_panes_init(MzPanes *self G_GNUC_UNUSED) {
}

void mz_panes_attach(MzPanes *self, MzWorkspace *workspace) {
  self->workspace = g_object_ref(workspace);
  MZ_CONNECT(workspace->lineup, "rearranged", arrange, self);
  MZ_CONNECT(workspace->document, "changed", on_document_changed, self);
  arrange(self);
}
