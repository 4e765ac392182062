/* What leaves a window: the maze, a trace or a handout here, and pictures in mz-figures.h. Each
 * export is of the document as it was when its choices were made. */
#pragma once

#include "mz-commands.h"
#include "mz-handout.h"

/* In the format with this extension, which has no dot. */
void mz_export_maze(MzCommands *commands, const char *extension);

/* Puts the maze on the clipboard as text. */
void mz_export_copy(MzCommands *commands);

/* Of the active run, as "text", "csv" or "posthoc". */
void mz_export_trace(MzCommands *commands, const char *format);

/* The results of Try 100 Queries, which there must be, as CSV. */
void mz_export_contest(MzCommands *commands);

void mz_export_handout(MzCommands *commands);

/* Writes `data` to a path. It runs on a thread, and may add owned sentences to `notes`. */
typedef gboolean (*MzExportFunc)(gconstpointer data, const char *path, MzProgress *progress,
                                 GPtrArray *notes, GError **error);

/* The MzExportFunc for a GBytes. */
gboolean mz_export_write_bytes(gconstpointer bytes, const char *path, MzProgress *progress,
                               GPtrArray *notes, GError **error);

/* Gives a command what it will export, which it takes. */
void mz_export_prepare(GTask *command, MzExportFunc write, gpointer data, GDestroyNotify free);

/* The callback for the file dialog of such a command, which exports and ends it. */
void mz_export_on_path_chosen(GObject *dialog, GAsyncResult *result, gpointer command);

/* A new folder for files that nobody was asked about overwriting. A number follows the name if that
 * is taken. A failure shows when the first file is begun. */
char *mz_export_make_folder(const char *parent, const char *name);

/* What a form's mz-paper-rows.ui asks for, of the whole run. Its texts go in `texts`. */
MzHandout mz_export_read_paper(GtkBuilder *form, GStringChunk *texts);

/* Says where a file went. */
char *mz_export_describe(const char *path);
