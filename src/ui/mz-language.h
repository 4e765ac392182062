/* The language that the user chose in Preferences. GTK and gettext settle on a language when they
 * start, so a new choice takes a restart of the program. */
#pragma once

#include <glib.h>

/* Call it first in main(), before there are threads. */
void mz_language_init(void);

/* Whether the setting names another language than the one that this process started with. */
gboolean mz_language_has_changed(void);

/* Makes Chinese text use its own region's character shapes, and gives it room in tooltips. Call it
 * once GTK has started. */
void mz_language_choose_fonts(void);

/* Replaces the process by a fresh run of the program. It returns only if that fails. */
void mz_language_restart(const char *program);
