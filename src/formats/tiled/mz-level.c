#include "mz-level.h"

#include "mz-error.h"
#include "mz-format.h"
#include "mz-lines.h"
#include "mz-memory.h"
#include "mz-parts.h"
#include "mz-unpack.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum {
  TILE_BYTES = 4,
  TILE_MASK = 0x0fffffff, /* the bits above say how a tile is flipped */
  MOST_LAYERS = 1000,
  MOST_TILES = 4 * MZ_MAX_CELLS, /* in all layers together */
  MOST_LAYERS_NAMED = 12,
  FARTHEST = 1 << 30,
  HEAD_BYTES = 4096,
};

typedef struct {
  MzLevelBox box;
  MzGrid *grid;
} Patch;

static void patch_free(gpointer data) {
  Patch *patch = data;
  mz_grid_unref(patch->grid);
  g_free(patch);
}

void mz_level_init(MzLevel *level, MzMazeFile *file, const MzReading *reading,
                   MzProgress *progress) {
  *level = (MzLevel){.file = file,
                     .reading = reading,
                     .progress = progress,
                     .collides = g_hash_table_new(NULL, NULL),
                     .layer = "",
                     .colliding = g_ptr_array_new(),
                     .patches = g_ptr_array_new_with_free_func(patch_free),
                     .rectangles = g_array_new(FALSE, FALSE, sizeof(MzLevelBox))};
}

void mz_level_clear(MzLevel *level) {
  g_hash_table_unref(level->collides);
  g_ptr_array_unref(level->colliding);
  g_ptr_array_unref(level->patches);
  g_array_unref(level->rectangles);
  g_clear_error(&level->missing);
}

static gboolean has_choice(const MzLevel *level) {
  return level->reading->layers != NULL && level->reading->layers[0] != NULL;
}

gboolean mz_level_begin(MzLevel *level, const char *orientation, GError **error) {
  if (!g_str_equal(orientation, "orthogonal")) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("This level is “%s”. Only orthogonal levels, of square cells, can be read."),
                orientation);
    return FALSE;
  }
  if (level->is_infinite) {
    level->bounds = (MzLevelBox){0};
  } else if (MIN(level->bounds.width, level->bounds.height) < 1) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("The level’s “width” and “height” must be numbers, 1 or more."));
    return FALSE;
  }
  return level->is_infinite || mz_grid_check_size(level->bounds.width, level->bounds.height, error);
}

gboolean mz_level_read(MzLevel *level, GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  const char *const end = text + size;
  while (text < end && g_ascii_isspace(*text))
    text++;
  return (text < end && *text == '<' ? mz_level_read_xml : mz_level_read_json)(level, bytes, error);
}

gboolean mz_level_add_tileset(MzLevel *level, gint64 first_tile, const char *source,
                              GError **error) {
  level->first_tile = (guint32)first_tile;
  if (source == NULL || has_choice(level) || level->missing != NULL)
    return TRUE;
  g_autoptr(GBytes) bytes = mz_parts_read(level->reading, source, NULL, &level->missing);
  if (bytes == NULL)
    return TRUE;
  g_autoptr(GBytes) text = mz_lines_decode(bytes, NULL, error);
  level->in_tileset_file = TRUE;
  const gboolean is_read = text != NULL && mz_level_read(level, text, error);
  level->in_tileset_file = FALSE;
  if (!is_read)
    g_prefix_error(error, _("In “%s”: "), source);
  return is_read;
}

