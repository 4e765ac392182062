#include "mz-key.h"

#include "mz-drawing.h"
#include "mz-shapes.h"
#include "mz-tree-painter.h"

#include <glib/gi18n.h>

enum {
  RAMP_ASPECT = 4,
  RAMP_BANDS = 16,
};

static const char *const names[MZ_KEY_COUNT] = {
    [MZ_KEY_START] = N_("Start"),
    [MZ_KEY_GOAL] = N_("Goal"),
    [MZ_KEY_WALL] = N_("Wall"),
    [MZ_KEY_MARGIN] = N_("Too near a wall"),
    [MZ_KEY_TERRAIN] = N_("Terrain cost"),
    [MZ_KEY_RAMP] = N_("Expanded, early to late"),
    [MZ_KEY_EXPANDED] = NC_("legend", "Expanded"),
    [MZ_KEY_REPEATED] = N_("Expanded again"),
    [MZ_KEY_BACKWARD_EXPANDED] = N_("Expanded from the goal"),
    [MZ_KEY_OPEN] = NC_("legend", "Open"),
    [MZ_KEY_BACKWARD_OPEN] = N_("Open from the goal"),
    [MZ_KEY_SCANNED] = N_("Scanned"),
    [MZ_KEY_JUMP_POINT] = N_("Jump point"),
    [MZ_KEY_LINK] = N_("Line to the parent"),
    [MZ_KEY_CUT_OFF] = N_("Cut off (f)"),
    [MZ_KEY_TOO_DEEP] = N_("Cut off (depth)"),
    [MZ_KEY_SKIPPED] = N_("Reached as cheaply before"),
    [MZ_KEY_REPLACED] = N_("Replaced by a cheaper way"),
    [MZ_KEY_CURRENT] = N_("Current cell"),
    [MZ_KEY_NAMED] = N_("Named in the text"),
    [MZ_KEY_OVERESTIMATE] = N_("h overestimates"),
    [MZ_KEY_INCONSISTENCY] = N_("h falls by more than the cost"),
    [MZ_KEY_BEST_WAY] = N_("Best way to it"),
    [MZ_KEY_CURRENT_PATH] = N_("Current path"),
    [MZ_KEY_PATH] = N_("Final path"),
    [MZ_KEY_HEAT] = N_("Times expanded in all iterations, few to many"),
    [MZ_KEY_FAR_UNDER] = N_("h (above) far under the true cost (below)"),
    [MZ_KEY_EXACT] = N_("h exact"),
    [MZ_KEY_OVER] = N_("h overestimates"),
    [MZ_KEY_ORDER] = N_("Order of expansion"),
    [MZ_KEY_VALUES] = N_("f above, g and h below"),
    [MZ_KEY_COST] = N_("g, counted from the start"),
    [MZ_KEY_PARENT] = N_("To the parent"),
    [MZ_KEY_TREE_ORDER] = N_("Order of expansion"),
    [MZ_KEY_SUM] = N_("g + h = f"),
    [MZ_KEY_TILE_HOME] = N_("Tile in its place"),
    [MZ_KEY_TILE_SLID] = N_("Tile that slid"),
    [MZ_KEY_TILE_SHARE] = N_("A tile’s share of h"),
};

static gboolean is_in_search(MzKey key, const MzKeyNeeds *needs) {
  const MzTraits traits = needs->options->algorithm->traits;
  const gboolean iterates = (traits & MZ_TRAIT_PATH) && (traits & MZ_TRAIT_THRESHOLDS);
  const gboolean has_order = needs->overlay == MZ_OVERLAY_ORDER;
  const gboolean has_values = needs->has_values && !has_order;
  const gboolean has_h = mz_options_apply(needs->options, MZ_OPTION_HEURISTIC);
  const gboolean used[MZ_KEY_COUNT] = {
      [MZ_KEY_RAMP] = !needs->is_grey,
      [MZ_KEY_EXPANDED] = needs->is_grey,
      [MZ_KEY_REPEATED] = needs->is_grey && iterates,
      [MZ_KEY_BACKWARD_EXPANDED] = needs->is_grey && (traits & MZ_TRAIT_TWO_WAY),
      [MZ_KEY_OPEN] = (traits & MZ_TRAIT_OPEN_LIST) != 0,
      [MZ_KEY_BACKWARD_OPEN] = (traits & MZ_TRAIT_TWO_WAY) != 0,
      [MZ_KEY_SCANNED] = (traits & MZ_TRAIT_JUMPS) != 0,
      [MZ_KEY_JUMP_POINT] = (traits & MZ_TRAIT_JUMPS) != 0,
      [MZ_KEY_LINK] = (traits & (MZ_TRAIT_JUMPS | MZ_TRAIT_ANY_ANGLE)) != 0,
      [MZ_KEY_CUT_OFF] = iterates && !(traits & MZ_TRAIT_BY_DEPTH),
      [MZ_KEY_TOO_DEEP] = iterates && (traits & MZ_TRAIT_BY_DEPTH),
      [MZ_KEY_CURRENT] = TRUE,
      [MZ_KEY_NAMED] = needs->has_chips,
      [MZ_KEY_BEST_WAY] = (traits & MZ_TRAIT_OPEN_LIST) != 0,
      [MZ_KEY_CURRENT_PATH] = (traits & MZ_TRAIT_PATH) != 0,
      [MZ_KEY_PATH] = TRUE,
      [MZ_KEY_ORDER] = has_order,
      [MZ_KEY_VALUES] = has_values && has_h,
      [MZ_KEY_COST] = has_values && !has_h,
  };
  return used[key];
}

