#include "mz-list-page.h"

#include "mz-prose.h"
#include "mz-table.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

#define PAGE_KEY "page"

enum {
  /* While the search moves, the page rests this many times as long as its last refresh took. */
  REST_FACTOR = 20,
  LONGEST_REST = 2 * G_USEC_PER_SEC,
  MANY_ROWS = 10000,
  ROOMY_NAME = 8, /* characters, as in "(99, 99)" */
};

typedef struct {
  MzColumn columns[MZ_TABLE_MOST_COLUMNS + 1];
  gboolean has_h; /* and f */
  gboolean has_parent;
} Layout;

/* The first column is the place in line, the step that expanded the node, or its place on the path.
 */
static const Layout informed = {{{N_("No."), 4, FALSE},
                                 {N_("Node"), 8, FALSE},
                                 {N_("g"), 5, TRUE},
                                 {N_("h"), 5, TRUE},
                                 {N_("f"), 5, TRUE},
                                 {N_("Parent"), 9, TRUE}},
                                .has_h = TRUE,
                                .has_parent = TRUE};
static const Layout blind = {
    {{N_("No."), 6, FALSE}, {N_("Node"), 7, FALSE}, {N_("g"), 6, TRUE}, {N_("Parent"), 8, TRUE}},
    .has_parent = TRUE};
static const Layout by_depth = {{{N_("No."), 6, FALSE},
                                 {N_("Node"), 7, FALSE},
                                 {N_("Depth"), 6, TRUE},
                                 {N_("Parent"), 8, TRUE}},
                                .has_parent = TRUE};

/* Long names leave no room for the parent's. */
static const Layout long_informed = {{{N_("No."), 4, FALSE},
                                      {N_("Node"), 24, FALSE},
                                      {N_("g"), 2, TRUE},
                                      {N_("h"), 2, TRUE},
                                      {N_("f"), 2, TRUE}},
                                     .has_h = TRUE};
static const Layout long_blind = {
    {{N_("No."), 3, FALSE}, {N_("Node"), 12, FALSE}, {N_("g"), 2, TRUE}}, .has_h = FALSE};

/* Nor do the numbers of a long list. */
static const Layout many_informed = {{{N_("No."), 9, FALSE},
                                      {N_("Node"), 10, FALSE},
                                      {N_("g"), 8, TRUE},
                                      {N_("h"), 7, TRUE},
                                      {N_("f"), 8, TRUE}},
                                     .has_h = TRUE};

/* Owned by its table. */
typedef struct {
  MzWorkspace *workspace;
  MzList list;
  const Layout *layout;
  gint64 rests_until;
  gint64 began; /* of a refresh that is waiting for the open list, else 0 */
} Page;

static void page_free(gpointer page) {
  g_object_unref(((Page *)page)->workspace);
  g_free(page);
}

static MzRun *get_run(const Page *page) {
  return mz_player_get_run(page->workspace->player);
}

static MzOpenList *get_open(const Page *page) {
  return mz_run_get_open_list(get_run(page),
                              page->list == MZ_LIST_OPEN ? MZ_SIDE_FORWARD : MZ_SIDE_BACKWARD);
}

static guint count_expanded(const MzPicture *picture) {
  return picture->traits & MZ_TRAIT_PATH ? picture->trail.length : picture->closed.length;
}

static guint count_rows(const Page *page) {
  const MzPicture *picture = mz_run_get_picture(get_run(page));
  if (picture == NULL)
    return 0;
  if (page->list == MZ_LIST_EXPANDED)
    return count_expanded(picture);
  return get_open(page) != NULL ? mz_open_list_get_length(get_open(page)) : 0;
}

/* The closed list and the stack have their newest node first. Returns the row's number. */
static guint find_row(const Page *page, guint row, MzValues *values) {
  if (page->list != MZ_LIST_EXPANDED) {
    *values = mz_open_list_get(get_open(page), row);
    return row + 1;
  }
  const MzPicture *picture = mz_run_get_picture(get_run(page));
  const guint index = count_expanded(picture) - 1 - row;
  const MzSide side = picture->traits & MZ_TRAIT_TWO_WAY ? index % 2 : MZ_SIDE_FORWARD;
  *values = mz_picture_get_node(
      picture, picture->traits & MZ_TRAIT_PATH ? index : picture->closed.items[index], side);
  return index + 1;
}

