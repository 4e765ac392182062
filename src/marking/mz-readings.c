#include "mz-readings.h"

#include "mz-contest.h"
#include "mz-plain.h"
#include "mz-rivals.h"
#include "mz-table.h"

enum {
  MOST_WEIGHED = 48, /* so that a set of them fits in a word */
};

/* Where other readings run through the table's rows, its own column replaces them. Returns that, or
 * NULL. */
static const MzOrder *settle_table(GArray *pool, MzTable *table) {
  const MzOrderReading *readings = (const MzOrderReading *)pool->data;
  gboolean has_rival = FALSE;
  for (guint i = 0; i < pool->len && table->order != NULL; i++)
    has_rival |= mz_table_is_rival(table, readings[i].order);
  if (!has_rival)
    return NULL;
  for (guint i = pool->len; i-- > 0;)
    if (mz_table_holds(table, readings[i].order))
      g_array_remove_index(pool, i);
  MzOrder *order = g_steal_pointer(&table->order);
  const MzOrderReading reading = {order,
                                  order->steps->len,
                                  MZ_FORM_WHOLE,
                                  mz_order_get_last(order)->role,
                                  .is_right = order->first_wrong == 0,
                                  .is_walk = mz_order_measure_walk(order) != MZ_COST_INFINITE};
  g_array_prepend_vals(pool, &reading, 1);
  return order;
}

/* Each of the likeliest readings against each other. */
static void weigh_all(GArray *pool) {
  MzOrderReading *readings = (MzOrderReading *)pool->data;
  for (guint i = 0; i < pool->len; i++) {
    for (guint j = 0; j < i; j++) {
      const MzOrderReading *winner = mz_contest_judge(&readings[i], &readings[j]);
      readings[i].beaten_by |= (guint64)(winner == &readings[j]) << j;
      readings[j].beaten_by |= (guint64)(winner == &readings[i]) << i;
    }
  }
}

/* The first that disagrees and is not answered: by this reading, or by an unbeaten one that agrees;
 * or by any at all, if it is wrong and has more strays. */
static const MzOrderReading *find_rival(const GArray *pool, guint index) {
  const MzOrderReading *reading = mz_readings_get(pool, index);
  guint64 allies = 0;
  for (guint i = 0; i < pool->len; i++)
    allies |= (guint64)(!mz_readings_disagree(reading, mz_readings_get(pool, i)) &&
                        (i == index || mz_readings_get(pool, i)->beaten_by == 0))
              << i;
  for (guint i = 0; i < pool->len; i++) {
    const MzOrderReading *rival = mz_readings_get(pool, i);
    const gboolean is_weak =
        !rival->is_right && rival->beaten_by != 0 && rival->order->strays > reading->order->strays;
    if ((reading->beaten_by >> i & 1) ||
        (mz_readings_disagree(reading, rival) && !(rival->beaten_by & allies) && !is_weak))
      return rival;
  }
  return NULL;
}

/* Of those that have no rival, the first that beats most. */
static MzOrderReading *find_best(const GArray *pool) {
  MzOrderReading *best = NULL;
  guint most = 0;
  for (guint i = 0; i < pool->len; i++) {
    MzOrderReading *reading = &g_array_index(pool, MzOrderReading, i);
    guint wins = 1;
    for (guint j = 0; j < pool->len; j++)
      wins += mz_readings_get(pool, j)->form == MZ_FORM_WHOLE &&
              mz_readings_get(pool, j)->order->is_finished &&
              (mz_readings_get(pool, j)->beaten_by >> i & 1);
    if (wins > most && mz_order_is_likely(reading->order) &&
        (best == NULL ||
         (reading->form >= best->form && !(mz_reading_is_bare_path(reading) && best->is_right))) &&
        find_rival(pool, i) == NULL) {
      best = reading;
      most = wins;
    }
  }
  return best;
}

static int compare_likelihood(gconstpointer first, gconstpointer second) {
  const MzOrderReading *a = first;
  const MzOrderReading *b = second;
  const int keys[] = {
      b->order->is_finished - a->order->is_finished,
      mz_order_is_likely(b->order) - mz_order_is_likely(a->order),
      (a->is_walk && mz_reading_is_called_path(a)) - (b->is_walk && mz_reading_is_called_path(b)),
      (mz_reading_is_bare_path(a) && a->is_right) - (mz_reading_is_bare_path(b) && b->is_right),
      (int)b->form - (int)a->form,
      a->order->is_partial - b->order->is_partial,
      mz_order_is_in_one_line(a->order) - mz_order_is_in_one_line(b->order),
      (int)(b->count - 2 * b->order->faults) - (int)(a->count - 2 * a->order->faults),
      (int)a->order->mentions->list->len - (int)b->order->mentions->list->len,
      (int)mz_reading_get_step(b, 0)->anchor->start -
          (int)mz_reading_get_step(a, 0)->anchor->start};
  gsize i = 0;
  while (i + 1 < G_N_ELEMENTS(keys) && keys[i] == 0)
    i++;
  return keys[i];
}

MzChosenOrder mz_readings_choose(const MzTask *task, const GPtrArray *spellings) {
  g_autoptr(GArray) readings = mz_answer_shapes_read(task, spellings);
  g_auto(MzTable) table = mz_table_find(task, spellings);
  const MzOrder *column = settle_table(readings, &table);
  MzOrderReading *first = (MzOrderReading *)readings->data;
  if (column != NULL && (table.hole != NULL || !mz_order_is_likely(column))) {
    const MzToken *doubt = table.hole != NULL ? table.hole : mz_reading_find_first_wrong(first);
    return (MzChosenOrder){g_steal_pointer(&first->order), doubt, .is_column = TRUE};
  }
  g_array_sort(readings, compare_likelihood);
  g_array_set_size(readings, MIN(readings->len, MOST_WEIGHED));
  weigh_all(readings);
  MzOrderReading *best = find_best(readings);
  MzOrder *plain =
      spellings->len > 0 && (best == NULL || (!best->order->is_finished &&
                                              (best->count < MZ_LEAST_SERIES ||
                                               best->order->mentions == spellings->pdata[0])))
          ? mz_plain_read(task, spellings->pdata[0])
          : NULL;
  if (plain != NULL && best != NULL && plain->steps->len < best->count)
    g_clear_pointer(&plain, mz_order_free);
  if (plain != NULL || readings->len == 0)
    return (MzChosenOrder){.order = plain};
  if (best != NULL) {
    const MzToken *doubt = mz_rivals_find_doubt(readings, best);
    const gboolean is_column = best->order == column;
    gboolean is_contested = FALSE;
    const gboolean has_twin = mz_rivals_have_twin(readings, best);
    for (guint i = 0; i < readings->len; i++)
      is_contested |= first[i].count > 1 && first[i].form >= MZ_FORM_HEADS &&
                      first[i].order->is_finished && mz_readings_disagree(best, &first[i]);
    return (MzChosenOrder){g_steal_pointer(&best->order), doubt, .is_contested = is_contested,
                           .has_twin = has_twin, .is_column = is_column};
  }
  const MzOrderReading *rival = find_rival(readings, 0);
  const MzToken *doubt =
      rival != NULL ? mz_rivals_find_fork(first, rival) : mz_reading_find_first_wrong(first);
  return (MzChosenOrder){.order = g_steal_pointer(&first->order), .doubt = doubt};
}
