#include "mz-working.h"

#include "mz-node-values.h"

static int compare_spans(gconstpointer a, gconstpointer b) {
  return (int)((const MzSpan *)a)->start - (int)((const MzSpan *)b)->start;
}

MzWorking mz_working_check(const MzProblem *problem, const MzOrder *order) {
  const MzTokens *tokens = order->mentions->tokens;
  g_autoptr(GHashTable) ways =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autofree guint8 *settled = g_malloc0(tokens->count + MZ_TOKEN_MARGIN);
  MzChecker checker = {.problem = problem,
                       .order = order,
                       .mentions = order->mentions,
                       .tokens = tokens,
                       .end = tokens->items + tokens->count,
                       .steps_end = mz_order_get_last(order)->end,
                       .ways = ways,
                       .reached = reached,
                       .settled = settled,
                       .result.spans = g_array_new(FALSE, FALSE, sizeof(MzSpan))};
  while (!mz_token_is_any(checker.steps_end, "\n."))
    checker.steps_end++;
  for (guint i = 0; i < order->steps->len; i++) {
    const MzOrderStep *step = mz_order_get(order, i);
    mz_checker_add_span(&checker,
                        (MzSpan){.kind = MZ_SPAN_STEP,
                                 .step = i + 1,
                                 .is_right = step->judgement == MZ_JUDGED_RIGHT},
                        step->mention->first, step->mention->end);
    checker.sound += checker.sound == i && step->judgement != MZ_JUDGED_IMPOSSIBLE;
  }
  if (checker.sound < order->steps->len)
    checker.end = mz_token_find_line_start(mz_order_get_mention(order, checker.sound)->first);
  if (checker.sound > 0)
    checker.end = MAX(checker.end, mz_order_get_mention(order, checker.sound - 1)->end);
  if (checker.sound > 0) {
    mz_node_values_prepare(&checker);
    mz_check_values(&checker);
    if (problem->traits & MZ_TRAIT_THRESHOLDS)
      mz_check_thresholds(&checker);
    mz_check_numbers(&checker);
  }
  if (checker.sound > 0 && order->first_wrong == 0 && order->is_found)
    mz_check_cost(&checker, mz_check_path(&checker));
  if (checker.sound > 0 && order->first_wrong == 0)
    mz_check_outcome(&checker);
  g_array_sort(checker.result.spans, compare_spans);
  return checker.result;
}

void mz_working_clear(MzWorking *working) {
  g_clear_pointer(&working->spans, g_array_unref);
  g_clear_pointer(&working->reason, g_free);
}
