#include "mz-boards.h"

#include "mz-memory.h"

#include <string.h>

enum {
  MOST_ROWS = MZ_MOST_TILES / 2,
  MOST_DIGIT_TILES = 10, /* on a board whose tiles need nothing between them */
  LEAST_WITH_TYPOS = 8,  /* on a smaller board, any few numbers are nearly one */
  LONGEST_GAP = 8,       /* in tokens */
  FARTHEST_ROW = 40,     /* tokens into what is left of a line */
  MOST_ORDINALS = 32,
  BYTES_FOR_A_TOKEN = 32,
  LONGEST_BLANK = 5,
};

/* What may stand for the blank, besides 0 and the number after the last tile. */
static const char *const blanks[] = {"_", "x", "*", "-", ".", "#",  "?",    "b",    "□",
                                     "■", "·", "•", "∅", "×", "空", "none", "null", "blank"};

typedef struct {
  const MzToken *first;
  const MzToken *end;
} Piece;

typedef struct {
  const char *blank; /* NULL for a number */
  guint64 tiles;     /* four bits each */
  guint count;
  guint seen; /* a bit for each tile */
  guint typos;
  guint64 gaps[2]; /* between the tiles of a row, and between rows; each 0 until it is known */
  Piece pieces[MOST_ROWS]; /* one for each line */
  guint lines;
  guint spaces; /* between the first two tiles */
} Board;

typedef enum {
  LINE_EMPTY, /* but for marks */
  LINE_TEXT,
  LINE_WRITTEN, /* it has a whole board, and so no row of one */
} LineKind;

typedef struct {
  MzTokens *tokens;
  MzNameForm form;
  const MzToken **starts; /* of each line, */
  const MzToken **frees;  /* and what follows its last board */
  guint8 *kinds;          /* and its LineKind */
  guint8 *is_gone;        /* for each token */
  guint32 *marks;         /* and how many edges of fields its line has before it */
  guint32 *columns;       /* where each token ends on its line, in characters */
  const char *blanks[G_N_ELEMENTS(blanks) + 1]; /* NULL, and then those that the text has */
  guint blank_count;
  gboolean seeks_drawn;
  guint64 last_gaps[2];
  guint usual[MOST_ORDINALS]; /* the boards that begin after so many numbers on a line */
} Finder;

static gboolean is_cell(const Finder *finder, const Board *board, const MzToken *token) {
  return !finder->is_gone[token - finder->tokens->items] &&
         (token->kind == MZ_TOKEN_NUMBER || mz_tokens_spell(finder->tokens, token, board->blank));
}

static gboolean add_tile(const Finder *finder, Board *board, double number) {
  const guint places = finder->form.numbers;
  if (board->count == places || number > places || number != (int)number)
    return FALSE;
  const guint tile = (guint)number % places;
  board->typos += board->seen >> tile & 1;
  board->seen |= 1U << tile;
  board->tiles |= (guint64)tile << 4 * board->count++;
  return board->typos <= (places >= LEAST_WITH_TYPOS);
}

/* Every gap is like the others of its kind. */
static gboolean add_gap(const Finder *finder, Board *board, guint64 gap) {
  guint64 *known = &board->gaps[board->count % finder->form.columns == 0];
  *known = *known != 0 ? *known : gap;
  return *known == gap;
}

static gboolean add_cell(const Finder *finder, Board *board, const MzToken *token) {
  const char *text = finder->tokens->folded->str + token->at;
  if (token->kind != MZ_TOKEN_NUMBER)
    return add_tile(finder, board, 0);
  if (token->length == 1)
    return add_tile(finder, board, *text - '0');
  if (finder->form.numbers > MOST_DIGIT_TILES ||
      (token->length == 3 && text[1] == '.' && text[2] == '0'))
    return add_tile(finder, board, mz_tokens_read_number(finder->tokens, token).value);
  for (guint32 i = 0; i < token->length; i++)
    if ((i > 0 && !add_gap(finder, board, 1)) ||
        !add_tile(finder, board, text[i] == '.' ? 0 : text[i] - '0'))
      return FALSE;
  return TRUE;
}

