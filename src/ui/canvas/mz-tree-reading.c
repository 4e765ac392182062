#include "mz-tree-reading.h"

#include "mz-prose.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *const looks[] = {
    [MZ_TREE_WAITING] = N_("It has not been tried yet."),
    [MZ_TREE_OPEN] = N_("It is open."),
    [MZ_TREE_EXPANDED] = N_("It has been expanded."),
    [MZ_TREE_CUT_OFF] = N_("It was cut off."),
    [MZ_TREE_SKIPPED] = N_("It was skipped, as it had been reached as cheaply before."),
    [MZ_TREE_TRIED] = N_("The search is done with it."),
    [MZ_TREE_GOAL] = N_("A path was found here."),
};

static const char *name_node(const MzTree *tree, MzNodeId id, char *buffer) {
  return tree->problem.space->methods->write_name(tree->problem.space, tree->nodes[id].state,
                                                  buffer);
}

#define NAME(tree, id) name_node(tree, id, (char[MZ_NAME_SIZE]){0})

static void read_node(const MzTree *tree, MzNodeId id, GString *prose) {
  const MzTreeNode *node = &tree->nodes[id];
  const char *values = mz_tree_write_values(tree, id, (char[MZ_TREE_VALUES_SIZE]){0});
  if (node->parent != MZ_NO_NODE)
    mz_prose_add(prose, _("%s, a child of %s: %s."), NAME(tree, id), NAME(tree, node->parent),
                 values);
  else
    mz_prose_add(prose, _("%s, at the top: %s."), NAME(tree, id), values);
  if (node->order > 0)
    mz_prose_add(prose, _("It is number %s in the order of expansion."),
                 MZ_COUNT(mz_tree_number_node(tree, id)));
  else if (!node->is_replaced)
    mz_prose_add(prose, "%s", _(looks[node->look]));
  if (node->is_replaced)
    mz_prose_add(prose, "%s", _("A cheaper way has replaced it."));
}

char *mz_tree_read(const MzTree *tree, MzNodeId id) {
  GString *prose = g_string_new(NULL);
  if (id != MZ_NO_NODE) {
    read_node(tree, id, prose);
    return g_string_free(prose, FALSE);
  }
  mz_prose_add(prose, ngettext("The tree shows %s node.", "The tree shows %s nodes.", tree->count),
               MZ_COUNT(tree->count));
  if (tree->current != MZ_NO_NODE)
    mz_prose_add(prose, _("The current node is %s."), NAME(tree, tree->current));
  mz_prose_add(prose, "%s", _("The arrow keys go from node to node."));
  return g_string_free(prose, FALSE);
}

/* The one on the current path, or else the first. */
static MzNodeId find_child(const MzTree *tree, MzNodeId parent) {
  MzNodeId found = parent;
  for (MzNodeId id = parent + 1; id < tree->count; id++)
    if (tree->nodes[id].parent == parent && (found == parent || tree->nodes[id].is_on_path))
      found = id;
  return found;
}

MzNodeId mz_tree_walk(const MzTree *tree, const MzTreeLayout *layout, MzNodeId from,
                      MzDirection direction) {
  const MzTreePlace *places = layout->places;
  if (direction == MZ_NORTH)
    return places[from].parent != MZ_NO_NODE ? places[from].parent : from;
  if (direction == MZ_SOUTH)
    return find_child(tree, from);
  MzNodeId found = from;
  double nearest = INFINITY;
  for (MzNodeId id = 0; id < tree->count; id++) {
    const double distance = (places[id].x - places[from].x) * (direction == MZ_EAST ? 1 : -1);
    if (places[id].y == places[from].y && distance > 0 && distance < nearest) {
      nearest = distance;
      found = id;
    }
  }
  return found;
}
