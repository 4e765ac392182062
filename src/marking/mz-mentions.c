#include "mz-mentions.h"

#include "mz-algorithm.h"
#include "mz-layout.h"
#include "mz-memory.h"
#include "mz-speller.h"

#include <string.h>

enum {
  BYTES_FOR_A_TOKEN = 320,
};

MzMentions *mz_mentions_new(const MzTokens *tokens, const MzSpace *space, GArray *values) {
  MzMentions *mentions = g_new(MzMentions, 1);
  *mentions =
      (MzMentions){tokens, space, values, g_array_sized_new(FALSE, FALSE, sizeof(MzMention), 1),
                   g_malloc0(tokens->count + MZ_TOKEN_MARGIN)};
  for (guint i = 0; i < values->len; i++) {
    const MzValue *value = &g_array_index(values, MzValue, i);
    memset(mentions->taken + (value->first - tokens->items), MZ_USE_VALUE,
           value->end - value->first);
  }
  return mentions;
}

void mz_mentions_free(MzMentions *mentions) {
  g_array_unref(mentions->values);
  g_array_unref(mentions->list);
  g_free(mentions->taken);
  g_free(mentions);
}

static MzMention *get_last(const MzSpeller *speller) {
  GArray *list = speller->mentions->list;
  return list->len > 0 ? &g_array_index(list, MzMention, list->len - 1) : NULL;
}

void mz_mentions_take(MzMentions *mentions, const MzToken *first, const MzToken *end) {
  memset(mentions->taken + (first - mentions->tokens->items), MZ_USE_NAME, end - first);
}

void mz_mentions_add(MzMentions *mentions, const MzToken *first, MzName name) {
  MzMention mention = {
      .state = name.state, .fault = name.fault, .first = first, .end = name.end, .anchor = first};
  while (mention.anchor->kind == MZ_TOKEN_MARK && mention.anchor + 1 < name.end)
    mention.anchor++;
  g_array_append_vals(mentions->list, &mention, 1);
  mz_mentions_take(mentions, first, name.end);
}

/* Names */

static gboolean is_glued(const MzToken *token) {
  return token->space == 0 && token->kind != MZ_TOKEN_MARK && token->kind != MZ_TOKEN_BOARD &&
         !token->is_unspaced &&
         ((token[-1].kind != MZ_TOKEN_MARK && !token[-1].is_unspaced) ||
          (mz_token_is_any(token - 1, "'’") && token[-1].space == 0 &&
           token[-2].kind == MZ_TOKEN_WORD && token->length == 1));
}

/* A number that counts the lines, is a cost or a threshold, or is a value of the node before it. */
static gboolean is_quantity(const MzSpeller *speller, const MzToken *token) {
  const MzMention *last = get_last(speller);
  const gboolean follows_name = last != NULL && last->end == token - 1;
  for (const MzToken *word = token - 1;
       word >= token - 3 && word->kind != MZ_TOKEN_NUMBER && !mz_token_is(word, '\n'); word--)
    if (mz_tokens_is_term(speller->tokens, word, MZ_TERM_THRESHOLD) ||
        mz_tokens_is_term(speller->tokens, word, MZ_TERM_COST))
      return TRUE;
  const gboolean has_passes = (speller->space->rules.algorithm->traits & MZ_TRAIT_THRESHOLDS) != 0;
  return g_hash_table_contains(speller->counters, token) ||
         (has_passes && mz_token_is(token + 1, ':')) || mz_token_is(token - 1, '+') ||
         mz_token_is(token + 1, '+') ||
         (mz_token_is(token - 1, '=') && token[-2].kind == MZ_TOKEN_NUMBER) ||
         (follows_name && mz_token_is_any(token - 1, "([") && mz_token_is_any(token + 1, ")]")) ||
         (follows_name && mz_token_is_any(token - 1, ":/") &&
          (token->space == 0 || token->depth > 0));
}

/* A word that recurs, as "Marked" may beside "Market", is no slip. */
static MzName match_typo(const MzSpeller *speller, const MzToken *token) {
  const MzName name = mz_names_match_typo(speller->names, speller->tokens, token);
  return name.end != NULL && mz_counts_get(speller->words, token->hash) < MZ_LEAST_SERIES
             ? name
             : (MzName){0};
}

static MzName match_word(MzSpeller *speller, const MzToken *token) {
  const gboolean is_a_star = mz_token_is(token + 1, '*') && token[1].space == 0 &&
                             !mz_token_is(token - 1, '*') &&
                             (!mz_token_is(token + 2, '*') || mz_token_is(token + 3, '*')) &&
                             mz_tokens_get_letter(speller->tokens, token) == 'a';
  if (is_glued(token) || is_a_star)
    return (MzName){0};
  MzName name = mz_names_match(speller->names, speller->tokens, token);
  const MzName typo = name.end == NULL || name.is_loose ? match_typo(speller, token) : (MzName){0};
  name = typo.end != NULL ? typo : name;
  if (name.end != NULL && mz_counts_get(speller->sequels, name.end->hash) > 0)
    name.end++;
  if (name.end == token + 1 && token->kind == MZ_TOKEN_NUMBER && is_quantity(speller, token))
    return (MzName){0};
  speller->loose_letters += name.end != NULL && name.is_loose;
  return !name.is_loose || speller->spelling.any_case ? name : (MzName){0};
}

