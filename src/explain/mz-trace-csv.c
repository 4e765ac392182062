/* A trace for spreadsheets and scripts: one row for each expansion, and nothing else. */
#include "mz-trace-private.h"

static void begin(MzTrace *trace) {
  mz_trace_put(trace, "step,x,y,g,h,f,parent_x,parent_y,iteration,threshold,side\n");
}

static void add(MzTrace *trace, const MzEvent *event) {
  if (mz_event_get_kind(event) != MZ_EVENT_EXPAND)
    return;
  const MzCost costs[] = {event->g, event->h, mz_problem_f(trace->problem, event->g, event->h)};
  mz_trace_put_count(trace, trace->step);
  mz_trace_put(trace, ",");
  mz_trace_put_cell(trace, event->cell, ",");
  mz_trace_put(trace, ",");
  for (gsize i = 0; i < G_N_ELEMENTS(costs); i++) {
    mz_trace_put_cost(trace, costs[i], MZ_TRACE_DECIMALS);
    mz_trace_put(trace, ",");
  }
  if (event->parent != MZ_NO_CELL)
    mz_trace_put_cell(trace, event->parent, ",");
  else
    mz_trace_put(trace, ",");
  mz_trace_put(trace, ",");
  mz_trace_put_count(trace, MAX(trace->iteration, 1));
  mz_trace_put(trace, ",");
  if (trace->iteration > 0)
    mz_trace_put_cost(trace, trace->threshold, MZ_TRACE_DECIMALS);
  mz_trace_put(trace, event->kind & MZ_EVENT_BACKWARD ? ",backward\n" : ",forward\n");
}

const MzTraceStyle mz_trace_csv = {.begin = begin, .add = add};
