#include "mz-example.h"

#include "mz-maze-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define FIRST N_("A* and IDA*")
#define RIVALS N_("Which Search Wins?")
#define RULES N_("A Closer Look at A*")
#define GRAPHS N_("Graphs Where the Rules Matter")
#define PUZZLES N_("Sliding Puzzles")

/* tests/model/test-examples.c checks every number in these hints. */
static const MzExample examples[] = {
    {
        .id = "maze",
        .section = FIRST,
        .title = N_("A* in a Maze"),
        .summary = N_("The cheapest path, guided by a guess"),
        .hint = N_("A* always expands the open cell with the lowest f. It finds the cheapest path, "
                   "of cost 66, with 246 cells expanded."),
        .text = "###############################\n"
                "#S....#.#.....#.........#.....#\n"
                "#.###.#.#.#####.#.#####.#####.#\n"
                "#.#.....#...#...#.....#.......#\n"
                "#.#.#####.#.#.#######.#######.#\n"
                "#.#.......#...#.....#.......#.#\n"
                "#.#.#############.#.#######.#.#\n"
                "#.#.......#.......#.#.....#.#.#\n"
                "#.#######.###.#.###.#.###.#.###\n"
                "#...#...#...#.#.#.....#.#.#...#\n"
                "###.#.#####.#.#.#.#.###.#.###.#\n"
                "#...#.....#...#.#.#.....#.....#\n"
                "#.###.###.#.#####.###.#######.#\n"
                "#...#...#.#.#...#...#.........#\n"
                "###.###.#.#.#.#.###.#.#########\n"
                "#...#...#...#.#.....#.#.....#.#\n"
                "#.###########.#######.###.#.#.#\n"
                "#...#...#...#.#.....#.....#...#\n"
                "###.#.#.#.#.#.#.###.#########.#\n"
                "#.....#...#...#...#..........G#\n"
                "###############################\n",
    },
    {
        .id = "open-grid",
        .section = FIRST,
        .title = N_("IDA* on an Open Grid"),
        .summary = N_("The same answer in far less memory"),
        .hint = N_("IDA* keeps only its current path, so it starts again for each of 3 iterations. "
                   "It holds at most 19 cells, where A* holds 83."),
        .text = ".....................\n"
                ".....................\n"
                ".....................\n"
                ".....................\n"
                ".....................\n"
                "..........#..........\n"
                "...S......#......G...\n"
                "..........#..........\n"
                ".....................\n"
                ".....................\n"
                ".....................\n"
                ".....................\n"
                ".....................\n",
        .options = {[MZ_OPTION_ALGORITHM] = "ida"},
    },
    {
        .id = "thresholds",
        .section = FIRST,
        .title = N_("IDA*’s Thresholds"),
        .summary = N_("Each iteration may go a little further"),
        .hint = N_("IDA* starts again each time its threshold rises, through 4, 6, 8 and 10, until "
                   "it can get round the wall."),
        .text = "............\n"
                "............\n"
                "......#.....\n"
                "......#.....\n"
                "....S.#.G...\n"
                "......#.....\n"
                "......#.....\n"
                "............\n"
                "............\n",
        .options = {[MZ_OPTION_ALGORITHM] = "ida"},
    },
    {
        .id = "one-wall",
        .section = FIRST,
        .title = N_("One Wall Ruins IDA*"),
        .summary = N_("The price of remembering nothing"),
        .hint = N_("The same 72 cells are expanded again and again. One wall takes IDA* from 11 "
                   "expansions to 32,990, where A* needs 90."),
        .text = "................\n"
                "................\n"
                "................\n"
                "..........#.....\n"
                "..........#.....\n"
                "..........#.....\n"
                "..S.......#..G..\n"
                "..........#.....\n"
                "..........#.....\n"
                "..........#.....\n"
                "................\n"
                "................\n"
                "................\n",
        .options = {[MZ_OPTION_ALGORITHM] = "ida"},
    },
    {
        .id = "caves",
        .section = RIVALS,
        .title = N_("Four Searches Race"),
        .summary = N_("One cave, four ways through it"),
        .hint = N_("For the cheapest path, Dijkstra expands 1,083 cells and A* 252. Greedy search "
                   "expands only 93, but its path costs more."),
        .text = "############################################################\n"
                "###########################..###############################\n"
                "###############.##########....##############..##.#####...###\n"
                "###S..########..##########.....####...######......###....###\n"
                "##.....########.##########..............######....##.....###\n"
                "##.....####################..............######..##......###\n"
                "###....####..##############...............#####..........###\n"
                "###...####....######...####...............#####..........###\n"
                "##...#####.....####....#####.............#######..........##\n"
                "##....###.......##......#####...........########..........##\n"
                "##......................####...###......#####.###.........##\n"
                "##.........##..........####...#####.....####..####........##\n"
                "##........#####.......####....#####......###..####...##...##\n"
                "##........######.....#####....#####......###..####........##\n"
                "##........#######....######...######..........####.......###\n"
                "##........#######.....######.#######..........####......####\n"
                "#........#######......#############............##.......####\n"
                "#.......########.......#########........................####\n"
                "#.....##########.......########.........................####\n"
                "##...###########......########....###...................####\n"
                "##...###########.....########....#####.........##......#####\n"
                "##....##########....####........######.....#######.....#####\n"
                "##.....#########...#####........######....########.....#####\n"
                "##.....###..###....#####........####......#########....#####\n"
                "###...###...........####.......####.......###..####.....####\n"
                "########.............###......#####......###.....#......####\n"
                "#######.......................#####.....###..............###\n"
                "#####.........................#####.....##...............###\n"
                "####...........................####....###..........###..###\n"
                "####...........................####....####........#########\n"
                "###.......####.................#####...########....#########\n"
                "###......#####.................#####...#########....########\n"
                "##.......#####..................###.....#######......#######\n"
                "##........###........##..................................###\n"
                "###.......###......#####..................................##\n"
                "###.......###.....######............##...................###\n"
                "###.......####....######..........#####................G####\n"
                "####.....######..##########..###############..........######\n"
                "############################################################\n"
                "############################################################\n",
        .options = {[MZ_OPTION_ALGORITHM] = "dijkstra", [MZ_OPTION_MOVES] = "8"},
        .rivals = {"dijkstra", "astar", "bi-astar", "greedy"},
    },
    {
        .id = "greedy-trap",
        .section = RIVALS,
        .title = N_("Greedy in a Trap"),
        .summary = N_("Straight at the goal is not cheapest"),
        .hint = N_("Greedy search heads straight into the winding corridor, at a cost of 25. The "
                   "cheapest path goes round the outside for 19."),
        .text = "................\n"
                "..############..\n"
                ".......#...#.#..\n"
                ".S...#.#.#.#.#G.\n"
                ".....#.#.#.#.#..\n"
                ".....#...#......\n"
                "..############..\n"
                "................\n",
        .options = {[MZ_OPTION_ALGORITHM] = "greedy"},
    },
    {
        .id = "terrain",
        .section = RIVALS,
        .title = N_("Round the Swamp"),
        .summary = N_("Fewer moves can cost more"),
        .hint = N_("A* goes round the swamp in 23 moves, at a cost of 23. Breadth-first search "
                   "wades through in 13 moves, at a cost of 41."),
        .text = "................\n"
                "......999.......\n"
                "......999.......\n"
                ".....39993......\n"
                ".....39993......\n"
                ".S...39993....G.\n"
                ".....39993......\n"
                ".....39993......\n"
                "......999.......\n"
                "......999.......\n",
    },
    {
        .id = "jumps",
        .section = RIVALS,
        .title = N_("Jump Points"),
        .summary = N_("Scan whole lines, stop at corners"),
        .hint = N_("Jump point search scans whole lines at once. It expands 4 cells, where A* "
                   "expands 93 for a path of the same cost."),
        .text = "..................\n"
                ".S................\n"
                "............#.....\n"
                "............#.....\n"
                "............#.....\n"
                "............#.....\n"
                "............#.....\n"
                "............#.....\n"
                "............#.....\n"
                "............#...G.\n"
                "............#.....\n"
                "..................\n",
        .options = {[MZ_OPTION_ALGORITHM] = "jps", [MZ_OPTION_MOVES] = "8"},
    },
    {
        .id = "new-parent",
        .section = RULES,
        .title = N_("A Better Parent"),
        .summary = N_("A cheaper path to an open cell"),
        .hint = N_("Watch the arrow in cell (4, 1). It is opened at step 6 with g = 48, then finds "
                   "a cheaper parent at step 8 (g = 34) and step 10 (g = 28)."),
        .text = "............\n"
                "......#.....\n"
                "......#.....\n"
                "..S...#..G..\n"
                "......#.....\n"
                "......#.....\n"
                "......#.....\n"
                "............\n",
        .options = {[MZ_OPTION_MOVES] = "8", [MZ_OPTION_COSTS] = "10-14"},
    },
    {
        .id = "ties",
        .section = RULES,
        .title = N_("Breaking Ties"),
        .summary = N_("When every f is equal, order is all"),
        .hint = N_("Every cell has f = 18, so the tie rule decides. Oldest first expands 95 cells, "
                   "and newest first only 18."),
        .text = "S...........\n"
                "............\n"
                "............\n"
                "............\n"
                "............\n"
                "............\n"
                "............\n"
                "...........G\n",
        .options = {[MZ_OPTION_TIES] = "oldest"},
    },
    {
        .id = "overestimate",
        .section = RULES,
        .title = N_("A Heuristic That Overestimates"),
        .summary = N_("Guess too high, miss the cheapest"),
        .hint = N_("With diagonal moves, Manhattan guesses 170 when the cheapest path costs 134, "
                   "so A* settles for 164. Try the octile heuristic."),
        .text = ".............\n"
                "...........G.\n"
                "...#.........\n"
                "...#.........\n"
                "...#.........\n"
                "...#....###..\n"
                "...#.........\n"
                "...#.........\n"
                ".S...........\n",
        .options = {[MZ_OPTION_MOVES] = "8",
                    [MZ_OPTION_COSTS] = "10-14",
                    [MZ_OPTION_HEURISTIC] = "manhattan"},
    },
    {
        .id = "romania",
        .section = RULES,
        .title = N_("Romania"),
        .summary = N_("The textbook’s trip to Bucharest"),
        .hint = N_("A* reaches Bucharest at a cost of 450, but goes on until it is taken, at 418. "
                   "That takes 5 expansions. The distances are from Russell and Norvig’s "
                   "Artificial Intelligence: A Modern Approach."),
        .text = "start: Arad\n"
                "goal: Bucharest\n"
                "Oradea Zerind 71\n"
                "Oradea Sibiu 151\n"
                "Zerind Arad 75\n"
                "Arad Sibiu 140\n"
                "Arad Timisoara 118\n"
                "Timisoara Lugoj 111\n"
                "Lugoj Mehadia 70\n"
                "Mehadia Drobeta 75\n"
                "Drobeta Craiova 120\n"
                "Sibiu Fagaras 99\n"
                "Sibiu Rimnicu 80\n"
                "Rimnicu Craiova 146\n"
                "Rimnicu Pitesti 97\n"
                "Craiova Pitesti 138\n"
                "Fagaras Bucharest 211\n"
                "Pitesti Bucharest 101\n"
                "Bucharest Giurgiu 90\n"
                "Bucharest Urziceni 85\n"
                "Urziceni Hirsova 98\n"
                "Hirsova Eforie 86\n"
                "Urziceni Vaslui 142\n"
                "Vaslui Iasi 92\n"
                "Iasi Neamt 87\n"
                "h: Oradea=380, Zerind=374, Arad=366, Timisoara=329, Lugoj=244\n"
                "h: Mehadia=241, Drobeta=242, Craiova=160, Sibiu=253, Rimnicu=193\n"
                "h: Fagaras=176, Pitesti=100, Bucharest=0, Giurgiu=77, Urziceni=80\n"
                "h: Hirsova=151, Eforie=161, Vaslui=199, Iasi=226, Neamt=234\n"
                "at: Oradea=13 90, Zerind=5 76, Arad=0 62, Timisoara=0 43, Lugoj=14 30\n"
                "at: Mehadia=14 15, Drobeta=13 0, Craiova=42 0, Sibiu=30 58, Rimnicu=36 40\n"
                "at: Fagaras=57 58, Pitesti=59 29, Bucharest=82 17, Giurgiu=74 0, Urziceni=98 31\n"
                "at: Hirsova=122 28, Eforie=126 8, Vaslui=114 56, Iasi=104 73, Neamt=80 84\n",
    },
    {
        .id = "too-high",
        .section = GRAPHS,
        .title = N_("One h Too High"),
        .summary = N_("A bad guess hides the best way"),
        .hint = N_("B has h = 8, though the goal is only 4 from there. So A* never expands B, and "
                   "settles for 9 when the cheapest path costs 7. Try a lower h."),
        .text = "start: S\n"
                "goal: G\n"
                "S A 2\n"
                "S B 3\n"
                "A G 7\n"
                "B C 2\n"
                "C G 2\n"
                "h: S=6, A=5, B=8, C=2, G=0\n"
                "at: S=0 2, A=3 4, B=2 0, C=4 0, G=6 2\n",
    },
    {
        .id = "reopening",
        .section = GRAPHS,
        .title = N_("An Inconsistent h"),
        .summary = N_("Admissible is not always enough"),
        .hint = N_("No h is too high, but h falls by 5 from A to C, over an edge of cost 1. So C "
                   "is closed too soon: graph search ends with cost 9, and reopening with 7."),
        .text = "start: S\n"
                "goal: G\n"
                "S -> A 2\n"
                "S -> B 1\n"
                "A -> C 1\n"
                "B -> C 4\n"
                "C -> G 4\n"
                "h: S=3, A=5, B=1, C=0, G=0\n"
                "at: S=0 2, A=2 4, B=2 0, C=4 2, G=6.5 2\n",
        .varied = MZ_OPTION_REPEATS,
        .rivals = {"auto", "reopen"},
    },
    {
        .id = "tree-search",
        .section = GRAPHS,
        .title = N_("Tree or Graph Search"),
        .summary = N_("Many ways lead to the same node"),
        .hint = N_("Both find a path of cost 8. Graph search makes 8 expansions, one for each node "
                   "before the goal. Tree search follows every way to each node, and makes 26."),
        .text = "start: S\n"
                "goal: G\n"
                "S A 1\n"
                "S C 2\n"
                "A B 2\n"
                "A D 2\n"
                "C D 2\n"
                "C F 1\n"
                "B E 2\n"
                "D E 1\n"
                "D H 2\n"
                "F H 2\n"
                "E G 4\n"
                "H G 4\n"
                "at: S=0 4, A=2.5 4, B=5 4, C=0 2, D=2.5 2, E=5 2, F=0 0, H=2.5 0, G=5 0\n",
        .options = {[MZ_OPTION_ALGORITHM] = "dijkstra"},
        .varied = MZ_OPTION_REPEATS,
        .rivals = {"auto", "path"},
    },
    {
        .id = "early-goal",
        .section = GRAPHS,
        .title = N_("A Goal Tested Too Early"),
        .summary = N_("The first way found is not the best"),
        .hint = N_("A search that stops as soon as it generates the goal pays 10. One that waits "
                   "until the goal is taken finds a way for 7."),
        .text = "start: S\n"
                "goal: G\n"
                "S A 1\n"
                "S B 2\n"
                "A G 9\n"
                "B C 2\n"
                "C G 3\n"
                "at: S=0 2, A=3 4, B=2 0, C=4 0, G=6 2\n",
        .options = {[MZ_OPTION_ALGORITHM] = "dijkstra", [MZ_OPTION_GOAL_TEST] = "generated"},
        .varied = MZ_OPTION_GOAL_TEST,
        .rivals = {"generated", "taken"},
    },
    {
        .id = "eight-puzzle",
        .section = PUZZLES,
        .title = N_("The Classic 8-Puzzle"),
        .summary = N_("Five moves, with the whole tree in view"),
        .hint = N_("Each tile shows its share of h, which begins at 5. That is exactly right, so "
                   "A* expands just 5 boards."),
        .text = "2 8 3\n"
                "1 6 4\n"
                "7 0 5\n"
                "\n"
                "1 2 3\n"
                "8 0 4\n"
                "7 6 5\n",
    },
    {
        .id = "misplaced",
        .section = PUZZLES,
        .title = N_("Misplaced Tiles or Manhattan?"),
        .summary = N_("A better guess saves work"),
        .hint = N_("Both find the best solution, of 20 moves. A* expands 2,587 boards by counting "
                   "misplaced tiles, and only 130 by Manhattan distance."),
        .text = "7 2 4\n"
                "5 0 6\n"
                "8 3 1\n",
        .options = {[MZ_OPTION_HEURISTIC] = "misplaced"},
        .varied = MZ_OPTION_HEURISTIC,
        .rivals = {"misplaced", "manhattan"},
    },
    {
        .id = "hardest",
        .section = PUZZLES,
        .title = N_("The Hardest 8-Puzzle"),
        .summary = N_("No board is further from the goal"),
        .hint = N_("It needs 31 moves, and no board needs more. IDA* takes 6 iterations, and never "
                   "holds over 32 boards. Press End to skip to the solution."),
        .text = "8 6 7\n"
                "2 5 4\n"
                "3 0 1\n",
        .options = {[MZ_OPTION_ALGORITHM] = "ida"},
    },
    {
        .id = "fifteen",
        .section = PUZZLES,
        .title = N_("A* and IDA* on a 15-Puzzle"),
        .summary = N_("One runs out of room, and one finishes"),
        .hint = N_("Press End and watch the memory. A* gives up at 10,000,000 boards. IDA* holds "
                   "at most 59, and finds the best solution, of 58 moves."),
        .text = "15 7 5 14\n"
                "2 3 13 10\n"
                "6 1 0 4\n"
                "8 12 11 9\n",
        .rivals = {"astar", "ida"},
    },
    {
        .id = "patterns",
        .section = PUZZLES,
        .title = N_("What a Pattern Database Buys"),
        .summary = N_("Tables built once, for a far better h"),
        .hint = N_("Press End. For the same 49 moves, IDA* expands 1,452,511 boards with Manhattan "
                   "distance, and 5,941 with pattern databases."),
        .text = "9 4 5 6\n"
                "3 8 0 14\n"
                "11 13 10 15\n"
                "2 1 7 12\n",
        .options = {[MZ_OPTION_ALGORITHM] = "ida", [MZ_OPTION_HEURISTIC] = "manhattan"},
        .varied = MZ_OPTION_HEURISTIC,
        .rivals = {"manhattan", "patterns"},
    },
};

