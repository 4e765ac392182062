#include "mz-text-shapes.h"

#include "mz-tally.h"

enum {
  ASCII = 128
};

static MzTextShape classify(const MzReading *reading, gunichar character) {
  char text[MZ_SYMBOL_SIZE] = {0};
  g_unichar_to_utf8(character, text);
  const MzSymbol *choice = mz_tally_find_choice(reading, text);
  if (mz_is_one_of(MZ_SPACE_SYMBOLS, character))
    return MZ_SHAPE_SPACE;
  if (mz_is_one_of(MZ_WALL_SYMBOLS, character) ||
      (choice != NULL && (int)choice->meaning == MZ_WALL))
    return MZ_SHAPE_WALL;
  if (g_ascii_isdigit(*text))
    return character <= '1' ? MZ_SHAPE_BIT : MZ_SHAPE_TERRAIN;
  if (mz_is_one_of(MZ_FLOOR_SYMBOLS, character))
    return MZ_SHAPE_DOT;
  return mz_tally_is_mark(character) ? MZ_SHAPE_MARK : MZ_SHAPE_ODD;
}

static void admit(MzTextShapes *shapes, gunichar character) {
  if (!g_hash_table_contains(shapes->admitted, GUINT_TO_POINTER(character)))
    g_hash_table_insert(shapes->admitted, GUINT_TO_POINTER(character),
                        GUINT_TO_POINTER(classify(shapes->reading, character)));
}

static char look_up(const MzTextShapes *shapes, gunichar character) {
  const guint shape =
      GPOINTER_TO_UINT(g_hash_table_lookup(shapes->admitted, GUINT_TO_POINTER(character)));
  return (char)(shape != 0 ? shape : MZ_SHAPE_FOREIGN);
}

static void draw(MzTextShapes *shapes) {
  char ascii[ASCII];
  for (gunichar character = 0; character < ASCII; character++)
    ascii[character] = look_up(shapes, character);
  char *next = shapes->text;
  for (guint i = 0; i < shapes->sources->len; i++) {
    const MzLine *source = &g_array_index(shapes->sources, MzLine, i);
    const char *const text = next;
    for (const char *at = source->text, *end = at + source->length; at < end; next++) {
      const gunichar character = mz_take_character(&at);
      if (character < ASCII)
        *next = ascii[character];
      else
        *next = look_up(shapes, character);
    }
    shapes->lines[i] =
        (MzTextLine){text, (int)(next - text), source->blanks, source->number, source};
  }
}

void mz_text_shapes_init(MzTextShapes *shapes, const GArray *sources, const MzReading *reading,
                         gunichar wall) {
  gsize size = 1;
  for (guint i = 0; i < sources->len; i++)
    size += (gsize)g_array_index(sources, MzLine, i).length;
  *shapes = (MzTextShapes){sources,
                           reading,
                           g_hash_table_new(NULL, NULL),
                           g_malloc(size),
                           g_new(MzTextLine, sources->len),
                           FALSE};
  for (const char *at = MZ_PLAIN_SYMBOLS; *at != '\0'; at++)
    admit(shapes, (guchar)*at);
  admit(shapes, wall);
  for (guint i = 0; i < reading->symbol_count; i++)
    if (g_utf8_strlen(reading->symbols[i].text, -1) == 1)
      admit(shapes, g_utf8_get_char(reading->symbols[i].text));
  draw(shapes);
}

void mz_text_shapes_clear(MzTextShapes *shapes) {
  g_clear_pointer(&shapes->admitted, g_hash_table_unref);
  g_free(shapes->text);
  g_free(shapes->lines);
}

gboolean mz_text_shapes_admit(MzTextShapes *shapes, const MzLine *line) {
  for (const char *at = line->text; at < line->text + line->length;) {
    admit(shapes, mz_take_character(&at));
    if (g_hash_table_size(shapes->admitted) > MZ_TALLY_MOST)
      return FALSE;
  }
  draw(shapes);
  return TRUE;
}
