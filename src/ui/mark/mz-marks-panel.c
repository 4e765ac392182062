#include "mz-marks-panel.h"

#include "mz-algorithm-button.h"
#include "mz-rules-button.h"
#include "mz-table.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

#define NAME_KEY "name"

/* The grades, and then these. */
typedef enum {
  STANDING_MISSING = MZ_GRADE_UNREAD + 1,
  STANDING_PENDING,
} Standing;

static const struct {
  const char *name;
  const char *style;
} standings[] = {
    [MZ_GRADE_RIGHT] = {NC_("verdict", "Right"), "right"},
    [MZ_GRADE_WRONG] = {NC_("verdict", "Wrong"), "wrong"},
    [MZ_GRADE_UNREAD] = {NC_("verdict", "Needs a look"), "unread"},
    [STANDING_MISSING] = {NC_("verdict", "Missing"), "missing"},
    [STANDING_PENDING] = {NC_("verdict", "Marking…"), "missing"},
};

struct _MzMarksPanel {
  AdwBin parent_instance;
  MzMarkbook *book;
  GtkBox *search;
  GtkWidget *algorithm;
  GtkWidget *class_row;
  GtkLabel *class_name;
  GtkBox *totals;
  GtkLabel *counts[STANDING_PENDING];
  AdwBin *rows;
  GtkWidget *invitation;
  MzTable *table;
};

G_DEFINE_FINAL_TYPE(MzMarksPanel, mz_marks_panel, ADW_TYPE_BIN)

static guint activated_signal;

static guint get_standing(const MzMarked *row) {
  if (row->mark != NULL)
    return row->mark->grade;
  return row->answer != NULL ? STANDING_PENDING : STANDING_MISSING;
}

static const char *name_standing(guint standing) {
  return g_dpgettext2(NULL, "verdict", standings[standing].name);
}

static gboolean is_corrected(const MzMarked *row) {
  return row->answer != NULL && row->answer->correction.text != NULL;
}

/* A student's answers are next to each other, and go by their files if there are several. */
static char *name_row(const MzMarksPanel *self, guint index) {
  const MzMarked *row = mz_markbook_get(self->book, index);
  const gboolean is_one_of_several =
      row->student != MZ_NO_STUDENT &&
      ((index > 0 && mz_markbook_get(self->book, index - 1)->student == row->student) ||
       (index + 1 < mz_markbook_count(self->book) &&
        mz_markbook_get(self->book, index + 1)->student == row->student));
  if (!is_one_of_several)
    return g_strdup(mz_markbook_get_name(self->book, row));
  return g_strdup_printf(row->answer->path == NULL ? _("%s (pasted)") : "%s", row->answer->name);
}

static void read_row(gpointer data, guint index, char **cells) {
  const MzMarksPanel *self = data;
  const MzMarked *row = mz_markbook_get(self->book, index);
  const MzMark *mark = row->mark;
  const guint standing = get_standing(row);
  g_autofree char *name = name_row(self, index);
  cells[0] = g_strdup_printf(is_corrected(row) ? _("%s (corrected)") : "%s", name);
  cells[1] = standing == MZ_GRADE_WRONG
                 ? g_strdup_printf(_("Wrong at step %s"), MZ_COUNT(mark->first_wrong))
                 : g_strdup(name_standing(standing));
  cells[2] = standing < MZ_GRADE_UNREAD ? g_strdup_printf("%u/%u", mark->right_steps, mark->steps)
                                        : g_strdup("—");
}

/* Asked for only when needed, since setting a tooltip waits for the display server. */
static gboolean tell_name(GtkWidget *label, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                          gboolean by_key G_GNUC_UNUSED, GtkTooltip *tooltip) {
  gtk_tooltip_set_text(tooltip, g_object_get_data(G_OBJECT(label), NAME_KEY));
  return TRUE;
}

static void dress_cell(gpointer data, guint index, guint column, GtkLabel *label) {
  const MzMarksPanel *self = data;
  const char *style = standings[get_standing(mz_markbook_get(self->book, index))].style;
  if (column == 0 && !gtk_widget_get_has_tooltip(GTK_WIDGET(label))) {
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "has-tooltip", TRUE, NULL);
    g_signal_connect(label, "query-tooltip", G_CALLBACK(tell_name), NULL);
  }
  if (column == 0)
    g_object_set_data_full(G_OBJECT(label), NAME_KEY, g_strdup(gtk_label_get_text(label)), g_free);
  /* The word would crowd out the name, so it is left to the tooltip and the screen reader. */
  if (column == 0 && is_corrected(mz_markbook_get(self->book, index))) {
    g_autofree char *name = name_row(self, index);
    g_autofree char *signed_name = g_strconcat(name, " ✎", NULL);
    gtk_label_set_text(label, signed_name);
  }
  if (column == 1 && !gtk_widget_has_css_class(GTK_WIDGET(label), style))
    g_object_set(label, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, "css-classes",
                 (const char *[]){"verdict", style, NULL}, NULL);
}

