/* The sidebar's page that explains the active run's step: in words, in the pseudocode and in the
 * lists. */
#pragma once

#include "mz-player.h"
#include "mz-viewport.h"

#include <gtk/gtk.h>

#define MZ_TYPE_STEPS_PAGE (mz_steps_page_get_type())
G_DECLARE_FINAL_TYPE(MzStepsPage, mz_steps_page, MZ, STEPS_PAGE, GtkBox)

void mz_steps_page_attach(MzStepsPage *self, MzPlayer *player, MzViewport *viewport);
