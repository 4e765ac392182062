/* Where the size line ends and the goal begins is not always marked. A board holds each tile once,
 * so the ways to cut the rows are tried in turn, and only an error has to guess which was meant. */
#include "mz-puzzle-text.h"

#include "mz-board-rows.h"
#include "mz-error.h"
#include "mz-memory.h"
#include "mz-scenario.h"
#include "mz-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
  MOST_LINES = 200,
  MOST_MAZE_NUMBERS = 4, /* 0 to 3 */
  MOST_QUOTES = 3,
  MANY_DIGITS = 9,
};

/* Some rows in turn. */
typedef struct {
  const MzBoardRows *all;
  int first;
  int end;
} Span;

typedef struct {
  MzFrame size; /* that a size line gives, or zeros */
  Span start;
  Span goal; /* may be empty */
} Cut;

static const MzBoardRow *get_first(Span span) {
  return &span.all->items[span.first];
}

static const int *get_tiles(Span span) {
  return span.all->tiles + get_first(span)->first;
}

static int count_tiles(Span span) {
  int count = 0;
  for (int i = span.first; i < span.end; i++)
    count += span.all->items[i].count;
  return count;
}

static gboolean fail_at(const MzBoardRow *row, GError **error) {
  if (row->line.number > 0)
    mz_lines_prefix_error(error, row->line.number);
  return FALSE;
}

/* One board */

/* A single row has the usual frame if it fills that, and else is a square. */
static gboolean find_frame(Span span, MzFrame usual, MzFrame *frame, GError **error) {
  const int width = get_first(span)->count;
  const int side = (int)lround(sqrt(width));
  for (const MzBoardRow *row = get_first(span); row < span.all->items + span.end; row++) {
    if (row->count == width)
      continue;
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("The rows of a board must be of equal length, but this one has %d places and "
                  "the first has %d."),
                row->count, width);
    return fail_at(row, error);
  }
  *frame = (MzFrame){width, span.end - span.first};
  if (frame->height > 1)
    return TRUE;
  *frame = mz_frame_count(usual) == width ? usual : (MzFrame){side, side};
  if (mz_frame_count(*frame) == width)
    return TRUE;
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("A board on one line needs 9 or 16 numbers, not %d. Give any other row by row."),
              width);
  return fail_at(get_first(span), error);
}

/* The first row with a tile that is too high, or that has come before. */
static const MzBoardRow *find_faulty_row(Span span) {
  const int count = count_tiles(span);
  gboolean seen[MZ_MOST_ROW_TILES] = {0};
  for (const MzBoardRow *row = get_first(span); row < span.all->items + span.end; row++) {
    for (int i = row->first; i < row->first + row->count; i++) {
      const int tile = span.all->tiles[i];
      if (tile >= count || seen[tile])
        return row;
      seen[tile] = TRUE;
    }
  }
  return get_first(span);
}

/* Words between two rows may be a row that is damaged, and what is left may still be a board. */
static gboolean check_unbroken(Span span, GError **error) {
  for (int i = span.first + 1; i < span.end; i++)
    if (span.all->items[i].prose_line > 0)
      return mz_lines_fail(error, span.all->items[i].prose_line, "%s",
                           _("Words stand between the rows of a board. A tile is a number, and the "
                             "blank is 0, _, x, * or -."));
  return TRUE;
}

static gboolean read_board(Span span, MzFrame usual, MzFrame *frame, MzState *board,
                           GError **error) {
  return check_unbroken(span, error) && find_frame(span, usual, frame, error) &&
         (mz_frame_check(frame->width, frame->height, error) || fail_at(get_first(span), error)) &&
         (mz_tiles_pack(*frame, get_tiles(span), board, error) ||
          fail_at(find_faulty_row(span), error));
}

static gboolean read_goal(Span span, MzFrame frame, MzState *goal, GError **error) {
  MzFrame own = {0};
  if (!find_frame(span, frame, &own, error))
    return FALSE;
  if (own.width == frame.width && own.height == frame.height)
    return read_board(span, frame, &own, goal, error);
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("The goal is of another size than the start: %d × %d against %d × %d."), own.width,
              own.height, frame.width, frame.height);
  return fail_at(get_first(span), error);
}

