#include "mz-worked.h"

#include "mz-error.h"
#include "mz-memory.h"
#include "mz-prose.h"
#include "mz-wording.h"

#include <glib/gi18n.h>

enum {
  STEPS_PER_SLICE = 1 << 16,
  MICROSECONDS_PER_SLICE = 10000,
  LOOKAHEAD = 20000000, /* how far past the range's start a run is followed, to find its end */
  SUGGESTED_STEPS = 50,
  ROW_BYTES_A_NODE = 512, /* at worst, a row lists every state with its values */
};

static gboolean has_ended(const MzWorked *worked) {
  return worked->search->status != MZ_STATUS_RUNNING;
}

static gboolean count_steps(MzWorked *worked, MzProgress *progress, GError **error) {
  const guint64 most = MIN(worked->first - 1, G_MAXINT64) + LOOKAHEAD;
  while (!has_ended(worked) && worked->total < most) {
    if (!mz_progress_report(progress, 0, 1, error))
      return FALSE;
    worked->total +=
        mz_search_advance(worked->search, MIN(STEPS_PER_SLICE, most - worked->total), NULL);
  }
  return mz_search_check_memory(worked->search, error);
}

static gboolean check_range(MzWorked *worked, GError **error) {
  if (worked->first > worked->total) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("The run ends at step %s, before step %s."),
                MZ_COUNT(worked->total), MZ_COUNT(worked->first));
    return FALSE;
  }
  worked->last = MIN(worked->last, worked->total);
  if (worked->last - worked->first < MZ_WORKED_MOST_STEPS)
    return TRUE;
  mz_worked_refuse(worked, worked->first + SUGGESTED_STEPS - 1, error);
  return FALSE;
}

static gboolean seek(MzWorked *worked, guint64 step, MzProgress *progress, GError **error) {
  do {
    if (!mz_progress_report(progress, 0, 1, error))
      return FALSE;
  } while (!mz_timeline_seek(worked->timeline, mz_target_step(step),
                             g_get_monotonic_time() + MICROSECONDS_PER_SLICE));
  return mz_timeline_check_memory(worked->timeline, error);
}

static void tally_passes(GArray *passes, const MzProblem *problem, const MzEvent *events) {
  for (const MzEvent *event = events; event->kind != MZ_EVENT_STEP_END; event++) {
    if (event->kind == MZ_EVENT_ITERATION)
      g_array_append_vals(passes, &(MzWorkedPass){event->threshold, 0, 0, MZ_COST_INFINITE}, 1);
    if (passes->len == 0)
      continue;
    MzWorkedPass *pass = &g_array_index(passes, MzWorkedPass, passes->len - 1);
    pass->expansions += event->kind == MZ_EVENT_EXPAND;
    if (event->kind == MZ_EVENT_CUT_OFF) {
      pass->cuts++;
      pass->lowest_cut = MIN(pass->lowest_cut, mz_problem_f(problem, event->g, event->h));
    }
  }
}

static gsize measure_row(const MzPicture *picture) {
  const gsize nodes = picture->nodes.length + picture->trail.length;
  return MAX(picture->problem.space->state_count, nodes) * ROW_BYTES_A_NODE;
}

static gboolean fill_tables(MzWorked *worked, MzProgress *progress, GError **error) {
  const MzProblem *problem = &worked->search->problem;
  g_autoptr(GArray) passes = g_array_new(FALSE, FALSE, sizeof(MzWorkedPass));
  /* The step before the range is what it starts from, and the one after completes its last row. */
  for (guint64 step = worked->first - 1; step <= MIN(worked->last + 1, worked->total); step++) {
    g_auto(MzClaim) claim = {0};
    if (!seek(worked, step, progress, error) ||
        !mz_memory_claim(&claim, measure_row(mz_timeline_get_picture(worked->timeline)), error))
      return FALSE;
    const MzEvent *events = mz_timeline_get_events(worked->timeline);
    if (step >= worked->first) {
      mz_worked_table_add_sequel(&worked->steps, problem, events);
      tally_passes(passes, problem, events);
    }
    if (step <= worked->last)
      mz_worked_table_add_step(&worked->steps, mz_timeline_get_picture(worked->timeline), events,
                               step < worked->first);
  }
  for (guint i = 0; i < passes->len && mz_worked_is_whole(worked); i++)
    mz_worked_table_add_iteration(&worked->iterations, problem,
                                  &g_array_index(passes, MzWorkedPass, i));
  return seek(worked, worked->last, progress, error);
}

