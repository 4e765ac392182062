/* What a search reports as it goes. Everything that is shown or explained is built from these. */
#pragma once

#include "mz-problem.h"

typedef enum {
  MZ_EVENT_OPEN,      /* the cell joins the open list */
  MZ_EVENT_IMPROVE,   /* an open cell gets a lower g and a new parent; `h` is its old g */
  MZ_EVENT_EXPAND,    /* the cell is expanded; a depth-first search adds it to its path */
  MZ_EVENT_CUT_OFF,   /* the cell's f is over the threshold */
  MZ_EVENT_BACKTRACK, /* the cell leaves the end of the path */
  MZ_EVENT_SKIP,      /* the table shows that the cell was reached as cheaply before */
  MZ_EVENT_SCAN,      /* a scan of `g` cells, from beyond `parent` to `cell` */
  MZ_EVENT_ITERATION, /* a pass begins: `g` is its threshold, `h` the lowest f that was left over */
  MZ_EVENT_BOUND,     /* a path of cost `g` is known, but the search looks for a cheaper one */
  MZ_EVENT_GOAL,      /* the search ends with a path of cost `g` */
  MZ_EVENT_STEP_END,  /* closes every step; `g` is peak_nodes so far */

  MZ_EVENT_BACKWARD = 16, /* added to OPEN, IMPROVE and EXPAND in a search from the goal */
} MzEventKind;

typedef struct {
  MzEventKind kind;
  MzCell cell;
  MzCell parent; /* MZ_NO_CELL for the start */
  MzCost g;
  MzCost h;
} MzEvent;

/* Without MZ_EVENT_BACKWARD. */
static inline MzEventKind mz_event_get_kind(const MzEvent *event) {
  return event->kind & ~MZ_EVENT_BACKWARD;
}

/* The sink for events: a growing array, which starts zeroed. Its reader resets `length`. */
typedef struct {
  MzEvent *events;
  gsize length;
  gsize capacity;
} MzEventLog;

void mz_event_log_grow(MzEventLog *log);
void mz_event_log_clear(MzEventLog *log);

/* Does nothing with a NULL log. */
static inline void mz_event_log_add(MzEventLog *log, MzEventKind kind, MzCell cell, MzCell parent,
                                    MzCost g, MzCost h) {
  if (log == NULL)
    return;
  if (G_UNLIKELY(log->length == log->capacity))
    mz_event_log_grow(log);
  log->events[log->length++] = (MzEvent){kind, cell, parent, g, h};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzEventLog, mz_event_log_clear)
