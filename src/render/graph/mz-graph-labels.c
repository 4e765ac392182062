#include "mz-graph-labels.h"

#include "mz-node-shapes.h"

#include <glib/gi18n.h>

enum {
  DETAIL_SIZE = 3 * MZ_NUMBER_SIZE + 8,
  ROUND_NAME_TEXT = 17,
  BADGE_CLEARANCE = 21,
  MOST_AVOIDED_EDGES = 16,
  MOST_LISTED_STEPS = 1000,
};

static gboolean is_in_view(const MzSight *sight, MzRect rect) {
  return rect.x < sight->scene->width && rect.x + rect.width > 0 && rect.y < sight->scene->height &&
         rect.y + rect.height > 0;
}

static const char *write_cost(char *buffer, MzCost cost) {
  return mz_text_decimal(buffer, (double)cost / MZ_GRAPH_UNIT, 3);
}

#define COST(cost) write_cost((char[MZ_NUMBER_SIZE]){0}, cost)

void mz_graph_paint_costs(cairo_t *cr, const MzSight *sight) {
  const MzPalette *palette = sight->scene->palette;
  g_auto(MzWriter) writer = mz_writer_begin(cr, sight->scene, MZ_COST_TEXT, sight->pen,
                                            PANGO_WEIGHT_NORMAL, palette->ink);
  for (guint i = 0; i < sight->priced->len; i++) {
    const guint32 edge = g_array_index(sight->priced, guint32, i);
    const MzRect rect = mz_sight_locate(sight, (MzHit){MZ_HIT_COST, edge});
    if (!is_in_view(sight, rect))
      continue;
    mz_shape_add_rounded(cr, rect, 0.4 * rect.height);
    mz_colour_use(cr, palette->floor, 1);
    cairo_fill(cr);
    mz_writer_write(&writer, COST(mz_graph_get_edge(sight->drawing->graph, edge)->cost), rect);
  }
}

/* What the search goes by, in no more than `room` characters if it can be. */
static void write_values(const MzProblem *problem, const MzValues *values, gsize room, char *text) {
  if (problem->traits & MZ_TRAIT_BY_DEPTH)
    g_snprintf(text, DETAIL_SIZE, _("depth %s"), COST(values->g));
  else if (problem->space->rules.heuristic == MZ_HEURISTIC_ZERO)
    g_snprintf(text, DETAIL_SIZE, "g = %s", COST(values->g));
  else if (problem->traits & MZ_TRAIT_IGNORES_G)
    g_snprintf(text, DETAIL_SIZE, "h = %s", COST(values->h));
  else if (values->f != values->g + values->h ||
           (gsize)g_snprintf(text, DETAIL_SIZE, "%s+%s=%s", COST(values->g), COST(values->h),
                             COST(values->f)) > room)
    g_snprintf(text, DETAIL_SIZE, "f = %s", COST(values->f));
}

/* A cut-off always shows its f. The goal that was found shows the path, and no earlier visit. */
static gboolean find_values(const MzScene *scene, guint32 vertex, MzValues *values) {
  const MzPicture *picture = scene->picture;
  MzSide side;
  if (scene->conceals || !mz_scene_shows_search(scene) || picture->tally.step == 0)
    return FALSE;
  if (vertex == mz_scene_get_found(scene)) {
    const MzProblem *problem = &picture->problem;
    values->g = picture->traits & MZ_TRAIT_BY_DEPTH
                    ? (picture->path->len - 1) * problem->space->unit
                    : picture->tally.cost;
    values->h = mz_problem_h(problem, vertex);
    values->f = mz_problem_f(problem, values->g, values->h);
    return scene->values;
  }
  if (!mz_picture_find_side(picture, vertex, &side))
    return FALSE;
  *values = mz_picture_get_values(picture, vertex, side);
  return scene->values || picture->looks[vertex] == MZ_LOOK_CUT_OFF;
}

