/* The bar that takes the place of the playback controls in Practise mode. */
#pragma once

#include "mz-practice.h"

#include <adwaita.h>

#define MZ_TYPE_PRACTICE_BAR (mz_practice_bar_get_type())
G_DECLARE_FINAL_TYPE(MzPracticeBar, mz_practice_bar, MZ, PRACTICE_BAR, AdwBin)

void mz_practice_bar_attach(MzPracticeBar *self, MzPractice *practice);
