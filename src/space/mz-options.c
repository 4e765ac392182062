#include "mz-options.h"

#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-option-table.h"
#include "mz-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static const char *const direction_ids[MZ_DIRECTIONS] = {"N",  "S",  "W",  "E",
                                                         "NW", "NE", "SW", "SE"};

/* The defaults, and what `auto` stands for. */
static const struct {
  const char *id;
  MzTies ties;
  MzChildren children;
  MzHeuristic heuristic;
  MzRepeats deepening;    /* the repeats of IDA* */
  MzDirection directions; /* how many an order lists */
} kinds[MZ_KIND_COUNT] = {
    [MZ_KIND_GRID] = {"grid", MZ_TIES_NEWEST, MZ_CHILDREN_BY_F, MZ_HEURISTIC_MANHATTAN,
                      MZ_REPEATS_PATH, MZ_DIRECTIONS},
    [MZ_KIND_GRAPH] = {"graph", MZ_TIES_NAME, MZ_CHILDREN_IN_ORDER, MZ_HEURISTIC_TABLE,
                       MZ_REPEATS_PATH, 0},
    [MZ_KIND_PUZZLE] = {"puzzle", MZ_TIES_NEWEST, MZ_CHILDREN_IN_ORDER, MZ_HEURISTIC_MANHATTAN,
                        MZ_REPEATS_PARENT, MZ_NORTH_WEST},
};

const char *mz_kind_get_id(MzKind kind) {
  return kinds[kind].id;
}

gboolean mz_kind_parse(const char *text, MzKind *kind, GError **error) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (MzKind other = 0; other < MZ_KIND_COUNT; other++) {
    if (g_ascii_strcasecmp(text, kinds[other].id) == 0) {
      *kind = other;
      return TRUE;
    }
    g_string_append_printf(known, "%s%s", other > 0 ? ", " : "", kinds[other].id);
  }
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("“%s” is not a value of %s. Use one of: %s."),
              text, "kind", known->str);
  return FALSE;
}

static gboolean includes(guint set, MzKind kind) {
  return set == 0 || (set & MZ_KIND_BIT(kind)) != 0;
}

MzOptions mz_options_default_for(MzKind kind) {
  MzOptions options = {
      .kind = kind, .algorithm = &mz_astar, .weight = MZ_WEIGHT_ONE, .ties = kinds[kind].ties};
  for (MzDirection direction = 0; direction < MZ_DIRECTIONS; direction++)
    options.order[direction] = direction;
  return options;
}

MzOptions mz_options_default(void) {
  return mz_options_default_for(MZ_KIND_GRID);
}

guint mz_options_compare(const MzOptions *a, const MzOptions *b) {
  guint different = 0;
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
    g_autofree char *first = mz_options_print(a, option);
    g_autofree char *second = mz_options_print(b, option);
    different |= g_str_equal(first, second) ? 0 : MZ_OPTION_BIT(option);
  }
  return different;
}

gboolean mz_options_equal(const MzOptions *a, const MzOptions *b) {
  return a->kind == b->kind && mz_options_compare(a, b) == 0;
}

const MzOptionInfo *mz_option_get_info(MzOption option) {
  return &mz_option_table[option].info;
}

const char *mz_option_get_id(MzOption option) {
  return mz_option_get_info(option)->id;
}

guint mz_option_count_choices(MzOption option) {
  return option == MZ_OPTION_ALGORITHM ? mz_algorithm_count() : mz_option_table[option].count;
}

static MzChoiceRow get_row(MzOption option, guint index) {
  g_assert(index < mz_option_count_choices(option));
  if (option != MZ_OPTION_ALGORITHM)
    return mz_option_table[option].choices[index];
  const MzAlgorithm *algorithm = mz_algorithm_get(index);
  return (MzChoiceRow){algorithm->id, algorithm->name, algorithm->kinds,
                       index >= mz_algorithm_index(&mz_iddfs), algorithm->alias};
}

MzChoice mz_option_get_choice(MzOption option, guint index) {
  return (MzChoice){get_row(option, index).id, _(get_row(option, index).name)};
}

gboolean mz_option_offers(MzOption option, guint index, MzKind kind) {
  return includes(get_row(option, index).kinds, kind);
}

guint mz_options_get_chosen(const MzOptions *options, MzOption option) {
  const MzOptionRow *row = &mz_option_table[option];
  if (option == MZ_OPTION_ALGORITHM)
    return mz_algorithm_index(options->algorithm);
  return row->count > 0 ? G_STRUCT_MEMBER(const guint, options, row->field) : 0;
}

