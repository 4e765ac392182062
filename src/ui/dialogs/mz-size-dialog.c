#include "mz-size-dialog.h"

#include "mz-form.h"
#include "mz-preview.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  OFFERED_SEEDS = 100000,
  LARGEST_PREVIEW = 101, /* a side that any generator makes within a frame */
};

struct _MzSizeDialog {
  AdwWindow parent_instance;
  AdwComboRow *generator;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkEditable *seed;
  GtkWidget *density_row;
  GtkSpinButton *density;
  GtkSpinButton *loops;
  GtkSpinButton *terrain;
  MzPreview *preview;
  GtkLabel *character;
  GtkLabel *problem;
  GtkButton *accept;
  MzRebuild kind;
  MzRecipe recipe;   /* once it is accepted */
  gboolean is_ready; /* the controls have their first values */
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

static const MzGenerator *get_generator(MzSizeDialog *self) {
  return mz_generator_get(adw_combo_row_get_selected(self->generator));
}

static gboolean read_recipe(MzSizeDialog *self, MzRecipe *recipe) {
  g_autoptr(GError) error = NULL;
  guint64 width = 0;
  guint64 height = 0;
  guint64 seed = 0;
  guint64 density = 0;
  guint64 loops = 0;
  guint64 terrain = 0;
  const gboolean valid = read_number(self->width, G_MAXINT, &width, &error) &&
                         read_number(self->height, G_MAXINT, &height, &error) &&
                         read_number(self->seed, G_MAXUINT64, &seed, &error) &&
                         read_number(self->density, 100, &density, &error) &&
                         read_number(self->loops, 100, &loops, &error) &&
                         read_number(self->terrain, MZ_MAX_TERRAIN, &terrain, &error) &&
                         mz_grid_check_size((gint64)width, (gint64)height, &error);
  *recipe = (MzRecipe){
      .generator = get_generator(self),
      .width = (int)width,
      .height = (int)height,
      .seed = seed,
      .density = mz_generator_get_default_density(get_generator(self)) >= 0 ? (int)density : -1,
      .loops = (int)loops,
      .terrain = terrain > MZ_FLOOR ? (int)terrain : 0};
  g_autofree char *problem = valid ? NULL : g_strdup(error->message);
  if (valid && self->kind == MZ_REBUILD_GENERATE)
    problem = mz_recipe_dup_warning(recipe);
  mz_label_update(self->problem, problem != NULL ? problem : "");
  gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
  gtk_widget_set_sensitive(GTK_WIDGET(self->accept), valid);
  return valid;
}

static void on_changed(MzSizeDialog *self) {
  MzRecipe recipe;
  if (!self->is_ready || !read_recipe(self, &recipe) || self->kind != MZ_REBUILD_GENERATE)
    return;
  const gboolean is_sample = MAX(recipe.width, recipe.height) > LARGEST_PREVIEW;
  recipe.width = MIN(recipe.width, LARGEST_PREVIEW);
  recipe.height = MIN(recipe.height, LARGEST_PREVIEW);
  g_auto(MzMaze) maze = MZ_MAZE_INIT;
  g_autoptr(MzWorld) world =
      mz_generate(&recipe, NULL, &maze, NULL) ? mz_grid_world_new(&maze) : NULL;
  mz_preview_show(self->preview, world);
  g_autofree char *text =
      g_strjoin("\n", mz_generator_get_character(recipe.generator),
                is_sample ? _("The preview is a smaller maze of this kind.") : NULL, NULL);
  mz_label_update(self->character, text);
}

static void on_generator_changed(MzSizeDialog *self) {
  const int density = mz_generator_get_default_density(get_generator(self));
  gtk_widget_set_sensitive(self->density_row, density >= 0);
  gtk_spin_button_set_value(self->density, MAX(density, 0));
  on_changed(self);
}

static void on_reseed(MzSizeDialog *self) {
  g_autofree char *seed = g_strdup_printf("%d", g_random_int_range(1, OFFERED_SEEDS));
  gtk_editable_set_text(self->seed, seed);
}

static void answer(MzSizeDialog *self, MzRebuild kind) {
  if (!read_recipe(self, &self->recipe))
    return;
  self->kind = kind;
  mz_dialog_accept(GTK_WINDOW(self));
}

static void on_accept(MzSizeDialog *self) {
  answer(self, self->kind);
}

static void on_watch(MzSizeDialog *self) {
  answer(self, MZ_REBUILD_WATCH);
}

static void mz_size_dialog_class_init(MzSizeDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(MZ_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-size-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, generator);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, width);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, height);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, seed);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, density_row);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, density);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, loops);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, terrain);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, character);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, problem);
  gtk_widget_class_bind_template_child(widget_class, MzSizeDialog, accept);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_reseed);
  gtk_widget_class_bind_template_callback(widget_class, on_accept);
  gtk_widget_class_bind_template_callback(widget_class, on_watch);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void mz_size_dialog_init(MzSizeDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mz_form_mark_numbers(GTK_WIDGET(self));
  mz_widget_name_from_tooltips(GTK_WIDGET(self));
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (guint i = 0; i < mz_generator_count(); i++)
    gtk_string_list_append(names, mz_generator_get_name(mz_generator_get(i)));
  adw_combo_row_set_model(self->generator, G_LIST_MODEL(names));
  MZ_CONNECT(self->generator, "notify::selected", on_generator_changed, self);
  on_generator_changed(self);
  on_reseed(self);
}

static void offer(MzSizeDialog *self, GtkSpinButton *spin, int value) {
  gtk_spin_button_set_value(spin, value);
  MZ_CONNECT(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate", on_accept, self);
}

void mz_size_dialog_run_async(GtkWindow *parent, MzRebuild kind, const MzRecipe *recipe,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer data) {
  static const struct {
    const char *title;
    const char *verb;
    int width; /* where the parent has room */
  } words[] = {
      [MZ_REBUILD_NEW] = {N_("New Maze"), N_("C_reate"), 420},
      [MZ_REBUILD_RESIZE] = {N_("Resize Maze"), N_("_Resize"), 420},
      [MZ_REBUILD_GENERATE] = {N_("Generate Maze"), N_("_Generate"), 800},
  };
  MzSizeDialog *self = g_object_new(MZ_TYPE_SIZE_DIALOG, "transient-for", parent, "title",
                                    _(words[kind].title), "default-width", words[kind].width, NULL);
  for (guint i = 0; i < mz_generator_count(); i++)
    if (mz_generator_get(i) == recipe->generator)
      adw_combo_row_set_selected(self->generator, i);
  offer(self, self->width, recipe->width);
  offer(self, self->height, recipe->height);
  offer(self, self->density,
        recipe->density >= 0 ? recipe->density : gtk_spin_button_get_value_as_int(self->density));
  offer(self, self->loops, recipe->loops);
  offer(self, self->terrain, MAX(recipe->terrain, MZ_FLOOR));
  self->kind = kind;
  self->is_ready = TRUE;
  gtk_button_set_label(self->accept, _(words[kind].verb));
  /* The other parts that only generating needs are bound to this row. */
  gtk_widget_set_visible(GTK_WIDGET(self->generator), kind == MZ_REBUILD_GENERATE);
  on_changed(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->width));
  mz_dialog_run_async(GTK_WINDOW(self), cancellable, callback, data);
}

MzRebuild mz_size_dialog_finish(MzSizeDialog *self, GAsyncResult *result, MzRecipe *recipe,
                                GError **error) {
  mz_dialog_run_finish(result, error);
  *recipe = self->recipe;
  return self->kind;
}
