/* Which board of a puzzle a canvas shows large, and the sliding of its tiles. That is the board
 * that is pointed at in the tree or a list; else one that the student has walked to; else one of
 * the solution, which plays when it is found; else that of the step. */
#pragma once

#include "mz-canvas.h"

#define MZ_TYPE_STAGE (mz_stage_get_type())
G_DECLARE_FINAL_TYPE(MzStage, mz_stage, MZ, STAGE, GObject)

/* Both outlive it. */
MzStage *mz_stage_new(MzWorkspace *workspace, MzCanvas *canvas);

void mz_stage_dress(MzStage *self, MzScene *scene);
MzState mz_stage_get_board(MzStage *self);

/* Shows a board until the next step. FALSE unless the search has it on its path or has closed it.
 */
gboolean mz_stage_walk(MzStage *self, MzState board);

gboolean mz_stage_has_solution(MzStage *self);
void mz_stage_play_solution(MzStage *self);
/* Stops the solution, one move on or back. */
void mz_stage_step_solution(MzStage *self, gboolean is_back);
