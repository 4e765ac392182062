#include "mz-markbook.h"

#include "mz-mark-replay.h"
#include "mz-marks-csv.h"
#include "mz-prose.h"

#include <glib/gi18n.h>
#include <string.h>

struct _MzMarkbook {
  GObject parent_instance;
  MzPlayer *player;
  MzDocument *document; /* the player's */
  gboolean active;
  MzGrading grading;

  GPtrArray *answers;     /* of MzMarked */
  GPtrArray *absentees;   /* an MzMarked with no answer for each student */
  GPtrArray *rows;        /* some of those two, in order */
  GPtrArray *removals;    /* an array of MzAnswers for each, the latest last */
  gboolean has_new_paste; /* since the last export */
  MzMarked *chosen;
  gboolean is_shown;     /* the document and the lineup are those of the chosen row */
  GCancellable *marking; /* of the answers that have no mark, in their order; or NULL */

  char *class_name;
  GArray *class;  /* of MzAssignment; empty if there is none */
  guint student;  /* whose problem the document is, or MZ_NO_STUDENT */
  guint incoming; /* whose it is about to be, likewise */
};

G_DEFINE_FINAL_TYPE(MzMarkbook, mz_markbook, G_TYPE_OBJECT)

enum {
  PROP_ACTIVE = 1,
  PROP_STRICT,
  PROP_ANY_NOTATION,
};

static guint changed_signal;
static guint remark_signal;
static guint failed_signal;

static MzAssignment *get_assignment(MzMarkbook *self, guint student) {
  return &g_array_index(self->class, MzAssignment, student);
}

/* Showing */

static void show_problem(MzMarkbook *self, guint student) {
  const MzAssignment *assignment = get_assignment(self, student);
  self->incoming = student;
  mz_document_begin(self->document, assignment->world, &assignment->options, assignment->student);
  self->incoming = MZ_NO_STUDENT;
}

/* Whose problem the document should be. For an answer that is nobody's, anyone's will do. */
static guint find_wanted_student(MzMarkbook *self) {
  if (self->chosen != NULL && self->chosen->student != MZ_NO_STUDENT)
    return self->chosen->student;
  return self->class->len > 0 && self->student == MZ_NO_STUDENT ? 0 : self->student;
}

static void show_chosen(MzMarkbook *self) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  const MzMarked *row = self->chosen;
  if (!self->active || self->is_shown || !mz_document_is_editable(self->document))
    return;
  self->is_shown = TRUE;
  if (find_wanted_student(self) != self->student && !mz_document_is_modified(self->document))
    show_problem(self, find_wanted_student(self));
  if (row == NULL || row->mark == NULL || row->mark->script == NULL ||
      row->student != self->student) {
    mz_lineup_replay(lineup, NULL);
    return;
  }
  g_auto(MzReplay) own = mz_mark_replay_answer(row->mark, mz_markbook_get_name(self, row));
  g_auto(MzReplay) right = mz_mark_replay_right_run(
      row->mark, mz_document_get_options(self->document)->algorithm, self->grading.strict);
  mz_lineup_replay(lineup, (MzReplay[]){own, right});
  mz_player_seek(self->player, row->mark->first_wrong > 0 ? row->mark->first_wrong : MZ_LAST_STEP);
}

static void choose(MzMarkbook *self, MzMarked *row) {
  self->chosen = row;
  self->is_shown = FALSE;
  show_chosen(self);
  g_signal_emit(self, changed_signal, 0);
}

/* The rows */

/* Answers that are nobody's come first, as they need a look. */
static int compare_rows(gconstpointer a, gconstpointer b) {
  const MzMarked *first = *(MzMarked *const *)a;
  const MzMarked *second = *(MzMarked *const *)b;
  if (first->student != second->student)
    return first->student + 1 < second->student + 1 ? -1 : 1;
  return strcmp(first->answer->order, second->answer->order);
}

