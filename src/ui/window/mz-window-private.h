/* What mz-window.c, which lays the window out, shares with mz-window-actions.c. */
#pragma once

#include "mz-document-generation.h"
#include "mz-header.h"
#include "mz-headline-view.h"
#include "mz-job-bar.h"
#include "mz-legend.h"
#include "mz-making.h"
#include "mz-marks-panel.h"
#include "mz-panes.h"
#include "mz-practice-bar.h"
#include "mz-presenter.h"
#include "mz-sidebar.h"
#include "mz-split.h"
#include "mz-status-bar.h"
#include "mz-transport.h"
#include "mz-view-choice.h"
#include "mz-window.h"

struct _MzWindow {
  AdwApplicationWindow parent_instance;
  MzWorkspace *workspace;
  MzCommands *commands;
  MzFileFlow *files;
  MzMaking *making;
  MzPresenter *presenter;
  MzViewChoice *views;

  MzHeader *header;
  MzSplit *split;
  AdwBin *tools;
  AdwToastOverlay *toasts;
  MzPanes *panes;
  MzJobBar *job_bar;
  AdwBin *strip; /* holds the headline while the sidebar does not show it */
  MzLegend *legend;
  MzStatusBar *status_bar;
  MzSidebar *sidebar;
  MzMarksPanel *marks; /* in place of the sidebar in Mark mode, which these two are for as well */
  AdwBin *verdict;
  AdwBin *answer;
  GtkWidget *unsaved;
  MzTransport *transport;
  MzPracticeBar *practice_bar;
};

/* Adds every command, and keeps each enabled just when it can work. */
void mz_window_add_actions(MzWindow *self);
