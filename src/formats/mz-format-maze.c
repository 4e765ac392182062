/* The program's own format: JSON with one row of a grid, or one line of an edge list, to a line.
 * Known keys are taken out of the parsed object as they are read, and what is left is kept for
 * saving. */
#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-excerpt.h"
#include "mz-graph-formats.h"
#include "mz-graph-writers.h"
#include "mz-json-survey.h"
#include "mz-losses.h"
#include "mz-memory.h"
#include "mz-puzzle-text.h"
#include "mz-symbols.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum {
  VERSION = 2,
  MAX_STRINGS = MZ_MAX_JSON_VALUES / 2, /* past which several lines of a graph share one */
  HEAD_BYTES = 4096,
};

typedef struct {
  MzMazeFile *file;
  JsonObject *root;
  MzJsonSurvey *survey;
  int version;
} Reader;

/* Number matrices also come in brackets or braces, but never three deep. */
static gboolean recognise(GBytes *bytes) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  g_autofree char *head = g_strndup(text, MIN(size, HEAD_BYTES));
  /* One that names itself is ours, whatever is wrong with its quotes or comes before its brace. */
  if (g_regex_match_simple("\\{[^{]*format[\"']?\\s*:\\s*[\"']mazelens", head, G_REGEX_RAW, 0) ||
      g_regex_match_simple("\\A(\\s*+(//.*+|/\\*(?s:.*?)\\*/))++\\s*\\{\\s*[\"']", head,
                           G_REGEX_RAW, 0))
    return TRUE;
  /* Another program's JSON may hold a matrix under some key. */
  const gboolean is_foreign =
      g_strstr_len(text, (gssize)size, "\"format\"") == NULL &&
      !g_regex_match_simple("\"rows\"\\s*:\\s*\\[\\s*\"", head, G_REGEX_RAW, 0);
  if (mz_format_tiled.recognise(bytes) ||
      (is_foreign && *head == '{' && (mz_format_csv.recognise(bytes) || mz_excerpt_exists(bytes))))
    return FALSE;
  return g_regex_match_simple("\\A\\s*(\\{\\s*+(?![{0-9])|(\\[\\s*){3})", head, G_REGEX_RAW, 0) &&
         !(is_foreign && mz_puzzle_text_survey(bytes).is_likely);
}

static gboolean holds(JsonNode *node, GType type) {
  return node != NULL && JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == type;
}

static gboolean is_number(JsonNode *node) {
  return holds(node, G_TYPE_INT64) || holds(node, G_TYPE_DOUBLE);
}

static gboolean get_int(JsonNode *node, int *value) {
  const double number = is_number(node) ? json_node_get_double(node) : NAN;
  if (!(fabs(number) <= G_MAXINT) || number != floor(number))
    return FALSE;
  *value = (int)number;
  return TRUE;
}

static gboolean get_metres(JsonNode *node, double *value) {
  *value = is_number(node) ? json_node_get_double(node) : NAN;
  return fabs(*value) <= MZ_MAX_METRES;
}

/* A null counts as missing. */
static JsonNode *get_member(JsonObject *object, const char *key) {
  JsonNode *node = json_object_get_member(object, key);
  return node != NULL && !JSON_NODE_HOLDS_NULL(node) ? node : NULL;
}

static int line_of(const Reader *reader, const char *key) {
  return mz_json_survey_get_key_line(reader->survey, key);
}

static gboolean read_kind(const Reader *reader, GError **error) {
  JsonNode *node = get_member(reader->root, "kind");
  MzKind kind = MZ_KIND_GRID;
  if (!holds(node, G_TYPE_STRING))
    return mz_lines_fail(error, line_of(reader, "kind"), _("“%s” must be a string, in quotes."),
                         "kind");
  if (!mz_kind_parse(json_node_get_string(node), &kind, error))
    return mz_lines_prefix_error(error, line_of(reader, "kind"));
  reader->file->options = mz_options_default_for(kind);
  json_object_remove_member(reader->root, "kind");
  return TRUE;
}

