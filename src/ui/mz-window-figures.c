/* The picture on its way out of the window: as a figure, slides, a copy or a printed page. */
#include "mz-window-private.h"

#include "mz-disk-output.h"
#include "mz-export.h"
#include "mz-form.h"
#include "mz-frames.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static const char *const extensions[] = {
    [MZ_EXPORT_PNG] = ".png", [MZ_EXPORT_SVG] = ".svg", [MZ_EXPORT_PDF] = ".pdf"};

/* One export. The job and whoever waits for its bytes each hold a reference. */
typedef struct {
  MzExport export;
  char *path;   /* of the file; NULL for the clipboard */
  char *folder; /* or, for a series of files, the stem of the name of a folder to make */
  GBytes *bytes;
  MzWindow *window; /* not held, and only for the main thread */
} Order;

static void order_clear(gpointer data) {
  Order *order = data;
  mz_maze_clear(&order->export.maze);
  g_clear_pointer(&order->bytes, g_bytes_unref);
  g_free(order->path);
  g_free(order->folder);
}

static void order_release(gpointer order) {
  g_atomic_rc_box_release_full(order, order_clear);
}

static GtkBuilder *get_form(MzWindow *self) {
  return mz_form_get(GTK_WINDOW(self), MZ_RESOURCE("mz-figure-form.ui"));
}

/* The clipboard and the printer use the style that was last chosen for a figure. */
static MzFigureStyle read_style(MzWindow *self) {
  GtkBuilder *form = get_form(self);
  return (MzFigureStyle){.legend = mz_form_read(form, "legend") != 0,
                         .coordinates = mz_form_read(form, "coordinates") != 0,
                         .values = mz_form_read(form, "values") != 0,
                         .greyscale = mz_form_read(form, "greyscale") != 0,
                         .heat = mz_viewport_get_overlay(self->viewport) == MZ_OVERLAY_HEAT};
}

/* For the current step as a PNG. */
static Order *order_new(MzWindow *self) {
  MzLineup *lineup = mz_player_get_lineup(self->player);
  Order *order = g_atomic_rc_box_new0(Order);
  order->window = self;
  order->export =
      (MzExport){.maze = mz_maze_copy(mz_document_get_maze(self->document)),
                 .style = read_style(self),
                 .audit = mz_viewport_get_overlay(self->viewport) == MZ_OVERLAY_HEURISTIC,
                 .width = (int)mz_form_read(get_form(self), "width"),
                 .last_step = mz_lineup_get_step(lineup)};
  for (guint i = 0; i < mz_lineup_count(lineup); i++)
    if (mz_run_get_refusal(mz_lineup_get(lineup, i)) == NULL)
      order->export.options[order->export.count++] = mz_lineup_get_options(lineup, i);
  return order;
}

/* A folder of its own, since nobody was asked about overwriting the numbered files. */
static char *make_folder(const char *stem) {
  char *folder = g_strdup(stem);
  for (int number = 2; g_file_test(folder, G_FILE_TEST_EXISTS); number++) {
    g_free(folder);
    folder = g_strdup_printf("%s-%d", stem, number);
  }
  g_mkdir(folder, 0777); /* a failure shows when the first file is begun */
  return folder;
}

static gboolean write_to_disk(gpointer data, MzProgress *progress, GPtrArray *notes,
                              GError **error) {
  const Order *order = data;
  g_autofree char *folder = order->folder != NULL ? make_folder(order->folder) : NULL;
  g_autofree char *path =
      folder != NULL ? g_build_filename(folder, order->path, NULL) : g_strdup(order->path);
  MzOutput *output = mz_disk_output_new(path);
  const gboolean written =
      mz_export_write(&order->export, output, progress, error) && mz_output_commit(output, error);
  mz_output_free(output);
  if (!written && folder != NULL)
    g_rmdir(folder);
  g_autofree char *name = g_filename_display_basename(folder != NULL ? folder : path);
  g_ptr_array_add(notes, g_strdup_printf(_("Exported to “%s”."), name));
  return written;
}

static gboolean is_series(GtkBuilder *form) {
  return mz_form_read(form, "frames") != MZ_FRAMES_ONE &&
         mz_form_read(form, "format") != MZ_EXPORT_PDF;
}

static void on_place_chosen(GtkWindow *window, GFile *file) {
  MzWindow *self = MZ_WINDOW(window);
  const char *path = mz_window_require_path(self, file);
  if (path == NULL)
    return;
  GtkBuilder *form = get_form(self);
  Order *order = order_new(self);
  order->export.format = mz_form_read(form, "format");
  order->export.frames = mz_form_read(form, "frames");
  if (order->export.format != MZ_EXPORT_PNG)
    order->export.width = 0;
  if (order->export.frames != MZ_FRAMES_ONE) {
    order->export.first_step = mz_form_read(form, "first");
    order->export.last_step = mz_form_read(form, "last");
  }
  if (is_series(form)) {
    g_autofree char *name = mz_window_suggest_name(self, "-slides");
    order->folder = g_build_filename(path, name, NULL);
    order->path = mz_window_suggest_name(self, extensions[order->export.format]);
  } else {
    order->path = g_strdup(path);
  }
  mz_window_run(self, (MzTask){_("Exporting…"), write_to_disk, order, order_release});
}

