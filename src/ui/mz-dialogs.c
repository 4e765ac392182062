#include "mz-dialogs.h"

#include "mz-config.h"
#include "mz-format.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *parent;
  MzFileChosen chosen;
  MzAnswered answered;
} Question;

static Question *question_new(GtkWindow *parent, MzFileChosen chosen, MzAnswered answered) {
  return g_memdup2(&(Question){g_object_ref(parent), chosen, answered}, sizeof(Question));
}

static void question_free(Question *question) {
  g_object_unref(question->parent);
  g_free(question);
}

static void on_file_response(GtkFileChooserNative *chooser, int response, Question *question) {
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
  question->chosen(question->parent, file);
  question_free(question);
  g_object_unref(chooser);
}

/* Nothing else holds a native dialog, so it keeps its own reference until it responds. */
static void show_chooser(GtkFileChooserNative *chooser, GtkWindow *parent, MzFileChosen chosen) {
  g_signal_connect(chooser, "response", G_CALLBACK(on_file_response),
                   question_new(parent, chosen, NULL));
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void mz_dialog_choose_open(GtkWindow *parent, const char *title, MzFileChosen chosen) {
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
      title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, _("_Open"), _("_Cancel"));
  g_autoptr(GtkFileFilter) mazes = gtk_file_filter_new();
  g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
  gtk_file_filter_set_name(mazes, _("Mazes"));
  for (guint i = 0; i < mz_format_count(); i++)
    if (mz_format_get(i)->extension != NULL)
      gtk_file_filter_add_suffix(mazes, mz_format_get(i)->extension + 1);
  static const char *const read_only[] = {"scen", "lay", "json", "tsv",
                                          "bmp",  "gif", "jpg",  "jpeg"};
  for (gsize i = 0; i < G_N_ELEMENTS(read_only); i++)
    gtk_file_filter_add_suffix(mazes, read_only[i]);
  gtk_file_filter_set_name(all, _("All files"));
  gtk_file_filter_add_pattern(all, "*");
  gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), mazes);
  gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), all);
  show_chooser(chooser, parent, chosen);
}

void mz_dialog_choose_save(GtkWindow *parent, const char *title, const char *name,
                           const char *beside, MzFileChosen chosen) {
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
      title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, _("_Save"), _("_Cancel"));
  if (beside != NULL) {
    g_autofree char *path = g_path_get_dirname(beside);
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
  }
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
  show_chooser(chooser, parent, chosen);
}

void mz_dialog_choose_folder(GtkWindow *parent, const char *title, MzFileChosen chosen) {
  show_chooser(gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                           _("_Export"), _("_Cancel")),
               parent, chosen);
}

static void on_answer(AdwMessageDialog *dialog, const char *response, Question *question) {
  /* The answer may destroy the parent, to which libadwaita 1.2 would keep a pointer. */
  gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
  const MzAnswer other = g_str_equal(response, "discard") ? MZ_ANSWER_DISCARD : MZ_ANSWER_CANCEL;
  question->answered(question->parent, g_str_equal(response, "save") ? MZ_ANSWER_SAVE : other);
  question_free(question);
}

static void ask(GtkWindow *parent, const char *heading, const char *body, const char *discard,
                const char *save, MzAnswered answered) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", discard, "save", save,
                                   NULL);
  adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "save");
  adw_message_dialog_set_close_response(dialog, "cancel");
  g_signal_connect(dialog, "response", G_CALLBACK(on_answer), question_new(parent, NULL, answered));
  gtk_window_present(GTK_WINDOW(dialog));
}

void mz_dialog_ask_to_save(GtkWindow *parent, const char *name, MzAnswered answered) {
  g_autofree char *body =
      g_strdup_printf(_("“%s” has changes that will be lost unless you save them."), name);
  ask(parent, _("Save Changes?"), body, _("_Discard"), _("_Save"), answered);
}

void mz_dialog_ask_to_overwrite(GtkWindow *parent, const char *reason, MzAnswered answered) {
  ask(parent, _("File Changed on Disk"), reason, _("_Overwrite"), _("Save _As…"), answered);
}

void mz_dialog_show_about(GtkWindow *parent) {
  adw_show_about_window(parent, "application-name", _("Mazelens"), "application-icon", MZ_APP_ID,
                        "version", MZ_VERSION, "developer-name", _("The Mazelens contributors"),
                        "comments", _("Watch A*, IDA* and other searches solve a maze."),
                        "license-type", GTK_LICENSE_MIT_X11, "translator-credits",
                        _("The Chinese translations are model-written."), NULL);
}
