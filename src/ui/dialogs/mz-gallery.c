#include "mz-gallery.h"

#include "mz-generate.h"
#include "mz-graph-generate.h"
#include "mz-grid-world.h"
#include "mz-puzzle.h"
#include "mz-sheet.h"
#include "mz-thumbnail.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  COLUMNS = 4,
  BEGINNINGS = 5,
  ICON_COLUMNS = 11, /* of the maze on a card that starts a new one */
  ICON_ROWS = 7,
  ICON_SEED = 3,
};

typedef struct {
  MzThumbnail *thumbnail;
  const char *title; /* translated, as is the summary */
  const char *summary;
  const char *action;
  const char *target;
} Card;

static void play_while_attended(GtkWidget *button, GtkStateFlags before G_GNUC_UNUSED,
                                MzThumbnail *thumbnail) {
  const GtkStateFlags state = gtk_widget_get_state_flags(button);
  mz_thumbnail_set_playing(thumbnail,
                           (state & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED)) &&
                               !(state & GTK_STATE_FLAG_BACKDROP));
}

/* The thumbnail lies above the words, or beside them. */
static void add_card(GtkFlowBox *shelf, GtkOrientation orientation, Card card) {
  GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                               "valign", GTK_ALIGN_CENTER, NULL);
  GtkLabel *const labels[] = {mz_label_new(card.title, "heading"),
                              mz_label_new(card.summary, "summary")};
  for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
    gtk_label_set_max_width_chars(labels[i], 1); /* the card sets the width, and the words fit it */
    gtk_box_append(words, GTK_WIDGET(labels[i]));
  }
  gtk_widget_set_hexpand(GTK_WIDGET(words), TRUE);
  GtkBox *box = GTK_BOX(gtk_box_new(orientation, 10));
  gtk_box_append(box, GTK_WIDGET(card.thumbnail));
  gtk_box_append(box, GTK_WIDGET(words));

  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, NULL);
  gtk_widget_add_css_class(button, "card");
  gtk_widget_add_css_class(button, "gallery-card");
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, card.title,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, card.summary, -1);
  mz_sheet_link(GTK_BUTTON(button), card.action, card.target);
  g_signal_connect_object(button, "state-flags-changed", G_CALLBACK(play_while_attended),
                          card.thumbnail, 0);
  mz_sheet_shelve(shelf, button);
}

/* Takes the world, which stands for the kind that the card starts. */
static void add_beginning(GtkFlowBox *shelf, MzWorld *world, const char *title, const char *summary,
                          const char *action) {
  add_card(shelf, GTK_ORIENTATION_HORIZONTAL,
           (Card){mz_thumbnail_new(world), title, summary, action, NULL});
  mz_world_unref(world);
}

static MzWorld *make_graph(int nodes) {
  return &mz_graph_generate(&(MzGraphRecipe){.nodes = nodes, .seed = ICON_SEED}, NULL, NULL)->world;
}

static MzWorld *make_puzzle(void) {
  return mz_puzzle_methods.scatter(&(MzSketch){.random = {ICON_SEED}});
}

static void add_beginnings(GtkBox *page) {
  GtkFlowBox *shelf = mz_sheet_add_shelf(page, BEGINNINGS);
  const MzRecipe recipe = mz_recipe_default(ICON_COLUMNS, ICON_ROWS, ICON_SEED);
  g_auto(MzMaze) blank = mz_maze_new_blank(ICON_COLUMNS, ICON_ROWS);
  g_auto(MzMaze) random = MZ_MAZE_INIT;
  mz_generate(&recipe, NULL, &random, NULL);
  add_beginning(shelf, mz_grid_world_new(&blank), _("Blank Grid"), _("Draw your own maze"),
                "win.new");
  add_beginning(shelf, mz_grid_world_new(&random), _("Random Maze"), _("A new one every time"),
                "win.random-maze");
  add_beginning(shelf, make_graph(MZ_FEWEST_GENERATED_NODES), _("Blank Graph"),
                _("Draw your own graph"), "win.new-graph");
  add_beginning(shelf, make_graph(MZ_USUAL_GENERATED_NODES), _("Random Graph"), _("As in an exam"),
                "win.random-graph");
  add_beginning(shelf, make_puzzle(), _("Sliding Puzzle"), _("Play it, or have it solved"),
                "win.random-puzzle");
}

/* The card on the next line that lies most nearly below the focus, or above it for a `way` of -1.
 */
static GtkWidget *find_card(GtkWidget *page, float way) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(page));
  GtkWidget *nearest = focus;
  float least = INFINITY;
  for (GtkWidget *shelf = gtk_widget_get_first_child(page); shelf != NULL;
       shelf = gtk_widget_get_next_sibling(shelf)) {
    for (GtkWidget *slot = gtk_widget_get_first_child(shelf); slot != NULL;
         slot = gtk_widget_get_next_sibling(slot)) {
      graphene_rect_t place;
      if (!gtk_widget_compute_bounds(slot, gtk_widget_get_parent(focus), &place) ||
          way * place.origin.y < 1)
        continue;
      const float distance =
          way * place.origin.y * (float)gtk_widget_get_width(page) + fabsf(place.origin.x);
      if (distance < least) {
        least = distance;
        nearest = gtk_widget_get_first_child(slot);
      }
    }
  }
  return nearest;
}

/* GTK would lose the column on the way from one shelf to the next. */
static gboolean on_key_pressed(GtkWidget *page, guint key) {
  return (key == GDK_KEY_Up || key == GDK_KEY_Down) &&
         gtk_widget_grab_focus(find_card(page, key == GDK_KEY_Up ? -1 : 1));
}

static void fill(GtkBox *page) {
  GtkFlowBox *shelf = NULL;
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  MZ_CONNECT(keys, "key-pressed", on_key_pressed, page);
  gtk_widget_add_controller(GTK_WIDGET(page), keys);
  add_beginnings(page);
  for (guint i = 0; i < mz_example_count(); i++) {
    const MzExample *example = mz_example_get(i);
    if (i == 0 || !g_str_equal(example->section, mz_example_get(i - 1)->section)) {
      mz_sheet_add_heading(page, _(example->section));
      shelf = mz_sheet_add_shelf(page, COLUMNS);
    }
    add_card(shelf, GTK_ORIENTATION_VERTICAL,
             (Card){mz_thumbnail_new_for_example(example), _(example->title), _(example->summary),
                    "win.example", example->id});
  }
}

void mz_gallery_show(GtkWindow *parent) {
  static const MzSheet gallery = {N_("Examples"), 1060, 690, TRUE, fill};
  mz_sheet_show(&gallery, parent);
}
