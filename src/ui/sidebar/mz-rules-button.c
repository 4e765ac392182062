#include "mz-rules-button.h"

#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LINK_KEY "link"

enum {
  MOST_COLUMNS = 3
};

typedef struct {
  MzOption option;
  const char *title;
  const char *meaning;
} RowInfo;

/* Each pane of a comparison has its own of those before the moves. */
static const RowInfo rows[] = {
    {MZ_OPTION_HEURISTIC, N_("Heuristic"), N_("The estimate h of the remaining cost")},
    {MZ_OPTION_TIES, N_("Ties"), N_("Which open cell goes first among those of equal f")},
    {MZ_OPTION_WEIGHT, N_("Weight"), N_("f = g + weight × h")},
    {MZ_OPTION_MOVES, N_("Moves"), NULL},
    {MZ_OPTION_CORNERS, N_("Cut corners"), N_("Whether a diagonal move may graze a wall")},
    {MZ_OPTION_COSTS, N_("Move costs"), N_("The length of a straight and of a diagonal move")},
    {MZ_OPTION_ORDER, N_("Neighbour order"),
     N_("Directions that you leave out follow in the default order")},
    {MZ_OPTION_LIMIT, N_("Limit"), N_("Expansions before the search gives up")},
};

/* What ties a widget, which owns it, to an option of a run. */
typedef struct {
  MzLineup *lineup;
  guint index;
  MzOption option;
  guint choice;
} Link;

static void link_free(gpointer link) {
  g_object_unref(((Link *)link)->lineup);
  g_free(link);
}

static const Link *get_link(gpointer widget) {
  return g_object_get_data(widget, LINK_KEY);
}

static MzOptions get_options(gpointer widget) {
  return mz_lineup_get_options(get_link(widget)->lineup, get_link(widget)->index);
}

static void set_options(gpointer widget, const MzOptions *options) {
  mz_lineup_set_options(get_link(widget)->lineup, get_link(widget)->index, options);
}

/* `show` is called now and whenever the options change. */
static GtkWidget *tie(gpointer widget, Link link, void (*show)(GtkWidget *widget)) {
  g_object_ref(link.lineup);
  g_object_set_data_full(widget, LINK_KEY, g_memdup2(&link, sizeof link), link_free);
  if (show != NULL) {
    MZ_CONNECT(link.lineup, "rearranged", show, widget);
    show(widget);
  }
  return widget;
}

static void show_choice(GtkWidget *button) {
  const Link *link = get_link(button);
  MzOptions options = get_options(button);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                               mz_options_get_chosen(&options, link->option) == link->choice);
  if (link->option != MZ_OPTION_HEURISTIC || link->choice != MZ_HEURISTIC_AUTO)
    return;
  options.heuristic = MZ_HEURISTIC_AUTO;
  g_autofree char *label = g_strdup_printf(
      _("Automatic (%s)"),
      mz_option_get_choice(link->option, mz_options_resolve(&options).heuristic).name);
  gtk_button_set_label(GTK_BUTTON(button), label);
}

static void take_choice(GtkWidget *button) {
  MzOptions options = get_options(button);
  mz_options_choose(&options, get_link(button)->option, get_link(button)->choice);
  set_options(button, &options);
  show_choice(button);
}

/* Buttons, as GTK 4.8 loses its grab on a popover once a list has dropped within it. */
static GtkWidget *make_choices(Link link) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(grid), "choices");
  for (; link.choice < mz_option_count_choices(link.option); link.choice++) {
    GtkWidget *button =
        gtk_toggle_button_new_with_label(mz_option_get_choice(link.option, link.choice).name);
    gtk_widget_set_hexpand(button, TRUE);
    g_signal_connect(button, "clicked", G_CALLBACK(take_choice), NULL);
    gtk_grid_attach(grid, tie(button, link, show_choice), (int)link.choice % MOST_COLUMNS,
                    (int)link.choice / MOST_COLUMNS, 1, 1);
  }
  return GTK_WIDGET(grid);
}

static void take_weight(GtkSpinButton *spin) {
  MzOptions options = get_options(spin);
  options.weight = (int)lround(gtk_spin_button_get_value(spin) * MZ_WEIGHT_ONE);
  set_options(spin, &options);
}

static void show_weight(GtkWidget *spin) {
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin),
                            (double)get_options(spin).weight / MZ_WEIGHT_ONE);
}

