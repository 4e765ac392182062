#include "mz-about.h"

#include <glib/gi18n.h>

static const MzContrast ida_contrasts[] = {
    {N_("Memory"), N_("One path"), N_("Every node it has seen")},
    {N_("Time"), N_("Can grow exponentially with a detour"), N_("About one step a node at worst")},
    {N_("Repeated work"), N_("In each iteration, and for each route to a node"),
     N_("None, with a consistent h")},
    {N_("Difficulty"), N_("One short recursive function"), N_("Needs a priority queue")},
    {N_("Best use"), N_("Puzzles too large to store"), N_("Maps and grids")},
    {NULL, NULL, NULL},
};

static const MzAbout abouts[] = {
    {
        .algorithm = &mz_astar,
        .family = MZ_FAMILY_BEST_FIRST,
        .summary = N_("Adds the cost so far to an estimate of the rest"),
        .idea = N_("A* gives each node a score f = g + h: the cost g of the best known way from "
                   "the start, plus an estimate h of the cost still to come. It always expands the "
                   "open node with the lowest f, so it spreads towards the goal."),
        .strengths = N_("Its path is the cheapest if h is consistent: 0 at a goal, and never "
                        "falling by more than a move costs. An h that only never overestimates "
                        "needs reopening or a tree search as well. Both promises need a weight of "
                        "1, and the goal tested when it is taken."),
        .weaknesses = N_("It stores every node that it has seen. Where h is misleading, as in a "
                         "tight maze, it searches almost everything."),
        .uses = N_("The first choice for routes in games, robots and maps that fit in memory."),
    },
    {
        .algorithm = &mz_greedy,
        .family = MZ_FAMILY_BEST_FIRST,
        .summary = N_("Heads for the goal, whatever the cost"),
        .idea = N_("Greedy best-first search always expands the open node that looks nearest to "
                   "the goal, by h alone."),
        .strengths =
            N_("With little in the way it goes straight to the goal, and expands very few nodes."),
        .weaknesses = N_("It forgets what a way has cost, so a dead end that points at the goal "
                         "traps it, and its path can be far too costly."),
        .uses = N_("Quick answers in open space, where any path will do."),
    },
    {
        .algorithm = &mz_ida,
        .family = MZ_FAMILY_DEEPENING,
        .summary = N_("Stores one path, and repeats work instead"),
        .idea = N_("IDA* searches depth first, but turns back at any node whose f = g + h is over "
                   "a threshold. If that fails, it raises the threshold to the lowest f that it "
                   "cut off and starts again."),
        .strengths = N_("If h never overestimates, it finds the cheapest path while storing only "
                        "the path that it is on."),
        .weaknesses =
            N_("It cannot tell that it has been somewhere before, so it tries every route to every "
               "node. On an open grid, one long wall costs millions of expansions."),
        .uses = N_("Huge spaces with few routes to each state, such as the 15-puzzle or Rubik’s "
                   "Cube, and devices with little memory."),
        .contrasts = ida_contrasts,
    },
    {
        .algorithm = &mz_ida_table,
        .family = MZ_FAMILY_DEEPENING,
        .summary = N_("Remembers each node’s cost, to repeat less"),
        .idea = N_("This is IDA* with a table of the lowest g at which each node has been reached. "
                   "It skips a node that it reaches at a higher g, or at the same g twice in one "
                   "iteration, so it no longer tries every route."),
        .strengths = N_("If h never overestimates it still finds the cheapest path, and an "
                        "iteration expands each node far less often."),
        .weaknesses = N_("The table is as large as A*’s lists. Each iteration still starts from "
                         "scratch, and with diagonal moves there can be thousands."),
        .uses = N_("Searches with few different values of f, such as mazes with 4 moves, where "
                   "some memory can be spared."),
    },
    {
        .algorithm = &mz_ida_doubling,
        .family = MZ_FAMILY_DEEPENING,
        .summary = N_("Raises the threshold in growing strides"),
        .idea = N_("This is IDA* with a table, whose threshold rises in strides chosen so that "
                   "each iteration does about twice the work of the last. A stride can overshoot, "
                   "so the iteration that finds a path goes on to look for a cheaper one."),
        .strengths = N_("If h never overestimates, it finds the cheapest path in a handful of "
                        "iterations, often with only a few times the expansions of A*."),
        .weaknesses =
            N_("It needs the table’s memory, and the last iteration may expand nodes that A* would "
               "never touch. Where moves differ in cost it can expand a node many times."),
        .uses = N_("Real maps, when you want iterative deepening without a priority queue."),
    },
    {
        .algorithm = &mz_fringe,
        .family = MZ_FAMILY_DEEPENING,
        .summary = N_("Goes on from where the last iteration stopped"),
        .idea = N_("Fringe search raises a threshold as IDA* does, but keeps the nodes that were "
                   "over it, so each iteration goes on from where the last one stopped. Its lists "
                   "are never sorted."),
        .strengths = N_("With a consistent h it finds the cheapest path. It needs no priority "
                        "queue, and repeats no expansion."),
        .weaknesses = N_("Each iteration looks through all waiting nodes, which is slow when there "
                         "are many different values of f, as with diagonal moves."),
        .uses = N_("Grids with whole-number costs, where many nodes share each value of f."),
    },
    {
        .algorithm = &mz_dijkstra,
        .family = MZ_FAMILY_UNINFORMED,
        .summary = N_("Uniform-cost search: cheapest nodes first"),
        .idea = N_("Dijkstra’s algorithm, also called uniform-cost search, always expands the open "
                   "node with the lowest cost g from the start. It is A* without a heuristic, and "
                   "spreads evenly in all directions."),
        .strengths = N_("If the goal is tested when it is taken, it always finds the cheapest "
                        "path, and on the way the cheapest path to every node that it expands."),
        .weaknesses = N_("It knows nothing of where the goal is, so it expands every node that is "
                         "nearer than the goal."),
        .uses = N_("One start and many goals, or graphs with no good estimate of distance."),
    },
    {
        .algorithm = &mz_bfs,
        .family = MZ_FAMILY_UNINFORMED,
        .summary = N_("Finds the path with the fewest moves"),
        .idea = N_("Breadth-first search takes nodes from a queue in the order in which it found "
                   "them, so it covers all nodes one move away, then two, and so on."),
        .strengths =
            N_("It is simple, needs no priority queue, and finds the path with the fewest moves."),
        .weaknesses = N_("It ignores what moves cost, so fewest moves need not mean cheapest. It "
                         "stores every node that it has seen."),
        .uses = N_("Mazes and puzzles in which every move costs the same."),
    },
    {
        .algorithm = &mz_dfs,
        .family = MZ_FAMILY_UNINFORMED,
        .summary = N_("Follows one way to its end, then backs up"),
        .idea = N_("Depth-first search moves to the first neighbour that it may enter, and backs "
                   "up when there is none, like a walker who unrolls a thread."),
        .strengths = N_(
            "It is the simplest search, and in a perfect maze the only path is also the cheapest."),
        .weaknesses = N_("It pays no heed to cost or to where the goal is, so its path can wander "
                         "almost everywhere. Unless it checks for repeated nodes, it can go round "
                         "in circles for ever."),
        .uses = N_(
            "Testing whether a goal can be reached at all, and walking or making perfect mazes."),
    },
    {
        .algorithm = &mz_dfs_stack,
        .family = MZ_FAMILY_UNINFORMED,
        .summary = N_("Takes the newest node that it has found"),
        .idea = N_("This is breadth-first search with a stack in place of the queue. It pushes all "
                   "of a node’s neighbours at once, so the last of them is taken first."),
        .strengths = N_(
            "It needs no recursion, and is the same loop as the other searches with an open list."),
        .weaknesses = N_("It pays no heed to cost or to where the goal is, and its order is not "
                         "that of the recursive search."),
        .uses = N_("Testing whether a goal can be reached at all, and flood fills."),
    },
    {
        .algorithm = &mz_iddfs,
        .family = MZ_FAMILY_UNINFORMED,
        .summary = N_("Depth first, one move deeper each time"),
        .idea = N_(
            "Iterative deepening searches depth first, but turns back at any node whose depth is "
            "over a threshold. If that fails, it raises the threshold by 1 and starts again."),
        .strengths = N_("It finds the path with the fewest moves, as breadth-first search does, "
                        "while storing only the path that it is on."),
        .weaknesses = N_(
            "It ignores what moves cost, and tries every route to every node in every iteration."),
        .uses = N_("Huge spaces with no heuristic, in which every move costs the same."),
    },
    {
        .algorithm = &mz_bi_astar,
        .family = MZ_FAMILY_VARIANTS,
        .summary = N_("Searches from both ends at once"),
        .idea = N_("Two A* searches take turns, one from the start and one from the goal. Their "
                   "first meeting need not be the best, so they go on until the lowest f on one "
                   "side is no less than the cheapest meeting."),
        .strengths = N_("With a consistent h it finds the cheapest path, and it learns quickly "
                        "that a walled-in goal cannot be reached."),
        .weaknesses = N_(
            "Proving that the best meeting is the best often takes more expansions than A* alone."),
        .uses = N_(
            "Maps where one end is much more hemmed in than the other, and you do not know which."),
    },
    {
        .algorithm = &mz_jps,
        .family = MZ_FAMILY_VARIANTS,
        .summary = N_("Jumps over open floor in straight lines"),
        .idea = N_("On plain floor, many paths are the same moves in another order. Jump point "
                   "search follows just one of them: it scans in straight lines, and opens only "
                   "the jump points, where a wall makes a turn worth taking."),
        .strengths = N_("With a consistent h it finds the cheapest path, with a small share of "
                        "A*’s expansions."),
        .weaknesses = N_("Every floor cell must cost the same. In wide open space its scans still "
                         "pass over many cells."),
        .uses = N_("Large game maps with rooms and open ground."),
    },
    {
        .algorithm = &mz_theta,
        .family = MZ_FAMILY_VARIANTS,
        .summary = N_("Finds paths that turn at any angle"),
        .idea = N_("Theta* is A* that cuts across the grid. When a neighbour can be seen in a "
                   "straight line from the expanded cell’s parent, it takes that parent as its "
                   "own, so the path turns only at corners."),
        .strengths = N_("Its paths run at any angle, look natural, and are usually cheaper than "
                        "any path along the grid."),
        .weaknesses = N_("Each line of sight takes time to check. The path is not always the "
                         "cheapest at any angle, and terrain is not allowed."),
        .uses = N_("Robots and game characters that can move in any direction."),
    },
};

const MzAbout *mz_about_get_nth(guint place) {
  g_assert(place < G_N_ELEMENTS(abouts));
  return &abouts[place];
}

const MzAbout *mz_about_get(const MzAlgorithm *algorithm) {
  for (gsize i = 0; i < G_N_ELEMENTS(abouts); i++)
    if (abouts[i].algorithm == algorithm)
      return &abouts[i];
  g_assert_not_reached();
}

const char *mz_family_get_name(MzFamily family) {
  static const char *const names[MZ_FAMILY_COUNT] = {
      [MZ_FAMILY_BEST_FIRST] = N_("Heuristic search"),
      [MZ_FAMILY_DEEPENING] = N_("IDA* and its relatives"),
      [MZ_FAMILY_UNINFORMED] = N_("Uninformed search"),
      [MZ_FAMILY_VARIANTS] = N_("Variants of A*"),
  };
  return _(names[family]);
}
