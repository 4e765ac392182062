#include "mz-import-dialog.h"

#include "mz-alternatives.h"
#include "mz-document-kind.h"
#include "mz-editor.h"
#include "mz-form.h"
#include "mz-preview.h"
#include "mz-prose.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  MOST_SYMBOL_ROWS = 40,
  MOST_LAYER_ROWS = 100,
};

const char *const mz_encodings[] = {"UTF-8",     "UTF-16",       "GB18030", "Big5",
                                    "Shift_JIS", "Windows-1252", "CP437",   NULL};

struct _MzImportDialog {
  AdwWindow parent_instance;
  MzPreview *preview;
  GtkLabel *summary;
  GtkLabel *problem;
  GtkWidget *choices;
  AdwComboRow *kind;
  AdwComboRow *encoding;
  GtkWidget *directed_row;
  GtkSwitch *directed;
  GtkWidget *invert_row;
  GtkSwitch *invert;
  GtkWidget *threshold_row;
  GtkSpinButton *threshold;
  GtkSpinButton *cell_size;
  GtkWidget *unknown_row;
  GtkSwitch *unknown;
  GtkListBox *symbols;
  GtkListBox *layers;
  GtkWidget *find_part;
  MzAlternatives *readings;
  GtkWidget *accept;

  MzImport *import;
  GCancellable *trying;
  GCancellable *asking; /* for a part */
  MzTrial *trial;
  gboolean showing; /* the controls are being set, and not by the user */
};

G_DEFINE_FINAL_TYPE(MzImportDialog, mz_import_dialog, ADW_TYPE_WINDOW)

static void try_reading(MzImportDialog *self);

static void on_meaning_chosen(MzImportDialog *self, GParamSpec *property G_GNUC_UNUSED,
                              AdwComboRow *row) {
  if (self->showing)
    return;
  mz_import_set_meaning(self->import, g_object_get_data(G_OBJECT(row), "symbol"),
                        adw_combo_row_get_selected(row));
  try_reading(self);
}

static GtkWidget *make_symbol_row(MzImportDialog *self) {
  g_autoptr(GtkStringList) meanings = gtk_string_list_new(NULL);
  for (MzMeaning meaning = 0; meaning < MZ_MEANING_COUNT; meaning++)
    gtk_string_list_take(meanings, mz_alternatives_name_meaning(meaning));
  GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "model", meanings, "use-markup", FALSE, NULL);
  MZ_CONNECT(row, "notify::selected", on_meaning_chosen, self);
  return row;
}

/* The rows are reused, so that the one being worked keeps the focus. */
static void fit_rows(MzImportDialog *self, GtkListBox *list, int count,
                     GtkWidget *(*make_row)(MzImportDialog *self)) {
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, count)) != NULL;)
    gtk_list_box_remove(list, GTK_WIDGET(row));
  while (count > 0 && gtk_list_box_get_row_at_index(list, count - 1) == NULL)
    gtk_list_box_append(list, make_row(self));
  gtk_widget_set_visible(GTK_WIDGET(list), count > 0);
}

static void show_symbols(MzImportDialog *self, const GArray *symbols) {
  const int count = (int)MIN(symbols->len, MOST_SYMBOL_ROWS);
  fit_rows(self, self->symbols, count, make_symbol_row);
  for (int i = 0; i < count; i++) {
    const MzSymbol *symbol = &g_array_index(symbols, MzSymbol, i);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->symbols, i);
    g_autofree char *title = mz_alternatives_name_symbol(symbol);
    g_autofree char *subtitle = g_strdup_printf(
        symbol->is_unexplained
            ? ngettext("%s cell, meaning unknown", "%s cells, meaning unknown", symbol->count)
            : ngettext("%s cell", "%s cells", symbol->count),
        MZ_COUNT(symbol->count));
    g_object_set_data_full(G_OBJECT(row), "symbol", g_strdup(symbol->text), g_free);
    g_object_set(row, "title", title, "subtitle", subtitle, "selected", symbol->meaning, NULL);
    mz_widget_set_style(GTK_WIDGET(row), "unexplained", symbol->is_unexplained);
  }
}

