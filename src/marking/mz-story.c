#include "mz-story.h"

#include "mz-order.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum {
  MEMORY = 8,       /* the mentions with one cue that make a habit */
  TOPIC_MEMORY = 2, /* and the remarks */
  LEAST_HABIT = 2,
};

/* What a remark may be about. */
typedef enum {
  TOPIC_STEP, /* the last */
  TOPIC_FRESH,
  TOPIC_CHILD,
  TOPIC_OPEN,
  TOPIC_PARENT,
  TOPIC_CLOSED,
  TOPIC_AHEAD,
  TOPIC_END,
  TOPIC_PASS,  /* a cut-off, or backing up */
  TOPIC_ECHO,  /* these three follow from the mention before: it is the same, */
  TOPIC_WALK,  /* a neighbour, */
  TOPIC_RECAP, /* or the step after it */
  TOPIC_COUNT,
} Topic;

/* In bits. They were fitted one at a time to model-labelled answers, with a false verdict counted
 * 25 times as much as an unread one. */
typedef struct {
  /* The odds that a mention is a step. */
  double cues[MZ_CUE_COUNT]; /* times the logarithm of how often the cue has gone with one */
  double smoothing;          /* added to those counts */
  double most_odds;
  double alone;        /* it is a list by itself, */
  double bracketed;    /* and in brackets */
  double head;         /* of a longer list */
  double after_step;   /* in one list with it */
  double after_remark; /* likewise */
  double path;         /* its list is called that */
  double order;        /* likewise */
  double goal;
  /* The cost of a wrong step. */
  double slip;
  double same_slip; /* it passes over the same node as the last */
  double new_slip;
  double skip; /* its parent was left out */
  double repeat;
  double wild;
  double later; /* added to those three after the first fault */
  double no_start;
  double past_goal;
  double stop;
  double later_stop;
  /* The cost of a remark, by its cheapest topic. */
  double topics[TOPIC_COUNT];
  double usual_topic; /* for its cue */
  double first_topic;
  double other_topic;
  double choice;   /* times the logarithm of the nodes that fit the topic */
  double preamble; /* these three with no topic */
  double idle;
  double usual_idle;
  double own_sentence;
  double own_line;
} Bits;

static const Bits bits = {
    .cues = {[MZ_CUE_WORDS_BEFORE] = 4.5,
             [MZ_CUE_WORD_AFTER] = 1,
             [MZ_CUE_WORDS_AFTER] = 1.7,
             [MZ_CUE_ROLE] = 2,
             [MZ_CUE_PLACE] = 1.1,
             [MZ_CUE_OPENING] = 0.9,
             [MZ_CUE_ENDING] = 0.7,
             [MZ_CUE_LABEL] = 0.1},
    .smoothing = 0.2,
    .most_odds = 25,
    .alone = -0.5,
    .bracketed = -8.5,
    .head = -6.5,
    .after_step = 2,
    .after_remark = -12,
    .path = -19,
    .order = 1.5,
    .goal = -2.5,
    .slip = 5.5,
    .same_slip = 1,
    .new_slip = 8,
    .skip = 9,
    .repeat = 9,
    .wild = 9.5,
    .later = 3,
    .no_start = 23,
    .past_goal = 23,
    .stop = 8,
    .later_stop = 12,
    .topics = {[TOPIC_STEP] = 0.7,
               [TOPIC_FRESH] = -0.7,
               [TOPIC_CHILD] = 0.7,
               [TOPIC_OPEN] = 0,
               [TOPIC_PARENT] = -0.9,
               [TOPIC_CLOSED] = -0.2,
               [TOPIC_AHEAD] = 2.5,
               [TOPIC_END] = 6.4,
               [TOPIC_PASS] = -1.2,
               [TOPIC_ECHO] = 2.6,
               [TOPIC_WALK] = 4,
               [TOPIC_RECAP] = 0},
    .usual_topic = 0.2,
    .first_topic = 2,
    .other_topic = 3.5,
    .choice = 0.2,
    .preamble = 0.3,
    .idle = 11,
    .usual_idle = 0.3,
    .own_sentence = 0.7,
    .own_line = 2.6,
};

static gboolean is_step(const MzStory *story, int index) {
  return (story->parts[index] & MZ_PART_STEP) != 0;
}

static const MzCues *get_next(const MzStory *story) {
  return &story->sheet->cues[story->length];
}

