/* What the window's files share. mz-window.c lays it out, mz-window-actions.c holds its commands,
 * and each other mz-window-*.c carries out one family of them. */
#pragma once

#include "mz-dialogs.h"
#include "mz-document-generation.h"
#include "mz-document-jobs.h"
#include "mz-draft.h"
#include "mz-example.h"
#include "mz-import.h"
#include "mz-job-bar.h"
#include "mz-legend.h"
#include "mz-notice.h"
#include "mz-pane.h"
#include "mz-practice-bar.h"
#include "mz-results.h"
#include "mz-sidebar.h"
#include "mz-split.h"
#include "mz-trace.h"
#include "mz-transport.h"
#include "mz-window.h"

typedef void (*MzWindowStep)(MzWindow *self);

struct _MzWindow {
  AdwApplicationWindow parent_instance;
  MzDocument *document;
  MzDraft *draft;
  MzPlayer *player;
  MzPractice *practice;
  MzViewport *viewport;
  MzBrush *brush;

  AdwWindowTitle *title;
  GtkMenuButton *maze_button;
  GtkMenuButton *view_button;
  GtkMenuButton *main_button;
  AdwToastOverlay *toasts;
  MzSplit *split;
  GMenu *recent_files;
  GtkAdjustment *terrain;
  GtkLabel *pointed_cell;
  GMenu *examples;
  GtkWidget *hint_bar;
  GtkLabel *hint;
  GtkWidget *cancel_generation;
  GtkBox *panes;
  MzResults *results;
  MzNotice *notice;
  MzJobBar *job_bar;
  GtkLabel *status;
  MzLegend *legend;
  MzTransport *transport;
  MzPracticeBar *practice_bar;
  MzSidebar *sidebar;

  AdwToast *toast;            /* the one on show, held weakly */
  MzWindowStep then;          /* what waits for unsaved work to be dealt with, or NULL */
  const MzExample *example;   /* likewise waiting for `then` */
  MzTraceFormat trace_format; /* of the export whose file is being chosen */
  MzRecipe recipe;            /* the last that was generated */
  MzImport *import;           /* what the maze was read from, while its reading can be corrected */

  const MzFormat *export_format;
  gboolean hint_holds; /* the example is still as it was opened */

  GFile *file_in_line; /* to be opened by `then` */
  GFile *file_to_open; /* being opened now */
  void (*suspended)(GtkApplication *application, gboolean safe);
  gboolean closed;
};

/* A toast of plain text. One that reports a failure stays until it is dismissed. */
void mz_window_tell(MzWindow *self, const char *message);
void mz_window_complain(MzWindow *self, const char *message);

void mz_window_add_actions(MzWindow *self);
void mz_window_update_actions(MzWindow *self);

void mz_window_ask_new(MzWindow *self);
void mz_window_ask_open(MzWindow *self);
void mz_window_save(MzWindow *self);
void mz_window_save_as(MzWindow *self);
void mz_window_rebuild(GtkWindow *window, MzRebuild kind, const MzRecipe *recipe);

/* Closes the window once its work is safe. */
void mz_window_ask_close(MzWindow *self);

/* Reports how a job of the document ended. `data` is the window, whose reference it takes. */
void mz_window_on_job_done(GObject *document, GAsyncResult *result, gpointer data);

void mz_window_copy(MzWindow *self);
void mz_window_paste(MzWindow *self);
void mz_window_accept_drops(MzWindow *self);

void mz_window_open_example(MzWindow *self, const char *id);
void mz_window_export_trace(MzWindow *self, const char *format);

/* Runs `then` once no work would be lost by it, which may be never. */
void mz_window_protect_work(MzWindow *self, MzWindowStep then);

/* Runs a task as the document's job, and reports how it ends. */
void mz_window_run(MzWindow *self, MzTask task);

/* The document's name, with this in place of its extension. */
char *mz_window_suggest_name(MzWindow *self, const char *ending);

/* Asks where to write, offering the document's name with this ending. */
void mz_window_choose_output(MzWindow *self, const char *title, const char *ending,
                             MzFileChosen chosen);

/* The path of a chosen file. NULL if there is none to use, after a complaint if one is due. */
const char *mz_window_require_path(MzWindow *self, GFile *file);

/* Gives the focus to the active pane's maze, or to the next pane's if it has it already. */
void mz_window_focus_maze(MzWindow *self);

/* Reports how the job ended, as mz_window_on_job_done() does, but opens the import preview for
 * content that is unclear. */
void mz_window_end_import(MzWindow *self, const MzImport *import, const char *notes,
                          const GError *error);
void mz_window_correct_reading(MzWindow *self);

void mz_window_export_maze(MzWindow *self, const char *extension);

void mz_window_ask_exercise(MzWindow *self);
void mz_window_export_figure(MzWindow *self);
void mz_window_export_handout(MzWindow *self);
void mz_window_copy_figure(MzWindow *self);
void mz_window_print(MzWindow *self);
