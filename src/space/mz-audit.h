/* A heuristic held against the truth: the real cost from every state to the nearest goal. */
#pragma once

#include "mz-problem.h"
#include "mz-progress.h"

/* A state's grade runs from MZ_GRADE_BLIND, where h is 0, to MZ_GRADE_EXACT. */
typedef enum {
  MZ_GRADE_NONE, /* the goal cannot be reached from here */
  MZ_GRADE_BLIND,
  MZ_GRADE_EXACT = MZ_GRADE_BLIND + 15,
  MZ_GRADE_OVER,
} MzAuditGrade;

typedef struct {
  MzCost *truth;  /* for each state that has a grade */
  guint8 *grades; /* an MzAuditGrade for each state */
  gsize overestimated;
} MzAudit;

/* Blocks for as long as a search of the whole space. NULL if it is cancelled or memory runs out. */
MzAudit *mz_audit_new(const MzProblem *problem, MzProgress *progress);
void mz_audit_free(MzAudit *audit);

/* The estimate that is judged: h with its weight. */
static inline MzCost mz_audit_estimate(const MzProblem *problem, MzState state) {
  return mz_problem_f(problem, 0, mz_problem_h(problem, state));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzAudit, mz_audit_free)
