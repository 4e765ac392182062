#include "mz-about.h"

#include <glib/gi18n.h>

static const MzContrast ida_contrasts[] = {
    {N_("Memory"), N_("One path"), N_("Every cell it has seen")},
    {N_("Time"), N_("Can grow exponentially with a detour"), N_("About one step a cell at worst")},
    {N_("Repeated work"), N_("In each iteration, and for each route to a cell"), N_("None")},
    {N_("Difficulty"), N_("One short recursive function"), N_("Needs a priority queue")},
    {N_("Best use"), N_("Puzzles too large to store"), N_("Maps and grids")},
    {NULL, NULL, NULL},
};

#define LINE(number) (1U << ((number)-1))

static const MzLines best_first_lines = {
    .start = LINE(1), .expand = LINE(3), .open = LINE(7), .found = LINE(4), .no_path = LINE(8)};
static const MzLines ida_lines = {.start = LINE(1),
                                  .expand = LINE(7),
                                  .found = LINE(6),
                                  .no_path = LINE(3),
                                  .iteration = LINE(3),
                                  .cut_off = LINE(5)};
static const MzLines ida_table_lines = {.start = LINE(1),
                                        .expand = LINE(8),
                                        .found = LINE(7),
                                        .no_path = LINE(3),
                                        .iteration = LINE(3),
                                        .cut_off = LINE(6),
                                        .skip = LINE(5)};
static const MzLines ida_doubling_lines = {.start = LINE(1),
                                           .expand = LINE(8),
                                           .found = LINE(2),
                                           .no_path = LINE(3),
                                           .iteration = LINE(3),
                                           .cut_off = LINE(6),
                                           .skip = LINE(5),
                                           .bound = LINE(7)};
static const MzLines dfs_lines = {.start = LINE(1),
                                  .expand = LINE(6),
                                  .found = LINE(3),
                                  .no_path = LINE(7),
                                  .backtrack = LINE(7)};
static const MzLines bi_astar_lines = {.start = LINE(1),
                                       .expand = LINE(3),
                                       .open = LINE(5),
                                       .found = LINE(8),
                                       .no_path = LINE(8),
                                       .bound = LINE(7)};
static const MzLines fringe_lines = {.start = LINE(1),
                                     .expand = LINE(5),
                                     .open = LINE(7),
                                     .found = LINE(6),
                                     .no_path = LINE(8),
                                     .iteration = LINE(3) | LINE(4)};

