#include "mz-moves.h"

#include <string.h>

enum {
  WAYS = 4,
  FARTHEST_TILE = 4, /* tokens from its direction */
};

static const MzDirection ways[WAYS] = {MZ_NORTH, MZ_SOUTH, MZ_WEST, MZ_EAST};

static const char *const spellings[MZ_MOVES_TILES][WAYS] = {
    [MZ_MOVES_WORDS] = {"up upward upwards north 上 oben hoch arriba haut cima alto su вверх 위",
                        "down downward downwards south 下 unten runter abajo bas baixo basso giù "
                        "вниз 아",
                        "left west 左 links izquierda gauche esquerda sinistra влево 왼",
                        "right east 右 rechts derecha droite direita destra вправо 오"},
    [MZ_MOVES_LETTERS] = {"u", "d", "l", "r"},
    [MZ_MOVES_COMPASS] = {"n", "s", "w", "e"},
    [MZ_MOVES_ARROWS] = {"↑ ⬆", "↓ ⬇", "← ⬅", "→ ➡"},
};

/* From a token's hash to 1 more than its direction. */
static GHashTable *list_spellings(MzMoveFamily family) {
  GHashTable *known = mz_counts_new();
  for (int way = 0; way < WAYS; way++) {
    g_autoptr(MzTokens) tokens = mz_tokens_new(spellings[family][way]);
    for (guint i = 0; tokens != NULL && i + 1 < tokens->count; i++)
      mz_counts_set(known, tokens->items[i].hash, ways[way] + 1);
  }
  return known;
}

static void add(GArray *moves, const MzToken *token, int tile, MzDirection direction) {
  g_array_append_vals(moves, &(MzWrittenMove){{tile, direction}, token, token + 1}, 1);
}

/* All in one case, which for the compass is capitals: too many words are made of its letters. */
static void add_letters(GArray *moves, const MzTokens *tokens, const MzToken *token,
                        MzMoveFamily family) {
  const char *text = tokens->source + token->start;
  const char *letters = family == MZ_MOVES_COMPASS ? "NSWE" : *text < 'a' ? "UDLR" : "udlr";
  const gboolean is_label = mz_token_is_any(token + 1, "='’") && !mz_token_is(token - 1, '\'');
  if (token->kind != MZ_TOKEN_WORD || strspn(text, letters) < token->end - token->start ||
      (is_label || (mz_token_is_any(token - 1, "'’") && token[-2].kind == MZ_TOKEN_WORD)))
    return;
  for (guint32 i = 0; i < token->end - token->start; i++)
    add(moves, token, 0, ways[strchr(letters, text[i]) - letters]);
}

/* 0 unless it is one. */
static int read_tile(const MzMentions *mentions, GHashTable *counters, const MzToken *token) {
  if (token->kind != MZ_TOKEN_NUMBER || token->length > 2 ||
      mz_mentions_has_taken(mentions, token) || g_hash_table_contains(counters, token))
    return 0;
  const int tile = (int)mz_tokens_read_number(mentions->tokens, token).value;
  return tile < (int)mentions->space->name_form.numbers ? tile : 0;
}

/* The number just before a direction, or just after it. */
static const MzToken *find_tile(const MzMentions *mentions, GHashTable *counters, MzMoves moves,
                                const MzWrittenMove *move, int side) {
  const MzWrittenMove *next = move + side;
  const MzToken *limit = next >= moves.first && next < moves.end ? next->first : NULL;
  for (const MzToken *token = move->first + side;
       ABS(token - move->first) <= FARTHEST_TILE && token != limit && limit != move->first &&
       !mz_token_is_any(token, "\n.;") && (token->depth > 0 || !mz_token_is(token, ','));
       token += side)
    if (token->kind == MZ_TOKEN_NUMBER)
      return read_tile(mentions, counters, token) != 0 ? token : NULL;
  return NULL;
}

