/* Doubts about what the symbols of a text mean. */
#include "mz-case.h"
#include "mz-format.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MOST_MARKS = 4,
};

/* A heading, row numbers and a line of coordinates also hold a 2 and a 3. */
static void judge_numbered_ends(const MzCase *self) {
  MzMazeFile *file = self->file;
  const MzSymbol *two = mz_case_find_symbol(file, MZ_MEANS_START, NULL);
  const MzSymbol *three = mz_case_find_symbol(file, MZ_MEANS_GOAL, NULL);
  if (two == NULL || three == NULL || *two->text != '2' || *three->text != '3' ||
      mz_case_is_chosen(self, two) || mz_case_is_chosen(self, three))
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

/* Beside a second floor, and more often than the wall. */
static gboolean may_be_wall(const MzSymbol *wall, const MzSymbol *floor) {
  return *floor->text == '0' && floor->count > wall->count;
}

static const MzSymbol *find_guessed_wall(const MzCase *self) {
  const GArray *symbols = self->file->symbols;
  for (guint i = 0; i < symbols->len; i++) {
    const MzSymbol *symbol = &g_array_index(symbols, MzSymbol, i);
    if (symbol->meaning == (MzMeaning)MZ_WALL && !symbol->is_unexplained &&
        !mz_case_is_chosen(self, symbol))
      return symbol;
  }
  return NULL;
}

static void judge_walls(const MzCase *self) {
  MzMazeFile *file = self->file;
  const MzSymbol *wall = mz_case_find_symbol(file, (MzMeaning)MZ_WALL, NULL);
  const MzSymbol *second = mz_case_find_symbol(file, (MzMeaning)MZ_WALL, wall);
  const MzSymbol *common = mz_case_find_symbol(file, (MzMeaning)MZ_FLOOR, NULL);
  /* Beside a wall that the user has named, the usual one may be anything. */
  const MzSymbol *guessed = find_guessed_wall(self);
  if (guessed == NULL)
    return;
  if (guessed->count == 1 && (second != NULL || strchr("#01", *guessed->text) == NULL) &&
      !mz_maze_has_ends(&file->maze)) {
    mz_maze_file_add_doubt(file, _("The only “%s” was read as a wall, but it may mark an end."),
                           guessed->text);
    mz_case_offer_meaning(self, guessed,
                          mz_point_is_set(file->maze.goal) ? MZ_MEANS_START : MZ_MEANS_GOAL);
  } else if (second != NULL && (common == NULL || strchr("*xX@", *guessed->text) != NULL)) {
    mz_maze_file_add_doubt(file,
                           _("Both “%s” and “%s” were read as walls, but one may be the floor."),
                           guessed->text, guessed == wall ? second->text : wall->text);
    if (common != NULL && !mz_case_is_chosen(self, common))
      mz_maze_file_offer(
          file, (MzAlternative){.symbols = {mz_symbol_recast(guessed, (MzMeaning)MZ_FLOOR),
                                            mz_symbol_recast(common, (MzMeaning)MZ_WALL)}});
    mz_case_offer_meaning(self, guessed, (MzMeaning)MZ_FLOOR);
    if (common != NULL)
      mz_case_offer_meaning(self, guessed, (MzMeaning)MZ_WALL);
  }
}

static void judge_floors(const MzCase *self) {
  MzMazeFile *file = self->file;
  const MzSymbol *wall = mz_case_find_symbol(file, (MzMeaning)MZ_WALL, NULL);
  const MzSymbol *common = mz_case_find_symbol(file, (MzMeaning)MZ_FLOOR, NULL);
  const MzSymbol *rare = mz_case_find_symbol(file, (MzMeaning)MZ_FLOOR, common);
  if (rare == NULL || mz_case_is_chosen(self, common) || mz_case_is_chosen(self, rare) ||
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
      mz_case_offer_meaning(self, order[i], (MzMeaning)MZ_WALL);
}

static void judge_marks(const MzCase *self, MzMeaning end, MzMeaning opposite) {
  const MzMeaning floor = (MzMeaning)MZ_FLOOR;
  const MzSymbol *common = mz_case_find_symbol(self->file, end, NULL);
  const MzSymbol *rare = mz_case_find_symbol(self->file, end, common);
  /* A letter that repeats may be a wall or an enemy. But a micromouse has four goals, and Pac-Man
   * any number of dots. */
  const gboolean is_many = common != NULL && common->count > MOST_MARKS;
  if (common != NULL && *common->text != '.' && !mz_case_is_chosen(self, common) &&
      (is_many || (common->count > 1 && rare == NULL && !self->reading->has_ends &&
                   self->file->format != &mz_format_thin))) {
    mz_maze_file_add_doubt(self->file, _("“%s” was read as an end, but it is in %s cells."),
                           common->text, MZ_COUNT(common->count));
    mz_case_offer_meaning(self, common, is_many ? (MzMeaning)MZ_WALL : end);
    mz_case_offer_meaning(self, common, floor);
    return;
  }
  if (rare == NULL || (mz_case_is_chosen(self, common) && mz_case_is_chosen(self, rare)))
    return;
  mz_maze_file_add_doubt(self->file,
                         end == MZ_MEANS_START ? _("Both “%s” and “%s” could mark the start.")
                                               : _("Both “%s” and “%s” could mark the goal."),
                         common->text, rare->text);
  /* Where the user has named this end, its usual mark may stand for the other. */
  const MzSymbol *usual = mz_case_is_chosen(self, common) ? rare : common;
  const MzSymbol *displaced = mz_case_find_symbol(self->file, opposite, NULL);
  if (mz_case_is_chosen(self, common) != mz_case_is_chosen(self, rare) &&
      (displaced == NULL || !mz_case_is_chosen(self, displaced)))
    mz_maze_file_offer(self->file,
                       (MzAlternative){.symbols = {mz_symbol_recast(usual, opposite),
                                                   mz_symbol_recast(displaced, floor)}});
  mz_case_offer_meaning(self, common, floor);
  mz_case_offer_meaning(self, rare, floor);
}

/* Digits are costs among dots, as Mazelens writes them. Elsewhere they number doors or players. */
static void judge_terrain(const MzCase *self) {
  MzMazeFile *file = self->file;
  const MzSymbol *floor = mz_case_find_symbol(file, (MzMeaning)MZ_FLOOR, NULL);
  const gboolean is_marked = mz_case_find_symbol(file, MZ_MEANS_START, NULL) != NULL &&
                             mz_case_find_symbol(file, MZ_MEANS_GOAL, NULL) != NULL;
  for (int cost = MZ_FLOOR + 1; cost <= MZ_MAX_TERRAIN && floor != NULL; cost++) {
    const MzSymbol *digit = mz_case_find_symbol(file, (MzMeaning)cost, NULL);
    if (digit == NULL || mz_case_is_chosen(self, digit))
      continue;
    const gboolean may_be_end = digit->count == 1 && !is_marked;
    if (strchr(".1", *floor->text) != NULL &&
        !(may_be_end && mz_case_measure(&file->maze).is_framed))
      continue;
    mz_maze_file_add_doubt(file, _("“%s” was read as a cost of terrain, but it may be a mark."),
                           digit->text);
    if (may_be_end)
      mz_case_offer_meaning(
          self, digit,
          mz_case_find_symbol(file, MZ_MEANS_START, NULL) == NULL ? MZ_MEANS_START : MZ_MEANS_GOAL);
    mz_case_offer_meaning(self, digit, (MzMeaning)MZ_FLOOR);
    mz_case_offer_meaning(self, digit, (MzMeaning)cost);
  }
}

/* One symbol out of its column keeps the spaces between the others from being left out. */
static void judge_spacing(const MzCase *self) {
  const MzGrid *grid = self->file->maze.grid;
  const MzSymbol *floor = mz_case_find_symbol(self->file, (MzMeaning)MZ_FLOOR, NULL);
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
  if (walls[rare] > 0 && mz_is_share(walls[!rare], walls[0] + walls[1], MZ_SPACED_PERCENT))
    mz_maze_file_add_doubt(self->file,
                           _("Every second column is nearly blank, and was read as floor. If it is "
                             "only the space between cells, move the wall at %s into line."),
                           MZ_POINT(last[rare]));
}

void mz_doubt_symbols(const MzCase *self) {
  judge_numbered_ends(self);
  judge_walls(self);
  judge_floors(self);
  judge_marks(self, MZ_MEANS_START, MZ_MEANS_GOAL);
  judge_marks(self, MZ_MEANS_GOAL, MZ_MEANS_START);
  judge_terrain(self);
  judge_spacing(self);
}
