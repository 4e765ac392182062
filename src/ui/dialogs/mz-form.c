#include "mz-form.h"

#include "mz-widgets.h"

#define STATE_KEY "mz-form"

/* One try at a job. It is out of date once its progress is cancelled. */
typedef struct {
  const MzRehearsal *rehearsal;
  gpointer job;
  MzProgress progress;
  GError *error;
} Attempt;

/* Held by the window. Attempts run one at a time, so that quick changes cannot pile them up. */
typedef struct {
  GtkBuilder *form;
  const MzRehearsal *rehearsal; /* NULL unless the form is on show, and has one */
  gpointer data;
  Attempt *attempt;     /* the one under way, or NULL */
  gboolean is_accepted; /* the user pressed the button, and waits for that attempt */
} State;

static GtkWindow *get_window(GtkBuilder *form) {
  return GTK_WINDOW(gtk_builder_get_object(form, "window"));
}

static State *get_state(gpointer window) {
  return g_object_get_data(window, STATE_KEY);
}

static void show_problem(GtkBuilder *form, const GError *error) {
  mz_label_update(GTK_LABEL(gtk_builder_get_object(form, "problem")),
                  error != NULL ? error->message : "");
  mz_form_set_visible(form, "problem", error != NULL);
  g_object_set(gtk_builder_get_object(form, "accept"), "sensitive", error == NULL, NULL);
}

static void attempt_in_thread(GTask *task, gpointer window G_GNUC_UNUSED, gpointer data,
                              GCancellable *cancellable G_GNUC_UNUSED) {
  Attempt *attempt = data;
  g_task_return_boolean(
      task, attempt->rehearsal->attempt(attempt->job, &attempt->progress, &attempt->error));
}

static void on_changed(GtkWindow *window);

static void on_attempted(GObject *window, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  State *state = get_state(window);
  g_autofree Attempt *attempt = g_steal_pointer(&state->attempt);
  const gboolean succeeded = g_task_propagate_boolean(G_TASK(result), NULL);
  if (mz_progress_is_cancelled(&attempt->progress)) {
    on_changed(GTK_WINDOW(window));
  } else {
    show_problem(state->form, attempt->error);
    if (attempt->rehearsal->show != NULL)
      attempt->rehearsal->show(state->data, attempt->job);
    if (state->is_accepted && succeeded)
      mz_dialog_accept(GTK_WINDOW(window));
    state->is_accepted = FALSE;
  }
  attempt->rehearsal->free(attempt->job);
  g_clear_error(&attempt->error);
}

static void on_changed(GtkWindow *window) {
  State *state = get_state(window);
  if (state->attempt != NULL) {
    mz_progress_cancel(&state->attempt->progress);
  } else if (state->rehearsal != NULL) {
    state->attempt = g_new(Attempt, 1);
    *state->attempt =
        (Attempt){.rehearsal = state->rehearsal, .job = state->rehearsal->read(state->data)};
    g_autoptr(GTask) task = g_task_new(window, NULL, on_attempted, NULL);
    g_task_set_task_data(task, state->attempt, NULL);
    g_task_run_in_thread(task, attempt_in_thread);
  }
}

static void on_accept(GtkWindow *window) {
  State *state = get_state(window);
  state->is_accepted = state->attempt != NULL;
  if (state->attempt == NULL)
    mz_dialog_accept(window);
}

static gboolean on_close_request(GtkWindow *window) {
  State *state = get_state(window);
  state->rehearsal = NULL;
  state->is_accepted = FALSE;
  on_changed(window);
  return GDK_EVENT_PROPAGATE;
}

static void watch_control(gpointer control, gpointer window) {
  if (GTK_IS_SWITCH(control))
    MZ_CONNECT(control, "notify::active", on_changed, window);
  else if (ADW_IS_COMBO_ROW(control))
    MZ_CONNECT(control, "notify::selected", on_changed, window);
  else if (GTK_IS_EDITABLE(control))
    MZ_CONNECT(control, "changed", on_changed, window);
}

