#include "mz-draft.h"

#include "mz-document-private.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  DELAY_MILLISECONDS = 1000,
  LARGE_WORLD_DELAY_MILLISECONDS = 3000,
  RETRY_MILLISECONDS = 5000,
  PROBATION_MILLISECONDS = 3000, /* after which a restored draft has done no harm */
};

struct _MzDraft {
  GObject parent_instance;
  MzDocument *document;
  char *id;
  gboolean on_disk;
  gboolean stale; /* the document has changed since the last write began */
  gboolean busy;  /* a write or a removal is under way; there is only ever one */
  gboolean discarded;
  gboolean failing;
  guint timeout;
  guint probation; /* a timeout, while the draft is marked */
  GTask *keeping;
};

G_DEFINE_FINAL_TYPE(MzDraft, mz_draft, G_TYPE_OBJECT)

static guint failed_signal;
static guint recovered_signal;
static guint chores_under_way;

typedef enum {
  CHORE_WRITE,
  CHORE_REMOVE,
  CHORE_UNMARK,
} ChoreKind;

typedef struct {
  ChoreKind kind;
  char *id;
  MzMazeFile *file;
  MzOrigin origin;
} Chore;

static void chore_free(gpointer data) {
  Chore *chore = data;
  g_clear_pointer(&chore->file, mz_maze_file_free);
  mz_origin_clear(&chore->origin);
  g_free(chore->id);
  g_free(chore);
}

