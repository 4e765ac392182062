/* Everything that decides how a search runs, and its spelling as text. The window, the command
 * line and files all go through the names and values here. docs/rules.md gives the meanings. */
#pragma once

#include "mz-board.h"

typedef struct MzAlgorithm MzAlgorithm;

typedef enum {
  MZ_COSTS_EXACT,
  MZ_COSTS_10_14,
  MZ_COSTS_UNIFORM,
} MzCosts;

typedef enum {
  MZ_HEURISTIC_AUTO,
  MZ_HEURISTIC_MANHATTAN,
  MZ_HEURISTIC_EUCLIDEAN,
  MZ_HEURISTIC_CHEBYSHEV,
  MZ_HEURISTIC_OCTILE,
  MZ_HEURISTIC_ZERO,
} MzHeuristic;

typedef enum {
  MZ_TIES_NEWEST,
  MZ_TIES_OLDEST,
  MZ_TIES_LOW_H,
} MzTies;

enum {
  MZ_WEIGHT_ONE = 100, /* weights are in hundredths */
  MZ_WEIGHT_MAX = 100 * MZ_WEIGHT_ONE,
};

typedef struct {
  const MzAlgorithm *algorithm;
  gboolean diagonals; /* 8 moves rather than 4 */
  MzCorners corners;
  MzCosts costs;
  MzHeuristic heuristic;
  int weight;
  MzDirection order[MZ_DIRECTIONS];
  MzTies ties;
  guint64 limit; /* 0 when none was given */
} MzOptions;

typedef enum {
  MZ_OPTION_ALGORITHM,
  MZ_OPTION_MOVES,
  MZ_OPTION_CORNERS,
  MZ_OPTION_COSTS,
  MZ_OPTION_HEURISTIC,
  MZ_OPTION_WEIGHT,
  MZ_OPTION_ORDER,
  MZ_OPTION_TIES,
  MZ_OPTION_LIMIT,
  MZ_OPTION_COUNT,
} MzOption;

/* One value of an option that has a fixed set of them. */
typedef struct {
  const char *id;
  const char *name; /* translated */
} MzChoice;

MzOptions mz_options_default(void);
gboolean mz_options_equal(const MzOptions *a, const MzOptions *b);

/* "moves", "weight" and so on. */
const char *mz_option_get_id(MzOption option);

/* 0 for weight, order and limit. */
guint mz_option_count_choices(MzOption option);
MzChoice mz_option_get_choice(MzOption option, guint index);
guint mz_options_get_chosen(const MzOptions *options, MzOption option);
void mz_options_choose(MzOptions *options, MzOption option, guint index);

/* Reads a value as spelled on the command line, in either case. A failure changes nothing. */
gboolean mz_options_parse(MzOptions *options, MzOption option, const char *text, GError **error);

/* The inverse of mz_options_parse(). A limit that was not given is "". */
char *mz_options_print(const MzOptions *options, MzOption option);

/* Whether the option has any effect, given the others. */
gboolean mz_options_apply(const MzOptions *options, MzOption option);

/* The heuristic in force: never AUTO, and ZERO for an algorithm that uses none. */
MzHeuristic mz_options_resolve_heuristic(const MzOptions *options);
