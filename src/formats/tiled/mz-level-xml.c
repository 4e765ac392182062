/* Tiled's XML: a level's .tmx, and a tileset's .tsx. */
#include "mz-error.h"
#include "mz-json-survey.h"
#include "mz-level.h"
#include "mz-memory.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef struct {
  const char **names;
  const char **values;
} Attributes;

typedef struct {
  MzLevel *level;
  int depth;
  double offsets[MZ_MAX_JSON_DEPTH + 1][2]; /* by depth, each with those above it */
  gboolean in_tileset;
  gint64 tile; /* of the tileset, whose element is open; or -1 */
  MzLevelBox box;
  char *encoding; /* NULL outside a layer's data */
  char *compression;
  GByteArray *content; /* the text of the data or chunk, or without an encoding its tiles */
  gboolean in_object;
  MzLevelObject object;
} Reader;

static const char *get(Attributes attributes, const char *name, const char *otherwise) {
  for (int i = 0; attributes.names[i] != NULL; i++)
    if (g_str_equal(attributes.names[i], name))
      return attributes.values[i];
  return otherwise;
}

static double get_number(Attributes attributes, const char *name) {
  const double number = g_ascii_strtod(get(attributes, name, ""), NULL);
  return fabs(number) <= G_MAXUINT32 ? number : G_MAXUINT32;
}

static gint64 get_whole(Attributes attributes, const char *name) {
  return (gint64)get_number(attributes, name);
}

static MzLevelBox get_box(Attributes attributes) {
  return (MzLevelBox){get_whole(attributes, "x"), get_whole(attributes, "y"),
                      get_whole(attributes, "width"), get_whole(attributes, "height")};
}

static void open_in_tileset(Reader *self, const char *element, const char *parent,
                            Attributes attributes) {
  if (g_str_equal(element, "tile") && g_str_equal(parent, "tileset"))
    self->tile = get_whole(attributes, "id");
  else if (self->tile >= 0 && g_str_equal(element, "property"))
    mz_level_add_property(self->level, self->tile, get(attributes, "name", ""),
                          get(attributes, "value", ""));
  else if (self->tile >= 0 && g_str_equal(element, "object"))
    mz_level_add_shape(self->level, self->tile);
}

static void open_in_map(Reader *self, const char *element, const char *parent,
                        Attributes attributes, GError **error) {
  MzLevel *level = self->level;
  const double *offset = self->offsets[self->depth];
  if (g_str_equal(element, "tileset")) {
    self->in_tileset = TRUE;
    mz_level_add_tileset(level, get_whole(attributes, "firstgid"), get(attributes, "source", NULL),
                         error);
  } else if (g_str_equal(element, "layer") || g_str_equal(element, "objectgroup")) {
    self->box = get_box(attributes);
    mz_level_add_layer(level, get(attributes, "name", ""), offset[0], offset[1], error);
  } else if (g_str_equal(element, "data") && g_str_equal(parent, "layer")) {
    g_free(self->encoding);
    g_free(self->compression);
    self->encoding = g_strdup(get(attributes, "encoding", ""));
    self->compression = g_strdup(get(attributes, "compression", ""));
    g_byte_array_set_size(self->content, 0);
  } else if (g_str_equal(element, "chunk")) {
    self->box = get_box(attributes);
    g_byte_array_set_size(self->content, 0);
  } else if (g_str_equal(element, "tile")) {
    mz_level_append_tile(self->content, get_whole(attributes, "gid"), error);
  } else if (g_str_equal(element, "object")) {
    self->object = (MzLevelObject){get_number(attributes, "x"),
                                   get_number(attributes, "y"),
                                   get_number(attributes, "width"),
                                   get_number(attributes, "height"),
                                   get_whole(attributes, "gid"),
                                   get_number(attributes, "rotation") != 0,
                                   mz_level_names_wall(get(attributes, "name", ""),
                                                       get(attributes, "type", ""),
                                                       get(attributes, "class", ""))};
    self->in_object = TRUE;
  } else if (g_str_equal(element, "property")) {
    *(self->in_object ? &self->object.is_solid : &level->is_solid) |=
        mz_level_is_barring(get(attributes, "name", ""), get(attributes, "value", ""));
  } else if (g_str_equal(parent, "object") && !g_str_equal(element, "properties")) {
    self->object.is_odd = TRUE;
  }
}

