#include "mz-picture.h"

#include "mz-fold.h"
#include "mz-memory.h"

#include <string.h>

#define PAGE_BYTES (MZ_PAGE_CELLS * sizeof(MzVisit))

static gboolean has_heats(MzTraits traits) {
  return (traits & MZ_TRAIT_PATH) && (traits & MZ_TRAIT_THRESHOLDS);
}

static gsize measure_planes(MzTraits traits, gsize page_count) {
  const gsize planes = has_heats(traits) ? 3 : 2;
  return page_count * (planes * MZ_PAGE_CELLS + 2 * sizeof(MzVisit *));
}

static void allocate_planes(MzPicture *picture) {
  mz_board_ref(picture->problem.board);
  picture->looks = g_malloc0_n(picture->page_count, MZ_PAGE_CELLS);
  picture->periods = g_malloc0_n(picture->page_count, MZ_PAGE_CELLS);
  if (has_heats(picture->traits))
    picture->heats = g_malloc0_n(picture->page_count, MZ_PAGE_CELLS);
  picture->pages = g_new0(MzVisit *, 2 * picture->page_count);
}

static void fold_roots(gpointer picture) {
  mz_fold_roots(picture);
}

MzPicture *mz_picture_new(const MzSearch *search) {
  const MzTraits traits = search->problem.options.algorithm->traits;
  const gsize page_count = mz_grid_size(search->problem.board->grid) / MZ_PAGE_CELLS + 1;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, measure_planes(traits, page_count), NULL))
    return NULL;
  MzPicture *picture = g_new0(MzPicture, 1);
  picture->problem = search->problem;
  picture->traits = traits;
  picture->tally.counters = search->counters;
  picture->tally.bound = MZ_COST_INFINITE;
  picture->tally.current = MZ_NO_CELL;
  picture->page_count = page_count;
  picture->iterations = g_array_new(FALSE, FALSE, sizeof(MzIteration));
  allocate_planes(picture);
  mz_claim_clear(&claim);
  if (!mz_memory_attempt(fold_roots, picture, NULL))
    g_clear_pointer(&picture, mz_picture_free);
  return picture;
}

static MzCells copy_cells(const MzCells *list) {
  return (MzCells){g_memdup2(list->cells, list->length * sizeof(MzCell)), list->length,
                   list->length};
}

/* Only scans leave marks outside the pages that are in use. */
static gboolean marks_any_cell(const MzPicture *picture) {
  return (picture->traits & MZ_TRAIT_JUMPS) != 0;
}

MzPicture *mz_picture_copy(const MzPicture *picture) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, mz_picture_measure(picture), NULL))
    return NULL;
  MzPicture *copy = g_memdup2(picture, sizeof *picture);
  allocate_planes(copy);
  copy->used_pages = copy_cells(&picture->used_pages);
  copy->expanded = copy_cells(&picture->expanded);
  copy->iterations = g_array_copy(picture->iterations);
  copy->path = picture->path != NULL ? g_array_ref(picture->path) : NULL;
  for (gsize i = 0; i < picture->used_pages.length; i++) {
    const gsize page = picture->used_pages.cells[i];
    const gsize first = page % picture->page_count * MZ_PAGE_CELLS;
    copy->pages[page] = g_memdup2(picture->pages[page], PAGE_BYTES);
    memcpy(copy->looks + first, picture->looks + first, MZ_PAGE_CELLS);
    memcpy(copy->periods + first, picture->periods + first, MZ_PAGE_CELLS);
    if (picture->heats != NULL)
      memcpy(copy->heats + first, picture->heats + first, MZ_PAGE_CELLS);
  }
  if (marks_any_cell(picture))
    memcpy(copy->looks, picture->looks, picture->page_count * MZ_PAGE_CELLS);
  return copy;
}

void mz_picture_free(MzPicture *picture) {
  for (gsize i = 0; i < picture->used_pages.length; i++)
    g_free(picture->pages[picture->used_pages.cells[i]]);
  g_free(picture->pages);
  g_free(picture->looks);
  g_free(picture->periods);
  g_free(picture->heats);
  g_free(picture->used_pages.cells);
  g_free(picture->expanded.cells);
  g_array_unref(picture->iterations);
  g_clear_pointer(&picture->path, g_array_unref);
  mz_board_unref(picture->problem.board);
  g_free(picture);
}

gsize mz_picture_measure(const MzPicture *picture) {
  return sizeof *picture + measure_planes(picture->traits, picture->page_count) +
         picture->used_pages.length * (PAGE_BYTES + sizeof(MzCell)) +
         picture->expanded.length * sizeof(MzCell) + picture->iterations->len * sizeof(MzIteration);
}

const MzVisit *mz_picture_get_visit(const MzPicture *picture, MzCell cell, MzSide side) {
  static const MzVisit untouched = {0};
  const MzVisit *page = picture->pages[side * picture->page_count + cell / MZ_PAGE_CELLS];
  return page != NULL ? &page[cell % MZ_PAGE_CELLS] : &untouched;
}

guint64 mz_picture_count_expansions(const MzPicture *picture, MzCell cell) {
  return mz_picture_get_visit(picture, cell, MZ_SIDE_FORWARD)->expansions +
         mz_picture_get_visit(picture, cell, MZ_SIDE_BACKWARD)->expansions;
}

gboolean mz_picture_has_reached(const MzPicture *picture, MzCell cell) {
  return mz_picture_get_visit(picture, cell, MZ_SIDE_FORWARD)->serial > 0 ||
         mz_picture_get_visit(picture, cell, MZ_SIDE_BACKWARD)->serial > 0;
}

MzValues mz_picture_get_values(const MzPicture *picture, MzCell cell, MzSide side) {
  const MzProblem *problem = &picture->problem;
  const MzVisit *visit = mz_picture_get_visit(picture, cell, side);
  const MzCost h = mz_problem_estimate(problem, mz_grid_point(problem->board->grid, cell),
                                       side == MZ_SIDE_FORWARD ? problem->goal : problem->start);
  return (MzValues){cell, visit->parent, visit->g, h, mz_problem_f(problem, visit->g, h)};
}

gboolean mz_picture_find_side(const MzPicture *picture, MzCell cell, MzSide *side) {
  const MzLook look = picture->looks[cell];
  const gboolean backward =
      mz_look_from(look, MZ_SIDE_BACKWARD) > mz_look_from(look, MZ_SIDE_FORWARD);
  *side = backward ? MZ_SIDE_BACKWARD : MZ_SIDE_FORWARD;
  return look != MZ_LOOK_NONE && look != MZ_LOOK_SCANNED;
}

const MzIteration *mz_picture_get_iteration(const MzPicture *picture) {
  const guint count = picture->iterations->len;
  return count > 0 ? &g_array_index(picture->iterations, MzIteration, count - 1) : NULL;
}

guint mz_picture_count_iterations(const MzPicture *picture) {
  return MAX(picture->iterations->len, picture->tally.step > 0);
}
