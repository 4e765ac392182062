/* Moving AI scenarios: lists of queries on one map, each with the length of its shortest path
 * under 8 moves, exact costs and no corner cutting. These functions block, share no state and may
 * run on any thread. */
#pragma once

#include "mz-grid.h"
#include "mz-progress.h"

enum {
  MZ_MAX_QUERIES = 1000000,
};

typedef struct {
  MzPoint start;
  MzPoint goal;
  double length;
  int bucket; /* the file's group of queries of about this length */
  int line;   /* from 1 */
} MzQuery;

typedef struct {
  GArray *queries; /* of MzQuery; never empty */
  char *map_name;  /* UTF-8, as the file gives it, which is usually a stale path */
  int width;
  int height;
  double tolerance; /* by how much a short length may be out; a long one may be allowed more */
} MzScenario;

/* Whether the content is meant to be a scenario, even if it is damaged. */
gboolean mz_scenario_recognise(GBytes *bytes);

/* An error names the line, where there is one. */
MzScenario *mz_scenario_parse(GBytes *bytes, MzProgress *progress, GError **error);

/* An error names the file too. */
MzScenario *mz_scenario_load(const char *path, MzProgress *progress, GError **error);
void mz_scenario_free(MzScenario *scenario);

/* The path of the map beside the scenario, or NULL if none is to be seen there. */
char *mz_scenario_find_map(const MzScenario *scenario, const char *scenario_path);

/* The map's name without its folders, for messages. Borrowed from the scenario. */
const char *mz_scenario_get_map_basename(const MzScenario *scenario);

/* Fails with the reason unless the grid has the scenario's size, and every end is on floor. */
gboolean mz_scenario_check_map(const MzScenario *scenario, const MzGrid *grid, GError **error);

/* Whether a length is the query's, as nearly as the file's rounding can tell. */
gboolean mz_scenario_length_matches(const MzScenario *scenario, const MzQuery *query,
                                    double length);

static inline const MzQuery *mz_scenario_get_query(const MzScenario *scenario, guint index) {
  return &g_array_index(scenario->queries, MzQuery, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzScenario, mz_scenario_free)
