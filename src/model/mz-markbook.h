/* Mark mode: the answers that were added, each with its mark. While its "active" property is on,
 * the marks follow the document and the properties "strict" and "any-notation", and the lineup
 * replays the chosen answer beside a right run.
 *
 * With a class, each student has their own problem, and choosing a row makes a copy of that the
 * document. While it is active, a change of the rules goes to every student's. Any other change of
 * the document leaves the class as it is, and turns "active" off.
 *
 * It emits "changed", and "remark" or "failed" with a sentence for the user. */
#pragma once

#include "mz-class-folder.h"
#include "mz-marking.h"
#include "mz-player.h"

#define MZ_TYPE_MARKBOOK (mz_markbook_get_type())
G_DECLARE_FINAL_TYPE(MzMarkbook, mz_markbook, MZ, MARKBOOK, GObject)

MzMarkbook *mz_markbook_new(MzPlayer *player);
gboolean mz_markbook_is_active(MzMarkbook *self);

/* MzAnswers, each in place of any from the same file. It chooses the first by name. */
void mz_markbook_add(MzMarkbook *self, const GPtrArray *answers);
void mz_markbook_clear(MzMarkbook *self);
guint mz_markbook_count_answers(MzMarkbook *self);

/* Replaces the document without a question. */
void mz_markbook_open_class(MzMarkbook *self, const MzClassFolder *folder, const char *name);
void mz_markbook_close_class(MzMarkbook *self);
/* NULL if there is no class. */
const char *mz_markbook_get_class_name(MzMarkbook *self);

/* Whether the document is a student's problem, as it was set. */
gboolean mz_markbook_shows_student(MzMarkbook *self);

typedef enum {
  MZ_SHOWING_PROBLEM,
  MZ_SHOWING_NOTHING,      /* the chosen answer is nobody's, so it has no problem */
  MZ_SHOWING_UNSAVED_WORK, /* which a student's problem would replace */
} MzShowing;

/* What the document is to the chosen row. */
MzShowing mz_markbook_get_showing(MzMarkbook *self);
/* Replaces such work without a question. */
void mz_markbook_show_problem(MzMarkbook *self);

/* The rows are in the order of the class, or else of the answers' names. Each is good until the
 * next "changed". */
guint mz_markbook_count(MzMarkbook *self);
const MzMarked *mz_markbook_get(MzMarkbook *self, guint index);

/* The row's student, or NULL. */
const char *mz_markbook_get_student(MzMarkbook *self, const MzMarked *row);
/* That, or else the name of its answer. */
const char *mz_markbook_get_name(MzMarkbook *self, const MzMarked *row);

/* One is chosen whenever there are any. `index` may be NULL. */
const MzMarked *mz_markbook_get_chosen(MzMarkbook *self, guint *index);
void mz_markbook_choose(MzMarkbook *self, guint index);

/* Does nothing if the answer has gone meanwhile. */
void mz_markbook_correct(MzMarkbook *self, const MzAnswer *answer, const MzCorrection *correction);
/* The chosen row must have an answer. */
void mz_markbook_remove_chosen(MzMarkbook *self);

/* Undoes the latest removal or clearing that has not been undone. */
gboolean mz_markbook_can_put_back(MzMarkbook *self);
void mz_markbook_put_back(MzMarkbook *self);

/* Pasted text has no file to be added from again. */
gboolean mz_markbook_has_unexported_paste(MzMarkbook *self);
void mz_markbook_note_export(MzMarkbook *self);

/* Whether there are answers, and each has its mark. Only then is there a CSV, in which
 * a student with no answer is unread and has no file. */
gboolean mz_markbook_is_complete(MzMarkbook *self);
GBytes *mz_markbook_write_csv(MzMarkbook *self);
