#include "mz-palette.h"

#include <math.h>

static const MzPalette light_palette = {
    .floor = 0xffffff,
    .wall = 0x2f3b4c,
    .terrain = 0xa9773a,
    .ink = 0x1c2430,
    .start = 0x1a9e55,
    .goal = 0xdf3b2f,
    .open = 0xabe9bf,
    .early = 0xd7eefa,
    .middle = 0x8ccdf5,
    .late = 0x4a8af0,
    .repeated = 0x2072cc,
    .backward_open = 0xfbe9b7,
    .scanned = 0xe8e8ec,
    .cut_off = 0xe8770e,
    .trail = 0xfcbf1a,
    .path = 0x8e3cb0,
    .other = 0xa846f0,
};

static const MzPalette dark_palette = {
    .floor = 0x1b1e25,
    .wall = 0x919cad,
    .terrain = 0x9a6a2c,
    .ink = 0xf2f5f9,
    .start = 0x1a9e55,
    .goal = 0xdf3b2f,
    .open = 0x1f6b4b,
    .early = 0x213a54,
    .middle = 0x1f528f,
    .late = 0x2563d8,
    .repeated = 0x337fff,
    .backward_open = 0x7a6424,
    .scanned = 0x2c333f,
    .cut_off = 0xf59331,
    .trail = 0xfcbf1a,
    .path = 0xcf8ff5,
    .other = 0xc583ff,
};

/* These two tell things apart by lightness and along the blue-yellow axis, never by red and green.
 */
static const MzPalette light_safe_palette = {
    .floor = 0xffffff,
    .wall = 0x3a3a3a,
    .terrain = 0x77705f,
    .ink = 0x1c2430,
    .start = 0x004c99,
    .goal = 0xd55e00,
    .open = 0xf8efa0,
    .early = 0xcfe9f9,
    .middle = 0x8cc6f0,
    .late = 0x4591e0,
    .repeated = 0x3a8fd0,
    .backward_open = 0xe0c25a,
    .scanned = 0xe4e4e4,
    .cut_off = 0xb34f00,
    .trail = 0xf0a800,
    .path = 0x4b14a0,
    .other = 0x7a3fd0,
};

static const MzPalette dark_safe_palette = {
    .floor = 0x1b1e25,
    .wall = 0x8c8c8c,
    .terrain = 0x77705f,
    .ink = 0xf2f5f9,
    .start = 0x1f74e0,
    .goal = 0xd55e00,
    .open = 0x756b1c,
    .early = 0x1d3555,
    .middle = 0x1b4e8c,
    .late = 0x1c66c8,
    .repeated = 0x56a6e0,
    .backward_open = 0xb09a4a,
    .scanned = 0x31353d,
    .cut_off = 0xf08c3a,
    .trail = 0xf0e442,
    .path = 0xffffff,
    .other = 0xc9a6ff,
};

const MzPalette *mz_palette_get(gboolean dark, gboolean colour_blind) {
  if (colour_blind)
    return dark ? &dark_safe_palette : &light_safe_palette;
  return dark ? &dark_palette : &light_palette;
}

/* Fills are light enough to copy as white, and marks dark enough to copy as black. */
const MzPalette *mz_palette_get_grey(void) {
  static const MzPalette palette = {
      .floor = 0xffffff,
      .wall = 0x404040,
      .terrain = 0xb0b0b0,
      .open = 0xffffff,
      .early = 0xe4e4e4,
      .middle = 0xe4e4e4,
      .late = 0xe4e4e4,
      .repeated = 0xb4b4b4,
      .backward_open = 0xffffff,
      .scanned = 0xf2f2f2,
      .is_grey = TRUE,
  };
  return &palette;
}

MzColour mz_colour_mix(MzColour a, MzColour b, double share) {
  const guint whole = 1 << 16;
  const guint part = (guint)(share * whole);
  MzColour mixed = 0;
  for (int shift = 0; shift < 24; shift += 8)
    mixed |= ((a >> shift & 255) * (whole - part) + (b >> shift & 255) * part + whole / 2) / whole
             << shift;
  return mixed;
}

MzColour mz_palette_role(const MzPalette *palette, MzRole role) {
  if (role == MZ_ROLE_TAKEN)
    return palette->trail;
  if (role == MZ_ROLE_WRONG)
    return palette->goal;
  return role == MZ_ROLE_OTHER ? palette->other : palette->cut_off;
}

MzColour mz_palette_ramp(const MzPalette *palette, double share) {
  return share < 0.5 ? mz_colour_mix(palette->early, palette->middle, 2 * share)
                     : mz_colour_mix(palette->middle, palette->late, 2 * share - 1);
}

MzColour mz_palette_look(const MzPalette *palette, MzLook both) {
  const MzLook look = mz_look_from(both, MZ_SIDE_FORWARD);
  const MzLook backward = mz_look_from(both, MZ_SIDE_BACKWARD);
  if (look > MZ_LOOK_EXPLORED) {
    /* The curve makes the first repeat as visible as the later doublings. */
    const double heat = (double)(look - MZ_LOOK_EXPLORED) / (MZ_HEAT_LEVELS - 1);
    return mz_colour_mix(palette->middle, palette->repeated, pow(MIN(heat, 1), 0.65));
  }
  if (look == MZ_LOOK_EXPLORED || backward == MZ_LOOK_EXPLORED)
    return palette->middle;
  if (backward == MZ_LOOK_OPEN)
    return mz_colour_mix(palette->backward_open, palette->open, look == backward ? 0.5 : 0);
  if (look == MZ_LOOK_SCANNED)
    return palette->scanned;
  if (look == MZ_LOOK_CUT_OFF)
    return mz_colour_mix(palette->floor, palette->cut_off, 0.1);
  return look == MZ_LOOK_OPEN ? palette->open : palette->floor;
}

MzColour mz_palette_heat(const MzPalette *palette, guint level, guint hottest) {
  if (level == 0)
    return palette->floor;
  const double share = (double)(MIN(level, hottest) - 1) / MAX(hottest - 1, 1);
  if (palette->is_grey)
    return mz_colour_mix(palette->floor, palette->ink, 0.08 + 0.32 * share);
  return mz_colour_mix(palette->floor, mz_colour_mix(palette->trail, palette->goal, share),
                       0.2 + 0.65 * share);
}

MzColour mz_palette_grade(const MzPalette *palette, MzAuditGrade grade) {
  if (grade == MZ_GRADE_NONE)
    return palette->floor;
  if (grade >= MZ_GRADE_OVER)
    return mz_colour_mix(palette->floor, palette->goal, 0.4);
  const double share = (double)(grade - MZ_GRADE_BLIND) / (MZ_GRADE_EXACT - MZ_GRADE_BLIND);
  return mz_colour_mix(palette->floor, palette->repeated, 0.05 + 0.5 * share * share);
}

MzColour mz_palette_line(const MzPalette *palette, MzColour fill) {
  return mz_colour_mix(fill, palette->ink, 0.07);
}

void mz_colour_use(cairo_t *cr, MzColour colour, double alpha) {
  cairo_set_source_rgba(cr, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                        (colour & 255) / 255.0, alpha);
}
