#include "mz-key.h"

#include "mz-pattern.h"
#include "mz-shapes.h"

#include <glib/gi18n.h>

typedef struct {
  const char *name;
  MzTraits needs;
} KeyInfo;

static const KeyInfo keys[MZ_KEY_COUNT] = {
    [MZ_KEY_START] = {N_("Start"), 0},
    [MZ_KEY_GOAL] = {N_("Goal"), 0},
    [MZ_KEY_WALL] = {N_("Wall"), 0},
    [MZ_KEY_TERRAIN] = {N_("Terrain"), 0},
    [MZ_KEY_OPEN] = {NC_("legend", "Open"), MZ_TRAIT_OPEN_LIST},
    [MZ_KEY_CLOSED] = {N_("Closed"), MZ_TRAIT_OPEN_LIST},
    [MZ_KEY_BACKWARD_OPEN] = {N_("Open from the goal"), MZ_TRAIT_TWO_WAY},
    [MZ_KEY_BACKWARD_CLOSED] = {N_("Closed from the goal"), MZ_TRAIT_TWO_WAY},
    [MZ_KEY_SCANNED] = {N_("Scanned"), MZ_TRAIT_JUMPS},
    [MZ_KEY_JUMP_POINT] = {N_("Jump point"), MZ_TRAIT_JUMPS},
    [MZ_KEY_EXPLORED] = {N_("Explored"), MZ_TRAIT_PATH},
    [MZ_KEY_REPEATED] = {N_("Explored again"), MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS},
    [MZ_KEY_CURRENT_CELL] = {N_("Current cell"), MZ_TRAIT_OPEN_LIST},
    [MZ_KEY_CURRENT_PATH] = {N_("Current path"), MZ_TRAIT_PATH},
    [MZ_KEY_CUT_OFF] = {N_("Cut off (f)"), MZ_TRAIT_PATH | MZ_TRAIT_THRESHOLDS},
    [MZ_KEY_FINAL_PATH] = {N_("Final path"), 0},
    [MZ_KEY_FEW_EXPANSIONS] = {N_("Expanded once"), 0},
    [MZ_KEY_MANY_EXPANSIONS] = {N_("Expanded most, over all iterations"), 0},
    [MZ_KEY_FAR_UNDER] = {N_("h (above) far under the true cost (below)"), 0},
    [MZ_KEY_EXACT] = {N_("h exact"), 0},
    [MZ_KEY_OVER] = {N_("h overestimates"), 0},
};

gboolean mz_key_is_used(MzKey key, const MzAlgorithm *algorithm, MzOverlay overlay,
                        gboolean has_terrain) {
  const MzOverlay shown = mz_overlay_for(overlay, algorithm);
  if (key >= MZ_KEY_FEW_EXPANSIONS)
    return shown == (key >= MZ_KEY_FAR_UNDER ? MZ_OVERLAY_HEURISTIC : MZ_OVERLAY_HEAT);
  if (key > MZ_KEY_WALL && shown != MZ_OVERLAY_NONE && shown != MZ_OVERLAY_ORDER)
    return FALSE;
  if (key == MZ_KEY_TERRAIN)
    return has_terrain;
  return (algorithm->traits & keys[key].needs) == keys[key].needs;
}

const char *mz_key_get_name(MzKey key) {
  return key == MZ_KEY_OPEN ? g_dpgettext2(NULL, "legend", keys[key].name) : _(keys[key].name);
}

static void fill(cairo_t *cr, MzRect rect, MzColour colour) {
  cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
  mz_colour_use(cr, colour, 1);
  cairo_fill(cr);
}

