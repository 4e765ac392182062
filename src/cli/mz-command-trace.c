/* trace: print every expansion of a search as it happens. */
#include "mz-error.h"
#include "mz-request.h"
#include "mz-runner.h"
#include "mz-trace.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

static gboolean parse_format(const char *text, MzTraceFormat *format, GError **error) {
  static const char *const ids[] = {
      [MZ_TRACE_TEXT] = "text",
      [MZ_TRACE_CSV] = "csv",
      [MZ_TRACE_POSTHOC] = "posthoc",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
    if (g_ascii_strcasecmp(text, ids[i]) == 0) {
      *format = (MzTraceFormat)i;
      return TRUE;
    }
  }
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              _("--format takes text, csv or posthoc, not “%s”."), text);
  return FALSE;
}

/* A reader that has seen enough, such as head, cancels the trace. */
static gboolean print_piece(gpointer sink G_GNUC_UNUSED, const void *data, gsize length,
                            GError **error) {
  g_print("%.*s", (int)length, (const char *)data);
  if (!ferror(stdout))
    return TRUE;
  const int cause = errno;
  clearerr(stdout);
  g_set_error(error, MZ_ERROR, cause == EPIPE ? MZ_ERROR_CANCELLED : MZ_ERROR_IO,
              _("Could not write to standard output: %s"), g_strerror(cause));
  return FALSE;
}

static MzExit print_trace(MzSearch *search, MzTraceFormat format, GError **error) {
  (void)signal(SIGPIPE, SIG_IGN);
  (void)setvbuf(stdout, NULL, _IONBF, 0); /* so that nothing is left to fail again at exit */
  g_autoptr(GError) failure = NULL;
  if (mz_trace_write(search, format, 0, print_piece, NULL, NULL, &failure))
    return mz_runner_get_exit(search);
  if (g_error_matches(failure, MZ_ERROR, MZ_ERROR_CANCELLED))
    return MZ_EXIT_DONE;
  g_propagate_error(error, g_steal_pointer(&failure));
  return MZ_EXIT_BAD_INPUT;
}

static MzExit run(MzCall *call, GError **error) {
  g_auto(MzRequest) request = {0};
  g_autofree char *format_id = NULL;
  MzTraceFormat format = MZ_TRACE_TEXT;
  mz_call_add_text(call, "format", _("ID"), _("The kind of trace (text, csv, posthoc)"),
                   &format_id);
  if (!mz_request_parse(&request, call, error) ||
      (format_id != NULL && !parse_format(format_id, &format, error)))
    return MZ_EXIT_BAD_INPUT;
  g_autoptr(MzMazeFile) file = mz_request_read(&request, error);
  if (file == NULL)
    return MZ_EXIT_BAD_INPUT;
  g_autoptr(MzWorld) world = mz_maze_file_dup_world(file);
  g_autoptr(MzSearch) search = mz_runner_prepare(world, &file->options, error);
  if (search == NULL)
    return MZ_EXIT_BAD_INPUT;
  for (guint i = 0; i < file->notes->len; i++)
    mz_print_message(g_ptr_array_index(file->notes, i));
  mz_runner_warn(world, &file->options);
  return print_trace(search, format, error);
}

const MzCommand mz_command_trace = {
    .id = "trace",
    .usage = N_("FILE"),
    .summary = N_("Print every expansion of a search"),
    .run = run,
};
