/* The words of the status line. */
#pragma once

#include "mz-player.h"

char *mz_status_describe(MzPlayer *player);
