/* Checks what an answer states beside its steps: g, h and f, thresholds, the path and its cost. */
#pragma once

#include "mz-order.h"

typedef enum {
  MZ_SPAN_STEP,
  MZ_SPAN_VALUE, /* or a threshold, or the cost */
  MZ_SPAN_PATH,
} MzSpanKind;

/* A part of an answer's text that was read, in bytes. */
typedef struct {
  guint start;
  guint end;
  MzSpanKind kind;
  guint step; /* that it belongs to, from 1; the path and its cost belong to the goal's */
  gboolean is_right;
} MzSpan;

typedef struct {
  GArray *spans;     /* of MzSpan, with those of the steps */
  guint first_wrong; /* the step of the first false statement, or 0 */
  char *reason;
  const MzToken *doubt; /* something that is false if it means what it may; or NULL */
} MzWorking;

/* Statements are checked as far as the first impossible step. */
MzWorking mz_working_check(const MzProblem *problem, const MzOrder *order);
void mz_working_clear(MzWorking *working);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzWorking, mz_working_clear)
