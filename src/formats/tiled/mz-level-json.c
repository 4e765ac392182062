/* Tiled's JSON: a level's .tmj or .json, and a tileset's .tsj. A value of the wrong type counts as
 * missing. */
#include "mz-error.h"
#include "mz-json-survey.h"
#include "mz-level.h"
#include "mz-memory.h"

#include <glib/gi18n.h>
#include <math.h>

static JsonNode *get(JsonNode *node, const char *key) {
  return node != NULL && JSON_NODE_HOLDS_OBJECT(node)
             ? json_object_get_member(json_node_get_object(node), key)
             : NULL;
}

static guint count_items(JsonNode *node) {
  return node != NULL && JSON_NODE_HOLDS_ARRAY(node)
             ? json_array_get_length(json_node_get_array(node))
             : 0;
}

static JsonNode *get_item(JsonNode *node, guint index) {
  return json_array_get_element(json_node_get_array(node), index);
}

static GList *list_keys(JsonNode *node) {
  return node != NULL && JSON_NODE_HOLDS_OBJECT(node)
             ? json_object_get_members(json_node_get_object(node))
             : NULL;
}

static const char *to_text(JsonNode *node, const char *otherwise) {
  return node != NULL && json_node_get_value_type(node) == G_TYPE_STRING
             ? json_node_get_string(node)
             : otherwise;
}

/* True is 1. */
static double to_number(JsonNode *node) {
  const double number =
      node != NULL && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_double(node) : 0;
  return fabs(number) <= G_MAXUINT32 ? number : G_MAXUINT32;
}

static double get_number(JsonNode *node, const char *key) {
  return to_number(get(node, key));
}

static gint64 get_whole(JsonNode *node, const char *key) {
  return (gint64)get_number(node, key);
}

static MzLevelBox get_box(JsonNode *node) {
  return (MzLevelBox){get_whole(node, "x"), get_whole(node, "y"), get_whole(node, "width"),
                      get_whole(node, "height")};
}

static const char *to_property(JsonNode *value) {
  return to_text(value, to_number(value) != 0 ? "1" : "0");
}

/* The names and the values by turns. Before version 1.2, what are now lists were objects. */
static GPtrArray *list_properties(JsonNode *properties) {
  GPtrArray *list = g_ptr_array_new();
  for (guint i = 0; i < count_items(properties); i++) {
    g_ptr_array_add(list, (gpointer)to_text(get(get_item(properties, i), "name"), ""));
    g_ptr_array_add(list, (gpointer)to_property(get(get_item(properties, i), "value")));
  }
  g_autoptr(GList) names = list_keys(properties);
  for (const GList *name = names; name != NULL; name = name->next) {
    g_ptr_array_add(list, name->data);
    g_ptr_array_add(list, (gpointer)to_property(get(properties, name->data)));
  }
  return list;
}

static void read_properties(MzLevel *level, gint64 tile, JsonNode *properties) {
  g_autoptr(GPtrArray) list = list_properties(properties);
  for (guint i = 0; i < list->len; i += 2)
    mz_level_add_property(level, tile, list->pdata[i], list->pdata[i + 1]);
}

static gboolean is_solid(JsonNode *node) {
  g_autoptr(GPtrArray) list = list_properties(get(node, "properties"));
  for (guint i = 0; i < list->len; i += 2)
    if (mz_level_is_barring(list->pdata[i], list->pdata[i + 1]))
      return TRUE;
  return FALSE;
}

static void read_tile(MzLevel *level, gint64 tile, JsonNode *node) {
  read_properties(level, tile, get(node, "properties"));
  if (count_items(get(get(node, "objectgroup"), "objects")) > 0)
    mz_level_add_shape(level, tile);
}

static void read_tileset(MzLevel *level, JsonNode *tileset) {
  JsonNode *tiles = get(tileset, "tiles");
  for (guint i = 0; i < count_items(tiles); i++)
    read_tile(level, get_whole(get_item(tiles, i), "id"), get_item(tiles, i));
  g_autoptr(GList) shaped = list_keys(tiles);
  for (const GList *id = shaped; id != NULL; id = id->next)
    read_tile(level, g_ascii_strtoll(id->data, NULL, 10), get(tiles, id->data));
  JsonNode *properties = get(tileset, "tileproperties");
  g_autoptr(GList) described = list_keys(properties);
  for (const GList *id = described; id != NULL; id = id->next)
    read_properties(level, g_ascii_strtoll(id->data, NULL, 10), get(properties, id->data));
}

