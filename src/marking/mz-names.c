#include "mz-names.h"

#include "mz-error.h"
#include "mz-memory.h"

#include <string.h>

enum {
  MOST_KEPT = 1 << 16,
  BYTES_FOR_A_NAME = 256,
  LEAST_SHORT_FORM = 3,  /* bytes */
  LEAST_MISTYPED = 5,    /* bytes */
  MOST_ABBREVIATED = 64, /* names */

  /* In the tables of the user's names; any higher entry is a state plus FIRST_STATE. */
  PART_OF_A_NAME = 1,
  SEVERAL_STATES = 2,
  FIRST_STATE = 3,
};

struct MzNames {
  MzSpace *space;
  GRegex *pattern;
  GHashTable *read;  /* from a hash of a text to the MzName that `read_name` made of it */
  GHashTable *exact; /* from chains of tokens; only where names are the user's own */
  GHashTable *loose;
  GPtrArray *folded;       /* each name, if they are few */
  gboolean has_initials;   /* that tell them all apart */
  MzState letters[2 * 26]; /* 1 more than the state, once it is known */
};

/* The hashes of a name so far. Spaces, hyphens and underscores between words are loosely alike. */
typedef struct {
  guint64 exact;
  guint64 loose;
} Chain;

static gboolean is_filler(const MzToken *token) {
  return token->space == 0 && token[1].space == 0 && token[-1].kind == MZ_TOKEN_WORD &&
         (token[1].kind == MZ_TOKEN_WORD
              ? mz_token_is_any(token, "_-")
              : token[1].kind == MZ_TOKEN_NUMBER && mz_token_is(token, '_'));
}

static Chain add_link(Chain chain, const MzToken *token) {
  const gboolean is_first = chain.exact == 0;
  const gboolean is_apart = !is_first && token->space > 0;
  chain.exact = mz_hash(chain.exact + is_apart, token->exact);
  if (is_first || !is_filler(token))
    chain.loose = mz_hash(chain.loose + (is_apart || (!is_first && token->kind == MZ_TOKEN_WORD &&
                                                      is_filler(token - 1))),
                          token->hash);
  return chain;
}

static void enter(GHashTable *table, guint64 key, MzState state) {
  const gsize known = mz_counts_get(table, key);
  const gboolean is_new = known <= PART_OF_A_NAME || known == state + FIRST_STATE;
  mz_counts_set(table, key, is_new ? state + FIRST_STATE : SEVERAL_STATES);
}

/* With `short_forms`, the first word of a longer name stands for it too, unless it could be
 * another. */
static gboolean enter_name(MzNames *names, MzState state, GHashTable *short_forms) {
  g_autoptr(MzTokens) tokens = mz_tokens_new(
      names->space->methods->write_name(names->space, state, (char[MZ_NAME_SIZE]){0}));
  if (tokens == NULL)
    return FALSE;
  const MzToken *first = tokens->items;
  Chain chain = {0};
  for (const MzToken *token = first; !mz_token_is(token, '\n'); token++) {
    chain = add_link(chain, token);
    if (mz_counts_get(names->loose, chain.loose) == 0)
      mz_counts_set(names->loose, chain.loose, PART_OF_A_NAME);
  }
  enter(names->exact, chain.exact, state);
  enter(names->loose, chain.loose, state);
  if (first->kind == MZ_TOKEN_WORD && first->length > LEAST_SHORT_FORM &&
      (first[1].space > 0 ? first[1].kind == MZ_TOKEN_WORD
                          : is_filler(first + 1) && first[2].kind == MZ_TOKEN_WORD))
    enter(short_forms, add_link((Chain){0}, first).loose, state);
  if (names->folded != NULL) {
    const char *text = tokens->folded->str + first->at;
    names->has_initials &= first->kind == MZ_TOKEN_WORD && first->length > LEAST_SHORT_FORM;
    for (guint i = 0; i < names->folded->len; i++)
      names->has_initials &= g_utf8_get_char(names->folded->pdata[i]) != g_utf8_get_char(text);
    g_ptr_array_add(names->folded, g_strdup(text));
  }
  return TRUE;
}

