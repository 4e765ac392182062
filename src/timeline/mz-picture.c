#include "mz-picture.h"

#include <string.h>

static inline void cells_push(MzCells *list, MzCell cell) {
  if (G_UNLIKELY(list->length == list->capacity)) {
    list->capacity = MAX(2 * list->capacity, 64);
    list->cells = g_renew(MzCell, list->cells, list->capacity);
  }
  list->cells[list->length++] = cell;
}

static inline gsize find_page(const MzPicture *picture, MzCell cell, MzSide side) {
  return side * picture->page_count + cell / MZ_PAGE_CELLS;
}

static inline MzVisit *touch(MzPicture *picture, MzCell cell, MzSide side) {
  const gsize index = find_page(picture, cell, side);
  if (G_UNLIKELY(picture->pages[index] == NULL)) {
    picture->pages[index] = g_new0(MzVisit, MZ_PAGE_CELLS);
    cells_push(&picture->used_pages, index);
  }
  return &picture->pages[index][cell % MZ_PAGE_CELLS];
}

static inline void show(MzPicture *picture, MzVisit *visit, const MzEvent *event, MzSide side,
                        MzLook look) {
  guint8 *shown = &picture->looks[event->cell];
  const MzLook forward = mz_look_from(*shown, MZ_SIDE_FORWARD);
  if (side == MZ_SIDE_FORWARD)
    *shown += look - forward;
  else
    *shown = forward + (look == MZ_LOOK_OPEN ? MZ_LOOK_BACKWARD_OPEN : MZ_LOOK_BACKWARD_CLOSED);
  visit->g = event->g;
  visit->parent = event->parent;
}

static inline void fold_open(MzPicture *picture, const MzEvent *event, MzSide side) {
  MzVisit *visit = touch(picture, event->cell, side);
  visit->serial = picture->tally.serial++;
  show(picture, visit, event, side, MZ_LOOK_OPEN);
}

static inline void fold_expand(MzPicture *picture, const MzEvent *event, MzSide side) {
  MzVisit *visit = touch(picture, event->cell, side);
  const MzLook look = picture->looks[event->cell];
  picture->tally.counters.expanded++;
  picture->tally.counters.distinct +=
      visit->expansions++ == 0 && mz_look_from(look, !side) < MZ_LOOK_EXPLORED;
  picture->tally.current = event->cell;
  visit->repeats = look == MZ_LOOK_NONE ? 1 : visit->repeats + 1;
  const guint heat = MIN(g_bit_storage(visit->repeats), MZ_HEAT_LEVELS) - 1;
  show(picture, visit, event, side, MZ_LOOK_EXPLORED + heat);
  cells_push(&picture->expanded, event->cell);
}

static void fold_scan(MzPicture *picture, const MzEvent *event) {
  const gint64 stride = ((gint64)event->cell - event->parent) / event->g;
  for (gint64 cell = event->cell; cell != event->parent; cell -= stride)
    if (picture->looks[cell] == MZ_LOOK_NONE)
      picture->looks[cell] = MZ_LOOK_SCANNED;
}

/* A cell that this iteration has explored stays explored. Of several cut-offs the lowest shows. */
static void fold_cut_off(MzPicture *picture, const MzEvent *event) {
  const MzLook look = picture->looks[event->cell];
  MzVisit *visit = touch(picture, event->cell, MZ_SIDE_FORWARD);
  if (look == MZ_LOOK_NONE || (look == MZ_LOOK_CUT_OFF && event->g < visit->g)) {
    visit->repeats = 0;
    show(picture, visit, event, MZ_SIDE_FORWARD, MZ_LOOK_CUT_OFF);
  }
}

static void fold_iteration(MzPicture *picture, const MzEvent *event) {
  const MzIteration iteration = {event->g, picture->tally.step};
  g_array_append_vals(picture->iterations, &iteration, 1);
  if (!(picture->traits & MZ_TRAIT_PATH))
    return;
  for (gsize i = 0; i < picture->used_pages.length; i++)
    memset(picture->looks + (gsize)picture->used_pages.cells[i] * MZ_PAGE_CELLS, MZ_LOOK_NONE,
           MZ_PAGE_CELLS);
}

