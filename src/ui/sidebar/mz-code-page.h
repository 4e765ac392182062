/* The active algorithm's pseudocode, with the lines of the step lit. */
#pragma once

#include "mz-workspace.h"

#include <gtk/gtk.h>

#define MZ_TYPE_CODE_PAGE (mz_code_page_get_type())
G_DECLARE_FINAL_TYPE(MzCodePage, mz_code_page, MZ, CODE_PAGE, GtkBox)

GtkWidget *mz_code_page_new(MzWorkspace *workspace);
