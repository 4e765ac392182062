/* Translated sentences on how a file was read. */
#pragma once

#include <glib.h>

typedef struct {
  GPtrArray *sentences; /* of owned strings, with the doubts first */
  guint doubts;
} MzNotes;

void mz_notes_add(MzNotes *notes, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Says why the reading may not be what the file means, and what to try. */
void mz_notes_doubt(MzNotes *notes, const char *format, ...) G_GNUC_PRINTF(2, 3);