/* Where most have a number on one side, and those do not just count. */
static void add_tiles(const MzMentions *mentions, GHashTable *counters, GArray *array) {
  const MzMoves moves = mz_moves_of(array);
  for (int side = -1; side <= 1; side += 2) {
    guint found = 0;
    guint counting = 0;
    for (const MzWrittenMove *move = moves.first; move < moves.end; move++) {
      const MzToken *token = find_tile(mentions, counters, moves, move, side);
      found += token != NULL;
      counting += token != NULL && read_tile(mentions, counters, token) == (int)found;
    }
    if (2 * found <= array->len || counting == found)
      continue;
    for (guint i = 0; i < array->len; i++) {
      MzWrittenMove *move = &g_array_index(array, MzWrittenMove, side < 0 ? array->len - 1 - i : i);
      const MzToken *token = find_tile(mentions, counters, moves, move, side);
      if (token != NULL)
        *move = (MzWrittenMove){{read_tile(mentions, counters, token), move->name.direction},
                                MIN(token, move->first),
                                MAX(token + 1, move->end)};
    }
    return;
  }
}

static guint count_directions(MzMoves moves) {
  guint seen = 0;
  for (const MzWrittenMove *move = moves.first; move < moves.end; move++)
    seen |= 1U << move->name.direction;
  return __builtin_popcount(seen);
}

/* Arrows that all point one way only part other things. */
static void drop_legend(const MzSpace *space, GArray *array, MzMoveFamily family) {
  const MzMoves line = mz_moves_get_line(mz_moves_of(array));
  if (family == MZ_MOVES_ARROWS && count_directions(mz_moves_of(array)) == 1)
    g_array_set_size(array, 0);
  else if (mz_moves_count(line) == WAYS && count_directions(line) == WAYS &&
           line.first->name.tile == 0 && !mz_moves_solve(space, line) &&
           !mz_moves_solve(space, mz_moves_of(array)))
    g_array_remove_range(array, 0, WAYS);
}

GArray *mz_moves_find(const MzMentions *mentions, MzMoveFamily family) {
  const MzTokens *tokens = mentions->tokens;
  GArray *moves = g_array_sized_new(FALSE, FALSE, sizeof(MzWrittenMove), 1);
  g_autoptr(GHashTable) counters = mz_tokens_find_counters(tokens);
  g_autoptr(GHashTable) known = family != MZ_MOVES_TILES ? list_spellings(family) : NULL;
  for (const MzToken *token = tokens->items; token < tokens->items + tokens->count; token++) {
    if (mz_mentions_has_taken(mentions, token))
      continue;
    if (family == MZ_MOVES_LETTERS || family == MZ_MOVES_COMPASS)
      add_letters(moves, tokens, token, family);
    else if (known != NULL && mz_counts_get(known, token->hash) > 0)
      add(moves, token, 0, mz_counts_get(known, token->hash) - 1);
    else if (known == NULL && read_tile(mentions, counters, token) != 0)
      add(moves, token, read_tile(mentions, counters, token), MZ_DIRECTIONS);
  }
  if (family != MZ_MOVES_TILES) {
    add_tiles(mentions, counters, moves);
    drop_legend(mentions->space, moves, family);
  }
  return moves;
}

MzState mz_moves_follow(const MzSpace *space, MzState from, const MzWrittenMove *move,
                        gboolean is_tiles) {
  MzMoveName name = move->name;
  for (int way = 0; way < WAYS && is_tiles; way++)
    name.direction = ways[way] == move->name.direction ? ways[way ^ 1] : name.direction;
  return from != MZ_NO_STATE ? space->methods->read_move(space, from, name) : from;
}

MzState mz_moves_walk(const MzSpace *space, MzMoves moves, gboolean is_tiles) {
  MzState state = space->start;
  for (const MzWrittenMove *move = moves.first; move < moves.end && state != MZ_NO_STATE; move++)
    state = mz_moves_follow(space, state, move, is_tiles);
  return state;
}

