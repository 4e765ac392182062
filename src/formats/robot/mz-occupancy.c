#include "mz-occupancy.h"

#include "mz-error.h"
#include "mz-format.h"
#include "mz-lines.h"
#include "mz-picture-file.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  WHITE = 255,
  DEEPEST = 65535,
  PERCENT = 100,
  UNKNOWN = MZ_MAX_TERRAIN + 1, /* a cell's value until the user's choice is applied */
  UNKNOWN_GREY = 205,
  STRAY_PERCENT = 2,
};

/* The shade runs from 0 for black to 1. */
static guint8 classify(const MzOccupancy *rule, double shade) {
  double chance = rule->negate ? shade : 1 - shade;
  if (rule->mode == MZ_OCCUPANCY_RAW) {
    if (shade * WHITE > PERCENT + 0.5)
      return UNKNOWN;
    chance = shade * WHITE / PERCENT;
  }
  if (chance > rule->occupied)
    return MZ_WALL;
  if (chance < rule->free)
    return MZ_FLOOR;
  if (rule->mode == MZ_OCCUPANCY_TRINARY || rule->occupied <= rule->free)
    return UNKNOWN;
  const double part = (chance - rule->free) / (rule->occupied - rule->free);
  return (guint8)(MZ_FLOOR + part * (MZ_MAX_TERRAIN - MZ_FLOOR) + 0.5);
}

typedef struct {
  const guint8 *at;
  const guint8 *end;
  gboolean is_plain; /* the samples are written out in digits */
  int channels;      /* 3 in a PPM, which some editors save under a PGM's name */
  int white;
} Pgm;

/* The next number, after any white space and comments; or -1. */
static gint64 take_number(Pgm *pgm) {
  gboolean in_comment = FALSE;
  for (; pgm->at < pgm->end && (in_comment || *pgm->at == '#' || g_ascii_isspace(*pgm->at));
       pgm->at++)
    in_comment = *pgm->at == '#' || (in_comment && *pgm->at != '\n' && *pgm->at != '\r');
  gint64 number = -1;
  for (; pgm->at < pgm->end && g_ascii_isdigit(*pgm->at); pgm->at++)
    number = MIN(10 * MAX(number, 0) + (*pgm->at - '0'), G_MAXINT);
  return number;
}

static gint64 take_channel(Pgm *pgm) {
  if (pgm->is_plain)
    return take_number(pgm);
  const int size = pgm->white > WHITE ? 2 : 1;
  if (pgm->end - pgm->at < size)
    return -1;
  pgm->at += size;
  return size == 2 ? pgm->at[-2] << 8 | pgm->at[-1] : pgm->at[-1];
}

/* The mean of the channels; or -1. */
static double take_sample(Pgm *pgm) {
  gint64 sum = 0;
  for (int i = 0; i < pgm->channels; i++) {
    const gint64 channel = take_channel(pgm);
    if (channel < 0 || channel > pgm->white)
      return -1;
    sum += channel;
  }
  return (double)sum / pgm->channels;
}

static Pgm open_pgm(GBytes *bytes) {
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  if (size < 3 || data[0] != 'P' || !mz_is_one_of("2356", data[1]) || !g_ascii_isspace(data[2]))
    return (Pgm){0};
  return (Pgm){data + 2, data + size, data[1] <= '3', data[1] == '3' || data[1] == '6' ? 3 : 1, 0};
}

static gboolean recognise_pgm(GBytes *bytes) {
  Pgm pgm = open_pgm(bytes);
  return pgm.at != NULL && take_number(&pgm) >= 0;
}

static gboolean fail_damaged(GError **error) {
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                      _("The picture is cut short or damaged: part of it is missing."));
  return FALSE;
}

typedef struct {
  gsize strays; /* unknown cells that are not the grey of ROS */
  gsize freed;  /* cells of that grey that are floor */
} Greys;

static gboolean read_pgm(MzMazeFile *file, GBytes *bytes, const MzOccupancy *rule, Greys *greys,
                         MzProgress *progress, GError **error) {
  Pgm pgm = open_pgm(bytes);
  const gint64 width = take_number(&pgm);
  const gint64 height = take_number(&pgm);
  pgm.white = (int)take_number(&pgm);
  if (width < 0 || height < 0 || pgm.white < 1 || pgm.white > DEEPEST || pgm.at == pgm.end)
    return fail_damaged(error);
  if (!mz_grid_check_size(width, height, error))
    return FALSE;
  pgm.at++;
  if (pgm.end - pgm.at < width * height)
    return fail_damaged(error);
  MzGrid *grid = file->maze.grid = mz_grid_try_new((int)width, (int)height, MZ_WALL, error);
  if (grid == NULL)
    return FALSE;
  guint8 *cell = grid->cells;
  for (int y = 0; y < grid->height; y++) {
    if (!mz_progress_report(progress, y + 1, grid->height, error))
      return FALSE;
    for (int x = 0; x < grid->width; x++, cell++) {
      const double sample = take_sample(&pgm);
      if (sample < 0)
        return fail_damaged(error);
      *cell = classify(rule, sample / pgm.white);
      greys->strays += *cell == UNKNOWN && sample != UNKNOWN_GREY;
      greys->freed += *cell == MZ_FLOOR && sample == UNKNOWN_GREY;
    }
  }
  if (pgm.is_plain ? take_number(&pgm) >= 0 : pgm.end - pgm.at > 2)
    mz_maze_file_add_doubt(file, _("The picture holds more than its header says, and the rest was "
                                   "left out. Check the size in the header."));
  return TRUE;
}

