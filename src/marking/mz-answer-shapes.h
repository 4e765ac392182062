/* The readings of an answer: one for each shape that its layout has, and the search bears out. */
#pragma once

#include "mz-order.h"

/* How plainly the layout alone sets a reading's mentions apart. */
typedef enum {
  MZ_FORM_MIXED, /* they play several parts that each recur */
  MZ_FORM_LISTS, /* they are whole lists of a series */
  MZ_FORM_TAILS,
  MZ_FORM_HEADS, /* or what each list adds to the last */
  MZ_FORM_WHOLE, /* one list, or one name in each place */
} MzForm;

typedef struct {
  MzOrder *order;
  guint count; /* of its steps */
  MzForm form;
  guint32 role; /* that most of them have */
  gboolean is_right;
  gboolean is_walk;
  guint64 beaten_by; /* a bit for each reading of the pool */
} MzOrderReading;

/* Of MzOrderReading. `spellings` are MzMentions. */
GArray *mz_answer_shapes_read(const MzTask *task, const GPtrArray *spellings);

static inline const MzMention *mz_reading_get_step(const MzOrderReading *reading, guint index) {
  return mz_order_get_mention(reading->order, index);
}

static inline gboolean mz_reading_is_called_path(const MzOrderReading *reading) {
  return mz_layout_is_called(reading->order->mentions, mz_reading_get_step(reading, 0),
                             MZ_TERM_PATH);
}

static inline gboolean mz_readings_disagree(const MzOrderReading *a, const MzOrderReading *b) {
  return a->order->first_wrong != b->order->first_wrong;
}

static inline const MzOrderReading *mz_readings_get(const GArray *pool, guint index) {
  return &g_array_index(pool, MzOrderReading, index);
}

static inline gboolean mz_reading_is_bare_path(const MzOrderReading *reading) {
  return reading->is_walk && mz_order_is_unbroken(reading->order) &&
         mz_order_is_in_one_line(reading->order) && !mz_order_get_last(reading->order)->is_head;
}

static inline const MzToken *mz_reading_find_first_wrong(const MzOrderReading *reading) {
  return mz_reading_get_step(reading, CLAMP(reading->order->first_wrong, 1, reading->count) - 1)
      ->anchor;
}
