#include "mz-marks-csv.h"

#include "mz-text.h"

void mz_marks_csv_begin(GString *csv, gboolean has_students) {
  g_string_append(csv, "file,correct,first_wrong,reason,verdict,steps,right_steps");
  g_string_append(csv, has_students ? ",student\n" : "\n");
}

/* These columns are always quoted. */
static void append_text(GString *csv, const char *text) {
  g_autoptr(GString) field = g_string_new(NULL);
  mz_text_append_csv(field, text);
  g_string_append_printf(csv, *field->str == '"' ? "%s" : "\"%s\"", field->str);
}

void mz_marks_csv_append(GString *csv, const char *file, const char *student, const MzMark *mark) {
  append_text(csv, file);
  g_string_append_printf(csv, ",%s,%s,", mark->grade == MZ_GRADE_RIGHT ? "true" : "false",
                         mark->first_wrong > 0 ? MZ_DECIMAL(mark->first_wrong, 0) : "");
  append_text(csv, mark->reason);
  g_string_append_printf(csv, ",%s,%u,%u", mz_grade_get_id(mark->grade), mark->steps,
                         mark->right_steps);
  if (student != NULL)
    append_text(g_string_append_c(csv, ','), student);
  g_string_append_c(csv, '\n');
}
