#include "mz-doubt.h"

#include "mz-detection.h"
#include "mz-picture-file.h"
#include "mz-pieces.h"
#include "mz-remarks.h"
#include "mz-symbols.h"
#include "mz-tally.h"
#include "mz-text-shapes.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  FRAME_PERCENT = 75, /* of the border, apart from the ends */
  WHOLE_PERCENT = 90, /* of the floor, in one piece */
  MOSTLY_PERCENT = 70,
  SPACED_PERCENT = 95, /* of the walls, in every second column */
  BROKEN_PERCENT = 50,
  ROOMY_PERCENT = 25, /* of the cells within any outer wall, that are floor */
  MANY_PIECES = 20,
  MOST_MARKS = 4,
  SMALLEST_JUDGED = 4, /* cells a side, below which any shape comes about by chance */
  LEAST_PICTURE = 50,  /* pixels a side, below which broad shapes may well be cells */
  BROAD_RUN = 4,
  LEAST_ROOMED = 10, /* cells a side */
  LEAST_LEVEL = 100, /* cells, below which the ends may well be neighbours */
};

typedef struct {
  MzMazeFile *file;
  GBytes *bytes;
  GBytes *text; /* the same decoded, or NULL for a picture, a map or a level */
  const MzReading *reading;
  MzProgress *progress;
} Case;

static gboolean is_share(gsize part, gsize all, int percent) {
  return 100 * (guint64)part >= (guint64)percent * all;
}

static gboolean has_ends(const MzMaze *maze) {
  return mz_point_is_set(maze->start) && mz_point_is_set(maze->goal);
}

/* What was left out */

/* The numbers and the symbols of walls and floor in a line. */
static gsize count_cells(const MzLine *line) {
  const char *const end = line->text + line->length;
  gsize entries = 0;
  gsize digits = 0;
  gsize symbols = 0;
  gboolean in_number = FALSE;
  for (const char *at = line->text; at < end;) {
    const gunichar character = mz_take_character(&at);
    const gboolean is_digit = character >= '0' && character <= '9';
    digits += is_digit;
    entries += is_digit && !in_number;
    in_number = is_digit || (in_number && mz_is_one_of(".eE+-", character));
    symbols += !in_number && mz_is_one_of(MZ_WALL_SYMBOLS MZ_FLOOR_SYMBOLS, character);
  }
  return symbols + (entries > 1 ? entries : digits);
}

static gboolean judge_extent(const Case *self, GError **error) {
  const MzGrid *grid = self->file->maze.grid;
  if (g_bytes_get_size(self->bytes) < 2 * mz_grid_size(grid))
    return TRUE;
  g_autoptr(GArray) lines = mz_lines_split_head(self->text);
  gsize cells = 0;
  gboolean has_words = FALSE;
  for (guint i = 0; i < lines->len; i++)
    if (mz_line_has_word(&g_array_index(lines, MzLine, i)))
      has_words = TRUE;
    else
      cells += count_cells(&g_array_index(lines, MzLine, i));
  /* A size and two ends are no second maze. */
  const gboolean is_sliver = MIN(grid->width, grid->height) == 1;
  const gboolean is_stray =
      is_sliver && has_words && !has_ends(&self->file->maze) && mz_grid_count(grid, MZ_WALL) == 0;
  if (!is_stray && cells < 2 * mz_grid_size(grid) + (is_sliver ? 2 : 0))
    return TRUE;
  if (is_sliver)
    return mz_symbols_fail_layout(error);
  mz_maze_file_add_doubt(self->file,
                         _("Half or more of the file’s numbers and symbols were left out. If the "
                           "%d × %d cells are not the maze, save the maze in a file of its own."),
                         grid->width, grid->height);
  return TRUE;
}

/* Symbols */

/* The commonest symbol with a meaning, other than `except`; or NULL. */
static const MzSymbol *find_symbol(const MzMazeFile *file, MzMeaning meaning,
                                   const MzSymbol *except) {
  const MzSymbol *found = NULL;
  for (guint i = 0; i < file->symbols->len; i++) {
    const MzSymbol *symbol = &g_array_index(file->symbols, MzSymbol, i);
    if (symbol->meaning == meaning && symbol != except && !symbol->is_unexplained &&
        (found == NULL || symbol->count > found->count))
      found = symbol;
  }
  return found;
}

