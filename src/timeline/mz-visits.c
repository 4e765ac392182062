#include "mz-visits.h"

void mz_visits_init(MzVisits *visits, const MzSpace *space, gboolean has_counts) {
  *visits = (MzVisits){.has_counts = has_counts,
                       .columns = space->columns,
                       .unit = space->has_whole_values ? space->unit : 1};
  mz_sparse_init(&visits->ways, space, 1);
  mz_sparse_init(&visits->second_words, space, 1);
  mz_sparse_init(&visits->counts, space, 2);
}

void mz_visits_clear(MzVisits *visits) {
  mz_sparse_clear(&visits->ways);
  mz_sparse_clear(&visits->second_words);
  mz_sparse_clear(&visits->counts);
}

void mz_visits_unshare(MzVisits *visits) {
  mz_sparse_unshare(&visits->ways);
  mz_sparse_unshare(&visits->second_words);
  mz_sparse_unshare(&visits->counts);
}

gsize mz_visits_measure(const MzVisits *visits) {
  return mz_sparse_measure(&visits->ways) + mz_sparse_measure(&visits->second_words) +
         mz_sparse_measure(&visits->counts);
}