/* `wanted` is chosen if it has a row, and else the nearest to it. It may be NULL. */
static void list_rows(MzMarkbook *self, MzMarked *wanted, guint nearest) {
  g_autofree gboolean *has_answered = g_new0(gboolean, self->class->len + 1);
  g_ptr_array_set_size(self->rows, 0);
  for (guint i = 0; i < self->answers->len; i++) {
    MzMarked *row = self->answers->pdata[i];
    g_ptr_array_add(self->rows, row);
    has_answered[MIN(row->student, self->class->len)] = TRUE;
  }
  for (guint i = 0; i < self->class->len; i++)
    if (!has_answered[i])
      g_ptr_array_add(self->rows, self->absentees->pdata[i]);
  g_ptr_array_sort(self->rows, compare_rows);
  if (!g_ptr_array_find(self->rows, wanted, NULL))
    wanted = self->rows->len > 0 ? self->rows->pdata[MIN(nearest, self->rows->len - 1)] : NULL;
  choose(self, wanted);
}

/* Marking */

static void on_marked(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
  g_autoptr(GPtrArray) results = mz_marking_run_finish(result);
  if (results == NULL) /* the book may then be gone */
    return;
  MzMarkbook *self = data;
  g_clear_object(&self->marking);
  for (guint i = 0, next = 0; i < self->answers->len; i++) {
    MzMarked *row = self->answers->pdata[i];
    if (row->mark != NULL)
      continue;
    MzMarked *found = results->pdata[next++];
    row->student = found->student;
    row->mark = g_steal_pointer(&found->mark);
  }
  list_rows(self, self->chosen, 0);
}

static void stop_marking(MzMarkbook *self) {
  g_cancellable_cancel(self->marking);
  g_clear_object(&self->marking);
}

/* Follows any change of the answers or of their marks. */
static void update(MzMarkbook *self, MzMarked *wanted, guint nearest) {
  stop_marking(self);
  g_autoptr(GPtrArray) unmarked = g_ptr_array_new();
  for (guint i = 0; i < self->answers->len && self->active; i++) {
    const MzMarked *row = self->answers->pdata[i];
    if (row->mark == NULL)
      g_ptr_array_add(unmarked, row->answer);
  }
  if (unmarked->len > 0) {
    g_autoptr(GArray) shared = mz_assignments_new();
    mz_assignments_add(shared, NULL, mz_document_get_world(self->document),
                       mz_document_get_options(self->document));
    self->marking = g_cancellable_new();
    mz_marking_run_async(self->class->len > 0 ? self->class : shared, unmarked, self->grading,
                         self->marking, on_marked, self);
  }
  list_rows(self, wanted, nearest);
}

static void mark_again(MzMarkbook *self) {
  for (guint i = 0; i < self->answers->len; i++)
    g_clear_pointer(&((MzMarked *)self->answers->pdata[i])->mark, mz_mark_free);
  update(self, self->chosen, 0);
}

/* The class */

static void forget_class(MzMarkbook *self) {
  if (self->chosen != NULL && self->chosen->answer == NULL)
    self->chosen = NULL;
  g_ptr_array_set_size(self->rows, 0);
  g_ptr_array_set_size(self->absentees, 0);
  g_array_set_size(self->class, 0);
  g_clear_pointer(&self->class_name, g_free);
  self->student = MZ_NO_STUDENT;
  for (guint i = 0; i < self->answers->len; i++)
    ((MzMarked *)self->answers->pdata[i])->student = MZ_NO_STUDENT;
}

void mz_markbook_open_class(MzMarkbook *self, const MzClassFolder *folder, const char *name) {
  forget_class(self);
  self->class_name = g_strdup(name);
  for (guint i = 0; i < folder->names->len; i++) {
    const MzMazeFile *file = folder->files->pdata[i];
    g_autoptr(MzWorld) world = mz_maze_file_dup_world(file);
    mz_assignments_add(self->class, folder->names->pdata[i], world, &file->options);
    g_ptr_array_add(self->absentees, g_memdup2(&(MzMarked){.student = i}, sizeof(MzMarked)));
  }
  show_problem(self, 0);
  mark_again(self);
}

void mz_markbook_close_class(MzMarkbook *self) {
  forget_class(self);
  mark_again(self);
}

const char *mz_markbook_get_class_name(MzMarkbook *self) {
  return self->class_name;
}

