/* An entry that lies over a part of a canvas, for typing in place. Its "changed" signal comes only
 * for the user's typing. It emits "ended" with an MzFieldEnd, and is closed by its owner. */
#pragma once

#include "mz-scene.h"

#include <gtk/gtk.h>

typedef enum {
  MZ_FIELD_ACCEPTED,
  MZ_FIELD_NEXT, /* by Tab, and by Shift+Tab */
  MZ_FIELD_PREVIOUS,
  MZ_FIELD_LEFT, /* the focus went elsewhere */
  MZ_FIELD_CANCELLED,
} MzFieldEnd;

#define MZ_TYPE_FIELD (mz_field_get_type())
G_DECLARE_FINAL_TYPE(MzField, mz_field, MZ, FIELD, GtkEntry)

/* The overlay holds it. */
MzField *mz_field_new(GtkOverlay *overlay);

/* Takes the focus, with all the text selected. `name` is for screen readers. */
void mz_field_open(MzField *self, const char *name, const char *text, gboolean is_number);

/* Gives the focus, if it has that, to the overlay's child. */
void mz_field_close(MzField *self);

/* Centres it on this, as far as the overlay has room. */
void mz_field_place(MzField *self, MzRect rect);

/* Shows why the text will not do, or NULL if it will. */
void mz_field_set_problem(MzField *self, const char *problem);
