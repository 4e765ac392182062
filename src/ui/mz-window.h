/* The main window, which shows one document. */
#pragma once

#include <adwaita.h>

#define MZ_TYPE_WINDOW (mz_window_get_type())
G_DECLARE_FINAL_TYPE(MzWindow, mz_window, MZ, WINDOW, AdwApplicationWindow)

MzWindow *mz_window_new(GtkApplication *application);

/* Asks first if that would lose work. */
void mz_window_open(MzWindow *self, GFile *file);
