#include "mz-worked-table.h"

#include "mz-arithmetic.h"
#include "mz-digest.h"
#include "mz-open-list.h"
#include "mz-prose.h"
#include "mz-rules-text.h"
#include "mz-wording.h"

#include <glib/gi18n.h>

enum {
  LONGEST_FLAT_NAME = 16,
  FOLDED_WIDTH = 9,
  LONGEST_REPEATED_LIST = 60 /* a longer closed list is not written out in every row */
};

#define NOTHING "–"

static gboolean uses_h(const MzProblem *problem) {
  return mz_options_apply(&problem->options, MZ_OPTION_HEURISTIC);
}

static gboolean has_lowest_cut(const MzProblem *problem) {
  return (problem->traits & MZ_TRAIT_PATH) && uses_h(problem);
}

static gboolean keeps_closed(const MzProblem *problem) {
  return problem->space->rules.repeats == MZ_REPEATS_SKIP;
}

/* Then only the column of the open list, or of what follows, has room for a name on one line. */
static gboolean has_long_names(const MzProblem *problem) {
  return mz_space_tells_moves(problem->space) && problem->space->name_width > LONGEST_FLAT_NAME;
}

/* For the other columns. Such a name is parted at its slashes, and in a long row at a comma. */
static char *fold_name(const MzProblem *problem, MzState state) {
  GString *name = g_string_new(state != MZ_NO_STATE ? MZ_NAME(problem, state) : "");
  for (gsize i = 0, first = 0; i < name->len && has_long_names(problem); i++) {
    if (name->str[i] == '/' || (name->str[i] == ',' && i - first >= FOLDED_WIDTH)) {
      g_string_insert_c(name, (gssize)++i, '\n');
      first = i + 1;
    }
  }
  return g_string_free(name, FALSE);
}

static void clear_row(gpointer data) {
  MzWorkedRow *row = data;
  g_free(row->heading);
  for (int i = 0; i < MZ_WORKED_MOST_COLUMNS; i++)
    g_free(row->cells[i]);
}

static MzWorkedColumn *add_column(MzWorkedTable *table, const char *title, double share) {
  table->columns[table->column_count] = (MzWorkedColumn){.title = title, .share = share};
  return &table->columns[table->column_count++];
}

static void init(MzWorkedTable *table, const char *counter) {
  *table = (MzWorkedTable){.rows = g_array_new(FALSE, FALSE, sizeof(MzWorkedRow))};
  g_array_set_clear_func(table->rows, clear_row);
  add_column(table, counter, 0)->is_counter = TRUE;
}

void mz_worked_table_init_steps(MzWorkedTable *table, const MzProblem *problem) {
  const MzTraits traits = problem->traits;
  init(table, C_("trace column", "Step"));
  if (traits & MZ_TRAIT_TWO_WAY)
    add_column(table, C_("trace column", "From"), 0);
  if (traits & MZ_TRAIT_THRESHOLDS)
    add_column(table, C_("handout column", "Threshold"), 0);
  add_column(table, mz_rules_name_place(problem), 0);
  add_column(table, traits & MZ_TRAIT_BY_DEPTH ? C_("handout column", "Depth") : "g", 0);
  if (uses_h(problem)) {
    add_column(table, "h", 0);
    add_column(table, "f", 0);
  }
  const double list_share = traits & MZ_TRAITS_BLIND ? 2 : 4;
  const char *list = _(mz_wording_of(traits)->list);
  if (traits & MZ_TRAIT_OPEN_LIST) {
    add_column(table, C_("trace column", "Parent"), 0);
    add_column(table, list, has_long_names(problem) ? 10 : list_share);
    /* A tree search has no closed list, and a reopened node leaves it. */
    add_column(table,
               !keeps_closed(problem) ? C_("handout column", "Expanded so far")
                                      : C_("handout column", "Closed list"),
               3)
        ->is_running = !has_long_names(problem);
  } else {
    add_column(table, list, 1);
    add_column(table, C_("trace column", "What follows"), has_long_names(problem) ? 3.5 : 1);
  }
}

void mz_worked_table_init_iterations(MzWorkedTable *table, const MzProblem *problem) {
  init(table, C_("handout column", "Iteration"));
  add_column(table, C_("handout column", "Threshold"), 1);
  add_column(table, C_("handout column", "Expansions"), 1);
  if (problem->traits & MZ_TRAIT_PATH)
    add_column(table, C_("handout column", "Cut-offs"), 1);
  if (has_lowest_cut(problem))
    add_column(table, C_("handout column", "Lowest f cut off"), 1);
}

void mz_worked_table_clear(MzWorkedTable *table) {
  g_clear_pointer(&table->rows, g_array_unref);
}

