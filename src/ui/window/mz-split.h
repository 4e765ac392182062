/* Holds two children, the content and then the sidebar. In a narrow window the sidebar folds
 * away, and covers the content if it is called back. Its "show-sidebar" property is the user's
 * wish for the present width, and "beside" the wish for a wide window. While "crowded" is set, the
 * sidebar begins hidden whatever that says. */
#pragma once

#include <gtk/gtk.h>

#define MZ_TYPE_SPLIT (mz_split_get_type())
G_DECLARE_FINAL_TYPE(MzSplit, mz_split, MZ, SPLIT, GtkWidget)
