#include "mz-puzzle-tools.h"

#include "mz-document-puzzle.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

#define FORM_KEY "form"

enum {
  MOST_MOVES = 99
};

/* Owned by its grid. The toolbox keeps the workspace alive. */
typedef struct {
  MzWorkspace *workspace;
  GtkGrid *grid;
  int rows;
  GtkBox *sizes;
  GtkBox *goals;
  GtkLabel *moves_label;
  GtkSpinButton *moves;
  GtkSpinButton *seed;
} Form;

static GtkLabel *add_row(Form *form, const char *name, gpointer control) {
  GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL);
  gtk_grid_attach(form->grid, GTK_WIDGET(label), 0, form->rows, 1, 1);
  gtk_grid_attach(form->grid, control, 1, form->rows++, 1, 1);
  mz_widget_set_name(control, name);
  return label;
}

static GtkBox *add_choices(Form *form, const char *name) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(box), "linked");
  add_row(form, name, box);
  return box;
}

static void add_choice(GtkBox *box, const char *label, const char *action) {
  GtkWidget *button = gtk_toggle_button_new_with_label(label);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  gtk_box_append(box, button);
}

/* Presses in the button whose action has this target, if there is one. */
static void show_choice(GtkBox *box, const char *target) {
  for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(box)); button != NULL;
       button = gtk_widget_get_next_sibling(button)) {
    GVariant *own = gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 g_str_equal(g_variant_get_string(own, NULL), target));
  }
}

static void refresh(GObject *grid) {
  const Form *form = g_object_get_data(grid, FORM_KEY);
  const MzPuzzle *puzzle = mz_document_get_puzzle(form->workspace->document);
  const MzShuffle last = mz_document_get_shuffle(form->workspace->document);
  if (puzzle == NULL)
    return;
  g_autofree char *size = g_strdup_printf("%dx%d", puzzle->frame.width, puzzle->frame.height);
  const gboolean is_first = mz_tiles_get(puzzle->goal, 0) == 0;
  const char *order = is_first ? "blank-first" : "blank-last";
  show_choice(form->sizes, size);
  show_choice(form->goals, puzzle->goal == mz_tiles_in_order(puzzle->frame, is_first) ? order : "");
  const char *name = mz_frame_count(puzzle->frame) <= MZ_MOST_PLACES_SURVEYED ? _("Moves needed")
                                                                              : _("Moves, at most");
  gtk_label_set_text(form->moves_label, name);
  mz_widget_set_name(form->moves, name);
  gtk_spin_button_set_value(form->moves, last.moves);
  gtk_spin_button_set_value(form->seed, last.seed);
}

static void shuffle(const Form *form) {
  gtk_spin_button_update(form->moves);
  gtk_spin_button_update(form->seed);
  if (mz_document_get_activity(form->workspace->document) == NULL)
    mz_document_shuffle(form->workspace->document,
                        (MzShuffle){(guint32)gtk_spin_button_get_value(form->seed),
                                    gtk_spin_button_get_value_as_int(form->moves)});
}

static gboolean show_moves(GtkSpinButton *moves) {
  const gboolean is_any = gtk_spin_button_get_value_as_int(moves) == 0;
  if (is_any)
    gtk_editable_set_text(GTK_EDITABLE(moves), C_("number of moves", "Any"));
  return is_any;
}

static GtkWidget *make_form(MzWorkspace *workspace) {
  Form *form = g_new0(Form, 1);
  form->workspace = workspace;
  form->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL);
  g_object_set_data_full(G_OBJECT(form->grid), FORM_KEY, form, g_free);
  GtkBox *sizes = form->sizes = add_choices(form, _("Size"));
  add_choice(sizes, "3 × 2", "win.puzzle-size::3x2");
  add_choice(sizes, "3 × 3", "win.puzzle-size::3x3");
  add_choice(sizes, "4 × 3", "win.puzzle-size::4x3");
  add_choice(sizes, "4 × 4", "win.puzzle-size::4x4");
  GtkBox *goals = form->goals = add_choices(form, _("Goal"));
  add_choice(goals, _("Blank Last"), "win.puzzle-goal::blank-last");
  add_choice(goals, _("Blank First"), "win.puzzle-goal::blank-first");
  gtk_grid_attach(form->grid, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, form->rows++, 2, 1);

  form->moves = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(0, MOST_MOVES, 1));
  form->seed = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(0, G_MAXUINT32, 1));
  gtk_spin_button_set_numeric(form->moves, FALSE);
  g_signal_connect(form->moves, "output", G_CALLBACK(show_moves), NULL);
  form->moves_label = add_row(form, "", form->moves);
  add_row(form, _("Seed"), form->seed);
  GtkWidget *button = gtk_button_new_with_label(_("Shuffle with This Seed"));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(shuffle), form);
  g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(form->moves)), "activate",
                           G_CALLBACK(shuffle), form);
  g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(form->seed)), "activate",
                           G_CALLBACK(shuffle), form);
  g_signal_connect(form->grid, "map", G_CALLBACK(refresh), NULL);
  gtk_grid_attach(form->grid, button, 1, form->rows, 1, 1);
  MZ_CONNECT(workspace->document, "changed", refresh, form->grid);
  refresh(G_OBJECT(form->grid));
  return GTK_WIDGET(form->grid);
}

void mz_puzzle_tools_add(MzToolbox *toolbox, MzWorkspace *workspace) {
  static const MzToolButton button = {"win.shuffle", N_("Shuffle"),
                                      N_("Another start, which can always be solved"),
                                      "mz-shuffle-symbolic", NULL};
  mz_toolbox_add_buttons(toolbox, GTK_TYPE_BUTTON, &button, 1);
  gtk_menu_button_set_child(
      mz_toolbox_add_popover(toolbox, make_form(workspace), _("Size, Goal and Seed")),
      gtk_image_new_from_icon_name("mz-puzzle-symbolic"));
}
