/* A trace for spreadsheets and scripts: one row for each expansion, and nothing else. */
#include "mz-trace-private.h"

static gboolean has_points(const MzTrace *trace) {
  return trace->problem->space->columns > 0;
}

static void begin(MzTrace *trace) {
  mz_trace_put(trace,
               has_points(trace) ? "step,x,y,g,h,f,parent_x,parent_y" : "step,node,g,h,f,parent");
  mz_trace_put(trace, ",iteration,threshold,side\n");
}

static void put_state(MzTrace *trace, MzState state) {
  if (state == MZ_NO_STATE)
    mz_trace_put(trace, has_points(trace) ? "," : "");
  else if (has_points(trace))
    mz_trace_put_point(trace, state, ",");
  else
    mz_text_append_csv(trace->out, MZ_NAME(trace->problem, state));
}

static void add(MzTrace *trace, const MzEvent *event) {
  if (event->kind != MZ_EVENT_EXPAND)
    return;
  const MzCost costs[] = {event->g, event->h, mz_problem_f(trace->problem, event->g, event->h)};
  mz_trace_put_count(trace, trace->step);
  mz_trace_put(trace, ",");
  put_state(trace, event->state);
  mz_trace_put(trace, ",");
  for (gsize i = 0; i < G_N_ELEMENTS(costs); i++) {
    mz_trace_put_cost(trace, costs[i], MZ_TRACE_DECIMALS);
    mz_trace_put(trace, ",");
  }
  put_state(trace, event->parent);
  mz_trace_put(trace, ",");
  mz_trace_put_count(trace, MAX(trace->iteration, 1));
  mz_trace_put(trace, ",");
  if (trace->iteration > 0)
    mz_trace_put_cost(trace, trace->threshold, MZ_TRACE_DECIMALS);
  mz_trace_put(trace, event->side == MZ_SIDE_BACKWARD ? ",backward\n" : ",forward\n");
}

const MzTraceStyle mz_trace_csv = {.begin = begin, .add = add};
