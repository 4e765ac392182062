#include "mz-vector.h"

#include "mz-pattern.h"
#include "mz-shapes.h"

#include <string.h>

/* Layers are painted from light to dark, walls last. Each reaches one cell under the later ones
 * beside it. That leaves no seam between two colours, and it closes the holes that walls would
 * make in a search, which would otherwise double the size of the file. */
typedef struct {
  MzColour colour;
  MzPattern pattern;
  gboolean is_wall;
} Layer;

enum {
  KINDS = MZ_TONE_COUNT * MZ_PAINTED_VALUES,
  INSIDE = 1,
  TRACED = 2, /* the cell's top edge is in the path */
};

/* Both arrays have a border of one cell, whose rank is 0. */
typedef struct {
  int width;
  int height;
  gssize stride;
  guint16 *ranks; /* the layer of each cell, from 1 */
  guint8 *mask;
} Sheet;

static gsize count_places(const Sheet *sheet) {
  return (gsize)sheet->stride * (gsize)(sheet->height + 2);
}

static gssize place_of(const Sheet *sheet, int x, int y) {
  return (y + 1) * sheet->stride + x + 1;
}

static gint64 order_of(const Layer *layer) {
  const MzColour colour = layer->colour;
  const gint64 light = 3 * (colour >> 16) + 6 * (colour >> 8 & 255) + (colour & 255);
  return layer->is_wall ? G_MAXINT64 : -(light << 32 | (gint64)colour << 8 | layer->pattern);
}

static int compare_layers(gconstpointer a, gconstpointer b) {
  return (order_of(a) > order_of(b)) - (order_of(a) < order_of(b));
}

static Layer layer_of(const MzScene *scene, guint kind) {
  const guint tone = kind / MZ_PAINTED_VALUES;
  const guint8 value = kind % MZ_PAINTED_VALUES;
  return (Layer){mz_tone_find_fill(scene, tone, value),
                 value == MZ_WALL ? MZ_PATTERN_NONE : mz_pattern_for(scene, tone),
                 value == MZ_WALL};
}

/* Returns the layers in order, and sets the sheet's ranks. */
static GArray *sort_cells(Sheet *sheet, const MzScene *scene) {
  MzTones tones;
  mz_tones_init(&tones, scene);
  const guint8 *values = mz_scene_get_grid(scene)->cells;
  g_autoptr(MzGrid) blocked = mz_scene_dup_blocked(scene);
  guint16 rank_of[KINDS] = {0};
  gsize cell = 0;
  for (int y = 0; y < sheet->height; y++) {
    for (int x = 0; x < sheet->width; x++, cell++) {
      const guint16 kind = mz_tones_get(&tones, cell) * MZ_PAINTED_VALUES +
                           mz_value_with_margin(values[cell], blocked->cells[cell]);
      sheet->ranks[place_of(sheet, x, y)] = kind;
      rank_of[kind] = 1;
    }
  }
  GArray *layers = g_array_new(FALSE, FALSE, sizeof(Layer));
  for (guint kind = 0; kind < KINDS; kind++) {
    const Layer layer = layer_of(scene, kind);
    if (rank_of[kind] != 0 && !g_array_binary_search(layers, &layer, compare_layers, NULL))
      g_array_sort(g_array_append_vals(layers, &layer, 1), compare_layers);
  }
  for (guint kind = 0; kind < KINDS; kind++) {
    const Layer layer = layer_of(scene, kind);
    guint index = 0;
    if (g_array_binary_search(layers, &layer, compare_layers, &index))
      rank_of[kind] = index + 1;
  }
  for (int y = 0; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x++)
      sheet->ranks[place_of(sheet, x, y)] = rank_of[sheet->ranks[place_of(sheet, x, y)]];
  return layers;
}

static void mask_layer(Sheet *sheet, guint rank) {
  const gssize places = (gssize)count_places(sheet);
  memset(sheet->mask, 0, count_places(sheet));
  for (gssize place = 0; place < places; place++) {
    if (sheet->ranks[place] != rank)
      continue;
    for (gssize row = place - sheet->stride; row <= place + sheet->stride; row += sheet->stride)
      for (gssize near = row - 1; near <= row + 1; near++)
        sheet->mask[near] = sheet->ranks[near] >= rank ? INSIDE : 0;
  }
}

/* Walks from a cell's top left corner with the mask on the right hand, so that holes are wound the
 * other way. Only corners enter the path. */
