/* Controls that show one search option of a run and change it. Each is greyed out while its option
 * does not apply. */
#pragma once

#include "mz-lineup.h"

#include <adwaita.h>

/* A titled row for a list, for whichever run is active. */
GtkWidget *mz_option_row_new(MzLineup *lineup, MzOption option);

/* A bare control, for the run at one place in the lineup. */
GtkWidget *mz_option_control_new(MzLineup *lineup, guint index, MzOption option);
