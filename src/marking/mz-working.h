/* Checks what an answer states beside its steps: g, h and f, thresholds, the path and its cost. */
#pragma once

#include "mz-mark-parts.h"
#include "mz-order.h"

typedef struct {
  GArray *spans;     /* of MzSpan, with those of the steps */
  guint first_wrong; /* the step of the first false statement, or 0 */
  char *reason;
  const MzToken *doubt; /* something that is false if it means what it may; or NULL */
} MzWorking;

/* Statements are checked as far as the first impossible step. */
MzWorking mz_working_check(const MzProblem *problem, const MzOrder *order);
/* The first step that is wrong by either, or 0. */
static inline guint mz_working_find_first_wrong(const MzWorking *working, const MzOrder *order) {
  return MIN(working->first_wrong - 1, order->first_wrong - 1) + 1; /* 0 wraps round */
}

void mz_working_clear(MzWorking *working);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzWorking, mz_working_clear)
