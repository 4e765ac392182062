#include "mz-random.h"

guint64 mz_random_next(MzRandom *random) {
  random->state += 0x9e3779b97f4a7c15U;
  guint64 mixed = random->state;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31);
}

guint32 mz_random_below(MzRandom *random, guint32 bound) {
  /* The top 32 bits of a 64 × 32-bit product: the bias is below 2⁻³². */
  const guint64 value = mz_random_next(random);
  const guint64 low = (value & G_MAXUINT32) * bound;
  return (guint32)(((value >> 32) * bound + (low >> 32)) >> 32);
}
