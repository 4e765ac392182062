#include "mz-document-puzzle.h"

#include "mz-document-private.h"
#include "mz-puzzle-text.h"

#include <glib/gi18n.h>

enum {
  USUAL_SIDE = 3,
  FIRST_MOVES = 8, /* few enough for the whole search tree to be read */
};

static gsize measure(const MzWorld *world G_GNUC_UNUSED) {
  return sizeof(MzPuzzle);
}

static char *describe_size(const MzWorld *world) {
  const MzFrame frame = mz_world_get_puzzle(world)->frame;
  return g_strdup_printf("%d × %d", frame.width, frame.height);
}

static MzWorld *make_easy(MzFrame frame, guint64 seed) {
  const MzState goal = mz_tiles_in_order(frame, FALSE);
  const MzState start = mz_puzzle_walk(frame, goal, FIRST_MOVES, &(MzRandom){seed});
  return &mz_puzzle_new(frame, start, goal)->world;
}

static MzWorld *make_random(guint64 seed, GError **error G_GNUC_UNUSED) {
  return make_easy((MzFrame){USUAL_SIDE, USUAL_SIDE}, seed);
}

const MzDocumentKind mz_document_kind_puzzle = {
    .methods = &mz_puzzle_methods,
    .text_format = &mz_format_puzzle,
    .measure = measure,
    .describe_size = describe_size,
    .make_random = make_random,
};

const MzPuzzle *mz_document_get_puzzle(MzDocument *self) {
  return mz_world_get_puzzle(mz_document_get_world(self));
}

static gboolean can_edit(MzDocument *self) {
  return !self->locked && mz_document_get_puzzle(self) != NULL;
}

/* Takes the world. */
static void commit(MzDocument *self, MzWorld *world) {
  if (!mz_world_equal(world, mz_document_get_world(self))) {
    mz_document_replace(self, world);
    mz_document_announce(self, MZ_CHANGE_WORLD);
  }
  mz_world_unref(world);
}

void mz_document_swap_tiles(MzDocument *self, MzEnd end, int place, int other) {
  if (!can_edit(self))
    return;
  const MzPuzzle *puzzle = mz_document_get_puzzle(self);
  MzState boards[] = {[MZ_END_START] = puzzle->start, [MZ_END_GOAL] = puzzle->goal};
  boards[end] = mz_tiles_swap(boards[end], place, other);
  commit(self, &mz_puzzle_new(puzzle->frame, boards[MZ_END_START], boards[MZ_END_GOAL])->world);
}

void mz_document_order_goal(MzDocument *self, gboolean blank_first) {
  if (!can_edit(self))
    return;
  const MzPuzzle *puzzle = mz_document_get_puzzle(self);
  const MzState goal = mz_tiles_in_order(puzzle->frame, blank_first);
  commit(self, &mz_puzzle_new(puzzle->frame, puzzle->start, goal)->world);
}

void mz_document_set_frame(MzDocument *self, MzFrame frame, guint32 seed) {
  if (!can_edit(self) || (frame.width == mz_document_get_puzzle(self)->frame.width &&
                          frame.height == mz_document_get_puzzle(self)->frame.height))
    return;
  self->shuffle.moves = 0;
  commit(self, make_easy(frame, seed));
}

static gboolean make_shuffled(gpointer data, MzWorld **world, MzProgress *progress G_GNUC_UNUSED,
                              GError **error) {
  const MzShuffle *shuffle = data;
  const MzFrame frame = mz_world_get_puzzle(*world)->frame;
  const MzState goal = mz_world_get_puzzle(*world)->goal;
  MzRandom random = {shuffle->seed};
  MzState start = goal;
  if (shuffle->moves == 0)
    start = mz_puzzle_shuffle(frame, goal, &random);
  else if (mz_frame_count(frame) > MZ_MOST_PLACES_SURVEYED)
    start = mz_puzzle_walk(frame, goal, shuffle->moves, &random);
  else if (!mz_puzzle_shuffle_to(frame, goal, shuffle->moves, &random, &start, error))
    return FALSE;
  mz_world_unref(*world);
  *world = &mz_puzzle_new(frame, start, goal)->world;
  return TRUE;
}

static void apply_shuffled(gpointer shuffle, MzDocument *self, const MzWorld *world) {
  self->shuffle = *(const MzShuffle *)shuffle;
  commit(self, mz_world_ref(world));
}

void mz_document_shuffle(MzDocument *self, MzShuffle shuffle) {
  if (!can_edit(self))
    return;
  const MzRemake remake = {.activity = _("Shuffling…"),
                           .is_quick = shuffle.moves == 0,
                           .make = make_shuffled,
                           .apply = apply_shuffled,
                           .data = g_memdup2(&shuffle, sizeof shuffle),
                           .free = g_free};
  mz_document_remake_async(self, remake, mz_document_end_edit, NULL);
}

MzShuffle mz_document_get_shuffle(MzDocument *self) {
  return self->shuffle;
}