MzWorked *mz_worked_new(const MzSearch *search, guint64 first, guint64 last, MzProgress *progress,
                        GError **error) {
  first = MAX(first, 1);
  if (last < first) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("There are no steps from %s to %s."),
                MZ_COUNT(first), MZ_COUNT(last));
    return NULL;
  }
  MzSearch *shown = mz_search_copy(search);
  g_autoptr(MzWorked) worked = g_new(MzWorked, 1);
  *worked = (MzWorked){.search = mz_search_copy(search),
                       .timeline = shown != NULL ? mz_timeline_new(shown) : NULL,
                       .first = first,
                       .last = last};
  mz_worked_table_init_steps(&worked->steps, &search->problem);
  mz_worked_table_init_iterations(&worked->iterations, &search->problem);
  if (worked->search == NULL || worked->timeline == NULL) {
    mz_memory_fail(error);
    return NULL;
  }
  if (!count_steps(worked, progress, error) || !check_range(worked, error) ||
      !fill_tables(worked, progress, error))
    return NULL;
  worked->path = mz_search_read_path(worked->search);
  if (worked->path == NULL) {
    mz_memory_fail(error);
    return NULL;
  }
  return g_steal_pointer(&worked);
}

void mz_worked_free(MzWorked *worked) {
  mz_worked_table_clear(&worked->steps);
  mz_worked_table_clear(&worked->iterations);
  g_clear_pointer(&worked->timeline, mz_timeline_free);
  g_clear_pointer(&worked->search, mz_search_free);
  g_clear_pointer(&worked->path, g_array_unref);
  g_free(worked);
}

gboolean mz_worked_is_whole(const MzWorked *worked) {
  return worked->first == 1 && worked->last == worked->total && has_ended(worked);
}

static void tell_size(GString *prose, const MzWorked *worked) {
  mz_prose_add(prose,
               has_ended(worked) ? _("The whole run has %s steps.")
                                 : _("The whole run has more than %s steps."),
               MZ_COUNT(worked->total));
}

void mz_worked_refuse(const MzWorked *worked, guint64 last_to_fit, GError **error) {
  g_autoptr(GString) prose = g_string_new(_("This is too long for paper."));
  tell_size(prose, worked);
  mz_prose_add(prose, _("Choose a shorter range of steps, such as %s to %s."),
               MZ_COUNT(worked->first), MZ_COUNT(last_to_fit));
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_LIMIT, prose->str);
}

char *mz_worked_sum_up(const MzWorked *worked) {
  const MzSearch *search = worked->search;
  const char *expanded = MZ_COUNT(search->counters.expanded);
  GString *prose = g_string_new(NULL);
  if (!mz_worked_is_whole(worked))
    tell_size(prose, worked);
  if (search->status == MZ_STATUS_FOUND) {
    g_autofree char *caveat = mz_problem_get_caveat(&search->problem);
    mz_prose_add(prose, _("The search finds a path of cost %s. Expansions: %s."),
                 MZ_DECIMAL(search->length, 3), expanded);
    mz_prose_add(prose, "%s", caveat != NULL ? caveat : _("No path is cheaper."));
  } else if (search->problem.space->impossibility != NULL) {
    mz_prose_add(prose, "%s", search->problem.space->impossibility);
  } else if (search->is_full) {
    g_autofree char *reason = mz_word_giving_up(&search->problem, TRUE);
    mz_prose_add(prose, "%s", reason);
  } else if (has_ended(worked)) {
    mz_prose_add(prose,
                 search->status == MZ_STATUS_NO_PATH
                     ? _("There is no path. Expansions: %s.")
                     : _("The search gives up at its limit. Expansions: %s."),
                 expanded);
  }
  return g_string_free(prose, FALSE);
}

char *mz_worked_write_path(const MzWorked *worked) {
  if (worked->search->status != MZ_STATUS_FOUND)
    return NULL;
  const GArray *path = worked->path;
  if (mz_space_tells_moves(worked->search->problem.space) && path->len > 1) {
    g_autofree char *moves = mz_word_moves(worked->search->problem.space, path);
    return g_markup_printf_escaped(_("Moves: %s"), moves);
  }
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < path->len; i++) {
    g_autofree char *name =
        g_markup_escape_text(MZ_NAME(&worked->search->problem, mz_path_get(path, i)), -1);
    g_string_append_printf(text, "%s<span allow_breaks='false'>%s</span>", i > 0 ? " → " : "",
                           name);
  }
  return g_string_free(text, FALSE);
}