void mz_options_choose(MzOptions *options, MzOption option, guint index) {
  g_assert(index < mz_option_count_choices(option));
  if (option == MZ_OPTION_ALGORITHM)
    options->algorithm = mz_algorithm_get(index);
  else
    G_STRUCT_MEMBER(guint, options, mz_option_table[option].field) = index;
}

/* An algorithm for another kind is let through, as the search can better say why it refuses. */
static gboolean parse_choice(MzOptions *options, MzOption option, const char *text,
                             GError **error) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (guint i = 0; i < mz_option_count_choices(option); i++) {
    const MzChoiceRow row = get_row(option, i);
    if (option != MZ_OPTION_ALGORITHM && !includes(row.kinds, options->kind))
      continue;
    if (g_ascii_strcasecmp(row.id, text) == 0 ||
        (row.alias != NULL && g_ascii_strcasecmp(row.alias, text) == 0)) {
      mz_options_choose(options, option, i);
      return TRUE;
    }
    g_string_append_printf(known, "%s%s", known->len > 0 ? ", " : "", row.id);
  }
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("“%s” is not a value of %s. Use one of: %s."),
              text, mz_option_get_id(option), known->str);
  return FALSE;
}

static gboolean parse_weight(MzOptions *options, const char *text, GError **error) {
  const gboolean well_formed = g_regex_match_simple("^[0-9]+(\\.[0-9]{0,2}0*)?$", text, 0, 0);
  const double weight = round(g_ascii_strtod(text, NULL) * MZ_WEIGHT_ONE);
  if (!well_formed || weight < MZ_WEIGHT_ONE || weight > MZ_WEIGHT_MAX) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("The weight must be from 1 to 100 with at most two decimals, not “%s”."), text);
    return FALSE;
  }
  options->weight = (int)weight;
  return TRUE;
}

static gboolean parse_order(MzOptions *options, const char *text, GError **error) {
  g_auto(GStrv) words = g_strsplit_set(text, ", ", -1);
  MzDirection order[MZ_DIRECTIONS];
  guint listed = 0;
  guint count = 0;
  for (char **word = words; *word != NULL; word++) {
    if (**word == '\0')
      continue;
    MzDirection direction = 0;
    while (direction < MZ_DIRECTIONS && g_ascii_strcasecmp(*word, direction_ids[direction]) != 0)
      direction++;
    if (direction == MZ_DIRECTIONS || (listed >> direction & 1)) {
      g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                  direction == MZ_DIRECTIONS
                      ? _("“%s” is not a direction. The order is a list of N, S, W, E, NW, NE, SW "
                          "and SE.")
                      : _("The order names “%s” twice."),
                  *word);
      return FALSE;
    }
    if (direction >= kinds[options->kind].directions) {
      g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                  _("The blank cannot move %s. The order is a list of N, S, W and E."), *word);
      return FALSE;
    }
    listed |= 1U << direction;
    order[count++] = direction;
  }
  for (MzDirection direction = 0; direction < MZ_DIRECTIONS; direction++)
    if (!(listed >> direction & 1))
      order[count++] = direction;
  memcpy(options->order, order, sizeof order);
  return TRUE;
}

static gboolean parse_limit(MzOptions *options, const char *text, GError **error) {
  guint64 limit = 0;
  if (!g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT64, &limit, NULL)) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("The limit must be a whole number of expansions, 1 or more, not “%s”."), text);
    return FALSE;
  }
  options->limit = limit;
  return TRUE;
}

static gboolean parse_radius(MzOptions *options, const char *text, GError **error) {
  if (!g_regex_match_simple("^(?=\\.?[0-9])[0-9]{0,6}(\\.[0-9]{0,8})? ?[mM]?\\z", text, G_REGEX_RAW,
                            0)) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("The radius must be a number of cells, such as 1.5, or of metres, such as 0.2m, "
                  "not “%s”."),
                text);
    return FALSE;
  }
  const double length = g_ascii_strtod(text, NULL);
  options->radius = (MzRadius){length, length > 0 && strpbrk(text, "mM") != NULL};
  return TRUE;
}

static gboolean is_compass(const MzOptions *options, MzOption option) {
  return option == MZ_OPTION_ORDER && !mz_option_offers(option, 0, options->kind);
}

gboolean mz_options_parse(MzOptions *options, MzOption option, const char *text, GError **error) {
  if (option == MZ_OPTION_WEIGHT)
    return parse_weight(options, text, error);
  if (option == MZ_OPTION_LIMIT)
    return parse_limit(options, text, error);
  if (option == MZ_OPTION_RADIUS)
    return parse_radius(options, text, error);
  return is_compass(options, option) ? parse_order(options, text, error)
                                     : parse_choice(options, option, text, error);
}

