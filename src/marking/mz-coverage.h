/* Whether a reading accounts for the text around it. One that leaves much out may be there by
 * chance, and the order be set out in some way that was not understood. */
#pragma once

#include "mz-order.h"

/* Where the text holds more than the reading explains, right or wrong; or NULL. */
const MzToken *mz_coverage_find_gap(const MzOrder *order);

/* Whether it is picked out of running prose by no plain rule, and goes wrong more than once; or is
 * picked from anywhere, soon goes astray and does so again. */
gboolean mz_coverage_is_poor(const MzOrder *order);
