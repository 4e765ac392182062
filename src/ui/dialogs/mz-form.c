#include "mz-form.h"

#include "mz-widgets.h"

static GtkWindow *get_window(GtkBuilder *form) {
  return GTK_WINDOW(gtk_builder_get_object(form, "window"));
}

static void on_accept(GtkWindow *window) {
  gtk_window_set_focus(window, NULL); /* a spin button takes what was typed on losing it */
  mz_dialog_accept(window);
}

GtkBuilder *mz_form_get(GtkWindow *parent, const char *resource) {
  GtkBuilder *form = g_object_get_data(G_OBJECT(parent), resource);
  if (form != NULL)
    return form;
  form = gtk_builder_new_from_resource(resource);
  g_object_set_data_full(G_OBJECT(parent), resource, form, g_object_unref);
  g_object_set(get_window(form), "transient-for", parent, "modal", TRUE, "destroy-with-parent",
               TRUE, "hide-on-close", TRUE, NULL);
  mz_widget_close_on_escape(get_window(form));
  MZ_CONNECT(gtk_builder_get_object(form, "accept"), "clicked", on_accept, get_window(form));
  return form;
}

void mz_form_run_async(GtkBuilder *form, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data) {
  mz_dialog_run_async(get_window(form), cancellable, callback, data);
  gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(form, "accept")));
}

gint64 mz_form_read(GtkBuilder *form, const char *id) {
  GObject *control = gtk_builder_get_object(form, id);
  if (GTK_IS_SWITCH(control))
    return gtk_switch_get_active(GTK_SWITCH(control));
  if (ADW_IS_COMBO_ROW(control))
    return adw_combo_row_get_selected(ADW_COMBO_ROW(control));
  gtk_spin_button_update(GTK_SPIN_BUTTON(control));
  return (gint64)gtk_spin_button_get_value(GTK_SPIN_BUTTON(control));
}

void mz_form_offer(GtkBuilder *form, const char *id, double value, double most) {
  GtkAdjustment *range =
      gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(gtk_builder_get_object(form, id)));
  gtk_adjustment_set_upper(range, MAX(most, gtk_adjustment_get_lower(range)));
  gtk_adjustment_set_value(range, value);
}