static void on_layer_toggled(MzImportDialog *self, GtkCheckButton *check) {
  if (self->showing)
    return;
  mz_import_set_layer(self->import, g_object_get_data(G_OBJECT(check), "layer"),
                      gtk_check_button_get_active(check));
  try_reading(self);
}

static GtkWidget *make_layer_row(MzImportDialog *self) {
  GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                   "focusable", FALSE, "activatable-widget", check, NULL);
  adw_action_row_add_prefix(row, check);
  MZ_CONNECT(check, "toggled", on_layer_toggled, self);
  return GTK_WIDGET(row);
}

static void show_layers(MzImportDialog *self, const GPtrArray *layers) {
  const int count = (int)MIN(layers->len, MOST_LAYER_ROWS);
  fit_rows(self, self->layers, count, make_layer_row);
  for (int i = 0; i < count; i++) {
    AdwActionRow *row = ADW_ACTION_ROW(gtk_list_box_get_row_at_index(self->layers, i));
    GtkWidget *check = adw_action_row_get_activatable_widget(row);
    g_object_set(row, "title", layers->pdata[i], NULL);
    g_object_set_data_full(G_OBJECT(check), "layer", g_strdup(layers->pdata[i]), g_free);
    g_object_set(check, "active", mz_import_has_layer(self->import, layers->pdata[i]), NULL);
  }
}

static void show_file(MzImportDialog *self, const MzMazeFile *file) {
  g_autoptr(MzWorld) world = mz_maze_file_dup_world(file);
  g_autofree char *size = mz_document_kind_get(mz_world_get_kind(world))->describe_size(world);
  mz_preview_show(self->preview, world);
  g_autoptr(GString) summary = g_string_new(NULL);
  mz_prose_add(summary, C_("format and size", "%s, %s."), _(file->format->name), size);
  g_autoptr(GString) doubts = g_string_new(NULL);
  for (guint i = 0; i < file->notes->len; i++)
    mz_prose_add(i < file->doubts ? doubts : summary, "%s", (const char *)file->notes->pdata[i]);
  mz_label_update(self->problem, doubts->str);
  mz_label_update(self->summary, summary->str);
  for (guint i = 0; i < file->symbols->len; i++)
    if (g_array_index(file->symbols, MzSymbol, i).is_unexplained)
      mz_label_update(self->problem,
                      _("Choose a meaning for each marked symbol. Until then it reads as floor."));
  show_symbols(self, file->symbols);
  show_layers(self, file->layers);
  mz_alternatives_offer(self->readings, self->import, file);
  if (self->import->threshold == 0)
    gtk_spin_button_set_value(self->threshold, file->threshold);
}

static gboolean has_visible_child(GtkWidget *widget) {
  GtkWidget *child = gtk_widget_get_first_child(widget);
  while (child != NULL && !gtk_widget_get_visible(child))
    child = gtk_widget_get_next_sibling(child);
  return child != NULL;
}

