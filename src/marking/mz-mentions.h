/* Every place where an answer names a state, and how each stands in the layout. A text can be spelt
 * in several ways, such as with "5 3" as a cell or as two numbers, and each gives its own mentions.
 */
#pragma once

#include "mz-values.h"

/* What mentions that play one part in an answer may have in common. */
typedef enum {
  MZ_KEY_ANY,      /* all that are not in a comment */
  MZ_KEY_LABEL,    /* the latest words before its list */
  MZ_KEY_WORD,     /* the last of those */
  MZ_KEY_OPENING,  /* how its line begins, and which list of the line it is in */
  MZ_KEY_FIELD,    /* its column, and which list of that */
  MZ_KEY_AFTER,    /* the word after a list that has none before it */
  MZ_KEY_FIRST,    /* it is in the first list of a line, */
  MZ_KEY_LAST,     /* in the last, */
  MZ_KEY_SENTENCE, /* or in the first of a sentence */
  MZ_KEY_ADDED,    /* it is the one that is new in a list that grows by one each time */
  MZ_KEY_DEPTH,    /* in brackets */
  MZ_KEY_LINE,     /* its line, unless that is one of a series */
  MZ_KEY_LIST,     /* its list, likewise */
  MZ_KEY_COUNT,
} MzKey;

/* A list is a run of mentions on one line, with no field's edge between them and no word but
 * "and". */
typedef struct {
  MzState state; /* as in MzName */
  const char *fault;
  const MzToken *first;
  const MzToken *end;
  const MzToken *anchor;      /* its first word or number, which any spelling agrees on */
  guint32 keys[MZ_KEY_COUNT]; /* each 0 for none */
  guint32 role;               /* its own words, its column and its place, all together */
  gboolean is_head : 8;       /* of its list */
  gboolean is_tail : 8;
  gboolean is_repeated : 8; /* another list has its role */
  gboolean is_entry : 8;    /* several do */
  gboolean is_new_role : 8; /* it heads the first of them */
  gboolean is_titled : 8;   /* its label ends in a colon or the like */
  gboolean after_break : 8; /* an empty line comes before it */
} MzMention;

typedef enum {
  MZ_USE_NONE,
  MZ_USE_VALUE,
  MZ_USE_NAME,
} MzUse;

typedef struct {
  const MzTokens *tokens;
  const MzSpace *space;
  GArray *values; /* of MzValue */
  GArray *list;   /* of MzMention */
  guint8 *taken;  /* each token's MzUse */
} MzMentions;

/* With none yet. Takes the values. */
MzMentions *mz_mentions_new(const MzTokens *tokens, const MzSpace *space, GArray *values);
void mz_mentions_free(MzMentions *mentions);
void mz_mentions_add(MzMentions *mentions, const MzToken *first, MzName name);
void mz_mentions_take(MzMentions *mentions, const MzToken *first, const MzToken *end);

/* The MzMentions of each spelling that finds any, the plainest first. NULL if memory runs out. */
GPtrArray *mz_mentions_find(const MzTokens *tokens, MzNames *names);

static inline const MzMention *mz_mentions_get(const MzMentions *mentions, guint index) {
  return &g_array_index(mentions->list, MzMention, index);
}

static inline const MzMention *mz_mentions_get_end(const MzMentions *mentions) {
  return mz_mentions_get(mentions, mentions->list->len);
}

/* The token may be in either margin. */
static inline MzUse mz_mentions_get_use(const MzMentions *mentions, const MzToken *token) {
  return token >= mentions->tokens->items ? mentions->taken[token - mentions->tokens->items]
                                          : MZ_USE_NONE;
}

static inline gboolean mz_mentions_has_taken(const MzMentions *mentions, const MzToken *token) {
  return mz_mentions_get_use(mentions, token) != MZ_USE_NONE;
}

static inline gboolean mz_mention_opens_sentence(const MzMention *mention) {
  return mention->keys[MZ_KEY_SENTENCE] && mention->is_head;
}

/* Where names are numbers, any other number may look like a node. */
static inline gboolean mz_mention_is_number(const MzMention *mention) {
  return mention->first->kind == MZ_TOKEN_NUMBER && mention->end == mention->first + 1;
}

/* A word that is no part of a name or a value. */
static inline gboolean mz_mentions_is_word(const MzMentions *mentions, const MzToken *token) {
  return token->kind == MZ_TOKEN_WORD && !mz_mentions_has_taken(mentions, token);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzMentions, mz_mentions_free)
