/* An answer's text, with a chip on each part that was read, in red if it is wrong. It emits
 * "chosen" with the step of a part that is clicked. Its parent must be a GtkViewport. */
#pragma once

#include "mz-marking.h"

#include <adwaita.h>

#define MZ_TYPE_ANSWER_TEXT (mz_answer_text_get_type())
G_DECLARE_FINAL_TYPE(MzAnswerText, mz_answer_text, MZ, ANSWER_TEXT, AdwBin)

/* Of a long text it shows the part around the first fault. The mark may be NULL. */
void mz_answer_text_show(MzAnswerText *self, const char *text, const MzMark *mark);

/* Outlines a step and scrolls to it; or none, for 0. */
void mz_answer_text_set_step(MzAnswerText *self, guint step);
