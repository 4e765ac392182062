#include "mz-viewport.h"

#include "mz-document-generation.h"
#include "mz-drawing-task.h"
#include "mz-editor.h"
#include "mz-widgets.h"

#include <math.h>

enum {
  MARGIN = 8,
  LARGEST_FITTED_CELL = 96,
  RULER_SIZE = 11,
  LEAST_RULER_SIZE = 9,
  RULER_SIZES_ACROSS = 32, /* the least that a canvas measures in that size */
  RULER_SIZES_DOWN = 22,
};

struct _MzViewport {
  GObject parent_instance;
  MzDocument *document;
  MzDrawing *drawing;    /* NULL for a kind that is drawn afresh each time */
  GCancellable *pending; /* while the drawing is out of date */
  gboolean is_akin;      /* the coming drawing is of an edit of the last */
  MzRect bounds;
  MzRect frame; /* what a fitted view fits */
  double largest_cell;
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
  MzHit pointed;
  MzState shown;
  MzHit marked;
  MzOverlay overlay;
  MzViews views;
  gboolean values;
  gboolean conceals;
  double text_scale;
  MzChip chips[MZ_MOST_CHIPS];
  guint chip_count;
};

G_DEFINE_FINAL_TYPE(MzViewport, mz_viewport, G_TYPE_OBJECT)

enum {
  PROP_OVERLAY = 1,
  PROP_CELL_VALUES,
  PROP_CONCEALS,
  PROP_TEXT_SCALE,
};

static const char *const overlay_ids[] = {"none", "heat", "heuristic", "order"};

static guint changed_signal;

static void announce(MzViewport *self) {
  g_signal_emit(self, changed_signal, 0);
}

/* A drawing holds its world, which an edit must then copy. So one that costs nothing to make is
 * never kept. */
static gboolean keeps_drawing(MzViewport *self) {
  return mz_drawing_get_methods(mz_document_get_kind(self->document))->is_quick != NULL;
}

MzDrawing *mz_viewport_dup_drawing(MzViewport *self) {
  if (keeps_drawing(self))
    return self->drawing != NULL ? mz_drawing_ref(self->drawing) : NULL;
  g_autoptr(MzWorld) world = mz_document_dup_shown_world(self->document);
  return mz_drawing_new(world, NULL, NULL, NULL);
}

gboolean mz_viewport_is_current(MzViewport *self) {
  return self->pending == NULL && mz_document_get_generation(self->document) == NULL;
}

static void reframe(MzViewport *self) {
  const MzEditorKind *kind = mz_editor_kind_of(self->document);
  self->frame = kind->frame != NULL && self->drawing != NULL
                    ? kind->frame(self->drawing, self->width, self->height)
                    : self->bounds;
}

static MzRect unite(MzRect a, MzRect b) {
  const double x = MIN(a.x, b.x);
  const double y = MIN(a.y, b.y);
  return (MzRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                  MAX(a.y + a.height, b.y + b.height) - y};
}

static void widen_frame(MzViewport *self) {
  const MzView view = mz_viewport_get_view(self);
  const MzRect seen = {-view.x / view.cell, -view.y / view.cell, self->width / view.cell,
                       self->height / view.cell};
  const MzRect whole = unite(seen, self->bounds);
  if (self->fitted && (whole.width + whole.height - seen.width - seen.height) * view.cell > MARGIN)
    self->frame = unite(self->frame, self->bounds);
}

static void take_measures(MzViewport *self) {
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(self);
  self->bounds = drawing->bounds;
  self->largest_cell = drawing->largest_cell;
  if (self->is_akin) {
    widen_frame(self);
  } else {
    self->fitted = TRUE;
    reframe(self);
  }
}

static void stop_drawing(MzViewport *self) {
  g_cancellable_cancel(self->pending);
  g_clear_object(&self->pending);
}

