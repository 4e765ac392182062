#include "mz-rules-button.h"

#include "mz-arithmetic.h"
#include "mz-presets.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LINK_KEY "link"

enum {
  MOST_COLUMNS = 3,
  WIDTH = 380,
  /* These stand in front. The other options wait behind a disclosure. */
  IN_FRONT = MZ_OPTION_BIT(MZ_OPTION_HEURISTIC) | MZ_OPTION_BIT(MZ_OPTION_MOVES),
};

/* It changes the problem itself, and so leads the options that only change the search. */
#define FIRST_BEHIND MZ_OPTION_RADIUS

/* What ties a widget, which owns it, to an option of a run. */
typedef struct {
  MzLineup *lineup;
  guint index;
  MzOption option;
  guint choice; /* or the index of a preset */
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

/* Closes up the buttons that are visible, in rows of much the same length. Returns their number. */
static int arrange(GtkWidget *grid) {
  int count = 0;
  for (GtkWidget *button = gtk_widget_get_first_child(grid); button != NULL;
       button = gtk_widget_get_next_sibling(button))
    count += gtk_widget_get_visible(button);
  const int columns = count == MOST_COLUMNS + 1 ? 2 : MOST_COLUMNS;
  int place = 0;
  for (GtkWidget *button = gtk_widget_get_first_child(grid); button != NULL;
       button = gtk_widget_get_next_sibling(button)) {
    mz_widget_move_in_grid(button, place % columns, place / columns);
    place += gtk_widget_get_visible(button);
  }
  return count;
}

/* Buttons, as GTK 4.8 loses its grab on a popover once a list has dropped within it. */
static GtkWidget *add_button(GtkGrid *grid, Link link, const char *label,
                             void (*take)(GtkWidget *button), void (*show)(GtkWidget *button)) {
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "hexpand", TRUE, NULL);
  g_signal_connect(button, "clicked", G_CALLBACK(take), NULL);
  g_signal_connect(button, "clicked", G_CALLBACK(show), NULL);
  gtk_grid_attach(grid, tie(button, link, show), 0, (int)link.choice, 1, 1);
  return button;
}

static GtkGrid *make_grid(void) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(grid), "choices");
  return grid;
}

static void show_preset(GtkWidget *button) {
  const MzPreset *preset = &mz_presets[get_link(button)->choice];
  const MzOptions options = get_options(button);
  gtk_widget_set_visible(button, mz_preset_suits(preset, &options));
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), mz_preset_is_in_force(preset, &options));
}

static void take_preset(GtkWidget *button) {
  MzOptions options = get_options(button);
  mz_preset_apply(&mz_presets[get_link(button)->choice], &options);
  set_options(button, &options);
}

static void show_presets(GtkWidget *row) {
  gtk_widget_set_visible(row, arrange(gtk_widget_get_last_child(row)) > 1);
}

static GtkWidget *make_presets(Link link) {
  GtkGrid *grid = make_grid();
  for (; link.choice < MZ_PRESET_COUNT; link.choice++)
    gtk_widget_set_tooltip_text(
        add_button(grid, link, _(mz_presets[link.choice].name), take_preset, show_preset),
        _(mz_presets[link.choice].meaning));
  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
  gtk_box_append(row, GTK_WIDGET(mz_line_new(_("Kind of search"), "caption-heading")));
  gtk_box_append(row, GTK_WIDGET(grid));
  return tie(row, link, show_presets);
}

/* The choice that the search goes by. Only a heuristic is shown as automatic, since it then follows
 * the moves. */
static guint find_effect(const MzOptions *options, MzOption option) {
  const MzOptions rules = mz_options_resolve(options);
  if (option == MZ_OPTION_TIES)
    return mz_find_ties(options);
  return mz_options_get_chosen(option == MZ_OPTION_HEURISTIC ? options : &rules, option);
}

/* A choice that would act as another one is not offered. */
static void show_choice(GtkWidget *button) {
  const Link *link = get_link(button);
  MzOptions options = get_options(button);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                               find_effect(&options, link->option) == link->choice);
  mz_options_choose(&options, link->option, link->choice);
  gtk_widget_set_visible(button, mz_option_offers(link->option, link->choice, options.kind) &&
                                     find_effect(&options, link->option) == link->choice);
  if (link->option != MZ_OPTION_HEURISTIC || link->choice != MZ_HEURISTIC_AUTO)
    return;
  g_autofree char *label = g_strdup_printf(
      _("Automatic (%s)"),
      mz_option_get_choice(link->option, mz_options_resolve(&options).heuristic).name);
  gtk_button_set_label(GTK_BUTTON(button), label);
}

/* The default is kept where it does the same, so that it goes on suiting other algorithms. */
static void take_choice(GtkWidget *button) {
  const Link *link = get_link(button);
  MzOptions options = get_options(button);
  const MzOptions defaults = mz_options_default_for(options.kind);
  mz_options_copy_one(&options, &defaults, link->option);
  if (find_effect(&options, link->option) != link->choice)
    mz_options_choose(&options, link->option, link->choice);
  set_options(button, &options);
}

static void show_choices(GtkWidget *grid) {
  arrange(grid);
}

static GtkWidget *make_choices(Link link) {
  GtkGrid *grid = make_grid();
  for (; link.choice < mz_option_count_choices(link.option); link.choice++)
    add_button(grid, link, mz_option_get_choice(link.option, link.choice).name, take_choice,
               show_choice);
  return tie(grid, link, show_choices);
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
  /* With no radius, the placeholder tells the units. */
  const gboolean is_none =
      get_link(entry)->option == MZ_OPTION_RADIUS && options.radius.length == 0;
  gtk_editable_set_text(GTK_EDITABLE(entry), is_none ? "" : text);
}

