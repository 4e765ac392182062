/* Headlines, against runs worked by hand and a plain reading of the pictures around each step. */
#include "mz-headline.h"
#include "mz-prose.h"
#include "mz-test.h"
#include "mz-timeline.h"

#include <math.h>
#include <string.h>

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
     "Take (0, 0): it is the only choice | f = g + h = 0 + 6 = 6 | It opens 2 cells."},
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
     "Found the cheapest path: cost 6 | 6 expansions | The goal was the next cell to be taken."},
    {RULES, "algorithm=dijkstra", 3,
     "Take (0, 1): it has the lowest g | g = 1 | (2, 0) waits with g = 2."},
    {RULES, "algorithm=greedy", 3,
     "Take (2, 0): it has the lowest h | h = 4 | (0, 1) waits with h = 5."},
    {"SG", "algorithm=greedy", 2,
     "Found a path of cost 1 | 1 expansion | This search does not promise the cheapest path."},
    {RULES, "algorithm=bfs", 2,
     "Take (0, 1): it has waited longest | g = 1 | (1, 0) is next in the queue."},
    {".S.G", "algorithm=dfs", 2,
     "Expand (0, 0): the first new neighbour | g = 1 | It extends the path from (1, 0)."},
    {".S.G", "algorithm=dfs", 3,
     "Back up 1 cell, then expand (2, 0) | g = 1 | (1, 0) still had a neighbour to try."},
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
     "Cut off (0, 2): f is over the threshold | f = g + h = 10 + 2 = 12 > 4 | Back up 1 cell, then "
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
     "cell."},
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
     "Taking the open cell with the lowest g | At step 1, g = 0 | "},
    {CORRIDOR, "algorithm=dijkstra", 32,
     "Taking the open cell with the lowest g | At step 30, g = 29 | "},
    {CORRIDOR, "algorithm=bi-astar", 31,
     "Searching from both ends in turn | At step 30, f = 34 | "},
    {BEND, "algorithm=ida", 4,
     "Iteration 2: the threshold is 4 | Iteration 1 made 1 expansion | Any cell with a higher f is "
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

/* Every step of random runs */

typedef struct {
  const MzPicture *before;
  const MzPicture *after;
  const MzEvent *events;
  const char *text;
  GMatchInfo *match; /* of the claim that is being checked */
} Step;

#define CELL "(\\(\\d+, \\d+\\))"
#define NUMBER "(\\d+(?:\\.\\d+)?)"
#define CHECK(step, truth) check(step, truth, #truth)

static void check(const Step *step, gboolean holds, const char *truth) {
  if (!holds)
    g_error("Not %s in: %s", truth, step->text);
}

static double number(const Step *step, int group) {
  g_autofree char *text = g_match_info_fetch(step->match, group);
  return g_ascii_strtod(text, NULL);
}

static gboolean says(const Step *step, int group, const char *expected) {
  g_autofree char *text = g_match_info_fetch(step->match, group);
  return g_strcmp0(text, expected) == 0;
}

/* To three decimals. */
static gboolean shows(const Step *step, int group, MzCost cost) {
  return fabs(number(step, group) - (double)cost / (double)step->after->problem.space->unit) <
         0.00051;
}

static MzState cell(const Step *step, int group) {
  g_autofree char *text = g_match_info_fetch(step->match, group);
  const MzPoint point = {(int)g_ascii_strtoll(text + 1, NULL, 10),
                         (int)g_ascii_strtoll(strchr(text, ' '), NULL, 10)};
  return mz_test_state(&step->after->problem, point);
}

static MzValues values(const Step *step, const MzPicture *picture, MzState of) {
  return mz_picture_get_values(picture, of, step->after->tally.side);
}

static MzValues taken(const Step *step) {
  return values(step, step->after, step->after->tally.current);
}

static gboolean is_open(const Step *step, const MzPicture *picture, MzState of) {
  return mz_look_from(picture->looks[of], step->after->tally.side) == MZ_LOOK_OPEN;
}

/* The other cells that were open with an f of at most this. */
static guint count_rivals(const Step *step, MzCost f) {
  guint count = 0;
  for (MzState each = 0; each < step->after->problem.space->state_count; each++)
    count += each != taken(step).state && is_open(step, step->before, each) &&
             values(step, step->before, each).f <= f;
  return count;
}

static const MzEvent *find_last(const Step *step, MzEventKind kind, MzState of) {
  const MzEvent *found = NULL;
  for (const MzEvent *event = step->events; event->kind != MZ_EVENT_STEP_END; event++)
    if (event->kind == kind && event->state == of)
      found = event;
  CHECK(step, found != NULL);
  return found;
}

static void check_taken(const Step *step) {
  CHECK(step, cell(step, 1) == taken(step).state);
}

static void check_own_sum(const Step *step) {
  CHECK(step, shows(step, 1, taken(step).g) && shows(step, 2, taken(step).h) &&
                  shows(step, 3, taken(step).f));
}

static void check_alone(const Step *step) {
  CHECK(step, count_rivals(step, MZ_COST_INFINITE) == 0);
}

static void check_lowest(const Step *step) {
  CHECK(step, count_rivals(step, taken(step).f) == 0);
}

static void check_waiting(const Step *step) {
  const MzValues rival = values(step, step->before, cell(step, 1));
  CHECK(step, is_open(step, step->after, rival.state) && shows(step, 2, rival.f));
  CHECK(step, rival.f > taken(step).f && count_rivals(step, rival.f - 1) == 0);
}

static void check_tie(const Step *step) {
  const MzSide side = step->after->tally.side;
  const MzValues own = taken(step);
  const MzValues rival = values(step, step->before, cell(step, 2));
  const gboolean is_newer = mz_picture_get_visit(step->before, own.state, side)->serial >
                            mz_picture_get_visit(step->before, rival.state, side)->serial;
  CHECK(step,
        is_open(step, step->before, rival.state) && rival.f == own.f && shows(step, 4, own.f));
  CHECK(step, says(step, 1, "lowest h") ? own.h < rival.h : is_newer == says(step, 1, "newest"));
  CHECK(step, says(step, 3, "") || number(step, 3) + 1 == count_rivals(step, own.f));
}

static void check_improvement(const Step *step) {
  const MzValues now = values(step, step->after, cell(step, 1));
  const MzValues old = values(step, step->before, now.state);
  CHECK(step, now.parent == cell(step, 2) && old.parent != now.parent);
  CHECK(step, shows(step, 3, old.g) && shows(step, 4, now.g) && number(step, 3) > number(step, 4));
}

static void check_parent(const Step *step) {
  CHECK(step, values(step, step->after, cell(step, 1)).parent == cell(step, 2));
}

static void check_jump(const Step *step) {
  const MzValues point = values(step, step->after, cell(step, 2));
  CHECK(step, point.parent == cell(step, 1) && !is_open(step, step->before, point.state));
  CHECK(step, shows(step, 3, point.f));
}

static void check_meeting(const Step *step) {
  CHECK(step, shows(step, 2, mz_picture_get_visit(step->after, cell(step, 1), MZ_SIDE_FORWARD)->g));
  CHECK(step,
        shows(step, 3, mz_picture_get_visit(step->after, cell(step, 1), MZ_SIDE_BACKWARD)->g));
  CHECK(step, shows(step, 4, step->after->tally.bound));
}

static void check_rise(const Step *step) {
  CHECK(step, number(step, 1) == step->before->iterations->len + 1);
  CHECK(step, shows(step, 2, mz_picture_get_iteration(step->after)->threshold));
  CHECK(step, shows(step, 3, mz_picture_get_iteration(step->before)->threshold));
}

static void check_cut_off(const Step *step) {
  const MzEvent *cut = find_last(step, MZ_EVENT_CUT_OFF, cell(step, 1));
  const MzCost f = mz_problem_f(&step->after->problem, cut->g, cut->h);
  const gboolean is_over = says(step, 3, ">");
  const MzCost limit =
      is_over ? mz_picture_get_iteration(step->after)->threshold : step->after->tally.bound;
  CHECK(step, shows(step, 2, f) && shows(step, 4, limit) && f >= limit + is_over);
}

static void check_skip(const Step *step) {
  CHECK(step, shows(step, 2, find_last(step, MZ_EVENT_SKIP, cell(step, 1))->g));
}

static void check_within(const Step *step) {
  const MzCost threshold = mz_picture_get_iteration(step->after)->threshold;
  CHECK(step, shows(step, 1, threshold) && taken(step).f <= threshold);
}

static void check_backtrack(const Step *step) {
  CHECK(step, number(step, 1) == step->before->trail.length + 1 - step->after->trail.length);
  CHECK(step, cell(step, 2) == taken(step).state);
}

static void check_last_iteration(const Step *step) {
  CHECK(step, number(step, 1) == step->after->tally.step - 1);
  CHECK(step, number(step, 2) == step->after->iterations->len);
  guint64 work = 0;
  for (MzState each = 0; each < step->after->problem.space->state_count; each++)
    if (step->after->looks[each] >= MZ_LOOK_EXPLORED)
      work += mz_picture_get_visit(step->after, each, MZ_SIDE_FORWARD)->repeats;
  CHECK(step, number(step, 3) == work);
}

static void check_cheapest(const Step *step) {
  const MzProblem *problem = &step->after->problem;
  MzOptions options = problem->options;
  options.algorithm = &mz_dijkstra;
  options.limit = 0;
  g_autoptr(MzSearch) search = mz_search_new_in(problem->space->world, &options, NULL);
  mz_search_advance(search, G_MAXUINT64, NULL);
  CHECK(step, shows(step, 1, search->cost));
}

static const struct {
  const char *pattern;
  void (*check)(const Step *step);
} claims[] = {
    {"(?:Take|[Ee]xpand|again from|on with) " CELL, check_taken},
    {CELL " was taken", check_taken},
    {"^(?:Take|Expand|Back).* = " NUMBER " \\+ (?:\\S+ × )?" NUMBER " = " NUMBER, check_own_sum},
    {"only choice", check_alone},
    {"it has the lowest", check_lowest},
    {CELL " waits with . = " NUMBER, check_waiting},
    {"the (.*) wins a tie.*\\| " CELL "(?: and (\\d+) more)? also \\w+ . = " NUMBER, check_tie},
    {CELL " gets a better parent, " CELL ".* from " NUMBER " to " NUMBER, check_improvement},
    {CELL " links straight back to " CELL, check_parent},
    {CELL ".*the path from " CELL, check_parent},
    {CELL ".*\\| " CELL " still had", check_parent},
    {"Jump from " CELL " to " CELL ".* = " NUMBER " \\|", check_jump},
    {"meet at " CELL ".* = " NUMBER " \\+ " NUMBER " = " NUMBER, check_meeting},
    {"Iteration (\\d+): the threshold rises to " NUMBER " \\| \\D+" NUMBER, check_rise},
    {"Cut off " CELL ".* = " NUMBER " (>|≥) " NUMBER, check_cut_off},
    {"Skip " CELL ".* g = " NUMBER, check_skip},
    {"≤ " NUMBER, check_within},
    {"Back up (\\d+) cells?, then expand " CELL, check_backtrack},
    {"(\\d+) expansions in (\\d+) iterations \\| The last iteration made (\\d+)",
     check_last_iteration},
    {"the cheapest path: cost " NUMBER, check_cheapest},
};

typedef struct {
  GRegex *cell;
  GRegex *claims[G_N_ELEMENTS(claims)];
  guint uses[G_N_ELEMENTS(claims)];
} Reader;

static void check_chips(const Reader *reader, Step *step, const MzHeadline *headline) {
  guint named = 0;
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(reader->cell, step->text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    step->match = match;
    guint i = 0;
    while (i < headline->chip_count && !says(step, 1, headline->chips[i].name))
      i++;
    CHECK(step, i < headline->chip_count && headline->chips[i].state == cell(step, 1));
    CHECK(step, (headline->chips[i].role == MZ_ROLE_TAKEN) == (cell(step, 1) == taken(step).state));
    named |= 1U << i;
  }
  CHECK(step, named == (1U << headline->chip_count) - 1);
  CHECK(step, step->after->tally.status != MZ_STATUS_RUNNING ||
                  strstr(step->text, MZ_NAME(&step->after->problem, taken(step).state)) != NULL);
}

static void check_step(Reader *reader, MzTimeline *timeline) {
  g_autoptr(MzPicture) before = mz_picture_copy(mz_timeline_get_picture(timeline));
  g_auto(MzHeadline) headline = headline_of(timeline, before->tally.step + 1);
  g_autofree char *text = join(&headline);
  Step step = {before, mz_timeline_get_picture(timeline), mz_timeline_get_events(timeline), text,
               NULL};
  CHECK(&step, g_utf8_strlen(headline.title, -1) <= 44 && g_utf8_strlen(headline.aside, -1) <= 50);
  check_chips(reader, &step, &headline);
  for (gsize i = 0; i < G_N_ELEMENTS(claims); i++) {
    if (g_regex_match(reader->claims[i], text, 0, &step.match)) {
      claims[i].check(&step);
      reader->uses[i]++;
    }
    g_match_info_free(step.match);
  }
  g_auto(MzHeadline) stretch = mz_headline_of_stretch(step.after);
  g_autofree char *summary = join(&stretch);
  CHECK(&step, stretch.chip_count == 0 && strchr(summary, '(') == NULL);
}

static void test_every_step(void) {
  Reader reader = {.cell = g_regex_new(CELL, 0, 0, NULL)};
  for (gsize i = 0; i < G_N_ELEMENTS(claims); i++)
    reader.claims[i] = g_regex_new(claims[i].pattern, 0, 0, NULL);
  MzRandom random = {11};
  for (guint runs = 0; runs < 100 * mz_algorithm_count();) {
    g_auto(MzMaze) maze = mz_test_random_maze(&random, 9);
    MzOptions options =
        mz_test_random_options(&random, mz_algorithm_get(runs % mz_algorithm_count()));
    options.limit = 150;
    MzSearch *search = mz_test_search(&maze, &options, NULL);
    if (search == NULL)
      continue;
    g_autoptr(MzTimeline) timeline = mz_timeline_new(search);
    while (mz_timeline_get_picture(timeline)->tally.status == MZ_STATUS_RUNNING)
      check_step(&reader, timeline);
    runs++;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(claims); i++) {
    if (reader.uses[i] == 0)
      g_error("No headline matched: %s", claims[i].pattern);
    g_regex_unref(reader.claims[i]);
  }
  g_regex_unref(reader.cell);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/headline/worked", test_worked);
  g_test_add_func("/headline/every-step", test_every_step);
  return g_test_run();
}
