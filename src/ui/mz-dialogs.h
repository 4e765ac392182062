/* The stock dialogs. Newer GTK and libadwaita replace all of these, so they are kept together. */
#pragma once

#include <adwaita.h>

/* The file is NULL if the user cancelled. */
typedef void (*MzFileChosen)(GtkWindow *parent, GFile *file);

void mz_dialog_choose_open(GtkWindow *parent, const char *title, MzFileChosen chosen);

/* `beside` is the path of a file in the folder to start in, or NULL. */
void mz_dialog_choose_save(GtkWindow *parent, const char *title, const char *name,
                           const char *beside, MzFileChosen chosen);

void mz_dialog_choose_folder(GtkWindow *parent, const char *title, MzFileChosen chosen);

typedef enum {
  MZ_ANSWER_CANCEL,
  MZ_ANSWER_DISCARD,
  MZ_ANSWER_SAVE,
} MzAnswer;

typedef void (*MzAnswered)(GtkWindow *parent, MzAnswer answer);

void mz_dialog_ask_to_save(GtkWindow *parent, const char *name, MzAnswered answered);

/* DISCARD is to overwrite the file, and SAVE to choose another. */
void mz_dialog_ask_to_overwrite(GtkWindow *parent, const char *reason, MzAnswered answered);

void mz_dialog_show_about(GtkWindow *parent);
