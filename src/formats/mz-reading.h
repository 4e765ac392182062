/* What the user can say about how to read a file, and what a reading found out. */
#pragma once

#include "mz-grid.h"

/* MZ_WALL, MZ_FLOOR and the terrain costs, then these. */
typedef enum {
  MZ_MEANS_START = 10,
  MZ_MEANS_GOAL,
  MZ_MEANING_COUNT,
} MzMeaning;

enum {
  MZ_SYMBOL_SIZE = 16
};

typedef struct {
  char text[MZ_SYMBOL_SIZE]; /* one character, or one entry of a matrix */
  MzMeaning meaning;
  gboolean is_unexplained; /* in a file's list only: no rule and no option gives it a meaning */
  guint64 count;           /* in a file's list only */
} MzSymbol;

/* All zeros asks for nothing. */
typedef struct {
  guint kinds;          /* the MZ_KIND_BITs of what the file may hold; 0 for any */
  const char *encoding; /* NULL for UTF-8 */
  gboolean is_directed; /* a graph's plain edges are one-way */
  gboolean invert;
  const MzSymbol *symbols;
  guint symbol_count;
  int threshold;     /* in a picture, a lightness below this, of 255, is dark; 0 to find it */
  int cell_size;     /* in a picture, the pixels to a cell; 0 to find it */
  int north;         /* the bit of a wall code that is the north side: 1, 2, 4 or 8; or 0 */
  gboolean has_ends; /* the caller has ends of its own, so those of the file are in no doubt */

  gboolean unknown_is_floor; /* in a robot's map */
  const char *const *layers; /* those of a Tiled level that are walls, up to a NULL; or NULL */
  const char *path;          /* of the file, to find what it names; or NULL */
  const char *const *parts;  /* paths that the user gave after MZ_ERROR_NO_PART; or NULL */

  /* For a preview: what would be MZ_ERROR_UNCLEAR for want of a symbol or a layer is floor. */
  gboolean lenient;

  /* For the command line: a note or an error ends with the flag that would change the reading. */
  gboolean names_flags;
} MzReading;

/* Another likely reading of a doubtful file, as what to add to the MzReading that was used. Each
 * front end offers it in its own way. */
typedef struct {
  guint doubt; /* the index of the note that it answers */
  gboolean invert;
  int threshold;       /* or 0 */
  MzSymbol symbols[2]; /* up to the first without text */
  int north;           /* or 0 */
  gboolean has_ends;   /* the next two */
  MzPoint start;
  MzPoint goal;
  const char *layer; /* one of the file's `layers`, or NULL */
} MzAlternative;

/* The parts of an MzReading that can make a difference to a format. */
typedef enum {
  MZ_TAKES_ENCODING = 1 << 0,
  MZ_TAKES_INVERT = 1 << 1,
  MZ_TAKES_SYMBOLS = 1 << 2,
  MZ_TAKES_PICTURE_OPTIONS = 1 << 3,
  MZ_TAKES_DIRECTED = 1 << 4,
  MZ_TAKES_UNKNOWN = 1 << 5,
  MZ_TAKES_LAYERS = 1 << 6,
  MZ_TAKES_NORTH = 1 << 7,
} MzTakes;
