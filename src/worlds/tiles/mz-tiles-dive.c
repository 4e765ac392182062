/* IDA*'s inner loop on a puzzle. Whether a child is within the threshold is too even for a branch
 * to predict, so every child is written to the stack, and only the count of those that stay depends
 * on it. h is updated from the one tile that moves. */
#include "mz-tiles-space.h"

enum {
  UNREAL_RISE = 1 << 14,
  FAR_OVER = UNREAL_RISE / 2, /* only an unreal move is so far over the threshold */
};

typedef enum {
  BY_SHARES,
  BY_CONFLICTS,
  BY_PATTERNS,
} Method;

/* A node that is within the threshold and waits for its turn. */
typedef struct {
  MzState board;
  gint32 slack; /* the threshold less f, in moves */
  guint16 depth;
  guint16 choice;
} Node;

typedef struct {
  guint64 of[MZ_PATTERN_VIEWS];
} Keys;

typedef struct {
  Node nodes[MZ_TILE_MOVES * (MZ_DEEPEST_DIVE + 2)];
  Keys keys[MZ_TILE_MOVES * (MZ_DEEPEST_DIVE + 2)];
  gsize length;
} Stack;

static int find_choice(const MzTilesSpace *self, int from, int to) {
  int way = 0;
  while (self->neighbours[to][way] != from)
    way++;
  return to * MZ_TILE_MOVES + way;
}

static MzSlide make_slide(const MzTilesSpace *self, int from, int to) {
  const MzTilesTarget *target = &self->targets[MZ_SIDE_FORWARD];
  MzSlide slide = {.spread = (MzState)1 << 4 * from | (MzState)1 << 4 * to,
                   .from = from,
                   .to = to,
                   .shift = 4 * to,
                   .next = find_choice(self, from, to)};
  for (int tile = 0; tile < MZ_MOST_PLACES; tile++)
    slide.rises[tile] = (gint16)(1 + target->shares[from][tile] - target->shares[to][tile]);
  return slide;
}

void mz_tiles_space_plan_dives(MzTilesSpace *self) {
  for (int i = 0; i < mz_frame_count(self->frame) * MZ_TILE_MOVES; i++) {
    const int place = i / MZ_TILE_MOVES;
    MzSlideChoice *choice = &self->choices[i];
    for (int way = self->neighbour_counts[place];
         way-- > 0 && i % MZ_TILE_MOVES < self->neighbour_counts[place];)
      if (way != i % MZ_TILE_MOVES)
        choice->slides[choice->count++] = make_slide(self, place, self->neighbours[place][way]);
    for (guint unreal = choice->count * MZ_MOST_PLACES;
         unreal < G_N_ELEMENTS(choice->slides) * MZ_MOST_PLACES; unreal++)
      choice->slides[unreal / MZ_MOST_PLACES].rises[unreal % MZ_MOST_PLACES] = UNREAL_RISE;
  }
}

/* Lines up what is left to try beside the path, and below its end. */
static void resume(const MzTilesSpace *self, MzDive *dive, Stack *stack) {
  const MzSpace *space = &self->space;
  stack->length = 0;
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
          (Node){child, (gint32)((dive->threshold - f) / MZ_TILES_UNIT), depth + 1,
                 find_choice(self, blank, self->neighbours[blank][way])};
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
                                            int tile, Keys *keys) {
  int h = 0;
#pragma GCC unroll 2
  for (int i = 0; i < MZ_PATTERN_VIEWS; i++) {
    const MzPatternView *view = &self->views[i];
    keys->of[i] ^= (guint64)(view->places[slide->from] ^ view->places[slide->to])
                   << view->shifts[tile];
    h = MAX(h, mz_patterns_look_up(self->patterns, keys->of[i]));
  }
  return h;
}

G_ALWAYS_INLINE static inline void go_down(const MzTilesSpace *self, MzDive *dive, Stack *stack,
                                           guint64 budget, Method method) {
  const MzState goal = self->space.goals[0];
  const int threshold = (int)(dive->threshold / MZ_TILES_UNIT);
  gsize length = stack->length;
  guint64 left = budget;
  guint64 children = 0;
  guint depth = dive->length - 1;
  guint deepest = 0;
  guint highest_slack = 0; /* unsigned, so that the least shortfall is the highest of all */
  for (; length > 0 && left > 0 && stack->nodes[length - 1].board != goal; left--) {
    const Node node = stack->nodes[--length];
    const Keys keys = method == BY_PATTERNS ? stack->keys[length] : (Keys){{0}};
    const MzSlideChoice *choice = &self->choices[node.choice];
    depth = node.depth;
    deepest = MAX(deepest, depth);
    dive->path[depth] = node.board;
    children += choice->count;
#pragma GCC unroll 3
    for (guint i = 0; i < G_N_ELEMENTS(choice->slides); i++) {
      if (method != BY_SHARES && i == choice->count)
        break;
      const MzSlide *slide = &choice->slides[i];
      const int tile = (int)(node.board >> slide->shift & 15);
      const MzState child = node.board ^ slide->spread * (MzState)tile;
      int slack = node.slack - slide->rises[tile];
      if (method == BY_CONFLICTS)
        slack -= find_conflict_rise(self, slide, node.board, child, tile);
      if (method == BY_PATTERNS) {
        stack->keys[length] = keys;
        slack = threshold - (int)depth - 1 - move_keys(self, slide, tile, &stack->keys[length]);
      }
      stack->nodes[length] = (Node){child, slack, depth + 1, slide->next};
      length += slack >= 0;
      highest_slack = MAX(highest_slack, (guint)slack);
    }
  }
  dive->length = depth + 1;
  dive->longest = MAX(dive->longest, deepest + 1);
  dive->expanded = budget - left;
  dive->children = children;
  if ((int)highest_slack < 0 && (int)highest_slack > -FAR_OVER)
    dive->lowest_cut =
        MIN(dive->lowest_cut, dive->threshold - (MzCost)(int)highest_slack * MZ_TILES_UNIT);
}

void mz_tiles_space_dive(const MzSpace *space, MzDive *dive, guint64 budget) {
  const MzTilesSpace *self = mz_tiles_space(space);
  g_autofree Stack *stack = g_new(Stack, 1);
  resume(self, dive, stack);
  if (self->patterns != NULL)
    go_down(self, dive, stack, budget, BY_PATTERNS);
  else if (space->rules.heuristic == MZ_HEURISTIC_CONFLICTS)
    go_down(self, dive, stack, budget, BY_CONFLICTS);
  else
    go_down(self, dive, stack, budget, BY_SHARES);
}
