/* The sentences about a step, against runs worked by hand. */
#include "mz-explain-state.h"
#include "mz-explain-step.h"
#include "mz-test.h"
#include "mz-timeline.h"

#define RULES "S..#./.#.../...#G" /* the example in docs/rules.md */
#define BEND "S#G/..."
#define SQUARE "S../.../..G"

typedef struct {
  const char *rows;
  const char *rules;
  guint step;
  const char *sentence;
} Worked;

static const Worked worked[] = {
    {RULES, "ties=newest", 1,
     "(0, 0) is taken because it has the lowest f = g + h = 0 + 6 = 6. No other node was open. It "
     "opens (0, 1), (1, 0)."},
    {RULES, "ties=newest", 5,
     "(3, 1) is taken because it has the lowest f = g + h = 4 + 2 = 6. (2, 2) and 1 more also had "
     "f = 6. The tie goes to (3, 1), which entered the open list later. It opens (4, 1)."},
    {RULES, "ties=newest", 7,
     "The goal (4, 2) is next to be taken, so the search ends with cost 6."},
    {RULES, "ties=oldest", 2,
     "(0, 1) is taken because it has the lowest f = g + h = 1 + 5 = 6. (1, 0) also had f = 6. The "
     "tie goes to (0, 1), which entered the open list earlier. It opens (0, 2)."},
    {RULES, "ties=low-h", 2,
     "(1, 0) is taken because it has the lowest f = g + h = 1 + 5 = 6. (0, 1) also had f = 6. "
     "Their h is equal too. The tie goes to (1, 0), which entered the open list later. It opens "
     "(2, 0)."},
    {RULES, "ties=low-h", 3,
     "(2, 0) is taken because it has the lowest f = g + h = 2 + 4 = 6. (0, 1) also had f = 6. The "
     "tie goes to (2, 0), which has the lower h: 4 against 5. It opens (2, 1)."},
    {RULES, "weight=2", 3,
     "(2, 0) is taken because it has the lowest f = g + 2h = 2 + 2 × 4 = 10. Next lowest was (0, "
     "1), with f = 11. It opens (2, 1)."},
    /* The heuristic leads east to (1, 1), whose diagonal opens (0, 2) at 28; (0, 1) offers 20. */
    {"S.##/..#G/..#./....", "moves=8 costs=10-14", 4,
     "(0, 1) is taken because it has the lowest f = g + h = 10 + 30 = 40. Next lowest was (1, 2), "
     "with f = 48. It improves (0, 2) from g = 28 to 20."},
    {BEND, "algorithm=ida", 1,
     "The first threshold is the f of the start, 2. (0, 0) has f = g + h = 0 + 2 = 2, within the "
     "threshold of 2, so it is expanded."},
    {BEND, "algorithm=ida", 2,
     "The move from (0, 0) to (0, 1) is cut off: f = g + h = 1 + 3 = 4 is over the threshold of 2. "
     "Nothing more is within 2, so iteration 2 raises the threshold to the lowest f that was over "
     "it, 4. (0, 0) has f = g + h = 0 + 2 = 2, within the threshold of 4, so it is expanded."},
    {BEND, "algorithm=ida", 6,
     "The goal (2, 0) is next to be taken, so the search ends with cost 4."},
    {SQUARE, "algorithm=ida", 2,
     "(0, 1) has f = g + h = 1 + 3 = 4, within the threshold of 4, so it is expanded. It is the "
     "best untried neighbour of (0, 0). (1, 0) also has f = 4, but comes after (0, 1) in the "
     "neighbour order."},
    {".S.G", "algorithm=ida-table", 2,
     "(2, 0) has f = g + h = 1 + 1 = 2, within the threshold of 2, so it is expanded. It is the "
     "best untried neighbour of (1, 0). (0, 0) waits for (2, 0), because its f is higher: 4 "
     "against 2."},
    {"S#G", "algorithm=ida", 2,
     "The search backs up 1 node. Nothing is left to try. So there is no path."},
    {"SG", "algorithm=ida-doubling", 2,
     "The goal is reached at cost 1, and the iteration goes on to look for less. The search backs "
     "up 1 node. The iteration is over, so its best path, of cost 1, stands."},
    {RULES, "algorithm=dijkstra", 3,
     "(0, 1) is taken because it has the lowest g = 1. Next lowest was (2, 0), with g = 2. It "
     "opens (0, 2)."},
    {RULES, "algorithm=greedy", 3,
     "(2, 0) is taken because it has the lowest h = 4. Next lowest was (0, 1), with h = 5. It "
     "opens (2, 1)."},
    {RULES, "algorithm=bfs", 2,
     "(0, 1) is taken because it has waited longest in the queue. It opens (0, 2)."},
    {".S.G", "algorithm=dfs", 3,
     "The search backs up 1 node. (2, 0) is the first neighbour of (1, 0), in order, that was "
     "never expanded."},
    {"S.G", "algorithm=bi-astar", 2,
     "It is the turn of the search from the goal. (2, 0) is taken because it has the lowest f = g "
     "+ h = 0 + 2 = 2. No other node was open. It opens (1, 0). The two sides meet at (1, 0), on a "
     "path of cost 2."},
    {"S..G", "algorithm=jps", 1,
     "(0, 0) is taken because it has the lowest f = g + h = 0 + 3 = 3. No other node was open. It "
     "scans 3 cells. It opens (3, 0)."},
    {BEND, "algorithm=fringe", 2,
     "Nothing more is within 2, so iteration 2 raises the threshold to the lowest f that was over "
     "it, 4. (0, 1) has f = g + h = 1 + 3 = 4, and is the newest node within the threshold of 4. "
     "It opens (1, 1)."},
    {"S..G", "algorithm=theta", 2,
     "(1, 0) is taken because it has the lowest f = g + h = 1 + 2 = 3. No other node was open. It "
     "opens (2, 0)."},
    {"S#G", "", 2, "The open list is empty. So there is no path."},
    {RULES, "limit=2", 3, "The search gives up at its limit of 2 expansions."},
};