static gboolean matches(const char *pattern, const char *text) {
  return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gpointer to_key(const MzLevel *level, gint64 tile) {
  return GUINT_TO_POINTER(level->first_tile + (guint32)tile);
}

/* Tiled has no property for this, so these are the names that games give it. Returns whether it
 * is one of them. */
static gboolean read_property(const char *name, const char *value, gboolean *collides) {
  static const char *const barring[] = {
      "collides", "collide", "collided", "collider", "collision", "collidable", "solid",
      "blocked",  "block",   "blocking", "wall",     "obstacle",  "impassable", NULL};
  static const char *const allowing[] = {"walkable", "passable", NULL};
  g_autofree char *lower = g_ascii_strdown(name, -1);
  const char *word = g_str_has_prefix(lower, "is") ? lower + 2 + (lower[2] == '_') : lower;
  const gboolean bars = g_strv_contains(barring, word);
  /* A property with no value is there to be found. */
  const gboolean holds = g_ascii_strcasecmp(value, "false") != 0 &&
                         g_ascii_strcasecmp(value, "no") != 0 && !g_str_equal(value, "0");
  *collides = holds == bars;
  return bars || g_strv_contains(allowing, word);
}

gboolean mz_level_is_barring(const char *name, const char *value) {
  gboolean collides = FALSE;
  return read_property(name, value, &collides) && collides;
}

gboolean mz_level_names_wall(const char *name, const char *type, const char *class) {
  return mz_level_is_barring(name, "") || mz_level_is_barring(type, "") ||
         mz_level_is_barring(class, "");
}

void mz_level_add_property(MzLevel *level, gint64 tile, const char *name, const char *value) {
  gboolean collides = FALSE;
  if (read_property(name, value, &collides))
    g_hash_table_insert(level->collides, to_key(level, tile), GINT_TO_POINTER(collides));
}

void mz_level_add_shape(MzLevel *level, gint64 tile) {
  if (!g_hash_table_contains(level->collides, to_key(level, tile)))
    g_hash_table_insert(level->collides, to_key(level, tile), GINT_TO_POINTER(TRUE));
}

gboolean mz_level_add_layer(MzLevel *level, const char *name, double offset_x, double offset_y,
                            GError **error) {
  GPtrArray *layers = level->file->layers;
  if (layers->len == MOST_LAYERS) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The level is past the limit of %s layers."),
                MZ_COUNT(MOST_LAYERS));
    return FALSE;
  }
  g_ptr_array_add(layers, g_utf8_make_valid(name, -1));
  level->layer = layers->pdata[layers->len - 1];
  level->is_chosen = has_choice(level) && g_strv_contains(level->reading->layers, level->layer);
  level->is_solid = FALSE;
  level->is_named_as_walls = matches("colli|wall|obstac|solid|block|碰撞|墙|障碍", name);
  level->is_shifted =
      2 * fabs(offset_x) > level->tile_width || 2 * fabs(offset_y) > level->tile_height;
  return TRUE;
}

static gboolean is_wall(MzLevel *level, guint32 tile, gboolean is_solid) {
  if (has_choice(level))
    return level->is_chosen;
  if (is_solid || level->is_solid)
    return TRUE;
  const gboolean collides =
      g_hash_table_lookup(level->collides, GUINT_TO_POINTER(tile & TILE_MASK)) != NULL;
  if (!collides && level->passed == NULL && level->is_named_as_walls)
    level->passed = level->layer;
  level->has_ground |= !collides && tile != 0;
  const GPtrArray *layers = level->colliding;
  if (collides && (layers->len == 0 || layers->pdata[layers->len - 1] != level->layer))
    g_ptr_array_add(level->colliding, (gpointer)level->layer);
  return collides;
}

static gboolean check_box(MzLevel *level, MzLevelBox box, GError **error) {
  if (!mz_grid_check_size(box.width, box.height, error))
    return FALSE;
  if (level->tiles_read + box.width * box.height <= MOST_TILES)
    return mz_progress_report(level->progress, 0, 1, error);
  g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
              _("The level is past the limit of %s tiles in all its layers."),
              MZ_COUNT(MOST_TILES));
  return FALSE;
}

static void extend(MzLevelBox *bounds, MzLevelBox box) {
  if (bounds->width == 0)
    *bounds = box;
  const gint64 right = MAX(bounds->x + bounds->width, box.x + box.width);
  const gint64 bottom = MAX(bounds->y + bounds->height, box.y + box.height);
  bounds->x = MIN(bounds->x, box.x);
  bounds->y = MIN(bounds->y, box.y);
  bounds->width = right - bounds->x;
  bounds->height = bottom - bounds->y;
}

static gboolean fail_count(const MzLevel *level, MzLevelBox box, GError **error) {
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("The layer “%s” is damaged: it does not hold the %d × %d tiles that it declares."),
              level->layer, (int)box.width, (int)box.height);
  return FALSE;
}

gboolean mz_level_add_tiles(MzLevel *level, MzLevelBox box, const GByteArray *tiles,
                            GError **error) {
  if (!check_box(level, box, error))
    return FALSE;
  if (tiles->len != TILE_BYTES * box.width * box.height)
    return fail_count(level, box, error);
  level->tiles_read += box.width * box.height;
  g_autoptr(MzGrid) grid = mz_grid_try_new((int)box.width, (int)box.height, MZ_FLOOR, error);
  if (grid == NULL)
    return FALSE;
  gboolean has_walls = FALSE;
  for (MzCell cell = 0; cell < mz_grid_size(grid); cell++) {
    guint32 tile = 0;
    memcpy(&tile, tiles->data + (gsize)TILE_BYTES * cell, TILE_BYTES);
    if (tile == 0)
      continue;
    const MzPoint at = mz_grid_point(grid, cell);
    if (level->is_infinite)
      extend(&level->bounds, (MzLevelBox){box.x + at.x, box.y + at.y, 1, 1});
    if (is_wall(level, GUINT32_FROM_LE(tile), FALSE)) {
      grid->cells[cell] = MZ_WALL;
      has_walls = TRUE;
    }
  }
  if (has_walls && level->is_shifted)
    level->inexact = level->layer;
  if (has_walls)
    g_ptr_array_add(level->patches,
                    g_memdup2(&(Patch){box, g_steal_pointer(&grid)}, sizeof(Patch)));
  return TRUE;
}

