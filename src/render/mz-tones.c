#include "mz-tones.h"

#include <string.h>

/* The steps that the ramp covers. Until the run's length is known they change only by doubling. */
static guint64 find_span(const MzScene *scene) {
  const MzTally *tally = &scene->picture->tally;
  if (scene->outline == NULL || tally->status != MZ_STATUS_RUNNING)
    return MAX(tally->step, 1);
  const guint64 steps = MAX(MAX(scene->outline->steps, tally->step), 1);
  return scene->outline->is_whole ? steps : (guint64)MZ_PERIODS << mz_period_shift(steps);
}

/* Measured in the periods of the run's end, a cell keeps its tone as the picture's periods merge.
 */
static void find_ramp(const MzScene *scene, guint8 *tones) {
  const guint64 span = find_span(scene);
  const guint shift = mz_period_shift(span);
  const guint merges = shift - mz_period_shift(scene->picture->tally.step);
  const guint64 last = MAX((span - 1) >> shift, 1);
  for (guint64 period = 0; period < MZ_PERIODS; period++)
    tones[period + 1] = MZ_TONE_RAMP + MIN(period >> merges, last) * (MZ_RAMP_TONES - 1) / last;
}

void mz_tones_init(MzTones *tones, const MzScene *scene) {
  const MzPicture *picture = scene->picture;
  for (guint state = 0; state < MZ_LOOK_COUNT; state++)
    memset(tones->of[state], (int)state, sizeof tones->of[state]);
  if (!mz_scene_shows_search(scene)) {
    tones->states = picture != NULL ? picture->heats : NULL;
    tones->pasts = tones->states = scene->audit != NULL ? scene->audit->grades : tones->states;
    return;
  }

  /* Once IDA* has ended, it shows the cells of all its iterations. */
  const gboolean shows_all = picture->heats != NULL && picture->tally.status != MZ_STATUS_RUNNING;
  const gboolean is_grey = scene->palette->is_grey; /* whose hatching tells repeats, not order */
  tones->states = picture->looks;
  tones->pasts = is_grey && shows_all ? picture->heats : picture->periods;
  guint8 expanded[MZ_PERIODS + 1];
  find_ramp(scene, expanded);
  for (guint heat = 1; is_grey && heat <= MZ_PERIODS; heat++)
    expanded[heat] = MZ_LOOK_EXPLORED + MIN(heat, MZ_HEAT_LEVELS) - 1;
  for (guint look = 0; look < MZ_LOOK_COUNT; look++) {
    const gboolean is_expanded =
        mz_look_from(look, MZ_SIDE_FORWARD) >= MZ_LOOK_EXPLORED || look >= MZ_LOOK_BACKWARD_CLOSED;
    if (shows_all || (is_expanded && !is_grey))
      memcpy(&tones->of[look][1], &expanded[1], MZ_PERIODS);
  }
}

MzColour mz_tone_get_colour(const MzScene *scene, guint tone) {
  const MzPalette *palette = scene->palette;
  if (scene->picture == NULL)
    return palette->floor;
  if (scene->audit != NULL)
    return mz_palette_grade(palette, tone);
  if (mz_scene_shows_heat(scene)) {
    /* No state takes more than a small share of all the expansions. */
    const guint hottest = mz_heat_level(scene->picture->tally.counters.expanded / 8);
    return mz_palette_heat(palette, tone, MAX(hottest, 4));
  }
  return tone >= MZ_TONE_RAMP
             ? mz_palette_ramp(palette, ((double)tone - MZ_TONE_RAMP) / (MZ_RAMP_TONES - 1))
             : mz_palette_look(palette, tone);
}

MzColour mz_tone_get_step_colour(const MzScene *scene, guint64 step) {
  guint8 tones[MZ_PERIODS + 1];
  find_ramp(scene, tones);
  const guint tone = tones[1 + ((step - 1) >> mz_period_shift(scene->picture->tally.step))];
  return mz_palette_ramp(scene->palette, ((double)tone - MZ_TONE_RAMP) / (MZ_RAMP_TONES - 1));
}
