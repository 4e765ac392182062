#include "mz-region.h"

#include "mz-memory.h"

enum {
  WORD = 64,
  RUNS_BETWEEN_REPORTS = 256,
};

struct MzRegion {
  int width;
  gsize count;
  gsize words;
  guint64 *bits;
};

typedef struct {
  const MzGrid *grid;
  guint8 value;
  gsize limit;
  MzRegion *region;
  GArray *seeds; /* of MzCell: one for each run along a row that is still to be taken */
  MzProgress *progress;
  GError **error;
  gboolean complete;
} Flood;

static gboolean is_new(const Flood *flood, MzCell cell) {
  return flood->grid->cells[cell] == flood->value &&
         !(flood->region->bits[cell / WORD] >> cell % WORD & 1);
}

static void add_seeds(Flood *flood, MzCell first, MzCell end) {
  gboolean in_run = FALSE;
  for (MzCell cell = first; cell < end; cell++) {
    const gboolean wanted = is_new(flood, cell);
    if (wanted && !in_run)
      mz_array_append(flood->seeds, &(MzCell){cell}, sizeof cell);
    in_run = wanted;
  }
}

static void take_run(Flood *flood, MzCell seed) {
  const guint8 *cells = flood->grid->cells;
  const MzCell width = flood->grid->width;
  const MzCell row = seed - seed % width;
  MzCell first = seed;
  MzCell end = seed;
  while (first > row && cells[first - 1] == flood->value)
    first--;
  while (end < row + width && cells[end] == flood->value)
    end++;
  for (MzCell cell = first; cell < end; cell++)
    flood->region->bits[cell / WORD] |= (guint64)1 << cell % WORD;
  flood->region->count += end - first;
  if (row > 0)
    add_seeds(flood, first - width, end - width);
  if (row + width < mz_grid_size(flood->grid))
    add_seeds(flood, first + width, end + width);
}

static void spread(gpointer data) {
  Flood *flood = data;
  MzRegion *region = flood->region;
  mz_memory_need(region->words * sizeof *region->bits);
  region->bits = g_new0(guint64, region->words);
  for (guint runs = 0; flood->seeds->len > 0; runs++) {
    const MzCell seed = g_array_index(flood->seeds, MzCell, flood->seeds->len - 1);
    g_array_set_size(flood->seeds, flood->seeds->len - 1);
    if (is_new(flood, seed))
      take_run(flood, seed);
    if (region->count > flood->limit)
      return;
    if (runs % RUNS_BETWEEN_REPORTS == 0 &&
        !mz_progress_report(flood->progress, region->count, mz_grid_size(flood->grid),
                            flood->error))
      return;
  }
  flood->complete = TRUE;
}

MzRegion *mz_region_find(const MzGrid *grid, MzPoint point, gsize limit, MzProgress *progress,
                         GError **error) {
  g_autoptr(MzRegion) region = g_new0(MzRegion, 1);
  region->width = grid->width;
  region->words = (mz_grid_size(grid) + WORD - 1) / WORD;
  g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(MzCell));
  g_array_append_vals(seeds, &(MzCell){mz_grid_cell(grid, point)}, 1);
  Flood flood = {grid, mz_grid_get(grid, point), limit, region, seeds, progress, error, FALSE};
  return mz_memory_attempt(spread, &flood, error) && flood.complete ? g_steal_pointer(&region)
                                                                    : NULL;
}

void mz_region_free(MzRegion *region) {
  g_free(region->bits);
  g_free(region);
}

gsize mz_region_count(const MzRegion *region) {
  return region->count;
}

void mz_region_visit(const MzRegion *region, void (*visit)(MzPoint point, gpointer data),
                     gpointer data) {
  for (gsize word = 0; word < region->words; word++) {
    for (guint64 bits = region->bits[word]; bits != 0; bits &= bits - 1) {
      const int cell = (int)(word * WORD) + __builtin_ctzll(bits);
      visit((MzPoint){cell % region->width, cell / region->width}, data);
    }
  }
}
