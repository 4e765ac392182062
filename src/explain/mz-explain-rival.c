#include "mz-explain-rival.h"

MzValues mz_rival_get_old_values(const MzPicture *picture, const MzEvent *improvement) {
  MzValues values = mz_picture_get_values(picture, improvement->state, picture->tally.side);
  values.g = improvement->old_g;
  values.f = mz_problem_f(&picture->problem, values.g, values.h);
  return values;
}

MzRival mz_rival_find(const MzPicture *picture, const MzDigest *digest, const MzOpenList *open) {
  const guint32 serial =
      picture->tally.serial - digest->open_count - digest->improve_count - digest->reopen_count;
  const gboolean by_h = mz_ties_go_by_h(picture->problem.ties);
  MzRival rival = {0};
  rival.count = mz_open_list_find_leader(open, serial, &rival.values);
  for (const MzEvent *event = digest->improved; event != NULL; event = mz_digest_next(event)) {
    const MzValues old = mz_rival_get_old_values(picture, event);
    if (rival.count > 0 && old.f > rival.values.f)
      continue;
    rival.count = rival.count > 0 && old.f == rival.values.f ? rival.count + 1 : 1;
    if (rival.count == 1 || (by_h && old.h < rival.values.h))
      rival.values = old;
  }
  return rival;
}

MzTieBreak mz_rival_break_tie(const MzProblem *problem, MzValues taken, MzValues rival) {
  if (problem->options.ties == MZ_TIES_LOW_H)
    return taken.h < rival.h ? MZ_TIE_BREAK_LOWER_H : MZ_TIE_BREAK_EQUAL_H;
  return problem->options.ties == MZ_TIES_OLDEST ? MZ_TIE_BREAK_OLDER : MZ_TIE_BREAK_NEWER;
}
