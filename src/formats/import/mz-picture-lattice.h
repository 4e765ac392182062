/* Where the cells lie along one side of an enlarged maze, judged by where its edges are. The cells
 * are either all of one size, which need not be whole, or thin walls and wide corridors by turns.
 */
#pragma once

#include <glib.h>

enum {
  MZ_LATTICE_FEWEST_CELLS = 3
};

typedef struct {
  int count;  /* of cells; 0 if there is no lattice */
  int *lines; /* the first pixel of each cell, and then the length; the caller frees it */
} MzLattice;

MzLattice mz_lattice_new_even(int length, int count);

/* `edges[i]` counts the changes between dark and light from pixel i − 1 to pixel i, for i up to and
 * including `length`. Gives the coarsest lattice that misses at most `stray_percent` of them. */
MzLattice mz_lattice_fit(const guint32 *edges, int length, int stray_percent);

/* The largest number that divides the length, the place of every edge and `multiple`, which may be
 * 0. */
int mz_lattice_find_divisor(const guint32 *edges, int length, int multiple);

/* The cell that holds a pixel, or the nearest one. */
int mz_lattice_find(const MzLattice *lattice, int pixel);

static inline void mz_lattice_clear(MzLattice *lattice) {
  g_clear_pointer(&lattice->lines, g_free);
  lattice->count = 0;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzLattice, mz_lattice_clear)
