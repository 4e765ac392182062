/* Each connected part is relaxed until its distances are like those in the graph, turned so that
 * it runs from start to goal, spread over a lattice, and annealed if it is small. Then the parts
 * are set in rows. Only exactly rounded arithmetic is used. */
#include "mz-graph-layout.h"

#include "mz-graph-part.h"
#include "mz-memory.h"

#include <string.h>

enum {
  /* The budgets for a whole graph, each in visits to a pair of things. */
  PIVOT_BUDGET = 4000000,
  RELAXING_BUDGET = 120000000,
  ANNEALING_BUDGET = 12000000,
  FEWEST_PIVOTS = 6,
  MOST_PIVOTS = 100,
  FEWEST_ROUNDS = 8,
  MOST_ROUNDS = 40,
  MOST_SWEEPS = 120,
  FEWEST_TRIES = 6,
  MOST_TRIES = 24,
  NODES_BETWEEN_REPORTS = 1 << 14,
};

#define UNSEEN G_MAXUINT32

/* The vertices of a part are a run of Layout.order. */
typedef struct {
  guint first;
  guint count;
  MzPosition low; /* its bounds, in points */
  MzPosition high;
} Block;

typedef struct {
  const MzGraph *graph;
  MzProgress *progress;
  MzNodeStyle style;
  MzIncidence incidence;
  MzRandom random;
  MzPosition *positions; /* for each vertex, in points */
  guint32 *order;        /* the vertices so far, part by part */
  guint32 *numbers;      /* for each vertex, its place in `order`, or UNSEEN */
  guint ordered;
  guint32 *scratch; /* one for each vertex */
  float *nearest;   /* likewise */
  MzPosition *best; /* likewise */
  Block *blocks;
  guint block_count;
  MzPart part;
  MzPosition origin; /* the given position that is at 0, 0 in points */
  double unit;       /* of the given positions, to a point */
} Layout;

/* Parts. */

static void enlist(Layout *self, guint32 vertex) {
  if (self->numbers[vertex] == UNSEEN) {
    self->numbers[vertex] = self->ordered;
    self->order[self->ordered++] = vertex;
  }
}

/* Adds all that is joined to the vertices from `first` on. */
static void flood(Layout *self, guint first) {
  for (guint i = first; i < self->ordered; i++) {
    const guint32 vertex = self->order[i];
    for (guint j = self->incidence.firsts[vertex]; j < self->incidence.firsts[vertex + 1]; j++)
      enlist(self,
             mz_edge_get_other(mz_graph_get_edge(self->graph, self->incidence.edges[j]), vertex));
  }
}

/* A pair of opposite edges is one link, with room for both labels. */
static void link_node(Layout *self, guint first, guint32 v) {
  MzPart *part = &self->part;
  const guint32 vertex = self->order[first + v];
  guint32 end = part->firsts[v];
  for (guint j = self->incidence.firsts[vertex]; j < self->incidence.firsts[vertex + 1]; j++) {
    const MzEdge *edge = mz_graph_get_edge(self->graph, self->incidence.edges[j]);
    const guint32 u = self->numbers[mz_edge_get_other(edge, vertex)] - first;
    const guint32 earlier = self->scratch[u];
    if (earlier >= part->firsts[v] && earlier < end && part->links[earlier].to == u) {
      part->links[earlier].label.height *= 2;
    } else {
      self->scratch[u] = end;
      part->links[end++] = (MzLink){u, mz_cost_measure(edge->cost)};
    }
  }
  part->firsts[v + 1] = end;
}

static void measure_cell(MzPart *part) {
  MzSize sum = {0};
  MzSize most = {0};
  double label = 0;
  for (guint32 v = 0; v < part->count; v++) {
    const MzSize box = part->nodes[v].box;
    sum = (MzSize){sum.width + box.width, sum.height + box.height};
    most = (MzSize){MAX(most.width, box.width), MAX(most.height, box.height)};
  }
  for (guint i = 0; i < part->firsts[part->count]; i++)
    label = MAX(label, part->links[i].label.width);
  const double width = (sum.width / part->count + most.width) / 2 + MAX(label + 32, 68);
  const double height = (sum.height / part->count + most.height) / 2 + 56;
  part->cell = (MzSize){2 * ceil(width / 2), 2 * ceil(height / 2)};
}

