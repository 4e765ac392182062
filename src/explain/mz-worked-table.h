/* The tables of a run worked out by hand, whose columns depend on what the algorithm keeps. Every
 * text in a table is Pango markup. */
#pragma once

#include "mz-picture.h"

enum {
  MZ_WORKED_MOST_COLUMNS = 10
};

typedef struct {
  const char *title;
  double share;        /* of the width left over, for a list; 0 for a column as wide as its text */
  gboolean is_counter; /* it numbers the rows, on a worksheet too */
  gboolean is_running; /* it only ever grows, so that a student need not copy it out */
} MzWorkedColumn;

typedef struct {
  guint64 number;
  gboolean is_given;     /* the state that the work starts from, which a worksheet shows too */
  MzNodeId node;         /* that it expands, or MZ_NO_NODE */
  char *heading;         /* a line across the table, above the row; or NULL */
  const char *last_verb; /* in its last column, or NULL */
  char *cells[MZ_WORKED_MOST_COLUMNS];
} MzWorkedRow;

typedef struct {
  MzWorkedColumn columns[MZ_WORKED_MOST_COLUMNS];
  guint column_count;
  GArray *rows; /* of MzWorkedRow */
} MzWorkedTable;

void mz_worked_table_init_steps(MzWorkedTable *table, const MzProblem *problem);
void mz_worked_table_init_iterations(MzWorkedTable *table, const MzProblem *problem);
void mz_worked_table_clear(MzWorkedTable *table);

/* Adds the picture's step. `events` are its own, or NULL at step 0. */
void mz_worked_table_add_step(MzWorkedTable *table, const MzPicture *picture, const MzEvent *events,
                              gboolean is_given);

/* A depth-first step begins with the cut-offs and backtracking that follow the expansion before.
 * This writes them in that expansion's row, which is the table's last; but a search with thresholds
 * has each cut-off in its parent's row. */
void mz_worked_table_add_sequel(MzWorkedTable *table, const MzProblem *problem,
                                const MzEvent *events);

typedef struct {
  MzCost threshold;
  guint64 expansions;
  guint64 cuts;
  MzCost lowest_cut;
} MzWorkedPass;

void mz_worked_table_add_iteration(MzWorkedTable *table, const MzProblem *problem,
                                   const MzWorkedPass *pass);

/* How to read the table of steps, or how to fill it in, as plain text. */
char *mz_worked_table_explain(const MzProblem *problem, gboolean blank, gboolean spare);
