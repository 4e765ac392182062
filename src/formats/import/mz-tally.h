/* The symbols of a maze that someone else wrote, and what they mean. A meaning can depend on what
 * else is in the grid, so a reader first fills the grid with each symbol's index, then counts, then
 * explains what it can, and then finishes, which turns the indices into cells. */
#pragma once

#include "mz-lines.h"
#include "mz-maze-file.h"

enum {
  MZ_TALLY_MOST = 64, /* different symbols; also the index of any that come after so many */
  MZ_TALLY_WALL,      /* these two are for cells that no symbol stands for */
  MZ_TALLY_FLOOR,
  MZ_TALLY_INDICES,
};

/* Starts zeroed, but for the first two. */
typedef struct {
  MzMazeFile *file;
  const MzReading *reading;
  guint8 by_byte[256];            /* one more than the index of a symbol of one byte, or 0 */
  MzPoint met[MZ_TALLY_MOST + 1]; /* the column and line at which each was first met */
} MzSymbolTally;

guint8 mz_tally_look_up(MzSymbolTally *tally, const char *text, int length, MzPoint where);

static inline guint8 mz_tally_index(MzSymbolTally *tally, const char *text, int length,
                                    MzPoint where) {
  const guint8 known = length == 1 ? tally->by_byte[(guchar)*text] : 0;
  return known != 0 ? (guint8)(known - 1) : mz_tally_look_up(tally, text, length, where);
}

/* Counts the symbols in the grid, and gives them the meanings that the user chose. */
void mz_tally_count(MzSymbolTally *tally);

/* These take a string of symbols of one character each. Only unexplained symbols are explained. */
guint64 mz_tally_sum(const MzSymbolTally *tally, const char *characters);
void mz_tally_explain(MzSymbolTally *tally, const char *characters, MzMeaning meaning);

/* Explains the letters that mark the ends. */
void mz_tally_explain_marks(MzSymbolTally *tally);
gboolean mz_tally_has_meaning(const MzSymbolTally *tally, MzMeaning meaning);
gboolean mz_tally_has_unexplained(const MzSymbolTally *tally);

/* Sets the cells and the ends. An unexplained symbol is MZ_ERROR_UNCLEAR, unless lenient. */
gboolean mz_tally_finish(MzSymbolTally *tally, GError **error);

/* Whether the character can mark an end in some file. */
gboolean mz_tally_is_mark(gunichar character);

/* What the user said last of a symbol, or NULL. */
const MzSymbol *mz_tally_find_choice(const MzReading *reading, const char *text);

/* The symbols that can be the wall of a character maze. */
#define MZ_WALL_SYMBOLS "#%*@Xx█▓■⬛＃"