static gboolean is_chosen(const Case *self, const MzSymbol *symbol) {
  return mz_tally_find_choice(self->reading, symbol->text) != NULL;
}

static MzSymbol recast(const MzSymbol *symbol, MzMeaning meaning) {
  MzSymbol other = {.meaning = meaning};
  if (symbol != NULL)
    memcpy(other.text, symbol->text, sizeof other.text);
  return other;
}

/* The meaning that it has settles the doubt too, but the preview shows that one as read. */
static void offer_meaning(const Case *self, const MzSymbol *symbol, MzMeaning meaning) {
  if (!is_chosen(self, symbol) && (meaning != symbol->meaning || self->reading->names_flags))
    mz_maze_file_offer(self->file, (MzAlternative){.symbols = {recast(symbol, meaning)}});
}

static void judge_marks(const Case *self, MzMeaning end, MzMeaning opposite) {
  const MzMeaning floor = (MzMeaning)MZ_FLOOR;
  const MzSymbol *common = find_symbol(self->file, end, NULL);
  const MzSymbol *rare = find_symbol(self->file, end, common);
  /* A letter that repeats may be a wall or an enemy. But a micromouse has four goals, and Pac-Man
   * any number of dots. */
  const gboolean is_many = common != NULL && common->count > MOST_MARKS;
  if (common != NULL && *common->text != '.' && !is_chosen(self, common) &&
      (is_many || (common->count > 1 && rare == NULL && !self->reading->has_ends &&
                   self->file->format != &mz_format_thin))) {
    mz_maze_file_add_doubt(self->file, _("“%s” was read as an end, but it is in %s cells."),
                           common->text, MZ_COUNT(common->count));
    offer_meaning(self, common, is_many ? (MzMeaning)MZ_WALL : end);
    offer_meaning(self, common, floor);
    return;
  }
  if (rare == NULL || (is_chosen(self, common) && is_chosen(self, rare)))
    return;
  mz_maze_file_add_doubt(self->file,
                         end == MZ_MEANS_START ? _("Both “%s” and “%s” could mark the start.")
                                               : _("Both “%s” and “%s” could mark the goal."),
                         common->text, rare->text);
  /* Where the user has named this end, its usual mark may stand for the other. */
  const MzSymbol *usual = is_chosen(self, common) ? rare : common;
  const MzSymbol *displaced = find_symbol(self->file, opposite, NULL);
  if (is_chosen(self, common) != is_chosen(self, rare) &&
      (displaced == NULL || !is_chosen(self, displaced)))
    mz_maze_file_offer(self->file, (MzAlternative){.symbols = {recast(usual, opposite),
                                                               recast(displaced, floor)}});
  offer_meaning(self, common, floor);
  offer_meaning(self, rare, floor);
}

/* Beside a second floor, and more often than the wall. */
static gboolean may_be_wall(const MzSymbol *wall, const MzSymbol *floor) {
  return *floor->text == '0' && floor->count > wall->count;
}

static void judge_walls(const Case *self) {
  MzMazeFile *file = self->file;
  const MzSymbol *wall = find_symbol(file, (MzMeaning)MZ_WALL, NULL);
  const MzSymbol *second = find_symbol(file, (MzMeaning)MZ_WALL, wall);
  const MzSymbol *common = find_symbol(file, (MzMeaning)MZ_FLOOR, NULL);
  const MzSymbol *rare = find_symbol(file, (MzMeaning)MZ_FLOOR, common);
  /* Beside a wall that the user has named, the usual one may be anything. */
  const MzSymbol *guessed = wall != NULL && is_chosen(self, wall) ? second : wall;
  if (guessed != NULL && !is_chosen(self, guessed)) {
    if (guessed->count == 1 && (second != NULL || strchr("#01", *guessed->text) == NULL) &&
        !has_ends(&file->maze)) {
      mz_maze_file_add_doubt(file, _("The only “%s” was read as a wall, but it may mark an end."),
                             guessed->text);
      offer_meaning(self, guessed,
                    mz_point_is_set(file->maze.goal) ? MZ_MEANS_START : MZ_MEANS_GOAL);
    } else if (second != NULL && common == NULL) {
      mz_maze_file_add_doubt(file,
                             _("Both “%s” and “%s” were read as walls, but one may be the floor."),
                             wall->text, second->text);
      offer_meaning(self, guessed, (MzMeaning)MZ_FLOOR);
    }
  }
  if (rare == NULL || is_chosen(self, common) || is_chosen(self, rare) ||
      (wall != NULL && *common->text != '1' && *rare->text != '1' && !may_be_wall(wall, common) &&
       !may_be_wall(wall, rare)))
    return;
  mz_maze_file_add_doubt(file, _("Both “%s” and “%s” were read as floor, but one may be the wall."),
                         common->text, rare->text);
  /* A 1 is the likeliest wall, a dot the least, and a space is none. */
  const gboolean swap = *rare->text == '1' || strchr(" .", *common->text) != NULL;
  const MzSymbol *const order[] = {swap ? rare : common, swap ? common : rare};
  for (gsize i = 0; i < G_N_ELEMENTS(order); i++)
    if (*order[i]->text != ' ')
      offer_meaning(self, order[i], (MzMeaning)MZ_WALL);
}

