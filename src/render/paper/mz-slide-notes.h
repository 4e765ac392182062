/* What a slide says of one run: the headline of its step, and the first nodes of its lists. */
#pragma once

#include "mz-headline.h"

enum {
  MZ_SLIDE_MOST_ROWS = 24
};

typedef struct {
  const char *title; /* translated */
  guint length;      /* of the whole list */
  MzValues rows[MZ_SLIDE_MOST_ROWS];
} MzSlideList;

/* Starts zeroed. */
typedef struct {
  MzHeadline headline;
  /* The open list, next first, and a second for a search from both ends. A depth-first search has
   * its path, last node first. */
  MzSlideList lists[2];
  guint list_count;
} MzSlideNotes;

/* Replaces the notes. Without the step's events, the headline is that of a stretch of steps. */
gboolean mz_slide_notes_take(MzSlideNotes *notes, const MzPicture *picture, const MzEvent *events,
                             GError **error);
void mz_slide_notes_clear(MzSlideNotes *notes);
