#include "mz-slide.h"

#include "mz-arithmetic.h"
#include "mz-figure-text.h"
#include "mz-node-shapes.h"

#include <glib/gi18n.h>

enum {
  MARGIN = 16,
  GAP = 14,
  MOST_NUMBERS = 3,
};

static const double LEGEND_TEXT = 7.5;
static const double ROW = 1.65;   /* in sizes of its text, as is the next */
static const double NUMBER = 3.1; /* the width of a whole one's column */

/* One run's part of the slide. */
typedef struct {
  cairo_t *cr;
  const MzPalette *palette;
  const MzProblem *problem;
  const MzSlideNotes *notes;
  double text; /* the size of plain text */
} Panel;

/* These two take a piece off the room. */

static MzRect cut_top(MzRect *room, double height) {
  const MzRect piece = {room->x, room->y, room->width, height};
  *room = (MzRect){room->x, room->y + height, room->width, room->height - height};
  return piece;
}

static MzRect cut_right(MzRect *room, double width) {
  room->width -= width;
  return (MzRect){room->x + room->width, room->y, width, room->height};
}

static void fill(const Panel *panel, MzRect rect, double radius, MzColour colour) {
  mz_shape_add_rounded(panel->cr, rect, radius);
  mz_colour_use(panel->cr, colour, 1);
  cairo_fill(panel->cr);
}

static MzColour tint(const Panel *panel, MzColour colour, double share) {
  return mz_colour_mix(panel->palette->floor, colour, panel->palette->is_grey ? share / 3 : share);
}

/* The headline */

static double measure_start(const char *words, guint length, double size, PangoWeight weight) {
  g_autofree char *start = g_strndup(words, length);
  return mz_shape_measure_words(start, size, weight);
}

/* A node that it names is a chip, in the colour of its ring. */
static void write_line(const Panel *panel, guint line, const char *words, MzRect room,
                       double size) {
  const MzHeadline *headline = &panel->notes->headline;
  const PangoWeight weight = line == 0 ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL;
  size = mz_figure_fit_words(words, room.width, size, weight);
  for (guint i = 0; i < headline->mention_count; i++) {
    const MzMention span = headline->mentions[i];
    if (span.line != line)
      continue;
    const double left = measure_start(words, span.first, size, weight) - 0.12 * size;
    const double right = measure_start(words, span.end, size, weight) + 0.12 * size;
    if (right < room.width)
      fill(
          panel,
          (MzRect){room.x + left, room.y + room.height / 2 - 0.62 * size, right - left, 1.3 * size},
          0.3 * size,
          tint(panel, mz_palette_role(panel->palette, headline->chips[span.chip].role), 0.35));
  }
  mz_figure_paint_words(panel->cr, words, room, 0, size, weight);
}

/* Where there is not the height for the last line, it is left out. Returns what is shown, whose
 * text is borrowed. */
static MzHeadline write_headline(const Panel *panel, const char *caption, MzRect *room) {
  MzHeadline shown = panel->notes->headline;
  const guint count =
      room->height < MZ_SLIDE_HEIGHT / 2.0 ? MZ_HEADLINE_LINES - 1 : MZ_HEADLINE_LINES;
  const char *const lines[MZ_HEADLINE_LINES] = {shown.title, shown.arithmetic, shown.aside};
  const double text = panel->text;
  mz_figure_paint_words(panel->cr, caption, cut_top(room, 1.2 * text), 0, 0.85 * text,
                        PANGO_WEIGHT_NORMAL);
  write_line(panel, 0, lines[0], cut_top(room, 2.2 * text), 1.5 * text);
  MzRect rest = cut_top(room, (count - 1) * 1.45 * text);
  for (guint i = 1; i < count; i++)
    if (*lines[i] != '\0')
      write_line(panel, i, lines[i], cut_top(&rest, 1.45 * text), text);
  shown.chip_count = 0;
  for (guint i = 0; i < shown.mention_count; i++)
    if (shown.mentions[i].line < count)
      shown.chip_count = MAX(shown.chip_count, shown.mentions[i].chip + 1);
  return shown;
}

/* The lists */

static char *count_rest(guint count) {
  /* Translators: the end of a list of nodes. */
  return g_strdup_printf(ngettext("and %s more", "and %s more", count), MZ_COUNT(count));
}

