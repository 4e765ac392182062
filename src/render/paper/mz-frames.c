#include "mz-frames.h"

#include "mz-error.h"
#include "mz-fold.h"
#include "mz-memory.h"

#include <glib/gi18n.h>

enum {
  SLICE_MICROSECONDS = 20000,
  MOST_SCOUTED_STEPS = 1 << 16,
  STILL_NODES = 64, /* in slides of a tree up to this size, no node ever moves */
  ANIMATED_FRAMES = 100,
  ANIMATED_SLIDES = 25, /* few enough to be read */
};

/* In hundredths of a second. */
enum {
  ANIMATION_TIME = 1000,
  LEAST_LAST_DELAY = 200,
  LEAST_DELAY = 2, /* browsers take a shorter one for a mistake */
  READABLE_DELAY = 25,
};

struct MzFrameSeries {
  const MzExport *job;
  MzProgress *progress;
  MzTimeline *timelines[MZ_FIGURE_MOST_PANES];
  MzOutline scouted[MZ_FIGURE_MOST_PANES]; /* with no iterations */
  MzAudit *audits[MZ_FIGURE_MOST_PANES];
  MzPicture *finished[MZ_FIGURE_MOST_PANES];   /* copies that show a whole iteration */
  MzTreeRecord *records[MZ_FIGURE_MOST_PANES]; /* NULL unless trees are shown, as are these two */
  MzTree *trees[MZ_FIGURE_MOST_PANES];
  MzTreeLayout *layouts[MZ_FIGURE_MOST_PANES];
  char *captions[MZ_FIGURE_MOST_PANES];
  MzSlideNotes notes[MZ_FIGURE_MOST_PANES];
  GArray *steps; /* of guint64, rising: one for each frame */
  MzDrawing *drawing;
  MzFigure figure;
};

void mz_frames_free(MzFrameSeries *series) {
  for (guint i = 0; i < MZ_FIGURE_MOST_PANES; i++) {
    g_clear_pointer(&series->timelines[i], mz_timeline_free);
    g_clear_pointer(&series->audits[i], mz_audit_free);
    g_clear_pointer(&series->finished[i], mz_picture_free);
    g_clear_pointer(&series->records[i], mz_tree_record_free);
    g_clear_pointer(&series->trees[i], mz_tree_free);
    g_free(series->layouts[i]);
    g_free(series->captions[i]);
    mz_slide_notes_clear(&series->notes[i]);
  }
  g_clear_pointer(&series->drawing, mz_drawing_unref);
  g_array_unref(series->steps);
  g_free(series);
}

char *mz_frames_write_caption(const MzPicture *picture, const MzTree *tree, const char *name) {
  const MzProblem *problem = &picture->problem;
  const MzIteration *iteration = mz_picture_get_iteration(picture);
  GString *text = g_string_new(name != NULL ? name : _(problem->options.algorithm->name));
  g_string_append(text, " · ");
  g_string_append_printf(text, _("step %s"), MZ_COUNT(picture->tally.step));
  if (iteration != NULL) {
    g_string_append(text, " · ");
    g_string_append_printf(text, _("iteration %s, threshold %s"),
                           MZ_COUNT(picture->iterations->len),
                           MZ_COST(problem, iteration->threshold));
  }
  if (picture->tally.status != MZ_STATUS_RUNNING)
    g_string_append(text, " · ");
  if (picture->tally.status == MZ_STATUS_FOUND)
    g_string_append_printf(text, _("path cost %s"), MZ_COST(problem, picture->tally.cost));
  else if (picture->tally.status == MZ_STATUS_NO_PATH)
    g_string_append(text, C_("caption", "no path"));
  else if (picture->tally.status == MZ_STATUS_GAVE_UP)
    g_string_append(text, C_("caption", "gave up"));
  if (tree != NULL && tree->is_partial)
    g_string_append_printf(text, " · %s", _("only a path and its siblings"));
  return g_string_free(text, FALSE);
}

static gboolean seek(MzFrameSeries *series, guint pane, guint64 step, guint frame, GError **error) {
  step = MIN(step, mz_replay_get_end(&series->job->replays[pane]));
  do {
    if (!mz_progress_report(series->progress, frame, MAX(series->steps->len, 1), error))
      return FALSE;
  } while (!mz_timeline_seek(series->timelines[pane], mz_target_step(step),
                             g_get_monotonic_time() + SLICE_MICROSECONDS));
  return mz_timeline_check_memory(series->timelines[pane], error);
}

