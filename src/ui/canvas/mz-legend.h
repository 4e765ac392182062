/* The row of swatches under the maze, which lists just what the chosen algorithm draws. */
#pragma once

#include "mz-player.h"
#include "mz-viewport.h"

#include <adwaita.h>

#define MZ_TYPE_LEGEND (mz_legend_get_type())
G_DECLARE_FINAL_TYPE(MzLegend, mz_legend, MZ, LEGEND, GtkWidget)

void mz_legend_attach(MzLegend *self, MzPlayer *player, MzViewport *viewport);