static void load_part(Layout *self, const Block *block) {
  MzPart *part = &self->part;
  part->count = block->count;
  part->free_count = 0;
  part->start = MZ_NO_STATE;
  for (guint32 v = 0; v < part->count; v++) {
    const guint32 index = self->order[block->first + v];
    const MzVertex *vertex = mz_graph_get_vertex(self->graph, index);
    part->nodes[v] = (MzPartNode){mz_node_measure(self->style, vertex->name), vertex->is_placed,
                                  vertex->is_goal};
    part->free_count += !vertex->is_placed;
    if (index == self->graph->start)
      part->start = v;
    link_node(self, block->first, v);
  }
  measure_cell(part);
}

/* Finds the unit of the given positions, which are the first of the part, and fixes their nodes. */
static void fix_nodes(Layout *self) {
  MzPart *part = &self->part;
  const guint count = part->count - part->free_count;
  double sum = 0;
  guint edges = 0;
  double reach = 0;
  for (guint32 v = 0; v < count; v++)
    part->at[v] = mz_graph_get_vertex(self->graph, self->order[v])->position;
  self->origin = part->at[0];
  for (guint32 v = 0; v < count; v++) {
    reach = MAX(reach, mz_position_distance(part->at[v], self->origin));
    for (guint i = part->firsts[v]; i < part->firsts[v + 1]; i++) {
      if (part->links[i].to < count) {
        sum += mz_position_distance(part->at[v], part->at[part->links[i].to]);
        edges++;
      }
    }
  }
  const double spacing = edges > 0 ? sum / edges : reach / sqrt(part->count);
  if (spacing > 0 && isfinite(spacing))
    self->unit = spacing / (1.1 * part->cell.width);
  for (guint32 v = 0; v < count; v++)
    part->at[v] = (MzPosition){(part->at[v].x - self->origin.x) / self->unit / part->cell.width,
                               (part->at[v].y - self->origin.y) / self->unit / part->cell.height};
}

/* Distances. */

static void measure_hops(MzPart *part, guint p, guint32 *queue) {
  float *hops = &part->hops[p];
  const gsize stride = part->pivot_count;
  for (guint32 v = 0; v < part->count; v++)
    hops[v * stride] = -1;
  queue[0] = part->pivots[p];
  hops[queue[0] * stride] = 0;
  for (guint head = 0, tail = 1; head < tail; head++) {
    const guint32 v = queue[head];
    for (guint i = part->firsts[v]; i < part->firsts[v + 1]; i++) {
      const guint32 u = part->links[i].to;
      if (hops[u * stride] < 0) {
        hops[u * stride] = hops[v * stride] + 1;
        queue[tail++] = u;
      }
    }
  }
}

static guint count_pivots(const MzGraph *graph) {
  const guint size = graph->vertices->len + graph->edges->len;
  return CLAMP(PIVOT_BUDGET / MAX(size, 1), FEWEST_PIVOTS, MOST_PIVOTS);
}

/* Each is as far as can be from those before it. */
static gboolean choose_pivots(Layout *self, const Block *block, GError **error) {
  MzPart *part = &self->part;
  part->pivot_count = MIN(part->count, count_pivots(self->graph));
  for (guint32 v = 0; v < part->count; v++)
    self->nearest[v] = G_MAXFLOAT;
  guint32 next = 0;
  for (guint p = 0; p < part->pivot_count; p++) {
    if (!mz_progress_report(self->progress, block->first, self->graph->vertices->len, error))
      return FALSE;
    part->pivots[p] = next;
    measure_hops(part, p, self->scratch);
    next = 0;
    for (guint32 v = 0; v < part->count; v++) {
      const float hops = part->hops[(gsize)v * part->pivot_count + p];
      if (hops >= 0)
        self->nearest[v] = MIN(self->nearest[v], hops);
      if (self->nearest[v] > self->nearest[next])
        next = v;
    }
  }
  return TRUE;
}