static MzName match_alias(MzSpeller *speller, const MzToken *token) {
  const MzSpace *space = speller->space;
  const char letter = speller->tokens->source[token->start];
  if (token == speller->spelling.start)
    return (MzName){.end = token + 1 + token->is_unspaced, .state = space->start};
  if (!speller->spelling.has_aliases || token->length != 1 || is_glued(token) ||
      (letter != 'S' && (letter != 'G' || space->goal_count > 1)))
    return (MzName){0};
  speller->aliases++;
  return (MzName){.end = token + 1, .state = letter == 'S' ? space->start : space->goals[0]};
}

/* As in SABG, where the names are letters. */
static gboolean add_letters(MzSpeller *speller, const MzToken *token) {
  const char *text = speller->tokens->source + token->start;
  if (token->kind != MZ_TOKEN_WORD || token->length < (g_ascii_isupper(*text) ? 2 : 3) ||
      mz_names_find_letter(speller->names, *text) != speller->space->start)
    return FALSE;
  for (guint32 i = 0; i < token->end - token->start; i++)
    if (mz_names_find_letter(speller->names, text[i]) == MZ_NO_STATE)
      return FALSE;
  for (guint32 i = 0; i < token->end - token->start; i++)
    mz_mentions_add(
        speller->mentions, token,
        (MzName){.end = token + 1, .state = mz_names_find_letter(speller->names, text[i])});
  return TRUE;
}

/* Whether the name only says the last one again: "S (5, 3)", or "A, f(A) = 5". */
static gboolean is_echo(const MzSpeller *speller, const MzToken *token, MzName name,
                        gboolean is_subject) {
  const MzMention *last = get_last(speller);
  if (last == NULL || last->state != name.state || last->first->line != token->line)
    return FALSE;
  return is_subject ||
         (token - last->end <= 1 && (token == last->end || mz_token_is_any(last->end, "=(:")) &&
          (last->end - last->first == 1) != (name.end - token == 1));
}

static MzName match(MzSpeller *speller, const MzToken *token) {
  MzName name = match_word(speller, token);
  if (name.end == NULL)
    name = mz_coordinates_match(speller, token);
  return name.end != NULL ? name : match_alias(speller, token);
}

/* Returns the token after what it has read. */
static const MzToken *scan_token(MzSpeller *speller, const MzToken *token, gboolean is_subject) {
  const MzName name = match(speller, token);
  if (name.end == NULL)
    add_letters(speller, token);
  else if (is_echo(speller, token, name, is_subject))
    mz_mentions_take(speller->mentions, token, name.end);
  else
    mz_mentions_add(speller->mentions, token, name);
  return name.end != NULL ? name.end : token + 1;
}

/* The name may have brackets or quotes of its own, inside those of "f(…)". */
static void scan_subject(MzSpeller *speller, const MzToken *token) {
  while (scan_token(speller, token, TRUE) == token + 1 && mz_token_is_any(token, "([{'\""))
    token++;
}

static void scan(MzSpeller *speller) {
  const MzTokens *tokens = speller->tokens;
  const GArray *values = speller->mentions->values;
  guint next = 0;
  for (const MzToken *token = tokens->items, *free = token; token < tokens->items + tokens->count;
       token++) {
    const MzValue *value = next < values->len ? &g_array_index(values, MzValue, next) : NULL;
    if (value != NULL && value->first == token) {
      next++;
      if (value->subject != NULL && token >= free)
        scan_subject(speller, value->subject);
      free = MAX(free, value->end);
    } else if (token >= free) {
      free = scan_token(speller, token, FALSE);
    }
    mz_speller_count_token(speller, token);
  }
}

/* Keeps only the last node of each walk from the start. FALSE unless every list of several is made
 * of such walks, and there is more than the one that the path is. */
static gboolean shorten_walks(MzMentions *mentions) {
  const MzSpace *space = mentions->space;
  MzMention *items = (MzMention *)mentions->list->data;
  guint kept = 0;
  guint walks = 0;
  gboolean is_walk = FALSE;
  MzMention last = {0};
  for (guint i = 0; i < mentions->list->len; i++) {
    const gboolean goes_on =
        !mz_layout_begins_list(mentions, &items[i]) && items[i].state != space->start;
    if (goes_on &&
        !(is_walk && mz_space_find_cost(space, last.state, items[i].state) != MZ_COST_INFINITE))
      return FALSE;
    walks += goes_on && last.state == space->start;
    is_walk = goes_on || items[i].state == space->start;
    last = items[i];
    const MzToken *first = goes_on ? items[--kept].first : last.first;
    items[kept] = last;
    items[kept++].first = first;
  }
  g_array_set_size(mentions->list, kept);
  return walks > 1;
}

/* Spellings */

