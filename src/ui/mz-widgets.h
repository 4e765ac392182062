/* Small things that many widgets need. */
#pragma once

#include <adwaita.h>

#define MZ_RESOURCE(name) "/io/github/mazelens/Mazelens/" name

/* Connects a handler that gets `self` first, for as long as `self` lives. */
#define MZ_CONNECT(instance, signal, handler, self)                                                \
  g_signal_connect_object(instance, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED)

/* A left-aligned label of plain text that wraps. `style` is a CSS class or NULL. */
GtkLabel *mz_label_new(const char *text, const char *style);

/* The same on one line, cut short if it must be. */
GtkLabel *mz_line_new(const char *text, const char *style);

/* Holds a widget that is drawn smaller, and never cut, where it has too little width. */
GtkWidget *mz_shrinker_new(GtkWidget *child);

/* A sidebar's page, with padded content that scrolls up and down. */
GtkWidget *mz_scrolling_page_new(GtkWidget *content, const char *name);

GtkBox *mz_card_new(GtkOrientation orientation, int spacing);

/* Gives the button a popover with this content, which scrolls on a small screen. */
void mz_menu_button_fill(GtkMenuButton *button, GtkWidget *content);

/* Does nothing, and so causes no new layout, if the text is the same. Says whether it changed. */
gboolean mz_label_update(GtkLabel *label, const char *text);

/* The same for sentences, in which no line may break inside a cell's "(3, 4)". */
void mz_label_update_prose(GtkLabel *label, const char *text);

/* What a screen reader calls the widget. */
void mz_widget_set_name(gpointer widget, const char *name);

/* Names each icon button below `widget` after its tooltip, which GTK 4.8 does not do. */
void mz_widget_name_from_tooltips(GtkWidget *widget);

void mz_box_remove_all(GtkBox *box);

/* For the dispose of a widget that lays out its own children. */
void mz_widget_unparent_children(GtkWidget *widget);

void mz_widget_set_style(GtkWidget *widget, const char *style, gboolean on);

/* Moves a child of a GtkGrid. */
void mz_widget_move_in_grid(GtkWidget *child, int column, int row);

void mz_widget_close_on_escape(GtkWindow *window);