char *mz_options_print(const MzOptions *options, MzOption option) {
  if (option == MZ_OPTION_WEIGHT)
    return g_strdup(MZ_DECIMAL((double)options->weight / MZ_WEIGHT_ONE, 2));
  if (option == MZ_OPTION_LIMIT)
    return options->limit > 0 ? g_strdup_printf("%" G_GUINT64_FORMAT, options->limit)
                              : g_strdup("");
  if (option == MZ_OPTION_RADIUS)
    return g_strconcat(MZ_DECIMAL(options->radius.length, 8), options->radius.is_metres ? "m" : "",
                       NULL);
  if (!is_compass(options, option))
    return g_strdup(get_row(option, mz_options_get_chosen(options, option)).id);
  const char *ids[MZ_DIRECTIONS + 1] = {NULL};
  for (MzDirection i = 0; i < kinds[options->kind].directions; i++)
    ids[i] = direction_ids[options->order[i]];
  return g_strjoinv(",", (char **)ids);
}

/* A value that the other kind does not have changes nothing. */
void mz_options_copy_one(MzOptions *to, const MzOptions *from, MzOption option) {
  g_autofree char *text = mz_options_print(from, option);
  if (option == MZ_OPTION_LIMIT)
    to->limit = from->limit;
  else
    mz_options_parse(to, option, text, NULL);
}

gboolean mz_options_apply(const MzOptions *options, MzOption option) {
  const MzOptionInfo *info = mz_option_get_info(option);
  if ((option == MZ_OPTION_CORNERS && !options->diagonals) ||
      (option == MZ_OPTION_COUNT_FROM && options->notation >= MZ_NOTATION_A1))
    return FALSE;
  return includes(info->kinds, options->kind) &&
         (!info->is_own || option == MZ_OPTION_ALGORITHM ||
          (options->algorithm->takes & MZ_OPTION_BIT(option)) != 0);
}

gboolean mz_options_is_new(const MzOptions *options, MzOption option) {
  const guint chosen = mz_options_get_chosen(options, option);
  if (mz_option_get_info(option)->is_new)
    return option == MZ_OPTION_RADIUS ? options->radius.length > 0 : chosen != 0;
  return mz_option_count_choices(option) > 0 && get_row(option, chosen).is_new;
}

static MzHeuristic resolve_heuristic(const MzOptions *options) {
  if (!mz_options_apply(options, MZ_OPTION_HEURISTIC))
    return MZ_HEURISTIC_ZERO;
  if (options->heuristic != MZ_HEURISTIC_AUTO)
    return options->heuristic;
  if (options->kind != MZ_KIND_GRID)
    return kinds[options->kind].heuristic;
  if (options->algorithm->traits & MZ_TRAIT_ANY_ANGLE)
    return MZ_HEURISTIC_EUCLIDEAN;
  return options->diagonals ? MZ_HEURISTIC_OCTILE : kinds[options->kind].heuristic;
}

static MzRepeats resolve_repeats(const MzOptions *options) {
  const MzAlgorithm *algorithm = options->algorithm;
  const MzRepeats given =
      mz_options_apply(options, MZ_OPTION_REPEATS) ? options->repeats : MZ_REPEATS_AUTO;
  if (given >= MZ_REPEATS_PATH)
    return given;
  if (mz_algorithm_has(algorithm, MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS))
    return kinds[options->kind].deepening;
  if (given == MZ_REPEATS_AUTO && algorithm == &mz_astar &&
      options->heuristic == MZ_HEURISTIC_PATTERNS)
    return MZ_REPEATS_REOPEN;
  const gboolean sees_costs = !(algorithm->traits & (MZ_TRAITS_BLIND | MZ_TRAIT_PATH));
  return given == MZ_REPEATS_REOPEN && sees_costs ? given : MZ_REPEATS_SKIP;
}

MzOptions mz_options_resolve(const MzOptions *options) {
  MzOptions rules = *options;
  rules.heuristic = resolve_heuristic(options);
  rules.repeats = resolve_repeats(options);
  if (!mz_options_apply(options, MZ_OPTION_WEIGHT))
    rules.weight = MZ_WEIGHT_ONE;
  if (!mz_options_apply(options, MZ_OPTION_TIES))
    rules.ties = options->algorithm->traits & MZ_TRAIT_QUEUE ? MZ_TIES_OLDEST : MZ_TIES_NEWEST;
  if (!mz_options_apply(options, MZ_OPTION_GOAL_TEST))
    rules.goal_test = MZ_GOAL_TEST_TAKEN;
  if (!mz_options_apply(options, MZ_OPTION_CHILDREN))
    rules.children = MZ_CHILDREN_IN_ORDER;
  else if (options->children == MZ_CHILDREN_AUTO)
    rules.children = kinds[options->kind].children;
  return rules;
}