/* Moves `at` a share of the way to being this far from `other`. */
static inline void pull(MzPosition *at, MzPosition other, double length, double share) {
  const double distance = mz_position_distance(*at, other);
  if (distance > 0)
    *at = mz_position_mix(*at, other, MIN(share, 0.6) * (1 - length / distance));
}

static void relax_node(MzPart *part, guint32 v, double step) {
  MzPosition at = part->at[v];
  /* A pivot speaks for the nodes around it. */
  const double crowd = (double)part->count / part->pivot_count;
  for (guint i = part->firsts[v]; i < part->firsts[v + 1]; i++)
    pull(&at, part->at[part->links[i].to], 1, step);
  for (guint p = 0; p < part->pivot_count; p++) {
    const double hops = part->hops[(gsize)v * part->pivot_count + p];
    if (hops > 1)
      pull(&at, part->at[part->pivots[p]], hops, step * crowd / (hops * hops));
  }
  part->at[v] = at;
}

/* Stochastic gradient descent on stress, after Zheng, Pawar and Goodman, from a random cloud. */
static gboolean relax(Layout *self, const Block *block, GError **error) {
  MzPart *part = &self->part;
  const guint64 total = self->graph->vertices->len;
  const guint64 visits = total * count_pivots(self->graph) + 2 * (guint64)self->graph->edges->len;
  const guint rounds = CLAMP(RELAXING_BUDGET / visits, FEWEST_ROUNDS, MOST_ROUNDS);
  for (guint32 v = 0; v < part->count; v++) {
    const double x = mz_random_below(&self->random, 1 << 20) / (double)(1 << 20);
    if (!part->nodes[v].is_fixed)
      part->at[v] = (MzPosition){x, mz_random_below(&self->random, 1 << 20) / (double)(1 << 20)};
  }
  /* The pivots find their places first, which is cheap, and gives the rest something to go by. */
  for (guint round = 0; round < MOST_ROUNDS; round++)
    for (guint p = 0; p < part->pivot_count && part->pivot_count < part->count; p++)
      for (guint q = 0; q < part->pivot_count && !part->nodes[part->pivots[p]].is_fixed; q++)
        if (part->hops[(gsize)part->pivots[p] * part->pivot_count + q] > 0)
          pull(&part->at[part->pivots[p]], part->at[part->pivots[q]],
               part->hops[(gsize)part->pivots[p] * part->pivot_count + q], 4.0 / (round + 1));
  for (guint round = 0; round < rounds; round++) {
    const double left = 1 - (double)round / rounds;
    for (guint32 v = 0; v < part->count; v++) {
      const guint64 done = block->first + ((guint64)round * part->count + v) / rounds;
      if (v % NODES_BETWEEN_REPORTS == 0 && !mz_progress_report(self->progress, done, total, error))
        return FALSE;
      if (!part->nodes[v].is_fixed)
        relax_node(part, v, 0.02 + 16 * left * left * left * left * left * left);
    }
  }
  return TRUE;
}

/* So that it runs from the start to the goals; or lacking those, between far ends. */
static void turn(MzPart *part, double stretch) {
  const guint32 start = part->start != MZ_NO_STATE ? part->start : part->pivots[0];
  const MzPosition from = part->at[start];
  MzPosition to = part->at[part->pivots[MIN(1, part->pivot_count - 1)]];
  for (guint32 v = 0, goals = 0; v < part->count; v++)
    if (part->nodes[v].is_goal && v != start)
      to = mz_position_mix(to, part->at[v], 1.0 / ++goals);
  const double length = mz_position_distance(from, to);
  const double cosine = length > 0 ? (to.x - from.x) / length : 1;
  const double sine = length > 0 ? (to.y - from.y) / length : 0;
  for (guint32 v = 0; v < part->count; v++) {
    const MzPosition at = {stretch * (part->at[v].x - from.x), stretch * (part->at[v].y - from.y)};
    part->at[v] = (MzPosition){at.x * cosine + at.y * sine, at.y * cosine - at.x * sine};
  }
}

/* The lattice. */

