/* Plays the search of a document. It owns the one timeout that advances a search, which exists
 * only while there is something to do, and emits "changed" at most once a tick. */
#pragma once

#include "mz-document.h"
#include "mz-run.h"

/* The "speed" property is the power of ten of the steps a second. Its top means no limit. */
#define MZ_SPEED_MAX 7.0

#define MZ_TYPE_PLAYER (mz_player_get_type())
G_DECLARE_FINAL_TYPE(MzPlayer, mz_player, MZ, PLAYER, GObject)

MzPlayer *mz_player_new(MzDocument *document);

MzDocument *mz_player_get_document(MzPlayer *self);
MzRun *mz_player_get_run(MzPlayer *self);

/* Steps a second, to two figures; 0 for no limit. */
guint64 mz_player_get_rate(MzPlayer *self);

/* Whether it is playing, or on its way to a target. */
gboolean mz_player_is_moving(MzPlayer *self);

/* Plays at the set speed, from the start if the search has ended. */
void mz_player_play(MzPlayer *self);
void mz_player_pause(MzPlayer *self);

/* Each of these goes as fast as it can, and pauses on arriving. */
void mz_player_step(MzPlayer *self);
void mz_player_next_iteration(MzPlayer *self);
void mz_player_finish(MzPlayer *self);
void mz_player_rewind(MzPlayer *self);
