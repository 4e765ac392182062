/* A student who works a search by hand, and breaks each tie at random. Only the plain reference
 * rules are used, so the marker can be checked against this. */
#pragma once

#include "mz-maze.h"
#include "mz-options.h"
#include "mz-random.h"

enum {
  MZ_STUDENT_MOST_SIDE = 7, /* so that a set of cells fits in 64 bits */
  MZ_STUDENT_MOST_MOVES = 120,
};

typedef struct {
  MzPoint taken;
  guint64 allowed;  /* a bit for each cell that some way of breaking ties would take */
  gint64 threshold; /* of IDA*; otherwise 0 */
} MzStudentMove;

typedef struct {
  MzStudentMove moves[MZ_STUDENT_MOST_MOVES]; /* the goal is the last, if it was reached */
  guint count;
  gboolean found;
  gboolean tired; /* the search goes on after these moves */
} MzStudentWork;

MzStudentWork mz_student_work(const MzMaze *maze, const MzOptions *options, MzRandom *random);
