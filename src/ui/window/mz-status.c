#include "mz-status.h"

#include "mz-comparison.h"
#include "mz-document-generation.h"
#include "mz-editor.h"
#include "mz-explain-state.h"
#include "mz-prose.h"

#include <glib/gi18n.h>

static const char *advise(const MzWorkspace *workspace) {
  MzRun *run = mz_player_get_run(workspace->player);
  const char *advice = mz_editor_kind_of(workspace->document)
                           ->advise(mz_document_get_world(workspace->document),
                                    mz_tools_get_tool(workspace->tools), mz_run_has_ends(run));
  return advice == NULL || (mz_run_has_ends(run) && mz_run_get_refusal(run) != NULL)
             ? mz_run_get_refusal(run)
             : advice;
}

static char *describe_cost(MzRun *run, const MzPicture *picture) {
  const MzProblem *problem = &picture->problem;
  const MzSurvey *survey = mz_run_get_survey(run);
  const guint moves = picture->path->len - 1;
  const char *cost = MZ_COST(problem, picture->tally.cost);
  g_autofree char *caveat = mz_run_dup_caveat(run);
  if (caveat == NULL)
    return g_strdup_printf(ngettext("Found the cheapest path: cost %s in %s move",
                                    "Found the cheapest path: cost %s in %s moves", moves),
                           cost, MZ_COUNT(moves));
  if (survey == NULL || survey->optimum == MZ_COST_INFINITE)
    return g_strdup_printf(_("Found a path of cost %s"), cost);

  const MzCost gap = mz_comparison_measure_gap(picture, survey->optimum);
  const char *percent = MZ_DECIMAL(100.0 * (double)ABS(gap) / (double)MAX(survey->optimum, 1), 2);
  if (gap > 0)
    return g_strdup_printf(_("Found a path of cost %s: %s (%s%%) more than the cheapest, %s"), cost,
                           MZ_COST(problem, gap), percent, MZ_COST(problem, survey->optimum));
  if (gap < 0)
    return g_strdup_printf(
        _("Found a path of cost %s: %s (%s%%) less than the cheapest along the grid, %s"), cost,
        MZ_COST(problem, -gap), percent, MZ_COST(problem, survey->optimum));
  return g_strdup_printf(_("Found a path of cost %s, which this time matches the cheapest"), cost);
}

static char *describe_found(MzRun *run, const MzPicture *picture) {
  const MzSpace *space = picture->problem.space;
  g_autofree char *cost = describe_cost(run, picture);
  if (space->metres <= 0)
    return g_steal_pointer(&cost);
  /* Translators: after "Found a path of cost 12", its length in metres. */
  return g_strdup_printf(_("%s. It is %s m long"), cost,
                         MZ_DECIMAL(mz_space_measure_metres(space, picture->path), 3));
}

static char *describe_progress(const MzPicture *picture, gboolean moving) {
  const MzIteration *iteration = mz_picture_get_iteration(picture);
  if (iteration == NULL)
    return moving ? g_strdup(_("Searching…"))
                  : g_strdup_printf(_("Paused at step %s"), MZ_COUNT(picture->tally.step));
  const char *number = MZ_COUNT(picture->iterations->len);
  const char *threshold = MZ_COST(&picture->problem, iteration->threshold);
  return moving ? g_strdup_printf(_("Searching in iteration %s, threshold %s"), number, threshold)
                : g_strdup_printf(_("Paused in iteration %s, threshold %s, step %s"), number,
                                  threshold, MZ_COUNT(picture->tally.step));
}

static char *describe_entrant(MzRun *run, const char *name) {
  const MzPicture *picture = mz_run_get_picture(run);
  if (mz_run_get_refusal(run) != NULL)
    return g_strdup_printf(_("%s cannot run"), name);
  if (picture != NULL && picture->path != NULL)
    return g_strdup_printf(_("%s has found a path"), name);
  if (picture != NULL && picture->tally.is_full)
    return g_strdup_printf(_("%s has run out of room"), name);
  if (mz_run_has_ended(run))
    return g_strdup_printf(_("%s has ended without a path"), name);
  if (picture != NULL && picture->iterations->len > 0)
    return g_strdup_printf(_("%s is in iteration %s"), name, MZ_COUNT(picture->iterations->len));
  return g_strdup_printf(_("%s is searching"), name);
}

