#include "mz-toolbox.h"

#include "mz-editor.h"
#include "mz-grid-drawing.h"
#include "mz-shapes.h"
#include "mz-theme.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  SPARE_HEIGHT = 10 /* what a button gets on top of its least height, where there is room */
};

struct _MzToolbox {
  GtkWidget parent_instance;
  MzWorkspace *workspace;
  const MzEditorKind *kind;
  GtkBox *box;
  int count;        /* of buttons */
  GtkWidget *focus; /* what had the keyboard before the popover; a weak pointer */
};

G_DEFINE_FINAL_TYPE(MzToolbox, mz_toolbox, GTK_TYPE_WIDGET)

void mz_toolbox_draw_start(cairo_t *cr, MzWorkspace *workspace G_GNUC_UNUSED) {
  mz_shape_end(cr, mz_theme_get_palette(), MZ_END_START, (MzRect){0, 0, MZ_SWATCH, MZ_SWATCH});
}

void mz_toolbox_draw_goal(cairo_t *cr, MzWorkspace *workspace G_GNUC_UNUSED) {
  mz_shape_end(cr, mz_theme_get_palette(), MZ_END_GOAL, (MzRect){0, 0, MZ_SWATCH, MZ_SWATCH});
}

static const MzToolButton history[] = {
    {"win.undo", N_("Undo"), NULL, "edit-undo-symbolic", NULL},
    {"win.redo", N_("Redo"), NULL, "edit-redo-symbolic", NULL},
};

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width G_GNUC_UNUSED,
                        int height G_GNUC_UNUSED, gpointer button) {
  MzToolbox *self = MZ_TOOLBOX(gtk_widget_get_ancestor(GTK_WIDGET(area), MZ_TYPE_TOOLBOX));
  ((const MzToolButton *)button)->draw(cr, self->workspace);
}

static GtkWidget *make_swatch(const MzToolButton *button) {
  GtkWidget *swatch =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", MZ_SWATCH, "content-height", MZ_SWATCH,
                   "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, (gpointer)button, NULL);
  mz_theme_watch(swatch);
  return swatch;
}

static void add_control(MzToolbox *self, GtkWidget *control, const char *name, const char *hint) {
  g_autofree char *tooltip = hint != NULL ? g_markup_printf_escaped("<b>%s</b>\n%s", name, hint)
                                          : g_markup_escape_text(name, -1);
  g_object_set(control, "has-frame", FALSE, "focus-on-click", FALSE, "vexpand", TRUE,
               "tooltip-markup", tooltip, NULL);
  mz_widget_set_name(control, name);
  gtk_box_append(self->box, control);
  self->count++;
}

void mz_toolbox_add_buttons(MzToolbox *self, GType type, const MzToolButton *buttons, gsize count) {
  if (gtk_widget_get_first_child(GTK_WIDGET(self->box)) != NULL)
    gtk_box_append(self->box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
  for (const MzToolButton *button = buttons; button < buttons + count; button++) {
    GtkWidget *face =
        button->icon != NULL ? gtk_image_new_from_icon_name(button->icon) : make_swatch(button);
    GtkWidget *control = g_object_new(type, "child", face, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(control), button->action);
    add_control(self, control, _(button->name), button->hint != NULL ? _(button->hint) : NULL);
  }
}

static void remember_focus(GtkMenuButton *button, gpointer data) {
  g_set_weak_pointer(&MZ_TOOLBOX(data)->focus,
                     gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(button))));
}

static void restore_focus(MzToolbox *self) {
  if (self->focus != NULL)
    gtk_widget_grab_focus(self->focus);
}

GtkMenuButton *mz_toolbox_add_popover(MzToolbox *self, GtkWidget *content, const char *name) {
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", content, NULL);
  GtkMenuButton *button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "popover", popover, "direction", GTK_ARROW_RIGHT, NULL);
  gtk_menu_button_set_create_popup_func(button, remember_focus, self, NULL);
  MZ_CONNECT(popover, "closed", restore_focus, self);
  add_control(self, GTK_WIDGET(button), name, NULL);
  return button;
}

void mz_toolbox_redraw(MzToolbox *self) {
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->box)); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (GTK_IS_BUTTON(child))
      gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(child)));
}

static void mz_toolbox_measure(GtkWidget *widget, GtkOrientation orientation,
                               int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                               int *minimum_baseline G_GNUC_UNUSED,
                               int *natural_baseline G_GNUC_UNUSED) {
  gtk_widget_measure(GTK_WIDGET(MZ_TOOLBOX(widget)->box), orientation, -1, minimum, natural, NULL,
                     NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural += SPARE_HEIGHT * MZ_TOOLBOX(widget)->count;
}

static void mz_toolbox_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  gtk_widget_allocate(GTK_WIDGET(MZ_TOOLBOX(widget)->box), width, height, baseline, NULL);
}

static void mz_toolbox_dispose(GObject *object) {
  MzToolbox *self = MZ_TOOLBOX(object);
  g_clear_weak_pointer(&self->focus);
  mz_widget_unparent_children(GTK_WIDGET(self));
  g_clear_object(&self->workspace);
  G_OBJECT_CLASS(mz_toolbox_parent_class)->dispose(object);
}

static void mz_toolbox_class_init(MzToolboxClass *class) {
  G_OBJECT_CLASS(class)->dispose = mz_toolbox_dispose;
  GTK_WIDGET_CLASS(class)->measure = mz_toolbox_measure;
  GTK_WIDGET_CLASS(class)->size_allocate = mz_toolbox_size_allocate;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "toolbox");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void mz_toolbox_init(MzToolbox *self) {
  g_object_set(self, "valign", GTK_ALIGN_START, "vexpand", FALSE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
  mz_widget_set_name(self, _("Tools"));
  self->box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_set_parent(GTK_WIDGET(self->box), GTK_WIDGET(self));
}

static void refill(MzToolbox *self) {
  const MzEditorKind *kind = mz_editor_kind_of(self->workspace->document);
  if (kind == self->kind)
    return;
  self->kind = kind;
  mz_box_remove_all(self->box);
  self->count = 0;
  kind->add_tools(self, self->workspace);
  mz_toolbox_add_buttons(self, GTK_TYPE_BUTTON, history, G_N_ELEMENTS(history));
}

GtkWidget *mz_toolbox_new(MzWorkspace *workspace) {
  MzToolbox *self = g_object_new(MZ_TYPE_TOOLBOX, NULL);
  self->workspace = g_object_ref(workspace);
  MZ_CONNECT(workspace->document, "changed", refill, self);
  refill(self);
  return GTK_WIDGET(self);
}
