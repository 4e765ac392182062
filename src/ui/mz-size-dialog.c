#include "mz-size-dialog.h"

#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  OFFERED_SEEDS = 100000
};

struct _MzSizeDialog {
  AdwWindow parent_instance;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkWidget *seed_row;
  GtkEditable *seed;
  GtkLabel *problem;
  GtkButton *accept;
  MzRebuild kind;
  MzSizeChosen chosen;
};

G_DEFINE_FINAL_TYPE(MzSizeDialog, mz_size_dialog, ADW_TYPE_WINDOW)

/* From the text rather than the value, which a spin button would clamp without a word. */
static gboolean read_number(gpointer editable, guint64 most, guint64 *number, GError **error) {
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(editable)));
  if (g_ascii_string_to_unsigned(text, 10, 0, most, number, NULL))
    return TRUE;
  g_set_error(error, G_NUMBER_PARSER_ERROR, G_NUMBER_PARSER_ERROR_INVALID,
              _("“%s” is not a whole number that fits here."), text);
  return FALSE;
}

static gboolean read_recipe(MzSizeDialog *self, MzRecipe *recipe) {
  g_autoptr(GError) error = NULL;
  guint64 width = 0;
  guint64 height = 0;
  guint64 seed = 0;
  const gboolean valid = read_number(self->width, G_MAXINT, &width, &error) &&
                         read_number(self->height, G_MAXINT, &height, &error) &&
                         read_number(self->seed, G_MAXUINT64, &seed, &error) &&
                         mz_grid_check_size((gint64)width, (gint64)height, &error);
  *recipe = mz_recipe_default((int)width, (int)height, seed);
  mz_label_update(self->problem, valid ? "" : error->message);
  gtk_widget_set_visible(GTK_WIDGET(self->problem), !valid);
  gtk_widget_set_sensitive(GTK_WIDGET(self->accept), valid);
  return valid;
}

static void on_changed(MzSizeDialog *self) {
  MzRecipe recipe;
  if (self->chosen != NULL)
    read_recipe(self, &recipe);
}

static void on_accept(MzSizeDialog *self) {
  MzRecipe recipe;
  if (!read_recipe(self, &recipe))
    return;
  self->chosen(gtk_window_get_transient_for(GTK_WINDOW(self)), self->kind, &recipe);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void mz_size_dialog_class_init(MzSizeDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-size-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, width);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, height);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, seed_row);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, seed);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, problem);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, accept);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_accept);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void prepare_side(MzSizeDialog *self, GtkSpinButton *side, int value) {
  gtk_spin_button_set_range(side, 1, MZ_MAX_SIDE);
  gtk_spin_button_set_increments(side, 1, 10);
  gtk_spin_button_set_value(side, value);
  MZ_CONNECT(gtk_editable_get_delegate(GTK_EDITABLE(side)), "activate", on_accept, self);
}

static void mz_size_dialog_init(MzSizeDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autofree char *seed = g_strdup_printf("%d", g_random_int_range(1, OFFERED_SEEDS));
  gtk_editable_set_text(self->seed, seed);
}

void mz_size_dialog_show(GtkWindow *parent, MzRebuild kind, int width, int height,
                         MzSizeChosen chosen) {
  static const struct {
    const char *title;
    const char *verb;
  } words[] = {
      [MZ_REBUILD_NEW] = {N_("New Maze"), N_("C_reate")},
      [MZ_REBUILD_RESIZE] = {N_("Resize Maze"), N_("_Resize")},
      [MZ_REBUILD_GENERATE] = {N_("Generate Maze"), N_("_Generate")},
  };
  MzSizeDialog *self = g_object_new(MZ_TYPE_SIZE_DIALOG, "transient-for", parent, "title",
                                    _(words[kind].title), NULL);
  prepare_side(self, self->width, width);
  prepare_side(self, self->height, height);
  self->kind = kind;
  self->chosen = chosen;
  gtk_button_set_label(self->accept, _(words[kind].verb));
  gtk_widget_set_visible(self->seed_row, kind == MZ_REBUILD_GENERATE);
  gtk_widget_grab_focus(GTK_WIDGET(self->width));
  gtk_window_present(GTK_WINDOW(self));
}
