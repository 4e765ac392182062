/* The registry of file formats. A format is one constant table in one file, and one line in
 * mz-format.c. Use it through mz-maze-file.h. */
#pragma once

#include "mz-maze-file.h"

enum {
  MZ_MAX_METRES = 1000000000 /* in a scale */
};

/* What a format can hold besides walls and floor. */
typedef enum {
  MZ_HOLDS_TERRAIN = 1 << 0,
  MZ_HOLDS_MARKS = 1 << 1,    /* the ends, each in place of a cell of plain floor */
  MZ_HOLDS_ANYTHING = 1 << 2, /* every kind, the ends anywhere, search options and unknown keys */
} MzHolds;

struct MzFormat {
  const char *id;
  const char *name;      /* untranslated: show _(name) */
  const char *extension; /* with its dot: ".maze"; or NULL */
  MzKind kind;           /* of what it holds, unless that is MZ_HOLDS_ANYTHING */
  MzHolds holds;
  gboolean diagonals; /* its mazes open with 8 moves */
  MzTakes takes;      /* without MZ_TAKES_ENCODING it is binary, and gets the bytes undecoded */

  /* Whether the content is meant to be in this format, even if it is damaged. */
  gboolean (*recognise)(GBytes *bytes);

  /* Fills in a file that holds nothing yet. `reading` is never NULL, and text is valid UTF-8. */
  gboolean (*read)(MzMazeFile *file, GBytes *bytes, const MzReading *reading, MzProgress *progress,
                   GError **error);

  /* NULL for a format that is only read. */
  GBytes *(*write)(const MzMazeFile *file, MzProgress *progress, GError **error);
};

extern const MzFormat mz_format_csv;
extern const MzFormat mz_format_maze;
extern const MzFormat mz_format_movingai;
extern const MzFormat mz_format_pgm;
extern const MzFormat mz_format_png;
extern const MzFormat mz_format_rooms;
extern const MzFormat mz_format_ros;
extern const MzFormat mz_format_text;
extern const MzFormat mz_format_thin;
extern const MzFormat mz_format_tiled;

guint mz_format_count(void);
const MzFormat *mz_format_get(guint index);

/* The format to write for a name's extension, in any letter case. The error lists those known. */
const MzFormat *mz_format_for_path(const char *path, GError **error);

/* The binary format of a file's own bytes, or NULL if they are text. */
const MzFormat *mz_format_for_binary(GBytes *bytes);

/* For decoded text that is known to hold this kind. Never NULL: what no other format claims is
 * taken for a character maze, an edge list or a board. */
const MzFormat *mz_format_for_content(GBytes *bytes, MzKind kind);

static inline gboolean mz_format_holds_kind(const MzFormat *format, MzKind kind) {
  return format->kind == kind || (format->holds & MZ_HOLDS_ANYTHING);
}

/* The format with the same extension that holds this kind, if there is one; else the same format.
 * Writing always goes by it. */
const MzFormat *mz_format_suit(const MzFormat *format, MzKind kind);

/* Fails, naming the extensions that would do, unless this kind can be written in the format. */
gboolean mz_format_check_writing(const MzFormat *format, MzKind kind, GError **error);
