#include "mz-window-private.h"

#include "mz-algorithm.h"
#include "mz-recent.h"
#include "mz-settings.h"
#include "mz-shortcuts.h"
#include "mz-status.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  TOAST_SECONDS = 6,
  CHARACTERS_A_SECOND = 10
};

G_DEFINE_FINAL_TYPE(MzWindow, mz_window, ADW_TYPE_APPLICATION_WINDOW)

/* libadwaita 1.2 leaves a toast's close button without a name, and offers no way to it. */
static void name_close_button(GtkWidget *title) {
  GtkWidget *toast = gtk_widget_get_parent(gtk_widget_get_parent(title));
  GtkWidget *button = gtk_widget_get_last_child(toast);
  if (GTK_IS_BUTTON(button))
    mz_widget_set_name(button, _("Dismiss"));
}

static void show_toast(MzWindow *self, const char *message, guint seconds) {
  if (self->toast != NULL)
    adw_toast_dismiss(self->toast);
  /* A toast's own title is markup, and is cut to one line. */
  GtkLabel *label = mz_label_new(message, NULL);
  g_object_set(label, "max-width-chars", 70, "yalign", 0.5, "margin-top", 4, "margin-bottom", 4,
               NULL);
  g_signal_connect(label, "map", G_CALLBACK(name_close_button), NULL);
  AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", seconds, NULL);
  g_set_weak_pointer(&self->toast, toast);
  adw_toast_overlay_add_toast(self->toasts, toast);
}

void mz_window_tell(MzWindow *self, const char *message) {
  show_toast(self, message, TOAST_SECONDS + g_utf8_strlen(message, -1) / CHARACTERS_A_SECOND);
}

void mz_window_complain(MzWindow *self, const char *message) {
  show_toast(self, message, 0);
}

static void on_show_message(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *text) {
  mz_window_tell(MZ_WINDOW(widget), g_variant_get_string(text, NULL));
}

static void update_title(MzWindow *self) {
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  g_autofree char *name = mz_document_dup_name(self->document);
  g_autofree char *marked =
      g_strconcat(mz_document_is_modified(self->document) ? "• " : "", name, NULL);
  g_autofree char *size = g_strdup_printf("%d × %d", grid->width, grid->height);
  g_autofree char *title = g_strdup_printf("%s – %s", marked, _("Mazelens"));
  adw_window_title_set_title(self->title, marked);
  adw_window_title_set_subtitle(self->title, size);
  if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
  mz_window_update_actions(self);
}

static void update_status(MzWindow *self) {
  g_autofree char *status = mz_status_describe(self->player);
  mz_label_update(self->status, status);
  mz_window_update_actions(self);
}

static void update_pointed_cell(MzWindow *self) {
  g_autofree char *text =
      mz_status_describe_cell(self->player, mz_viewport_get_pointed(self->viewport));
  mz_label_update(self->pointed_cell, text);
}

static void on_document_changed(MzWindow *self, MzChange change) {
  /* A passing remark is out of date once the user has moved on to another edit. */
  if (change != MZ_CHANGE_SETTLED && self->toast != NULL && adw_toast_get_timeout(self->toast) > 0)
    adw_toast_dismiss(self->toast);
  if (change == MZ_CHANGE_OPTIONS)
    g_settings_set_string(mz_settings_get_remembered(), "algorithm",
                          mz_document_get_options(self->document)->algorithm->id);
}

static gboolean mz_window_close_request(GtkWindow *window) {
  mz_window_ask_close(MZ_WINDOW(window));
  return GDK_EVENT_STOP;
}

static void mz_window_dispose(GObject *object) {
  MzWindow *self = MZ_WINDOW(object);
  g_clear_weak_pointer(&self->toast);
  G_OBJECT_CLASS(mz_window_parent_class)->dispose(object);
  g_clear_object(&self->file_to_open);
  g_clear_object(&self->file_in_line);
  g_clear_object(&self->brush);
  g_clear_object(&self->viewport);
  g_clear_object(&self->player);
  g_clear_object(&self->draft);
  g_clear_object(&self->document);
}

