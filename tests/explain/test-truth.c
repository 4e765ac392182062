/* Every sentence on every step of random runs, on mazes, graphs and puzzles under any conventions.
 */
#include "mz-explain-state.h"
#include "mz-explain-step.h"
#include "mz-headline.h"
#include "mz-pseudocode.h"
#include "mz-test.h"
#include "mz-timeline.h"
#include "mz-witness.h"

#include <string.h>

enum {
  RUNS = 100, /* of each algorithm, on each kind */
  LONGEST_TITLE = 44,
  LONGEST_ASIDE = 60,
};

/* With each mention blanked out, no name is left. */
static void check_chips(const MzHeadline *headline, const MzPicture *picture) {
  g_autofree char *title = g_strdup(headline->title);
  g_autofree char *aside = g_strdup(headline->aside);
  guint mentioned = 0;
  for (guint i = 0; i < headline->mention_count; i++) {
    const MzMention mention = headline->mentions[i];
    const MzChip chip = headline->chips[mention.chip];
    char *text = (mention.line == 0 ? title : aside) + mention.first;
    g_autofree char *name = g_strndup(text, mention.end - mention.first);
    if (mz_space_tells_moves(picture->problem.space))
      g_assert_true(g_regex_match_simple("^[1-5] (up|down|left|right)$", name, 0, 0));
    else
      g_assert_cmpstr(name, ==, MZ_NAME(&picture->problem, chip.state));
    memset(text, '_', strlen(name));
    mentioned |= 1U << mention.chip;
    if (picture->tally.status == MZ_STATUS_RUNNING)
      g_assert_cmpint(chip.role == MZ_ROLE_TAKEN, ==, chip.state == picture->tally.current);
  }
  if (mz_space_tells_moves(picture->problem.space))
    g_assert_true(strchr(title, '/') == NULL && strchr(aside, '/') == NULL);
  g_assert_cmpuint(mentioned, ==, (1U << headline->chip_count) - 1);
  for (MzState state = 0; state < picture->problem.space->state_count; state++) {
    g_assert_null(strstr(title, MZ_NAME(&picture->problem, state)));
    g_assert_null(strstr(aside, MZ_NAME(&picture->problem, state)));
  }
}

/* All that a step does has its line, but for the return from a call that has no line of its own. */
static void check_code(const MzPicture *picture, const MzEvent *events) {
  const MzPseudocode code = mz_pseudocode_write(&picture->problem.options);
  MzDeeds left = mz_pseudocode_find_deeds(picture, events);
  g_assert_true(left != 0 || picture->tally.status == MZ_STATUS_GAVE_UP);
  for (guint i = 0; i < code.count; i++)
    left &= ~code.lines[i].deeds;
  g_assert_cmphex(left & ~MZ_DEED_BACK_UP, ==, 0);
}

/* Of a puzzle, one that the search is likely to have met. */
static MzState draw_state(const MzPicture *picture, MzRandom *random) {
  const MzSpace *space = picture->problem.space;
  const MzPuzzle *puzzle = mz_world_get_puzzle(space->world);
  if (puzzle == NULL)
    return mz_random_below(random, space->state_count);
  const MzState near =
      picture->tally.status == MZ_STATUS_RUNNING ? picture->tally.current : space->start;
  return mz_puzzle_walk(puzzle->frame, near, (int)mz_random_below(random, 4), random);
}

static void check_step(MzWitness *witness, MzTimeline *timeline, MzRandom *random) {
  const MzPicture *picture = mz_timeline_get_picture(timeline);
  const MzEvent *events = mz_timeline_get_events(timeline);
  const MzSpace *space = picture->problem.space;
  g_autoptr(MzOpenList) open = mz_open_list_new(picture, picture->tally.side);
  g_auto(MzHeadline) headline = mz_headline_of_step(picture, events, open);
  g_autofree char *details = mz_explain_step(picture, events, open);
  g_autofree char *text = g_strdup_printf("%s\n%s\n%s\n%s", headline.title, headline.arithmetic,
                                          headline.aside, details);
  mz_witness_check_step(witness, text);
  g_assert_true(g_str_has_suffix(details, "."));
  g_assert_cmpint(g_utf8_strlen(headline.title, -1), <=, LONGEST_TITLE);
  if (space->impossibility == NULL)
    g_assert_cmpint(g_utf8_strlen(headline.aside, -1), <=, LONGEST_ASIDE);
  else
    g_assert_nonnull(strstr(headline.aside, "parity"));
  mz_headline_credit(&headline, "Speaker");
  check_chips(&headline, picture);
  check_code(picture, events);
  for (int i = 0; i < 3; i++) {
    const MzState state = draw_state(picture, random);
    g_autofree char *values = mz_explain_values(picture, events, NULL, state);
    mz_witness_check_state(witness, state, values);
  }
  g_auto(MzHeadline) stretch = mz_headline_of_stretch(picture);
  g_assert_true(stretch.chip_count == 0 || picture->tally.status == MZ_STATUS_FOUND);
}

static void check_run(const MzWorld *world, MzOptions options, MzRandom *random) {
  options.limit = 1 + mz_random_below(random, 80);
  MzSearch *search = mz_search_new_in(world, &options, NULL);
  if (search == NULL)
    return;
  g_autoptr(MzWitness) witness = mz_witness_new(&search->problem);
  g_autoptr(MzTimeline) timeline = mz_timeline_new(search);
  gboolean goes_on = TRUE;
  for (guint64 step = 1; goes_on; step++) {
    goes_on = mz_witness_step(witness);
    g_assert_true(mz_timeline_seek(timeline, mz_target_step(step), G_MAXINT64));
    check_step(witness, timeline, random);
  }
}

static void check_maze(const MzAlgorithm *algorithm, MzRandom *random) {
  g_auto(MzMaze) maze = mz_test_random_maze(random, 8);
  g_autoptr(MzWorld) world = mz_grid_world_new(&maze);
  MzOptions options = mz_test_random_options(random, algorithm);
  mz_test_draw_conventions(random, &options);
  check_run(world, options, random);
}

/* Few graphs reopen a node, unless they are large and h is inflated. */
static void check_graph(const MzAlgorithm *algorithm, gboolean reopens, MzRandom *random) {
  g_autoptr(MzGraph) graph = mz_test_random_graph(random, reopens ? 30 : 9);
  MzOptions options = mz_options_default_for(MZ_KIND_GRAPH);
  options.algorithm = algorithm;
  mz_test_draw_conventions(random, &options);
  options.repeats = reopens ? MZ_REPEATS_REOPEN : options.repeats;
  options.weight *= reopens ? 3 : 1;
  check_run(&graph->world, options, random);
}

static void check_puzzle(const MzAlgorithm *algorithm, MzRandom *random) {
  g_autoptr(MzPuzzle) puzzle = mz_test_random_puzzle(random);
  check_run(&puzzle->world, mz_test_random_puzzle_options(random, algorithm), random);
}

static void test_every_step(void) {
  MzRandom random = {11};
  for (guint run = 0; run < RUNS * mz_algorithm_count(); run++) {
    const MzAlgorithm *algorithm = mz_algorithm_get(run % mz_algorithm_count());
    check_maze(algorithm, &random);
    check_graph(algorithm, FALSE, &random);
    check_graph(algorithm, FALSE, &random);
    check_graph(&mz_astar, TRUE, &random);
    check_puzzle(algorithm, &random);
  }
  mz_witness_check_coverage();
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/truth/every-step", test_every_step);
  return g_test_run();
}
