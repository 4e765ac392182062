#include "mz-sidebar.h"

#include "mz-algorithm-button.h"
#include "mz-document-generation.h"
#include "mz-pages.h"
#include "mz-rules-button.h"
#include "mz-statistics.h"
#include "mz-status.h"
#include "mz-step-card.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  TALL_WINDOW = 600 /* has room for the step above a plot */
};

struct _MzSidebar {
  AdwBin parent_instance;
  MzWorkspace *workspace;
  GtkWidget *search; /* the card of the one run; in a comparison each pane has its own controls */
  GtkWidget *algorithm;
  GtkLabel *caveat;
  MzStatistics *statistics;
  GtkWidget *step;
  GtkWidget *note; /* the card on an example, or on how the maze was generated */
  GtkLabel *hint;
  GtkWidget *next;
  GtkLabel *next_title;
};

G_DEFINE_FINAL_TYPE(MzSidebar, mz_sidebar, ADW_TYPE_BIN)

static void mz_sidebar_finalize(GObject *object) {
  g_clear_object(&MZ_SIDEBAR(object)->workspace);
  G_OBJECT_CLASS(mz_sidebar_parent_class)->finalize(object);
}

static void mz_sidebar_class_init(MzSidebarClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_sidebar_finalize;
}

static void mz_sidebar_init(MzSidebar *self) {
  gtk_widget_add_css_class(GTK_WIDGET(self), "side-panel");
}

static void show_run(MzSidebar *self) {
  const gboolean is_alone = mz_workspace_get_mode(self->workspace) != MZ_MODE_COMPARE;
  MzRun *run = mz_player_get_run(self->workspace->player);
  g_autofree char *caveat = mz_run_get_refusal(run) == NULL ? mz_run_dup_caveat(run) : NULL;
  mz_label_update(self->caveat, caveat != NULL ? caveat : "");
  gtk_widget_set_visible(GTK_WIDGET(self->caveat), caveat != NULL);
  gtk_widget_set_visible(self->search, is_alone);
  gtk_widget_set_visible(GTK_WIDGET(self->statistics), is_alone);
  mz_algorithm_button_refresh(self->algorithm);
  mz_statistics_show(self->statistics, run);
}

static const MzExample *find_next(const MzExample *example) {
  for (guint i = 0; i + 1 < mz_example_count(); i++)
    if (mz_example_get(i) == example)
      return mz_example_get(i + 1);
  return NULL;
}

/* An example's hint is about the mode that it opens in. */
static const MzExample *get_hinted_example(MzWorkspace *workspace) {
  const MzExample *example = mz_workspace_get_example(workspace);
  if (example == NULL)
    return NULL;
  const MzMode mode = example->rivals[0] != NULL ? MZ_MODE_COMPARE : MZ_MODE_EXPLORE;
  return mode == mz_workspace_get_mode(workspace) ? example : NULL;
}

static void show_note(MzSidebar *self) {
  const MzExample *example = get_hinted_example(self->workspace);
  const MzExample *next = find_next(example);
  const MzRecipe *recipe = mz_document_get_recipe(self->workspace->document);
  g_autofree char *text = recipe != NULL ? mz_status_describe_recipe(recipe) : NULL;
  gtk_widget_set_visible(self->note, recipe != NULL || example != NULL);
  if (recipe != NULL || example != NULL)
    mz_label_update_prose(self->hint, recipe != NULL ? text : _(example->hint));
  gtk_widget_set_visible(self->next, next != NULL);
  if (next != NULL) {
    g_autofree char *label = g_strdup_printf(_("Next: %s"), _(next->title));
    mz_label_update(self->next_title, label);
    mz_widget_set_name(self->next, label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->next), "s", next->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->next), "win.example");
  }
}

static void make_room_for_plot(MzSidebar *self) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
  gtk_widget_set_visible(self->step, mz_tryout_get_results(self->workspace->tryout) == NULL ||
                                         window == NULL ||
                                         gtk_widget_get_height(window) >= TALL_WINDOW);
}

static GtkWidget *make_search_card(MzSidebar *self) {
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);
  self->algorithm = mz_algorithm_button_new(self->workspace->lineup, 0, TRUE);
  gtk_box_append(row, self->algorithm);
  gtk_box_append(row, mz_rules_button_new(self->workspace->lineup, 0, TRUE));
  self->caveat = mz_label_new("", "caveat");
  GtkBox *card = mz_card_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(GTK_WIDGET(card), "search-card");
  gtk_box_append(card, GTK_WIDGET(row));
  gtk_box_append(card, GTK_WIDGET(self->caveat));
  return GTK_WIDGET(card);
}

static GtkWidget *make_note(MzSidebar *self) {
  self->hint = mz_label_new("", "small");
  self->next_title = mz_line_new("", NULL);
  GtkBox *content = g_object_new(GTK_TYPE_BOX, "spacing", 2, NULL);
  gtk_box_append(content, GTK_WIDGET(self->next_title));
  gtk_box_append(content, gtk_image_new_from_icon_name("go-next-symbolic"));
  self->next = g_object_new(GTK_TYPE_BUTTON, "child", content, "halign", GTK_ALIGN_END, "has-frame",
                            FALSE, "focus-on-click", FALSE, NULL);
  GtkBox *note = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(note), "note");
  gtk_box_append(note, GTK_WIDGET(self->hint));
  gtk_box_append(note, self->next);
  return GTK_WIDGET(note);
}

void mz_sidebar_attach(MzSidebar *self, MzWorkspace *workspace) {
  self->workspace = g_object_ref(workspace);
  self->search = make_search_card(self);
  self->statistics = g_object_new(MZ_TYPE_STATISTICS, NULL);
  self->note = make_note(self);
  GtkBox *cards =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(cards), "cards");
  gtk_box_append(cards, self->search);
  gtk_box_append(cards, GTK_WIDGET(self->statistics));
  self->step = mz_step_card_new(workspace->narrator);
  gtk_box_append(cards, self->step);
  gtk_box_append(cards, mz_pages_new(workspace));
  gtk_box_append(cards, self->note);
  adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                GTK_POLICY_NEVER, "child", cards, NULL));
  MZ_CONNECT(workspace->narrator, "changed", show_run, self);
  MZ_CONNECT(workspace->narrator, "changed", make_room_for_plot, self);
  MZ_CONNECT(workspace->tryout, "changed", make_room_for_plot, self);
  MZ_CONNECT(workspace->document, "changed", show_note, self);
  MZ_CONNECT(workspace, "notify::mode", show_note, self);
  show_run(self);
  show_note(self);
}
