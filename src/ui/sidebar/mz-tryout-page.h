/* The Results page. The progress of Try 100 Queries, and then its plot, take the place of the
 * results of the one query on show. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

#define MZ_TYPE_TRYOUT_PAGE (mz_tryout_page_get_type())
G_DECLARE_FINAL_TYPE(MzTryoutPage, mz_tryout_page, MZ, TRYOUT_PAGE, GtkBox)

GtkWidget *mz_tryout_page_new(MzWorkspace *workspace, const char *name);
