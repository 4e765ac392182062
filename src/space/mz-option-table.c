#include "mz-option-table.h"

#include <glib/gi18n.h>

enum {
  GRID = MZ_KIND_BIT(MZ_KIND_GRID),
  GRAPH = MZ_KIND_BIT(MZ_KIND_GRAPH),
  PUZZLE = MZ_KIND_BIT(MZ_KIND_PUZZLE),
};

static const MzChoiceRow moves[] = {
    {.id = "4", .name = N_("4: straight only")},
    {.id = "8", .name = N_("8: with diagonals")},
};

static const MzChoiceRow corners[] = {
    [MZ_CORNERS_NEVER] = {.id = "never", .name = N_("Never")},
    [MZ_CORNERS_ONE_WALL] = {.id = "one-wall", .name = N_("Past one wall")},
    [MZ_CORNERS_ALWAYS] = {.id = "always", .name = N_("Always")},
};

static const MzChoiceRow costs[] = {
    [MZ_COSTS_EXACT] = {.id = "exact", .name = N_("1 and √2")},
    [MZ_COSTS_10_14] = {.id = "10-14", .name = N_("10 and 14")},
    [MZ_COSTS_UNIFORM] = {.id = "uniform", .name = N_("1 and 1")},
};

static const MzChoiceRow heuristics[] = {
    [MZ_HEURISTIC_AUTO] = {.id = "auto", .name = N_("Automatic")},
    [MZ_HEURISTIC_MANHATTAN] = {.id = "manhattan", .name = N_("Manhattan"), .kinds = GRID | PUZZLE},
    [MZ_HEURISTIC_EUCLIDEAN] = {.id = "euclidean", .name = N_("Euclidean"), .kinds = GRID},
    [MZ_HEURISTIC_CHEBYSHEV] = {.id = "chebyshev", .name = N_("Chebyshev"), .kinds = GRID},
    [MZ_HEURISTIC_OCTILE] = {.id = "octile", .name = N_("Octile"), .kinds = GRID},
    [MZ_HEURISTIC_ZERO] = {.id = "zero", .name = N_("Zero")},
    [MZ_HEURISTIC_TABLE] = {.id = "table", .name = N_("Table of h"), .kinds = GRAPH},
    [MZ_HEURISTIC_SCALED] = {.id = "scaled", .name = N_("Straight line"), .kinds = GRAPH},
    [MZ_HEURISTIC_MISPLACED] = {.id = "misplaced", .name = N_("Misplaced tiles"), .kinds = PUZZLE},
    [MZ_HEURISTIC_CONFLICTS] = {.id = "conflicts", .name = N_("Linear conflicts"), .kinds = PUZZLE},
    [MZ_HEURISTIC_PATTERNS] = {.id = "patterns", .name = N_("Pattern databases"), .kinds = PUZZLE},
};

static const MzChoiceRow edge_orders[] = {
    [MZ_EDGES_BY_NAME] = {.id = "name", .name = N_("By name"), .kinds = GRAPH},
    [MZ_EDGES_BY_NAME_REVERSED] = {.id = "name-reversed",
                                   .name = N_("By name, reversed"),
                                   .kinds = GRAPH},
    [MZ_EDGES_LISTED] = {.id = "listed", .name = N_("As listed"), .kinds = GRAPH},
    [MZ_EDGES_LISTED_REVERSED] = {.id = "listed-reversed",
                                  .name = N_("As listed, reversed"),
                                  .kinds = GRAPH},
};

static const MzChoiceRow ties[] = {
    [MZ_TIES_NEWEST] = {.id = "newest", .name = N_("Newest first")},
    [MZ_TIES_OLDEST] = {.id = "oldest", .name = N_("Oldest first")},
    [MZ_TIES_NAME] = {.id = "name", .name = N_("By name"), .is_new = TRUE},
    [MZ_TIES_LOW_H] = {.id = "low-h", .name = N_("Lowest h first"), .alias = "low-h,newest"},
    [MZ_TIES_LOW_H_OLDEST] = {.id = "low-h,oldest",
                              .name = N_("Lowest h, then oldest"),
                              .is_new = TRUE},
    [MZ_TIES_LOW_H_NAME] = {.id = "low-h,name", .name = N_("Lowest h, then name"), .is_new = TRUE},
};

static const MzChoiceRow repeats[] = {
    [MZ_REPEATS_AUTO] = {.id = "auto", .name = N_("Automatic")},
    [MZ_REPEATS_SKIP] = {.id = "skip", .name = N_("Skip closed")},
    [MZ_REPEATS_REOPEN] = {.id = "reopen", .name = N_("Reopen")},
    [MZ_REPEATS_PATH] = {.id = "path", .name = N_("Tree, no cycles")},
    [MZ_REPEATS_PARENT] = {.id = "parent", .name = N_("Tree, not back")},
    [MZ_REPEATS_TREE] = {.id = "tree", .name = N_("Tree, no check")},
};

static const MzChoiceRow goal_tests[] = {
    [MZ_GOAL_TEST_TAKEN] = {.id = "taken", .name = N_("When taken")},
    [MZ_GOAL_TEST_GENERATED] = {.id = "generated", .name = N_("When generated")},
};

static const MzChoiceRow children[] = {
    [MZ_CHILDREN_AUTO] = {.id = "auto", .name = N_("Automatic")},
    [MZ_CHILDREN_BY_F] = {.id = "by-f", .name = N_("Lowest f first")},
    [MZ_CHILDREN_IN_ORDER] = {.id = "in-order", .name = N_("In neighbour order")},
};

