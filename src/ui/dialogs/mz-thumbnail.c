#include "mz-thumbnail.h"

#include "mz-drawing.h"
#include "mz-theme.h"
#include "mz-timeline.h"

enum {
  PANE_GAP = 4,
  FRAMES_A_SECOND = 30,
  LONGEST_PLAY = 5 * FRAMES_A_SECOND, /* in frames, as are the next two */
  LONGEST_STEP = 6,
  REST = FRAMES_A_SECOND,
};

struct _MzThumbnail {
  GtkDrawingArea parent_instance;
  MzDrawing *drawing;
  MzTimeline *timelines[MZ_EXAMPLE_MOST_PANES];
  guint count;   /* of timelines */
  guint64 steps; /* of the longest search */
  guint64 step;
  guint tick; /* 0 at rest */
  gint64 began;
};

G_DEFINE_FINAL_TYPE(MzThumbnail, mz_thumbnail, GTK_TYPE_DRAWING_AREA)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                 gpointer data G_GNUC_UNUSED) {
  const MzThumbnail *self = MZ_THUMBNAIL(area);
  const int across = self->count > 1 ? 2 : 1;
  const int down = self->count > 2 ? 2 : 1;
  MzScene scene = {.drawing = self->drawing,
                   .palette = mz_theme_get_palette(),
                   .width = (width + PANE_GAP) / across - PANE_GAP,
                   .height = (height + PANE_GAP) / down - PANE_GAP,
                   .scale = gtk_widget_get_scale_factor(GTK_WIDGET(area)),
                   .grid_lines = mz_theme_has_grid_lines()};
  scene.view = mz_view_fit(self->drawing, scene.width, scene.height);
  for (int i = 0; i < (int)MAX(self->count, 1); i++) {
    const int row = i / across;
    scene.picture = self->count > 0 ? mz_timeline_get_picture(self->timelines[i]) : NULL;
    cairo_save(cr);
    cairo_translate(cr, i % across * (scene.width + PANE_GAP), row * (scene.height + PANE_GAP));
    mz_paint(cr, &scene);
    cairo_restore(cr);
  }
}

/* No example is long enough to need slices. */
static void seek(MzThumbnail *self, guint64 step) {
  if (step == self->step)
    return;
  self->step = step;
  for (guint i = 0; i < self->count; i++)
    mz_timeline_seek(self->timelines[i], mz_target_step(step), G_MAXINT64);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                        gpointer data G_GNUC_UNUSED) {
  MzThumbnail *self = MZ_THUMBNAIL(widget);
  const guint64 frames = MIN(self->steps * LONGEST_STEP, LONGEST_PLAY);
  const guint64 frame = (g_get_monotonic_time() - self->began) * FRAMES_A_SECOND / G_USEC_PER_SEC;
  seek(self, MIN(frame % (frames + REST), frames) * self->steps / frames);
  return G_SOURCE_CONTINUE;
}

void mz_thumbnail_set_playing(MzThumbnail *self, gboolean playing) {
  if (playing && self->tick == 0 && self->steps > 0) {
    self->began = g_get_monotonic_time();
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
  } else if (!playing && self->tick != 0) {
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    self->tick = 0;
    seek(self, self->steps);
  }
}

static void mz_thumbnail_unmap(GtkWidget *widget) {
  mz_thumbnail_set_playing(MZ_THUMBNAIL(widget), FALSE);
  GTK_WIDGET_CLASS(mz_thumbnail_parent_class)->unmap(widget);
}

static void mz_thumbnail_finalize(GObject *object) {
  MzThumbnail *self = MZ_THUMBNAIL(object);
  for (guint i = 0; i < self->count; i++)
    mz_timeline_free(self->timelines[i]);
  mz_drawing_unref(self->drawing);
  G_OBJECT_CLASS(mz_thumbnail_parent_class)->finalize(object);
}

static void mz_thumbnail_class_init(MzThumbnailClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_thumbnail_finalize;
  GTK_WIDGET_CLASS(class)->unmap = mz_thumbnail_unmap;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "thumbnail");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void mz_thumbnail_init(MzThumbnail *self) {
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  mz_theme_watch(self);
}

MzThumbnail *mz_thumbnail_new(const MzWorld *world) {
  MzThumbnail *self = g_object_new(MZ_TYPE_THUMBNAIL, NULL);
  self->drawing = mz_drawing_new(world, NULL, NULL, NULL);
  mz_drawing_lay_across(self->drawing);
  return self;
}

MzThumbnail *mz_thumbnail_new_for_example(const MzExample *example) {
  g_autoptr(MzWorld) world = mz_example_make_world(example);
  MzThumbnail *self = mz_thumbnail_new(world);
  /* A puzzle shows its start and goal: its search may be long, and ends on the goal alone. */
  if (mz_world_get_kind(world) == MZ_KIND_PUZZLE)
    return self;
  MzOptions panes[MZ_EXAMPLE_MOST_PANES];
  self->count = mz_example_get_panes(example, panes);
  for (guint i = 0; i < self->count; i++)
    self->timelines[i] = mz_timeline_new(mz_search_new_in(world, &panes[i], NULL));
  seek(self, MZ_LAST_STEP);
  for (guint i = 0; i < self->count; i++)
    self->steps = MAX(self->steps, mz_timeline_get_outline(self->timelines[i])->steps);
  return self;
}