static gboolean list_names(MzNames *names) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, names->space->state_count * BYTES_FOR_A_NAME, NULL))
    return FALSE;
  g_autoptr(GHashTable) short_forms = mz_counts_new();
  names->exact = mz_counts_new();
  names->loose = mz_counts_new();
  names->has_initials = names->space->state_count <= MOST_ABBREVIATED;
  names->folded = names->has_initials ? g_ptr_array_new_with_free_func(g_free) : NULL;
  for (MzState state = 0; state < names->space->state_count; state++)
    if (!enter_name(names, state, short_forms))
      return FALSE;
  GHashTableIter iter;
  gpointer key = NULL;
  gpointer entry = NULL;
  for (g_hash_table_iter_init(&iter, short_forms); g_hash_table_iter_next(&iter, &key, &entry);)
    if (mz_counts_get(names->loose, GPOINTER_TO_SIZE(key)) == PART_OF_A_NAME)
      g_hash_table_insert(names->loose, key, entry);
  return TRUE;
}

static void name_free(gpointer data) {
  g_free((char *)((MzName *)data)->fault);
  g_free(data);
}

MzNames *mz_names_new(const MzSpace *space) {
  const MzNameForm *form = &space->name_form;
  MzNames *names = g_new0(MzNames, 1);
  names->space = mz_space_ref(space);
  names->read = g_hash_table_new_full(NULL, NULL, NULL, name_free);
  if (form->pattern != NULL)
    names->pattern = g_regex_new(form->pattern, G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL);
  else if (form->numbers == 0 && !list_names(names))
    g_clear_pointer(&names, mz_names_free);
  return names;
}

void mz_names_free(MzNames *names) {
  mz_space_unref(names->space);
  g_clear_pointer(&names->pattern, g_regex_unref);
  g_clear_pointer(&names->exact, g_hash_table_unref);
  g_clear_pointer(&names->loose, g_hash_table_unref);
  g_clear_pointer(&names->folded, g_ptr_array_unref);
  g_hash_table_unref(names->read);
  g_free(names);
}

const MzSpace *mz_names_get_space(const MzNames *names) {
  return names->space;
}

void mz_names_trim(MzNames *names) {
  if (g_hash_table_size(names->read) > MOST_KEPT)
    g_hash_table_remove_all(names->read);
}

static MzName read_text(MzNames *names, guint64 key, const char *text) {
  g_autoptr(GError) error = NULL;
  MzName name = {.state = MZ_NO_STATE};
  if (!mz_space_read_name(names->space, text, &name.state, &error))
    name = (MzName){NULL, MZ_NO_STATE, g_strdup(error->message), error->code != MZ_ERROR_REFUSED,
                    FALSE};
  g_hash_table_insert(names->read, GSIZE_TO_POINTER(key), g_memdup2(&name, sizeof name));
  return name;
}

MzName mz_names_read_numbers(MzNames *names, const int *numbers) {
  const guint count = names->space->name_form.numbers;
  guint64 key = 0;
  for (guint i = 0; i < count; i++)
    key = mz_hash(key, (guint32)numbers[i]);
  const MzName *known = g_hash_table_lookup(names->read, GSIZE_TO_POINTER(key));
  if (known != NULL)
    return *known;
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < count; i++)
    g_string_append_printf(text, "%s%d", i == 0 ? "(" : ", ", numbers[i]);
  return read_text(names, key, g_string_append_c(text, ')')->str);
}

static gboolean is_capital(const MzTokens *tokens, const MzToken *token) {
  return g_unichar_isupper(g_utf8_get_char(tokens->source + token->start));
}

static gboolean is_shouted(const MzTokens *tokens, const MzToken *noun) {
  return g_unichar_isupper(g_utf8_get_char(g_utf8_next_char(tokens->source + noun->start)));
}

