/* The table that makes a generator. A new one is one file and one line in mz-generate.c.
 * People share mazes by their seeds, so a released generator must never draw other random numbers
 * or use them in another way. */
#pragma once

#include "mz-board.h"
#include "mz-generate.h"
#include "mz-random.h"
#include "mz-rooms.h"

enum {
  MZ_STRAIGHT_DIRECTIONS = MZ_NORTH_WEST,
  MZ_WORK_PER_STEP = 4096, /* the cells that a step may look through for something to change */
};

typedef struct MzTunnel MzTunnel;

typedef enum {
  MZ_STAGE_WALLS,
  MZ_STAGE_TUNNEL,
  MZ_STAGE_LOOPS,
  MZ_STAGE_TERRAIN,
  MZ_STAGE_COUNT,
} MzStage;

/* The head of every generator's state. */
struct MzGeneration {
  MzRecipe recipe;
  MzMaze maze; /* all wall at first */
  MzRandom random;
  MzPoint cursor;
  guint64 done; /* out of `total`, in any unit, for showing progress */
  guint64 total;
  gboolean finished; /* like `done` and `total`, this is about the present stage */
  MzStage stage;
  MzTunnel *tunnel;
};

struct MzGenerator {
  const char *id;
  const char *name;      /* untranslated */
  const char *character; /* untranslated */
  int density;           /* the default, or 0 if it takes none */
  gboolean needs_tunnel; /* its ends may be cut off from each other */

  /* About how many steps it takes, if that grows faster than the grid; else NULL. */
  double (*estimate_steps)(double rooms, double longest_side);

  /* The state is a struct of this size that begins with an MzGeneration. It starts zeroed. */
  gsize size;
  /* Allocates all that it will need, in an mz_memory_attempt(). */
  void (*start)(MzGeneration *generation);
  /* Makes one visible change, or moves the cursor. The last one sets the ends and `finished`. */
  void (*step)(MzGeneration *generation);
  void (*destroy)(MzGeneration *generation); /* or NULL */
};

extern const MzGenerator mz_backtracker;
extern const MzGenerator mz_prim;
extern const MzGenerator mz_kruskal;
extern const MzGenerator mz_wilson;
extern const MzGenerator mz_aldous_broder;
extern const MzGenerator mz_eller;
extern const MzGenerator mz_hunt_and_kill;
extern const MzGenerator mz_sidewinder;
extern const MzGenerator mz_binary_tree;
extern const MzGenerator mz_division;
extern const MzGenerator mz_obstacles;
extern const MzGenerator mz_caves;
