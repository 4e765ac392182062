/* What picks the colour of each state of a scene. A tone is the state's look, heat or grade, or
 * else its place on the ramp from the first expansion to the last. */
#pragma once

#include "mz-scene.h"

enum {
  MZ_TONE_RAMP = MZ_LOOK_COUNT, /* the first of the ramp */
  MZ_RAMP_TONES = 48,
  MZ_TONE_COUNT = MZ_TONE_RAMP + MZ_RAMP_TONES,
};

/* Two bytes for each state, and the tone for each pair. Both are NULL for a world alone. */
typedef struct {
  const guint8 *states;
  const guint8 *pasts; /* 0 for a state that was never expanded */
  guint8 of[MZ_LOOK_COUNT][MZ_PERIODS + 1];
} MzTones;

void mz_tones_init(MzTones *tones, const MzScene *scene);

static inline guint mz_tones_get(const MzTones *tones, MzState state) {
  return tones->states != NULL ? tones->of[tones->states[state]][tones->pasts[state]]
                               : MZ_LOOK_NONE;
}

MzColour mz_tone_get_colour(const MzScene *scene, guint tone);

/* That of a state which this step, up to the picture's own, expanded. */
MzColour mz_tone_get_step_colour(const MzScene *scene, guint64 step);
