/* Giving a document of any kind the ends of a query. */
#pragma once

#include "mz-document.h"
#include "mz-queries.h"

/* As one undo step, unless it has them already. The query must suit the world. On a large graph it
 * is a job, which may emit "failed". */
void mz_document_pose(MzDocument *self, const MzBenchQuery *query);
