/* The chosen answer's text, which follows the replay step by step, and the way to correct it. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

#define MZ_TYPE_ANSWER_CARD (mz_answer_card_get_type())
G_DECLARE_FINAL_TYPE(MzAnswerCard, mz_answer_card, MZ, ANSWER_CARD, GtkBox)

/* It is visible just while there is an answer to show. */
GtkWidget *mz_answer_card_new(MzWorkspace *workspace);

void mz_answer_card_set_narrow(MzAnswerCard *self, gboolean narrow);
