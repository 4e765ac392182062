/* One list that the active search holds, as a table. Choosing a row marks its cell. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

typedef enum {
  MZ_LIST_OPEN,
  MZ_LIST_OPEN_BACKWARD,
  MZ_LIST_EXPANDED, /* the closed list or the stack, whichever the search keeps */
} MzList;

GtkWidget *mz_list_page_new(MzWorkspace *workspace, MzList list, const char *name);