/* One symbol out of its column keeps the spaces between the others from being left out. */
static void judge_spacing(const Case *self) {
  const MzGrid *grid = self->file->maze.grid;
  const MzSymbol *floor = find_symbol(self->file, (MzMeaning)MZ_FLOOR, NULL);
  if (floor == NULL || *floor->text != ' ')
    return;
  gsize walls[2] = {0};
  MzPoint last[2] = {0};
  for (MzPoint at = {0}; at.y < grid->height; at.y++)
    for (at.x = 0; at.x < grid->width; at.x++)
      if (mz_grid_get(grid, at) == MZ_WALL) {
        walls[at.x % 2]++;
        last[at.x % 2] = at;
      }
  const int rare = walls[1] < walls[0];
  if (walls[rare] > 0 && is_share(walls[!rare], walls[0] + walls[1], SPACED_PERCENT))
    mz_maze_file_add_doubt(self->file,
                           _("Every second column is nearly blank, and was read as floor. If it is "
                             "only the space between cells, move the wall at %s into line."),
                           MZ_POINT(last[rare]));
}

/* Shape */

typedef struct {
  gboolean is_framed;
  gboolean is_whole;
  gboolean is_roomy;
  gboolean is_mostly_whole;
  MzPieces pieces; /* it joins the ends or, without them, the top left and the bottom right */
} Shape;

static Shape measure_shape(const MzMaze *maze) {
  const MzGrid *grid = maze->grid;
  gsize border = 0;
  gsize walls = 0;
  for (int y = 0; y < grid->height; y++) {
    const int step = y == 0 || y == grid->height - 1 ? 1 : MAX(grid->width - 1, 1);
    for (MzPoint at = {0, y}; at.x < grid->width; at.x += step) {
      border += !mz_point_equal(at, maze->start) && !mz_point_equal(at, maze->goal);
      walls += mz_grid_get(grid, at) == MZ_WALL;
    }
  }
  const MzPieces pieces =
      has_ends(maze)
          ? mz_pieces_find(grid, maze->start, maze->goal)
          : mz_pieces_find(grid, (MzPoint){0, 0}, (MzPoint){grid->width - 1, grid->height - 1});
  return (Shape){is_share(walls, border, FRAME_PERCENT),
                 is_share(pieces.largest, pieces.floor, WHOLE_PERCENT),
                 is_share(pieces.floor, mz_grid_size(grid) - walls, ROOMY_PERCENT),
                 is_share(pieces.largest, pieces.floor, MOSTLY_PERCENT), pieces};
}

/* As a generator lays them out, in every second cell of every second row. */
static gboolean has_rooms(const MzGrid *grid) {
  for (int y = 1; y < grid->height - 2; y += 2)
    for (int x = 1; x < grid->width - 2; x += 2)
      if (mz_grid_get(grid, (MzPoint){x, y}) == MZ_WALL)
        return FALSE;
  return MIN(grid->width, grid->height) > LEAST_ROOMED;
}

