#include "mz-about.h"

#include <glib/gi18n.h>

static const MzContrast ida_contrasts[] = {
    {N_("Memory"), N_("One path"), N_("Every cell it has seen")},
    {N_("Time"), N_("Can grow exponentially with a detour"), N_("About one step a cell at worst")},
    {N_("Repeated work"), N_("In each iteration, and for each route to a cell"), N_("None")},
    {N_("Difficulty"), N_("One short recursive function"), N_("Needs a priority queue")},
    {N_("Best use"), N_("Puzzles too large to store"), N_("Maps and grids")},
    {NULL, NULL, NULL},
};

static const MzAbout abouts[] = {
    {
        .algorithm = &mz_astar,
        .idea = N_("A* gives each cell a score f = g + h: the cost g of the best known way from "
                   "the start, plus an estimate h of the cost still to come. It always expands "
                   "the open cell with the lowest f, so it spreads towards the goal."),
        .strengths = N_("If h never overestimates, the path is the cheapest. No cell is expanded "
                        "twice."),
        .weaknesses = N_("It stores every cell that it has seen. Where walls make h misleading, "
                         "as in a tight maze, it searches almost everything."),
        .uses = N_("The first choice for routes in games, robots and maps that fit in memory."),
        /* Translators: keep the lines and their indentation in every piece of pseudocode. */
        .pseudocode = N_("open ← {start}\n"
                         "while open is not empty:\n"
                         "  take the cell with the lowest f\n"
                         "  if it is the goal: done\n"
                         "  close it\n"
                         "  for each neighbour not closed:\n"
                         "    if its g falls: open or update it\n"
                         "there is no path"),
    },
    {
        .algorithm = &mz_ida,
        .idea = N_("IDA* searches depth first, but turns back at any cell whose f = g + h is over "
                   "a threshold. If that fails, it raises the threshold to the lowest f that it "
                   "cut off and starts again."),
        .strengths = N_("It finds as cheap a path as A* does while storing only the path that it "
                        "is on."),
        .weaknesses = N_("It cannot tell that it has been somewhere before, so it tries every "
                         "route to every cell. On an open grid, one long wall costs millions of "
                         "expansions."),
        .uses = N_("Huge spaces with few routes to each state, such as the 15-puzzle or Rubik’s "
                   "Cube, and devices with little memory."),
        .pseudocode = N_("threshold ← f(start)\n"
                         "repeat: search(start), then\n"
                         "  threshold ← lowest f cut off\n"
                         "search(cell):\n"
                         "  if f(cell) > threshold: cut off\n"
                         "  if cell is the goal: done\n"
                         "  for each neighbour not on the path:\n"
                         "    search(neighbour)"),
        .contrasts = ida_contrasts,
    },
};

const MzAbout *mz_about_get(const MzAlgorithm *algorithm) {
  for (gsize i = 0; i < G_N_ELEMENTS(abouts); i++)
    if (abouts[i].algorithm == algorithm)
      return &abouts[i];
  g_assert_not_reached();
}
