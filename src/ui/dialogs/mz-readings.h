/* The likely readings of a doubtful file, as a row of thumbnails. A click on one emits "chosen"
 * with its MzImport. */
#pragma once

#include "mz-import.h"

#include <adwaita.h>

#define MZ_TYPE_READINGS (mz_readings_get_type())
G_DECLARE_FINAL_TYPE(MzReadings, mz_readings, MZ, READINGS, AdwBin)

/* Shows the file, as `import` read it, beside its alternatives. The row stays as it is if there are
 * none, or while one of its own is selected. */
void mz_readings_offer(MzReadings *self, const MzImport *import, const MzMazeFile *file);
void mz_readings_unselect(MzReadings *self);

char *mz_readings_name_symbol(const MzSymbol *symbol);
char *mz_readings_name_meaning(MzMeaning meaning);
