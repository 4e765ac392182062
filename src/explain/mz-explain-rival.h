/* The open state that a step passed over for its own, and what decided between them. */
#pragma once

#include "mz-digest.h"
#include "mz-open-list.h"

typedef struct {
  MzValues values; /* as they stood before the step */
  guint count;     /* of the states that had this f; 0 if no other state was open */
} MzRival;

typedef enum {
  MZ_TIE_BREAK_LOWER_H,
  MZ_TIE_BREAK_EQUAL_H, /* and so the newer entry */
  MZ_TIE_BREAK_OLDER,
  MZ_TIE_BREAK_NEWER,
} MzTieBreak;

/* The state that would have gone next. `open` is the list after the step. */
MzRival mz_rival_find(const MzPicture *picture, const MzDigest *digest, const MzOpenList *open);

/* A state as it stood before the picture's step improved it. */
MzValues mz_rival_get_old_values(const MzPicture *picture, const MzEvent *improvement);

/* Why `taken` went before a state with the same f. */
MzTieBreak mz_rival_break_tie(const MzProblem *problem, MzValues taken, MzValues rival);