/* Fills the next column of a row. */
static void put_markup(MzWorkedRow *row, const char *markup) {
  row->cells[g_strv_length(row->cells)] = g_strdup(*markup != '\0' ? markup : NOTHING);
}

static void put(MzWorkedRow *row, const char *text) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  put_markup(row, markup);
}

/* An item never breaks across lines. Names may hold spaces, so those alone do not part two. */
static void add_item(GString *list, const char *style, const char *name, const char *values) {
  g_autofree char *markup = g_markup_escape_text(name, -1);
  if (list->len > 0 && !g_str_has_suffix(list->str, " "))
    g_string_append(list, *values != '\0' ? ";   " : ", ");
  g_string_append_printf(list, "<span allow_breaks='false' %s>%s%s</span>", style, markup, values);
}

/* What follows a state in a list, such as " 1+5=6". */
static char *write_values(const MzProblem *problem, MzCost g, MzCost h) {
  const char *f = MZ_COST(problem, mz_problem_f(problem, g, h));
  if (problem->traits & (MZ_TRAITS_BLIND | MZ_TRAIT_BY_DEPTH))
    return g_strdup("");
  if (!mz_ranks_by_sum(&problem->options))
    return g_strdup_printf("  %s=%s", mz_name_rank(problem), f);
  g_autofree char *weighted = mz_weigh(problem, "×", MZ_COST(problem, h));
  return g_strdup_printf("  %s+%s=%s", MZ_COST(problem, g), weighted, f);
}

/* The style of each node that the step gave an entry. */
static GHashTable *find_styles(const MzDigest *digest) {
  GHashTable *styles = g_hash_table_new(g_int_hash, g_int_equal);
  for (const MzEvent *event = digest->taken; event != NULL && event->kind != MZ_EVENT_STEP_END;
       event++)
    if (mz_event_opens(event))
      g_hash_table_insert(styles, (gpointer)&event->node,
                          (gpointer)(event->kind == MZ_EVENT_OPEN
                                         ? "weight='bold'"
                                         : "weight='bold' underline='single'"));
  return styles;
}

static void add_bound(GString *text, const MzProblem *problem, const MzEvent *bound) {
  g_string_append(text, text->len > 0 ? ";   " : "");
  g_string_append_printf(text, _("finds a path of cost %s"), MZ_COST(problem, bound->g));
}

static void put_open(MzWorkedRow *row, const MzPicture *picture, MzSide side,
                     const MzDigest *digest) {
  const MzProblem *problem = &picture->problem;
  g_autoptr(MzOpenList) open = mz_open_list_new(picture, side);
  g_autoptr(GHashTable) styles = find_styles(digest);
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < mz_open_list_get_length(open); i++) {
    const MzValues entry = mz_open_list_get(open, i);
    g_autofree char *values = write_values(problem, entry.g, entry.h);
    const char *style = g_hash_table_lookup(styles, &entry.node);
    add_item(list, style != NULL ? style : "", MZ_NAME(problem, entry.state), values);
  }
  if (digest->bound != NULL)
    add_bound(list, problem, digest->bound);
  put_markup(row, list->str);
}

/* The closed list of one side, or the current path. */
static void put_expanded(MzWorkedRow *row, const MzPicture *picture, MzSide side) {
  const gboolean in_turns = (picture->traits & MZ_TRAIT_TWO_WAY) != 0;
  g_autoptr(GString) list = g_string_new(NULL);
  const MzSpace *space = picture->problem.space;
  const MzState *trail = picture->trail.items;
  for (gsize i = side; i < picture->closed.length; i += in_turns ? 2 : 1) {
    g_autofree char *name = fold_name(
        &picture->problem, mz_picture_get_node(picture, picture->closed.items[i], side).state);
    add_item(list, "", name, "");
  }
  for (gsize i = mz_space_tells_moves(space); i < picture->trail.length; i++) {
    g_autofree char *move =
        mz_space_tells_moves(space)
            ? mz_space_say(space, (MzSaying){MZ_SAY_MOVE, trail[i - 1], trail[i], 0})
            : NULL;
    add_item(list, "", move != NULL ? move : MZ_NAME(&picture->problem, trail[i]), "");
  }
  put_markup(row, list->str);
}

static void put_closed(MzWorkedRow *row, const MzPicture *picture, MzSide side) {
  const gsize longest = has_long_names(&picture->problem) ? 1 : LONGEST_REPEATED_LIST;
  if (row->is_given || picture->closed.length <= longest || (picture->traits & MZ_TRAIT_TWO_WAY)) {
    put_expanded(row, picture, side);
    return;
  }
  g_autofree char *name = fold_name(&picture->problem, picture->tally.current);
  g_autofree char *text = g_strdup_printf(_("As above, and %s"), name);
  put(row, text);
}

