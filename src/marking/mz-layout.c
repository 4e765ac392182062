#include "mz-layout.h"

#include "mz-phrases.h"

#include <string.h>

enum {
  LONGEST_LABEL = 48, /* in tokens */
};

/* As in "adding B, C. D is next". A semicolon may also part a list, and so must follow one name. */
static gboolean opens_clause(const MzMentions *mentions, const MzMention *mention) {
  const MzToken *stop = mention->first - 1;
  const gboolean ends_clause =
      mz_token_is(stop, '.') ||
      (mz_token_is(stop, ';') && mz_mentions_is_word(mentions, mention[-1].first - 1));
  return ends_clause && stop->depth == 0 &&
         (mz_token_is(stop - 1, ')') || mz_mentions_has_taken(mentions, stop - 1)) &&
         mz_mentions_is_word(mentions, mention->end);
}

gboolean mz_layout_begins_list(const MzMentions *mentions, const MzMention *mention) {
  if (mention == mz_mentions_get(mentions, 0) || mention[-1].end[-1].line != mention->first->line ||
      mention[-1].end[-1].field != mention->first->field)
    return TRUE;
  if (opens_clause(mentions, mention))
    return TRUE;
  for (const MzToken *token = mention[-1].end; token < mention->first; token++)
    if (mz_mentions_is_word(mentions, token) || mz_token_is_any(token, "|\t") ||
        (mz_token_is_any(token, "]}") && token->depth == 0 && mention[-1].first->depth > 0))
      return TRUE;
  return FALSE;
}

static gboolean has_arrow(const MzMention *mention) {
  for (const MzToken *token = mention[-1].end; token < mention->first; token++)
    if (mz_token_is_any(token, ">→⇒"))
      return TRUE;
  return FALSE;
}

/* As in "A -> B, C", where this is B. */
static gboolean begins_children(const MzMentions *mentions, const MzMention *mention) {
  const MzMention *next = mention + 1;
  return has_arrow(mention) && next < mz_mentions_get_end(mentions) &&
         !mz_layout_begins_list(mentions, next) && !has_arrow(next);
}

/* Then "A -> B" gives a child too. */
static gboolean has_lists_of_children(const MzMentions *mentions) {
  guint count = 0;
  for (const MzMention *mention = mz_mentions_get(mentions, 1);
       mention < mz_mentions_get_end(mentions); mention++)
    count += begins_children(mentions, mention) && !mz_layout_begins_list(mentions, mention) &&
             mz_layout_begins_list(mentions, mention - 1);
  return count > 1;
}

/* A name stands apart from a list that it introduces, as in "A: B, C" or "A -> B, C", and from what
 * is bracketed beside it. */
static gboolean is_set_apart(const MzMentions *mentions, const MzMention *mention,
                             gboolean has_children) {
  const MzMention *next = mention + 1;
  const gboolean is_only_child =
      has_children && has_arrow(mention) &&
      (next == mz_mentions_get_end(mentions) || mz_layout_begins_list(mentions, next));
  return mention->first->depth != mention[-1].first->depth ||
         (mention[-1].is_head && (mz_token_is(mention->first - 1, ':') || is_only_child ||
                                  begins_children(mentions, mention)));
}

static guint32 make_key(guint64 hash, guint64 more) {
  return (guint32)(mz_hash(hash, more) >> 24) | 1;
}

/* What has gone before a list. */
typedef struct {
  guint64 label;
  guint64 word;
  guint64 heading;   /* the last label on a line of its own */
  gboolean is_fresh; /* no list has used the label, and more words on its line add to it */
  gboolean is_used;
  gboolean is_titled;
  gboolean has_word; /* on this line, in this field */
  gboolean after_break;
  gboolean begins_sentence;
  gboolean is_comment;
  gboolean has_fields;
  gboolean is_postfix;
  guint64 opening;
  guint lists; /* on this line */
  guint lists_in_field;
} Context;

/* A sentence after a full stop, even if its first word is a name, as in "A heuristic is". */
static gboolean begins_prose(const MzMentions *mentions, const MzToken *line) {
  return mz_token_is(line - 2, '.') && line->kind == MZ_TOKEN_WORD &&
         mz_mentions_has_taken(mentions, line) && mz_mentions_is_word(mentions, line + 1) &&
         mz_mentions_is_word(mentions, line + 2);
}

