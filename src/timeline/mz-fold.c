#include "mz-fold.h"

#include "mz-memory.h"

#include <string.h>

enum {
  MOST_CHANGES = 1 << 17
};

static inline void cells_push(MzCells *list, MzCell cell) {
  if (G_UNLIKELY(list->length == list->capacity)) {
    mz_memory_need(2 * list->capacity * sizeof(MzCell));
    list->capacity = MAX(2 * list->capacity, 64);
    list->cells = g_renew(MzCell, list->cells, list->capacity);
  }
  list->cells[list->length++] = cell;
}

static inline MzVisit *find_visit(MzPicture *picture, MzCell cell, MzSide side) {
  const gsize index = side * picture->page_count + cell / MZ_PAGE_CELLS;
  if (G_UNLIKELY(picture->pages[index] == NULL)) {
    mz_memory_need(MZ_PAGE_CELLS * sizeof(MzVisit));
    cells_push(&picture->used_pages, index);
    picture->pages[index] = g_new0(MzVisit, MZ_PAGE_CELLS);
  }
  return &picture->pages[index][cell % MZ_PAGE_CELLS];
}

/* `visit` is NULL if only the look or the period is about to change. */
static void note_change(MzJournal *journal, const MzPicture *picture, MzCell cell, MzSide side,
                        const MzVisit *visit) {
  if (journal->length == journal->capacity) {
    journal->overflowed = journal->overflowed || journal->capacity == MOST_CHANGES ||
                          !mz_memory_check(2 * journal->capacity * sizeof(MzCellChange), NULL);
    if (journal->overflowed)
      return;
    journal->capacity = MAX(2 * journal->capacity, 256);
    journal->changes = g_renew(MzCellChange, journal->changes, journal->capacity);
  }
  journal->changes[journal->length++] = (MzCellChange){visit != NULL ? *visit : (MzVisit){0},
                                                       cell,
                                                       picture->looks[cell],
                                                       picture->periods[cell],
                                                       side,
                                                       visit != NULL};
}

/* Gives the event's cell its g, its parent and this look, and returns its visit. */
static inline MzVisit *show(MzPicture *picture, const MzEvent *event, MzSide side, MzLook look,
                            MzJournal *journal) {
  MzVisit *visit = find_visit(picture, event->cell, side);
  if (journal != NULL)
    note_change(journal, picture, event->cell, side, visit);
  guint8 *shown = &picture->looks[event->cell];
  const MzLook forward = mz_look_from(*shown, MZ_SIDE_FORWARD);
  if (side == MZ_SIDE_FORWARD)
    *shown += look - forward;
  else
    *shown = forward + (look == MZ_LOOK_OPEN ? MZ_LOOK_BACKWARD_OPEN : MZ_LOOK_BACKWARD_CLOSED);
  visit->g = event->g;
  visit->parent = event->parent;
  visit->serial = look == MZ_LOOK_OPEN ? ++picture->tally.serial : MAX(visit->serial, 1);
  return visit;
}

static inline void fold_expand(MzPicture *picture, const MzEvent *event, MzSide side,
                               MzJournal *journal) {
  const MzLook look = picture->looks[event->cell];
  const gboolean again = mz_look_from(look, side) >= MZ_LOOK_EXPLORED;
  const guint64 repeats = again ? find_visit(picture, event->cell, side)->repeats + 1 : 1;
  const MzLook explored = MZ_LOOK_EXPLORED + MIN(mz_heat_level(repeats), MZ_HEAT_LEVELS) - 1;
  MzVisit *visit = show(picture, event, side, explored, journal);
  MzTally *tally = &picture->tally;
  tally->counters.expanded++;
  tally->counters.distinct +=
      visit->expansions == 0 && mz_look_from(look, !side) < MZ_LOOK_EXPLORED;
  tally->current = event->cell;
  tally->side = side;
  visit->repeats = repeats;
  visit->expansions++;
  visit->serial = tally->step;
  picture->periods[event->cell] = 1 + ((tally->step - 1) >> mz_period_shift(tally->step));
  if (picture->heats != NULL)
    picture->heats[event->cell] = mz_heat_level(visit->expansions);
  cells_push(&picture->expanded, event->cell);
}

/* A cell that this iteration has explored stays explored. Of several cut-offs the lowest shows. */
static inline void fold_cut_off(MzPicture *picture, const MzEvent *event, MzJournal *journal) {
  const MzLook look = picture->looks[event->cell];
  if (look == MZ_LOOK_NONE ||
      (look == MZ_LOOK_CUT_OFF && event->g < find_visit(picture, event->cell, MZ_SIDE_FORWARD)->g))
    show(picture, event, MZ_SIDE_FORWARD, MZ_LOOK_CUT_OFF, journal)->repeats = 0;
}

static void fold_scan(MzPicture *picture, const MzEvent *event, MzJournal *journal) {
  const gint64 stride = ((gint64)event->cell - event->parent) / event->g;
  for (gint64 cell = event->cell; cell != event->parent; cell -= stride) {
    if (picture->looks[cell] != MZ_LOOK_NONE)
      continue;
    if (journal != NULL && !journal->overflowed)
      note_change(journal, picture, cell, MZ_SIDE_FORWARD, NULL);
    picture->looks[cell] = MZ_LOOK_SCANNED;
  }
}