static gboolean is_used(MzKey key, const MzKeyNeeds *needs) {
  if (key <= MZ_KEY_GOAL || needs->options == NULL)
    return key <= MZ_KEY_GOAL;
  const MzOverlay overlay = mz_overlay_for(needs->overlay, needs->options->algorithm);
  if (overlay == MZ_OVERLAY_HEAT)
    return key == MZ_KEY_HEAT;
  if (overlay == MZ_OVERLAY_HEURISTIC)
    return key >= MZ_KEY_FAR_UNDER && key <= MZ_KEY_OVER;
  return is_in_search(key, needs);
}

/* The tree has the marks of a search whatever the overlay. What the problem's entries already say
 * is not said twice. */
static MzKeys add_tree(MzKeys set, const MzKeyNeeds *needs) {
  const MzKeyNeeds plain = {
      .options = needs->options, .has_chips = needs->has_chips, .is_grey = needs->is_grey};
  const MzKeys unused = MZ_KEY_BIT(MZ_KEY_REPEATED) | MZ_KEY_BIT(MZ_KEY_SCANNED) |
                        MZ_KEY_BIT(MZ_KEY_JUMP_POINT) | MZ_KEY_BIT(MZ_KEY_LINK) |
                        (needs->is_grey ? MZ_KEY_BIT(MZ_KEY_START) : 0);
  for (MzKey key = 0; key < MZ_KEY_COUNT; key++)
    set |= is_used(key, &plain) ? MZ_KEY_BIT(key) & ~unused : 0;
  set |= mz_tree_choose_keys(needs->space != NULL ? &needs->space->rules : needs->options);
  if (g_str_equal(mz_key_get_name(MZ_KEY_VALUES, needs->kind), _(names[MZ_KEY_SUM])))
    set &= ~MZ_KEY_BIT(MZ_KEY_VALUES);
  return set & ~MZ_KEY_BIT(MZ_KEY_ORDER);
}

MzKeys mz_keys_add(MzKeys set, const MzKeyNeeds *needs) {
  MzKeys usual = 0;
  for (MzKey key = 0; key < MZ_KEY_COUNT; key++)
    usual |= is_used(key, needs) ? MZ_KEY_BIT(key) : 0;
  if (needs->views != MZ_VIEWS_TREE)
    set |= mz_drawing_get_methods(needs->kind)->keys->choose(usual, needs);
  if (needs->views != MZ_VIEWS_PROBLEM && needs->options != NULL)
    set = add_tree(set, needs);
  /* These two are one line. */
  return set & MZ_KEY_BIT(MZ_KEY_CURRENT_PATH) ? set & ~MZ_KEY_BIT(MZ_KEY_BEST_WAY) : set;
}

MzKeys mz_keys_find_hidden(const MzDrawing *drawing, double cell) {
  return drawing->methods->keys->find_hidden(drawing, cell);
}

const char *mz_key_get_name(MzKey key, MzKind kind) {
  const char *own = mz_drawing_get_methods(kind)->keys->names[key];
  if (own != NULL)
    return _(own);
  return key == MZ_KEY_OPEN || key == MZ_KEY_EXPANDED ? g_dpgettext2(NULL, "legend", names[key])
                                                      : _(names[key]);
}

MzLook mz_key_get_look(MzKey key) {
  static const MzLook looks[MZ_KEY_COUNT] = {
      [MZ_KEY_EXPANDED] = MZ_LOOK_EXPLORED,
      [MZ_KEY_REPEATED] = MZ_LOOK_EXPLORED + 1,
      [MZ_KEY_BACKWARD_EXPANDED] = MZ_LOOK_BACKWARD_CLOSED,
      [MZ_KEY_OPEN] = MZ_LOOK_OPEN,
      [MZ_KEY_BACKWARD_OPEN] = MZ_LOOK_BACKWARD_OPEN,
      [MZ_KEY_SCANNED] = MZ_LOOK_SCANNED,
      [MZ_KEY_CUT_OFF] = MZ_LOOK_CUT_OFF,
  };
  return looks[key];
}

