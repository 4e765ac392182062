#include "mz-tiles-space.h"

#include <glib/gi18n.h>
#include <string.h>

/* Heuristics */

static inline int add_shares(const MzTilesSpace *self, MzState board, MzSide side) {
  int sum = 0;
#pragma GCC unroll 16
  for (int place = 0; place < MZ_MOST_PLACES; place++)
    sum += self->targets[side].shares[place][mz_tiles_get(board, place)];
  return sum;
}

/* Sets a bit for each place whose tile must leave. Those that stay are a longest rising run. */
static guint find_conflicts(const MzTilesSpace *self, MzSide side, MzState board, int line) {
  const MzFrame frame = self->frame;
  const gboolean is_row = line < frame.height;
  const int stride = is_row ? 1 : frame.width;
  const int first = is_row ? line * frame.width : line - frame.height;
  int homes[MZ_MOST_PLACES];
  guint runs[MZ_MOST_PLACES]; /* the longest that ends at each of its own tiles */
  int lengths[MZ_MOST_PLACES];
  int count = 0;
  int best = 0;
  guint own = 0;
  for (int i = 0, place = first; i < (is_row ? frame.width : frame.height); i++, place += stride) {
    const int tile = mz_tiles_get(board, place);
    if (!(self->targets[side].lines[tile] >> line & 1))
      continue;
    homes[count] = self->targets[side].homes[tile];
    runs[count] = 1U << place;
    lengths[count] = 1;
    for (int before = 0; before < count; before++) {
      if (homes[before] < homes[count] && lengths[before] >= lengths[count]) {
        runs[count] = runs[before] | 1U << place;
        lengths[count] = lengths[before] + 1;
      }
    }
    own |= 1U << place;
    best = lengths[count] > lengths[best] ? count : best;
    count++;
  }
  return count > 0 ? own & ~runs[best] : 0;
}

int mz_tiles_space_count_conflicts(const MzTilesSpace *self, MzSide side, MzState board, int line) {
  int count = 0;
  for (guint places = find_conflicts(self, side, board, line); places != 0; places &= places - 1)
    count++;
  return count;
}

static MzCost estimate_by_shares(const MzSpace *space, MzState state, MzSide side) {
  return (MzCost)add_shares(mz_tiles_space(space), state, side) * MZ_TILES_UNIT;
}

static MzCost estimate_by_conflicts(const MzSpace *space, MzState state, MzSide side) {
  const MzTilesSpace *self = mz_tiles_space(space);
  MzCost moves = add_shares(self, state, side);
  for (int line = 0; line < self->frame.width + self->frame.height; line++)
    moves += (MzCost)2 * mz_tiles_space_count_conflicts(self, side, state, line);
  return moves * MZ_TILES_UNIT;
}

/* No tables lead to the start, so the way back is Manhattan distance. */
static MzCost estimate_by_patterns(const MzSpace *space, MzState state, MzSide side) {
  const MzTilesSpace *self = mz_tiles_space(space);
  if (side == MZ_SIDE_BACKWARD)
    return estimate_by_shares(space, state, side);
  const int plain = mz_patterns_look_up(
      self->patterns, mz_pattern_view_make_key(&self->views[0], self->frame, state));
  const int mirrored = mz_patterns_look_up(
      self->patterns, mz_pattern_view_make_key(&self->views[1], self->frame, state));
  return (MzCost)MAX(plain, mirrored) * MZ_TILES_UNIT;
}

void mz_tiles_space_share_out(const MzSpace *space, MzState board, guint8 shares[MZ_MOST_PLACES]) {
  const MzTilesSpace *self = mz_tiles_space(space);
  for (int place = 0; place < MZ_MOST_PLACES; place++)
    shares[place] = self->targets[MZ_SIDE_FORWARD].shares[place][mz_tiles_get(board, place)];
  for (int line = 0; line < self->frame.width + self->frame.height &&
                     space->rules.heuristic == MZ_HEURISTIC_CONFLICTS;
       line++)
    for (guint left = find_conflicts(self, MZ_SIDE_FORWARD, board, line); left != 0;
         left &= left - 1)
      shares[__builtin_ctz(left)] += 2;
}

static guint find_lines(MzFrame frame, int place) {
  return 1U << place / frame.width | 1U << (frame.height + place % frame.width);
}

static void aim_at(MzTilesTarget *target, MzFrame frame, MzState board, MzHeuristic heuristic) {
  for (int tile = 1; tile < mz_frame_count(frame); tile++) {
    const int home = mz_tiles_find(board, tile);
    target->homes[tile] = home;
    target->lines[tile] = find_lines(frame, home);
    for (int place = 0; place < mz_frame_count(frame) && heuristic != MZ_HEURISTIC_ZERO; place++)
      target->shares[place][tile] = heuristic == MZ_HEURISTIC_MISPLACED
                                        ? place != home
                                        : mz_frame_measure(frame, place, home);
  }
}