/* Whole cells from `low` up to, but not including, `high`, along x and then y. */
typedef struct {
  gint64 low[2];
  gint64 high[2];
} Region;

static gint64 count_cells(const Region *region) {
  return (region->high[0] - region->low[0]) * (region->high[1] - region->low[1]);
}

static double get_coordinate(const MzPart *part, guint32 v, int axis) {
  return axis == 0 ? part->at[v].x : part->at[v].y;
}

/* Brings the `rank` lowest along an axis to the front. */
static void select_lowest(Layout *self, guint32 *nodes, gint64 count, gint64 rank, int axis) {
  gint64 low = 0;
  gint64 high = count - 1;
  while (low < rank && rank <= high) {
    const guint32 chosen = nodes[low + mz_random_below(&self->random, high - low + 1)];
    const double pivot = get_coordinate(&self->part, chosen, axis);
    gint64 i = low;
    gint64 j = high;
    while (i <= j) {
      while (get_coordinate(&self->part, nodes[i], axis) < pivot)
        i++;
      while (get_coordinate(&self->part, nodes[j], axis) > pivot)
        j--;
      if (i <= j) {
        const guint32 swapped = nodes[i];
        nodes[i++] = nodes[j];
        nodes[j--] = swapped;
      }
    }
    if (rank <= j)
      high = j;
    else
      low = MIN(i, rank);
  }
}

/* Gives each node a cell of its own. The region is halved again and again, and nodes stay in their
 * half as far as it has room. */
// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the region can be halved
static void share_cells(Layout *self, guint32 *nodes, gint64 count, Region region) {
  if (count == 0)
    return;
  if (count_cells(&region) == 1) {
    self->part.at[nodes[0]] = (MzPosition){(double)region.low[0], (double)region.low[1]};
    return;
  }
  const int axis = region.high[1] - region.low[1] > region.high[0] - region.low[0];
  Region halves[2] = {region, region};
  const gint64 cut = region.low[axis] + (region.high[axis] - region.low[axis]) / 2;
  halves[0].high[axis] = halves[1].low[axis] = cut;
  gint64 below = 0;
  for (gint64 i = 0; i < count; i++)
    below += get_coordinate(&self->part, nodes[i], axis) < (double)cut - 0.5;
  below = CLAMP(below, count - count_cells(&halves[1]), count_cells(&halves[0]));
  select_lowest(self, nodes, count, below, axis);
  share_cells(self, nodes, below, halves[0]);
  share_cells(self, nodes + below, count - below, halves[1]);
}

static void spread(Layout *self) {
  MzPart *part = &self->part;
  MzPosition low = {INFINITY, INFINITY};
  MzPosition high = {-INFINITY, -INFINITY};
  guint count = 0;
  for (guint32 v = 0; v < part->count; v++) {
    if (part->nodes[v].is_fixed)
      continue;
    /* This also tames what is not a number, which absurd given positions can lead to. */
    const MzPosition at = {fmax(fmin(part->at[v].x, 1e8), -1e8),
                           fmax(fmin(part->at[v].y, 1e8), -1e8)};
    low = (MzPosition){MIN(low.x, at.x), MIN(low.y, at.y)};
    high = (MzPosition){MAX(high.x, at.x), MAX(high.y, at.y)};
    part->at[v] = at;
    self->scratch[count++] = v;
  }
  /* A crowd is first drawn apart, as far as that gives it room. */
  const double room = (high.x - low.x + 1) * (high.y - low.y + 1);
  const double zoom = count == part->count ? MAX(1, sqrt(2 * count / room)) : 1;
  for (guint i = 0; i < count; i++)
    part->at[self->scratch[i]] =
        mz_position_mix((MzPosition){0, 0}, part->at[self->scratch[i]], zoom);
  Region region = {{llround(low.x * zoom), llround(low.y * zoom)},
                   {llround(high.x * zoom) + 1, llround(high.y * zoom) + 1}};
  while (count_cells(&region) < count)
    region =
        (Region){{region.low[0] - 1, region.low[1] - 1}, {region.high[0] + 1, region.high[1] + 1}};
  share_cells(self, self->scratch, count, region);
}

