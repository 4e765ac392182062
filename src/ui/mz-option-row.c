#include "mz-option-row.h"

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

/* Owned by its row. */
typedef struct {
  MzDocument *document;
  MzOption option;
  GtkWidget *row;
  GtkWidget *control; /* a spin button, an entry, or the row itself if it has choices */
} Link;

static void link_free(gpointer data) {
  g_object_unref(((Link *)data)->document);
  g_free(data);
}

static void show_option(GtkWidget *row, MzChange change) {
  if (change != MZ_CHANGE_OPTIONS && change != MZ_CHANGE_DOCUMENT)
    return;
  const Link *link = g_object_get_data(G_OBJECT(row), "link");
  const MzOptions *options = mz_document_get_options(link->document);
  gtk_widget_set_sensitive(row, mz_options_apply(options, link->option));
  if (link->control == row) {
    adw_combo_row_set_selected(ADW_COMBO_ROW(row), mz_options_get_chosen(options, link->option));
  } else if (GTK_IS_SPIN_BUTTON(link->control)) {
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(link->control),
                              (double)options->weight / MZ_WEIGHT_ONE);
  } else {
    g_autofree char *text = mz_options_print(options, link->option);
    gtk_editable_set_text(GTK_EDITABLE(link->control), text);
  }
}

static void take_option(const Link *link) {
  MzOptions options = *mz_document_get_options(link->document);
  g_autoptr(GError) error = NULL;
  if (link->control == link->row) {
    mz_options_choose(&options, link->option, adw_combo_row_get_selected(ADW_COMBO_ROW(link->row)));
  } else if (GTK_IS_SPIN_BUTTON(link->control)) {
    options.weight =
        (int)lround(gtk_spin_button_get_value(GTK_SPIN_BUTTON(link->control)) * MZ_WEIGHT_ONE);
  } else {
    const char *text = gtk_editable_get_text(GTK_EDITABLE(link->control));
    if (link->option == MZ_OPTION_LIMIT && *text == '\0')
      options.limit = 0;
    else if (!mz_options_parse(&options, link->option, text, &error))
      gtk_widget_activate_action(link->row, "message.show", "s", error->message);
  }
  mz_document_set_options(link->document, &options);
  show_option(link->row, MZ_CHANGE_OPTIONS);
}

GListModel *mz_option_list_choices(MzOption option) {
  GtkStringList *names = gtk_string_list_new(NULL);
  for (guint i = 0; i < mz_option_count_choices(option); i++)
    gtk_string_list_append(names, mz_option_get_choice(option, i).name);
  return G_LIST_MODEL(names);
}

const char *mz_option_get_title(MzOption option) {
  return _(rows[option].title);
}

static void build_row(Link *link) {
  if (mz_option_count_choices(link->option) > 0) {
    g_autoptr(GListModel) choices = mz_option_list_choices(link->option);
    link->row = link->control = g_object_new(ADW_TYPE_COMBO_ROW, "model", choices, NULL);
    return;
  }
  if (link->option == MZ_OPTION_WEIGHT) {
    link->control = gtk_spin_button_new_with_range(1, (double)MZ_WEIGHT_MAX / MZ_WEIGHT_ONE, 0.25);
    gtk_spin_button_set_digits(GTK_SPIN_BUTTON(link->control), 2);
  } else {
    link->control = g_object_new(GTK_TYPE_ENTRY, "width-request", 196, "placeholder-text",
                                 link->option == MZ_OPTION_LIMIT ? _("None") : NULL, NULL);
  }
  gtk_widget_set_valign(link->control, GTK_ALIGN_CENTER);
  link->row = g_object_new(ADW_TYPE_ACTION_ROW, "focusable", FALSE, NULL);
  adw_action_row_add_suffix(ADW_ACTION_ROW(link->row), link->control);
}

static void watch_control(Link *link) {
  if (link->control == link->row) {
    g_signal_connect_swapped(link->row, "notify::selected", G_CALLBACK(take_option), link);
  } else if (GTK_IS_SPIN_BUTTON(link->control)) {
    g_signal_connect_swapped(link->control, "value-changed", G_CALLBACK(take_option), link);
  } else {
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(take_option), link);
    gtk_widget_add_controller(link->control, focus);
    g_signal_connect_swapped(link->control, "activate", G_CALLBACK(take_option), link);
  }
}

GtkWidget *mz_option_row_new(MzDocument *document, MzOption option) {
  Link *link = g_new0(Link, 1);
  link->document = g_object_ref(document);
  link->option = option;
  build_row(link);
  g_object_set_data_full(G_OBJECT(link->row), "link", link, link_free);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(link->row), mz_option_get_title(option));
  if (link->control != link->row) /* a row is named by its title */
    mz_widget_set_name(link->control, mz_option_get_title(option));
  if (rows[option].meaning != NULL)
    gtk_widget_set_tooltip_text(link->row, _(rows[option].meaning));
  show_option(link->row, MZ_CHANGE_OPTIONS);
  watch_control(link);
  MZ_CONNECT(document, "changed", show_option, link->row);
  return link->row;
}
