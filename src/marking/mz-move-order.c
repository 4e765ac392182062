#include "mz-move-order.h"

#include "mz-memory.h"
#include "mz-moves.h"

enum {
  MOST_MOVES = 20000,
  FARTHEST_PARENT = 64, /* in steps, for a move that is a slip */
  BYTES_FOR_A_MOVE = 64,
};

/* What a list of moves may say. The start is never said. */
typedef enum {
  MEANS_WALK,     /* each is made from the board before */
  MEANS_ARRIVALS, /* each is the last move to a node, whose parent may be any that was expanded */
  MEANS_WORDS,    /* each word is the path from the start to a node: "U UL UU" */
  MEANS_LINES,    /* each line is */
  MEANS_COUNT,
} Meaning;

/* How well the search bears a reading out. */
typedef enum {
  FIT_NONE,
  FIT_DOUBTFUL,
  FIT_WRONG,
  FIT_SOLUTION,
  FIT_RIGHT,
} Fit;

typedef struct {
  MzMentions *mentions;
  MzOrder *order;
  Fit fit;
  guint moves;
  gboolean is_guessed; /* before its first fault: which node a move led to, or where an iteration
                          began */
} Reading;

typedef struct {
  const MzTask *task;
  const MzMentions *plain; /* with the boards that the answer names */
  GArray *families[MZ_MOVES_FAMILIES];
  Reading best;
} Chooser;

typedef struct {
  const MzSpace *space;
  MzMarker *marker; /* NULL for a walk */
  Reading *reading;
  gboolean is_tiles;
  guint faults;
} Follower;

