#include "mz-audit.h"

#include "mz-heap.h"
#include "mz-memory.h"

enum {
  STATES_BETWEEN_REPORTS = 1 << 16
};

static MzAuditGrade grade(MzCost estimate, MzCost truth) {
  if (estimate >= truth)
    return estimate > truth ? MZ_GRADE_OVER : MZ_GRADE_EXACT;
  return MZ_GRADE_BLIND + (MZ_GRADE_EXACT - MZ_GRADE_BLIND) * estimate / truth;
}

typedef struct {
  const MzProblem *problem;
  MzProgress *progress;
  MzAudit *audit;
  MzHeap open;
} Flood;

static void offer(Flood *flood, MzState state, MzCost cost) {
  MzAudit *audit = flood->audit;
  /* While a state is open its truth is one too high, so that 0 can mean unseen. */
  if (audit->grades[state] == MZ_GRADE_NONE &&
      (audit->truth[state] == 0 || cost + 1 < audit->truth[state])) {
    audit->truth[state] = cost + 1;
    mz_heap_push(&flood->open, &(MzHeapEntry){{cost, 0, state}, cost});
  }
}

/* Dijkstra's algorithm from the goals, against the arcs. A state is graded as it is closed. */
static void flood_from_goals(gpointer data) {
  Flood *flood = data;
  const MzSpace *space = flood->problem->space;
  MzAudit *audit = flood->audit;
  mz_memory_need(space->state_count * (sizeof(MzCost) + 1));
  audit->truth = g_new0(MzCost, space->state_count);
  audit->grades = g_malloc0(space->state_count);
  for (gsize i = 0; i < space->goal_count; i++)
    offer(flood, space->goals[i], 0);
  for (gsize closed = 0; flood->open.length > 0;) {
    const MzState state = mz_heap_pop(&flood->open);
    if (audit->grades[state] != MZ_GRADE_NONE)
      continue;
    if (++closed % STATES_BETWEEN_REPORTS == 0 &&
        !mz_progress_report(flood->progress, closed, space->state_count, NULL)) {
      g_clear_pointer(&flood->audit, mz_audit_free);
      return;
    }
    const MzCost truth = --audit->truth[state];
    audit->grades[state] = grade(mz_audit_estimate(flood->problem, state), truth);
    audit->overestimated += audit->grades[state] == MZ_GRADE_OVER;
    MzArcs arcs;
    mz_space_list_arcs(space, state, MZ_SIDE_BACKWARD, &arcs);
    for (guint i = 0; i < arcs.count; i++)
      offer(flood, arcs.items[i].to, truth + arcs.items[i].cost);
  }
}

MzAudit *mz_audit_new(const MzProblem *problem, MzProgress *progress) {
  Flood flood = {problem, progress, g_new0(MzAudit, 1), {0}};
  if (!mz_memory_attempt(flood_from_goals, &flood, NULL))
    g_clear_pointer(&flood.audit, mz_audit_free);
  g_free(flood.open.items);
  return flood.audit;
}

void mz_audit_free(MzAudit *audit) {
  g_free(audit->truth);
  g_free(audit->grades);
  g_free(audit);
}
