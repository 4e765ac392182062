/* Headlines, against runs worked by hand. */
#include "mz-headline.h"
#include "mz-test.h"
#include "mz-timeline.h"

#define RULES "S..#./.#.../...#G" /* the example in docs/rules.md */
#define BEND "S#G/..."

typedef struct {
  const char *rows;
  const char *rules;
  guint step;
  const char *lines; /* joined by " | " */
} Worked;

static const Worked steps[] = {
    {RULES, "", 1,
     "Take (0, 0): it is the only choice | f = g + h = 0 + 6 = 6 | It opens 2 nodes."},
    {RULES, "", 5,
     "Take (3, 1): the newest wins a tie | f = g + h = 4 + 2 = 6 | (2, 2) and 1 more also have f = "
     "6."},
    {RULES, "ties=oldest", 2,
     "Take (0, 1): the oldest wins a tie | f = g + h = 1 + 5 = 6 | (1, 0) also has f = 6."},
    {RULES, "ties=low-h", 3,
     "Take (2, 0): the lowest h wins a tie | f = g + h = 2 + 4 = 6 | (0, 1) also has f = 6, with h "
     "= 5."},
    {RULES, "weight=2", 3,
     "Take (2, 0): it has the lowest f | f = g + 2h = 2 + 2 × 4 = 10 | (0, 1) waits with f = 11."},
    {"S.##/..#G/..#./....", "moves=8 costs=10-14", 4,
     "(0, 2) gets a better parent, (0, 1) | Its g falls from 28 to 20 | (0, 1) was taken with f = "
     "40."},
    {RULES, "", 7,
     "Found the cheapest path: cost 6 | 6 expansions | The goal was the next node to be taken."},
    {RULES, "algorithm=dijkstra", 3,
     "Take (0, 1): it has the lowest g | g = 1 | (2, 0) waits with g = 2."},
    {RULES, "algorithm=greedy", 3,
     "Take (2, 0): it has the lowest h | h = 4 | (0, 1) waits with h = 5."},
    {"SG", "algorithm=greedy", 2,
     "Found a path of cost 1 | 1 expansion | This search does not promise the cheapest path."},
    {RULES, "algorithm=bfs", 2,
     "Take (0, 1): it has waited longest | g = 1 | (1, 0) is next in the queue."},
    {".S.G", "algorithm=dfs", 2,
     "Expand (0, 0): it is next in order | g = 1 | It extends the path from (1, 0)."},
    {".S.G", "algorithm=dfs", 3,
     "Back up 1 node, then expand (2, 0) | g = 1 | (1, 0) still had a neighbour to try."},
    {BEND, "algorithm=ida", 1,
     "Iteration 1: the threshold is 2 | f = g + h = 0 + 2 = 2 | That is the f of the start, (0, "
     "0)."},
    {BEND, "algorithm=ida", 2,
     "Iteration 2: the threshold rises to 4 | lowest f over 2 = 4 | The search starts again from "
     "(0, 0)."},
    {BEND, "algorithm=ida", 3,
     "Expand (0, 1): f is within the threshold | f = g + h = 1 + 3 = 4 ≤ 4 | It extends the path "
     "from (0, 0)."},
    {BEND, "algorithm=ida", 6,
     "Found the cheapest path: cost 4 | 5 expansions in 2 iterations | The last iteration made 4 "
     "of them."},
    /* Down is tried first, and leads only into terrain. */
    {"S../.#./9.G", "algorithm=ida", 3,
     "Cut off (0, 2): f is over the threshold | f = g + h = 10 + 2 = 12 > 4 | Back up 1 node, then "
     "expand (1, 0)."},
    /* Down and right reach (1, 1) first. After right, it has the lowest f, but is in the table. */
    {"S../..#/###/.G.", "algorithm=ida-table", 9,
     "Skip (1, 1): reached as cheaply before | g = 2 is no lower than in the table | Expand (2, 0) "
     "instead."},
    {"SG", "algorithm=ida-doubling", 2,
     "Found the cheapest path: cost 1 | 1 expansion in 1 iteration | Nothing that is left could "
     "lead to a cheaper one."},
    {"S.G", "algorithm=bi-astar", 1,
     "Take (0, 0): it is the only choice | From the start: f = g + h = 0 + 2 = 2 | It opens 1 "
     "node."},
    {"S.G", "algorithm=bi-astar", 2,
     "The two sides meet at (1, 0) | cost = 1 + 1 = 2 | (2, 0) was taken with f = 2."},
    {"S..G", "algorithm=jps", 1,
     "Jump from (0, 0) to (3, 0) | There, f = g + h = 3 + 0 = 3 | Cells scanned: 3. Jump points "
     "opened: 1."},
    {BEND, "algorithm=fringe", 2,
     "Iteration 2: the threshold rises to 4 | lowest f over 2 = 4 | The search goes on with (0, "
     "1)."},
    {"S..G/#.##", "algorithm=fringe", 2,
     "Take (1, 0): newest within the threshold | f = g + h = 1 + 2 = 3 ≤ 3 | (1, 1) is kept for "
     "later, with f = 5."},
    {"S..G", "algorithm=theta", 2,
     "Take (1, 0): it is the only choice | f = g + h = 1 + 2 = 3 | (2, 0) links straight back to "
     "(0, 0)."},
    {"S#G", "", 2, "There is no path | 1 expansion | The open list is empty."},
    {RULES, "limit=2", 3, "Gave up at the limit | 2 expansions | No path was found by then."},
};

#define CORRIDOR "S.................................G"

static const Worked stretches[] = {
    {CORRIDOR, "", 0, "Nothing has been expanded yet |  | "},
    {CORRIDOR, "algorithm=dijkstra", 29,
     "Taking the open node with the lowest g | At step 1, g = 0 | "},
    {CORRIDOR, "algorithm=dijkstra", 32,
     "Taking the open node with the lowest g | At step 30, g = 29 | "},
    {CORRIDOR, "algorithm=bi-astar", 31,
     "Searching from both ends in turn | At step 30, f = 34 | "},
    {BEND, "algorithm=ida", 4,
     "Iteration 2: the threshold is 4 | Iteration 1 made 1 expansion | Any node with a higher f is "
     "cut off."},
};

static const MzPicture *go_to(MzTimeline *timeline, guint64 step) {
  g_assert_true(mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64));
  return mz_timeline_get_picture(timeline);
}

static MzHeadline headline_of(MzTimeline *timeline, guint64 step) {
  const MzPicture *picture = go_to(timeline, step);
  g_autoptr(MzOpenList) open = mz_open_list_new(picture, picture->tally.side);
  return mz_headline_of_step(picture, mz_timeline_get_events(timeline), open);
}

static char *join(const MzHeadline *headline) {
  return g_strjoin(" | ", headline->title, headline->arithmetic, headline->aside, NULL);
}

static void check_worked(const Worked *run, gboolean is_stretch) {
  g_auto(MzMaze) maze = mz_test_maze(run->rows);
  const MzOptions options = mz_test_options(run->rules);
  g_autoptr(MzTimeline) timeline = mz_timeline_new(mz_test_search(&maze, &options, NULL));
  g_auto(MzHeadline) headline = is_stretch ? mz_headline_of_stretch(go_to(timeline, run->step))
                                           : headline_of(timeline, run->step);
  g_autofree char *lines = join(&headline);
  g_assert_cmpstr(lines, ==, run->lines);
}

static void test_worked(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
    check_worked(&steps[i], FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS(stretches); i++)
    check_worked(&stretches[i], TRUE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/headline/worked", test_worked);
  return g_test_run();
}