static void on_tried(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  MzTrial *trial = mz_import_try_finish(result);
  if (trial == NULL) /* the dialog has moved on, or is gone */
    return;
  MzImportDialog *self = data;
  const gboolean is_first = self->trial == NULL;
  g_clear_pointer(&self->trial, mz_trial_free);
  self->trial = trial;
  self->showing = TRUE;
  mz_label_update(self->problem, trial->problem != NULL ? trial->problem : "");
  mz_label_update(self->summary, "");
  gtk_widget_set_visible(GTK_WIDGET(self->preview), trial->file != NULL);
  if (trial->file != NULL)
    show_file(self, trial->file);
  gtk_widget_set_visible(GTK_WIDGET(self->problem), *gtk_label_get_text(self->problem) != '\0');
  /* A robot's map and a level say what they are, and seldom need an encoding. */
  const gboolean is_text = (trial->takes & MZ_TAKES_ENCODING) != 0;
  const gboolean is_plain_text =
      is_text &&
      (self->import->kinds != 0 || !(trial->takes & (MZ_TAKES_UNKNOWN | MZ_TAKES_LAYERS)));
  gtk_widget_set_visible(GTK_WIDGET(self->encoding),
                         is_plain_text ||
                             (is_text && (self->import->encoding != NULL ||
                                          (trial->file == NULL && !trial->lacks_part))));
  gtk_widget_set_visible(GTK_WIDGET(self->kind), is_plain_text);
  gtk_widget_set_visible(self->unknown_row,
                         (trial->takes & MZ_TAKES_UNKNOWN) != 0 && trial->file != NULL);
  gtk_widget_set_visible(
      self->find_part, trial->lacks_part || (trial->file == NULL && self->import->parts->len > 0));
  gtk_widget_set_visible(self->directed_row, (trial->takes & MZ_TAKES_DIRECTED) != 0);
  gtk_widget_set_visible(self->invert_row, (trial->takes & MZ_TAKES_INVERT) != 0);
  gtk_widget_set_visible(self->threshold_row, (trial->takes & MZ_TAKES_PICTURE_OPTIONS) != 0);
  gtk_widget_set_visible(self->choices, has_visible_child(self->choices));
  gtk_widget_set_sensitive(self->accept, trial->file != NULL);
  if (is_first) /* Cancel has had the focus for want of anything else */
    gtk_widget_grab_focus(self->accept);
  self->showing = FALSE;
}

static void try_again(MzImportDialog *self) {
  g_cancellable_cancel(self->trying);
  g_clear_object(&self->trying);
  self->trying = g_cancellable_new();
  gtk_widget_set_sensitive(self->accept, FALSE);
  mz_import_try_async(self->import, self->trying, on_tried, self);
}

/* After a change by hand, which is none of the readings on offer. */
static void try_reading(MzImportDialog *self) {
  mz_alternatives_unselect(self->readings);
  try_again(self);
}

static void show_import(MzImportDialog *self, const MzImport *import) {
  self->showing = TRUE;
  g_clear_pointer(&self->import, mz_import_free);
  self->import = mz_import_copy(import);
  guint encoding = G_N_ELEMENTS(mz_encodings) - 2;
  while (encoding > 0 && g_strcmp0(mz_encodings[encoding], import->encoding) != 0)
    encoding--;
  adw_combo_row_set_selected(self->encoding, encoding);
  adw_combo_row_set_selected(self->kind, g_bit_nth_lsf(import->kinds, -1) + 1);
  gtk_switch_set_active(self->directed, import->is_directed);
  gtk_switch_set_active(self->invert, import->invert);
  gtk_switch_set_active(self->unknown, import->unknown_is_floor);
  gtk_spin_button_set_value(self->threshold, import->threshold);
  gtk_spin_button_set_value(self->cell_size, import->cell_size);
  self->showing = FALSE;
  try_again(self);
}

static void on_part_chosen(GObject *chooser G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  g_autoptr(MzImportDialog) self = data;
  g_autofree char *path = mz_dialog_choose_finish(result, NULL);
  if (path == NULL || g_cancellable_is_cancelled(self->asking))
    return;
  g_ptr_array_insert(self->import->parts, 0, g_steal_pointer(&path));
  try_reading(self);
}

static void on_find_part(MzImportDialog *self) {
  mz_dialog_choose_open_async(GTK_WINDOW(self), _("Choose the Missing File"), self->asking,
                              on_part_chosen, g_object_ref(self));
}

static void on_changed(MzImportDialog *self) {
  if (self->showing)
    return;
  const guint encoding = adw_combo_row_get_selected(self->encoding);
  g_free(self->import->encoding);
  self->import->encoding = encoding > 0 ? g_strdup(mz_encodings[encoding]) : NULL;
  const guint kind = adw_combo_row_get_selected(self->kind);
  self->import->kinds = kind > 0 ? MZ_KIND_BIT(kind - 1) : 0;
  self->import->is_directed = gtk_switch_get_active(self->directed);
  self->import->invert = gtk_switch_get_active(self->invert);
  self->import->unknown_is_floor = gtk_switch_get_active(self->unknown);
  self->import->cell_size = gtk_spin_button_get_value_as_int(self->cell_size);
  try_reading(self);
}