/* The line beneath a name, which may be "". */
static void write_detail(const MzSight *sight, guint32 vertex, double width, char *text) {
  const MzScene *scene = sight->scene;
  const MzPicture *picture = scene->picture;
  const MzProblem *problem = picture != NULL ? &picture->problem : NULL;
  MzCost h = scene->drawing->omits_table ? MZ_NO_ESTIMATE
                                         : mz_graph_get_vertex(sight->drawing->graph, vertex)->h;
  MzValues values;
  *text = '\0';
  if (problem != NULL && problem->space->rules.heuristic != MZ_HEURISTIC_ZERO)
    h = mz_problem_h(problem, vertex);
  if (problem != NULL && scene->audit != NULL && scene->audit->grades[vertex] != MZ_GRADE_NONE) {
    const MzCost estimate = mz_audit_estimate(problem, vertex);
    const MzCost truth = scene->audit->truth[vertex];
    const char *relation = estimate < truth ? "<" : estimate > truth ? ">" : "=";
    g_snprintf(text, DETAIL_SIZE, "%s %s %s", COST(estimate), relation, COST(truth));
  } else if (mz_scene_shows_heat(scene) && picture->heats[vertex] > 0) {
    g_snprintf(text, DETAIL_SIZE, "%s×", MZ_COUNT(mz_picture_count_expansions(picture, vertex)));
  } else if (find_values(scene, vertex, &values)) {
    write_values(problem, &values, (gsize)(width / sight->pen / (0.44 * MZ_DETAIL_TEXT)), text);
  } else if (h != MZ_NO_ESTIMATE) {
    g_snprintf(text, DETAIL_SIZE, "h = %s", COST(h));
  }
}

void mz_graph_paint_names(cairo_t *cr, const MzSight *sight) {
  const MzGraphDrawing *drawing = sight->drawing;
  const MzPalette *palette = sight->scene->palette;
  g_auto(MzWriter) names =
      mz_writer_begin(cr, sight->scene, drawing->style.is_round ? ROUND_NAME_TEXT : MZ_NAME_TEXT,
                      sight->pen, PANGO_WEIGHT_BOLD, palette->ink);
  g_auto(MzWriter) details = mz_writer_begin(cr, sight->scene, MZ_DETAIL_TEXT, sight->pen,
                                             PANGO_WEIGHT_NORMAL, palette->ink);
  for (guint i = 0; i < sight->boxed->len; i++) {
    const guint32 vertex = g_array_index(sight->boxed, guint32, i);
    const MzRect box = mz_sight_locate(sight, mz_hit_state(vertex));
    if (!is_in_view(sight, box))
      continue;
    const MzRect line = mz_sight_locate(sight, (MzHit){MZ_HIT_ESTIMATE, vertex});
    MzRect name = mz_sight_locate(sight, (MzHit){MZ_HIT_NAME, vertex});
    char detail[DETAIL_SIZE];
    write_detail(sight, vertex, line.width, detail);
    if (*detail == '\0')
      name.y = box.y + (box.height - name.height) / 2;
    else
      mz_writer_write(&details, detail, line);
    (drawing->is_map ? mz_writer_write
                     : mz_writer_typeset)(&names, mz_graph_get_name(drawing->graph, vertex), name);
  }
}

/* Badges. */

/* Bit 0 of a corner is set on the right, and bit 1 at the bottom. */
static MzPosition locate_corner(const MzSight *sight, guint32 vertex, guint corner) {
  const MzPosition centre = mz_sight_get_centre(sight, vertex);
  const MzBox box = mz_sight_get_box(sight, vertex);
  const double inset = 0.29 * box.radius - 2.5 * sight->pen;
  return (MzPosition){centre.x + (corner & 1 ? 1 : -1) * (box.size.width / 2 - inset),
                      centre.y + (corner & 2 ? 1 : -1) * (box.size.height / 2 - inset)};
}

/* Of the corners that are not `taken`, the one that hides least of the edges and above all of their
 * arrowheads; and of those the nearest to `wanted`. */
