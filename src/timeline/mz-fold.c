#include "mz-fold.h"

#include "mz-memory.h"

#include <string.h>

enum {
  MOST_CHANGES = 1 << 17,
  BLOCK_CELLS = 16,
  BUNDLE_SCANS = 64,
  BAND_CELLS = 8,
};

/* `has_visit` is FALSE if only the look or the period is about to change. */
static void note_change(MzUndoLog *undo, const MzPicture *picture, MzState state, MzSide side,
                        gboolean has_visit) {
  if (undo->length == undo->capacity) {
    undo->overflowed = undo->overflowed || undo->capacity == MOST_CHANGES ||
                       !mz_memory_check(2 * undo->capacity * sizeof(MzStateChange), NULL);
    if (undo->overflowed)
      return;
    undo->capacity = MAX(2 * undo->capacity, 256);
    undo->changes = g_renew(MzStateChange, undo->changes, undo->capacity);
  }
  undo->changes[undo->length++] =
      (MzStateChange){has_visit ? mz_picture_get_visit(picture, state, side) : (MzVisit){0},
                      state,
                      picture->looks[state],
                      picture->periods[state],
                      side,
                      has_visit};
}

/* Gives the event's state its g, its parent, this look and this serial. */
G_ALWAYS_INLINE static inline void show(MzPicture *picture, const MzEvent *event, MzSide side,
                                        MzLook look, guint32 serial, MzUndoLog *undo) {
  if (undo != NULL)
    note_change(undo, picture, event->state, side, TRUE);
  guint8 *shown = &picture->looks[event->state];
  const MzLook forward = mz_look_from(*shown, MZ_SIDE_FORWARD);
  if (side == MZ_SIDE_FORWARD)
    *shown += look - forward;
  else
    *shown = forward + (look == MZ_LOOK_OPEN ? MZ_LOOK_BACKWARD_OPEN : MZ_LOOK_BACKWARD_CLOSED);
  mz_visits_set_way(&picture->visits, event->state, side, (MzWay){event->g, event->parent, serial});
}

static inline void extend_trail(MzPicture *picture, const MzEvent *event) {
  MZ_STACK_PUSH(picture->trail, event->state);
  MZ_STACK_PUSH(picture->trail_costs, event->g);
  if (picture->on_trail != NULL)
    mz_state_set_add(picture->on_trail, event->state);
}

static inline void shorten_trail(MzPicture *picture) {
  if (picture->on_trail != NULL)
    mz_state_set_remove(picture->on_trail, MZ_STACK_TOP(picture->trail));
  picture->trail.length--;
  picture->trail_costs.length--;
}

static inline void set_open(MzPicture *picture, MzNodeId node, gboolean is_open) {
  if (picture->nodes.length > 0)
    picture->nodes.items[node].is_open = is_open;
}

/* Of several nodes for a state, a new one shows only if it is the cheaper. */
static inline void fold_open(MzPicture *picture, const MzEvent *event, MzUndoLog *undo) {
  picture->tally.serial++;
  if (mz_problem_makes_nodes(&picture->problem)) {
    MZ_STACK_PUSH(picture->nodes, (MzPictureNode){event->state, event->g, event->parent_node, TRUE,
                                                  event->side, FALSE});
    if (event->kind != MZ_EVENT_OPEN)
      picture->nodes.items[event->replaced].is_replaced = TRUE;
    if (event->kind == MZ_EVENT_IMPROVE)
      set_open(picture, event->replaced, FALSE);
    if (picture->looks == NULL ||
        (picture->looks[event->state] != MZ_LOOK_NONE &&
         event->g >= mz_visits_get_way(&picture->visits, event->state, event->side).g))
      return;
  }
  show(picture, event, event->side, MZ_LOOK_OPEN, picture->tally.serial, undo);
}

static inline guint8 find_period(guint64 step, guint64 steps) {
  return 1 + ((step - 1) >> mz_period_shift(steps));
}

