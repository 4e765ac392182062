/* Reads a roster: a plain list, or a table as a spreadsheet saves it. */
#include "mz-class.h"
#include "mz-error.h"
#include "mz-grader.h"
#include "mz-memory.h"
#include "mz-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  LARGEST_ROSTER = 4 << 20,
  BYTES_A_BYTE = 64, /* at worst, each is a field */
  MOST_TITLE_ROWS = 8,
  MOST_TITLES = 1000,
  QUOTED_CHARACTERS = 40,
};

/* A column's title is made of these alone. Those of the first set say that it names the student. */
#define NAMING_WORDS                                                                               \
  "(?:sur|user|fore)?names?|students?|u?(?<!s)id|matric(?:ulation)?|"                              \
  "姓名|名字|[学學][号號生]|名[单單]|姓氏?"
#define NUMBER_WORDS "number|no|nr|sid|[编編][号號]"
#define OTHER_WORDS "first|last|middle|given|family|full|roll|名|中文|英文"

typedef struct {
  int line;
  GStrv fields; /* without their quotes */
  guint filled; /* how many are not blank */
} Row;

typedef struct {
  GArray *rows; /* of Row, none of them blank */
  char separator;
  const Row *heading; /* or NULL */
  GArray *taken;      /* under a heading, whether each column is a part of the name */
} Table;

static void clear_row(gpointer row) {
  g_strfreev(((Row *)row)->fields);
}

static void clear_table(Table *table) {
  g_array_unref(table->rows);
  g_array_unref(table->taken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, clear_table)

static const Row *get_row(const Table *table, guint index) {
  return &g_array_index(table->rows, Row, index);
}

/* On one line, with single spaces and nothing invisible but the joiners that some scripts need. */
static char *tidy(const char *text) {
  GString *line = g_string_new(NULL);
  gboolean has_gap = FALSE;
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);
    if (g_unichar_isspace(character) || g_unichar_iscntrl(character)) {
      has_gap = line->len > 0;
    } else if (g_unichar_type(character) != G_UNICODE_FORMAT || character == 0x200C ||
               character == 0x200D) {
      g_string_append_unichar(g_string_append(line, has_gap ? " " : ""), character);
      has_gap = FALSE;
    }
  }
  return g_string_free(line, FALSE);
}

static gboolean is_blank(const char *text) {
  g_autofree char *line = tidy(text);
  return *line == '\0';
}

static char find_separator(const char *text) {
  static const char separators[] = "\t;,";
  gsize counts[sizeof separators] = {0};
  gboolean is_quoted = FALSE;
  for (const char *at = text; *at != '\0'; at++) {
    const char *found = strchr(separators, *at);
    is_quoted = *at != '\n' && is_quoted != (*at == '"');
    if (found != NULL && !is_quoted)
      counts[found - separators]++;
  }
  const gsize firmer = counts[1] > counts[0] ? 1 : 0;
  return separators[counts[2] > counts[firmer] ? 2 : firmer];
}

/* Quotes count only round a whole field, where a doubled one stands for itself. A spreadsheet
 * writes ="007" to keep the zeros. */
static char *take_field(const char **at, const char *ends) {
  const char *open = *at + strspn(*at, " ");
  open += *open == '=';
  const char *close = *open == '"' ? strchr(open + 1, '"') : NULL;
  while (close != NULL && close[1] == '"')
    close = strchr(close + 2, '"');
  const char *after = close != NULL ? close + 1 + strspn(close + 1, " ") : NULL;
  if (after == NULL || strchr(ends, *after) == NULL) {
    const char *first = *at;
    *at += strcspn(first, ends);
    return g_strndup(first, (gsize)(*at - first));
  }
  GString *field = g_string_new(NULL);
  for (const char *inside = open + 1; inside < close; inside += *inside == '"' ? 2 : 1)
    g_string_append_c(field, *inside);
  *at = after;
  return g_string_free(field, FALSE);
}

