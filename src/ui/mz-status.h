/* The words of the status line. */
#pragma once

#include "mz-player.h"

char *mz_status_describe(MzPlayer *player);

/* A cell's position and what is in it, or "" for MZ_NO_POINT. */
char *mz_status_describe_cell(MzPlayer *player, MzPoint point);
