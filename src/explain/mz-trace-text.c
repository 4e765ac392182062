/* A trace for people: a table with a row for each expansion and what came of it. */
#include "mz-rules-text.h"
#include "mz-trace-private.h"
#include "mz-wording.h"

#include <glib/gi18n.h>

enum {
  DECIMALS = 3,
  STEP_WIDTH = 6,
  LEAST_NAME_WIDTH = 6,
  USUAL_DIGITS = 5,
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

/* The widths come from the space, since the rows to come are not known yet. */
static gsize get_name_width(const MzTrace *trace) {
  return MAX(trace->problem->space->name_width, LEAST_NAME_WIDTH);
}

static gsize get_cost_width(const MzTrace *trace) {
  const MzProblem *problem = trace->problem;
  const MzSpace *space = problem->space;
  const gboolean whole = space->has_whole_values && problem->weight % MZ_WEIGHT_ONE == 0 &&
                         !(problem->traits & MZ_TRAIT_ANY_ANGLE);
  const gsize digits =
      space->columns > 0 ? count_digits((int)space->state_count) + 1 : USUAL_DIGITS;
  return digits + (whole ? 0 : DECIMALS + 1);
}

/* Pads the text from byte `first` on to a column of a terminal, where Chinese is twice as wide. */
static void end_column(MzTrace *trace, gsize first, gsize width, Alignment alignment) {
  static const char spaces[] = "                        ";
  gsize used = 0;
  for (const char *at = trace->out->str + first; *at != '\0'; at = g_utf8_next_char(at))
    used += (guchar)*at >= 0x80 && g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
  for (; used < width; used += sizeof spaces - 1)
    g_string_insert_len(trace->out, alignment == ALIGN_RIGHT ? (gssize)first : -1, spaces,
                        (gssize)MIN(width - used, sizeof spaces - 1));
  g_string_append_len(trace->out, spaces, GAP);
}

static void put_column(MzTrace *trace, const char *text, gsize width, Alignment alignment) {
  const gsize first = trace->out->len;
  mz_trace_put(trace, text);
  end_column(trace, first, width, alignment);
}

static void put_name_column(MzTrace *trace, MzState state) {
  put_column(trace, state != MZ_NO_STATE ? MZ_NAME(trace->problem, state) : "-",
             get_name_width(trace), ALIGN_LEFT);
}

static gboolean is_two_way(const MzTrace *trace) {
  return (trace->problem->traits & MZ_TRAIT_TWO_WAY) != 0;
}

/* The rules in force, as they would be typed to repeat the run. */
static void put_rules(MzTrace *trace) {
  MzOptions options = trace->problem->options;
  options.heuristic = trace->problem->space->rules.heuristic;
  mz_trace_put(trace, _("Rules:"));
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
    g_autofree char *value = mz_options_print(&options, option);
    const gboolean is_idle =
        mz_option_get_info(option)->is_new && !mz_options_is_new(&options, option);
    if (option != MZ_OPTION_LIMIT && !is_idle && mz_options_apply(&options, option))
      g_string_append_printf(trace->out, " --%s %s", mz_option_get_id(option), value);
  }
  mz_trace_put(trace, "\n\n");
}

static void begin(MzTrace *trace) {
  const MzProblem *problem = trace->problem;
  g_autofree char *goals = mz_problem_name_goals(problem);
  g_string_append_printf(trace->out, _("%s from %s to %s\n"), _(problem->options.algorithm->name),
                         MZ_NAME(problem, problem->space->start), goals);
  put_rules(trace);
  put_column(trace, C_("trace column", "Step"), STEP_WIDTH, ALIGN_RIGHT);
  if (is_two_way(trace))
    put_column(trace, C_("trace column", "From"), STEP_WIDTH, ALIGN_LEFT);
  put_column(trace, mz_rules_name_place(problem), get_name_width(trace), ALIGN_LEFT);
  put_column(trace, "g", get_cost_width(trace), ALIGN_RIGHT);
  put_column(trace, "h", get_cost_width(trace), ALIGN_RIGHT);
  put_column(trace, "f", get_cost_width(trace), ALIGN_RIGHT);
  put_column(trace, C_("trace column", "Parent"), get_name_width(trace), ALIGN_LEFT);
  mz_trace_put(trace, C_("trace column", "What follows"));
  mz_trace_put(trace, "\n");

  /* Looked up once, rather than for every row. */
  trace->verbs[MZ_EVENT_OPEN] = C_("trace, before cells", "opens");
  trace->verbs[MZ_EVENT_IMPROVE] = C_("trace, before cells", "improves");
  trace->verbs[MZ_EVENT_REOPEN] = C_("trace, before cells", "reopens");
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
               event->side == MZ_SIDE_BACKWARD ? C_("trace side", "goal")
                                               : C_("trace side", "start"),
               STEP_WIDTH, ALIGN_LEFT);
  put_name_column(trace, event->state);
  for (gsize i = 0; i < G_N_ELEMENTS(costs); i++) {
    first = trace->out->len;
    mz_trace_put_cost(trace, costs[i], DECIMALS);
    end_column(trace, first, width, ALIGN_RIGHT);
  }
  put_name_column(trace, event->parent);
  trace->row_is_open = TRUE;
  trace->remarks = 0;
}

static void add_remark(MzTrace *trace, const MzEvent *event) {
  const MzEventKind kind = event->kind;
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
  mz_trace_put(trace, MZ_NAME(trace->problem, event->state));
  if (kind == MZ_EVENT_BACKTRACK || kind == MZ_EVENT_SKIP)
    return;
  mz_trace_put(trace, " f=");
  mz_trace_put_cost(trace, kind == MZ_EVENT_BOUND ? event->g : mz_trace_get_f(trace, event),
                    DECIMALS);
}

static void add(MzTrace *trace, const MzEvent *event) {
  const MzEventKind kind = event->kind;
  if (kind == MZ_EVENT_EXPAND) {
    begin_row(trace, event);
  } else if (kind == MZ_EVENT_ITERATION) {
    end_row(trace);
    g_string_append_printf(trace->out, _("Iteration %s, threshold %s\n"),
                           MZ_COUNT(trace->iteration), MZ_COST(trace->problem, event->threshold));
  } else if (trace->row_is_open && trace->verbs[kind] != NULL) {
    add_remark(trace, event);
  }
}

static void end(MzTrace *trace) {
  const MzSearch *search = trace->search;
  g_autofree char *caveat = mz_problem_get_caveat(trace->problem);
  end_row(trace);
  mz_trace_put(trace, "\n");
  if (trace->problem->traits & MZ_TRAIT_BY_DEPTH)
    mz_trace_put(trace, _("g and f are the depth: the number of moves from the start.\n"));
  if (search->is_full) {
    g_autofree char *reason = mz_word_giving_up(trace->problem, TRUE);
    g_string_append_printf(trace->out, _("%s Expanded: %s.\n"), reason,
                           MZ_COUNT(search->counters.expanded));
    return;
  }
  if (search->status == MZ_STATUS_FOUND && trace->problem->space->goal_count > 1)
    g_string_append_printf(trace->out, _("Found a path to %s of cost %s. Expanded: %s.\n"),
                           MZ_NAME(trace->problem, search->goal),
                           MZ_DECIMAL(search->length, DECIMALS),
                           MZ_COUNT(search->counters.expanded));
  else if (search->status == MZ_STATUS_FOUND)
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
  if (trace->problem->space->impossibility != NULL)
    g_string_append_printf(trace->out, "%s\n", trace->problem->space->impossibility);
}

const MzTraceStyle mz_trace_text = {.begin = begin, .add = add, .end = end};
