/* The main window, which shows one document. */
#pragma once

#include <adwaita.h>

#define MZ_TYPE_WINDOW (mz_window_get_type())
G_DECLARE_FINAL_TYPE(MzWindow, mz_window, MZ, WINDOW, AdwApplicationWindow)

MzWindow *mz_window_new(GtkApplication *application);

/* Asks first if that would lose work. */
void mz_window_open(MzWindow *self, GFile *file);

/* Brings back a draft that an earlier run left. */
void mz_window_restore(MzWindow *self, const char *draft_id);

/* Raises the window, other than `except`, that has this file open, and says if there is one. */
gboolean mz_window_present_file(GtkApplication *application, GFile *file, MzWindow *except);

gboolean mz_window_has_unsaved_work(MzWindow *self);

/* Stops taking input and writes a draft, for a program that is about to end. The callback gets
 * whether all work is safe. If the program goes on after all, call mz_window_resume(). */
void mz_window_suspend(MzWindow *self, void (*done)(GtkApplication *application, gboolean safe));
void mz_window_resume(MzWindow *self);
