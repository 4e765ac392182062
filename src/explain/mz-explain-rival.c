#include "mz-explain-rival.h"

#include "mz-arithmetic.h"

#include <glib/gi18n.h>

MzValues mz_rival_get_old_values(const MzPicture *picture, const MzEvent *improvement) {
  MzValues values = mz_picture_get_node(picture, improvement->replaced, improvement->side);
  values.g = improvement->old_g;
  values.f = mz_problem_f(&picture->problem, values.g, values.h);
  return values;
}

/* By all but age, which an entry loses when it is replaced. */
static gboolean precedes(const MzProblem *problem, MzValues a, MzValues b) {
  const MzRank first = mz_problem_rank(problem, a.state, 0, a.g, a.h, 0);
  const MzRank second = mz_problem_rank(problem, b.state, 0, b.g, b.h, 0);
  return mz_rank_precedes(&first, &second);
}

MzRival mz_rival_find(const MzPicture *picture, const MzDigest *digest, const MzOpenList *open) {
  const guint32 serial =
      picture->tally.serial - digest->open_count - digest->improve_count - digest->reopen_count;
  MzRival rival = {0};
  rival.count = mz_open_list_find_leader(open, serial, &rival.values);
  for (const MzEvent *event = digest->improved; event != NULL; event = mz_digest_next(event)) {
    const MzValues old = mz_rival_get_old_values(picture, event);
    if (rival.count > 0 && old.f > rival.values.f)
      continue;
    rival.count = rival.count > 0 && old.f == rival.values.f ? rival.count + 1 : 1;
    if (rival.count == 1 || precedes(&picture->problem, old, rival.values))
      rival.values = old;
  }
  return rival;
}

gboolean mz_rival_ties_go_by_h(const MzProblem *problem) {
  return mz_ties_go_by_h(mz_find_ties(&problem->options));
}

const MzTieBreak *mz_rival_break_tie(const MzProblem *problem, MzValues taken, MzValues rival) {
  static const MzTieBreak breaks[] = {
      [MZ_TIES_NEWEST] = {N_("Take %s: the newest wins a tie"), N_("%s: the newest wins a tie"),
                          N_("The tie goes to %s, which entered the open list later.")},
      [MZ_TIES_OLDEST] = {N_("Take %s: the oldest wins a tie"), N_("%s: the oldest wins a tie"),
                          N_("The tie goes to %s, which entered the open list earlier.")},
      [MZ_TIES_NAME] = {N_("Take %s: the first name wins a tie"),
                        N_("%s: the first name wins a tie"),
                        N_("The tie goes to %s, which comes first by name.")},
      [MZ_TIES_LOW_H] = {N_("Take %s: the lowest h wins a tie"), N_("%s: the lowest h wins a tie"),
                         N_("The tie goes to %s, which has the lower h: %s against %s.")},
  };
  const MzTies last = mz_ties_get_last(problem->ties);
  if (mz_rival_ties_go_by_h(problem) && taken.h < rival.h)
    return &breaks[MZ_TIES_LOW_H];
  return &breaks[last == MZ_TIES_NAME && taken.state == rival.state ? MZ_TIES_OLDEST : last];
}
