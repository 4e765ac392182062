/* The searches that students run in place of the one that was asked for. */
#pragma once

#include "mz-order.h"

/* The rules under which a wrong answer would be wholly right. All zero if none is known. */
typedef struct {
  MzOptions options;
  guint changed;         /* the MZ_OPTION_BITs in which those differ from the problem's */
  gboolean is_squared;   /* h is the square of the straight line */
  gboolean is_path_only; /* it is a path that the search could find, and not its expansions */
} MzMixup;

typedef struct MzMixups MzMixups;

MzMixups *mz_mixups_new(const MzTask *task);
void mz_mixups_free(MzMixups *mixups);

/* For an order whose steps or values are wrong. Each rival is prepared when it is first needed. */
MzMixup mz_mixups_find(MzMixups *mixups, const MzOrder *order);

static inline gboolean mz_mixup_is_known(const MzMixup *mixup) {
  return mixup->changed != 0 || mixup->is_squared || mixup->is_path_only;
}

/* Adds a sentence or two. */
void mz_mixup_explain(const MzMixup *mixup, GString *prose);