static void open_root(Reader *self, Attributes attributes, GError **error) {
  MzLevel *level = self->level;
  level->bounds = get_box(attributes);
  level->tile_width = get_number(attributes, "tilewidth");
  level->tile_height = get_number(attributes, "tileheight");
  level->is_infinite = get_whole(attributes, "infinite") != 0;
  mz_level_begin(level, get(attributes, "orientation", "orthogonal"), error);
}

static void on_open(GMarkupParseContext *context, const char *element, const char **names,
                    const char **values, gpointer data, GError **error) {
  Reader *self = data;
  const Attributes attributes = {names, values};
  if (self->depth == MZ_MAX_JSON_DEPTH) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The XML is past the limit of %d levels."),
                MZ_MAX_JSON_DEPTH);
    return;
  }
  const double *above = self->offsets[self->depth++];
  self->offsets[self->depth][0] = above[0] + get_number(attributes, "offsetx");
  self->offsets[self->depth][1] = above[1] + get_number(attributes, "offsety");
  const GSList *parent = g_markup_parse_context_get_element_stack(context)->next;
  if (parent != NULL && (self->in_tileset || self->level->in_tileset_file))
    open_in_tileset(self, element, parent->data, attributes);
  else if (parent != NULL)
    open_in_map(self, element, parent->data, attributes, error);
  else if (!self->level->in_tileset_file)
    open_root(self, attributes, error);
}

static void add_content(Reader *self, GError **error) {
  if (*self->encoding == '\0')
    mz_level_add_tiles(self->level, self->box, self->content, error);
  else if (mz_bytes_append(self->content, "", 1, error))
    mz_level_add_text(self->level, self->box, (const char *)self->content->data, self->encoding,
                      self->compression, error);
}

static void on_close(GMarkupParseContext *context G_GNUC_UNUSED, const char *element, gpointer data,
                     GError **error) {
  Reader *self = data;
  self->depth--;
  if (self->in_tileset || self->level->in_tileset_file) {
    self->in_tileset = !g_str_equal(element, "tileset");
    if (g_str_equal(element, "tile"))
      self->tile = -1;
  } else if (g_str_equal(element, "object")) {
    self->in_object = FALSE;
    mz_level_add_object(self->level, self->object);
  } else if (self->encoding != NULL) {
    if (g_str_equal(element, self->level->is_infinite ? "chunk" : "data"))
      add_content(self, error);
    if (g_str_equal(element, "data"))
      g_clear_pointer(&self->encoding, g_free);
  }
}

static void on_text(GMarkupParseContext *context G_GNUC_UNUSED, const char *text, gsize length,
                    gpointer data, GError **error) {
  const Reader *self = data;
  if (self->encoding != NULL && *self->encoding != '\0')
    mz_bytes_append(self->content, text, length, error);
}

gboolean mz_level_read_xml(MzLevel *level, GBytes *bytes, GError **error) {
  static const GMarkupParser parser = {on_open, on_close, on_text, NULL, NULL};
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  /* The parser holds one whole text at a time, in a buffer that doubles. */
  if (!mz_memory_check(2 * size, error))
    return FALSE;
  g_autoptr(GByteArray) content = g_byte_array_new();
  Reader self = {.level = level, .tile = -1, .content = content};
  g_autoptr(GMarkupParseContext) context =
      g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &self, NULL);
  g_autoptr(GError) cause = NULL;
  g_markup_parse_context_parse(context, text, (gssize)size, &cause);
  const gboolean is_whole = mz_lines_end_xml(context, &cause, error);
  g_free(self.encoding);
  g_free(self.compression);
  return is_whole;
}