static void on_threshold_changed(MzImportDialog *self) {
  if (!self->showing)
    self->import->threshold = gtk_spin_button_get_value_as_int(self->threshold);
  on_changed(self);
}

static void on_accept(MzImportDialog *self) {
  mz_dialog_accept(GTK_WINDOW(self));
}

static void mz_import_dialog_dispose(GObject *object) {
  MzImportDialog *self = MZ_IMPORT_DIALOG(object);
  self->showing = TRUE;
  g_cancellable_cancel(self->asking);
  g_cancellable_cancel(self->trying);
  g_clear_object(&self->trying);
  G_OBJECT_CLASS(mz_import_dialog_parent_class)->dispose(object);
}

static void mz_import_dialog_finalize(GObject *object) {
  MzImportDialog *self = MZ_IMPORT_DIALOG(object);
  g_clear_pointer(&self->trial, mz_trial_free);
  mz_import_free(self->import);
  g_object_unref(self->asking);
  G_OBJECT_CLASS(mz_import_dialog_parent_class)->finalize(object);
}

static void mz_import_dialog_class_init(MzImportDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mz_import_dialog_dispose;
  G_OBJECT_CLASS(class)->finalize = mz_import_dialog_finalize;
  g_type_ensure(MZ_TYPE_PREVIEW);
  g_type_ensure(MZ_TYPE_ALTERNATIVES);
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-import-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, summary);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, problem);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, choices);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, kind);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, encoding);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, directed_row);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, directed);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, invert_row);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, invert);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, threshold_row);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, threshold);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, cell_size);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, symbols);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, layers);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, unknown_row);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, unknown);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, find_part);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, readings);
  gtk_widget_class_bind_template_child(widget_class, MzImportDialog, accept);
  gtk_widget_class_bind_template_callback(widget_class, show_import);
  gtk_widget_class_bind_template_callback(widget_class, on_find_part);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_threshold_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_accept);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void mz_import_dialog_init(MzImportDialog *self) {
  self->showing = TRUE;
  self->asking = g_cancellable_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  mz_form_mark_numbers(GTK_WIDGET(self));
  g_autoptr(GtkStringList) names = gtk_string_list_new(mz_encodings);
  adw_combo_row_set_model(self->encoding, G_LIST_MODEL(names));
  g_autoptr(GtkStringList) kinds = gtk_string_list_new((const char *[]){_("Automatic"), NULL});
  for (MzKind kind = 0; kind < MZ_KIND_COUNT; kind++)
    gtk_string_list_append(kinds, _(mz_editor_kind_get(kind)->name));
  adw_combo_row_set_model(self->kind, G_LIST_MODEL(kinds));
}

void mz_import_dialog_run_async(GtkWindow *parent, const MzImport *import,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer data) {
  g_autofree char *name = import->path != NULL ? g_filename_display_basename(import->path) : NULL;
  g_autofree char *title = name != NULL ? g_strdup_printf(_("Import “%s”"), name)
                                        : g_strdup(_("Import from the Clipboard"));
  MzImportDialog *self =
      g_object_new(MZ_TYPE_IMPORT_DIALOG, "transient-for", parent, "title", title, NULL);
  show_import(self, import);
  mz_dialog_run_async(GTK_WINDOW(self), cancellable, callback, data);
}

MzMazeFile *mz_import_dialog_finish(MzImportDialog *self, GAsyncResult *result, GError **error) {
  return mz_dialog_run_finish(result, error) ? g_steal_pointer(&self->trial->file) : NULL;
}

const MzImport *mz_import_dialog_get_import(MzImportDialog *self) {
  return self->import;
}
