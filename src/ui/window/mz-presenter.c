#include "mz-presenter.h"

#include "mz-widgets.h"

#define USUAL_SCALE 2.0
#define LARGEST_SCALE 5.0
#define NOTCH 0.25

struct _MzPresenter {
  GObject parent_instance;
  GtkWindow *window;
  MzWorkspace *workspace;
  gboolean active;
  double scale;
};

G_DEFINE_FINAL_TYPE(MzPresenter, mz_presenter, G_TYPE_OBJECT)

enum {
  PROP_ACTIVE = 1,
  PROP_TEXT_SCALE
};

gboolean mz_presenter_is_active(MzPresenter *self) {
  return self->active;
}

double mz_presenter_get_text_scale(MzPresenter *self) {
  return self->active ? self->scale : 1;
}

void mz_presenter_size_text(MzPresenter *self, int notches) {
  self->scale = notches == 0 ? USUAL_SCALE : CLAMP(self->scale + notches * NOTCH, 1, LARGEST_SCALE);
  g_object_notify(G_OBJECT(self), "text-scale");
}

static void mz_presenter_get_property(GObject *object, guint id, GValue *value,
                                      GParamSpec *property G_GNUC_UNUSED) {
  if (id == PROP_ACTIVE)
    g_value_set_boolean(value, MZ_PRESENTER(object)->active);
  else
    g_value_set_double(value, mz_presenter_get_text_scale(MZ_PRESENTER(object)));
}

static void mz_presenter_set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                                      GParamSpec *property) {
  MzPresenter *self = MZ_PRESENTER(object);
  if (self->active == g_value_get_boolean(value))
    return;
  self->active = !self->active;
  g_object_set(self->window, "fullscreened", self->active, NULL);
  mz_viewport_fit(self->workspace->viewport);
  g_object_notify_by_pspec(object, property);
  g_object_notify(object, "text-scale");
}

static void mz_presenter_finalize(GObject *object) {
  g_object_unref(MZ_PRESENTER(object)->workspace);
  G_OBJECT_CLASS(mz_presenter_parent_class)->finalize(object);
}

static void mz_presenter_class_init(MzPresenterClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = mz_presenter_get_property;
  object_class->set_property = mz_presenter_set_property;
  object_class->finalize = mz_presenter_finalize;
  g_object_class_install_property(
      object_class, PROP_ACTIVE,
      g_param_spec_boolean("active", NULL, NULL, FALSE,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property(object_class, PROP_TEXT_SCALE,
                                  g_param_spec_double("text-scale", NULL, NULL, 1, LARGEST_SCALE, 1,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void mz_presenter_init(MzPresenter *self) {
  self->scale = USUAL_SCALE;
}

/* A second click on the state lets go of it. */
static void point_at(MzPresenter *self, MzState state) {
  MzViewport *viewport = self->workspace->viewport;
  const gboolean is_marked = state == mz_hit_get_state(mz_viewport_get_marked(viewport));
  mz_viewport_mark(viewport, mz_hit_state(is_marked ? MZ_NO_STATE : state));
}

static gboolean on_key(MzPresenter *self, guint key) {
  if (key != GDK_KEY_Escape || !self->active)
    return GDK_EVENT_PROPAGATE;
  g_object_set(self, "active", FALSE, NULL);
  return GDK_EVENT_STOP;
}

/* The desktop has its own ways out of full screen. */
static void on_fullscreen_changed(MzPresenter *self) {
  if (!gtk_window_is_fullscreen(self->window))
    g_object_set(self, "active", FALSE, NULL);
}

MzPresenter *mz_presenter_new(GtkWindow *window, MzWorkspace *workspace) {
  MzPresenter *self = g_object_new(MZ_TYPE_PRESENTER, NULL);
  self->window = window;
  self->workspace = g_object_ref(workspace);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  MZ_CONNECT(keys, "key-pressed", on_key, self);
  gtk_widget_add_controller(GTK_WIDGET(window), keys);
  MZ_CONNECT(window, "notify::fullscreened", on_fullscreen_changed, self);
  MZ_CONNECT(workspace->tools, "pointed", point_at, self);
  g_object_bind_property(self, "text-scale", workspace->viewport, "text-scale", G_BINDING_DEFAULT);
  return self;
}