static void grow_tree(MzFrameSeries *series, guint pane, const MzPicture *picture) {
  g_clear_pointer(&series->trees[pane], mz_tree_free);
  g_free(series->layouts[pane]);
  const MzTree *tree = series->trees[pane] = mz_tree_new(series->records[pane], picture);
  series->layouts[pane] = mz_tree_layout_new(tree,
                                             series->job->frames == MZ_FRAMES_STEPS
                                                 ? mz_tree_count_places(tree, STILL_NODES)
                                                 : tree->count,
                                             series->drawing->methods->tree_body);
}

static gboolean go_to(MzFrameSeries *series, guint64 step, guint frame, GError **error) {
  for (guint i = 0; i < series->job->count; i++) {
    if (!seek(series, i, step, frame, error))
      return FALSE;
    const MzPicture *picture = mz_timeline_get_picture(series->timelines[i]);
    if (series->records[i] != NULL)
      grow_tree(series, i, picture);
    g_free(series->captions[i]);
    series->captions[i] =
        mz_frames_write_caption(picture, series->trees[i], series->job->replays[i].name);
    const MzOutline *seen = mz_timeline_get_outline(series->timelines[i]);
    series->figure.panes[i] =
        (MzFigurePane){picture,
                       series->audits[i],
                       series->captions[i],
                       seen->steps > series->scouted[i].steps ? seen : &series->scouted[i],
                       series->trees[i],
                       series->layouts[i]};
  }
  return TRUE;
}

static gboolean add_pane(MzFrameSeries *series, guint index, GError **error) {
  const MzOptions *options = &series->job->options[index];
  g_autoptr(MzSearch) search =
      mz_replay_begin(&series->job->replays[index], series->job->world, options, error);
  if (search == NULL)
    return FALSE;
  const MzOverlay overlay = mz_overlay_for(series->job->style.overlay, options->algorithm);
  if (search->problem.space->state_count == 0 &&
      (overlay == MZ_OVERLAY_HEAT || overlay == MZ_OVERLAY_HEURISTIC)) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_REFUSED,
                        _("This problem has too many states to draw them all, so it has no map of "
                          "heat or of the heuristic."));
    return FALSE;
  }
  if (overlay == MZ_OVERLAY_HEURISTIC) {
    series->audits[index] = mz_audit_new(&search->problem, series->progress);
    if (series->audits[index] == NULL)
      return mz_progress_report(series->progress, 0, 1, error) && mz_memory_fail(error);
  }
  if (series->job->style.views != MZ_VIEWS_PROBLEM &&
      (series->records[index] = mz_tree_record_new(&search->problem, error)) == NULL)
    return FALSE;
  /* The colours lead up to the end of the run, which may lie past the last frame. */
  MzOutline *scouted = &series->scouted[index];
  scouted->steps = mz_search_advance(search, MOST_SCOUTED_STEPS, NULL);
  scouted->is_whole = search->status != MZ_STATUS_RUNNING;
  if (!mz_search_restart(search, NULL, error))
    return FALSE;
  series->timelines[index] = mz_timeline_new(g_steal_pointer(&search));
  return series->timelines[index] != NULL || mz_memory_fail(error);
}

MzFrameSeries *mz_frames_new(const MzExport *job, MzProgress *progress, GError **error) {
  g_autoptr(MzFrameSeries) series = g_new(MzFrameSeries, 1);
  *series = (MzFrameSeries){
      .job = job,
      .progress = progress,
      .steps = g_array_new(FALSE, FALSE, sizeof(guint64)),
      .figure = {.options = &job->options[0],
                 .pane_count = MAX(job->count, 1),
                 .style = job->style},
  };
  if (job->count == 0)
    series->figure.style.views = MZ_VIEWS_PROBLEM;
  for (guint i = 0; i < job->count; i++)
    if (!add_pane(series, i, error))
      return NULL;
  series->figure.drawing = series->drawing = mz_drawing_new(job->world, job->like, progress, error);
  return series->drawing != NULL && go_to(series, 0, 0, error) ? g_steal_pointer(&series) : NULL;
}