/* A start and a goal */

static MzPuzzle *read_cut(Cut cut, GError **error) {
  const gboolean has_goal = cut.goal.end > cut.goal.first;
  if (has_goal && get_first(cut.start)->label == MZ_LABEL_GOAL &&
      get_first(cut.goal)->label != MZ_LABEL_GOAL)
    cut = (Cut){cut.size, cut.goal, cut.start};
  MzFrame frame = {0};
  MzState start = 0;
  if (!read_board(cut.start, cut.size, &frame, &start, error))
    return NULL;
  if (cut.size.width > 0 && mz_frame_count(cut.size) != mz_frame_count(frame)) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("The size line does not fit the board, which is %d × %d."), frame.width,
                frame.height);
    fail_at(cut.start.all->items, error);
    return NULL;
  }
  MzState goal = mz_tiles_in_order(frame, FALSE);
  return !has_goal || read_goal(cut.goal, frame, &goal, error) ? mz_puzzle_new(frame, start, goal)
                                                               : NULL;
}

/* The side, the number of tiles or of places, or the rows and the columns. Zeros for no size. */
static MzFrame read_size(const MzBoardRows *rows) {
  const MzLine *line = &rows->items[0].line;
  g_autofree char *text = g_strndup(line->text, (gsize)line->length);
  g_autoptr(GRegex) regex = g_regex_new(
      "^[\\s,;\"]*([1-9][0-9]?)(?:[\\s,;\"xX*]+([2-9]))?[\\s,;\"]*(?:#.*)?$", 0, 0, NULL);
  g_auto(GStrv) parts = g_regex_split(regex, text, 0);
  if (rows->count < 2 || g_strv_length(parts) < 3)
    return (MzFrame){0};
  const int first = (int)strtol(parts[1], NULL, 10);
  if (*parts[2] != '\0')
    return (MzFrame){(int)strtol(parts[2], NULL, 10), first};
  if (rows->items[0].is_run && rows->items[1].count == 2)
    return (MzFrame){0};
  const int side = first < 8 ? first : (int)lround(sqrt(first));
  return (MzFrame){side, side};
}

static Cut make_cut(const MzBoardRows *rows, MzFrame size, int middle) {
  return (Cut){size, {rows, size.width > 0, middle}, {rows, middle, rows->count}};
}

/* The goal begins at the widest gap between two rows, if one is wider than the rest. */
static int guess_middle(const MzBoardRows *rows, int first) {
  gboolean are_all_apart = TRUE;
  int middle = rows->count;
  for (int i = rows->count - 1; i > first; i--) {
    are_all_apart &= rows->items[i].is_apart && rows->items[i].label == MZ_LABEL_NONE;
    middle = rows->items[i].is_apart ? i : middle;
  }
  const int width = rows->items[first].count;
  if (width > MZ_MOST_PLACES / 2 && rows->count - first == 2)
    return first + 1;
  return are_all_apart ? rows->count : middle;
}

static Cut guess_cut(const MzBoardRows *rows) {
  const MzFrame size = read_size(rows);
  const gboolean has_size =
      size.width > 0 && (rows->items[0].count != rows->items[1].count || rows->items[0].is_run);
  return make_cut(rows, has_size ? size : (MzFrame){0}, guess_middle(rows, has_size));
}

static gboolean check_one_puzzle(Cut cut, GError **error) {
  if (cut.goal.end == cut.goal.first || guess_middle(cut.goal.all, cut.goal.first) == cut.goal.end)
    return TRUE;
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                      _("A third board begins here, but a puzzle is only a start and a goal."));
  return fail_at(&cut.goal.all->items[guess_middle(cut.goal.all, cut.goal.first)], error);
}

static MzPuzzle *read_rows(const MzBoardRows *rows, Cut *cut, GError **error) {
  const MzFrame sizes[] = {{0}, read_size(rows)};
  for (int sized = 0; sized <= (sizes[1].width > 0); sized++) {
    for (int middle = rows->count; middle > sized; middle--) {
      MzPuzzle *puzzle = read_cut(*cut = make_cut(rows, sizes[sized], middle), NULL);
      if (puzzle != NULL)
        return puzzle;
    }
  }
  *cut = guess_cut(rows);
  /* With fewer rows than a start and a goal need, words between them do not part two boards. */
  const Span all = {rows, cut->start.first, rows->count};
  if (cut->start.end - cut->start.first == 1 && get_first(all)->count <= MZ_MOST_PLACES / 4 &&
      !check_unbroken(all, error))
    return NULL;
  return check_one_puzzle(*cut, error) ? read_cut(*cut, error) : NULL;
}

