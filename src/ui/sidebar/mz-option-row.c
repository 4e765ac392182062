#include "mz-option-row.h"

#include "mz-shortcuts.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  const char *title;
  const char *meaning;
} RowInfo;

static const RowInfo rows[MZ_OPTION_COUNT] = {
    [MZ_OPTION_ALGORITHM] = {N_("Algorithm"), NULL},
    [MZ_OPTION_MOVES] = {N_("Moves"), NULL},
    [MZ_OPTION_CORNERS] = {N_("Cut corners"), N_("Whether a diagonal move may graze a wall")},
    [MZ_OPTION_COSTS] = {N_("Move costs"), N_("The length of a straight and of a diagonal move")},
    [MZ_OPTION_HEURISTIC] = {N_("Heuristic"),
                             N_("The estimate h of the remaining cost. Automatic is Manhattan for "
                                "4 moves and octile for 8.")},
    [MZ_OPTION_WEIGHT] = {N_("Weight"), N_("f = g + weight × h")},
    [MZ_OPTION_ORDER] = {N_("Neighbour order"),
                         N_("Directions that you leave out follow in the default order")},
    [MZ_OPTION_TIES] = {N_("Ties"), N_("Which open cell goes first among those of equal f")},
    [MZ_OPTION_LIMIT] = {N_("Limit"), N_("Expansions before the search gives up")},
};

#define ACTIVE_RUN G_MAXUINT

/* Owned by its widget. */
typedef struct {
  MzLineup *lineup;
  guint index;
  MzOption option;
  GtkWidget *widget;
  GtkWidget *control; /* the widget itself, or the spin button or entry in its row */
  gboolean showing;
} Link;

static void link_free(gpointer data) {
  g_object_unref(((Link *)data)->lineup);
  g_free(data);
}

static guint get_index(const Link *link) {
  return link->index == ACTIVE_RUN ? mz_lineup_get_active(link->lineup) : link->index;
}

static gboolean has_choices(const Link *link) {
  return mz_option_count_choices(link->option) > 0;
}

static void show_option(GtkWidget *widget) {
  Link *link = g_object_get_data(G_OBJECT(widget), "link");
  const MzOptions options = mz_lineup_get_options(link->lineup, get_index(link));
  g_autofree char *text = mz_options_print(&options, link->option);
  gtk_widget_set_sensitive(widget, mz_options_apply(&options, link->option));
  link->showing = TRUE;
  if (has_choices(link))
    g_object_set(link->control, "selected", mz_options_get_chosen(&options, link->option), NULL);
  else if (link->option == MZ_OPTION_WEIGHT)
    g_object_set(link->control, "value", (double)options.weight / MZ_WEIGHT_ONE, NULL);
  else
    gtk_editable_set_text(GTK_EDITABLE(link->control), text);
  link->showing = FALSE;
}

static void take_option(const Link *link) {
  if (link->showing)
    return;
  MzOptions options = mz_lineup_get_options(link->lineup, get_index(link));
  g_autoptr(GError) error = NULL;
  if (has_choices(link)) {
    guint selected = 0;
    g_object_get(link->control, "selected", &selected, NULL);
    mz_options_choose(&options, link->option, selected);
  } else if (link->option == MZ_OPTION_WEIGHT) {
    options.weight =
        (int)lround(gtk_spin_button_get_value(GTK_SPIN_BUTTON(link->control)) * MZ_WEIGHT_ONE);
  } else {
    const char *text = gtk_editable_get_text(GTK_EDITABLE(link->control));
    if (link->option == MZ_OPTION_LIMIT && *text == '\0')
      options.limit = 0;
    else if (!mz_options_parse(&options, link->option, text, &error))
      gtk_widget_activate_action(link->widget, "message.show", "s", error->message);
  }
  mz_lineup_set_options(link->lineup, get_index(link), &options);
  show_option(link->widget);
}

