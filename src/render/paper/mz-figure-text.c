#include "mz-figure-text.h"

#include "mz-shapes.h"
#include "mz-tree-painter.h"

#include <glib/gi18n.h>
#include <math.h>

double mz_figure_fit_words(const char *words, double width, double size, PangoWeight weight) {
  return size * CLAMP(0.98 * width / MAX(mz_shape_measure_words(words, size, weight), 1), 0.6, 1);
}

void mz_figure_paint_words(cairo_t *cr, const char *words, MzRect line, double align, double size,
                           PangoWeight weight) {
  mz_shape_words(cr, words,
                 (MzTextPlace){line.x + align * line.width, line.y + line.height / 2, align,
                               mz_figure_fit_words(words, line.width, size, weight), weight},
                 line.width);
}

static MzKeys find_keys(const MzFigure *figure) {
  const MzKeyMethods *methods = figure->drawing->methods->keys;
  MzKeyNeeds needs = {
      .kind = mz_world_get_kind(figure->drawing->world),
      .views = figure->style.views,
      .overlay = figure->style.overlay,
      .has_terrain = methods->has_terrain != NULL && methods->has_terrain(figure->drawing),
      .has_margin = figure->options != NULL && figure->options->radius.length > 0,
      .has_values = figure->style.values,
      .has_chips = figure->headline != NULL,
      .is_grey = figure->style.greyscale,
  };
  MzKeys set = 0;
  for (guint i = 0; i < MAX(figure->pane_count, 1); i++) {
    const MzPicture *picture = figure->panes[i].picture;
    const MzTree *tree = figure->panes[i].tree;
    needs.options = picture != NULL ? &picture->problem.options : NULL;
    needs.options = tree != NULL ? &tree->problem.space->rules : needs.options;
    needs.space = picture != NULL ? picture->problem.space : NULL;
    const gboolean is_solved = picture != NULL && picture->path != NULL;
    set = mz_keys_add(set, &needs) & ~(is_solved ? MZ_KEY_BIT(MZ_KEY_TILE_SHARE) & ~set : 0);
    if (picture == NULL) /* as for a handout's trees, which are of no one step */
      set &= ~(MZ_KEY_BIT(MZ_KEY_CURRENT) | MZ_KEY_BIT(MZ_KEY_CURRENT_PATH) |
               MZ_KEY_BIT(MZ_KEY_BEST_WAY));
  }
  return set;
}

double mz_figure_paint_legend(const MzFigure *figure, cairo_t *cr, const MzPalette *palette,
                              MzRect area, double size, MzKeys hidden) {
  const MzKind kind =
      mz_keys_choose_style(mz_world_get_kind(figure->drawing->world), figure->style.views);
  const MzKeys wanted = find_keys(figure);
  const MzKeys shown = wanted & ~hidden;
  const double side = 1.3 * size;
  const double space = 0.4 * size;
  const double gap = 1.2 * size;
  const double line = 1.9 * size;
  MzKey keys[MZ_KEY_COUNT];
  double widths[MZ_KEY_COUNT];
  guint count = 0;
  for (MzKey key = 0; key < MZ_KEY_COUNT; key++) {
    if (!(shown & MZ_KEY_BIT(key)))
      continue;
    keys[count] = key;
    widths[count] = mz_key_get_aspect(key) * side + space +
                    mz_shape_measure_words(mz_key_get_name(key, kind), size, PANGO_WEIGHT_NORMAL);
    count++;
  }

  double y = area.y;
  for (guint first = 0, end = 0; first < count; first = end) {
    double width = widths[end++];
    while (end < count && width + gap + widths[end] <= area.width)
      width += gap + widths[end++];
    double x = area.x + MAX(area.width - width, 0) / 2;
    for (guint i = first; i < end && cr != NULL; i++) {
      /* The swatches are drawn for whole pixels, so they are made large and scaled down. */
      const MzRect swatch = {0, 0, 32.0 * mz_key_get_aspect(keys[i]), 32};
      const double indent = mz_key_get_aspect(keys[i]) * side + space;
      cairo_save(cr);
      cairo_translate(cr, x, y + (line - side) / 2);
      cairo_scale(cr, side / swatch.height, side / swatch.height);
      mz_key_paint(keys[i], kind, cr, palette, swatch);
      cairo_restore(cr);
      mz_shape_words(cr, mz_key_get_name(keys[i], kind),
                     (MzTextPlace){x + indent, y + line / 2, 0, size, PANGO_WEIGHT_NORMAL},
                     area.width - indent);
      x += widths[i] + gap;
    }
    y += line;
  }

  const gboolean is_tree_small = (wanted & hidden & MZ_KEY_BIT(MZ_KEY_TREE_ORDER)) != 0;
  const char *note = shown != wanted ? _(figure->drawing->methods->keys->no_room) : NULL;
  note = is_tree_small ? _("The tree’s nodes are too small to show their values.") : note;
  if (note != NULL && cr != NULL)
    mz_figure_paint_words(cr, note, (MzRect){area.x, y, area.width, line}, 0.5, size,
                          PANGO_WEIGHT_NORMAL);
  return y - area.y + (note != NULL ? line : 0);
}

double mz_figure_measure_legend(const MzFigure *figure, double width, double size) {
  if (!figure->style.legend)
    return 0;
  const MzRect line = {0, 0, width, 0};
  const MzKeys numbers = MZ_KEYS_OF_NUMBERS | mz_tree_find_hidden_keys(0);
  const double with = mz_figure_paint_legend(figure, NULL, NULL, line, size, 0);
  const double without = mz_figure_paint_legend(figure, NULL, NULL, line, size, numbers);
  return 0.4 * size + MAX(with, without);
}
