/* A scrolling table that asks only for the rows in view, so that a million cost no more than ten.
 * It emits "chosen" with the row that the user picks by pointer or keys, and then "activated"
 * for a click or for Enter. */
#pragma once

#include <gtk/gtk.h>

enum {
  MZ_TABLE_MOST_COLUMNS = 6
};

#define MZ_TYPE_TABLE (mz_table_get_type())
G_DECLARE_FINAL_TYPE(MzTable, mz_table, MZ, TABLE, GtkWidget)

/* Fills in one owned string for each column. */
typedef void (*MzTableRead)(gpointer source, guint row, char **cells);

/* Styles the label that has just been given a cell's text. */
typedef void (*MzTableDress)(gpointer source, guint row, guint column, GtkLabel *label);

typedef struct {
  const char *title; /* untranslated; NULL ends the list */
  int share;         /* of the width */
  gboolean at_right;
} MzColumn;

/* `name` is what a screen reader calls it. The source must outlive the table. */
MzTable *mz_table_new(const char *name, const MzColumn *columns, MzTableRead read, gpointer source);

/* The rows come back with the next refresh. The columns must outlive their use. */
void mz_table_set_columns(MzTable *self, const MzColumn *columns);

void mz_table_set_dress(MzTable *self, MzTableDress dress);

/* Reads the rows again, and forgets which was chosen. */
void mz_table_refresh(MzTable *self, guint rows);

/* The same, but it shows this row as chosen, if there is one. It emits nothing. */
void mz_table_refresh_choosing(MzTable *self, guint rows, guint row);
