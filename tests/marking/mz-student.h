/* A student who works a search by hand, breaks each tie at random, and may slip once. Nothing of
 * the engine is used, so the marker can be checked against this. */
#pragma once

#include "mz-graph.h"
#include "mz-maze.h"

enum {
  MZ_STUDENT_MOST_STATES = 64, /* so that a set of them fits in a word */
  MZ_STUDENT_MOST_MOVES = 60,
};

/* The question as it stands on paper. */
typedef struct {
  MzOptions options;
  guint count;
  MzState start;
  guint64 goals;
  gint64 unit;
  gint64 costs[MZ_STUDENT_MOST_STATES][MZ_STUDENT_MOST_STATES]; /* -1 where there is no move */
  gint64 h[MZ_STUDENT_MOST_STATES];                             /* with any weight */
} MzStudentTask;

typedef struct {
  MzState taken;
  gint64 g;
  guint64 allowed;  /* a bit for each state that some way of breaking ties would take */
  gint64 threshold; /* or 0 */
} MzStudentMove;

typedef struct {
  MzStudentMove moves[MZ_STUDENT_MOST_MOVES]; /* the goal is the last, if it was reached */
  guint count;
  gboolean found;
  gboolean tired;     /* the search goes on after these moves */
  gboolean had_twins; /* it chose between nodes for one state */
} MzStudentWork;

void mz_student_read_maze(MzStudentTask *task, const MzMaze *maze, const MzOptions *options);
void mz_student_read_graph(MzStudentTask *task, const MzGraph *graph, const MzOptions *options);

/* From move `slip` on, the student takes the first chance to choose a waiting node that is wrong.
 */
MzStudentWork mz_student_work(const MzStudentTask *task, guint slip, MzRandom *random);
