/* The results of several searches of one world, side by side. */
#pragma once

#include "mz-picture.h"

enum {
  MZ_COMPARISON_COLUMNS = 6
};

/* A search that has ended. */
typedef struct {
  const MzPicture *picture;
  const char *name;
  double seconds;
  MzCost optimum; /* infinite if it is not known */
} MzEntrant;

/* What a path costs beyond the optimum. It is negative for an any-angle path that beats the grid.
 */
MzCost mz_comparison_measure_gap(const MzPicture *picture, MzCost optimum);

/* The columns of a row, or of the heading if `entrant` is NULL. */
GStrv mz_comparison_make_row(const MzEntrant *entrant);

/* One short sentence, with no full stop, on what matters most; "" for no entrants. They must share
 * their moves and costs, and their names must tell them apart. Work is counted in expansions. */
char *mz_comparison_make_verdict(const MzEntrant *entrants, guint count);