static void begin_line(const MzMentions *mentions, const MzToken *line, Context *context) {
  const MzToken *first = line;
  guint64 opening =
      line->kind == MZ_TOKEN_NUMBER && !mz_mentions_has_taken(mentions, line) ? 0 : line->space;
  for (; first->kind == MZ_TOKEN_MARK && !mz_token_is(first, '\n') &&
         !mz_mentions_has_taken(mentions, first);
       first++)
    opening = mz_hash(opening, first->hash);
  if (context->has_word && context->lists == 0)
    context->heading = context->label;
  if ((mz_token_is(line, '\n') || begins_prose(mentions, line)) && context->is_used)
    *context = (Context){.heading = context->heading, .after_break = TRUE};
  context->opening =
      mz_hash(opening, mz_mentions_has_taken(mentions, first) ? 1 : mz_token_get_sign(first));
  context->is_comment = (mz_token_is(line, '#') && line[1].space > 0) ||
                        (mz_token_is(line, '/') && mz_token_is(line + 1, '/'));
  context->is_fresh = context->has_word = FALSE;
  context->begins_sentence = TRUE;
  context->is_postfix = FALSE;
  /* A row may have nothing after its node. */
  const MzToken *end = line;
  while (mz_mentions_get_use(mentions, end) == MZ_USE_NAME && !mz_token_is(end, '\n'))
    end++;
  context->has_fields =
      mz_token_find_line_end(line)->field > 0 ||
      (context->has_fields && end > line && mz_token_is(end, '\n') && line->space == 0);
  context->lists = context->lists_in_field = 0;
}

static void pass_token(const MzMentions *mentions, const MzToken *token, Context *context) {
  if (mz_token_is(token - 1, '\n'))
    begin_line(mentions, token, context);
  else if (token->field != token[-1].field)
    context->lists_in_field = context->has_word = 0;
  if (mz_mentions_is_word(mentions, token)) {
    context->label = mz_hash(context->is_fresh ? context->label : 0, token->hash);
    context->word = token->hash;
    context->is_fresh = context->has_word = TRUE;
    context->is_used = context->is_titled = FALSE;
  } else if (!mz_mentions_has_taken(mentions, token)) {
    context->is_titled |= !context->is_used && mz_token_is_any(token, ":=[{");
    const gboolean is_stop = mz_token_is_any(token, ".;!") && token->depth == 0;
    context->begins_sentence |= is_stop;
    context->is_fresh &= !is_stop;
    /* Where a line opens with a name and its verb, as in Chinese, so may its clauses, and their
     * words come after. */
    context->has_word &=
        !(context->is_postfix && token->depth == 0 && mz_token_is_any(token, ",;.") &&
          mz_mentions_is_word(mentions, token - 1));
  }
}

static void describe_list(MzMention *head, guint index, gboolean is_introduced, Context *context) {
  const gboolean is_first = context->lists == 0 && !context->is_comment;
  guint32 *keys = head->keys;
  context->is_postfix |= is_first && !context->has_word && head->end->is_unspaced;
  keys[MZ_KEY_ANY] = !context->is_comment;
  keys[MZ_KEY_LABEL] = make_key(context->label, 0);
  keys[MZ_KEY_WORD] = make_key(context->word, 0);
  keys[MZ_KEY_OPENING] = make_key(context->opening, context->lists++);
  keys[MZ_KEY_FIELD] =
      context->has_fields ? make_key(mz_hash(0, head->first->field), context->lists_in_field++) : 0;
  keys[MZ_KEY_AFTER] = !context->has_word;
  const guint64 place = mz_hash(context->has_fields ? 0 : context->heading,
                                mz_token_is(head->first - 1, '\n') ? head->first->space : 0);
  head->role = make_key(mz_hash(context->has_word ? context->label : place, head->first->field),
                        head->first->depth + (is_introduced ? 256 : 0));
  keys[MZ_KEY_FIRST] = is_first;
  keys[MZ_KEY_SENTENCE] = context->begins_sentence && !context->is_comment;
  keys[MZ_KEY_LINE] = context->is_comment ? 0 : head->first->line;
  keys[MZ_KEY_LIST] = context->is_comment ? 0 : index + 1;
  head->is_titled = context->is_titled;
  head->after_break = context->after_break;
  context->is_fresh = context->after_break = context->begins_sentence = FALSE;
  context->is_used = TRUE;
}