static gboolean fail_foreign(int line, GError **error) {
  return mz_lines_fail(
      error, line,
      _("This JSON is not a Mazelens maze, whose “format” is “mazelens”, and no grid was found in "
        "it. A grid is one list of rows, each of numbers or of single symbols."));
}

static gboolean read_version(Reader *reader, GError **error) {
  JsonNode *format = get_member(reader->root, "format");
  if (!holds(format, G_TYPE_STRING) || !g_str_equal(json_node_get_string(format), "mazelens"))
    return fail_foreign(line_of(reader, "format"), error);
  int version = 0;
  if (!get_int(get_member(reader->root, "version"), &version) || version < 1)
    return mz_lines_fail(error, line_of(reader, "version"),
                         _("“version” must be a whole number, 1 or more."));
  if (version > VERSION)
    return mz_lines_fail(error, line_of(reader, "version"),
                         _("The file is of version %d, and this Mazelens reads up to version %d. "
                           "Open it with a newer Mazelens."),
                         version, VERSION);
  json_object_remove_member(reader->root, "format");
  json_object_remove_member(reader->root, "version");
  reader->version = version;
  return version == 1 || read_kind(reader, error);
}

static gboolean read_rows(const Reader *reader, MzProgress *progress, GError **error) {
  JsonNode *node = get_member(reader->root, "rows");
  JsonArray *rows = node != NULL && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
  const guint height = rows != NULL ? json_array_get_length(rows) : 0;
  guint strings = 0;
  while (strings < height && holds(json_array_get_element(rows, strings), G_TYPE_STRING))
    strings++;
  if (height == 0 || strings < height)
    return mz_lines_fail(error, line_of(reader, "rows"),
                         _("“rows” must be a list of strings, one for each row."));
  const gsize width = strlen(json_array_get_string_element(rows, 0));
  if (!mz_grid_check_size((gint64)width, height, error))
    return mz_lines_prefix_error(error, line_of(reader, "rows"));

  const MzSymbols symbols = mz_symbols_new("#", ".", TRUE);
  MzGrid *grid = reader->file->maze.grid = mz_grid_try_new((int)width, (int)height, MZ_WALL, error);
  if (grid == NULL)
    return FALSE;
  for (guint y = 0; y < height; y++) {
    const char *text = json_array_get_string_element(rows, y);
    const MzLine row = {text, (int)strlen(text), 0, mz_json_survey_get_row_line(reader->survey, y)};
    if (!mz_progress_report(progress, y + 1, height, error) ||
        !mz_symbols_read_row(&symbols, &row, grid, (int)y, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean read_end(const Reader *reader, const char *key, MzPoint *end, GError **error) {
  JsonNode *node = get_member(reader->root, key);
  if (node == NULL)
    return TRUE;
  JsonArray *pair = JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
  if (pair == NULL || json_array_get_length(pair) != 2 ||
      !get_int(json_array_get_element(pair, 0), &end->x) ||
      !get_int(json_array_get_element(pair, 1), &end->y) || end->x < 0 || end->y < 0)
    return mz_lines_fail(error, line_of(reader, key),
                         _("“%s” must be [x, y]: two whole numbers, counted from 0."), key);
  return mz_symbols_check_ends(&reader->file->maze, error) ||
         mz_lines_prefix_error(error, line_of(reader, key));
}

/* Version 1 has no scale, so there the key is someone else's. */
static gboolean read_scale(const Reader *reader, GError **error) {
  JsonNode *node = reader->version > 1 ? get_member(reader->root, "scale") : NULL;
  if (node == NULL)
    return TRUE;
  JsonObject *object = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
  MzScale *scale = &reader->file->maze.grid->scale;
  gboolean is_fine = object != NULL && get_metres(get_member(object, "metres"), &scale->metres) &&
                     scale->metres > 0;
  JsonNode *origin = is_fine ? get_member(object, "origin") : NULL;
  for (guint i = 0; origin != NULL && is_fine && i < G_N_ELEMENTS(scale->origin); i++)
    is_fine = JSON_NODE_HOLDS_ARRAY(origin) &&
              json_array_get_length(json_node_get_array(origin)) == G_N_ELEMENTS(scale->origin) &&
              get_metres(json_array_get_element(json_node_get_array(origin), i), &scale->origin[i]);
  json_object_remove_member(reader->root, "scale");
  return is_fine ||
         mz_lines_fail(
             error, line_of(reader, "scale"),
             _("“scale” must have “metres”, a number above 0, and may have an “origin” of "
               "three numbers."));
}

static gboolean read_grid(const Reader *reader, MzProgress *progress, GError **error) {
  MzMaze *maze = &reader->file->maze;
  if (!read_rows(reader, progress, error) || !read_end(reader, "start", &maze->start, error) ||
      !read_end(reader, "goal", &maze->goal, error) || !read_scale(reader, error))
    return FALSE;
  json_object_remove_member(reader->root, "rows");
  json_object_remove_member(reader->root, "start");
  json_object_remove_member(reader->root, "goal");
  return TRUE;
}

static gboolean read_graph(const Reader *reader, MzProgress *progress, GError **error) {
  JsonNode *node = get_member(reader->root, "lines");
  JsonArray *lines = node != NULL && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
  g_autoptr(GByteArray) text = g_byte_array_new();
  gboolean is_list = lines != NULL;
  for (guint i = 0; is_list && i < json_array_get_length(lines); i++) {
    is_list = holds(json_array_get_element(lines, i), G_TYPE_STRING);
    const char *line = is_list ? json_array_get_string_element(lines, i) : "";
    if (!mz_bytes_append(text, line, strlen(line), error) || !mz_bytes_append(text, "\n", 1, error))
      return FALSE;
  }
  if (!is_list)
    return mz_lines_fail(error, line_of(reader, "lines"),
                         _("“lines” must be a list of strings, the lines of an edge list."));
  json_object_remove_member(reader->root, "lines");
  g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(g_steal_pointer(&text));
  if (mz_graph_read_lines(reader->file, bytes, progress, error))
    return TRUE;
  g_prefix_error(error, _("In “lines”: "));
  return FALSE;
}

static gboolean read_puzzle(const Reader *reader, MzProgress *progress G_GNUC_UNUSED,
                            GError **error) {
  static const char *const keys[] = {[MZ_END_START] = "start", [MZ_END_GOAL] = "goal"};
  const char *names[] = {NULL, NULL};
  /* The start is read alone first, so that an error has the right line. */
  for (MzEnd end = MZ_END_START; end <= MZ_END_GOAL; end++) {
    JsonNode *node = get_member(reader->root, keys[end]);
    if (node == NULL && end == MZ_END_GOAL)
      break;
    if (!holds(node, G_TYPE_STRING))
      return mz_lines_fail(error, line_of(reader, keys[end]),
                           _("“%s” must be a board in quotes, such as “283/104/765”."), keys[end]);
    names[end] = json_node_get_string(node);
    g_clear_pointer(&reader->file->puzzle, mz_puzzle_unref);
    reader->file->puzzle = mz_puzzle_text_read_names(names[0], names[1], error);
    if (reader->file->puzzle == NULL)
      return mz_lines_prefix_error(error, line_of(reader, keys[end]));
  }
  json_object_remove_member(reader->root, "start");
  json_object_remove_member(reader->root, "goal");
  return TRUE;
}

static gboolean (*const readers[MZ_KIND_COUNT])(const Reader *, MzProgress *, GError **) = {
    [MZ_KIND_GRID] = read_grid, [MZ_KIND_GRAPH] = read_graph, [MZ_KIND_PUZZLE] = read_puzzle};

/* As it would be typed on the command line, or NULL if the type is wrong. */
static char *spell_option(JsonNode *node, MzOption option) {
  if (!mz_option_get_info(option)->is_number && !(option == MZ_OPTION_RADIUS && is_number(node)))
    return holds(node, G_TYPE_STRING) ? json_node_dup_string(node) : NULL;
  if (!holds(node, G_TYPE_DOUBLE))
    return is_number(node) ? json_to_string(node, FALSE) : NULL;
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  return g_strdup(g_ascii_formatd(text, sizeof text, "%.15g", json_node_get_double(node)));
}

/* Turns each value into its own source text. Printing the parsed value would damage what the
 * parser cannot hold, such as a very long number. */
static void keep_as_written(JsonObject *object, GHashTable *sources, const char *except) {
  g_autoptr(GList) keys = json_object_get_members(object);
  for (const GList *key = keys; key != NULL; key = key->next) {
    if (g_strcmp0(key->data, except) == 0)
      continue;
    JsonNode *node = json_object_get_member(object, key->data);
    const MzLine *source = g_hash_table_lookup(sources, key->data);
    g_autofree char *text = source != NULL ? g_strndup(source->text, (gsize)source->length)
                                           : json_to_string(node, FALSE);
    json_object_set_string_member(object, key->data, g_strstrip(text));
  }
}

static gboolean read_search(const Reader *reader, GError **error) {
  JsonNode *node = get_member(reader->root, "search");
  const int line = line_of(reader, "search");
  if (node != NULL && !JSON_NODE_HOLDS_OBJECT(node))
    return mz_lines_fail(error, line, _("“search” must be an object."));
  JsonObject *search = node != NULL ? json_node_get_object(node) : NULL;
  for (MzOption option = 0; search != NULL && option < MZ_OPTION_COUNT; option++) {
    const char *key = mz_option_get_id(option);
    JsonNode *value = get_member(search, key);
    if (value != NULL) {
      g_autofree char *text = spell_option(value, option);
      if (text == NULL)
        return mz_lines_fail(error, line,
                             mz_option_get_info(option)->is_number
                                 ? _("“%s” must be a number, without quotes.")
                                 : _("“%s” must be a string, in quotes."),
                             key);
      if (!mz_options_parse(&reader->file->options, option, text, error))
        return mz_lines_prefix_error(error, line);
      reader->file->given |= MZ_OPTION_BIT(option);
    }
    json_object_remove_member(search, key);
  }
  if (search == NULL || json_object_get_size(search) == 0)
    json_object_remove_member(reader->root, "search");
  else
    keep_as_written(search, reader->survey->search_members, NULL);
  return TRUE;
}

static gboolean read_maze(MzMazeFile *file, GBytes *bytes, const MzReading *reading G_GNUC_UNUSED,
                          MzProgress *progress, GError **error) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  g_auto(MzJsonSurvey) survey = {0};
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, mz_json_estimate_bytes(text, size), error) ||
      !mz_json_survey_run(&survey, text, size, error) || !mz_progress_report(progress, 0, 1, error))
    return FALSE;

  g_autoptr(JsonParser) parser = mz_json_parse(text, size, error);
  if (parser == NULL)
    return FALSE;
  JsonNode *root = json_parser_get_root(parser);
  if (root == NULL || !JSON_NODE_HOLDS_OBJECT(root))
    return fail_foreign(1, error);

  mz_claim_clear(&claim);
  Reader reader = {file, json_node_get_object(root), &survey, 0};
  if (!read_version(&reader, error) || !readers[file->options.kind](&reader, progress, error))
    return FALSE;
  const gsize cells = file->maze.grid != NULL ? mz_grid_size(file->maze.grid) : 0;
  if (!mz_memory_claim(&claim, 2 * (size - MIN(size, cells)), error) ||
      !read_search(&reader, error))
    return FALSE;
  keep_as_written(reader.root, survey.members, "search");
  if (json_object_get_size(reader.root) > 0)
    file->extra = json_object_ref(reader.root);
  return TRUE;
}

static void write_end(GString *text, const char *key, MzPoint end) {
  if (mz_point_is_set(end))
    g_string_append_printf(text, "  \"%s\": [%d, %d],\n", key, end.x, end.y);
}

static void write_number(GString *text, const char *before, double number) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_printf(text, "%s%s", before,
                         g_ascii_formatd(digits, sizeof digits, "%.15g", number));
}