void mz_form_rehearse(GtkBuilder *form) {
  on_changed(get_window(form));
}

GtkBuilder *mz_form_get(GtkWindow *parent, const char *resource) {
  return mz_form_get_with(parent, resource, NULL);
}

GtkBuilder *mz_form_get_with(GtkWindow *parent, const char *resource, const char *part) {
  GtkBuilder *form = g_object_get_data(G_OBJECT(parent), resource);
  if (form != NULL)
    return form;
  form = gtk_builder_new_from_resource(resource);
  if (part != NULL && gtk_builder_add_from_resource(form, part, NULL))
    g_object_set(gtk_builder_get_object(form, "slot"), "child",
                 gtk_builder_get_object(form, "part"), NULL);
  GtkWindow *window = get_window(form);
  g_object_set_data_full(G_OBJECT(parent), resource, form, g_object_unref);
  g_object_set_data_full(G_OBJECT(window), STATE_KEY,
                         g_memdup2(&(State){.form = form}, sizeof(State)), g_free);
  g_object_set(window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
               "hide-on-close", TRUE, NULL);
  mz_widget_close_on_escape(window);
  mz_form_mark_numbers(GTK_WIDGET(window));
  MZ_CONNECT(gtk_builder_get_object(form, "accept"), "clicked", on_accept, window);
  g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
  g_autoptr(GSList) objects = gtk_builder_get_objects(form);
  g_slist_foreach(objects, watch_control, window);
  return form;
}

void mz_form_run_async(GtkBuilder *form, const MzRehearsal *rehearsal, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data) {
  State *state = get_state(get_window(form));
  state->rehearsal = rehearsal;
  state->data = data;
  if (rehearsal != NULL)
    show_problem(form, NULL);
  on_changed(get_window(form));
  mz_dialog_run_async(get_window(form), cancellable, callback, data);
  gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(form, "accept")));
}

gint64 mz_form_read(GtkBuilder *form, const char *id) {
  GObject *control = gtk_builder_get_object(form, id);
  if (GTK_IS_SWITCH(control))
    return gtk_switch_get_active(GTK_SWITCH(control));
  if (ADW_IS_COMBO_ROW(control))
    return adw_combo_row_get_selected(ADW_COMBO_ROW(control));
  double least = 0;
  double most = 0;
  gtk_spin_button_get_range(GTK_SPIN_BUTTON(control), &least, &most);
  const double typed = g_ascii_strtod(gtk_editable_get_text(GTK_EDITABLE(control)), NULL);
  return (gint64)CLAMP(typed, least, most);
}

static GtkAdjustment *get_range(GtkBuilder *form, const char *id) {
  return gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(gtk_builder_get_object(form, id)));
}

void mz_form_reset_steps(GtkBuilder *form) {
  gtk_adjustment_set_value(get_range(form, "first"), 0);
  gtk_adjustment_set_value(get_range(form, "last"), G_MAXDOUBLE);
}

void mz_form_offer_steps(GtkBuilder *form, guint64 steps) {
  GtkAdjustment *last = get_range(form, "last");
  const double top = MAX((double)steps, gtk_adjustment_get_lower(last));
  const gboolean follows = (double)mz_form_read(form, "last") >= gtk_adjustment_get_upper(last);
  gtk_adjustment_set_upper(get_range(form, "first"), top);
  gtk_adjustment_set_upper(last, top);
  if (follows)
    gtk_adjustment_set_value(last, top);
}

void mz_form_set_visible(GtkBuilder *form, const char *id, gboolean visible) {
  gtk_widget_set_visible(GTK_WIDGET(gtk_builder_get_object(form, id)), visible);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree of widgets
void mz_form_mark_numbers(GtkWidget *widget) {
  if (GTK_IS_SPIN_BUTTON(widget))
    gtk_text_set_input_purpose(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(widget))),
                               GTK_INPUT_PURPOSE_DIGITS);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    mz_form_mark_numbers(child);
}
