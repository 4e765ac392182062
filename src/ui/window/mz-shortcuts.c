#include "mz-shortcuts.h"

#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  GROUPS_A_COLUMN = 2
};

/* A row without keys is the heading of a group. One without an action is the canvas's own. */
typedef struct {
  const char *title;
  const char *keys; /* alternatives are joined by a bar, and only the first is shown */
  const char *action;
  const char *target;
} Shortcut;

static const Shortcut shortcuts[] = {
    {N_("Search"), NULL, NULL, NULL},
    {N_("Run or Pause"), "space", "win.play", NULL},
    {N_("One Step"), "period|Page_Down", "win.step", NULL},
    {N_("One Step Back"), "comma|Page_Up", "win.step-back", NULL},
    {N_("Next Iteration"), "bracketright", "win.next-iteration", NULL},
    {N_("Previous Iteration"), "bracketleft", "win.previous-iteration", NULL},
    {N_("Skip to the End"), "End", "win.finish", NULL},
    {N_("Back to the Start"), "Home", "win.rewind", NULL},

    {N_("Tools"), NULL, NULL, NULL},
    {N_("Wall, or Draw"), "<Control>1", "win.tool", "wall"},
    {N_("Erase"), "<Control>2", "win.tool", "erase"},
    {N_("Terrain, or One-Way Edge"), "<Control>3", "win.tool", "terrain"},
    {N_("Start"), "<Control>4", "win.tool", "start"},
    {N_("Goal"), "<Control>5", "win.tool", "goal"},
    {N_("Pencil"), "<Control>6", "win.shape", "pencil"},
    {N_("Line"), "<Control>7", "win.shape", "line"},
    {N_("Rectangle"), "<Control>8", "win.shape", "rectangle"},
    {N_("Fill"), "<Control>9", "win.shape", "fill"},

    {N_("In a Maze"), NULL, NULL, NULL},
    {N_("Move the Cursor"), "Right", NULL, NULL},
    {N_("Move Ten Cells"), "<Control>Right", NULL, NULL},
    {N_("Use the Tool"), "Return", NULL, NULL},
    {N_("Draw While Moving"), "<Shift>Right", NULL, NULL},
    {N_("Erase"), "Delete", NULL, NULL},
    {N_("Set the Terrain Cost"), "1...9", NULL, NULL},
    {N_("Place the Start"), "s", NULL, NULL},
    {N_("Place the Goal"), "g", NULL, NULL},
    {N_("Menu of the Cell or Node"), "<Shift>F10", NULL, NULL},

    {N_("View"), NULL, NULL, NULL},
    {N_("Zoom In"), "<Control>plus|<Control>equal|<Control>KP_Add", "win.zoom-in", NULL},
    {N_("Zoom Out"), "<Control>minus|<Control>KP_Subtract", "win.zoom-out", NULL},
    {N_("Fit to the Window"), "<Control>0", "win.zoom-fit", NULL},
    {N_("Practise"), "F8", "win.practise", NULL},
    {N_("Compare"), "F7", "win.compare", NULL},
    {N_("Search Tree"), "<Control>t", "win.tree", NULL},
    {N_("Tree Alone"), "<Control><Shift>t", "win.tree-alone", NULL},
    {N_("Sidebar"), "F9", "win.sidebar", NULL},
    {N_("Present"), "F11", "win.present", NULL},
    {N_("Go to the Problem"), "F6", "win.focus-maze", NULL},

    {N_("In a Graph"), NULL, NULL, NULL},
    {N_("Go to Another Node"), "Right", NULL, NULL},
    {N_("Go Round Its Edges"), "<Control>Right", NULL, NULL},
    {N_("Move the Node"), "<Shift>Right", NULL, NULL},
    {N_("New Node"), "n", NULL, NULL},
    {N_("Begin or End an Edge"), "e", NULL, NULL},
    {N_("One-Way Edge"), "a", NULL, NULL},
    {N_("Rename"), "F2", NULL, NULL},
    {N_("Type h or a Cost"), "0...9", NULL, NULL},
    {N_("Make It the Start"), "s", NULL, NULL},
    {N_("Make It a Goal"), "g", NULL, NULL},
    {N_("Lay Out Again"), "<Control>l", "win.lay-out", NULL},

    {N_("In a Puzzle"), NULL, NULL, NULL},
    {N_("Slide a Tile"), "Right", NULL, NULL},
    {N_("Move the Cursor"), "<Shift>Right", NULL, NULL},
    {N_("Swap Tiles"), "Return", NULL, NULL},
    {N_("Go to the Start"), "s", NULL, NULL},
    {N_("Go to the Goal"), "g", NULL, NULL},
    {N_("Shuffle"), "<Control>u", "win.shuffle", NULL},

    {N_("Editing"), NULL, NULL, NULL},
    {N_("Undo"), "<Control>z", "win.undo", NULL},
    {N_("Redo"), "<Control><Shift>z|<Control>y", "win.redo", NULL},
    {N_("Copy as Text"), "<Control>c", "win.copy", NULL},
    {N_("Paste"), "<Control>v", "win.paste", NULL},
    {N_("Generate Maze"), "<Control>g", "win.generate", NULL},
    {N_("Resize Maze"), "<Control>r", "win.resize", NULL},
    {N_("Clear Walls"), "<Control>k", "win.clear-walls", NULL},

    {N_("General"), NULL, NULL, NULL},
    {N_("New Maze"), "<Control>n", "win.new", NULL},
    {N_("New Window"), "<Control><Shift>n", "app.new-window", NULL},
    {N_("Open"), "<Control>o", "win.open", NULL},
    {N_("Examples"), "<Control>e", "win.examples", NULL},
    {N_("Save"), "<Control>s", "win.save", NULL},
    {N_("Save As"), "<Control><Shift>s", "win.save-as", NULL},
    {N_("Print"), "<Control>p", "win.print", NULL},
    {N_("Preferences"), "<Control>comma", "app.preferences", NULL},
    {N_("Help"), "F1", "win.help", NULL},
    {N_("Keyboard Shortcuts"), "<Control>question", "win.shortcuts", NULL},
    {N_("Close the Window"), "<Control>w", "win.close", NULL},
    {N_("Quit"), "<Control>q", "app.quit", NULL},
};