static inline void show_expansion(MzPicture *picture, const MzEvent *event, MzSide side,
                                  MzUndoLog *undo) {
  const MzLook look = picture->looks[event->state];
  const gboolean again = mz_look_from(look, side) >= MZ_LOOK_EXPLORED || picture->nodes.length > 0;
  MzVisits *visits = &picture->visits;
  const MzCounts old =
      visits->has_counts ? mz_visits_get_counts(visits, event->state, side) : (MzCounts){0};
  const MzCounts counts = {old.expansions + 1, again ? old.repeats + 1 : 1};
  const MzLook explored = MZ_LOOK_EXPLORED + MIN(mz_heat_level(counts.repeats), MZ_HEAT_LEVELS) - 1;
  const guint64 step = picture->tally.step;
  show(picture, event, side, explored, step, undo);
  if (visits->has_counts)
    mz_visits_set_counts(visits, event->state, side, counts);
  picture->periods[event->state] = find_period(step, step);
  if (picture->heats != NULL)
    picture->heats[event->state] = mz_heat_level(counts.expansions);
}

static inline void fold_expand(MzPicture *picture, const MzEvent *event, MzUndoLog *undo) {
  if (picture->looks != NULL)
    show_expansion(picture, event, event->side, undo);
  picture->tally.current = event->state;
  picture->tally.node = event->node;
  picture->tally.side = event->side;
  if (picture->traits & MZ_TRAIT_PATH) {
    extend_trail(picture, event);
  } else {
    MZ_STACK_PUSH(picture->closed, event->node);
    set_open(picture, event->node, FALSE);
  }
}

/* A state that this iteration has explored stays explored. Of several cut-offs the lowest shows. */
static inline void fold_cut_off(MzPicture *picture, const MzEvent *event, MzUndoLog *undo) {
  if (picture->looks == NULL)
    return;
  const MzLook look = picture->looks[event->state];
  if (look != MZ_LOOK_NONE && look != MZ_LOOK_CUT_OFF)
    return;
  MzVisits *visits = &picture->visits;
  const MzWay way = mz_visits_get_way(visits, event->state, MZ_SIDE_FORWARD);
  if (look == MZ_LOOK_CUT_OFF && event->g >= way.g)
    return;
  show(picture, event, MZ_SIDE_FORWARD, MZ_LOOK_CUT_OFF, MAX(way.serial, 1), undo);
  const guint64 expansions = mz_visits_get_counts(visits, event->state, MZ_SIDE_FORWARD).expansions;
  mz_visits_set_counts(visits, event->state, MZ_SIDE_FORWARD, (MzCounts){expansions, 0});
}

static inline gint64 find_stride(const MzEvent *scan) {
  return (gint64)(scan->state - scan->parent) / scan->scanned;
}

static inline void show_scanned(guint8 *look) {
  *look = *look != MZ_LOOK_NONE ? *look : MZ_LOOK_SCANNED;
}

/* The compiler makes each block one operation. */
static void show_row_scanned(guint8 *looks, gint64 count) {
  for (; count >= BLOCK_CELLS; count -= BLOCK_CELLS, looks += BLOCK_CELLS)
    for (int i = 0; i < BLOCK_CELLS; i++)
      show_scanned(looks + i);
  while (count-- > 0)
    show_scanned(looks + count);
}

/* One step can scan a whole grid. Scans down neighbouring columns share cache lines, so a bundle of
 * them is shown one band of rows at a time. Returns the last event of the bundle. */
static const MzEvent *fold_scans(MzPicture *picture, const MzEvent *first) {
  gint64 strides[BUNDLE_SCANS];
  gint64 longest = 0;
  int count = 0;
  for (; count < BUNDLE_SCANS && first[count].kind == MZ_EVENT_SCAN; count++) {
    const MzEvent *scan = &first[count];
    strides[count] = find_stride(scan);
    if (ABS(strides[count]) == 1)
      show_row_scanned(picture->looks + MIN(scan->state, scan->parent + 1), scan->scanned);
    else
      longest = MAX(longest, scan->scanned);
  }
  for (gint64 band = 0; band < longest; band += BAND_CELLS) {
    for (int i = 0; i < count; i++) {
      guint8 *last = picture->looks + first[i].state;
      const gint64 stride = strides[i];
      const gint64 end = ABS(stride) == 1 ? 0 : MIN(band + BAND_CELLS, first[i].scanned);
      for (gint64 back = band; back < end; back++)
        show_scanned(last - back * stride);
    }
  }
  return &first[count - 1];
}

static void fold_scan_with_undo(MzPicture *picture, const MzEvent *event, MzUndoLog *undo) {
  const gint64 stride = find_stride(event);
  for (MzState state = event->state; state != event->parent; state -= stride) {
    if (picture->looks[state] == MZ_LOOK_NONE)
      note_change(undo, picture, state, MZ_SIDE_FORWARD, FALSE);
    show_scanned(picture->looks + state);
  }
}