static void trace_outline(Sheet *sheet, cairo_t *cr, MzPoint first) {
  static const MzPoint steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  /* From a corner to the cell ahead on the right, for each heading. */
  const gssize right[] = {0, -1, -sheet->stride - 1, -sheet->stride};
  MzPoint at = first;
  int heading = 0;
  cairo_move_to(cr, at.x, at.y);
  for (;;) {
    if (heading == 0)
      sheet->mask[place_of(sheet, at.x, at.y)] |= TRACED;
    at = (MzPoint){at.x + steps[heading].x, at.y + steps[heading].y};
    const guint8 *corner = sheet->mask + place_of(sheet, at.x, at.y);
    const int left = (heading + 3) % 4;
    if (corner[right[left]] != 0)
      heading = left;
    else if (corner[right[heading]] == 0)
      heading = (heading + 1) % 4;
    else
      continue;
    if (heading == 0 && mz_point_equal(at, first))
      return;
    cairo_line_to(cr, at.x, at.y);
  }
}

static void add_layer(Sheet *sheet, cairo_t *cr, guint rank) {
  if (rank == 1) {
    cairo_rectangle(cr, 0, 0, sheet->width, sheet->height);
    return;
  }
  mask_layer(sheet, rank);
  for (int y = 0; y < sheet->height; y++) {
    for (int x = 0; x < sheet->width; x++) {
      const guint8 *cell = sheet->mask + place_of(sheet, x, y);
      if (*cell == INSIDE && cell[-sheet->stride] == 0)
        trace_outline(sheet, cr, (MzPoint){x, y});
    }
  }
}

/* Hatches the current path, and clears it. */
static void hatch_layer(cairo_t *cr, const MzScene *scene, MzPattern pattern) {
  const MzGrid *grid = mz_scene_get_grid(scene);
  const gboolean is_large = scene->view.cell >= MZ_MIN_CELL_FOR_SHAPES;
  cairo_save(cr);
  cairo_clip(cr);
  mz_pattern_hatch(cr, pattern, (MzRect){0, 0, grid->width, grid->height},
                   is_large ? 1.0 / 3 : 8 / scene->view.cell,
                   is_large ? (scene->values ? 0.07 : 0.105) : 0.25);
  cairo_restore(cr);
}

static void paint_lines(cairo_t *cr, const MzScene *scene) {
  const MzGrid *grid = mz_scene_get_grid(scene);
  if (!scene->grid_lines || scene->view.cell < MZ_MIN_CELL_FOR_SHAPES)
    return;
  for (int x = 1; x < grid->width; x++) {
    cairo_move_to(cr, x, 0);
    cairo_line_to(cr, x, grid->height);
  }
  for (int y = 1; y < grid->height; y++) {
    cairo_move_to(cr, 0, y);
    cairo_line_to(cr, grid->width, y);
  }
  cairo_set_line_width(cr, 1 / scene->view.cell);
  mz_colour_use(cr, scene->palette->ink, mz_palette_soften(scene->palette, 0.12));
  cairo_stroke(cr);
}

/* In units of one cell. */
static void paint_layers(cairo_t *cr, const MzScene *scene) {
  const MzGrid *grid = mz_scene_get_grid(scene);
  Sheet sheet = {grid->width, grid->height, grid->width + 2, NULL, NULL};
  g_autofree guint16 *ranks = sheet.ranks = g_new0(guint16, count_places(&sheet));
  g_autofree guint8 *mask = sheet.mask = g_malloc(count_places(&sheet));
  g_autoptr(GArray) layers = sort_cells(&sheet, scene);
  for (guint rank = 1; rank <= layers->len; rank++) {
    const Layer *layer = &g_array_index(layers, Layer, rank - 1);
    if (layer->is_wall)
      paint_lines(cr, scene);
    add_layer(&sheet, cr, rank);
    mz_colour_use(cr, layer->colour, 1);
    cairo_fill_preserve(cr);
    if (layer->pattern & MZ_PATTERN_CROSSED)
      hatch_layer(cr, scene, layer->pattern);
    cairo_new_path(cr);
    if (!layer->is_wall && rank == layers->len)
      paint_lines(cr, scene);
  }
}

/* Cairo writes SVG in the page's coordinates, with six decimals. In a drawing of their own the
 * corners are short whole numbers, and the file is half the size. */
static void paint_as_drawing(cairo_t *cr, const MzScene *scene) {
  const cairo_rectangle_t extents = {0, 0, mz_scene_get_grid(scene)->width,
                                     mz_scene_get_grid(scene)->height};
  cairo_surface_t *drawing = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents);
  cairo_t *inner = cairo_create(drawing);
  paint_layers(inner, scene);
  cairo_destroy(inner);
  cairo_set_source_surface(cr, drawing, 0, 0);
  cairo_paint(cr);
  cairo_surface_destroy(drawing);
}

void mz_vector_paint(cairo_t *cr, const MzScene *scene) {
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_translate(cr, scene->view.x, scene->view.y);
  cairo_scale(cr, scene->view.cell, scene->view.cell);
  if (scene->view.cell < MZ_MIN_CELL_FOR_SHAPES &&
      cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_SVG)
    paint_as_drawing(cr, scene);
  else
    paint_layers(cr, scene);
  cairo_restore(cr);
  mz_pattern_mark_cells(cr, scene);
}
