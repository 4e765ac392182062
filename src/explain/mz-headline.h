/* A step at a glance: one headline, its arithmetic and at most one more line. The rest is in
 * mz_explain_step(). */
#pragma once

#include "mz-open-list.h"

/* Why a sentence names a state, which decides the colour of its chip and of its ring. */
typedef enum {
  MZ_ROLE_TAKEN,   /* the state that the step expands */
  MZ_ROLE_OTHER,   /* one that it is held against, or that it came from */
  MZ_ROLE_CUT_OFF, /* one that was over the threshold, or was skipped */
  MZ_ROLE_WRONG,   /* one that a student took by mistake */
  MZ_ROLE_COUNT,
} MzRole;

/* A state that a headline names. */
typedef struct {
  MzState state;
  MzRole role;
} MzChip;

/* Where a chip's name stands, or the move to it if the space tells moves. */
typedef struct {
  guint chip;
  guint line;  /* 0 for the title, 1 for the arithmetic and 2 for the aside */
  guint first; /* in bytes */
  guint end;
} MzMention;

enum {
  MZ_HEADLINE_LINES = 3,
  MZ_MOST_CHIPS = 4,
  MZ_MOST_MENTIONS = 6,
};

/* All plain text. A line that there is no call for is "". */
typedef struct {
  char *title;
  char *arithmetic;
  char *aside;
  MzChip chips[MZ_MOST_CHIPS]; /* one for every state that the three name */
  guint chip_count;
  MzMention mentions[MZ_MOST_MENTIONS];
  guint mention_count;
} MzHeadline;

/* Of the picture's step, which must be past 0. The arguments are as for mz_explain_step(). */
MzHeadline mz_headline_of_step(const MzPicture *picture, const MzEvent *events,
                               const MzOpenList *open);

/* What can be read while the steps go by too fast: what the search is doing, with no state.
 * Once it has ended, this is the headline of its last step. */
MzHeadline mz_headline_of_stretch(const MzPicture *picture);

/* Puts the name of the search before the title. */
void mz_headline_credit(MzHeadline *headline, const char *speaker);

void mz_headline_clear(MzHeadline *headline);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzHeadline, mz_headline_clear)
