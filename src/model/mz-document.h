/* The world being edited, of any kind, with its search options, its undo history and its file. The
 * edits are in mz-document-maze.h and mz-document-graph.h. */
#pragma once

#include "mz-history.h"

#include <gio/gio.h>

/* Work on a grid of up to this many cells takes about a millisecond, and needs no thread. */
enum {
  MZ_SMALL_GRID = 1 << 17
};

/* The argument of the "changed" signal. */
typedef enum {
  MZ_CHANGE_STROKE,  /* part of a stroke */
  MZ_CHANGE_NUDGE,   /* part of one that a finished search follows, such as a dragged end */
  MZ_CHANGE_SETTLED, /* a stroke is over; nothing else changed */
  MZ_CHANGE_WORLD,   /* anything in the world, its size and its kind included */
  MZ_CHANGE_OPTIONS,
  MZ_CHANGE_DOCUMENT, /* another world altogether was opened or begun */
} MzChange;

#define MZ_TYPE_DOCUMENT (mz_document_get_type())
G_DECLARE_FINAL_TYPE(MzDocument, mz_document, MZ, DOCUMENT, GObject)

/* The options are of the world's kind. */
MzDocument *mz_document_new(const MzWorld *world, const MzOptions *options);

/* Good until the next change. A graph's nodes all have positions. */
const MzWorld *mz_document_get_world(MzDocument *self);
/* A snapshot. While one is held, the next edit must copy the world. */
MzWorld *mz_document_dup_world(MzDocument *self);
MzKind mz_document_get_kind(MzDocument *self);

/* Those for the world's kind. Each kind keeps its own, but the algorithm goes along to any kind
 * that has it. */
const MzOptions *mz_document_get_options(MzDocument *self);
/* What they would be for a world of this kind. */
MzOptions mz_document_get_options_for(MzDocument *self, MzKind kind);

/* Options are saved with the world, but trying one out does not count as unsaved work. */
void mz_document_set_options(MzDocument *self, const MzOptions *options);

/* The file that the world was read from or saved to, or NULL. */
const char *mz_document_get_path(MzDocument *self);

/* Whether that file is a .maze file, which Save may overwrite. */
gboolean mz_document_can_save_in_place(MzDocument *self);

/* Whether that file is of a kind whose reading rests on choices that the user may correct. */
gboolean mz_document_has_reading(MzDocument *self);

/* The file's name for people, or "Untitled". */
char *mz_document_dup_name(MzDocument *self);

gboolean mz_document_is_modified(MzDocument *self);

/* FALSE while a job is replacing the world. Edits then do nothing. */
gboolean mz_document_is_editable(MzDocument *self);

/* A stroke is an edit that is still being made, and is one undo step once it is settled. A stroke,
 * undo or redo that cannot get its memory changes nothing, and emits "failed" with a message. */
gboolean mz_document_is_in_stroke(MzDocument *self);
void mz_document_settle(MzDocument *self);

/* Calls off the stroke under way, and leaves no trace of it in the history. */
void mz_document_take_back_stroke(MzDocument *self);

gboolean mz_document_can_undo(MzDocument *self);
gboolean mz_document_can_redo(MzDocument *self);
void mz_document_undo(MzDocument *self);
void mz_document_redo(MzDocument *self);

/* Begins another document, which has a name but no file, as one undo step. The world should be
 * small, and a graph placed, as laying one out takes several frames. */
void mz_document_begin(MzDocument *self, const MzWorld *world, const MzOptions *options,
                       const char *name);