gboolean mz_markbook_shows_student(MzMarkbook *self) {
  return self->student != MZ_NO_STUDENT;
}

MzShowing mz_markbook_get_showing(MzMarkbook *self) {
  if (!self->active || self->class->len == 0)
    return MZ_SHOWING_PROBLEM;
  const MzMarked *row = self->chosen;
  if (row != NULL && row->student == MZ_NO_STUDENT && row->mark != NULL)
    return MZ_SHOWING_NOTHING;
  return self->student == MZ_NO_STUDENT && mz_document_is_modified(self->document)
             ? MZ_SHOWING_UNSAVED_WORK
             : MZ_SHOWING_PROBLEM;
}

void mz_markbook_show_problem(MzMarkbook *self) {
  if (find_wanted_student(self) != self->student)
    show_problem(self, find_wanted_student(self));
  choose(self, self->chosen);
}

static void share_rules(MzMarkbook *self) {
  const MzOptions *rules = mz_document_get_options(self->document);
  const guint changed = mz_options_compare(rules, &get_assignment(self, self->student)->options);
  for (guint i = 0; i < self->class->len; i++) {
    MzOptions *options = &get_assignment(self, i)->options;
    for (MzOption option = 0; option < MZ_OPTION_COUNT && options->kind == rules->kind; option++)
      if (changed & MZ_OPTION_BIT(option))
        mz_options_copy_one(options, rules, option);
  }
}

/* The document has become something other than a problem of the class. */
static void step_aside(MzMarkbook *self) {
  const gboolean was_students = self->student != MZ_NO_STUDENT;
  self->student = MZ_NO_STUDENT;
  if (self->active) {
    g_object_set(self, "active", FALSE, NULL);
    g_signal_emit(self, remark_signal, 0,
                  _("The class is still open in Mark, with its problems and marks unchanged."));
  } else if (was_students) {
    g_signal_emit(self, changed_signal, 0);
  }
}

static void on_document_changed(MzMarkbook *self, MzChange change) {
  if (self->incoming != MZ_NO_STUDENT && change == MZ_CHANGE_DOCUMENT)
    self->student = self->incoming;
  if (self->incoming != MZ_NO_STUDENT || change == MZ_CHANGE_SETTLED)
    return;
  const gboolean is_for_class =
      self->active && self->student != MZ_NO_STUDENT && change == MZ_CHANGE_OPTIONS;
  if (is_for_class)
    share_rules(self);
  if (self->class->len > 0 && !is_for_class)
    step_aside(self);
  else if (self->rows->len > 0)
    mark_again(self);
}

/* The object */

static gboolean *find_field(MzMarkbook *self, guint id) {
  if (id == PROP_ACTIVE)
    return &self->active;
  return id == PROP_STRICT ? &self->grading.strict : &self->grading.any_notation;
}

static void mz_markbook_get_property(GObject *object, guint id, GValue *value,
                                     GParamSpec *property G_GNUC_UNUSED) {
  g_value_set_boolean(value, *find_field(MZ_MARKBOOK(object), id));
}

static void mz_markbook_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *property) {
  MzMarkbook *self = MZ_MARKBOOK(object);
  if (*find_field(self, id) == g_value_get_boolean(value))
    return;
  *find_field(self, id) = g_value_get_boolean(value);
  if (!self->active)
    mz_lineup_replay(mz_player_get_lineup(self->player), NULL);
  g_object_notify_by_pspec(object, property);
  if (id == PROP_ACTIVE)
    update(self, self->chosen, 0);
  else
    mark_again(self);
}

static void mz_markbook_finalize(GObject *object) {
  MzMarkbook *self = MZ_MARKBOOK(object);
  stop_marking(self);
  g_ptr_array_unref(self->removals);
  g_ptr_array_unref(self->rows);
  g_ptr_array_unref(self->absentees);
  g_ptr_array_unref(self->answers);
  g_array_unref(self->class);
  g_free(self->class_name);
  g_object_unref(self->player);
  G_OBJECT_CLASS(mz_markbook_parent_class)->finalize(object);
}

