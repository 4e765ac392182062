#include "mz-export.h"

#include "mz-error.h"
#include "mz-frames.h"
#include "mz-gif.h"
#include "mz-memory.h"
#include "mz-slide.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

enum {
  LAYOUT_WIDTH = MZ_SLIDE_WIDTH, /* every size is this one figure, scaled */
  USUAL_PIXELS = 1600,
  MOST_USUAL_PIXELS = 4800,
  USUAL_GIF_PIXELS = 960,
  MOST_USUAL_GIF_PIXELS = 1600,
  GIF_SLIDE_PIXELS = 1280,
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

const char *mz_export_get_extension(MzExportFormat format) {
  static const char *const extensions[MZ_EXPORT_FORMAT_COUNT] = {[MZ_EXPORT_PNG] = ".png",
                                                                 [MZ_EXPORT_SVG] = ".svg",
                                                                 [MZ_EXPORT_PDF] = ".pdf",
                                                                 [MZ_EXPORT_GIF] = ".gif"};
  return extensions[format];
}

static gboolean has_pixels(const MzExport *job) {
  return job->format == MZ_EXPORT_PNG || job->format == MZ_EXPORT_GIF;
}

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

static int get_usual_pixels(const MzExport *job) {
  return job->format == MZ_EXPORT_GIF ? USUAL_GIF_PIXELS : USUAL_PIXELS;
}

static int get_most_usual_pixels(const MzExport *job) {
  return job->format == MZ_EXPORT_GIF ? MOST_USUAL_GIF_PIXELS : MOST_USUAL_PIXELS;
}

/* Wide enough for values if they are wanted and within reach, with whole pixels to a cell. */
static int count_pixels(const MzExport *job, const MzFigure *figure) {
  const int usual = get_usual_pixels(job);
  const int most = get_most_usual_pixels(job);
  if (figure->style.views == MZ_VIEWS_TREE)
    return usual;
  const double share = mz_figure_measure_cell(figure, LAYOUT_WIDTH) / LAYOUT_WIDTH;
  if (job->style.values && PIXELS_FOR_VALUES / share <= most && PIXELS_FOR_VALUES / share > usual)
    return (int)ceil(PIXELS_FOR_VALUES / share);
  const double cell = usual * share;
  return cell >= 10 || !has_pixels(job) ? usual : (int)MIN(ceil(ceil(cell) / share), most);
}

/* A tree always wants its values. */
static int widen_for_tree(const MzExport *job, const MzFigure *figure, int width) {
  const int most = get_most_usual_pixels(job);
  const double zoom = mz_figure_measure_tree_zoom(figure, LAYOUT_WIDTH);
  const double pixels = zoom > 0 ? ceil(LAYOUT_WIDTH / zoom) : 0;
  return pixels > 1.25 * most ? width : MAX(width, (int)MIN(pixels, most));
}

static int choose_width(const MzExport *job, const MzFigure *figure, gboolean is_slide) {
  const int slide = job->format == MZ_EXPORT_GIF ? GIF_SLIDE_PIXELS : USUAL_PIXELS;
  const int pixels = is_slide ? slide : widen_for_tree(job, figure, count_pixels(job, figure));
  return has_pixels(job) ? pixels : pixels * LAYOUT_WIDTH / USUAL_PIXELS;
}

static gboolean choose_size(Writer *writer, const MzFrameSeries *series, GError **error) {
  const MzExport *job = writer->job;
  const MzFigure *figure = mz_frames_get_figure(series);
  const gboolean is_slide = mz_frames_get_notes(series) != NULL;
  writer->width = job->width != 0 ? job->width : choose_width(job, figure, is_slide);
  if (writer->width < MZ_EXPORT_LEAST_WIDTH || writer->width > MZ_EXPORT_MOST_WIDTH) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The width of a picture must be from %s to %s."),
                MZ_COUNT(MZ_EXPORT_LEAST_WIDTH), MZ_COUNT(MZ_EXPORT_MOST_WIDTH));
    return FALSE;
  }
  const double height = is_slide ? MZ_SLIDE_HEIGHT : mz_figure_measure(figure, LAYOUT_WIDTH);
  writer->height = (int)ceil(height * writer->width / LAYOUT_WIDTH);
  if (!has_pixels(job) || (gint64)writer->width * writer->height <= MOST_PIXELS)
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
  if (has_pixels(job))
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
  if (has_pixels(job))
    return sizeof(guint32) * writer->width * writer->height;
  return writer->outline_count * MAX(job->count, 1) * VECTOR_BYTES_A_CELL;
}

