#include "mz-checkpoints.h"

#include "mz-memory.h"

enum {
  LARGEST_COPY = 72 << 20, /* the zeroed planes of a picture count here, but take no time */
  /* Copying this many bytes takes a small part of the time of one step. */
  BYTES_A_STEP = 16,
};

gsize mz_moment_measure(const MzMoment *moment) {
  return (moment->search != NULL ? mz_search_measure(moment->search) : 0) +
         (moment->picture != NULL ? mz_picture_measure(moment->picture) : 0);
}

gboolean mz_moment_copy(const MzMoment *moment, MzMoment *copy) {
  *copy =
      (MzMoment){mz_search_copy(moment->search), mz_picture_copy(moment->picture), moment->seconds};
  if (copy->search == NULL || copy->picture == NULL)
    mz_moment_clear(copy);
  return copy->search != NULL;
}

static void free_moment(gpointer data) {
  MzMoment *moment = data;
  g_clear_pointer(&moment->search, mz_search_free);
  g_clear_pointer(&moment->picture, mz_picture_free);
  g_free(moment);
}

void mz_moment_clear(MzMoment *moment) {
  MzMoment *leaving = g_memdup2(moment, sizeof *moment);
  *moment = (MzMoment){0};
  mz_memory_release(leaving, free_moment, mz_moment_measure(leaving));
}

void mz_checkpoints_init(MzCheckpoints *checkpoints, gsize budget) {
  *checkpoints = (MzCheckpoints){
      .moments = g_array_new(FALSE, FALSE, sizeof(MzMoment)), .budget = budget, .interval = 1};
}

static MzMoment *moment_at(const MzCheckpoints *checkpoints, guint index) {
  return &g_array_index(checkpoints->moments, MzMoment, index);
}

void mz_checkpoints_clear(MzCheckpoints *checkpoints) {
  for (guint i = 0; i < checkpoints->moments->len; i++)
    mz_moment_clear(moment_at(checkpoints, i));
  g_array_unref(checkpoints->moments);
}

gboolean mz_checkpoints_give_up(MzCheckpoints *checkpoints) {
  const gboolean had_any = checkpoints->bytes > 0;
  mz_checkpoints_clear(checkpoints);
  mz_checkpoints_init(checkpoints, 0);
  return had_any;
}

static void thin_out(MzCheckpoints *checkpoints) {
  guint kept = 0;
  for (guint i = 0; i < checkpoints->moments->len; i++) {
    if (i % 2 == 1) {
      *moment_at(checkpoints, kept++) = *moment_at(checkpoints, i);
    } else {
      checkpoints->bytes -= mz_moment_measure(moment_at(checkpoints, i));
      mz_moment_clear(moment_at(checkpoints, i));
    }
  }
  g_array_set_size(checkpoints->moments, kept);
  if (kept > 0)
    checkpoints->interval = moment_at(checkpoints, kept - 1)->picture->tally.step / kept;
}

const MzMoment *mz_checkpoints_get(const MzCheckpoints *checkpoints, guint index) {
  return index < checkpoints->moments->len ? moment_at(checkpoints, index) : NULL;
}

void mz_checkpoints_offer(MzCheckpoints *checkpoints, const MzMoment *moment) {
  const guint count = checkpoints->moments->len;
  const guint64 last = count > 0 ? moment_at(checkpoints, count - 1)->picture->tally.step : 0;
  const guint64 step = moment->picture->tally.step;
  if (step < last + checkpoints->interval)
    return;
  const gsize bytes = mz_moment_measure(moment);
  const gboolean is_early = !checkpoints->eager && step < last + bytes / BYTES_A_STEP;
  if (is_early || bytes > MIN(LARGEST_COPY, checkpoints->budget / 2))
    return;
  while (checkpoints->bytes + bytes > checkpoints->budget)
    thin_out(checkpoints);
  MzMoment copy;
  if (!mz_moment_copy(moment, &copy))
    return;
  g_array_append_vals(checkpoints->moments, &copy, 1);
  checkpoints->bytes += mz_moment_measure(&copy);
}
