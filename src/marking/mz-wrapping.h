/* Where an editor has broken a paragraph to fit a margin, the ends of its lines mean nothing. */
#pragma once

#include "mz-tokens.h"

/* Takes out those ends.  */
void mz_wrapping_undo(MzTokens *tokens);
