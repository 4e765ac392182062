#include "mz-trace.h"

#include "mz-memory.h"
#include "mz-trace-private.h"

enum {
  PIECE_BYTES = 64 * 1024,
  STEPS_PER_BATCH = 256,
};

typedef struct {
  MzWriteFunc write;
  gpointer data;
} Sink;

void mz_trace_put_count(MzTrace *trace, guint64 count) {
  char digits[MZ_NUMBER_SIZE];
  gsize length = 0;
  do {
    digits[length++] = (char)('0' + count % 10);
    count /= 10;
  } while (count > 0);
  while (length > 0)
    g_string_append_c(trace->out, digits[--length]);
}

void mz_trace_put_cost(MzTrace *trace, MzCost cost, int decimals) {
  const MzCost unit = trace->problem->space->unit;
  MzCost scale = 1;
  for (int i = 0; i < decimals; i++)
    scale *= 10;
  MzCost fraction = (cost % unit * scale + unit / 2) / unit;
  mz_trace_put_count(trace, (guint64)(cost / unit + fraction / scale));
  fraction %= scale;
  if (fraction > 0)
    g_string_append_c(trace->out, '.');
  for (; fraction > 0; fraction = fraction * 10 % scale)
    g_string_append_c(trace->out, (char)('0' + fraction * 10 / scale));
}

void mz_trace_put_point(MzTrace *trace, MzState state, const char *separator) {
  const gsize columns = trace->problem->space->columns;
  mz_trace_put_count(trace, state % columns);
  mz_trace_put(trace, separator);
  mz_trace_put_count(trace, state / columns);
}

/* Hands over the text so far, if there are this many bytes. */
static gboolean pass_on(MzTrace *trace, const Sink *sink, gsize least, GError **error) {
  if (trace->out->len < least)
    return TRUE;
  const gboolean written = sink->write(sink->data, trace->out->str, trace->out->len, error);
  g_string_truncate(trace->out, 0);
  return written;
}

static gboolean write_events(MzTrace *trace, const MzTraceStyle *style, const MzEventLog *log,
                             const Sink *sink, GError **error) {
  for (gsize i = 0; i < log->length; i++) {
    const MzEvent *event = &log->items[i];
    if (event->kind == MZ_EVENT_ITERATION) {
      trace->iteration++;
      trace->threshold = event->threshold;
    }
    style->add(trace, event);
    trace->step += event->kind == MZ_EVENT_STEP_END;
    if (!pass_on(trace, sink, PIECE_BYTES, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean write_ending(MzTrace *trace, const MzTraceStyle *style, const Sink *sink,
                             GError **error) {
  g_autoptr(GArray) path = style->add_path != NULL ? mz_search_read_path(trace->search) : NULL;
  if (style->add_path != NULL && path == NULL)
    return mz_memory_fail(error);
  for (guint i = 0; path != NULL && i < path->len; i++) {
    style->add_path(trace, path, i);
    if (!pass_on(trace, sink, PIECE_BYTES, error))
      return FALSE;
  }
  if (style->end != NULL)
    style->end(trace);
  return pass_on(trace, sink, 1, error);
}

typedef struct {
  guint64 expected; /* or 0 */
  guint64 most;
} Steps;

static gboolean write_run(MzSearch *search, MzTraceFormat format, Steps steps, Sink sink,
                          MzProgress *progress, GError **error) {
  static const MzTraceStyle *const styles[] = {
      [MZ_TRACE_TEXT] = &mz_trace_text,
      [MZ_TRACE_CSV] = &mz_trace_csv,
      [MZ_TRACE_POSTHOC] = &mz_trace_posthoc,
  };
  g_autoptr(GString) out = g_string_new(NULL);
  g_auto(MzEventLog) log = {0};
  MzTrace trace = {.search = search, .problem = &search->problem, .out = out, .step = 1};
  styles[format]->begin(&trace);
  while (search->status == MZ_STATUS_RUNNING && trace.step <= steps.most) {
    if (!mz_progress_report(progress, steps.expected > 0 ? trace.step : 0, steps.expected, error))
      return FALSE;
    log.length = 0;
    mz_search_advance(search, MIN(STEPS_PER_BATCH, steps.most - (trace.step - 1)), &log);
    if (!mz_search_check_memory(search, error) ||
        !write_events(&trace, styles[format], &log, &sink, error))
      return FALSE;
  }
  return write_ending(&trace, styles[format], &sink, error);
}

gboolean mz_trace_write(MzSearch *search, MzTraceFormat format, guint64 expected_steps,
                        MzWriteFunc write, gpointer sink, MzProgress *progress, GError **error) {
  return write_run(search, format, (Steps){expected_steps, G_MAXUINT64}, (Sink){write, sink},
                   progress, error);
}

gboolean mz_trace_write_until(MzSearch *search, MzTraceFormat format, guint64 last_step,
                              MzWriteFunc write, gpointer sink, MzProgress *progress,
                              GError **error) {
  return write_run(search, format, (Steps){last_step, last_step}, (Sink){write, sink}, progress,
                   error);
}