static gboolean is_end(const MzCueSheet *sheet, guint node) {
  return mz_node_set_has(&sheet->start, node) || mz_node_set_has(&sheet->goals, node);
}

static gboolean forgets(const MzStory *story) {
  return mz_problem_forgets(&mz_marker_get_search(*story->marker)->problem);
}

/* Habits */

/* A cue that has gone with both steps and remarks tells nothing. */
static double weigh_habit(const MzStory *story, MzCue cue) {
  guint counts[2] = {0};
  for (int i = get_next(story)->earlier[cue]; i >= 0 && counts[0] + counts[1] < MEMORY;
       i = story->sheet->cues[i].earlier[cue])
    counts[is_step(story, i)]++;
  if ((counts[0] > 0) == (counts[1] > 0))
    return 0;
  return bits.cues[cue] * log2((counts[1] + bits.smoothing) / (counts[0] + bits.smoothing));
}

static double weigh_layout(const MzStory *story) {
  const MzCues *cues = get_next(story);
  const MzMention *mention = cues->mention;
  if (!mention->is_head)
    return is_step(story, (int)story->length - 1) ? bits.after_step : bits.after_remark;
  const double alone = mention->first->depth > 0 ? bits.bracketed : bits.alone;
  return (mention->is_tail ? alone : bits.head) + bits.path * cues->is_called_path +
         bits.order * cues->is_called_order +
         bits.goal * mz_node_set_has(&story->sheet->goals, cues->node);
}

/* The odds that the next mention is a step, by the text alone. */
static double predict(const MzStory *story) {
  double odds = weigh_layout(story);
  for (MzCue cue = 0; cue < MZ_CUE_COUNT; cue++)
    odds += weigh_habit(story, cue);
  return CLAMP(odds, -bits.most_odds, bits.most_odds);
}

/* Remarks */

static void list_topics(const MzStory *story, MzNodeSet sets[TOPIC_COUNT]) {
  const MzCueSheet *sheet = story->sheet;
  const MzCues *cues = get_next(story);
  sets[TOPIC_OPEN] =
      forgets(story) ? story->reached : mz_node_set_subtract(story->reached, story->closed);
  sets[TOPIC_AHEAD] = mz_node_set_subtract(story->ahead, story->reached);
  sets[TOPIC_END] = mz_node_set_unite(sheet->start, sheet->goals);
  if (story->length == 0)
    return;
  const guint before = cues[-1].node;
  sets[TOPIC_ECHO] = mz_node_set_of(before);
  if (!is_step(story, (int)story->length - 1))
    sets[TOPIC_WALK] = mz_node_set_unite(sheet->children[before], sheet->parents[before]);
  if (story->steps == 0)
    return;
  sets[TOPIC_STEP] = mz_node_set_of(story->last);
  sets[TOPIC_FRESH] = story->fresh;
  sets[TOPIC_CHILD] = sheet->children[story->last];
  sets[TOPIC_PARENT] = mz_node_set_intersect(story->closed, sheet->parents[story->last]);
  sets[TOPIC_CLOSED] = story->closed;
  if (mz_node_set_has(&story->closed, before))
    sets[TOPIC_RECAP] = mz_node_set_of(story->next[before]);
  if (mz_marker_passes(*story->marker, cues->mention->state))
    sets[TOPIC_PASS] = mz_node_set_of(cues->node);
}

/* The topics that the last remarks like the next mention had in common, or else those of the last;
 * or -1 if there is none. */
static int expect_topics(const MzStory *story) {
  const MzCues *cues = get_next(story);
  const MzCue cue = cues->earlier[MZ_CUE_ROLE] >= 0 ? MZ_CUE_ROLE : MZ_CUE_LABEL;
  int topics = -1;
  for (int i = cues->earlier[cue], tried = 0, remarks = 0;
       i >= 0 && tried < 2 * TOPIC_MEMORY && remarks < TOPIC_MEMORY;
       i = story->sheet->cues[i].earlier[cue], tried++)
    if (!is_step(story, i) && (remarks++ == 0 || (topics & story->parts[i]) != 0))
      topics &= story->parts[i];
  const int before = (int)story->length - 1;
  return topics < 0 && !cues->mention->is_head && !is_step(story, before) ? story->parts[before]
                                                                          : topics;
}

