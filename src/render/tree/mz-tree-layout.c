#include "mz-tree-layout.h"

#include "mz-arithmetic.h"
#include "mz-graph-geometry.h"
#include "mz-tidy.h"

#include <glib/gi18n.h>

enum {
  LEAST_WIDTH = 46,
  NODE_GAP = 15,
  LEAST_ROW_GAP = 32,
  LEAST_BODY_GAP = 24, /* the same where nodes have bodies, and so are tall */
  MOST_ROW_GAP = 110,
  MARGIN = 20,
  REACH = 5,
};

static const double VALUE_LETTER = 0.6 * MZ_DETAIL_TEXT;
static const double LEAST_SLOPE = 0.24; /* of an edge, while the gap between rows can grow */

guint mz_tree_count_places(const MzTree *tree, guint least) {
  guint count = least;
  while (count < tree->count)
    count *= 2;
  return MIN(count, tree->planned);
}

const char *mz_tree_write_values(const MzTree *tree, MzNodeId node, char *buffer) {
  const MzProblem *problem = &tree->problem;
  const MzCost g = tree->nodes[node].g;
  const MzCost h = tree->nodes[node].h;
  if (tree->conceals)
    g_snprintf(buffer, MZ_TREE_VALUES_SIZE, "%s = ?", mz_name_rank(problem));
  else if (problem->traits & MZ_TRAIT_BY_DEPTH)
    g_snprintf(buffer, MZ_TREE_VALUES_SIZE, _("depth %s"), MZ_COST(problem, g));
  else if (problem->traits & MZ_TRAIT_IGNORES_G)
    g_snprintf(buffer, MZ_TREE_VALUES_SIZE, "h = %s", MZ_COST(problem, h));
  else if (problem->space->rules.heuristic == MZ_HEURISTIC_ZERO)
    g_snprintf(buffer, MZ_TREE_VALUES_SIZE, "g = %s", MZ_COST(problem, g));
  else if (problem->weight == MZ_WEIGHT_ONE)
    g_snprintf(buffer, MZ_TREE_VALUES_SIZE, "%s+%s=%s", MZ_COST(problem, g), MZ_COST(problem, h),
               MZ_COST(problem, g + h));
  else
    g_snprintf(buffer, MZ_TREE_VALUES_SIZE, "%s+%s×%s=%s", MZ_COST(problem, g),
               MZ_DECIMAL((double)problem->weight / MZ_WEIGHT_ONE, 2), MZ_COST(problem, h),
               MZ_COST(problem, mz_problem_f(problem, g, h)));
  return buffer;
}

char *mz_tree_dup_title(const MzTree *tree) {
  if (tree->iteration == 0)
    return tree->is_partial ? g_strdup(_("Only a path and its siblings")) : NULL;
  return g_strdup_printf(tree->is_partial
                             ? _("Iteration %s, threshold %s: only a path and its siblings")
                             : _("Iteration %s, threshold %s"),
                         MZ_COUNT(tree->iteration), MZ_COST(&tree->problem, tree->threshold));
}

/* As in a drawn graph, text is estimated, and the painter fits it to the box. */
static MzTreePlace measure_node(const MzTree *tree, MzNodeId id, const MzTreeBody *body) {
  const MzTreeNode *node = &tree->nodes[id];
  const char *values = mz_tree_write_values(tree, id, (char[MZ_TREE_VALUES_SIZE]){0});
  const double least = MAX(
      ceil((double)g_utf8_strlen(values, -1) * VALUE_LETTER) + 2 * MZ_TREE_PADDING, LEAST_WIDTH);
  MzSize size;
  if (body != NULL) {
    const MzRect inside = body->measure(tree->problem.space);
    size = (MzSize){MAX(inside.width + 2 * MZ_TREE_PADDING, least),
                    inside.height + MZ_TREE_PADDING + MZ_TREE_VALUES_HEIGHT};
  } else {
    size = mz_node_measure((MzNodeStyle){FALSE, least}, MZ_NAME(&tree->problem, node->state));
  }
  return (MzTreePlace){0, 0, size.width, size.height, node->state, node->g, node->parent};
}

typedef struct {
  double top;
  double height;
  double reach; /* how far the edges to it go sideways */
} Row;