static MzName match_pattern(MzNames *names, const MzTokens *tokens, const MzToken *token) {
  const char *text = tokens->folded->str + token->at;
  g_autoptr(GMatchInfo) match = NULL;
  int length = 0;
  if (token->is_unspaced || token->length > names->space->name_width ||
      !g_regex_match_full(names->pattern, text, (gssize)strnlen(text, MZ_NAME_SIZE), 0, 0, &match,
                          NULL) ||
      !g_match_info_fetch_pos(match, 0, NULL, &length))
    return (MzName){0};
  const MzToken *end = token;
  guint64 key = 0;
  for (; end->at + end->length <= token->at + length && !mz_token_is(end, '\n'); end++)
    key = mz_hash(key + 1, end->hash);
  if (end->at < token->at + length || end == token)
    return (MzName){0};
  const MzName *known = g_hash_table_lookup(names->read, GSIZE_TO_POINTER(key));
  g_autofree char *upper = known == NULL ? g_ascii_strup(text, length) : NULL;
  MzName name = known != NULL ? *known : read_text(names, key, upper);
  name.end = name.is_foreign ? NULL : end;
  name.is_loose = length == 1 && !is_capital(tokens, token);
  return name;
}

static MzName match_listed(const MzNames *names, const MzToken *first) {
  MzName name = {0};
  Chain chain = {0};
  for (const MzToken *token = first; !mz_token_is(token, '\n'); token++) {
    chain = add_link(chain, token);
    const gsize loose = mz_counts_get(names->loose, chain.loose);
    if (loose == 0)
      break;
    const gsize exact = mz_counts_get(names->exact, chain.exact);
    const gboolean is_letter = token == first && token->length <= 2 && token->kind == MZ_TOKEN_WORD;
    if (exact >= FIRST_STATE || (loose >= FIRST_STATE && !is_filler(token)))
      name = (MzName){.end = token + 1,
                      .state = (exact >= FIRST_STATE ? exact : loose) - FIRST_STATE,
                      .is_loose = exact < FIRST_STATE && is_letter};
  }
  return name;
}

typedef gboolean (*Likeness)(const char *word, gsize length, const char *name);

/* The one name that so many bytes of a token are like, unless several are. */
static MzName match_only(const MzNames *names, const MzTokens *tokens, const MzToken *token,
                         gsize length, Likeness is_like) {
  MzName name = {0};
  for (guint i = 0; i < names->folded->len; i++) {
    if (!is_like(tokens->folded->str + token->at, length, names->folded->pdata[i]))
      continue;
    if (name.end != NULL)
      return (MzName){0};
    name = (MzName){.end = token + 1, .state = i};
  }
  return name;
}

static gboolean is_prefix(const char *word, gsize length, const char *name) {
  return strncmp(name, word, length) == 0;
}

/* The first letters of one name, or its initial. A second capital may be that of a word which the
 * problem leaves out, as in "RV"; with a vowel the two are a word, as "OK" is. */
static MzName match_abbreviation(const MzNames *names, const MzTokens *tokens,
                                 const MzToken *token) {
  if (names->folded == NULL || token->kind != MZ_TOKEN_WORD || !is_capital(tokens, token))
    return (MzName){0};
  const char *text = tokens->folded->str + token->at;
  const glong letters = g_utf8_strlen(text, token->length);
  const gboolean is_initial = letters == 1 || (letters == 2 && is_shouted(tokens, token) &&
                                               strcspn(text, "aeiou") >= token->length);
  if (is_initial ? !names->has_initials : letters < LEAST_SHORT_FORM)
    return (MzName){0};
  const gsize length = is_initial ? (gsize)(g_utf8_next_char(text) - text) : token->length;
  MzName name = match_only(names, tokens, token, length, is_prefix);
  name.is_loose = name.end != NULL;
  return name;
}

