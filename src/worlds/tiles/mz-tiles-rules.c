/* The rules and the moves of a puzzle in words. */
#include "mz-prose.h"
#include "mz-text.h"
#include "mz-tiles-space.h"

#include <glib/gi18n.h>

static void tell_boards(GString *prose, const MzSpace *space) {
  const MzFrame frame = mz_tiles_space(space)->frame;
  mz_prose_add(prose, "%s", _("A node is a board, written row by row with 0 for the blank."));
  mz_prose_add(prose, _("The start is %s and the goal is %s."),
               mz_tiles_write((char[MZ_NAME_SIZE]){0}, frame, space->start),
               mz_tiles_write((char[MZ_NAME_SIZE]){0}, frame, space->goals[0]));
}

static void tell_order(GString *prose, const MzSpace *space) {
  static const char *const names[MZ_TILE_MOVES] = {NC_("direction", "up"), NC_("direction", "down"),
                                                   NC_("direction", "left"),
                                                   NC_("direction", "right")};
  g_autoptr(GString) list = g_string_new(NULL);
  for (int i = 0; i < MZ_TILE_MOVES; i++)
    mz_prose_list(list, g_dpgettext2(NULL, "direction", names[space->rules.order[i]]));
  mz_prose_add(prose, _("Neighbours come in the order of the blank’s moves: %s."), list->str);
}

static void tell_heuristic(GString *prose, MzHeuristic heuristic) {
  if (heuristic == MZ_HEURISTIC_MISPLACED)
    mz_prose_add(prose, "%s", _("h is the number of tiles that are not in their goal places."));
  else if (heuristic == MZ_HEURISTIC_PATTERNS)
    mz_prose_add(prose, "%s",
                 _("h adds up, for each group of tiles, the fewest moves of those tiles that bring "
                   "them to their goal places. It is looked up in tables."));
  else
    mz_prose_add(
        prose, "%s",
        _("h adds up the rows and columns between each tile and its goal place (Manhattan)."));
  if (heuristic == MZ_HEURISTIC_CONFLICTS)
    mz_prose_add(prose, "%s",
                 _("Add 2 for each tile that must leave its goal row or column, as few as "
                   "possible, to let the rest pass."));
  mz_prose_add(prose, "%s", _("The blank never counts."));
}

void mz_tiles_space_tell_rules(const MzSpace *space, MzTopic topic, GString *prose) {
  if (topic == MZ_TOPIC_PLACES)
    tell_boards(prose, space);
  else if (topic == MZ_TOPIC_MOVES)
    mz_prose_add(prose, "%s",
                 _("A move slides a tile into the blank, and costs 1. It is named by the tile and "
                   "the way that the tile goes, as in “3 left”."));
  else if (topic == MZ_TOPIC_ORDER)
    tell_order(prose, space);
  else
    tell_heuristic(prose, space->rules.heuristic);
}

char *mz_tiles_space_say(const MzSpace *space, MzSaying saying) {
  if (saying.kind == MZ_SAY_STATES)
    return g_strdup_printf(ngettext("%s board", "%s boards", saying.count), MZ_COUNT(saying.count));
  const char *move = mz_tiles_write_move((char[MZ_NAME_SIZE]){0}, mz_tiles_space(space)->frame,
                                         saying.from, saying.to);
  /* Translators: as in "Slide 6 down". */
  return saying.kind == MZ_SAY_MOVE ? g_strdup(move) : g_strdup_printf(_("Slide %s"), move);
}
