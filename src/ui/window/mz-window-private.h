/* What mz-window.c, which lays the window out, shares with mz-window-actions.c. */
#pragma once

#include "mz-document-generation.h"
#include "mz-job-bar.h"
#include "mz-legend.h"
#include "mz-making.h"
#include "mz-notice.h"
#include "mz-pane.h"
#include "mz-practice-bar.h"
#include "mz-results.h"
#include "mz-sidebar.h"
#include "mz-split.h"
#include "mz-transport.h"
#include "mz-window.h"

struct _MzWindow {
  AdwApplicationWindow parent_instance;
  MzWorkspace *workspace;
  MzCommands *commands;
  MzFileFlow *files;
  MzMaking *making;

  AdwWindowTitle *title;
  GtkMenuButton *maze_button;
  GtkMenuButton *view_button;
  GtkMenuButton *main_button;
  AdwToastOverlay *toasts;
  MzSplit *split;
  GMenu *recent_files;
  GtkBox *beside_tools;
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
};

void mz_window_add_actions(MzWindow *self);
void mz_window_update_actions(MzWindow *self);

/* Gives the focus to the active pane's maze, or to the next pane's if it has it already. */
void mz_window_focus_maze(MzWindow *self);
