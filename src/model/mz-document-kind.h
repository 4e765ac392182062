/* What a document must know of each kind of world. Each kind has a file of its own, which fills in
 * this table and has its edits, and a line in mz-document.c. */
#pragma once

#include "mz-format.h"

typedef struct {
  const MzWorldMethods *methods;
  const MzFormat *text_format; /* for the clipboard */
  /* The bytes that it holds, roughly. */
  gsize (*measure)(const MzWorld *world);
  /* For the title, such as "31 × 21". */
  char *(*describe_size)(const MzWorld *world);
  /* A small one, well within a frame. NULL if memory runs out. */
  MzWorld *(*make_random)(guint64 seed, GError **error);
  /* Gives it whatever it lacks to be shown. It blocks, and may run on any thread. Or NULL. */
  gboolean (*complete)(MzWorld **world, MzProgress *progress, GError **error);
  /* Where the world has estimates of its own: what they are like, and a sentence on their flaw
   * or "". It returns NULL if it has none, or if that is not quick to tell and `space`, which may
   * be NULL, does not know. The field may be NULL too. */
  char *(*judge)(const MzWorld *world, const MzSpace *space, MzEstimates *verdict);
} MzDocumentKind;

extern const MzDocumentKind mz_document_kind_maze;
extern const MzDocumentKind mz_document_kind_graph;
extern const MzDocumentKind mz_document_kind_puzzle;

const MzDocumentKind *mz_document_kind_get(MzKind kind);

/* As `complete`, for any kind. */
gboolean mz_world_complete(MzWorld **world, MzProgress *progress, GError **error);
