#include "mz-class.h"

#include "mz-error.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  NUMBER_DIGITS = 5 /* at least, in a student number: more than in a year */
};

typedef struct {
  char *name;
  char *whole;  /* these are folded */
  char *number; /* NULL unless the name has one */
  char *rest;
} Student;

struct MzClass {
  guint count;
  Student students[];
};

typedef enum {
  SIGN_OTHER,
  SIGN_LETTER,
  SIGN_DIGIT,
  SIGN_WORD, /* of a script that is written without spaces */
} Sign;

static Sign classify(gunichar character) {
  if (g_unichar_isdigit(character))
    return SIGN_DIGIT;
  if (!g_unichar_isalnum(character) && !g_unichar_ismark(character))
    return SIGN_OTHER;
  return g_unichar_iswide(character) ? SIGN_WORD : SIGN_LETTER;
}

/* Words in lower case, each after a space. With `humps`, a capital inside a word has a caret before
 * it, as it may begin another. */
static char *fold(const char *text, gboolean humps) {
  g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
  g_autoptr(GString) words = g_string_new(NULL);
  gunichar previous = ' ';
  for (const char *at = normal; *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);
    const Sign sign = classify(character);
    if (g_unichar_type(character) == G_UNICODE_FORMAT)
      continue;
    if (sign == SIGN_WORD || (sign != SIGN_OTHER && sign != classify(previous)))
      g_string_append_c(words, ' ');
    else if (humps && g_unichar_isupper(character) && g_unichar_islower(previous))
      g_string_append_c(words, '^');
    if (sign != SIGN_OTHER)
      g_string_append_unichar(words, character);
    previous = character;
  }
  return g_utf8_casefold(words->str, -1);
}

char *mz_class_fold_name(const char *name) {
  return fold(name, FALSE);
}

static Student make_student(const char *name) {
  Student student = {.name = g_strdup(name), .whole = fold(name, FALSE)};
  for (const char *word = student.whole; word != NULL && *word != '\0' && student.number == NULL;
       word = strchr(word + 1, ' ')) {
    const gsize digits = strspn(word + 1, "0123456789");
    if (digits < NUMBER_DIGITS)
      continue;
    student.number = g_strndup(word, 1 + digits);
    student.rest =
        g_strdup_printf("%.*s%s", (int)(word - student.whole), student.whole, word + 1 + digits);
  }
  return student;
}

MzClass *mz_class_new(const GPtrArray *names) {
  MzClass *class = g_malloc(sizeof(MzClass) + names->len * sizeof(Student));
  class->count = names->len;
  for (guint i = 0; i < names->len; i++)
    class->students[i] = make_student(names->pdata[i]);
  return class;
}

void mz_class_free(MzClass *class) {
  for (guint i = 0; i < class->count; i++) {
    g_free(class->students[i].name);
    g_free(class->students[i].whole);
    g_free(class->students[i].number);
    g_free(class->students[i].rest);
  }
  g_free(class);
}

static gboolean is_gap(char byte) {
  return byte == ' ' || byte == '^' || byte == '\0';
}

/* Whether the name stands at this gap. Its words may be run together, but not its numbers. */
static gboolean stands_at(const char *name, const char *at, gboolean *is_exact) {
  *is_exact = TRUE;
  for (; *name != '\0'; name++) {
    at += *at == '^' && *name != ' ';
    if (*name != ' ' ? *at == *name : is_gap(*at) && *at != '\0')
      at++;
    else if (*name != ' ' || g_ascii_isdigit(name[1]))
      return FALSE;
    else
      *is_exact = FALSE;
  }
  return is_gap(*at);
}

/* 0 unless the file's name, whose extension begins at `end`, holds this name. More letters score
 * higher, and then the same spacing. */
static guint score(const char *name, const char *file, const char *end) {
  guint best = 0;
  gboolean is_exact = FALSE;
  for (const char *at = file; name != NULL && *name != '\0' && at < end; at++)
    if (is_gap(*at) && stands_at(name, at, &is_exact))
      best = MAX(best, 1U + (is_exact ? 1 : 0));
  for (const char *at = name; best > 0 && *at != '\0'; at = g_utf8_next_char(at))
    best += *at != ' ' ? 2 : 0;
  return best;
}

/* The best so far, and one that is as good. */
typedef struct {
  guint score;
  const Student *first;
  const Student *second;
} Lead;

static void enter(Lead *lead, const Student *student, guint points) {
  if (points > lead->score)
    *lead = (Lead){points, student, NULL};
  else if (points > 0 && points == lead->score)
    lead->second = student;
}

static gboolean has_number_like(const char *file, const char *number) {
  for (const char *at = strchr(file, ' '); at != NULL; at = strchr(at + 1, ' '))
    if (1 + strspn(at + 1, "0123456789") == strlen(number))
      return TRUE;
  return FALSE;
}

/* A number and a name that belong to two students are a tie, and a name beside a stranger's number
 * is nobody's. */
static Lead match_parts(const MzClass *class, const char *file, const char *end) {
  Lead numbers = {0};
  Lead rests = {0};
  for (const Student *student = class->students; student < class->students + class->count;
       student++) {
    enter(&numbers, student, MIN(score(student->number, file, end), 1));
    enter(&rests, student, score(student->rest, file, end));
  }
  if (numbers.first == NULL)
    return rests.first != NULL && has_number_like(file, rests.first->number) ? (Lead){0} : rests;
  if (score(numbers.first->rest, file, end) < rests.score)
    numbers.second = rests.first;
  return numbers;
}

gboolean mz_class_match(const MzClass *class, const char *path, guint *student, GError **error) {
  g_autofree char *base = g_filename_display_basename(path);
  g_autofree char *file = fold(base, TRUE);
  const char *dot = strrchr(base, '.');
  g_autofree char *extension = fold(dot != NULL && g_ascii_isalpha(dot[1]) ? dot : "", TRUE);
  const char *end = file + strlen(file) - MIN(strlen(extension), strlen(file));
  Lead lead = {0};
  for (guint i = 0; i < class->count; i++)
    enter(&lead, &class->students[i], score(class->students[i].whole, file, end));
  if (lead.first == NULL)
    lead = match_parts(class, file, end);
  if (lead.first == NULL)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_UNCLEAR,
                        _("The file’s name holds no student’s name. Rename it."));
  else if (lead.second != NULL)
    g_set_error(error, MZ_ERROR, MZ_ERROR_UNCLEAR,
                _("The file’s name fits both “%s” and “%s”. Rename it."), lead.first->name,
                lead.second->name);
  else
    *student = (guint)(lead.first - class->students);
  return lead.first != NULL && lead.second == NULL;
}
