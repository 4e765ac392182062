#include "mz-table.h"

#include "mz-memory.h"

enum {
  MOST_COLUMNS = 16,
};

typedef struct {
  const MzToken *counter;
  const MzMention *mention; /* the first from there on */
  guint64 heading;
} Row;

static gboolean is_nearly_all(guint some, guint all) {
  return some >= MZ_LEAST_SERIES && 3 * some >= 2 * all;
}

/* The number that opens a field, or NULL. */
static const MzToken *find_number(const MzToken *token, guint32 field) {
  while (!mz_token_is(token, '\n') && token->field <= field &&
         (token->field < field || (token->kind == MZ_TOKEN_MARK && !mz_token_is_any(token, "([{"))))
    token++;
  return token->kind == MZ_TOKEN_NUMBER && token->field == field ? token : NULL;
}

/* The only mention in a field of the line that `mention` may be the first of, or NULL. */
static const MzMention *find_node(const MzMentions *mentions, const MzMention *mention,
                                  guint32 line, guint32 field) {
  const MzMention *found = NULL;
  for (; mention < mz_mentions_get_end(mentions) && mention->first->line == line &&
         mention->first->field <= field;
       mention++) {
    if (mention->first->field == field && found != NULL)
      return NULL;
    found = mention->first->field == field ? mention : NULL;
  }
  return found;
}

/* 0 unless the line has words and no numbers. */
static guint64 hash_heading(const MzToken *token) {
  guint64 hash = 0;
  for (; !mz_token_is(token, '\n'); token++) {
    if (token->kind >= MZ_TOKEN_NUMBER)
      return 0;
    hash = token->kind == MZ_TOKEN_WORD ? mz_hash(hash, token->hash) : hash;
  }
  return hash;
}

/* The lines of several fields that begin with a number, under the heading that has most. */
static GArray *list_rows(const MzMentions *mentions) {
  const MzTokens *tokens = mentions->tokens;
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
  g_autoptr(GHashTable) counts = mz_counts_new();
  Row row = {.mention = mz_mentions_get(mentions, 0)};
  guint64 commonest = 0;
  for (const MzToken *line = tokens->items; line < tokens->items + tokens->count;
       line = mz_token_find_line_end(line) + 1) {
    if (mz_token_find_line_end(line)->field < 2)
      continue;
    row.heading = hash_heading(line) != 0 ? hash_heading(line) : row.heading;
    row.counter = find_number(line, line->field);
    if (row.counter == NULL)
      continue;
    while (row.mention < mz_mentions_get_end(mentions) && row.mention->first < row.counter)
      row.mention++;
    g_array_append_vals(rows, &row, 1);
    if (mz_counts_add(counts, row.heading) >= mz_counts_get(counts, commonest))
      commonest = row.heading;
  }
  Row *items = (Row *)rows->data;
  guint kept = 0;
  for (guint i = 0; i < rows->len; i++)
    if (items[i].heading == commonest)
      items[kept++] = items[i];
  return g_array_set_size(rows, kept);
}

static gboolean are_numbered(const MzTokens *tokens, const GArray *rows) {
  const Row *items = (const Row *)rows->data;
  guint rising = 1;
  for (guint i = 1; i < rows->len; i++)
    rising += mz_tokens_read_number(tokens, items[i].counter).value ==
              mz_tokens_read_number(tokens, items[i - 1].counter).value + 1;
  return is_nearly_all(rising, rows->len);
}

typedef struct {
  GPtrArray *members;
  guint valued;        /* of them */
  guint rows;          /* that have any node, or a value */
  const MzToken *hole; /* the first that has the value and not the node */
  gboolean is_late;    /* it has no node before the second step, as a column of parents has not */
} Column;

static Column read_column(const MzMentions *mentions, const GArray *rows, guint32 field) {
  Column column = {.members = g_ptr_array_new()};
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = &g_array_index(rows, Row, i);
    const MzMention *node = find_node(mentions, row->mention, row->counter->line, field);
    const MzToken *value =
        find_number(row->counter, (node != NULL ? node->end[-1].field : field) + 1);
    const double number = mz_tokens_read_number(mentions->tokens, row->counter).value;
    if (node != NULL && column.members->len == 0)
      column.is_late = number > 1;
    if (node != NULL)
      g_ptr_array_add(column.members, (gpointer)node);
    else if (column.hole == NULL && number > 0)
      column.hole = value;
    column.valued += node != NULL && value != NULL;
    column.rows += node != NULL || value != NULL ||
                   (row->mention < mz_mentions_get_end(mentions) &&
                    row->mention->first->line == row->counter->line);
  }
  return column;
}

