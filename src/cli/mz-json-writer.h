/* Writes one line of JSON to standard output as it goes. A tree of JSON-GLib nodes would take
 * hundreds of bytes for each cell of a path, and a path can have millions.
 *
 * `key` is a plain ASCII name within an object, and NULL anywhere else. */
#pragma once

#include "mz-grid.h"

/* Starts zeroed. */
typedef struct {
  int depth;
  gboolean after_value;
} MzJsonWriter;

void mz_json_begin_object(MzJsonWriter *json, const char *key);
void mz_json_end_object(MzJsonWriter *json);
void mz_json_begin_list(MzJsonWriter *json, const char *key);
void mz_json_end_list(MzJsonWriter *json);

void mz_json_null(MzJsonWriter *json, const char *key);
void mz_json_boolean(MzJsonWriter *json, const char *key, gboolean value);
void mz_json_count(MzJsonWriter *json, const char *key, guint64 count);
void mz_json_number(MzJsonWriter *json, const char *key, double number); /* whole ones as 2 */
void mz_json_string(MzJsonWriter *json, const char *key, const char *text);
void mz_json_strings(MzJsonWriter *json, const char *key, const GPtrArray *texts);
void mz_json_point(MzJsonWriter *json, const char *key, MzPoint point); /* null if it is not set */