/* Adds cells of one line until the board has so many. */
static gboolean add_piece(const Finder *finder, Board *board, const MzToken *token, guint count) {
  Piece *piece = &board->pieces[board->lines++];
  piece->first = token;
  while (is_cell(finder, board, token) && add_cell(finder, board, token)) {
    while (token->kind == MZ_TOKEN_MARK && token[1].space == 0 && token[1].hash == token->hash)
      token++; /* as in "__" */
    piece->end = ++token;
    if (board->count >= count)
      return board->count == count;
    guint64 gap = 1;
    for (; token->kind == MZ_TOKEN_MARK && !is_cell(finder, board, token); token++) {
      if (mz_token_is(token, '\n') || token >= piece->end + LONGEST_GAP)
        return FALSE;
      gap = mz_token_is_any(token, "'\"") ? gap : mz_hash(gap, token->hash);
    }
    const gboolean is_spaced = gap == 1 && token->space > 0;
    board->spaces = board->count == 1 ? token->space : board->spaces;
    if (!add_gap(finder, board, gap + is_spaced) ||
        (is_spaced && board->count % finder->form.columns != 0 &&
         ABS((int)board->spaces - token->space) > 1))
      return FALSE;
  }
  return FALSE;
}

/* An integer, or a spreadsheet, drops a 0 at the front. */
static gboolean read_written(const Finder *finder, const MzToken *token, Board *board) {
  const guint places = finder->form.numbers;
  const Board empty = *board;
  if (add_piece(finder, board, token, places))
    return TRUE;
  *board = empty;
  return board->blank == NULL && token->length + 1 == places && places >= LEAST_WITH_TYPOS &&
         !mz_token_is_any(token + 1, "_*") && add_tile(finder, board, 0) &&
         add_piece(finder, board, token, places) && board->typos == 0;
}

/* The next line, or the one after it where that is only a rule or empty; 0 if there is none. */
static guint32 find_line_below(const Finder *finder, guint32 line) {
  const guint32 below = line + 1 + (finder->kinds[line + 1] == LINE_EMPTY);
  return finder->kinds[below] == LINE_TEXT ? below : 0;
}

/* By the edges of fields before it, or else by where it ends. */
static gsize locate(const Finder *finder, const MzToken *token, gboolean by_marks) {
  return by_marks ? finder->marks[token - finder->tokens->items]
                  : finder->columns[token - finder->tokens->items];
}

/* It lines up with the top row, by columns or by tabs. If it opens its line, it may stand further
 * left. */
static gboolean is_under(const Finder *finder, const MzToken *token, const MzToken *top,
                         gboolean opens_line) {
  const gssize shift = (gssize)(locate(finder, token, FALSE) - locate(finder, top, FALSE));
  const gboolean follows_field = mz_token_is_any(token - 1, "\t,;");
  return ABS(shift) <= 1 ||
         (opens_line && !follows_field && shift <= (gssize)finder->form.columns / 2) ||
         (follows_field && locate(finder, token, TRUE) == locate(finder, top, TRUE));
}

/* The first row on the line with no tile that the board has; or else, as a typo, the first. */
static gboolean add_row(const Finder *finder, Board *board, guint32 line) {
  Board typo = {0};
  const MzToken *first = finder->frees[line];
  gboolean opens_line = first == finder->starts[line];
  for (const MzToken *token = first; token < first + FARTHEST_ROW && !mz_token_is(token, '\n');
       token++) {
    if (!is_cell(finder, board, token))
      continue;
    const gboolean may_be =
        board->lines == 0 || is_under(finder, token, board->pieces[0].first, opens_line);
    opens_line &= token->kind != MZ_TOKEN_NUMBER;
    Board longer = *board;
    if (!may_be || !add_piece(finder, &longer, token, board->count + finder->form.columns))
      continue;
    if (longer.typos == board->typos) {
      *board = longer;
      return TRUE;
    }
    typo = typo.count == 0 ? longer : typo;
  }
  *board = typo;
  return typo.count > 0;
}

static gboolean read_drawn(const Finder *finder, const MzToken *token, Board *board) {
  if (!add_piece(finder, board, token, finder->form.columns))
    return FALSE;
  const guint32 pitch = find_line_below(finder, token->line) - token->line;
  for (guint32 line = token->line; board->count < finder->form.numbers; line += pitch)
    if (find_line_below(finder, line) != line + pitch || line + pitch == 0 ||
        !add_row(finder, board, line + pitch))
      return FALSE;
  return TRUE;
}

/* Where the blank is left empty */