/* Why walls and floor may be the other way round; or NULL. */
static const char *compare_inverse(const MzMaze *maze, Shape shape, const MzMaze *inverse,
                                   Shape other) {
  if (has_ends(inverse) && !other.pieces.joins)
    return NULL;
  if (has_ends(maze) && has_ends(inverse) && !shape.pieces.joins)
    return _("No path joins the start and the goal, but one does with walls and floor swapped.");
  if (other.is_framed && other.is_whole && other.is_roomy && !(shape.is_framed && shape.is_whole))
    return _("With walls and floor swapped this looks more like a maze: a wall all round, and the "
             "floor in one piece.");
  if (other.is_framed && has_rooms(inverse->grid))
    return _("With walls and floor swapped this is a grid of rooms with a wall all round.");
  if (!has_ends(maze) && !shape.is_framed && !shape.pieces.joins && other.pieces.joins)
    return _("No path joins the top left and the bottom right, but one does with walls and floor "
             "swapped.");
  if (!shape.pieces.joins && !is_share(shape.pieces.largest, shape.pieces.floor, BROKEN_PERCENT) &&
      other.is_roomy && other.is_mostly_whole)
    return _("The floor falls into pieces, but with walls and floor swapped most of it is joined.");
  return NULL;
}

/* NULL if that gives no maze. */
static MzMazeFile *try_reading(const Case *self, MzAlternative alternative) {
  MzReading reading = *self->reading;
  reading.invert |= alternative.invert;
  reading.threshold = MAX(reading.threshold, alternative.threshold);
  g_autoptr(MzMazeFile) other = mz_detection_read(self->bytes, &reading, self->progress, NULL);
  return other != NULL && other->maze.grid != NULL ? g_steal_pointer(&other) : NULL;
}

/* Whether something shows that a matrix is not the other way round. */
static gboolean is_evident(const MzMaze *maze, Shape shape, Shape other) {
  if (shape.pieces.joins && (shape.is_framed || !has_ends(maze) || !other.pieces.joins))
    return TRUE;
  if (shape.is_framed)
    return shape.is_roomy && shape.is_mostly_whole;
  if (has_ends(maze) && other.pieces.joins && other.is_whole)
    return FALSE;
  /* Walls lie scattered, where corridors would hang together. */
  return shape.pieces.largest > other.pieces.largest &&
         (shape.is_whole ? !other.is_whole || !other.is_roomy
                         : shape.is_mostly_whole && !other.is_mostly_whole);
}

/* Dark is nearly always the wall, but 1 is the floor of a great many matrices. So a picture is in
 * doubt on some sign against it, and a matrix also for want of one in its favour. */
static void judge_inverse(const Case *self, Shape shape) {
  MzMazeFile *file = self->file;
  const MzMaze *maze = &file->maze;
  const gboolean is_matrix = file->format == &mz_format_csv;
  const MzSymbol *wall = find_symbol(file, (MzMeaning)MZ_WALL, NULL);
  if (self->reading->invert || (wall != NULL && is_chosen(self, wall)))
    return;
  const char *cause = NULL;
  if (is_matrix && mz_remarks_name_wall(self->text, 0))
    cause = _("The text beside the matrix seems to say that 0 is the wall.");
  else if ((is_matrix && mz_remarks_name_wall(self->text, 1)) ||
           (shape.is_framed && shape.is_whole &&
            (shape.pieces.joins || (!has_ends(maze) && (shape.is_roomy || !is_matrix)))))
    return;
  const MzAlternative alternative = {.invert = TRUE};
  g_autoptr(MzMazeFile) inverse = try_reading(self, alternative);
  if (inverse == NULL)
    return;
  const Shape other = measure_shape(&inverse->maze);
  if (cause == NULL && MIN(maze->grid->width, maze->grid->height) >= SMALLEST_JUDGED)
    cause = compare_inverse(maze, shape, &inverse->maze, other);
  if (cause == NULL && is_matrix && !is_evident(maze, shape, other))
    cause = _("1 was read as a wall, but nothing shows that it is not the floor.");
  if (cause == NULL)
    return;
  mz_maze_file_add_doubt(file, "%s", cause);
  mz_maze_file_offer(file, alternative);
  if (is_matrix)
    offer_meaning(self, &(MzSymbol){.text = "1", .meaning = (MzMeaning)MZ_WALL},
                  (MzMeaning)MZ_WALL);
}

/* Ends */

