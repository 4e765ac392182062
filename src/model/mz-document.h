/* The maze being edited, with its search options, its undo history and its file. */
#pragma once

#include "mz-grid-world.h"
#include "mz-history.h"
#include "mz-scenario.h"

#include <gio/gio.h>

/* Work on a grid of up to this many cells takes about a millisecond, and needs no thread. */
enum {
  MZ_SMALL_GRID = 1 << 17
};

/* The argument of the "changed" signal. */
typedef enum {
  MZ_CHANGE_CELLS,   /* part of a stroke */
  MZ_CHANGE_ENDS,    /* part of a stroke */
  MZ_CHANGE_SETTLED, /* a stroke is over; nothing else changed */
  MZ_CHANGE_MAZE,    /* anything in the maze, its size included */
  MZ_CHANGE_OPTIONS,
  MZ_CHANGE_DOCUMENT, /* another maze altogether was opened or begun */
} MzChange;

#define MZ_TYPE_DOCUMENT (mz_document_get_type())
G_DECLARE_FINAL_TYPE(MzDocument, mz_document, MZ, DOCUMENT, GObject)

MzDocument *mz_document_new(const MzMaze *maze, const MzOptions *options);

const MzMaze *mz_document_get_maze(MzDocument *self);
/* A snapshot. While one is held, the next edit must copy the maze. */
MzWorld *mz_document_dup_world(MzDocument *self);
const MzOptions *mz_document_get_options(MzDocument *self);

/* Options are saved with the maze, but trying one out does not count as unsaved work. */
void mz_document_set_options(MzDocument *self, const MzOptions *options);

/* The file that the maze was read from or saved to, or NULL. */
const char *mz_document_get_path(MzDocument *self);

/* Whether that file is a .maze file, which Save may overwrite. */
gboolean mz_document_can_save_in_place(MzDocument *self);

/* Whether that file is of a kind whose reading rests on choices that the user may correct. */
gboolean mz_document_has_reading(MzDocument *self);

/* The file's name for people, or "Untitled". */
char *mz_document_dup_name(MzDocument *self);

gboolean mz_document_is_modified(MzDocument *self);

/* FALSE while a job is replacing the maze. The edits below then do nothing. */
gboolean mz_document_is_editable(MzDocument *self);

/* Strokes, as in mz-history.h. Each is one undo step, up to mz_document_settle(). A stroke, undo or
 * redo that cannot get its memory changes nothing, and emits "failed" with a message. */
void mz_document_draw(MzDocument *self, const MzStroke *stroke);
/* With a pencil that is one cell wide. */
void mz_document_paint(MzDocument *self, MzPoint from, MzPoint to, guint8 value);
void mz_document_move_end(MzDocument *self, MzEnd end, MzPoint point);
void mz_document_settle(MzDocument *self);

/* Calls off the stroke under way, and leaves no trace of it in the history. */
void mz_document_take_back_stroke(MzDocument *self);

/* Paints the region around a cell, if that cell takes the paint, as one undo step. A region of more
 * than MZ_SMALL_GRID cells is filled by a job. It emits "failed" as a stroke does. */
void mz_document_fill(MzDocument *self, MzPoint point, guint8 value);

gboolean mz_document_can_undo(MzDocument *self);
gboolean mz_document_can_redo(MzDocument *self);
void mz_document_undo(MzDocument *self);
void mz_document_redo(MzDocument *self);

/* Begins another document, which has a name but no file, as one undo step. */
void mz_document_begin(MzDocument *self, const MzMaze *maze, const MzOptions *options,
                       const char *name);

/* The scenario that the maze was opened with, or NULL. */
const MzScenario *mz_document_get_scenario(MzDocument *self);

/* Whether the cells now differ from those of the scenario's map. */
gboolean mz_document_has_left_scenario(MzDocument *self);

/* Sets the ends, as one undo step. Browsing queries does not count as unsaved work. */
void mz_document_choose_query(MzDocument *self, guint index);

/* Whether a stroke has changed the maze and is still going on. */
gboolean mz_document_is_in_stroke(MzDocument *self);