static gboolean add_aligned_row(const Finder *finder, Board *board, Piece model, guint32 line,
                                gboolean by_marks) {
  const MzToken *token = finder->frees[line];
  const MzToken *limit = token + FARTHEST_ROW;
  Piece *piece = &board->pieces[board->lines++];
  for (const MzToken *above = model.first; above < model.end; above++) {
    if (above->kind != MZ_TOKEN_NUMBER)
      continue;
    const gsize place = locate(finder, above, by_marks);
    while (token < limit && !mz_token_is(token, '\n') &&
           (token->kind != MZ_TOKEN_NUMBER || locate(finder, token, by_marks) < place))
      token++;
    const gboolean is_there =
        token->kind == MZ_TOKEN_NUMBER && locate(finder, token, by_marks) == place;
    if (!add_tile(finder, board, is_there ? mz_tokens_read_number(finder->tokens, token).value : 0))
      return FALSE;
    if (is_there)
      *piece = (Piece){piece->first != NULL ? piece->first : token, token + 1};
  }
  return piece->first != NULL && board->typos == 0 && board->count % finder->form.columns == 0;
}

/* The first or the second row is whole, and the others line up with it. */
static gboolean read_aligned(const Finder *finder, const MzToken *token, Board *board) {
  const guint32 second = find_line_below(finder, token->line);
  for (int i = 0; i < 4 && second != 0; i++) {
    Board model = {0};
    if (!(i < 2 ? add_piece(finder, &model, token, finder->form.columns)
                : add_row(finder, &model, second)))
      continue;
    *board = (Board){.gaps = {model.gaps[0]}};
    for (guint32 line = token->line;
         add_aligned_row(finder, board, model.pieces[0], line, i % 2 == 1) &&
         board->pieces[0].first == token;
         line += second - token->line) {
      if (board->count == finder->form.numbers)
        return TRUE;
      if (find_line_below(finder, line) != line + second - token->line)
        break;
    }
  }
  return FALSE;
}

/* Choosing */

/* The first that has no typo, or else the first. Its count is 0 if there is none. */
static Board read_board(const Finder *finder, const MzToken *token) {
  static gboolean (*const readers[])(const Finder *, const MzToken *,
                                     Board *) = {read_written, read_drawn, read_aligned};
  Board typo = {0};
  for (gsize way = finder->seeks_drawn; way < (finder->seeks_drawn ? G_N_ELEMENTS(readers) : 1);
       way++) {
    for (guint i = 0; i < (readers[way] == read_aligned ? 1 : finder->blank_count); i++) {
      Board board = {.blank = finder->blanks[i]};
      if (!is_cell(finder, &board, token) || !readers[way](finder, token, &board))
        continue;
      if (board.typos == 0)
        return board;
      typo = typo.count == 0 ? board : typo;
    }
  }
  return typo;
}

/* As in "h | 8 | 7 | 6", where a table runs across. */
static gboolean is_in_row_of_values(const Finder *finder, const MzToken *token) {
  const MzToken *label = finder->starts[token->line];
  label += mz_token_is(label, '|');
  const char letter = finder->tokens->source[label->start];
  return label->length == 1 && letter >= 'f' && letter <= 'h' &&
         !mz_token_is_any(label + 1, "=:") && token[1].field != token->field;
}

static gboolean may_begin(const Finder *finder, const MzToken *token) {
  if ((finder->seeks_drawn && finder->kinds[token->line] == LINE_WRITTEN) ||
      is_in_row_of_values(finder, token))
    return FALSE;
  for (guint i = 1; i < finder->blank_count && token->kind != MZ_TOKEN_NUMBER; i++)
    if (mz_tokens_spell(finder->tokens, token, finder->blanks[i]))
      return TRUE;
  return token->kind == MZ_TOKEN_NUMBER;
}

static guint rate(const Finder *finder, const Board *board, guint ordinal) {
  const guint usual = finder->usual[MIN(ordinal, MOST_ORDINALS - 1)];
  const gboolean is_alike = memcmp(board->gaps, finder->last_gaps, sizeof board->gaps) == 0;
  if (board->count == 0 || (board->typos > 0 && usual == 0 && !is_alike))
    return 0;
  return board->typos > 0 ? 1 : 2 + 2 * usual + (board->blank == NULL && board->lines == 1);
}

/* A step's number may stand before the tiles, and make a board with all but the last. */
static gboolean is_bettered(const Finder *finder, const Board *board, guint ordinal) {
  const guint rating = rate(finder, board, ordinal);
  for (const MzToken *token = board->pieces[0].first + 1; token < board->pieces[0].end; token++) {
    ordinal += token[-1].kind == MZ_TOKEN_NUMBER;
    if (!may_begin(finder, token))
      continue;
    const Board other = read_board(finder, token);
    if (rate(finder, &other, ordinal) > rating)
      return TRUE;
    if (board->typos == 0)
      break;
  }
  return rating == 0;
}