static guint32 find_word_after(const MzMentions *mentions, const MzMention *tail) {
  const MzToken *limit = tail + 1 < mz_mentions_get_end(mentions)
                             ? tail[1].first
                             : mentions->tokens->items + mentions->tokens->count;
  for (const MzToken *token = tail->end;
       token < limit && !mz_token_is(token, '\n') && token->field == tail->first->field; token++)
    if (mz_mentions_is_word(mentions, token))
      return make_key(token->hash,
                      token[1].kind == MZ_TOKEN_WORD && token + 1 < limit ? token[1].hash : 0);
  /* A table that is pasted from a word processor has a line for each cell. */
  const MzToken *end = tail->end;
  return mz_token_is(end, '\n') && end + 1 < limit && end[1].kind == MZ_TOKEN_NUMBER &&
                 mz_token_is(end + 2, '\n')
             ? make_key('0', 0)
             : 0;
}

/* What needs the whole list, or all the lists, to be known. */
static void complete_lists(MzMentions *mentions) {
  MzMention *items = (MzMention *)mentions->list->data;
  const MzMention *tail = NULL;
  for (guint i = mentions->list->len; i-- > 0;) {
    MzMention *mention = &items[i];
    mention->is_tail = i + 1 == mentions->list->len || mention[1].is_head;
    tail = mention->is_tail ? mention : tail;
    if (mention->keys[MZ_KEY_AFTER] != 0)
      mention->keys[MZ_KEY_AFTER] =
          mention->is_tail ? find_word_after(mentions, tail) : tail->keys[MZ_KEY_AFTER];
    mention->keys[MZ_KEY_LAST] =
        mention->keys[MZ_KEY_ANY] &&
        (tail + 1 == mz_mentions_get_end(mentions) || tail[1].first->line != tail->first->line);
    mention->keys[MZ_KEY_DEPTH] = mention->keys[MZ_KEY_ANY] ? mention->first->depth + 1 : 0;
    mention->role = make_key(mention->role, mention->keys[MZ_KEY_AFTER]);
  }
}

static void find_series(MzMentions *mentions) {
  g_autoptr(GHashTable) roles = mz_counts_new();
  MzMention *items = (MzMention *)mentions->list->data;
  for (guint i = 0; i < mentions->list->len; i++)
    items[i].is_new_role = items[i].is_head && mz_counts_add(roles, items[i].role) == 0;
  for (guint i = 0; i < mentions->list->len; i++) {
    items[i].is_repeated = mz_counts_get(roles, items[i].role) > 1;
    items[i].is_entry = mz_counts_get(roles, items[i].role) >= MZ_LEAST_SERIES;
    if (items[i].is_entry)
      items[i].keys[MZ_KEY_LIST] = items[i].keys[MZ_KEY_LINE] = 0;
  }
}

/* As in a closed list, whatever its order. */
static void find_additions(MzMentions *mentions) {
  g_autoptr(GHashTable) sizes = mz_counts_new(); /* of each role's last list, or G_MAXSIZE */
  g_autoptr(GHashTable) seen = mz_counts_new();
  MzMention *items = (MzMention *)mentions->list->data;
  guint size = 0;
  guint added = 0;
  for (MzMention *mention = items; mention < items + mentions->list->len; mention++) {
    const gboolean is_new =
        mz_counts_add(seen, mz_hash(mz_hash(0, mention->role), mention->state)) == 0;
    mention->keys[MZ_KEY_ADDED] = is_new && mention->is_entry ? mention->role : 0;
    size = mention->is_head ? 1 : size + 1;
    added = (mention->is_head ? 0 : added) + is_new;
    if (mention->is_tail)
      mz_counts_set(sizes, mention->role,
                    size - 1 == mz_counts_get(sizes, mention->role) && added == 1 ? size
                                                                                  : G_MAXSIZE);
  }
  for (MzMention *mention = items; mention < items + mentions->list->len; mention++)
    if (mz_counts_get(sizes, mention->role) == G_MAXSIZE)
      mention->keys[MZ_KEY_ADDED] = 0;
}

