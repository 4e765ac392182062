/* Checks what is said after the steps of the search as a whole: that it finds no path, and how many
 * nodes it expands. Courses differ on what counts, so neither makes an answer wrong. */
#include "mz-checker.h"
#include "mz-phrases.h"

typedef struct {
  guint senses;
  guint numbers;
  const MzToken *number;
  gboolean names_node; /* other than the ends */
} Clause;

static gboolean denies_path(Clause clause) {
  const guint subjects = MZ_SENSE_PATH | MZ_SENSE_COST;
  return !clause.names_node && clause.numbers == 0 && (clause.senses & subjects) &&
         mz_phrase_means(clause.senses, MZ_SENSE_DENIAL,
                         subjects | MZ_SENSE_BEST | MZ_SENSE_ASIDE | MZ_SENSE_GOAL);
}

/* With or without the start and the goal; of all iterations, or the last; or each node once. */
static gboolean miscounts(const MzChecker *checker, Clause clause) {
  const MzOrder *order = checker->order;
  if (clause.names_node || clause.numbers != 1 ||
      !mz_phrase_means(clause.senses, MZ_SENSE_EXPANDED, MZ_SENSE_NODES))
    return FALSE;
  const double number = mz_tokens_read_number(checker->tokens, clause.number).value;
  guint last_pass = 1;
  while (last_pass < order->steps->len &&
         !mz_order_get(order, order->steps->len - last_pass)->begins_pass)
    last_pass++;
  const guint counts[] = {order->steps->len, last_pass, g_hash_table_size(order->named)};
  const guint unsaid = order->is_found && order->script->len > order->steps->len;
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
    if (number + 1 >= counts[i] && number <= counts[i] + unsaid)
      return FALSE;
  return TRUE;
}

void mz_check_outcome(MzChecker *checker) {
  const MzSpace *space = checker->problem->space;
  const MzMention *next = mz_order_get_last(checker->order) + 1;
  const MzToken *first = next[-1].end;
  if (!mz_order_is_in_one_line(checker->order))
    first = mz_token_find_line_end(first);
  Clause clause = {0};
  for (const MzToken *token = first; token <= checker->end; token++) {
    for (; next < mz_mentions_get_end(checker->mentions) && next->first <= token; next++)
      clause.names_node |= next->state != space->start && !mz_names_goal(space, next);
    if (mz_checker_is_free_number(checker, token)) {
      clause.number = token;
      clause.numbers++;
    }
    if (!mz_token_is_any(token, "\n.;") && !(mz_token_is(token, ',') && clause.numbers > 0))
      continue;
    clause.senses = mz_phrase_read(checker->mentions, first, token);
    if ((checker->order->is_found && denies_path(clause)) || miscounts(checker, clause))
      mz_checker_add_doubt(checker, token - 1);
    first = token + 1;
    clause = (Clause){0};
  }
}
