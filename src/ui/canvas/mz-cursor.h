/* The keyboard's way of editing: a cursor on one cell, which moves, draws and places the ends. */
#pragma once

#include "mz-brush.h"
#include "mz-viewport.h"

#include <gtk/gtk.h>

/* Gives the widget the keys. It must keep the other three alive. */
void mz_cursor_install(GtkWidget *widget, MzDocument *document, MzViewport *viewport,
                       MzBrush *brush);
