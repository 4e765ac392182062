#include "mz-export.h"

#include "mz-error.h"
#include "mz-frames.h"
#include "mz-memory.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

enum {
  LAYOUT_WIDTH = 720, /* every size is this one figure, scaled */
  USUAL_PIXELS = 1600,
  MOST_USUAL_PIXELS = 4800,
  PIXELS_FOR_VALUES = 40,
  MOST_PIXELS = 1 << 26,
  FONT_BYTES = 8 << 20,
  VECTOR_BYTES_A_CELL = 256,
  MOST_SERIES_CELLS = 1 << 26, /* over all the panes and frames of vector files */
};

typedef struct {
  const MzExport *job;
  MzOutput *output;
  MzProgress *progress;
  GError *failure; /* from the output, which Cairo cannot carry */
  int width;
  int height;
  gsize outline_count; /* of one pane */
} Writer;

static cairo_status_t write_piece(void *data, const unsigned char *bytes, unsigned int length) {
  Writer *writer = data;
  if (writer->failure == NULL && writer->progress != NULL &&
      mz_progress_is_cancelled(writer->progress))
    mz_progress_report(writer->progress, 0, 1, &writer->failure);
  return writer->failure == NULL && mz_output_write(writer->output, bytes, length, &writer->failure)
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_WRITE_ERROR;
}

static gboolean check_status(Writer *writer, cairo_status_t status, GError **error) {
  if (writer->failure != NULL) {
    g_set_error_literal(error, writer->failure->domain, writer->failure->code,
                        writer->failure->message);
    return FALSE;
  }
  if (status == CAIRO_STATUS_NO_MEMORY)
    return mz_memory_fail(error);
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error(error, MZ_ERROR, MZ_ERROR_IO, _("The picture could not be drawn: %s."),
                cairo_status_to_string(status));
  return status == CAIRO_STATUS_SUCCESS;
}

/* Wide enough for values if they are wanted and within reach, with whole pixels to a cell. */
static int choose_width(const MzExport *job, const MzFigure *figure) {
  if (figure->style.views == MZ_VIEWS_TREE)
    return job->format == MZ_EXPORT_PNG ? USUAL_PIXELS : LAYOUT_WIDTH;
  const double share = mz_figure_measure_cell(figure, LAYOUT_WIDTH) / LAYOUT_WIDTH;
  if (job->style.values && PIXELS_FOR_VALUES / share <= MOST_USUAL_PIXELS &&
      PIXELS_FOR_VALUES / share > USUAL_PIXELS) {
    const int pixels = (int)ceil(PIXELS_FOR_VALUES / share);
    return job->format == MZ_EXPORT_PNG ? pixels : pixels * LAYOUT_WIDTH / USUAL_PIXELS;
  }
  if (job->format != MZ_EXPORT_PNG)
    return LAYOUT_WIDTH;
  const double cell = USUAL_PIXELS * share;
  return cell >= 10 ? USUAL_PIXELS : (int)MIN(ceil(ceil(cell) / share), MOST_USUAL_PIXELS);
}

/* A tree always wants its values. */
static int widen_for_tree(const MzExport *job, const MzFigure *figure, int width) {
  const double zoom = mz_figure_measure_tree_zoom(figure, LAYOUT_WIDTH);
  const double pixels = zoom > 0 ? ceil(LAYOUT_WIDTH / zoom) : 0;
  if (pixels <= USUAL_PIXELS || pixels > 1.25 * MOST_USUAL_PIXELS)
    return width;
  const int wanted = (int)MIN(pixels, MOST_USUAL_PIXELS);
  return MAX(width, job->format == MZ_EXPORT_PNG ? wanted : wanted * LAYOUT_WIDTH / USUAL_PIXELS);
}

static gboolean choose_size(Writer *writer, const MzFigure *figure, GError **error) {
  const MzExport *job = writer->job;
  writer->width =
      job->width != 0 ? job->width : widen_for_tree(job, figure, choose_width(job, figure));
  if (writer->width < MZ_EXPORT_LEAST_WIDTH || writer->width > MZ_EXPORT_MOST_WIDTH) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The width of a picture must be from %s to %s."),
                MZ_COUNT(MZ_EXPORT_LEAST_WIDTH), MZ_COUNT(MZ_EXPORT_MOST_WIDTH));
    return FALSE;
  }
  writer->height =
      (int)ceil(mz_figure_measure(figure, LAYOUT_WIDTH) * writer->width / LAYOUT_WIDTH);
  if (job->format != MZ_EXPORT_PNG || (gint64)writer->width * writer->height <= MOST_PIXELS)
    return TRUE;
  g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
              _("A picture of %s × %s is past the limit of %s pixels. Choose a smaller width."),
              MZ_COUNT(writer->width), MZ_COUNT(writer->height), MZ_COUNT(MOST_PIXELS));
  return FALSE;
}