/* Digits are costs among dots, as Mazelens writes them. Elsewhere they number doors or players. */
static void judge_terrain(const Case *self) {
  MzMazeFile *file = self->file;
  const MzSymbol *floor = find_symbol(file, (MzMeaning)MZ_FLOOR, NULL);
  const gboolean is_marked = find_symbol(file, MZ_MEANS_START, NULL) != NULL &&
                             find_symbol(file, MZ_MEANS_GOAL, NULL) != NULL;
  for (int cost = MZ_FLOOR + 1; cost <= MZ_MAX_TERRAIN && floor != NULL; cost++) {
    const MzSymbol *digit = find_symbol(file, (MzMeaning)cost, NULL);
    if (digit == NULL || is_chosen(self, digit))
      continue;
    const gboolean may_be_end = digit->count == 1 && !is_marked;
    if (strchr(".1", *floor->text) != NULL && !(may_be_end && measure_shape(&file->maze).is_framed))
      continue;
    mz_maze_file_add_doubt(file, _("“%s” was read as a cost of terrain, but it may be a mark."),
                           digit->text);
    if (may_be_end)
      offer_meaning(self, digit,
                    find_symbol(file, MZ_MEANS_START, NULL) == NULL ? MZ_MEANS_START
                                                                    : MZ_MEANS_GOAL);
    offer_meaning(self, digit, (MzMeaning)MZ_FLOOR);
    offer_meaning(self, digit, (MzMeaning)cost);
  }
}

/* A symbol that stands alone among another floor was put there for a reason. */
static void judge_lone_floor(const Case *self) {
  MzMazeFile *file = self->file;
  const MzSymbol *common = find_symbol(file, (MzMeaning)MZ_FLOOR, NULL);
  const MzSymbol *rare = find_symbol(file, (MzMeaning)MZ_FLOOR, common);
  const gboolean has_start = find_symbol(file, MZ_MEANS_START, NULL) != NULL;
  const gboolean has_goal = find_symbol(file, MZ_MEANS_GOAL, NULL) != NULL;
  if (file->doubts > 0 || rare == NULL || rare->count > 2 || *rare->text == ' ' ||
      is_chosen(self, rare) || (has_start && has_goal))
    return;
  mz_maze_file_add_doubt(file, _("“%s” was read as floor, but it may mark an end."), rare->text);
  if (rare->count == 1)
    offer_meaning(self, rare, has_start ? MZ_MEANS_GOAL : MZ_MEANS_START);
  offer_meaning(self, rare, (MzMeaning)MZ_FLOOR);
}

/* A heading, row numbers and a line of coordinates also hold a 2 and a 3. */
static void judge_numbered_ends(const Case *self) {
  MzMazeFile *file = self->file;
  const MzSymbol *two = find_symbol(file, MZ_MEANS_START, NULL);
  const MzSymbol *three = find_symbol(file, MZ_MEANS_GOAL, NULL);
  if (two == NULL || three == NULL || *two->text != '2' || *three->text != '3' ||
      is_chosen(self, two) || is_chosen(self, three))
    return;
  const MzPoint start = file->maze.start;
  const MzPoint goal = file->maze.goal;
  if ((start.x == 0 && goal.x == 0) ||
      (start.y == goal.y && (start.y == 0 || start.y == file->maze.grid->height - 1)))
    mz_maze_file_add_doubt(file,
                           _("The 2 at %s and the 3 at %s were read as the start and goal. If they "
                             "belong to a heading, row numbers or coordinates, remove those."),
                           MZ_POINT(start), MZ_POINT(goal));
}

static void offer_ends(const Case *self, MzEndPair ends) {
  mz_maze_file_offer(self->file,
                     (MzAlternative){.has_ends = TRUE, .start = ends.start, .goal = ends.goal});
}

static MzEndPair complete(MzEndPair ends, const MzMaze *maze) {
  return (MzEndPair){mz_point_is_set(ends.start) ? ends.start : maze->start,
                     mz_point_is_set(ends.goal) ? ends.goal : maze->goal};
}

