/* A contest: a few searches, each run on the same queries, and what each of them made of each. */
#pragma once

#include "mz-queries.h"

enum {
  MZ_CONTEST_QUERIES = 100,
  MZ_CONTEST_SEED = 1, /* the default of bench, which so draws the same queries */
  MZ_CONTEST_LEAST_LIMIT = 1000000,
};

typedef struct {
  MzStatus status; /* FOUND, NO_PATH or GAVE_UP */
  double cost;     /* infinite unless a path was found */
  guint64 expanded;
  guint64 peak_nodes;
  double seconds;
} MzOutcome;

typedef struct {
  char *name;
  MzOptions options;
  char *refusal;                          /* why it cannot search this world, or NULL */
  MzOutcome outcomes[MZ_CONTEST_QUERIES]; /* unless it was refused */
} MzContender;

/* Read-only outside its own files. It never changes once it has run. */
typedef struct {
  MzWorld *world;
  gboolean is_random;
  MzQueries queries;
  GArray *contenders;               /* of MzContender */
  char *starts[MZ_CONTEST_QUERIES]; /* the names of each query's ends */
  char *goals[MZ_CONTEST_QUERIES];
  MzProgress progress; /* for any thread to read or cancel */
  guint searches_done; /* by the contenders */
} MzContest;

/* On some of the scenario's queries, or with NULL on random ones. It takes no time. */
MzContest *mz_contest_new(const MzWorld *world, const MzScenario *scenario);
MzContest *mz_contest_ref(MzContest *contest);
void mz_contest_unref(MzContest *contest);

/* All must share their moves and costs. One with no limit gives up on a query after twice as many
 * expansions as the world has states, or MZ_CONTEST_LEAST_LIMIT if that is more. */
void mz_contest_enter(MzContest *contest, const char *name, const MzOptions *options);

/* Once, on any thread. It blocks. It fails if every contender is refused. */
gboolean mz_contest_run(MzContest *contest, GError **error);

/* Whether it would have the same results on this world, whose ends may be elsewhere. It may be
 * asked while the contest runs. */
gboolean mz_contest_suits(const MzContest *contest, const MzWorld *world);

static inline guint mz_contest_count(const MzContest *contest) {
  return contest->queries.list->len;
}

static inline MzContender *mz_contest_get_contender(const MzContest *contest, guint index) {
  return &g_array_index(contest->contenders, MzContender, index);
}

/* By what share of the cheapest cost a path that was found is dearer. It is negative for an
 * any-angle path that beats the grid, and infinite if the cheapest is free and this is not. */
double mz_contest_measure_excess(const MzContest *contest, const MzContender *contender,
                                 guint query);

/* Translated: what the queries are; and a note on those without a path, or NULL. */
char *mz_contest_dup_title(const MzContest *contest);
char *mz_contest_dup_note(const MzContest *contest);

/* How one did on all the queries; and a line on one query, with another for each contender. */
char *mz_contest_summarise(const MzContest *contest, const MzContender *contender);
char *mz_contest_describe_query(const MzContest *contest, guint query);

/* A row for each query and contender, the same in every language but for the contenders' names. */
GBytes *mz_contest_write_csv(const MzContest *contest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzContest, mz_contest_unref)
