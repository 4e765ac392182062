#include "mz-numbering.h"

#include "mz-layout.h"
#include "mz-memory.h"

/* Where each step's number stands. */
typedef enum {
  PLACE_BEFORE, /* as in "7. A", with several to a line */
  PLACE_AFTER,  /* these two on a line of its own: the first number after the name, */
  PLACE_LAST,   /* or the last */
  PLACE_COUNT,
} Place;

typedef struct {
  const MzToken *first;
  const MzToken *end;
  double number;
  MzState state;
} Item;

const MzToken *mz_numbering_find_item(const MzMentions *mentions, const MzMention *mention) {
  const MzToken *number = mention->first - 2;
  return number->kind == MZ_TOKEN_NUMBER && mz_token_is_any(number + 1, ".):") &&
                 !mz_mentions_has_taken(mentions, number)
             ? number
             : NULL;
}

static const MzToken *find_number_before(const MzMentions *mentions, const MzMention *mention) {
  const MzToken *number = mz_numbering_find_item(mentions, mention);
  return number != NULL && (number->space > 1 || mz_token_is_any(number - 1, "\n\t")) ? number
                                                                                      : NULL;
}

static const MzToken *find_number_after(const MzMentions *mentions, const MzMention *mention,
                                        Place place) {
  const MzToken *number = NULL;
  for (const MzToken *token = mention->end;
       !mz_token_is(token, '\n') && (number == NULL || place == PLACE_LAST); token++) {
    if (mz_mentions_get_use(mentions, token) == MZ_USE_NAME)
      return NULL;
    if (token->kind == MZ_TOKEN_NUMBER && !mz_mentions_has_taken(mentions, token))
      number = token;
  }
  return number;
}

/* The first run of them that fills its lines. */
static GArray *list_items(const MzMentions *mentions, Place place) {
  GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));
  for (const MzMention *mention = mz_mentions_get(mentions, 0);
       mention < mz_mentions_get_end(mentions); mention++) {
    Item *last = items->len > 0 ? &g_array_index(items, Item, items->len - 1) : NULL;
    const gboolean shares_line = last != NULL && mention->first < last->end;
    const MzToken *number = place == PLACE_BEFORE ? find_number_before(mentions, mention)
                                                  : find_number_after(mentions, mention, place);
    if (shares_line ? number == NULL || place != PLACE_BEFORE : number == NULL && last == NULL)
      continue;
    if (number == NULL || (last != NULL && mention->first->line > last->end->line + 1))
      break;
    const Item item = {shares_line ? number : mz_token_find_line_start(mention->first),
                       shares_line ? last->end : mz_token_find_line_end(mention->end),
                       mz_tokens_read_number(mentions->tokens, number).value, mention->state};
    if (shares_line)
      last->end = number - mz_token_is(number - 1, '\t');
    g_array_append_vals(items, &item, 1);
  }
  return items;
}

static int compare_items(gconstpointer first, gconstpointer second) {
  const Item *a = first;
  const Item *b = second;
  return (a->number > b->number) - (a->number < b->number);
}

/* Of items in the order of their numbers. One list that begins with the start may be the order as
 * it stands, with each node's number in the tree. */
static gboolean is_shuffled(const GArray *items, MzState start) {
  gboolean goes_back = FALSE;
  for (guint i = 0; i < items->len; i++) {
    const Item *item = &g_array_index(items, Item, i);
    if (item->number != i + 1 || item->end <= item->first)
      return FALSE;
    const Item *top = &g_array_index(items, Item, 0);
    const gboolean begins_column =
        i > 1 && item->first->line == top->first->line && item[-1].first->line > top->first->line;
    goes_back |= item->first < top->first || begins_column;
  }
  return goes_back && items->len > MZ_LEAST_SERIES && g_array_index(items, Item, 0).state == start;
}

/* The items take the place of the whole lines from `first` to `end`. */
static void rearrange(MzTokens *tokens, const GArray *items, const MzToken *first,
                      const MzToken *end) {
  GArray *all = g_array_sized_new(FALSE, FALSE, sizeof(MzToken),
                                  tokens->count + items->len + 2 * MZ_TOKEN_MARGIN);
  const MzToken *head = tokens->items - MZ_TOKEN_MARGIN;
  g_array_append_vals(all, head, first - head);
  for (guint i = 0; i < items->len; i++) {
    const Item *item = &g_array_index(items, Item, i);
    MzToken line_end = end[-1];
    line_end.start = line_end.end = item->end->start;
    g_array_append_vals(all, item->first, item->end - item->first);
    g_array_index(all, MzToken, all->len - (item->end - item->first)).space = 0;
    g_array_append_vals(all, &line_end, 1);
  }
  g_array_append_vals(all, end, tokens->items + tokens->count + MZ_TOKEN_MARGIN - end);
  g_free(tokens->items - MZ_TOKEN_MARGIN);
  tokens->count = all->len - 2 * MZ_TOKEN_MARGIN;
  tokens->items = (MzToken *)g_array_free(all, FALSE) + MZ_TOKEN_MARGIN;
  for (MzToken *token = tokens->items; token < tokens->items + tokens->count + MZ_TOKEN_MARGIN;
       token++)
    token->line = token[-1].line + mz_token_is(token - 1, '\n');
  mz_tokens_lay_out(tokens);
}

gboolean mz_numbering_sort(MzTokens *tokens, const MzMentions *mentions) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, 4 * sizeof(MzToken) * tokens->count, NULL))
    return FALSE;
  for (Place place = 0; place < PLACE_COUNT; place++) {
    g_autoptr(GArray) items = list_items(mentions, place);
    if (items->len == 0)
      continue;
    const MzToken *first = g_array_index(items, Item, 0).first;
    const MzToken *end = g_array_index(items, Item, items->len - 1).end + 1;
    g_array_sort(items, compare_items);
    if (is_shuffled(items, mentions->space->start)) {
      rearrange(tokens, items, first, end);
      return TRUE;
    }
  }
  return FALSE;
}
