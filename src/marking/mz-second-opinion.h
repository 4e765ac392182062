/* Holds the shape that was chosen against the likeliest story. The two find steps in unlike ways,
 * and so seldom go wrong together. */
#pragma once

#include "mz-readings.h"
#include "mz-stories.h"

/* The caller fills in the first three. The story is sought once, when it is first needed. */
typedef struct {
  const MzTask *task;
  const MzChosenOrder *chosen;
  const GPtrArray *spellings; /* of MzMentions */
  gboolean has_sought;
  MzLikeliest story;
} MzSecondOpinion;

/* For a shape that is marked with this first wrong step, by its values too: where the story gives
 * another verdict, or finds two to be as likely; or NULL. */
const MzToken *mz_second_opinion_find_doubt(MzSecondOpinion *opinion, guint first_wrong);

/* The story's order, which it keeps, if that is far enough ahead to be marked by itself; or NULL.
 */
MzOrder *mz_second_opinion_read(MzSecondOpinion *opinion);

static inline void mz_second_opinion_clear(MzSecondOpinion *opinion) {
  mz_likeliest_clear(&opinion->story);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzSecondOpinion, mz_second_opinion_clear)