static const MzChoiceRow notations[] = {
    [MZ_NOTATION_XY] = {.id = "xy", .name = N_("(x, y)")},
    [MZ_NOTATION_XY_UP] = {.id = "xy-up", .name = N_("(x, y), y upwards")},
    [MZ_NOTATION_RC] = {.id = "rc", .name = N_("(row, column)")},
    [MZ_NOTATION_A1] = {.id = "a1", .name = N_("A1, B2…")},
    [MZ_NOTATION_LETTERS] = {.id = "letters", .name = N_("A to Z")},
};

static const MzChoiceRow origins[] = {
    {.id = "0", .name = "0"},
    {.id = "1", .name = "1"},
};

#define CHOICES(rows, member)                                                                      \
  .choices = (rows), .count = G_N_ELEMENTS(rows), .field = offsetof(MzOptions, member)

const MzOptionRow mz_option_table[MZ_OPTION_COUNT] = {
    [MZ_OPTION_ALGORITHM] = {.info = {.id = "algorithm",
                                      .title = N_("Algorithm"),
                                      .help = N_("The algorithm; uniform-cost search is dijkstra"),
                                      .placeholder = N_("ID"),
                                      .is_own = TRUE}},
    [MZ_OPTION_MOVES] = {.info = {.id = "moves",
                                  .title = N_("Moves"),
                                  .help = N_("Moves from a cell"),
                                  .placeholder = N_("NUMBER"),
                                  .kinds = GRID,
                                  .is_number = TRUE},
                         CHOICES(moves, diagonals)},
    [MZ_OPTION_CORNERS] = {.info = {.id = "corners",
                                    .title = N_("Cut corners"),
                                    .help = N_("When a diagonal may cut a corner"),
                                    .placeholder = N_("RULE"),
                                    .kinds = GRID},
                           CHOICES(corners, corners)},
    [MZ_OPTION_COSTS] = {.info = {.id = "costs",
                                  .title = N_("Move costs"),
                                  .help = N_("The length of a straight and of a diagonal move"),
                                  .placeholder = N_("RULE"),
                                  .kinds = GRID},
                         CHOICES(costs, costs)},
    [MZ_OPTION_HEURISTIC] = {.info = {.id = "heuristic",
                                      .title = N_("Heuristic"),
                                      .help = N_("The estimate h of the remaining cost"),
                                      .placeholder = N_("ID"),
                                      .is_own = TRUE},
                             CHOICES(heuristics, heuristic)},
    [MZ_OPTION_WEIGHT] = {.info = {.id = "weight",
                                   .title = N_("Weight"),
                                   .help = N_("The heuristic’s weight, from 1 to 100"),
                                   .placeholder = N_("NUMBER"),
                                   .is_number = TRUE,
                                   .is_own = TRUE}},
    [MZ_OPTION_ORDER] = {.info = {.id = "order",
                                  .title = N_("Neighbour order"),
                                  .help = N_("Neighbour order, such as N,E,S,W on a grid"),
                                  .placeholder = N_("LIST")},
                         CHOICES(edge_orders, edge_order)},
    [MZ_OPTION_TIES] = {.info = {.id = "ties",
                                 .title = N_("Ties"),
                                 .help = N_("Which goes first among equal f"),
                                 .placeholder = N_("RULE"),
                                 .is_own = TRUE},
                        CHOICES(ties, ties)},
    [MZ_OPTION_LIMIT] = {.info = {.id = "limit",
                                  .title = N_("Limit"),
                                  .help = N_("Expansions before the search gives up"),
                                  .placeholder = N_("NUMBER"),
                                  .is_number = TRUE}},
    [MZ_OPTION_REPEATS] = {.info = {.id = "repeats",
                                    .title = N_("Repeated nodes"),
                                    .help = N_("What happens to a node that is reached again"),
                                    .placeholder = N_("RULE"),
                                    .is_own = TRUE,
                                    .is_new = TRUE},
                           CHOICES(repeats, repeats)},
    [MZ_OPTION_GOAL_TEST] = {.info = {.id = "goal-test",
                                      .title = N_("Goal test"),
                                      .help = N_("When a node is tested for being a goal"),
                                      .placeholder = N_("RULE"),
                                      .is_own = TRUE,
                                      .is_new = TRUE},
                             CHOICES(goal_tests, goal_test)},
    [MZ_OPTION_CHILDREN] = {.info = {.id = "children",
                                     .title = N_("Children"),
                                     .help = N_("The order in which IDA* tries neighbours"),
                                     .placeholder = N_("RULE"),
                                     .is_own = TRUE,
                                     .is_new = TRUE},
                            CHOICES(children, children)},
    [MZ_OPTION_NOTATION] = {.info = {.id = "notation",
                                     .title = N_("Cell names"),
                                     .help = N_("How cells are named"),
                                     .placeholder = N_("ID"),
                                     .kinds = GRID,
                                     .is_new = TRUE},
                            CHOICES(notations, notation)},
    [MZ_OPTION_COUNT_FROM] = {.info = {.id = "count-from",
                                       .title = N_("Count from"),
                                       .help = N_("The number of the first row and column"),
                                       .placeholder = N_("NUMBER"),
                                       .kinds = GRID,
                                       .is_number = TRUE,
                                       .is_new = TRUE},
                              CHOICES(origins, count_from)},
    [MZ_OPTION_RADIUS] =
        {.info = {.id = "radius",
                  .title = N_("Unit radius"),
                  .help = N_("Blocks floor this near a wall: in cells, or metres as in 0.2m"),
                  .placeholder = N_("NUMBER"),
                  .kinds = GRID,
                  .is_new = TRUE}},
};
