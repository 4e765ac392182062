/* Keeps an answer from being called wrong for the way in which it was read. */
#pragma once

#include "mz-order.h"

/* For an order that is wrong: where a name may have been missed, or have been taken back; or NULL.
 */
const MzToken *mz_doubts_find_in_names(const MzOrder *order);

/* For one that was found by its shape: where else the text may have been misread so as to make it
 * wrong, or NULL. `is_explained` says that it is wholly right for another search. */
const MzToken *mz_doubts_find(const MzTask *task, const MzOrder *order, gboolean is_explained);

/* For one that was not: a line before the wrong step that may be a step too, or words that may
 * excuse a repeat; or NULL. */
const MzToken *mz_doubts_find_in_story(const MzOrder *order);

/* For any order: where a search is too short for a shape to show, the first name that is not
 * plainly a step, an end or part of the path; or NULL. */
const MzToken *mz_doubts_find_in_short(const MzTask *task, const MzOrder *order);