static void fold_iteration(MzPicture *picture, const MzEvent *event, MzJournal *journal) {
  mz_array_append(picture->iterations, &(MzIteration){event->g, picture->tally.step},
                  sizeof(MzIteration));
  if (!(picture->traits & MZ_TRAIT_PATH))
    return;
  for (gsize i = 0; i < picture->used_pages.length; i++) {
    const MzCell first = picture->used_pages.cells[i] * MZ_PAGE_CELLS;
    for (MzCell cell = first;
         journal != NULL && !journal->overflowed && cell < first + MZ_PAGE_CELLS; cell++)
      if (picture->looks[cell] != MZ_LOOK_NONE)
        note_change(journal, picture, cell, MZ_SIDE_FORWARD, NULL);
    memset(picture->looks + first, MZ_LOOK_NONE, MZ_PAGE_CELLS);
  }
}

/* Each two periods become one. */
static void merge_periods(MzPicture *picture, MzJournal *journal) {
  for (gsize page = 0; page < picture->page_count; page++) {
    if (picture->pages[page] == NULL && picture->pages[picture->page_count + page] == NULL)
      continue;
    guint8 *periods = picture->periods + page * MZ_PAGE_CELLS;
    for (gsize i = 0; journal != NULL && !journal->overflowed && i < MZ_PAGE_CELLS; i++)
      if (periods[i] > 1)
        note_change(journal, picture, page * MZ_PAGE_CELLS + i, MZ_SIDE_FORWARD, NULL);
    for (gsize i = 0; i < MZ_PAGE_CELLS; i++)
      periods[i] = (periods[i] + 1) / 2;
  }
}

void mz_fold_roots(MzPicture *picture) {
  const MzProblem *problem = &picture->problem;
  const MzEvent start = {.cell = mz_grid_cell(problem->board->grid, problem->start),
                         .parent = MZ_NO_CELL};
  const MzEvent goal = {.cell = mz_grid_cell(problem->board->grid, problem->goal),
                        .parent = MZ_NO_CELL};
  if (picture->traits & MZ_TRAIT_OPEN_LIST)
    show(picture, &start, MZ_SIDE_FORWARD, MZ_LOOK_OPEN, NULL);
  if (picture->traits & MZ_TRAIT_TWO_WAY)
    show(picture, &goal, MZ_SIDE_BACKWARD, MZ_LOOK_OPEN, NULL);
}

const MzEvent *mz_fold_step(MzPicture *picture, const MzEvent *events, MzJournal *journal) {
  const guint64 before = picture->tally.step++;
  if (G_UNLIKELY(before >= MZ_PERIODS && (before & (before - 1)) == 0))
    merge_periods(picture, journal);
  picture->tally.current = MZ_NO_CELL;
  picture->tally.side = MZ_SIDE_FORWARD;
  for (const MzEvent *event = events;; event++) {
    const MzSide side = event->kind & MZ_EVENT_BACKWARD ? MZ_SIDE_BACKWARD : MZ_SIDE_FORWARD;
    switch (mz_event_get_kind(event)) {
    case MZ_EVENT_OPEN:
    case MZ_EVENT_IMPROVE:
      show(picture, event, side, MZ_LOOK_OPEN, journal);
      break;
    case MZ_EVENT_EXPAND:
      fold_expand(picture, event, side, journal);
      break;
    case MZ_EVENT_CUT_OFF:
      fold_cut_off(picture, event, journal);
      break;
    case MZ_EVENT_BACKTRACK:
      picture->expanded.length--;
      break;
    case MZ_EVENT_SCAN:
      fold_scan(picture, event, journal);
      break;
    case MZ_EVENT_ITERATION:
      fold_iteration(picture, event, journal);
      break;
    case MZ_EVENT_BOUND:
      picture->tally.bound = event->g;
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

void mz_fold_last_cut_offs(MzPicture *picture, const MzEvent *next) {
  const MzEvent *end = next;
  while (end->kind != MZ_EVENT_ITERATION && end->kind != MZ_EVENT_STEP_END)
    end++;
  for (; end->kind == MZ_EVENT_ITERATION && next < end; next++)
    if (next->kind == MZ_EVENT_CUT_OFF)
      fold_cut_off(picture, next, NULL);
}

void mz_fold_result(MzPicture *picture, const MzSearch *search) {
  if (search->status == MZ_STATUS_FOUND) {
    picture->path = mz_search_read_path(search);
    if (picture->path == NULL)
      mz_memory_give_up();
  }
  picture->tally.status = search->status;
  picture->tally.cost = search->cost;
}

void mz_unfold_step(MzPicture *picture, const MzEvent *first, const MzEvent *end,
                    MzJournal *journal, gsize first_change, const MzTally *before) {
  while (end-- > first) {
    const MzEventKind kind = mz_event_get_kind(end);
    if (kind == MZ_EVENT_EXPAND)
      picture->expanded.length--;
    else if (kind == MZ_EVENT_BACKTRACK)
      cells_push(&picture->expanded, end->cell);
    else if (kind == MZ_EVENT_ITERATION)
      g_array_set_size(picture->iterations, picture->iterations->len - 1);
  }
  while (journal->length > first_change) {
    const MzCellChange *change = &journal->changes[--journal->length];
    picture->looks[change->cell] = change->look;
    picture->periods[change->cell] = change->period;
    if (change->has_visit)
      *find_visit(picture, change->cell, change->side) = change->visit;
    if (change->has_visit && picture->heats != NULL)
      picture->heats[change->cell] = mz_heat_level(change->visit.expansions);
  }
  picture->tally = *before;
  g_clear_pointer(&picture->path, g_array_unref);
}
