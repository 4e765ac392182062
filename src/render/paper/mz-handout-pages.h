/* Flows text and tables down a series of numbered pages. Without a cairo context it only measures,
 * which tells how many pages there will be. Lengths are in points, and texts are Pango markup. */
#pragma once

#include "mz-progress.h"
#include "mz-worked-table.h"

#include <pango/pangocairo.h>

enum {
  MZ_MOST_PAGES = 40
};

typedef struct {
  cairo_t *cr; /* NULL to measure */
  PangoContext *context;
  double width; /* inside the margins, where x and y count from */
  double height;
  const char *footer;
  const MzProgress *progress; /* only to see whether it is cancelled */
  guint page_count;           /* 0 while it is not known */
  guint page;                 /* from 1 */
  double y;
} MzPages;

typedef struct {
  double size;
  PangoWeight weight;
} MzType;

/* Lines of equal height, whatever fonts they mix. */
typedef struct {
  PangoLayout *layout;
  int lines;
  double leading;
  double size;
} MzParagraph;

/* The first page of paper of this size. The caller then sets `footer` and the two after it. */
MzPages mz_pages_begin(cairo_t *cr, double paper_width, double paper_height);
void mz_pages_turn(MzPages *pages);
void mz_pages_end(MzPages *pages);

/* Turns the page unless this much is left of it. */
void mz_pages_reserve(MzPages *pages, double height);

/* A negative width keeps it on one line. Unref the layout afterwards. */
MzParagraph mz_pages_set(const MzPages *pages, const char *markup, MzType type, double width);

/* Shows up to `count` lines from `first` on, with the top left corner at x, y. */
void mz_pages_show(const MzPages *pages, const MzParagraph *text, int first, int count, double x,
                   double y);

/* A paragraph from x to the right margin, which may run on to further pages. */
void mz_pages_write(MzPages *pages, const char *markup, MzType type, double x);

/* A thin line, level or upright. */
void mz_pages_rule(const MzPages *pages, double x, double y, double across, double down);

typedef struct {
  gboolean blank; /* only the given rows are filled in */
  gboolean spare; /* with extra rows, so that their number does not tell the length of the run */
  double squeeze; /* the share of the usual room to write in that a row goes without */
} MzTableStyle;

/* Pairs of plain texts, each above its value, in as many bands as they need. */
void mz_pages_add_strip(MzPages *pages, const char *const *pairs);

/* A table whose header is repeated on each page. It stops early if the job is cancelled or passes
 * MZ_MOST_PAGES, and returns the number of the last row that left a few pages to spare. */
guint64 mz_pages_add_table(MzPages *pages, const MzWorkedTable *table, MzTableStyle style);
