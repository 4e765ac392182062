/* What the window's files share: mz-window.c lays it out, mz-window-actions.c holds its commands,
 * mz-window-files.c opens, saves and guards unsaved work, and mz-window-transfer.c has the
 * clipboard and drops. */
#pragma once

#include "mz-canvas.h"
#include "mz-document-jobs.h"
#include "mz-draft.h"
#include "mz-job-bar.h"
#include "mz-legend.h"
#include "mz-notice.h"
#include "mz-sidebar.h"
#include "mz-split.h"
#include "mz-transport.h"
#include "mz-window.h"

typedef void (*MzWindowStep)(MzWindow *self);

struct _MzWindow {
  AdwApplicationWindow parent_instance;
  MzDocument *document;
  MzDraft *draft;
  MzPlayer *player;
  MzViewport *viewport;
  MzBrush *brush;

  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  MzSplit *split;
  GMenu *recent_files;
  GtkAdjustment *terrain;
  GtkLabel *pointed_cell;
  MzCanvas *canvas;
  MzNotice *notice;
  MzJobBar *job_bar;
  GtkLabel *status;
  MzLegend *legend;
  MzTransport *transport;
  MzSidebar *sidebar;

  AdwToast *toast;     /* the one on show, held weakly */
  MzWindowStep then;   /* what waits for unsaved work to be dealt with, or NULL */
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