static void make_view(MzTilesSpace *self, MzPatternView *view, gboolean mirrors) {
  const MzFrame frame = self->frame;
  const MzState goal = self->space.goals[0];
  for (int place = 0; place < mz_frame_count(frame); place++) {
    const int turned = mz_patterns_turn(frame, mz_tiles_find(goal, 0), place);
    view->places[place] =
        mirrors ? turned % frame.width * frame.width + turned / frame.width : turned;
  }
  guint8 shifts[MZ_MOST_PLACES] = {0}; /* for each home */
  int shift = 0;
  for (const MzPatternGroup *group = self->patterns->groups;
       group < self->patterns->groups + MZ_PATTERN_GROUPS; group++)
    for (int i = 0; i < group->size; i++, shift += 4)
      shifts[group->homes[i]] = shift;
  shifts[self->patterns->blank] = shift;
  for (int place = 0; place < mz_frame_count(frame); place++)
    view->shifts[mz_tiles_get(goal, place)] = shifts[view->places[place]];
}

/* The space */

static void list_arcs(const MzSpace *space, MzState state, MzSide side G_GNUC_UNUSED,
                      MzArcs *arcs) {
  const MzTilesSpace *self = mz_tiles_space(space);
  const int blank = mz_tiles_find(state, 0);
  arcs->items = arcs->room;
  arcs->count = self->neighbour_counts[blank];
  for (int i = 0; i < MZ_TILE_MOVES; i++)
    arcs->room[i] = (MzArc){mz_tiles_swap(state, blank, self->neighbours[blank][i]), MZ_TILES_UNIT};
}

static guint64 rank_name(const MzSpace *space, MzState state) {
  return mz_tiles_rank(mz_tiles_space(space)->frame, state);
}

static const char *write_name(const MzSpace *space, MzState state, char *buffer) {
  return mz_tiles_write(buffer, mz_tiles_space(space)->frame, state);
}

static gboolean read_name(const MzSpace *space, const char *text, MzState *state, GError **error) {
  return mz_tiles_read(mz_tiles_space(space)->frame, text, state, error);
}

static MzState read_move(const MzSpace *space, MzState from, MzMoveName move) {
  const int blank = mz_tiles_find(from, 0);
  for (MzDirection direction = 0; direction < (MzDirection)MZ_TILE_MOVES; direction++) {
    const int place = mz_frame_step(mz_tiles_space(space)->frame, blank, direction);
    if (place >= 0 && (move.direction == MZ_DIRECTIONS || move.direction == direction) &&
        (move.tile == 0 || move.tile == mz_tiles_get(from, place)))
      return mz_tiles_swap(from, blank, place);
  }
  return MZ_NO_STATE;
}

static void clear(MzSpace *space) {
  g_clear_pointer(&((MzTilesSpace *)space)->patterns, mz_patterns_unref);
}

static const MzSpaceMethods methods = {
    .clear = clear,
    .list_arcs = list_arcs,
    .dive = mz_tiles_space_dive,
    .rank_name = rank_name,
    .write_name = write_name,
    .read_name = read_name,
    .read_move = read_move,
    .tell_rules = mz_tiles_space_tell_rules,
    .say = mz_tiles_space_say,
};

static void list_neighbours(MzTilesSpace *self) {
  for (int i = 0; i < mz_frame_count(self->frame) * MZ_TILE_MOVES; i++) {
    const int place = i / MZ_TILE_MOVES;
    const int next = mz_frame_step(self->frame, place, self->space.rules.order[i % MZ_TILE_MOVES]);
    self->lines[place] = find_lines(self->frame, place);
    if (next >= 0)
      self->neighbours[place][self->neighbour_counts[place]++] = next;
  }
}

static void use_patterns(MzTilesSpace *self, MzPatterns *patterns) {
  const MzFrame frame = self->frame;
  self->patterns = patterns;
  make_view(self, &self->views[0], FALSE);
  make_view(self, &self->views[1],
            frame.width == frame.height && patterns->blank % (frame.width + 1) == 0);
  self->space.estimate = estimate_by_patterns;
  self->space.inconsistency = g_strdup(_("Pattern databases are admissible but not consistent, so "
                                         "without reopening the path may not be the cheapest."));
}

MzSpace *mz_tiles_space_new(const MzPuzzle *puzzle, const MzOptions *rules, MzPatterns *patterns) {
  MzTilesSpace *self = g_atomic_rc_box_new0(MzTilesSpace);
  self->frame = puzzle->frame;
  self->space = (MzSpace){
      .methods = &methods,
      .estimate =
          rules->heuristic == MZ_HEURISTIC_CONFLICTS ? estimate_by_conflicts : estimate_by_shares,
      .world = mz_world_ref(&puzzle->world),
      .rules = *rules,
      .most_reached = mz_frame_count_boards(puzzle->frame) / 2,
      .start = puzzle->start,
      .goals = &puzzle->goal,
      .goal_count = 1,
      .unit = MZ_TILES_UNIT,
      .least_cost = MZ_TILES_UNIT,
      .has_equal_costs = TRUE,
      .has_whole_values = TRUE,
      .name_width = strlen(mz_tiles_write((char[MZ_NAME_SIZE]){0}, puzzle->frame, puzzle->goal)),
      .name_form = {.numbers = mz_frame_count(puzzle->frame), .columns = puzzle->frame.width},
      .impossibility = mz_puzzle_explain_impossibility(puzzle),
  };
  list_neighbours(self);
  aim_at(&self->targets[MZ_SIDE_FORWARD], self->frame, puzzle->goal, rules->heuristic);
  aim_at(&self->targets[MZ_SIDE_BACKWARD], self->frame, puzzle->start, rules->heuristic);
  if (patterns != NULL)
    use_patterns(self, patterns);
  mz_tiles_space_plan_dives(self);
  return &self->space;
}
