#include "mz-window-private.h"

#include "mz-answer-card.h"
#include "mz-document-kind.h"
#include "mz-key.h"
#include "mz-settings.h"
#include "mz-shortcuts.h"
#include "mz-toolbox.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MzWindow, mz_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_show_message(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *text) {
  mz_commands_tell(MZ_WINDOW(widget)->commands, g_variant_get_string(text, NULL));
}

static void update_title(MzWindow *self) {
  MzDocument *document = self->workspace->document;
  g_autoptr(MzWorld) world = mz_document_dup_shown_world(document);
  g_autofree char *size = mz_document_kind_get(mz_world_get_kind(world))->describe_size(world);
  g_autofree char *name = mz_document_dup_name(document);
  g_autofree char *marked = g_strconcat(mz_document_is_modified(document) ? "• " : "", name, NULL);
  g_autofree char *sized = g_strdup_printf("%s · %s", marked, size);
  g_autofree char *title = g_strdup_printf("%s – %s", marked, _("Mazelens"));
  mz_header_set_name(self->header, sized);
  if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
}

/* Under a student's row there is their own problem or none. */
static void arrange_problem(MzWindow *self) {
  const MzShowing showing = mz_markbook_get_showing(self->workspace->markbook);
  const gboolean is_cramped =
      mz_workspace_get_mode(self->workspace) == MZ_MODE_MARK && mz_split_is_folded(self->split);
  gtk_widget_set_visible(GTK_WIDGET(self->panes), showing == MZ_SHOWING_PROBLEM);
  gtk_widget_set_visible(GTK_WIDGET(self->legend), showing == MZ_SHOWING_PROBLEM && !is_cramped);
  gtk_widget_set_visible(self->unsaved, showing == MZ_SHOWING_UNSAVED_WORK);
}

static void arrange_marking(MzWindow *self, gboolean marking, gboolean presenting) {
  const gboolean narrow = mz_split_is_folded(self->split);
  mz_widget_set_style(GTK_WIDGET(self), "marking", marking);
  gtk_widget_set_visible(GTK_WIDGET(self->sidebar), !marking);
  gtk_widget_set_visible(GTK_WIDGET(self->marks), marking);
  gtk_widget_set_visible(GTK_WIDGET(self->verdict), marking && !presenting);
  gtk_widget_set_visible(GTK_WIDGET(self->answer), !presenting);
  arrange_problem(self);
  mz_answer_card_set_narrow(MZ_ANSWER_CARD(adw_bin_get_child(self->answer)), narrow);
  g_object_set(self->workspace->tools, "read-only", marking || presenting, NULL);
}

/* Shows the parts that suit the mode, the width and whether the window is presenting. */
static void arrange(MzWindow *self) {
  const gboolean presenting = mz_presenter_is_active(self->presenter);
  const gboolean practising = mz_workspace_get_mode(self->workspace) == MZ_MODE_PRACTISE;
  const gboolean marking = mz_workspace_get_mode(self->workspace) == MZ_MODE_MARK;
  mz_split_set_leading(self->split, marking);
  mz_split_suppress_sidebar(self->split, presenting);
  arrange_marking(self, marking, presenting);
  const gboolean has_sidebar = mz_split_has_sidebar_beside(self->split);
  mz_header_set_narrow(self->header, mz_split_is_folded(self->split));
  mz_transport_set_narrow(self->transport, mz_split_is_folded(self->split));
  mz_widget_set_style(GTK_WIDGET(self), "presenting", presenting);
  gtk_widget_set_visible(GTK_WIDGET(self->header), !presenting);
  gtk_widget_set_visible(GTK_WIDGET(self->tools),
                         !presenting && !practising && !marking &&
                             mz_viewport_get_views(self->workspace->viewport) != MZ_VIEWS_TREE);
  gtk_widget_set_visible(GTK_WIDGET(self->strip), marking ? presenting : !has_sidebar);
  gtk_widget_set_visible(GTK_WIDGET(self->status_bar), !presenting && !marking);
  gtk_widget_set_visible(GTK_WIDGET(self->transport), !presenting && !practising);
  gtk_widget_set_visible(GTK_WIDGET(self->practice_bar), practising);
  mz_headline_view_set_size(MZ_HEADLINE_VIEW(adw_bin_get_child(self->strip)),
                            mz_presenter_get_text_scale(self->presenter),
                            mz_workspace_get_mode(self->workspace) == MZ_MODE_COMPARE);
  if (presenting || marking)
    mz_panes_set_titles(self->panes, MZ_TITLE_NAME);
  else
    mz_panes_set_titles(self->panes, has_sidebar ? MZ_TITLE_NONE : MZ_TITLE_CONTROLS);
}