static void on_form_accepted(GtkWindow *window) {
  MzWindow *self = MZ_WINDOW(window);
  if (is_series(get_form(self)))
    mz_dialog_choose_folder(window, _("Choose Where to Put the Folder of Slides"), on_place_chosen);
  else
    mz_window_choose_output(self, _("Export a Figure"),
                            extensions[mz_form_read(get_form(self), "format")], on_place_chosen);
}

void mz_window_export_figure(MzWindow *self) {
  const double steps = (double)mz_lineup_count_known_steps(mz_player_get_lineup(self->player));
  mz_player_pause(self->player);
  mz_form_offer(get_form(self), "first", 0, steps);
  mz_form_offer(get_form(self), "last", steps, steps);
  mz_form_show(get_form(self), on_form_accepted);
}

static gboolean write_to_memory(gpointer data, MzProgress *progress, GPtrArray *notes,
                                GError **error) {
  Order *order = data;
  g_autoptr(MzOutput) output = mz_memory_output_new();
  if (!mz_export_write(&order->export, output, progress, error) || !mz_output_commit(output, error))
    return FALSE;
  order->bytes = mz_memory_output_get_bytes(output);
  g_ptr_array_add(notes, g_strdup(_("The picture was copied.")));
  return TRUE;
}

static void on_copied(GObject *document, GAsyncResult *result, gpointer data) {
  Order *order = data;
  if (order->bytes != NULL && !order->window->closed) {
    g_autoptr(GdkContentProvider) picture =
        gdk_content_provider_new_for_bytes("image/png", order->bytes);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(order->window)), picture);
  }
  mz_window_on_job_done(document, result, order->window);
  order_release(order);
}

void mz_window_copy_figure(MzWindow *self) {
  Order *order = order_new(g_object_ref(self));
  const MzTask task = {_("Copying…"), write_to_memory, g_atomic_rc_box_acquire(order),
                       order_release};
  mz_document_run_async(self->document, task, on_copied, order);
}

static void draw_page(MzWindow *self, GtkPrintContext *context) {
  if (self->closed)
    return;
  MzLineup *lineup = mz_player_get_lineup(self->player);
  g_autoptr(GPtrArray) captions = g_ptr_array_new_with_free_func(g_free);
  MzFigure figure = {.maze = mz_document_get_maze(self->document), .style = read_style(self)};
  for (guint i = 0; i < mz_lineup_count(lineup); i++) {
    MzRun *run = mz_lineup_get(lineup, i);
    const MzPicture *picture = mz_run_get_picture(run);
    if (picture == NULL)
      continue;
    const MzOverlay overlay =
        mz_overlay_for(mz_viewport_get_overlay(self->viewport), mz_run_get_options(run)->algorithm);
    char *caption = mz_frames_write_caption(picture);
    g_ptr_array_add(captions, caption);
    figure.panes[figure.pane_count++] = (MzFigurePane){
        picture, overlay == MZ_OVERLAY_HEURISTIC ? mz_run_ask_for_audit(run) : NULL, caption};
  }
  mz_figure_paint(&figure, gtk_print_context_get_cairo_context(context),
                  gtk_print_context_get_width(context), gtk_print_context_get_height(context));
}

static void on_printed(MzWindow *self, GtkPrintOperationResult result,
                       GtkPrintOperation *operation) {
  g_autoptr(GError) error = NULL;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(operation, &error);
  if (error != NULL && !self->closed)
    mz_window_complain(self, error->message);
}

void mz_window_print(MzWindow *self) {
  const MzGrid *grid = mz_document_get_maze(self->document)->grid;
  const gboolean is_wide =
      grid->width * (int)mz_lineup_count(mz_player_get_lineup(self->player)) > grid->height;
  g_autofree char *name = mz_document_dup_name(self->document);
  g_autoptr(GtkPageSetup) page = gtk_page_setup_new();
  gtk_page_setup_set_orientation(page, is_wide ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                               : GTK_PAGE_ORIENTATION_PORTRAIT);
  g_autoptr(GtkPrintOperation) operation = g_object_new(
      GTK_TYPE_PRINT_OPERATION, "n-pages", 1, "job-name", name, "default-page-setup", page,
      "embed-page-setup", TRUE, "unit", GTK_UNIT_POINTS, "allow-async", TRUE, NULL);
  MZ_CONNECT(operation, "draw-page", draw_page, self);
  MZ_CONNECT(operation, "done", on_printed, self);
  mz_player_pause(self->player);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW(self),
                          NULL);
}
