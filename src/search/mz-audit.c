#include "mz-audit.h"

#include "mz-heap.h"

enum {
  CELLS_BETWEEN_REPORTS = 1 << 16
};

static MzGrade grade(MzCost estimate, MzCost truth) {
  if (estimate >= truth)
    return estimate > truth ? MZ_GRADE_OVER : MZ_GRADE_EXACT;
  return MZ_GRADE_BLIND + (MZ_GRADE_EXACT - MZ_GRADE_BLIND) * estimate / truth;
}

/* Dijkstra's algorithm from the goal, over the moves reversed. A cell is graded as it is closed. */
MzAudit *mz_audit_new(const MzProblem *problem, MzProgress *progress) {
  const MzBoard *board = problem->board;
  const gsize size = mz_grid_size(board->grid);
  MzAudit *audit = g_memdup2(&(MzAudit){g_new0(MzCost, size), g_malloc0(size), 0}, sizeof *audit);
  MzHeap open = {0};
  mz_heap_push(&open, mz_grid_cell(board->grid, problem->goal), 0, 0, 0);
  for (gsize closed = 0; open.length > 0;) {
    const MzHeapEntry entry = mz_heap_pop(&open);
    if (audit->grades[entry.cell] != MZ_GRADE_NONE)
      continue;
    if (++closed % CELLS_BETWEEN_REPORTS == 0 &&
        !mz_progress_report(progress, closed, size, NULL)) {
      g_clear_pointer(&audit, mz_audit_free);
      break;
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
        mz_heap_push(&open, before, cost, cost, 0);
      }
    }
  }
  mz_heap_clear(&open);
  return audit;
}

void mz_audit_free(MzAudit *audit) {
  g_free(audit->truth);
  g_free(audit->grades);
  g_free(audit);
}
