#include "mz-application.h"

#include "mz-config.h"
#include "mz-dialogs.h"
#include "mz-window.h"

#include <glib/gi18n.h>

struct _MzApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(MzApplication, mz_application, ADW_TYPE_APPLICATION)

static MzWindow *open_window(GApplication *application) {
  MzWindow *window = mz_window_new(GTK_APPLICATION(application));
  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static void mz_application_activate(GApplication *application) {
  open_window(application);
}

static void mz_application_open(GApplication *application, GFile **files, int count,
                                const char *hint G_GNUC_UNUSED) {
  for (int i = 0; i < count; i++)
    mz_window_open(open_window(application), files[i]);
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
      {.name = "quit", .activate = on_quit},
  };
  G_APPLICATION_CLASS(mz_application_parent_class)->startup(application);
  g_set_application_name(_("Mazelens"));
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
}

static void mz_application_class_init(MzApplicationClass *class) {
  GApplicationClass *application_class = G_APPLICATION_CLASS(class);
  application_class->startup = mz_application_startup;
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