static gboolean try_spelling(MzSpeller *speller, MzSpelling spelling) {
  const MzTokens *tokens = speller->tokens;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, (tokens->count + tokens->folded->len / 2) * BYTES_FOR_A_TOKEN, NULL))
    return FALSE;
  const MzMentions *plain =
      speller->found->len > 0 && !spelling.any_case ? speller->found->pdata[0] : NULL;
  MzMentions *mentions = speller->mentions =
      mz_mentions_new(tokens, speller->space,
                      plain != NULL ? g_array_ref(plain->values)
                                    : mz_values_find(tokens, speller->names, spelling.any_case));
  speller->spelling = spelling;
  speller->last_pair = G_MAXUINT;
  scan(speller);
  if (spelling.has_walks && !shorten_walks(mentions))
    g_array_set_size(mentions->list, 0);
  mz_layout_describe(mentions);
  g_ptr_array_add(speller->found, mentions);
  return TRUE;
}

static gboolean try_pairings(MzSpeller *speller) {
  MzPairing pairings[MZ_MOST_PAIRINGS + 1];
  const guint count = mz_coordinates_find_pairings(speller, pairings);
  gboolean has_memory = TRUE;
  for (guint i = 0; i < count && has_memory; i++)
    has_memory = try_spelling(speller, (MzSpelling){.pairing = pairings[i]});
  return has_memory;
}

/* As in "After the start: A, B", where the start is never named. "Start: A" says something else. */
static const MzToken *find_start_word(const MzMentions *mentions) {
  const MzTokens *tokens = mentions->tokens;
  const MzSpace *space = mentions->space;
  const MzMention *first = mz_mentions_get(mentions, 0);
  for (guint i = 0; i < mentions->list->len; i++)
    if (first[i].state == space->start)
      return NULL;
  if (mentions->list->len < MZ_LEAST_SERIES || first->state == MZ_NO_STATE ||
      mz_space_find_cost(space, space->start, first->state) == MZ_COST_INFINITE)
    return NULL;
  const MzToken *word = NULL;
  guint words = 0;
  for (const MzToken *token = mz_token_find_line_start(first->first); token < first->first;
       token++) {
    if (mz_tokens_spell(tokens, token, "start") ||
        (mz_tokens_spell(tokens, token, "起") &&
         (mz_tokens_spell(tokens, token + 1, "点") || mz_tokens_spell(tokens, token + 1, "點"))))
      word = token;
    words += token->kind == MZ_TOKEN_WORD;
  }
  return word != NULL && words > 1U + word->is_unspaced && mz_token_is_any(first->first - 1, ":,")
             ? word
             : NULL;
}

static gboolean try_all(MzSpeller *speller) {
  const MzSpelling plain = {.has_bare_pairs = TRUE, .has_aliases = TRUE};
  if (!try_spelling(speller, plain))
    return FALSE;
  const MzSpeller first = *speller;
  const guint count = first.mentions->list->len;
  const gboolean has_others = first.bare_pairs > 0 && first.bare_pairs + first.aliases < count;
  const MzToken *start = find_start_word(first.mentions);
  if (has_others && !try_spelling(speller, (MzSpelling){.has_aliases = TRUE}))
    return FALSE;
  /* One such pair among many other names is more likely two numbers. */
  if (has_others && first.bare_pairs == 1 && count > MZ_LEAST_SERIES)
    g_ptr_array_insert(speller->found, 0, g_ptr_array_steal_index(speller->found, 1));
  return (start == NULL || try_spelling(speller, (MzSpelling){.has_bare_pairs = TRUE,
                                                              .has_aliases = TRUE,
                                                              .start = start})) &&
         (first.aliases == 0 ||
          try_spelling(speller, (MzSpelling){.has_bare_pairs = !has_others})) &&
         (first.loose_letters <= count || try_spelling(speller, (MzSpelling){.any_case = TRUE})) &&
         (count < 2 * MZ_LEAST_SERIES ||
          try_spelling(speller, (MzSpelling){.has_bare_pairs = !has_others,
                                             .has_aliases = TRUE,
                                             .has_walks = TRUE})) &&
         (speller->space->name_form.numbers != 2 || try_pairings(speller));
}

GPtrArray *mz_mentions_find(const MzTokens *tokens, MzNames *names) {
  const MzSpace *space = mz_names_get_space(names);
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func((GDestroyNotify)mz_mentions_free);
  g_autoptr(GHashTable) counters = space->name_form.numbers == 0 ? mz_tokens_find_counters(tokens)
                                                                 : g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) sequels = mz_names_find_sequels(names, tokens);
  g_autoptr(GHashTable) words = mz_counts_new();
  for (guint i = 0; i < tokens->count && space->name_form.numbers == 0; i++)
    mz_counts_add(words, tokens->items[i].hash);
  if (!try_all(&(MzSpeller){tokens, names, space, counters, sequels, words, .found = found}))
    return NULL;
  for (guint i = found->len; i-- > 0;)
    if (((const MzMentions *)found->pdata[i])->list->len == 0)
      g_ptr_array_remove_index(found, i);
  return g_steal_pointer(&found);
}
