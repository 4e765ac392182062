/* The card of a run's live counters. A screen reader hears each as "Expanded: 484". */
#pragma once

#include "mz-run.h"

#include <adwaita.h>

#define MZ_TYPE_STATISTICS (mz_statistics_get_type())
G_DECLARE_FINAL_TYPE(MzStatistics, mz_statistics, MZ, STATISTICS, GtkGrid)

void mz_statistics_show(MzStatistics *self, MzRun *run);
