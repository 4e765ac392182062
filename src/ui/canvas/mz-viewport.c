#include "mz-viewport.h"

#include "mz-document-generation.h"
#include "mz-widgets.h"

#include <math.h>

enum {
  MARGIN = 8,
  LARGEST_FITTED_CELL = 96,
  LARGEST_CELL = 200,
  RULER_SIZE = 11,
  LEAST_RULER_SIZE = 9,
  RULER_SIZES_ACROSS = 32, /* the least that a canvas measures in that size */
  RULER_SIZES_DOWN = 22,
};

struct _MzViewport {
  GObject parent_instance;
  MzDocument *document;
  MzPoint grid_size;
  int width;
  int height;
  guint resized; /* an idle source, or 0 */
  double scale;
  gboolean fitted;
  /* Unless fitted: the side of a cell before rounding, and the position in cells of the room's
   * centre. */
  double cell;
  double centre_x;
  double centre_y;
  MzPoint pointed;
  MzPoint marked;
  MzOverlay overlay;
  MzOptions naming;
  gboolean values;
  double text_scale;
  MzChip chips[MZ_MOST_CHIPS];
  guint chip_count;
};

G_DEFINE_FINAL_TYPE(MzViewport, mz_viewport, G_TYPE_OBJECT)

enum {
  PROP_OVERLAY = 1,
  PROP_CELL_VALUES,
  PROP_TEXT_SCALE,
};

static const char *const overlay_ids[] = {"none", "heat", "heuristic", "order"};

static guint changed_signal;

static const MzGrid *get_grid(MzViewport *self) {
  return mz_document_get_shown_maze(self->document)->grid;
}

MzDrawing *mz_viewport_dup_drawing(MzViewport *self) {
  return mz_grid_drawing_new(mz_document_get_shown_maze(self->document));
}

static void on_document_changed(MzViewport *self, MzChange change) {
  const MzPoint size = {get_grid(self)->width, get_grid(self)->height};
  self->marked = MZ_NO_POINT;
  if (mz_document_get_generation(self->document) != NULL)
    self->pointed = MZ_NO_POINT;
  if (change != MZ_CHANGE_DOCUMENT && mz_point_equal(size, self->grid_size))
    return;
  self->grid_size = size;
  self->chip_count = 0;
  self->pointed = MZ_NO_POINT;
  mz_viewport_fit(self);
}

static void mz_viewport_get_property(GObject *object, guint id, GValue *value,
                                     GParamSpec *property G_GNUC_UNUSED) {
  if (id == PROP_OVERLAY)
    g_value_set_static_string(value, overlay_ids[MZ_VIEWPORT(object)->overlay]);
  else if (id == PROP_TEXT_SCALE)
    g_value_set_double(value, MZ_VIEWPORT(object)->text_scale);
  else
    g_value_set_boolean(value, MZ_VIEWPORT(object)->values);
}

static void mz_viewport_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *property G_GNUC_UNUSED) {
  MzViewport *self = MZ_VIEWPORT(object);
  if (id == PROP_CELL_VALUES)
    self->values = g_value_get_boolean(value);
  if (id == PROP_TEXT_SCALE)
    self->text_scale = g_value_get_double(value);
  for (guint i = 0; id == PROP_OVERLAY && i < G_N_ELEMENTS(overlay_ids); i++)
    if (g_strcmp0(overlay_ids[i], g_value_get_string(value)) == 0)
      self->overlay = i;
  g_signal_emit(self, changed_signal, 0);
}

static void mz_viewport_dispose(GObject *object) {
  g_clear_handle_id(&MZ_VIEWPORT(object)->resized, g_source_remove);
  g_clear_object(&MZ_VIEWPORT(object)->document);
  G_OBJECT_CLASS(mz_viewport_parent_class)->dispose(object);
}

