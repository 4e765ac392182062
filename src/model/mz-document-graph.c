/* An edit is made to a copy of the graph, which shares its names and edges until it changes them.
 */
#include "mz-document-graph.h"

#include "mz-document-private.h"
#include "mz-graph-formats.h"
#include "mz-graph-generate.h"
#include "mz-graph-layout.h"
#include "mz-graph-space.h"

#include <glib/gi18n.h>

enum {
  SMALL_GRAPH = 20000, /* nodes and edges, which are copied in a few milliseconds */
  TINY_GRAPH = 1000,   /* likewise, which are judged well within one */
};

static gsize measure(const MzWorld *world) {
  return mz_graph_measure(mz_world_get_graph(world));
}

static char *describe_size(const MzWorld *world) {
  const guint count = mz_world_get_graph(world)->vertices->len;
  return g_strdup_printf(ngettext("%s node", "%s nodes", count), MZ_COUNT(count));
}

static MzWorld *make_random(guint64 seed, GError **error) {
  const MzGraphRecipe recipe = {.nodes = MZ_USUAL_GENERATED_NODES, .seed = seed};
  return (MzWorld *)mz_graph_generate(&recipe, NULL, error);
}

/* NULL if memory runs out. */
static MzGraph *make_writable(MzWorld **world, GError **error) {
  MzGraph *graph = (MzGraph *)*world;
  if (!mz_graph_make_writable(&graph, error))
    return NULL;
  *world = &graph->world;
  return graph;
}

static gboolean complete(MzWorld **world, MzProgress *progress, GError **error) {
  const MzGraph *before = mz_world_get_graph(*world);
  if (mz_graph_count(before).positions == before->vertices->len)
    return TRUE;
  g_autofree MzPosition *positions = mz_graph_lay_out(before, progress, error);
  MzGraph *graph = positions != NULL ? make_writable(world, error) : NULL;
  for (guint i = 0; graph != NULL && i < graph->vertices->len; i++)
    mz_graph_set_position(graph, i, positions[i]);
  return graph != NULL;
}

static char *judge(const MzWorld *world, const MzSpace *space, MzEstimates *estimates) {
  const MzGraph *graph = mz_world_get_graph(world);
  MzVerdict verdict;
  if (space != NULL && space->rules.heuristic == MZ_HEURISTIC_TABLE)
    verdict = mz_graph_space(space)->verdict;
  else if (graph->vertices->len + graph->edges->len > TINY_GRAPH ||
           mz_graph_count(graph).estimates == 0 || !mz_graph_judge(graph, space, &verdict, NULL))
    return NULL;
  g_autofree char *over = mz_verdict_explain_overestimate(&verdict, graph);
  g_autofree char *steep = mz_verdict_explain_inconsistency(&verdict, graph);
  *estimates = steep != NULL ? MZ_ESTIMATES_INCONSISTENT : MZ_ESTIMATES_CONSISTENT;
  if (over != NULL)
    *estimates = MZ_ESTIMATES_OVER;
  return g_strdup(over != NULL ? over : steep != NULL ? steep : "");
}

const MzDocumentKind mz_document_kind_graph = {&mz_graph_world_methods,
                                               &mz_format_edges,
                                               measure,
                                               describe_size,
                                               make_random,
                                               complete,
                                               judge};

const MzGraph *mz_document_get_graph(MzDocument *self) {
  return mz_world_get_graph(mz_document_get_world(self));
}

static gboolean join(MzGraph *graph, const MzGraphEdit *edit, MzState other, GError **error) {
  return mz_graph_add_edge(graph, (MzEdge){edit->node, other, MZ_GRAPH_UNIT, edit->is_one_way},
                           error);
}

/* The first node of all is the start, and has the name that books give it. */
static gboolean add_node(MzGraph *graph, const MzGraphEdit *edit, GError **error) {
  const gboolean is_first = graph->vertices->len == 0;
  g_autofree char *name = is_first ? g_strdup("S") : mz_graph_make_name(graph);
  const MzState node = mz_graph_add_vertex(graph, name, error);
  if (node == MZ_NO_STATE)
    return FALSE;
  mz_graph_set_position(graph, node, edit->position);
  if (is_first)
    mz_graph_set_start(graph, node);
  return edit->node == MZ_NO_STATE || join(graph, edit, node, error);
}

/* Normalising turns the full-width digits of a Chinese keyboard into plain ones. */
static gboolean set_number(MzGraph *graph, const MzGraphEdit *edit, GError **error) {
  g_autofree char *text = g_strstrip(g_utf8_normalize(edit->text, -1, G_NORMALIZE_NFKC));
  const gboolean is_h = edit->verb == MZ_GRAPH_SET_H;
  MzCost number = MZ_NO_ESTIMATE;
  if ((!is_h || *text != '\0') && !mz_cost_parse(text, &number, NULL, error))
    return FALSE;
  if (is_h)
    mz_graph_set_estimate(graph, edit->node, number);
  else
    mz_graph_set_cost(graph, edit->edge, number);
  return TRUE;
}

