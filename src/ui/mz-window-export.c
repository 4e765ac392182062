/* Writing the maze in another format, or the active run's trace, to a file. */
#include "mz-window-private.h"

#include "mz-dialogs.h"
#include "mz-disk.h"
#include "mz-format.h"
#include "mz-trace.h"

#include <glib/gi18n.h>

typedef struct {
  MzProblem problem;
  MzTraceFormat format;
  guint64 steps;
  gboolean is_cut_short;
  char *path;
} TraceExport;

static void trace_export_free(gpointer data) {
  TraceExport *export = data;
  mz_board_unref(export->problem.board);
  g_free(export->path);
  g_free(export);
}

static gboolean write_trace(gpointer data, MzProgress *progress, GPtrArray *notes, GError **error) {
  const TraceExport *export = data;
  const MzProblem *problem = &export->problem;
  g_autoptr(MzDiskWriter) writer = mz_disk_writer_new(export->path, error);
  g_autoptr(MzSearch) search =
      mz_search_new(problem->board, problem->start, problem->goal, &problem->options, NULL);
  if (writer == NULL ||
      !mz_trace_write(search, export->format, export->steps, (MzWriteFunc)mz_disk_writer_write,
                      writer, progress, error) ||
      !mz_disk_writer_commit(writer, error))
    return FALSE;
  g_ptr_array_add(notes,
                  export->is_cut_short
                      ? g_strdup_printf(_("The run is very long, so the trace ends at step %s."),
                                        MZ_COUNT(export->steps))
                      : g_strdup(_("The trace was exported.")));
  return TRUE;
}

static void on_trace_chosen(GtkWindow *window, GFile *file) {
  MzWindow *self = MZ_WINDOW(window);
  const char *path = mz_window_require_path(self, file);
  MzRun *run = mz_player_get_run(self->player);
  const MzPicture *picture = mz_run_get_picture(run);
  if (path == NULL || picture == NULL)
    return;
  const MzOutline *outline = mz_run_get_outline(run);
  TraceExport export = {picture->problem, self->trace_format, outline->steps, FALSE,
                        g_strdup(path)};
  /* A run of many millions of steps, and no end in sight, would fill the disk. */
  if (!outline->is_whole && outline->steps >= MZ_OUTLINED_STEPS) {
    export.steps = export.problem.options.limit = MAX(picture->tally.step, 1);
    export.is_cut_short = TRUE;
  }
  mz_board_ref(export.problem.board);
  const MzTask task = {_("Exporting…"), write_trace, g_memdup2(&export, sizeof export),
                       trace_export_free};
  mz_window_run(self, task);
}

void mz_window_export_trace(MzWindow *self, const char *format) {
  static const struct {
    const char *id;
    const char *ending;
  } formats[] = {
      [MZ_TRACE_TEXT] = {"text", "-trace.txt"},
      [MZ_TRACE_CSV] = {"csv", "-trace.csv"},
      [MZ_TRACE_POSTHOC] = {"posthoc", ".trace.json"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
    if (g_str_equal(formats[i].id, format)) {
      self->trace_format = i;
      mz_window_choose_output(self, _("Export the Trace"), formats[i].ending, on_trace_chosen);
    }
  }
}

typedef struct {
  MzMazeFile *file;
  const MzFormat *format;
  char *path;
} MazeExport;

static void maze_export_free(gpointer data) {
  MazeExport *export = data;
  mz_maze_file_free(export->file);
  g_free(export->path);
  g_free(export);
}

static gboolean write_maze(gpointer data, MzProgress *progress, GPtrArray *notes, GError **error) {
  const MazeExport *export = data;
  g_ptr_array_add(notes, g_strdup(_("The maze was exported.")));
  return mz_maze_file_save(export->file, export->format, export->path, notes, progress, error);
}

static void on_maze_chosen(GtkWindow *window, GFile *file) {
  MzWindow *self = MZ_WINDOW(window);
  const char *path = mz_window_require_path(self, file);
  if (path == NULL)
    return;
  const MazeExport export = {mz_maze_file_new(mz_document_get_maze(self->document)),
                             self->export_format, g_strdup(path)};
  export.file->options.diagonals = self->export_format->diagonals; /* only the maze is asked for */
  const MzTask task = {_("Exporting…"), write_maze, g_memdup2(&export, sizeof export),
                       maze_export_free};
  mz_window_run(self, task);
}

void mz_window_export_maze(MzWindow *self, const char *extension) {
  g_autofree char *name = g_strconcat("maze.", extension, NULL);
  self->export_format = mz_format_for_path(name, NULL);
  if (self->export_format != NULL)
    mz_window_choose_output(self, _("Export the Maze"), self->export_format->extension,
                            on_maze_chosen);
}
