/* The files that were lately opened or saved. */
#pragma once

#include <gio/gio.h>

void mz_recent_add(const char *path);
void mz_recent_remove(const char *path);
void mz_recent_clear(void);

/* Fills the menu with a win.open-recent item for each, and keeps it filled. */
void mz_recent_fill_menu(GMenu *menu);
