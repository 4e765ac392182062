/* The likely readings of a doubtful file, as a row of thumbnails. A click on one emits "chosen"
 * with its MzImport. */
#pragma once

#include "mz-import.h"

#include <adwaita.h>

#define MZ_TYPE_ALTERNATIVES (mz_alternatives_get_type())
G_DECLARE_FINAL_TYPE(MzAlternatives, mz_alternatives, MZ, ALTERNATIVES, AdwBin)

/* Shows the file, as `import` read it, beside its alternatives. The row stays as it is if there are
 * none, or while one of its own is selected. */
void mz_alternatives_offer(MzAlternatives *self, const MzImport *import, const MzMazeFile *file);
void mz_alternatives_unselect(MzAlternatives *self);

char *mz_alternatives_name_symbol(const MzSymbol *symbol);
char *mz_alternatives_name_meaning(MzMeaning meaning);
