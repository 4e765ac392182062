#include "mz-document-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MzDocument, mz_document, G_TYPE_OBJECT)

static guint changed_signal;
static guint state_signal;
static guint failed_signal;

static void mz_document_finalize(GObject *object) {
  MzDocument *self = MZ_DOCUMENT(object);
  mz_history_free(self->history);
  g_clear_pointer(&self->extra, json_object_unref);
  g_clear_pointer(&self->scenario, mz_scenario_free);
  mz_maze_clear(&self->scenario_map);
  g_clear_pointer(&self->generation, mz_generation_free);
  g_free(self->name);
  g_free(self->path);
  g_free(self->stamp);
  G_OBJECT_CLASS(mz_document_parent_class)->finalize(object);
}

static void mz_document_class_init(MzDocumentClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_document_finalize;
  /* The world or the options changed, as an MzChange says. */
  changed_signal = g_signal_new("changed", MZ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
  /* Anything may have changed: follows every "changed", and comes alone for saves and jobs. */
  state_signal = g_signal_new("state-changed", MZ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
  /* An edit, undo or redo was not made, for the reason given. */
  failed_signal = g_signal_new("failed", MZ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new("restored", MZ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void mz_document_init(MzDocument *self) {
  for (MzKind kind = 0; kind < MZ_KIND_COUNT; kind++)
    self->options[kind] = mz_options_default_for(kind);
}

const MzDocumentKind *mz_document_kind_get(MzKind kind) {
  static const MzDocumentKind *const kinds[MZ_KIND_COUNT] = {
      [MZ_KIND_GRID] = &mz_document_kind_maze,
      [MZ_KIND_GRAPH] = &mz_document_kind_graph,
      [MZ_KIND_PUZZLE] = &mz_document_kind_puzzle,
  };
  return kinds[kind];
}

gboolean mz_world_complete(MzWorld **world, MzProgress *progress, GError **error) {
  const MzDocumentKind *kind = mz_document_kind_get(mz_world_get_kind(*world));
  return kind->complete == NULL || kind->complete(world, progress, error);
}

MzDocument *mz_document_new(const MzWorld *world, const MzOptions *options) {
  MzDocument *self = g_object_new(MZ_TYPE_DOCUMENT, NULL);
  g_autoptr(MzWorld) whole = mz_world_ref(world);
  mz_world_complete(&whole, NULL, NULL);
  self->history = mz_history_new(whole);
  self->kind = mz_world_get_kind(world);
  self->options[self->kind] = *options;
  return self;
}

void mz_document_announce_state(MzDocument *self) {
  g_signal_emit(self, state_signal, 0);
}

void mz_document_announce(MzDocument *self, MzChange change) {
  const MzKind kind = mz_world_get_kind(mz_document_get_world(self));
  if (change != MZ_CHANGE_DOCUMENT) /* which comes with options */
    self->options[kind] = mz_document_get_options_for(self, kind);
  self->kind = kind;
  g_signal_emit(self, changed_signal, 0, change);
  mz_document_announce_state(self);
}

MzMazeFile *mz_document_take_snapshot(MzDocument *self) {
  MzMazeFile *file = mz_maze_file_new_for(mz_document_get_world(self));
  file->options = *mz_document_get_options(self);
  file->given = self->given;
  file->extra = self->extra != NULL ? json_object_ref(self->extra) : NULL;
  return file;
}

MzOrigin mz_document_dup_origin(MzDocument *self) {
  return (MzOrigin){g_strdup(self->path), self->format, g_strdup(self->stamp),
                    mz_document_is_modified(self)};
}

const MzWorld *mz_document_get_world(MzDocument *self) {
  return mz_history_get_world(self->history);
}

MzWorld *mz_document_dup_world(MzDocument *self) {
  return mz_world_ref(mz_document_get_world(self));
}

MzKind mz_document_get_kind(MzDocument *self) {
  return self->kind;
}

const MzOptions *mz_document_get_options(MzDocument *self) {
  return &self->options[self->kind];
}

MzOptions mz_document_get_options_for(MzDocument *self, MzKind kind) {
  MzOptions options = self->options[kind];
  const guint algorithm = mz_options_get_chosen(mz_document_get_options(self), MZ_OPTION_ALGORITHM);
  if (mz_option_offers(MZ_OPTION_ALGORITHM, algorithm, kind))
    mz_options_choose(&options, MZ_OPTION_ALGORITHM, algorithm);
  return options;
}

void mz_document_set_options(MzDocument *self, const MzOptions *options) {
  if (options->kind != self->kind || mz_options_equal(mz_document_get_options(self), options))
    return;
  self->options[self->kind] = *options;
  mz_document_announce(self, MZ_CHANGE_OPTIONS);
}

const char *mz_document_get_path(MzDocument *self) {
  return self->path;
}

gboolean mz_document_can_save_in_place(MzDocument *self) {
  return self->format == &mz_format_maze;
}

gboolean mz_document_has_reading(MzDocument *self) {
  return self->format != NULL && (self->format->takes & ~MZ_TAKES_ENCODING) != 0;
}

char *mz_document_dup_name(MzDocument *self) {
  if (self->path != NULL)
    return g_filename_display_basename(self->path);
  return g_strdup(self->name != NULL ? self->name : _("Untitled"));
}

gboolean mz_document_is_modified(MzDocument *self) {
  return mz_history_get_revision(self->history) != self->saved_revision;
}

gboolean mz_document_is_editable(MzDocument *self) {
  return !self->locked;
}

void mz_document_report_failure(MzDocument *self, const GError *error) {
  if (error != NULL)
    g_signal_emit(self, failed_signal, 0, error->message);
}

void mz_document_continue_stroke(MzDocument *self, MzChange change) {
  self->in_stroke = TRUE;
  mz_document_announce(self, change);
}

void mz_document_replace(MzDocument *self, const MzWorld *world) {
  const MzWorld *old = mz_document_get_world(self);
  if (world != old)
    mz_history_replace(self->history, world, mz_document_kind_get(self->kind)->measure(old));
  mz_history_commit(self->history);
}

void mz_document_settle(MzDocument *self) {
  if (!self->in_stroke)
    return;
  self->in_stroke = FALSE;
  mz_history_commit(self->history);
  mz_document_announce(self, MZ_CHANGE_SETTLED);
}

void mz_document_take_back_stroke(MzDocument *self) {
  if (!self->in_stroke)
    return;
  g_autoptr(GError) error = NULL;
  mz_history_cancel(self->history, &error);
  mz_history_commit(self->history); /* the stroke stands if it could not be taken back */
  self->in_stroke = FALSE;
  mz_document_announce(self, MZ_CHANGE_WORLD);
  mz_document_report_failure(self, error);
}

gboolean mz_document_can_undo(MzDocument *self) {
  return !self->locked && mz_history_can_undo(self->history);
}

gboolean mz_document_can_redo(MzDocument *self) {
  return !self->locked && mz_history_can_redo(self->history);
}

void mz_document_undo(MzDocument *self) {
  mz_document_settle(self);
  g_autoptr(GError) error = NULL;
  if (!self->locked && mz_history_undo(self->history, &error))
    mz_document_announce(self, MZ_CHANGE_WORLD);
  mz_document_report_failure(self, error);
}

void mz_document_redo(MzDocument *self) {
  mz_document_settle(self);
  g_autoptr(GError) error = NULL;
  if (!self->locked && mz_history_redo(self->history, &error))
    mz_document_announce(self, MZ_CHANGE_WORLD);
  mz_document_report_failure(self, error);
}

gboolean mz_document_is_in_stroke(MzDocument *self) {
  return self->in_stroke;
}
