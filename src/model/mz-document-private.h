/* What mz-document.c and mz-document-jobs.c share. */
#pragma once

#include "mz-document.h"
#include "mz-maze-file.h"

typedef struct MzJob MzJob;

struct _MzDocument {
  GObject parent_instance;
  MzHistory *history;
  gboolean in_stroke;
  MzOptions options;
  guint given;       /* as in MzMazeFile */
  JsonObject *extra; /* likewise */
  char *path;
  const MzFormat *format;
  guint64 saved_revision;
  MzJob *job; /* the one under way, which its GTask owns; or NULL */
  gboolean locked;
};

void mz_document_announce(MzDocument *self, MzChange change);

/* Announces a change of the file, the job or what is saved. */
void mz_document_announce_state(MzDocument *self);