static guint add_signal(const char *name, guint sentences) {
  return g_signal_new(name, MZ_TYPE_MARKBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                      sentences, G_TYPE_STRING);
}

static void mz_markbook_class_init(MzMarkbookClass *class) {
  static const char *const names[] = {
      [PROP_ACTIVE] = "active", [PROP_STRICT] = "strict", [PROP_ANY_NOTATION] = "any-notation"};
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = mz_markbook_get_property;
  object_class->set_property = mz_markbook_set_property;
  object_class->finalize = mz_markbook_finalize;
  for (guint id = PROP_ACTIVE; id < G_N_ELEMENTS(names); id++)
    g_object_class_install_property(
        object_class, id,
        g_param_spec_boolean(names[id], NULL, NULL, id == PROP_ANY_NOTATION,
                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  changed_signal = add_signal("changed", 0);
  remark_signal = add_signal("remark", 1);
  failed_signal = add_signal("failed", 1);
}

static void mz_markbook_init(MzMarkbook *self) {
  self->grading.any_notation = TRUE;
  self->answers = g_ptr_array_new_with_free_func((GDestroyNotify)mz_marked_free);
  self->absentees = g_ptr_array_new_with_free_func((GDestroyNotify)mz_marked_free);
  self->rows = g_ptr_array_new();
  self->removals = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  self->class = mz_assignments_new();
  self->student = self->incoming = MZ_NO_STUDENT;
}

MzMarkbook *mz_markbook_new(MzPlayer *player) {
  MzMarkbook *self = g_object_new(MZ_TYPE_MARKBOOK, NULL);
  self->player = g_object_ref(player);
  self->document = mz_player_get_document(player);
  /* After the window has withdrawn its remarks on the old document. */
  g_signal_connect_object(self->document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  /* A row that was chosen while a job had the document locked is shown afterwards. */
  g_signal_connect_object(self->document, "state-changed", G_CALLBACK(show_chosen), self,
                          G_CONNECT_SWAPPED);
  return self;
}

gboolean mz_markbook_is_active(MzMarkbook *self) {
  return self->active;
}

/* The answers */

static void set_answer(MzMarked *row, const MzAnswer *answer) {
  g_clear_pointer(&row->answer, mz_answer_unref);
  g_clear_pointer(&row->mark, mz_mark_free);
  row->answer = mz_answer_ref(answer);
}

void mz_markbook_add(MzMarkbook *self, const GPtrArray *answers) {
  g_autoptr(GHashTable) by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < self->answers->len; i++) {
    MzMarked *row = self->answers->pdata[i];
    if (row->answer->path != NULL)
      g_hash_table_insert(by_path, g_strdup(row->answer->path), row);
  }
  MzMarked *first = NULL;
  for (guint i = 0; i < answers->len; i++) {
    const MzAnswer *answer = answers->pdata[i];
    MzMarked *row = answer->path != NULL ? g_hash_table_lookup(by_path, answer->path) : NULL;
    if (row == NULL) {
      row = g_memdup2(&(MzMarked){.student = MZ_NO_STUDENT}, sizeof *row);
      g_ptr_array_add(self->answers, row);
    }
    set_answer(row, answer);
    self->has_new_paste |= answer->path == NULL;
    if (first == NULL || strcmp(answer->order, first->answer->order) < 0)
      first = row;
  }
  update(self, first, 0);
}

static void remember_removal(MzMarkbook *self, MzMarked *const *rows, guint count) {
  GPtrArray *answers = g_ptr_array_new_with_free_func((GDestroyNotify)mz_answer_unref);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add(answers, mz_answer_ref(rows[i]->answer));
  g_ptr_array_add(self->removals, answers);
}

gboolean mz_markbook_can_put_back(MzMarkbook *self) {
  return self->removals->len > 0;
}

void mz_markbook_put_back(MzMarkbook *self) {
  g_autoptr(GPtrArray) answers = g_ptr_array_steal_index(self->removals, self->removals->len - 1);
  mz_markbook_add(self, answers);
}

gboolean mz_markbook_has_unexported_paste(MzMarkbook *self) {
  for (guint i = 0; i < self->answers->len && self->has_new_paste; i++)
    if (((const MzMarked *)self->answers->pdata[i])->answer->path == NULL)
      return TRUE;
  return FALSE;
}

void mz_markbook_note_export(MzMarkbook *self) {
  self->has_new_paste = FALSE;
}

void mz_markbook_clear(MzMarkbook *self) {
  remember_removal(self, (MzMarked *const *)self->answers->pdata, self->answers->len);
  g_ptr_array_set_size(self->answers, 0);
  update(self, NULL, 0);
}

guint mz_markbook_count_answers(MzMarkbook *self) {
  return self->answers->len;
}

guint mz_markbook_count(MzMarkbook *self) {
  return self->rows->len;
}

const MzMarked *mz_markbook_get(MzMarkbook *self, guint index) {
  g_assert(index < self->rows->len);
  return self->rows->pdata[index];
}

const char *mz_markbook_get_student(MzMarkbook *self, const MzMarked *row) {
  return row->student != MZ_NO_STUDENT ? get_assignment(self, row->student)->student : NULL;
}

const char *mz_markbook_get_name(MzMarkbook *self, const MzMarked *row) {
  const char *student = mz_markbook_get_student(self, row);
  return student != NULL ? student : row->answer->name;
}

const MzMarked *mz_markbook_get_chosen(MzMarkbook *self, guint *index) {
  if (index != NULL && !g_ptr_array_find(self->rows, self->chosen, index))
    *index = 0;
  return self->chosen;
}

void mz_markbook_choose(MzMarkbook *self, guint index) {
  choose(self, (MzMarked *)mz_markbook_get(self, index));
}

void mz_markbook_remove_chosen(MzMarkbook *self) {
  guint index = 0;
  mz_markbook_get_chosen(self, &index);
  remember_removal(self, &self->chosen, 1);
  g_ptr_array_remove(self->answers, self->chosen);
  update(self, NULL, index);
}

static void keep_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer answer,
                           GCancellable *cancellable G_GNUC_UNUSED) {
  GError *error = NULL;
  if (mz_answer_keep_correction(answer, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void on_kept(GObject *self, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  g_autoptr(GError) error = NULL;
  if (g_task_propagate_boolean(G_TASK(result), &error))
    return;
  g_autoptr(GString) message =
      g_string_new(_("The correction will be lost when the window closes."));
  mz_prose_add(message, "%s", error->message);
  g_signal_emit(self, failed_signal, 0, message->str);
}

void mz_markbook_correct(MzMarkbook *self, const MzAnswer *answer, const MzCorrection *correction) {
  for (guint i = 0; i < self->answers->len; i++) {
    MzMarked *row = self->answers->pdata[i];
    if (row->answer != answer)
      continue;
    MzAnswer *corrected = mz_answer_correct(answer, correction);
    g_autoptr(GTask) task = g_task_new(self, NULL, on_kept, NULL);
    g_task_set_task_data(task, corrected, (GDestroyNotify)mz_answer_unref);
    g_task_run_in_thread(task, keep_in_thread);
    set_answer(row, corrected);
    update(self, row, 0);
    return;
  }
}

gboolean mz_markbook_is_complete(MzMarkbook *self) {
  return self->active && self->answers->len > 0 && self->marking == NULL;
}

GBytes *mz_markbook_write_csv(MzMarkbook *self) {
  const gboolean has_class = self->class->len > 0;
  GString *csv = g_string_new("\xef\xbb\xbf"); /* by which Excel knows UTF-8 */
  mz_marks_csv_begin(csv, has_class);
  for (guint i = 0; i < self->rows->len; i++) {
    const MzMarked *row = self->rows->pdata[i];
    const char *student = mz_markbook_get_student(self, row);
    g_autofree char *reason =
        row->answer == NULL ? g_strdup_printf(_("There is no answer from %s"), student) : NULL;
    g_autoptr(MzMark) missing = reason != NULL ? mz_mark_new_unread(reason) : NULL;
    mz_marks_csv_append(csv, missing != NULL ? "" : row->answer->name,
                        has_class && student == NULL ? "" : student,
                        missing != NULL ? missing : row->mark);
  }
  return g_string_free_to_bytes(csv);
}
