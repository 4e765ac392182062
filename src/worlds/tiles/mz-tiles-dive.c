/* IDA*'s inner loop on a puzzle. Whether a child is within the threshold is too even for a branch
 * to predict, so every child is written to the stack, and only the count of those that stay depends
 * on it. h is updated from the one tile that moves. */
#include "mz-tiles-space.h"

/* A node's tally is one number, so that one addition makes its child's. From the lowest bits: the
 * offset of its MzSlideChoice, its depth, and its slack, which is the threshold less f. So the
 * whole is negative just when the node is cut off. */
enum {
  CHOICE_MASK = (1 << 14) - 1,
  DEPTH_SHIFT = 14,
  SLACK_SHIFT = 22,
  UNREAL_RISE = 500,
  FAR_OVER = UNREAL_RISE - MZ_DEEPEST_DIVE, /* only an unreal move is so far over the threshold */
};

G_STATIC_ASSERT(sizeof(MzSlideChoice) * MZ_MOST_PLACES * MZ_TILE_MOVES == CHOICE_MASK + 1);

typedef struct {
  MzState board;
  guint32 tally;
} Node;

typedef struct {
  guint64 of[MZ_PATTERN_VIEWS];
} Keys;

typedef struct {
  Node nodes[MZ_TILE_MOVES * (MZ_DEEPEST_DIVE + 2)];
  Keys keys[MZ_TILE_MOVES * (MZ_DEEPEST_DIVE + 2)];
  gsize length;
} Stack;

static guint32 make_tally(guint32 choice, guint depth, int slack) {
  return choice + (depth << DEPTH_SHIFT) + ((guint32)slack << SLACK_SHIFT);
}

static inline guint get_depth(guint32 tally) {
  return (guint8)(tally >> DEPTH_SHIFT);
}

static inline const MzSlideChoice *get_choice(const MzTilesSpace *self, guint32 tally) {
  return (const MzSlideChoice *)((const char *)self->choices + (tally & CHOICE_MASK));
}

static guint32 find_choice(const MzTilesSpace *self, int from, int to) {
  int way = 0;
  while (self->neighbours[to][way] != from)
    way++;
  return (to * MZ_TILE_MOVES + way) * sizeof(MzSlideChoice);
}

static MzSlide make_slide(const MzTilesSpace *self, int from, int to) {
  const MzTilesTarget *target = &self->targets[MZ_SIDE_FORWARD];
  MzSlide slide = {.spread = (MzState)1 << 4 * from | (MzState)1 << 4 * to,
                   .from = from,
                   .to = to,
                   .shift = 4 * to};
  for (int tile = 0; tile < MZ_MOST_PLACES; tile++)
    slide.changes[tile] = make_tally(find_choice(self, from, to), 1,
                                     target->shares[to][tile] - target->shares[from][tile] - 1);
  return slide;
}

static void plan_choice(const MzTilesSpace *self, int place, int way_back, MzSlideChoice *choice) {
  for (gsize i = 0; i < G_N_ELEMENTS(choice->slides) * MZ_MOST_PLACES; i++)
    choice->slides[i / MZ_MOST_PLACES].changes[i % MZ_MOST_PLACES] = make_tally(0, 0, -UNREAL_RISE);
  for (int way = self->neighbour_counts[place]; way-- > 0;)
    if (way != way_back)
      choice->slides[choice->count++] = make_slide(self, place, self->neighbours[place][way]);
}

void mz_tiles_space_plan_dives(MzTilesSpace *self) {
  for (int place = 0; place < mz_frame_count(self->frame); place++)
    for (int way = 0; way < self->neighbour_counts[place]; way++)
      plan_choice(self, place, way, &self->choices[place * MZ_TILE_MOVES + way]);
}

/* Lines up what is left to try beside the path, and below its end. */
static void resume(const MzTilesSpace *self, MzDive *dive, Stack *stack) {
  const MzSpace *space = &self->space;
  stack->nodes[0] = (Node){space->goals[0], 0}; /* stops the loop, as a goal does */
  stack->length = 1;
  for (guint depth = 0; depth < dive->length; depth++) {
    const MzState board = dive->path[depth];
    const int blank = mz_tiles_find(board, 0);
    for (int way = self->neighbour_counts[blank]; way-- > 0;) {
      const MzState child = mz_tiles_swap(board, blank, self->neighbours[blank][way]);
      if (depth + 1 < dive->length && child == dive->path[depth + 1])
        break;
      if (depth > 0 && child == dive->path[depth - 1])
        continue;
      const MzCost f =
          (MzCost)(depth + 1) * MZ_TILES_UNIT + space->estimate(space, child, MZ_SIDE_FORWARD);
      dive->lowest_cut = f > dive->threshold ? MIN(dive->lowest_cut, f) : dive->lowest_cut;
      for (int i = 0; i < MZ_PATTERN_VIEWS; i++)
        stack->keys[stack->length].of[i] =
            mz_pattern_view_make_key(&self->views[i], self->frame, child);
      stack->nodes[stack->length] =
          (Node){child, make_tally(find_choice(self, blank, self->neighbours[blank][way]),
                                   depth + 1, (int)((dive->threshold - f) / MZ_TILES_UNIT))};
      stack->length += f <= dive->threshold;
    }
  }
}

