/* What the user edits and saves, such as a maze or a graph with its ends. A world never changes
 * once a second reference to it exists, so any thread can read one. */
#pragma once

#include "mz-options.h"
#include "mz-progress.h"
#include "mz-random.h"

typedef struct MzWorld MzWorld;
typedef struct MzSpace MzSpace;

/* Names a place in every run on a world: a cell, a node of a graph, or a whole board. Where there
 * are few enough to have tables of, they count from 0. */
typedef guint64 MzState;

/* It survives being stored in 32 bits. */
#define MZ_NO_STATE ((MzState)G_MAXUINT32)

typedef enum {
  MZ_END_START,
  MZ_END_GOAL,
} MzEnd;

/* What a table of h is like, where a world has one. */
typedef enum {
  MZ_ESTIMATES_CONSISTENT,
  MZ_ESTIMATES_INCONSISTENT, /* but admissible */
  MZ_ESTIMATES_OVER,
} MzEstimates;

/* What a small random world should be like. */
typedef struct {
  MzRandom random;
  int steps;        /* about so many should be needed to search it; or 0 */
  int iterations;   /* likewise */
  gboolean repeats; /* the search expands a state many times */
  int width;        /* of a grid, or the nodes of a graph; 0 for what suits */
  int height;
  gboolean is_rich; /* plain worlds have failed, so it may use costs that are harder to work with */
  gboolean is_loose;  /* those have too, so it may be of any shape, as a graph with dead ends */
  gboolean is_scarce; /* they have run out, so it may change what is usual, as a puzzle's goal */
  MzEstimates estimates;
  MzState goal; /* where that is all there is to a world but its start; or 0 for the usual one */
} MzSketch;

typedef struct {
  MzKind kind;
  /* Frees what the world holds, but not the world. */
  void (*clear)(MzWorld *world);
  gboolean (*equal)(const MzWorld *a, const MzWorld *b);
  /* The work of making a space, in units that each take as long as a cell of a grid. It is 0 if
   * `like` has all that is needed. */
  gsize (*measure)(const MzWorld *world, const MzOptions *options, const MzSpace *like);
  /* Does ahead of time the long part of making a space, which cannot itself be watched or
   * cancelled. May be NULL. */
  gboolean (*prepare)(const MzWorld *world, const MzOptions *rules, MzProgress *progress,
                      GError **error);
  /* Fails with MZ_ERROR_REFUSED and the reason unless a search has somewhere to begin and to end.
   */
  gboolean (*check_ends)(const MzWorld *world, GError **error);
  /* `rules` are resolved. The ends may be missing. `like` is NULL or any space of this kind, whose
   * tables are shared where they fit. */
  MzSpace *(*make_space)(MzWorld *world, const MzOptions *rules, const MzSpace *like,
                         GError **error);
  /* A state's name and what is there, such as "(3, 4) wall". */
  char *(*describe)(const MzWorld *world, const MzOptions *options, MzState state);
  /* For finding exercises: a random world, and a copy of one with a small random change. */
  MzWorld *(*scatter)(MzSketch *sketch);
  MzWorld *(*vary)(const MzWorld *world, MzSketch *sketch);
} MzWorldMethods;

/* The first member of each kind of world. */
struct MzWorld {
  const MzWorldMethods *methods;
  gatomicrefcount references;
};

/* A world of `size` bytes, in which all after the MzWorld is zero. */
MzWorld *mz_world_new(const MzWorldMethods *methods, gsize size);

MzWorld *mz_world_ref(const MzWorld *world);
void mz_world_unref(MzWorld *world);
gboolean mz_world_is_shared(const MzWorld *world);
gboolean mz_world_equal(const MzWorld *a, const MzWorld *b);

static inline MzKind mz_world_get_kind(const MzWorld *world) {
  return world->methods->kind;
}

static inline gboolean mz_world_check_ends(const MzWorld *world, GError **error) {
  return world->methods->check_ends(world, error);
}

/* As `prepare` above. It blocks, and `progress` may be NULL. */
gboolean mz_world_prepare(const MzWorld *world, const MzOptions *options, MzProgress *progress,
                          GError **error);

/* As `measure` above, for any `like` or none. */
gsize mz_world_measure(const MzWorld *world, const MzOptions *options, const MzSpace *like);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzWorld, mz_world_unref)