static void work_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable G_GNUC_UNUSED) {
  const Chore *chore = data;
  GError *error = NULL;
  if (chore->kind == CHORE_REMOVE)
    mz_draft_files_remove(chore->id);
  else if (chore->kind == CHORE_UNMARK)
    mz_draft_files_mark(chore->id, FALSE);
  else
    mz_draft_files_write(chore->id, chore->file, &chore->origin, &error);
  if (error == NULL)
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void on_task_done(GObject *task G_GNUC_UNUSED) {
  chores_under_way--;
}

static void run_chore(Chore chore, MzDraft *owner, GAsyncReadyCallback callback) {
  g_autoptr(GTask) task = g_task_new(owner, NULL, callback, NULL);
  chores_under_way++;
  g_signal_connect(task, "notify::completed", G_CALLBACK(on_task_done), NULL);
  g_task_set_task_data(task, g_memdup2(&chore, sizeof chore), chore_free);
  g_task_run_in_thread(task, work_in_thread);
}

static void end_probation(MzDraft *self) {
  if (self->probation == 0)
    return;
  g_clear_handle_id(&self->probation, g_source_remove);
  run_chore((Chore){.kind = CHORE_UNMARK, .id = g_strdup(self->id)}, NULL, NULL);
}

static void review(MzDraft *self);

static void on_chore_done(GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  MzDraft *self = MZ_DRAFT(source);
  g_autoptr(GError) error = NULL;
  self->busy = FALSE;
  if (!g_task_propagate_boolean(G_TASK(result), &error))
    g_prefix_error(&error, "%s ", _("No draft of your work could be kept."));
  const gboolean is_news = error != NULL && !self->failing;
  if (error == NULL && self->failing && self->on_disk)
    g_signal_emit(self, recovered_signal, 0, _("A draft of your work is being kept again."));
  self->failing = error != NULL;
  self->stale |= self->failing;

  if (self->keeping != NULL && (error != NULL || !self->stale || self->discarded)) {
    g_autoptr(GTask) keeping = g_steal_pointer(&self->keeping);
    if (error != NULL)
      g_task_return_error(keeping, g_steal_pointer(&error));
    else
      g_task_return_boolean(keeping, TRUE);
    if (self->discarded || self->failing)
      review(self);
    return;
  }
  if (is_news)
    g_signal_emit(self, failed_signal, 0, error->message);
  review(self);
}

static void start_chore(MzDraft *self, gboolean write) {
  Chore chore = {.kind = write ? CHORE_WRITE : CHORE_REMOVE, .id = g_strdup(self->id)};
  if (write) {
    chore.file = mz_document_take_snapshot(self->document);
    chore.origin = mz_document_dup_origin(self->document);
  }
  g_clear_handle_id(&self->timeout, g_source_remove);
  self->on_disk = write;
  self->stale = !write;
  self->busy = TRUE;
  run_chore(chore, self, on_chore_done);
}

static void on_timeout(gpointer data) {
  MzDraft *self = data;
  self->timeout = 0;
  start_chore(self, TRUE);
}

/* Starts whatever brings the disk in line with the document. */
static void review(MzDraft *self) {
  if (self->busy)
    return;
  if (self->keeping != NULL) {
    start_chore(self, !self->discarded);
  } else if (self->discarded || !mz_document_is_modified(self->document)) {
    g_clear_handle_id(&self->timeout, g_source_remove);
    if (self->on_disk)
      start_chore(self, FALSE);
  } else if (self->stale && self->timeout == 0) {
    const gboolean small =
        mz_world_measure(mz_document_get_world(self->document),
                         mz_document_get_options(self->document), NULL) <= MZ_SMALL_GRID;
    const guint delay = small ? DELAY_MILLISECONDS : LARGE_WORLD_DELAY_MILLISECONDS;
    self->timeout =
        g_timeout_add_once(self->failing ? RETRY_MILLISECONDS : delay, on_timeout, self);
  }
}

static void on_document_changed(MzDraft *self) {
  self->stale = TRUE;
  review(self);
}

static void mz_draft_finalize(GObject *object) {
  MzDraft *self = MZ_DRAFT(object);
  g_clear_handle_id(&self->timeout, g_source_remove);
  end_probation(self);
  g_object_unref(self->document);
  g_free(self->id);
  G_OBJECT_CLASS(mz_draft_parent_class)->finalize(object);
}

static void mz_draft_class_init(MzDraftClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_draft_finalize;
  failed_signal = g_signal_new("failed", MZ_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
  recovered_signal = g_signal_new("recovered", MZ_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void mz_draft_init(MzDraft *self) {
  self->id = g_uuid_string_random();
}

MzDraft *mz_draft_new(MzDocument *document) {
  MzDraft *self = g_object_new(MZ_TYPE_DRAFT, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "state-changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

void mz_draft_keep_async(MzDraft *self, GAsyncReadyCallback callback, gpointer data) {
  g_return_if_fail(self->keeping == NULL);
  self->keeping = g_task_new(self, NULL, callback, data);
  self->stale = TRUE;
  end_probation(self);
  review(self);
}

gboolean mz_draft_keep_finish(MzDraft *self, GAsyncResult *result, GError **error) {
  g_return_val_if_fail(g_task_is_valid(result, self), FALSE);
  return g_task_propagate_boolean(G_TASK(result), error);
}

void mz_draft_discard(MzDraft *self) {
  self->discarded = TRUE;
  review(self);
}

void mz_draft_wait_for_all(void) {
  while (chores_under_way > 0)
    g_main_context_iteration(NULL, TRUE);
}

GStrv mz_draft_list(void) {
  g_autofree char *path = mz_draft_files_get_folder();
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
  for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
    if (g_str_has_suffix(name, ".maze")) {
      g_autofree char *id = g_strndup(name, strlen(name) - strlen(".maze"));
      g_strv_builder_add(ids, id);
    }
  }
  return g_strv_builder_end(ids);
}

gboolean mz_draft_is_set_aside(const char *id) {
  return mz_draft_files_is_marked(id);
}

void mz_draft_remove(const char *id) {
  run_chore((Chore){.kind = CHORE_REMOVE, .id = g_strdup(id)}, NULL, NULL);
}

char *mz_draft_find_original(const char *id) {
  g_auto(MzOrigin) origin = mz_draft_files_read_origin(id);
  return g_steal_pointer(&origin.path);
}

/* Only a draft that has come back is this one's to rewrite or remove. */
static void take_over(MzDraft *self, const char *id) {
  g_free(self->id);
  self->id = g_strdup(id);
  self->on_disk = TRUE;
  self->probation =
      g_timeout_add_once(PROBATION_MILLISECONDS, (GSourceOnceFunc)end_probation, self);
}

void mz_draft_restore_async(MzDraft *self, const char *id, GAsyncReadyCallback callback,
                            gpointer data) {
  g_signal_connect_object(self->document, "restored", G_CALLBACK(take_over), self,
                          G_CONNECT_SWAPPED);
  mz_document_restore_async(self->document, id, callback, data);
}