/* A tile keeps its order along its move, so only a line of its own across the move can change. */
static inline int find_conflict_rise(const MzTilesSpace *self, const MzSlide *slide, MzState board,
                                     MzState child, int tile) {
  const guint crossed = (self->lines[slide->from] ^ self->lines[slide->to]) &
                        self->targets[MZ_SIDE_FORWARD].lines[tile];
  if (crossed == 0)
    return 0;
  const int line = __builtin_ctz(crossed);
  return 2 * (mz_tiles_space_count_conflicts(self, MZ_SIDE_FORWARD, child, line) -
              mz_tiles_space_count_conflicts(self, MZ_SIDE_FORWARD, board, line));
}

G_ALWAYS_INLINE static inline int move_keys(const MzTilesSpace *self, const MzSlide *slide,
                                            int tile, Keys keys, Keys *moved) {
  int h = 0;
#pragma GCC unroll 2
  for (int i = 0; i < MZ_PATTERN_VIEWS; i++) {
    const MzPatternView *view = &self->views[i];
    const guint64 key = keys.of[i] ^ (guint64)(view->places[slide->from] ^ view->places[slide->to])
                                         << view->shifts[tile];
    const int moves = mz_patterns_look_up(self->patterns, key);
    moved->of[i] = key;
    h = MAX(h, moves);
  }
  return h;
}

/* What a loop has done. */
typedef struct {
  guint64 left; /* of the budget */
  guint64 children;
  guint32 last;    /* the tally of the last node that it expanded */
  guint32 highest; /* of all tallies: being unsigned, that of the least excess over the threshold */
} Work;

/* For an h that is the sum of the tiles' shares. The top of the stack stays in registers. */
G_NO_INLINE static Work go_by_shares(const MzTilesSpace *self, MzState *path, Stack *stack,
                                     Work work) {
  const MzState goal = self->space.goals[0];
  Node *under = &stack->nodes[stack->length - 1];
  for (Node top = *under; work.left > 0 && top.board != goal; work.left--) {
    const Node node = top;
    const MzSlideChoice *choice = get_choice(self, node.tally);
    path[get_depth(node.tally)] = node.board;
    work.last = node.tally;
    work.children += choice->count;
    top = *--under;
#pragma GCC unroll 3
    for (gsize i = 0; i < G_N_ELEMENTS(choice->slides); i++) {
      const MzSlide *slide = &choice->slides[i];
      const MzState tile = node.board >> slide->shift & 15;
      const Node child = {node.board ^ slide->spread * tile,
                          (node.tally & ~CHOICE_MASK) + slide->changes[tile]};
      const gint64 stays = ~(gint64)(gint32)child.tally >> 63;
      work.highest = MAX(work.highest, child.tally);
      *under = top;
      under -= stays;
      top.board ^= (top.board ^ child.board) & (guint64)stays;
      top.tally ^= (top.tally ^ child.tally) & (guint32)stays;
    }
  }
  return work;
}

G_ALWAYS_INLINE static inline Work go_by_tables(const MzTilesSpace *self, MzDive *dive,
                                                Stack *stack, Work work, gboolean by_patterns) {
  const int threshold = (int)(dive->threshold / MZ_TILES_UNIT);
  for (gsize length = stack->length;
       /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): node 0 stops it */
       work.left > 0 && stack->nodes[length - 1].board != self->space.goals[0]; work.left--) {
    const Node node = stack->nodes[--length];
    const Keys keys = stack->keys[length];
    const MzSlideChoice *choice = get_choice(self, node.tally);
    dive->path[get_depth(node.tally)] = node.board;
    work.last = node.tally;
    work.children += choice->count;
    for (const MzSlide *slide = choice->slides; slide < choice->slides + choice->count; slide++) {
      const int tile = mz_tiles_get(node.board, slide->to);
      Node child = {node.board ^ slide->spread * (MzState)tile,
                    (node.tally & ~CHOICE_MASK) + slide->changes[tile]};
      if (by_patterns) {
        const guint depth = get_depth(child.tally);
        child.tally = make_tally(child.tally & CHOICE_MASK, depth,
                                 threshold - (int)depth -
                                     move_keys(self, slide, tile, keys, &stack->keys[length]));
      } else {
        child.tally -=
            make_tally(0, 0, find_conflict_rise(self, slide, node.board, child.board, tile));
      }
      stack->nodes[length] = child;
      length += (gint32)child.tally >= 0;
      work.highest = MAX(work.highest, child.tally);
    }
  }
  return work;
}

void mz_tiles_space_dive(const MzSpace *space, MzDive *dive, guint64 budget) {
  const MzTilesSpace *self = mz_tiles_space(space);
  g_autofree Stack *stack = g_new(Stack, 1);
  Work work = {.left = budget, .last = make_tally(0, dive->length - 1, 0)};
  resume(self, dive, stack);
  if (self->patterns != NULL)
    work = go_by_tables(self, dive, stack, work, TRUE);
  else if (space->rules.heuristic == MZ_HEURISTIC_CONFLICTS)
    work = go_by_tables(self, dive, stack, work, FALSE);
  else
    work = go_by_shares(self, dive->path, stack, work);

  const MzCost excess = -((gint32)work.highest >> SLACK_SHIFT);
  if (excess > 0 && excess < FAR_OVER)
    dive->lowest_cut = MIN(dive->lowest_cut, dive->threshold + excess * MZ_TILES_UNIT);
  dive->length = dive->longest = get_depth(work.last) + 1;
  while (dive->path[dive->longest] != 0) /* which is no board */
    dive->longest++;
  dive->expanded = budget - work.left;
  dive->children = work.children;
}
