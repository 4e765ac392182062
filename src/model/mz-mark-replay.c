#include "mz-mark-replay.h"

#include <glib/gi18n.h>
#include <string.h>

static GArray *cut_script(const MzMark *mark, guint length) {
  return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(MzPick)), mark->script->data,
                             MIN(length, mark->script->len));
}

static gboolean takes_wrong_step(const MzMark *mark) {
  return mark->first_wrong <= mark->script->len &&
         g_array_index(mark->script, MzPick, mark->first_wrong - 1).state == mark->taken;
}

MzReplay mz_mark_replay_answer(const MzMark *mark, const char *name) {
  const gboolean is_whole = mark->first_wrong == 0 || takes_wrong_step(mark);
  return (MzReplay){g_strdup(name),
                    is_whole ? g_array_ref(mark->script) : cut_script(mark, mark->first_wrong - 1),
                    FALSE};
}

MzReplay mz_mark_replay_right_run(const MzMark *mark, const MzAlgorithm *algorithm,
                                  gboolean strict) {
  const gboolean is_false_value = mark->taken != MZ_NO_STATE && mark->taken == mark->expected;
  return (MzReplay){strict ? g_strdup(_(algorithm->name))
                           : g_strdup_printf(_("%s, with the same ties"), _(algorithm->name)),
                    mark->first_wrong == 0 ? g_array_ref(mark->script)
                                           : cut_script(mark, mark->first_wrong - !is_false_value),
                    TRUE};
}

/* A script leaves out the steps that are impossible, and each of those is a wrong one. */
guint mz_mark_count_aligned_steps(const MzMark *mark) {
  if (mark->first_wrong == 0)
    return mark->steps;
  return takes_wrong_step(mark) && mark->right_steps + 1 >= mark->steps ? mark->steps
                                                                        : mark->first_wrong;
}

/* "A" is not to be found in "A*" or in "After". */
static gboolean joins_word(char letter) {
  return g_ascii_isalnum(letter) || letter == '*';
}

static void add_chip(MzHeadline *headline, gsize from, const MzProblem *problem, MzChip chip) {
  if (chip.state == MZ_NO_STATE)
    return;
  const char *title = headline->title;
  const char *name = MZ_NAME(problem, chip.state);
  const char *at = strstr(title + from, name);
  while (at != NULL && ((at > title && joins_word(at[-1])) || joins_word(at[strlen(name)])))
    at = strstr(at + 1, name);
  if (at != NULL)
    headline->mentions[headline->mention_count++] =
        (MzMention){headline->chip_count, 0, at - title, at - title + strlen(name)};
  headline->chips[headline->chip_count++] = chip;
}

/* The problem's own notation goes without saying. */
static char *dup_hints(const MzMark *mark, const MzProblem *problem) {
  const gboolean is_usual = problem != NULL && mark->hinted > 0 &&
                            mark->notation.notation == problem->space->rules.notation &&
                            mark->notation.count_from == problem->space->rules.count_from;
  const gsize end = is_usual ? mark->hinted : strlen(mark->reason);
  return g_strchug(g_strndup(mark->reason + mark->gist, end - mark->gist));
}

MzHeadline mz_mark_make_headline(const MzMark *mark, const MzProblem *problem) {
  g_autofree char *gist = g_strndup(mark->reason, mark->gist);
  MzHeadline headline = {
      .title = mark->first_wrong > 0
                   ? g_strdup_printf(_("Step %s: %s"), MZ_COUNT(mark->first_wrong), gist)
                   : g_strdup(gist),
      .arithmetic = g_strdup(""),
      .aside = dup_hints(mark, problem)};
  const gsize from = strlen(headline.title) - strlen(gist);
  if (problem != NULL && mark->first_wrong > 0) {
    add_chip(&headline, from, problem, (MzChip){mark->taken, MZ_ROLE_WRONG});
    if (mark->expected != mark->taken)
      add_chip(&headline, from, problem, (MzChip){mark->expected, MZ_ROLE_OTHER});
  }
  return headline;
}
