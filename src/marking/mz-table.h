/* A table with a numbered row for each step, as a worksheet has. Its order is the first column that
 * has one node in each row, with the row's numbers beside it. */
#pragma once

#include "mz-order.h"

typedef struct {
  MzOrder *order;      /* of that column, or NULL if there is none */
  const MzToken *hole; /* a row that may be a step, but has no one node there; or NULL */
  guint32 first_line;
  guint32 last_line;
} MzTable;

/* `spellings` are MzMentions. */
MzTable mz_table_find(const MzTask *task, const GPtrArray *spellings);

/* Whether most of the steps stand in its rows. */
gboolean mz_table_holds(const MzTable *table, const MzOrder *order);

/* Whether it is a likely order that takes steps from the table's other columns. */
gboolean mz_table_is_rival(const MzTable *table, const MzOrder *order);

/* Where another column nearly always has the step's node, or its parent, the first that it has
 * instead; or NULL. */
const MzToken *mz_table_find_misfit(const MzOrder *order);

static inline void mz_table_clear(MzTable *table) {
  g_clear_pointer(&table->order, mz_order_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzTable, mz_table_clear)