static cairo_surface_t *make_surface(Writer *writer) {
  if (has_pixels(writer->job))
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

static gboolean paint_page(Writer *writer, cairo_surface_t *surface, const MzFrameSeries *series,
                           GError **error) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, measure_page(writer), error))
    return FALSE;
  const double zoom = (double)writer->width / LAYOUT_WIDTH;
  cairo_t *cr = cairo_create(surface);
  cairo_scale(cr, zoom, zoom);
  if (mz_frames_get_notes(series) != NULL)
    mz_slide_paint(mz_frames_get_figure(series), mz_frames_get_notes(series), cr);
  else
    mz_figure_paint(mz_frames_get_figure(series), cr, LAYOUT_WIDTH, writer->height / zoom);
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
  g_autoptr(MzGif) gif = NULL;
  if (done && writer->job->format == MZ_EXPORT_GIF)
    done = (gif = mz_gif_new(writer->output, writer->width, writer->height, error)) != NULL;
  for (guint i = first; i < end && done; i++)
    done = mz_frames_seek(series, i, error) && paint_page(writer, surface, series, error) &&
           (gif == NULL || mz_gif_add(gif, surface, mz_frames_get_delay(series, i), error));
  if (done && gif != NULL)
    done = mz_gif_finish(gif, error);
  if (done && writer->job->format == MZ_EXPORT_PNG)
    done = check_status(writer, cairo_surface_write_to_png_stream(surface, write_piece, writer),
                        error);
  cairo_surface_finish(surface);
  done = done && check_status(writer, cairo_surface_status(surface), error);
  cairo_surface_destroy(surface);
  g_clear_error(&writer->failure);
  return done;
}

/* Checks every limit, and chooses the size. */
static MzFrameSeries *plan(Writer *writer, GError **error) {
  if (!mz_memory_check(FONT_BYTES, error))
    return NULL;
  g_autoptr(MzFrameSeries) series = mz_frames_new(writer->job, writer->progress, error);
  if (series == NULL)
    return NULL;
  const MzFigure *figure = mz_frames_get_figure(series);
  writer->outline_count =
      figure->style.views != MZ_VIEWS_TREE ? MAX(figure->drawing->outline_count, 1) : 0;
  writer->outline_count += figure->style.views != MZ_VIEWS_PROBLEM ? 4 * MZ_TREE_MOST_NODES : 0;
  /* A size that is refused need not wait for the plan, but that of a tree depends on it. */
  if (!check_vectors(writer, 1, error) || !choose_size(writer, series, error) ||
      !mz_frames_plan(series, error) || !choose_size(writer, series, error) ||
      !check_vectors(writer, mz_frames_count(series), error))
    return NULL;
  return g_steal_pointer(&series);
}

int mz_export_measure(const MzExport *job, MzProgress *progress, GError **error) {
  Writer writer = {.job = job, .progress = progress};
  g_autoptr(MzFrameSeries) series = plan(&writer, error);
  return series != NULL ? writer.width : 0;
}

gboolean mz_export_write(const MzExport *job, MzOutput *output, MzProgress *progress,
                         GError **error) {
  Writer writer = {.job = job, .output = output, .progress = progress};
  g_autoptr(MzFrameSeries) series = plan(&writer, error);
  if (series == NULL)
    return FALSE;
  const guint count = mz_frames_count(series);
  const gboolean is_numbered = mz_export_is_numbered(job);
  const guint pages = is_numbered ? 1 : count;
  for (guint i = 0; i < count; i += pages)
    if (!mz_output_begin(output, is_numbered ? i + 1 : 0, is_numbered ? count : 0, error) ||
        !write_file(&writer, series, i, i + pages, error))
      return FALSE;
  return mz_progress_report(progress, 1, 1, error);
}