static MzName match_board(MzNames *names, const MzToken *token) {
  int tiles[MZ_MOST_TILES];
  for (int place = 0; place < MZ_MOST_TILES; place++)
    tiles[place] = (int)(token->exact >> 4 * place & 15);
  MzName name = mz_names_read_numbers(names, tiles);
  name.end = token + 1;
  return name;
}

MzName mz_names_match(MzNames *names, const MzTokens *tokens, const MzToken *token) {
  if (token->kind == MZ_TOKEN_BOARD)
    return match_board(names, token);
  if (names->pattern != NULL)
    return match_pattern(names, tokens, token);
  const MzName name = names->loose != NULL ? match_listed(names, token) : (MzName){0};
  return name.end != NULL ? name : match_abbreviation(names, tokens, token);
}

static gboolean is_proper_noun(const MzTokens *tokens, const MzToken *token) {
  return token->kind == MZ_TOKEN_WORD && token->length > LEAST_SHORT_FORM &&
         is_capital(tokens, token);
}

GHashTable *mz_names_find_sequels(const MzNames *names, const MzTokens *tokens) {
  g_autoptr(GHashTable) counts = mz_counts_new(); /* of words, and of pairs of them */
  GHashTable *sequels = mz_counts_new();
  const MzToken *end = tokens->items + (names->loose != NULL ? tokens->count : 0);
  for (const MzToken *token = tokens->items; token < end; token++)
    if (is_proper_noun(tokens, token)) {
      mz_counts_add(counts, token->hash);
      mz_counts_add(counts, mz_hash(token[-1].hash, token->hash));
    }
  for (const MzToken *token = tokens->items; token < end; token++) {
    const gsize count = mz_counts_get(counts, mz_hash(token[-1].hash, token->hash));
    const gboolean is_in_list =
        mz_token_is_any(token - 2, ",;>→") && mz_token_is_any(token + 1, ",;-→");
    if (count > (is_in_list ? 0 : 1) && count == mz_counts_get(counts, token->hash) &&
        count == mz_counts_get(counts, token[-1].hash) && token->space == 1 &&
        is_shouted(tokens, token) == is_shouted(tokens, token - 1) &&
        match_listed(names, token).end == NULL)
      mz_counts_add(sequels, token->hash);
  }
  return sequels;
}

/* With one letter added, lost or changed, or two swapped. */
static gboolean is_typo(const char *word, gsize length, const char *name) {
  const gsize whole = strcspn(name, " \n");
  const gsize shorter = MIN(length, whole);
  gsize head = 0;
  gsize tail = 0;
  while (head < shorter && word[head] == name[head])
    head++;
  while (head + tail < shorter && word[length - 1 - tail] == name[whole - 1 - tail])
    tail++;
  const gsize rest = MAX(length, whole) - head - tail;
  return whole >= LEAST_MISTYPED &&
         (rest == 1 || (rest == 2 && length == whole && word[head] == name[head + 1] &&
                        word[head + 1] == name[head]));
}

MzName mz_names_match_typo(const MzNames *names, const MzTokens *tokens, const MzToken *token) {
  return names->folded != NULL && token->kind == MZ_TOKEN_WORD
             ? match_only(names, tokens, token, token->length, is_typo)
             : (MzName){0};
}

MzState mz_names_find_letter(MzNames *names, char letter) {
  if (!g_ascii_isalpha(letter))
    return MZ_NO_STATE;
  MzState *known = &names->letters[g_ascii_isupper(letter) ? letter - 'A' : 26 + letter - 'a'];
  const char text[] = {letter, '\0'};
  g_autoptr(MzTokens) tokens = *known == 0 ? mz_tokens_new(text) : NULL;
  if (tokens != NULL) {
    const MzName name = mz_names_match(names, tokens, tokens->items);
    *known = 1 + (name.end != NULL && !name.is_loose ? name.state : MZ_NO_STATE);
  }
  return *known > 0 ? *known - 1 : MZ_NO_STATE;
}
