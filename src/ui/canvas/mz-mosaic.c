#include "mz-mosaic.h"

#include "mz-pixels.h"

#include <math.h>
#include <string.h>

enum {
  TILE_UNITS = 120, /* a whole number of pixels at every scale that Wayland has */
  PIXEL_BYTES = 4,
};

typedef struct {
  GdkRectangle place;      /* on the sheet */
  cairo_surface_t *pixels; /* both NULL until it is first shown */
  GskRenderNode *node;
} Tile;

static void clear_tile(gpointer data) {
  Tile *tile = data;
  g_clear_pointer(&tile->node, gsk_render_node_unref);
  g_clear_pointer(&tile->pixels, cairo_surface_destroy);
}

void mz_mosaic_clear(MzMosaic *mosaic) {
  g_clear_pointer(&mosaic->tiles, g_array_unref);
  g_clear_pointer(&mosaic->sheet, cairo_surface_destroy);
}

static cairo_surface_t *make_surface(const MzMosaic *mosaic, int width, int height) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_surface_set_device_scale(surface, mosaic->scale, mosaic->scale);
  return surface;
}

static void cut_tiles(MzMosaic *mosaic, int width, int height) {
  const int side = (int)lround(TILE_UNITS * mosaic->scale);
  mosaic->sheet = make_surface(mosaic, width, height);
  mosaic->tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
  g_array_set_clear_func(mosaic->tiles, clear_tile);
  for (int y = 0; y < height; y += side)
    for (int x = 0; x < width; x += side)
      g_array_append_vals(mosaic->tiles,
                          &(Tile){.place = {x, y, MIN(side, width - x), MIN(side, height - y)}}, 1);
}

static int count_pixels(GtkWidget *widget, GtkOrientation orientation) {
  return (int)ceil(gtk_widget_get_size(widget, orientation) * mz_pixels_get_scale(widget));
}

gboolean mz_mosaic_fits(const MzMosaic *mosaic, GtkWidget *widget) {
  const graphene_point_t offset = mz_pixels_get_offset(widget);
  return mosaic->sheet != NULL && mosaic->scale == mz_pixels_get_scale(widget) &&
         cairo_image_surface_get_width(mosaic->sheet) ==
             count_pixels(widget, GTK_ORIENTATION_HORIZONTAL) &&
         cairo_image_surface_get_height(mosaic->sheet) ==
             count_pixels(widget, GTK_ORIENTATION_VERTICAL) &&
         graphene_point_equal(&mosaic->offset, &offset);
}

cairo_t *mz_mosaic_begin(MzMosaic *mosaic, GtkWidget *widget, MzRect covered) {
  const double scale = mz_pixels_get_scale(widget);
  const int width = count_pixels(widget, GTK_ORIENTATION_HORIZONTAL);
  const int height = count_pixels(widget, GTK_ORIENTATION_VERTICAL);
  if (!mz_mosaic_fits(mosaic, widget)) {
    mz_mosaic_clear(mosaic);
    *mosaic = (MzMosaic){.scale = scale, .offset = mz_pixels_get_offset(widget)};
    cut_tiles(mosaic, width, height);
  }
  cairo_t *cr = cairo_create(mosaic->sheet);
  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, width / scale, height / scale);
  cairo_rectangle(cr, covered.x, covered.y, covered.width, covered.height);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill(cr);
  cairo_restore(cr);
  return cr;
}

static guchar *find_pixel(cairo_surface_t *surface, gsize x, gsize y) {
  return cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface) +
         x * PIXEL_BYTES;
}

static gboolean is_current(const MzMosaic *mosaic, const Tile *tile) {
  const GdkRectangle *place = &tile->place;
  gboolean same = tile->node != NULL;
  for (int y = 0; same && y < place->height; y++)
    same = memcmp(find_pixel(tile->pixels, 0, y), find_pixel(mosaic->sheet, place->x, place->y + y),
                  (gsize)place->width * PIXEL_BYTES) == 0;
  return same;
}

static void renew(const MzMosaic *mosaic, Tile *tile) {
  const GdkRectangle *place = &tile->place;
  const double scale = mosaic->scale;
  clear_tile(tile);
  tile->pixels = make_surface(mosaic, place->width, place->height);
  cairo_t *cr = cairo_create(tile->pixels);
  cairo_set_source_surface(cr, mosaic->sheet, -place->x / scale, -place->y / scale);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  cairo_destroy(cr);
  if (cairo_surface_status(tile->pixels) != CAIRO_STATUS_SUCCESS)
    return;

  const double x = mosaic->offset.x + place->x / scale;
  const double y = mosaic->offset.y + place->y / scale;
  tile->node = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(
      (float)x, (float)y, (float)(place->width / scale), (float)(place->height / scale)));
  cr = gsk_cairo_node_get_draw_context(tile->node);
  cairo_set_source_surface(cr, tile->pixels, x, y);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  cairo_destroy(cr);
}

void mz_mosaic_finish(MzMosaic *mosaic, cairo_t *cr) {
  cairo_destroy(cr);
  cairo_surface_flush(mosaic->sheet);
  for (guint i = 0; i < mosaic->tiles->len; i++) {
    Tile *tile = &g_array_index(mosaic->tiles, Tile, i);
    if (!is_current(mosaic, tile))
      renew(mosaic, tile);
  }
}

void mz_mosaic_show(const MzMosaic *mosaic, GtkSnapshot *snapshot) {
  for (guint i = 0; i < mosaic->tiles->len; i++) {
    const Tile *tile = &g_array_index(mosaic->tiles, Tile, i);
    if (tile->node != NULL)
      gtk_snapshot_append_node(snapshot, tile->node);
  }
}
