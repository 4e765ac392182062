#include "mz-raster.h"

#include <math.h>
#include <string.h>

enum {
  MIN_CELL_FOR_LINES = 7
};

#define OPAQUE 0xff000000

typedef struct {
  const MzScene *scene;
  gboolean are_lines;
  MzColour of[MZ_TONE_COUNT][MZ_PAINTED_VALUES]; /* 0 until it is found */
} Colours;

/* The cells behind one column or row of pixels. */
typedef struct {
  int first;
  int second;       /* the next cell if the pixel covers more than one, else the same */
  gboolean is_line; /* the last pixel of its cell, when grid lines show */
} Sample;

typedef struct {
  const guint8 *values;
  const guint8 *blocked;
  const guint8 *states;
  const guint8 *pasts;
  const MzTones *tones;
} Row;

static Sample *find_samples(const MzScene *scene, double origin, int cells, int from, int count) {
  const double side = scene->view.cell * scene->scale;
  const gboolean lines = scene->grid_lines && scene->view.cell >= MIN_CELL_FOR_LINES;
  Sample *samples = g_new(Sample, count);
  for (int i = 0; i < count; i++) {
    const double offset = from + i + 0.5 - origin * scene->scale;
    const int cell = (int)floor((side < 1 ? offset - 0.25 : offset) / side);
    samples[i].first = CLAMP(cell, 0, cells - 1);
    samples[i].second = MIN(samples[i].first + (side < 1), cells - 1);
    samples[i].is_line = lines && floor((offset + round(scene->scale)) / side) > cell;
  }
  return samples;
}

/* Most tones are not in use, and most mazes have no terrain, so each is found when first needed. */
static G_GNUC_NO_INLINE MzColour find_colour(Colours *colours, guint tone, guint8 value) {
  const MzColour fill = mz_tone_find_fill(colours->scene, tone, value);
  const gboolean is_line = colours->are_lines && value != MZ_WALL;
  return colours->of[tone][value] =
             OPAQUE | (is_line ? mz_palette_line(colours->scene->palette, fill) : fill);
}

static Row get_row(const MzGrid *grid, const MzGrid *blocked, const MzTones *tones, int y,
                   const guint8 *zeros) {
  const MzCell cell = mz_grid_cell(grid, (MzPoint){0, y});
  if (tones->states == NULL)
    return (Row){grid->cells + cell, blocked->cells + cell, zeros, zeros, tones};
  return (Row){grid->cells + cell, blocked->cells + cell, tones->states + cell, tones->pasts + cell,
               tones};
}

static inline MzColour colour_at(Colours *colours, Row row, int x) {
  const guint tone = row.tones->of[row.states[x]][row.pasts[x]];
  const guint8 value = mz_value_with_margin(row.values[x], row.blocked[x]);
  const MzColour colour = colours->of[tone][value];
  return G_LIKELY(colour != 0) ? colour : find_colour(colours, tone, value);
}

static inline MzColour average(MzColour a, MzColour b) {
  return (a & b) + (((a ^ b) & 0xfefefe) >> 1);
}

static void fill_cells(MzRaster *raster, const MzScene *scene) {
  const MzGrid *grid = mz_scene_get_grid(scene);
  g_autoptr(MzGrid) blocked = mz_scene_dup_blocked(scene);
  const int width = raster->width;
  g_autofree Sample *columns = find_samples(scene, scene->view.x, grid->width, raster->left, width);
  g_autofree Sample *rows =
      find_samples(scene, scene->view.y, grid->height, raster->top, raster->height);
  g_autofree guint8 *zeros = g_malloc0(grid->width);
  MzTones tones;
  mz_tones_init(&tones, scene);
  Colours fills = {.scene = scene};
  Colours lines = {.scene = scene, .are_lines = TRUE};

  for (int y = 0; y < raster->height; y++) {
    guint32 *pixels = raster->pixels + (gsize)y * width;
    const Row upper = get_row(grid, blocked, &tones, rows[y].first, zeros);
    const Row lower = get_row(grid, blocked, &tones, rows[y].second, zeros);
    if (scene->view.cell * scene->scale < 1) {
      /* Four neighbours, rather than one cell, keep a maze's regular pattern from shimmering. */
      for (int x = 0; x < width; x++) {
        const Sample column = columns[x];
        pixels[x] = average(average(colour_at(&fills, upper, column.first),
                                    colour_at(&fills, upper, column.second)),
                            average(colour_at(&fills, lower, column.first),
                                    colour_at(&fills, lower, column.second)));
      }
    } else if (y > 0 && rows[y].first == rows[y - 1].first &&
               rows[y].is_line == rows[y - 1].is_line) {
      memcpy(pixels, pixels - width, width * sizeof *pixels);
    } else {
      for (int x = 0; x < width; x++)
        pixels[x] = colour_at(rows[y].is_line || columns[x].is_line ? &lines : &fills, upper,
                              columns[x].first);
    }
  }
}

gboolean mz_raster_begin(MzRaster *raster, const MzScene *scene, cairo_t *cr) {
  const MzRect grid = mz_scene_grid_rect(scene);
  raster->left = (int)lround(MAX(grid.x, 0) * scene->scale);
  raster->top = (int)lround(MAX(grid.y, 0) * scene->scale);
  /* A maze thinner than a pixel still gets one. */
  const double right = MIN(grid.x + MAX(grid.width, 1), scene->width);
  const double bottom = MIN(grid.y + MAX(grid.height, 1), scene->height);
  raster->width = (int)lround(right * scene->scale) - raster->left;
  raster->height = (int)lround(bottom * scene->scale) - raster->top;
  if (raster->width <= 0 || raster->height <= 0)
    return FALSE;
  raster->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, raster->width, raster->height);
  if (cairo_surface_status(raster->surface) != CAIRO_STATUS_SUCCESS) {
    cairo_set_source_surface(cr, raster->surface, 0, 0); /* which passes the error on */
    cairo_surface_destroy(raster->surface);
    return FALSE;
  }
  raster->pixels = (guint32 *)cairo_image_surface_get_data(raster->surface);
  fill_cells(raster, scene);
  return TRUE;
}

void mz_raster_fill(MzRaster *raster, int left, int top, int right, int bottom, MzColour colour) {
  const int first = MAX(left - raster->left, 0);
  const int end = MIN(right - raster->left, raster->width);
  const int last_row = MIN(bottom - raster->top, raster->height);
  for (int y = MAX(top - raster->top, 0); y < last_row; y++)
    for (int x = first; x < end; x++)
      raster->pixels[(gsize)y * raster->width + x] = colour;
}

void mz_raster_finish(MzRaster *raster, const MzScene *scene, cairo_t *cr) {
  cairo_surface_mark_dirty(raster->surface);
  cairo_save(cr);
  cairo_scale(cr, 1.0 / scene->scale, 1.0 / scene->scale);
  cairo_set_source_surface(cr, raster->surface, raster->left, raster->top);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  cairo_restore(cr);
  cairo_surface_destroy(raster->surface);
}
