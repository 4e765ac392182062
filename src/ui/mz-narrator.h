/* Decides what the window says of the active run, and how often. It emits "changed" for each step
 * that can be read, and a few times a second above that speed: whatever shows words or figures
 * listens to it rather than to the player. It also has the viewport ring the cells that it names.
 */
#pragma once

#include "mz-headline.h"
#include "mz-markbook.h"
#include "mz-practice.h"
#include "mz-viewport.h"

#define MZ_TYPE_NARRATOR (mz_narrator_get_type())
G_DECLARE_FINAL_TYPE(MzNarrator, mz_narrator, MZ, NARRATOR, GObject)

MzNarrator *mz_narrator_new(MzPlayer *player, MzPractice *practice, MzMarkbook *markbook,
                            MzViewport *viewport);

const MzHeadline *mz_narrator_get_headline(MzNarrator *self);

/* All there is to say of the step; "" unless the headline is about one. */
const char *mz_narrator_get_details(MzNarrator *self);
