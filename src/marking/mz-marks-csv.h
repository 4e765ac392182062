/* Marks as CSV, one row for each answer. Scripts read these columns, so new ones go at the end. */
#pragma once

#include "mz-grader.h"

/* The heading. Where each student has their own problem, a last column names the student. */
void mz_marks_csv_begin(GString *csv, gboolean has_students);

/* `student` is NULL if there is no such column, and empty for an answer that is nobody's. */
void mz_marks_csv_append(GString *csv, const char *file, const char *student, const MzMark *mark);