gboolean mz_frames_check_count(guint64 count, guint64 most, GError **error) {
  if (count <= most)
    return TRUE;
  g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
              _("That would be %s frames, past the limit of %s. Choose a shorter range with a "
                "first and a last step."),
              MZ_COUNT(count), MZ_COUNT(most));
  return FALSE;
}

static int compare_steps(gconstpointer a, gconstpointer b) {
  const guint64 first = *(const guint64 *)a;
  const guint64 second = *(const guint64 *)b;
  return (first > second) - (first < second);
}

/* The last step of each iteration of any pane, from `first` and before `last`. */
static void add_iteration_ends(MzFrameSeries *series, guint64 first, guint64 last) {
  g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint64));
  for (guint i = 0; i < series->job->count; i++) {
    const MzOutline *outline = mz_timeline_get_outline(series->timelines[i]);
    for (guint next = 1; next < outline->iterations->len; next++) {
      const guint64 end = g_array_index(outline->iterations, MzIteration, next).first_step - 1;
      g_array_append_vals(ends, &end, 1);
    }
    g_array_append_vals(ends, &outline->steps, 1);
  }
  g_array_sort(ends, compare_steps);
  for (guint i = 0; i < ends->len; i++) {
    const guint64 end = g_array_index(ends, guint64, i);
    if (end >= first && end < last) {
      g_array_append_vals(series->steps, &end, 1);
      first = end + 1;
    }
  }
}

/* Every frame has room for the largest tree of any. */
static gboolean measure_trees(MzFrameSeries *series, GError **error) {
  MzRect *room = &series->figure.tree_room;
  for (guint frame = 0; frame < series->steps->len && series->records[0] != NULL; frame++) {
    if (!go_to(series, g_array_index(series->steps, guint64, frame), 0, error))
      return FALSE;
    for (guint i = 0; i < series->job->count; i++) {
      room->width = MAX(room->width, series->layouts[i]->bounds.width);
      room->height = MAX(room->height, series->layouts[i]->bounds.height);
    }
  }
  return TRUE;
}

static guint64 divide_up(guint64 number, guint64 divisor) {
  return number / divisor + (number % divisor != 0);
}

static guint64 choose_stride(const MzExport *job, guint64 steps) {
  if (job->every != 0)
    return job->every;
  const guint frames = job->is_slide ? ANIMATED_SLIDES : ANIMATED_FRAMES;
  return job->format == MZ_EXPORT_GIF ? MAX(divide_up(steps, frames), 1) : 1;
}

gboolean mz_frames_plan(MzFrameSeries *series, GError **error) {
  const MzExport *job = series->job;
  if (!go_to(series, job->last_step, 0, error))
    return FALSE;
  guint64 last = 0;
  for (guint i = 0; i < job->count; i++)
    last = MAX(last, series->figure.panes[i].picture->tally.step);
  const guint64 first = job->frames == MZ_FRAMES_ONE ? last : job->first_step;
  if (first > last) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("The range begins at step %s, after its end at step %s."), MZ_COUNT(first),
                MZ_COUNT(last));
    return FALSE;
  }

  if (job->frames == MZ_FRAMES_ITERATIONS) {
    add_iteration_ends(series, first, last);
  } else {
    const guint64 every = choose_stride(job, last - first);
    const guint64 before_last = divide_up(last - first, every);
    if (job->every != 0 && before_last >= MZ_EXPORT_MOST_FRAMES) {
      g_set_error(
          error, MZ_ERROR, MZ_ERROR_LIMIT,
          _("That would be %s frames, past the limit of %s. Put them at least %s steps apart."),
          MZ_COUNT(before_last + 1), MZ_COUNT(MZ_EXPORT_MOST_FRAMES),
          MZ_COUNT(divide_up(last - first, MZ_EXPORT_MOST_FRAMES - 1)));
      return FALSE;
    }
    if (!mz_frames_check_count(before_last + 1, MZ_EXPORT_MOST_FRAMES, error))
      return FALSE;
    for (guint64 i = 0; i < before_last; i++)
      g_array_append_vals(series->steps, &(guint64){first + i * every}, 1);
  }
  g_array_append_vals(series->steps, &last, 1);
  if (!mz_frames_check_count(series->steps->len, MZ_EXPORT_MOST_FRAMES, error) ||
      !measure_trees(series, error))
    return FALSE;
  if (job->is_slide ? series->figure.style.views != MZ_VIEWS_BOTH
                    : !mz_figure_has_tree_beside(&series->figure))
    mz_drawing_lay_across(series->drawing);
  return TRUE;
}

