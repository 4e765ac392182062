/* What the text around each mention has in common with that around earlier ones, and how the nodes
 * that it names are joined. Whoever once puts a step after "expand" is likely to do so again. */
#pragma once

#include "mz-layout.h"
#include "mz-node-set.h"

typedef enum {
  MZ_CUE_WORDS_BEFORE,
  MZ_CUE_WORD_AFTER,
  MZ_CUE_WORDS_AFTER,
  MZ_CUE_ROLE,
  MZ_CUE_PLACE,   /* in its line */
  MZ_CUE_OPENING, /* of its line, */
  MZ_CUE_ENDING,  /* and the end, if no other mention comes first */
  MZ_CUE_LABEL,   /* the last word before its list */
  MZ_CUE_COUNT,
} MzCue;

typedef struct {
  const MzMention *mention;
  int earlier[MZ_CUE_COUNT]; /* the index of the last mention that shares each cue, or -1 */
  guint node;
  gboolean is_known : 8; /* its node has been named before */
  gboolean begins_line : 8;
  gboolean ends_line : 8;
  gboolean is_called_path : 8; /* it heads a list that is */
  gboolean is_called_order : 8;
} MzCues;

typedef struct {
  MzCues *cues; /* for each mention */
  guint count;
  GHashTable *nodes; /* from each state that is named to its number, from 1 */
  MzNodeSet children[MZ_MOST_NAMED_NODES];
  MzNodeSet parents[MZ_MOST_NAMED_NODES];
  MzNodeSet start;
  MzNodeSet goals;
  MzNodeSet near_goals; /* those, and the nodes that lead to one */
} MzCueSheet;

/* NULL if they name too many nodes. */
MzCueSheet *mz_cue_sheet_new(const MzMentions *mentions);
void mz_cue_sheet_free(MzCueSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzCueSheet, mz_cue_sheet_free)
