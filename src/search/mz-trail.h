/* The current path of a depth-first search: an explicit stack, so that no depth overflows. */
#pragma once

#include "mz-events.h"

typedef struct {
  MzCost g;
  MzCost h;
  MzPoint point;
  MzCell cell;
  guint32 untried; /* the moves left, next in the low four bits, each as its direction plus 1 */
} MzFrame;

/* Starts zeroed. */
typedef struct {
  MzFrame *frames;
  gsize length;
  gsize capacity;
} MzTrail;

void mz_trail_clear(MzTrail *trail);
void mz_trail_unshare(MzTrail *trail);
gsize mz_trail_measure(const MzTrail *trail);
void mz_trail_grow(MzTrail *trail);

/* Makes the frame of `parent` try the move to `cell` next. */
void mz_trail_steer(MzTrail *trail, const MzBoard *board, MzCell parent, MzCell cell);

/* Appends the MzPoints of the frames. */
void mz_trail_read(const MzTrail *trail, GArray *path);

static inline void mz_trail_push(MzTrail *trail, MzFrame frame) {
  if (G_UNLIKELY(trail->length == trail->capacity))
    mz_trail_grow(trail);
  trail->frames[trail->length++] = frame;
}

/* The cell at the end of the path, or MZ_NO_CELL. */
static inline MzCell mz_trail_end(const MzTrail *trail) {
  return trail->length > 0 ? trail->frames[trail->length - 1].cell : MZ_NO_CELL;
}

/* Takes the last cell off the path and returns it. */
static inline MzCell mz_trail_back_up(MzTrail *trail, MzEventLog *log) {
  const MzFrame *left = &trail->frames[--trail->length];
  mz_event_log_add(log, MZ_EVENT_BACKTRACK, left->cell, mz_trail_end(trail), left->g, left->h);
  return left->cell;
}

static inline MzFrame mz_frame_at_start(const MzProblem *problem) {
  return (MzFrame){0, mz_problem_h(problem, problem->start), problem->start,
                   mz_grid_cell(problem->board->grid, problem->start), 0};
}

static inline MzFrame mz_frame_moved(const MzFrame *frame, const MzProblem *problem,
                                     MzDirection direction) {
  const MzCell cell = frame->cell + problem->board->offsets[direction];
  const MzPoint point = mz_point_moved(frame->point, direction);
  return (MzFrame){frame->g + mz_problem_move_cost(problem, direction, cell),
                   mz_problem_h(problem, point), point, cell, 0};
}

/* Makes this the next move that the frame tries. */
static inline void mz_frame_plan_move(MzFrame *frame, MzDirection direction) {
  frame->untried = frame->untried << 4 | (direction + 1);
}

/* There must be an untried move. */
static inline MzDirection mz_frame_take_move(MzFrame *frame) {
  const MzDirection direction = (frame->untried & 15) - 1;
  frame->untried >>= 4;
  return direction;
}
