/* Stands in for a file manager: a window from which the file in its argument can be dragged. */
#include <gtk/gtk.h>

static void on_action_selected(GdkDrag *drag) {
  if (gdk_drag_get_selected_action(drag) == GDK_ACTION_COPY)
    g_print("accepted\n");
}

static void on_drag_begin(GtkDragSource *source G_GNUC_UNUSED, GdkDrag *drag) {
  g_signal_connect(drag, "notify::selected-action", G_CALLBACK(on_action_selected), NULL);
}

int main(int argc, char **argv) {
  g_return_val_if_fail(argc == 2, EXIT_FAILURE);
  gtk_init();
  g_autoptr(GFile) file = g_file_new_for_commandline_arg(argv[1]);
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_FILE, file);
  GtkDragSource *source = gtk_drag_source_new();
  gtk_drag_source_set_content(source, content);
  g_signal_connect(source, "drag-begin", G_CALLBACK(on_drag_begin), NULL);

  GtkWidget *label = gtk_label_new("File");
  gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(source));
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "title", "Drag source", "child", label,
                                  "default-width", 200, "default-height", 200, NULL));
  while (g_list_model_get_n_items(gtk_window_get_toplevels()) > 0)
    g_main_context_iteration(NULL, TRUE);
  return EXIT_SUCCESS;
}
