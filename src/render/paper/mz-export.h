/* Figures as files: runs the searches, captions each pane and writes one picture, a series
 * or an animation.
 *
 *   g_autoptr(MzOutput) output = mz_disk_output_new(path);    (or mz_memory_output_new())
 *   if (mz_export_write(&job, output, progress, error) && mz_output_commit(output, error))
 *     bytes = mz_memory_output_get_bytes(output);             (in memory only)
 */
#pragma once

#include "mz-figure.h"
#include "mz-output.h"
#include "mz-progress.h"
#include "mz-replay.h"

typedef enum {
  MZ_EXPORT_PNG,
  MZ_EXPORT_SVG,
  MZ_EXPORT_PDF,
  MZ_EXPORT_GIF,
  MZ_EXPORT_FORMAT_COUNT,
} MzExportFormat;

/* Such as ".png". */
const char *mz_export_get_extension(MzExportFormat format);

typedef enum {
  MZ_FRAMES_ONE,        /* shows last_step */
  MZ_FRAMES_STEPS,      /* the steps of the range, `every` apart, and its last */
  MZ_FRAMES_ITERATIONS, /* each end of an iteration in the range, and the end of the range */
} MzFrames;

enum {
  MZ_EXPORT_LEAST_WIDTH = 100,
  MZ_EXPORT_MOST_WIDTH = 16384,
  MZ_EXPORT_MOST_FRAMES = 1000,
};

typedef struct {
  MzWorld *world;  /* the caller's to clear, as is the next */
  MzDrawing *like; /* as in mz_drawing_new() */
  MzOptions options[MZ_FIGURE_MOST_PANES];
  MzReplay replays[MZ_FIGURE_MOST_PANES]; /* the caller's to clear */
  guint count;                            /* of options, one to a pane; 0 for the world alone */
  MzFigureStyle style;
  gboolean is_slide; /* as in mz-slide.h; the world alone never is */
  MzExportFormat format;
  int width; /* pixels, or points for PDF; 0 for a default that suits */
  MzFrames frames;
  guint64 first_step;
  guint64 last_step; /* MZ_LAST_STEP is the end; a search that ends sooner shows its end */
  guint64 every;     /* 0 for each step, or in a GIF for as many as it has time for */
} MzExport;

/* Whether its frames are numbered files, and not the pages of a PDF or an animation. */
static inline gboolean mz_export_is_numbered(const MzExport *job) {
  return job->frames != MZ_FRAMES_ONE && job->format != MZ_EXPORT_PDF &&
         job->format != MZ_EXPORT_GIF;
}

/* These two block, and may run on any thread. */

/* Checks every limit, and gives the width that the export would have; or 0 if it is refused. */
int mz_export_measure(const MzExport *job, MzProgress *progress, GError **error);

/* Leaves the commit to the caller. */
gboolean mz_export_write(const MzExport *job, MzOutput *output, MzProgress *progress,
                         GError **error);
