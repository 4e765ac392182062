/* The card above the maze that says why a search is taking so long, and offers quicker ones. */
#pragma once

#include "mz-player.h"

#include <adwaita.h>

#define MZ_TYPE_NOTICE (mz_notice_get_type())
G_DECLARE_FINAL_TYPE(MzNotice, mz_notice, MZ, NOTICE, GtkBox)

void mz_notice_attach(MzNotice *self, MzPlayer *player);
