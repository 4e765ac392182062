/* The narrator's headline, with each node that it names as a chip in the colour of its ring. */
#pragma once

#include "mz-narrator.h"

#include <gtk/gtk.h>

#define MZ_TYPE_HEADLINE_VIEW (mz_headline_view_get_type())
G_DECLARE_FINAL_TYPE(MzHeadlineView, mz_headline_view, MZ, HEADLINE_VIEW, GtkBox)

/* For a card, in which lines wrap. */
GtkWidget *mz_headline_view_new(MzNarrator *narrator);

/* For under the canvas: centred, and of a height that depends on its scale alone. */
GtkWidget *mz_headline_view_new_strip(MzNarrator *narrator);
/* A brief strip has only the title, and leaves the room to the panes. */
void mz_headline_view_set_size(MzHeadlineView *self, double scale, gboolean is_brief);