static void show_totals(MzMarksPanel *self) {
  guint counts[G_N_ELEMENTS(standings)] = {0};
  for (guint i = 0; i < mz_markbook_count(self->book); i++)
    counts[get_standing(mz_markbook_get(self->book, i))]++;
  for (guint standing = 0; standing < STANDING_PENDING; standing++) {
    const char *count = counts[STANDING_PENDING] > 0 ? "…" : MZ_COUNT(counts[standing]);
    g_autofree char *named = g_strdup_printf(_("%s: %s"), name_standing(standing), count);
    if (mz_label_update(self->counts[standing], count))
      mz_widget_set_name(self->counts[standing], named);
  }
}

static void refresh(MzMarksPanel *self) {
  const guint count = mz_markbook_count(self->book);
  const char *class = mz_markbook_get_class_name(self->book);
  const gboolean was_empty = !gtk_widget_get_visible(GTK_WIDGET(self->rows));
  guint chosen = 0;
  mz_markbook_get_chosen(self->book, &chosen);
  show_totals(self);
  mz_table_refresh_choosing(self->table, count, chosen);
  if (class != NULL) {
    g_autofree char *name = g_strdup_printf(_("Class “%s”, each with their own problem"), class);
    mz_label_update(self->class_name, name);
  }
  gtk_widget_set_visible(self->class_row, class != NULL);
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->counts[STANDING_MISSING])),
                         class != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->totals), count > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->rows), count > 0);
  gtk_widget_set_visible(self->invitation, count == 0);
  if (was_empty && count > 0)
    mz_marks_panel_focus(self);
}

gboolean mz_marks_panel_focus(MzMarksPanel *self) {
  return mz_markbook_count(self->book) > 0 && gtk_widget_grab_focus(GTK_WIDGET(self->table));
}

static void on_activated(MzMarksPanel *self) {
  g_signal_emit(self, activated_signal, 0);
}

static void mz_marks_panel_finalize(GObject *object) {
  g_clear_object(&MZ_MARKS_PANEL(object)->book);
  G_OBJECT_CLASS(mz_marks_panel_parent_class)->finalize(object);
}

static void mz_marks_panel_class_init(MzMarksPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mz_marks_panel_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, MZ_RESOURCE("mz-marks-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, MzMarksPanel, search);
  gtk_widget_class_bind_template_child(widget_class, MzMarksPanel, class_row);
  gtk_widget_class_bind_template_child(widget_class, MzMarksPanel, class_name);
  gtk_widget_class_bind_template_child(widget_class, MzMarksPanel, totals);
  gtk_widget_class_bind_template_child(widget_class, MzMarksPanel, rows);
  gtk_widget_class_bind_template_child(widget_class, MzMarksPanel, invitation);
  activated_signal = g_signal_new("activated", MZ_TYPE_MARKS_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void mz_marks_panel_init(MzMarksPanel *self) {
  static const MzColumn columns[] = {
      {N_("Answers"), 9, FALSE}, {N_("Verdict"), 8, TRUE}, {N_("Steps"), 3, TRUE}, {0}};
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint standing = 0; standing < STANDING_PENDING; standing++) {
    GtkBox *total =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    self->counts[standing] = mz_line_new("", "statistic-value");
    gtk_box_append(total, GTK_WIDGET(self->counts[standing]));
    gtk_box_append(total, GTK_WIDGET(mz_line_new(name_standing(standing), "byline")));
    gtk_box_append(self->totals, GTK_WIDGET(total));
  }
  self->table = mz_table_new(_("Marks"), columns, read_row, self);
  mz_table_set_dress(self->table, dress_cell);
  adw_bin_set_child(self->rows, GTK_WIDGET(self->table));
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Delete, 0),
                                                        gtk_named_action_new("win.remove-answer")));
  gtk_widget_add_controller(GTK_WIDGET(self->table), keys);
  MZ_CONNECT(self->table, "activated", on_activated, self);
}

static void refresh_algorithm(MzMarksPanel *self) {
  if (mz_markbook_is_active(self->book))
    mz_algorithm_button_refresh(self->algorithm);
}

void mz_marks_panel_attach(MzMarksPanel *self, MzWorkspace *workspace) {
  self->book = g_object_ref(workspace->markbook);
  self->algorithm = mz_algorithm_button_new(workspace->lineup, 0, TRUE);
  gtk_box_append(self->search, self->algorithm);
  gtk_box_append(self->search, mz_rules_button_new(workspace->lineup, 0, TRUE));
  MZ_CONNECT(self->table, "chosen", mz_markbook_choose, self->book);
  MZ_CONNECT(self->book, "changed", refresh, self);
  MZ_CONNECT(workspace->narrator, "changed", refresh_algorithm, self);
  refresh(self);
}
