/* Plays the searches of a document, all at the same step, or the generation that it is
 * watching. It owns the one timeout that advances a
 * search, which exists only while there is something to do. It emits "changed" at most once a tick,
 * and "remark" with a sentence when a move has an outcome that the picture does not show. */
#pragma once

#include "mz-lineup.h"

/* The "speed" property is the power of ten of the steps a second. Its top means no limit. */
#define MZ_SPEED_MAX 7.0

#define MZ_TYPE_PLAYER (mz_player_get_type())
G_DECLARE_FINAL_TYPE(MzPlayer, mz_player, MZ, PLAYER, GObject)

MzPlayer *mz_player_new(MzDocument *document);

MzDocument *mz_player_get_document(MzPlayer *self);
MzLineup *mz_player_get_lineup(MzPlayer *self);

/* The lineup's active run. */
MzRun *mz_player_get_run(MzPlayer *self);

/* Steps a second, to two figures; 0 for no limit. */
guint64 mz_player_get_rate(MzPlayer *self);

/* Whether it is playing, or on its way to a target. */
gboolean mz_player_is_moving(MzPlayer *self);

/* Whether it is moving at the set speed. */
gboolean mz_player_is_playing(MzPlayer *self);

/* Whether it is moving at more than so many steps a second, or as fast as it can. */
gboolean mz_player_exceeds(MzPlayer *self, guint64 rate);

/* The step that it is at, or the known one that it is on its way to. */
guint64 mz_player_get_position(MzPlayer *self);

/* Plays at the set speed, from the start if the search has ended. */
void mz_player_play(MzPlayer *self);
void mz_player_pause(MzPlayer *self);

/* Each of these goes as fast as it can, replaces any move under way, and pauses on arriving. */
void mz_player_seek(MzPlayer *self, guint64 step);
void mz_player_step(MzPlayer *self);
void mz_player_step_back(MzPlayer *self);
void mz_player_next_iteration(MzPlayer *self);
void mz_player_previous_iteration(MzPlayer *self);
void mz_player_finish(MzPlayer *self);
void mz_player_rewind(MzPlayer *self);

/* To where the active run meets the target. */
void mz_player_seek_target(MzPlayer *self, MzTarget target);

/* To the first step at which two runs take different states, or one ends before another. */
void mz_player_find_difference(MzPlayer *self);
