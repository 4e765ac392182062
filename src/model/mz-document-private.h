/* What the document's files share. */
#pragma once

#include "mz-document-jobs.h"
#include "mz-document-kind.h"
#include "mz-document-puzzle.h"
#include "mz-draft-files.h"
#include "mz-generate.h"
#include "mz-scenario.h"

typedef struct MzJob MzJob;

struct _MzDocument {
  GObject parent_instance;
  MzHistory *history;
  gboolean in_stroke;
  MzOptions options[MZ_KIND_COUNT];
  MzKind kind;       /* as last announced */
  guint given;       /* as in MzMazeFile */
  JsonObject *extra; /* likewise */
  MzScenario *scenario;
  MzMaze scenario_map; /* as it was opened */
  char *name;          /* for a document with no path; or NULL */
  char *path;
  const MzFormat *format;
  char *stamp; /* tells whether the file has changed on disk */
  guint64 saved_revision;
  MzJob *job; /* the one under way, which its GTask owns; or NULL */
  gboolean locked;
  MzGeneration *generation;
  guint64 generation_step;
  MzRecipe recipe;
  guint64 recipe_revision;
  MzShuffle shuffle;
};

void mz_document_announce(MzDocument *self, MzChange change);

/* Announces a change of the file, the job or what is saved. */
void mz_document_announce_state(MzDocument *self);

/* Emits "failed", unless the error is NULL. */
void mz_document_report_failure(MzDocument *self, const GError *error);

/* Announces one more part of a stroke. */
void mz_document_continue_stroke(MzDocument *self, MzChange change);

/* As one undo step, unless it is the very world that the document has. It announces nothing. */
void mz_document_replace(MzDocument *self, const MzWorld *world);

/* A job that makes a new world, and locks the old one meanwhile. */
typedef struct {
  const char *activity;
  gboolean is_quick; /* and so needs no thread */
  /* On any thread. It is given a snapshot of the document's world, to replace. */
  gboolean (*make)(gpointer data, MzWorld **world, MzProgress *progress, GError **error);
  /* On the main thread, after a success. NULL takes the world as one undo step. */
  void (*apply)(gpointer data, MzDocument *self, const MzWorld *world);
  gpointer data;
  GDestroyNotify free; /* or NULL */
} MzRemake;

void mz_document_remake_async(MzDocument *self, MzRemake remake, GAsyncReadyCallback callback,
                              gpointer data);

/* The callback for a job that nobody waits for, whose failure it reports. */
void mz_document_end_edit(GObject *self, GAsyncResult *result, gpointer data);

/* Everything that a .maze file would hold. */
MzMazeFile *mz_document_take_snapshot(MzDocument *self);
MzOrigin mz_document_dup_origin(MzDocument *self);

/* Loads a draft, and emits "restored" with its ID just before the world changes. */
void mz_document_restore_async(MzDocument *self, const char *id, GAsyncReadyCallback callback,
                               gpointer data);

void mz_document_set_recipe(MzDocument *self, const MzRecipe *recipe);

/* Does nothing unless a generation is being watched. */
void mz_document_end_generation(MzDocument *self, gboolean keep);
