/* A Tiled level while it is read. Its XML and its JSON are walked into these calls, tilesets first.
 * Only the walls of each layer are kept. */
#pragma once

#include "mz-maze-file.h"

/* In tiles. Those of an infinite level may lie at negative places. */
typedef struct {
  gint64 x;
  gint64 y;
  gint64 width;
  gint64 height;
} MzLevelBox;

typedef struct {
  MzMazeFile *file;
  const MzReading *reading;
  MzProgress *progress;

  gboolean is_infinite;
  MzLevelBox bounds;
  double tile_width; /* in pixels */
  double tile_height;

  gboolean in_tileset_file;
  guint32 first_tile;   /* of the present tileset */
  GHashTable *collides; /* a tile to whether it does, for those that say */
  GError *missing;      /* why a tileset could not be found */

  const char *layer; /* the present one */
  gboolean is_chosen;
  gboolean is_solid; /* a property of the layer itself says that it collides */
  gboolean is_named_as_walls;
  gboolean is_shifted; /* it, or a group around it, is drawn half a tile or more out of place */
  GPtrArray *patches;  /* the walls so far */
  GArray *rectangles;  /* of MzLevelBox, from the objects of chosen layers */
  guint64 tiles_read;
  gboolean has_ground;  /* some tile does not collide */
  GPtrArray *colliding; /* the layers with tiles that do */
  const char *inexact;  /* a layer with walls that are not where, or as, they are drawn */
  const char *passed;   /* a layer that is named as walls are, but was not read as such */
} MzLevel;

void mz_level_init(MzLevel *level, MzMazeFile *file, const MzReading *reading,
                   MzProgress *progress);
void mz_level_clear(MzLevel *level);

/* After the size and `is_infinite` are set. */
gboolean mz_level_begin(MzLevel *level, const char *orientation, GError **error);

/* `source` names the file that holds the tileset, which is then read; or is NULL. */
gboolean mz_level_add_tileset(MzLevel *level, gint64 first_tile, const char *source,
                              GError **error);

/* Whether a property says that a layer or an object collides. */
gboolean mz_level_is_barring(const char *name, const char *value);

/* Whether an object is called what such a property is. Some versions of Tiled say class for type.
 */
gboolean mz_level_names_wall(const char *name, const char *type, const char *class);

/* For a tile of the present tileset. */
void mz_level_add_property(MzLevel *level, gint64 tile, const char *name, const char *value);
void mz_level_add_shape(MzLevel *level, gint64 tile);

/* The offset is in pixels, with those of the groups around the layer. */
gboolean mz_level_add_layer(MzLevel *level, const char *name, double offset_x, double offset_y,
                            GError **error);

/* Tiles of the present layer: as 32-bit little-endian numbers, or as text in an encoding. */
gboolean mz_level_add_tiles(MzLevel *level, MzLevelBox box, const GByteArray *tiles,
                            GError **error);
gboolean mz_level_add_text(MzLevel *level, MzLevelBox box, const char *text, const char *encoding,
                           const char *compression, GError **error);
gboolean mz_level_append_tile(GByteArray *tiles, gint64 tile, GError **error);

/* An object of the present layer, in pixels. */
typedef struct {
  double x;
  double y;
  double width;
  double height;
  gint64 tile;       /* that it shows, or 0 */
  gboolean is_odd;   /* it is turned, or no rectangle */
  gboolean is_solid; /* by its name, its type or a property of its own */
} MzLevelObject;

void mz_level_add_object(MzLevel *level, MzLevelObject object);

/* Makes the grid. */
gboolean mz_level_finish(MzLevel *level, GError **error);

/* Each takes a whole level, or a tileset's own file. */
gboolean mz_level_read_xml(MzLevel *level, GBytes *bytes, GError **error);
gboolean mz_level_read_json(MzLevel *level, GBytes *bytes, GError **error);
gboolean mz_level_read(MzLevel *level, GBytes *bytes, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MzLevel, mz_level_clear)
