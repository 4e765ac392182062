/* The rules of a maze in words. */
#include "mz-grid-space.h"
#include "mz-notation.h"
#include "mz-prose.h"

#include <glib/gi18n.h>

static void say(GString *prose, const char *sentence) {
  mz_prose_add(prose, "%s", sentence);
}

static const char *write_cost(char *buffer, const MzGridSpace *self, MzCost cost) {
  return mz_text_decimal(buffer, (double)cost / (double)self->space.unit, 3);
}

#define COST(self, cost) write_cost((char[MZ_NUMBER_SIZE]){0}, self, cost)

static void tell_cells(GString *prose, const MzGridSpace *self) {
  const MzMaze *maze = mz_world_get_maze(self->space.world);
  const MzOptions *rules = &self->space.rules;
  g_autofree char *notation = mz_notation_explain(rules);
  say(prose, notation);
  mz_prose_add(prose, _("The start is %s and the goal is %s."),
               MZ_CELL_NAME(maze->grid, rules, maze->start),
               MZ_CELL_NAME(maze->grid, rules, maze->goal));
  if (mz_grid_count(maze->grid, MZ_WALL) > 0)
    say(prose, _("Dark cells are walls, which cannot be entered."));
  g_autofree char *radius = mz_options_print(rules, MZ_OPTION_RADIUS);
  if (!mz_grid_equal(self->board->grid, self->board->source))
    mz_prose_add(
        prose,
        _("Grey cells count as walls: the centre of each is at most %s from that of a dark cell."),
        radius);
}

static void tell_moves(GString *prose, const MzGridSpace *self) {
  static const char *const corners[] = {
      [MZ_CORNERS_NEVER] = N_("A diagonal move needs both cells beside it to be free of walls."),
      [MZ_CORNERS_ONE_WALL] = N_("A diagonal move may pass one wall, but not go between two."),
      [MZ_CORNERS_ALWAYS] = N_("A diagonal move may pass walls, even between two."),
  };
  const MzOptions *options = &self->space.rules;
  const char *straight = COST(self, self->straight);
  const char *diagonal = COST(self, self->diagonal);
  if (options->diagonals) {
    mz_prose_add(prose, _("A straight move costs %s and a diagonal move costs %s."), straight,
                 options->costs == MZ_COSTS_EXACT ? "√2 ≈ 1.414" : diagonal);
    say(prose, _(corners[options->corners]));
  } else {
    mz_prose_add(prose, _("A move goes one cell up, down, left or right, and costs %s."), straight);
  }
  if (self->board->has_terrain)
    say(prose, _("A move into a cell with a number costs that many times as much."));
  const int under_goal = mz_grid_get(self->board->grid, self->targets[MZ_SIDE_FORWARD]);
  if (under_goal > MZ_FLOOR)
    mz_prose_add(prose, _("The goal’s mark covers the number %d."), under_goal);
}

static void tell_order(GString *prose, const MzGridSpace *self) {
  static const char *const names[MZ_DIRECTIONS] = {
      NC_("direction", "up"),        NC_("direction", "down"),       NC_("direction", "left"),
      NC_("direction", "right"),     NC_("direction", "up-left"),    NC_("direction", "up-right"),
      NC_("direction", "down-left"), NC_("direction", "down-right"),
  };
  g_autoptr(GString) list = g_string_new(NULL);
  for (int i = 0; i < MZ_DIRECTIONS; i++) {
    const MzDirection direction = self->space.rules.order[i];
    if (self->space.rules.diagonals || !mz_direction_is_diagonal(direction))
      mz_prose_list(list, g_dpgettext2(NULL, "direction", names[direction]));
  }
  mz_prose_add(prose, _("Neighbours come in this order: %s."), list->str);
}

static char *write_heuristic(const MzGridSpace *self) {
  const char *straight = COST(self, self->straight);
  g_autofree char *times =
      self->straight == self->space.unit ? g_strdup("") : g_strconcat(straight, " × ", NULL);
  switch (self->space.rules.heuristic) {
  case MZ_HEURISTIC_MANHATTAN:
    return g_strdup_printf(*times != '\0' ? "%s(dx + dy)" : "%sdx + dy", times);
  case MZ_HEURISTIC_EUCLIDEAN:
    return g_strconcat(times, "√(dx² + dy²)", NULL);
  case MZ_HEURISTIC_CHEBYSHEV:
    return g_strconcat(times, "max(dx, dy)", NULL);
  default:
    return g_strdup_printf(
        "%s × min(dx, dy) + %s|dx − dy|",
        self->space.rules.costs == MZ_COSTS_EXACT ? "√2" : COST(self, self->diagonal), times);
  }
}

static void tell_heuristic(GString *prose, const MzGridSpace *self) {
  g_autofree char *formula = write_heuristic(self);
  mz_prose_add(prose,
               _("h = %s (%s), where dx and dy are the columns and rows between the cell and "
                 "the goal."),
               formula,
               mz_option_get_choice(MZ_OPTION_HEURISTIC, self->space.rules.heuristic).name);
}

void mz_grid_space_tell_rules(const MzSpace *space, MzTopic topic, GString *prose) {
  static void (*const tellers[])(GString * prose, const MzGridSpace *self) = {
      [MZ_TOPIC_PLACES] = tell_cells,
      [MZ_TOPIC_MOVES] = tell_moves,
      [MZ_TOPIC_ORDER] = tell_order,
      [MZ_TOPIC_HEURISTIC] = tell_heuristic,
  };
  tellers[topic](prose, mz_grid_space(space));
}
