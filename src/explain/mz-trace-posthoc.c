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

/* Without one, Posthoc shows the events as a tree. */
#define HEADING_WITHOUT_VIEW "{\"version\": \"1.4.0\",\n\"events\": [\n"

static gboolean has_points(const MzTrace *trace) {
  return trace->problem->space->columns > 0;
}

static void put_name(MzTrace *trace, MzState state) {
  for (const char *at = MZ_NAME(trace->problem, state); *at != '\0'; at++) {
    if (*at == '"' || *at == '\\' || g_ascii_iscntrl(*at))
      g_string_append_printf(trace->out, "\\u%04x", *at);
    else
      g_string_append_c(trace->out, *at);
  }
}

/* IDs are strings, since Posthoc takes a parent of 0 for none. A search from the goal has its own,
 * so that the two trees stay apart. */
static void put_id(MzTrace *trace, const char *key, MzState state, gboolean backward) {
  mz_trace_put(trace, key);
  mz_trace_put(trace, backward ? "\"back " : "\"");
  if (has_points(trace))
    mz_trace_put_point(trace, state, ",");
  else
    put_name(trace, state);
  mz_trace_put(trace, "\"");
}

/* Leaves the object open for more fields. */
static void begin_event(MzTrace *trace, const char *type, const MzEvent *event) {
  const gboolean backward = event->side == MZ_SIDE_BACKWARD;
  mz_trace_put(trace, "{\"type\": \"");
  mz_trace_put(trace, type);
  put_id(trace, "\", \"id\": ", event->state, backward);
  if (event->parent != MZ_NO_STATE)
    put_id(trace, ", \"pId\": ", event->parent, backward);
  if (!has_points(trace))
    return;
  mz_trace_put(trace, ", \"x\": ");
  mz_trace_put_point(trace, event->state, ", \"y\": ");
}

static void put_field(MzTrace *trace, const char *key, MzCost cost) {
  mz_trace_put(trace, key);
  mz_trace_put_cost(trace, cost, MZ_TRACE_DECIMALS);
}

static void put_place(MzTrace *trace, const char *type, MzState state, MzState parent) {
  begin_event(trace, type, &(MzEvent){.state = state, .parent = parent});
  mz_trace_put(trace, "}");
}

static void begin(MzTrace *trace) {
  const MzSpace *space = trace->problem->space;
  mz_trace_put(trace, has_points(trace) ? HEADING : HEADING_WITHOUT_VIEW);
  put_place(trace, "source", space->start, MZ_NO_STATE);
  for (gsize i = 0; i < space->goal_count; i++) {
    mz_trace_put(trace, ",\n");
    put_place(trace, "destination", space->goals[i], MZ_NO_STATE);
  }
}

static void put_numbers(MzTrace *trace, const MzEvent *event) {
  mz_trace_put(trace, ", \"node\": ");
  mz_trace_put_count(trace, event->node);
  if (event->parent_node == MZ_NO_NODE)
    return;
  mz_trace_put(trace, ", \"parent_node\": ");
  mz_trace_put_count(trace, event->parent_node);
}

static void put_node(MzTrace *trace, const char *type, const MzEvent *event) {
  mz_trace_put(trace, ",\n");
  begin_event(trace, type, event);
  put_field(trace, ", \"g\": ", event->g);
  put_field(trace, ", \"h\": ", event->h);
  put_field(trace, ", \"f\": ", mz_trace_get_f(trace, event));
  if (mz_problem_makes_nodes(trace->problem)) /* an ID names a state, which may have many nodes */
    put_numbers(trace, event);
  if (trace->iteration > 0)
    put_field(trace, ", \"threshold\": ", trace->threshold);
  mz_trace_put(trace, event->kind == MZ_EVENT_CUT_OFF ? ", \"cut_off\": true}" : "}");
}

static void add(MzTrace *trace, const MzEvent *event) {
  static const char *const types[MZ_EVENT_STEP_END + 1] = {
      [MZ_EVENT_OPEN] = "generating",    [MZ_EVENT_IMPROVE] = "updating",
      [MZ_EVENT_REOPEN] = "updating",    [MZ_EVENT_EXPAND] = "expanding",
      [MZ_EVENT_CUT_OFF] = "generating",
  };
  const char *type = types[event->kind];
  if (type != NULL)
    put_node(trace, type, event);
}

static void add_path(MzTrace *trace, const GArray *path, guint index) {
  mz_trace_put(trace, ",\n");
  put_place(trace, "solution", mz_path_get(path, index),
            index > 0 ? mz_path_get(path, index - 1) : MZ_NO_STATE);
}

static void end(MzTrace *trace) {
  mz_trace_put(trace, "\n]}\n");
}

const MzTraceStyle mz_trace_posthoc = {begin, add, add_path, end};