/* The nodes of a row are all as high, so that no edge passes through one. */
static void stack_rows(MzTreeLayout *layout) {
  g_autofree guint *depths = g_new0(guint, layout->count);
  g_autofree Row *rows = g_new0(Row, layout->count + 1);
  for (guint i = 0; i < layout->count; i++) {
    const MzTreePlace *place = &layout->places[i];
    const gboolean is_root = place->parent == MZ_NO_NODE;
    Row *row = &rows[depths[i] = is_root ? 0 : depths[place->parent] + 1];
    row->height = MAX(row->height, place->height);
    row->reach = is_root ? 0 : MAX(row->reach, fabs(place->x - layout->places[place->parent].x));
  }
  const double least = layout->body != NULL ? LEAST_BODY_GAP : LEAST_ROW_GAP;
  for (Row *row = rows + 1; row->height > 0; row++)
    row->top =
        row[-1].top + row[-1].height + round(CLAMP(LEAST_SLOPE * row->reach, least, MOST_ROW_GAP));
  for (guint i = 0; i < layout->count; i++) {
    layout->places[i].y = rows[depths[i]].top;
    layout->places[i].height = rows[depths[i]].height;
  }
}

static MzRect find_bounds(const MzTreeLayout *layout) {
  double left = 0;
  double right = 0;
  double bottom = 0;
  for (const MzTreePlace *place = layout->places; place < layout->places + layout->count; place++) {
    left = MIN(left, place->x - place->width / 2);
    right = MAX(right, place->x + place->width / 2);
    bottom = MAX(bottom, place->y + place->height);
  }
  return (MzRect){left - MARGIN, -MARGIN, right - left + 2 * MARGIN, bottom + 2 * MARGIN};
}

MzTreeLayout *mz_tree_layout_new(const MzTree *tree, guint count, const MzTreeBody *body) {
  MzTreeLayout *layout = g_malloc(sizeof *layout + count * sizeof(MzTreePlace));
  g_autofree MzTidyNode *tidy = g_new(MzTidyNode, count);
  layout->body = body;
  layout->count = count;
  for (guint i = 0; i < count; i++) {
    layout->places[i] = measure_node(tree, i, body);
    tidy[i] = (MzTidyNode){tree->nodes[i].parent, layout->places[i].width + NODE_GAP, 0};
  }
  mz_tidy_arrange(tidy, count);
  for (guint i = 0; i < count; i++)
    layout->places[i].x = tidy[i].x;
  stack_rows(layout);
  layout->bounds = find_bounds(layout);
  return layout;
}

guint mz_tree_layout_match(const MzTreeLayout *layout, const MzTree *tree) {
  guint same = 0;
  while (same < MIN(layout->count, tree->planned) &&
         layout->places[same].state == tree->nodes[same].state &&
         layout->places[same].g == tree->nodes[same].g &&
         layout->places[same].parent == tree->nodes[same].parent)
    same++;
  return same;
}

double mz_tree_layout_fit(const MzTreeLayout *layout, double width, double height) {
  return MIN(MAX(width, 1) / layout->bounds.width, MAX(height, 1) / layout->bounds.height);
}

MzTreeView mz_tree_view_make(const MzTreeLayout *layout, double zoom, double spread, MzRect area) {
  const MzRect *bounds = &layout->bounds;
  const double across = MAX(zoom, MIN(area.width / bounds->width, spread));
  const double down = MAX(zoom, MIN(area.height / bounds->height, spread));
  return (MzTreeView){zoom, across, down,
                      area.x + area.width / 2 - across * (bounds->x + bounds->width / 2),
                      area.y - down * bounds->y};
}

MzNodeId mz_tree_view_hit(const MzTreeView *view, const MzTreeLayout *layout, guint count, double x,
                          double y) {
  MzNodeId best = MZ_NO_NODE;
  double nearest = REACH;
  for (MzNodeId node = 0; node < count; node++) {
    const MzRect box = mz_tree_view_locate(view, &layout->places[node]);
    const double distance = MAX(fabs(x - box.x - box.width / 2) - box.width / 2,
                                fabs(y - box.y - box.height / 2) - box.height / 2);
    if (distance < nearest) {
      nearest = distance;
      best = node;
    }
  }
  return best;
}