static void take_drawing(MzViewport *self, MzDrawing *drawing) {
  g_clear_object(&self->pending);
  g_clear_pointer(&self->drawing, mz_drawing_unref);
  self->drawing = drawing;
  take_measures(self);
}

static void on_drawn(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  MzDrawing *drawing = mz_drawing_new_finish(result, &error);
  if (drawing != NULL) {
    take_drawing(data, drawing);
    announce(data);
  } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_signal_emit_by_name(MZ_VIEWPORT(data)->document, "failed", error->message);
  }
}

static void redraw(MzViewport *self, const MzWorld *world) {
  MzDrawing *drawing = mz_drawing_is_quick(world, self->drawing)
                           ? mz_drawing_new(world, self->drawing, NULL, NULL)
                           : NULL;
  if (drawing != NULL) {
    take_drawing(self, drawing);
    return;
  }
  self->pending = g_cancellable_new();
  mz_drawing_new_async(world, self->drawing, self->pending, on_drawn, self);
}

static void on_document_changed(MzViewport *self, MzChange change) {
  self->marked = (MzHit){0};
  if (change == MZ_CHANGE_SETTLED || change == MZ_CHANGE_OPTIONS)
    return;
  g_autoptr(MzWorld) world = mz_document_dup_shown_world(self->document);
  const MzEditorKind *kind = mz_editor_kind_of(self->document);
  self->is_akin = change != MZ_CHANGE_DOCUMENT &&
                  (change != MZ_CHANGE_WORLD || kind->is_akin(world, self->bounds, self->drawing));
  stop_drawing(self);
  if (!self->is_akin)
    g_clear_pointer(&self->drawing, mz_drawing_unref);
  if (keeps_drawing(self))
    redraw(self, world);
  else
    take_measures(self);
  /* An edit may number the parts of a kept drawing afresh. */
  if (!self->is_akin || !mz_viewport_is_current(self) ||
      (keeps_drawing(self) && change != MZ_CHANGE_NUDGE)) {
    self->pointed = (MzHit){0};
    self->chip_count = 0;
  }
}

static void mz_viewport_get_property(GObject *object, guint id, GValue *value,
                                     GParamSpec *property G_GNUC_UNUSED) {
  if (id == PROP_OVERLAY)
    g_value_set_static_string(value, overlay_ids[MZ_VIEWPORT(object)->overlay]);
  else if (id == PROP_TEXT_SCALE)
    g_value_set_double(value, MZ_VIEWPORT(object)->text_scale);
  else if (id == PROP_CONCEALS)
    g_value_set_boolean(value, MZ_VIEWPORT(object)->conceals);
  else
    g_value_set_boolean(value, MZ_VIEWPORT(object)->values);
}

static void mz_viewport_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *property G_GNUC_UNUSED) {
  MzViewport *self = MZ_VIEWPORT(object);
  if (id == PROP_CELL_VALUES)
    self->values = g_value_get_boolean(value);
  if (id == PROP_CONCEALS)
    self->conceals = g_value_get_boolean(value);
  if (id == PROP_TEXT_SCALE)
    self->text_scale = g_value_get_double(value);
  for (guint i = 0; id == PROP_OVERLAY && i < G_N_ELEMENTS(overlay_ids); i++)
    if (g_strcmp0(overlay_ids[i], g_value_get_string(value)) == 0)
      self->overlay = i;
  announce(self);
}

