/* The panel beside the maze: the choice of search, its statistics, and pages about it. */
#pragma once

#include "mz-player.h"
#include "mz-viewport.h"

#include <adwaita.h>

#define MZ_TYPE_SIDEBAR (mz_sidebar_get_type())
G_DECLARE_FINAL_TYPE(MzSidebar, mz_sidebar, MZ, SIDEBAR, AdwBin)

void mz_sidebar_attach(MzSidebar *self, MzPlayer *player, MzViewport *viewport);

/* The Steps page would give a practising student the answers. */
void mz_sidebar_hide_answers(MzSidebar *self, gboolean hidden);
