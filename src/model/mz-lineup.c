#include "mz-lineup.h"

#include "mz-comparison.h"
#include "mz-rules-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  SOON_STEPS = 3000 /* under two minutes at the usual speed */
};

struct _MzLineup {
  GObject parent_instance;
  MzDocument *document;
  GPtrArray *runs;
  guint active;
  gboolean comparing;
  /* The comparison, which is kept while it is off. Only each run's own options count here. */
  MzOptions choices[MZ_MOST_RUNS];
  guint choice_count;
  gboolean is_chosen; /* by the user, rather than to suit the world */
  MzReplay replays[MZ_MOST_RUNS];
};

G_DEFINE_FINAL_TYPE(MzLineup, mz_lineup, G_TYPE_OBJECT)

enum {
  PROP_COMPARING = 1
};

static guint changed_signal;
static guint rearranged_signal;
static guint choice_signal;

static void announce(MzLineup *self) {
  g_signal_emit(self, changed_signal, 0);
}

static void copy_own_options(MzOptions *to, const MzOptions *from) {
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    if (mz_option_get_info(option)->is_own)
      mz_options_copy_one(to, from, option);
}

/* Only a search that forgets where it has been can take many more steps than A*. */
static gboolean ends_soon(MzLineup *self, const MzOptions *options) {
  const MzTraits forgets = MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS;
  if (!mz_algorithm_has(options->algorithm, forgets) &&
      mz_options_resolve(options).repeats < MZ_REPEATS_PATH)
    return TRUE;
  g_autoptr(MzWorld) world = mz_document_dup_world(self->document);
  g_autoptr(MzSearch) search = mz_world_measure(world, options, NULL) <= MZ_SMALL_GRID
                                   ? mz_search_new_in(world, options, NULL)
                                   : NULL;
  if (search != NULL)
    mz_search_advance(search, SOON_STEPS, NULL);
  return search != NULL && search->status != MZ_STATUS_RUNNING;
}

static void choose_rival(MzLineup *self) {
  const MzAlgorithm *const offers[] = {mz_document_get_options(self->document)->algorithm, &mz_ida,
                                       &mz_dijkstra};
  for (gsize i = 0; i < G_N_ELEMENTS(offers) && self->comparing && !self->is_chosen; i++) {
    self->choices[1].algorithm = offers[i];
    const MzOptions options = mz_lineup_get_options(self, 1);
    if (offers[i] != &mz_astar && ends_soon(self, &options))
      return;
  }
}

static void clear_replays(MzLineup *self) {
  for (guint i = 0; i < MZ_MOST_RUNS; i++)
    mz_replay_clear(&self->replays[i]);
}

static void rearrange(MzLineup *self) {
  if (self->comparing)
    clear_replays(self);
  const guint count = self->comparing ? self->choice_count : 1U + mz_lineup_is_replaying(self);
  if (self->runs->len > count)
    g_ptr_array_set_size(self->runs, (int)count);
  while (self->runs->len < count) {
    MzRun *run = mz_run_new();
    g_signal_connect_object(run, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    g_ptr_array_add(self->runs, run);
  }
  self->active = MIN(self->active, count - 1);
  g_signal_emit(self, rearranged_signal, 0);
  g_signal_emit(self, choice_signal, 0);
}

static MzOptions get_defaults(MzLineup *self) {
  return mz_options_default_for(mz_document_get_kind(self->document));
}

/* Only an algorithm goes along to another kind, where that has it. */
static void follow_kind(MzLineup *self) {
  for (guint i = 0; i < self->choice_count; i++) {
    MzOptions choice = get_defaults(self);
    const guint algorithm = mz_options_get_chosen(&self->choices[i], MZ_OPTION_ALGORITHM);
    if (mz_option_offers(MZ_OPTION_ALGORITHM, algorithm, choice.kind))
      mz_options_choose(&choice, MZ_OPTION_ALGORITHM, algorithm);
    if (choice.kind != self->choices[i].kind)
      self->choices[i] = choice;
  }
}

static void on_document_changed(MzLineup *self, MzChange change) {
  follow_kind(self);
  if (change != MZ_CHANGE_SETTLED)
    mz_lineup_replay(self, NULL);
  if (change == MZ_CHANGE_WORLD || change == MZ_CHANGE_DOCUMENT)
    choose_rival(self);
  if (change == MZ_CHANGE_OPTIONS || change == MZ_CHANGE_WORLD || change == MZ_CHANGE_DOCUMENT)
    g_signal_emit(self, rearranged_signal, 0);
}

static void mz_lineup_get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                                   GParamSpec *property G_GNUC_UNUSED) {
  g_value_set_boolean(value, MZ_LINEUP(object)->comparing);
}