/* Takes in the brackets round the tiles, and the sides of a box. */
static Piece widen(const Board *board, Piece piece) {
  const gboolean is_boxed = board->lines > 1 && board->gaps[0] == mz_hash(1, '|');
  if (board->lines > 1) {
    while (mz_token_is_any(piece.first - 1, is_boxed ? "|" : "([{"))
      piece.first--;
    while (mz_token_is_any(piece.end, is_boxed ? "|" : ")]}/"))
      piece.end++;
    return piece;
  }
  int pairs = board->gaps[0] > 1;
  for (const MzToken *token = piece.first; token < piece.end; token++)
    pairs = mz_token_is_any(token, ")]}") ? 2 : pairs;
  const int before = mz_token_is_any(piece.first - 1, "'\"");
  const int after = mz_token_is_any(piece.end, "'\".");
  for (int i = 0; i < pairs; i++) {
    const Piece wider = {piece.first - 1 - (i == 0 && before), piece.end + 1 + (i == 0 && after)};
    if (mz_token_is_any(wider.first, "([{") && mz_token_is_any(wider.end - 1, ")]}"))
      piece = wider;
  }
  return piece;
}

/* Its first token becomes the board. Returns the token after its first piece. */
static const MzToken *claim(Finder *finder, const Board *board) {
  MzToken *items = finder->tokens->items;
  const Piece top = widen(board, board->pieces[0]);
  for (guint i = 0; i < board->lines; i++) {
    const Piece piece = widen(board, board->pieces[i]);
    memset(finder->is_gone + (piece.first - items), TRUE, piece.end - piece.first);
    finder->frees[piece.first->line] = piece.end;
    for (guint32 line = top.first->line; line < piece.first->line; line++)
      finder->is_gone[finder->starts[line + 1] - 1 - items] = TRUE;
  }
  memcpy(finder->last_gaps, board->gaps, sizeof board->gaps);
  if (board->lines == 1)
    finder->kinds[top.first->line] = LINE_WRITTEN;
  MzToken *token = items + (top.first - items);
  finder->is_gone[token - items] = FALSE;
  token->end = top.end[-1].end;
  token->kind = MZ_TOKEN_BOARD;
  token->hash = mz_hash(0, MZ_TOKEN_BOARD);
  token->exact = board->tiles;
  token->length = 0;
  token->is_unspaced = FALSE;
  return top.end;
}

/* The first time through, it only counts. */
static void find_boards(Finder *finder, gboolean claims) {
  const MzTokens *tokens = finder->tokens;
  guint ordinal = 0;
  for (const MzToken *token = tokens->items; token < tokens->items + tokens->count;) {
    const MzToken *next = token + 1;
    const gboolean is_number = token->kind == MZ_TOKEN_NUMBER;
    if (may_begin(finder, token)) {
      const Board board = read_board(finder, token);
      if (!claims)
        finder->usual[MIN(ordinal, MOST_ORDINALS - 1)] += board.count > 0 && board.typos == 0;
      else if (board.count > 0 && !is_bettered(finder, &board, ordinal))
        next = claim(finder, &board);
    }
    ordinal = mz_token_is(token, '\n') ? 0 : ordinal + is_number;
    while (++token < next)
      ordinal += token->kind == MZ_TOKEN_NUMBER;
  }
}

/* Of a line that is joined to the one above, marks alone are part of the drawing. */
static void close_up(Finder *finder) {
  MzTokens *tokens = finder->tokens;
  MzToken *items = tokens->items;
  guint kept = 0;
  for (guint first = 0, end = 0; first < tokens->count; first = ++end) {
    const gboolean is_joined = first > 0 && finder->is_gone[first - 1];
    gboolean has_text = !is_joined;
    guint32 last = 0; /* where the last tile ends */
    for (; !mz_token_is(&items[end], '\n'); end++) {
      has_text |= !finder->is_gone[end] && items[end].kind != MZ_TOKEN_MARK;
      last = finder->is_gone[end] ? items[end].end : last;
    }
    const guint32 line = is_joined ? items[kept - 1].line : items[first].line;
    if (!has_text && items[kept - 1].kind == MZ_TOKEN_BOARD &&
        (kept < 2 || items[kept - 2].kind != MZ_TOKEN_BOARD))
      items[kept - 1].end = MAX(items[kept - 1].end, last);
    for (guint i = has_text ? first : end; i <= end; i++) {
      if (finder->is_gone[i])
        continue;
      items[kept] = items[i];
      items[kept].space = is_joined && i == first ? 1 : items[kept].space;
      items[kept++].line = line;
    }
  }
  memmove(items + kept, items + tokens->count, MZ_TOKEN_MARGIN * sizeof *items);
  tokens->count = kept;
}

