/* Doubts about where the start and the goal are, and which is which. */
#include "mz-case.h"
#include "mz-format.h"
#include "mz-remarks.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  LEAST_LEVEL = 100, /* cells, below which the ends may well be neighbours */
};

/* A symbol that stands alone among another floor was put there for a reason. */
static void judge_lone_floor(const MzCase *self) {
  MzMazeFile *file = self->file;
  const MzSymbol *common = mz_case_find_symbol(file, (MzMeaning)MZ_FLOOR, NULL);
  const MzSymbol *rare = mz_case_find_symbol(file, (MzMeaning)MZ_FLOOR, common);
  const gboolean has_start = mz_case_find_symbol(file, MZ_MEANS_START, NULL) != NULL;
  const gboolean has_goal = mz_case_find_symbol(file, MZ_MEANS_GOAL, NULL) != NULL;
  if (file->doubts > 0 || rare == NULL || rare->count > 2 || *rare->text == ' ' ||
      mz_case_is_chosen(self, rare) || (has_start && has_goal))
    return;
  mz_maze_file_add_doubt(file, _("“%s” was read as floor, but it may mark an end."), rare->text);
  if (rare->count == 1)
    mz_case_offer_meaning(self, rare, has_start ? MZ_MEANS_GOAL : MZ_MEANS_START);
  mz_case_offer_meaning(self, rare, (MzMeaning)MZ_FLOOR);
}

/* Letters are initials in any language: S may be “sortie”, and G its guard. */
static void judge_initials(const MzCase *self) {
  MzMazeFile *file = self->file;
  const MzMaze *maze = &file->maze;
  const MzSymbol *goal = mz_case_find_symbol(file, MZ_MEANS_GOAL, NULL);
  if (file->doubts > 0 || goal == NULL || mz_case_is_chosen(self, goal))
    return;
  const MzSymbol *start = mz_case_find_symbol(file, MZ_MEANS_START, NULL);
  if (start != NULL && *start->text == 'P' && *goal->text == 'G' &&
      mz_case_measure(maze).is_framed) {
    mz_maze_file_add_doubt(file,
                           _("“G” was read as the goal, but beside a “P” it may be a ghost."));
    mz_case_offer_meaning(self, goal, MZ_MEANS_GOAL);
    mz_case_offer_meaning(self, goal, (MzMeaning)MZ_FLOOR);
  } else if (mz_maze_has_ends(maze) && mz_grid_size(maze->grid) >= LEAST_LEVEL &&
             ABS(maze->start.x - maze->goal.x) + ABS(maze->start.y - maze->goal.y) == 1 &&
             mz_case_measure(maze).is_framed) {
    mz_maze_file_add_doubt(
        file,
        _("The start and the goal are side by side. Check that their symbols mark the ends."));
  }
}

/* The quarter at the top left for a start, and at the bottom right for a goal. */
static gboolean is_in_usual_corner(const MzMaze *maze, gboolean is_start) {
  const MzPoint at = is_start ? maze->start : maze->goal;
  const int x = 2 * at.x + 1 - maze->grid->width;
  const int y = 2 * at.y + 1 - maze->grid->height;
  return is_start ? MAX(x, y) <= 0 : MIN(x, y) >= 0;
}

/* It is the pair that tells which mark is which: alone, an E may be the entrance, an A the
 * “Ausgang” and red the start. */
static void judge_lone_end(const MzCase *self) {
  MzMazeFile *file = self->file;
  const gboolean is_start = mz_point_is_set(file->maze.start);
  if (is_start == mz_point_is_set(file->maze.goal))
    return;
  const MzMeaning end = is_start ? MZ_MEANS_START : MZ_MEANS_GOAL;
  const MzSymbol *mark = mz_case_find_symbol(file, end, NULL);
  if (file->signs.is_drawing) {
    mz_maze_file_add_doubt(file, _("Only one end has a colour that Mazelens knows: green for the "
                                   "start, or red for the goal. Set both ends yourself."));
  } else if (file->doubts == 0 && mark != NULL && !mz_case_is_chosen(self, mark) &&
             strchr("AaEe", *mark->text) != NULL &&
             (!is_in_usual_corner(&file->maze, is_start) ||
              mz_case_measure(&file->maze).is_framed)) {
    mz_maze_file_add_doubt(file,
                           is_start ? _("No goal is marked, so “%s” may be the exit.")
                                    : _("No start is marked, so “%s” may be the entrance."),
                           mark->text);
    mz_case_offer_meaning(self, mark, is_start ? MZ_MEANS_GOAL : MZ_MEANS_START);
    mz_case_offer_meaning(self, mark, end);
  }
}

static void offer_ends(const MzCase *self, MzEndPair ends) {
  mz_maze_file_offer(self->file,
                     (MzAlternative){.has_ends = TRUE, .start = ends.start, .goal = ends.goal});
}

static MzEndPair complete(MzEndPair ends, const MzMaze *maze) {
  return (MzEndPair){mz_point_is_set(ends.start) ? ends.start : maze->start,
                     mz_point_is_set(ends.goal) ? ends.goal : maze->goal};
}

/* Coordinates are taken where they have names, and only one way of counting puts them on floor. */
static void judge_coordinates(const MzCase *self) {
  MzMazeFile *file = self->file;
  MzMaze *maze = &file->maze;
  const MzSymbol *start = mz_case_find_symbol(file, MZ_MEANS_START, NULL);
  const MzSymbol *goal = mz_case_find_symbol(file, MZ_MEANS_GOAL, NULL);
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
static gboolean has_romance_name(const MzCase *self) {
  g_autofree char *name =
      self->reading->path != NULL ? g_filename_display_basename(self->reading->path) : NULL;
  return name != NULL &&
         g_regex_match_simple("lab[ie]rint[oe]|labyrinthe", name, G_REGEX_CASELESS, 0);
}

/* S and E, 2 and 3, and green and red are each used both ways, but few mazes run backwards. */
static void judge_direction(const MzCase *self) {
  MzMazeFile *file = self->file;
  const MzMaze *maze = &file->maze;
  const MzSymbol *start = mz_case_find_symbol(file, MZ_MEANS_START, NULL);
  const MzSymbol *goal = mz_case_find_symbol(file, MZ_MEANS_GOAL, NULL);
  const gboolean is_guess = start != NULL && goal != NULL && !mz_case_is_chosen(self, start) &&
                            !mz_case_is_chosen(self, goal);
  const gboolean is_lettered =
      is_guess && g_ascii_toupper(*start->text) == 'S' && g_ascii_toupper(*goal->text) == 'E';
  const gboolean is_backwards = maze->goal.x <= maze->start.x && maze->goal.y <= maze->start.y;
  /* Two gaps are in reading order, whichever way they lie. */
  const gboolean is_leftwards = file->signs.has_colours && maze->goal.x < maze->start.x;
  if (mz_maze_has_ends(maze) &&
      (file->signs.has_goal_green || is_leftwards || (is_lettered && has_romance_name(self)) ||
       (is_backwards &&
        (is_lettered || (is_guess && *start->text == '2') || file->signs.is_drawing)))) {
    mz_maze_file_add_doubt(
        file, _("The marks of the start and the goal may be meant the other way round."));
    offer_ends(self, (MzEndPair){maze->goal, maze->start});
  }
}

void mz_doubt_ends(const MzCase *self) {
  if (self->text != NULL) {
    judge_lone_floor(self);
    judge_initials(self);
    judge_coordinates(self);
  }
  judge_lone_end(self);
  judge_direction(self);
}