void mz_key_paint(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch) {
  static const MzPattern patterns[MZ_KEY_COUNT] = {
      [MZ_KEY_OPEN] = MZ_PATTERN_RING,
      [MZ_KEY_CLOSED] = MZ_PATTERN_RISING,
      [MZ_KEY_BACKWARD_OPEN] = MZ_PATTERN_DIAMOND,
      [MZ_KEY_BACKWARD_CLOSED] = MZ_PATTERN_FALLING,
      [MZ_KEY_SCANNED] = MZ_PATTERN_SPECK,
      [MZ_KEY_EXPLORED] = MZ_PATTERN_RISING,
      [MZ_KEY_REPEATED] = MZ_PATTERN_CROSSED,
  };
  switch (key) {
  case MZ_KEY_START:
  case MZ_KEY_GOAL:
    mz_shape_end(cr, palette, key == MZ_KEY_START ? MZ_END_START : MZ_END_GOAL, swatch);
    break;
  case MZ_KEY_WALL:
    fill(cr, swatch, palette->wall);
    break;
  case MZ_KEY_TERRAIN:
    fill(cr, swatch, mz_palette_fill(palette, MZ_LOOK_NONE, 6));
    mz_colour_use(cr, palette->ink, 1);
    if (palette->is_grey)
      mz_shape_text(cr, "6",
                    (MzTextPlace){swatch.x + 0.85 * swatch.width, swatch.y + 0.35 * swatch.height,
                                  1, 0.55 * swatch.height, PANGO_WEIGHT_BOLD});
    break;
  case MZ_KEY_OPEN:
    fill(cr, swatch, palette->open);
    break;
  case MZ_KEY_CLOSED:
  case MZ_KEY_EXPLORED:
    fill(cr, swatch, palette->explored);
    break;
  case MZ_KEY_BACKWARD_OPEN:
    fill(cr, swatch, palette->backward_open);
    break;
  case MZ_KEY_BACKWARD_CLOSED:
    fill(cr, swatch, palette->backward_closed);
    break;
  case MZ_KEY_SCANNED:
    fill(cr, swatch, palette->scanned);
    break;
  case MZ_KEY_JUMP_POINT:
    mz_shape_dot(cr, mz_palette_link(palette), swatch, 0.3 * swatch.width);
    break;
  case MZ_KEY_REPEATED:
    fill(cr, swatch, mz_palette_fill(palette, MZ_LOOK_EXPLORED + 1, MZ_FLOOR));
    break;
  case MZ_KEY_CURRENT_CELL:
    mz_shape_dot(cr, palette->trail, swatch, 0.4 * swatch.width);
    break;
  case MZ_KEY_CUT_OFF:
    fill(cr, swatch, mz_palette_fill(palette, MZ_LOOK_CUT_OFF, MZ_FLOOR));
    mz_shape_add_outline(cr, swatch, 0, swatch.width / 6);
    mz_colour_use(cr, palette->cut_off, 1);
    cairo_fill(cr);
    break;
  case MZ_KEY_FEW_EXPANSIONS:
  case MZ_KEY_MANY_EXPANSIONS:
    fill(cr, swatch, mz_palette_heat(palette, key == MZ_KEY_FEW_EXPANSIONS ? 1 : 2, 2));
    break;
  case MZ_KEY_FAR_UNDER:
  case MZ_KEY_EXACT:
    fill(cr, swatch,
         mz_palette_grade(palette, key == MZ_KEY_EXACT ? MZ_GRADE_EXACT : MZ_GRADE_BLIND + 5));
    break;
  case MZ_KEY_OVER:
    fill(cr, swatch, mz_palette_grade(palette, MZ_GRADE_OVER));
    mz_shape_add_flag(cr, swatch);
    mz_colour_use(cr, palette->goal, 1);
    cairo_fill(cr);
    break;
  default:
    cairo_move_to(cr, swatch.x, swatch.y + swatch.height / 2);
    cairo_rel_line_to(cr, swatch.width, 0);
    mz_shape_stroke_route(cr, palette, key == MZ_KEY_CURRENT_PATH ? palette->trail : palette->path,
                          swatch.height / 3, key == MZ_KEY_CURRENT_PATH);
  }
  if (palette->is_grey && (patterns[key] != MZ_PATTERN_NONE || key == MZ_KEY_TERRAIN))
    mz_pattern_paint_swatch(cr, patterns[key], swatch);
}
