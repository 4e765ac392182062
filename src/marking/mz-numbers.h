/* Every number of an answer that is no name: what it may mean, and which others stand in the same
 * kind of place. */
#pragma once

#include "mz-checker.h"

#define MZ_VALUE_LETTERS "ghf"

/* The nodes that a number may be said of, the likeliest first. */
typedef enum {
  MZ_SUBJECT_STEP,    /* of its line, or else the last */
  MZ_SUBJECT_BEFORE,  /* the mention before it, */
  MZ_SUBJECT_AFTER,   /* after it, */
  MZ_SUBJECT_EARLIER, /* or before that node's parent */
  MZ_SUBJECT_NEXT_STEP,
  MZ_SUBJECT_LAST_STEP,
  MZ_SUBJECT_IN_TURN, /* on a line of numbers alone: the mention in its turn, on the line above, */
  MZ_SUBJECT_STEP_IN_TURN,
  MZ_SUBJECT_COUNT,
} MzSubject;

/* Each letter of each subject comes first. */
typedef enum {
  MZ_MEANING_THRESHOLD = 3 * MZ_SUBJECT_COUNT,
  MZ_MEANING_NEXT_THRESHOLD,
  MZ_MEANING_VALUES, /* the rest are not held against an answer */
  MZ_MEANING_COUNTER = MZ_MEANING_VALUES,
  MZ_MEANING_ZERO, /* as h is in a search that has none */
  MZ_MEANING_PASS,
  MZ_MEANING_PASS_FROM_ZERO,
  MZ_MEANING_MOVE,        /* its cost */
  MZ_MEANING_OPEN,        /* how many nodes are, once the step is taken out, */
  MZ_MEANING_OPEN_BEFORE, /* before that, */
  MZ_MEANING_OPEN_AFTER,  /* or with */
  MZ_MEANING_NEW,         /* those that it adds */
  MZ_MEANING_COUNT,
} MzMeaning;

/* The ways of being in one kind of place. */
typedef enum {
  MZ_PLACE_LEAD, /* after the same tokens */
  MZ_PLACE_TURN, /* as far from a step, another node, or the edge of a line or a field */
  MZ_PLACE_TAIL, /* just before a node, or on one line of numbers alone */
  MZ_PLACE_COUNT,
} MzNumberPlace;

typedef struct {
  guint count;
  guint changes;
  double last;
  guint last_step;
  guint last_pass;
  gboolean begins_low; /* as a count of the steps or the passes does */
  guint breaks;        /* how often it does not rise just as the pass does */
  guint misses[MZ_MEANING_COUNT];
} MzNumberSeries;

typedef struct {
  const MzToken *token;
  MzNumber number;
  guint done;            /* the steps up to its own */
  guint pass;            /* of that step, from 1 */
  const MzMention *near; /* the mention that nothing parts it from, or NULL */
  guint64 meanings;      /* a bit for each that is true of it */
  const MzNumberSeries *series[MZ_PLACE_COUNT];
} MzPlacedNumber;

/* Of MzPlacedNumber, in the order of the text. Their series go into a table that frees its values.
 */
GArray *mz_numbers_find(const MzChecker *checker, GHashTable *series);
