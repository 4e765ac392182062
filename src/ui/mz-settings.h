/* The user's preferences, and what the application remembers between runs. */
#pragma once

#include <gio/gio.h>

GSettings *mz_settings_get(void);

/* The same keys, for values that change many times a second: writes reach the disk together. */
GSettings *mz_settings_get_remembered(void);

/* Gives the property its remembered value, and from then on remembers it. Other windows keep
 * their own. */
void mz_settings_remember(const char *key, gpointer object, const char *property);

/* Waits for everything to be written. For the very end. */
void mz_settings_flush(void);
