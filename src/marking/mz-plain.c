#include "mz-plain.h"

gboolean mz_plain_only_counts(const MzOrder *order) {
  const MzTokens *tokens = order->mentions->tokens;
  guint done = 0;
  gboolean has_others = FALSE;
  for (const MzToken *token = mz_order_get_mention(order, 0)->first; done < order->steps->len;
       token++) {
    const MzMention *next = mz_order_get_mention(order, done);
    if (token < next->first)
      has_others |= token->kind == MZ_TOKEN_NUMBER;
    else if (next->end != token + 1 || token->kind != MZ_TOKEN_NUMBER ||
             mz_tokens_read_number(tokens, token).value !=
                 mz_tokens_read_number(tokens, mz_order_get_mention(order, 0)->first).value +
                     done++)
      return FALSE;
  }
  return has_others;
}

MzOrder *mz_plain_read(const MzTask *task, const MzMentions *mentions) {
  const MzMention *first = mz_mentions_get(mentions, 0);
  g_autoptr(GPtrArray) members = g_ptr_array_new();
  gboolean has_words = FALSE;
  guint lines = 1;
  for (const MzMention *mention = first; mention < mz_mentions_get_end(mentions); mention++) {
    if (mention > first &&
        mz_layout_hash_gap(mentions, mention, &has_words) !=
            mz_layout_hash_gap(mentions, mention > first + 1 ? mention - 1 : mention, &has_words))
      return NULL;
    lines += mention > first && mention->anchor->line != mention[-1].anchor->line;
    g_ptr_array_add(members, (gpointer)mention);
  }
  if ((lines != members->len && (lines > 1 || has_words)) || first->keys[MZ_KEY_ANY] == 0)
    return NULL;
  MzOrder *order = mz_order_play(task, mentions, members, MZ_PLAY_EXACTLY);
  if (order->steps->len == 0 || (has_words && mz_order_has_repeats(order)) ||
      mz_plain_only_counts(order) ||
      (order->first_wrong == 1 && mz_order_is_sorted(order) &&
       mz_counts_get(order->named, mentions->space->start) > 0))
    g_clear_pointer(&order, mz_order_free);
  return order;
}
