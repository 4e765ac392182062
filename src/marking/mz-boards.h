/* Finds the boards in an answer, whether written in a line or drawn row under row. */
#pragma once

#include "mz-mentions.h"

/* Makes one token of each board, and one line of the lines that it is drawn on. It does nothing
 * unless the names are boards. FALSE if memory runs out. */
gboolean mz_boards_gather(MzTokens *tokens, MzNameForm form);

/* Where nearly all the tiles stand close together but were not read as a board; or NULL. */
const MzToken *mz_boards_find_remains(const MzMentions *mentions);
