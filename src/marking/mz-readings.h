/* Decides which of an answer's mentions are its steps. Each shape that an answer can have gives a
 * reading; the search shows which are likely; and one is chosen only if it is clearly meant. */
#pragma once

#include "mz-order.h"

typedef struct {
  MzOrder *order;       /* the likeliest, or NULL */
  const MzToken *doubt; /* NULL if that is clearly meant; else where it may be misread */
} MzChosenOrder;

/* `spellings` are MzMentions. */
MzChosenOrder mz_readings_choose(const MzTask *task, const GPtrArray *spellings);

/* For an order that is wrong: where the text may have been misread so as to make it so, or NULL.
 * `is_explained` says that it is wholly right for another search. */
const MzToken *mz_readings_find_doubt(const MzTask *task, const MzOrder *order,
                                      gboolean is_explained);

static inline void mz_chosen_order_clear(MzChosenOrder *chosen) {
  g_clear_pointer(&chosen->order, mz_order_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzChosenOrder, mz_chosen_order_clear)
