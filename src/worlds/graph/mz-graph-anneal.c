/* Simulated annealing of a drawing, after Davidson and Harel. A node moves if that does not make
 * its share of the score worse by more than a threshold, which falls to 0. */
#include "mz-graph-part.h"

/* The score of each fault. */
enum {
  CROSSING = 12,
  EDGE_THROUGH_NODE = 40,
  NODES_TOUCH = 80,
  LABEL_SQUEEZED = 40,
};

/* In points. */
enum {
  EDGE_GAP = 7,
  EASY_EDGE_GAP = 18,
  NODE_GAP = 16,
  LABEL_GAP = 13, /* room for an arrowhead */
};

static const double FIRST_THRESHOLD = 14;

typedef struct {
  MzPart *part;
  MzPosition *points; /* as part->at, in points */
  MzPosition middle;  /* of the frame that the drawing should keep within, in cells */
  MzSize frame;
} Board;

static void add_fault(MzScore *score, double fault) {
  score->faults += fault;
  score->ugliness += fault;
}

static double square(double value) {
  return value * value;
}

/* How far `left` is from being well to the left of `right`. */
static double score_order(const MzPart *part, guint32 left, guint32 right) {
  const double overshoot = part->at[left].x + 0.5 - part->at[right].x;
  return overshoot > 0 ? (30 + 24 * overshoot) / (part->count * MAX(1, part->count / 10.0)) : 0;
}

static double score_ends(const MzPart *part, guint32 v) {
  const gboolean is_goal = part->nodes[v].is_goal;
  double sum = 0;
  for (guint32 u = 0; u < part->count; u++) {
    const gboolean other_is_goal = part->nodes[u].is_goal;
    if (u == v)
      continue;
    if (v == part->start || (other_is_goal && !is_goal && u != part->start))
      sum += score_order(part, v, u);
    else if (u == part->start || (is_goal && !other_is_goal))
      sum += score_order(part, u, v);
  }
  return sum;
}

/* Textbooks like a drawing that is the same above and below the line from start to goal. */
static double score_symmetry(const MzPart *part, guint32 v) {
  for (guint32 u = 0; u < part->count; u++)
    if (part->at[u].x == part->at[v].x && part->at[u].y == -part->at[v].y)
      return u == v ? 0.25 : 0;
  return 0.5;
}

/* Distances as in the graph, within the frame, and the ends at its sides. */
static double score_shape(const Board *board, guint32 v) {
  const MzPart *part = board->part;
  const MzPosition at = part->at[v];
  double sum = 0;
  for (guint p = 0; p < part->pivot_count; p++) {
    const double hops = part->hops[(gsize)v * part->pivot_count + p];
    if (hops > 1)
      sum += 2 * square(mz_position_distance(at, part->at[part->pivots[p]]) / hops - 0.9) / hops;
  }
  if (part->free_count < part->count)
    return sum;
  const double beside = fabs(at.x - board->middle.x) - board->frame.width / 2;
  const double above = fabs(at.y - board->middle.y) - board->frame.height / 2;
  return sum + 2 * MAX(beside, 0) + 3 * MAX(above, 0) + score_ends(part, v) +
         score_symmetry(part, v);
}

/* The edge from `from`, and its label, against a third node. */
static void score_passing(const Board *board, guint32 from, const MzLink *link, guint32 node,
                          MzScore *score) {
  const MzPosition a = board->points[from];
  const MzPosition b = board->points[link->to];
  const MzPosition centre = board->points[node];
  const MzSize box = board->part->nodes[node].box;
  if (mz_boxes_meet(mz_position_mix(a, b, 0.5), link->label, centre, box, 2))
    add_fault(score, LABEL_SQUEEZED);
  if (!mz_segment_meets_box(a, b, centre, box, EASY_EDGE_GAP))
    return;
  if (mz_segment_meets_box(a, b, centre, box, EDGE_GAP))
    add_fault(score, EDGE_THROUGH_NODE);
  else
    score->ugliness += 2;
}

static double score_slant(MzPosition a, MzPosition b) {
  if (a.x == b.x || a.y == b.y)
    return 0;
  return fabs(a.y - b.y) > fabs(a.x - b.x) ? 0.4 : 0.05;
}

/* An edge alone, and against the other edges of v. */
static void score_link(const Board *board, guint32 v, const MzLink *link, MzScore *score) {
  const MzPart *part = board->part;
  const MzPosition a = board->points[v];
  const MzPosition b = board->points[link->to];
  const MzPosition middle = mz_position_mix(a, b, 0.5);
  if (mz_boxes_meet(a, part->nodes[v].box, middle, link->label, LABEL_GAP) ||
      mz_boxes_meet(b, part->nodes[link->to].box, middle, link->label, LABEL_GAP))
    add_fault(score, LABEL_SQUEEZED);
  score->ugliness += 1.5 * square(mz_position_distance(part->at[v], part->at[link->to]) - 1.1) +
                     score_slant(part->at[v], part->at[link->to]);
  for (guint i = part->firsts[v]; i < part->firsts[v + 1]; i++) {
    const MzLink *other = &part->links[i];
    if (other != link && mz_segment_meets_box(a, board->points[other->to], middle, link->label, 8))
      score->ugliness += 3;
  }
}

