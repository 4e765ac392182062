#include "mz-class.h"

#include "mz-error.h"
#include "mz-prose.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  NUMBER_DIGITS = 5,        /* at least, in a student number: more than in a year */
  STEPS_TO_A_RIGHT_ONE = 5, /* or more, in an answer that has next to nothing right */
  MOST_TRIES = 1000,        /* of answers against classmates' problems */
  BYTES_FOR_A_TRY = 4096,   /* a longer answer counts as several */
};

typedef struct {
  char *name;
  char *whole;  /* these are folded */
  char *number; /* NULL unless the name has one */
  char *rest;
  GStrv words;   /* of the rest, each folded and without accents */
  guint letters; /* in those */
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

/* Latin letters lose their accents, and each apostrophe becomes this text. */
static char *make_plain(const char *text, const char *apostrophe) {
  g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
  GString *plain = g_string_new(NULL);
  for (const char *at = normal; *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);
    g_autofree char *own = g_utf8_substring(at, 0, 1);
    g_autofree char *ascii =
        g_unichar_get_script(character) == G_UNICODE_SCRIPT_LATIN ? g_str_to_ascii(own, "C") : NULL;
    if (g_utf8_strchr("'’‘ʼ`´", -1, character) != NULL)
      g_string_append(plain, apostrophe);
    else
      g_string_append(plain, ascii != NULL && g_ascii_isalpha(*ascii) ? ascii : own);
  }
  return g_string_free(plain, FALSE);
}

/* A short number stays with the word before it, as in "Student 10". */
static void list_words(Student *student) {
  g_autofree char *plain = make_plain(student->name, "'");
  g_auto(GStrv) parts = g_regex_split_simple("[0-9]{5,}|[\\s,_]+(?![0-9])", plain, 0, 0);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  for (char **part = parts; *part != NULL; part++) {
    g_autofree char *word = fold(*part, FALSE);
    if (*word != '\0')
      g_strv_builder_add(words, word);
    for (const char *at = word; *at != '\0'; at = g_utf8_next_char(at))
      student->letters += *at != ' ';
  }
  student->words = g_strv_builder_end(words);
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
  list_words(&student);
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
    g_strfreev(class->students[i].words);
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

/* Where the extension begins in `file`, which is `base` folded. */
static const char *find_end(const char *base, const char *file) {
  const char *dot = strrchr(base, '.');
  g_autofree char *extension = fold(dot != NULL && g_ascii_isalpha(dot[1]) ? dot : "", TRUE);
  return file + strlen(file) - MIN(strlen(extension), strlen(file));
}

/* In any order, and each as often as the name has it. */
static gboolean holds_words(const Student *student, const char *file, const char *end) {
  for (char **word = student->words; *word != NULL; word++) {
    int lacking = 0;
    gboolean is_exact = FALSE;
    for (char **other = word; *other != NULL; other++)
      lacking += g_str_equal(*other, *word);
    for (const char *at = file; at < end; at++)
      lacking -= is_gap(*at) && stands_at(*word, at, &is_exact);
    if (lacking > 0)
      return FALSE;
  }
  return student->letters > 0;
}

/* Without accents, apostrophes and the order of words, a longer name that fits ties with the lead.
 * If there is no lead, every name that fits is as good as another. */
static void match_loosely(const MzClass *class, const char *base, Lead *lead) {
  g_autofree char *plain = make_plain(base, "");
  g_autofree char *file = fold(plain, TRUE);
  const char *end = find_end(plain, file);
  const Student *exact = lead->first;
  if (exact != NULL && score(exact->number, file, end) > 0)
    return;
  for (const Student *student = class->students; student < class->students + class->count;
       student++) {
    if (!holds_words(student, file, end))
      continue;
    if (exact != NULL && student->letters > exact->letters)
      lead->second = student;
    else if (exact == NULL && (student->number == NULL || !has_number_like(file, student->number)))
      enter(lead, student, 1);
  }
}

gboolean mz_class_match(const MzClass *class, const char *path, guint *student, GError **error) {
  g_autofree char *base = g_filename_display_basename(path);
  g_autofree char *file = fold(base, TRUE);
  const char *end = find_end(base, file);
  Lead lead = {0};
  for (guint i = 0; i < class->count; i++)
    enter(&lead, &class->students[i], score(class->students[i].whole, file, end));
  if (lead.first == NULL)
    lead = match_parts(class, file, end);
  if (lead.second == NULL)
    match_loosely(class, base, &lead);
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

/* The name of a classmate for whose problem the answer is wholly right, or NULL. */
static const char *find_owner(MzClassmates *classmates, guint student, const char *text) {
  for (guint i = 0; i < classmates->class->count && classmates->tries < MOST_TRIES; i++) {
    classmates->tries += 1 + strlen(text) / BYTES_FOR_A_TRY;
    g_autoptr(MzGrader) grader = i != student ? classmates->make_grader(classmates->data, i) : NULL;
    g_autoptr(MzMark) mark = grader != NULL ? mz_grader_mark(grader, text, NULL) : NULL;
    if (mark != NULL && mark->grade == MZ_GRADE_RIGHT)
      return classmates->class->students[i].name;
  }
  return NULL;
}

MzMark *mz_class_review(MzClassmates *classmates, guint student, const char *text, MzMark *mark) {
  if (mark->grade != MZ_GRADE_WRONG || mark->steps == 0 || mz_mixup_is_known(&mark->looks_like) ||
      2 * mark->right_steps > mark->steps)
    return mark;
  const char *owner = find_owner(classmates, student, text);
  if (owner == NULL && mark->first_wrong > 1 &&
      mark->right_steps * STEPS_TO_A_RIGHT_ONE > mark->steps)
    return mark;
  g_autoptr(MzMark) wrong = mark;
  g_autoptr(GString) reason = g_string_new(NULL);
  mz_prose_add(reason, _("Little in it fits the problem for “%s”, so it may be another student’s."),
               classmates->class->students[student].name);
  const gsize gist = reason->len;
  if (owner != NULL)
    mz_prose_add(reason, _("It is wholly right for “%s”."), owner);
  else
    mz_prose_add(reason, "%s", wrong->reason);
  MzMark *unread = mz_mark_new_unread(reason->str);
  unread->gist = gist;
  return unread;
}