static void mz_viewport_dispose(GObject *object) {
  g_clear_handle_id(&MZ_VIEWPORT(object)->resized, g_source_remove);
  stop_drawing(MZ_VIEWPORT(object));
  g_clear_pointer(&MZ_VIEWPORT(object)->drawing, mz_drawing_unref);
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
  g_object_class_install_property(object_class, PROP_CONCEALS,
                                  g_param_spec_boolean("conceals", NULL, NULL, FALSE, flags));
  g_object_class_install_property(object_class, PROP_TEXT_SCALE,
                                  g_param_spec_double("text-scale", NULL, NULL, 0.25, 8, 1, flags));
  changed_signal = g_signal_new("changed", MZ_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void mz_viewport_init(MzViewport *self) {
  self->scale = 1;
  self->bounds = self->frame = (MzRect){0, 0, 1, 1};
  self->fitted = TRUE;
}

MzViewport *mz_viewport_new(MzDocument *document) {
  MzViewport *self = g_object_new(MZ_TYPE_VIEWPORT, NULL);
  self->document = g_object_ref(document);
  MZ_CONNECT(document, "changed", on_document_changed, self);
  g_signal_connect_object(document, "changed", G_CALLBACK(announce), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  on_document_changed(self, MZ_CHANGE_DOCUMENT);
  return self;
}

static void tell_of_size(gpointer data) {
  MZ_VIEWPORT(data)->resized = 0;
  g_signal_emit(data, changed_signal, 0);
}

void mz_viewport_set_size(MzViewport *self, int width, int height) {
  /* The height alone changes when an edit adds to the legend. */
  const gboolean is_rearranged = width != self->width;
  self->width = width;
  self->height = height;
  if (is_rearranged)
    reframe(self);
  if (self->resized == 0)
    self->resized = g_idle_add_once(tell_of_size, self);
}

void mz_viewport_set_scale(MzViewport *self, double scale) {
  self->scale = scale;
}

double mz_viewport_get_ruler_size(MzViewport *self) {
  const int most = MIN(self->width / RULER_SIZES_ACROSS, self->height / RULER_SIZES_DOWN);
  return most < LEAST_RULER_SIZE ? 0 : MIN(round(RULER_SIZE * self->text_scale), most);
}

MzGutters mz_viewport_get_gutters(MzViewport *self) {
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(self);
  return drawing != NULL ? mz_rulers_measure(drawing, mz_document_get_options(self->document),
                                             mz_viewport_get_ruler_size(self))
                         : (MzGutters){0};
}

/* The part of the canvas that a fitted drawing may take. */
static MzRect get_room(MzViewport *self) {
  const MzGutters gutters = mz_viewport_get_gutters(self);
  const double left = MAX(gutters.left, MARGIN);
  const double top = MAX(gutters.top, MARGIN);
  return (MzRect){left, top, self->width - left - MARGIN, self->height - top - MARGIN};
}

static double fitted_cell(MzViewport *self) {
  const MzRect room = get_room(self);
  const MzView view = mz_view_fit(&(MzDrawing){.bounds = self->frame}, room.width * self->scale,
                                  room.height * self->scale);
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
  self->centre_x = self->frame.x + self->frame.width / 2;
  self->centre_y = self->frame.y + self->frame.height / 2;
}

MzView mz_viewport_get_view(MzViewport *self) {
  resolve_fit(self);
  const MzRect room = get_room(self);
  const double cell = get_cell(self);
  return (MzView){
      cell, round((room.x + room.width / 2 - self->centre_x * cell) * self->scale) / self->scale,
      round((room.y + room.height / 2 - self->centre_y * cell) * self->scale) / self->scale};
}

MzRect mz_viewport_get_bounds(MzViewport *self) {
  return self->bounds;
}

static MzScene make_scene(MzViewport *self, const MzDrawing *drawing) {
  return (MzScene){.drawing = drawing,
                   .view = mz_viewport_get_view(self),
                   .width = self->width,
                   .height = self->height,
                   .scale = self->scale};
}

MzHit mz_viewport_hit(MzViewport *self, double x, double y) {
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(self);
  const MzScene scene = make_scene(self, drawing);
  return mz_viewport_is_current(self) ? mz_scene_hit(&scene, x, y) : (MzHit){0};
}

MzRect mz_viewport_locate(MzViewport *self, MzHit part) {
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(self);
  const MzScene scene = make_scene(self, drawing);
  return mz_viewport_is_current(self) ? mz_scene_locate(&scene, part) : (MzRect){0};
}

void mz_viewport_fit(MzViewport *self) {
  self->fitted = TRUE;
  reframe(self);
  announce(self);
}

/* The centre stays over the drawing, so that it cannot be lost from sight. */
static void move_centre(MzViewport *self, double right, double down) {
  self->fitted = FALSE;
  const MzRect range = unite(self->frame, self->bounds);
  self->centre_x = CLAMP(self->centre_x + right, range.x, range.x + range.width);
  self->centre_y = CLAMP(self->centre_y + down, range.y, range.y + range.height);
  announce(self);
}

void mz_viewport_zoom_at(MzViewport *self, double factor, double x, double y) {
  resolve_fit(self);
  const MzRect room = get_room(self);
  const double before = get_cell(self);
  self->cell = CLAMP(self->cell * factor, fitted_cell(self) / 2,
                     MAX(self->largest_cell, LARGEST_FITTED_CELL));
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

MzHit mz_viewport_get_pointed(MzViewport *self) {
  return self->pointed;
}

void mz_viewport_point_at(MzViewport *self, MzHit part) {
  if (!mz_viewport_is_current(self) ||
      (part.kind == self->pointed.kind && part.index == self->pointed.index))
    return;
  self->pointed = part;
  announce(self);
}

/* How far to shift a span so that it lies within a length. */
static double find_shift(double first, double size, double length) {
  return first < 0 ? MARGIN - first : MIN(0, length - first - size);
}

static void bring_into_view(MzViewport *self, MzHit part) {
  if (self->fitted || part.kind == MZ_HIT_NONE)
    return;
  const MzRect rect = mz_viewport_locate(self, part);
  const MzGutters gutters = mz_viewport_get_gutters(self);
  const double right = find_shift(rect.x - gutters.left, rect.width, self->width - gutters.left);
  const double down = find_shift(rect.y - gutters.top, rect.height, self->height - gutters.top);
  if (right != 0 || down != 0)
    mz_viewport_pan(self, right, down);
}

void mz_viewport_reveal(MzViewport *self, MzHit part) {
  bring_into_view(self, part);
  mz_viewport_point_at(self, part);
}

MzHit mz_viewport_get_marked(MzViewport *self) {
  return self->marked;
}

void mz_viewport_mark(MzViewport *self, MzHit part) {
  if (!mz_viewport_is_current(self))
    return;
  self->marked = part;
  self->pointed = (MzHit){0};
  bring_into_view(self, part);
  announce(self);
}

void mz_viewport_set_shown(MzViewport *self, MzState state) {
  const gboolean is_new = state != self->shown;
  self->shown = state;
  if (is_new && self->pointed.kind == MZ_HIT_TILE)
    announce(self);
}

MzState mz_viewport_get_shown(MzViewport *self) {
  return self->shown;
}

MzHit mz_viewport_get_subject(MzViewport *self) {
  return self->pointed.kind != MZ_HIT_NONE ? self->pointed : self->marked;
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
    announce(self);
}

const MzChip *mz_viewport_get_chips(MzViewport *self, guint *count) {
  *count = self->chip_count;
  return self->chips;
}

MzOverlay mz_viewport_get_overlay(MzViewport *self) {
  if (self->conceals && self->overlay == MZ_OVERLAY_HEURISTIC)
    return MZ_OVERLAY_NONE;
  return mz_editor_kind_of(self->document)->has_no_overlays ? MZ_OVERLAY_NONE : self->overlay;
}

gboolean mz_viewport_has_values(MzViewport *self) {
  return self->values;
}

gboolean mz_viewport_conceals(MzViewport *self) {
  return self->conceals;
}

MzViews mz_viewport_get_views(MzViewport *self) {
  return self->views;
}

void mz_viewport_set_views(MzViewport *self, MzViews views) {
  self->views = views;
  announce(self);
}
