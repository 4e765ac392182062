/* The files that were lately opened or saved. */
#pragma once

#include <gio/gio.h>

void mz_recent_add(const char *path);
void mz_recent_clear(void);

/* Takes out of the menu the entries whose files have gone, as a lent file does at a logout, and
 * those that are another way to a newer entry's file. It looks on a thread. */
void mz_recent_review(void);

/* A menu with a win.open-recent item for each, which stays up to date. */
GMenuModel *mz_recent_get_menu(void);
