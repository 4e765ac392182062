/* One cell in words, for the pointer and for screen readers. */
#pragma once

#include "mz-audit.h"
#include "mz-maze.h"
#include "mz-picture.h"

/* Its position, what is in it and how it is shown. The picture may be NULL. */
char *mz_explain_cell(const MzMaze *maze, const MzPicture *picture, MzPoint point);

/* Its values, how often it was expanded and why it waits; or "". `events` are as for
 * mz_explain_step(), and the audit may be NULL. */
char *mz_explain_values(const MzPicture *picture, const MzEvent *events, const MzAudit *audit,
                        MzCell cell);
