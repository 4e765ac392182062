/* Finds where the grid lies among the lines of a character maze, apart from titles, prose and a
 * size line. What might be a damaged row is an error, and is never passed over as prose. */
#pragma once

#include "mz-maze-file.h"
#include "mz-text-shapes.h"

typedef struct {
  const MzTextLine *rows; /* within the shapes */
  int height;
  int columns;           /* the length of the longest row */
  int padded;            /* that of every row with the spaces after it, if they agree; or 0 */
  int indent;            /* columns before the first cell */
  int stride;            /* 2 if spaces separate the cells, else 1 */
  gboolean dotted;       /* some floor is written as a dot */
  gboolean spacious;     /* spaces are the floor, so a row may be short */
  const MzLine *foreign; /* during the search: a row with symbols yet to be admitted */
} MzTextLayout;

/* Notes in the file what was left out or assumed. */
gboolean mz_text_layout_find(MzTextLayout *layout, MzTextShapes *shapes, MzMazeFile *file,
                             MzProgress *progress, GError **error);

static inline int mz_text_layout_get_width(const MzTextLayout *layout) {
  return (layout->columns - layout->indent + layout->stride - 1) / layout->stride;
}
