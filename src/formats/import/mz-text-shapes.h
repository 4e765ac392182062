/* The lines of a character maze with one byte for each character, which says what kind it is. The
 * layout is found from these, whatever symbols the file uses. */
#pragma once

#include "mz-lines.h"
#include "mz-reading.h"

typedef enum {
  MZ_SHAPE_WALL = '#',
  MZ_SHAPE_DOT = '.', /* any floor that shows */
  MZ_SHAPE_SPACE = ' ',
  MZ_SHAPE_BIT = '0',
  MZ_SHAPE_TERRAIN = '2',
  MZ_SHAPE_MARK = 'S',
  MZ_SHAPE_ODD = 'o',     /* met in a row, but of no known kind */
  MZ_SHAPE_FOREIGN = '?', /* not met in a row so far */
} MzTextShape;

#define MZ_PLAIN_SYMBOLS "#. 23456789SAGEBsageb"
#define MZ_FLOOR_SYMBOLS ".·□⬜░"
#define MZ_SPACE_SYMBOLS " \u00a0\u3000"

typedef struct {
  const char *text; /* of MzTextShape */
  int length;
  int blanks;
  int number;
  const MzLine *source;
} MzTextLine;

/* At first only the commonest symbols can be in a row, so that a title such as “# Step” is none.
 * The others are admitted from the lines that cannot be prose. */
typedef struct {
  const GArray *sources;
  const MzReading *reading;
  GHashTable *admitted; /* a character to its MzTextShape */
  char *text;
  MzTextLine *lines;  /* one for each source */
  gboolean is_quoted; /* the spaces that end a row stood within quotes, so they are cells */
} MzTextShapes;

/* `wall` is admitted from the start. */
void mz_text_shapes_init(MzTextShapes *shapes, const GArray *sources, const MzReading *reading,
                         gunichar wall);
void mz_text_shapes_clear(MzTextShapes *shapes);

/* Admits every character of the line. FALSE if there are then too many for a maze. */
gboolean mz_text_shapes_admit(MzTextShapes *shapes, const MzLine *line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzTextShapes, mz_text_shapes_clear)
