#include "mz-json-survey.h"

#include "mz-error.h"
#include "mz-grid.h"
#include "mz-lines.h"
#include "mz-text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  MzJsonSurvey *survey;
  const char *at;
  const char *end;
  int line;
  int depth;
  int values;
  int keys;
  gboolean closed;  /* the outermost value has ended */
  gboolean in_rows; /* within the value of "rows" */
  gboolean in_search;
  MzLine *member; /* the one of the outermost object being passed, or NULL */
  MzLine *option; /* the same within "search" */
  MzLine string;  /* the last one passed */
  int comma_line; /* of the last token, if it was a comma; else 0 */
  int width;      /* of the first row */
} Scan;

static gboolean fail_syntax(const Scan *scan, GError **error) {
  return mz_lines_fail(error, scan->line, _("This is not valid JSON."));
}

static gboolean fail_cut_short(const Scan *scan, GError **error) {
  return mz_lines_fail(error, scan->line, _("The file is cut short: its JSON does not end."));
}

static gboolean pass_string(Scan *scan, GError **error) {
  const char *const start = scan->at;
  const char *stop = memchr(start, '"', (gsize)(scan->end - start));
  const gboolean escapes = stop != NULL && memchr(start, '\\', (gsize)(stop - start)) != NULL;
  if (escapes)
    for (stop = start; stop < scan->end && *stop != '"'; stop++)
      stop += *stop == '\\' && stop + 1 < scan->end;
  if (stop == NULL || stop == scan->end)
    return fail_cut_short(scan, error);
  if (memchr(start, '\n', (gsize)(stop - start)) != NULL)
    return fail_syntax(scan, error);
  scan->string = (MzLine){start, (int)(stop - start), 0, scan->line};
  scan->at = stop + 1;

  if (scan->in_rows && scan->depth == 2) {
    if (scan->width == 0 && !escapes)
      scan->width = scan->string.length;
    g_array_append_vals(scan->survey->row_lines, &scan->line, 1);
  }
  return TRUE;
}

static gboolean add_key(Scan *scan, GError **error) {
  /* Each key follows a comma or a brace, so the limit on those bounds the tables. */
  if (scan->string.text == NULL || ++scan->keys > scan->values)
    return fail_syntax(scan, error);
  char *key = g_strndup(scan->string.text, (gsize)scan->string.length);
  MzLine *value = g_new(MzLine, 1);
  *value = (MzLine){scan->at, 0, 0, scan->line};
  if (scan->depth == 1) {
    scan->in_rows = g_str_equal(key, "rows");
    scan->in_search = g_str_equal(key, "search");
    scan->member = value;
  } else {
    scan->option = value;
  }
  if (g_hash_table_insert(scan->depth == 1 ? scan->survey->members : scan->survey->search_members,
                          key, value))
    return TRUE;
  g_autofree char *quote = mz_line_quote(&scan->string);
  return mz_lines_fail(error, scan->line, _("“%s” is given twice."), quote);
}

static void end_value(Scan *scan) {
  MzLine **value = scan->depth == 1 ? &scan->member : &scan->option;
  if (scan->depth <= 2 && *value != NULL) {
    (*value)->length = (int)(scan->at - 1 - (*value)->text);
    *value = NULL;
  }
}

/* The parser would read 010 as octal and 0x10 as hexadecimal. */
static gboolean is_leading_zero(const Scan *scan) {
  return scan->depth > 0 && scan->at < scan->end && scan->at[-1] == '0' &&
         strchr(" \t\r\n[,:", scan->at[-2]) != NULL &&
         (g_ascii_isdigit(*scan->at) || g_ascii_tolower(*scan->at) == 'x');
}

/* What other languages allow. The parser takes some of it, which could hide brackets from us. */
static gboolean check_slips(Scan *scan, char token, GError **error) {
  const int comma_line = scan->comma_line;
  scan->comma_line = token == ',' ? scan->line : 0;
  if (token == '/' || token == '#')
    return mz_lines_fail(error, scan->line, _("This is not valid JSON, which has no comments."));
  if (token == '\'')
    return mz_lines_fail(error, scan->line,
                         _("This is not valid JSON, which takes double quotes, not single ones."));
  if (comma_line > 0 && (token == ']' || token == '}'))
    return mz_lines_fail(error, comma_line,
                         _("This is not valid JSON, which takes no comma after the last item."));
  return TRUE;
}

