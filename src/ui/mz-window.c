#include "mz-window-private.h"

#include "mz-algorithm.h"
#include "mz-key.h"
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
  const MzGrid *grid = mz_document_get_shown_maze(self->document)->grid;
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
  g_autofree char *status = mz_practice_dup_prompt(self->practice);
  if (status == NULL)
    status = mz_status_describe(self->player);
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
  /* An example's hint invites changes of options, but may not hold of another maze. */
  self->hint_holds = self->hint_holds && change == MZ_CHANGE_OPTIONS;
  const MzRecipe *recipe = mz_document_get_recipe(self->document);
  if (recipe != NULL) {
    g_autofree char *text = mz_status_describe_recipe(recipe);
    mz_label_update(self->hint, text);
  }
  mz_widget_show_between_strokes(self->hint_bar, self->document,
                                 self->hint_holds || recipe != NULL);
  gtk_widget_set_visible(self->cancel_generation,
                         mz_document_get_generation(self->document) != NULL);
  if (change == MZ_CHANGE_DOCUMENT)
    g_clear_pointer(&self->import, mz_import_free);
  if (change == MZ_CHANGE_OPTIONS)
    g_settings_set_string(mz_settings_get_remembered(), "algorithm",
                          mz_document_get_options(self->document)->algorithm->id);
}

static MzPane *get_pane(MzWindow *self, guint index) {
  GtkWidget *pane = gtk_widget_get_first_child(GTK_WIDGET(self->panes));
  for (; pane != NULL && index > 0; index--)
    pane = gtk_widget_get_next_sibling(pane);
  return MZ_PANE(pane);
}

void mz_window_focus_maze(MzWindow *self) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  const gboolean has_focus = MZ_IS_CANVAS(gtk_window_get_focus(GTK_WINDOW(self)));
  mz_pane_focus(
      get_pane(self, (mz_lineup_get_active(lineup) + has_focus) % mz_lineup_count(lineup)));
}

static void recover_focus(gpointer data) {
  g_autoptr(MzWindow) self = data;
  if (self->closed || self->player == NULL)
    return;
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  GtkWidget *button = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_MENU_BUTTON) : NULL;
  GtkPopover *menu = button != NULL ? gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)) : NULL;
  if (focus == NULL || (menu != NULL && !gtk_widget_get_visible(GTK_WIDGET(menu))))
    mz_window_focus_maze(self);
}

/* In GTK 4.8 a menu that closes from a submenu keeps the focus, and with it every key. Later
 * versions give it to the menu's button, where Space opens the menu again. */
static void on_menu_closed(MzWindow *self) {
  g_idle_add_once(recover_focus, g_object_ref(self));
}

static void arrange_panes(MzWindow *self) {
  const guint count = mz_lineup_count(mz_player_get_lineup(self->player));
  for (guint i = 0; i < count; i++)
    if (get_pane(self, i) == NULL)
      gtk_box_append(self->panes,
                     GTK_WIDGET(mz_pane_new(self->player, i, self->viewport, self->brush)));
  while (get_pane(self, count) != NULL) {
    if (gtk_widget_get_focus_child(GTK_WIDGET(get_pane(self, count))) != NULL)
      mz_pane_focus(get_pane(self, 0));
    gtk_box_remove(self->panes, GTK_WIDGET(get_pane(self, count)));
  }
}

static void make_room_for_panes(MzWindow *self) {
  g_object_set(self->split, "crowded", mz_lineup_count(mz_player_get_lineup(self->player)) > 1,
               NULL);
}

static void on_practice_toggled(MzWindow *self) {
  mz_sidebar_hide_answers(self->sidebar, mz_practice_is_active(self->practice));
  mz_pane_focus(get_pane(self, 0));
}

static void explain_missing_overlay(MzWindow *self) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  const MzOverlay overlay = mz_viewport_get_overlay(self->viewport);
  for (guint i = 0; i < mz_lineup_count(lineup); i++)
    if (mz_overlay_for(overlay, mz_lineup_get_options(lineup, i).algorithm) == overlay)
      return;
  mz_window_tell(self,
                 overlay == MZ_OVERLAY_HEAT
                     ? _("The heat map shows once you choose a kind of IDA*.")
                     : _("This overlay shows once you choose an algorithm with a heuristic."));
}