static void write_scale(GString *text, const MzScale *scale) {
  write_number(text, "  \"scale\": {\"metres\": ", scale->metres);
  for (gsize i = 0; i < G_N_ELEMENTS(scale->origin); i++)
    write_number(text, i == 0 ? ", \"origin\": [" : ", ", scale->origin[i]);
  g_string_append(text, "]},\n");
}

static void write_unknown(GString *text, JsonObject *object, const char *separator,
                          const char *const *except) {
  g_autoptr(GList) keys = json_object_get_members(object);
  for (const GList *key = keys; key != NULL; key = key->next) {
    if (g_strv_contains(except, key->data))
      continue;
    g_autoptr(JsonNode) name_node = json_node_init_string(json_node_alloc(), key->data);
    g_autofree char *name = json_to_string(name_node, FALSE);
    const char *value = json_object_get_string_member(object, key->data);
    g_string_append_printf(text, "%s%s: %s", separator, name, value);
  }
}

static gsize measure_unknown(JsonObject *object, const char *except) {
  enum {
    LONGEST_ESCAPE = 6
  };
  gsize length = 0;
  JsonObjectIter members;
  const char *key = NULL;
  JsonNode *value = NULL;
  for (json_object_iter_init(&members, object); json_object_iter_next(&members, &key, &value);)
    if (g_strcmp0(key, except) != 0)
      length += sizeof(GList) + LONGEST_ESCAPE * strlen(key) + strlen(json_node_get_string(value));
  return length;
}

