#include "mz-grader.h"

#include "mz-boards.h"
#include "mz-coverage.h"
#include "mz-doubts.h"
#include "mz-error.h"
#include "mz-memory.h"
#include "mz-mixups.h"
#include "mz-move-order.h"
#include "mz-numbering.h"
#include "mz-prose.h"
#include "mz-readings.h"
#include "mz-rhythm.h"
#include "mz-second-opinion.h"
#include "mz-table.h"
#include "mz-working.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  LARGEST_ANSWER = 16 << 20,
  MOST_NOTATIONS = 12,
  BYTES_FOR_A_TOKEN = 256, /* to check the working */
  NOTATION_BITS = MZ_OPTION_BIT(MZ_OPTION_NOTATION) | MZ_OPTION_BIT(MZ_OPTION_COUNT_FROM),
};

struct MzGrader {
  MzProblem problem;
  MzTask task;
  gboolean any_notation;
  gboolean lacks_memory;
  MzMixups *mixups;
  MzNames *notations[MOST_NOTATIONS + 1]; /* the problem's own first, and then NULL */
};

/* An answer as it is read in one notation. */
typedef struct {
  const MzOptions *notation;
  GPtrArray *spellings;
  MzChosenOrder chosen;
} Reading;

static void reading_clear(Reading *reading) {
  mz_chosen_order_clear(&reading->chosen);
  g_clear_pointer(&reading->spellings, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

static gboolean list_notations(MzGrader *grader) {
  const MzSpace *own = grader->problem.space;
  guint count = 1;
  grader->notations[0] = mz_names_new(own);
  for (guint i = 0;
       i < 2 * mz_option_count_choices(MZ_OPTION_NOTATION) && grader->notations[0] != NULL; i++) {
    MzOptions options = grader->problem.options;
    mz_options_choose(&options, MZ_OPTION_NOTATION, i / 2);
    const gboolean has_origin = mz_options_apply(&options, MZ_OPTION_COUNT_FROM);
    options.count_from = has_origin ? (int)(i % 2) : options.count_from;
    if (!mz_options_apply(&options, MZ_OPTION_NOTATION) ||
        mz_options_equal(&options, &grader->problem.options) || (!has_origin && i % 2 == 1))
      continue;
    g_autoptr(MzSpace) space = mz_space_new(own->world, &options, own, NULL);
    grader->notations[count] = space != NULL ? mz_names_new(space) : NULL;
    count += grader->notations[count] != NULL;
  }
  return grader->notations[0] != NULL;
}

MzGrader *mz_grader_new(const MzProblem *problem, MzGrading grading, GError **error) {
  g_autoptr(MzMarker) trial = mz_marker_check_algorithm(problem->options.algorithm, error)
                                  ? mz_marker_new(problem, grading.strict, error)
                                  : NULL;
  if (trial == NULL)
    return NULL;
  g_autoptr(MzGrader) grader = g_new0(MzGrader, 1);
  grader->problem = mz_problem_copy(problem);
  grader->problem.options.limit = 0;
  grader->task = (MzTask){&grader->problem, grading.strict, &grader->lacks_memory};
  grader->any_notation = grading.any_notation;
  grader->mixups = mz_mixups_new(&grader->task);
  return list_notations(grader) || mz_memory_fail(error) ? g_steal_pointer(&grader) : NULL;
}

void mz_grader_free(MzGrader *grader) {
  for (MzNames **names = grader->notations; *names != NULL; names++)
    mz_names_free(*names);
  mz_mixups_free(grader->mixups);
  mz_problem_clear(&grader->problem);
  g_free(grader);
}

/* Files */

static const char *name_document(const char *data, gsize size) {
  static const struct {
    const char *magic;
    const char *message;
  } kinds[] = {
      {"PK\3\4",
       N_("This is a word processor’s or a spreadsheet’s own file. Save it as plain text or CSV.")},
      {"\xd0\xcf\x11\xe0",
       N_("This is a word processor’s or a spreadsheet’s own file. Save it as plain text or CSV.")},
      {"{\\rtf", N_("This is a word processor’s rich text. Save it as plain text.")},
      {"%PDF-", N_("This is a PDF. Copy its text into a plain text file.")},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (size >= strlen(kinds[i].magic) && memcmp(data, kinds[i].magic, strlen(kinds[i].magic)) == 0)
      return _(kinds[i].message);
  return NULL;
}

/* The mark of UTF-32 begins in the same way. */
static gboolean is_marked_utf16(const char *data, gsize size) {
  return size >= 2 && (memcmp(data, "\xff\xfe", 2) == 0 || memcmp(data, "\xfe\xff", 2) == 0) &&
         (size < 4 || memcmp(data + 2, "\0\0", 2) != 0);
}

char *mz_answer_decode(GBytes *bytes, const char *encoding, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  const char *document = name_document(data, size);
  g_auto(MzClaim) claim = {0};
  if (document != NULL)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID, document);
  else if (size > LARGEST_ANSWER)
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The answer is past the limit of %d MiB."),
                LARGEST_ANSWER >> 20);
  if (document != NULL || size > LARGEST_ANSWER || !mz_memory_claim(&claim, 8 * size, error))
    return NULL;
  data = size > 0 ? data : "";
  if (is_marked_utf16(data, size))
    encoding = "UTF-16";
  else if (encoding == NULL || g_utf8_validate_len(data, size, NULL))
    encoding = "UTF-8";
  g_autofree char *text = g_convert(data, (gssize)size, "UTF-8", encoding, NULL, &size, NULL);
  if (text != NULL && g_utf8_validate_len(text, size, NULL))
    return g_steal_pointer(&text);
  g_set_error(error, MZ_ERROR, MZ_ERROR_UNCLEAR, _("The answer is not %s text."), encoding);
  return NULL;
}

/* Notations */

/* Of MzMentions; NULL if memory runs out. */
static GPtrArray *find_spellings(const MzTokens *tokens, MzNames *names) {
  mz_names_trim(names);
  return mz_mentions_find(tokens, names);
}

/* Takes the spellings. */
static Reading read_in(MzGrader *grader, const MzTokens *tokens, MzNames *names,
                       GPtrArray *spellings) {
  Reading reading = {.notation = &mz_names_get_space(names)->rules, .spellings = spellings};
  grader->lacks_memory |= spellings == NULL;
  if (!grader->lacks_memory && mz_move_order_may_be(&grader->task, spellings))
    reading.chosen = mz_move_order_choose(&grader->task, tokens, names, spellings);
  else if (!grader->lacks_memory)
    reading.chosen = mz_readings_choose(&grader->task, spellings);
  return reading;
}

static gboolean is_all_right(const MzOrder *order) {
  return order->first_wrong > MAX(order->mentions->list->len, 2);
}

/* How well a notation accounts for an answer: 0 for not at all, and highest if it makes it right.
 */
static guint weigh(const Reading *reading) {
  const MzOrder *order = reading->chosen.order;
  if (order == NULL || !mz_order_is_likely(order) ||
      (order->steps->len < MZ_LEAST_SERIES && order->first_wrong != 0 &&
       (order->strays > 0 || !(order->is_finished || is_all_right(order)))))
    return 0;
  guint possible = 0;
  for (guint i = 0; i < order->steps->len; i++)
    possible += mz_order_get(order, i)->judgement != MZ_JUDGED_IMPOSSIBLE;
  return order->first_wrong == 0 ? G_MAXUINT : 2 * possible + order->is_finished;
}

static gboolean is_sound(const Reading *reading) {
  const MzOrder *order = reading->chosen.order;
  return weigh(reading) == G_MAXUINT ||
         (order != NULL && weigh(reading) > 0 && order->is_finished && order->strays == 0);
}

/* Where the problem's own notation makes a likely order, another must make better sense of the same
 * text. */
static gboolean may_replace(const MzOrder *other, const MzOrder *own) {
  const gboolean is_same_text =
      mz_order_get_mention(other, 0)->anchor->line == mz_order_get_mention(own, 0)->anchor->line;
  return other->first_wrong == 0 ? is_same_text || own->strays > 0
                                 : is_same_text && other->strays < own->strays;
}

/* Whether it may be only the end of an order, which happens to be right in this notation. */
static gboolean begins_late(const MzOrder *order) {
  return mz_order_get_mention(order, 0) - mz_mentions_get(order->mentions, 0) >= MZ_LEAST_SERIES;
}

/* Letters in the order of the alphabet, beside names of another form, only count the items. */
static gboolean is_lettering(const MzOrder *other, const MzOrder *own) {
  return own != NULL && 2 * own->steps->len > other->steps->len &&
         own->mentions->space->name_form.numbers > 0 &&
         other->mentions->space->name_form.numbers == 0 && mz_order_is_sorted(other);
}

/* The best of the other notations, if it is better than the problem's own. */
static Reading read_otherwise(MzGrader *grader, const MzTokens *tokens, const Reading *own) {
  Reading best = {0};
  guint most = weigh(own);
  guint longest = 0; /* of those that are right for so many steps, and then wrong */
  const MzOrder *rival = most > 0 ? own->chosen.order : NULL;
  gboolean is_settled = grader->any_notation ? most == G_MAXUINT : is_sound(own);
  for (MzNames **names = grader->notations + 1; *names != NULL && !is_settled; names++) {
    g_auto(Reading) other = read_in(grader, tokens, *names, find_spellings(tokens, *names));
    if (other.chosen.order == NULL || is_lettering(other.chosen.order, own->chosen.order))
      continue;
    longest = MAX(longest, other.chosen.order->first_wrong);
    if (weigh(&other) > most && (rival == NULL || may_replace(other.chosen.order, rival))) {
      most = weigh(&other);
      is_settled = most == G_MAXUINT && !begins_late(other.chosen.order);
      const Reading worse = best;
      best = other;
      other = worse;
    }
  }
  if (best.chosen.order != NULL && most == G_MAXUINT && longest > best.chosen.order->steps->len + 1)
    best.chosen.doubt = mz_order_get_mention(best.chosen.order, 0)->anchor;
  return best;
}

/* Takes each name as if it were written in the problem's notation. FALSE if it cannot be. */
static gboolean translate(MzGrader *grader, Reading *reading) {
  const MzMentions *mentions = reading->chosen.order->mentions;
  const MzSpace *space = mentions->space;
  if (space->name_form.numbers == 0 || grader->problem.space->name_form.numbers == 0)
    return FALSE;
  for (guint i = 0; i < mentions->list->len; i++) {
    MzMention *mention = &g_array_index(mentions->list, MzMention, i);
    int numbers[2] = {0};
    guint count = 0;
    for (const MzToken *token = mention->end;
         token-- > mention->first && count < G_N_ELEMENTS(numbers);)
      if (token->kind == MZ_TOKEN_NUMBER)
        numbers[1 - count++] =
            (int)MIN(mz_tokens_read_number(mentions->tokens, token).value, G_MAXINT / 4);
    const MzName name = mz_names_read_numbers(grader->notations[0], numbers);
    mention->state = count > 0 ? name.state : mention->state;
    mention->fault = name.fault;
  }
  g_autoptr(MzOrder) old = reading->chosen.order;
  reading->chosen.order = mz_order_replay(old, &grader->task, MZ_PLAY_EXACTLY);
  return TRUE;
}

static void tell_notation(const MzOptions *used, GString *prose) {
  const char *name = mz_option_get_choice(MZ_OPTION_NOTATION, used->notation).name;
  if (mz_options_apply(used, MZ_OPTION_COUNT_FROM))
    mz_prose_add(prose, _("Its notation is “%s”, counted from %d."), name, used->count_from);
  else
    mz_prose_add(prose, _("Its notation is “%s”."), name);
}

static void explain_notation(const MzOptions *own, const MzOptions *used, gboolean is_right,
                             GString *prose) {
  const gboolean is_swapped = MIN(own->notation, used->notation) == MZ_NOTATION_XY &&
                              MAX(own->notation, used->notation) == MZ_NOTATION_RC;
  if (is_right && is_swapped && own->count_from == used->count_from) {
    mz_prose_add(prose, "%s",
                 _("The answer would be right with the two numbers of each cell swapped."));
  } else if (is_right && own->notation == used->notation) {
    mz_prose_add(prose,
                 _("The answer would be right if cells were counted from %d: they count from %d."),
                 used->count_from, own->count_from);
  } else {
    mz_prose_add(prose, "%s", _("The answer does not name its cells as the problem does."));
    tell_notation(used, prose);
  }
}

/* Marks */

MzMark *mz_mark_new_unread(const char *reason) {
  MzMark *mark = g_new(MzMark, 1);
  *mark = (MzMark){.grade = MZ_GRADE_UNREAD,
                   .reason = g_strdup(reason),
                   .gist = strlen(reason),
                   .spans = g_array_new(FALSE, FALSE, sizeof(MzSpan)),
                   .taken = MZ_NO_STATE,
                   .expected = MZ_NO_STATE};
  return mark;
}

void mz_mark_free(MzMark *mark) {
  g_free(mark->reason);
  g_array_unref(mark->spans);
  g_clear_pointer(&mark->script, g_array_unref);
  g_free(mark);
}

const char *mz_grade_get_id(MzGrade grade) {
  static const char *const ids[] = {
      [MZ_GRADE_RIGHT] = "right", [MZ_GRADE_WRONG] = "wrong", [MZ_GRADE_UNREAD] = "unread"};
  return ids[grade];
}

static void add_reason(MzMark *mark, const char *sentences) {
  GString *prose = g_string_new(mark->reason);
  if (*sentences != '\0')
    mz_prose_add(prose, "%s", sentences);
  g_free(mark->reason);
  mark->reason = g_string_free(prose, FALSE);
}

typedef enum {
  DOUBT_NO_ORDER,
  DOUBT_ORDER,
  DOUBT_NOTATION,
  DOUBT_PASSES,
  DOUBT_STATEMENT,
} Doubt;

static MzMark *leave_unread(const MzTokens *tokens, const MzToken *token, Doubt doubt) {
  static const char *const sentences[] = {
      [DOUBT_NO_ORDER] =
          N_("Line %u, “%s”, gives no order of expansions that begins at the start."),
      [DOUBT_ORDER] = N_("Line %u, “%s”, leaves it unclear which nodes are expanded."),
      [DOUBT_NOTATION] = N_("Line %u, “%s”, fits two notations, and is right in only one of them."),
      [DOUBT_PASSES] = N_("Line %u, “%s”, may list nodes that are only cut off or backed up to. "
                          "Without those the order is right."),
      [DOUBT_STATEMENT] = N_("The order is right, but line %u, “%s”, may state something false."),
  };
  g_autofree char *quote = mz_tokens_quote_line(tokens, token);
  g_autofree char *reason = g_strdup_printf(_(sentences[doubt]), token->source_line, quote);
  MzMark *mark = mz_mark_new_unread(reason);
  mark->line = token->source_line;
  return mark;
}

/* The line to name is the first mention's, or else the last that has any text. */
static MzMark *mark_without_order(const MzGrader *grader, const MzTokens *tokens,
                                  const Reading *reading) {
  const MzToken *token = tokens->items + tokens->count - 1;
  while (token >= tokens->items && mz_token_is_any(token, "\n\t"))
    token--;
  if (reading->spellings->len > 0)
    token = mz_mentions_get(reading->spellings->pdata[0], 0)->anchor;
  if (token >= tokens->items)
    return leave_unread(tokens, token, DOUBT_NO_ORDER);
  MzMark *mark = mz_mark_new_unread(_("The answer is unfinished: it names no node."));
  mark->grade = MZ_GRADE_WRONG;
  mark->first_wrong = 1;
  mark->expected = grader->problem.space->start;
  mark->script = g_array_new(FALSE, FALSE, sizeof(MzPick));
  mark->notation = grader->problem.options;
  return mark;
}

static guint count_right_steps(const MzOrder *order, const GArray *spans) {
  g_autoptr(GHashTable) wrong = mz_counts_new();
  for (guint i = 0; i < spans->len; i++) {
    const MzSpan *span = &g_array_index(spans, MzSpan, i);
    if (!span->is_right && span->step <= order->steps->len)
      mz_counts_add(wrong, span->step);
  }
  return order->steps->len - g_hash_table_size(wrong);
}

static MzMark *make_mark(const MzOrder *order, const MzWorking *working,
                         const MzOptions *notation) {
  const guint step = mz_working_find_first_wrong(working, order);
  const gboolean is_by_order = step != 0 && step == order->first_wrong;
  const char *reason = is_by_order ? order->reason : working->reason;
  MzMark *mark = g_new(MzMark, 1);
  *mark = (MzMark){.grade = step == 0 ? MZ_GRADE_RIGHT : MZ_GRADE_WRONG,
                   .reason = g_strdup(step == 0 ? _("Every step is right.") : reason),
                   .spans = g_array_ref(working->spans),
                   .steps = order->steps->len,
                   .right_steps = count_right_steps(order, working->spans),
                   .first_wrong = step,
                   .taken = step > 0 && step <= order->steps->len
                                ? mz_order_get_mention(order, step - 1)->state
                                : MZ_NO_STATE,
                   .script = g_array_ref(order->script),
                   .notation = *notation};
  mark->gist = strlen(mark->reason);
  mark->expected = is_by_order ? MZ_NO_STATE : mark->taken;
  if (is_by_order && order->choices->len > 0)
    mark->expected = mz_path_get(order->choices, 0);
  return mark;
}

static gboolean is_right_if(const MzGrader *grader, const MzOrder *order, MzPlay play,
                            guint least_passes) {
  g_autoptr(MzOrder) again = mz_order_replay(order, &grader->task, play | MZ_PLAY_TO_FIRST_FAULT);
  return again->first_wrong == 0 && again->passes >= least_passes;
}

/* Whoever lists cut-offs has one for each iteration that fails. Fewer, or just one, may be slips.
 */
static gboolean has_few_passes(const MzOrder *order) {
  guint iterations = 0;
  for (guint i = 0; i < order->steps->len; i++)
    iterations += mz_order_get(order, i)->begins_pass;
  return order->passes > 0 && order->passes + 1 < MAX(iterations, 3) && iterations > 1;
}

/* Takes the mark, and keeps its spans. */
static MzMark *withdraw(MzMark *mark, const MzTokens *tokens, const MzToken *token, Doubt doubt) {
  g_autoptr(MzMark) unsure = mark;
  MzMark *unread = leave_unread(tokens, token, doubt);
  g_array_append_vals(unread->spans, unsure->spans->data, unsure->spans->len);
  return unread;
}

static const MzToken *find_doubt_in_shape(const MzGrader *grader, const MzChosenOrder *chosen,
                                          gboolean is_explained) {
  const MzOrder *order = chosen->order;
  const MzToken *doubt = mz_coverage_find_gap(order);
  if (doubt == NULL && (order->first_wrong != 0 || chosen->is_contested || order->steps->len == 1))
    doubt = mz_doubts_find_in_short(&grader->task, order);
  return doubt == NULL && order->first_wrong != 0
             ? mz_doubts_find(&grader->task, order, is_explained)
             : doubt;
}

/* Where the order that was read may not be the one that is meant; or NULL. */
static const MzToken *find_doubt(const MzGrader *grader, const Reading *reading, const MzMark *mark,
                                 gboolean is_explained) {
  const MzOrder *order = reading->chosen.order;
  const gboolean has_thresholds = (grader->problem.traits & MZ_TRAIT_THRESHOLDS) != 0;
  const MzToken *doubt = is_explained && order->first_wrong != 0 && !mz_order_is_likely(order)
                             ? NULL
                             : reading->chosen.doubt;
  if (doubt == NULL)
    doubt = mz_rhythm_find_break(&grader->problem, order);
  if (doubt == NULL && order->first_wrong != 0)
    doubt = reading->chosen.is_of_moves ? mz_boards_find_remains(order->mentions)
                                        : mz_doubts_find_in_names(order);
  if (doubt == NULL && reading->chosen.is_story && order->first_wrong != 0)
    doubt = mz_doubts_find_in_story(order);
  if (doubt == NULL && !reading->chosen.is_story && !reading->chosen.is_of_moves)
    doubt = find_doubt_in_shape(grader, &reading->chosen, is_explained);
  /* Moves do not show where an iteration begins, and so which threshold is its own. Values
   * may go with another order than the one that was read. */
  if (doubt == NULL &&
      ((reading->chosen.is_of_moves && has_thresholds) || reading->chosen.has_twin) &&
      mark->first_wrong != order->first_wrong)
    doubt = mz_order_get_mention(order, MIN(mark->first_wrong, order->steps->len) - 1)->anchor;
  return doubt;
}

static MzMark *mark_chosen(MzGrader *grader, const MzTokens *tokens, const Reading *reading) {
  const MzOrder *order = reading->chosen.order;
  g_auto(MzWorking) working = mz_working_check(&grader->problem, order);
  MzMark *mark = make_mark(order, &working, reading->notation);
  if (mark->grade == MZ_GRADE_WRONG)
    mark->looks_like = mz_mixups_find(grader->mixups, order, &working);
  const gboolean has_thresholds = (grader->problem.traits & MZ_TRAIT_THRESHOLDS) != 0;
  const gboolean is_explained = mark->looks_like.changed != 0 || mark->looks_like.is_squared;
  const MzToken *doubt = find_doubt(grader, reading, mark, is_explained);
  if (doubt != NULL)
    return withdraw(mark, tokens, doubt, DOUBT_ORDER);
  if (mark->grade == MZ_GRADE_RIGHT && has_few_passes(order))
    return withdraw(mark, tokens, order->first_pass->anchor, DOUBT_PASSES);
  if (mark->grade == MZ_GRADE_RIGHT && working.doubt == NULL &&
      (reading->chosen.is_column || reading->chosen.is_story))
    working.doubt = mz_table_find_misfit(order);
  if (mark->grade == MZ_GRADE_RIGHT)
    return working.doubt != NULL ? withdraw(mark, tokens, working.doubt, DOUBT_STATEMENT) : mark;
  /* One node over the threshold is a slip, and several may be a habit. */
  if (order->first_wrong != 0 && order->first_wrong <= order->steps->len &&
      (!is_explained || !has_thresholds) &&
      is_right_if(grader, order, MZ_PLAY_WITHOUT_PASSES, 1 + has_thresholds))
    return withdraw(mark, tokens, mz_order_get_mention(order, order->first_wrong - 1)->anchor,
                    DOUBT_PASSES);
  g_autoptr(GString) hints = g_string_new(NULL);
  mz_mixup_explain(&mark->looks_like, hints);
  if (order->first_wrong != 0 && is_right_if(grader, order, MZ_PLAY_WITH_START, 0))
    mz_prose_add(
        hints, "%s",
        _("The answer would be right with the start written in: it is the first node expanded."));
  add_reason(mark, hints->str);
  return mark;
}

static MzMark *mark_order(MzGrader *grader, const MzTokens *tokens, const Reading *reading) {
  const MzChosenOrder *chosen = &reading->chosen;
  g_autoptr(MzMark) mark = chosen->order != NULL ? mark_chosen(grader, tokens, reading)
                                                 : mark_without_order(grader, tokens, reading);
  if (reading->spellings->len == 0 || chosen->is_of_moves)
    return g_steal_pointer(&mark);
  const gboolean is_read = mark->grade != MZ_GRADE_UNREAD;
  g_auto(MzSecondOpinion) opinion = {
      .task = &grader->task, .chosen = chosen, .spellings = reading->spellings};
  const MzToken *doubt = is_read ? mz_second_opinion_find_doubt(&opinion, mark->first_wrong) : NULL;
  if (doubt != NULL)
    return withdraw(g_steal_pointer(&mark), tokens, doubt, DOUBT_ORDER);
  /* A shape that misses steps after the first fault gives too low a score. */
  if (is_read && chosen->order->faults < 2)
    return g_steal_pointer(&mark);
  MzOrder *story = mz_second_opinion_read(&opinion);
  if (story == NULL || (is_read && story->faults >= chosen->order->faults))
    return g_steal_pointer(&mark);
  return mark_chosen(grader, tokens,
                     &(Reading){reading->notation, reading->spellings, {story, .is_story = TRUE}});
}

/* An answer in another notation than the one in force is wrong as it stands, if it can be read so.
 */
static MzMark *mark_as_it_stands(MzGrader *grader, const MzTokens *tokens, Reading *other) {
  const MzOptions *own = &grader->problem.options;
  const MzOptions *used = other->notation;
  g_autoptr(MzMark) in_its_own = mark_order(grader, tokens, other);
  const gboolean is_right = in_its_own->grade == MZ_GRADE_RIGHT;
  MzMark *mark = NULL;
  if (in_its_own->grade != MZ_GRADE_UNREAD && translate(grader, other) &&
      other->chosen.order->first_wrong != 0) {
    g_auto(MzWorking) working = mz_working_check(&grader->problem, other->chosen.order);
    mark = make_mark(other->chosen.order, &working, own);
  } else {
    mark =
        leave_unread(tokens, mz_order_get_mention(other->chosen.order, 0)->anchor, DOUBT_NO_ORDER);
  }
  if (is_right && mark->grade == MZ_GRADE_WRONG) {
    mark->looks_like.options = *own;
    mz_options_copy_one(&mark->looks_like.options, used, MZ_OPTION_NOTATION);
    mz_options_copy_one(&mark->looks_like.options, used, MZ_OPTION_COUNT_FROM);
    mark->looks_like.changed = mz_options_compare(own, used) & NOTATION_BITS;
  }
  g_autoptr(GString) hint = g_string_new(NULL);
  explain_notation(own, used, is_right, hint);
  add_reason(mark, hint->str);
  return mark;
}

/* In the problem's own notation, and in the order of any numbers that the steps have. */
static Reading read_first(MzGrader *grader, MzTokens *tokens) {
  MzNames *names = grader->notations[0];
  GPtrArray *spellings = find_spellings(tokens, names);
  if (spellings != NULL && spellings->len > 0 && mz_numbering_sort(tokens, spellings->pdata[0])) {
    g_ptr_array_unref(spellings);
    spellings = find_spellings(tokens, names);
  }
  return read_in(grader, tokens, names, spellings);
}

static MzMark *mark_tokens(MzGrader *grader, MzTokens *tokens) {
  g_auto(Reading) own = read_first(grader, tokens);
  g_auto(Reading) other = read_otherwise(grader, tokens, &own);
  if (grader->lacks_memory || !mz_memory_check((gsize)tokens->count * BYTES_FOR_A_TOKEN, NULL))
    return NULL;
  if (other.chosen.order != NULL && grader->any_notation)
    return is_sound(&own)
               ? withdraw(mark_order(grader, tokens, &own), tokens,
                          mz_order_get_mention(own.chosen.order, 0)->anchor, DOUBT_NOTATION)
               : mark_order(grader, tokens, &other);
  if (other.chosen.order != NULL && (is_sound(&other) || own.chosen.order == NULL))
    return mark_as_it_stands(grader, tokens, &other);
  return mark_order(grader, tokens, &own);
}

MzMark *mz_grader_mark(MzGrader *grader, const char *text, GError **error) {
  g_autoptr(MzTokens) tokens = mz_tokens_new(text);
  grader->lacks_memory = FALSE;
  g_autoptr(MzMark) mark =
      tokens != NULL && mz_boards_gather(tokens, grader->problem.space->name_form)
          ? mark_tokens(grader, tokens)
          : NULL;
  g_autoptr(GString) notation = g_string_new(NULL);
  if (mark != NULL && mark->grade != MZ_GRADE_UNREAD && grader->any_notation &&
      grader->notations[1] != NULL) {
    mark->hinted = strlen(mark->reason);
    tell_notation(&mark->notation, notation);
    add_reason(mark, notation->str);
  }
  return (mark != NULL && !grader->lacks_memory) || mz_memory_fail(error) ? g_steal_pointer(&mark)
                                                                          : NULL;
}