static void list_examples(MzWindow *self) {
  for (guint i = 0; i < mz_example_count(); i++) {
    g_autoptr(GMenuItem) item = g_menu_item_new(_(mz_example_get(i)->title), NULL);
    g_menu_item_set_action_and_target(item, "win.example", "s", mz_example_get(i)->id);
    g_menu_append_item(self->examples, item);
  }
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
  g_clear_pointer(&self->import, mz_import_free);

  g_clear_object(&self->brush);
  g_clear_object(&self->viewport);
  g_clear_object(&self->practice);
  g_clear_object(&self->player);
  g_clear_object(&self->draft);
  g_clear_object(&self->document);
}

static void mz_window_class_init(MzWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mz_window_dispose;
  GTK_WINDOW_CLASS(class)->close_request = mz_window_close_request;
  gtk_widget_class_install_action(widget_class, "message.show", "s", on_show_message);

  const GType used[] = {MZ_TYPE_RESULTS, MZ_TYPE_PRACTICE_BAR, MZ_TYPE_JOB_BAR, MZ_TYPE_LEGEND,
                        MZ_TYPE_NOTICE,  MZ_TYPE_SIDEBAR,      MZ_TYPE_SPLIT,   MZ_TYPE_TRANSPORT};
  for (gsize i = 0; i < G_N_ELEMENTS(used); i++)
    g_type_ensure(used[i]);
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-window.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzWindow, title);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, split);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, maze_button);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, view_button);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, main_button);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, recent_files);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, terrain);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, pointed_cell);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, examples);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, hint_bar);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, hint);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, cancel_generation);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, panes);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, results);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, notice);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, job_bar);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, status);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, legend);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, transport);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, practice_bar);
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
  self->recipe = mz_recipe_default(0, 0, 0);
  self->draft = mz_draft_new(self->document);
  self->player = mz_player_new(self->document);
  self->viewport = mz_viewport_new(self->document);
  self->practice = mz_practice_new(self->player);
  self->brush = mz_brush_new(self->document, self->practice);
  gtk_widget_init_template(GTK_WIDGET(self));
  mz_settings_remember("window-width", self, "default-width");
  mz_settings_remember("window-height", self, "default-height");
  mz_settings_remember("window-maximized", self, "maximized");
  mz_settings_remember("sidebar", self->split, "beside");
  mz_settings_remember("speed", self->player, "speed");

  MzLineup *lineup = mz_player_get_lineup(self->player);
  arrange_panes(self);
  list_examples(self);
  mz_results_attach(self->results, self->player);
  mz_notice_attach(self->notice, self->player);
  mz_job_bar_attach(self->job_bar, self->document);
  mz_legend_attach(self->legend, self->player, self->viewport);
  mz_practice_bar_attach(self->practice_bar, self->practice);
  mz_transport_attach(self->transport, self->player);
  mz_sidebar_attach(self->sidebar, self->player, self->viewport);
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
  MZ_CONNECT(lineup, "rearranged", arrange_panes, self);
  MZ_CONNECT(lineup, "notify::comparing", make_room_for_panes, self);
  MZ_CONNECT(self->player, "remark", mz_window_tell, self);
  MZ_CONNECT(self->viewport, "changed", mz_window_update_actions, self);
  MZ_CONNECT(self->practice, "changed", update_status, self);
  MZ_CONNECT(self->practice, "notify::active", on_practice_toggled, self);
  MZ_CONNECT(self->brush, "refused", mz_window_tell, self);
  MZ_CONNECT(self->viewport, "notify::overlay", explain_missing_overlay, self);
  MZ_CONNECT(gtk_menu_button_get_popover(self->maze_button), "closed", on_menu_closed, self);
  MZ_CONNECT(gtk_menu_button_get_popover(self->view_button), "closed", on_menu_closed, self);
  MZ_CONNECT(gtk_menu_button_get_popover(self->main_button), "closed", on_menu_closed, self);
  update_title(self);
  update_status(self);
  mz_window_focus_maze(self);
}

MzWindow *mz_window_new(GtkApplication *application) {
  MzWindow *self = g_object_new(MZ_TYPE_WINDOW, "application", application, NULL);
  /* In a group of its own, a window's dialogs do not block the other windows. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
  return self;
}
