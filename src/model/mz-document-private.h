/* What the document's files share. */
#pragma once

#include "mz-document-jobs.h"
#include "mz-draft-files.h"
#include "mz-generate.h"
#include "mz-maze-file.h"

typedef struct MzJob MzJob;

struct _MzDocument {
  GObject parent_instance;
  MzHistory *history;
  gboolean in_stroke;
  MzOptions options;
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
};

void mz_document_announce(MzDocument *self, MzChange change);

/* Announces a change of the file, the job or what is saved. */
void mz_document_announce_state(MzDocument *self);

/* Emits "failed", unless the error is NULL. */
void mz_document_report_failure(MzDocument *self, const GError *error);

/* Locks the maze while the task makes `maze`, which it owns, and then takes that as one undo step.
 */
void mz_document_replace_async(MzDocument *self, MzTask task, const MzMaze *maze,
                               GAsyncReadyCallback callback, gpointer data);

/* Everything that a .maze file would hold. */
MzMazeFile *mz_document_take_snapshot(MzDocument *self);
MzOrigin mz_document_dup_origin(MzDocument *self);

/* Loads a draft, and emits "restored" with its ID just before the maze changes. */
void mz_document_restore_async(MzDocument *self, const char *id, GAsyncReadyCallback callback,
                               gpointer data);

void mz_document_set_recipe(MzDocument *self, const MzRecipe *recipe);

/* Does nothing unless a generation is being watched. */
void mz_document_end_generation(MzDocument *self, gboolean keep);
