#include "mz-lines.h"

#include "mz-error.h"
#include "mz-grid.h"
#include "mz-memory.h"
#include "mz-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_LINES = 4 * MZ_MAX_SIDE, /* leaves room for prose around the tallest maze */
  QUOTE_CHARACTERS = 40,
  MAX_QUOTES = 3,
  HEAD_BYTES = 512 * 1024, /* several of the longest rows */
  WORD_LETTERS = 3,
  SAMPLE_BYTES = 256, /* enough of a line to tell prose from cells */
};

gboolean mz_lines_prefix_error(GError **error, int number) {
  g_prefix_error(error, _("Line %d: "), number);
  return FALSE;
}

gboolean mz_lines_fail(GError **error, int number, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(MZ_ERROR, MZ_ERROR_INVALID, format, arguments));
  va_end(arguments);
  return mz_lines_prefix_error(error, number);
}

const char *mz_lines_get_text(GBytes *bytes, gsize *size) {
  const char *text = g_bytes_get_data(bytes, size);
  if (*size < 3 || memcmp(text, "\xef\xbb\xbf", 3) != 0)
    return *size > 0 ? text : "";
  *size -= 3;
  return text + 3;
}

static gboolean check_utf8(const char *text, gsize size, const char *advice, GError **error) {
  const char *end = NULL;
  if (g_utf8_validate_len(text, size, &end))
    return TRUE;
  int number = 1;
  for (const char *at = text; at < end; at++)
    number += *at == '\n';
  if (size >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0))
    g_set_error(error, MZ_ERROR, MZ_ERROR_UNCLEAR, _("The text is UTF-16. %s"), advice);
  else
    g_set_error(error, MZ_ERROR, MZ_ERROR_UNCLEAR, _("This is not UTF-8 text (byte 0x%02X). %s"),
                (guint)(guchar)*end, advice);
  return mz_lines_prefix_error(error, number);
}

static GBytes *convert(GBytes *bytes, const char *encoding, GError **error) {
  gsize size = 0;
  const char *text = g_bytes_get_data(bytes, &size);
  /* A byte can become three, in a buffer that doubles. */
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, 4 * size, error))
    return NULL;
  g_autoptr(GError) cause = NULL;
  g_autofree char *converted =
      g_convert(size > 0 ? text : "", (gssize)size, "UTF-8", encoding, NULL, &size, &cause);
  if (converted != NULL && g_utf8_validate_len(converted, size, NULL))
    return g_bytes_new_take(g_steal_pointer(&converted), size);
  g_set_error(error, MZ_ERROR, MZ_ERROR_UNCLEAR,
              g_error_matches(cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)
                  ? _("“%s” is not a known encoding, such as UTF-16, GB18030 or Big5.")
                  : _("The text is not in the encoding “%s”."),
              encoding);
  return NULL;
}

GBytes *mz_lines_decode(GBytes *bytes, const char *encoding, GError **error) {
  if (encoding != NULL)
    return convert(bytes, encoding, error);
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  const char *advice = _("Choose its encoding, such as UTF-16, GB18030 or Big5.");
  return check_utf8(text, size, advice, error) ? g_bytes_ref(bytes) : NULL;
}

static MzLine trim(const char *start, const char *end, int number) {
  while (end > start && end[-1] == '\r')
    end--;
  const char *last = end;
  while (last > start && g_ascii_isspace(last[-1]))
    last--;
  return (MzLine){start, (int)(last - start), (int)(end - last), number};
}

gboolean mz_line_reader_init(MzLineReader *reader, GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  *reader = (MzLineReader){text, text + size, memchr(text, '\n', size) != NULL ? '\n' : '\r', 1};
  return check_utf8(text, size, _("If it is text, save it as UTF-8."), error);
}

gboolean mz_line_reader_next(MzLineReader *reader, MzLine *line) {
  while (reader->text < reader->end && (*reader->text == '\n' || *reader->text == '\r'))
    reader->number += *reader->text++ == reader->newline;
  const char *text = reader->text;
  if (text >= reader->end)
    return FALSE;
  const char *found = memchr(text, reader->newline, (gsize)(reader->end - text));
  reader->text = found != NULL ? found : reader->end;
  *line = trim(text, reader->text, reader->number);
  return TRUE;
}

GArray *mz_lines_split(GBytes *bytes, GError **error) {
  MzLineReader reader;
  if (!mz_line_reader_init(&reader, bytes, error))
    return NULL;
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(MzLine));
  MzLine line;
  while (mz_line_reader_next(&reader, &line)) {
    if (lines->len == MAX_LINES) {
      g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                  _("The file has too many lines for the limit of %s cells a side."),
                  MZ_COUNT(MZ_MAX_SIDE));
      return NULL;
    }
    g_array_append_vals(lines, &line, 1);
  }
  return g_steal_pointer(&lines);
}

GBytes *mz_lines_get_head(GBytes *bytes) {
  gsize size = 0;
  const char *text = g_bytes_get_data(bytes, &size);
  if (size <= HEAD_BYTES)
    return g_bytes_ref(bytes);
  return g_bytes_new_from_bytes(bytes, 0, (gsize)(g_utf8_prev_char(text + HEAD_BYTES) - text));
}

GArray *mz_lines_split_head(GBytes *bytes) {
  g_autoptr(GBytes) head = mz_lines_get_head(bytes);
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(MzLine));
  MzLineReader reader;
  MzLine line;
  if (mz_line_reader_init(&reader, head, NULL))
    while (mz_line_reader_next(&reader, &line))
      g_array_append_vals(lines, &line, 1);
  return lines;
}

gboolean mz_line_has_word(const MzLine *line) {
  int letters = 0;
  gunichar previous = 0;
  const char *const end = line->text + MIN(line->length, SAMPLE_BYTES);
  for (const char *at = line->text; at < end; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);
    if (!g_unichar_isalpha(character))
      letters = 0;
    else if (character != previous)
      letters += g_unichar_iswide(character) ? 2 : 1;
    if (letters >= WORD_LETTERS)
      return TRUE;
    previous = character;
  }
  return FALSE;
}

char *mz_line_quote(const MzLine *line) {
  GString *quote = g_string_new(NULL);
  const char *at = line->text;
  const char *const end = at + line->length;
  for (int i = 0; i < QUOTE_CHARACTERS && at < end; i++, at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);
    g_string_append_unichar(quote, g_unichar_isprint(character) ? character : ' ');
  }
  return g_string_free(g_string_append(quote, at < end ? "…" : ""), FALSE);
}

void mz_line_note_skipped(const MzLine *line, GPtrArray *notes) {
  g_autofree char *quote = mz_line_quote(line);
  if (notes->len < MAX_QUOTES)
    g_ptr_array_add(notes, g_strdup_printf(_("Line %d, “%s”, was not read as part of the maze."),
                                           line->number, quote));
  else if (notes->len == MAX_QUOTES)
    g_ptr_array_add(notes, g_strdup(_("More text around the maze was left out.")));
}

gboolean mz_lines_end_xml(GMarkupParseContext *context, GError **cause, GError **error) {
  const gboolean is_parsed = *cause == NULL;
  if (is_parsed && g_markup_parse_context_end_parse(context, cause))
    return TRUE;
  if ((*cause)->domain == MZ_ERROR) {
    g_propagate_error(error, g_steal_pointer(cause));
    return FALSE;
  }
  int line = 0;
  g_markup_parse_context_get_position(context, &line, NULL);
  return mz_lines_fail(error, line, "%s",
                       is_parsed ? _("The file is cut short: its XML does not end.")
                                 : _("This is not valid XML."));
}