static void mz_window_class_init(MzWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mz_window_dispose;
  GTK_WINDOW_CLASS(class)->close_request = mz_window_close_request;
  gtk_widget_class_install_action(widget_class, "message.show", "s", on_show_message);

  const GType used[] = {MZ_TYPE_CANVAS,  MZ_TYPE_JOB_BAR, MZ_TYPE_LEGEND,   MZ_TYPE_NOTICE,
                        MZ_TYPE_SIDEBAR, MZ_TYPE_SPLIT,   MZ_TYPE_TRANSPORT};
  for (gsize i = 0; i < G_N_ELEMENTS(used); i++)
    g_type_ensure(used[i]);
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-window.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzWindow, title);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, split);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, recent_files);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, terrain);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, pointed_cell);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, canvas);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, notice);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, job_bar);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, status);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, legend);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, transport);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, sidebar);
}

/* A short wall, which IDA* gets round in three iterations and a few hundred steps. */
static MzDocument *make_first_document(void) {
  const int width = g_settings_get_int(mz_settings_get(), "grid-width");
  const int height = g_settings_get_int(mz_settings_get(), "grid-height");
  g_auto(MzMaze) maze = mz_maze_new_blank(width, height);
  for (int y = maze.start.y - 1; MIN(width, height) >= 5 && y <= maze.start.y + 1; y++)
    mz_grid_set(maze.grid, (MzPoint){width / 2, y}, MZ_WALL);
  MzOptions options = mz_options_default();
  g_autofree char *algorithm = g_settings_get_string(mz_settings_get_remembered(), "algorithm");
  mz_options_parse(&options, MZ_OPTION_ALGORITHM, algorithm, NULL);
  return mz_document_new(&maze, &options);
}

static void mz_window_init(MzWindow *self) {
  self->document = make_first_document();
  self->draft = mz_draft_new(self->document);
  self->player = mz_player_new(self->document);
  self->viewport = mz_viewport_new(self->document);
  self->brush = mz_brush_new(self->document);
  gtk_widget_init_template(GTK_WIDGET(self));
  mz_settings_remember("window-width", self, "default-width");
  mz_settings_remember("window-height", self, "default-height");
  mz_settings_remember("window-maximized", self, "maximized");
  mz_settings_remember("sidebar", self->split, "beside");
  mz_settings_remember("speed", self->player, "speed");

  mz_canvas_attach(self->canvas, self->player, self->viewport, self->brush);
  mz_notice_attach(self->notice, self->player);
  mz_job_bar_attach(self->job_bar, self->document);
  mz_legend_attach(self->legend, self->player);
  mz_transport_attach(self->transport, self->player);
  mz_sidebar_attach(self->sidebar, self->player);
  mz_recent_fill_menu(self->recent_files);
  g_object_bind_property(self->brush, "terrain", self->terrain, "value",
                         G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  mz_window_accept_drops(self);
  mz_window_add_actions(self);
  mz_shortcuts_install(GTK_WIDGET(self));
  mz_widget_name_from_tooltips(GTK_WIDGET(self));

  MZ_CONNECT(self->document, "state-changed", update_title, self);
  MZ_CONNECT(self->player, "changed", update_status, self);
  MZ_CONNECT(self->document, "changed", on_document_changed, self);
  MZ_CONNECT(self->player, "changed", update_pointed_cell, self);
  MZ_CONNECT(self->viewport, "changed", update_pointed_cell, self);
  MZ_CONNECT(self->draft, "failed", mz_window_complain, self);
  MZ_CONNECT(self->brush, "refused", mz_window_tell, self);
  update_title(self);
  update_status(self);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->canvas));
}

MzWindow *mz_window_new(GtkApplication *application) {
  MzWindow *self = g_object_new(MZ_TYPE_WINDOW, "application", application, NULL);
  /* In a group of its own, a window's dialogs do not block the other windows. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
  return self;
}
