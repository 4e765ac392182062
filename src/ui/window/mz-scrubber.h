/* The timeline slider, with a mark for each iteration. It spans the whole run once that is
 * measured. */
#pragma once

#include "mz-player.h"

#include <gtk/gtk.h>

#define MZ_TYPE_SCRUBBER (mz_scrubber_get_type())
G_DECLARE_FINAL_TYPE(MzScrubber, mz_scrubber, MZ, SCRUBBER, GtkScale)

void mz_scrubber_attach(MzScrubber *self, MzPlayer *player);
