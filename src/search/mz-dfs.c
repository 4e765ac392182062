/* Depth-first search: move to the first neighbour never visited, and back up when there is none. */
#include "mz-algorithm.h"
#include "mz-trail.h"

#include <glib/gi18n.h>

typedef struct {
  MzSearch search;
  MzTrail trail;
  guint8 *visited;
} Dfs;

static gsize count_cells(const MzSearch *search) {
  return mz_grid_size(search->problem.board->grid);
}

static void start(MzSearch *search) {
  Dfs *self = (Dfs *)search;
  g_clear_pointer(&self->visited, g_free);
  mz_memory_need(count_cells(search));
  self->visited = g_malloc0(count_cells(search));
  self->trail.length = 0;
}

static gboolean find_next(Dfs *self, MzFrame *next, MzEventLog *log) {
  const MzProblem *problem = &self->search.problem;
  for (; self->trail.length > 0; mz_trail_back_up(&self->trail, log)) {
    MzFrame *last = &self->trail.frames[self->trail.length - 1];
    while (last->untried != 0) {
      *next = mz_frame_moved(last, problem, mz_frame_take_move(last));
      if (!self->visited[next->cell])
        return TRUE;
    }
  }
  return FALSE;
}

static void step(MzSearch *search, MzEventLog *log) {
  Dfs *self = (Dfs *)search;
  MzFrame next = mz_frame_at_start(&search->problem);
  if (search->counters.expanded > 0 && !find_next(self, &next, log)) {
    search->status = MZ_STATUS_NO_PATH;
    return;
  }
  const MzCell parent = mz_trail_end(&self->trail);
  if (mz_point_equal(next.point, search->problem.goal)) {
    mz_event_log_add(log, MZ_EVENT_GOAL, next.cell, parent, next.g, 0);
    mz_search_succeed(search, next.g);
  } else if (mz_search_count_expansion(search, TRUE)) {
    mz_event_log_add(log, MZ_EVENT_EXPAND, next.cell, parent, next.g, 0);
  } else {
    return;
  }
  self->visited[next.cell] = TRUE;
  search->counters.peak_nodes++; /* it holds every visited cell, which includes the path */
  const MzProblem *problem = &search->problem;
  for (int place = MZ_DIRECTIONS; place-- > 0;)
    if (mz_problem_list_moves(problem, next.cell) >> place & 1)
      mz_frame_plan_move(&next, problem->options.order[place]);
  mz_trail_push(&self->trail, next);
}

static void list_choices(MzSearch *search, MzChoices *choices) {
  const Dfs *self = (const Dfs *)search;
  if (search->counters.expanded == 0)
    g_array_append_vals(choices->cells, &(MzCell){mz_frame_at_start(&search->problem).cell}, 1);
  for (gsize depth = self->trail.length; depth-- > 0 && choices->cells->len == 0;) {
    MzFrame frame = self->trail.frames[depth];
    choices->parent = frame.cell;
    while (frame.untried != 0) {
      const MzCell cell = frame.cell + search->problem.board->offsets[mz_frame_take_move(&frame)];
      if (!self->visited[cell])
        g_array_append_vals(choices->cells, &cell, 1);
    }
  }
}

static void steer(MzSearch *search, MzCell parent, MzCell cell) {
  mz_trail_steer(&((Dfs *)search)->trail, search->problem.board, parent, cell);
}

static void own_memory(MzSearch *search) {
  Dfs *self = (Dfs *)search;
  mz_trail_unshare(&self->trail);
  self->visited = g_memdup2(self->visited, count_cells(search));
}

static gsize measure(const MzSearch *search) {
  return mz_trail_measure(&((const Dfs *)search)->trail) + count_cells(search);
}

static void destroy(MzSearch *search) {
  mz_trail_clear(&((Dfs *)search)->trail);
  g_free(((Dfs *)search)->visited);
}

static void read_path(const MzSearch *search, GArray *path) {
  mz_trail_read(&((const Dfs *)search)->trail, path);
}

static char *explain_caveat(const MzProblem *problem G_GNUC_UNUSED) {
  return g_strdup(_(
      "Depth-first search stops at the first path that it meets, which may not be the shortest."));
}

static const MzStepper stepper = {
    .size = sizeof(Dfs),
    .start = start,
    .step = step,
    .unshare = own_memory,
    .measure = measure,
    .destroy = destroy,
    .read_path = read_path,
    .list_choices = list_choices,
    .steer = steer,
};

const MzAlgorithm mz_dfs = {
    .id = "dfs",
    .name = N_("Depth-first"),
    .traits = MZ_TRAIT_PATH | MZ_TRAIT_STEERABLE,
    .ignores = MZ_OPTION_BIT(MZ_OPTION_HEURISTIC) | MZ_OPTION_BIT(MZ_OPTION_WEIGHT) |
               MZ_OPTION_BIT(MZ_OPTION_TIES),
    .caveat = explain_caveat,
    .stepper = &stepper,
};
