#include "mz-fields.h"

#include <string.h>

typedef struct {
  MzCuts cut; /* 0 for a character of a name */
  int length;
  MzArrow arrow;
} Mark;

static gboolean starts_with(const char *at, const char *end, const char *text) {
  return (gsize)(end - at) >= strlen(text) && memcmp(at, text, strlen(text)) == 0;
}

static Mark read_rare_mark(const char *at, const char *end) {
  static const struct {
    const char *text;
    MzCuts cut;
    MzArrow arrow;
  } marks[] = {
      {"<->", MZ_CUT_ARROW, MZ_ARROW_BOTH},    {"<-->", MZ_CUT_ARROW, MZ_ARROW_BOTH},
      {"<--", MZ_CUT_ARROW, MZ_ARROW_LEFT},    {"<-", MZ_CUT_ARROW, MZ_ARROW_LEFT},
      {"-->", MZ_CUT_ARROW, MZ_ARROW_RIGHT},   {"->", MZ_CUT_ARROW, MZ_ARROW_RIGHT},
      {"--", MZ_CUT_ARROW, MZ_ARROW_BOTH},     {"→", MZ_CUT_ARROW, MZ_ARROW_RIGHT},
      {"←", MZ_CUT_ARROW, MZ_ARROW_LEFT},      {"↔", MZ_CUT_ARROW, MZ_ARROW_BOTH},
      {"\u00a0", MZ_CUT_SPACE, MZ_ARROW_NONE}, {"\u3000", MZ_CUT_SPACE, MZ_ARROW_NONE},
      {"，", MZ_CUT_COMMA, MZ_ARROW_NONE},     {"、", MZ_CUT_COMMA, MZ_ARROW_NONE},
      {"；", MZ_CUT_SEMICOLON, MZ_ARROW_NONE}, {"：", MZ_CUT_COLON, MZ_ARROW_NONE},
      {"＝", MZ_CUT_EQUALS, MZ_ARROW_NONE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
    if (*at == *marks[i].text && starts_with(at, end, marks[i].text))
      return (Mark){marks[i].cut, (int)strlen(marks[i].text), marks[i].arrow};
  return (Mark){0, g_utf8_skip[(guchar)*at], MZ_ARROW_NONE};
}

static inline Mark read_mark(const char *at, const char *end) {
  static const guint8 cuts[128] = {
      [' '] = MZ_CUT_SPACE,     ['\t'] = MZ_CUT_TAB,    [','] = MZ_CUT_COMMA,
      [';'] = MZ_CUT_SEMICOLON, ['='] = MZ_CUT_EQUALS,  [':'] = MZ_CUT_COLON,
      ['('] = MZ_CUT_BRACKET,   [')'] = MZ_CUT_BRACKET, ['['] = MZ_CUT_BRACKET,
      [']'] = MZ_CUT_BRACKET,   ['{'] = MZ_CUT_BRACKET, ['}'] = MZ_CUT_BRACKET,
  };
  const guchar byte = (guchar)*at;
  if (byte >= 0x80 || byte == '-' || byte == '<')
    return read_rare_mark(at, end);
  return (Mark){cuts[byte], 1, MZ_ARROW_NONE};
}

/* A tab is a blank unless it alone parts the columns. */
static MzCuts get_blanks(MzCuts cuts) {
  return (cuts & MZ_CUT_TAB) && !(cuts & MZ_CUT_SPACE) ? MZ_CUT_SPACE : MZ_CUT_SPACE | MZ_CUT_TAB;
}

/* Returns the kinds of blank that it passed. */
static inline MzCuts pass_blanks(const char **at, const char *end, MzCuts blanks) {
  MzCuts passed = 0;
  for (Mark mark; *at < end && ((mark = read_mark(*at, end)).cut & blanks); *at += mark.length)
    passed |= mark.cut;
  return passed;
}

static inline void append(MzField *field, gsize *length, const char *text, int bytes) {
  for (int i = 0; *length <= MZ_NAME_SIZE && i < bytes; i++)
    field->text[*length + i] = text[i];
  *length += *length <= MZ_NAME_SIZE ? bytes : 0;
}

/* Inside the quotes, a doubled one stands for itself. They count only round the whole field. */
static gboolean take_quoted(MzCutter *self, MzCuts cuts, MzField *field) {
  const gboolean is_curly = starts_with(self->at, self->end, "“");
  if (!is_curly && *self->at != '"' && *self->at != '\'')
    return FALSE;
  const char *close = is_curly ? "”" : (*self->at == '"' ? "\"" : "'");
  gsize length = 0;
  for (const char *at = g_utf8_next_char(self->at); at < self->end; at = g_utf8_next_char(at)) {
    if (is_curly && starts_with(at, self->end, "“"))
      return FALSE;
    if (starts_with(at, self->end, close) && !starts_with(at += strlen(close), self->end, close)) {
      const char *next = at;
      const MzCuts blanks = pass_blanks(&next, self->end, get_blanks(cuts));
      if (next < self->end && !((blanks | read_mark(next, self->end).cut) & cuts))
        return FALSE;
      field->text[length] = '\0';
      self->at = at;
      return TRUE;
    }
    append(field, &length, at, g_utf8_skip[(guchar)*at]);
  }
  return FALSE;
}

static void take_bare(MzCutter *self, MzCuts cuts, MzField *field) {
  gsize length = 0;
  gsize filled = 0;
  for (Mark mark; self->at < self->end && !((mark = read_mark(self->at, self->end)).cut & cuts);
       self->at += mark.length) {
    append(field, &length, self->at, mark.length);
    if (!(mark.cut & (MZ_CUT_SPACE | MZ_CUT_TAB)))
      filled = length;
  }
  field->text[filled] = '\0';
}

gboolean mz_cutter_take(MzCutter *cutter, MzCuts cuts, MzField *field) {
  if (cuts & MZ_CUT_SPACE)
    cuts |= MZ_CUT_TAB;
  field->text[0] = '\0';
  field->is_quoted = FALSE;
  cutter->arrow = MZ_ARROW_NONE;
  pass_blanks(&cutter->at, cutter->end, get_blanks(cuts));
  if (cutter->at == cutter->end)
    return FALSE;
  field->is_quoted = take_quoted(cutter, cuts, field);
  if (!field->is_quoted)
    take_bare(cutter, cuts, field);
  const MzCuts blanks = pass_blanks(&cutter->at, cutter->end, get_blanks(cuts));
  const Mark mark = cutter->at < cutter->end ? read_mark(cutter->at, cutter->end) : (Mark){0};
  if (mark.cut & cuts) {
    cutter->at += mark.length;
    cutter->arrow = mark.arrow;
  }
  cutter->seen |= (mark.cut & cuts) ? mark.cut : blanks;
  return TRUE;
}

gboolean mz_cutter_take_filled(MzCutter *cutter, MzCuts cuts, MzField *field) {
  while (mz_cutter_take(cutter, cuts, field))
    if (field->text[0] != '\0')
      return TRUE;
  return FALSE;
}

MzCuts mz_cuts_get_firmest(MzCuts seen) {
  return seen & MZ_CUTS_FIRM ? 1U << (g_bit_storage(seen & MZ_CUTS_FIRM) - 1) : MZ_CUT_SPACE;
}

MzCuts mz_fields_find_separator(const MzLine *line) {
  MzCutter cutter = mz_cutter_new(line);
  for (MzField field; mz_cutter_take(&cutter, MZ_CUTS_PLAIN, &field);)
    continue;
  return mz_cuts_get_firmest(cutter.seen);
}

gboolean mz_fields_is_word(const char *text, const char *words) {
  const gsize length = strlen(text);
  for (const char *word = words; *word != '\0'; word = strchr(word, ' ') + 1)
    if (strcspn(word, " ") == length && g_ascii_strncasecmp(word, text, length) == 0)
      return TRUE;
  return FALSE;
}

/* Later in a line, a # needs blanks round it, as a name may be “Room #2”. */
static const char *find_comment(const char *text, const char *end) {
  const char *first = text;
  pass_blanks(&first, end, MZ_CUT_SPACE | MZ_CUT_TAB);
  if (first == end || *first == '#' || starts_with(first, end, "//"))
    return text;
  if (memchr(first, '#', (gsize)(end - first)) == NULL)
    return end;
  gboolean is_quoted = FALSE;
  for (const char *at = first; at < end; at++) {
    is_quoted ^= *at == '"';
    if (*at == '#' && !is_quoted && g_ascii_isspace(at[-1]) && (at + 1 == end || at[1] == ' '))
      return at;
  }
  return end;
}

static void trim(MzLine *line) {
  const char *end = find_comment(line->text, line->text + line->length);
  while (end > line->text) {
    const char *last = g_utf8_prev_char(end);
    if (read_mark(last, end).cut & MZ_CUTS_PLAIN)
      end = last;
    else if (last - line->text >= 2 && memcmp(last - 1, "\"\"", 2) == 0 && strchr(",;\t", last[-2]))
      end = last - 2;
    else
      break;
  }
  while (line->text < end && *line->text == ' ')
    line->text++;
  line->length = (int)(end - line->text);
}

gboolean mz_fields_next_line(MzLineReader *reader, MzLine *line) {
  while (mz_line_reader_next(reader, line)) {
    trim(line);
    if (line->length >= 2 && line->text[0] == '"' &&
        memchr(line->text + 1, '"', (gsize)line->length - 1) == line->text + line->length - 1) {
      line->text++;
      line->length -= 2;
      trim(line);
    }
    if (line->length > 0)
      return TRUE;
  }
  return FALSE;
}
