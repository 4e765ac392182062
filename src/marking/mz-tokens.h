/* An answer in any language as words, numbers and marks, in lines and fields. */
#pragma once

#include <glib.h>

typedef enum {
  MZ_TOKEN_MARK, /* one character, a line's end among them, or a command of LaTeX */
  MZ_TOKEN_WORD, /* in a script that has no spaces, one character */
  MZ_TOKEN_NUMBER,
  MZ_TOKEN_BOARD, /* see mz-boards.h; `exact` has four bits for each tile, from the lowest */
} MzTokenKind;

typedef struct {
  guint64 hash;  /* whatever its case and accents; of a mark, the character */
  guint64 exact; /* with them */
  guint32 start; /* bytes of the source */
  guint32 end;
  guint32 at; /* bytes of the folded text */
  guint32 length;
  guint32 line; /* from 1, with a wrapped paragraph as one */
  guint32 source_line;
  guint32 field; /* of a table's row, from 0 */
  MzTokenKind kind : 8;
  guint8 space; /* the blanks before it */
  guint8 depth; /* in brackets */
  gboolean is_unspaced : 8;
} MzToken;

enum {
  MZ_TOKEN_MARGIN = 8,
  MZ_MOST_TILES = 16,
};

typedef struct {
  const char *source;
  GString *folded; /* in lower case, without accents, and with ASCII for its look-alikes */
  MzToken *items;  /* with MZ_TOKEN_MARGIN line ends before and after, so that it is safe to peek */
  guint count;
  gboolean has_struck_text; /* a correction or two is left out instead */
  gunichar delimiter;       /* of the fields, or 0. A line without one is split at wide spaces. */
} MzTokens;

/* The few things that an answer states by a word. They are never needed to find its steps. */
typedef enum {
  MZ_TERM_PATH,
  MZ_TERM_COST,
  MZ_TERM_THRESHOLD,
  MZ_TERM_COUNT,
} MzTerm;

typedef struct {
  double value;
  int decimals;
} MzNumber;

/* The source is UTF-8, and must outlive them. NULL if memory runs out. */
MzTokens *mz_tokens_new(const char *source);
void mz_tokens_free(MzTokens *tokens);

/* Works out the depths and the fields again, after tokens have been taken out. */
void mz_tokens_lay_out(MzTokens *tokens);

/* The tokens that number the lines, as a set. */
GHashTable *mz_tokens_find_counters(const MzTokens *tokens);

/* The start of a token's line, or the part of a long one that has the token, for a message. */
char *mz_tokens_quote_line(const MzTokens *tokens, const MzToken *token);

/* Words with spaces between, each as it would stand in the folded text. */
GStrv mz_tokens_fold_words(const char *words);

gboolean mz_tokens_is_term(const MzTokens *tokens, const MzToken *token, MzTerm term);
MzNumber mz_tokens_read_number(const MzTokens *tokens, const MzToken *token);

/* Whether its folded text is this, which may be NULL. */
gboolean mz_tokens_spell(const MzTokens *tokens, const MzToken *token, const char *text);

/* The letter of a word that is one ASCII letter, in lower case; or 0. */
char mz_tokens_get_letter(const MzTokens *tokens, const MzToken *token);

/* Whether it is a mark, and one of these characters. */
gboolean mz_token_is_any(const MzToken *token, const char *marks);

static inline gboolean mz_token_is(const MzToken *token, gunichar mark) {
  return token->kind == MZ_TOKEN_MARK && token->hash == mark;
}

/* What it is, with all numbers alike. */
static inline guint64 mz_token_get_sign(const MzToken *token) {
  return token->kind == MZ_TOKEN_NUMBER ? '0' : token->hash;
}

static inline const MzToken *mz_token_find_line_start(const MzToken *token) {
  while (!mz_token_is(token - 1, '\n'))
    token--;
  return token;
}

static inline const MzToken *mz_token_find_line_end(const MzToken *token) {
  while (!mz_token_is(token, '\n'))
    token++;
  return token;
}

/* Never 0, which can so stand for none. */
static inline guint64 mz_hash(guint64 hash, guint64 more) {
  hash = (hash ^ more ^ (hash >> 29)) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) + more;
  return hash | G_GUINT64_CONSTANT(1) << 63;
}

/* Tables from hashes or states to counts, in which what is missing is 0. */
static inline GHashTable *mz_counts_new(void) {
  return g_hash_table_new(NULL, NULL);
}

static inline gsize mz_counts_get(GHashTable *counts, guint64 key) {
  return GPOINTER_TO_SIZE(g_hash_table_lookup(counts, GSIZE_TO_POINTER(key)));
}

static inline void mz_counts_set(GHashTable *counts, guint64 key, gsize count) {
  g_hash_table_insert(counts, GSIZE_TO_POINTER(key), GSIZE_TO_POINTER(count));
}

/* Returns the count before. */
static inline gsize mz_counts_add(GHashTable *counts, guint64 key) {
  const gsize count = mz_counts_get(counts, key);
  mz_counts_set(counts, key, count + 1);
  return count;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzTokens, mz_tokens_free)