static void split(Table *table, const char *text) {
  const char ends[] = {table->separator, '\r', '\n', '\0'};
  int line = 1;
  for (const char *at = text; *at != '\0';) {
    const char *first = at;
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    Row row = {.line = line};
    do {
      char *field = take_field(&at, ends);
      row.filled += !is_blank(field);
      g_ptr_array_add(fields, field);
    } while (*at != '\0' && *at++ == table->separator);
    g_ptr_array_add(fields, NULL);
    row.fields = (GStrv)g_ptr_array_steal(fields, NULL);
    if (row.filled > 0)
      g_array_append_val(table->rows, row);
    else
      clear_row(&row);
    for (; first < at; first++)
      line += *first == '\n' || (*first == '\r' && first[1] != '\n');
  }
}

/* Headings */

static gboolean is_title_with(const char *field, const char *words) {
  g_autofree char *folded = mz_class_fold_name(field);
  g_autoptr(GString) title = g_string_new(strlen(folded) < MZ_CLASS_LONGEST_NAME ? folded : "");
  g_string_replace(title, " ", "", 0);
  return title->len > 0 &&
         g_regex_match_simple("^(?:" NAMING_WORDS "|" NUMBER_WORDS "|" OTHER_WORDS ")+$",
                              title->str, 0, 0) &&
         g_regex_match_simple(words, title->str, 0, 0);
}

static guint count_titles(const Row *row) {
  guint count = 0;
  for (char **field = row->fields; *field != NULL; field++)
    count += is_title_with(*field, NAMING_WORDS) ? 1 : 0;
  return count;
}

static gboolean has_digit(const Row *row) {
  for (char **field = row->fields; *field != NULL; field++)
    if (strpbrk(*field, "0123456789") != NULL)
      return TRUE;
  return FALSE;
}

/* In any language, a row without a digit heads a table in which every other row has some. */
static gboolean heads_numbers(const Table *table, guint index) {
  const Row *row = get_row(table, index);
  gboolean heads = row->filled >= 2 && row->filled <= MOST_TITLES && !has_digit(row) &&
                   index + 2 < table->rows->len;
  for (guint i = index + 1; heads && i < table->rows->len; i++)
    heads = has_digit(get_row(table, i)) && get_row(table, i)->filled >= 2;
  return heads;
}

/* In a list of one column, only one line of title may come before it. */
static const Row *find_heading(const Table *table) {
  const Row *heading = NULL;
  guint most = 0;
  for (guint i = 0; i < MIN(table->rows->len, MOST_TITLE_ROWS); i++) {
    const Row *row = get_row(table, i);
    const guint titles =
        (i <= 1 || row->filled >= 2) && row->filled <= MOST_TITLES ? count_titles(row) : 0;
    if (titles > most) {
      most = titles;
      heading = row;
    }
  }
  for (guint i = 0; heading == NULL && i < MIN(table->rows->len, 2); i++)
    if ((i == 0 || get_row(table, 0)->filled == 1) && heads_numbers(table, i))
      heading = get_row(table, i);
  return heading;
}

/* A column such as "No." may only count the rows. */
static gboolean counts_rows(const Table *table, guint column) {
  const Row *first = table->heading + 1;
  return first < get_row(table, table->rows->len) && column < g_strv_length(first->fields) &&
         g_ascii_strtoll(first->fields[column], NULL, 10) == 1;
}

static void choose_columns(Table *table) {
  const gboolean takes_all = count_titles(table->heading) == 0;
  for (guint i = 0; table->heading->fields[i] != NULL; i++) {
    const char *title = table->heading->fields[i];
    const gboolean is_taken = takes_all || is_title_with(title, NAMING_WORDS "|^名$") ||
                              (is_title_with(title, NUMBER_WORDS) && !counts_rows(table, i));
    g_array_append_val(table->taken, is_taken);
  }
}

/* Names */

/* A field past the heading's last is the rest of that column, as in an unquoted "Smith, Ann". */
static char *join(const Table *table, const Row *row, guint columns) {
  g_autoptr(GString) name = g_string_new(NULL);
  for (guint i = 0; row->fields[i] != NULL; i++) {
    if (is_blank(row->fields[i]) ||
        (columns > 0 && !g_array_index(table->taken, gboolean, MIN(i, columns - 1))))
      continue;
    if (name->len > 0)
      g_string_append_c(name, (char)(i < columns ? ' ' : table->separator));
    g_string_append(name, row->fields[i]);
  }
  return tidy(name->str);
}

static char *quote(const char *text) {
  g_autofree char *start =
      g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), QUOTED_CHARACTERS));
  return g_strconcat(start, strlen(start) < strlen(text) ? "…" : "", NULL);
}