/* Names */

static gboolean cut_name(MzBoardRows *rows, const char *name, GError **error) {
  g_autofree char *text = g_utf8_make_valid(name, -1);
  const MzLine line = {text, (int)strlen(text), 0, 0};
  if (!mz_board_rows_add(rows, &line, error))
    return FALSE;
  if (rows->count == 0)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("A board is needed, such as 283/104/765."));
  return rows->count > 0;
}

MzPuzzle *mz_puzzle_text_read_names(const char *start, const char *goal, GError **error) {
  MzBoardRows starts = {0};
  MzBoardRows goals = {0};
  if (!cut_name(&starts, start, error) || (goal != NULL && !cut_name(&goals, goal, error)))
    return NULL;
  return read_cut((Cut){{0}, {&starts, 0, starts.count}, {&goals, 0, goals.count}}, error);
}

/* Lists */

/* Only a line that begins with a board's shape has a length after it. */
static int cut_length(MzLine *line) {
  MzBoardRows rows = {0};
  MzLine board = *line;
  const int length = mz_board_rows_cut_number(&board);
  if (length < 0 || !mz_board_rows_add(&rows, &board, NULL) || rows.count == 0 ||
      !find_frame((Span){&rows, 0, rows.count}, (MzFrame){0}, &(MzFrame){0}, NULL))
    return -1;
  *line = board;
  return length;
}

/* A line without a board leaves the frame as zeros: a comment, or one of prose where that may be.
 */
static gboolean read_listed(MzLine line, gboolean allows_prose, MzFrame *frame,
                            MzListedBoard *listed, GError **error) {
  *listed = (MzListedBoard){.length = cut_length(&line), .line = line.number};
  *frame = (MzFrame){0};
  MzBoardRows rows = {0};
  if (!mz_board_rows_add(&rows, &line, NULL) && !(allows_prose && mz_board_rows_skip(&rows, &line)))
    return mz_board_rows_add(&rows, &line, error) || mz_lines_prefix_error(error, line.number);
  return rows.count == 0 ||
         read_board((Span){&rows, 0, rows.count}, *frame, frame, &listed->board, error);
}

gboolean mz_board_list_recognise(GBytes *bytes) {
  g_autoptr(GArray) lines = mz_lines_split_head(bytes);
  for (guint i = 0; i < MIN(lines->len, MOST_LINES); i++) {
    const MzLine *line = &g_array_index(lines, MzLine, i);
    MzFrame frame = {0};
    if (!read_listed(*line, TRUE, &frame, &(MzListedBoard){0}, NULL) || frame.width > 0)
      return mz_frame_count(frame) > MOST_MAZE_NUMBERS;
  }
  return FALSE;
}

static gboolean add_listed(GArray *list, const MzLine *line, MzFrame *frame, GError **error) {
  MzListedBoard listed;
  MzFrame own = {0};
  if (!read_listed(*line, list->len == 0, &own, &listed, error))
    return FALSE;
  if (own.width == 0)
    return TRUE;
  if (list->len > 0 && (own.width != frame->width || own.height != frame->height))
    return mz_lines_fail(error, line->number,
                         _("The board is of another size than the first: %d × %d against %d × %d."),
                         own.width, own.height, frame->width, frame->height);
  if (list->len == MZ_MAX_QUERIES)
    return mz_lines_fail(error, line->number, _("The list is past the limit of %s boards."),
                         MZ_COUNT(MZ_MAX_QUERIES));
  *frame = own;
  g_array_append_vals(list, &listed, 1);
  return TRUE;
}