static void survey(Finder *finder) {
  const MzTokens *tokens = finder->tokens;
  guint present = 0;
  for (guint i = 0; i < tokens->count; i++) {
    const MzToken *token = &tokens->items[i];
    if (mz_token_is(token - 1, '\n'))
      finder->starts[token->line] = finder->frees[token->line] = token;
    else
      finder->marks[i] = finder->marks[i - 1] + mz_token_is_any(token - 1, "\t,;|&");
    const gsize after = token[-1].at + token[-1].length;
    finder->columns[i] =
        (mz_token_is(token - 1, '\n') ? 0 : finder->columns[i - 1]) +
        g_utf8_strlen(tokens->folded->str + after, (gssize)(token->at + token->length - after));
    if (token->kind != MZ_TOKEN_MARK)
      finder->kinds[token->line] = LINE_TEXT;
    if (token->length > LONGEST_BLANK || token->kind == MZ_TOKEN_NUMBER)
      continue;
    for (gsize blank = 0; blank < G_N_ELEMENTS(blanks); blank++)
      present |= (guint)mz_tokens_spell(tokens, token, blanks[blank]) << blank;
  }
  for (gsize blank = 0; blank < G_N_ELEMENTS(blanks); blank++)
    if (present >> blank & 1)
      finder->blanks[finder->blank_count++] = blanks[blank];
}

gboolean mz_boards_gather(MzTokens *tokens, MzNameForm form) {
  g_auto(MzClaim) memory = {0};
  if (form.columns == 0)
    return TRUE;
  if (!mz_memory_claim(&memory, (gsize)tokens->count * BYTES_FOR_A_TOKEN, NULL))
    return FALSE;
  const gsize lines = tokens->items[tokens->count].line + 3;
  g_autofree const MzToken **starts = g_new0(const MzToken *, lines);
  g_autofree const MzToken **frees = g_new0(const MzToken *, lines);
  g_autofree guint8 *is_gone = g_malloc0(tokens->count + MZ_TOKEN_MARGIN);
  g_autofree guint32 *marks = g_new0(guint32, tokens->count + MZ_TOKEN_MARGIN);
  g_autofree guint32 *columns = g_new0(guint32, tokens->count + MZ_TOKEN_MARGIN);
  g_autofree guint8 *kinds = g_malloc0(lines);
  Finder finder = {tokens, form, starts, frees, kinds, is_gone, marks, columns, .blank_count = 1};
  survey(&finder);
  for (; finder.seeks_drawn <= TRUE; finder.seeks_drawn++) {
    memset(finder.usual, 0, sizeof finder.usual);
    find_boards(&finder, FALSE);
    find_boards(&finder, TRUE);
  }
  close_up(&finder);
  mz_tokens_lay_out(tokens);
  return TRUE;
}

/* A bit for each tile that a number may hold. */
static guint list_tiles(const MzMentions *mentions, const MzToken *token) {
  const guint places = mentions->space->name_form.numbers;
  const double number = mz_tokens_read_number(mentions->tokens, token).value;
  guint tiles = number < places ? 1U << (guint)number : 0;
  for (guint32 i = 0; i < token->length && places <= MOST_DIGIT_TILES; i++) {
    const guint digit = mentions->tokens->folded->str[token->at + i] - '0';
    if (digit >= places || token->length > places)
      return 0;
    tiles |= 1U << digit;
  }
  return tiles & ~1U;
}

const MzToken *mz_boards_find_remains(const MzMentions *mentions) {
  const MzNameForm form = mentions->space->name_form;
  const MzTokens *tokens = mentions->tokens;
  const MzToken *first = NULL;
  guint tiles = 0;
  guint words = 0;
  for (const MzToken *token = tokens->items;
       token < tokens->items + tokens->count && form.columns > 0; token++) {
    words += token->kind == MZ_TOKEN_WORD;
    if (mz_mentions_has_taken(mentions, token) || words > 1)
      tiles = words = 0;
    else if (token->kind == MZ_TOKEN_NUMBER) {
      first = tiles == 0 ? token : first;
      tiles |= list_tiles(mentions, token);
      if ((guint)__builtin_popcount(tiles) + 1 + (form.numbers >= LEAST_WITH_TYPOS) >= form.numbers)
        return first;
    }
  }
  return NULL;
}
