/* Choosing the groups, and keeping their tables. */
#include "mz-patterns.h"

#include "mz-memory.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
  CACHE_VERSION = 1,      /* part of each file's name, so raise it if the tables change */
  LEAST_CACHED_TILES = 5, /* a smaller table is quicker to build than to read */
  CHECKSUM_LENGTH = 32,
  WAIT_MICROSECONDS = 10000,
};

/* One set is made at a time, so that two runs that need the same one build it once. */
static GMutex making;
static GMutex keeping;
static MzPatterns *last_used;

int mz_patterns_turn(MzFrame frame, int blank, int place) {
  const int x = place % frame.width;
  const int y = place / frame.width;
  return (2 * (blank / frame.width) < frame.height ? y : frame.height - 1 - y) * frame.width +
         (2 * (blank % frame.width) < frame.width ? x : frame.width - 1 - x);
}

/* Neighbouring tiles get in each other's way most, so a group is a compact block. */
static void choose_groups(MzPatterns *self) {
  static const guint8 square[] = {1, 4, 5, 8, 9, 12, 2, 3, 6, 7, 10, 11, 13, 14, 15};
  const MzFrame frame = self->frame;
  const int tiles = mz_frame_count(frame) - 1;
  const int most = tiles < 9 ? 4 : MZ_MOST_GROUP_TILES;
  for (int i = 0; i < tiles; i++) {
    int home = frame.width > frame.height
                   ? (i + 1) % frame.height * frame.width + (i + 1) / frame.height
                   : i + 1;
    if (frame.width == 4 && frame.height == 4)
      home = square[i];
    MzPatternGroup *group = &self->groups[i / most];
    group->homes[group->size++] = home != self->blank ? home : 0;
  }
  for (int i = 0; i < MZ_PATTERN_GROUPS; i++) {
    self->shifts[i] = 4 * MIN(i * most, tiles);
    self->masks[i] = mz_pattern_measure(&self->groups[i]) - 1;
  }
}

static char *dup_cache_path(const MzPatterns *self, int group) {
  g_autofree char *name =
      g_strdup_printf("patterns-%d-%dx%d-%d-%d", CACHE_VERSION, self->frame.width,
                      self->frame.height, self->blank, group);
  return g_build_filename(g_get_user_cache_dir(), "mazelens", name, NULL);
}

/* A file is a table and then this, which covers its name too. */
static char *dup_checksum(const char *path, const guint8 *table, gsize size) {
  g_autofree char *name = g_path_get_basename(path);
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
  g_checksum_update(checksum, (const guchar *)name, -1);
  g_checksum_update(checksum, table, (gssize)size);
  return g_strdup(g_checksum_get_string(checksum));
}

static guint8 *load_table(const char *path, gsize size) {
  g_autofree guint8 *table = NULL;
  GStatBuf status;
  gsize length = 0;
  if (g_stat(path, &status) != 0 || (gsize)status.st_size != size + CHECKSUM_LENGTH ||
      !g_file_get_contents(path, (char **)&table, &length, NULL) ||
      length != size + CHECKSUM_LENGTH)
    return NULL;
  g_autofree char *checksum = dup_checksum(path, table, size);
  return memcmp(checksum, table + size, CHECKSUM_LENGTH) == 0 ? g_steal_pointer(&table) : NULL;
}

/* A failure only costs time, on the next start. */
static void save_table(const char *path, guint8 *table, gsize size) {
  g_autofree char *checksum = dup_checksum(path, table, size);
  g_autofree char *folder = g_path_get_dirname(path);
  memcpy(table + size, checksum, CHECKSUM_LENGTH);
  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents_full(path, (const char *)table, (gssize)(size + CHECKSUM_LENGTH),
                           G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600,
                           NULL);
}

static gboolean fill_tables(MzPatterns *self, MzProgress *progress, GError **error) {
  guint64 done = 0;
  guint64 total = 0;
  for (int i = 0; i < MZ_PATTERN_GROUPS; i++)
    total += mz_pattern_count(self->frame, &self->groups[i]);
  for (int i = 0; i < MZ_PATTERN_GROUPS;
       done += mz_pattern_count(self->frame, &self->groups[i++])) {
    const MzPatternGroup *group = &self->groups[i];
    const gsize size = mz_pattern_measure(group);
    g_autofree char *path = group->size >= LEAST_CACHED_TILES ? dup_cache_path(self, i) : NULL;
    if (!mz_memory_check(size, error))
      return FALSE;
    self->tables[i] = path != NULL ? load_table(path, size) : NULL;
    if (self->tables[i] != NULL)
      continue;
    self->tables[i] = g_malloc0(size + CHECKSUM_LENGTH);
    if (!mz_pattern_build(self->frame, self->blank, group, self->tables[i], progress, done, total,
                          error))
      return FALSE;
    if (path != NULL)
      save_table(path, self->tables[i], size);
  }
  return TRUE;
}

static MzPatterns *find_last_used(MzFrame frame, int blank) {
  g_autoptr(GMutexLocker) lock = g_mutex_locker_new(&keeping);
  const gboolean fits = last_used != NULL && last_used->frame.width == frame.width &&
                        last_used->frame.height == frame.height &&
                        last_used->blank == mz_patterns_turn(frame, blank, blank);
  return fits ? g_atomic_rc_box_acquire(last_used) : NULL;
}

static MzPatterns *make_patterns(MzFrame frame, int blank, MzProgress *progress, GError **error) {
  g_autoptr(MzPatterns) self = g_atomic_rc_box_new0(MzPatterns);
  self->frame = frame;
  self->blank = mz_patterns_turn(frame, blank, blank);
  choose_groups(self);
  if (!fill_tables(self, progress, error))
    return NULL;
  g_autoptr(GMutexLocker) lock = g_mutex_locker_new(&keeping);
  g_clear_pointer(&last_used, mz_patterns_unref);
  last_used = g_atomic_rc_box_acquire(self);
  return g_steal_pointer(&self);
}

MzPatterns *mz_patterns_get(MzFrame frame, int blank, MzProgress *progress, GError **error) {
  MzPatterns *patterns = NULL;
  while ((patterns = find_last_used(frame, blank)) == NULL && !g_mutex_trylock(&making)) {
    if (!mz_progress_report(progress, 0, 1, error))
      return NULL;
    g_usleep(WAIT_MICROSECONDS);
  }
  if (patterns != NULL)
    return patterns;
  patterns = make_patterns(frame, blank, progress, error);
  g_mutex_unlock(&making);
  return patterns;
}

gboolean mz_patterns_are_at_hand(MzFrame frame, int blank) {
  g_autoptr(MzPatterns) patterns = find_last_used(frame, blank);
  return patterns != NULL;
}

static void clear_patterns(gpointer data) {
  for (int i = 0; i < MZ_PATTERN_GROUPS; i++)
    g_free(((MzPatterns *)data)->tables[i]);
}

void mz_patterns_unref(MzPatterns *patterns) {
  g_atomic_rc_box_release_full(patterns, clear_patterns);
}
