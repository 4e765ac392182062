#include "mz-pages.h"

#include "mz-about-page.h"
#include "mz-chart-view.h"
#include "mz-code-page.h"
#include "mz-list-page.h"
#include "mz-queries-page.h"
#include "mz-tryout-page.h"
#include "mz-widgets.h"
#include "mz-wording.h"

#include <glib/gi18n.h>

typedef enum {
  PAGE_RESULTS,
  PAGE_QUERIES,
  PAGE_CHART,
  PAGE_OPEN,
  PAGE_OPEN_BACKWARD,
  PAGE_CLOSED,
  PAGE_STACK,
  PAGE_CODE,
  PAGE_ABOUT,
  PAGE_COUNT,
} Page;

enum {
  EXPLORE = 1 << MZ_MODE_EXPLORE,
  COMPARE = 1 << MZ_MODE_COMPARE,
  PRACTISE = 1 << MZ_MODE_PRACTISE,
};

/* The lists would give a practising student the answers. */
static const struct {
  const char *title;
  guint modes;
  MzTraits needs;
} infos[PAGE_COUNT] = {
    [PAGE_RESULTS] = {N_("Results"), COMPARE, 0},
    [PAGE_QUERIES] = {N_("Queries"), EXPLORE | COMPARE | PRACTISE, 0},
    [PAGE_CHART] = {N_("Iterations"), EXPLORE | COMPARE, MZ_TRAIT_THRESHOLDS},
    [PAGE_OPEN] = {N_("Open list"), EXPLORE | COMPARE, MZ_TRAIT_OPEN_LIST},
    [PAGE_OPEN_BACKWARD] = {N_("From the goal"), EXPLORE | COMPARE, MZ_TRAIT_TWO_WAY},
    [PAGE_CLOSED] = {N_("Closed"), EXPLORE | COMPARE, MZ_TRAIT_OPEN_LIST},
    [PAGE_STACK] = {N_("Stack"), EXPLORE | COMPARE, MZ_TRAIT_PATH},
    [PAGE_CODE] = {N_("Code"), EXPLORE | PRACTISE, 0},
    [PAGE_ABOUT] = {N_("About"), EXPLORE | PRACTISE, 0},
};

struct _MzPages {
  GtkBox parent_instance;
  MzWorkspace *workspace;
  GtkStack *stack;
  GtkStackPage *pages[PAGE_COUNT];
  MzAboutPage *about;
  GtkWidget *before_practice; /* the page to go back to */
};

G_DEFINE_FINAL_TYPE(MzPages, mz_pages, GTK_TYPE_BOX)

static gboolean suits(MzPages *self, Page page, const MzAlgorithm *algorithm) {
  if (page == PAGE_QUERIES && mz_document_get_scenario(self->workspace->document) == NULL)
    return FALSE;
  return (infos[page].modes >> mz_workspace_get_mode(self->workspace) & 1) &&
         (algorithm->traits & infos[page].needs) == infos[page].needs;
}

static void name_list(MzPages *self, Page page, const char *title) {
  gtk_stack_page_set_title(self->pages[page], title);
  mz_widget_set_name(gtk_stack_page_get_child(self->pages[page]), title);
}

/* A tree search has no closed list, and a reopened node leaves it. */
static void name_lists(MzPages *self, const MzOptions *options) {
  const gboolean stays_closed = mz_options_resolve(options).repeats == MZ_REPEATS_SKIP;
  name_list(self, PAGE_OPEN, _(mz_wording_of(options->algorithm->traits)->list));
  name_list(self, PAGE_CLOSED, stays_closed ? _(infos[PAGE_CLOSED].title) : _("Expanded"));
}

/* The page in view stays if it can, unless the results or the queries have just come. */
static void choose_pages(MzPages *self) {
  if (mz_workspace_get_mode(self->workspace) == MZ_MODE_MARK) /* which has no sidebar */
    return;
  MzLineup *lineup = self->workspace->lineup;
  const MzOptions options = mz_lineup_get_options(lineup, mz_lineup_get_active(lineup));
  GtkWidget *present = gtk_stack_get_visible_child(self->stack);
  const gboolean practising = mz_workspace_get_mode(self->workspace) == MZ_MODE_PRACTISE;
  if (practising && self->before_practice == NULL)
    self->before_practice = present;
  else if (!practising && self->before_practice != NULL)
    present = g_steal_pointer(&self->before_practice);
  GtkWidget *first = NULL;
  for (Page page = PAGE_COUNT; page-- > 0;) {
    GtkWidget *child = gtk_stack_page_get_child(self->pages[page]);
    const gboolean shown = suits(self, page, options.algorithm);
    const gboolean is_new = shown && !gtk_stack_page_get_visible(self->pages[page]);
    if (is_new && page <= PAGE_QUERIES)
      present = child;
    else if (!shown && child == present)
      present = NULL;
    first = shown ? child : first;
    gtk_stack_page_set_visible(self->pages[page], shown);
  }
  gtk_stack_set_visible_child(self->stack, present != NULL ? present : first);
  name_lists(self, &options);
  mz_about_page_show(self->about, &options);
}

static void mz_pages_finalize(GObject *object) {
  g_object_unref(MZ_PAGES(object)->workspace);
  G_OBJECT_CLASS(mz_pages_parent_class)->finalize(object);
}

static void mz_pages_class_init(MzPagesClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_pages_finalize;
}

static void mz_pages_init(MzPages *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "vexpand", TRUE, NULL);
  /* Not homogeneous, or the text of the hidden pages is laid out too. */
  self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE,
                             "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->stack), "card");
  GtkWidget *tabs =
      g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->stack, "halign", GTK_ALIGN_START, NULL);
  g_object_set(gtk_widget_get_layout_manager(tabs), "homogeneous", FALSE, NULL);
  gtk_widget_set_css_classes(tabs, (const char *[]){"tabs", NULL});
  gtk_box_append(GTK_BOX(self), tabs);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->stack));
}

static GtkWidget *make_page(MzPages *self, Page page) {
  MzWorkspace *workspace = self->workspace;
  const char *title = _(infos[page].title);
  switch (page) {
  case PAGE_RESULTS:
    return mz_tryout_page_new(workspace, title);
  case PAGE_QUERIES:
    return mz_queries_page_new(workspace->document);
  case PAGE_CHART:
    return mz_chart_view_new(workspace);
  case PAGE_OPEN:
    return mz_list_page_new(workspace, MZ_LIST_OPEN, title);
  case PAGE_OPEN_BACKWARD:
    return mz_list_page_new(workspace, MZ_LIST_OPEN_BACKWARD, title);
  case PAGE_CODE:
    return mz_scrolling_page_new(mz_code_page_new(workspace), title);
  case PAGE_ABOUT:
    self->about = g_object_new(MZ_TYPE_ABOUT_PAGE, NULL);
    return mz_scrolling_page_new(GTK_WIDGET(self->about), title);
  default:
    return mz_list_page_new(workspace, MZ_LIST_EXPANDED, title);
  }
}

GtkWidget *mz_pages_new(MzWorkspace *workspace) {
  MzPages *self = g_object_new(MZ_TYPE_PAGES, NULL);
  self->workspace = g_object_ref(workspace);
  for (Page page = 0; page < PAGE_COUNT; page++)
    self->pages[page] = gtk_stack_add_titled(self->stack, make_page(self, page), infos[page].title,
                                             _(infos[page].title));
  MZ_CONNECT(workspace->lineup, "rearranged", choose_pages, self);
  MZ_CONNECT(workspace, "notify::mode", choose_pages, self);
  choose_pages(self);
  return GTK_WIDGET(self);
}
