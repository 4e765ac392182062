/* A trace for people: a table with a row for each expansion and what came of it. */
#include "mz-trace-private.h"

#include <glib/gi18n.h>

enum {
  DECIMALS = 3,
  STEP_WIDTH = 6,
  GAP = 2,
  MOST_REMARKS = 16, /* on one row: backing out of a long path could make millions */
};

typedef enum {
  ALIGN_LEFT,
  ALIGN_RIGHT,
} Alignment;

static gsize count_digits(int number) {
  gsize digits = 1;
  for (; number >= 10; number /= 10)
    digits++;
  return digits;
}

/* The widths come from the maze, since the rows to come are not known yet. */
static gsize get_cell_width(const MzTrace *trace) {
  const MzGrid *grid = trace->problem->board->grid;
  return count_digits(grid->width - 1) + count_digits(grid->height - 1) + sizeof "(, )" - 1;
}

static gsize get_cost_width(const MzTrace *trace) {
  const MzProblem *problem = trace->problem;
  const gboolean whole = (problem->diagonal % problem->unit == 0 || !problem->options.diagonals) &&
                         problem->heuristic != MZ_HEURISTIC_EUCLIDEAN &&
                         problem->heuristic != MZ_HEURISTIC_OCTILE &&
                         problem->weight % MZ_WEIGHT_ONE == 0 &&
                         !(problem->options.algorithm->traits & MZ_TRAIT_ANY_ANGLE);
  return count_digits((int)mz_grid_size(problem->board->grid)) + 1 + (whole ? 0 : DECIMALS + 1);
}

/* Pads the text from byte `first` on to a column of a terminal, where Chinese is twice as wide. */
static void end_column(MzTrace *trace, gsize first, gsize width, Alignment alignment) {
  static const char spaces[] = "                        ";
  gsize used = 0;
  for (const char *at = trace->out->str + first; *at != '\0'; at = g_utf8_next_char(at))
    used += (guchar)*at >= 0x80 && g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
  g_string_insert_len(trace->out, alignment == ALIGN_RIGHT ? (gssize)first : -1, spaces,
                      (gssize)(width - MIN(used, width)));
  g_string_append_len(trace->out, spaces, GAP);
}

static void put_column(MzTrace *trace, const char *text, gsize width, Alignment alignment) {
  const gsize first = trace->out->len;
  mz_trace_put(trace, text);
  end_column(trace, first, width, alignment);
}

static void put_point(MzTrace *trace, MzCell cell) {
  mz_trace_put(trace, "(");
  mz_trace_put_cell(trace, cell, ", ");
  mz_trace_put(trace, ")");
}

static void put_cell_column(MzTrace *trace, MzCell cell) {
  const gsize first = trace->out->len;
  if (cell != MZ_NO_CELL)
    put_point(trace, cell);
  else
    mz_trace_put(trace, "-");
  end_column(trace, first, get_cell_width(trace), ALIGN_LEFT);
}

static gboolean is_two_way(const MzTrace *trace) {
  return (trace->problem->options.algorithm->traits & MZ_TRAIT_TWO_WAY) != 0;
}

/* The rules in force, as they would be typed to repeat the run. */
static void put_rules(MzTrace *trace) {
  MzOptions options = trace->problem->options;
  options.heuristic = trace->problem->heuristic;
  mz_trace_put(trace, _("Rules:"));
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
    g_autofree char *value = mz_options_print(&options, option);
    if (option != MZ_OPTION_LIMIT && mz_options_apply(&options, option))
      g_string_append_printf(trace->out, " --%s %s", mz_option_get_id(option), value);
  }
  mz_trace_put(trace, "\n\n");
}

static void begin(MzTrace *trace) {
  const MzProblem *problem = trace->problem;
  g_string_append_printf(trace->out, _("%s from %s to %s\n"), _(problem->options.algorithm->name),
                         MZ_POINT(problem->start), MZ_POINT(problem->goal));
  put_rules(trace);
  put_column(trace, C_("trace column", "Step"), STEP_WIDTH, ALIGN_RIGHT);
  if (is_two_way(trace))
    put_column(trace, C_("trace column", "From"), STEP_WIDTH, ALIGN_LEFT);
  put_column(trace, C_("trace column", "Cell"), get_cell_width(trace), ALIGN_LEFT);
  put_column(trace, "g", get_cost_width(trace), ALIGN_RIGHT);
  put_column(trace, "h", get_cost_width(trace), ALIGN_RIGHT);
  put_column(trace, "f", get_cost_width(trace), ALIGN_RIGHT);
  put_column(trace, C_("trace column", "Parent"), get_cell_width(trace), ALIGN_LEFT);
  mz_trace_put(trace, C_("trace column", "What follows"));
  mz_trace_put(trace, "\n");

  /* Looked up once, rather than for every row. */
  trace->verbs[MZ_EVENT_OPEN] = C_("trace, before cells", "opens");
  trace->verbs[MZ_EVENT_IMPROVE] = C_("trace, before cells", "improves");
  trace->verbs[MZ_EVENT_CUT_OFF] = C_("trace, before cells", "cuts off");
  trace->verbs[MZ_EVENT_BACKTRACK] = C_("trace, before cells", "backs out of");
  trace->verbs[MZ_EVENT_SKIP] = C_("trace, before cells", "skips");
  trace->verbs[MZ_EVENT_BOUND] = C_("trace, before cells", "finds a path at");
}

