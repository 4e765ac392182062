/* What mz-mentions.c and mz-coordinates.c share while they find the names of one spelling. */
#pragma once

#include "mz-mentions.h"

enum {
  MZ_MOST_PAIRINGS = 4,
};

/* Which two numbers in a row are coordinates, where no brackets say so: those that are joined, and
 * placed, as two that name the start are. */
typedef struct {
  guint64 hash; /* 0 for none */
  gboolean is_swapped;
} MzPairing;

typedef struct {
  gboolean has_bare_pairs; /* 5,3 */
  gboolean has_aliases;    /* S and G */
  gboolean any_case;       /* a for A */
  gboolean has_walks;      /* S-A-C for C */
  const MzToken *start;    /* a word that stands for the start, or NULL */
  MzPairing pairing;
} MzSpelling;

typedef struct {
  const MzTokens *tokens;
  MzNames *names;
  const MzSpace *space;
  GHashTable *counters; /* the tokens that number the lines, where a name may be a number */
  GHashTable *sequels;
  GHashTable *words; /* how often each occurs, where names are words */
  GPtrArray *found;
  MzSpelling spelling;
  MzMentions *mentions;
  guint ordinal;   /* of the token among the numbers of its line */
  guint depth;     /* in brackets, of what joins the labelled coordinates of the start */
  guint last_pair; /* the line of the last that the pairing has read; a path may follow it */
  guint bare_pairs;
  guint aliases;
  guint loose_letters;
} MzSpeller;

static inline void mz_speller_count_token(MzSpeller *speller, const MzToken *token) {
  speller->ordinal =
      mz_token_is(token, '\n') ? 0 : speller->ordinal + (token->kind == MZ_TOKEN_NUMBER);
}

/* The cell whose two numbers, or whose bracket, begin at a token. Its end is NULL if none does. */
MzName mz_coordinates_match(MzSpeller *speller, const MzToken *token);

/* The ways of pairing numbers that name the start somewhere. Returns how many. It needs the
 * plainest spelling to have been found. */
guint mz_coordinates_find_pairings(MzSpeller *speller, MzPairing pairings[MZ_MOST_PAIRINGS + 1]);
