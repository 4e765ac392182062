#include "mz-header.h"

#include "mz-editor.h"
#include "mz-recent.h"
#include "mz-widgets.h"

struct _MzHeader {
  AdwBin parent_instance;
  GMenu *recent_files;
  GMenu *kind_menu;
  GMenu *kind_exports;
  GtkLabel *name;
  GtkWidget *examples_label;
  GtkWidget *explore_icon;
  GtkWidget *compare_icon;
  GtkWidget *practise_icon;
  GtkWidget *mark_icon;
  GtkWidget *tree_button;
};

G_DEFINE_FINAL_TYPE(MzHeader, mz_header, ADW_TYPE_BIN)

static void mz_header_class_init(MzHeaderClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-header.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzHeader, recent_files);
  gtk_widget_class_bind_template_child(widget_class, MzHeader, kind_menu);
  gtk_widget_class_bind_template_child(widget_class, MzHeader, kind_exports);
  gtk_widget_class_bind_template_child(widget_class, MzHeader, name);
  gtk_widget_class_bind_template_child(widget_class, MzHeader, examples_label);
  gtk_widget_class_bind_template_child(widget_class, MzHeader, explore_icon);
  gtk_widget_class_bind_template_child(widget_class, MzHeader, compare_icon);
  gtk_widget_class_bind_template_child(widget_class, MzHeader, practise_icon);
  gtk_widget_class_bind_template_child(widget_class, MzHeader, mark_icon);
  gtk_widget_class_bind_template_child(widget_class, MzHeader, tree_button);
}

static void mz_header_init(MzHeader *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_menu_append_section(self->recent_files, NULL, mz_recent_get_menu());
}

void mz_header_attach(MzHeader *self, MzDocument *document) {
  mz_editor_kind_fill_menu(self->kind_menu, document, "main");
  mz_editor_kind_fill_menu(self->kind_exports, document, "exports");
}

void mz_header_set_name(MzHeader *self, const char *name) {
  mz_label_update(self->name, name);
}

void mz_header_set_narrow(MzHeader *self, gboolean narrow) {
  GtkWidget *const extras[] = {GTK_WIDGET(self->name), self->examples_label, self->explore_icon,
                               self->compare_icon,     self->practise_icon,  self->mark_icon,
                               self->tree_button};
  for (gsize i = 0; i < G_N_ELEMENTS(extras); i++)
    gtk_widget_set_visible(extras[i], !narrow);
  mz_widget_set_style(GTK_WIDGET(self), "narrow", narrow);
}
