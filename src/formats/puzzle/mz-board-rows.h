/* Text cut into rows of tiles, however they were typed. Nothing here knows what makes a board. */
#pragma once

#include "mz-lines.h"

enum {
  MZ_MOST_BOARD_ROWS = 40, /* these two leave room to refuse a large puzzle by its size */
  MZ_MOST_ROW_TILES = 256,
};

typedef enum {
  MZ_LABEL_NONE,
  MZ_LABEL_START,
  MZ_LABEL_GOAL,
} MzBoardLabel;

typedef struct {
  MzLine line;
  int first; /* among all the tiles */
  int count;
  gboolean is_apart; /* an empty line, a label or prose comes before it */
  gboolean is_run;   /* of digits with nothing between */
  MzBoardLabel label;
  int prose_line; /* the number of a line that was skipped just before it, or 0 */
} MzBoardRow;

/* Starts zeroed. */
typedef struct {
  MzBoardRow items[MZ_MOST_BOARD_ROWS];
  int count;
  int tiles[MZ_MOST_ROW_TILES]; /* with 0 for any kind of blank */
  int tile_count;
  gboolean is_lenient; /* a word among tiles counts as one that is far too high */

  /* Where the text has got to. */
  int last_line;
  int depth; /* of brackets */
  gboolean is_in_row;
  gboolean is_apart;
  MzBoardLabel label;
  int prose_line;
} MzBoardRows;

/* Adds a line's rows. It fails, and adds nothing, if the line holds anything but tiles, what goes
 * between them, a label and a comment; or with MZ_ERROR_LIMIT if there is no room for them. */
gboolean mz_board_rows_add(MzBoardRows *rows, const MzLine *line, GError **error);

/* For a line that could not be added. FALSE unless it is a title or a heading, and no damaged row.
 */
gboolean mz_board_rows_skip(MzBoardRows *rows, const MzLine *line);

/* Cuts a number of up to three digits off the end of a line, and returns it; or -1. */
int mz_board_rows_cut_number(MzLine *line);