static void mz_viewport_class_init(MzViewportClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  object_class->get_property = mz_viewport_get_property;
  object_class->set_property = mz_viewport_set_property;
  object_class->dispose = mz_viewport_dispose;
  g_object_class_install_property(
      object_class, PROP_OVERLAY,
      g_param_spec_string("overlay", NULL, NULL, overlay_ids[0], flags));
  g_object_class_install_property(object_class, PROP_CELL_VALUES,
                                  g_param_spec_boolean("cell-values", NULL, NULL, TRUE, flags));
  g_object_class_install_property(object_class, PROP_TEXT_SCALE,
                                  g_param_spec_double("text-scale", NULL, NULL, 0.25, 8, 1, flags));
  changed_signal = g_signal_new("changed", MZ_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void mz_viewport_init(MzViewport *self) {
  self->scale = 1;
}

MzViewport *mz_viewport_new(MzDocument *document) {
  MzViewport *self = g_object_new(MZ_TYPE_VIEWPORT, NULL);
  self->document = g_object_ref(document);
  MZ_CONNECT(document, "changed", on_document_changed, self);
  on_document_changed(self, MZ_CHANGE_DOCUMENT);
  return self;
}

static void tell_of_size(gpointer data) {
  MZ_VIEWPORT(data)->resized = 0;
  g_signal_emit(data, changed_signal, 0);
}

void mz_viewport_set_size(MzViewport *self, int width, int height) {
  self->width = width;
  self->height = height;
  if (self->resized == 0)
    self->resized = g_idle_add_once(tell_of_size, self);
}

void mz_viewport_set_scale(MzViewport *self, double scale) {
  self->scale = scale;
}

void mz_viewport_set_naming(MzViewport *self, const MzOptions *options) {
  self->naming = *options;
}

double mz_viewport_get_ruler_size(MzViewport *self) {
  const int most = MIN(self->width / RULER_SIZES_ACROSS, self->height / RULER_SIZES_DOWN);
  return most < LEAST_RULER_SIZE ? 0 : MIN(round(RULER_SIZE * self->text_scale), most);
}

MzGutters mz_viewport_get_gutters(MzViewport *self) {
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(self);
  return mz_rulers_measure(drawing, &self->naming, mz_viewport_get_ruler_size(self));
}

/* The part of the canvas that a fitted grid may take. */
static MzRect get_room(MzViewport *self) {
  const MzGutters gutters = mz_viewport_get_gutters(self);
  const double left = MAX(gutters.left, MARGIN);
  const double top = MAX(gutters.top, MARGIN);
  return (MzRect){left, top, self->width - left - MARGIN, self->height - top - MARGIN};
}

static double fitted_cell(MzViewport *self) {
  const MzRect room = get_room(self);
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(self);
  const MzView view = mz_view_fit(drawing, room.width * self->scale, room.height * self->scale);
  return MIN(view.cell / self->scale, LARGEST_FITTED_CELL);
}

static double get_cell(MzViewport *self) {
  return mz_view_round_cell(self->cell, self->scale);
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
  const MzRect room = get_room(self);
  const double cell = get_cell(self);
  return (MzView){
      cell, round((room.x + room.width / 2 - self->centre_x * cell) * self->scale) / self->scale,
      round((room.y + room.height / 2 - self->centre_y * cell) * self->scale) / self->scale};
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
  const MzRect room = get_room(self);
  const double before = get_cell(self);
  self->cell = CLAMP(self->cell * factor, fitted_cell(self) / 2, LARGEST_CELL);
  const double shift = 1 / before - 1 / get_cell(self);
  move_centre(self, (x - room.x - room.width / 2) * shift, (y - room.y - room.height / 2) * shift);
}

void mz_viewport_zoom(MzViewport *self, double factor) {
  const MzRect room = get_room(self);
  mz_viewport_zoom_at(self, factor, room.x + room.width / 2, room.y + room.height / 2);
}

void mz_viewport_pan(MzViewport *self, double right, double down) {
  resolve_fit(self);
  move_centre(self, -right / get_cell(self), -down / get_cell(self));
}

MzPoint mz_viewport_get_pointed(MzViewport *self) {
  return self->pointed;
}

void mz_viewport_point_at(MzViewport *self, MzPoint point) {
  if (!mz_grid_contains(get_grid(self), point) ||
      mz_document_get_generation(self->document) != NULL)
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

static void bring_into_view(MzViewport *self, MzPoint point) {
  const MzView view = mz_viewport_get_view(self);
  const MzGutters gutters = mz_viewport_get_gutters(self);
  const double right = find_shift(view.x + point.x * view.cell - gutters.left, view.cell,
                                  self->width - gutters.left);
  const double down =
      find_shift(view.y + point.y * view.cell - gutters.top, view.cell, self->height - gutters.top);
  if (!self->fitted && (right != 0 || down != 0))
    mz_viewport_pan(self, right, down);
}

void mz_viewport_reveal(MzViewport *self, MzPoint point) {
  bring_into_view(self, point);
  mz_viewport_point_at(self, point);
}

MzPoint mz_viewport_get_marked(MzViewport *self) {
  return self->marked;
}

void mz_viewport_mark(MzViewport *self, MzPoint point) {
  self->marked = point;
  self->pointed = MZ_NO_POINT;
  if (mz_point_is_set(point))
    bring_into_view(self, point);
  g_signal_emit(self, changed_signal, 0);
}

MzPoint mz_viewport_get_subject(MzViewport *self) {
  return mz_point_is_set(self->pointed) ? self->pointed : self->marked;
}

void mz_viewport_set_chips(MzViewport *self, const MzChip *chips, guint count) {
  count = MIN(count, MZ_MOST_CHIPS);
  gboolean changed = count != self->chip_count;
  for (guint i = 0; i < count; i++) {
    changed |= chips[i].state != self->chips[i].state || chips[i].role != self->chips[i].role;
    self->chips[i] = chips[i];
  }
  self->chip_count = count;
  if (changed)
    g_signal_emit(self, changed_signal, 0);
}

const MzChip *mz_viewport_get_chips(MzViewport *self, guint *count) {
  *count = self->chip_count;
  return self->chips;
}

MzOverlay mz_viewport_get_overlay(MzViewport *self) {
  return self->overlay;
}

gboolean mz_viewport_has_values(MzViewport *self) {
  return self->values;
}
