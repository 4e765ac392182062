/* The side of the window in Mark mode: what was set, how many answers are right, and the table of
 * verdicts. It emits "activated" when a row is clicked, or Enter is pressed on it. */
#pragma once

#include "mz-workspace.h"

#include <adwaita.h>

#define MZ_TYPE_MARKS_PANEL (mz_marks_panel_get_type())
G_DECLARE_FINAL_TYPE(MzMarksPanel, mz_marks_panel, MZ, MARKS_PANEL, AdwBin)

void mz_marks_panel_attach(MzMarksPanel *self, MzWorkspace *workspace);

/* Gives the table the keyboard. FALSE if it has no rows. */
gboolean mz_marks_panel_focus(MzMarksPanel *self);
