#include "mz-cues.h"

#include "mz-phrases.h"

enum {
  REACH = 24, /* in tokens */
  SEVERAL_WORDS = 3,
};

/* Up to so many words from `token` on, in this direction, within its clause; or 0 if there is none.
 * Two characters of a script without spaces count as a word. */
static guint64 hash_words(const MzMentions *mentions, const MzToken *token, int way, int count) {
  const MzToken *const first = token;
  guint64 hash = 0;
  for (int halves = 0; halves < 2 * count && ABS(token - first) < REACH; token += way) {
    const gboolean is_name = mz_mentions_get_use(mentions, token) == MZ_USE_NAME;
    if (mz_token_is_any(token, "\n.;") || token->field != first[-way].field || is_name)
      return hash != 0 ? mz_hash(hash, is_name) : 0;
    if (mz_mentions_is_word(mentions, token)) {
      hash = mz_hash(hash, token->hash);
      halves += token->is_unspaced ? 1 : 2;
    }
  }
  return hash;
}

static guint64 hash_ending(const MzMentions *mentions, const MzMention *mention) {
  const MzToken *end = mention->end;
  for (; !mz_token_is(end, '\n'); end++)
    if (mz_mentions_get_use(mentions, end) == MZ_USE_NAME)
      return 0;
  const guint64 last = end > mention->end ? mz_token_get_sign(end - 1) : 0;
  const guint64 before =
      end > mention->end + 1 && end[-1].kind == MZ_TOKEN_MARK ? mz_token_get_sign(end - 2) : 0;
  return mz_hash(mz_hash(mz_hash(mention->first->depth, mention->is_head), last), before);
}

/* Each 0 for none. */
static void hash_cues(const MzMentions *mentions, const MzMention *mention, const MzToken *line,
                      guint64 hashes[MZ_CUE_COUNT]) {
  const MzToken *first = mention->first;
  const guint64 place = mz_hash(mz_hash(mz_hash(0, first->depth), first->field), line->space > 0);
  hashes[MZ_CUE_WORDS_BEFORE] = hash_words(mentions, first - 1, -1, SEVERAL_WORDS);
  hashes[MZ_CUE_WORD_AFTER] = hash_words(mentions, mention->end, 1, 1);
  hashes[MZ_CUE_WORDS_AFTER] = hash_words(mentions, mention->end, 1, SEVERAL_WORDS);
  hashes[MZ_CUE_ROLE] = mz_hash(mention->role, mention->is_head);
  hashes[MZ_CUE_PLACE] = mz_hash(place, 4 * mention->is_head + 2 * mention->keys[MZ_KEY_FIRST] +
                                            mention->keys[MZ_KEY_LAST]);
  hashes[MZ_CUE_OPENING] = mz_hash(mention->keys[MZ_KEY_OPENING], mention->is_head);
  hashes[MZ_CUE_ENDING] = hash_ending(mentions, mention);
  hashes[MZ_CUE_LABEL] = mz_hash(mention->keys[MZ_KEY_WORD], mention->is_head);
}

static void read_label(const MzMentions *mentions, const MzToken *earliest, MzCues *cues) {
  const MzMention *mention = cues->mention;
  const MzToken *label = mention->first - MIN(mention->first - earliest, REACH);
  cues->is_called_path = !mention->is_tail && mz_layout_is_called(mentions, mention, MZ_TERM_PATH);
  cues->is_called_order =
      (mz_phrase_skim(mentions, label, mention->first) & (MZ_SENSE_ORDER | MZ_SENSE_EXPANDED)) != 0;
}

static void find_cues(MzCueSheet *sheet, const MzMentions *mentions) {
  g_autoptr(GHashTable) latest = mz_counts_new();
  const MzToken *line = NULL;
  for (guint i = 0; i < sheet->count; i++) {
    const MzMention *mention = mz_mentions_get(mentions, i);
    MzCues *cues = &sheet->cues[i];
    cues->mention = mention;
    cues->begins_line = i == 0 || mention[-1].end[-1].line < mention->first->line;
    cues->ends_line = i + 1 == sheet->count || mention->end[-1].line < mention[1].first->line;
    line = cues->begins_line ? mz_token_find_line_start(mention->first) : line;
    if (mention->is_head)
      read_label(mentions, cues->begins_line ? line : mention[-1].end, cues);
    guint64 hashes[MZ_CUE_COUNT];
    hash_cues(mentions, mention, line, hashes);
    for (MzCue cue = 0; cue < MZ_CUE_COUNT; cue++) {
      const guint64 key = mz_hash(hashes[cue], cue);
      cues->earlier[cue] = hashes[cue] != 0 ? (int)mz_counts_get(latest, key) - 1 : -1;
      mz_counts_set(latest, key, i + 1);
    }
  }
}

static void link_node(MzCueSheet *sheet, const MzSpace *space, MzState state, guint node) {
  if (state == space->start)
    mz_node_set_add(&sheet->start, node);
  gboolean is_near_goal = mz_space_is_goal(space, state);
  if (is_near_goal)
    mz_node_set_add(&sheet->goals, node);
  MzArcs arcs;
  mz_space_list_arcs(space, state, MZ_SIDE_FORWARD, &arcs);
  for (guint i = 0; i < arcs.count; i++) {
    const guint child = mz_counts_get(sheet->nodes, arcs.items[i].to);
    is_near_goal |= mz_space_is_goal(space, arcs.items[i].to);
    if (child > 0) {
      mz_node_set_add(&sheet->children[node], child - 1);
      mz_node_set_add(&sheet->parents[child - 1], node);
    }
  }
  if (is_near_goal)
    mz_node_set_add(&sheet->near_goals, node);
}

MzCueSheet *mz_cue_sheet_new(const MzMentions *mentions) {
  g_autoptr(MzCueSheet) sheet = g_new0(MzCueSheet, 1);
  sheet->count = mentions->list->len;
  sheet->cues = g_new0(MzCues, sheet->count);
  sheet->nodes = mz_counts_new();
  for (guint i = 0; i < sheet->count; i++) {
    const MzState state = mz_mentions_get(mentions, i)->state;
    sheet->cues[i].is_known = mz_counts_get(sheet->nodes, state) > 0;
    if (!sheet->cues[i].is_known)
      mz_counts_set(sheet->nodes, state, g_hash_table_size(sheet->nodes) + 1);
    sheet->cues[i].node = mz_counts_get(sheet->nodes, state) - 1;
  }
  if (g_hash_table_size(sheet->nodes) > MZ_MOST_NAMED_NODES)
    return NULL;
  find_cues(sheet, mentions);
  for (const MzCues *cues = sheet->cues; cues < sheet->cues + sheet->count; cues++)
    if (!cues->is_known && cues->mention->state != MZ_NO_STATE)
      link_node(sheet, mentions->space, cues->mention->state, cues->node);
  return g_steal_pointer(&sheet);
}

void mz_cue_sheet_free(MzCueSheet *sheet) {
  g_free(sheet->cues);
  g_hash_table_unref(sheet->nodes);
  g_free(sheet);
}
