#include "mz-scenario.h"

#include "mz-disk.h"
#include "mz-error.h"
#include "mz-lines.h"
#include "mz-maze.h"
#include "mz-memory.h"
#include "mz-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum {
  HEAD_BYTES = 4096,
};

/* The whole numbers between the map's name and the length. */
typedef enum {
  FIELD_WIDTH,
  FIELD_HEIGHT,
  FIELD_START_X,
  FIELD_START_Y,
  FIELD_GOAL_X,
  FIELD_GOAL_Y,
  FIELD_COUNT,
} Field;

typedef struct {
  int bucket;
  const char *map_name;
  int fields[FIELD_COUNT];
  double length;
} Row;

/* Files of “version 1.0” round to two decimals, and the others to six significant digits. */
static const double coarse_tolerance = 0.00501;
static const double fine_tolerance = 1e-6;
static const double relative_tolerance = 5.1e-6;

static const char blanks[] = " \t";

/* A version line alone could be the title of a character maze, so a query must follow it. */
gboolean mz_scenario_recognise(GBytes *bytes) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  g_autofree char *head = g_strndup(text, MIN(size, HEAD_BYTES));
  return g_regex_match_simple("^\\h*version\\h+[\\d.]+\\s+\\d+\\h+[a-z/]\\S{2}.*\\h\\d|"
                              "^\\h*\\d+[\\h,;].*\\.map\"?([\\h,;]+\\d+){4}",
                              head, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* Cuts the last word off the text. It is empty if there is no other before it. */
static const char *take_last_word(char *text) {
  char *word = text + strlen(g_strchomp(text));
  while (word > text && strchr(blanks, word[-1]) == NULL)
    word--;
  if (word == text)
    return "";
  word[-1] = '\0';
  return word;
}

static gboolean parse_whole(const char *word, int *value) {
  guint64 number = 0;
  const gboolean valid = g_ascii_string_to_unsigned(word, 10, 0, G_MAXINT, &number, NULL);
  *value = (int)number;
  return valid;
}

/* From both ends inwards, because the map's name may hold spaces. */
static gboolean parse_row(char *text, Row *row) {
  const char *length = take_last_word(text);
  char *end = NULL;
  row->length = g_ascii_strtod(length, &end);
  if (!g_ascii_isdigit(*length) || *end != '\0' || !isfinite(row->length))
    return FALSE;
  for (int field = FIELD_COUNT - 1; field >= 0; field--)
    if (!parse_whole(take_last_word(text), &row->fields[field]))
      return FALSE;
  char *gap = text + strcspn(g_strstrip(text), blanks);
  if (*gap == '\0')
    return FALSE;
  *gap = '\0';
  row->map_name = g_strchug(gap + 1);
  /* With a column too many, the name would take in a number and the rest would be misread. */
  const char *tail = row->map_name + strlen(row->map_name);
  while (tail > row->map_name && g_ascii_isdigit(tail[-1]))
    tail--;
  return parse_whole(text, &row->bucket) && (tail == row->map_name || !g_ascii_isspace(tail[-1]));
}

/* Reads up to and including the version line. A title before it is passed over, but no query. */
static gboolean read_version(MzScenario *scenario, MzLineReader *reader, GError **error) {
  MzLine line;
  while (mz_line_reader_next(reader, &line)) {
    g_autofree char *text = g_strchug(g_ascii_strdown(line.text, MIN(line.length, HEAD_BYTES)));
    if (!g_str_has_prefix(text, "version")) {
      if (parse_row(text, &(Row){0}))
        break;
      continue;
    }
    const char *version = g_strchug(text + strlen("version"));
    scenario->tolerance = g_str_equal(version, "1.0") ? coarse_tolerance : fine_tolerance;
    if (g_str_equal(version, "1.0") || g_str_equal(version, "1"))
      return TRUE;
    g_autofree char *quote = mz_line_quote(&line);
    return mz_lines_fail(error, line.number,
                         _("The scenario says “%s”, and only version 1 can be read."), quote);
  }
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                      _("A Moving AI scenario needs the line “version 1” before its queries."));
  return FALSE;
}