int mz_key_get_aspect(MzKey key) {
  return key == MZ_KEY_RAMP || key == MZ_KEY_HEAT ? RAMP_ASPECT : 1;
}

static void fill_rect(cairo_t *cr, MzRect rect, MzColour colour) {
  cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
  mz_colour_use(cr, colour, 1);
  cairo_fill(cr);
}

/* Each band lies over the end of the one before, which leaves no seam. */
static void paint_ramp(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch) {
  for (guint band = 0; band < RAMP_BANDS; band++) {
    const double skipped = swatch.width * band / RAMP_BANDS;
    fill_rect(cr, (MzRect){swatch.x + skipped, swatch.y, swatch.width - skipped, swatch.height},
              key == MZ_KEY_HEAT ? mz_palette_heat(palette, band + 1, RAMP_BANDS)
                                 : mz_palette_ramp(palette, band / (RAMP_BANDS - 1.0)));
  }
}

void mz_key_paint_text(cairo_t *cr, const MzPalette *palette, MzRect swatch, MzColour fill,
                       const char *text) {
  fill_rect(cr, swatch, fill);
  mz_colour_use(cr, palette->ink, 1);
  mz_shape_text(cr, text,
                (MzTextPlace){swatch.x + swatch.width / 2, swatch.y + swatch.height / 2, 0.5,
                              0.75 * swatch.height, PANGO_WEIGHT_BOLD});
}

static void paint_line(MzKey key, cairo_t *cr, const MzPalette *palette, MzRect swatch) {
  const MzColour route = key == MZ_KEY_PATH ? palette->path : palette->trail;
  cairo_move_to(cr, swatch.x, swatch.y + swatch.height / 2);
  cairo_rel_line_to(cr, swatch.width, 0);
  mz_shape_stroke_route(cr, palette, key == MZ_KEY_LINK ? mz_palette_link(palette) : route,
                        swatch.height / (key == MZ_KEY_LINK ? 7 : 3),
                        key == MZ_KEY_BEST_WAY || key == MZ_KEY_CURRENT_PATH);
}

static void paint_ring(cairo_t *cr, const MzPalette *palette, MzRole role, MzRect swatch) {
  const double width = swatch.height / 7;
  mz_shape_ring(cr, palette, mz_palette_role(palette, role),
                (MzRect){swatch.x + width / 2, swatch.y + width / 2, swatch.width - width,
                         swatch.height - width},
                width);
}

void mz_key_paint(MzKey key, MzKind kind, cairo_t *cr, const MzPalette *palette, MzRect swatch) {
  if (key == MZ_KEY_TOO_DEEP)
    key = MZ_KEY_CUT_OFF;
  if (mz_tree_paint_key(key, cr, palette, swatch) ||
      mz_drawing_get_methods(kind)->keys->paint(key, cr, palette, swatch))
    return;
  switch (key) {
  case MZ_KEY_START:
  case MZ_KEY_GOAL:
    mz_shape_end(cr, palette, key == MZ_KEY_START ? MZ_END_START : MZ_END_GOAL, swatch);
    break;
  case MZ_KEY_RAMP:
  case MZ_KEY_HEAT:
    paint_ramp(key, cr, palette, swatch);
    break;
  case MZ_KEY_CURRENT:
  case MZ_KEY_NAMED:
    paint_ring(cr, palette, key == MZ_KEY_CURRENT ? MZ_ROLE_TAKEN : MZ_ROLE_OTHER, swatch);
    break;
  case MZ_KEY_LINK:
  case MZ_KEY_BEST_WAY:
  case MZ_KEY_CURRENT_PATH:
  case MZ_KEY_PATH:
    paint_line(key, cr, palette, swatch);
    break;
  case MZ_KEY_FAR_UNDER:
  case MZ_KEY_EXACT:
    fill_rect(cr, swatch,
              mz_palette_grade(palette, key == MZ_KEY_EXACT ? MZ_GRADE_EXACT : MZ_GRADE_BLIND + 5));
    break;
  case MZ_KEY_OVER:
    fill_rect(cr, swatch, mz_palette_grade(palette, MZ_GRADE_OVER));
    break;
  case MZ_KEY_ORDER:
  case MZ_KEY_VALUES:
  case MZ_KEY_COST:
    mz_key_paint_text(cr, palette, swatch, palette->early, key == MZ_KEY_ORDER ? "2" : "8");
    break;
  default:
    fill_rect(cr, swatch, mz_palette_look(palette, mz_key_get_look(key)));
  }
}
