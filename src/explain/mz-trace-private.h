/* What the formats of a trace share. */
#pragma once

#include "mz-search.h"

typedef struct {
  const MzSearch *search; /* runs ahead of the events */
  const MzProblem *problem;
  GString *out;
  guint64 step; /* that the event belongs to */
  guint64 iteration;
  MzCost threshold;

  /* The text format leaves a row open for whatever follows its expansion. */
  gboolean row_is_open;
  guint remarks;
  MzEventKind last_remark;
  const char *verbs[MZ_EVENT_STEP_END + 1]; /* translated; NULL for a kind that gets no remark */
} MzTrace;

typedef struct {
  void (*begin)(MzTrace *trace);
  void (*add)(MzTrace *trace, const MzEvent *event);
  /* Called for each state of the path that was found. May be NULL, as may `end`. */
  void (*add_path)(MzTrace *trace, const GArray *path, guint index);
  void (*end)(MzTrace *trace);
} MzTraceStyle;

extern const MzTraceStyle mz_trace_text;
extern const MzTraceStyle mz_trace_csv;
extern const MzTraceStyle mz_trace_posthoc;

enum {
  MZ_TRACE_DECIMALS = 8 /* for scripts */
};

/* A trace can have a billion rows, and printf() would take most of its time. */
void mz_trace_put_count(MzTrace *trace, guint64 count);
void mz_trace_put_cost(MzTrace *trace, MzCost cost, int decimals);
/* The x and y of a state, on a lattice. */
void mz_trace_put_point(MzTrace *trace, MzState state, const char *separator);

static inline void mz_trace_put(MzTrace *trace, const char *text) {
  g_string_append(trace->out, text);
}

static inline MzCost mz_trace_get_f(const MzTrace *trace, const MzEvent *event) {
  return mz_problem_f(trace->problem, event->g, event->h);
}
