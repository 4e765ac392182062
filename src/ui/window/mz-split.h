/* Holds two children, the content and then the sidebar. In a narrow window the sidebar folds
 * away, and covers the content if it is called back. Its "show-sidebar" property is the user's
 * wish for the present width, and "beside" the wish for a wide window. It notifies "show-sidebar"
 * when it folds or unfolds, too. */
#pragma once

#include <gtk/gtk.h>

#define MZ_TYPE_SPLIT (mz_split_get_type())
G_DECLARE_FINAL_TYPE(MzSplit, mz_split, MZ, SPLIT, GtkWidget)

gboolean mz_split_is_folded(MzSplit *self);

/* Whether the sidebar is on show, and not over the content. */
gboolean mz_split_has_sidebar_beside(MzSplit *self);

/* Hides the sidebar whatever the user's wish, which is kept. */
void mz_split_suppress_sidebar(MzSplit *self, gboolean suppressed);

/* Puts the sidebar before the content, and shows it. The wishes for the other side are kept. */
void mz_split_set_leading(MzSplit *self, gboolean leading);

/* So that the first frame is already right for this width. */
void mz_split_expect_width(MzSplit *self, int width);