static void read_row(gpointer data, guint row, char **cells) {
  const Page *page = data;
  if (row >= count_rows(page)) { /* the search has moved on since the last refresh */
    for (int i = 0; page->layout->columns[i].title != NULL; i++)
      cells[i] = g_strdup("");
    return;
  }
  const MzProblem *problem = &mz_run_get_picture(get_run(page))->problem;
  MzValues values;
  *cells++ = g_strdup(MZ_COUNT(find_row(page, row, &values)));
  *cells++ = g_strdup(MZ_NAME(problem, values.state));
  *cells++ = g_strdup(MZ_COST(problem, values.g));
  if (page->layout->has_h) {
    *cells++ = g_strdup(MZ_COST(problem, values.h));
    *cells++ = g_strdup(MZ_COST(problem, values.f));
  }
  if (page->layout->has_parent)
    *cells = g_strdup(values.parent != MZ_NO_STATE ? MZ_NAME(problem, values.parent) : "—");
}

static void on_chosen(const Page *page, guint row) {
  MzValues values;
  if (row >= count_rows(page))
    return;
  find_row(page, row, &values);
  mz_viewport_mark(page->workspace->viewport, mz_hit_state(values.state));
}

static void suit_problem(GtkWidget *table, Page *page) {
  const MzOptions *options = mz_run_get_options(get_run(page));
  const MzPicture *picture = mz_run_get_picture(get_run(page));
  const gboolean has_h = mz_options_apply(options, MZ_OPTION_HEURISTIC);
  const gboolean is_long = picture != NULL && mz_space_tells_moves(picture->problem.space);
  const gboolean has_many = count_rows(page) >= MANY_ROWS;
  const Layout *layout = options->algorithm->traits & MZ_TRAIT_BY_DEPTH ? &by_depth : &blind;
  if (is_long)
    layout = has_h ? &long_informed : &long_blind;
  else if (has_h)
    layout = has_many ? &many_informed : &informed;
  if (layout != page->layout)
    mz_table_set_columns(MZ_TABLE(table), layout->columns);
  page->layout = layout;
  if (picture != NULL)
    mz_widget_set_style(table, "dense",
                        is_long || has_many ||
                            (has_h && (picture->problem.space->name_width > ROOMY_NAME ||
                                       !picture->problem.space->has_whole_values)));
}

static void refresh(GtkWidget *table) {
  Page *page = g_object_get_data(G_OBJECT(table), PAGE_KEY);
  const gint64 now = g_get_monotonic_time();
  if (!gtk_widget_get_mapped(table) ||
      (mz_player_is_moving(page->workspace->player) && now < page->rests_until))
    return;
  const gint64 began = page->began != 0 ? page->began : now;
  page->began =
      page->list == MZ_LIST_EXPANDED || mz_run_update_open_lists(get_run(page)) ? 0 : began;
  if (page->began != 0)
    return;
  suit_problem(table, page);
  mz_table_refresh(MZ_TABLE(table), count_rows(page));
  page->rests_until = now + MIN(REST_FACTOR * (g_get_monotonic_time() - began), LONGEST_REST);
}

/* A long list holds for one step only, so it is shown as soon as it has been gathered. */
static void take_gathered_list(GtkWidget *table) {
  if (((const Page *)g_object_get_data(G_OBJECT(table), PAGE_KEY))->began != 0)
    refresh(table);
}

GtkWidget *mz_list_page_new(MzWorkspace *workspace, MzList list, const char *name) {
  Page *page = g_memdup2(&(Page){g_object_ref(workspace), list, &informed, 0, 0}, sizeof(Page));
  MzTable *table = mz_table_new(name, page->layout->columns, read_row, page);
  g_object_set_data_full(G_OBJECT(table), PAGE_KEY, page, page_free);
  g_signal_connect_swapped(table, "chosen", G_CALLBACK(on_chosen), page);
  g_signal_connect_after(table, "map", G_CALLBACK(refresh), NULL);
  MZ_CONNECT(workspace->narrator, "changed", refresh, table);
  MZ_CONNECT(workspace->lineup, "changed", take_gathered_list, table);
  return GTK_WIDGET(table);
}