/* With a label that can shrink, so that four panes fit. */
static void set_up_item(GtkSignalListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item,
                        gpointer ellipsize) {
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", GPOINTER_TO_INT(ellipsize), NULL);
  GtkExpression *string = gtk_property_expression_new(
      GTK_TYPE_STRING_OBJECT, gtk_property_expression_new(GTK_TYPE_LIST_ITEM, NULL, "item"),
      "string");
  gtk_expression_bind(string, label, "label", item);
  gtk_list_item_set_child(item, label);
}

static GtkListItemFactory *make_factory(PangoEllipsizeMode ellipsize) {
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_item), GINT_TO_POINTER(ellipsize));
  return factory;
}

static GtkWidget *make_control(const Link *link) {
  if (link->option == MZ_OPTION_WEIGHT) {
    GtkWidget *spin =
        gtk_spin_button_new_with_range(1, (double)MZ_WEIGHT_MAX / MZ_WEIGHT_ONE, 0.25);
    g_object_set(spin, "digits", 2, "width-chars", 5, "max-width-chars", 5, NULL);
    return spin;
  }
  if (!has_choices(link))
    return g_object_new(GTK_TYPE_ENTRY, "width-request", 196, "placeholder-text",
                        link->option == MZ_OPTION_LIMIT ? _("None") : NULL, NULL);
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (guint i = 0; i < mz_option_count_choices(link->option); i++)
    gtk_string_list_append(names, mz_option_get_choice(link->option, i).name);
  if (link->index == ACTIVE_RUN)
    return g_object_new(ADW_TYPE_COMBO_ROW, "model", names, NULL);
  g_autoptr(GtkListItemFactory) shrinking = make_factory(PANGO_ELLIPSIZE_END);
  g_autoptr(GtkListItemFactory) whole = make_factory(PANGO_ELLIPSIZE_NONE);
  return g_object_new(GTK_TYPE_DROP_DOWN, "model", names, "factory", shrinking, "list-factory",
                      whole, "hexpand", TRUE, NULL);
}

static void watch_control(Link *link) {
  if (has_choices(link)) {
    g_signal_connect_swapped(link->control, "notify::selected", G_CALLBACK(take_option), link);
  } else if (link->option == MZ_OPTION_WEIGHT) {
    g_signal_connect_swapped(link->control, "value-changed", G_CALLBACK(take_option), link);
  } else {
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(take_option), link);
    gtk_widget_add_controller(link->control, focus);
    g_signal_connect_swapped(link->control, "activate", G_CALLBACK(take_option), link);
  }
}

GtkWidget *mz_option_control_new(MzLineup *lineup, guint index, MzOption option) {
  const char *title = _(rows[option].title);
  Link *link =
      g_memdup2(&(Link){g_object_ref(lineup), index, option, NULL, NULL, FALSE}, sizeof *link);
  link->widget = link->control = make_control(link);
  if (!ADW_IS_COMBO_ROW(link->control)) /* a row is named by its title */
    mz_widget_set_name(link->control, title);
  if (index == ACTIVE_RUN && !has_choices(link)) {
    gtk_widget_set_valign(link->control, GTK_ALIGN_CENTER);
    link->widget = g_object_new(ADW_TYPE_ACTION_ROW, "focusable", FALSE, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(link->widget), link->control);
  }
  if (index == ACTIVE_RUN)
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(link->widget), title);
  if (index != ACTIVE_RUN || rows[option].meaning != NULL)
    gtk_widget_set_tooltip_text(link->widget,
                                index != ACTIVE_RUN ? title : _(rows[option].meaning));
  g_object_set_data_full(G_OBJECT(link->widget), "link", link, link_free);
  show_option(link->widget);
  watch_control(link);
  MZ_CONNECT(lineup, "rearranged", show_option, link->widget);
  return link->widget;
}

GtkWidget *mz_option_row_new(MzLineup *lineup, MzOption option) {
  GtkWidget *row = mz_option_control_new(lineup, ACTIVE_RUN, option);
  mz_shortcuts_keep_home_and_end(row);
  return row;
}
