/* The sidebar's card with the step's headline, and the whole explanation behind a disclosure. */
#pragma once

#include "mz-narrator.h"

#include <gtk/gtk.h>

GtkWidget *mz_step_card_new(MzNarrator *narrator);
