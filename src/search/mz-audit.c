#include "mz-audit.h"

#include "mz-heap.h"
#include "mz-memory.h"

enum {
  CELLS_BETWEEN_REPORTS = 1 << 16
};

static MzGrade grade(MzCost estimate, MzCost truth) {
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

/* Dijkstra's algorithm from the goal, over the moves reversed. A cell is graded as it is closed. */
static void flood_from_goal(gpointer data) {
  Flood *flood = data;
  const MzProblem *problem = flood->problem;
  const MzBoard *board = problem->board;
  const gsize size = mz_grid_size(board->grid);
  MzAudit *audit = flood->audit;
  MzHeap *open = &flood->open;
  mz_memory_need(size * (sizeof(MzCost) + 1));
  audit->truth = g_new0(MzCost, size);
  audit->grades = g_malloc0(size);
  mz_heap_push(open, mz_grid_cell(board->grid, problem->goal), 0, 0, 0);
  for (gsize closed = 0; open->length > 0;) {
    const MzHeapEntry entry = mz_heap_pop(open);
    if (audit->grades[entry.cell] != MZ_GRADE_NONE)
      continue;
    if (++closed % CELLS_BETWEEN_REPORTS == 0 &&
        !mz_progress_report(flood->progress, closed, size, NULL)) {
      g_clear_pointer(&flood->audit, mz_audit_free);
      return;
    }
    const MzPoint point = mz_grid_point(board->grid, entry.cell);
    audit->grades[entry.cell] = grade(mz_audit_estimate(problem, point), entry.g);
    audit->overestimated += audit->grades[entry.cell] == MZ_GRADE_OVER;
    for (guint left = mz_problem_list_moves(problem, entry.cell); left != 0; left &= left - 1) {
      const MzDirection direction = mz_problem_first_move(problem, left);
      const MzCell before = entry.cell + board->offsets[direction];
      const MzCost cost = entry.g + mz_problem_move_cost(problem, direction, entry.cell);
      if (audit->grades[before] == MZ_GRADE_NONE &&
          (audit->truth[before] == 0 || cost < audit->truth[before])) {
        audit->truth[before] = cost;
        mz_heap_push(open, before, cost, cost, 0);
      }
    }
  }
}

MzAudit *mz_audit_new(const MzProblem *problem, MzProgress *progress) {
  Flood flood = {problem, progress, g_new0(MzAudit, 1), {0}};
  if (!mz_memory_attempt(flood_from_goal, &flood, NULL))
    g_clear_pointer(&flood.audit, mz_audit_free);
  mz_heap_clear(&flood.open);
  return flood.audit;
}

void mz_audit_free(MzAudit *audit) {
  g_free(audit->truth);
  g_free(audit->grades);
  g_free(audit);
}