static MzTable find_in(const MzTask *task, const MzMentions *mentions) {
  g_auto(MzClaim) claim = {0};
  *task->lacks_memory |= !mz_memory_claim(&claim, mentions->tokens->count * sizeof(Row), NULL);
  if (*task->lacks_memory)
    return (MzTable){0};
  g_autoptr(GArray) rows = list_rows(mentions);
  if (!are_numbered(mentions->tokens, rows))
    return (MzTable){0};
  const MzToken *first = g_array_index(rows, Row, 0).counter;
  for (guint32 field = first->field + 1; field < MOST_COLUMNS; field++) {
    const Column column = read_column(mentions, rows, field);
    g_autoptr(GPtrArray) members = column.members;
    if (!is_nearly_all(members->len, column.rows))
      continue;
    if (!is_nearly_all(column.valued, members->len)) {
      if (column.is_late)
        continue;
      break;
    }
    g_autoptr(MzOrder) order = mz_order_play(task, mentions, members, MZ_PLAY_TRIMMED);
    if (order->steps->len > 0 &&
        (mz_order_is_likely(order) || !mz_mention_is_number(members->pdata[0])))
      return (MzTable){g_steal_pointer(&order), column.hole, first->line,
                       g_array_index(rows, Row, rows->len - 1).counter->line};
  }
  return (MzTable){0};
}

MzTable mz_table_find(const MzTask *task, const GPtrArray *spellings) {
  MzTable best = {0};
  for (guint i = 0; i < spellings->len && (best.order == NULL || !mz_order_is_likely(best.order));
       i++) {
    g_auto(MzTable) table = find_in(task, spellings->pdata[i]);
    if (table.order != NULL && (best.order == NULL || mz_order_is_likely(table.order))) {
      const MzTable worse = best;
      best = table;
      table = worse;
    }
  }
  return best;
}

static gboolean is_inside(const MzTable *table, const MzMention *mention) {
  return mention->first->line >= table->first_line && mention->first->line <= table->last_line;
}

gboolean mz_table_holds(const MzTable *table, const MzOrder *order) {
  guint inside = 0;
  for (guint i = 0; i < order->steps->len; i++)
    inside += is_inside(table, mz_order_get_mention(order, i));
  return 2 * inside > order->steps->len;
}

gboolean mz_table_is_rival(const MzTable *table, const MzOrder *order) {
  const guint32 field = mz_order_get_last(table->order)->first->field;
  gboolean leaves_column = FALSE;
  for (guint i = 1; i < order->steps->len; i++) {
    const MzMention *step = mz_order_get_mention(order, i);
    leaves_column |= is_inside(table, step) && step->first->field != field;
  }
  return leaves_column && order->steps->len >= MZ_LEAST_SERIES && mz_order_is_likely(order) &&
         mz_table_holds(table, order);
}

static gboolean is_same(const MzOrder *order, guint step, MzState state) {
  return state == mz_order_get_mention(order, step)->state;
}

static gboolean may_be_parent(const MzOrder *order, guint step, MzState state) {
  const gsize named = mz_counts_get(order->named, state);
  return mz_order_get(order, step)->begins_pass ||
         (named > 0 && named <= step &&
          mz_leads_to(order->mentions->space, state, mz_order_get_mention(order, step)->state));
}

static const MzToken *find_misfit(const MzOrder *order, guint32 field,
                                  gboolean (*fits)(const MzOrder *, guint, MzState)) {
  const MzToken *misfit = NULL;
  guint fitting = 0;
  for (guint i = 0; i < order->steps->len; i++) {
    const MzMention *step = mz_order_get_mention(order, i);
    const MzMention *first = step;
    while (first > mz_mentions_get(order->mentions, 0) &&
           first[-1].first->line == step->first->line && first[-1].first->field >= field &&
           field < step->first->field)
      first--;
    const MzMention *node = find_node(order->mentions, first, step->first->line, field);
    if (node == NULL || node == step || mz_mention_is_number(node))
      continue;
    if (fits(order, i, node->state))
      fitting++;
    else if (misfit == NULL && i + 1 < order->steps->len)
      misfit = node->anchor;
  }
  return is_nearly_all(fitting + 1, order->steps->len) ? misfit : NULL;
}

const MzToken *mz_table_find_misfit(const MzOrder *order) {
  const MzToken *misfit = NULL;
  for (guint32 field = 0; field < MOST_COLUMNS && misfit == NULL; field++) {
    misfit = find_misfit(order, field, is_same);
    misfit = misfit != NULL ? misfit : find_misfit(order, field, may_be_parent);
  }
  return misfit;
}
