#include "mz-picture-ink.h"

#include "mz-memory.h"

enum {
  LEVELS = 256,
  WHITE = LEVELS - 1,
  LEAST_CONTRAST = 48,
  LEAST_TINT = 40, /* by which green or red must exceed the other two channels */
  DARKEST_TINT = 96,
  FAINTEST_FRINGE = 8,
  SMALLEST_FRINGED_PATCH = 4,
  MOST_PATCHES = 256,
  SHORTEST_ROUTE = 8,
  THIRD_PERCENT = 2,
  PAPER_FOR_INK = 50, /* pixels, at most */
  NEUTRAL = 0,
  HUES = 7,
  RAREST_COLOUR = 10000, /* one pixel in so many of a blurred picture may be a mark of an end */
  SPECK_RATIO = 4,       /* a patch this many times smaller than the largest is noise */
};

typedef enum {
  PLAIN,
  GREEN,
  RED,
  TINT_COUNT,
  GATHERED = 1 << 2, /* added to a tint once its patch has been measured */
} Tint;

typedef struct {
  const GdkPixbuf *pixbuf;
  MzGrid *lightness;
  guint8 *tints;
  guint64 histograms[TINT_COUNT][LEVELS];
  gboolean has_transparency;
} Shades;

typedef struct {
  MzPoint first;
  MzPoint last;
  gsize size;
} Patch;

static Tint get_tint(int red, int green, int blue) {
  if (green >= DARKEST_TINT && green - MAX(red, blue) >= LEAST_TINT)
    return GREEN;
  /* The last test leaves out orange, brown and purple. */
  const int redness = red - MAX(green, blue);
  return red >= DARKEST_TINT && redness >= LEAST_TINT && ABS(green - blue) < redness / 2 ? RED
                                                                                         : PLAIN;
}

