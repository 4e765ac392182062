#include "mz-scrubber.h"

#include "mz-theme.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MARK_GAP = 6, /* below the trough */
  MARK_HEIGHT = 6,
  CLOSEST_MARKS = 2,
};

struct _MzScrubber {
  GtkScale parent_instance;
  MzPlayer *player;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(MzScrubber, mz_scrubber, GTK_TYPE_SCALE)

/* GtkScale's own marks are widgets, and a run can have a hundred thousand iterations. */
static void mz_scrubber_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MzScrubber *self = MZ_SCRUBBER(widget);
  const MzOutline *outline =
      mz_run_get_outline(mz_lineup_get_iterating(mz_player_get_lineup(self->player)));
  const double steps = gtk_adjustment_get_upper(gtk_range_get_adjustment(GTK_RANGE(self)));
  const float shade = adw_style_manager_get_dark(adw_style_manager_get_default()) ? 1 : 0;
  GdkRectangle trough;
  gtk_range_get_range_rect(GTK_RANGE(self), &trough);
  int last = G_MININT;
  for (guint i = 0; outline != NULL && i < outline->iterations->len; i++) {
    const guint64 step = g_array_index(outline->iterations, MzIteration, i).first_step;
    const int x = trough.x + (int)((double)step / steps * (trough.width - 1));
    if (x < last + CLOSEST_MARKS)
      continue;
    last = x;
    gtk_snapshot_append_color(snapshot, &(GdkRGBA){shade, shade, shade, 0.45F},
                              &GRAPHENE_RECT_INIT((float)x,
                                                  (float)(trough.y + trough.height + MARK_GAP), 1,
                                                  MARK_HEIGHT));
  }
  GTK_WIDGET_CLASS(mz_scrubber_parent_class)->snapshot(widget, snapshot);
}

static void mz_scrubber_value_changed(GtkRange *range) {
  MzScrubber *self = MZ_SCRUBBER(range);
  if (GTK_RANGE_CLASS(mz_scrubber_parent_class)->value_changed != NULL)
    GTK_RANGE_CLASS(mz_scrubber_parent_class)->value_changed(range);
  if (self->player != NULL && !self->updating)
    mz_player_seek(self->player, (guint64)round(gtk_range_get_value(range)));
}

static void update(MzScrubber *self) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  GtkAdjustment *range = gtk_range_get_adjustment(GTK_RANGE(self));
  /* Until it is measured a run counts as long, or the knob would leap to the end and back. */
  const guint64 least = mz_lineup_is_known_whole(lineup) ? 1 : MZ_OUTLINED_STEPS;
  const double steps = (double)MAX(mz_lineup_count_known_steps(lineup), least);
  self->updating = TRUE;
  gtk_adjustment_configure(range, (double)mz_player_get_position(self->player), 0, steps, 1,
                           ceil(steps / 20), 0);
  self->updating = FALSE;
  gtk_widget_set_sensitive(GTK_WIDGET(self), mz_lineup_can_run(lineup));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void mz_scrubber_finalize(GObject *object) {
  g_clear_object(&MZ_SCRUBBER(object)->player);
  G_OBJECT_CLASS(mz_scrubber_parent_class)->finalize(object);
}

static void mz_scrubber_class_init(MzScrubberClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_scrubber_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = mz_scrubber_snapshot;
  GTK_RANGE_CLASS(class)->value_changed = mz_scrubber_value_changed;
}

static void mz_scrubber_init(MzScrubber *self) {
  gtk_range_set_round_digits(GTK_RANGE(self), 0);
  mz_widget_set_name(self, _("Timeline"));
  mz_theme_watch(self);
}

void mz_scrubber_attach(MzScrubber *self, MzPlayer *player) {
  self->player = g_object_ref(player);
  MZ_CONNECT(player, "changed", update, self);
  update(self);
}
