#include "mz-replay.h"

MzReplay mz_replay_copy(const MzReplay *replay) {
  return (MzReplay){g_strdup(replay->name),
                    replay->script != NULL ? g_array_ref(replay->script) : NULL, replay->goes_on};
}

void mz_replay_clear(MzReplay *replay) {
  g_free(replay->name);
  g_clear_pointer(&replay->script, g_array_unref);
  *replay = (MzReplay){0};
}

MzProblem mz_replay_apply(const MzReplay *replay, const MzProblem *problem) {
  return replay->script != NULL ? mz_problem_with_script(problem, replay->script)
                                : mz_problem_copy(problem);
}

MzSearch *mz_replay_begin(const MzReplay *replay, const MzWorld *world, const MzOptions *options,
                          GError **error) {
  g_auto(MzProblem) own = {0};
  if (!mz_world_check_ends(world, error) || !mz_problem_init(&own, world, options, NULL, error))
    return NULL;
  g_auto(MzProblem) problem = mz_replay_apply(replay, &own);
  return mz_search_new(&problem, error);
}
