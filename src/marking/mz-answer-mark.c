#include "mz-answer-mark.h"

#include "mz-prose.h"

#include <glib/gi18n.h>

typedef enum {
  SLIP_NONE,
  SLIP_SWAPPED,
  SLIP_FROM_ONE,
  SLIP_NO_START,
  SLIP_COUNT,
} Slip;

static const char *const hints[SLIP_COUNT] = {
    [SLIP_SWAPPED] =
        N_("The answer would be right with x and y swapped: x counts across and comes first."),
    [SLIP_FROM_ONE] = N_("The answer would be right if x and y counted from 1: they count from 0."),
    [SLIP_NO_START] =
        N_("The answer would be right with the start written in: it is the first cell expanded."),
};

/* The space in whose notation an answer with this slip is written. */
static MzSpace *undo_slip(const MzProblem *problem, Slip slip) {
  MzOptions options = problem->options;
  if (slip == SLIP_SWAPPED && options.notation == MZ_NOTATION_XY)
    options.notation = MZ_NOTATION_RC;
  if (slip == SLIP_FROM_ONE)
    options.count_from = 1;
  return mz_space_new(problem->space->world, &options, problem->space, NULL);
}

/* Takes the start for as long as the search, or an iteration, begins with it. */
static void supply_start(MzMarker *marker) {
  while (!mz_marker_is_over(marker) && mz_marker_get_next(marker)->parent == MZ_NO_STATE)
    mz_marker_take(marker, mz_marker_get_next(marker)->state, NULL);
}

static char *offer(MzMarker *marker, const MzSpace *space, const char *name) {
  g_autoptr(GError) error = NULL;
  MzState state = MZ_NO_STATE;
  if (!mz_space_read_name(space, name, &state, &error))
    return g_strdup(error->message);
  if (mz_marker_judge(marker, state, NULL) != MZ_JUDGED_RIGHT)
    return mz_marker_explain(marker, state);
  mz_marker_take(marker, state, NULL);
  return NULL;
}

/* With no reason if memory runs out. */
static MzMark mark(const MzProblem *problem, const GPtrArray *names, gboolean strict, Slip slip) {
  g_autoptr(MzSpace) space = undo_slip(problem, slip);
  g_autoptr(MzMarker) marker = space != NULL ? mz_marker_new(problem, strict, NULL) : NULL;
  if (marker == NULL)
    return (MzMark){0};
  for (guint i = 0; i < names->len && mz_marker_check_memory(marker, NULL); i++) {
    if (slip == SLIP_NO_START)
      supply_start(marker);
    char *reason =
        mz_marker_check_memory(marker, NULL) ? offer(marker, space, names->pdata[i]) : NULL;
    if (reason != NULL)
      return (MzMark){FALSE, i + 1, reason};
  }
  if (!mz_marker_check_memory(marker, NULL))
    return (MzMark){0};
  if (mz_marker_is_over(marker) ||
      mz_marker_judge(marker, problem->space->goals[0], NULL) == MZ_JUDGED_RIGHT)
    return (MzMark){TRUE, 0, g_strdup(_("Every step is right."))};
  const char *next = MZ_NAME(problem, mz_marker_get_next(marker)->state);
  if (names->len == 0)
    return (MzMark){FALSE, 1, g_strdup(_("The answer is unfinished: it names no cell."))};
  return (MzMark){
      FALSE, names->len + 1,
      g_strdup_printf(_("The answer is right so far but unfinished: the search goes on with %s."),
                      next)};
}

/* NULL unless one slip explains everything. */
static const char *find_hint(const MzProblem *problem, const GPtrArray *names, gboolean strict) {
  for (Slip slip = SLIP_NONE + 1; slip < SLIP_COUNT; slip++) {
    const MzMark mended = mark(problem, names, strict, slip);
    g_free(mended.reason);
    if (mended.correct)
      return _(hints[slip]);
  }
  return NULL;
}

MzMark mz_answer_mark(const MzProblem *problem, const MzAnswer *answer, gboolean strict) {
  const MzMark result = mark(problem, answer->names, strict, SLIP_NONE);
  if (result.correct || result.reason == NULL)
    return result;
  GString *reason = g_string_new(answer->doubt);
  if (answer->doubt != NULL)
    mz_prose_add(reason, _("As it was read, step %u is wrong."), result.first_wrong);
  mz_prose_add(reason, "%s", result.reason);
  g_free(result.reason);
  const char *hint = find_hint(problem, answer->names, strict);
  if (hint != NULL)
    mz_prose_add(reason, "%s", hint);
  return (MzMark){FALSE, answer->doubt != NULL ? 0 : result.first_wrong,
                  g_string_free(reason, FALSE)};
}
