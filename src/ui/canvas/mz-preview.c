#include "mz-preview.h"

#include "mz-drawing-task.h"
#include "mz-pixels.h"
#include "mz-theme.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MARGIN = 8
};

struct _MzPreview {
  GtkDrawingArea parent_instance;
  MzDrawing *drawing;
  GCancellable *drawing_task;
};

G_DEFINE_FINAL_TYPE(MzPreview, mz_preview, GTK_TYPE_DRAWING_AREA)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                 gpointer data G_GNUC_UNUSED) {
  const MzDrawing *drawing = MZ_PREVIEW(area)->drawing;
  if (drawing == NULL)
    return;
  const double scale = mz_pixels_get_scale(GTK_WIDGET(area));
  const MzView pixels =
      mz_view_fit(drawing, (width - 2 * MARGIN) * scale, (height - 2 * MARGIN) * scale);
  const double margin = round(MARGIN * scale);
  const MzScene scene = {
      .drawing = drawing,
      .palette = mz_theme_get_palette(),
      .view = {pixels.cell / scale, (pixels.x + margin) / scale, (pixels.y + margin) / scale},
      .width = width,
      .height = height,
      .scale = scale,
      .grid_lines = mz_theme_has_grid_lines(),
  };
  const graphene_point_t offset = mz_pixels_get_offset(GTK_WIDGET(area));
  cairo_translate(cr, offset.x, offset.y);
  mz_paint(cr, &scene);
}

static void forget(MzPreview *self) {
  g_cancellable_cancel(self->drawing_task);
  g_clear_object(&self->drawing_task);
  g_clear_pointer(&self->drawing, mz_drawing_unref);
}

static void mz_preview_finalize(GObject *object) {
  forget(MZ_PREVIEW(object));
  G_OBJECT_CLASS(mz_preview_parent_class)->finalize(object);
}

static void mz_preview_class_init(MzPreviewClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_preview_finalize;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void mz_preview_init(MzPreview *self) {
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  mz_widget_set_name(self, _("Preview"));
  mz_theme_watch(self);
  mz_pixels_watch(self);
}

static void on_drawn(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer self) {
  MzDrawing *drawing = mz_drawing_new_finish(result, NULL);
  if (drawing == NULL)
    return;
  MZ_PREVIEW(self)->drawing = drawing;
  gtk_widget_queue_draw(self);
}

void mz_preview_show(MzPreview *self, const MzWorld *world) {
  forget(self);
  if (world != NULL && mz_drawing_is_quick(world, NULL)) {
    self->drawing = mz_drawing_new(world, NULL, NULL, NULL);
  } else if (world != NULL) {
    self->drawing_task = g_cancellable_new();
    mz_drawing_new_async(world, NULL, self->drawing_task, on_drawn, self);
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
