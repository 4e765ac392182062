#include "mz-room-grid.h"

#include <string.h>

int mz_rooms_find_numbers(const MzLine *line, int numbers[MZ_ROOM_FIELDS + 1]) {
  int count = 0;
  for (int i = 0; i < line->length && count <= MZ_ROOM_FIELDS; i++) {
    if (strchr(" \t,;\"'()", line->text[i]) != NULL)
      continue;
    if (!g_ascii_isdigit(line->text[i]))
      return 0;
    numbers[count] = 0;
    for (; i < line->length && g_ascii_isdigit(line->text[i]); i++)
      numbers[count] = MIN(10 * numbers[count] + (line->text[i] - '0'), MZ_MAX_CELLS);
    count++;
    i--;
  }
  return count;
}

MzGrid *mz_rooms_new(MzPoint size, GError **error) {
  return mz_grid_check_size(2 * (gint64)size.x + 1, 2 * (gint64)size.y + 1, error)
             ? mz_grid_try_new(size.x, size.y, MZ_NO_ROOM, error)
             : NULL;
}

/* How often a code meets each other one, or the outside as MZ_NO_ROOM, on each side. */
typedef struct {
  guint32 counts[MZ_ROOM_SIDES][MZ_ROOM_CODES][MZ_ROOM_CODES + 1];
} Meetings;

static guint64 count_faults(const Meetings *meetings, const guint8 meaning[MZ_ROOM_CODES]) {
  guint64 faults = 0;
  for (MzRoomSide side = 0; side < MZ_ROOM_SIDES; side++)
    for (int code = 0; code < MZ_ROOM_CODES; code++)
      for (int other = 0; other <= MZ_ROOM_CODES; other++) {
        const int facing =
            other == MZ_NO_ROOM ? 1 : meaning[other] >> (side + 2) % MZ_ROOM_SIDES & 1;
        faults += (meaning[code] >> side & 1) != facing ? meetings->counts[side][code][other] : 0;
      }
  return faults;
}

guint64 mz_rooms_decode(MzGrid *rooms, MzRoomSide sides[MZ_ROOM_SIDES]) {
  Meetings meetings = {0};
  for (MzCell cell = 0; cell < mz_grid_size(rooms); cell++)
    for (MzRoomSide side = 0; side < MZ_ROOM_SIDES; side++) {
      const MzPoint next = mz_room_step(mz_grid_point(rooms, cell), side);
      meetings.counts[side][rooms->cells[cell]]
                     [mz_grid_contains(rooms, next) ? mz_grid_get(rooms, next) : MZ_NO_ROOM]++;
    }
  guint8 best[MZ_ROOM_CODES];
  for (int code = 0; code < MZ_ROOM_CODES; code++)
    best[code] = (guint8)code;
  guint64 fewest = count_faults(&meetings, best);
  /* Two bits of `way` give the side of each bit of a code, and one more swaps walls and doors. */
  for (int way = 0; way < 2 << 2 * MZ_ROOM_SIDES; way++) {
    guint8 meaning[MZ_ROOM_CODES] = {0};
    for (int code = 0; code < MZ_ROOM_CODES; code++)
      for (int bit = 0; bit < MZ_ROOM_SIDES; bit++)
        meaning[code] |= ((code >> bit ^ way >> 2 * MZ_ROOM_SIDES) & 1) << (way >> 2 * bit & 3);
    const guint64 faults = (meaning[0] | meaning[MZ_ROOM_CODES - 1]) == MZ_ROOM_CODES - 1
                               ? count_faults(&meetings, meaning)
                               : G_MAXUINT64;
    if (faults < fewest) {
      fewest = faults;
      memcpy(best, meaning, MZ_ROOM_CODES);
    }
  }
  for (MzCell cell = 0; cell < mz_grid_size(rooms); cell++)
    rooms->cells[cell] = best[rooms->cells[cell]];
  for (int bit = 0; bit < MZ_ROOM_SIDES; bit++)
    sides[bit] = (MzRoomSide)g_bit_nth_lsf(best[0] ^ best[1 << bit], -1);
  return fewest;
}