static void measure(Shades *self, gboolean invert) {
  const GdkPixbuf *pixbuf = self->pixbuf;
  const int channels = gdk_pixbuf_get_n_channels(pixbuf);
  const int width = self->lightness->width;
  gsize cell = 0;
  for (int y = 0; y < self->lightness->height; y++) {
    const guint8 *pixel =
        gdk_pixbuf_read_pixels(pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(pixbuf);
    for (int x = 0; x < width; x++, cell++, pixel += channels) {
      const int alpha = channels > 3 ? pixel[3] : WHITE;
      const int luma = (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) / LEVELS;
      /* Transparent is floor whichever way round the rest is read. */
      const int lightness = WHITE - (invert ? luma : WHITE - luma) * alpha / WHITE;
      const Tint tint = alpha >= LEVELS / 2 ? get_tint(pixel[0], pixel[1], pixel[2]) : PLAIN;
      self->lightness->cells[cell] = lightness;
      self->histograms[tint][lightness]++;
      self->has_transparency |= alpha == 0;
      if (tint != PLAIN)
        self->tints[cell] = tint;
    }
  }
}

static guint64 count_between(const guint64 *histogram, int from, int to) {
  guint64 count = 0;
  for (int level = from; level < to; level++)
    count += histogram[level];
  return count;
}

static int average_between(const guint64 *histogram, int from, int to) {
  guint64 sum = 0;
  for (int level = from; level < to; level++)
    sum += histogram[level] * level;
  const guint64 count = count_between(histogram, from, to);
  return count > 0 ? (int)(sum / count) : (from + to) / 2;
}

/* Halfway between the average of what is darker and the average of the rest. */
static int find_threshold(const guint64 *histogram) {
  int darkest = 0;
  int lightest = WHITE;
  while (darkest < WHITE && histogram[darkest] == 0)
    darkest++;
  while (lightest > 0 && histogram[lightest] == 0)
    lightest--;
  if (lightest - darkest < LEAST_CONTRAST)
    return MZ_MIDDLE_LIGHTNESS;
  int threshold = (darkest + lightest + 1) / 2;
  for (int round = 0, previous = -1; round < LEVELS && threshold != previous; round++) {
    previous = threshold;
    threshold = (average_between(histogram, 0, threshold) +
                 average_between(histogram, threshold, LEVELS) + 1) /
                2;
  }
  return threshold;
}

static gboolean lies_between(int before, int level, int after) {
  return MIN(before, after) + FAINTEST_FRINGE < level &&
         level < MAX(before, after) - FAINTEST_FRINGE;
}

/* Pixels by lightness, without the marks. */
typedef struct {
  guint64 plain[HUES][LEVELS];
  guint64 blends[HUES][LEVELS]; /* between a darker and a lighter one, as along an edge */
  guint64 solid[LEVELS];        /* the same as all four beside it, as within a mark */
} Census;

/* A bit for each strong channel, or NEUTRAL. */
static int get_hue(const guint8 *pixel) {
  if (MAX(ABS(pixel[0] - pixel[1]), ABS(pixel[1] - pixel[2])) < DARKEST_TINT)
    return NEUTRAL;
  const int middle =
      (MIN(MIN(pixel[0], pixel[1]), pixel[2]) + MAX(MAX(pixel[0], pixel[1]), pixel[2])) / 2;
  return (pixel[0] > middle) | (pixel[1] > middle) << 1 | (pixel[2] > middle) << 2;
}

static void count_shades(const Shades *self, const gboolean *is_floor, Census *census) {
  const MzGrid *grid = self->lightness;
  const int width = grid->width;
  const int channels = gdk_pixbuf_get_n_channels(self->pixbuf);
  for (int y = 0; y < grid->height; y++) {
    const MzCell first = mz_grid_cell(grid, (MzPoint){0, y});
    const guint8 *row = grid->cells + first;
    const guint8 *above = y > 0 ? row - width : row;
    const guint8 *below = y + 1 < grid->height ? row + width : row;
    const guint8 *pixel =
        gdk_pixbuf_read_pixels(self->pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(self->pixbuf);
    for (int x = 0; x < width; x++, pixel += channels) {
      const int tint = self->tints[first + x] & ~GATHERED;
      if (is_floor[tint])
        continue;
      const gboolean is_blend =
          lies_between(above[x], row[x], below[x]) ||
          lies_between(row[MAX(x - 1, 0)], row[x], row[MIN(x + 1, width - 1)]);
      census->solid[row[x]] += above[x] == row[x] && below[x] == row[x] &&
                               row[MAX(x - 1, 0)] == row[x] && row[MIN(x + 1, width - 1)] == row[x];
      const gboolean shows = channels < 4 || pixel[3] >= LEVELS / 2;
      (is_blend ? census->blends
                : census->plain)[shows && tint == PLAIN ? get_hue(pixel) : NEUTRAL][row[x]]++;
    }
  }
}

/* The level that a hundredth of the pixels reach, from one end or the other. */
static int find_extreme(const guint64 *histogram, int from, int step) {
  const guint64 all = count_between(histogram, 0, LEVELS);
  int level = from;
  for (guint64 seen = histogram[from]; 100 * seen < all; seen += histogram[level])
    level += step;
  return level;
}

/* So that a small maze on a large page is no mere speck. */
static void leave_out_spare_paper(Census *census, guint64 pixels) {
  for (int level = 0; level < LEVELS; level++) {
    guint64 *paper = &census->plain[NEUTRAL][level];
    if (*paper < pixels)
      *paper = MIN(*paper, PAPER_FOR_INK * (pixels - *paper));
  }
}

/* A third shade is far from both the darkest and the lightest, or is a colour beside them. */
static void find_third_shade(const Shades *self, const gboolean *is_floor, MzInk *ink) {
  g_autofree Census *census = g_new0(Census, 1);
  count_shades(self, is_floor, census);
  leave_out_spare_paper(census, mz_grid_size(self->lightness));
  guint64 *neutral = census->plain[NEUTRAL];
  /* Until there is a dark and a light, the commonest colour is that of the walls or the floor. */
  gboolean is_own[HUES] = {TRUE};
  while (count_between(neutral, 0, LEVELS) == 0 ||
         find_extreme(neutral, WHITE, -1) - find_extreme(neutral, 0, 1) < LEAST_CONTRAST) {
    int commonest = NEUTRAL;
    for (int hue = 0; hue < HUES; hue++)
      if (!is_own[hue] &&
          (commonest == NEUTRAL || count_between(census->plain[hue], 0, LEVELS) >
                                       count_between(census->plain[commonest], 0, LEVELS)))
        commonest = hue;
    if (commonest == NEUTRAL)
      break;
    is_own[commonest] = TRUE;
    for (int level = 0; level < LEVELS; level++)
      neutral[level] += census->plain[commonest][level];
  }
  guint64 third[LEVELS] = {0};
  guint64 blurred = 0;
  for (int hue = 0; hue < HUES; hue++)
    for (int level = 0; level < LEVELS; level++)
      if (is_own[hue])
        blurred += census->blends[hue][level];
      else
        third[level] += census->plain[hue][level] + census->blends[hue][level];
  const guint64 all = count_between(neutral, 0, LEVELS) + count_between(third, 0, LEVELS);
  const int dark = find_extreme(neutral, 0, 1);
  const int light = find_extreme(neutral, WHITE, -1);
  const int margin = MAX((light - dark) / 6, 2 * FAINTEST_FRINGE);
  guint64 marks = count_between(third, 0, LEVELS);
  for (int level = dark + 3 * margin / 2 + 1; level < light - margin; level++) {
    third[level] += neutral[level];
    marks += census->solid[level];
  }
  ink->has_third_shade = RAREST_COLOUR * marks > (blurred > 0 ? all : 0) ||
                         100 * count_between(third, 0, LEVELS) > THIRD_PERCENT * all;
  if (!ink->has_third_shade)
    return;
  /* Making it all wall comes first, since a pale wall that opens gives a false path. */
  const int palest = find_extreme(third, WHITE, -1);
  const int deepest = find_extreme(third, 0, 1);
  if (palest >= ink->threshold)
    ink->other_threshold = palest < light ? (palest + light) / 2 + 1 : 0;
  else
    ink->other_threshold = deepest > dark ? (dark + deepest + 1) / 2 : 0;
}

static Patch gather(Shades *self, MzCell seed) {
  const MzGrid *grid = self->lightness;
  const guint8 tint = self->tints[seed];
  Patch patch = {mz_grid_point(grid, seed), mz_grid_point(grid, seed), 0};
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(MzCell));
  g_array_append_vals(waiting, &seed, 1);
  self->tints[seed] |= GATHERED;
  for (; waiting->len > 0; patch.size++) {
    const MzPoint at = mz_grid_point(grid, g_array_index(waiting, MzCell, waiting->len - 1));
    g_array_set_size(waiting, waiting->len - 1);
    patch.first = (MzPoint){MIN(patch.first.x, at.x), MIN(patch.first.y, at.y)};
    patch.last = (MzPoint){MAX(patch.last.x, at.x), MAX(patch.last.y, at.y)};
    const MzPoint around[] = {
        {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(around); i++) {
      const MzCell cell = mz_grid_cell(grid, around[i]);
      if (mz_grid_contains(grid, around[i]) && self->tints[cell] == tint) {
        self->tints[cell] |= GATHERED;
        g_array_append_vals(waiting, &cell, 1);
      }
    }
  }
  return patch;
}

/* Blur and JPEG wash the colour out of a patch's rim, which would otherwise read as wall. */
static void add_fringe(Shades *self, const Patch *patch, Tint tint) {
  const MzGrid *grid = self->lightness;
  for (int y = MAX(patch->first.y - 1, 0); y <= MIN(patch->last.y + 1, grid->height - 1); y++) {
    const guint8 *row =
        gdk_pixbuf_read_pixels(self->pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(self->pixbuf);
    for (int x = MAX(patch->first.x - 1, 0); x <= MIN(patch->last.x + 1, grid->width - 1); x++) {
      const guint8 *pixel = row + (gsize)x * gdk_pixbuf_get_n_channels(self->pixbuf);
      const int excess =
          tint == GREEN ? pixel[1] - MAX(pixel[0], pixel[2]) : pixel[0] - MAX(pixel[1], pixel[2]);
      guint8 *known = &self->tints[mz_grid_cell(grid, (MzPoint){x, y})];
      if (*known == PLAIN && excess >= FAINTEST_FRINGE)
        *known = tint | GATHERED;
    }
  }
}

static gboolean is_long(const Patch *patch, const MzGrid *grid) {
  const int length = MAX(patch->last.x - patch->first.x, patch->last.y - patch->first.y) + 1;
  return length >= SHORTEST_ROUTE && 2 * length > MAX(grid->width, grid->height);
}

/* Sets `end` from the first patch of a tint. Returns FALSE if the tint is too widespread to be a
 * mark. */
static gboolean find_end(Shades *self, Tint tint, MzPoint *end, gboolean *has_surplus) {
  const gsize size = mz_grid_size(self->lightness);
  g_autoptr(GArray) patches = g_array_new(FALSE, FALSE, sizeof(Patch));
  gsize largest = 0;
  for (const guint8 *at = self->tints; (at = memchr(at, tint, self->tints + size - at)) != NULL;) {
    const Patch patch = gather(self, (MzCell)(at - self->tints));
    if (is_long(&patch, self->lightness))
      return FALSE;
    /* Among a great many patches, only one that is larger than all before is of interest. */
    if (patch.size > largest || patches->len < MOST_PATCHES)
      g_array_append_vals(patches, &patch, 1);
    largest = MAX(largest, patch.size);
  }
  for (guint i = 0; i < patches->len; i++) {
    const Patch *patch = &g_array_index(patches, Patch, i);
    if (patch->size * SPECK_RATIO <= largest)
      continue;
    if (patch->size >= SMALLEST_FRINGED_PATCH)
      add_fringe(self, patch, tint);
    if (mz_point_is_set(*end))
      *has_surplus = TRUE;
    else
      *end = (MzPoint){(patch->first.x + patch->last.x) / 2, (patch->first.y + patch->last.y) / 2};
  }
  return TRUE;
}

MzInk mz_ink_read(const GdkPixbuf *pixbuf, const MzReading *reading) {
  MzInk ink = {.pixels = MZ_MAZE_INIT};
  const gsize size = (gsize)gdk_pixbuf_get_width(pixbuf) * gdk_pixbuf_get_height(pixbuf);
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, 2 * size, NULL))
    return ink;
  g_autoptr(MzGrid) grid =
      mz_grid_new(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf), 0);
  g_autofree guint8 *tints = g_malloc0(size);
  Shades shades = {.pixbuf = pixbuf, .lightness = grid, .tints = tints};
  measure(&shades, reading->invert);

  guint64 *plain = shades.histograms[PLAIN];
  /* Every tinted pixel may wait at once to be gathered, in an array that grows by doubling. */
  if (!mz_memory_claim(&claim, 2 * sizeof(MzCell) * (size - count_between(plain, 0, LEVELS)), NULL))
    return ink;
  const guint64 dark = count_between(plain, 0, MZ_MIDDLE_LIGHTNESS);
  gboolean is_floor[TINT_COUNT] = {FALSE, TRUE, TRUE};
  for (Tint tint = GREEN; tint <= RED; tint++) {
    if (find_end(&shades, tint, tint == GREEN ? &ink.pixels.start : &ink.pixels.goal,
                 &ink.has_surplus))
      continue;
    /* With less ink than the walls it is a route drawn in. With more, it is the maze's own colour.
     */
    is_floor[tint] = count_between(shades.histograms[tint], 0, LEVELS) < dark;
    ink.has_route |= is_floor[tint];
    for (int level = 0; level < LEVELS && !is_floor[tint]; level++)
      plain[level] += shades.histograms[tint][level];
  }
  ink.has_transparency = shades.has_transparency;
  ink.is_green = !is_floor[GREEN];
  ink.is_red = !is_floor[RED];

  ink.threshold = reading->threshold > 0 ? MIN(reading->threshold, WHITE) : find_threshold(plain);
  find_third_shade(&shades, is_floor, &ink);
  int thresholds[TINT_COUNT];
  for (Tint tint = PLAIN; tint < TINT_COUNT; tint++) {
    /* JPEG smears a patch's colour, but not its lightness, onto the walls beside it. */
    const int own = reading->invert ? 0 : average_between(shades.histograms[tint], 0, LEVELS) / 2;
    thresholds[tint] = is_floor[tint] ? own : ink.threshold;
  }
  for (gsize cell = 0; cell < size; cell++)
    grid->cells[cell] =
        grid->cells[cell] >= thresholds[tints[cell] & ~GATHERED] ? MZ_FLOOR : MZ_WALL;
  ink.pixels.grid = g_steal_pointer(&grid);
  return ink;
}
