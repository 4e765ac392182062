/* Finds the program's data and turns on its translations. */
#pragma once

#include <glib.h>

/* `installed`, or the folder `built` of the build tree when the program runs from there. */
char *mz_locate_data(const char *installed, const char *built);

/* Follows the system's language. Call it first in main(). */
void mz_locale_init(void);
