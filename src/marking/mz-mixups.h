/* The searches that students run in place of the one that was asked for. */
#pragma once

#include "mz-working.h"

typedef struct MzMixups MzMixups;

MzMixups *mz_mixups_new(const MzTask *task);
void mz_mixups_free(MzMixups *mixups);

/* For an order whose steps or values are wrong, with the check of its working. Each rival is
 * prepared when it is first needed. */
MzMixup mz_mixups_find(MzMixups *mixups, const MzOrder *order, const MzWorking *own);

/* Adds a sentence or two. */
void mz_mixup_explain(const MzMixup *mixup, GString *prose);
