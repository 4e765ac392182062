/* The sidebar's tabs, of which it shows those that suit the mode and the active algorithm. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

#define MZ_TYPE_PAGES (mz_pages_get_type())
G_DECLARE_FINAL_TYPE(MzPages, mz_pages, MZ, PAGES, GtkBox)

GtkWidget *mz_pages_new(MzWorkspace *workspace);