static void reading_clear(Reading *reading) {
  g_clear_pointer(&reading->order, mz_order_free);
  g_clear_pointer(&reading->mentions, mz_mentions_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

static MzState get_state(const Follower *follower, guint back) {
  const MzMentions *mentions = follower->reading->mentions;
  return mz_mentions_get(mentions, mentions->list->len - 1 - back)->state;
}

static void add(Follower *follower, MzMoves moves, MzState state) {
  mz_mentions_add(follower->reading->mentions, moves.first->first,
                  (MzName){.end = moves.end[-1].end, .state = state});
  if (follower->marker != NULL)
    follower->faults += mz_marker_take(follower->marker, state, NULL) != MZ_JUDGED_RIGHT;
}

/* A right choice that the move leads to; or else one that waits; or else the next board. */
static MzState find_arrival(Follower *follower, const MzWrittenMove *move) {
  const guint done = follower->reading->mentions->list->len;
  MzState found[MZ_JUDGED_IMPOSSIBLE] = {MZ_NO_STATE, MZ_NO_STATE};
  for (guint back = 0; back < MIN(done, FARTHEST_PARENT); back++) {
    const MzState parent = get_state(follower, back);
    const MzState state = mz_moves_follow(follower->space, parent, move, follower->is_tiles);
    MzCandidate node;
    const MzJudgement judgement = mz_marker_judge(follower->marker, state, &node);
    if (judgement == MZ_JUDGED_IMPOSSIBLE || node.parent != parent || found[judgement] == state)
      continue;
    if (found[judgement] == MZ_NO_STATE)
      found[judgement] = state;
    else
      follower->reading->is_guessed |= judgement == MZ_JUDGED_RIGHT && follower->faults == 0;
  }
  follower->reading->is_guessed |= done > FARTHEST_PARENT && follower->faults == 0;
  const MzState state = found[found[MZ_JUDGED_RIGHT] == MZ_NO_STATE];
  return state != MZ_NO_STATE
             ? state
             : mz_moves_follow(follower->space, get_state(follower, 0), move, follower->is_tiles);
}

static MzMoves get_entry(MzMoves rest, Meaning meaning) {
  const MzWrittenMove *end = rest.first + 1;
  while (meaning == MEANS_WORDS && end < rest.end && mz_moves_is_glued(end))
    end++;
  return meaning == MEANS_LINES ? mz_moves_get_line(rest) : (MzMoves){rest.first, end};
}

/* Paths begin with one move, grow by at most one, and do grow. */
static gboolean may_mean(MzMoves moves, Meaning meaning) {
  guint longest = 0;
  for (MzMoves rest = moves; rest.first < rest.end;) {
    const MzMoves entry = get_entry(rest, meaning);
    if (mz_moves_count(entry) > longest + 1)
      return FALSE;
    longest = MAX(longest, mz_moves_count(entry));
    rest.first = entry.end;
  }
  return longest >= MZ_LEAST_SERIES;
}

static void follow(Follower *follower, MzMoves moves, Meaning meaning) {
  const MzSpace *space = follower->space;
  MzMarker *marker = follower->marker;
  add(follower, (MzMoves){moves.first, moves.first + 1}, space->start);
  for (MzMoves rest = moves; rest.first < rest.end;) {
    const MzMoves entry = get_entry(rest, meaning);
    while (marker != NULL && mz_marker_ends_iteration(marker)) {
      follower->reading->is_guessed |= follower->faults == 0;
      add(follower, (MzMoves){entry.first, entry.first + 1}, space->start);
    }
    if (meaning == MEANS_WALK || (meaning == MEANS_ARRIVALS && follower->faults > FARTHEST_PARENT))
      add(follower, entry,
          mz_moves_follow(space, get_state(follower, 0), entry.first, follower->is_tiles));
    else if (meaning == MEANS_ARRIVALS)
      add(follower, entry, find_arrival(follower, entry.first));
    else
      add(follower, entry, mz_moves_walk(space, entry, follower->is_tiles));
    rest.first = entry.end;
    follower->marker = marker = follower->faults > FARTHEST_PARENT ? NULL : marker;
  }
}

/* `only_new` leaves out each return to a board. */
static MzOrder *play(const MzTask *task, const MzMentions *mentions, gboolean only_new) {
  g_autoptr(GPtrArray) members = g_ptr_array_new();
  g_autoptr(GHashTable) seen = mz_counts_new();
  for (guint i = 0; i < mentions->list->len; i++)
    if (!only_new || mz_counts_add(seen, mz_mentions_get(mentions, i)->state) == 0)
      g_ptr_array_add(members, (gpointer)mz_mentions_get(mentions, i));
  return mz_order_play(task, mentions, members, MZ_PLAY_EXACTLY);
}

/* Whether each line leads up to its first move in the same way. */
static gboolean has_even_lines(MzMoves moves) {
  guint64 usual = 0;
  for (MzMoves rest = moves; rest.first < rest.end; rest.first = mz_moves_get_line(rest).end) {
    guint64 lead = 1;
    for (const MzToken *token = rest.first->first - 1; !mz_token_is(token, '\n'); token--)
      lead = mz_hash(lead, mz_token_get_sign(token));
    if (usual != 0 && lead != usual)
      return FALSE;
    usual = lead;
  }
  return TRUE;
}

static Fit find_fit(const Chooser *chooser, const Reading *reading, MzMoves moves,
                    Meaning meaning) {
  const MzOrder *order = reading->order;
  /* A direction alone could lead to too many nodes. */
  const gboolean is_vague = meaning == MEANS_ARRIVALS && moves.first->name.tile == 0;
  if (order->first_wrong == 0)
    return is_vague ? FIT_DOUBTFUL : FIT_RIGHT;
  if (meaning == MEANS_WALK && mz_order_measure_walk(order) != MZ_COST_INFINITE) {
    g_autoptr(MzOrder) without_returns = play(chooser->task, reading->mentions, TRUE);
    return without_returns->first_wrong == 0 ? FIT_DOUBTFUL : FIT_SOLUTION;
  }
  const gboolean is_plain =
      meaning == MEANS_LINES ? has_even_lines(moves) : mz_moves_are_plain(chooser->plain, moves);
  if (order->steps->len <= MZ_LEAST_SERIES ||
      (order->first_wrong <= 2 && !mz_order_is_likely(order)))
    return FIT_NONE;
  /* Paths of which many are wrong may be those of all that is generated. */
  return is_plain && !is_vague && !reading->is_guessed &&
                 (meaning < MEANS_WORDS || order->faults <= 1 + order->steps->len / 4) &&
                 !mz_moves_could_solve(chooser->plain->space, moves)
             ? FIT_WRONG
             : FIT_DOUBTFUL;
}

/* Short of a solution, the reading that stays right for longest is the likeliest. */
static gboolean is_better(const Reading *reading, const Reading *best) {
  if (best->fit == FIT_NONE || reading->fit == FIT_NONE)
    return reading->fit != FIT_NONE;
  const guint own = reading->order->first_wrong - 1;
  const guint other = best->order->first_wrong - 1;
  const gboolean has_solution = MAX(reading->fit, best->fit) == FIT_SOLUTION;
  if (MAX(reading->fit, best->fit) == FIT_RIGHT)
    return reading->fit > best->fit;
  if (has_solution && reading->moves != best->moves && reading->fit != best->fit)
    return reading->moves > best->moves;
  if (has_solution || own == other)
    return reading->fit > best->fit;
  return own > other;
}

/* Whether the other moves are too few to matter, or say the solution again. */
static gboolean is_whole(const Chooser *chooser, MzMoveFamily family, MzMoves moves) {
  const MzSpace *space = chooser->plain->space;
  for (MzMoveFamily other = 0; other < MZ_MOVES_FAMILIES; other++) {
    const MzMoves all = mz_moves_of(chooser->families[other]);
    const MzMoves rests[] = {{all.first, other == family ? moves.first : all.end},
                             {other == family ? moves.end : all.end, all.end}};
    for (gsize i = 0; i < G_N_ELEMENTS(rests); i++) {
      const guint count = mz_moves_count(rests[i]);
      if (count == 0 || mz_moves_solve(space, rests[i]) ||
          (other == MZ_MOVES_TILES && other != family))
        continue;
      const guint32 top = moves.first->first->line;
      const guint32 bottom = moves.end[-1].first->line;
      const guint32 reach = top < bottom ? 2 : 0;
      const gboolean is_beside = i == 0 ? rests[i].end[-1].first->line + reach >= top
                                        : rests[i].first->first->line <= bottom + reach;
      if (other == MZ_MOVES_TILES ? count >= mz_moves_count(moves)
                                  : count >= MZ_LEAST_SERIES || (other == family && is_beside))
        return FALSE;
    }
  }
  return TRUE;
}

static void try_moves(Chooser *chooser, MzMoveFamily family, MzMoves moves) {
  const MzTask *task = chooser->task;
  const MzSpace *space = task->problem->space;
  if (moves.first == moves.end || mz_moves_count(moves) > MOST_MOVES ||
      !is_whole(chooser, family, moves))
    return;
  const gboolean solves = mz_moves_solve(space, moves);
  const gboolean has_paths = may_mean(moves, MEANS_WORDS) || may_mean(moves, MEANS_LINES);
  for (guint i = 0; i < 2 * MEANS_COUNT && chooser->best.fit != FIT_RIGHT; i++) {
    const Meaning meaning = i / 2;
    if (meaning < MEANS_WORDS ? has_paths && !solves : !may_mean(moves, meaning))
      continue;
    g_autoptr(MzMarker) marker =
        meaning != MEANS_WALK ? mz_task_new_marker(task, mz_moves_count(moves)) : NULL;
    *task->lacks_memory |= (marker == NULL && meaning != MEANS_WALK);
    if (*task->lacks_memory)
      return;
    g_auto(Reading) reading = {
        mz_mentions_new(chooser->plain->tokens, space, g_array_ref(chooser->plain->values)),
        .moves = mz_moves_count(moves)};
    follow(&(Follower){space, marker, &reading, i % 2 == 1, 0}, moves, meaning);
    mz_layout_describe(reading.mentions);
    reading.order = play(task, reading.mentions, FALSE);
    reading.fit = find_fit(chooser, &reading, moves, meaning);
    /* A solution may pass for arrivals by luck, but hardly all the way to the goal. */
    if (solves && meaning == MEANS_ARRIVALS &&
        !mz_names_goal(space, mz_order_get_last(reading.order)))
      continue;
    if (is_better(&reading, &chooser->best)) {
      const Reading worse = chooser->best;
      chooser->best = reading;
      reading = worse;
    }
  }
}

/* All of them; all but a line at either end; the last line; or the longest run. */
static void try_family(Chooser *chooser, MzMoveFamily family) {
  const MzMoves all = mz_moves_of(chooser->families[family]);
  MzMoves last = all;
  MzMoves run = {all.first, all.first};
  while (mz_moves_get_line(last).end < all.end)
    last.first = mz_moves_get_line(last).end;
  for (MzMoves rest = all; mz_moves_count(rest) > 1;) {
    const MzMoves next = mz_moves_get_run(chooser->plain, rest);
    run = mz_moves_count(next) > mz_moves_count(run) ? next : run;
    rest.first = next.end - 1;
  }
  const MzMoves parts[] = {
      all, {all.first, last.first}, {mz_moves_get_line(all).end, all.end}, run, last};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    gboolean is_new = TRUE;
    for (gsize j = 0; j < i; j++)
      is_new &= parts[j].first != parts[i].first || parts[j].end != parts[i].end;
    /* What is cut off one run is no other part of the answer. */
    const gboolean cuts_run = parts[i].first > run.first
                                  ? parts[i].first < run.end - 1
                                  : parts[i].end > run.first + 1 && parts[i].end < run.end;
    if (is_new && (!cuts_run || run.first->first->line == run.end[-1].first->line ||
                   (parts[i].end == last.first && mz_moves_solve(chooser->plain->space, last))))
      try_moves(chooser, family, parts[i]);
  }
}

gboolean mz_move_order_may_be(const MzTask *task, const GPtrArray *spellings) {
  const MzSpace *space = task->problem->space;
  const MzMentions *plain = spellings->len > 0 ? spellings->pdata[0] : NULL;
  for (guint i = 0; plain != NULL && i < plain->list->len; i++)
    if (mz_mentions_get(plain, i)->state != space->start &&
        !mz_names_goal(space, mz_mentions_get(plain, i)))
      return FALSE;
  return space->methods->read_move != NULL;
}

MzChosenOrder mz_move_order_choose(const MzTask *task, const MzTokens *tokens, MzNames *names,
                                   GPtrArray *spellings) {
  g_auto(MzClaim) claim = {0};
  *task->lacks_memory |= !mz_memory_claim(&claim, tokens->folded->len * BYTES_FOR_A_MOVE, NULL);
  if (*task->lacks_memory)
    return (MzChosenOrder){0};
  g_autoptr(MzMentions) plain =
      mz_mentions_new(tokens, task->problem->space, mz_values_find(tokens, names, FALSE));
  Chooser chooser = {.task = task, .plain = plain};
  for (MzMoveFamily family = 0; family < MZ_MOVES_FAMILIES; family++)
    chooser.families[family] = mz_moves_find(plain, family);
  gboolean has_directions = FALSE;
  for (MzMoveFamily family = 0; family < MZ_MOVES_FAMILIES; family++) {
    if (family != MZ_MOVES_TILES || chooser.best.fit == FIT_NONE)
      try_family(&chooser, family);
    has_directions |= family != MZ_MOVES_TILES && chooser.families[family]->len > 0;
  }
  for (MzMoveFamily family = 0; family < MZ_MOVES_FAMILIES; family++)
    g_array_unref(chooser.families[family]);
  const Reading *best = &chooser.best;
  if (best->fit == FIT_NONE)
    return has_directions ? (MzChosenOrder){0} : mz_readings_choose(task, spellings);
  g_ptr_array_add(spellings, best->mentions);
  const MzOrder *order = best->order;
  const guint step = CLAMP(order->first_wrong, 1, order->steps->len) - 1;
  const MzToken *doubt =
      best->fit == FIT_DOUBTFUL ? mz_order_get_mention(order, step)->anchor : NULL;
  return (MzChosenOrder){best->order, doubt, .is_of_moves = TRUE};
}
