/* Decides which of an answer's mentions are its steps. Each shape that an answer can have gives a
 * reading; the search shows which are likely; and one is chosen only if it is clearly meant. */
#pragma once

#include "mz-order.h"

typedef struct {
  MzOrder *order;        /* the likeliest, or NULL */
  const MzToken *doubt;  /* NULL if that is clearly meant; else where it may be misread */
  gboolean is_of_moves;  /* and so has had its doubts weighed */
  gboolean is_contested; /* another likely reading disagrees */
  gboolean has_twin;     /* another is right too, in an order that gives other parents */
  gboolean is_story;     /* it is the likeliest story, and need have no shape */
  gboolean is_column;    /* the steps' own, in a table: see mz-table.h */
} MzChosenOrder;

/* `spellings` are MzMentions. */
MzChosenOrder mz_readings_choose(const MzTask *task, const GPtrArray *spellings);

static inline void mz_chosen_order_clear(MzChosenOrder *chosen) {
  g_clear_pointer(&chosen->order, mz_order_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzChosenOrder, mz_chosen_order_clear)