static gboolean check_vectors(const Writer *writer, guint frames, GError **error) {
  const MzExport *job = writer->job;
  const guint64 cells = writer->outline_count;
  const guint64 most_frames = MOST_SERIES_CELLS / (cells * MAX(job->count, 1));
  if (job->format == MZ_EXPORT_PNG)
    return TRUE;
  if (cells > MZ_FIGURE_MOST_VECTOR_CELLS) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                _("The maze has %s cells, past the limit of %s for SVG and PDF. Export it as PNG."),
                MZ_COUNT(cells), MZ_COUNT(MZ_FIGURE_MOST_VECTOR_CELLS));
    return FALSE;
  }
  return mz_frames_check_count(frames, most_frames, error);
}

/* For an image, its pixels. For vectors, an estimate of the outlines that Cairo keeps. */
static gsize measure_page(const Writer *writer) {
  const MzExport *job = writer->job;
  if (job->format == MZ_EXPORT_PNG)
    return sizeof(guint32) * writer->width * writer->height;
  return writer->outline_count * MAX(job->count, 1) * VECTOR_BYTES_A_CELL;
}

static cairo_surface_t *make_surface(Writer *writer) {
  if (writer->job->format == MZ_EXPORT_PNG)
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, writer->width, writer->height);
  if (writer->job->format == MZ_EXPORT_PDF) {
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(write_piece, writer, writer->width, writer->height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Mazelens");
    return surface;
  }
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream(write_piece, writer, writer->width, writer->height);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

static gboolean paint_page(Writer *writer, cairo_surface_t *surface, const MzFigure *figure,
                           GError **error) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, measure_page(writer), error))
    return FALSE;
  const double zoom = (double)writer->width / LAYOUT_WIDTH;
  cairo_t *cr = cairo_create(surface);
  cairo_scale(cr, zoom, zoom);
  mz_figure_paint(figure, cr, LAYOUT_WIDTH, writer->height / zoom);
  cairo_show_page(cr);
  const cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);
  return check_status(writer, status, error);
}

/* One file, with the frames from `first` up to `end`. */
static gboolean write_file(Writer *writer, MzFrameSeries *series, guint first, guint end,
                           GError **error) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, measure_page(writer), error))
    return FALSE;
  cairo_surface_t *surface = make_surface(writer);
  mz_claim_clear(&claim);
  gboolean done = check_status(writer, cairo_surface_status(surface), error);
  for (guint i = first; i < end && done; i++)
    done = mz_frames_seek(series, i, error) &&
           paint_page(writer, surface, mz_frames_get_figure(series), error);
  if (done && writer->job->format == MZ_EXPORT_PNG)
    done = check_status(writer, cairo_surface_write_to_png_stream(surface, write_piece, writer),
                        error);
  cairo_surface_finish(surface);
  done = done && check_status(writer, cairo_surface_status(surface), error);
  cairo_surface_destroy(surface);
  g_clear_error(&writer->failure);
  return done;
}

gboolean mz_export_write(const MzExport *job, MzOutput *output, MzProgress *progress,
                         GError **error) {
  Writer writer = {.job = job, .output = output, .progress = progress};
  if (!mz_memory_check(FONT_BYTES, error))
    return FALSE;
  g_autoptr(MzFrameSeries) series = mz_frames_new(job, progress, error);
  if (series == NULL)
    return FALSE;
  const MzFigure *figure = mz_frames_get_figure(series);
  writer.outline_count =
      figure->style.views != MZ_VIEWS_TREE ? MAX(figure->drawing->outline_count, 1) : 0;
  writer.outline_count += figure->style.views != MZ_VIEWS_PROBLEM ? 4 * MZ_TREE_MOST_NODES : 0;
  /* A size that is refused need not wait for the plan, but that of a tree depends on it. */
  if (!check_vectors(&writer, 1, error) || !choose_size(&writer, figure, error) ||
      !mz_frames_plan(series, error) || !choose_size(&writer, figure, error))
    return FALSE;
  const guint count = mz_frames_count(series);
  if (!check_vectors(&writer, count, error))
    return FALSE;

  const gboolean is_numbered = job->frames != MZ_FRAMES_ONE && job->format != MZ_EXPORT_PDF;
  const guint pages = is_numbered ? 1 : count;
  for (guint i = 0; i < count; i += pages)
    if (!mz_output_begin(output, is_numbered ? i + 1 : 0, is_numbered ? count : 0, error) ||
        !write_file(&writer, series, i, i + pages, error))
      return FALSE;
  return mz_progress_report(progress, 1, 1, error);
}