static const MzAbout abouts[] = {
    {
        .algorithm = &mz_astar,
        .family = MZ_FAMILY_BEST_FIRST,
        .summary = N_("Adds the cost so far to an estimate of the rest"),
        .lines = &best_first_lines,
        .idea = N_("A* gives each cell a score f = g + h: the cost g of the best known way from "
                   "the start, plus an estimate h of the cost still to come. It always expands "
                   "the open cell with the lowest f, so it spreads towards the goal."),
        .strengths = N_("If h never overestimates, the path is the cheapest. No cell is expanded "
                        "twice."),
        .weaknesses = N_("It stores every cell that it has seen. Where walls make h misleading, "
                         "as in a tight maze, it searches almost everything."),
        .uses = N_("The first choice for routes in games, robots and maps that fit in memory."),
        /* Translators: keep the lines and their indentation in every piece of pseudocode. */
        .pseudocode = N_("open ← {start}\n"
                         "while open is not empty:\n"
                         "  take the cell with the lowest f\n"
                         "  if it is the goal: done\n"
                         "  close it\n"
                         "  for each neighbour not closed:\n"
                         "    if its g falls: open or update it\n"
                         "there is no path"),
    },
    {
        .algorithm = &mz_ida,
        .family = MZ_FAMILY_DEEPENING,
        .summary = N_("Stores one path, and repeats work instead"),
        .lines = &ida_lines,
        .idea = N_("IDA* searches depth first, but turns back at any cell whose f = g + h is over "
                   "a threshold. If that fails, it raises the threshold to the lowest f that it "
                   "cut off and starts again."),
        .strengths = N_("It finds as cheap a path as A* does while storing only the path that it "
                        "is on."),
        .weaknesses = N_("It cannot tell that it has been somewhere before, so it tries every "
                         "route to every cell. On an open grid, one long wall costs millions of "
                         "expansions."),
        .uses = N_("Huge spaces with few routes to each state, such as the 15-puzzle or Rubik’s "
                   "Cube, and devices with little memory."),
        .pseudocode = N_("threshold ← f(start)\n"
                         "repeat: search(start), then\n"
                         "  threshold ← lowest f cut off\n"
                         "search(cell):\n"
                         "  if f(cell) > threshold: cut off\n"
                         "  if cell is the goal: done\n"
                         "  for each neighbour not on the path:\n"
                         "    search(neighbour)"),
        .contrasts = ida_contrasts,
    },
    {
        .algorithm = &mz_ida_table,
        .family = MZ_FAMILY_DEEPENING,
        .summary = N_("Remembers each cell’s cost, to repeat less"),
        .lines = &ida_table_lines,
        .idea = N_("This is IDA* with a table of the lowest g at which each cell has been reached. "
                   "It skips a cell that it reaches at a higher g, or at the same g twice in one "
                   "iteration, so it no longer tries every route."),
        .strengths =
            N_("It still finds the cheapest path, and an iteration expands each cell about once."),
        .weaknesses = N_("The table is as large as A*’s lists. Each iteration still starts from "
                         "scratch, and with diagonal moves there can be thousands."),
        .uses = N_("Searches with few different values of f, such as mazes with 4 moves, where "
                   "some memory can be spared."),
        .pseudocode = N_("threshold ← f(start)\n"
                         "repeat: search(start), then\n"
                         "  threshold ← lowest f cut off\n"
                         "search(cell):\n"
                         "  if the table has it as cheaply: skip\n"
                         "  if f(cell) > threshold: cut off\n"
                         "  if cell is the goal: done\n"
                         "  for each neighbour: search(neighbour)"),
    },
    {
        .algorithm = &mz_ida_doubling,
        .family = MZ_FAMILY_DEEPENING,
        .summary = N_("Raises the threshold in growing strides"),
        .lines = &ida_doubling_lines,
        .idea = N_("This is IDA* with a table, whose threshold rises in strides chosen so that "
                   "each iteration does about twice the work of the last. A stride can overshoot, "
                   "so the iteration that finds a path goes on to look for a cheaper one."),
        .strengths = N_("It finds the cheapest path in a handful of iterations, with only a few "
                        "times the expansions of A*."),
        .weaknesses =
            N_("It needs the table’s memory, and the last iteration may expand cells that A* would "
               "never touch. With terrain it can expand a cell many times."),
        .uses = N_("Real maps, when you want iterative deepening without a priority queue."),
        .pseudocode = N_("threshold ← f(start)\n"
                         "until a path is known: search(start),\n"
                         "  then raise the threshold by a stride\n"
                         "search(cell):\n"
                         "  if the table has it as cheaply: skip\n"
                         "  if f > threshold or f ≥ best: cut off\n"
                         "  if cell is the goal: best ← g\n"
                         "  else search each neighbour"),
    },
    {
        .algorithm = &mz_dijkstra,
        .family = MZ_FAMILY_UNINFORMED,
        .summary = N_("Spreads evenly, cheapest cells first"),
        .lines = &best_first_lines,
        .idea =
            N_("Dijkstra’s algorithm always expands the open cell with the lowest cost g from the "
               "start. It is A* without a heuristic, and spreads evenly in all directions."),
        .strengths = N_("It always finds the cheapest path, and on the way the cheapest path to "
                        "every closed cell."),
        .weaknesses = N_("It knows nothing of where the goal is, so it expands every cell that is "
                         "nearer than the goal."),
        .uses = N_("One start and many goals, or graphs with no good estimate of distance."),
        .pseudocode = N_("open ← {start}\n"
                         "while open is not empty:\n"
                         "  take the cell with the lowest g\n"
                         "  if it is the goal: done\n"
                         "  close it\n"
                         "  for each neighbour not closed:\n"
                         "    if its g falls: open or update it\n"
                         "there is no path"),
    },
    {
        .algorithm = &mz_bfs,
        .family = MZ_FAMILY_UNINFORMED,
        .summary = N_("Finds the path with the fewest moves"),
        .lines = &best_first_lines,
        .idea = N_("Breadth-first search takes cells from a queue in the order in which it found "
                   "them, so it covers all cells one move away, then two, and so on."),
        .strengths =
            N_("It is simple, needs no priority queue, and finds the path with the fewest moves."),
        .weaknesses = N_("It ignores terrain and the cost of diagonals, so fewest moves need not "
                         "mean cheapest. It stores every cell that it has seen."),
        .uses = N_("Mazes and puzzles in which every move costs the same."),
        .pseudocode = N_("queue ← [start]\n"
                         "while the queue is not empty:\n"
                         "  take the cell at the front\n"
                         "  if it is the goal: done\n"
                         "  close it\n"
                         "  for each neighbour never seen:\n"
                         "    add it to the back\n"
                         "there is no path"),
    },
    {
        .algorithm = &mz_dfs,
        .family = MZ_FAMILY_UNINFORMED,
        .summary = N_("Follows one way to its end, then backs up"),
        .lines = &dfs_lines,
        .idea =
            N_("Depth-first search moves to the first neighbour that it has never expanded, and "
               "backs up when there is none, like a walker who unrolls a thread."),
        .strengths = N_(
            "It is the simplest search, and in a perfect maze the only path is also the cheapest."),
        .weaknesses = N_("In open space its path can wander over the whole grid. It pays no heed "
                         "to cost or to where the goal is."),
        .uses = N_(
            "Testing whether a goal can be reached at all, and walking or making perfect mazes."),
        .pseudocode = N_("search(start)\n"
                         "search(cell):\n"
                         "  if cell is the goal: done\n"
                         "  mark it expanded\n"
                         "  for each neighbour not expanded:\n"
                         "    search(neighbour)\n"
                         "  back up"),
    },
    {
        .algorithm = &mz_greedy,
        .family = MZ_FAMILY_BEST_FIRST,
        .summary = N_("Heads for the goal, whatever the cost"),
        .lines = &best_first_lines,
        .idea = N_("Greedy best-first search always expands the open cell that looks nearest to "
                   "the goal, by h alone."),
        .strengths = N_("With few walls it goes straight to the goal, and expands very few cells."),
        .weaknesses = N_("It forgets what a way has cost, so a dead end that points at the goal "
                         "traps it, and its path can be far too costly."),
        .uses = N_("Quick answers in open space, where any path will do."),
        .pseudocode = N_("open ← {start}\n"
                         "while open is not empty:\n"
                         "  take the cell with the lowest h\n"
                         "  if it is the goal: done\n"
                         "  close it\n"
                         "  for each neighbour not closed:\n"
                         "    if its g falls: open or update it\n"
                         "there is no path"),
    },
    {
        .algorithm = &mz_bi_astar,
        .family = MZ_FAMILY_VARIANTS,
        .summary = N_("Searches from both ends at once"),
        .lines = &bi_astar_lines,
        .idea = N_("Two A* searches take turns, one from the start and one from the goal. Their "
                   "first meeting need not be the best, so they go on until the lowest f on one "
                   "side is no less than the cheapest meeting."),
        .strengths = N_("It finds the cheapest path, and learns quickly that a walled-in goal "
                        "cannot be reached."),
        .weaknesses = N_(
            "Proving that the best meeting is the best often takes more expansions than A* alone."),
        .uses = N_(
            "Maps where one end is much more hemmed in than the other, and you do not know which."),
        .pseudocode = N_("best ← ∞\n"
                         "while each side’s lowest f < best:\n"
                         "  switch sides, take its lowest f\n"
                         "  close it\n"
                         "  open or update its neighbours\n"
                         "  if the other side knows one:\n"
                         "    best ← the cheaper path\n"
                         "return best"),
    },
    {
        .algorithm = &mz_jps,
        .family = MZ_FAMILY_VARIANTS,
        .summary = N_("Jumps over open floor in straight lines"),
        .lines = &best_first_lines,
        .idea = N_("On plain floor, many paths are the same moves in another order. Jump point "
                   "search follows just one of them: it scans in straight lines, and opens only "
                   "the jump points, where a wall makes a turn worth taking."),
        .strengths = N_("It finds the cheapest path with a small share of A*’s expansions."),
        .weaknesses = N_("Every floor cell must cost the same. In wide open space its scans still "
                         "pass over many cells."),
        .uses = N_("Large game maps with rooms and open ground."),
        .pseudocode = N_("open ← {start}\n"
                         "while open is not empty:\n"
                         "  take the jump point with the lowest f\n"
                         "  if it is the goal: done\n"
                         "  close it\n"
                         "  scan each direction worth taking:\n"
                         "    open or update the next jump point\n"
                         "there is no path"),
    },
    {
        .algorithm = &mz_fringe,
        .family = MZ_FAMILY_DEEPENING,
        .summary = N_("Goes on from where the last iteration stopped"),
        .lines = &fringe_lines,
        .idea = N_("Fringe search raises a threshold as IDA* does, but keeps the cells that were "
                   "over it, so each iteration goes on from where the last one stopped. Its lists "
                   "are never sorted."),
        .strengths =
            N_("It finds the cheapest path with no priority queue, and repeats no expansion."),
        .weaknesses = N_("Each iteration looks through all waiting cells, which is slow when there "
                         "are many different values of f, as with diagonal moves."),
        .uses = N_("Grids with whole-number costs, where many cells share each value of f."),
        .pseudocode = N_("later ← [start]\n"
                         "while any cell is waiting:\n"
                         "  if now is empty: raise the threshold\n"
                         "    and move cells from later to now\n"
                         "  take the newest cell in now\n"
                         "  if it is the goal: done\n"
                         "  add neighbours to now or later, by f\n"
                         "there is no path"),
    },
    {
        .algorithm = &mz_theta,
        .family = MZ_FAMILY_VARIANTS,
        .summary = N_("Finds paths that turn at any angle"),
        .lines = &best_first_lines,
        .idea = N_("Theta* is A* that cuts across the grid. When a neighbour can be seen in a "
                   "straight line from the expanded cell’s parent, it takes that parent as its "
                   "own, so the path turns only at corners."),
        .strengths = N_("Its paths run at any angle, look natural, and are usually cheaper than "
                        "any path along the grid."),
        .weaknesses = N_("Each line of sight takes time to check. The path is not always the "
                         "cheapest at any angle, and terrain is not allowed."),
        .uses = N_("Robots and game characters that can move in any direction."),
        .pseudocode = N_("open ← {start}\n"
                         "while open is not empty:\n"
                         "  take the cell with the lowest f\n"
                         "  if it is the goal: done\n"
                         "  close it\n"
                         "  for each neighbour not closed:\n"
                         "    link it to the cell’s parent if in sight\n"
                         "there is no path"),
    },
    {
        .algorithm = &mz_iddfs,
        .family = MZ_FAMILY_UNINFORMED,
        .summary = N_("Depth first, one move deeper each time"),
        .lines = &ida_lines,
        .idea = N_(
            "Iterative deepening searches depth first, but turns back at any node whose depth is "
            "over a threshold. If that fails, it raises the threshold by 1 and starts again."),
        .strengths = N_("It finds the path with the fewest moves, as breadth-first search does, "
                        "while storing only the path that it is on."),
        .weaknesses = N_(
            "It ignores what moves cost, and tries every route to every node in every iteration."),
        .uses = N_("Huge spaces with no heuristic, in which every move costs the same."),
        .pseudocode = N_("threshold ← 0\n"
                         "repeat: search(start), then\n"
                         "  threshold ← threshold + 1\n"
                         "search(node):\n"
                         "  if its depth > threshold: cut off\n"
                         "  if it is a goal: done\n"
                         "  for each neighbour not on the path:\n"
                         "    search(neighbour)"),
    },
    {
        .algorithm = &mz_dfs_stack,
        .family = MZ_FAMILY_UNINFORMED,
        .summary = N_("Takes the newest node that it has found"),
        .lines = &best_first_lines,
        .idea = N_("This is breadth-first search with a stack in place of the queue. It pushes all "
                   "of a node’s neighbours at once, so the last of them is taken first."),
        .strengths =
            N_("It needs no recursion, and differs from breadth-first search in one word."),
        .weaknesses = N_("It pays no heed to cost or to where the goal is, and its order is not "
                         "that of the recursive search."),
        .uses = N_("Testing whether a goal can be reached at all, and flood fills."),
        .pseudocode = N_("stack ← [start]\n"
                         "while the stack is not empty:\n"
                         "  take the node on top\n"
                         "  if it is a goal: done\n"
                         "  close it\n"
                         "  for each neighbour never seen:\n"
                         "    push it on the stack\n"
                         "there is no path"),
    },
};

const MzAbout *mz_about_get(const MzAlgorithm *algorithm) {
  for (gsize i = 0; i < G_N_ELEMENTS(abouts); i++)
    if (abouts[i].algorithm == algorithm)
      return &abouts[i];
  g_assert_not_reached();
}

const char *mz_family_get_name(MzFamily family) {
  static const char *const names[MZ_FAMILY_COUNT] = {
      [MZ_FAMILY_BEST_FIRST] = N_("Heuristic search"),
      [MZ_FAMILY_DEEPENING] = N_("Iterative deepening"),
      [MZ_FAMILY_UNINFORMED] = N_("Uninformed search"),
      [MZ_FAMILY_VARIANTS] = N_("Variants of A*"),
  };
  return _(names[family]);
}