static char *describe_comparison(MzPlayer *player) {
  MzLineup *lineup = mz_player_get_lineup(player);
  g_autoptr(GString) entrants = g_string_new(NULL);
  for (guint i = 0; i < mz_lineup_count(lineup); i++) {
    g_autofree char *name = mz_lineup_dup_name(lineup, i);
    g_autofree char *entrant = describe_entrant(mz_lineup_get(lineup, i), name);
    mz_prose_list(entrants, entrant);
  }
  if (mz_lineup_has_ended(lineup))
    return g_strdup_printf(_("Finished: %s"), entrants->str);
  if (mz_player_is_moving(player))
    return g_strdup(entrants->str);
  return g_strdup_printf(_("Paused at step %s: %s"), MZ_COUNT(mz_lineup_get_step(lineup)),
                         entrants->str);
}

char *mz_status_describe(const MzWorkspace *workspace) {
  MzPlayer *player = workspace->player;
  if (mz_document_get_generation(mz_player_get_document(player)) != NULL)
    return g_strdup_printf(mz_player_is_moving(player) ? _("Generating: step %s")
                                                       : _("Generation paused at step %s"),
                           MZ_COUNT(mz_player_get_position(player)));
  if (mz_lineup_count(mz_player_get_lineup(player)) > 1 &&
      mz_lineup_get_step(mz_player_get_lineup(player)) > 0)
    return describe_comparison(player);
  MzRun *run = mz_player_get_run(player);
  const MzPicture *picture = mz_run_get_picture(run);
  const MzSurvey *survey = mz_run_get_survey(run);
  const gboolean unreachable = survey != NULL && !survey->reachable;
  if (mz_run_get_refusal(run) != NULL)
    return g_strdup(advise(workspace));
  if (picture == NULL)
    return g_strdup(mz_run_is_dormant(run) ? advise(workspace) : _("Preparing the search…"));

  if (picture->problem.space->impossibility != NULL)
    return g_strdup(_(mz_editor_kind_of(workspace->document)->no_path));
  switch (picture->tally.status) {
  case MZ_STATUS_FOUND:
    return describe_found(run, picture);
  case MZ_STATUS_NO_PATH:
    return g_strdup(_(mz_editor_kind_of(workspace->document)->no_path));
  case MZ_STATUS_GAVE_UP:
    if (picture->tally.is_full)
      return g_strdup_printf(_("Gave up: its memory is full at %s nodes. IDA* needs far fewer"),
                             MZ_COUNT(mz_search_get_node_limit(&picture->problem)));
    return g_strdup_printf(_("Gave up at the limit of %s expansions. Raise it under Rules"),
                           MZ_COUNT(picture->tally.counters.expanded));
  default:
    break;
  }
  if (picture->tally.step == 0)
    return g_strdup(unreachable
                        ? _("The goal cannot be reached. Press Space to watch the search try")
                        : advise(workspace));
  g_autofree char *progress = describe_progress(picture, mz_player_is_moving(player));
  return unreachable ? g_strdup_printf(_("%s. The goal cannot be reached"), progress)
                     : g_steal_pointer(&progress);
}

char *mz_status_describe_part(const MzWorkspace *workspace, MzHit part) {
  MzDocument *document = workspace->document;
  if (part.kind == MZ_HIT_NONE)
    return g_strdup("");
  if (mz_hit_get_state(part) != MZ_NO_STATE)
    return mz_explain_state(mz_document_get_world(document), mz_document_get_options(document),
                            mz_run_get_picture(mz_player_get_run(workspace->player)), part.index);
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(workspace->viewport);
  return mz_editor_kind_of(document)->describe(drawing, mz_viewport_get_shown(workspace->viewport),
                                               part);
}

char *mz_status_describe_recipe(const MzRecipe *recipe) {
  g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, recipe->seed);
  GString *prose = g_string_new(NULL);
  mz_prose_add(prose, _("%s, %d × %d, seed %s."), mz_generator_get_name(recipe->generator),
               recipe->width, recipe->height, seed);
  if (recipe->density >= 0)
    mz_prose_add(prose, _("Density %d%%."), recipe->density);
  if (recipe->loops > 0)
    mz_prose_add(prose, _("Loops %d%%."), recipe->loops);
  if (recipe->terrain > 0)
    mz_prose_add(prose, _("Terrain up to %d."), recipe->terrain);
  return g_string_free(prose, FALSE);
}