/* Coordinates are taken where they have names, and only one way of counting puts them on floor. */
static void judge_coordinates(const Case *self) {
  MzMazeFile *file = self->file;
  MzMaze *maze = &file->maze;
  const MzSymbol *start = find_symbol(file, MZ_MEANS_START, NULL);
  const MzSymbol *goal = find_symbol(file, MZ_MEANS_GOAL, NULL);
  if (start != NULL && goal != NULL)
    return;
  const MzStatedEnds stated = mz_remarks_find_ends(
      self->text, maze->grid, file->format == &mz_format_thin || file->format == &mz_format_rooms);
  for (int i = 0; i < stated.count; i++) {
    const MzEndPair ends = complete(stated.pairs[i], maze);
    if (mz_point_equal(ends.start, maze->start) && mz_point_equal(ends.goal, maze->goal))
      return;
  }
  const MzEndPair only = stated.pairs[0];
  if (stated.is_named && stated.count == 1 && !mz_point_is_set(maze->start) &&
      !mz_point_is_set(maze->goal) && mz_pieces_find(maze->grid, only.start, only.goal).joins) {
    maze->start = only.start;
    maze->goal = only.goal;
    mz_maze_file_add_note(file, _("The text gives the start and the goal, at %s and %s."),
                          MZ_POINT(only.start), MZ_POINT(only.goal));
  } else if (stated.exist) {
    const MzEndPair rest = complete(only, maze);
    const int count = mz_point_is_set(rest.start) && mz_point_is_set(rest.goal) ? stated.count : 0;
    mz_maze_file_add_doubt(file, "%s",
                           count > 0
                               ? _("Numbers beside the maze may give its ends, and were left out.")
                               : _("Numbers beside the maze may give an end, and were left out. "
                                   "Check the walls, and set both ends yourself."));
    for (int i = 0; i < count; i++)
      offer_ends(self, complete(stated.pairs[i], maze));
  }
}

/* In Spanish, Portuguese and French, E is the way in and S the way out. */
static gboolean has_romance_name(const Case *self) {
  g_autofree char *name =
      self->reading->path != NULL ? g_filename_display_basename(self->reading->path) : NULL;
  return name != NULL &&
         g_regex_match_simple("lab[ie]rint[oe]|labyrinthe", name, G_REGEX_CASELESS, 0);
}

/* S and E, 2 and 3, and green and red are each used both ways, but few mazes run backwards. */
static void judge_direction(const Case *self) {
  MzMazeFile *file = self->file;
  const MzMaze *maze = &file->maze;
  const MzSymbol *start = find_symbol(file, MZ_MEANS_START, NULL);
  const MzSymbol *goal = find_symbol(file, MZ_MEANS_GOAL, NULL);
  const gboolean is_guess =
      start != NULL && goal != NULL && !is_chosen(self, start) && !is_chosen(self, goal);
  const gboolean is_lettered =
      is_guess && g_ascii_toupper(*start->text) == 'S' && g_ascii_toupper(*goal->text) == 'E';
  const gboolean is_backwards = maze->goal.x <= maze->start.x && maze->goal.y <= maze->start.y;
  /* Two gaps are in reading order, whichever way they lie. */
  const gboolean is_leftwards = file->signs.has_colours && maze->goal.x < maze->start.x;
  if (has_ends(maze) &&
      (file->signs.has_goal_green || is_leftwards || (is_lettered && has_romance_name(self)) ||
       (is_backwards &&
        (is_lettered || (is_guess && *start->text == '2') || file->signs.is_drawing)))) {
    mz_maze_file_add_doubt(
        file, _("The marks of the start and the goal may be meant the other way round."));
    offer_ends(self, (MzEndPair){maze->goal, maze->start});
  }
}

/* Without a B, an A may stand for “arrivée” or “Ausgang”. */
static void judge_lone_start(const Case *self) {
  MzMazeFile *file = self->file;
  const MzSymbol *start = find_symbol(file, MZ_MEANS_START, NULL);
  if (file->doubts > 0 || start == NULL || is_chosen(self, start) || has_ends(&file->maze) ||
      g_ascii_toupper(*start->text) != 'A' || !measure_shape(&file->maze).is_framed)
    return;
  mz_maze_file_add_doubt(file, _("No goal is marked, so “%s” may be the exit."), start->text);
  offer_meaning(self, start, MZ_MEANS_GOAL);
  offer_meaning(self, start, MZ_MEANS_START);
}

