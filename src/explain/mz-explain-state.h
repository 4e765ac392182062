/* One state in words, for the pointer and for screen readers. */
#pragma once

#include "mz-audit.h"
#include "mz-picture.h"

/* Its name, what is in it and how it is shown. The picture may be NULL. */
char *mz_explain_state(const MzWorld *world, const MzOptions *options, const MzPicture *picture,
                       MzState state);

/* Its values, how often it was expanded and why it waits; or "". `events` are as for
 * mz_explain_step(), and the audit may be NULL. */
char *mz_explain_values(const MzPicture *picture, const MzEvent *events, const MzAudit *audit,
                        MzState state);
