#include "mz-application.h"

#include "mz-config.h"
#include "mz-dialogs.h"
#include "mz-draft.h"
#include "mz-language.h"
#include "mz-location.h"
#include "mz-preferences.h"
#include "mz-settings.h"
#include "mz-theme.h"
#include "mz-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _MzApplication {
  AdwApplication parent_instance;
  gboolean started;     /* the drafts of the last run have been brought back */
  GQueue files_to_open; /* the first is being looked for among the windows */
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
    mz_file_flow_restore(mz_window_get_file_flow(open_window(G_APPLICATION(self))), *id);
  return *ids != NULL;
}

static void mz_application_activate(GApplication *application) {
  if (!restore_drafts(MZ_APPLICATION(application)))
    open_window(application);
}

static const char *get_path(gpointer window) {
  return mz_file_flow_get_path(mz_window_get_file_flow(window));
}

/* Says whether any window but `except` has a file by this very path. */
static gboolean present_path(GtkApplication *application, const char *path, GtkWindow *except) {
  for (const GList *link = gtk_application_get_windows(application); link != NULL && path != NULL;
       link = link->next) {
    if (link->data != except && g_strcmp0(get_path(link->data), path) == 0) {
      gtk_window_present(link->data);
      return TRUE;
    }
  }
  return FALSE;
}

/* The data is the path that is wanted, and then those of the windows. */
static void find_same_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                                GCancellable *cancellable G_GNUC_UNUSED) {
  const char *const *paths = data;
  const char *const *other = paths + 1;
  while (*other != NULL && !mz_location_is_same(paths[0], *other))
    other++;
  g_task_return_pointer(task, g_strdup(*other), g_free);
}

void mz_application_present_file_async(const char *path, GtkWindow *except,
                                       GCancellable *cancellable, GAsyncReadyCallback callback,
                                       gpointer data) {
  GtkApplication *application = GTK_APPLICATION(g_application_get_default());
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  g_strv_builder_add(paths, path);
  for (const GList *link = gtk_application_get_windows(application); link != NULL;
       link = link->next)
    if (link->data != except && get_path(link->data) != NULL)
      g_strv_builder_add(paths, get_path(link->data));
  g_autoptr(GTask) task = g_task_new(application, cancellable, callback, data);
  g_object_set_data(G_OBJECT(task), "except", except);
  g_task_set_task_data(task, g_strv_builder_end(paths), (GDestroyNotify)g_strfreev);
  g_task_run_in_thread(task, find_same_in_thread);
}

gboolean mz_application_present_file_finish(GAsyncResult *result, GError **error) {
  g_autofree char *same = g_task_propagate_pointer(G_TASK(result), error);
  return present_path(g_task_get_source_object(G_TASK(result)), same,
                      g_object_get_data(G_OBJECT(result), "except"));
}

static void open_next_file(MzApplication *self);

static void on_looked_for(GObject *application, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  MzApplication *self = MZ_APPLICATION(application);
  g_autoptr(GFile) file = g_queue_pop_head(&self->files_to_open);
  if (!mz_application_present_file_finish(result, NULL))
    mz_file_flow_open(mz_window_get_file_flow(open_window(G_APPLICATION(self))), file);
  open_next_file(self);
  g_application_release(G_APPLICATION(self));
}

/* One at a time, so that each can find the windows of those before it. */
static void open_next_file(MzApplication *self) {
  if (g_queue_is_empty(&self->files_to_open))
    return;
  const char *path = g_file_peek_path(g_queue_peek_head(&self->files_to_open));
  g_application_hold(G_APPLICATION(self));
  mz_application_present_file_async(path != NULL ? path : "", NULL, NULL, on_looked_for, NULL);
}

void mz_application_open_file(MzApplication *self, GFile *file) {
  g_queue_push_tail(&self->files_to_open, g_object_ref(file));
  if (self->files_to_open.length == 1)
    open_next_file(self);
}

static void mz_application_open(GApplication *application, GFile **files, int count,
                                const char *hint G_GNUC_UNUSED) {
  restore_drafts(MZ_APPLICATION(application));
  for (int i = 0; i < count; i++)
    mz_application_open_file(MZ_APPLICATION(application), files[i]);
}

static void count_suspended(MzApplication *self) {
  GtkApplication *application = GTK_APPLICATION(self);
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

static void on_suspended(GObject *window, GAsyncResult *result, gpointer data) {
  MzApplication *self = data;
  self->work_is_safe &= mz_window_suspend_finish(MZ_WINDOW(window), result);
  count_suspended(self);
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
    self->suspending++;
    mz_window_suspend_async(link->data, restart, on_suspended, self);
  }
  count_suspended(self);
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
