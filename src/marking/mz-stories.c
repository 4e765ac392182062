#include "mz-stories.h"

#include "mz-story.h"

#include <stdlib.h>

enum {
  WIDTH = 32,
  WINDOW = 24,            /* in bits: a story that is further behind the best is dropped */
  MOST_COPIED = 32 << 20, /* the bytes of the search, times the mentions */
};

typedef struct {
  MzStory *stories; /* the best first */
  guint count;
} Beam;

static int compare_sequels(const void *first, const void *second) {
  const MzSequel *a = first;
  const MzSequel *b = second;
  if (a->cost != b->cost)
    return a->cost < b->cost ? -1 : 1;
  return a->story != b->story ? (int)(a->story - b->story) : a->part - b->part;
}

static void empty(Beam *beam) {
  while (beam->count > 0)
    mz_story_clear(&beam->stories[--beam->count]);
}

/* Fills the empty beam with the other's best sequels. FALSE if memory runs out. */
static gboolean advance(const Beam *beam, Beam *next) {
  MzSequel sequels[2 * WIDTH];
  for (gsize i = 0; i < beam->count; i++)
    mz_story_list_sequels(&beam->stories[i], &sequels[2 * i]);
  qsort(sequels, 2 * (gsize)beam->count, sizeof *sequels, compare_sequels);
  for (guint i = 0; i < MIN(2 * beam->count, WIDTH) && sequels[i].cost < sequels->cost + WINDOW;
       i++)
    if (!mz_story_init_sequel(&next->stories[next->count++], &sequels[i]))
      return FALSE;
  return TRUE;
}

static MzLikeliest choose(const MzTask *task, const MzMentions *mentions, const Beam *beam) {
  const MzStory *best = beam->stories;
  double rival = best->cost + WINDOW;
  for (MzStory *story = beam->stories; story < beam->stories + beam->count; story++) {
    mz_story_finish(story);
    best = story->cost < best->cost ? story : best;
  }
  for (const MzStory *story = beam->stories; story < beam->stories + beam->count; story++)
    if (story->first_wrong != best->first_wrong)
      rival = MIN(rival, story->cost);
  g_autoptr(GPtrArray) members = g_ptr_array_new();
  for (guint i = 0; i < best->length; i++)
    if (best->parts[i] == MZ_PART_STEP)
      g_ptr_array_add(members, (gpointer)mz_mentions_get(mentions, i));
  g_autoptr(MzOrder) order = mz_order_play(task, mentions, members, MZ_PLAY_EXACTLY);
  if (members->len == 0 ||
      order->first_wrong != best->first_wrong) /* a marker's copies try no other twins */
    return (MzLikeliest){0};
  return (MzLikeliest){g_steal_pointer(&order), rival - best->cost, best->surprise};
}

MzLikeliest mz_stories_find_likeliest(const MzTask *task, const MzMentions *mentions) {
  const guint count = mentions->list->len;
  g_autoptr(MzCueSheet) sheet = count <= MZ_STORY_MOST_MENTIONS ? mz_cue_sheet_new(mentions) : NULL;
  /* A step that was left out is taken too. */
  g_autoptr(MzMarker) marker = sheet != NULL ? mz_task_new_marker(task, 2 * count) : NULL;
  *task->lacks_memory |= sheet != NULL && marker == NULL;
  if (marker == NULL || mz_search_measure(mz_marker_get_search(marker)) * count > MOST_COPIED)
    return (MzLikeliest){0};
  g_autofree MzStory *stories = g_new(MzStory, 2 * (gsize)WIDTH);
  Beam beams[] = {{stories, 1}, {stories + WIDTH, 0}};
  mz_story_init(stories, sheet, g_steal_pointer(&marker));
  for (guint i = 0; i < count && !*task->lacks_memory; i++) {
    *task->lacks_memory |= !advance(&beams[i % 2], &beams[(i + 1) % 2]);
    empty(&beams[i % 2]);
  }
  const MzLikeliest likeliest =
      *task->lacks_memory ? (MzLikeliest){0} : choose(task, mentions, &beams[count % 2]);
  empty(&beams[0]);
  empty(&beams[1]);
  return likeliest;
}
