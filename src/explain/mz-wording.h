/* What is said in the same place of every search, but in each manner's own words. */
#pragma once

#include "mz-problem.h"

/* How a search comes by its next node. */
typedef enum {
  MZ_MANNER_RANKED, /* the lowest f, g or h of an open list */
  MZ_MANNER_QUEUE,
  MZ_MANNER_STACK,
  MZ_MANNER_FRINGE,
  MZ_MANNER_DEPTH_FIRST,
  MZ_MANNER_DEEPENING,
  MZ_MANNER_COUNT,
} MzManner;

/* All untranslated. In brackets is what a text may use for its %s, in order: RANK is as from
 * mz_name_rank(), and SUM as from mz_work_out(). A manner that has no call for one leaves it NULL.
 */
typedef struct {
  const char *list;       /* what holds its nodes, as a title */
  const char *doing;      /* the headline of a stretch of steps [RANK] */
  const char *take;       /* the headline of one step [node, RANK] */
  const char *move;       /* the same, by its move [MZ_SAY_MAKE_MOVE, RANK, threshold] */
  const char *because;    /* the headline in full [node, SUM, threshold] */
  const char *next;       /* for a list that goes by age [node] */
  const char *went_first; /* likewise, where age decided between two [node] */
  const char *exhausted;  /* why there is no path */
  const char *rule;       /* how to take a node by hand [RANK] */
  const char *row;        /* how to read a worked table */
} MzWording;

MzManner mz_manner_of(MzTraits traits);
const MzWording *mz_wording_of(MzTraits traits);

/* For a node that a sentence must tell from another of the same state: "A via B". */
char *mz_word_via(const char *name, const char *parent);

/* The moves of a path as a list, for a space that tells moves. */
char *mz_word_moves(const MzSpace *space, const GArray *path);

/* Why a search gave up, as sentences. `is_full` is as in MzSearch. */
char *mz_word_giving_up(const MzProblem *problem, gboolean is_full);