static gboolean pass_token(Scan *scan, char token, GError **error) {
  if (!check_slips(scan, token, error))
    return FALSE;
  if (scan->closed || is_leading_zero(scan))
    return fail_syntax(scan, error);
  switch (token) {
  case '"':
    return pass_string(scan, error);
  case ':':
    return scan->depth > (scan->in_search ? 2 : 1) || add_key(scan, error);
  case ',':
    end_value(scan);
    if (++scan->values < MZ_MAX_JSON_VALUES)
      return TRUE;
    break;
  case '[':
  case '{':
    if (++scan->depth > MZ_MAX_JSON_DEPTH) {
      g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                  _("The JSON is nested past the limit of %d levels."), MZ_MAX_JSON_DEPTH);
      return mz_lines_prefix_error(error, scan->line);
    }
    if (++scan->values < MZ_MAX_JSON_VALUES)
      return TRUE;
    break;
  case ']':
  case '}':
    end_value(scan);
    scan->closed = --scan->depth <= 0;
    return TRUE;
  default:
    return g_ascii_isalnum(token) || token == '.' || token == '-' || token == '+' ||
           fail_syntax(scan, error);
  }
  g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The JSON is past the limit of %s values."),
              MZ_COUNT(MZ_MAX_JSON_VALUES));
  return FALSE;
}

gsize mz_json_estimate_bytes(const char *text, gsize size) {
  enum {
    COPIES = 3,         /* of a string, while it is scanned */
    BYTES_A_MARK = 320, /* a node, with its place in a table or as a table of its own */
  };
  const char *const end = text + size;
  gsize marks = 0;
  for (const char *mark = ",:[{"; *mark != '\0'; mark++)
    for (const char *at = text; (at = memchr(at, *mark, (gsize)(end - at))) != NULL; at++)
      marks++;
  return COPIES * size + BYTES_A_MARK * MIN(marks, (gsize)2 * MZ_MAX_JSON_VALUES);
}

gboolean mz_json_survey_run(MzJsonSurvey *survey, const char *text, gsize size, GError **error) {
  survey->members = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  survey->search_members = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  survey->row_lines = g_array_new(FALSE, FALSE, sizeof(int));
  Scan scan = {.survey = survey, .at = text, .end = text + size, .line = 1};
  gboolean fine = TRUE;
  while (fine && scan.at < scan.end) {
    const char token = *scan.at++;
    scan.line += token == '\n';
    fine = g_ascii_isspace(token) || pass_token(&scan, token, error);
  }
  if (!fine)
    return FALSE;
  if (!scan.closed)
    return fail_cut_short(&scan, error);
  return mz_grid_check_size(MAX(scan.width, 1), MAX(survey->row_lines->len, 1), error);
}

void mz_json_survey_clear(MzJsonSurvey *survey) {
  g_clear_pointer(&survey->members, g_hash_table_unref);
  g_clear_pointer(&survey->search_members, g_hash_table_unref);
  g_clear_pointer(&survey->row_lines, g_array_unref);
}

int mz_json_survey_get_key_line(const MzJsonSurvey *survey, const char *key) {
  const MzLine *value = g_hash_table_lookup(survey->members, key);
  return value != NULL ? value->number : 1;
}

int mz_json_survey_get_row_line(const MzJsonSurvey *survey, guint row) {
  return row < survey->row_lines->len ? g_array_index(survey->row_lines, int, row)
                                      : mz_json_survey_get_key_line(survey, "rows");
}

static void remember_line(JsonParser *parser, const GError *error G_GNUC_UNUSED, int *line) {
  *line = MAX(*line, (int)json_parser_get_current_line(parser));
}

JsonParser *mz_json_parse(const char *text, gsize size, GError **error) {
  g_autoptr(JsonParser) parser = json_parser_new();
  int line = 1;
  g_signal_connect(parser, "error", G_CALLBACK(remember_line), &line);
  if (json_parser_load_from_data(parser, text, (gssize)size, NULL))
    return g_steal_pointer(&parser);
  mz_lines_fail(error, line, _("This is not valid JSON."));
  return NULL;
}
