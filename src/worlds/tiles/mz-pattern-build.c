/* Builds one table, breadth first from the goal. Moves of other tiles are free, so the blank can
 * roam a whole region between the group's tiles, and a set of places is handled as one mask. */
#include "mz-memory.h"
#include "mz-patterns.h"

enum {
  CHUNK = 1 << 14, /* placements that a thread takes at a time */
  HALF_BITS = 12,
  REACHED = 16, /* the shift of the places that the blank has reached, above those that wait */
};

typedef struct {
  MzFrame frame;
  int size;
  guint8 *table;
  guint32 *blanks; /* for each placement */
  guint all;       /* masks of places */
  guint not_left;
  guint not_right;
  guint16 neighbours[MZ_MOST_PLACES];
  /* A move changes the colour of one tile's place on a chessboard. So the placements of a level and
   * those of the next, which it writes, never mix. */
  guint8 colours[1 << HALF_BITS];
  int level;
  int colour;
  int next_chunk;
  int found;
  int waits; /* whether the next level has anything */
  MzProgress *progress;
} Builder;

guint64 mz_pattern_count(MzFrame frame, const MzPatternGroup *group) {
  guint64 count = 1;
  for (int i = 0; i < group->size; i++)
    count *= (guint64)(mz_frame_count(frame) - i);
  return count;
}

static inline int find_colour(const Builder *self, guint placement) {
  return self->colours[placement >> HALF_BITS] ^ self->colours[placement % (1 << HALF_BITS)];
}

static inline guint flood(const Builder *self, guint region, guint free) {
  for (guint before = 0; region != before;) {
    before = region;
    region |= ((region & self->not_left) >> 1 | (region & self->not_right) << 1 |
               region << self->frame.width | region >> self->frame.width) &
              free;
  }
  return region;
}

/* Says whether it left anything for the next level. */
static inline gboolean expand(Builder *self, guint placement, guint32 blanks) {
  guint free = self->all;
  for (int i = 0; i < self->size; i++)
    free &= ~(1U << mz_tiles_get(placement, i));
  const guint region = flood(self, blanks % (1U << REACHED), free);
  self->blanks[placement] = (blanks >> REACHED | region) << REACHED;
  gboolean waits = FALSE;
  for (int i = 0; i < self->size; i++) {
    const int from = mz_tiles_get(placement, i);
    for (guint left = self->neighbours[from] & region; left != 0; left &= left - 1) {
      guint32 *next = &self->blanks[placement ^ (guint)(from ^ __builtin_ctz(left)) << 4 * i];
      if ((__atomic_load_n(next, __ATOMIC_RELAXED) & ((1U << REACHED | 1) << from)) != 0)
        continue;
      __atomic_fetch_or(next, 1U << from, __ATOMIC_RELAXED);
      waits = TRUE;
    }
  }
  return waits;
}

static gpointer expand_level(gpointer data) {
  Builder *self = data;
  const guint end = 1U << 4 * self->size;
  int found = 0;
  gboolean waits = FALSE;
  for (guint first = 0; (first = (guint)g_atomic_int_add(&self->next_chunk, 1) * CHUNK) < end &&
                        !mz_progress_is_cancelled(self->progress);) {
    for (guint placement = first; placement < MIN(first + CHUNK, end); placement++) {
      const guint32 blanks = __atomic_load_n(&self->blanks[placement], __ATOMIC_RELAXED);
      if (blanks % (1U << REACHED) == 0 || find_colour(self, placement) != self->colour)
        continue;
      if (blanks >> REACHED == 0) {
        self->table[placement] = self->level;
        found++;
      }
      waits |= expand(self, placement, blanks);
    }
  }
  g_atomic_int_add(&self->found, found);
  g_atomic_int_add(&self->waits, waits);
  return NULL;
}

/* The calling thread works too, so threads that cannot be made only cost time. */
static void share_level(Builder *self) {
  g_autoptr(GPtrArray) threads = g_ptr_array_new();
  self->next_chunk = self->waits = 0;
  for (guint i = 1; i < MIN(g_get_num_processors(), (1U << 4 * self->size) / CHUNK / 8); i++)
    g_ptr_array_add(threads, g_thread_try_new("patterns", expand_level, self, NULL));
  expand_level(self);
  for (guint i = 0; i < threads->len; i++)
    if (threads->pdata[i] != NULL)
      g_thread_join(threads->pdata[i]);
}

static void draw_masks(Builder *self) {
  const MzFrame frame = self->frame;
  for (int place = 0; place < mz_frame_count(frame); place++) {
    self->all |= 1U << place;
    self->not_left |= (guint)(place % frame.width > 0) << place;
    self->not_right |= (guint)(place % frame.width < frame.width - 1) << place;
    for (int other = 0; other < mz_frame_count(frame); other++)
      self->neighbours[place] |= (guint)(mz_frame_measure(frame, place, other) == 1) << other;
  }
  for (guint half = 1; half < G_N_ELEMENTS(self->colours); half++)
    self->colours[half] =
        (self->colours[half >> 4] + mz_frame_measure(frame, 0, mz_tiles_get(half, 0))) % 2;
}

gboolean mz_pattern_build(MzFrame frame, int blank, const MzPatternGroup *group, guint8 *table,
                          MzProgress *progress, guint64 done, guint64 total, GError **error) {
  if (!mz_memory_check(mz_pattern_measure(group) * sizeof(guint32), error))
    return FALSE;
  g_autofree guint32 *blanks = g_new0(guint32, mz_pattern_measure(group));
  Builder self = {.frame = frame,
                  .size = group->size,
                  .blanks = blanks,
                  .waits = TRUE,
                  .progress = progress != NULL ? progress : &(MzProgress){0}};
  self.table = table;
  draw_masks(&self);
  guint goal = 0;
  for (int i = 0; i < group->size; i++)
    goal |= (guint)group->homes[i] << 4 * i;
  blanks[goal] = 1U << blank;
  for (self.colour = find_colour(&self, goal); self.waits; self.level++, self.colour ^= 1) {
    share_level(&self);
    if (!mz_progress_report(progress, done + (guint64)self.found, total, error))
      return FALSE;
  }
  return TRUE;
}