static void focus_maze(MzWindow *self) {
  mz_panes_focus(self->panes, FALSE);
}

static void on_mode_changed(MzWindow *self) {
  arrange(self);
  if (mz_workspace_get_mode(self->workspace) != MZ_MODE_MARK || !mz_marks_panel_focus(self->marks))
    focus_maze(self);
}

/* In a narrow window the table covers the replay. */
static void uncover_replay(MzWindow *self) {
  if (!mz_split_is_folded(self->split))
    return;
  g_object_set(self->split, "show-sidebar", FALSE, NULL);
  focus_maze(self);
}

static void on_presenting_changed(MzWindow *self) {
  focus_maze(self);
  if (mz_presenter_is_active(self->presenter))
    mz_commands_tell(self->commands, _("Page Down steps. Esc leaves."));
  else
    mz_commands_withdraw_remark(self->commands);
}

static void recover_focus(gpointer data) {
  g_autoptr(MzWindow) self = data;
  if (gtk_window_get_application(GTK_WINDOW(self)) == NULL)
    return;
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  GtkWidget *button = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_MENU_BUTTON) : NULL;
  GtkPopover *menu = button != NULL ? gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)) : NULL;
  if (focus == NULL || (menu != NULL && !gtk_widget_get_visible(GTK_WIDGET(menu))))
    focus_maze(self);
}

/* In GTK 4.8 a menu that closes from a submenu keeps the focus, and with it every key. Later
 * versions give it to the menu's button, where Space opens the menu again. */
static gboolean on_popover_closed(GSignalInvocationHint *hint G_GNUC_UNUSED,
                                  guint count G_GNUC_UNUSED, const GValue *values,
                                  gpointer data G_GNUC_UNUSED) {
  GtkRoot *root = gtk_widget_get_root(g_value_get_object(&values[0]));
  if (MZ_IS_WINDOW(root))
    g_idle_add_once(recover_focus, g_object_ref(root));
  return TRUE;
}

static void explain_missing_overlay(MzWindow *self) {
  MzLineup *lineup = self->workspace->lineup;
  const MzOverlay overlay = mz_viewport_get_overlay(self->workspace->viewport);
  for (guint i = 0; i < mz_lineup_count(lineup); i++)
    if (mz_overlay_for(overlay, mz_lineup_get_options(lineup, i).algorithm) == overlay)
      return;
  mz_commands_tell(self->commands,
                   overlay == MZ_OVERLAY_HEAT
                       ? _("The heat map shows once you choose a kind of IDA*.")
                       : _("This overlay shows once you choose an algorithm with a heuristic."));
}

static gboolean mz_window_close_request(GtkWindow *window) {
  mz_file_flow_close(MZ_WINDOW(window)->files);
  return GDK_EVENT_STOP;
}

static gboolean on_drop(MzWindow *self, const GValue *value) {
  const GSList *files = g_value_get_boxed(value);
  if (files != NULL)
    mz_file_flow_drop(self->files, files);
  return files != NULL;
}

static void mz_window_dispose(GObject *object) {
  mz_commands_end(MZ_WINDOW(object)->commands);
  G_OBJECT_CLASS(mz_window_parent_class)->dispose(object);
}

