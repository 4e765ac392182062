/* Everything that decides how a search runs. One table, in mz-options.c, describes each option for
 * the command line, files and the window. docs/rules.md gives the meanings. */
#pragma once

#include <glib.h>

typedef struct MzAlgorithm MzAlgorithm;

/* The kinds of problem. */
typedef enum {
  MZ_KIND_GRID,
  MZ_KIND_GRAPH,
  MZ_KIND_PUZZLE,
  MZ_KIND_COUNT,
} MzKind;

#define MZ_KIND_BIT(kind) (1U << (kind))

/* In the default neighbour order. */
typedef enum {
  MZ_NORTH,
  MZ_SOUTH,
  MZ_WEST,
  MZ_EAST,
  MZ_NORTH_WEST,
  MZ_NORTH_EAST,
  MZ_SOUTH_WEST,
  MZ_SOUTH_EAST,
  MZ_DIRECTIONS,
} MzDirection;

/* When a diagonal move may pass the corner of a wall. */
typedef enum {
  MZ_CORNERS_NEVER,
  MZ_CORNERS_ONE_WALL,
  MZ_CORNERS_ALWAYS,
} MzCorners;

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
  MZ_HEURISTIC_TABLE,
  MZ_HEURISTIC_SCALED,
  MZ_HEURISTIC_MISPLACED,
  MZ_HEURISTIC_CONFLICTS,
  MZ_HEURISTIC_PATTERNS,
} MzHeuristic;

typedef enum {
  MZ_EDGES_BY_NAME,
  MZ_EDGES_BY_NAME_REVERSED,
  MZ_EDGES_LISTED,
  MZ_EDGES_LISTED_REVERSED,
} MzEdgeOrder;

/* The last three are the first three after the lowest h. */
typedef enum {
  MZ_TIES_NEWEST,
  MZ_TIES_OLDEST,
  MZ_TIES_NAME,
  MZ_TIES_LOW_H,
  MZ_TIES_LOW_H_OLDEST,
  MZ_TIES_LOW_H_NAME,
} MzTies;

/* From PATH on, it is a tree search. */
typedef enum {
  MZ_REPEATS_AUTO,
  MZ_REPEATS_SKIP,
  MZ_REPEATS_REOPEN,
  MZ_REPEATS_PATH,
  MZ_REPEATS_PARENT,
  MZ_REPEATS_TREE,
} MzRepeats;

typedef enum {
  MZ_GOAL_TEST_TAKEN,
  MZ_GOAL_TEST_GENERATED,
} MzGoalTest;

typedef enum {
  MZ_CHILDREN_AUTO,
  MZ_CHILDREN_BY_F,
  MZ_CHILDREN_IN_ORDER,
} MzChildren;

typedef enum {
  MZ_NOTATION_XY,
  MZ_NOTATION_XY_UP,
  MZ_NOTATION_RC,
  MZ_NOTATION_A1,
  MZ_NOTATION_LETTERS,
} MzNotation;

enum {
  MZ_WEIGHT_ONE = 100, /* weights are in hundredths */
  MZ_WEIGHT_MAX = 100 * MZ_WEIGHT_ONE,
};

/* Of the unit that moves. All zeros for a point. */
typedef struct {
  double length;
  gboolean is_metres; /* and not cells */
} MzRadius;

typedef struct {
  const MzAlgorithm *algorithm;
  MzKind kind;        /* decides the defaults, and which values there are */
  gboolean diagonals; /* 8 moves rather than 4 */
  MzCorners corners;
  MzCosts costs;
  MzHeuristic heuristic;
  int weight;
  MzDirection order[MZ_DIRECTIONS];
  MzEdgeOrder edge_order; /* what the option `order` sets for a graph */
  MzTies ties;
  guint64 limit; /* 0 when none was given */
  MzRepeats repeats;
  MzGoalTest goal_test;
  MzChildren children;
  MzNotation notation;
  int count_from;
  MzRadius radius;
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
  MZ_OPTION_REPEATS,
  MZ_OPTION_GOAL_TEST,
  MZ_OPTION_CHILDREN,
  MZ_OPTION_NOTATION,
  MZ_OPTION_COUNT_FROM,
  MZ_OPTION_RADIUS,
  MZ_OPTION_COUNT,
} MzOption;

#define MZ_OPTION_BIT(option) (1U << (option))

/* Its texts are untranslated. */
typedef struct {
  const char *id;
  const char *title;
  const char *help;
  const char *placeholder;
  guint kinds;        /* the MZ_KIND_BITs that it applies to; 0 for all */
  gboolean is_number; /* in JSON */
  gboolean is_own;    /* not every algorithm takes it, and each run of a comparison has its own */
  gboolean is_new;    /* version 1 of the .maze format does not know it */
} MzOptionInfo;

/* One value of an option that has a fixed set of them. */
typedef struct {
  const char *id;
  const char *name; /* translated */
} MzChoice;

/* "grid", "graph" or "puzzle". */
const char *mz_kind_get_id(MzKind kind);
/* In either case. */
gboolean mz_kind_parse(const char *text, MzKind *kind, GError **error);

MzOptions mz_options_default_for(MzKind kind);
/* For a grid. */
MzOptions mz_options_default(void);
gboolean mz_options_equal(const MzOptions *a, const MzOptions *b);
/* The MZ_OPTION_BITs of those on which two sets for one kind disagree. */
guint mz_options_compare(const MzOptions *a, const MzOptions *b);

const MzOptionInfo *mz_option_get_info(MzOption option);
const char *mz_option_get_id(MzOption option);

/* Over all kinds. 0 for weight, limit and radius. */
guint mz_option_count_choices(MzOption option);
MzChoice mz_option_get_choice(MzOption option, guint index);
/* Whether a kind has this choice. Except on a graph, order has none: it is a list of directions. */
gboolean mz_option_offers(MzOption option, guint index, MzKind kind);
guint mz_options_get_chosen(const MzOptions *options, MzOption option);
void mz_options_choose(MzOptions *options, MzOption option, guint index);

/* Reads a value as spelled on the command line, in either case. A failure changes nothing. */
gboolean mz_options_parse(MzOptions *options, MzOption option, const char *text, GError **error);
/* The inverse of mz_options_parse(). A limit that was not given is "". */
char *mz_options_print(const MzOptions *options, MzOption option);
void mz_options_copy_one(MzOptions *to, const MzOptions *from, MzOption option);

/* Whether the option has any effect, given the others. */
gboolean mz_options_apply(const MzOptions *options, MzOption option);
/* Whether the option is set to something that version 1 of the .maze format does not know. */
gboolean mz_options_is_new(const MzOptions *options, MzOption option);

/* The rules in force: no value is AUTO, and an option that does not apply has the value that the
 * algorithm goes by, such as a heuristic of ZERO, or ties of OLDEST for a queue. */
MzOptions mz_options_resolve(const MzOptions *options);

static inline gboolean mz_ties_go_by_h(MzTies ties) {
  return ties >= MZ_TIES_LOW_H;
}

/* What has the last word: NEWEST, OLDEST or NAME. */
static inline MzTies mz_ties_get_last(MzTies ties) {
  return mz_ties_go_by_h(ties) ? ties - MZ_TIES_LOW_H : ties;
}
