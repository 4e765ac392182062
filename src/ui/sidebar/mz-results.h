/* The table and the sentence that sum up a comparison, shown once all its runs have ended. */
#pragma once

#include "mz-player.h"

#include <gtk/gtk.h>

#define MZ_TYPE_RESULTS (mz_results_get_type())
G_DECLARE_FINAL_TYPE(MzResults, mz_results, MZ, RESULTS, GtkBox)

void mz_results_attach(MzResults *self, MzPlayer *player);

/* Puts it on the clipboard as tab-separated text, which pastes into a spreadsheet. */
void mz_results_copy(MzResults *self);