gboolean mz_level_append_tile(GByteArray *tiles, gint64 tile, GError **error) {
  const guint32 little = GUINT32_TO_LE((guint32)tile);
  return mz_bytes_append(tiles, &little, TILE_BYTES, error);
}

/* Stops at anything but numbers and commas, which leaves the count wrong. */
static gboolean split_numbers(const char *text, GByteArray *tiles, GError **error) {
  for (char *end = NULL; *(text += strspn(text, ", \t\r\n")) != '\0'; text = end) {
    const guint64 tile = g_ascii_strtoull(text, &end, 10);
    if (end == text || tile > G_MAXUINT32) {
      g_byte_array_set_size(tiles, 0);
      break;
    }
    if (!mz_level_append_tile(tiles, (gint64)tile, error))
      return FALSE;
  }
  return TRUE;
}

gboolean mz_level_add_text(MzLevel *level, MzLevelBox box, const char *text, const char *encoding,
                           const char *compression, GError **error) {
  if (!check_box(level, box, error))
    return FALSE;
  g_autoptr(GByteArray) tiles = g_byte_array_new();
  if (g_str_equal(encoding, "csv"))
    return split_numbers(text, tiles, error) && mz_level_add_tiles(level, box, tiles, error);
  if (!g_str_equal(encoding, "base64")) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("“%s” is not an encoding of Tiled."),
                encoding);
    return FALSE;
  }
  return mz_unpack(text, compression, TILE_BYTES * box.width * box.height, tiles, error) &&
         mz_level_add_tiles(level, box, tiles, error);
}

/* The first tile whose middle lies past a pixel. */
static gint64 to_tile(double pixel, double size) {
  const double tile = floor(pixel / MAX(size, 1) + 0.5);
  return fabs(tile) < FARTHEST ? (gint64)tile : (tile < 0 ? -FARTHEST : FARTHEST);
}

void mz_level_add_object(MzLevel *level, MzLevelObject object) {
  /* A tile stands on its place, and a shape hangs from it. */
  const double top = object.tile != 0 ? object.y - object.height : object.y;
  const gint64 x = to_tile(object.x, level->tile_width);
  const gint64 y = to_tile(top, level->tile_height);
  const MzLevelBox box = {x, y, to_tile(object.x + object.width, level->tile_width) - x,
                          to_tile(top + object.height, level->tile_height) - y};
  if (!is_wall(level, (guint32)object.tile, object.is_solid))
    return;
  const gboolean is_lost = object.is_odd || box.width <= 0 || box.height <= 0;
  if (is_lost || level->is_shifted)
    level->inexact = level->layer;
  if (!is_lost)
    g_array_append_vals(level->rectangles, &box, 1);
}

/* Without a `source`, all of the box is wall. */
static void paint(MzGrid *grid, MzLevelBox bounds, MzLevelBox box, const MzGrid *source) {
  const gint64 right = MIN(box.x + box.width, bounds.x + bounds.width);
  const gint64 bottom = MIN(box.y + box.height, bounds.y + bounds.height);
  for (gint64 y = MAX(box.y, bounds.y); y < bottom; y++)
    for (gint64 x = MAX(box.x, bounds.x); x < right; x++)
      if (source == NULL || source->cells[(y - box.y) * box.width + x - box.x] == MZ_WALL)
        grid->cells[(y - bounds.y) * bounds.width + x - bounds.x] = MZ_WALL;
}

static char *list_layers(const GPtrArray *layers) {
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < MIN(layers->len, MOST_LAYERS_NAMED); i++) {
    g_string_append(list, i > 0 ? ", " : "");
    g_string_append_printf(list, _("“%s”"), (const char *)layers->pdata[i]);
  }
  return g_string_free(g_string_append(list, layers->len > MOST_LAYERS_NAMED ? "…" : ""), FALSE);
}

static gboolean check_choice(const MzLevel *level, const char *list, GError **error) {
  for (const char *const *name = level->reading->layers; *name != NULL; name++)
    if (!g_ptr_array_find_with_equal_func(level->file->layers, *name, g_str_equal, NULL)) {
      g_autofree char *shown = g_utf8_make_valid(*name, -1);
      g_set_error(error, MZ_ERROR, MZ_ERROR_UNCLEAR,
                  _("The level has no layer “%s”. Its layers are %s."), shown, list);
      return FALSE;
    }
  return TRUE;
}

static void offer_layers(MzMazeFile *file, const GPtrArray *layers) {
  for (guint i = 0; i < MIN(layers->len, MOST_LAYERS_NAMED); i++)
    mz_maze_file_offer(file, (MzAlternative){.layer = layers->pdata[i]});
}