GArray *mz_board_list_read(GBytes *bytes, MzFrame *frame, GError **error) {
  g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(MzListedBoard));
  MzLineReader reader;
  MzLine line;
  if (!mz_line_reader_init(&reader, bytes, error) ||
      !mz_memory_check(2 * MIN(2 * g_bytes_get_size(bytes), MZ_MAX_QUERIES * sizeof(MzListedBoard)),
                       error))
    return NULL;
  while (mz_line_reader_next(&reader, &line))
    if (!add_listed(list, &line, frame, error))
      return NULL;
  if (list->len > 0)
    return g_steal_pointer(&list);
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                      _("A board is needed, such as 283/104/765."));
  return NULL;
}

/* Files */

static void note_skipped(MzMazeFile *file, const MzLine *line) {
  g_autofree char *quote = mz_line_quote(line);
  int digits = 0;
  for (int i = 0; i < line->length; i++)
    digits += g_ascii_isdigit(line->text[i]);
  if (digits >= MANY_DIGITS)
    mz_maze_file_add_doubt(
        file, _("Line %d, “%s”, was left out. If it holds a board, give that a line of its own."),
        line->number, quote);
  else if (file->notes->len < MOST_QUOTES)
    mz_maze_file_add_note(file, _("Line %d, “%s”, was not read as part of the puzzle."),
                          line->number, quote);
}

/* `file` takes the notes, and may be NULL. */
static gboolean cut_text(MzBoardRows *rows, GBytes *bytes, MzMazeFile *file, GError **error) {
  g_autoptr(GBytes) head = mz_lines_get_head(bytes);
  MzLineReader reader;
  MzLine line;
  if (!mz_line_reader_init(&reader, head, error))
    return FALSE;
  for (int count = 0; mz_line_reader_next(&reader, &line); count++) {
    g_autoptr(GError) cause = NULL;
    if (count == MOST_LINES || g_bytes_get_size(head) < g_bytes_get_size(bytes))
      return mz_lines_fail(error, line.number, _("The file is too long for a puzzle."));
    if (mz_board_rows_add(rows, &line, &cause))
      continue;
    if (cause->code == MZ_ERROR_LIMIT || !mz_board_rows_skip(rows, &line)) {
      g_propagate_error(error, g_steal_pointer(&cause));
      return mz_lines_prefix_error(error, line.number);
    }
    if (file != NULL)
      note_skipped(file, &line);
  }
  if (rows->count == 0)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("The file holds no board. A board is rows of numbers, with 0 for the "
                          "blank."));
  return rows->count > 0;
}

/* Its first lines are each a whole board: three of them, or two with their lengths. */
static gboolean is_list(const MzBoardRows *rows) {
  int boards = 0;
  int lengths = 0;
  for (int i = 0; i < rows->count && boards < 3; i++) {
    MzListedBoard listed;
    MzFrame frame = {0};
    if (i > 0 && rows->items[i].line.number == rows->items[i - 1].line.number)
      continue;
    if (!read_listed(rows->items[i].line, FALSE, &frame, &listed, NULL))
      return FALSE;
    boards++;
    lengths += listed.length >= 0;
  }
  return boards == 3 || lengths == 2;
}

static void survey_board(Span span, MzPuzzleSurvey *survey) {
  const int count = count_tiles(span);
  int seen[MZ_MOST_ROW_TILES + 1] = {0};
  int different = 0;
  int bits = 0;
  for (const int *tile = get_tiles(span); tile < get_tiles(span) + count; tile++) {
    bits += *tile <= 1;
    different += *tile <= count && seen[*tile]++ == 0;
  }
  MzFrame frame = {0};
  survey->has_blank = seen[0] > 0;
  survey->is_likely = different > MOST_MAZE_NUMBERS && span.all->items[span.end - 1].count > 1 &&
                      different >= count - (count > MZ_MOST_PLACES ? 2 : count / 4);
  survey->has_shape = 2 * bits <= count && count > MOST_MAZE_NUMBERS && !get_first(span)->is_run &&
                      find_frame(span, (MzFrame){0}, &frame, NULL) &&
                      mz_frame_check(frame.width, frame.height, NULL);
}

/* Shows whether there would be a board but for a stray word. */
static void cut_leniently(MzBoardRows *rows, GBytes *bytes) {
  g_autoptr(GBytes) head = mz_lines_get_head(bytes);
  MzLineReader reader;
  MzLine line;
  rows->is_lenient = TRUE;
  const int last_line = rows->last_line;
  gboolean goes_on = mz_line_reader_init(&reader, head, NULL);
  while (goes_on && mz_line_reader_next(&reader, &line) && line.number < MOST_LINES)
    goes_on = line.number <= last_line || mz_board_rows_add(rows, &line, NULL);
}