static guint choose_corner(const MzSight *sight, guint32 vertex, guint wanted, guint taken) {
  const MzGraphDrawing *drawing = sight->drawing;
  const guint first = drawing->incidence.firsts[vertex];
  const guint end = MIN(drawing->incidence.firsts[vertex + 1], first + MOST_AVOIDED_EDGES);
  double scores[4] = {0};
  for (guint i = first; i < end && !drawing->is_map; i++) {
    const MzEdge *edge = mz_graph_get_edge(drawing->graph, drawing->incidence.edges[i]);
    const MzCurve curve = mz_sight_get_curve(sight, drawing->incidence.edges[i]);
    const double weight = edge->is_one_way && edge->to == vertex ? 8 : 0.4;
    for (guint corner = 0; corner < 4; corner++) {
      const double distance =
          mz_curve_measure_distance(&curve, locate_corner(sight, vertex, corner)) / sight->pen;
      scores[corner] += weight * MAX(BADGE_CLEARANCE - MZ_BADGE / 2.0 - distance, 0);
    }
  }
  guint best = taken ^ 1;
  double least = INFINITY;
  for (guint away = 0; away < 4; away++) {
    if ((wanted ^ away) != taken && scores[wanted ^ away] + 5 * away < least) {
      best = wanted ^ away;
      least = scores[best] + 5 * away;
    }
  }
  return best;
}

static guint choose_end_corner(const MzSight *sight, guint32 vertex) {
  return choose_corner(sight, vertex, 1, G_MAXUINT);
}

gboolean mz_graph_place_end_badge(const MzSight *sight, guint32 vertex, MzEnd end, MzPosition *at) {
  const MzGraph *graph = sight->drawing->graph;
  const guint corner = choose_end_corner(sight, vertex);
  const gboolean is_second = end == MZ_END_GOAL && vertex == graph->start;
  *at = locate_corner(sight, vertex, is_second ? corner ^ 2 : corner);
  return !g_str_equal(mz_graph_get_name(graph, vertex), end == MZ_END_START ? "S" : "G");
}

/* Such as "3", "3,5" or "3,…,9". Only a search with an open list remembers more than the latest. */
static void write_order(const MzScene *scene, guint32 vertex, char *text) {
  const MzPicture *picture = scene->picture;
  const guint32 latest = mz_scene_number_expansion(scene, vertex);
  guint steps[3] = {latest};
  guint count = latest > 0;
  if (mz_problem_makes_nodes(&picture->problem) && picture->closed.length <= MOST_LISTED_STEPS) {
    count = 0;
    for (guint i = 0; i < picture->closed.length; i++) {
      if (picture->nodes.items[picture->closed.items[i]].state == vertex) {
        steps[MIN(count, 2)] = i + 1;
        count++;
      }
    }
  }
  *text = '\0';
  for (guint i = 0; i < MIN(count, 3); i++) {
    if (i > 0)
      g_strlcat(text, ",", DETAIL_SIZE);
    g_strlcat(text, i == 1 && count > 3 ? "…" : MZ_DECIMAL(steps[i], 0), DETAIL_SIZE);
  }
}

void mz_graph_paint_order(cairo_t *cr, const MzSight *sight) {
  const MzPalette *palette = sight->scene->palette;
  const MzGraph *graph = sight->drawing->graph;
  g_auto(MzWriter) writer = mz_writer_begin(cr, sight->scene, MZ_NUMBER_TEXT, sight->pen,
                                            PANGO_WEIGHT_BOLD, palette->floor);
  for (guint i = 0; i < sight->boxed->len; i++) {
    const guint32 vertex = g_array_index(sight->boxed, guint32, i);
    char text[DETAIL_SIZE];
    write_order(sight->scene, vertex, text);
    if (*text == '\0')
      continue;
    const gboolean is_end = vertex == graph->start || mz_graph_get_vertex(graph, vertex)->is_goal;
    const guint corner =
        choose_corner(sight, vertex, 0, is_end ? choose_end_corner(sight, vertex) : G_MAXUINT);
    const MzPosition at = locate_corner(sight, vertex, corner);
    mz_node_paint_number(&writer, palette, text, at.x, at.y);
  }
}