static void fold_iteration(MzPicture *picture, const MzEvent *event, MzUndoLog *undo) {
  mz_array_append(picture->iterations, &(MzIteration){event->threshold, picture->tally.step},
                  sizeof(MzIteration));
  if (!(picture->traits & MZ_TRAIT_PATH))
    return;
  for (gsize i = 0; i < picture->visits.ways.used.length; i++) {
    const MzState first = (MzState)picture->visits.ways.used.items[i] * MZ_PAGE_STATES;
    for (MzState state = first; undo != NULL && !undo->overflowed && state < first + MZ_PAGE_STATES;
         state++)
      if (picture->looks[state] != MZ_LOOK_NONE)
        note_change(undo, picture, state, MZ_SIDE_FORWARD, FALSE);
    memset(picture->looks + first, MZ_LOOK_NONE, MZ_PAGE_STATES);
  }
}

static gboolean merges_periods(guint64 steps_before) {
  return steps_before >= MZ_PERIODS && (steps_before & (steps_before - 1)) == 0;
}

/* Each two periods become one. */
static void merge_periods(MzPicture *picture, MzUndoLog *undo) {
  for (gsize page = 0; page < picture->visits.ways.page_count; page++) {
    if (picture->visits.ways.pages[page] == NULL &&
        picture->visits.ways.pages[picture->visits.ways.page_count + page] == NULL)
      continue;
    guint8 *periods = picture->periods + page * MZ_PAGE_STATES;
    for (gsize i = 0; undo != NULL && !undo->overflowed && i < MZ_PAGE_STATES; i++)
      if (periods[i] > 1)
        note_change(undo, picture, page * MZ_PAGE_STATES + i, MZ_SIDE_FORWARD, FALSE);
    for (gsize i = 0; i < MZ_PAGE_STATES; i++)
      periods[i] = (periods[i] + 1) / 2;
  }
}

/* The closed list tells what a merge lost, so a search that has one needs no note of each state. */
static void split_periods(MzPicture *picture) {
  for (gsize i = 0; i < picture->closed.length && picture->periods != NULL; i++) {
    const MzNodeId node = picture->closed.items[i];
    const MzState state = picture->nodes.length > 0 ? picture->nodes.items[node].state : node;
    picture->periods[state] = find_period(i + 1, picture->closed.length);
  }
}

void mz_fold_roots(MzPicture *picture) {
  const MzSpace *space = picture->problem.space;
  MzEvent root = {.kind = MZ_EVENT_OPEN,
                  .state = space->start,
                  .parent = MZ_NO_STATE,
                  .parent_node = MZ_NO_NODE};
  if (picture->traits & MZ_TRAIT_OPEN_LIST)
    fold_open(picture, &root, NULL);
  root.side = MZ_SIDE_BACKWARD;
  for (gsize i = 0; i < space->goal_count && (picture->traits & MZ_TRAIT_TWO_WAY); i++) {
    root.state = space->goals[i];
    fold_open(picture, &root, NULL);
  }
}

const MzEvent *mz_fold_step(MzPicture *picture, const MzEvent *events, MzUndoLog *undo) {
  if (G_UNLIKELY(merges_periods(picture->tally.step++)))
    merge_periods(picture, picture->traits & MZ_TRAIT_PATH ? undo : NULL);
  picture->tally.current = MZ_NO_STATE;
  picture->tally.node = MZ_NO_NODE;
  picture->tally.side = MZ_SIDE_FORWARD;
  for (const MzEvent *event = events;; event++) {
    switch (event->kind) {
    case MZ_EVENT_OPEN:
    case MZ_EVENT_IMPROVE:
    case MZ_EVENT_REOPEN:
      fold_open(picture, event, undo);
      break;
    case MZ_EVENT_EXPAND:
      fold_expand(picture, event, undo);
      break;
    case MZ_EVENT_CUT_OFF:
      fold_cut_off(picture, event, undo);
      break;
    case MZ_EVENT_BACKTRACK:
      shorten_trail(picture);
      break;
    case MZ_EVENT_SCAN:
      if (undo != NULL && !undo->overflowed)
        fold_scan_with_undo(picture, event, undo);
      else
        event = fold_scans(picture, event);
      break;
    case MZ_EVENT_ITERATION:
      fold_iteration(picture, event, undo);
      break;
    case MZ_EVENT_BOUND:
      picture->tally.bound = event->g;
      break;
    case MZ_EVENT_GOAL:
      picture->tally.current = event->state;
      picture->tally.node = event->node;
      break;
    case MZ_EVENT_STEP_END:
      picture->tally.counters = event->counters;
      return event + 1;
    default:
      break;
    }
  }
}

