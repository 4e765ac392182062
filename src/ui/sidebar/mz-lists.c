#include "mz-lists.h"

#include "mz-chart-view.h"
#include "mz-prose.h"
#include "mz-table.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

typedef enum {
  PAGE_CHART,
  PAGE_OPEN,
  PAGE_OPEN_BACKWARD,
  PAGE_CLOSED,
  PAGE_STACK,
  PAGE_COUNT,
} PageKind;

static const struct {
  const char *title;
  MzTraits needs;
} page_infos[PAGE_COUNT] = {
    [PAGE_CHART] = {N_("Work per iteration"), MZ_TRAIT_THRESHOLDS},
    [PAGE_OPEN] = {N_("Open list"), MZ_TRAIT_OPEN_LIST},
    [PAGE_OPEN_BACKWARD] = {N_("From the goal"), MZ_TRAIT_TWO_WAY},
    [PAGE_CLOSED] = {N_("Closed list"), MZ_TRAIT_OPEN_LIST},
    [PAGE_STACK] = {N_("Stack"), MZ_TRAIT_PATH},
};

/* The first column is the place in line, the step that closed the cell, or the depth. */
static const MzColumn columns[] = {
    {N_("No."), 4}, {N_("Cell"), 6},   {N_("g"), 5}, {N_("h"), 5},
    {N_("f"), 5},   {N_("Parent"), 7}, {NULL, 0},
};

typedef struct {
  MzLists *lists;
  PageKind kind;
  GtkStackPage *page;
} Page;

struct _MzLists {
  GtkBox parent_instance;
  MzPlayer *player;
  MzViewport *viewport;
  GtkStack *stack;
  Page pages[PAGE_COUNT];
  const MzAlgorithm *algorithm;
};

G_DEFINE_FINAL_TYPE(MzLists, mz_lists, GTK_TYPE_BOX)

static const MzPicture *get_picture(MzLists *self) {
  return mz_run_get_picture(mz_player_get_run(self->player));
}

static MzOpenList *get_open(const Page *page) {
  return mz_run_get_open_list(mz_player_get_run(page->lists->player),
                              page->kind == PAGE_OPEN ? MZ_SIDE_FORWARD : MZ_SIDE_BACKWARD);
}

static guint count_rows(const Page *page) {
  const MzPicture *picture = get_picture(page->lists);
  if (picture == NULL)
    return 0;
  if (page->kind >= PAGE_CLOSED)
    return picture->expanded.length;
  return get_open(page) != NULL ? mz_open_list_get_length(get_open(page)) : 0;
}

/* The closed list and the stack have their newest cell first. Returns the row's number. */
static guint find_row(const Page *page, guint row, MzValues *values) {
  if (page->kind < PAGE_CLOSED) {
    *values = mz_open_list_get(get_open(page), row);
    return row + 1;
  }
  const MzPicture *picture = get_picture(page->lists);
  const guint index = picture->expanded.length - 1 - row;
  const MzSide side = picture->traits & MZ_TRAIT_TWO_WAY ? index % 2 : MZ_SIDE_FORWARD;
  *values = mz_picture_get_values(picture, picture->expanded.cells[index], side);
  return index + 1;
}

static void read_row(gpointer data, guint row, char **cells) {
  const Page *page = data;
  if (row >= count_rows(page)) { /* the search has moved on since the last refresh */
    for (int i = 0; columns[i].title != NULL; i++)
      cells[i] = g_strdup("");
    return;
  }
  const MzProblem *problem = &get_picture(page->lists)->problem;
  const gboolean has_h = mz_options_apply(&problem->options, MZ_OPTION_HEURISTIC);
  MzValues values;
  cells[0] = g_strdup(MZ_COUNT(find_row(page, row, &values)));
  cells[1] = g_strdup(MZ_CELL(problem, values.cell));
  cells[2] = g_strdup(MZ_COST(problem, values.g));
  cells[3] = g_strdup(has_h ? MZ_COST(problem, values.h) : "—");
  cells[4] = g_strdup(has_h ? MZ_COST(problem, values.f) : "—");
  cells[5] = g_strdup(values.parent != MZ_NO_CELL ? MZ_CELL(problem, values.parent) : "—");
}

static void on_chosen(const Page *page, guint row) {
  MzValues values;
  if (row >= count_rows(page))
    return;
  find_row(page, row, &values);
  mz_viewport_mark(page->lists->viewport,
                   mz_grid_point(get_picture(page->lists)->problem.board->grid, values.cell));
}

static void refresh_page(MzLists *self) {
  for (PageKind kind = PAGE_OPEN; kind < PAGE_COUNT; kind++) {
    GtkWidget *table = gtk_stack_page_get_child(self->pages[kind].page);
    if (table == gtk_stack_get_visible_child(self->stack))
      mz_table_refresh(MZ_TABLE(table), count_rows(&self->pages[kind]));
  }
}

static void choose_pages(MzLists *self, const MzAlgorithm *algorithm) {
  self->algorithm = algorithm;
  for (PageKind kind = 0; kind < PAGE_COUNT; kind++)
    gtk_stack_page_set_visible(self->pages[kind].page,
                               (algorithm->traits & page_infos[kind].needs) != 0);
  const PageKind other = algorithm->traits & MZ_TRAIT_THRESHOLDS ? PAGE_CHART : PAGE_STACK;
  const PageKind first = algorithm->traits & MZ_TRAIT_OPEN_LIST ? PAGE_OPEN : other;
  gtk_stack_set_visible_child(self->stack, gtk_stack_page_get_child(self->pages[first].page));
}

void mz_lists_refresh(MzLists *self) {
  const MzAlgorithm *algorithm = mz_run_get_options(mz_player_get_run(self->player))->algorithm;
  if (algorithm != self->algorithm)
    choose_pages(self, algorithm);
  refresh_page(self);
}

static void mz_lists_dispose(GObject *object) {
  MzLists *self = MZ_LISTS(object);
  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->stack), self);
  G_OBJECT_CLASS(mz_lists_parent_class)->dispose(object);
  g_clear_object(&self->player);
  g_clear_object(&self->viewport);
}

static void mz_lists_class_init(MzListsClass *class) {
  G_OBJECT_CLASS(class)->dispose = mz_lists_dispose;
}

static void mz_lists_init(MzLists *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  self->stack = GTK_STACK(gtk_stack_new());
  gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->stack,
                                             "halign", GTK_ALIGN_START, NULL));
  gtk_widget_add_css_class(gtk_widget_get_first_child(GTK_WIDGET(self)), "small-tabs");
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->stack));
}

void mz_lists_attach(MzLists *self, MzPlayer *player, MzViewport *viewport) {
  self->player = g_object_ref(player);
  self->viewport = g_object_ref(viewport);
  for (PageKind kind = 0; kind < PAGE_COUNT; kind++) {
    Page *page = &self->pages[kind];
    const char *title = _(page_infos[kind].title);
    GtkWidget *child = kind == PAGE_CHART
                           ? mz_chart_view_new(player)
                           : GTK_WIDGET(mz_table_new(title, columns, read_row, page));
    *page =
        (Page){self, kind, gtk_stack_add_titled(self->stack, child, page_infos[kind].title, title)};
    if (kind != PAGE_CHART)
      g_signal_connect_swapped(child, "chosen", G_CALLBACK(on_chosen), page);
  }
  MZ_CONNECT(self->stack, "notify::visible-child", refresh_page, self);
}
