#include "mz-options.h"

#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static const MzChoice moves_choices[] = {
    {"4", N_("4: straight only")},
    {"8", N_("8: with diagonals")},
};

static const MzChoice corners_choices[] = {
    [MZ_CORNERS_NEVER] = {"never", N_("Never")},
    [MZ_CORNERS_ONE_WALL] = {"one-wall", N_("Past one wall")},
    [MZ_CORNERS_ALWAYS] = {"always", N_("Always")},
};

static const MzChoice costs_choices[] = {
    [MZ_COSTS_EXACT] = {"exact", N_("1 and √2")},
    [MZ_COSTS_10_14] = {"10-14", N_("10 and 14")},
    [MZ_COSTS_UNIFORM] = {"uniform", N_("1 and 1")},
};

static const MzChoice heuristic_choices[] = {
    [MZ_HEURISTIC_AUTO] = {"auto", N_("Automatic")},
    [MZ_HEURISTIC_MANHATTAN] = {"manhattan", N_("Manhattan")},
    [MZ_HEURISTIC_EUCLIDEAN] = {"euclidean", N_("Euclidean")},
    [MZ_HEURISTIC_CHEBYSHEV] = {"chebyshev", N_("Chebyshev")},
    [MZ_HEURISTIC_OCTILE] = {"octile", N_("Octile")},
    [MZ_HEURISTIC_ZERO] = {"zero", N_("Zero")},
};

static const MzChoice ties_choices[] = {
    [MZ_TIES_NEWEST] = {"newest", N_("Newest first")},
    [MZ_TIES_OLDEST] = {"oldest", N_("Oldest first")},
    [MZ_TIES_LOW_H] = {"low-h", N_("Lowest h first")},
};

typedef struct {
  const char *id;
  const MzChoice *choices;
  guint count;
} OptionInfo;

static const OptionInfo infos[MZ_OPTION_COUNT] = {
    [MZ_OPTION_ALGORITHM] = {"algorithm", NULL, 0},
    [MZ_OPTION_MOVES] = {"moves", moves_choices, G_N_ELEMENTS(moves_choices)},
    [MZ_OPTION_CORNERS] = {"corners", corners_choices, G_N_ELEMENTS(corners_choices)},
    [MZ_OPTION_COSTS] = {"costs", costs_choices, G_N_ELEMENTS(costs_choices)},
    [MZ_OPTION_HEURISTIC] = {"heuristic", heuristic_choices, G_N_ELEMENTS(heuristic_choices)},
    [MZ_OPTION_WEIGHT] = {"weight", NULL, 0},
    [MZ_OPTION_ORDER] = {"order", NULL, 0},
    [MZ_OPTION_TIES] = {"ties", ties_choices, G_N_ELEMENTS(ties_choices)},
    [MZ_OPTION_LIMIT] = {"limit", NULL, 0},
};

static const char *const direction_ids[MZ_DIRECTIONS] = {"N",  "S",  "W",  "E",
                                                         "NW", "NE", "SW", "SE"};

MzOptions mz_options_default(void) {
  MzOptions options = {.algorithm = &mz_astar, .weight = MZ_WEIGHT_ONE};
  for (MzDirection direction = 0; direction < MZ_DIRECTIONS; direction++)
    options.order[direction] = direction;
  return options;
}

gboolean mz_options_equal(const MzOptions *a, const MzOptions *b) {
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    if (mz_options_get_chosen(a, option) != mz_options_get_chosen(b, option))
      return FALSE;
  return a->weight == b->weight && a->limit == b->limit &&
         memcmp(a->order, b->order, sizeof a->order) == 0;
}

const char *mz_option_get_id(MzOption option) {
  return infos[option].id;
}

guint mz_option_count_choices(MzOption option) {
  return option == MZ_OPTION_ALGORITHM ? mz_algorithm_count() : infos[option].count;
}

MzChoice mz_option_get_choice(MzOption option, guint index) {
  g_assert(index < mz_option_count_choices(option));
  if (option == MZ_OPTION_ALGORITHM)
    return (MzChoice){mz_algorithm_get(index)->id, _(mz_algorithm_get(index)->name)};
  return (MzChoice){infos[option].choices[index].id, _(infos[option].choices[index].name)};
}