guint mz_example_count(void) {
  return G_N_ELEMENTS(examples);
}

const MzExample *mz_example_get(guint index) {
  g_assert(index < mz_example_count());
  return &examples[index];
}

const MzExample *mz_example_find(const char *id) {
  for (guint i = 0; i < mz_example_count(); i++)
    if (g_str_equal(examples[i].id, id))
      return &examples[i];
  return NULL;
}

MzWorld *mz_example_make_world(const MzExample *example) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(example->text, strlen(example->text));
  g_autoptr(MzMazeFile) file = mz_maze_file_parse(bytes, NULL, NULL);
  g_assert(file != NULL);
  return mz_maze_file_dup_world(file);
}

MzOptions mz_example_get_options(const MzExample *example) {
  g_autoptr(MzWorld) world = mz_example_make_world(example);
  MzOptions options = mz_options_default_for(mz_world_get_kind(world));
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    if (example->options[option] != NULL &&
        !mz_options_parse(&options, option, example->options[option], NULL))
      g_assert_not_reached();
  return options;
}

guint mz_example_get_panes(const MzExample *example, MzOptions panes[MZ_EXAMPLE_MOST_PANES]) {
  guint count = 0;
  panes[0] = mz_example_get_options(example);
  for (; count < MZ_EXAMPLE_MOST_PANES && example->rivals[count] != NULL; count++) {
    panes[count] = panes[0];
    if (!mz_options_parse(&panes[count], example->varied, example->rivals[count], NULL))
      g_assert_not_reached();
  }
  return MAX(count, 1);
}
