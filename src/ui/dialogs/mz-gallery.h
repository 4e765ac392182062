/* The examples as cards, with two more that start a blank grid or a random maze. */
#pragma once

#include <gtk/gtk.h>

/* A card activates "win.example", "win.new" or "win.random-maze" on the parent. */
void mz_gallery_show(GtkWindow *parent);
