#include "mz-step-card.h"

#include "mz-headline-view.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

/* Enough for most steps, so that what is below does not jump. */
enum {
  HEADLINE_HEIGHT = 90,
  DETAILS_HEIGHT = 110,
};

static void show_details(GtkLabel *details, MzNarrator *narrator) {
  mz_label_update_prose(details, mz_narrator_get_details(narrator));
}

static void show_arrow(GtkToggleButton *button) {
  gtk_button_set_icon_name(GTK_BUTTON(button), gtk_toggle_button_get_active(button)
                                                   ? "pan-up-symbolic"
                                                   : "pan-down-symbolic");
}

/* It stays while it is open, so that it can be closed at any step. */
static void offer_details(GtkToggleButton *button, MzNarrator *narrator) {
  gtk_widget_set_visible(GTK_WIDGET(button), gtk_toggle_button_get_active(button) ||
                                                 *mz_narrator_get_details(narrator) != '\0');
}

GtkWidget *mz_step_card_new(MzNarrator *narrator) {
  GtkWidget *headline = mz_headline_view_new(narrator);
  gtk_widget_set_size_request(headline, -1, HEADLINE_HEIGHT);
  GtkWidget *more =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "pan-down-symbolic", "tooltip-text",
                   _("Explain the Whole Step"), "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                   "focus-on-click", FALSE, "visible", FALSE, NULL);
  gtk_widget_set_css_classes(more, (const char *[]){"flat", "circular", "disclosure", NULL});
  mz_widget_name_from_tooltips(more);
  GtkOverlay *top = g_object_new(GTK_TYPE_OVERLAY, "child", headline, NULL);
  gtk_overlay_add_overlay(top, more);

  GtkLabel *details = mz_label_new("", "details");
  gtk_widget_set_size_request(GTK_WIDGET(details), -1, DETAILS_HEIGHT);
  g_object_bind_property(more, "active", details, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect(more, "toggled", G_CALLBACK(show_arrow), NULL);
  MZ_CONNECT(narrator, "changed", show_details, details);
  MZ_CONNECT(narrator, "changed", offer_details, more);

  GtkBox *card = mz_card_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_box_append(card, GTK_WIDGET(top));
  gtk_box_append(card, GTK_WIDGET(details));
  return GTK_WIDGET(card);
}