const MzEvent *mz_picture_fold_step(MzPicture *picture, const MzEvent *events) {
  picture->tally.step++;
  picture->tally.current = MZ_NO_CELL;
  for (const MzEvent *event = events;; event++) {
    switch ((int)event->kind) {
    case MZ_EVENT_OPEN:
    case MZ_EVENT_IMPROVE:
      fold_open(picture, event, MZ_SIDE_FORWARD);
      break;
    case MZ_EVENT_OPEN | MZ_EVENT_BACKWARD:
    case MZ_EVENT_IMPROVE | MZ_EVENT_BACKWARD:
      fold_open(picture, event, MZ_SIDE_BACKWARD);
      break;
    case MZ_EVENT_EXPAND:
      fold_expand(picture, event, MZ_SIDE_FORWARD);
      break;
    case MZ_EVENT_EXPAND | MZ_EVENT_BACKWARD:
      fold_expand(picture, event, MZ_SIDE_BACKWARD);
      break;
    case MZ_EVENT_SCAN:
      fold_scan(picture, event);
      break;
    case MZ_EVENT_BOUND:
      picture->tally.bound = event->g;
      break;
    case MZ_EVENT_CUT_OFF:
      fold_cut_off(picture, event);
      break;
    case MZ_EVENT_BACKTRACK:
      picture->expanded.length--;
      break;
    case MZ_EVENT_ITERATION:
      fold_iteration(picture, event);
      break;
    case MZ_EVENT_GOAL:
      picture->tally.current = event->cell;
      break;
    case MZ_EVENT_STEP_END:
      picture->tally.counters.peak_nodes = (guint64)event->g;
      return event + 1;
    default:
      break;
    }
  }
}

MzPicture *mz_picture_new(const MzSearch *search) {
  MzPicture *picture = g_new0(MzPicture, 1);
  const MzProblem *problem = &search->problem;
  picture->problem = *problem;
  mz_board_ref(problem->board);
  picture->tally.counters = search->counters;
  picture->tally.current = MZ_NO_CELL;
  picture->tally.bound = MZ_COST_INFINITE;
  const MzGrid *grid = problem->board->grid;
  picture->traits = problem->options.algorithm->traits;
  picture->page_count = mz_grid_size(grid) / MZ_PAGE_CELLS + 1;
  picture->looks = g_malloc0_n(picture->page_count, MZ_PAGE_CELLS);
  picture->pages = g_new0(MzVisit *, 2 * picture->page_count);
  picture->iterations = g_array_new(FALSE, FALSE, sizeof(MzIteration));
  if (picture->traits & MZ_TRAIT_OPEN_LIST)
    fold_open(picture, &(MzEvent){.cell = mz_grid_cell(grid, problem->start), .parent = MZ_NO_CELL},
              MZ_SIDE_FORWARD);
  if (picture->traits & MZ_TRAIT_TWO_WAY)
    fold_open(picture, &(MzEvent){.cell = mz_grid_cell(grid, problem->goal), .parent = MZ_NO_CELL},
              MZ_SIDE_BACKWARD);
  return picture;
}

void mz_picture_free(MzPicture *picture) {
  for (gsize i = 0; i < picture->used_pages.length; i++)
    g_free(picture->pages[picture->used_pages.cells[i]]);
  g_free(picture->pages);
  g_free(picture->looks);
  g_free(picture->used_pages.cells);
  g_free(picture->expanded.cells);
  g_array_unref(picture->iterations);
  g_clear_pointer(&picture->path, g_array_unref);
  mz_board_unref(picture->problem.board);
  g_free(picture);
}

void mz_picture_conclude(MzPicture *picture, const MzSearch *search) {
  picture->tally.status = search->status;
  picture->tally.cost = search->cost;
  if (search->status == MZ_STATUS_FOUND)
    picture->path = mz_search_read_path(search);
}

const MzVisit *mz_picture_get_visit(const MzPicture *picture, MzCell cell, MzSide side) {
  static const MzVisit untouched = {0};
  const MzVisit *page = picture->pages[find_page(picture, cell, side)];
  return page != NULL ? &page[cell % MZ_PAGE_CELLS] : &untouched;
}

const MzIteration *mz_picture_get_iteration(const MzPicture *picture) {
  const guint count = picture->iterations->len;
  return count > 0 ? &g_array_index(picture->iterations, MzIteration, count - 1) : NULL;
}

guint mz_picture_count_iterations(const MzPicture *picture) {
  return MAX(picture->iterations->len, picture->tally.step > 0);
}
