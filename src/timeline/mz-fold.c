#include "mz-fold.h"

#include "mz-memory.h"

#include <string.h>

enum {
  MOST_CHANGES = 1 << 17
};

static inline MzRecord *find_visit(MzPicture *picture, MzState state, MzSide side) {
  MzRecord *way = mz_visits_find(&picture->visits, state, side);
  return way != NULL ? way : mz_visits_add(&picture->visits, state, side);
}

/* `has_visit` is FALSE if only the look or the period is about to change. */
static void note_change(MzJournal *journal, const MzPicture *picture, MzState state, MzSide side,
                        gboolean has_visit) {
  if (journal->length == journal->capacity) {
    journal->overflowed = journal->overflowed || journal->capacity == MOST_CHANGES ||
                          !mz_memory_check(2 * journal->capacity * sizeof(MzStateChange), NULL);
    if (journal->overflowed)
      return;
    journal->capacity = MAX(2 * journal->capacity, 256);
    journal->changes = g_renew(MzStateChange, journal->changes, journal->capacity);
  }
  journal->changes[journal->length++] =
      (MzStateChange){has_visit ? mz_picture_get_visit(picture, state, side) : (MzVisit){0},
                      state,
                      picture->looks[state],
                      picture->periods[state],
                      side,
                      has_visit};
}

/* Gives the event's state its g, its parent and this look, and returns its visit. */
static inline MzRecord *show(MzPicture *picture, const MzEvent *event, MzSide side, MzLook look,
                             MzJournal *journal) {
  MzRecord *visit = find_visit(picture, event->state, side);
  if (journal != NULL)
    note_change(journal, picture, event->state, side, TRUE);
  guint8 *shown = &picture->looks[event->state];
  const MzLook forward = mz_look_from(*shown, MZ_SIDE_FORWARD);
  if (side == MZ_SIDE_FORWARD)
    *shown += look - forward;
  else
    *shown = forward + (look == MZ_LOOK_OPEN ? MZ_LOOK_BACKWARD_OPEN : MZ_LOOK_BACKWARD_CLOSED);
  visit->g = event->g;
  visit->parent = event->parent;
  visit->serial = look == MZ_LOOK_OPEN ? picture->tally.serial : MAX(visit->serial, 1);
  return visit;
}

static inline void extend_trail(MzPicture *picture, const MzEvent *event) {
  MZ_STACK_PUSH(picture->trail, event->state);
  MZ_STACK_PUSH(picture->trail_costs, event->g);
}

static inline void shorten_trail(MzPicture *picture) {
  picture->trail.length--;
  picture->trail_costs.length--;
}

static inline void set_open(MzPicture *picture, MzNodeId node, gboolean is_open) {
  if (picture->nodes.length > 0)
    picture->nodes.items[node].is_open = is_open;
}

/* Of several nodes for a state, a new one shows only if it is the cheaper. */
static inline void fold_open(MzPicture *picture, const MzEvent *event, MzJournal *journal) {
  picture->tally.serial++;
  if (mz_problem_makes_nodes(&picture->problem)) {
    MZ_STACK_PUSH(picture->nodes, (MzPictureNode){event->state, event->g, event->parent_node, TRUE,
                                                  event->side, FALSE});
    if (event->kind != MZ_EVENT_OPEN)
      picture->nodes.items[event->replaced].is_replaced = TRUE;
    if (event->kind == MZ_EVENT_IMPROVE)
      set_open(picture, event->replaced, FALSE);
    if (picture->looks == NULL || (picture->looks[event->state] != MZ_LOOK_NONE &&
                                   event->g >= find_visit(picture, event->state, event->side)->g))
      return;
  }
  show(picture, event, event->side, MZ_LOOK_OPEN, journal);
}

static inline void show_expansion(MzPicture *picture, const MzEvent *event, MzSide side,
                                  MzJournal *journal) {
  const MzLook look = picture->looks[event->state];
  const gboolean again = mz_look_from(look, side) >= MZ_LOOK_EXPLORED || picture->nodes.length > 0;
  const guint64 repeats = again && picture->visits.has_counts
                              ? find_visit(picture, event->state, side)[1].repeats + 1
                              : 1;
  const MzLook explored = MZ_LOOK_EXPLORED + MIN(mz_heat_level(repeats), MZ_HEAT_LEVELS) - 1;
  MzRecord *visit = show(picture, event, side, explored, journal);
  const MzTally *tally = &picture->tally;
  if (picture->visits.has_counts)
    visit[1] = (MzRecord){.expansions = visit[1].expansions + 1, .repeats = repeats};
  visit->serial = tally->step;
  picture->periods[event->state] = 1 + ((tally->step - 1) >> mz_period_shift(tally->step));
  if (picture->heats != NULL)
    picture->heats[event->state] = mz_heat_level(visit[1].expansions);
}