/* Letters are initials in any language: E may be the entrance, or S “sortie” and G its guard. */
static void judge_initials(const Case *self) {
  MzMazeFile *file = self->file;
  const MzMaze *maze = &file->maze;
  const MzSymbol *goal = find_symbol(file, MZ_MEANS_GOAL, NULL);
  if (file->doubts > 0 || goal == NULL || is_chosen(self, goal))
    return;
  const MzSymbol *start = find_symbol(file, MZ_MEANS_START, NULL);
  if (start != NULL && *start->text == 'P' && *goal->text == 'G' && measure_shape(maze).is_framed) {
    mz_maze_file_add_doubt(file,
                           _("“G” was read as the goal, but beside a “P” it may be a ghost."));
    offer_meaning(self, goal, MZ_MEANS_GOAL);
    offer_meaning(self, goal, (MzMeaning)MZ_FLOOR);
  } else if (!has_ends(maze) && g_ascii_strcasecmp(goal->text, "E") == 0 &&
             measure_shape(maze).is_framed) {
    mz_maze_file_add_doubt(file, _("No start is marked, so “%s” may be the entrance."), goal->text);
    offer_meaning(self, goal, MZ_MEANS_START);
  } else if (has_ends(maze) && mz_grid_size(maze->grid) >= LEAST_LEVEL &&
             ABS(maze->start.x - maze->goal.x) + ABS(maze->start.y - maze->goal.y) == 1 &&
             measure_shape(maze).is_framed) {
    mz_maze_file_add_doubt(
        file,
        _("The start and the goal are side by side. Check that their symbols mark the ends."));
  }
}

/* Maps and levels */

/* Where one layer has both walls and ground, only its few holes are left as floor. */
static void judge_floor(const Case *self) {
  MzMazeFile *file = self->file;
  const gsize size = mz_grid_size(file->maze.grid);
  const gsize walls = mz_grid_count(file->maze.grid, MZ_WALL);
  if (!(file->format->takes & MZ_TAKES_LAYERS)) {
    if (walls == size)
      mz_maze_file_add_doubt(file,
                             _("Every cell was read as a wall. Check the thresholds, and whether "
                               "unknown space should be floor."));
  } else if (walls == size ||
             (is_share(walls, size, FRAME_PERCENT) && !measure_shape(&file->maze).is_whole)) {
    mz_maze_file_add_doubt(
        file, _("All or most cells were read as walls. If one layer holds both walls and "
                "ground, give the walls’ tiles the property “collides” in Tiled."));
  }
}

/* Pictures */

/* Whether walls and floor are many pixels across, as they are not where each pixel is a cell. */
static gboolean is_broad(const MzGrid *grid) {
  gsize changes = 0;
  for (gsize i = 1; i < mz_grid_size(grid); i++)
    changes += grid->cells[i] != grid->cells[i - 1];
  return MAX(grid->width, grid->height) >= LEAST_PICTURE &&
         BROAD_RUN * changes < mz_grid_size(grid);
}

/* Whether, among many, walls begin and end only at every second cell. */
static gboolean is_doubled(const MzGrid *grid) {
  gsize edges[2] = {0};
  for (MzPoint at = {0}; at.y < grid->height; at.y++)
    for (at.x = 1; at.x < grid->width; at.x++)
      edges[at.x % 2] += mz_grid_get(grid, at) != mz_grid_get(grid, (MzPoint){at.x - 1, at.y});
  return edges[0] + edges[1] >= LEAST_LEVEL &&
         is_share(MAX(edges[0], edges[1]), edges[0] + edges[1], SPACED_PERCENT);
}

/* A third shade is no matter where it changes no cell, as with the lines of squared paper. */
static void judge_shades(const Case *self, Shape shape) {
  MzMazeFile *file = self->file;
  if (!file->signs.has_third_shade || self->reading->threshold > 0)
    return;
  const MzAlternative alternative = {.threshold = file->signs.other_threshold};
  g_autoptr(MzMazeFile) other = alternative.threshold > 0 ? try_reading(self, alternative) : NULL;
  if (other != NULL && mz_maze_equal(&other->maze, &file->maze) && !other->signs.has_no_cells)
    return;
  mz_maze_file_add_doubt(
      file,
      _("The picture has a third shade or colour, which may be wall, floor or an "
        "end. What has a lightness below %d of 255 was read as dark."),
      file->threshold);
  const gboolean was_joined = has_ends(&file->maze) && shape.pieces.joins;
  if (other != NULL && (!was_joined || measure_shape(&other->maze).pieces.joins))
    mz_maze_file_offer(file, alternative);
}

