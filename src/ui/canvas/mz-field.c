#include "mz-field.h"

#include "mz-widgets.h"

enum {
  FEWEST_CHARACTERS = 3,
  MOST_CHARACTERS = 24,
};

struct _MzField {
  GtkEntry parent_instance;
  gboolean is_open;
  gboolean is_number;
  MzRect place;
};

G_DEFINE_FINAL_TYPE(MzField, mz_field, GTK_TYPE_ENTRY)

static guint ended_signal;

static void end(MzField *self, MzFieldEnd how) {
  if (self->is_open)
    g_signal_emit(self, ended_signal, 0, how);
}

static void on_activate(MzField *self) {
  end(self, MZ_FIELD_ACCEPTED);
}

static gboolean has_focus(MzField *self) {
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
  return focus != NULL && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
}

/* It stays open while the user looks at another window. */
static void on_leave(MzField *self) {
  if (!has_focus(self))
    end(self, MZ_FIELD_LEFT);
}

static void fit_text(MzField *self) {
  const int length = gtk_entry_get_text_length(GTK_ENTRY(self));
  const int width = CLAMP(length + 1, FEWEST_CHARACTERS, MOST_CHARACTERS);
  g_object_set(self, "width-chars", width, "max-width-chars", width, NULL);
}

static void on_changed(MzField *self) {
  fit_text(self);
  if (!self->is_open)
    g_signal_stop_emission_by_name(self, "changed");
}

/* These keys come after an input method has had them. */
static gboolean on_key(MzField *self, guint key) {
  if (key == GDK_KEY_Escape)
    end(self, MZ_FIELD_CANCELLED);
  else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    end(self, key == GDK_KEY_Tab ? MZ_FIELD_NEXT : MZ_FIELD_PREVIOUS);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* Undo is the document's. A number has no use for Space, which goes on to run the search. */
static gboolean on_early_key(MzField *self, guint key, guint code G_GNUC_UNUSED,
                             GdkModifierType keys) {
  if (gdk_keyval_to_lower(key) == GDK_KEY_z && (keys & GDK_CONTROL_MASK))
    return gtk_widget_activate_action(GTK_WIDGET(self),
                                      keys & GDK_SHIFT_MASK ? "win.redo" : "win.undo", NULL);
  if (key != GDK_KEY_space || (keys & GDK_CONTROL_MASK) || !self->is_number)
    return GDK_EVENT_PROPAGATE;
  end(self, MZ_FIELD_ACCEPTED);
  if (!self->is_open)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.play", NULL);
  return GDK_EVENT_STOP;
}

static gboolean find_position(MzField *self, GtkWidget *child, GdkRectangle *position,
                              GtkWidget *overlay) {
  if (child != GTK_WIDGET(self))
    return FALSE;
  GtkRequisition size;
  gtk_widget_get_preferred_size(child, NULL, &size);
  const double x = self->place.x + (self->place.width - size.width) / 2;
  const double y = self->place.y + (self->place.height - size.height) / 2;
  *position = (GdkRectangle){(int)MAX(MIN(x, gtk_widget_get_width(overlay) - size.width), 0),
                             (int)MAX(MIN(y, gtk_widget_get_height(overlay) - size.height), 0),
                             size.width, size.height};
  return TRUE;
}

static void mz_field_class_init(MzFieldClass *class G_GNUC_UNUSED) {
  ended_signal = g_signal_new("ended", MZ_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_INT);
}

static void add_keys(MzField *self, GtkPropagationPhase phase, GCallback handler) {
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, phase);
  g_signal_connect_swapped(keys, "key-pressed", handler, self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static void mz_field_init(MzField *self) {
  g_object_set(self, "visible", FALSE, "xalign", 0.5, "enable-undo", FALSE, "truncate-multiline",
               TRUE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "in-place");
  g_signal_connect(self, "activate", G_CALLBACK(on_activate), NULL);
  g_signal_connect(self, "changed", G_CALLBACK(on_changed), NULL);
  add_keys(self, GTK_PHASE_BUBBLE, G_CALLBACK(on_key));
  add_keys(self, GTK_PHASE_CAPTURE, G_CALLBACK(on_early_key));
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(GTK_WIDGET(self), focus);
}

MzField *mz_field_new(GtkOverlay *overlay) {
  MzField *self = g_object_new(MZ_TYPE_FIELD, NULL);
  gtk_overlay_add_overlay(overlay, GTK_WIDGET(self));
  MZ_CONNECT(overlay, "get-child-position", find_position, self);
  return self;
}

void mz_field_open(MzField *self, const char *name, const char *text, gboolean is_number) {
  self->is_open = FALSE;
  self->is_number = is_number;
  mz_widget_set_name(self, name);
  g_object_set(self, "text", text, "visible", TRUE, "input-purpose",
               is_number ? GTK_INPUT_PURPOSE_NUMBER : GTK_INPUT_PURPOSE_FREE_FORM, NULL);
  fit_text(self);
  mz_field_set_problem(self, NULL);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_editable_select_region(GTK_EDITABLE(self), 0, -1);
  self->is_open = TRUE;
}

void mz_field_close(MzField *self) {
  GtkWidget *overlay = gtk_widget_get_parent(GTK_WIDGET(self));
  self->is_open = FALSE;
  if (has_focus(self) && gtk_overlay_get_child(GTK_OVERLAY(overlay)) != NULL)
    gtk_widget_grab_focus(gtk_overlay_get_child(GTK_OVERLAY(overlay)));
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

void mz_field_place(MzField *self, MzRect rect) {
  self->place = rect;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

void mz_field_set_problem(MzField *self, const char *problem) {
  mz_widget_set_style(GTK_WIDGET(self), "error", problem != NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 problem != NULL ? problem : "", -1);
}