static gboolean read_colours(MzMazeFile *file, GBytes *bytes, const MzOccupancy *rule,
                             MzProgress *progress, GError **error) {
  if (!mz_picture_file_recognise(bytes)) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("This is not a PGM, PNG, BMP, GIF or JPEG picture."));
    return FALSE;
  }
  g_autoptr(GdkPixbuf) pixbuf = mz_picture_file_decode(bytes, progress, error);
  if (pixbuf == NULL)
    return FALSE;
  MzGrid *grid = file->maze.grid =
      mz_grid_try_new(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf), MZ_WALL, error);
  if (grid == NULL)
    return FALSE;
  const int channels = gdk_pixbuf_get_n_channels(pixbuf);
  guint8 *cell = grid->cells;
  for (int y = 0; y < grid->height; y++) {
    if (!mz_progress_report(progress, grid->height + y + 1, 2 * (guint64)grid->height, error))
      return FALSE;
    const guint8 *pixel =
        gdk_pixbuf_read_pixels(pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(pixbuf);
    for (int x = 0; x < grid->width; x++, pixel += channels)
      *cell++ = channels > 3 && pixel[3] < WHITE
                    ? UNKNOWN
                    : classify(rule, (pixel[0] + pixel[1] + pixel[2]) / (3.0 * WHITE));
  }
  return TRUE;
}

static void settle_unknown(MzMazeFile *file, const MzReading *reading) {
  MzGrid *grid = file->maze.grid;
  gsize unknown = 0;
  gsize partial = 0;
  for (guint8 *cell = grid->cells, *end = cell + mz_grid_size(grid); cell < end; cell++) {
    if (*cell == UNKNOWN) {
      *cell = reading->unknown_is_floor ? MZ_FLOOR : MZ_WALL;
      unknown++;
    }
    partial += *cell > MZ_FLOOR;
  }
  if (partial > 0)
    mz_maze_file_add_note(file, _("Partly occupied cells were read as terrain."));
  if (unknown == 0)
    return;
  mz_maze_file_add_note(file, "%s",
                        reading->unknown_is_floor ? _("Unknown space was read as floor.")
                                                  : _("Unknown space was read as wall."));
  if (!reading->unknown_is_floor)
    mz_maze_file_advise(file, reading, "--unknown floor");
}

gboolean mz_occupancy_read(MzMazeFile *file, GBytes *picture, const MzOccupancy *rule,
                           const MzReading *reading, MzProgress *progress, GError **error) {
  Greys greys = {0};
  if (!(recognise_pgm(picture) ? read_pgm(file, picture, rule, &greys, progress, error)
                               : read_colours(file, picture, rule, progress, error)))
    return FALSE;
  if (PERCENT * greys.freed >= STRAY_PERCENT * mz_grid_size(file->maze.grid))
    mz_maze_file_add_note(file,
                          _("This map’s “free_thresh” makes floor of the grey that robots write "
                            "for unknown space. Set it to 0.196 to keep that space unknown."));
  settle_unknown(file, reading);
  return TRUE;
}

static gboolean read_alone(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                           MzProgress *progress, GError **error) {
  MzOccupancy rule = MZ_OCCUPANCY_INIT;
  rule.negate = reading->invert;
  if (reading->threshold > 0)
    rule.occupied = rule.free = 1 - (reading->threshold - 0.5) / WHITE;
  Greys greys = {0};
  if (!read_pgm(file, bytes, &rule, &greys, progress, error))
    return FALSE;
  if (PERCENT * greys.strays >= STRAY_PERCENT * mz_grid_size(file->maze.grid)) {
    mz_maze_file_add_doubt(file,
                           _("The picture has greys that a robot’s map has not, and they were "
                             "taken for unknown space. If it has a YAML file, open that."));
    mz_maze_file_offer(file, (MzAlternative){.threshold = (WHITE + 1) / 2});
  }
  mz_maze_file_add_note(file, _("Each pixel is a cell, as in a robot’s map. The scale and the "
                                "thresholds of such a map are in its YAML file."));
  settle_unknown(file, reading);
  return TRUE;
}

const MzFormat mz_format_pgm = {
    .id = "pgm",
    .name = N_("PGM map"),
    .extension = ".pgm",
    .takes = MZ_TAKES_INVERT | MZ_TAKES_UNKNOWN,
    .recognise = recognise_pgm,
    .read = read_alone,
};
