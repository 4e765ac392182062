/* Everything that a file says about a problem, and the way to and from the disk. These functions
 * block, share no state and may run on any thread. */
#pragma once

#include "mz-graph.h"
#include "mz-grid-world.h"
#include "mz-progress.h"
#include "mz-puzzle.h"
#include "mz-reading.h"

#include <json-glib/json-glib.h>

typedef struct MzFormat MzFormat;

/* What the reader of a picture saw, for mz-doubt.h to judge. */
typedef struct {
  gboolean is_drawing;     /* and not a picture that Mazelens wrote */
  gboolean has_no_cells;   /* none were found, so each pixel is one */
  gboolean has_surplus;    /* some colour has several patches */
  gboolean has_colours;    /* a green and a red patch mark the ends */
  gboolean has_goal_green; /* the shade in which a well-known course draws the goal */
  gboolean has_caption;    /* which was left out */
  gboolean has_third_shade;
  int other_threshold; /* puts all of that shade on one side; or 0 */
} MzPictureSigns;

typedef struct {
  MzMaze maze;            /* without a grid, for another kind */
  MzGraph *graph;         /* or NULL */
  MzPuzzle *puzzle;       /* or NULL */
  gboolean is_lone_board; /* the text gives the puzzle no goal */
  MzOptions options;      /* the defaults for its kind, under whatever the file gives */
  guint given;            /* a bit, 1 << MzOption, for each option that the file gives */
  const MzFormat *format; /* what it was read from, or NULL */
  JsonObject *extra;      /* a .maze file's unknown keys, for its writer alone; or NULL */
  GPtrArray *notes;       /* translated sentences on how it was read */
  guint doubts;           /* how many of them, at the front, say that the reading may be wrong */
  GArray *symbols;        /* an MzSymbol for each one met, if the format takes symbols */
  int threshold;          /* these two as they were used for a picture, or else 0 */
  int cell_size;
  MzPictureSigns signs;
  GPtrArray *layers;    /* the names of a Tiled level's layers */
  gboolean lacks_part;  /* it was read leniently, without a tileset that it names */
  GArray *alternatives; /* of MzAlternative, the likeliest first */
} MzMazeFile;

/* With a snapshot of the maze, default options and no notes. */
MzMazeFile *mz_maze_file_new(const MzMaze *maze);
/* The same for any kind. */
MzMazeFile *mz_maze_file_new_for(const MzWorld *world);
/* For a reader to fill. */
MzMazeFile *mz_maze_file_new_empty(MzKind kind);
void mz_maze_file_free(MzMazeFile *file);

/* A snapshot of what it holds. */
MzWorld *mz_maze_file_dup_world(const MzMazeFile *file);

void mz_maze_file_add_note(MzMazeFile *file, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A note that says why the reading may not be what the file means, and what to try. */
void mz_maze_file_add_doubt(MzMazeFile *file, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Offers a reading that would settle the last doubt. */
void mz_maze_file_offer(MzMazeFile *file, MzAlternative alternative);

/* Where the reading names flags, these add one to the last note, or to an error that was just set.
 * The second returns FALSE. */
void mz_maze_file_advise(MzMazeFile *file, const MzReading *reading, const char *flag);
gboolean mz_reading_advise(const MzReading *reading, const char *flag, GError **error);

/* Finds the format from the content. An error names the line, where there is one. A scenario fails
 * with MZ_ERROR_SCENARIO. */
MzMazeFile *mz_maze_file_parse(GBytes *bytes, MzProgress *progress, GError **error);

/* An error names the file too. The extension .edges means a graph. */
MzMazeFile *mz_maze_file_load(const char *path, MzProgress *progress, GError **error);

/* The same two with options, which may be NULL. A file that an option would settle fails with
 * MZ_ERROR_UNCLEAR. */
MzMazeFile *mz_maze_file_parse_as(GBytes *bytes, const MzReading *reading, MzProgress *progress,
                                  GError **error);
MzMazeFile *mz_maze_file_load_as(const char *path, const MzReading *reading, MzProgress *progress,
                                 GError **error);

/* Adds a translated sentence to `lost`, an array of owned strings, for each thing that the format
 * cannot hold. `lost` may be NULL. */
GBytes *mz_maze_file_print(const MzMazeFile *file, const MzFormat *format, GPtrArray *lost,
                           MzProgress *progress, GError **error);

/* Atomic: after a failure, which names the file and the cause, an old file is still whole. */
gboolean mz_maze_file_save(const MzMazeFile *file, const MzFormat *format, const char *path,
                           GPtrArray *lost, MzProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzMazeFile, mz_maze_file_free)
