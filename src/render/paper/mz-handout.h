/* A run worked out on paper, as a PDF: the problem, the rules in force, a table of the steps, the
 * path and the search tree. Or the worksheet that goes with it. */
#pragma once

#include "mz-catalogue.h"
#include "mz-drawing.h"
#include "mz-trace.h"

typedef enum {
  MZ_PAPER_A4,
  MZ_PAPER_LETTER,
} MzPaper;

typedef struct {
  MzWorld *world;  /* the caller's to clear, as is the next */
  MzDrawing *like; /* as in mz_drawing_new() */
  MzOptions options;
  const char *title;    /* the user's plain text, such as a file name; or NULL */
  const char *question; /* likewise: their own, after the task */
  const char *student;  /* likewise: whose problem this is */
  MzLanguage language;
  gboolean blank; /* the worksheet: empty tables, and nothing that gives an answer away */
  MzPaper paper;
  guint64 first_step; /* 0 and MZ_LAST_STEP for the whole run */
  guint64 last_step;
} MzHandout;

/* One PDF, in which each of `count` handouts starts a new page. They share the first one's paper
 * and language. It blocks, and may run on any thread. A run too long for paper, or a world too
 * large to read, is refused with its size before anything is written. Errors are in the program's
 * language. `progress` may be NULL. */
gboolean mz_handout_write(const MzHandout *handouts, guint count, MzWriteFunc write, gpointer sink,
                          MzProgress *progress, GError **error);
