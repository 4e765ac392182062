/* The results of bench as a table for people, and as CSV and JSON for scripts. */
#include "mz-bench.h"
#include "mz-json-writer.h"

#include <glib/gi18n.h>

enum {
  COLUMNS = 7,
  COLUMN_GAP = 2,
  SECONDS_DECIMALS = 6,
};

static const char no_value[] = "-";

/* A Chinese character takes two columns of a terminal. */
static int measure_text(const char *text) {
  int width = 0;
  for (; *text != '\0'; text = g_utf8_next_char(text))
    width += g_unichar_iswide(g_utf8_get_char(text)) ? 2 : 1;
  return width;
}

static void add_row(GPtrArray *cells, const char *const row[COLUMNS]) {
  for (int i = 0; i < COLUMNS; i++)
    g_ptr_array_add(cells, g_strdup(row[i]));
}

static void add_result(GPtrArray *cells, const MzBenchResult *result) {
  g_autofree char *share =
      result->given_length > 0
          ? g_strconcat(MZ_DECIMAL(100 * result->found_length / result->given_length, 1), "%", NULL)
          : g_strdup(no_value);
  const char *const row[COLUMNS] = {
      result->algorithm->id,
      MZ_COUNT(result->queries),
      result->caveat == NULL ? MZ_COUNT(result->wrong) : no_value,
      MZ_COUNT(result->gave_up),
      share,
      MZ_COUNT(result->expanded),
      MZ_SECONDS(result->seconds),
  };
  add_row(cells, row);
}

/* The first column is set to the left, and the numbers to the right. */
static void print_cells(const GPtrArray *cells) {
  int widths[COLUMNS] = {0};
  for (guint i = 0; i < cells->len; i++)
    widths[i % COLUMNS] = MAX(widths[i % COLUMNS], measure_text(cells->pdata[i]));
  for (guint i = 0; i < cells->len; i++) {
    const char *text = cells->pdata[i];
    const guint column = i % COLUMNS;
    const int padding = widths[column] - measure_text(text);
    if (column == 0)
      g_print("%s%*s", text, padding, "");
    else
      g_print("%*s%s%s", COLUMN_GAP + padding, "", text, column == COLUMNS - 1 ? "\n" : "");
  }
}

void mz_bench_print_table(const GArray *results) {
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  const char *const heading[COLUMNS] = {
      C_("bench", "Algorithm"), C_("bench", "Queries"), C_("bench", "Wrong"),
      C_("bench", "Gave up"),   C_("bench", "Length"),  C_("bench", "Expanded"),
      C_("bench", "Time"),
  };
  add_row(cells, heading);
  for (guint i = 0; i < results->len; i++)
    add_result(cells, &g_array_index(results, MzBenchResult, i));
  print_cells(cells);
  for (guint i = 0; i < results->len; i++) {
    const MzBenchResult *result = &g_array_index(results, MzBenchResult, i);
    if (result->caveat != NULL)
      g_print(_("The lengths of %s were not checked. %s\n"), result->algorithm->id, result->caveat);
  }
}

void mz_bench_print_csv(const GArray *results) {
  g_print("algorithm,queries,wrong,gave_up,expanded,seconds\n");
  for (guint i = 0; i < results->len; i++) {
    const MzBenchResult *result = &g_array_index(results, MzBenchResult, i);
    const guint64 counts[] = {result->queries, result->wrong, result->gave_up, result->expanded};
    g_print("%s,", result->algorithm->id);
    for (gsize j = 0; j < G_N_ELEMENTS(counts); j++)
      g_print("%" G_GUINT64_FORMAT ",", counts[j]);
    g_print("%s\n", MZ_DECIMAL(result->seconds, SECONDS_DECIMALS));
  }
}

void mz_bench_print_json(const GArray *results) {
  MzJsonWriter json = {0};
  mz_json_begin_list(&json, NULL);
  for (guint i = 0; i < results->len; i++) {
    const MzBenchResult *result = &g_array_index(results, MzBenchResult, i);
    mz_json_begin_object(&json, NULL);
    mz_json_string(&json, "algorithm", result->algorithm->id);
    mz_json_count(&json, "queries", result->queries);
    mz_json_count(&json, "wrong", result->wrong);
    mz_json_count(&json, "gave_up", result->gave_up);
    mz_json_count(&json, "expanded", result->expanded);
    mz_json_number(&json, "seconds", result->seconds);
    mz_json_end_object(&json);
  }
  mz_json_end_list(&json);
}