static void install(GtkShortcutController *controller, const Shortcut *row) {
  /* A menu shows the last key that was added for its action. */
  g_auto(GStrv) keys = g_strsplit(row->keys, "|", -1);
  for (guint key = g_strv_length(keys); key-- > 0;) {
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[key]),
                                             gtk_named_action_new(row->action));
    if (row->target != NULL)
      gtk_shortcut_set_arguments(shortcut, g_variant_new_string(row->target));
    gtk_shortcut_controller_add_shortcut(controller, shortcut);
  }
}

/* These are not application accelerators, which would take Space and Ctrl+Z away from entries. */
void mz_shortcuts_install(GtkWidget *window) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_widget_add_controller(window, controller);
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    if (shortcuts[i].action != NULL)
      install(GTK_SHORTCUT_CONTROLLER(controller), &shortcuts[i]);
}

static void add_row(GtkGrid *column, int line, const Shortcut *row) {
  GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", _(row->title), "xalign", 0.0, NULL);
  gtk_grid_attach(column, title, 0, line, 1, 1);
  if (row->keys == NULL) {
    gtk_widget_add_css_class(title, "heading");
    gtk_widget_set_margin_top(title, 10);
    return;
  }
  g_auto(GStrv) keys = g_strsplit(row->keys, "|", -1);
  gtk_grid_attach(column, gtk_shortcut_label_new(keys[0]), 1, line, 1, 1);
}

/* Not a GtkShortcutsWindow, which in GTK 4.8 reorders the groups and warns when it has pages. */
void mz_shortcuts_show(GtkWindow *parent) {
  GtkBox *columns = g_object_new(GTK_TYPE_BOX, "spacing", 32, "margin-start", 24, "margin-end", 24,
                                 "margin-bottom", 18, NULL);
  GtkGrid *column = NULL;
  for (int i = 0, groups = 0, line = 0; i < (int)G_N_ELEMENTS(shortcuts); i++) {
    if (column == NULL || (shortcuts[i].keys == NULL && groups % GROUPS_A_COLUMN == 0)) {
      column = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 14, NULL);
      gtk_box_append(columns, GTK_WIDGET(column));
      line = 0;
    }
    groups += shortcuts[i].keys == NULL;
    add_row(column, line++, &shortcuts[i]);
  }
  GtkBox *content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_box_append(content, adw_header_bar_new());
  gtk_box_append(content, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", columns, "vexpand", TRUE,
                                       "propagate-natural-width", TRUE, "propagate-natural-height",
                                       TRUE, NULL));
  GtkWidget *window =
      g_object_new(ADW_TYPE_WINDOW, "title", _("Keyboard Shortcuts"), "content", content,
                   "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  mz_widget_close_on_escape(GTK_WINDOW(window));
  gtk_window_present(GTK_WINDOW(window));
}