static const MzPicture *go_to(MzTimeline *timeline, guint64 step) {
  g_assert_true(mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64));
  return mz_timeline_get_picture(timeline);
}

static char *explain(MzTimeline *timeline, guint64 step) {
  const MzPicture *picture = go_to(timeline, step);
  g_autoptr(MzOpenList) open = mz_open_list_new(picture, picture->tally.side);
  return mz_explain_step(picture, mz_timeline_get_events(timeline), open);
}

static MzTimeline *begin(const Worked *run) {
  g_auto(MzMaze) maze = mz_test_maze(run->rows);
  const MzOptions options = mz_test_options(run->rules);
  return mz_timeline_new(mz_test_search(&maze, &options, NULL));
}

static void test_worked(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(worked); i++) {
    g_autoptr(MzTimeline) timeline = begin(&worked[i]);
    g_autofree char *sentence = explain(timeline, worked[i].step);
    g_assert_cmpstr(sentence, ==, worked[i].sentence);
  }
}

static void check_cell(Worked run, MzPoint point) {
  g_autoptr(MzTimeline) timeline = begin(&run);
  const MzPicture *picture = go_to(timeline, run.step);
  g_autofree char *text = mz_explain_values(picture, mz_timeline_get_events(timeline), NULL,
                                            mz_test_state(&picture->problem, point));
  g_assert_cmpstr(text, ==, run.sentence);
}

static void test_why_not_this_cell(void) {
  check_cell((Worked){RULES, "", 3,
                      "(0, 1) has f = g + h = 1 + 5 = 6, by way of (0, 0). (2, 0) also had f = 6. "
                      "The tie goes to (2, 0), which entered the open list later."},
             (MzPoint){0, 1});
  check_cell(
      (Worked){
          RULES, "", 3,
          "(1, 0) has f = g + h = 1 + 5 = 6, by way of (0, 0). It was expanded once, at step 2."},
      (MzPoint){1, 0});
  check_cell((Worked){SQUARE, "algorithm=ida", 2,
                      "(1, 0) also has f = 4, but comes after (0, 1) in the neighbour order."},
             (MzPoint){1, 0});
  check_cell(
      (Worked){SQUARE, "algorithm=dfs", 2, "(1, 0) comes after (0, 1) in the neighbour order."},
      (MzPoint){1, 0});
  check_cell((Worked){SQUARE, "algorithm=ida", 3,
                      "(1, 0) also has f = 4, but comes after (0, 1) in the neighbour order. Its "
                      "turn from (0, 0) comes when the branch through (0, 1) is finished."},
             (MzPoint){1, 0});
  check_cell((Worked){"S.#G/....", "algorithm=ida", 3,
                      "(1, 0) has not been reached in this iteration. Times expanded: 1, and in "
                      "this iteration 0."},
             (MzPoint){1, 0});
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/steps/worked", test_worked);
  g_test_add_func("/steps/why-not-this-cell", test_why_not_this_cell);
  return g_test_run();
}
