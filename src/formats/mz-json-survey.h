/* A quick pass over JSON before it is parsed. JSON-GLib recurses without bound, builds the
 * whole tree first and keeps no line numbers, so the limits are checked and the lines found here.
 */
#pragma once

#include "mz-lines.h"

#include <json-glib/json-glib.h>

enum {
  MZ_MAX_JSON_DEPTH = 64,
  MZ_MAX_JSON_VALUES = 1000000,
};

typedef struct {
  /* Each key, as spelled, to an MzLine that spans its value and has the key's line number. */
  GHashTable *members;
  GHashTable *search_members;
  GArray *row_lines; /* an int for each item of "rows" that is a string */
} MzJsonSurvey;

/* About the most that the survey and the parser will allocate for this text. */
gsize mz_json_estimate_bytes(const char *text, gsize size);

gboolean mz_json_survey_run(MzJsonSurvey *survey, const char *text, gsize size, GError **error);
void mz_json_survey_clear(MzJsonSurvey *survey);

/* For text that has passed the survey. The error names the line. */
JsonParser *mz_json_parse(const char *text, gsize size, GError **error);

/* Where the place is not known, these fall back on the enclosing one. */
int mz_json_survey_get_key_line(const MzJsonSurvey *survey, const char *key);
int mz_json_survey_get_row_line(const MzJsonSurvey *survey, guint row);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzJsonSurvey, mz_json_survey_clear)