/* A node that has a sentence in new words to itself, or a line among lines of steps. */
static double weigh_prominence(const MzStory *story, gboolean is_new) {
  const MzCues *cues = get_next(story);
  if (story->steps == 0 || story->is_through || is_end(story->sheet, cues->node))
    return 0;
  const gboolean has_sentence =
      is_new && mz_mention_opens_sentence(cues->mention) && cues->mention->is_tail;
  const gboolean has_line = cues->ends_line && (cues->begins_line || !story->line_has_step) &&
                            story->lines[TRUE] >= LEAST_HABIT && story->lines[FALSE] == 0;
  return bits.own_sentence * has_sentence + bits.own_line * has_line;
}

static MzSequel make_remark(const MzStory *story) {
  MzNodeSet sets[TOPIC_COUNT] = {0};
  list_topics(story, sets);
  const int expected = expect_topics(story);
  const double idle = expected == 0 ? bits.usual_idle : bits.idle;
  MzSequel sequel = {story, .cost = (story->steps == 0 ? bits.preamble : idle) +
                                    bits.choice * log2(g_hash_table_size(story->sheet->nodes))};
  for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
    if (!mz_node_set_has(&sets[topic], get_next(story)->node))
      continue;
    const double change = expected & 1 << topic ? bits.usual_topic : bits.other_topic;
    const double cost = bits.topics[topic] + (expected < 0 ? bits.first_topic : change) +
                        bits.choice * log2(mz_node_set_count(sets[topic]));
    sequel.part |= 1 << topic;
    sequel.cost = MIN(sequel.cost, cost);
  }
  sequel.cost += weigh_prominence(story, expected < 0);
  return sequel;
}

/* Steps */

static double weigh_step(const MzStory *story, MzJudgement judgement) {
  const MzCues *cues = get_next(story);
  if (judgement == MZ_JUDGED_RIGHT)
    return 0;
  if (story->steps == 0 || story->is_through)
    return story->steps == 0 ? bits.no_start : bits.past_goal;
  if (judgement == MZ_JUDGED_SLIP && story->first_wrong == 0)
    return bits.slip;
  if (judgement == MZ_JUDGED_SLIP)
    return mz_marker_get_next(*story->marker)->state == story->passed ? bits.same_slip
                                                                      : bits.new_slip;
  const double later = bits.later * (story->first_wrong != 0);
  const gboolean is_ahead = mz_node_set_has(&story->ahead, cues->node);
  if (mz_node_set_has(&story->closed, cues->node) && !(is_ahead && forgets(story)))
    return later + bits.repeat;
  return later + (is_ahead || mz_node_set_has(&story->reached, cues->node) ? bits.skip : bits.wild);
}

static void reach(MzStory *story, MzNodeSet nodes) {
  story->fresh = mz_node_set_subtract(nodes, story->reached);
  story->reached = mz_node_set_unite(story->reached, nodes);
  for (guint node = 0, count = g_hash_table_size(story->sheet->nodes); node < count; node++)
    if (mz_node_set_has(&story->fresh, node))
      story->ahead = mz_node_set_unite(story->ahead, story->sheet->children[node]);
}

static void close_node(MzStory *story, guint node) {
  mz_node_set_add(&story->closed, node);
  mz_node_set_add(&story->reached, node);
  reach(story, story->sheet->children[node]);
}

/* A right choice that would lead to the next mention, which nothing has reached; or MZ_NO_STATE. */
static MzState find_skipped(const MzStory *story) {
  const MzCues *cues = get_next(story);
  const MzSpace *space = mz_marker_get_search(*story->marker)->problem.space;
  if (story->steps == 0 || cues->mention->state == MZ_NO_STATE ||
      mz_node_set_has(&story->reached, cues->node))
    return MZ_NO_STATE;
  g_autoptr(GArray) choices = mz_marker_list_choices(*story->marker);
  for (guint i = 0; i < choices->len; i++)
    if (mz_leads_to(space, mz_path_get(choices, i), cues->mention->state))
      return mz_path_get(choices, i);
  return MZ_NO_STATE;
}

static void clear_marker(gpointer marker) {
  mz_marker_free(*(MzMarker **)marker);
}

