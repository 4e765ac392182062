/* A dialog of plain choices, from a .ui file with a "window" and an "accept" button. It keeps its
 * values from one showing to the next. */
#pragma once

#include <adwaita.h>

typedef void (*MzFormAccepted)(GtkWindow *parent);

/* The parent's form from this resource, made on first use. */
GtkBuilder *mz_form_get(GtkWindow *parent, const char *resource);

void mz_form_show(GtkBuilder *form, MzFormAccepted accepted);

/* The value of a spin button, a switch or a combo row. */
gint64 mz_form_read(GtkBuilder *form, const char *id);

/* Gives a spin button its value and its top. */
void mz_form_offer(GtkBuilder *form, const char *id, double value, double most);