/* What the search goes by, and its terms if it is a sum. */
static guint count_numbers(const Panel *panel) {
  return mz_ranks_by_sum(&panel->problem->options) ? MOST_NUMBERS : 1;
}

static double measure_number(const Panel *panel) {
  return (panel->problem->space->has_whole_values ? 1 : 1.55) * NUMBER * panel->text;
}

static double measure_table(const Panel *panel) {
  return CLAMP(0.55 * panel->problem->space->name_width + 1.5, 6, 14) * panel->text +
         count_numbers(panel) * measure_number(panel);
}

/* The numbers are g, h and what the search goes by. */
static void write_row(const Panel *panel, MzRect row, const char *name,
                      const char *const numbers[MOST_NUMBERS]) {
  const double column = measure_number(panel);
  const double gap = 0.4 * panel->text;
  MzRect cell = cut_right(&row, count_numbers(panel) * column - gap);
  cut_right(&row, gap);
  mz_figure_paint_words(panel->cr, name, row, 0, panel->text, PANGO_WEIGHT_NORMAL);
  cell.width = column - gap;
  for (guint i = MOST_NUMBERS - count_numbers(panel); i < MOST_NUMBERS; i++) {
    mz_figure_paint_words(panel->cr, numbers[i], cell, 1, panel->text,
                          i == MOST_NUMBERS - 1 ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    cell.x += column;
  }
}

static void write_table(const Panel *panel, const MzSlideList *list, MzRect room) {
  const MzProblem *problem = panel->problem;
  const double row = ROW * panel->text;
  fill(panel, room, 0.6 * panel->text, tint(panel, panel->palette->ink, 0.05));
  room = mz_rect_grow(room, -0.7 * panel->text);
  mz_figure_paint_words(panel->cr, list->title, cut_top(&room, row), 0, 1.1 * panel->text,
                        PANGO_WEIGHT_BOLD);
  write_row(panel, cut_top(&room, row), _("Node"),
            (const char *[]){"g", "h", mz_name_rank(problem)});
  fill(panel, (MzRect){room.x, room.y, room.width, 0.5}, 0, tint(panel, panel->palette->ink, 0.5));
  const guint places = MIN((guint)(room.height / row), MZ_SLIDE_MOST_ROWS);
  const guint count = list->length > places ? places - 1 : list->length;
  for (const MzValues *node = list->rows; node < list->rows + count; node++)
    write_row(panel, cut_top(&room, row), MZ_NAME(problem, node->state),
              (const char *[]){MZ_COST(problem, node->g), MZ_COST(problem, node->h),
                               MZ_COST(problem, node->f)});
  if (count == list->length)
    return;
  g_autofree char *rest = count_rest(list->length - count);
  mz_figure_paint_words(panel->cr, rest, cut_top(&room, row), 0, panel->text, PANGO_WEIGHT_NORMAL);
}

/* Such as "Sibiu f = 393 · Timisoara f = 447 · and 2 more". */
static char *print_strip(const Panel *panel, const MzSlideList *list, guint count) {
  const MzProblem *problem = panel->problem;
  GString *words = g_string_new(NULL);
  for (guint i = 0; i < count; i++)
    g_string_append_printf(words, "%s%s %s\u200a=\u200a%s", i > 0 ? "  ·  " : "",
                           MZ_NAME(problem, list->rows[i].state), mz_name_rank(problem),
                           MZ_COST(problem, list->rows[i].f));
  if (count < list->length) {
    g_autofree char *rest = count_rest(list->length - count);
    g_string_append_printf(words, "  ·  %s", rest);
  }
  return g_string_free(words, FALSE);
}

static void write_strip(const Panel *panel, const MzSlideList *list, MzRect room) {
  const double size = 0.9 * panel->text;
  fill(panel, room, 0.4 * size, tint(panel, panel->palette->ink, 0.05));
  room = (MzRect){room.x + size / 2, room.y, room.width - size, room.height};
  mz_figure_paint_words(panel->cr, list->title, room, 0, size, PANGO_WEIGHT_BOLD);
  room = cut_right(&room, room.width - size -
                              mz_shape_measure_words(list->title, size, PANGO_WEIGHT_BOLD));
  g_autofree char *words = print_strip(panel, list, MIN(list->length, 1));
  for (guint count = 2; count <= MIN(list->length, MZ_SLIDE_MOST_ROWS); count++) {
    g_autofree char *longer = print_strip(panel, list, count);
    if (mz_shape_measure_words(longer, size, PANGO_WEIGHT_NORMAL) > room.width)
      break;
    g_free(words);
    words = g_steal_pointer(&longer);
  }
  mz_figure_paint_words(panel->cr, words, room, 0, size, PANGO_WEIGHT_NORMAL);
}

static void write_lists(const Panel *panel, gboolean is_beside, MzRect *room) {
  const guint count = panel->notes->list_count;
  const double gap = 0.3 * panel->text;
  MzRect lists = *room;
  if (is_beside)
    lists = cut_right(room, measure_table(panel));
  else
    *room = cut_top(&lists, room->height - count * (ROW * panel->text + gap));
  const double height = lists.height / count - gap;
  for (guint i = 0; i < count; i++) {
    cut_top(&lists, gap);
    (is_beside ? write_table : write_strip)(panel, &panel->notes->lists[i],
                                            cut_top(&lists, height));
  }
}

/* The drawings */

static MzKeys paint_view(MzFigure part, MzViews view, cairo_t *cr, MzRect room) {
  part.style.views = view;
  if (view == MZ_VIEWS_PROBLEM) {
    part.panes[0].tree = NULL;
    part.panes[0].tree_layout = NULL;
    part.tree_room = (MzRect){0};
  }
  cairo_save(cr);
  cairo_translate(cr, room.x, room.y);
  const MzKeys hidden = mz_figure_paint(&part, cr, room.width, room.height);
  cairo_restore(cr);
  return hidden;
}

/* Returns the entries of the legend that it has no room for. */
static MzKeys paint_run(const MzFigure *figure, guint index, const Panel *panel, MzRect room) {
  const MzViews views = figure->style.views;
  const MzHeadline headline = write_headline(panel, figure->panes[index].caption, &room);
  write_lists(panel, figure->pane_count == 1 && views != MZ_VIEWS_BOTH, &room);
  MzFigure part = *figure;
  part.panes[0] = figure->panes[index];
  part.panes[0].caption = NULL;
  part.pane_count = 1;
  part.headline = &headline;
  if (views != MZ_VIEWS_BOTH)
    return paint_view(part, views, panel->cr, room);
  MzRect tree = room;
  if (room.width > 1.7 * room.height)
    tree = cut_right(&room, room.width / 2);
  else
    room = cut_top(&tree, 0.58 * room.height);
  return paint_view(part, MZ_VIEWS_PROBLEM, panel->cr, room) |
         paint_view(part, MZ_VIEWS_TREE, panel->cr, tree);
}

void mz_slide_paint(const MzFigure *figure, const MzSlideNotes *notes, cairo_t *cr) {
  static const double texts[MZ_FIGURE_MOST_PANES] = {11.5, 9.5, 8, 8};
  const MzPalette *palette = mz_figure_get_palette(figure);
  const int count = (int)figure->pane_count;
  const int rows = count == MZ_FIGURE_MOST_PANES ? 2 : 1;
  const int columns = count / rows;
  MzFigure whole = *figure;
  whole.headline = &notes->headline;
  MzRect foot = {MARGIN, 0.75 * MARGIN, MZ_SLIDE_WIDTH - 2 * MARGIN,
                 MZ_SLIDE_HEIGHT - 1.25 * MARGIN};
  const MzRect body =
      cut_top(&foot, foot.height - mz_figure_measure_legend(&whole, foot.width, LEGEND_TEXT));
  const double across = (body.width + GAP) / columns;
  const double down = (body.height + GAP / 2.0) / rows;
  cairo_save(cr);
  cairo_new_path(cr);
  mz_colour_use(cr, palette->floor, 1);
  cairo_paint(cr);
  MzKeys hidden = 0;
  for (int i = 0; i < count; i++) {
    const div_t place = div(i, columns);
    const Panel panel = {cr, palette, &figure->panes[i].picture->problem, &notes[i],
                         texts[count - 1]};
    hidden |= paint_run(figure, i, &panel,
                        (MzRect){body.x + place.rem * across, body.y + place.quot * down,
                                 across - GAP, down - GAP / 2.0});
  }
  cut_top(&foot, 0.4 * LEGEND_TEXT);
  if (figure->style.legend)
    mz_figure_paint_legend(&whole, cr, palette, foot, LEGEND_TEXT, hidden);
  cairo_restore(cr);
}
