/* Finds a space's names among tokens, by what the space says they look like. */
#pragma once

#include "mz-space.h"
#include "mz-tokens.h"

typedef struct MzNames MzNames;

typedef struct {
  const MzToken *end;  /* NULL if there is no name */
  MzState state;       /* MZ_NO_STATE if it only looks like one, */
  const char *fault;   /* and then the space's reason */
  gboolean is_foreign; /* it is no place at all, rather than one that cannot be entered */
  gboolean is_loose;   /* a single letter in the other case, which is more often a word */
} MzName;

/* Where names are the user's own, it takes time in proportion to the space. NULL if memory runs
 * out. */
MzNames *mz_names_new(const MzSpace *space);
void mz_names_free(MzNames *names);

const MzSpace *mz_names_get_space(const MzNames *names);

/* Frees what was kept to save time, if that has grown large. No fault may be in use. */
void mz_names_trim(MzNames *names);

/* The longest name that is written in one piece from this token on. */
MzName mz_names_match(MzNames *names, const MzTokens *tokens, const MzToken *token);

/* The one name that a word is a slip of the pen away from, where the names are few. */
MzName mz_names_match_typo(const MzNames *names, const MzTokens *tokens, const MzToken *token);

/* A set of the words that make a name longer than the problem has it, as in "Rimnicu Vilcea". Each
 * always stands with the word before it, more than once or inside a list. */
GHashTable *mz_names_find_sequels(const MzNames *names, const MzTokens *tokens);

/* The name of one letter, in this case. */
MzState mz_names_find_letter(MzNames *names, char letter);

/* A name of as many numbers as the space's form has. Its end is left NULL. */
MzName mz_names_read_numbers(MzNames *names, const int *numbers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzNames, mz_names_free)