/* The most that the unknown keys can add to a text. */
static gsize measure_extra(JsonObject *extra) {
  if (extra == NULL)
    return 0;
  const gboolean has_search = json_object_has_member(extra, "search");
  return measure_unknown(extra, "search") +
         (has_search ? measure_unknown(json_object_get_object_member(extra, "search"), NULL) : 0);
}

/* The first release would pass over what it does not know, and solve another problem. */
static int choose_version(const MzMazeFile *file) {
  gboolean is_new = file->options.kind != MZ_KIND_GRID || file->maze.grid->scale.metres > 0;
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++)
    is_new |= mz_options_is_new(&file->options, option);
  return is_new ? VERSION : 1;
}

static void write_search(GString *text, const MzMazeFile *file, int version) {
  const MzOptions defaults = mz_options_default_for(file->options.kind);
  const guint wanted = MZ_OPTION_BIT(MZ_OPTION_ALGORITHM) | file->given |
                       mz_options_compare(&file->options, &defaults);
  g_string_append(text, "  \"search\": {");
  for (MzOption option = 0; option < MZ_OPTION_COUNT; option++) {
    if (version == 1 && mz_option_get_info(option)->is_new)
      continue;
    g_autofree char *value = mz_options_print(&file->options, option);
    const char *quote = mz_option_get_info(option)->is_number ? "" : "\"";
    if ((wanted & MZ_OPTION_BIT(option)) && *value != '\0')
      g_string_append_printf(text, "%s\"%s\": %s%s%s", option == MZ_OPTION_ALGORITHM ? "" : ", ",
                             mz_option_get_id(option), quote, value, quote);
  }
  if (file->extra != NULL && json_object_has_member(file->extra, "search"))
    write_unknown(text, json_object_get_object_member(file->extra, "search"), ", ",
                  (const char *[]){NULL});
  g_string_append_c(text, '}');
}

