/* Sliding puzzles as plain text: a start and perhaps a goal, or a list of boards for bench. */
#pragma once

#include "mz-format.h"

extern const MzFormat mz_format_puzzle;

/* What speaks for a puzzle in a text that does not declare one. */
typedef struct {
  gboolean is_valid;
  gboolean is_likely; /* too many different tiles for a maze, and nearly all that a board needs */
  gboolean has_blank;
  gboolean has_shape; /* numbers that fill an allowed frame, and are not mostly 0 and 1 */
} MzPuzzleSurvey;

/* Of decoded text. It is quick whatever the size. */
MzPuzzleSurvey mz_puzzle_text_survey(GBytes *bytes);

/* From two boards' names, of which the goal may be NULL. */
MzPuzzle *mz_puzzle_text_read_names(const char *start, const char *goal, GError **error);

typedef struct {
  MzState board;
  int length; /* of the shortest solution, or -1 if it is not given */
  int line;
} MzListedBoard;

/* Whether decoded text begins as a list of boards, one to a line. */
gboolean mz_board_list_recognise(GBytes *bytes);

/* At least one MzListedBoard, all of one frame. An error names the line. */
GArray *mz_board_list_read(GBytes *bytes, MzFrame *frame, GError **error);
