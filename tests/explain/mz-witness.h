/* A plain record of a run, kept from its events alone, and the sentences that it bears out. */
#pragma once

#include "mz-search.h"

enum {
  MZ_WITNESS_MOST_STATES = 720 /* the boards of six places */
};

typedef struct MzWitness MzWitness;

MzWitness *mz_witness_new(const MzProblem *problem);
void mz_witness_free(MzWitness *self);

/* Takes the next step of a search of its own, and says whether there will be another. */
gboolean mz_witness_step(MzWitness *self);

/* Each fails the test unless every sentence of the text is true: of that step, or of a state after
 * it. */
void mz_witness_check_step(MzWitness *self, const char *text);
void mz_witness_check_state(MzWitness *self, MzState state, const char *text);

/* Fails the test if some form of sentence was true at times, but never said. */
void mz_witness_check_coverage(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzWitness, mz_witness_free)
