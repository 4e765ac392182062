#include "mz-trail.h"

#include "mz-memory.h"
#include "mz-path.h"

void mz_trail_clear(MzTrail *trail) {
  g_free(trail->frames);
}

void mz_trail_unshare(MzTrail *trail) {
  trail->frames = g_memdup2(trail->frames, mz_trail_measure(trail));
  trail->capacity = trail->length;
}

gsize mz_trail_measure(const MzTrail *trail) {
  return trail->length * sizeof(MzFrame);
}

void mz_trail_grow(MzTrail *trail) {
  mz_memory_need(2 * trail->capacity * sizeof(MzFrame));
  trail->capacity = MAX(2 * trail->capacity, 64);
  trail->frames = g_renew(MzFrame, trail->frames, trail->capacity);
}

void mz_trail_read(const MzTrail *trail, GArray *path) {
  for (gsize i = 0; i < trail->length; i++)
    mz_path_append(path, trail->frames[i].point);
}

void mz_trail_steer(MzTrail *trail, const MzBoard *board, MzCell parent, MzCell cell) {
  MzFrame *frame = &trail->frames[trail->length - 1];
  while (frame->cell != parent)
    frame--;
  MzDirection passed[MZ_DIRECTIONS];
  int count = 0;
  MzDirection chosen = mz_frame_take_move(frame);
  for (; parent + board->offsets[chosen] != cell; chosen = mz_frame_take_move(frame))
    passed[count++] = chosen;
  while (count > 0)
    mz_frame_plan_move(frame, passed[--count]);
  mz_frame_plan_move(frame, chosen);
}
