/* GTK publishes actions on D-Bus, but not their keys. Loaded into the program as a GIO module, this
 * adds an action that takes the window's shortcuts as its state. */
#include <gtk/gtk.h>

static void add_shortcuts(GVariantBuilder *pairs, GListModel *shortcuts) {
  for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
    g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);
    GtkShortcutAction *action = gtk_shortcut_get_action(shortcut);
    if (!GTK_IS_NAMED_ACTION(action))
      continue;
    g_autofree char *keys = gtk_shortcut_trigger_to_string(gtk_shortcut_get_trigger(shortcut));
    g_autofree char *name =
        g_action_print_detailed_name(gtk_named_action_get_action_name(GTK_NAMED_ACTION(action)),
                                     gtk_shortcut_get_arguments(shortcut));
    g_variant_builder_add(pairs, "(ss)", keys, name);
  }
}

static void on_activate(GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED,
                        gpointer application) {
  GtkWidget *window = GTK_WIDGET(gtk_application_get_window_by_id(application, 1));
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(window);
  g_auto(GVariantBuilder) pairs = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(ss)"));
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_SHORTCUT_CONTROLLER(controller))
      add_shortcuts(&pairs, G_LIST_MODEL(controller));
  }
  g_simple_action_set_state(action, g_variant_builder_end(&pairs));
}

static gboolean add_action(gpointer data G_GNUC_UNUSED) {
  static const GActionEntry entry = {
      .name = "list-shortcuts", .activate = on_activate, .state = "@a(ss) []"};
  GApplication *application = g_application_get_default();
  g_action_map_add_action_entries(G_ACTION_MAP(application), &entry, 1, application);
  return G_SOURCE_REMOVE;
}

void g_io_module_load(GIOModule *module) {
  g_type_module_use(G_TYPE_MODULE(module)); /* or GIO would unload it again */
  g_idle_add_full(G_PRIORITY_HIGH, add_action, NULL, NULL);
}

void g_io_module_unload(GIOModule *module G_GNUC_UNUSED) {
}