/* To call a node G makes it the goal of a graph that has none. */
static gboolean rename_node(MzGraph *graph, const MzGraphEdit *edit, GError **error) {
  g_autofree char *name = g_strstrip(g_strdup(edit->text));
  if (g_str_equal(name, "G") && mz_graph_find(graph, name) == MZ_NO_STATE && graph->goal_count == 0)
    mz_graph_set_goal(graph, edit->node, TRUE);
  return mz_graph_rename(graph, edit->node, name, error);
}

/* The round begins with the way from the older node, so that an edge needs no memory of it. */
static gboolean turn(MzGraph *graph, guint index, GError **error) {
  const MzEdge edge = *mz_graph_get_edge(graph, index);
  const gboolean leads_on = edge.from < edge.to;
  if (edge.is_one_way && !leads_on)
    return mz_graph_set_one_way(graph, index, FALSE, error);
  return mz_graph_set_one_way(graph, index, TRUE, error) &&
         ((!edge.is_one_way && leads_on) || mz_graph_reverse_edge(graph, index, error));
}

static gboolean change(MzGraph *graph, const MzGraphEdit *edit, GError **error) {
  switch (edit->verb) {
  case MZ_GRAPH_ADD_NODE:
    return add_node(graph, edit, error);
  case MZ_GRAPH_ADD_EDGE:
    return join(graph, edit, edit->other, error);
  case MZ_GRAPH_RENAME:
    return rename_node(graph, edit, error);
  case MZ_GRAPH_SET_H:
  case MZ_GRAPH_SET_COST:
    return set_number(graph, edit, error);
  case MZ_GRAPH_TURN:
    return turn(graph, edit->edge, error);
  case MZ_GRAPH_REMOVE_NODE:
    mz_graph_remove_vertex(graph, edit->node);
    break;
  case MZ_GRAPH_REMOVE_EDGE:
    mz_graph_remove_edge(graph, edit->edge);
    break;
  case MZ_GRAPH_MOVE:
    mz_graph_set_position(graph, edit->node, edit->position);
    break;
  case MZ_GRAPH_SET_START:
    mz_graph_set_start(graph, edit->node);
    break;
  case MZ_GRAPH_TOGGLE_GOAL:
    mz_graph_set_goal(graph, edit->node, !mz_graph_get_vertex(graph, edit->node)->is_goal);
    break;
  }
  return TRUE;
}

static gboolean make_edit(gpointer edit, MzWorld **world, MzProgress *progress G_GNUC_UNUSED,
                          GError **error) {
  MzGraph *graph = make_writable(world, error);
  return graph != NULL && change(graph, edit, error);
}

static gboolean can_edit(MzDocument *self) {
  return !self->locked && mz_document_get_graph(self) != NULL;
}

static gboolean is_small(MzDocument *self) {
  const MzGraph *graph = mz_document_get_graph(self);
  return graph->vertices->len + graph->edges->len <= SMALL_GRAPH;
}

gboolean mz_document_try_graph_edit(MzDocument *self, const MzGraphEdit *edit, GError **error) {
  if (!can_edit(self) || (!self->in_stroke && !is_small(self)))
    return TRUE;
  g_autoptr(MzWorld) shown = mz_document_dup_world(self);
  mz_history_cancel(self->history, NULL);
  g_autoptr(MzWorld) world = mz_document_dup_world(self);
  const gboolean is_valid = make_edit((gpointer)edit, &world, NULL, error);
  if (is_valid && !mz_world_equal(world, mz_document_get_world(self)))
    mz_history_replace(self->history, mz_world_equal(world, shown) ? shown : world, measure(world));
  if (mz_document_get_world(self) != shown)
    mz_document_continue_stroke(self,
                                edit->verb >= MZ_GRAPH_RENAME ? MZ_CHANGE_NUDGE : MZ_CHANGE_STROKE);
  return is_valid;
}

static void edit_free(gpointer edit) {
  g_free((char *)((MzGraphEdit *)edit)->text);
  g_free(edit);
}

gboolean mz_document_edit_graph(MzDocument *self, const MzGraphEdit *edit, GError **error) {
  if (can_edit(self) && !self->in_stroke && !is_small(self)) {
    MzGraphEdit *copy = g_memdup2(edit, sizeof *edit);
    copy->text = g_strdup(edit->text);
    const MzRemake remake = {
        .activity = _("Changing the graph…"), .make = make_edit, .data = copy, .free = edit_free};
    mz_document_remake_async(self, remake, mz_document_end_edit, NULL);
    return TRUE;
  }
  const gboolean is_valid = mz_document_try_graph_edit(self, edit, error);
  mz_document_settle(self);
  return is_valid;
}

/* A job completes whatever it makes. */
static gboolean forget_positions(gpointer data G_GNUC_UNUSED, MzWorld **world,
                                 MzProgress *progress G_GNUC_UNUSED, GError **error) {
  MzGraph *graph = make_writable(world, error);
  for (guint i = 0; graph != NULL && i < graph->vertices->len; i++)
    mz_graph_get_vertex(graph, i)->is_placed = FALSE;
  return graph != NULL;
}

void mz_document_lay_out_async(MzDocument *self, GAsyncReadyCallback callback, gpointer data) {
  g_return_if_fail(mz_document_get_graph(self) != NULL);
  const MzRemake remake = {.activity = _("Laying out the graph…"), .make = forget_positions};
  mz_document_remake_async(self, remake, callback, data);
}