/* Every column before the lists. `taken` may be NULL. */
static void put_taken(MzWorkedRow *row, const MzPicture *picture, MzSide side,
                      const MzEvent *taken) {
  const MzProblem *problem = &picture->problem;
  const MzIteration *pass = mz_picture_get_iteration(picture);
  const char *from = side == MZ_SIDE_FORWARD ? C_("trace side", "start") : C_("trace side", "goal");
  g_autofree char *name = fold_name(problem, taken != NULL ? taken->state : MZ_NO_STATE);
  g_autofree char *parent = fold_name(problem, taken != NULL ? taken->parent : MZ_NO_STATE);
  put(row, MZ_COUNT(row->number));
  if (picture->traits & MZ_TRAIT_TWO_WAY)
    put(row, picture->tally.status == MZ_STATUS_RUNNING ? from : "");
  if (picture->traits & MZ_TRAIT_THRESHOLDS)
    put(row, pass != NULL ? MZ_COST(problem, pass->threshold) : "");
  put(row, name);
  put(row, taken != NULL ? MZ_COST(problem, taken->g) : "");
  if (uses_h(problem)) {
    put(row, taken != NULL ? MZ_COST(problem, taken->h) : "");
    put(row, taken != NULL ? MZ_COST(problem, mz_problem_f(problem, taken->g, taken->h)) : "");
  }
  if (picture->traits & MZ_TRAIT_OPEN_LIST)
    put(row, parent);
}

static void put_ending(MzWorkedRow *row, const MzPicture *picture, const MzEvent *goal) {
  /* These two end when nothing can beat a path that they found earlier. */
  const gboolean takes_goal = !(picture->traits & (MZ_TRAIT_TWO_WAY | MZ_TRAIT_STRIDES));
  const char *text = _("Nothing is left to try.");
  if (picture->problem.space->impossibility != NULL)
    text = _("The goal cannot be reached: stop.");
  else if (picture->tally.status == MZ_STATUS_FOUND && picture->problem.tests_early)
    text = _("This goal has been generated: stop.");
  else if (picture->tally.status == MZ_STATUS_FOUND)
    text = takes_goal ? _("This is the goal: stop.") : _("The best path so far stands: stop.");
  else if (picture->tally.status == MZ_STATUS_GAVE_UP)
    text = picture->tally.is_full ? _("The search has grown too large: give up.")
                                  : _("The limit is reached: give up.");
  put_taken(row, picture, MZ_SIDE_FORWARD, takes_goal ? goal : NULL);
  put(row, text);
  put(row, "");
}

static void add_row(MzWorkedTable *table, const MzPicture *picture, MzSide side,
                    const MzDigest *digest, gboolean is_given) {
  MzWorkedRow row = {.number = picture->tally.step,
                     .is_given = is_given,
                     .node = digest->taken != NULL ? digest->taken->node : MZ_NO_NODE};
  const MzIteration *pass = mz_picture_get_iteration(picture);
  if (pass != NULL && (digest->iteration != NULL || table->rows->len == 0))
    row.heading =
        g_strdup_printf(_("Iteration %s, threshold %s"), MZ_COUNT(picture->iterations->len),
                        MZ_COST(&picture->problem, pass->threshold));
  if (picture->tally.status != MZ_STATUS_RUNNING) {
    put_ending(&row, picture, digest->taken);
  } else if (picture->traits & MZ_TRAIT_OPEN_LIST) {
    put_taken(&row, picture, side, digest->taken);
    put_open(&row, picture, side, digest);
    put_closed(&row, picture, side);
  } else {
    put_taken(&row, picture, side, digest->taken);
    put_expanded(&row, picture, side);
    put(&row, "");
  }
  g_array_append_vals(table->rows, &row, 1);
}

void mz_worked_table_add_step(MzWorkedTable *table, const MzPicture *picture, const MzEvent *events,
                              gboolean is_given) {
  if (events == NULL && !(picture->traits & MZ_TRAIT_OPEN_LIST))
    return;
  const MzDigest digest = events != NULL ? mz_digest(events) : (MzDigest){0};
  add_row(table, picture, picture->tally.side, &digest, is_given);
  /* The work starts from the lists of both sides. */
  if (is_given && (picture->traits & MZ_TRAIT_TWO_WAY))
    add_row(table, picture, !picture->tally.side, &(MzDigest){0}, TRUE);
}

/* NULL for an event that the table leaves out. */
static const char *name_sequel(const MzProblem *problem, MzEventKind kind) {
  if (kind == MZ_EVENT_CUT_OFF)
    return C_("trace, before cells", "cuts off");
  if (kind == MZ_EVENT_SKIP)
    return C_("trace, before cells", "skips");
  if (kind == MZ_EVENT_BACKTRACK && !(problem->traits & MZ_TRAIT_THRESHOLDS))
    return C_("trace, before cells", "backs out of");
  return NULL;
}

