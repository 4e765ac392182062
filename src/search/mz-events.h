/* What a search reports as it goes. Everything that is shown or explained is built from these. */
#pragma once

#include "mz-problem.h"

typedef enum {
  MZ_EVENT_OPEN,      /* the node joins the open list */
  MZ_EVENT_IMPROVE,   /* it does so in place of an open one for its state, which had a higher g */
  MZ_EVENT_REOPEN,    /* it does so though its state was closed, with a higher g */
  MZ_EVENT_EXPAND,    /* the node is expanded; a depth-first search adds it to its path */
  MZ_EVENT_CUT_OFF,   /* the node's f is over the threshold */
  MZ_EVENT_BACKTRACK, /* the node leaves the end of the path */
  MZ_EVENT_SKIP,      /* the table shows that the state was reached as cheaply before */
  MZ_EVENT_SCAN,      /* a straight scan, from beyond `parent` to `state` */
  MZ_EVENT_ITERATION, /* a pass begins */
  MZ_EVENT_BOUND,     /* a path of cost `g` is known, but the search looks for a cheaper one */
  MZ_EVENT_GOAL,      /* the search ends at this node */
  MZ_EVENT_STEP_END,  /* closes every step */
} MzEventKind;

typedef struct {
  guint64 expanded;
  guint64 generated;
  guint64 distinct;
  guint64 peak_nodes;
} MzCounters;

/* A node's number is its depth in a depth-first search; the count of nodes before it where
 * mz_problem_makes_nodes(); and otherwise its state. */
typedef struct {
  MzEventKind kind : 8;
  MzSide side : 8;
  MzNodeId replaced; /* IMPROVE and REOPEN: the node that had `old_g` */
  union {
    struct {
      MzState state;
      MzState parent; /* MZ_NO_STATE for a root */
      MzNodeId node;
      MzNodeId parent_node;
      MzCost g;
      MzCost h;
      union {
        MzCost old_g;     /* IMPROVE and REOPEN */
        MzCost forward_g; /* BOUND and GOAL of a search from both ends */
        gint64 scanned;   /* SCAN: how many states */
      };
    };
    struct { /* ITERATION */
      MzCost threshold;
      MzCost lowest_cut; /* the lowest f that the last pass left over */
    };
    MzCounters counters; /* STEP_END */
  };
} MzEvent;

/* The sink for events. Its reader resets `length`. */
typedef MZ_STACK(MzEvent) MzEventLog;

/* Does nothing with a NULL log. */
G_ALWAYS_INLINE static inline void mz_event_log_add(MzEventLog *log, MzEvent event) {
  if (log != NULL)
    MZ_STACK_PUSH(*log, event);
}

static inline void mz_event_log_clear(MzEventLog *log) {
  g_free(log->items);
  *log = (MzEventLog){0};
}

static inline gboolean mz_event_opens(const MzEvent *event) {
  return event->kind <= MZ_EVENT_REOPEN;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzEventLog, mz_event_log_clear)