static void take_text(GtkWidget *entry) {
  MzOptions options = get_options(entry);
  const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));
  g_autoptr(GError) error = NULL;
  const MzOptions defaults = mz_options_default_for(options.kind);
  if (*text == '\0')
    mz_options_copy_one(&options, &defaults, get_link(entry)->option);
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
  if (link.option == MZ_OPTION_RADIUS)
    gtk_entry_set_placeholder_text(GTK_ENTRY(entry), _("In cells, or as 0.2m"));
  GtkEventController *focus = gtk_event_controller_focus_new();
  MZ_CONNECT(focus, "leave", take_text, entry);
  gtk_widget_add_controller(entry, focus);
  g_signal_connect(entry, "activate", G_CALLBACK(take_text), NULL);
  return tie(entry, link, show_text);
}

static gboolean has_choices(MzOption option, MzKind kind) {
  for (guint i = 0; i < mz_option_count_choices(option); i++)
    if (mz_option_offers(option, i, kind))
      return TRUE;
  return FALSE;
}

/* An option may be picked for one kind of problem and typed for another, and has a row for each. */
static void show_row(GtkWidget *row) {
  const Link *link = get_link(row);
  const MzOptionInfo *info = mz_option_get_info(link->option);
  const MzOptions options = get_options(row);
  const gboolean is_picked = GTK_IS_GRID(gtk_widget_get_last_child(row));
  const gboolean is_shared = !info->is_own && mz_lineup_is_comparing(link->lineup);
  g_autofree char *title =
      g_strdup_printf(is_shared ? _("%s, for every pane") : "%s", _(info->title));
  mz_label_update(GTK_LABEL(gtk_widget_get_first_child(row)), title);
  gtk_widget_set_visible(row, mz_options_apply(&options, link->option) &&
                                  is_picked == has_choices(link->option, options.kind));
}

static void add_row(GtkBox *box, Link link, GtkWidget *control) {
  const MzOptionInfo *info = mz_option_get_info(link.option);
  GtkWidget *title = GTK_WIDGET(mz_line_new("", "caption-heading"));
  gtk_widget_set_hexpand(title, TRUE);
  mz_widget_set_name(control, _(info->title));
  GtkBox *row =
      g_object_new(GTK_TYPE_BOX, "orientation",
                   GTK_IS_GRID(control) ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                   "spacing", 4, "tooltip-text", _(info->help), NULL);
  gtk_box_append(row, title);
  gtk_box_append(row, control);
  gtk_box_append(box, tie(row, link, show_row));
}

static void add_option(GtkBox *box, Link link) {
  int picking = 0;
  for (MzKind kind = 0; kind < MZ_KIND_COUNT; kind++)
    picking += has_choices(link.option, kind);
  if (picking > 0)
    add_row(box, link, make_choices(link));
  if (picking < MZ_KIND_COUNT)
    add_row(box, link, link.option == MZ_OPTION_WEIGHT ? make_weight(link) : make_entry(link));
}

static GtkBox *make_column(void) {
  return GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
}

/* Where nothing stands in front, there is nothing to keep the rest from. */
static void show_more(GtkWidget *button) {
  gboolean is_alone = TRUE;
  for (GtkWidget *row = gtk_widget_get_prev_sibling(button); row != NULL;
       row = gtk_widget_get_prev_sibling(row))
    is_alone &= !gtk_widget_get_visible(row);
  if (is_alone)
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
  gtk_widget_set_visible(button, !is_alone);
}

static void show_arrow(GtkButton *button) {
  g_object_set(gtk_button_get_child(button), "icon-name",
               gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)) ? "pan-down-symbolic"
                                                                       : "pan-end-symbolic",
               NULL);
}

static GtkWidget *make_disclosure(GtkWidget *content) {
  GtkWidget *label = g_object_new(ADW_TYPE_BUTTON_CONTENT, "label", _("More Rules"), NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "has-frame", FALSE,
                                   "halign", GTK_ALIGN_START, NULL);
  mz_widget_set_name(button, _("More Rules"));
  g_object_bind_property(button, "active", content, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect(button, "toggled", G_CALLBACK(show_arrow), NULL);
  show_arrow(GTK_BUTTON(button));
  return button;
}

static void make_popover(GtkMenuButton *button, gpointer data G_GNUC_UNUSED) {
  if (gtk_menu_button_get_popover(button) != NULL)
    return;
  Link link = *get_link(button);
  GtkBox *front = make_column();
  GtkBox *back = make_column();
  gtk_widget_add_css_class(GTK_WIDGET(front), "rules");
  gtk_widget_set_size_request(GTK_WIDGET(front), WIDTH, -1);
  gtk_box_append(front, make_presets(link));
  link.option = FIRST_BEHIND;
  add_option(back, link);
  for (link.option = MZ_OPTION_ALGORITHM + 1; link.option < MZ_OPTION_COUNT; link.option++)
    if (link.option != FIRST_BEHIND)
      add_option(IN_FRONT & MZ_OPTION_BIT(link.option) ? front : back, link);
  GtkWidget *more = make_disclosure(GTK_WIDGET(back));
  gtk_box_append(front, more);
  gtk_box_append(front, GTK_WIDGET(back));
  tie(more, link, show_more);
  mz_menu_button_fill(button, GTK_WIDGET(front));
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