static gboolean read_query(MzScenario *scenario, const MzLine *line, GError **error) {
  g_autofree char *text = g_strndup(line->text, (gsize)line->length);
  Row row;
  if (!parse_row(text, &row)) {
    g_autofree char *quote = mz_line_quote(line);
    return mz_lines_fail(error, line->number,
                         _("“%s” is not a query. A query is a bucket, a map, its width and height, "
                           "the start’s x and y, the goal’s x and y, and a length such as 3.41, "
                           "with tabs or spaces between them."),
                         quote);
  }
  if (scenario->map_name == NULL) {
    scenario->map_name = g_strdup(row.map_name);
    scenario->width = row.fields[FIELD_WIDTH];
    scenario->height = row.fields[FIELD_HEIGHT];
  }
  if (!g_str_equal(row.map_name, scenario->map_name) ||
      row.fields[FIELD_WIDTH] != scenario->width || row.fields[FIELD_HEIGHT] != scenario->height)
    return mz_lines_fail(error, line->number,
                         _("This query gives another map or size than the first. Keep one "
                           "scenario for each map."));
  if (scenario->queries->len == MZ_MAX_QUERIES) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The scenario is past the limit of %s queries."),
                MZ_COUNT(MZ_MAX_QUERIES));
    return FALSE;
  }
  const MzQuery query = {{row.fields[FIELD_START_X], row.fields[FIELD_START_Y]},
                         {row.fields[FIELD_GOAL_X], row.fields[FIELD_GOAL_Y]},
                         row.length,
                         row.bucket,
                         line->number};
  g_array_append_vals(scenario->queries, &query, 1);
  return TRUE;
}

MzScenario *mz_scenario_parse(GBytes *bytes, MzProgress *progress, GError **error) {
  g_autoptr(MzScenario) scenario = g_new0(MzScenario, 1);
  scenario->queries = g_array_new(FALSE, FALSE, sizeof(MzQuery));
  const gsize size = g_bytes_get_size(bytes);
  MzLineReader reader;
  if (!mz_disk_check_size(size, error) || !mz_line_reader_init(&reader, bytes, error) ||
      !read_version(scenario, &reader, error))
    return NULL;
  /* A query is at most three times as long as its line, in an array that grows by doubling. */
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, 2 * size + 2 * MIN(3 * size, MZ_MAX_QUERIES * sizeof(MzQuery)),
                       error))
    return NULL;
  MzLine line;
  while (mz_line_reader_next(&reader, &line))
    if (!mz_progress_report(progress, size - (gsize)(reader.end - reader.text), size, error) ||
        (line.length > 0 && !read_query(scenario, &line, error)))
      return NULL;
  if (scenario->queries->len == 0) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID, _("The scenario has no queries."));
    return NULL;
  }
  return g_steal_pointer(&scenario);
}

MzScenario *mz_scenario_load(const char *path, MzProgress *progress, GError **error) {
  g_autoptr(GBytes) bytes = mz_disk_read(path, progress, error);
  if (bytes == NULL)
    return NULL;
  MzScenario *scenario = mz_scenario_parse(bytes, progress, error);
  if (scenario == NULL)
    mz_disk_prefix_error(error, path);
  return scenario;
}

void mz_scenario_free(MzScenario *scenario) {
  if (scenario == NULL)
    return;
  g_array_unref(scenario->queries);
  g_free(scenario->map_name);
  g_free(scenario);
}

const char *mz_scenario_get_map_basename(const MzScenario *scenario) {
  const char *name = scenario->map_name + strlen(scenario->map_name);
  while (name > scenario->map_name && name[-1] != '/' && name[-1] != '\\')
    name--;
  return name;
}

/* A pair that was renamed together still gives the old name inside, so the file's own name goes
 * first. */
char *mz_scenario_find_map(const MzScenario *scenario, const char *scenario_path) {
  g_autofree char *folder = g_path_get_dirname(scenario_path);
  g_autofree char *stem = g_path_get_basename(scenario_path);
  char *dot = strrchr(stem, '.');
  if (dot != NULL)
    *dot = '\0';
  g_autofree char *lower = g_ascii_strdown(stem, -1);
  g_autofree char *twin = g_strconcat(stem, g_str_has_suffix(lower, ".map") ? "" : ".map", NULL);
  const char *const names[] = {twin, mz_scenario_get_map_basename(scenario)};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = g_build_filename(folder, names[i], NULL);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
      return g_steal_pointer(&path);
  }
  return NULL;
}

gboolean mz_scenario_check_map(const MzScenario *scenario, const MzGrid *grid, GError **error) {
  if (grid->width != scenario->width || grid->height != scenario->height) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("The scenario is for a map of %d × %d, but this map is %d × %d."),
                scenario->width, scenario->height, grid->width, grid->height);
    return FALSE;
  }
  for (guint i = 0; i < scenario->queries->len; i++) {
    const MzQuery *query = mz_scenario_get_query(scenario, i);
    if (!mz_maze_check_ends(&(MzMaze){(MzGrid *)grid, query->start, query->goal}, error)) {
      g_prefix_error(error, _("The query on line %d does not fit this map: "), query->line);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean mz_scenario_length_matches(const MzScenario *scenario, const MzQuery *query,
                                    double length) {
  const double share = scenario->tolerance < coarse_tolerance ? relative_tolerance : 0;
  return fabs(length - query->length) <= MAX(scenario->tolerance, share * query->length);
}
