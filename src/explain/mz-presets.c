#include "mz-presets.h"

#include <glib/gi18n.h>

const MzPreset mz_presets[MZ_PRESET_COUNT] = {
    {N_("Graph search"), N_("No node is expanded twice."), MZ_REPEATS_SKIP, MZ_GOAL_TEST_TAKEN},
    {N_("Tree search"), N_("Each way to a node counts, unless it goes round a cycle."),
     MZ_REPEATS_PATH, MZ_GOAL_TEST_TAKEN},
    {N_("Reopening"), N_("A cheaper way to a closed node opens it again."), MZ_REPEATS_REOPEN,
     MZ_GOAL_TEST_TAKEN},
    {N_("Early goal test"), N_("A graph search that stops as soon as it generates a goal."),
     MZ_REPEATS_SKIP, MZ_GOAL_TEST_GENERATED},
};

gboolean mz_preset_is_in_force(const MzPreset *preset, const MzOptions *options) {
  const MzOptions rules = mz_options_resolve(options);
  return rules.repeats == preset->repeats && rules.goal_test == preset->goal_test;
}

gboolean mz_preset_suits(const MzPreset *preset, const MzOptions *options) {
  MzOptions tried = *options;
  mz_preset_apply(preset, &tried);
  return mz_options_apply(options, MZ_OPTION_REPEATS) && mz_preset_is_in_force(preset, &tried);
}

void mz_preset_apply(const MzPreset *preset, MzOptions *options) {
  options->goal_test = preset->goal_test;
  options->repeats = MZ_REPEATS_AUTO;
  if (mz_options_resolve(options).repeats != preset->repeats)
    options->repeats = preset->repeats;
}