gboolean mz_moves_solve(const MzSpace *space, MzMoves moves) {
  return mz_moves_walk(space, moves, FALSE) == space->goals[0] ||
         mz_moves_walk(space, moves, TRUE) == space->goals[0];
}

/* Each meaning has two bits for what each direction stands for. They may run backwards, too. */
gboolean mz_moves_could_solve(const MzSpace *space, MzMoves moves) {
  const guint count = mz_moves_count(moves);
  for (guint meaning = 0; meaning < 2U << 2 * WAYS; meaning++) {
    MzDirection meant[MZ_DIRECTIONS + 1] = {[MZ_DIRECTIONS] = MZ_DIRECTIONS};
    guint used = 0;
    for (int way = 0; way < WAYS; way++) {
      meant[ways[way]] = ways[meaning >> 2 * way & 3];
      used |= 1U << (meaning >> 2 * way & 3);
    }
    MzState state = used + 1 == 1U << WAYS ? space->start : MZ_NO_STATE;
    for (guint i = 0; i < count && state != MZ_NO_STATE; i++) {
      const MzMoveName name = moves.first[meaning >> 2 * WAYS ? count - 1 - i : i].name;
      state = space->methods->read_move(
          space, state,
          (MzMoveName){name.direction == MZ_DIRECTIONS ? name.tile : 0, meant[name.direction]});
    }
    if (state == space->goals[0])
      return TRUE;
  }
  return FALSE;
}

gboolean mz_moves_is_glued(const MzWrittenMove *move) {
  return move[-1].end > move->first || (move[-1].end == move->first && move->first->space == 0);
}

/* A line may break anywhere. */
static guint64 hash_gap(const MzMentions *mentions, const MzWrittenMove *move) {
  guint64 hash = 1;
  for (const MzToken *token = move[-1].end; token < move->first; token++)
    if (!mz_token_is(token, '\n') && !mz_mentions_has_taken(mentions, token))
      hash = mz_hash(hash, mz_token_get_sign(token));
  return hash;
}

MzMoves mz_moves_get_run(const MzMentions *mentions, MzMoves moves) {
  guint64 usual = 0;
  const MzWrittenMove *end = moves.first + 1;
  for (; end < moves.end; end++) {
    const guint64 gap = mz_moves_is_glued(end) ? usual : hash_gap(mentions, end);
    if (usual != 0 && gap != usual)
      break;
    usual = gap;
  }
  return (MzMoves){moves.first, end};
}

MzMoves mz_moves_get_line(MzMoves moves) {
  const MzWrittenMove *end = moves.first;
  while (end < moves.end && end->first->line == moves.first->first->line)
    end++;
  return (MzMoves){moves.first, end};
}

/* Whether the gap stands at this side of an end too, with a word or a number beyond it. */
static gboolean goes_on(const MzMentions *mentions, const MzWrittenMove *second,
                        const MzToken *token, int side) {
  const MzTokens *tokens = mentions->tokens;
  const gssize length = MAX(second->first - second[-1].end, 0);
  const MzToken *beyond = token + side * length;
  if (beyond < tokens->items || beyond >= tokens->items + tokens->count)
    return FALSE;
  const MzToken *gap = side < 0 ? beyond + 1 : token;
  for (gssize i = 0; i < length; i++)
    if (mz_token_get_sign(gap + i) != mz_token_get_sign(second[-1].end + i))
      return FALSE;
  return beyond->kind != MZ_TOKEN_MARK && beyond->kind != MZ_TOKEN_BOARD;
}

gboolean mz_moves_are_plain(const MzMentions *mentions, MzMoves moves) {
  return mz_moves_count(moves) > 1 && mz_moves_get_run(mentions, moves).end == moves.end &&
         !goes_on(mentions, moves.first + 1, moves.first->first - 1, -1) &&
         !goes_on(mentions, moves.end - 1, moves.end[-1].end, 1);
}