void mz_layout_describe(MzMentions *mentions) {
  Context context = {0};
  const gboolean has_children = mentions->list->len > 0 && has_lists_of_children(mentions);
  const MzToken *token = mentions->tokens->items;
  for (guint i = 0; i < mentions->list->len; i++) {
    MzMention *mention = &g_array_index(mentions->list, MzMention, i);
    if (i > 0 && mz_phrase_is_conjunction(mentions->tokens, mention[-1].end, mention->first))
      mz_mentions_take(mentions, mention->first - 1, mention->first);
    for (; token <= mention->first; token++)
      pass_token(mentions, token, &context);
    mention->is_head =
        mz_layout_begins_list(mentions, mention) || is_set_apart(mentions, mention, has_children);
    if (mention->is_head) {
      describe_list(mention, i,
                    !mz_layout_begins_list(mentions, mention) &&
                        mention->first->depth == mention[-1].first->depth,
                    &context);
    } else {
      memcpy(mention->keys, mention[-1].keys, sizeof mention->keys);
      mention->is_titled = mention[-1].is_titled;
      mention->role = mention[-1].role;
      context.begins_sentence = FALSE;
    }
  }
  complete_lists(mentions);
  find_series(mentions);
  find_additions(mentions);
}

gboolean mz_layout_is_called(const MzMentions *mentions, const MzMention *mention, MzTerm term) {
  const MzToken *last =
      mention > mz_mentions_get(mentions, 0) ? mention[-1].end : mentions->tokens->items;
  const MzToken *token = mention->first - 1;
  while (token >= last && !mz_mentions_is_word(mentions, token))
    token--;
  if (token < last && last[-1].line != mention->first->line)
    return FALSE;
  for (int i = 0; i < LONGEST_LABEL && !mz_token_is_any(token, "\n.;"); i++, token--)
    if (mz_tokens_is_term(mentions->tokens, token, term))
      return TRUE;
    else if (mz_token_is(token, ']') && token == last + mz_token_is_any(last, "'\""))
      break; /* the end of another list */
  return FALSE;
}

/* The nearest words of its line in this direction, or 0. */
static guint64 find_word(const MzMentions *mentions, const MzToken *token, int way) {
  for (int i = 0; i < LONGEST_LABEL && !mz_token_is(token, '\n'); i++, token += way)
    if (mz_mentions_is_word(mentions, token))
      return mz_hash(token->hash,
                     (way > 0 || token->is_unspaced) && mz_mentions_is_word(mentions, token + way)
                         ? token[way].hash
                         : 0);
  return 0;
}

/* One word in common, such as "the", is too little. */
static gboolean opens_in_other_words(const MzMention *mention, const MzMention *other) {
  if (mention->first->line == other->first->line || mention->is_entry)
    return FALSE;
  const MzToken *one = mz_token_find_line_start(mention->first);
  const MzToken *two = mz_token_find_line_start(other->first);
  return one->kind == MZ_TOKEN_WORD && one[1].kind == MZ_TOKEN_WORD && one + 1 < mention->first &&
         two + 1 < other->first && one[1].hash != two[1].hash;
}

gboolean mz_layout_is_unlike(const MzMentions *mentions, const MzMention *mention,
                             const MzMention *other) {
  const guint64 before = find_word(mentions, mention->first - 1, -1);
  const guint64 after = find_word(mentions, mention->end, 1);
  const gboolean opens_alike = mention->keys[MZ_KEY_OPENING] == other->keys[MZ_KEY_OPENING] &&
                               !mz_token_is(mention->first - 1, '\n') &&
                               !opens_in_other_words(mention, other);
  return mention->first->line != other->first->line && (before != 0 || after != 0) &&
         !opens_alike && (before == 0 || before != find_word(mentions, other->first - 1, -1)) &&
         (after == 0 || after != find_word(mentions, other->end, 1));
}

guint64 mz_layout_hash_gap(const MzMentions *mentions, const MzMention *mention,
                           gboolean *has_words) {
  guint64 hash = 1;
  if (mz_phrase_is_conjunction(mentions->tokens, mention[-1].end, mention->first))
    return mz_hash(hash, ',');
  for (const MzToken *token = mention[-1].end; token < mention->first; token++) {
    *has_words |= mz_mentions_is_word(mentions, token);
    if (!mz_token_is(token, '\n') && !mz_mentions_has_taken(mentions, token))
      hash = mz_hash(hash, mz_token_get_sign(token));
  }
  return hash;
}
