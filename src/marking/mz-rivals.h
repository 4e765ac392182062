/* Whether the reading that won is safe beside those that lost. A pool holds MzOrderReadings. */
#pragma once

#include "mz-answer-shapes.h"

/* Where the text leaves it open to doubt, or NULL. */
const MzToken *mz_rivals_find_doubt(const GArray *pool, const MzOrderReading *best);

/* Whether another right order may be the one that the answer's values go with. */
gboolean mz_rivals_have_twin(const GArray *pool, const MzOrderReading *best);

/* Where the two part ways. */
const MzToken *mz_rivals_find_fork(const MzOrderReading *a, const MzOrderReading *b);