void mz_fold_last_cut_offs(MzPicture *picture, const MzEvent *next, MzUndoLog *undo) {
  const MzEvent *end = next;
  while (end->kind != MZ_EVENT_ITERATION && end->kind != MZ_EVENT_STEP_END)
    end++;
  for (; end->kind == MZ_EVENT_ITERATION && next < end; next++)
    if (next->kind == MZ_EVENT_CUT_OFF)
      fold_cut_off(picture, next, undo);
}

void mz_fold_leap(MzPicture *picture, const MzSearch *search) {
  const gsize length = mz_search_read_trail(search, NULL, NULL);
  picture->trail.length = picture->trail_costs.length = 0;
  MZ_STACK_RESERVE(picture->trail, length);
  MZ_STACK_RESERVE(picture->trail_costs, length);
  picture->trail.length = picture->trail_costs.length =
      mz_search_read_trail(search, picture->trail.items, picture->trail_costs.items);
  for (guint i = picture->iterations->len; i < search->thresholds->len; i++)
    mz_array_append(picture->iterations,
                    &(MzIteration){g_array_index(search->thresholds, MzCost, i),
                                   g_array_index(search->first_steps, guint64, i)},
                    sizeof(MzIteration));
  picture->tally.counters = search->counters;
  picture->tally.step = search->counters.expanded;
  picture->tally.node = length - 1;
  picture->tally.current = MZ_STACK_TOP(picture->trail);
}

void mz_fold_result(MzPicture *picture, const MzSearch *search, const MzTraced *traced) {
  if (search->status == MZ_STATUS_FOUND) {
    picture->on_path = traced->states != NULL ? g_bytes_ref(traced->states) : NULL;
    picture->path = traced->path != NULL ? g_array_ref(traced->path) : mz_search_read_path(search);
    if (picture->path == NULL)
      mz_memory_give_up();
  }
  picture->tally.status = search->status;
  picture->tally.is_full = search->is_full;
  picture->tally.cost = search->cost;
}

/* Takes an event out of the lists. The undo log has the rest. */
static void unfold_event(MzPicture *picture, const MzEvent *event) {
  if (mz_event_opens(event) && picture->nodes.length > 0)
    picture->nodes.length--;
  if (mz_event_opens(event) && event->kind != MZ_EVENT_OPEN && picture->nodes.length > 0)
    picture->nodes.items[event->replaced].is_replaced = FALSE;
  if (event->kind == MZ_EVENT_IMPROVE) {
    set_open(picture, event->replaced, TRUE);
  } else if (event->kind == MZ_EVENT_EXPAND && (picture->traits & MZ_TRAIT_PATH)) {
    shorten_trail(picture);
  } else if (event->kind == MZ_EVENT_EXPAND) {
    picture->closed.length--;
    set_open(picture, event->node, TRUE);
  } else if (event->kind == MZ_EVENT_BACKTRACK) {
    extend_trail(picture, event);
  } else if (event->kind == MZ_EVENT_ITERATION) {
    g_array_set_size(picture->iterations, picture->iterations->len - 1);
  }
}

static void restore_visit(MzPicture *picture, const MzStateChange *change) {
  const MzVisit *visit = &change->visit;
  mz_visits_set_way(&picture->visits, change->state, change->side,
                    (MzWay){visit->g, visit->parent, visit->serial});
  if (picture->visits.has_counts)
    mz_visits_set_counts(&picture->visits, change->state, change->side,
                         (MzCounts){visit->expansions, visit->repeats});
  if (picture->heats != NULL)
    picture->heats[change->state] = mz_heat_level(visit->expansions);
}

void mz_unfold_step(MzPicture *picture, const MzEvent *first, const MzEvent *end, MzUndoLog *undo,
                    gsize first_change, const MzTally *before) {
  while (end-- > first)
    unfold_event(picture, end);
  while (undo->length > first_change) {
    const MzStateChange *change = &undo->changes[--undo->length];
    picture->looks[change->state] = change->look;
    picture->periods[change->state] = change->period;
    if (change->has_visit)
      restore_visit(picture, change);
  }
  if (merges_periods(before->step))
    split_periods(picture);
  picture->tally = *before;
  g_clear_pointer(&picture->path, g_array_unref);
  g_clear_pointer(&picture->on_path, g_bytes_unref);
}