static void mz_lineup_set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                                   GParamSpec *property) {
  MzLineup *self = MZ_LINEUP(object);
  if (self->comparing == g_value_get_boolean(value))
    return;
  self->comparing = !self->comparing;
  choose_rival(self);
  rearrange(self);
  g_object_notify_by_pspec(object, property);
}

static void mz_lineup_finalize(GObject *object) {
  clear_replays(MZ_LINEUP(object));
  g_ptr_array_unref(MZ_LINEUP(object)->runs);
  g_object_unref(MZ_LINEUP(object)->document);
  G_OBJECT_CLASS(mz_lineup_parent_class)->finalize(object);
}

static guint add_signal(const char *name) {
  return g_signal_new(name, MZ_TYPE_LINEUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void mz_lineup_class_init(MzLineupClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = mz_lineup_get_property;
  object_class->set_property = mz_lineup_set_property;
  object_class->finalize = mz_lineup_finalize;
  g_object_class_install_property(
      object_class, PROP_COMPARING,
      g_param_spec_boolean("comparing", NULL, NULL, FALSE,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  changed_signal = add_signal("changed");
  rearranged_signal = add_signal("rearranged");
  choice_signal = add_signal("choice-changed");
}

static void mz_lineup_init(MzLineup *self) {
  self->runs = g_ptr_array_new_with_free_func(g_object_unref);
  self->choices[0] = self->choices[1] = mz_options_default();
  self->choice_count = 2;
}

MzLineup *mz_lineup_new(MzDocument *document) {
  MzLineup *self = g_object_new(MZ_TYPE_LINEUP, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED);
  follow_kind(self);
  rearrange(self);
  return self;
}

guint mz_lineup_count(MzLineup *self) {
  return self->runs->len;
}

MzRun *mz_lineup_get(MzLineup *self, guint index) {
  g_assert(index < self->runs->len);
  return self->runs->pdata[index];
}

guint mz_lineup_get_active(MzLineup *self) {
  return self->active;
}

void mz_lineup_set_active(MzLineup *self, guint index) {
  if (index == self->active || index >= self->runs->len)
    return;
  self->active = index;
  g_signal_emit(self, rearranged_signal, 0);
  announce(self);
}

static guint count_users(MzLineup *self, const MzAlgorithm *algorithm) {
  guint users = 0;
  for (guint i = 0; i < self->runs->len; i++)
    users += mz_lineup_get_options(self, i).algorithm == algorithm;
  return users;
}

void mz_lineup_compare(MzLineup *self, const MzOptions *choices, guint count) {
  g_assert(count >= 2 && count <= MZ_MOST_RUNS);
  memcpy(self->choices, choices, count * sizeof *choices);
  self->choice_count = count;
  self->is_chosen = self->comparing = TRUE;
  rearrange(self);
  g_object_notify(G_OBJECT(self), "comparing");
}

void mz_lineup_replay(MzLineup *self, const MzReplay *pair) {
  if (pair == NULL && !mz_lineup_is_replaying(self))
    return;
  g_object_set(self, "comparing", FALSE, NULL);
  clear_replays(self);
  for (guint i = 0; pair != NULL && i < 2; i++)
    self->replays[i] = mz_replay_copy(&pair[i]);
  self->active = 0;
  rearrange(self);
}

gboolean mz_lineup_is_replaying(MzLineup *self) {
  return self->replays[0].script != NULL;
}

gboolean mz_lineup_is_comparing(MzLineup *self) {
  return self->comparing;
}

void mz_lineup_keep_rival(MzLineup *self) {
  self->is_chosen = TRUE;
}

void mz_lineup_add(MzLineup *self) {
  const MzAlgorithm *const offers[MZ_MOST_RUNS] = {&mz_astar, &mz_dijkstra, &mz_greedy, &mz_bfs};
  if (!self->comparing || self->choice_count == MZ_MOST_RUNS)
    return;
  MzOptions *choice = &self->choices[self->choice_count];
  *choice = get_defaults(self);
  for (guint i = MZ_MOST_RUNS; i-- > 0;)
    if (count_users(self, offers[i]) == 0)
      choice->algorithm = offers[i];
  self->choice_count++;
  rearrange(self);
}

void mz_lineup_remove(MzLineup *self, guint index) {
  if (self->runs->len <= 2 || index >= self->runs->len)
    return;
  self->choice_count--;
  self->is_chosen = TRUE;
  self->active -= self->active > index;
  memmove(&self->choices[index], &self->choices[index + 1],
          (self->choice_count - index) * sizeof(MzOptions));
  rearrange(self);
}

MzOptions mz_lineup_get_options(MzLineup *self, guint index) {
  MzOptions options = *mz_document_get_options(self->document);
  if (self->comparing)
    copy_own_options(&options, &self->choices[index]);
  return options;
}

void mz_lineup_set_options(MzLineup *self, guint index, const MzOptions *options) {
  const MzOptions before = mz_lineup_get_options(self, index);
  if (index >= self->runs->len || mz_options_equal(&before, options))
    return;
  MzOptions shared = *options;
  if (self->comparing) {
    copy_own_options(&shared, mz_document_get_options(self->document));
    self->is_chosen |= options->algorithm != before.algorithm;
    self->choices[index] = *options;
  }
  if (mz_options_equal(&shared, mz_document_get_options(self->document)))
    rearrange(self);
  else
    mz_document_set_options(self->document, &shared);
}

char *mz_lineup_dup_name(MzLineup *self, guint index) {
  if (self->replays[index].name != NULL)
    return g_strdup(self->replays[index].name);
  const MzOptions options = mz_lineup_get_options(self, index);
  const char *name = _(options.algorithm->name);
  const guint users = count_users(self, options.algorithm);
  for (guint i = 0; i < self->runs->len && users == 2; i++) {
    const MzOptions twin = mz_lineup_get_options(self, i);
    g_autofree char *difference = mz_rules_name_difference(&options, &twin);
    if (twin.algorithm == options.algorithm && *difference != '\0')
      return g_strdup_printf("%s (%s)", name, difference);
    g_autofree char *heuristic = mz_rules_name_heuristic(&options);
    g_autofree char *other = mz_rules_name_heuristic(&twin);
    if (twin.algorithm == options.algorithm && !g_str_equal(heuristic, other))
      return g_strdup_printf("%s (%s)", name, heuristic);
  }
  return users > 1 ? g_strdup_printf("%s (%u)", name, index + 1) : g_strdup(name);
}

void mz_lineup_reset(MzLineup *self) {
  g_autoptr(MzWorld) world = mz_document_dup_world(self->document);
  for (guint i = 0; i < self->runs->len; i++) {
    const MzOptions options = mz_lineup_get_options(self, i);
    mz_run_replay(mz_lineup_get(self, i), world, &options, &self->replays[i]);
  }
}

void mz_lineup_settle(MzLineup *self) {
  g_autoptr(MzWorld) world = mz_document_dup_world(self->document);
  for (guint i = 0; i < self->runs->len; i++)
    mz_run_settle(mz_lineup_get(self, i), world);
}

guint64 mz_lineup_get_step(MzLineup *self) {
  guint64 step = 0;
  for (guint i = 0; i < self->runs->len; i++)
    step = MAX(step, mz_run_get_step(mz_lineup_get(self, i)));
  return step;
}

guint64 mz_lineup_count_known_steps(MzLineup *self) {
  guint64 steps = 0;
  for (guint i = 0; i < self->runs->len; i++) {
    const MzOutline *outline = mz_run_get_outline(mz_lineup_get(self, i));
    steps = MAX(steps, outline != NULL ? outline->steps : 0);
  }
  return steps;
}

gboolean mz_lineup_is_known_whole(MzLineup *self) {
  for (guint i = 0; i < self->runs->len; i++) {
    const MzOutline *outline = mz_run_get_outline(mz_lineup_get(self, i));
    if (outline != NULL ? !outline->is_whole : mz_run_get_refusal(mz_lineup_get(self, i)) == NULL)
      return FALSE;
  }
  return mz_lineup_can_run(self);
}

gboolean mz_lineup_has_ended(MzLineup *self) {
  for (guint i = 0; i < self->runs->len; i++)
    if (!mz_run_is_spent(mz_lineup_get(self, i)))
      return FALSE;
  return TRUE;
}

gboolean mz_lineup_can_run(MzLineup *self) {
  for (guint i = 0; i < self->runs->len; i++)
    if (mz_run_get_refusal(mz_lineup_get(self, i)) == NULL)
      return TRUE;
  return FALSE;
}

MzRun *mz_lineup_get_iterating(MzLineup *self) {
  for (guint i = 0; i < self->runs->len; i++) {
    MzRun *run = mz_lineup_get(self, (self->active + i) % self->runs->len);
    /* A run that stops short is moved only by steps. */
    if (mz_replay_get_end(mz_run_get_replay(run)) == MZ_LAST_STEP &&
        mz_run_get_options(run)->algorithm->traits & MZ_TRAIT_THRESHOLDS)
      return run;
  }
  return mz_lineup_get(self, self->active);
}

gboolean mz_lineup_has_results(MzLineup *self) {
  return self->comparing && mz_lineup_can_run(self) && mz_lineup_has_ended(self);
}

/* Returns the array that owns the names, one for each entrant. */
static GPtrArray *list_entrants(MzLineup *self, MzEntrant entrants[MZ_MOST_RUNS]) {
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < self->runs->len; i++) {
    MzRun *run = mz_lineup_get(self, i);
    const MzSurvey *survey = mz_run_get_survey(run);
    if (!mz_run_has_ended(run))
      continue;
    char *name = mz_lineup_dup_name(self, i);
    entrants[names->len] = (MzEntrant){mz_run_get_picture(run), name, mz_run_get_seconds(run),
                                       survey != NULL ? survey->optimum : MZ_COST_INFINITE};
    g_ptr_array_add(names, name);
  }
  return names;
}

char *mz_lineup_dup_verdict(MzLineup *self) {
  MzEntrant entrants[MZ_MOST_RUNS];
  g_autoptr(GPtrArray) names = list_entrants(self, entrants);
  return mz_comparison_make_verdict(entrants, names->len);
}

char *mz_lineup_dup_table(MzLineup *self) {
  MzEntrant entrants[MZ_MOST_RUNS];
  g_autoptr(GPtrArray) names = list_entrants(self, entrants);
  g_autofree char *verdict = mz_comparison_make_verdict(entrants, names->len);
  GString *table = g_string_new(NULL);
  for (guint row = 0; row <= names->len; row++) {
    g_auto(GStrv) cells = mz_comparison_make_row(row > 0 ? &entrants[row - 1] : NULL);
    g_autofree char *line = g_strjoinv("\t", cells);
    g_string_append_printf(table, "%s\n", line);
  }
  g_string_append_printf(table, "%s\n", verdict);
  return g_string_free(table, FALSE);
}
