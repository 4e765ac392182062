/* Finds the likeliest story of an answer, whatever its shape, by a beam search. */
#pragma once

#include "mz-order.h"

typedef struct {
  MzOrder *order; /* NULL if the answer is too long to be read so, or has no step */
  double lead; /* in bits, over any story that has another first wrong step; below 0 if one that was
                  dropped may have been better */
  double surprise; /* as in MzStory */

} MzLikeliest;

MzLikeliest mz_stories_find_likeliest(const MzTask *task, const MzMentions *mentions);

static inline void mz_likeliest_clear(MzLikeliest *likeliest) {
  g_clear_pointer(&likeliest->order, mz_order_free);
}