static gboolean write_rows(GString *text, const MzGrid *grid, MzProgress *progress,
                           GError **error) {
  g_string_append(text, "  \"rows\": [\n");
  if (!mz_symbols_write(text, grid, MZ_CELL_SYMBOLS, "    \"", "\",\n", progress, error))
    return FALSE;
  g_string_truncate(text, text->len - strlen(",\n"));
  return TRUE;
}

/* An edge list has no control character but its line ends. */
static gboolean write_lines(GString *text, const MzGraph *graph, MzProgress *progress,
                            GError **error) {
  g_autoptr(GBytes) bytes = mz_edge_list_write(graph, TRUE, progress, error);
  if (bytes == NULL)
    return FALSE;
  gsize size = 0;
  const char *list = g_bytes_get_data(bytes, &size);
  gsize count = 0;
  for (gsize i = 0; i < size; i++)
    count += list[i] == '\n';
  const gsize lines_in_a_string = count / MAX_STRINGS + 1;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, 4 * size + 16 * MIN(count, MAX_STRINGS), error))
    return FALSE;
  g_string_append(text, size > 0 ? "  \"lines\": [\n    \"" : "  \"lines\": [");
  for (gsize i = 0, line = 0; i + 1 < size; i++) {
    if (list[i] == '"' || list[i] == '\\')
      g_string_append_c(text, '\\');
    if (list[i] != '\n')
      g_string_append_c(text, list[i]);
    else
      g_string_append(text, ++line % lines_in_a_string == 0 ? "\",\n    \"" : "\\n");
  }
  g_string_append(text, size > 0 ? "\"" : "");
  return TRUE;
}

