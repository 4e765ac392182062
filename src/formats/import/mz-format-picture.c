/* Pictures. PNG, BMP, GIF and JPEG are read, and a PNG of one pixel a cell is written. */
#include "mz-ends.h"
#include "mz-format.h"
#include "mz-memory.h"
#include "mz-picture-caption.h"
#include "mz-picture-file.h"
#include "mz-picture-ink.h"
#include "mz-picture-reduce.h"

#include <glib/gi18n.h>

/* A text chunk that says that each pixel is a cell. It holds the size, so that it stops counting if
 * an editor enlarges the picture and keeps the chunk. */
#define CHUNK "tEXt::Mazelens cells"

enum {
  CHANNELS = 3,
  READING_STAGES = 4,
};

/* By a cell's value or MzMeaning. Terrain is light, so that it is still floor without the chunk. */
static const guint8 colours[MZ_MEANING_COUNT][CHANNELS] = {
    {0, 0, 0},       {255, 255, 255}, {247, 243, 235}, {239, 231, 215},
    {231, 219, 195}, {223, 207, 175}, {215, 195, 155}, {207, 183, 135},
    {199, 171, 115}, {191, 159, 95},  {0, 200, 0},     {255, 0, 0},
};

static char *print_size(const GdkPixbuf *pixbuf) {
  return g_strdup_printf("%dx%d", gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
}

static gboolean is_own(GdkPixbuf *pixbuf) {
  g_autofree char *size = print_size(pixbuf);
  return g_strcmp0(gdk_pixbuf_get_option(pixbuf, CHUNK), size) == 0;
}

static void read_terrain(MzGrid *grid, const GdkPixbuf *pixbuf) {
  const int channels = gdk_pixbuf_get_n_channels(pixbuf);
  guint8 by_red[G_MAXUINT8 + 1] = {0};
  for (int cost = MZ_FLOOR + 1; cost <= MZ_MAX_TERRAIN; cost++)
    by_red[colours[cost][0]] = cost;
  guint8 *cell = grid->cells;
  for (int y = 0; y < grid->height; y++) {
    const guint8 *pixel =
        gdk_pixbuf_read_pixels(pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(pixbuf);
    for (int x = 0; x < grid->width; x++, cell++, pixel += channels) {
      const guint8 cost = by_red[pixel[0]];
      if (cost != 0 && *cell != MZ_WALL && memcmp(pixel, colours[cost], CHANNELS) == 0)
        *cell = cost;
    }
  }
}

static void drop_if_on_wall(MzMazeFile *file, MzPoint *end) {
  if (!mz_point_is_set(*end) || mz_grid_get(file->maze.grid, *end) != MZ_WALL)
    return;
  mz_maze_file_add_note(
      file, "%s",
      end == &file->maze.start
          ? _("The green patch is not on the floor, so it was not taken as the start.")
          : _("The red patch is not on the floor, so it was not taken as the goal."));
  *end = MZ_NO_POINT;
}

/* CS50's maze.py, which many students copy, paints the start red and the goal in this green. */
static gboolean is_goal_green(const GdkPixbuf *pixbuf, MzPoint at) {
  static const guint8 green[CHANNELS] = {0, 171, 28};
  return mz_point_is_set(at) &&
         memcmp(gdk_pixbuf_read_pixels(pixbuf) + (gsize)at.y * gdk_pixbuf_get_rowstride(pixbuf) +
                    (gsize)at.x * gdk_pixbuf_get_n_channels(pixbuf),
                green, CHANNELS) == 0;
}

static gboolean read_ink(MzMazeFile *file, const GdkPixbuf *pixbuf, const MzReading *reading,
                         GError **error) {
  const MzInk ink = mz_ink_read(pixbuf, reading);
  if (ink.pixels.grid == NULL)
    return mz_memory_fail(error);
  file->maze = ink.pixels;
  file->threshold = ink.threshold;
  file->cell_size = 1;
  file->signs = (MzPictureSigns){.has_surplus = ink.has_surplus,
                                 .has_goal_green = is_goal_green(pixbuf, ink.pixels.start),
                                 .has_third_shade = ink.has_third_shade,
                                 .other_threshold = ink.other_threshold};
  if (ink.has_transparency)
    mz_maze_file_add_note(file, _("What is transparent was read as floor."));
  if (ink.has_route)
    mz_maze_file_add_note(file, _("A long green or red line was read as floor."));
  if (ink.is_green)
    mz_maze_file_add_note(file, _("Green is the maze’s own colour, so it marks no start. All green "
                                  "was read as wall if dark, and as floor if light."));
  if (ink.is_red)
    mz_maze_file_add_note(file, _("Red is the maze’s own colour, so it marks no goal. All red was "
                                  "read as wall if dark, and as floor if light."));
  return TRUE;
}

static void find_cells(MzMazeFile *file, const MzReading *reading) {
  MzMaze *maze = &file->maze;
  const gboolean is_cropped = reading->cell_size != 1 && mz_picture_crop(maze);
  const int width = maze->grid->width;
  const int height = maze->grid->height;
  if (is_cropped)
    mz_maze_file_add_note(file, _("The margin was cropped, leaving %d × %d pixels."), width,
                          height);
  const gboolean is_reduced = mz_picture_reduce(maze, reading->cell_size);
  file->cell_size = reading->cell_size > 0 ? reading->cell_size
                                           : (width + maze->grid->width / 2) / maze->grid->width;
  if (is_reduced)
    mz_maze_file_add_note(file, _("%d × %d pixels were reduced to %d × %d cells."), width, height,
                          maze->grid->width, maze->grid->height);
  file->signs.is_drawing = TRUE;
  file->signs.has_no_cells = !is_reduced && reading->cell_size == 0;
}

static gboolean read_drawing(MzMazeFile *file, GdkPixbuf *pixbuf, const MzReading *reading,
                             MzProgress *progress, GError **error) {
  g_auto(MzClaim) claim = {0};
  if (!read_ink(file, pixbuf, reading, error) ||
      !mz_progress_report(progress, 3, READING_STAGES, error) ||
      !mz_memory_claim(&claim, 3 * mz_grid_size(file->maze.grid), error)) /* to crop and reduce */
    return FALSE;
  g_autoptr(MzGrid) pixels = mz_grid_ref(file->maze.grid);
  find_cells(file, reading);
  MzPictureArea area;
  if (reading->cell_size == 0 && mz_caption_find(pixels, file->cell_size, &area)) {
    /* The caption's colours must count for nothing, so the rest is read anew. */
    g_autoptr(GdkPixbuf) rest =
        gdk_pixbuf_new_subpixbuf(pixbuf, area.x, area.y, area.width, area.height);
    mz_maze_clear(&file->maze);
    g_ptr_array_set_size(file->notes, 0);
    mz_maze_file_add_note(file, _("A caption beside the maze was left out."));
    if (!read_ink(file, rest, reading, error))
      return FALSE;
    find_cells(file, reading);
    file->signs.has_caption = TRUE;
  }
  drop_if_on_wall(file, &file->maze.start);
  drop_if_on_wall(file, &file->maze.goal);
  file->signs.has_colours = mz_maze_has_ends(&file->maze);
  mz_ends_take_from_gaps(file);
  return TRUE;
}

static gboolean read_own(MzMazeFile *file, const GdkPixbuf *pixbuf, const MzReading *reading,
                         GError **error) {
  MzReading shading = *reading;
  if (shading.threshold == 0)
    shading.threshold = MZ_MIDDLE_LIGHTNESS;
  if (!read_ink(file, pixbuf, &shading, error))
    return FALSE;
  read_terrain(file->maze.grid, pixbuf);
  /* Only one that has gained a patch since it was written is in doubt. */
  file->signs = (MzPictureSigns){.is_drawing = file->signs.has_surplus,
                                 .has_surplus = file->signs.has_surplus};
  return TRUE;
}

static gboolean read_picture(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                             MzProgress *progress, GError **error) {
  g_autoptr(GdkPixbuf) pixbuf = mz_picture_file_decode(bytes, progress, error);
  return pixbuf != NULL && mz_progress_report(progress, 2, READING_STAGES, error) &&
         (is_own(pixbuf) && reading->cell_size <= 1
              ? read_own(file, pixbuf, reading, error)
              : read_drawing(file, pixbuf, reading, progress, error)) &&
         mz_progress_report(progress, READING_STAGES, READING_STAGES, error);
}

static void paint_end(guint8 *pixels, const MzGrid *grid, MzPoint end, MzMeaning meaning) {
  if (mz_grid_get(grid, end) != MZ_WALL)
    memcpy(pixels + (gsize)CHANNELS * mz_grid_cell(grid, end), colours[meaning], CHANNELS);
}

typedef struct {
  GByteArray *bytes;
  MzProgress *progress;
} Output;

/* The encoder does not tell how far it is, but this is a chance to stop it. */
static gboolean on_encoded(const char *data, gsize count, GError **error, gpointer user_data) {
  const Output *output = user_data;
  return mz_bytes_append(output->bytes, data, count, error) &&
         mz_progress_report(output->progress, 1, 2, error);
}

static GBytes *write_picture(const MzMazeFile *file, MzProgress *progress, GError **error) {
  const MzGrid *grid = file->maze.grid;
  const gsize size = mz_grid_size(grid);
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, size * CHANNELS, error))
    return NULL;
  g_autofree guint8 *pixels = g_malloc_n(size, CHANNELS);
  mz_claim_clear(&claim);
  for (gsize cell = 0; cell < size; cell++)
    memcpy(pixels + CHANNELS * cell, colours[grid->cells[cell]], CHANNELS);
  paint_end(pixels, grid, file->maze.goal, MZ_MEANS_GOAL);
  paint_end(pixels, grid, file->maze.start, MZ_MEANS_START);
  g_autoptr(GdkPixbuf) pixbuf =
      gdk_pixbuf_new_from_data(pixels, GDK_COLORSPACE_RGB, FALSE, 8, grid->width, grid->height,
                               CHANNELS * grid->width, NULL, NULL);
  g_autofree char *text = print_size(pixbuf);
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  Output output = {bytes, progress};
  if (!gdk_pixbuf_save_to_callback(pixbuf, on_encoded, &output, "png", error, CHUNK, text,
                                   "compression", "3", NULL) ||
      !mz_progress_report(progress, 1, 1, error))
    return NULL;
  return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

const MzFormat mz_format_png = {
    .id = "picture",
    .name = N_("Picture"),
    .extension = ".png",
    .holds = MZ_HOLDS_TERRAIN | MZ_HOLDS_MARKS,
    .takes = MZ_TAKES_INVERT | MZ_TAKES_PICTURE_OPTIONS,
    .recognise = mz_picture_file_recognise,
    .read = read_picture,
    .write = write_picture,
};
