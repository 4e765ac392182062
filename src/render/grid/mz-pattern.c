#include "mz-pattern.h"

#include "mz-shapes.h"

MzPattern mz_pattern_of_look(MzLook both) {
  const MzLook look = mz_look_from(both, MZ_SIDE_FORWARD);
  const MzLook backward = mz_look_from(both, MZ_SIDE_BACKWARD);
  return (look >= MZ_LOOK_EXPLORED ? MZ_PATTERN_RISING : 0) |
         (look > MZ_LOOK_EXPLORED || backward == MZ_LOOK_EXPLORED ? MZ_PATTERN_FALLING : 0) |
         (look == MZ_LOOK_OPEN ? MZ_PATTERN_RING : 0) |
         (backward == MZ_LOOK_OPEN ? MZ_PATTERN_DIAMOND : 0) |
         (look == MZ_LOOK_SCANNED ? MZ_PATTERN_SPECK : 0);
}

MzPattern mz_pattern_for(const MzScene *scene, guint tone) {
  return scene->palette->is_grey && mz_scene_shows_search(scene) ? mz_pattern_of_look(tone)
                                                                 : MZ_PATTERN_NONE;
}

void mz_pattern_hatch(cairo_t *cr, MzPattern pattern, MzRect area, double spacing, double weight) {
  const int count = (int)((area.width + area.height) / spacing);
  for (int i = 0; i <= count; i++) {
    const double x = area.x + i * spacing;
    if (pattern & MZ_PATTERN_RISING) {
      cairo_move_to(cr, x, area.y);
      cairo_rel_line_to(cr, -area.height, area.height);
    }
    if (pattern & MZ_PATTERN_FALLING) {
      cairo_move_to(cr, x - area.height, area.y);
      cairo_rel_line_to(cr, area.height, area.height);
    }
  }
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_set_line_width(cr, weight * spacing);
  cairo_stroke(cr);
}

static void add_marks(cairo_t *cr, MzPattern pattern, MzRect cell, double radius) {
  const double x = cell.x + cell.width / 2;
  const double y = cell.y + cell.height / 2;
  if (pattern & (MZ_PATTERN_RING | MZ_PATTERN_SPECK)) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, pattern & MZ_PATTERN_RING ? radius : radius / 10, 0, 2 * G_PI);
  }
  if (pattern & MZ_PATTERN_DIAMOND) {
    const double reach = 1.2 * radius;
    cairo_move_to(cr, x - reach, y);
    cairo_line_to(cr, x, y - reach);
    cairo_line_to(cr, x + reach, y);
    cairo_line_to(cr, x, y + reach);
    cairo_close_path(cr);
  }
}

static void stroke_marks(cairo_t *cr, double radius) {
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_set_line_width(cr, radius / 4);
  cairo_stroke(cr);
}

void mz_pattern_mark_cells(cairo_t *cr, const MzScene *scene) {
  const MzGrid *grid = mz_scene_get_grid(scene);
  if (!scene->palette->is_grey || scene->view.cell < MZ_MIN_CELL_FOR_SHAPES)
    return;
  MzTones tones;
  mz_tones_init(&tones, scene);
  const double radius = (scene->values ? 0.2 : 0.27) * scene->view.cell;
  for (MzCell cell = 0; cell < mz_grid_size(grid); cell++)
    add_marks(cr, mz_pattern_for(scene, mz_tones_get(&tones, cell)),
              mz_scene_cell_rect(scene, mz_grid_point(grid, cell)), radius);
  stroke_marks(cr, radius);
}

void mz_pattern_paint_swatch(cairo_t *cr, MzPattern pattern, MzRect swatch) {
  cairo_save(cr);
  cairo_rectangle(cr, swatch.x, swatch.y, swatch.width, swatch.height);
  cairo_clip(cr);
  mz_pattern_hatch(cr, pattern, swatch, swatch.width / 3, 0.16);
  add_marks(cr, pattern, swatch, 0.3 * swatch.width);
  stroke_marks(cr, 0.3 * swatch.width);
  mz_shape_add_outline(cr, swatch, 0, swatch.width / 20);
  cairo_fill(cr);
  cairo_restore(cr);
}
