#include "mz-json-writer.h"

#include "mz-text.h"

#include <json-glib/json-glib.h>
#include <stdio.h>

enum {
  DECIMALS = 8
};

/* JSON is UTF-8 in every locale, so this bypasses g_print(). main() checks for write errors. */
static void put(const char *text) {
  (void)fputs(text, stdout);
}

static void put_value(MzJsonWriter *json, const char *key, const char *text) {
  if (json->after_value)
    put(", ");
  if (key != NULL)
    printf("\"%s\": ", key);
  put(text);
  json->after_value = TRUE;
}

static void begin(MzJsonWriter *json, const char *key, const char *bracket) {
  put_value(json, key, bracket);
  json->after_value = FALSE;
  json->depth++;
}

static void end(MzJsonWriter *json, const char *bracket) {
  put(bracket);
  json->after_value = --json->depth > 0;
  if (json->depth == 0)
    put("\n");
}

void mz_json_begin_object(MzJsonWriter *json, const char *key) {
  begin(json, key, "{");
}

void mz_json_end_object(MzJsonWriter *json) {
  end(json, "}");
}

void mz_json_begin_list(MzJsonWriter *json, const char *key) {
  begin(json, key, "[");
}

void mz_json_end_list(MzJsonWriter *json) {
  end(json, "]");
}

void mz_json_null(MzJsonWriter *json, const char *key) {
  put_value(json, key, "null");
}

void mz_json_boolean(MzJsonWriter *json, const char *key, gboolean value) {
  put_value(json, key, value ? "true" : "false");
}

void mz_json_count(MzJsonWriter *json, const char *key, guint64 count) {
  put_value(json, key, "");
  printf("%" G_GUINT64_FORMAT, count);
}

void mz_json_number(MzJsonWriter *json, const char *key, double number) {
  put_value(json, key, MZ_DECIMAL(number, DECIMALS));
}

void mz_json_string(MzJsonWriter *json, const char *key, const char *text) {
  g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), text);
  g_autofree char *quoted = json_to_string(node, FALSE);
  put_value(json, key, quoted);
}

void mz_json_strings(MzJsonWriter *json, const char *key, const GPtrArray *texts) {
  mz_json_begin_list(json, key);
  for (guint i = 0; i < texts->len; i++)
    mz_json_string(json, NULL, texts->pdata[i]);
  mz_json_end_list(json);
}

void mz_json_point(MzJsonWriter *json, const char *key, MzPoint point) {
  if (!mz_point_is_set(point)) {
    mz_json_null(json, key);
    return;
  }
  put_value(json, key, "");
  printf("[%d, %d]", point.x, point.y);
}