static void note_left_out(const Table *table, const Row *row, GPtrArray *notes) {
  g_autofree char *text = join(table, row, 0);
  g_autofree char *start = quote(text);
  if (notes->len <= MOST_TITLE_ROWS)
    g_ptr_array_add(notes,
                    g_strdup_printf(_("Line %d, “%s”, is not a student."), row->line, start));
}

/* `seen` has the row of each folded name so far. */
static gboolean check_name(const char *name, const Row *row, GHashTable *seen, GError **error) {
  g_autofree char *folded = mz_class_fold_name(name);
  g_autofree char *start = quote(name);
  const Row *twin = g_hash_table_lookup(seen, folded);
  if (*folded == '\0')
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("“%s” has no letter or digit, so it is not a name."), start);
  else if (g_utf8_strlen(name, -1) > MZ_CLASS_LONGEST_NAME)
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                _("“%s” is past the limit of %d characters for a student’s name."), start,
                MZ_CLASS_LONGEST_NAME);
  else if (twin != NULL)
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("“%s” cannot be told from the name on line %d. Add each student’s number."),
                start, twin->line);
  else if (g_hash_table_size(seen) == MZ_CLASS_MOST_STUDENTS)
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("A class has at most %s students."),
                MZ_COUNT(MZ_CLASS_MOST_STUDENTS));
  else
    return g_hash_table_insert(seen, g_steal_pointer(&folded), (gpointer)row);
  g_prefix_error(error, _("Line %d: "), row->line);
  return FALSE;
}

static gboolean is_heading(const Table *table, const Row *row) {
  return table->heading != NULL &&
         (row <= table->heading || g_strv_equal((const char *const *)row->fields,
                                                (const char *const *)table->heading->fields));
}

static gboolean is_total(const Table *table, const Row *row) {
  return table->heading != NULL && row == get_row(table, table->rows->len - 1) &&
         g_regex_match_simple("^\\s*(?:totals?|[合总總][计計])\\W*$", row->fields[0],
                              G_REGEX_CASELESS, 0);
}

static GPtrArray *list_names(const Table *table, GPtrArray *notes, GError **error) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < table->rows->len; i++) {
    const Row *row = get_row(table, i);
    g_autofree char *name = join(table, row, table->taken->len);
    if (*name == '\0' || is_heading(table, row) || is_total(table, row))
      note_left_out(table, row, notes);
    else if (check_name(name, row, seen, error))
      g_ptr_array_add(names, g_steal_pointer(&name));
    else
      return NULL;
  }
  if (names->len > 0)
    return g_steal_pointer(&names);
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                      _("The roster has no names. Write one student to a line."));
  return NULL;
}

GPtrArray *mz_roster_read(const char *text, GPtrArray *notes, GError **error) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, BYTES_A_BYTE * strlen(text), error))
    return NULL;
  g_auto(Table) table = {.rows = g_array_new(FALSE, FALSE, sizeof(Row)),
                         .separator = find_separator(text),
                         .taken = g_array_new(FALSE, FALSE, sizeof(gboolean))};
  g_array_set_clear_func(table.rows, clear_row);
  split(&table, text + (g_str_has_prefix(text, "\ufeff") ? strlen("\ufeff") : 0));
  table.heading = find_heading(&table);
  if (table.heading != NULL)
    choose_columns(&table);
  return list_names(&table, notes, error);
}

GPtrArray *mz_roster_decode(GBytes *bytes, const char *encoding, GPtrArray *notes, GError **error) {
  if (g_bytes_get_size(bytes) > LARGEST_ROSTER) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The file is past the limit of %d MiB."),
                LARGEST_ROSTER >> 20);
    return NULL;
  }
  g_autoptr(GError) failure = NULL;
  g_autofree char *text = mz_answer_decode(bytes, encoding, &failure);
  if (text != NULL)
    return mz_roster_read(text, notes, error);
  if (g_error_matches(failure, MZ_ERROR, MZ_ERROR_UNCLEAR))
    g_set_error(error, MZ_ERROR, MZ_ERROR_UNCLEAR,
                _("The roster is not %s text. Choose its encoding, such as GB18030 or Big5."),
                encoding != NULL ? encoding : "UTF-8");
  else
    g_propagate_error(error, g_steal_pointer(&failure));
  return NULL;
}
