/* Two widgets with a line between: side by side, or one above the other where it is taller than it
 * is wide. If one is hidden, the other has all the room. */
#pragma once

#include <gtk/gtk.h>

#define MZ_TYPE_PAIR (mz_pair_get_type())
G_DECLARE_FINAL_TYPE(MzPair, mz_pair, MZ, PAIR, GtkWidget)

GtkWidget *mz_pair_new(GtkWidget *first, GtkWidget *second);

/* Of the room; 0 for the usual. */
void mz_pair_set_second_share(MzPair *self, double share);
