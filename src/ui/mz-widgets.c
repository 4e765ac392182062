#include "mz-widgets.h"

#include <string.h>

GtkLabel *mz_label_new(const char *text, const char *style) {
  GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0,
                                 "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  if (style != NULL)
    gtk_widget_add_css_class(GTK_WIDGET(label), style);
  return label;
}

GtkLabel *mz_line_new(const char *text, const char *style) {
  GtkLabel *label = mz_label_new(text, style);
  g_object_set(label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "yalign", 0.5, NULL);
  return label;
}

static void measure_shrinker(GtkWidget *widget, GtkOrientation orientation,
                             int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                             int *minimum_baseline, int *natural_baseline) {
  gtk_widget_measure(gtk_widget_get_first_child(widget), orientation, -1, minimum, natural,
                     minimum_baseline, natural_baseline);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = 0;
}

static void allocate_shrinker(GtkWidget *widget, int width, int height,
                              int baseline G_GNUC_UNUSED) {
  GtkWidget *child = gtk_widget_get_first_child(widget);
  int needed = 0;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
  const float scale = needed > width ? (float)MAX(width, 1) / (float)needed : 1;
  GskTransform *lowered =
      gsk_transform_translate(NULL, &GRAPHENE_POINT_INIT(0, (1 - scale) * (float)height / 2));
  gtk_widget_allocate(child, MAX(width, needed), height, -1,
                      gsk_transform_scale(lowered, scale, scale));
}

GtkWidget *mz_shrinker_new(GtkWidget *child) {
  GtkWidget *bin = g_object_new(ADW_TYPE_BIN, "child", child, NULL);
  gtk_widget_set_layout_manager(bin,
                                gtk_custom_layout_new(NULL, measure_shrinker, allocate_shrinker));
  return bin;
}

GtkWidget *mz_scrolling_page_new(GtkWidget *content, const char *name) {
  gtk_widget_add_css_class(content, "padded");
  GtkWidget *scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                   content, "vexpand", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  mz_widget_set_name(scroller, name);
  return scroller;
}

GtkBox *mz_card_new(GtkOrientation orientation, int spacing) {
  GtkWidget *card = gtk_box_new(orientation, spacing);
  gtk_widget_add_css_class(card, "card");
  gtk_widget_add_css_class(card, "padded");
  return GTK_BOX(card);
}

void mz_menu_button_fill(GtkMenuButton *button, GtkWidget *content) {
  GtkWidget *scroller = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "child", content, "hscrollbar-policy", GTK_POLICY_NEVER,
      "propagate-natural-width", TRUE, "propagate-natural-height", TRUE, NULL);
  gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
}

gboolean mz_label_update(GtkLabel *label, const char *text) {
  if (g_str_equal(gtk_label_get_text(label), text))
    return FALSE;
  gtk_label_set_text(label, text);
  return TRUE;
}

void mz_label_update_prose(GtkLabel *label, const char *text) {
  if (!mz_label_update(label, text))
    return;
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  for (const char *at = text; (at = strchr(at, '(')) != NULL && strchr(at, ')') != NULL; at++) {
    PangoAttribute *unbroken = pango_attr_allow_breaks_new(FALSE);
    unbroken->start_index = at - text;
    unbroken->end_index = strchr(at, ')') + 1 - text;
    pango_attr_list_insert(attributes, unbroken);
  }
  gtk_label_set_attributes(label, attributes);
}

void mz_widget_set_name(gpointer widget, const char *name) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree of widgets
void mz_widget_name_from_tooltips(GtkWidget *widget) {
  const char *tooltip = gtk_widget_get_tooltip_text(widget);
  if (tooltip != NULL && GTK_IS_BUTTON(widget) &&
      gtk_button_get_icon_name(GTK_BUTTON(widget)) != NULL)
    mz_widget_set_name(widget, tooltip);
  if (GTK_IS_MENU_BUTTON(widget)) {
    const char *label = gtk_menu_button_get_label(GTK_MENU_BUTTON(widget));
    const char *name = label != NULL ? label : tooltip;
    if (name != NULL)
      mz_widget_set_name(widget, name);
    return;
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    mz_widget_name_from_tooltips(child);
}

void mz_box_remove_all(GtkBox *box) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box))) != NULL;)
    gtk_box_remove(box, child);
}

void mz_widget_unparent_children(GtkWidget *widget) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(widget)) != NULL;)
    gtk_widget_unparent(child);
}

void mz_widget_set_style(GtkWidget *widget, const char *style, gboolean on) {
  if (on)
    gtk_widget_add_css_class(widget, style);
  else
    gtk_widget_remove_css_class(widget, style);
}

void mz_widget_move_in_grid(GtkWidget *child, int column, int row) {
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(gtk_widget_get_parent(child));
  g_object_set(gtk_layout_manager_get_layout_child(layout, child), "column", column, "row", row,
               NULL);
}

void mz_widget_close_on_escape(GtkWindow *window) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("window.close")));
  gtk_widget_add_controller(GTK_WIDGET(window), controller);
}