static GtkWidget *make_weight(Link link) {
  GtkWidget *spin = gtk_spin_button_new_with_range(1, (double)MZ_WEIGHT_MAX / MZ_WEIGHT_ONE, 0.25);
  g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "input-purpose",
               GTK_INPUT_PURPOSE_NUMBER, NULL);
  tie(spin, link, show_weight);
  g_signal_connect(spin, "value-changed", G_CALLBACK(take_weight), NULL);
  return spin;
}

static void show_text(GtkWidget *entry) {
  const MzOptions options = get_options(entry);
  g_autofree char *text = mz_options_print(&options, get_link(entry)->option);
  gtk_editable_set_text(GTK_EDITABLE(entry), text);
}

static void take_text(GtkWidget *entry) {
  MzOptions options = get_options(entry);
  const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));
  g_autoptr(GError) error = NULL;
  if (get_link(entry)->option == MZ_OPTION_LIMIT && *text == '\0')
    options.limit = 0;
  else if (!mz_options_parse(&options, get_link(entry)->option, text, &error))
    gtk_widget_activate_action(entry, "message.show", "s", error->message);
  set_options(entry, &options);
  show_text(entry);
}

static GtkWidget *make_entry(Link link) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 20, NULL);
  if (link.option == MZ_OPTION_LIMIT)
    g_object_set(entry, "placeholder-text", _("None"), "input-purpose", GTK_INPUT_PURPOSE_DIGITS,
                 NULL);
  GtkEventController *focus = gtk_event_controller_focus_new();
  MZ_CONNECT(focus, "leave", take_text, entry);
  gtk_widget_add_controller(entry, focus);
  g_signal_connect(entry, "activate", G_CALLBACK(take_text), NULL);
  return tie(entry, link, show_text);
}

static void show_if_it_applies(GtkWidget *row) {
  const MzOptions options = get_options(row);
  gtk_widget_set_visible(row, mz_options_apply(&options, get_link(row)->option));
}

static GtkWidget *make_row(Link link, const RowInfo *info) {
  link.option = info->option;
  const gboolean has_choices = mz_option_count_choices(link.option) > 0;
  GtkWidget *control = has_choices                       ? make_choices(link)
                       : link.option == MZ_OPTION_WEIGHT ? make_weight(link)
                                                         : make_entry(link);
  GtkWidget *title = GTK_WIDGET(mz_line_new(_(info->title), "caption-heading"));
  gtk_widget_set_hexpand(title, TRUE);
  mz_widget_set_name(control, _(info->title));
  GtkBox *row =
      g_object_new(GTK_TYPE_BOX, "orientation",
                   has_choices ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, "spacing",
                   4, "tooltip-text", info->meaning != NULL ? _(info->meaning) : NULL, NULL);
  gtk_box_append(row, title);
  gtk_box_append(row, control);
  return tie(row, link, show_if_it_applies);
}

static void make_popover(GtkMenuButton *button, gpointer data G_GNUC_UNUSED) {
  if (gtk_menu_button_get_popover(button) != NULL)
    return;
  const Link *link = get_link(button);
  GtkBox *box =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(box), "rules");
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    if (rows[i].option == MZ_OPTION_MOVES) {
      GtkWidget *heading = GTK_WIDGET(mz_line_new(_("For every pane"), "group-heading"));
      g_object_bind_property(link->lineup, "comparing", heading, "visible", G_BINDING_SYNC_CREATE);
      gtk_box_append(box, heading);
    }
    gtk_box_append(box, make_row(*link, &rows[i]));
  }
  mz_menu_button_fill(button, GTK_WIDGET(box));
}

GtkWidget *mz_rules_button_new(MzLineup *lineup, guint index, gboolean labelled) {
  GtkMenuButton *button = g_object_new(GTK_TYPE_MENU_BUTTON, "valign", GTK_ALIGN_CENTER,
                                       "focus-on-click", FALSE, "has-frame", labelled, NULL);
  if (labelled)
    gtk_menu_button_set_child(button, g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name",
                                                   "mz-rules-symbolic", "label", _("Rules"), NULL));
  else
    g_object_set(button, "icon-name", "mz-rules-symbolic", "tooltip-text", _("Rules"), NULL);
  mz_widget_set_name(button, _("Rules"));
  gtk_menu_button_set_create_popup_func(button, make_popover, NULL, NULL);
  return tie(button, (Link){.lineup = lineup, .index = index}, NULL);
}
