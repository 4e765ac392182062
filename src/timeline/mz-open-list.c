#include "mz-open-list.h"

#include <string.h>

typedef struct {
  MzRank rank;
  MzValues values;
  guint32 serial;
  gboolean placed; /* everything before it comes before it, and everything after it after */
} Entry;

struct MzOpenList {
  GArray *entries;
};

static void add_entry(GArray *entries, const MzPicture *picture, MzNodeId node, guint32 serial,
                      MzSide side) {
  const MzIteration *pass = mz_picture_get_iteration(picture);
  const MzValues values = mz_picture_get_node(picture, node, side);
  Entry entry = {
      .rank = mz_problem_rank(&picture->problem, values.state, node, values.g, values.h, serial),
      .values = values,
      .serial = serial};
  if (pass != NULL) /* to fringe search, all nodes within the threshold are alike */
    entry.rank.key = MAX(entry.rank.key, pass->threshold);
  g_array_append_vals(entries, &entry, 1);
}

static void gather(GArray *entries, const MzPicture *picture, MzSide side, guint8 look) {
  const guint8 *end = picture->looks + picture->problem.space->state_count;
  for (const guint8 *at = picture->looks; (at = memchr(at, look, end - at)) != NULL; at++) {
    const MzState state = at - picture->looks;
    add_entry(entries, picture, state, mz_picture_get_visit(picture, state, side).serial, side);
  }
}

/* An entry that was made and has not been closed is open, or was replaced by a better one. */
gsize mz_open_list_estimate_length(const MzPicture *picture) {
  const gsize made = picture->traits & MZ_TRAIT_OPEN_LIST ? picture->tally.serial : 0;
  return made - MIN(made, picture->closed.length);
}

gsize mz_open_list_estimate_bytes(const MzPicture *picture) {
  return 2 * mz_open_list_estimate_length(picture) * sizeof(Entry);
}

MzOpenList *mz_open_list_new(const MzPicture *picture, MzSide side) {
  /* What the other side may show in a state that this side has open. */
  static const guint8 looks[][3] = {
      [MZ_SIDE_FORWARD] = {MZ_LOOK_OPEN, MZ_LOOK_OPEN + MZ_LOOK_BACKWARD_OPEN,
                           MZ_LOOK_OPEN + MZ_LOOK_BACKWARD_CLOSED},
      [MZ_SIDE_BACKWARD] = {MZ_LOOK_BACKWARD_OPEN, MZ_LOOK_BACKWARD_OPEN + MZ_LOOK_OPEN,
                            MZ_LOOK_BACKWARD_OPEN + MZ_LOOK_EXPLORED},
  };
  MzOpenList *list = g_new(MzOpenList, 1);
  list->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  const int kinds = picture->traits & MZ_TRAIT_TWO_WAY ? 3 : 1;
  for (MzNodeId node = 0; node < picture->nodes.length; node++)
    if (picture->nodes.items[node].is_open && picture->nodes.items[node].side == side)
      add_entry(list->entries, picture, node, node + 1, side);
  for (int i = 0; i < kinds && (picture->traits & MZ_TRAIT_OPEN_LIST) && picture->nodes.length == 0;
       i++)
    gather(list->entries, picture, side, looks[side][i]);
  return list;
}

void mz_open_list_free(MzOpenList *list) {
  mz_memory_free(g_array_free(list->entries, FALSE));
  g_free(list);
}

guint mz_open_list_get_length(const MzOpenList *list) {
  return list->entries->len;
}

static inline gboolean precedes(const Entry *a, const Entry *b) {
  return mz_rank_precedes(&a->rank, &b->rank);
}

static inline void swap(Entry *a, Entry *b) {
  const Entry held = *a;
  *a = *b;
  *b = held;
}

/* Puts the middle entry of a range in its final place, and returns that. */
static guint partition(Entry *entries, guint first, guint end) {
  swap(&entries[first + (end - first) / 2], &entries[end - 1]);
  guint place = first;
  for (guint i = first; i + 1 < end; i++)
    if (precedes(&entries[i], &entries[end - 1]))
      swap(&entries[i], &entries[place++]);
  swap(&entries[place], &entries[end - 1]);
  entries[place].placed = TRUE;
  return place;
}

MzValues mz_open_list_get(MzOpenList *list, guint place) {
  Entry *entries = (Entry *)list->entries->data;
  if (entries[place].placed)
    return entries[place].values;
  guint first = place;
  guint end = place;
  while (first > 0 && !entries[first - 1].placed)
    first--;
  while (end < list->entries->len && !entries[end].placed)
    end++;
  while (!entries[place].placed) {
    const guint pivot = partition(entries, first, end);
    if (pivot < place)
      first = pivot + 1;
    else
      end = pivot;
  }
  return entries[place].values;
}

guint mz_open_list_find_leader(const MzOpenList *list, guint32 serial, MzValues *leader) {
  const Entry *first = NULL;
  guint sharing = 0;
  for (guint i = 0; i < list->entries->len; i++) {
    const Entry *entry = &g_array_index(list->entries, Entry, i);
    if (entry->serial > serial)
      continue;
    if (first == NULL || entry->rank.key <= first->rank.key)
      sharing = first != NULL && entry->rank.key == first->rank.key ? sharing + 1 : 1;
    if (first == NULL || precedes(entry, first))
      first = entry;
  }
  if (first != NULL)
    *leader = first->values;
  return sharing;
}