static void judge_picture(const Case *self, Shape shape) {
  MzMazeFile *file = self->file;
  const MzPictureSigns *signs = &file->signs;
  if (signs->has_no_cells && is_broad(file->maze.grid))
    mz_maze_file_add_doubt(file, _("No grid of cells was found, so each pixel is one cell. If the "
                                   "picture shows more than the maze, crop it."));
  else if (signs->has_no_cells)
    mz_maze_file_add_note(file, _("No enlarged grid was found, so each pixel is one cell."));
  if (signs->is_drawing && !has_ends(&file->maze) &&
      shape.pieces.floor % mz_grid_size(file->maze.grid) == 0)
    mz_maze_file_add_doubt(file, _("The whole picture was read as one shade. Check that it shows a "
                                   "maze, and the threshold."));
  if (signs->is_drawing && file->cell_size > 1 && self->reading->cell_size == 0 &&
      is_doubled(file->maze.grid))
    mz_maze_file_add_doubt(file, _("Each wall and corridor was read as two cells wide, so lengths "
                                   "may be doubled. Check the size of a cell."));
  if (signs->has_caption && !shape.is_framed)
    mz_maze_file_add_doubt(file, _("What was left out as a caption may be part of the maze, which "
                                   "has no wall all round. Check its edges."));
  if (signs->has_surplus)
    mz_maze_file_add_doubt(file, _("Of several patches of one colour, the first was taken as an "
                                   "end and the others are floor. Check the start and the goal."));
  if (file->doubts == 0 && has_ends(&file->maze) && !shape.pieces.joins)
    mz_maze_file_add_doubt(file, _("No path joins the start and the goal. Check that no mark, line "
                                   "or label was read as a wall."));
}

static void judge_shape(const Case *self) {
  MzMazeFile *file = self->file;
  const Shape shape = measure_shape(&file->maze);
  if (file->signs.is_drawing && mz_picture_file_is_animated(self->bytes))
    mz_maze_file_add_doubt(file, _("Only the first frame of the animation was read. If another "
                                   "shows the maze, save that as a picture."));
  judge_shades(self, shape);
  if ((file->format->takes & MZ_TAKES_INVERT) &&
      (file->doubts == 0 || !file->signs.has_third_shade))
    judge_inverse(self, shape);
  if (file->format != &mz_format_thin)
    judge_picture(self, shape);
  if (file->doubts == 0 && shape.pieces.count >= MANY_PIECES &&
      !is_share(shape.pieces.largest, shape.pieces.floor, ROOMY_PERCENT))
    mz_maze_file_add_doubt(file,
                           _("The floor falls into %s separate pieces. Check that the file holds a "
                             "maze, and nothing else."),
                           MZ_COUNT(shape.pieces.count));
}

gboolean mz_doubt_judge(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                        MzProgress *progress, GError **error) {
  const gboolean is_text = (file->format->takes & (MZ_TAKES_SYMBOLS | MZ_TAKES_NORTH)) != 0;
  g_autoptr(GBytes) text = is_text ? mz_lines_decode(bytes, reading->encoding, error) : NULL;
  if (is_text && text == NULL)
    return FALSE;
  const Case self = {file, bytes, text, reading, progress};
  if (file->format->takes & MZ_TAKES_SYMBOLS) {
    if (!judge_extent(&self, error))
      return FALSE;
    judge_numbered_ends(&self);
    judge_walls(&self);
    judge_marks(&self, MZ_MEANS_START, MZ_MEANS_GOAL);
    judge_marks(&self, MZ_MEANS_GOAL, MZ_MEANS_START);
    judge_terrain(&self);
    judge_spacing(&self);
  }
  if (file->format->takes & (MZ_TAKES_LAYERS | MZ_TAKES_UNKNOWN))
    judge_floor(&self);
  if (file->format == &mz_format_csv || file->format == &mz_format_thin || file->signs.is_drawing)
    judge_shape(&self);
  if (is_text && !reading->has_ends) {
    judge_lone_floor(&self);
    judge_initials(&self);
    judge_lone_start(&self);
    judge_coordinates(&self);
  }
  if (!reading->has_ends)
    judge_direction(&self);
  return mz_progress_report(progress, 1, 1, error);
}