/* The edges and the node v against the edges from u to later nodes. */
static void score_meetings(const Board *board, guint32 v, guint32 u, MzScore *score) {
  const MzPart *part = board->part;
  const MzPosition *points = board->points;
  const MzLink *own = &part->links[part->firsts[v]];
  const MzLink *own_end = &part->links[part->firsts[v + 1]];
  for (const MzLink *link = own; link < own_end; link++)
    if (link->to != u)
      score_passing(board, v, link, u, score);
  for (guint i = part->firsts[u]; i < part->firsts[u + 1]; i++) {
    const guint32 w = part->links[i].to;
    if (w < u || w == v)
      continue;
    score_passing(board, u, &part->links[i], v, score);
    for (const MzLink *link = own; link < own_end; link++)
      if (mz_segments_cross(points[v], points[link->to], points[u], points[w]))
        add_fault(score, CROSSING);
  }
}

/* All that depends on where v is. It stops once it is uglier than `enough`. */
static MzScore score_node(const Board *board, guint32 v, double enough) {
  const MzPart *part = board->part;
  MzScore score = {0};
  for (guint i = part->firsts[v]; i < part->firsts[v + 1] && score.ugliness <= enough; i++)
    score_link(board, v, &part->links[i], &score);
  for (guint32 u = 0; u < part->count && score.ugliness <= enough; u++) {
    if (u == v)
      continue;
    if (mz_boxes_meet(board->points[v], part->nodes[v].box, board->points[u], part->nodes[u].box,
                      NODE_GAP))
      add_fault(&score, NODES_TOUCH);
    score_meetings(board, v, u, &score);
  }
  if (score.ugliness <= enough)
    score.ugliness += score_shape(board, v);
  return score;
}

static void move(Board *board, guint32 v, MzPosition to) {
  board->part->at[v] = to;
  board->points[v] = (MzPosition){to.x * board->part->cell.width, to.y * board->part->cell.height};
}

static double draw_offset(MzRandom *random, guint reach) {
  return (double)mz_random_below(random, 2 * reach + 1) - reach;
}

/* A step from where it is, or a leap to beside a neighbour. */
static MzPosition propose(const MzPart *part, guint32 v, guint kind, MzRandom *random) {
  const guint degree = part->firsts[v + 1] - part->firsts[v];
  const gboolean leaps = kind % 2 == 1 && degree > 0;
  const MzPosition from =
      part->at[leaps ? part->links[part->firsts[v] + mz_random_below(random, degree)].to : v];
  const guint reach = leaps ? 3 : 1;
  const double x = (round(2 * from.x) + draw_offset(random, reach)) / 2;
  return (MzPosition){x, (round(2 * from.y) + draw_offset(random, reach)) / 2};
}

static void try_moves(Board *board, guint32 v, double threshold, MzRandom *random) {
  double ugliness = score_node(board, v, INFINITY).ugliness;
  for (guint kind = 0; kind < 8; kind++) {
    const MzPosition before = board->part->at[v];
    const double chance = mz_random_below(random, 1024) / 1024.0;
    const double enough = ugliness + threshold * chance * chance;
    move(board, v, propose(board->part, v, kind, random));
    const double now = score_node(board, v, enough).ugliness;
    if (now <= enough)
      ugliness = now;
    else
      move(board, v, before);
  }
}

MzScore mz_part_anneal(MzPart *part, guint sweeps, MzRandom *random) {
  g_autofree MzPosition *points = g_new0(MzPosition, part->count);
  const double side = sqrt(part->count * part->cell.width * part->cell.height);
  Board board = {
      part, points, {0, 0}, {1.7 * side / part->cell.width, 0.95 * side / part->cell.height}};
  for (guint32 v = 0; v < part->count; v++) {
    move(&board, v, part->at[v]);
    board.middle = mz_position_mix(board.middle, part->at[v], 1.0 / (v + 1));
  }
  /* A short run could not cool from a high threshold. */
  const double first = FIRST_THRESHOLD * MIN(sweeps / 100.0, 1);
  for (guint sweep = 1; sweep <= sweeps; sweep++) {
    const double left = 1 - (double)sweep / sweeps;
    for (guint32 v = 0; v < part->count; v++)
      if (!part->nodes[v].is_fixed)
        try_moves(&board, v, first * left * left * left, random);
  }
  MzScore total = {0};
  for (guint32 v = 0; v < part->count; v++) {
    const MzScore score = part->nodes[v].is_fixed ? (MzScore){0} : score_node(&board, v, INFINITY);
    total.faults += score.faults;
    total.ugliness += score.ugliness;
  }
  return total;
}
