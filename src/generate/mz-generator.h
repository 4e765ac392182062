/* The table that makes a generator. A new one is one file and one line in mz-generate.c.
 * People share mazes by their seeds, so a released generator must never draw other random numbers
 * or use them in another way. */
#pragma once

#include "mz-generate.h"
#include "mz-random.h"

/* The head of every generator's state. */
struct MzGeneration {
  MzRecipe recipe;
  MzMaze maze; /* all wall at first */
  MzRandom random;
  MzPoint cursor;
  guint64 done; /* out of `total`, in any unit, for showing progress */
  guint64 total;
  gboolean finished;
};

struct MzGenerator {
  const char *id;
  const char *name;      /* untranslated */
  const char *character; /* untranslated */
  int density;           /* the default, or 0 if it takes none */

  /* The state is a struct of this size that begins with an MzGeneration. It starts zeroed. */
  gsize size;
  void (*start)(MzGeneration *generation);
  /* Makes one visible change. The last one sets the ends and `finished`. */
  void (*step)(MzGeneration *generation);
  void (*destroy)(MzGeneration *generation);
};

extern const MzGenerator mz_backtracker;