guint mz_frames_count(const MzFrameSeries *series) {
  return series->steps->len;
}

/* The result stays longer than the rest, which share their time evenly. */
int mz_frames_get_delay(const MzFrameSeries *series, guint index) {
  const guint others = series->steps->len - 1;
  const guint last = MAX(ANIMATION_TIME / series->steps->len, LEAST_LAST_DELAY);
  const guint rest = ANIMATION_TIME - last;
  return (int)(index == others
                   ? last
                   : MAX(rest * (index + 1) / others - rest * index / others, LEAST_DELAY));
}

typedef struct {
  MzPicture *picture;
  const MzEvent *next;
} CutOffs;

static void fold_cut_offs(gpointer data) {
  const CutOffs *cut_offs = data;
  mz_fold_last_cut_offs(cut_offs->picture, cut_offs->next, NULL);
}

/* Where the pane stands at the end of an iteration, adds the cut-offs that are still to come. */
static gboolean finish_iteration(MzFrameSeries *series, guint pane, guint frame, GError **error) {
  const MzPicture *picture = series->figure.panes[pane].picture;
  if (!(picture->traits & MZ_TRAIT_PATH) || picture->tally.status != MZ_STATUS_RUNNING ||
      picture->tally.step == mz_replay_get_end(&series->job->replays[pane]))
    return TRUE;
  g_clear_pointer(&series->finished[pane], mz_picture_free);
  MzPicture *copy = series->finished[pane] = mz_picture_copy(picture);
  if (copy == NULL)
    return mz_memory_fail(error);
  series->figure.panes[pane].picture = copy;
  if (!seek(series, pane, copy->tally.step + 1, frame, error))
    return FALSE;
  return mz_memory_attempt(
      fold_cut_offs, &(CutOffs){copy, mz_timeline_get_events(series->timelines[pane])}, error);
}

/* A step has a headline of its own only if it is what the slide is about, and can be read. */
static gboolean take_notes(MzFrameSeries *series, guint pane, GError **error) {
  const MzExport *job = series->job;
  const gboolean tells_step =
      job->frames != MZ_FRAMES_ITERATIONS &&
      (job->format != MZ_EXPORT_GIF || mz_frames_get_delay(series, 0) >= READABLE_DELAY);
  const MzPicture *picture = series->figure.panes[pane].picture;
  MzSlideNotes *notes = &series->notes[pane];
  if (mz_replay_get_end(&job->replays[pane]) == MZ_LAST_STEP)
    return mz_slide_notes_take(
        notes, picture, tells_step ? mz_timeline_get_events(series->timelines[pane]) : NULL, error);
  /* The search's reasons are not a student's. */
  if (!mz_slide_notes_take(notes, picture, NULL, error))
    return FALSE;
  mz_headline_clear(&notes->headline);
  notes->headline = (MzHeadline){
      .title = picture->tally.current != MZ_NO_STATE
                   ? g_strdup_printf(_("The answer takes %s"),
                                     MZ_NAME(&picture->problem, picture->tally.current))
                   : g_strdup(""),
      .arithmetic = g_strdup(""),
      .aside = g_strdup("")};
  return TRUE;
}

gboolean mz_frames_seek(MzFrameSeries *series, guint index, GError **error) {
  if (!go_to(series, g_array_index(series->steps, guint64, index), index, error))
    return FALSE;
  for (guint i = 0; i < series->job->count; i++)
    if ((series->job->frames == MZ_FRAMES_ITERATIONS &&
         !finish_iteration(series, i, index, error)) ||
        (series->job->is_slide && !take_notes(series, i, error)))
      return FALSE;
  return TRUE;
}

const MzFigure *mz_frames_get_figure(const MzFrameSeries *series) {
  return &series->figure;
}

const MzSlideNotes *mz_frames_get_notes(const MzFrameSeries *series) {
  return series->job->is_slide && series->job->count > 0 ? series->notes : NULL;
}
