#include "mz-window-private.h"

#include "mz-algorithm.h"
#include "mz-application.h"
#include "mz-key.h"
#include "mz-recent.h"
#include "mz-settings.h"
#include "mz-shortcuts.h"
#include "mz-status.h"
#include "mz-toolbox.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MzWindow, mz_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_show_message(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *text) {
  mz_commands_tell(MZ_WINDOW(widget)->commands, g_variant_get_string(text, NULL));
}

static void update_title(MzWindow *self) {
  const MzGrid *grid = mz_document_get_shown_maze(self->workspace->document)->grid;
  g_autofree char *name = mz_document_dup_name(self->workspace->document);
  g_autofree char *marked =
      g_strconcat(mz_document_is_modified(self->workspace->document) ? "• " : "", name, NULL);
  g_autofree char *size = g_strdup_printf("%d × %d", grid->width, grid->height);
  g_autofree char *title = g_strdup_printf("%s – %s", marked, _("Mazelens"));
  adw_window_title_set_title(self->title, marked);
  adw_window_title_set_subtitle(self->title, size);
  if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
  mz_window_update_actions(self);
}

static void update_status(MzWindow *self) {
  g_autofree char *status = mz_practice_dup_prompt(self->workspace->practice);
  if (status == NULL)
    status = mz_status_describe(self->workspace->player);
  mz_label_update(self->status, status);
  mz_window_update_actions(self);
}

static void update_pointed_cell(MzWindow *self) {
  g_autofree char *text = mz_status_describe_cell(
      self->workspace->player, mz_viewport_get_pointed(self->workspace->viewport));
  mz_label_update(self->pointed_cell, text);
}

static void on_document_changed(MzWindow *self) {
  const MzExample *example = mz_workspace_get_example(self->workspace);
  const MzRecipe *recipe = mz_document_get_recipe(self->workspace->document);
  g_autofree char *text = recipe != NULL ? mz_status_describe_recipe(recipe) : NULL;
  if (recipe != NULL || example != NULL)
    mz_label_update(self->hint, recipe != NULL ? text : _(example->hint));
  mz_widget_show_between_strokes(self->hint_bar, self->workspace->document,
                                 example != NULL || recipe != NULL);
  gtk_widget_set_visible(self->cancel_generation,
                         mz_document_get_generation(self->workspace->document) != NULL);
}

static MzPane *get_pane(MzWindow *self, guint index) {
  GtkWidget *pane = gtk_widget_get_first_child(GTK_WIDGET(self->panes));
  for (; pane != NULL && index > 0; index--)
    pane = gtk_widget_get_next_sibling(pane);
  return MZ_PANE(pane);
}

void mz_window_focus_maze(MzWindow *self) {
  MzLineup *lineup = mz_player_get_lineup(self->workspace->player);
  const gboolean has_focus = MZ_IS_CANVAS(gtk_window_get_focus(GTK_WINDOW(self)));
  mz_pane_focus(
      get_pane(self, (mz_lineup_get_active(lineup) + has_focus) % mz_lineup_count(lineup)));
}

static void recover_focus(gpointer data) {
  g_autoptr(MzWindow) self = data;
  if (gtk_window_get_application(GTK_WINDOW(self)) == NULL)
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
  const guint count = mz_lineup_count(mz_player_get_lineup(self->workspace->player));
  for (guint i = 0; i < count; i++)
    if (get_pane(self, i) == NULL)
      gtk_box_append(self->panes,
                     GTK_WIDGET(mz_pane_new(self->workspace->player, i, self->workspace->viewport,
                                            self->workspace->brush)));
  /* Moving the focus makes another pane the active one, and so comes back here. */
  gboolean had_focus = FALSE;
  for (MzPane *pane; (pane = get_pane(self, count)) != NULL;) {
    had_focus |= gtk_widget_get_focus_child(GTK_WIDGET(pane)) != NULL;
    if (had_focus)
      gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_box_remove(self->panes, GTK_WIDGET(pane));
  }
  if (had_focus)
    mz_window_focus_maze(self);
}

static void make_room_for_panes(MzWindow *self) {
  g_object_set(self->split, "crowded",
               mz_lineup_count(mz_player_get_lineup(self->workspace->player)) > 1, NULL);
}

static void on_practice_toggled(MzWindow *self) {
  mz_sidebar_hide_answers(self->sidebar, mz_practice_is_active(self->workspace->practice));
  mz_pane_focus(get_pane(self, 0));
}