/* A node's number is its depth, so the parent is the last that was expanded one level up. Leaves
 * `index` alone if that was before the table begins. */
static gboolean find_parent(const MzWorkedTable *table, const MzEvent *event, guint *index) {
  for (guint i = table->rows->len; i-- > 0;) {
    if (g_array_index(table->rows, MzWorkedRow, i).node == event->parent_node) {
      *index = i;
      return TRUE;
    }
  }
  return FALSE;
}

/* A verb is not said twice running. */
static void add_to_sequel(GString *text, const char **last_verb, const MzProblem *problem,
                          const MzEvent *event, gboolean names_parent) {
  const char *verb = name_sequel(problem, event->kind);
  const gboolean goes_on = verb == *last_verb && !names_parent;
  *last_verb = names_parent ? NULL : verb;
  if (event->kind == MZ_EVENT_BOUND) {
    add_bound(text, problem, event);
    return;
  }
  g_autofree char *values =
      event->kind == MZ_EVENT_CUT_OFF ? write_values(problem, event->g, event->h) : g_strdup("");
  g_autofree char *deed = goes_on ? g_strdup(MZ_NAME(problem, event->state))
                                  : g_strdup_printf("%s %s", verb, MZ_NAME(problem, event->state));
  if (!goes_on && text->len > 0)
    g_string_append(text, ";   ");
  if (names_parent) {
    g_autofree char *lead =
        g_markup_printf_escaped(_("back at %s:"), MZ_NAME(problem, event->parent));
    g_string_append_printf(text, "%s ", lead);
  }
  add_item(text, "", deed, values);
}

void mz_worked_table_add_sequel(MzWorkedTable *table, const MzProblem *problem,
                                const MzEvent *events) {
  if (table->rows->len == 0 || !(problem->traits & MZ_TRAIT_PATH))
    return;
  for (const MzEvent *event = events; event->kind != MZ_EVENT_STEP_END; event++) {
    if (name_sequel(problem, event->kind) == NULL && event->kind != MZ_EVENT_BOUND)
      continue;
    guint index = table->rows->len - 1;
    const gboolean lacks_parent =
        (problem->traits & MZ_TRAIT_THRESHOLDS) && !find_parent(table, event, &index);
    MzWorkedRow *row = &g_array_index(table->rows, MzWorkedRow, index);
    char **cell = &row->cells[table->column_count - 1];
    g_autoptr(GString) text = g_string_new(g_str_equal(*cell, NOTHING) ? "" : *cell);
    add_to_sequel(text, &row->last_verb, problem, event, lacks_parent);
    g_clear_pointer(cell, g_free);
    put_markup(row, text->str);
  }
}

void mz_worked_table_add_iteration(MzWorkedTable *table, const MzProblem *problem,
                                   const MzWorkedPass *pass) {
  MzWorkedRow row = {.number = table->rows->len + 1};
  put(&row, MZ_COUNT(row.number));
  put(&row, MZ_COST(problem, pass->threshold));
  put(&row, MZ_COUNT(pass->expansions));
  if (problem->traits & MZ_TRAIT_PATH)
    put(&row, MZ_COUNT(pass->cuts));
  if (has_lowest_cut(problem))
    put(&row, pass->cuts > 0 ? MZ_COST(problem, pass->lowest_cut) : "");
  g_array_append_vals(table->rows, &row, 1);
}

char *mz_worked_table_explain(const MzProblem *problem, gboolean blank, gboolean spare) {
  const MzTraits traits = problem->traits;
  GString *prose = g_string_new(NULL);
  mz_prose_add(prose, "%s", _(mz_wording_of(traits)->row));
  if (problem->tests_early)
    mz_prose_add(prose, _("A goal goes first as soon as it is generated, and has the last row."));
  if (mz_ranks_by_sum(&problem->options))
    mz_prose_add(prose, _("The sum after a node works out its f from g and h."));
  if (blank && (traits & MZ_TRAIT_OPEN_LIST))
    mz_prose_add(prose,
                 _("In the last column, it is enough to write the node that joins the list."));
  if (spare)
    mz_prose_add(prose, _("You may not need every row."));
  if (blank || !(traits & MZ_TRAIT_OPEN_LIST))
    return g_string_free(prose, FALSE);
  if ((traits & MZ_TRAITS_BLIND) || mz_problem_forgets(problem))
    mz_prose_add(prose, _("New entries are bold."));
  else if (!keeps_closed(problem))
    mz_prose_add(prose,
                 _("New entries are bold, and updated or reopened ones are underlined too."));
  else
    mz_prose_add(prose, _("New entries are bold, and updated ones are underlined too."));
  return g_string_free(prose, FALSE);
}
