#include "mz-viewport.h"

#include "mz-widgets.h"

enum {
  MARGIN = 8,
  LARGEST_FITTED_CELL = 96,
  LARGEST_CELL = 200,
};

struct _MzViewport {
  GObject parent_instance;
  MzDocument *document;
  MzPoint grid_size;
  int width;
  int height;
  gboolean fitted;
  /* Unless fitted: the side of a cell, and the position in cells of the canvas's centre. */
  double cell;
  double centre_x;
  double centre_y;
  MzPoint pointed;
};

G_DEFINE_FINAL_TYPE(MzViewport, mz_viewport, G_TYPE_OBJECT)

static guint changed_signal;

static const MzGrid *get_grid(MzViewport *self) {
  return mz_document_get_maze(self->document)->grid;
}

static void on_document_changed(MzViewport *self, MzChange change) {
  const MzPoint size = {get_grid(self)->width, get_grid(self)->height};
  if (change != MZ_CHANGE_DOCUMENT && mz_point_equal(size, self->grid_size))
    return;
  self->grid_size = size;
  self->pointed = MZ_NO_POINT;
  mz_viewport_fit(self);
}

static void mz_viewport_dispose(GObject *object) {
  g_clear_object(&MZ_VIEWPORT(object)->document);
  G_OBJECT_CLASS(mz_viewport_parent_class)->dispose(object);
}

static void mz_viewport_class_init(MzViewportClass *class) {
  G_OBJECT_CLASS(class)->dispose = mz_viewport_dispose;
  changed_signal = g_signal_new("changed", MZ_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void mz_viewport_init(MzViewport *self G_GNUC_UNUSED) {
}

MzViewport *mz_viewport_new(MzDocument *document) {
  MzViewport *self = g_object_new(MZ_TYPE_VIEWPORT, NULL);
  self->document = g_object_ref(document);
  MZ_CONNECT(document, "changed", on_document_changed, self);
  on_document_changed(self, MZ_CHANGE_DOCUMENT);
  return self;
}

void mz_viewport_set_size(MzViewport *self, int width, int height) {
  self->width = width;
  self->height = height;
}

static double fitted_cell(MzViewport *self) {
  const MzView view =
      mz_view_fit(get_grid(self), self->width - 2 * MARGIN, self->height - 2 * MARGIN);
  return MIN(view.cell, LARGEST_FITTED_CELL);
}

/* Turns a fitted view into an explicit one that looks the same. */
static void resolve_fit(MzViewport *self) {
  if (!self->fitted)
    return;
  self->cell = fitted_cell(self);
  self->centre_x = get_grid(self)->width / 2.0;
  self->centre_y = get_grid(self)->height / 2.0;
}

MzView mz_viewport_get_view(MzViewport *self) {
  resolve_fit(self);
  return (MzView){self->cell, self->width / 2.0 - self->centre_x * self->cell,
                  self->height / 2.0 - self->centre_y * self->cell};
}

void mz_viewport_fit(MzViewport *self) {
  self->fitted = TRUE;
  g_signal_emit(self, changed_signal, 0);
}

/* The centre stays over the grid, so that the maze cannot be lost from sight. */
static void move_centre(MzViewport *self, double right, double down) {
  self->fitted = FALSE;
  self->centre_x = CLAMP(self->centre_x + right, 0, get_grid(self)->width);
  self->centre_y = CLAMP(self->centre_y + down, 0, get_grid(self)->height);
  g_signal_emit(self, changed_signal, 0);
}

void mz_viewport_zoom_at(MzViewport *self, double factor, double x, double y) {
  resolve_fit(self);
  const double before = self->cell;
  self->cell = CLAMP(before * factor, fitted_cell(self) / 2, LARGEST_CELL);
  const double shift = 1 / before - 1 / self->cell;
  move_centre(self, (x - self->width / 2.0) * shift, (y - self->height / 2.0) * shift);
}

void mz_viewport_zoom(MzViewport *self, double factor) {
  mz_viewport_zoom_at(self, factor, self->width / 2.0, self->height / 2.0);
}

void mz_viewport_pan(MzViewport *self, double right, double down) {
  resolve_fit(self);
  move_centre(self, -right / self->cell, -down / self->cell);
}

MzPoint mz_viewport_get_pointed(MzViewport *self) {
  return self->pointed;
}

void mz_viewport_point_at(MzViewport *self, MzPoint point) {
  if (!mz_grid_contains(get_grid(self), point))
    point = MZ_NO_POINT;
  if (mz_point_equal(point, self->pointed))
    return;
  self->pointed = point;
  g_signal_emit(self, changed_signal, 0);
}

/* How far to shift a span so that it lies within a length. */
static double find_shift(double first, double size, double length) {
  return first < 0 ? MARGIN - first : MIN(0, length - first - size);
}

void mz_viewport_reveal(MzViewport *self, MzPoint point) {
  const MzView view = mz_viewport_get_view(self);
  const double right = find_shift(view.x + point.x * view.cell, view.cell, self->width);
  const double down = find_shift(view.y + point.y * view.cell, view.cell, self->height);
  if (!self->fitted && (right != 0 || down != 0))
    mz_viewport_pan(self, right, down);
  mz_viewport_point_at(self, point);
}
