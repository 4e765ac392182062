#include "mz-handout-trees.h"

#include "mz-figure-text.h"
#include "mz-shapes.h"
#include "mz-tree-painter.h"

#include <glib/gi18n.h>

enum {
  MOST_TREES = 16,
  MOST_NODES = 300,
  TITLE_HEIGHT = 14,
  LEAST_WIDTH = 118, /* for a title */
  GAP = 8,
  RESERVED_HEIGHT = 90, /* of a page, for the heading and the legend */
};

static const double LONE_ZOOM = 0.72;
static const double ITERATION_ZOOM = 0.58;  /* at which two usually fit side by side */
static const double LEAST_BODY_ZOOM = 0.44; /* tall nodes need it, and print is fine enough */
static const MzType title_type = {8.5, PANGO_WEIGHT_BOLD};

typedef struct {
  MzTree *tree;
  MzTreeLayout *layout;
  double zoom;
  double width;
  double height; /* with its title */
} Sheet;

typedef struct {
  Sheet items[MOST_TREES];
  guint count;
  guint wanted; /* with those that are too large, or too many */
} Sheets;

static void clear_sheets(Sheets *sheets) {
  for (guint i = 0; i < sheets->count; i++) {
    mz_tree_free(sheets->items[i].tree);
    g_free(sheets->items[i].layout);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheets, clear_sheets)

/* Takes the tree. FALSE if it could not be read on a page. */
static gboolean add_sheet(Sheets *sheets, const MzPages *pages, MzTree *taken,
                          const MzTreeBody *body) {
  g_autoptr(MzTree) tree = taken;
  if (tree->is_partial || tree->count > MOST_NODES || sheets->count == MOST_TREES)
    return FALSE;
  g_autofree MzTreeLayout *layout = mz_tree_layout_new(tree, tree->count, body);
  const double zoom = MIN(mz_tree_layout_fit(layout, pages->width, pages->height - RESERVED_HEIGHT),
                          tree->iteration > 0 ? ITERATION_ZOOM : LONE_ZOOM);
  if (zoom < (body != NULL ? LEAST_BODY_ZOOM : MZ_TREE_ZOOM_FOR_VALUES))
    return FALSE;
  /* On paper it is a whole iteration, and no node of it is the current one. */
  for (guint i = 0; i < tree->count && tree->status == MZ_STATUS_RUNNING; i++)
    tree->nodes[i].is_on_path = FALSE;
  tree->current = MZ_NO_NODE;
  const double width = MAX(zoom * layout->bounds.width, LEAST_WIDTH);
  const double height = zoom * layout->bounds.height + (tree->iteration > 0 ? TITLE_HEIGHT : 0);
  sheets->items[sheets->count++] =
      (Sheet){g_steal_pointer(&tree), g_steal_pointer(&layout), zoom, width, height};
  return TRUE;
}

/* They stop at the first that does not fit, so that none is missing in between. */
static Sheets make_sheets(const MzPages *pages, const MzDrawing *drawing,
                          const MzTreeRecord *record, guint64 first, const MzPicture *picture) {
  const GArray *iterations = picture->iterations;
  const guint count = picture->traits & MZ_TRAIT_PATH ? MAX(iterations->len, 1) : 1;
  guint index = 0;
  while (index + 1 < count && g_array_index(iterations, MzIteration, index + 1).first_step <= first)
    index++;
  Sheets sheets = {.wanted = count - index};
  while (index < MIN(count, mz_tree_record_count(record)) &&
         add_sheet(&sheets, pages,
                   index + 1 < count ? mz_tree_record_get(record, index)
                                     : mz_tree_new(record, picture),
                   drawing->methods->tree_body))
    index++;
  return sheets;
}

/* Trees flow across the page. Returns where the row that begins at `first` ends. */
static guint fill_row(const MzPages *pages, const Sheets *sheets, guint first, MzRect *row) {
  guint end = first;
  *row = (MzRect){0};
  while (end < sheets->count &&
         (end == first || row->width + sheets->items[end].width <= pages->width)) {
    row->width += sheets->items[end].width;
    row->height = MAX(row->height, sheets->items[end].height);
    end++;
  }
  return end;
}

static void paint_sheet(const MzPages *pages, const Sheet *sheet, double x) {
  const MzTree *tree = sheet->tree;
  const double top = tree->iteration > 0 ? TITLE_HEIGHT : 0;
  if (tree->iteration > 0) {
    g_autofree char *title = mz_tree_dup_title(tree);
    mz_shape_words(pages->cr, title,
                   (MzTextPlace){x + sheet->width / 2, pages->y + top * 0.7, 0.5, title_type.size,
                                 title_type.weight},
                   sheet->width);
  }
  const double zoom = MAX(sheet->zoom, MZ_TREE_ZOOM_FOR_VALUES);
  const double scale = sheet->zoom / zoom;
  const MzScene scene = {.palette = mz_palette_get_grey(),
                         .width = (int)(pages->width / scale),
                         .height = (int)(pages->height / scale),
                         .vector = TRUE};
  cairo_save(pages->cr);
  cairo_translate(pages->cr, x, pages->y + top);
  cairo_scale(pages->cr, scale, scale);
  mz_tree_paint(pages->cr, &scene,
                &(MzTreeScene){tree, sheet->layout,
                               mz_tree_view_make(sheet->layout, zoom, 0,
                                                 (MzRect){0, 0, sheet->width / scale, 0}),
                               MZ_NO_NODE});
  cairo_restore(pages->cr);
}

static double add_legend(const MzPages *pages, cairo_t *cr, const MzDrawing *drawing,
                         const MzTree *tree) {
  const MzFigure figure = {.drawing = drawing,
                           .panes = {{.tree = tree}},
                           .pane_count = 1,
                           .style = {.greyscale = TRUE, .views = MZ_VIEWS_TREE}};
  return mz_figure_paint_legend(&figure, cr, mz_palette_get_grey(),
                                (MzRect){0, pages->y, pages->width, 0}, title_type.size, 0);
}

double mz_pages_measure_trees(const MzPages *pages, const MzDrawing *drawing,
                              const MzTreeRecord *record, guint64 first, const MzPicture *picture) {
  g_auto(Sheets) sheets = make_sheets(pages, drawing, record, first, picture);
  MzRect row;
  fill_row(pages, &sheets, 0, &row);
  return sheets.count > 0
             ? row.height + add_legend(pages, NULL, drawing, sheets.items[0].tree) + GAP
             : 0;
}

void mz_pages_add_trees(MzPages *pages, const MzDrawing *drawing, const MzTreeRecord *record,
                        guint64 first, const MzPicture *picture) {
  g_auto(Sheets) sheets = make_sheets(pages, drawing, record, first, picture);
  pages->y += add_legend(pages, pages->cr, drawing, sheets.items[0].tree);
  for (guint i = 0; i < sheets.count;) {
    MzRect row;
    const guint end = fill_row(pages, &sheets, i, &row);
    const double gap = (pages->width - row.width) / (end - i + 1);
    mz_pages_reserve(pages, row.height);
    for (; i < end; i++) {
      if (pages->cr != NULL)
        paint_sheet(pages, &sheets.items[i], row.x + gap);
      row.x += gap + sheets.items[i].width;
    }
    pages->y += row.height;
  }
  if (sheets.count > 0 && sheets.count < sheets.wanted) {
    g_autofree char *note =
        g_markup_printf_escaped(_("There is no room for the trees after iteration %s."),
                                MZ_COUNT(sheets.items[sheets.count - 1].tree->iteration));
    mz_pages_write(pages, note, (MzType){9.5, PANGO_WEIGHT_NORMAL}, 0);
  }
}