/* The holder is the layer itself, or one of its chunks. */
static gboolean read_data(MzLevel *level, JsonNode *layer, JsonNode *holder, GError **error) {
  JsonNode *data = get(holder, "data");
  const char *text = to_text(data, NULL);
  if (text != NULL)
    return mz_level_add_text(level, get_box(holder), text, to_text(get(layer, "encoding"), "csv"),
                             to_text(get(layer, "compression"), ""), error);
  g_autoptr(GByteArray) tiles = g_byte_array_new();
  for (guint i = 0; i < count_items(data) && to_text(get_item(data, i), NULL) == NULL; i++)
    if (!mz_level_append_tile(tiles, (gint64)to_number(get_item(data, i)), error))
      return FALSE;
  return mz_level_add_tiles(level, get_box(holder), tiles, error);
}

static void read_object(MzLevel *level, JsonNode *node) {
  const gboolean is_odd = get_number(node, "rotation") != 0 || get_number(node, "ellipse") != 0 ||
                          get(node, "polygon") != NULL || get(node, "polyline") != NULL;
  const gboolean is_named =
      mz_level_names_wall(to_text(get(node, "name"), ""), to_text(get(node, "type"), ""),
                          to_text(get(node, "class"), ""));
  mz_level_add_object(level,
                      (MzLevelObject){get_number(node, "x"), get_number(node, "y"),
                                      get_number(node, "width"), get_number(node, "height"),
                                      get_whole(node, "gid"), is_odd, is_named || is_solid(node)});
}

static gboolean read_layer(MzLevel *level, JsonNode *layer, double x, double y, GError **error) {
  JsonNode *chunks = get(layer, "chunks");
  JsonNode *objects = get(layer, "objects");
  if (chunks == NULL && objects == NULL && get(layer, "data") == NULL)
    return TRUE;
  if (!mz_level_add_layer(level, to_text(get(layer, "name"), ""), x, y, error))
    return FALSE;
  level->is_solid = is_solid(layer);
  for (guint i = 0; i < count_items(objects); i++)
    read_object(level, get_item(objects, i));
  for (guint i = 0; i < count_items(chunks); i++)
    if (!read_data(level, layer, get_item(chunks, i), error))
      return FALSE;
  return get(layer, "data") == NULL || read_data(level, layer, layer, error);
}

/* NOLINTNEXTLINE(misc-no-recursion): the survey has bounded the depth */
static gboolean read_group(MzLevel *level, JsonNode *group, double x, double y, GError **error) {
  JsonNode *layers = get(group, "layers");
  for (guint i = 0; i < count_items(layers); i++) {
    JsonNode *layer = get_item(layers, i);
    const double left = x + get_number(layer, "offsetx");
    const double top = y + get_number(layer, "offsety");
    if (!read_layer(level, layer, left, top, error) || !read_group(level, layer, left, top, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean read_map(MzLevel *level, JsonNode *map, GError **error) {
  level->bounds = get_box(map);
  level->tile_width = get_number(map, "tilewidth");
  level->tile_height = get_number(map, "tileheight");
  level->is_infinite = get_number(map, "infinite") != 0;
  if (!mz_level_begin(level, to_text(get(map, "orientation"), "orthogonal"), error))
    return FALSE;
  JsonNode *tilesets = get(map, "tilesets");
  for (guint i = 0; i < count_items(tilesets); i++) {
    JsonNode *tileset = get_item(tilesets, i);
    if (!mz_level_add_tileset(level, get_whole(tileset, "firstgid"),
                              to_text(get(tileset, "source"), NULL), error))
      return FALSE;
    read_tileset(level, tileset);
  }
  return read_group(level, map, 0, 0, error);
}

gboolean mz_level_read_json(MzLevel *level, GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  g_auto(MzJsonSurvey) survey = {0};
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, mz_json_estimate_bytes(text, size), error) ||
      !mz_json_survey_run(&survey, text, size, error))
    return FALSE;
  g_autoptr(JsonParser) parser = mz_json_parse(text, size, error);
  if (parser == NULL)
    return FALSE;
  mz_claim_clear(&claim);
  if (!level->in_tileset_file)
    return read_map(level, json_parser_get_root(parser), error);
  read_tileset(level, json_parser_get_root(parser));
  return TRUE;
}