/* Arranging. */

/* Upside down if that puts what is listed first on top, and the start beneath it. */
static void put_upright(Layout *self, const Block *block) {
  MzPart *part = &self->part;
  double mean = 0;
  double slope = 0;
  for (guint32 v = 0; v < part->count; v++)
    mean += part->at[v].y / part->count;
  for (guint32 v = 0; v < part->count; v++)
    slope += (part->at[v].y - mean) *
             (v == part->start ? self->graph->vertices->len : self->order[block->first + v]);
  for (guint32 v = 0; v < part->count && slope > 0; v++)
    part->at[v].y = -part->at[v].y;
}

/* Tries again while faults are left and the part's share of the budget lasts. */
static gboolean arrange(Layout *self, const Block *block, GError **error) {
  MzPart *part = &self->part;
  const guint64 links = part->firsts[part->count];
  const guint64 sweep =
      1 + part->free_count * (part->count + links) * (1 + links / MAX(part->count, 1));
  const guint64 budget =
      (guint64)ANNEALING_BUDGET * part->count / MAX(self->graph->vertices->len, 1);
  const guint sweeps = MIN(budget / sweep, MOST_SWEEPS);
  const guint tries = CLAMP(budget / sweep / MOST_SWEEPS, 1, MOST_TRIES);
  MzScore best = {INFINITY, INFINITY};
  if (!choose_pivots(self, block, error))
    return FALSE;
  for (guint i = 0; i < tries && (i < FEWEST_TRIES || best.faults > 0); i++) {
    if (!relax(self, block, error))
      return FALSE;
    if (part->free_count == part->count)
      turn(part, sweeps > 0 ? 1.1 : 2);
    spread(self);
    const MzScore score = sweeps > 0 ? mz_part_anneal(part, sweeps, &self->random) : (MzScore){0};
    if (i == 0 || score.ugliness + score.faults < best.ugliness + best.faults) {
      best = score;
      memcpy(self->best, part->at, part->count * sizeof(MzPosition));
    }
  }
  memcpy(part->at, self->best, part->count * sizeof(MzPosition));
  if (part->free_count == part->count)
    put_upright(self, block);
  return TRUE;
}