/* Unless layers were chosen, it takes all the tilesets, and some tile that collides. */
static gboolean check_collisions(const MzLevel *level, const char *list, GError **error) {
  MzMazeFile *file = level->file;
  if (level->missing == NULL && level->patches->len + level->rectangles->len > 0) {
    if (level->passed != NULL) {
      mz_maze_file_add_doubt(file,
                             _("The layer “%s” is named as if it held walls, but not all of it is "
                               "marked as colliding."),
                             level->passed);
      mz_maze_file_offer(file, (MzAlternative){.layer = level->passed});
    }
    /* Such a game lets only some of its layers collide. */
    if (!level->has_ground && level->colliding->len > 1) {
      mz_maze_file_add_doubt(file, _("Every tile in every layer is marked as colliding, so some of "
                                     "the walls may be ground."));
      offer_layers(file, level->colliding);
    }
    mz_maze_file_add_note(file, _("The tiles that are marked as colliding were read as walls."));
    mz_maze_file_advise(file, level->reading, "--layer");
    return TRUE;
  }
  g_autofree char *cause =
      g_strdup_printf(_("%s Choose the layers that hold only walls, from %s, or give the walls’ "
                        "tiles the property “collides” in Tiled."),
                      level->missing != NULL ? level->missing->message
                                             : _("No tile of this level is marked as colliding."),
                      list);
  if (!level->reading->lenient) {
    g_set_error_literal(error, MZ_ERROR,
                        level->missing != NULL ? level->missing->code : MZ_ERROR_UNCLEAR, cause);
    return mz_reading_advise(level->reading, "--layer", error);
  }
  file->lacks_part = level->missing != NULL;
  mz_maze_file_add_doubt(file, "%s", cause);
  offer_layers(file, file->layers);
  return TRUE;
}

gboolean mz_level_finish(MzLevel *level, GError **error) {
  MzMazeFile *file = level->file;
  const MzLevelBox bounds = level->bounds;
  if (file->layers->len == 0 || bounds.width == 0) {
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID, _("The level has no tiles."));
    return FALSE;
  }
  g_autofree char *list = list_layers(file->layers);
  if (!(has_choice(level) ? check_choice : check_collisions)(level, list, error) ||
      !mz_grid_check_size(bounds.width, bounds.height, error))
    return FALSE;
  MzGrid *grid = file->maze.grid =
      mz_grid_try_new((int)bounds.width, (int)bounds.height, MZ_FLOOR, error);
  if (grid == NULL)
    return FALSE;
  for (guint i = 0; i < level->patches->len; i++) {
    const Patch *patch = level->patches->pdata[i];
    paint(grid, bounds, patch->box, patch->grid);
  }
  for (guint i = 0; i < level->rectangles->len; i++) {
    if (!mz_progress_report(level->progress, i, level->rectangles->len, error))
      return FALSE;
    paint(grid, bounds, g_array_index(level->rectangles, MzLevelBox, i), NULL);
  }
  if (level->inexact != NULL)
    mz_maze_file_add_doubt(
        file,
        _("The layer “%s” is shifted, or has shapes that fill no whole cells, so "
          "some walls are missing or out of place. Draw them as tiles."),
        level->inexact);
  if (level->is_infinite)
    mz_maze_file_add_note(file, _("The level is infinite. Its tile (%d, %d) is the top left cell."),
                          (int)bounds.x, (int)bounds.y);
  return TRUE;
}

static gboolean recognise(GBytes *bytes) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  g_autofree char *head = g_strchug(g_strndup(text, MIN(size, HEAD_BYTES)));
  if (*head == '<')
    return matches("<map\\s[^>]*\\b(orientation|tilewidth)\\s*=", head);
  /* A line before the JSON, such as a fence of Markdown, is then named as the fault. */
  return matches("\\A([^{\n]*\n)?\\s*\\{", head) && strstr(head, "\"mazelens\"") == NULL &&
         g_strstr_len(text, (gssize)size, "\"tilewidth\"") != NULL &&
         g_strstr_len(text, (gssize)size, "\"layers\"") != NULL;
}

static gboolean read_tiled(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                           MzProgress *progress, GError **error) {
  g_auto(MzLevel) level = {0};
  mz_level_init(&level, file, reading, progress);
  if (!mz_level_read(&level, bytes, error) || !mz_level_finish(&level, error))
    return FALSE;
  mz_maze_file_add_note(
      file,
      _("Only walls are read from a level, so any start or goal that it marks was left out."));
  return TRUE;
}

const MzFormat mz_format_tiled = {
    .id = "tiled",
    .name = N_("Tiled level"),
    .extension = ".tmx",
    .takes = MZ_TAKES_ENCODING | MZ_TAKES_LAYERS,
    .recognise = recognise,
    .read = read_tiled,
};
