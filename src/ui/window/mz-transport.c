#include "mz-transport.h"

#include "mz-document-generation.h"
#include "mz-scrubber.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  NARROW_SLIDER = 70,
  WIDE_SLIDER = 96, /* any more, and a wide window cannot snap to half of 1366 pixels */
};

struct _MzTransport {
  AdwBin parent_instance;
  GtkButton *play;
  MzScrubber *scrubber;
  GtkWidget *previous_iteration;
  GtkWidget *next_iteration;
  GtkLabel *position;
  GtkWidget *speed_title;
  GtkRange *speed;
  GtkLabel *rate;
  MzPlayer *player;
  gboolean moving;
};

G_DEFINE_FINAL_TYPE(MzTransport, mz_transport, ADW_TYPE_BIN)

static void mz_transport_finalize(GObject *object) {
  g_clear_object(&MZ_TRANSPORT(object)->player);
  G_OBJECT_CLASS(mz_transport_parent_class)->finalize(object);
}

static void mz_transport_class_init(MzTransportClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_transport_finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(MZ_TYPE_SCRUBBER);
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-transport.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzTransport, play);
  gtk_widget_class_bind_template_child(widget_class, MzTransport, scrubber);
  gtk_widget_class_bind_template_child(widget_class, MzTransport, previous_iteration);
  gtk_widget_class_bind_template_child(widget_class, MzTransport, next_iteration);
  gtk_widget_class_bind_template_child(widget_class, MzTransport, position);
  gtk_widget_class_bind_template_child(widget_class, MzTransport, speed_title);
  gtk_widget_class_bind_template_child(widget_class, MzTransport, speed);

  gtk_widget_class_bind_template_child(widget_class, MzTransport, rate);
}

static void mz_transport_init(MzTransport *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_range_set_range(self->speed, 0, MZ_SPEED_MAX);
  gtk_range_set_increments(self->speed, 0.1, 1);
}

static void show_motion(MzTransport *self, MzPlayer *player) {
  if (self->moving == mz_player_is_moving(player))
    return;
  self->moving = !self->moving;
  const char *name = self->moving ? _("Pause") : _("Run");
  gtk_button_set_icon_name(self->play, self->moving ? "media-playback-pause-symbolic"
                                                    : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->play), name);
  mz_widget_set_name(self->play, name);
}

static void show_rate(MzTransport *self, GParamSpec *property G_GNUC_UNUSED, MzPlayer *player) {
  const guint64 rate = mz_player_get_rate(player);
  g_autofree char *text =
      rate == 0 ? g_strdup(_("Full speed"))
                : g_strdup_printf(ngettext("%s step/s", "%s steps/s", rate), MZ_COUNT(rate));
  mz_label_update(self->rate, text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->speed), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                 text, -1);
}

static void show_position(MzTransport *self) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  const char *step = MZ_COUNT(mz_player_get_position(self->player));
  const gboolean has_end = mz_lineup_is_known_whole(lineup) &&
                           mz_document_get_generation(mz_player_get_document(self->player)) == NULL;
  g_autofree char *text = has_end ? g_strdup_printf(_("Step %s of %s"), step,
                                                    MZ_COUNT(mz_lineup_count_known_steps(lineup)))
                                  : g_strdup_printf(_("Step %s"), step);
  mz_label_update(self->position, text);
  const gboolean iterates =
      (mz_run_get_options(mz_lineup_get_iterating(lineup))->algorithm->traits &
       MZ_TRAIT_THRESHOLDS) != 0;
  gtk_widget_set_visible(self->previous_iteration, iterates);
  gtk_widget_set_visible(self->next_iteration, iterates);
}

void mz_transport_set_narrow(MzTransport *self, gboolean narrow) {
  gtk_widget_set_visible(self->speed_title, !narrow);
  gtk_widget_set_size_request(GTK_WIDGET(self->speed), narrow ? NARROW_SLIDER : WIDE_SLIDER, -1);
}

void mz_transport_attach(MzTransport *self, MzWorkspace *workspace) {
  MzPlayer *player = self->player = g_object_ref(workspace->player);
  MZ_CONNECT(workspace->narrator, "changed", show_position, self);
  show_position(self);
  mz_scrubber_attach(self->scrubber, player);
  g_object_bind_property(player, "speed", gtk_range_get_adjustment(self->speed), "value",
                         G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  MZ_CONNECT(player, "changed", show_motion, self);
  MZ_CONNECT(player, "notify::speed", show_rate, self);
  show_rate(self, NULL, player);
}