static void explain_missing_overlay(MzWindow *self) {
  MzLineup *lineup = mz_player_get_lineup(self->workspace->player);
  const MzOverlay overlay = mz_viewport_get_overlay(self->workspace->viewport);
  for (guint i = 0; i < mz_lineup_count(lineup); i++)
    if (mz_overlay_for(overlay, mz_lineup_get_options(lineup, i).algorithm) == overlay)
      return;
  mz_commands_tell(self->commands,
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
  mz_file_flow_close(MZ_WINDOW(window)->files);
  return GDK_EVENT_STOP;
}

/* The first file opens here, and any others in windows of their own. */
static gboolean on_drop(MzWindow *self, const GValue *value) {
  const GSList *files = g_value_get_boxed(value);
  if (files == NULL)
    return FALSE;
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
  mz_file_flow_open(self->files, files->data);
  for (const GSList *link = files->next; link != NULL; link = link->next)
    mz_application_open_file(MZ_APPLICATION(application), link->data);
  return TRUE;
}

static void mz_window_dispose(GObject *object) {
  mz_commands_end(MZ_WINDOW(object)->commands);
  G_OBJECT_CLASS(mz_window_parent_class)->dispose(object);
}

static void mz_window_finalize(GObject *object) {
  MzWindow *self = MZ_WINDOW(object);
  g_object_unref(self->making);
  g_object_unref(self->files);
  g_object_unref(self->commands);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(mz_window_parent_class)->finalize(object);
}

static void mz_window_class_init(MzWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mz_window_dispose;
  G_OBJECT_CLASS(class)->finalize = mz_window_finalize;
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
  gtk_widget_class_bind_template_child(widget_class, MzWindow, beside_tools);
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

static void mz_window_init(MzWindow *self) {
  self->workspace = mz_workspace_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  self->commands = mz_commands_new(GTK_WINDOW(self), self->toasts, self->workspace);
  self->files = mz_file_flow_new(self->commands, self->workspace);
  self->making = mz_making_new(self->commands);
  mz_settings_remember("window-width", self, "default-width");
  mz_settings_remember("window-height", self, "default-height");
  mz_settings_remember("window-maximized", self, "maximized");
  mz_settings_remember("sidebar", self->split, "beside");

  MzLineup *lineup = mz_player_get_lineup(self->workspace->player);
  arrange_panes(self);
  list_examples(self);
  mz_results_attach(self->results, self->workspace->player);
  mz_notice_attach(self->notice, self->workspace->player);
  mz_job_bar_attach(self->job_bar, self->workspace->document);
  mz_legend_attach(self->legend, self->workspace->player, self->workspace->viewport);
  mz_practice_bar_attach(self->practice_bar, self->workspace->practice);
  mz_transport_attach(self->transport, self->workspace->player);
  mz_sidebar_attach(self->sidebar, self->workspace->player, self->workspace->viewport);
  g_menu_append_section(self->recent_files, NULL, mz_recent_get_menu());
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  MZ_CONNECT(target, "drop", on_drop, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
  mz_window_add_actions(self);
  mz_shortcuts_install(GTK_WIDGET(self));
  mz_widget_name_from_tooltips(GTK_WIDGET(self));
  GtkWidget *toolbox = mz_toolbox_new(self->workspace->brush);
  g_object_set(toolbox, "margin-start", 8, "margin-top", 8, NULL);
  gtk_box_prepend(self->beside_tools, toolbox);

  MZ_CONNECT(self->workspace->document, "state-changed", update_title, self);
  MZ_CONNECT(self->workspace->player, "changed", update_status, self);
  MZ_CONNECT(self->workspace->document, "changed", on_document_changed, self);
  MZ_CONNECT(self->workspace->player, "changed", update_pointed_cell, self);
  MZ_CONNECT(self->workspace->viewport, "changed", update_pointed_cell, self);
  MZ_CONNECT(self->files, "changed", mz_window_update_actions, self);
  MZ_CONNECT(lineup, "rearranged", arrange_panes, self);
  MZ_CONNECT(lineup, "notify::comparing", make_room_for_panes, self);
  MZ_CONNECT(self->workspace->viewport, "changed", mz_window_update_actions, self);
  MZ_CONNECT(self->workspace->practice, "changed", update_status, self);
  MZ_CONNECT(self->workspace->practice, "notify::active", on_practice_toggled, self);
  MZ_CONNECT(self->workspace->viewport, "notify::overlay", explain_missing_overlay, self);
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

MzFileFlow *mz_window_get_file_flow(MzWindow *self) {
  return self->files;
}

static void on_draft_kept(GObject *draft, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) task = data;
  g_autoptr(GError) error = NULL;
  const gboolean kept = mz_draft_keep_finish(MZ_DRAFT(draft), result, &error);
  if (!kept)
    mz_commands_complain(MZ_WINDOW(g_task_get_source_object(task))->commands, error->message);
  g_task_return_boolean(task, kept);
}

static void keep_draft(GObject *document, GAsyncResult *result G_GNUC_UNUSED, gpointer data) {
  g_autoptr(GTask) task = data;
  const MzWindow *self = g_task_get_source_object(task);
  const gboolean keep_open = GPOINTER_TO_INT(g_task_get_task_data(task));
  if (keep_open || mz_document_is_modified(MZ_DOCUMENT(document)))
    mz_draft_keep_async(self->workspace->draft, on_draft_kept, g_steal_pointer(&task));
  else
    g_task_return_boolean(task, TRUE);
}

void mz_window_suspend_async(MzWindow *self, gboolean keep_open, GAsyncReadyCallback callback,
                             gpointer data) {
  GTask *task = g_task_new(self, NULL, callback, data);
  g_task_set_task_data(task, GINT_TO_POINTER(keep_open), NULL);
  mz_commands_interrupt(self->commands);
  mz_player_pause(self->workspace->player);
  mz_document_settle(self->workspace->document);
  gtk_widget_set_sensitive(GTK_WIDGET(self), FALSE);
  mz_document_stop_job_async(self->workspace->document, keep_draft, task);
}

gboolean mz_window_suspend_finish(MzWindow *self, GAsyncResult *result) {
  g_return_val_if_fail(g_task_is_valid(result, self), FALSE);
  return g_task_propagate_boolean(G_TASK(result), NULL);
}

void mz_window_resume(MzWindow *self) {
  gtk_widget_set_sensitive(GTK_WIDGET(self), TRUE);
}