/* So that one step left out is paid for once, the search takes it unsaid. */
static gboolean steer(MzStory *story, MzJudgement judgement) {
  const MzState skipped = judgement == MZ_JUDGED_IMPOSSIBLE ? find_skipped(story) : MZ_NO_STATE;
  if (judgement == MZ_JUDGED_IMPOSSIBLE && skipped == MZ_NO_STATE)
    return TRUE;
  MzMarker *marker = mz_marker_copy(*story->marker);
  if (marker == NULL)
    return FALSE;
  mz_story_clear(story);
  story->marker = g_rc_box_dup(sizeof marker, &marker);
  if (judgement == MZ_JUDGED_SLIP)
    story->passed = mz_marker_get_next(marker)->state;
  if (skipped != MZ_NO_STATE) {
    mz_marker_take(marker, skipped, NULL);
    if (mz_counts_get(story->sheet->nodes, skipped) > 0)
      close_node(story, mz_counts_get(story->sheet->nodes, skipped) - 1);
  }
  MzCandidate node = {0};
  mz_marker_take(marker, get_next(story)->mention->state, &node);
  if (node.parent == MZ_NO_STATE)
    story->closed = story->reached = story->ahead = (MzNodeSet){0};
  return mz_marker_check_memory(marker, NULL);
}

static gboolean take_step(MzStory *story, MzJudgement judgement) {
  const MzCues *cues = get_next(story);
  if (!steer(story, judgement))
    return FALSE;
  story->steps++;
  if (judgement != MZ_JUDGED_RIGHT && story->first_wrong == 0)
    story->first_wrong = story->steps;
  story->next[story->last] = story->next[cues->node] = cues->node;
  story->last = cues->node;
  story->is_through |= mz_node_set_has(&story->sheet->goals, cues->node);
  close_node(story, cues->node);
  return TRUE;
}

/* Stories */

void mz_story_init(MzStory *story, const MzCueSheet *sheet, MzMarker *marker) {
  *story = (MzStory){sheet, g_rc_box_dup(sizeof marker, &marker), .passed = MZ_NO_STATE};
  reach(story, sheet->start);
}

void mz_story_clear(MzStory *story) {
  g_rc_box_release_full(story->marker, clear_marker);
}

void mz_story_list_sequels(const MzStory *story, MzSequel sequels[2]) {
  const double odds = predict(story);
  const MzJudgement judgement =
      mz_marker_judge(*story->marker, get_next(story)->mention->state, NULL);
  sequels[0] = make_remark(story);
  sequels[1] = (MzSequel){story, weigh_step(story, judgement), log2(1 + exp2(-odds)), MZ_PART_STEP,
                          judgement};
  sequels[0].surprise = sequels[1].surprise + odds;
  for (int i = 0; i < 2; i++)
    sequels[i].cost += story->cost + sequels[i].surprise;
}

gboolean mz_story_init_sequel(MzStory *story, const MzSequel *sequel) {
  memcpy(story, sequel->story,
         offsetof(MzStory, parts) + sequel->story->length * sizeof *story->parts);
  g_rc_box_acquire(story->marker);
  const MzCues *cues = get_next(story);
  const gboolean has_step = sequel->part == MZ_PART_STEP;
  const gboolean has_memory = !has_step || take_step(story, sequel->judgement);
  story->cost = sequel->cost;
  if (!is_end(story->sheet, cues->node))
    story->surprise = MAX(story->surprise, sequel->surprise);
  story->line_has_step = has_step || (story->line_has_step && !cues->begins_line);
  story->lines[story->line_has_step] += cues->ends_line && story->steps > 0;
  story->parts[story->length++] = sequel->part;
  return has_memory;
}

void mz_story_finish(MzStory *story) {
  const MzSpace *space = mz_marker_get_search(*story->marker)->problem.space;
  gboolean is_over = mz_marker_is_over(*story->marker);
  g_autoptr(GArray) choices = mz_marker_list_choices(*story->marker);
  for (guint i = 0; i < choices->len; i++)
    is_over |= mz_space_is_goal(space, mz_path_get(choices, i));
  if (story->steps == 0 || (!is_over && story->first_wrong == 0)) {
    story->cost += bits.stop + bits.no_start * (story->steps == 0);
    story->first_wrong = story->steps + 1;
  } else if (!is_over && mz_node_set_count(
                             mz_node_set_intersect(story->closed, story->sheet->near_goals)) == 0) {
    story->cost += bits.later_stop;
  }
}
