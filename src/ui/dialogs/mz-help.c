#include "mz-help.h"

#include "mz-sheet.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

enum {
  MOST_ENTRIES = 5,
  TEXT_CHARACTERS = 28,
};

typedef struct {
  const char *term;
  const char *text;
} Entry;

typedef struct {
  const char *heading;
  Entry entries[MOST_ENTRIES];
} Topic;

static const Topic topics[] = {
    {NC_("help", "Run a Search"),
     {
         {NC_("help", "Space"), N_("Runs the search, and pauses it.")},
         {NC_("help", "Comma, full stop"), N_("Go one step back, or one step on.")},
         {NC_("help", "Timeline"), N_("Drag it to go to any step.")},
         {NC_("help", "Algorithm"),
          N_("At the top of the sidebar. Uniform-cost search is Dijkstra.")},
         {NC_("help", "Rules"), N_("Beside it: the heuristic, tree search, ties and more.")},
     }},
    {NC_("help", "Draw a Maze"),
     {
         {NC_("help", "Draw and erase"), N_("Drag on floor to draw, from a wall to erase.")},
         {NC_("help", "S and G"), N_("Drag them to move the start and the goal.")},
         {NC_("help", "Toolbox"), N_("At the left: wall, terrain, start, goal, eraser.")},
         {NC_("help", "Shapes"), N_("Pencil, line, rectangle, fill, and a brush size.")},
         {NC_("help", "Examples"), N_("Mazes, graphs and puzzles that each show one idea.")},
     }},
    {NC_("help", "Draw a Graph"),
     {
         {NC_("help", "New Graph"), N_("In the main menu, and under Examples.")},
         {NC_("help", "Nodes"), N_("Click to add one. Drag one aside to move it.")},
         {NC_("help", "Edges"), N_("Drag from one node to another.")},
         {NC_("help", "Names, costs, h"), N_("Click one and type. Tab goes on to the next.")},
         {NC_("help", "Goals"), N_("Point at a node and press G. S sets the start.")},
     }},
    {NC_("help", "Play a Puzzle"),
     {
         {NC_("help", "Slide"), N_("Click a tile beside the blank, or press an arrow key.")},
         {NC_("help", "Swap"), N_("Drag one tile onto another, in the start or the goal.")},
         {NC_("help", "Shuffle"), N_("At the left, above the size, the goal and the seed.")},
         {NC_("help", "Solution"), N_("Enter plays it again. The arrow keys go through it.")},
     }},
    {NC_("help", "Judge a Heuristic"),
     {
         {NC_("help", "Admissible"), N_("h is never above the true cost to a goal.")},
         {NC_("help", "Consistent"),
          N_("Nor does it fall along an edge by more than the edge costs.")},
         {NC_("help", "Dashed red ring"), N_("The node or the edge of a graph that breaks this.")},
         {NC_("help", "Verdict"), N_("Under the graph. Click it for the arithmetic.")},
     }},
    {NC_("help", "Read the Picture"),
     {
         {NC_("help", "g"), N_("The cost of the path from the start to a node.")},
         {NC_("help", "h"), N_("The heuristic: a guess of the cost still to go.")},
         {NC_("help", "f = g + h"), N_("A* takes the lowest f. IDA* puts a limit on it.")},
         {NC_("help", "Open"), N_("Found, and waiting for its turn.")},
         {NC_("help", "Closed"), N_("Expanded: its neighbours have been looked at.")},
     }},
    {NC_("help", "Use Your Own Map"),
     {
         {NC_("help", "Files"), N_("Text, pictures, Moving AI and ROS maps, Tiled levels.")},
         {NC_("help", "Misread?"), N_("Choose Correct the Reading under Maze in the main menu.")},
         {NC_("help", "Unit radius"), N_("Under More Rules. It keeps a robot clear of the walls.")},
         {NC_("help", "Try 100 Queries"), N_("In Compare. It shows which search suits the map.")},
     }},
    {NC_("help", "Learn and Teach"),
     {
         {NC_("help", "Explore"), N_("Watch one search, with each step explained.")},
         {NC_("help", "Compare"), N_("Run up to four searches side by side.")},
         {NC_("help", "Practise"), N_("Choose each step yourself, and be marked.")},
         {NC_("help", "Mark"),
          N_("Drop written answers or a program’s log, and see the first wrong step.")},
         {NC_("help", "F11 to present"), N_("Page Down and Page Up step. A click points. Ctrl+plus "
                                            "and Ctrl+minus size the text.")},
     }},
};

/* A row takes the focus, so that a screen reader can go through the page. */
static GtkWidget *make_row(const Entry *entry, GtkSizeGroup *terms) {
  GtkLabel *term = mz_label_new(g_dpgettext2(NULL, "help", entry->term), "term");
  GtkLabel *text = mz_label_new(_(entry->text), NULL);
  gtk_label_set_wrap(term, FALSE);
  gtk_size_group_add_widget(terms, GTK_WIDGET(term));
  g_object_set(text, "width-chars", TEXT_CHARACTERS, "max-width-chars", TEXT_CHARACTERS, "hexpand",
               TRUE, NULL);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 14));
  gtk_box_append(box, GTK_WIDGET(term));
  gtk_box_append(box, GTK_WIDGET(text));
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 gtk_label_get_text(term), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 gtk_label_get_text(text), -1);
  return row;
}

static GtkWidget *make_topic(const Topic *topic, GtkSizeGroup *terms) {
  const char *heading = g_dpgettext2(NULL, "help", topic->heading);
  GtkWidget *list =
      g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class(list, "card");
  mz_widget_set_name(list, heading);
  for (int i = 0; i < MOST_ENTRIES && topic->entries[i].term != NULL; i++)
    gtk_list_box_append(GTK_LIST_BOX(list), make_row(&topic->entries[i], terms));
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  gtk_widget_add_css_class(box, "help-topic");
  mz_sheet_add_heading(GTK_BOX(box), heading);
  gtk_box_append(GTK_BOX(box), list);
  return box;
}

static void fill(GtkBox *page) {
  GtkLabel *opening = mz_label_new(
      _("Make a maze, a graph or a puzzle, press Space, and watch a search solve it."), "title-4");
  g_object_set(opening, "hexpand", TRUE, "yalign", 0.5, NULL);
  GtkWidget *shortcuts = gtk_button_new_with_mnemonic(_("_Keyboard Shortcuts"));
  gtk_widget_set_valign(shortcuts, GTK_ALIGN_CENTER);
  mz_sheet_link(GTK_BUTTON(shortcuts), "win.shortcuts", NULL);
  GtkBox *top = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
  gtk_box_append(top, GTK_WIDGET(opening));
  gtk_box_append(top, shortcuts);
  gtk_box_append(page, GTK_WIDGET(top));

  g_autoptr(GtkSizeGroup) terms = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  GtkFlowBox *shelf = mz_sheet_add_shelf(page, 2);
  gtk_widget_set_vexpand(GTK_WIDGET(shelf), FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS(topics); i++)
    mz_sheet_shelve(shelf, make_topic(&topics[i], terms));
}

void mz_help_show(GtkWindow *parent) {
  /* So high that the third row of topics peeps out. */
  static const MzSheet help = {N_("Help"), 1060, 690, FALSE, fill};
  mz_sheet_show(&help, parent);
}