static void mz_window_finalize(GObject *object) {
  MzWindow *self = MZ_WINDOW(object);
  g_object_unref(self->views);
  g_object_unref(self->presenter);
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

  const GType used[] = {MZ_TYPE_HEADER,      MZ_TYPE_JOB_BAR, MZ_TYPE_LEGEND,
                        MZ_TYPE_MARKS_PANEL, MZ_TYPE_PANES,   MZ_TYPE_PRACTICE_BAR,
                        MZ_TYPE_SIDEBAR,     MZ_TYPE_SPLIT,   MZ_TYPE_STATUS_BAR,
                        MZ_TYPE_TRANSPORT};
  for (gsize i = 0; i < G_N_ELEMENTS(used); i++)
    g_type_ensure(used[i]);
  g_type_class_ref(GTK_TYPE_POPOVER); /* which makes its signals */
  g_signal_add_emission_hook(g_signal_lookup("closed", GTK_TYPE_POPOVER), 0, on_popover_closed,
                             NULL, NULL);
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-window.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzWindow, header);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, split);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, tools);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, panes);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, job_bar);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, strip);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, legend);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, status_bar);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, sidebar);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, marks);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, verdict);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, answer);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, unsaved);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, transport);
  gtk_widget_class_bind_template_child(widget_class, MzWindow, practice_bar);
}

static void attach_parts(MzWindow *self) {
  MzWorkspace *workspace = self->workspace;
  adw_bin_set_child(self->tools, mz_toolbox_new(workspace));
  mz_header_attach(self->header, workspace->document);
  adw_bin_set_child(self->strip, mz_headline_view_new_strip(workspace->narrator));
  mz_panes_attach(self->panes, workspace);
  mz_job_bar_attach(self->job_bar, workspace);
  mz_legend_attach(self->legend, workspace->player, workspace->viewport);
  mz_status_bar_attach(self->status_bar, workspace);
  mz_sidebar_attach(self->sidebar, workspace);
  mz_marks_panel_attach(self->marks, workspace);
  MZ_CONNECT(workspace->markbook, "changed", arrange_problem, self);
  adw_bin_set_child(self->verdict, mz_headline_view_new(workspace->narrator));
  adw_bin_set_child(self->answer, mz_answer_card_new(workspace));
  mz_transport_attach(self->transport, workspace);
  mz_practice_bar_attach(self->practice_bar, workspace->practice);
}

static void mz_window_init(MzWindow *self) {
  MzWorkspace *workspace = self->workspace = mz_workspace_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  mz_widget_name_from_tooltips(GTK_WIDGET(self));
  self->commands = mz_commands_new(GTK_WINDOW(self), self->toasts, workspace);
  self->files = mz_file_flow_new(self->commands, workspace);
  self->making = mz_making_new(self->commands);
  self->presenter = mz_presenter_new(GTK_WINDOW(self), workspace);
  self->views = mz_view_choice_new(workspace);
  mz_settings_remember("window-width", self, "default-width");
  mz_settings_remember("window-height", self, "default-height");
  mz_settings_remember("window-maximized", self, "maximized");
  mz_settings_remember("sidebar", self->split, "beside");
  mz_split_expect_width(self->split,
                        g_settings_get_int(mz_settings_get_remembered(), "window-width"));
  attach_parts(self);
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  MZ_CONNECT(target, "drop", on_drop, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
  mz_window_add_actions(self);
  mz_shortcuts_install(GTK_WIDGET(self));

  MZ_CONNECT(workspace->document, "state-changed", update_title, self);
  MZ_CONNECT(workspace->viewport, "notify::overlay", explain_missing_overlay, self);
  MZ_CONNECT(workspace, "notify::mode", on_mode_changed, self);
  MZ_CONNECT(self->marks, "activated", uncover_replay, self);
  MZ_CONNECT(self->views, "notify::tree-alone", arrange, self);
  MZ_CONNECT(self->split, "notify::show-sidebar", arrange, self);
  MZ_CONNECT(self->presenter, "notify::text-scale", arrange, self);
  MZ_CONNECT(self->presenter, "notify::active", on_presenting_changed, self);
  update_title(self);
  arrange(self);
  focus_maze(self);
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