static void write_boards(GString *text, const MzPuzzle *puzzle) {
  g_string_append_printf(text, "  \"start\": \"%s\",\n  \"goal\": \"%s\",\n",
                         mz_tiles_write((char[MZ_NAME_SIZE]){0}, puzzle->frame, puzzle->start),
                         mz_tiles_write((char[MZ_NAME_SIZE]){0}, puzzle->frame, puzzle->goal));
}

/* The keys of the writer's own that an unknown one may share, since it came from a file of another
 * version or kind. */
static const char *const *list_own_keys(const MzMazeFile *file, int version) {
  static const char *const first[] = {"search", "rows", "start", "goal", NULL};
  static const char *const grid[] = {"search", "kind", "rows", "start", "goal", "scale", NULL};
  static const char *const graph[] = {"search", "kind", "lines", NULL};
  static const char *const puzzle[] = {"search", "kind", "start", "goal", NULL};
  if (version == 1)
    return first;
  if (file->puzzle != NULL)
    return puzzle;
  return file->graph != NULL ? graph : grid;
}

static GBytes *write_maze(const MzMazeFile *file, MzProgress *progress, GError **error) {
  const int version = choose_version(file);
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "{\n  \"format\": \"mazelens\",\n  \"version\": %d,\n", version);
  if (version > 1)
    g_string_append_printf(text, "  \"kind\": \"%s\",\n", mz_kind_get_id(file->options.kind));
  if ((file->graph != NULL && !write_lines(text, file->graph, progress, error)) ||
      (file->maze.grid != NULL && !write_rows(text, file->maze.grid, progress, error)))
    return NULL;
  /* The text may double once more, and each value is copied on its way there. */
  const gsize rest = HEAD_BYTES + measure_extra(file->extra);
  g_auto(MzClaim) claim = {0};
  if (text->len + rest >= text->allocated_len &&
      !mz_memory_claim(&claim, 2 * text->len + 4 * rest, error))
    return NULL;
  if (file->puzzle != NULL)
    write_boards(text, file->puzzle);
  else
    g_string_append(text, "\n  ],\n");
  write_end(text, "start", file->maze.start);
  write_end(text, "goal", file->maze.goal);
  if (file->maze.grid != NULL && file->maze.grid->scale.metres > 0)
    write_scale(text, &file->maze.grid->scale);
  write_search(text, file, version);
  if (file->extra != NULL)
    write_unknown(text, file->extra, ",\n  ", list_own_keys(file, version));
  g_string_append(text, "\n}\n");
  return g_string_free_to_bytes(g_steal_pointer(&text));
}

const MzFormat mz_format_maze = {
    .id = "maze",
    .name = N_("Mazelens maze"),
    .extension = ".maze",
    .holds = MZ_HOLDS_TERRAIN | MZ_HOLDS_MARKS | MZ_HOLDS_ANYTHING,
    .takes = MZ_TAKES_ENCODING,
    .recognise = recognise,
    .read = read_maze,
    .write = write_maze,
};
