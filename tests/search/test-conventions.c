/* Every algorithm under every convention, on seeded random graphs, and on mazes turned into graphs.
 * With `-m thorough` there are a hundred times as many. */
#include "mz-fold.h"
#include "mz-open-list.h"
#include "mz-reference-graph.h"
#include "mz-reference-run.h"

enum {
  TRIALS = 1500,
  MOST_NODES = 10,
  LIMIT = 80,
};

typedef struct {
  const MzAlgorithm *algorithm;
  void (*check)(MzRandom *random, const MzAlgorithm *algorithm);
} Property;

static MzOptions draw_options(MzRandom *random, const MzAlgorithm *algorithm) {
  MzOptions options = mz_options_default_for(MZ_KIND_GRAPH);
  options.algorithm = algorithm;
  options.limit = LIMIT;
  mz_test_draw_conventions(random, &options);
  return options;
}

static MzReferenceRun run_engine(const MzWorld *world, const MzOptions *options) {
  g_autoptr(MzSearch) search = mz_search_new_in(world, options, NULL);
  g_auto(MzEventLog) log = {0};
  GArray *expansions = mz_path_new();
  while (search->status == MZ_STATUS_RUNNING)
    mz_search_advance(search, G_MAXUINT64, &log);
  for (gsize i = 0; i < log.length; i++)
    if (log.items[i].kind == MZ_EVENT_EXPAND)
      mz_path_append(expansions, log.items[i].state);
  return (MzReferenceRun){search->status,
                          search->cost,
                          search->counters,
                          expansions,
                          mz_search_read_path(search),
                          g_array_ref(search->thresholds)};
}

static void assert_same_array(const GArray *a, const GArray *b) {
  g_assert_cmpmem(a->data, a->len * sizeof(gint64), b->data, b->len * sizeof(gint64));
}

static void assert_same_order(const MzReferenceRun *a, const MzReferenceRun *b) {
  assert_same_array(a->expansions, b->expansions);
  assert_same_array(a->path, b->path);
  g_assert_cmpint(a->status, ==, b->status);
  g_assert_cmpuint(a->counters.generated, ==, b->counters.generated);
  g_assert_cmpuint(a->counters.distinct, ==, b->counters.distinct);
}

static void check_textbook(MzRandom *random, const MzAlgorithm *algorithm) {
  g_autoptr(MzGraph) graph = mz_test_random_graph(random, MOST_NODES);
  const MzOptions options = draw_options(random, algorithm);
  g_auto(MzReferenceRun) run = run_engine(&graph->world, &options);
  g_auto(MzReferenceRun) expected = mz_reference_graph_search(graph, &options);
  assert_same_order(&run, &expected);
  assert_same_array(run.thresholds, expected.thresholds);
  g_assert_cmpint(run.cost, ==, expected.cost);
}

static void check_path(MzRandom *random, const MzAlgorithm *algorithm) {
  g_autoptr(MzGraph) graph = mz_test_random_graph(random, MOST_NODES);
  const MzOptions options = draw_options(random, algorithm);
  g_auto(MzReferenceRun) run = run_engine(&graph->world, &options);
  const gint64 cheapest = mz_reference_graph_cheapest(graph);
  if (run.status != MZ_STATUS_FOUND) {
    g_assert_true(cheapest < 0 || run.status == MZ_STATUS_GAVE_UP);
    return;
  }
  gint64 cost = 0;
  for (guint i = 1; i < run.path->len; i++) {
    const guint edge =
        mz_graph_find_edge(graph, mz_path_get(run.path, i - 1), mz_path_get(run.path, i));
    g_assert_cmpuint(edge, !=, MZ_NO_EDGE);
    cost += mz_graph_get_edge(graph, edge)->cost;
  }
  g_assert_cmpuint(mz_path_get(run.path, 0), ==, graph->start);
  g_assert_true(mz_graph_get_vertex(graph, mz_path_get(run.path, run.path->len - 1))->is_goal);
  g_assert_cmpint(run.cost, ==, cost);
  g_auto(MzProblem) problem = {0};
  g_assert_true(mz_problem_init(&problem, &graph->world, &options, NULL, NULL));
  g_autofree char *caveat = mz_problem_get_caveat(&problem);
  g_assert_true(caveat != NULL || cost == cheapest);
}

static void assert_takes_first(const MzPicture *picture, const MzEvent *events) {
  while (events->kind == MZ_EVENT_ITERATION)
    events++;
  if (events->kind != MZ_EVENT_EXPAND)
    return;
  g_autoptr(MzOpenList) open = mz_open_list_new(picture, events->side);
  const MzValues first = mz_open_list_get(open, 0);
  g_assert_true(first.node == events->node && first.state == events->state &&
                first.g == events->g && first.parent == events->parent);
}

/* The picture's open list begins with the node that the search takes, also after a step is taken
 * out of it again. */