/* Lays out all that is joined to the vertices from `first` on, if there are any. */
static gboolean add_block(Layout *self, guint first, GError **error) {
  MzPart *part = &self->part;
  if (first == self->ordered)
    return TRUE;
  flood(self, first);
  Block *block = &self->blocks[self->block_count++];
  *block = (Block){first, self->ordered - first, {INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
  load_part(self, block);
  if (part->free_count < part->count)
    fix_nodes(self);
  if (part->free_count > 0 && !arrange(self, block, error))
    return FALSE;
  for (guint32 v = 0; v < part->count; v++) {
    const MzPosition at = {part->at[v].x * part->cell.width, part->at[v].y * part->cell.height};
    const double across = round(part->nodes[v].box.width / 2) + 24;
    const double up = round(part->nodes[v].box.height / 2) + 24;
    self->positions[self->order[first + v]] = at;
    block->low = (MzPosition){MIN(block->low.x, at.x - across), MIN(block->low.y, at.y - up)};
    block->high = (MzPosition){MAX(block->high.x, at.x + across), MAX(block->high.y, at.y + up)};
  }
  return TRUE;
}

static gboolean add_block_of(Layout *self, MzState vertex, GError **error) {
  const guint first = self->ordered;
  enlist(self, vertex);
  return add_block(self, first, error);
}

/* In rows, beginning with the first block where it is. The first row has at least `leading`. */
static void set_in_rows(Layout *self, guint leading) {
  double area = 0;
  for (const Block *block = self->blocks; block < self->blocks + self->block_count; block++)
    area += (block->high.x - block->low.x) * (block->high.y - block->low.y);
  const double left = self->blocks[0].low.x;
  double right = left + sqrt(2 * area);
  MzPosition corner = {left, self->blocks[0].high.y};
  double bottom = corner.y;
  for (guint i = 0; i < self->block_count; i++) {
    const Block *block = &self->blocks[i];
    const double width = block->high.x - block->low.x;
    if (i >= leading && corner.x > left && corner.x + width > right)
      corner = (MzPosition){left, bottom};
    for (guint j = block->first; j < block->first + block->count; j++) {
      self->positions[self->order[j]].x += corner.x - block->low.x;
      self->positions[self->order[j]].y += corner.y - block->high.y;
    }
    corner.x += width;
    right = MAX(right, corner.x);
    bottom = MIN(bottom, corner.y - (block->high.y - block->low.y));
  }
}

/* All that is joined to a placed vertex is one block. Those of the ends come next. */
static gboolean add_blocks(Layout *self, GError **error) {
  const MzGraph *graph = self->graph;
  for (guint v = 0; v < graph->vertices->len; v++)
    if (mz_graph_get_vertex(graph, v)->is_placed)
      enlist(self, v);
  if (!add_block(self, 0, error) ||
      (graph->start != MZ_NO_STATE && !add_block_of(self, graph->start, error)))
    return FALSE;
  for (guint v = 0; v < graph->vertices->len; v++)
    if (mz_graph_get_vertex(graph, v)->is_goal && !add_block_of(self, v, error))
      return FALSE;
  const guint leading = MIN(self->block_count, 2);
  for (guint v = 0; v < graph->vertices->len; v++)
    if (!add_block_of(self, v, error))
      return FALSE;
  set_in_rows(self, leading);
  return TRUE;
}

static gboolean allocate(Layout *self, GError **error) {
  const gsize count = self->graph->vertices->len;
  const gsize links = 2 * (gsize)self->graph->edges->len + 1;
  const gsize pivots = count_pivots(self->graph);
  const gsize each =
      2 * sizeof(MzPosition) + sizeof(Block) + sizeof(MzPartNode) + (5 + pivots) * sizeof(guint32);
  g_auto(MzClaim) claim = {0};
  if (!mz_incidence_init(&self->incidence, self->graph, error) ||
      !mz_memory_claim(&claim, count * each + links * sizeof(MzLink), error))
    return FALSE;
  self->order = g_new0(guint32, count);
  self->numbers = memset(g_new(guint32, count), 0xff, count * sizeof(guint32));
  self->scratch = g_new0(guint32, count);
  self->nearest = g_new(float, count);
  self->best = g_new(MzPosition, count);
  self->blocks = g_new0(Block, count);
  self->part = (MzPart){.nodes = g_new(MzPartNode, count),
                        .at = g_new(MzPosition, count),
                        .firsts = g_new0(guint32, count + 1),
                        .links = g_new(MzLink, links),
                        .pivots = g_new(guint32, pivots),
                        .hops = g_new(float, count *pivots)};
  return TRUE;
}

static void layout_clear(Layout *self) {
  mz_incidence_clear(&self->incidence);
  const gpointer arrays[] = {self->order,      self->numbers,     self->scratch,
                             self->nearest,    self->best,        self->blocks,
                             self->part.nodes, self->part.at,     self->part.firsts,
                             self->part.links, self->part.pivots, self->part.hops};
  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_free(arrays[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layout, layout_clear)

MzPosition *mz_graph_lay_out(const MzGraph *graph, MzProgress *progress, GError **error) {
  const gsize count = graph->vertices->len;
  if (!mz_memory_check(count * sizeof(MzPosition), error))
    return NULL;
  g_autofree MzPosition *positions = g_new0(MzPosition, count + 1);
  g_auto(Layout) self = {.graph = graph, .progress = progress, .positions = positions, .unit = 1};
  if (mz_graph_count(graph).positions < count) {
    self.style = mz_graph_choose_style(graph);
    if (!allocate(&self, error) || !add_blocks(&self, error))
      return NULL;
  }
  for (gsize v = 0; v < count; v++) {
    const MzVertex *vertex = mz_graph_get_vertex(graph, v);
    positions[v] = vertex->is_placed ? vertex->position
                                     : (MzPosition){self.origin.x + positions[v].x * self.unit,
                                                    self.origin.y + positions[v].y * self.unit};
  }
  return g_steal_pointer(&positions);
}
