/* Joining sentences and lists, in any of the languages. */
#pragma once

#include <glib.h>

/* Appends a sentence, after whatever the language puts between two. */
void mz_prose_add(GString *prose, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Appends an item to a list such as "(1, 2), (2, 2)". */
void mz_prose_list(GString *list, const char *item);
