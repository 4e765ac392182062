/* The examples as cards, after some that start a blank or a random maze or graph. */
#pragma once

#include <gtk/gtk.h>

/* A card activates "win.example", or the action that starts its kind, on the parent. */
void mz_gallery_show(GtkWindow *parent);
