/* The maps of the Moving AI benchmarks: a header that gives the size, then the rows. */
#include "mz-error.h"
#include "mz-format.h"
#include "mz-symbols.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  HEADER_BYTES = 4096
};

typedef struct {
  gint64 width; /* 0 until it is given */
  gint64 height;
} Header;

static gboolean recognise(GBytes *bytes) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  g_autofree char *head = g_strndup(text, MIN(size, HEADER_BYTES));
  return g_regex_match_simple("^\\s*type\\s+octile\\s*$|^\\s*(height|width)\\s+\\S+\\s+map\\s*$",
                              head, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

static gboolean read_side(const MzLine *line, const char *text, gint64 *side, GError **error) {
  if (g_ascii_string_to_signed(text, 10, 1, G_MAXINT64, side, NULL))
    return TRUE;
  g_autofree char *quote = mz_line_quote(line);
  return mz_lines_fail(error, line->number, _("“%s” does not give a size from 1 to %d."), quote,
                       MZ_MAX_SIDE);
}

/* Leaves *next at the line after "map". */
static gboolean read_header(MzMazeFile *file, const GArray *lines, guint *next, Header *header,
                            GError **error) {
  while (*next < lines->len) {
    const MzLine *line = &g_array_index(lines, MzLine, (*next)++);
    g_autofree char *key = g_strstrip(g_ascii_strdown(line->text, MIN(line->length, HEADER_BYTES)));
    char *value = key + strcspn(key, " \t");
    if (*value != '\0')
      *value++ = '\0';
    g_strchug(value);

    if (g_str_equal(key, "map") && *value == '\0' && header->width > 0 && header->height > 0)
      return TRUE;
    if (g_str_equal(key, "width") || g_str_equal(key, "height")) {
      if (!read_side(line, value, *key == 'w' ? &header->width : &header->height, error))
        return FALSE;
    } else if (*key != '\0' && !(g_str_equal(key, "type") && g_str_equal(value, "octile"))) {
      mz_line_note_skipped(line, file->notes);
    }
  }
  g_set_error_literal(
      error, MZ_ERROR, MZ_ERROR_INVALID,
      _("A Moving AI map needs the lines “height”, “width” and “map” before its rows."));
  return FALSE;
}

static gboolean read_map(MzMazeFile *file, GBytes *bytes, const MzReading *reading G_GNUC_UNUSED,
                         MzProgress *progress, GError **error) {
  g_autoptr(GArray) lines = mz_lines_split(bytes, error);
  Header header = {0};
  guint next = 0;
  if (lines == NULL || !read_header(file, lines, &next, &header, error) ||
      !mz_grid_check_size(header.width, header.height, error))
    return FALSE;

  /* Here S is swamp and G is ground: neither is an end. */
  const MzSymbols symbols = mz_symbols_new("@OTW", ".GS", FALSE);
  MzGrid *grid = file->maze.grid =
      mz_grid_try_new((int)header.width, (int)header.height, MZ_WALL, error);
  if (grid == NULL)
    return FALSE;
  int y = 0;
  for (; next < lines->len; next++) {
    const MzLine *line = &g_array_index(lines, MzLine, next);
    if (line->length == 0)
      continue;
    if (y < grid->height) {
      if (!mz_progress_report(progress, y + 1, grid->height, error) ||
          !mz_symbols_read_row(&symbols, line, grid, y++, error))
        return FALSE;
    } else if (mz_symbols_check(&symbols, line, NULL)) {
      return mz_lines_fail(error, line->number, _("The map goes on past its height of %d."), y);
    } else {
      mz_line_note_skipped(line, file->notes);
    }
  }
  if (y < grid->height)
    return mz_lines_fail(error, g_array_index(lines, MzLine, next - 1).number,
                         _("The map stops at a height of %d instead of %d."), y, grid->height);
  return TRUE;
}

static GBytes *write_map(const MzMazeFile *file, MzProgress *progress, GError **error) {
  const MzGrid *grid = file->maze.grid;
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "type octile\nheight %d\nwidth %d\nmap\n", grid->height, grid->width);
  if (!mz_symbols_write(text, grid, "@.........", "", "\n", progress, error))
    return NULL;
  return g_string_free_to_bytes(g_steal_pointer(&text));
}

const MzFormat mz_format_movingai = {
    .id = "movingai",
    .name = N_("Moving AI map"),
    .extension = ".map",
    .diagonals = TRUE,
    .takes = MZ_TAKES_ENCODING,
    .recognise = recognise,
    .read = read_map,
    .write = write_map,
};
