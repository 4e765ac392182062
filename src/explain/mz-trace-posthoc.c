/* A trace for the Posthoc visualiser: JSON in its format 1.4.0, one event a line. */
#include "mz-trace-private.h"

/* A square for each event, coloured by its type. */
#define HEADING                                                                                    \
  "{\"version\": \"1.4.0\",\n"                                                                     \
  "\"views\": {\"main\": [{\"$\": \"rect\", \"x\": \"${{ $.x }}\", \"y\": \"${{ $.y }}\", "        \
  "\"width\": 1, \"height\": 1, \"fill\": \"${{ $.type == 'solution' ? '#f5c211' : "               \
  "$.type == 'source' ? '#26a269' : $.type == 'destination' ? '#e01b24' : "                        \
  "$.type == 'expanding' ? '#3584e4' : '#99c1f1' }}\"}]},\n"                                       \
  "\"pivot\": {\"x\": \"${{ $.x + 0.5 }}\", \"y\": \"${{ $.y + 0.5 }}\", \"scale\": 1},\n"         \
  "\"events\": [\n"

/* IDs are strings, since Posthoc takes a parent of 0 for none. A search from the goal has its own,
 * so that the two trees stay apart. */
static void put_id(MzTrace *trace, const char *key, MzCell cell, gboolean backward) {
  mz_trace_put(trace, key);
  mz_trace_put(trace, backward ? "\"back " : "\"");
  mz_trace_put_cell(trace, cell, ",");
  mz_trace_put(trace, "\"");
}

/* Leaves the object open for more fields. */
static void begin_event(MzTrace *trace, const char *type, const MzEvent *event) {
  const gboolean backward = (event->kind & MZ_EVENT_BACKWARD) != 0;
  mz_trace_put(trace, "{\"type\": \"");
  mz_trace_put(trace, type);
  put_id(trace, "\", \"id\": ", event->cell, backward);
  if (event->parent != MZ_NO_CELL)
    put_id(trace, ", \"pId\": ", event->parent, backward);
  mz_trace_put(trace, ", \"x\": ");
  mz_trace_put_cell(trace, event->cell, ", \"y\": ");
}

static void put_field(MzTrace *trace, const char *key, MzCost cost) {
  mz_trace_put(trace, key);
  mz_trace_put_cost(trace, cost, MZ_TRACE_DECIMALS);
}

static void put_place(MzTrace *trace, const char *type, MzPoint point, MzCell parent) {
  const MzCell cell = mz_grid_cell(trace->problem->board->grid, point);
  begin_event(trace, type, &(MzEvent){.cell = cell, .parent = parent});
  mz_trace_put(trace, "}");
}

static void begin(MzTrace *trace) {
  mz_trace_put(trace, HEADING);
  put_place(trace, "source", trace->problem->start, MZ_NO_CELL);
  mz_trace_put(trace, ",\n");
  put_place(trace, "destination", trace->problem->goal, MZ_NO_CELL);
}

static void put_node(MzTrace *trace, const char *type, const MzEvent *event) {
  mz_trace_put(trace, ",\n");
  begin_event(trace, type, event);
  put_field(trace, ", \"g\": ", event->g);
  put_field(trace, ", \"h\": ", mz_trace_get_h(trace, event));
  put_field(trace, ", \"f\": ", mz_trace_get_f(trace, event));
  if (trace->iteration > 0)
    put_field(trace, ", \"threshold\": ", trace->threshold);
  mz_trace_put(trace, event->kind == MZ_EVENT_CUT_OFF ? ", \"cut_off\": true}" : "}");
}

static void add(MzTrace *trace, const MzEvent *event) {
  static const char *const types[MZ_EVENT_BACKWARD] = {
      [MZ_EVENT_OPEN] = "generating",
      [MZ_EVENT_IMPROVE] = "updating",
      [MZ_EVENT_EXPAND] = "expanding",
      [MZ_EVENT_CUT_OFF] = "generating",
  };
  const char *type = types[mz_event_get_kind(event)];
  if (type != NULL)
    put_node(trace, type, event);
}

static void add_path(MzTrace *trace, const GArray *path, guint index) {
  const MzGrid *grid = trace->problem->board->grid;
  mz_trace_put(trace, ",\n");
  put_place(trace, "solution", mz_path_get(path, index),
            index > 0 ? mz_grid_cell(grid, mz_path_get(path, index - 1)) : MZ_NO_CELL);
}

static void end(MzTrace *trace) {
  mz_trace_put(trace, "\n]}\n");
}

const MzTraceStyle mz_trace_posthoc = {begin, add, add_path, end};
