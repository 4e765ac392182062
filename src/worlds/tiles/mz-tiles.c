/* Frames and boards. */
#include "mz-error.h"
#include "mz-prose.h"
#include "mz-puzzle.h"
#include "mz-text.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

enum {
  MOST_PLACES_WITHOUT_COMMAS = 10
};

#define BLANKS "_xX*-"

gboolean mz_frame_check(gint64 width, gint64 height, GError **error) {
  if (MIN(width, height) < MZ_LEAST_PUZZLE_SIDE)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_LIMIT,
                        _("A board needs at least 2 rows and 2 columns."));
  else if (MAX(width, height) > MZ_MOST_PLACES || width * height > MZ_MOST_PLACES)
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                _("A board of %s × %s is a %s-puzzle, past the limit of 16 places. The 15-puzzle "
                  "is the largest."),
                MZ_COUNT(width), MZ_COUNT(height), MZ_COUNT((guint64)width * (guint64)height - 1));
  else
    return TRUE;
  return FALSE;
}

int mz_frame_step(MzFrame frame, int place, MzDirection direction) {
  const int x = place % frame.width + (direction == MZ_EAST) - (direction == MZ_WEST);
  const int y = place / frame.width + (direction == MZ_SOUTH) - (direction == MZ_NORTH);
  return x >= 0 && x < frame.width && y >= 0 && y < frame.height ? y * frame.width + x : -1;
}

MzState mz_tiles_in_order(MzFrame frame, gboolean blank_first) {
  MzState board = 0;
  for (int tile = 1; tile < mz_frame_count(frame); tile++)
    board |= (MzState)tile << 4 * (blank_first ? tile : tile - 1);
  return board;
}

static void tell_fault(GString *prose, int tile, int times) {
  if (tile == 0)
    mz_prose_add(prose, "%s",
                 times == 0 ? _("The board has no blank.")
                            : _("The board has more than one blank."));
  else
    mz_prose_add(prose, times == 0 ? _("Tile %d is missing.") : _("Tile %d is repeated."), tile);
}

gboolean mz_tiles_pack(MzFrame frame, const int *tiles, MzState *board, GError **error) {
  const int count = mz_frame_count(frame);
  int times[MZ_MOST_PLACES] = {0};
  g_autoptr(GString) prose = g_string_new(NULL);
  MzState packed = 0;
  for (int place = 0; place < count; place++) {
    const int tile = tiles[place];
    const gboolean fits = tile >= 0 && tile < count;
    if (!fits && prose->len == 0)
      mz_prose_add(prose, _("A board of %d × %d has tiles 1 to %d, and no tile %d."), frame.width,
                   frame.height, count - 1, tile);
    if (fits && times[tile]++ == 1 && prose->len == 0)
      tell_fault(prose, tile, 2);
    packed |= fits ? (MzState)tile << 4 * place : 0;
  }
  if (prose->len == 0) {
    *board = packed;
    return TRUE;
  }
  int missing = 0;
  while (times[missing] > 0)
    missing++;
  tell_fault(prose, missing, 0);
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID, prose->str);
  return FALSE;
}

guint64 mz_tiles_rank(MzFrame frame, MzState board) {
  guint64 rank = 0;
  MzState lower = G_GUINT64_CONSTANT(0xfedcba9876543210); /* for each tile, the lower ones left */
  for (int place = 0; place < mz_frame_count(frame); place++) {
    const int tile = mz_tiles_get(board, place);
    rank = rank * (guint64)(mz_frame_count(frame) - place) + (guint64)mz_tiles_get(lower, tile);
    lower -= G_GUINT64_CONSTANT(0x1111111111111110) << 4 * tile;
  }
  return rank;
}

guint64 mz_frame_count_boards(MzFrame frame) {
  guint64 count = 1;
  for (int factor = mz_frame_count(frame); factor > 1; factor--)
    count *= (guint64)factor;
  return count;
}

/* Each move is one swap, and takes the blank one step. So the two counts are both odd or both even,
 * and that is all that is needed. */
gboolean mz_tiles_can_reach(MzFrame frame, MzState from, MzState to) {
  int parity = mz_frame_measure(frame, mz_tiles_find(from, 0), mz_tiles_find(to, 0));
  for (int place = 0; place < mz_frame_count(frame); place++) {
    const int source = mz_tiles_find(from, mz_tiles_get(to, place));
    from = mz_tiles_swap(from, place, source);
    parity += source != place;
  }
  return parity % 2 == 0;
}

const char *mz_tiles_write(char *buffer, MzFrame frame, MzState board) {
  char *at = buffer;
  for (int place = 0; place < mz_frame_count(frame); place++) {
    const int tile = mz_tiles_get(board, place);
    if (place > 0 &&
        (place % frame.width == 0 || mz_frame_count(frame) > MOST_PLACES_WITHOUT_COMMAS))
      *at++ = place % frame.width == 0 ? '/' : ',';
    if (tile >= 10)
      *at++ = '1';
    *at++ = (char)('0' + tile % 10);
  }
  *at = '\0';
  return buffer;
}

/* Returns how many there are, or -1 for text that is no board or has rows of another length. */
static int read_tiles(MzFrame frame, const char *text, int tiles[MZ_MOST_PLACES]) {
  const gsize longest = mz_frame_count(frame) > MOST_PLACES_WITHOUT_COMMAS ? 4 : 1;
  int count = 0;
  while (*text != '\0') {
    const gsize digits = MIN(strspn(text, "0123456789"), longest);
    if (digits > 0 || strchr(BLANKS, *text) != NULL) {
      char number[8] = "";
      memcpy(number, text, digits);
      tiles[count++ % MZ_MOST_PLACES] = (int)strtol(number, NULL, 10);
    } else if (strchr("/,; \t[]()", *text) == NULL || (*text == '/' && count % frame.width != 0)) {
      return -1;
    }
    text += MAX(digits, 1);
  }
  return count;
}

gboolean mz_tiles_read(MzFrame frame, const char *text, MzState *board, GError **error) {
  int tiles[MZ_MOST_PLACES] = {0};
  if (read_tiles(frame, text, tiles) == mz_frame_count(frame))
    return mz_tiles_pack(frame, tiles, board, error);
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("“%s” is not a board of %d × %d, such as %s."),
              text, frame.width, frame.height,
              mz_tiles_write((char[MZ_NAME_SIZE]){0}, frame, mz_tiles_in_order(frame, FALSE)));
  return FALSE;
}

MzDirection mz_tiles_find_move(MzFrame frame, MzState from, MzState to) {
  MzDirection direction = MZ_NORTH;
  while (direction < MZ_EAST &&
         mz_frame_step(frame, mz_tiles_find(from, 0), direction) != mz_tiles_find(to, 0))
    direction++;
  return direction;
}

const char *mz_tiles_write_move(char *buffer, MzFrame frame, MzState from, MzState to) {
  /* Translators: a tile and the way that it slides. */
  static const char *const formats[] = {[MZ_SOUTH] = NC_("slide", "%d up"),
                                        [MZ_NORTH] = NC_("slide", "%d down"),
                                        [MZ_EAST] = NC_("slide", "%d left"),
                                        [MZ_WEST] = NC_("slide", "%d right")};
  g_snprintf(buffer, MZ_NAME_SIZE,
             g_dpgettext2(NULL, "slide", formats[mz_tiles_find_move(frame, from, to)]),
             mz_tiles_get(to, mz_tiles_find(from, 0)));
  return buffer;
}