guint mz_options_get_chosen(const MzOptions *options, MzOption option) {
  switch (option) {
  case MZ_OPTION_ALGORITHM:
    return mz_algorithm_index(options->algorithm);
  case MZ_OPTION_MOVES:
    return options->diagonals;
  case MZ_OPTION_CORNERS:
    return options->corners;
  case MZ_OPTION_COSTS:
    return options->costs;
  case MZ_OPTION_HEURISTIC:
    return options->heuristic;
  case MZ_OPTION_TIES:
    return options->ties;
  default:
    return 0;
  }
}

void mz_options_choose(MzOptions *options, MzOption option, guint index) {
  g_assert(index < mz_option_count_choices(option));
  switch (option) {
  case MZ_OPTION_ALGORITHM:
    options->algorithm = mz_algorithm_get(index);
    break;
  case MZ_OPTION_MOVES:
    options->diagonals = index != 0;
    break;
  case MZ_OPTION_CORNERS:
    options->corners = index;
    break;
  case MZ_OPTION_COSTS:
    options->costs = index;
    break;
  case MZ_OPTION_HEURISTIC:
    options->heuristic = index;
    break;
  default:
    options->ties = index;
  }
}

static gboolean parse_choice(MzOptions *options, MzOption option, const char *text,
                             GError **error) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (guint i = 0; i < mz_option_count_choices(option); i++) {
    const char *id = mz_option_get_choice(option, i).id;
    if (g_ascii_strcasecmp(id, text) == 0) {
      mz_options_choose(options, option, i);
      return TRUE;
    }
    g_string_append_printf(known, "%s%s", i > 0 ? ", " : "", id);
  }
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("“%s” is not a value of %s. Use one of: %s."),
              text, infos[option].id, known->str);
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

gboolean mz_options_parse(MzOptions *options, MzOption option, const char *text, GError **error) {
  switch (option) {
  case MZ_OPTION_WEIGHT:
    return parse_weight(options, text, error);
  case MZ_OPTION_ORDER:
    return parse_order(options, text, error);
  case MZ_OPTION_LIMIT:
    return parse_limit(options, text, error);
  default:
    return parse_choice(options, option, text, error);
  }
}

char *mz_options_print(const MzOptions *options, MzOption option) {
  switch (option) {
  case MZ_OPTION_WEIGHT:
    return g_strdup(MZ_DECIMAL((double)options->weight / MZ_WEIGHT_ONE, 2));
  case MZ_OPTION_ORDER: {
    const char *ids[MZ_DIRECTIONS + 1] = {NULL};
    for (int i = 0; i < MZ_DIRECTIONS; i++)
      ids[i] = direction_ids[options->order[i]];
    return g_strjoinv(",", (char **)ids);
  }
  case MZ_OPTION_LIMIT:
    return options->limit > 0 ? g_strdup_printf("%" G_GUINT64_FORMAT, options->limit)
                              : g_strdup("");
  default:
    return g_strdup(mz_option_get_choice(option, mz_options_get_chosen(options, option)).id);
  }
}

gboolean mz_options_apply(const MzOptions *options, MzOption option) {
  if (option == MZ_OPTION_CORNERS && !options->diagonals)
    return FALSE;
  return (options->algorithm->ignores & MZ_OPTION_BIT(option)) == 0;
}

MzHeuristic mz_options_resolve_heuristic(const MzOptions *options) {
  if (!mz_options_apply(options, MZ_OPTION_HEURISTIC))
    return MZ_HEURISTIC_ZERO;
  if (options->heuristic != MZ_HEURISTIC_AUTO)
    return options->heuristic;
  if (options->algorithm->traits & MZ_TRAIT_ANY_ANGLE)
    return MZ_HEURISTIC_EUCLIDEAN;
  return options->diagonals ? MZ_HEURISTIC_OCTILE : MZ_HEURISTIC_MANHATTAN;
}