static inline void fold_expand(MzPicture *picture, const MzEvent *event, MzJournal *journal) {
  if (picture->looks != NULL)
    show_expansion(picture, event, event->side, journal);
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
static inline void fold_cut_off(MzPicture *picture, const MzEvent *event, MzJournal *journal) {
  if (picture->looks == NULL)
    return;
  const MzLook look = picture->looks[event->state];
  if (look == MZ_LOOK_NONE ||
      (look == MZ_LOOK_CUT_OFF && event->g < find_visit(picture, event->state, MZ_SIDE_FORWARD)->g))
    show(picture, event, MZ_SIDE_FORWARD, MZ_LOOK_CUT_OFF, journal)[1].repeats = 0;
}

static void fold_scan(MzPicture *picture, const MzEvent *event, MzJournal *journal) {
  const gint64 stride = (gint64)(event->state - event->parent) / event->scanned;
  for (MzState state = event->state; state != event->parent; state -= stride) {
    if (picture->looks[state] != MZ_LOOK_NONE)
      continue;
    if (journal != NULL && !journal->overflowed)
      note_change(journal, picture, state, MZ_SIDE_FORWARD, FALSE);
    picture->looks[state] = MZ_LOOK_SCANNED;
  }
}

static void fold_iteration(MzPicture *picture, const MzEvent *event, MzJournal *journal) {
  mz_array_append(picture->iterations, &(MzIteration){event->threshold, picture->tally.step},
                  sizeof(MzIteration));
  if (!(picture->traits & MZ_TRAIT_PATH))
    return;
  for (gsize i = 0; i < picture->visits.used.length; i++) {
    const MzState first = (MzState)picture->visits.used.items[i] * MZ_PAGE_STATES;
    for (MzState state = first;
         journal != NULL && !journal->overflowed && state < first + MZ_PAGE_STATES; state++)
      if (picture->looks[state] != MZ_LOOK_NONE)
        note_change(journal, picture, state, MZ_SIDE_FORWARD, FALSE);
    memset(picture->looks + first, MZ_LOOK_NONE, MZ_PAGE_STATES);
  }
}

/* Each two periods become one. */
static void merge_periods(MzPicture *picture, MzJournal *journal) {
  for (gsize page = 0; page < picture->visits.page_count; page++) {
    if (picture->visits.pages[page] == NULL &&
        picture->visits.pages[picture->visits.page_count + page] == NULL)
      continue;
    guint8 *periods = picture->periods + page * MZ_PAGE_STATES;
    for (gsize i = 0; journal != NULL && !journal->overflowed && i < MZ_PAGE_STATES; i++)
      if (periods[i] > 1)
        note_change(journal, picture, page * MZ_PAGE_STATES + i, MZ_SIDE_FORWARD, FALSE);
    for (gsize i = 0; i < MZ_PAGE_STATES; i++)
      periods[i] = (periods[i] + 1) / 2;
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

const MzEvent *mz_fold_step(MzPicture *picture, const MzEvent *events, MzJournal *journal) {
  const guint64 before = picture->tally.step++;
  if (G_UNLIKELY(before >= MZ_PERIODS && (before & (before - 1)) == 0))
    merge_periods(picture, journal);
  picture->tally.current = MZ_NO_STATE;
  picture->tally.node = MZ_NO_NODE;
  picture->tally.side = MZ_SIDE_FORWARD;
  for (const MzEvent *event = events;; event++) {

    switch (event->kind) {
    case MZ_EVENT_OPEN:
    case MZ_EVENT_IMPROVE:
    case MZ_EVENT_REOPEN:
      fold_open(picture, event, journal);
      break;
    case MZ_EVENT_EXPAND:
      fold_expand(picture, event, journal);
      break;
    case MZ_EVENT_CUT_OFF:
      fold_cut_off(picture, event, journal);
      break;
    case MZ_EVENT_BACKTRACK:
      shorten_trail(picture);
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

void mz_fold_last_cut_offs(MzPicture *picture, const MzEvent *next, MzJournal *journal) {
  const MzEvent *end = next;
  while (end->kind != MZ_EVENT_ITERATION && end->kind != MZ_EVENT_STEP_END)
    end++;
  for (; end->kind == MZ_EVENT_ITERATION && next < end; next++)
    if (next->kind == MZ_EVENT_CUT_OFF)
      fold_cut_off(picture, next, journal);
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

void mz_fold_result(MzPicture *picture, const MzSearch *search) {
  if (search->status == MZ_STATUS_FOUND) {
    picture->path = mz_search_read_path(search);
    if (picture->path == NULL)
      mz_memory_give_up();
  }
  picture->tally.status = search->status;
  picture->tally.is_full = search->is_full;
  picture->tally.cost = search->cost;
}

/* Takes an event out of the lists. The journal has the rest. */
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
  MzRecord *way = find_visit(picture, change->state, change->side);
  way[0] = (MzRecord){.g = visit->g, .parent = visit->parent, .serial = visit->serial};
  if (picture->visits.has_counts)
    way[1] = (MzRecord){.expansions = visit->expansions, .repeats = visit->repeats};
  if (picture->heats != NULL)
    picture->heats[change->state] = mz_heat_level(visit->expansions);
}

void mz_unfold_step(MzPicture *picture, const MzEvent *first, const MzEvent *end,
                    MzJournal *journal, gsize first_change, const MzTally *before) {
  while (end-- > first)
    unfold_event(picture, end);
  while (journal->length > first_change) {
    const MzStateChange *change = &journal->changes[--journal->length];
    picture->looks[change->state] = change->look;
    picture->periods[change->state] = change->period;
    if (change->has_visit)
      restore_visit(picture, change);
  }
  picture->tally = *before;
  g_clear_pointer(&picture->path, g_array_unref);
}
