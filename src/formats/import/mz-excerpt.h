/* A maze that source code holds in strings: a string to a row or to a cell, or one string of many
 * lines. The quotes say where it begins and ends, so nothing around it need be understood. */
#pragma once

#include "mz-format.h"

/* The lines of the maze alone, under their own numbers; or NULL if there is no such maze. */
GBytes *mz_excerpt_find(GBytes *text);
gboolean mz_excerpt_exists(GBytes *text);

/* Its braces and quotes do not make an excerpt JSON. */
const MzFormat *mz_excerpt_find_format(GBytes *excerpt);

/* Whether the text is source code or data with nothing like a grid in it. */
gboolean mz_excerpt_is_lacking(GBytes *text);