MzPuzzleSurvey mz_puzzle_text_survey(GBytes *bytes) {
  MzBoardRows rows = {0};
  MzPuzzleSurvey survey = {0};
  const gboolean is_whole = cut_text(&rows, bytes, NULL, NULL);
  if (!is_whole)
    cut_leniently(&rows, bytes);
  if (rows.count == 0)
    return survey;
  Cut cut = guess_cut(&rows);
  g_autoptr(MzPuzzle) puzzle = is_whole ? read_rows(&rows, &cut, NULL) : NULL;
  survey_board(cut.start, &survey);
  survey.is_valid = puzzle != NULL;
  /* Beside other symbols, a run of digits is more likely the ruler or the terrain of a maze. */
  for (int i = 0; i < rows.count && !is_whole; i++)
    survey.is_likely &= !rows.items[i].is_run;
  /* Rows that stand apart, and have no blank among them, are some other list. */
  for (int i = cut.start.first + 1; i < cut.start.end && !survey.has_blank; i++)
    if (rows.items[i].is_apart)
      survey.is_likely = survey.has_shape = FALSE;
  survey.is_likely |= is_list(&rows);
  survey.has_shape &=
      is_whole && count_tiles(cut.goal) <= MZ_MOST_PLACES && check_one_puzzle(cut, NULL);
  return survey;
}

static gboolean recognise(GBytes *bytes G_GNUC_UNUSED) {
  return TRUE;
}

static gboolean read_puzzle(MzMazeFile *file, GBytes *bytes, const MzReading *reading G_GNUC_UNUSED,
                            MzProgress *progress G_GNUC_UNUSED, GError **error) {
  MzBoardRows rows = {0};
  Cut cut = {0};
  g_autoptr(GError) cause = NULL;
  if (cut_text(&rows, bytes, file, &cause))
    file->puzzle = read_rows(&rows, &cut, &cause);
  if (file->puzzle == NULL) {
    if (is_list(&rows))
      g_set_error_literal(
          error, MZ_ERROR, MZ_ERROR_INVALID,
          _("This is a list of boards, and not one puzzle. Copy one board from it."));
    else
      g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
  }
  file->is_lone_board = cut.goal.end == cut.goal.first;
  if (cut.size.width != cut.size.height && cut.start.end - cut.start.first == 1)
    mz_maze_file_add_doubt(file,
                           _("The size was read as %d rows of %d. If it is the other way round, "
                             "give the board row by row."),
                           cut.size.height, cut.size.width);
  return TRUE;
}

/* With a 0, the smallest board would read as a maze. */
static void write_board(GString *text, MzFrame frame, MzState board) {
  const int count = mz_frame_count(frame);
  for (int place = 0; place < count; place++) {
    const int tile = mz_tiles_get(board, place);
    if (tile == 0 && count == MOST_MAZE_NUMBERS)
      g_string_append_c(text, '_');
    else
      g_string_append_printf(text, "%*d", count > 10 ? 2 : 1, tile);
    g_string_append_c(text, (place + 1) % frame.width == 0 ? '\n' : ' ');
  }
}

static GBytes *write_puzzle(const MzMazeFile *file, MzProgress *progress G_GNUC_UNUSED,
                            GError **error G_GNUC_UNUSED) {
  const MzPuzzle *puzzle = file->puzzle;
  GString *text = g_string_new(NULL);
  write_board(text, puzzle->frame, puzzle->start);
  if (puzzle->goal != mz_tiles_in_order(puzzle->frame, FALSE))
    write_board(g_string_append_c(text, '\n'), puzzle->frame, puzzle->goal);
  return g_string_free_to_bytes(text);
}

const MzFormat mz_format_puzzle = {
    .id = "puzzle",
    .name = N_("Sliding puzzle"),
    .extension = ".txt",
    .kind = MZ_KIND_PUZZLE,
    .takes = MZ_TAKES_ENCODING,
    .recognise = recognise,
    .read = read_puzzle,
    .write = write_puzzle,
};