static void end_row(MzTrace *trace) {
  if (trace->row_is_open)
    mz_trace_put(trace, trace->remarks == 0 ? "-\n" : "\n");
  trace->row_is_open = FALSE;
}

static void begin_row(MzTrace *trace, const MzEvent *event) {
  const MzCost costs[] = {event->g, event->h, mz_problem_f(trace->problem, event->g, event->h)};
  const gsize width = get_cost_width(trace);
  end_row(trace);
  gsize first = trace->out->len;
  mz_trace_put_count(trace, trace->step);
  end_column(trace, first, STEP_WIDTH, ALIGN_RIGHT);
  if (is_two_way(trace))
    put_column(trace,
               event->kind & MZ_EVENT_BACKWARD ? C_("trace side", "goal")
                                               : C_("trace side", "start"),
               STEP_WIDTH, ALIGN_LEFT);
  put_cell_column(trace, event->cell);
  for (gsize i = 0; i < G_N_ELEMENTS(costs); i++) {
    first = trace->out->len;
    mz_trace_put_cost(trace, costs[i], DECIMALS);
    end_column(trace, first, width, ALIGN_RIGHT);
  }
  put_cell_column(trace, event->parent);
  trace->row_is_open = TRUE;
  trace->remarks = 0;
}

static void add_remark(MzTrace *trace, const MzEvent *event) {
  const MzEventKind kind = mz_event_get_kind(event);
  const guint earlier = trace->remarks++;
  if (earlier >= MOST_REMARKS && kind != MZ_EVENT_BOUND) {
    mz_trace_put(trace, earlier == MOST_REMARKS ? " ..." : "");
    return;
  }
  if (earlier > 0 && kind == trace->last_remark) {
    mz_trace_put(trace, ",");
  } else {
    mz_trace_put(trace, earlier > 0 ? "; " : "");
    mz_trace_put(trace, trace->verbs[kind]);
  }
  trace->last_remark = kind;
  mz_trace_put(trace, " ");
  put_point(trace, event->cell);
  if (kind == MZ_EVENT_BACKTRACK || kind == MZ_EVENT_SKIP)
    return;
  mz_trace_put(trace, " f=");
  mz_trace_put_cost(trace, kind == MZ_EVENT_BOUND ? event->g : mz_trace_get_f(trace, event),
                    DECIMALS);
}

static void add(MzTrace *trace, const MzEvent *event) {
  const MzEventKind kind = mz_event_get_kind(event);
  if (kind == MZ_EVENT_EXPAND) {
    begin_row(trace, event);
  } else if (kind == MZ_EVENT_ITERATION) {
    end_row(trace);
    g_string_append_printf(trace->out, _("Iteration %s, threshold %s\n"),
                           MZ_COUNT(trace->iteration), MZ_COST(trace->problem, event->g));
  } else if (trace->row_is_open && trace->verbs[kind] != NULL) {
    add_remark(trace, event);
  }
}

static void end(MzTrace *trace) {
  const MzSearch *search = trace->search;
  g_autofree char *caveat = mz_problem_get_caveat(trace->problem);
  end_row(trace);
  mz_trace_put(trace, "\n");
  if (search->status == MZ_STATUS_FOUND)
    g_string_append_printf(trace->out, _("Found a path of cost %s. Expanded: %s.\n"),
                           MZ_DECIMAL(search->length, DECIMALS),
                           MZ_COUNT(search->counters.expanded));
  else if (search->status == MZ_STATUS_RUNNING)
    g_string_append_printf(trace->out,
                           _("The trace stops here, but the search goes on. Expanded: %s.\n"),
                           MZ_COUNT(search->counters.expanded));
  else
    g_string_append_printf(trace->out,
                           search->status == MZ_STATUS_NO_PATH
                               ? _("There is no path. Expanded: %s.\n")
                               : _("Gave up at the limit. Expanded: %s.\n"),
                           MZ_COUNT(search->counters.expanded));
  if (search->status == MZ_STATUS_FOUND && caveat != NULL)
    g_string_append_printf(trace->out, "%s\n", caveat);
}

const MzTraceStyle mz_trace_text = {.begin = begin, .add = add, .end = end};
