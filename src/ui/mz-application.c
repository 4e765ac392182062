#include "mz-application.h"

#include "mz-config.h"
#include "mz-dialogs.h"
#include "mz-draft.h"
#include "mz-language.h"
#include "mz-preferences.h"
#include "mz-settings.h"
#include "mz-theme.h"
#include "mz-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _MzApplication {
  AdwApplication parent_instance;
  gboolean started; /* the drafts of the last run have been brought back */
  gboolean restart;
  guint suspending; /* how many windows are still writing their drafts */
  gboolean work_is_safe;
};

G_DEFINE_FINAL_TYPE(MzApplication, mz_application, ADW_TYPE_APPLICATION)

static MzWindow *open_window(GApplication *application) {
  MzWindow *window = mz_window_new(GTK_APPLICATION(application));
  gtk_window_present(GTK_WINDOW(window));
  return window;
}

/* Says whether there were any. */
static gboolean restore_drafts(MzApplication *self) {
  if (self->started)
    return FALSE;
  self->started = TRUE;
  g_auto(GStrv) ids = mz_draft_list();
  for (char **id = ids; *id != NULL; id++)
    mz_window_restore(open_window(G_APPLICATION(self)), *id);
  return *ids != NULL;
}

static void mz_application_activate(GApplication *application) {
  if (!restore_drafts(MZ_APPLICATION(application)))
    open_window(application);
}

void mz_application_open_file(MzApplication *self, GFile *file) {
  if (!mz_window_present_file(GTK_APPLICATION(self), file, NULL))
    mz_window_open(open_window(G_APPLICATION(self)), file);
}

static void mz_application_open(GApplication *application, GFile **files, int count,
                                const char *hint G_GNUC_UNUSED) {
  restore_drafts(MZ_APPLICATION(application));
  for (int i = 0; i < count; i++)
    mz_application_open_file(MZ_APPLICATION(application), files[i]);
}

static void on_suspended(GtkApplication *application, gboolean safe) {
  MzApplication *self = MZ_APPLICATION(application);
  self->work_is_safe = self->work_is_safe && safe;
  if (--self->suspending > 0)
    return;
  if (self->work_is_safe || !self->restart) {
    g_application_quit(G_APPLICATION(self));
    return;
  }
  /* A new language is not worth losing work for. It applies at the next start. */
  self->restart = FALSE;
  for (const GList *link = gtk_application_get_windows(application); link != NULL;
       link = link->next)
    mz_window_resume(link->data);
}

/* Ends without a question, once the windows have put their work into drafts. */
static void suspend(MzApplication *self, gboolean restart) {
  self->restart = restart;
  if (self->suspending > 0)
    return;
  self->work_is_safe = TRUE;
  self->suspending = 1;
  for (const GList *link = gtk_application_get_windows(GTK_APPLICATION(self)); link != NULL;
       link = link->next) {
    if (restart || mz_window_has_unsaved_work(link->data)) {
      self->suspending++;
      mz_window_suspend(link->data, on_suspended);
    }
  }
  on_suspended(GTK_APPLICATION(self), TRUE);
}

static void on_language_changed(MzApplication *self) {
  if (mz_language_has_changed())
    suspend(self, TRUE);
}

/* A logout, or a kill. A second signal ends the program at once. */
static gboolean on_signal(gpointer self) {
  suspend(self, FALSE);
  return G_SOURCE_REMOVE;
}

gboolean mz_application_wants_restart(MzApplication *self) {
  return self->restart;
}

static void on_new_window(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                          gpointer self) {
  open_window(self);
}

static void on_preferences(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                           gpointer self) {
  mz_preferences_show(gtk_application_get_active_window(self));
}

static int mz_application_handle_local_options(GApplication *application G_GNUC_UNUSED,
                                               GVariantDict *options) {
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("mazelens %s\n", MZ_VERSION);
  return EXIT_SUCCESS;
}

static void on_about(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                     gpointer self) {
  mz_dialog_show_about(gtk_application_get_active_window(self));
}

/* Each window asks about its own unsaved work, and the application ends with the last. */
static void on_quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                    gpointer self) {
  g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(self));
  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close(link->data);
}

static void mz_application_startup(GApplication *application) {
  static const GActionEntry actions[] = {
      {.name = "about", .activate = on_about},
      {.name = "new-window", .activate = on_new_window},
      {.name = "preferences", .activate = on_preferences},
      {.name = "quit", .activate = on_quit},
  };
  G_APPLICATION_CLASS(mz_application_parent_class)->startup(application);
  g_set_application_name(_("Mazelens"));
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  static const char *const keys[] = {"language", "style", "palette", "grid-lines"};
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_autoptr(GAction) action = g_settings_create_action(mz_settings_get(), keys[i]);
    g_action_map_add_action(G_ACTION_MAP(application), action);
  }

  gtk_window_set_default_icon_name(MZ_APP_ID);
  mz_theme_init();
  mz_language_choose_fonts();
  g_signal_connect_object(mz_settings_get(), "changed::language", G_CALLBACK(on_language_changed),
                          application, G_CONNECT_SWAPPED);
  on_language_changed(MZ_APPLICATION(application)); /* GSettings reports only keys that were read */
  g_unix_signal_add(SIGTERM, on_signal, application);
  g_unix_signal_add(SIGHUP, on_signal, application);
  g_unix_signal_add(SIGINT, on_signal, application);
}

static void mz_application_shutdown(GApplication *application) {
  mz_draft_wait_for_all();
  mz_settings_flush();
  G_APPLICATION_CLASS(mz_application_parent_class)->shutdown(application);
}

static void mz_application_class_init(MzApplicationClass *class) {
  GApplicationClass *application_class = G_APPLICATION_CLASS(class);
  application_class->startup = mz_application_startup;
  application_class->shutdown = mz_application_shutdown;
  application_class->activate = mz_application_activate;
  application_class->open = mz_application_open;
  application_class->handle_local_options = mz_application_handle_local_options;
}

static void mz_application_init(MzApplication *self) {
  GApplication *application = G_APPLICATION(self);
  g_application_set_option_context_parameter_string(application, _("[FILE…]"));
  g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Show the version"), NULL);
}

MzApplication *mz_application_new(void) {
  return g_object_new(MZ_TYPE_APPLICATION, "application-id", MZ_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, NULL);
}