static void check_picture(MzRandom *random, const MzAlgorithm *algorithm) {
  g_autoptr(MzGraph) graph = mz_test_random_graph(random, MOST_NODES);
  const MzOptions options = draw_options(random, algorithm);
  g_autoptr(MzSearch) search = mz_search_new_in(&graph->world, &options, NULL);
  g_autoptr(MzPicture) picture = mz_picture_new(search);
  g_auto(MzEventLog) log = {0};
  MzUndoLog undo = {0};
  while (search->status == MZ_STATUS_RUNNING) {
    const MzTally before = picture->tally;
    log.length = 0;
    mz_search_advance(search, 1, &log);
    assert_takes_first(picture, log.items);
    mz_unfold_step(picture, log.items, mz_fold_step(picture, log.items, &undo), &undo, 0, &before);
    assert_takes_first(picture, log.items);
    mz_fold_step(picture, log.items, NULL);
  }
  g_free(undo.changes);
}

/* A cell keeps its number. The moves and h are the reference's, in whole units. */
static MzGraph *turn_into_graph(const MzMaze *maze, const MzOptions *options) {
  MzGraph *graph = mz_graph_new();
  const MzGrid *grid = maze->grid;
  const MzReference rules = {.maze = maze, .options = options};
  for (MzCell cell = 0; cell < mz_grid_size(grid); cell++) {
    g_autofree char *name = g_strdup_printf("n%u", cell);
    mz_graph_set_estimate(graph, mz_graph_add_vertex(graph, name, NULL),
                          mz_reference_h(&rules, mz_grid_point(grid, cell)) * MZ_GRAPH_UNIT);
  }
  for (MzCell i = 0; i < mz_grid_size(grid) * MZ_DIRECTIONS; i++) {
    const MzPoint from = mz_grid_point(grid, i / MZ_DIRECTIONS);
    const MzPoint to = mz_reference_neighbour(options, from, (int)(i % MZ_DIRECTIONS));
    const gint64 cost =
        mz_grid_get(grid, from) != MZ_WALL ? mz_reference_move(grid, options, from, to) : -1;
    if (cost > 0)
      g_assert_true(mz_graph_add_edge(
          graph, (MzEdge){i / MZ_DIRECTIONS, mz_grid_cell(grid, to), cost * MZ_GRAPH_UNIT, TRUE},
          NULL));
  }
  mz_graph_set_start(graph, mz_grid_cell(grid, maze->start));
  mz_graph_set_goal(graph, mz_grid_cell(grid, maze->goal), TRUE);
  return graph;
}

static void check_maze(MzRandom *random, const MzAlgorithm *algorithm) {
  g_auto(MzMaze) maze = mz_test_random_maze(random, 6);
  MzOptions on_grid = mz_test_random_options(random, algorithm);
  mz_test_draw_conventions(random, &on_grid);
  on_grid.costs = MAX(on_grid.costs, MZ_COSTS_10_14);
  on_grid.weight = MZ_WEIGHT_ONE;
  on_grid.limit = LIMIT;
  MzOptions on_graph = mz_options_resolve(&on_grid);
  on_graph.kind = MZ_KIND_GRAPH;
  on_graph.heuristic = MZ_HEURISTIC_TABLE;
  on_graph.edge_order = MZ_EDGES_LISTED;
  g_autoptr(MzWorld) world = mz_grid_world_new(&maze);
  g_autoptr(MzGraph) graph = turn_into_graph(&maze, &on_grid);
  g_auto(MzReferenceRun) run = run_engine(world, &on_grid);
  g_auto(MzReferenceRun) expected = run_engine(&graph->world, &on_graph);
  assert_same_order(&run, &expected);
  g_assert_cmpint(run.cost * MZ_GRAPH_UNIT, ==, expected.cost);
  g_assert_cmpuint(run.counters.peak_nodes, ==, expected.counters.peak_nodes);
}

static void test_property(gconstpointer data) {
  const Property *property = data;
  for (guint64 seed = 0; seed < (g_test_thorough() ? 100 * TRIALS : TRIALS); seed++)
    property->check(&(MzRandom){seed}, property->algorithm);
}

static void add(const char *name, Property property) {
  g_autofree char *path = g_strdup_printf("/conventions/%s/%s", property.algorithm->id, name);
  g_test_add_data_func_full(path, g_memdup2(&property, sizeof property), test_property, g_free);
}

/* A search that goes round in circles stops before its memory does, and says so. */
static void test_full(void) {
  g_auto(MzMaze) maze = mz_test_maze("S.#G");
  const MzOptions options = mz_test_options("algorithm=dfs repeats=tree");
  g_autoptr(MzSearch) search = mz_test_search(&maze, &options, NULL);
  mz_search_advance(search, G_MAXUINT64, NULL);
  g_assert_cmpint(search->status, ==, MZ_STATUS_GAVE_UP);
  g_assert_true(search->is_full);
  g_assert_cmpuint(search->counters.peak_nodes + 1, ==, 10000000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < mz_algorithm_count(); i++) {
    const MzAlgorithm *algorithm = mz_algorithm_get(i);
    if (algorithm->kinds == MZ_KIND_BIT(MZ_KIND_GRID))
      continue;
    add("path", (Property){algorithm, check_path});
    if (mz_reference_graph_exists(algorithm))
      add("textbook", (Property){algorithm, check_textbook});
    if (algorithm->traits & MZ_TRAIT_OPEN_LIST)
      add("picture", (Property){algorithm, check_picture});
    /* A graph has no canonical paths, and no h towards its start. */
    if (algorithm != &mz_ida_doubling && algorithm != &mz_bi_astar)
      add("maze", (Property){algorithm, check_maze});
  }
  g_test_add_func("/conventions/full", test_full);
  return g_test_run();
}
