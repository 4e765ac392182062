#include "mz-figures.h"

#include "mz-disk-output.h"
#include "mz-export.h"
#include "mz-exports.h"
#include "mz-figure-preview.h"
#include "mz-form.h"
#include "mz-frames.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FADED 0.25

typedef struct {
  MzExport export;
  char *folder_name;    /* for a series of files, else NULL */
  char *file_name;      /* likewise */
  GBytes *bytes;        /* for the clipboard, once written */
  GdkTexture *preview;  /* or NULL */
  gboolean lacks_range; /* it is of slides, and no step of the run is known yet */
} Figure;

static void figure_free(gpointer data) {
  Figure *figure = data;
  g_clear_pointer(&figure->export.world, mz_world_unref);
  for (guint i = 0; i < figure->export.count; i++)
    mz_replay_clear(&figure->export.replays[i]);
  g_clear_pointer(&figure->bytes, g_bytes_unref);
  g_clear_object(&figure->preview);
  g_free(figure->folder_name);
  g_free(figure->file_name);
  g_free(figure);
}

static GtkBuilder *get_form(GTask *command) {
  return mz_form_get(mz_command_get_window(command), MZ_RESOURCE("mz-figure-form.ui"));
}

/* How a figure looks, with nothing yet to show. */
static MzExport read_look(GTask *command) {
  GtkBuilder *form = get_form(command);
  MzViewport *viewport = mz_command_get_workspace(command)->viewport;
  return (MzExport){.style = {.legend = mz_form_read(form, "legend") != 0,
                              .coordinates = mz_form_read(form, "coordinates") != 0,
                              .values = mz_form_read(form, "values") != 0,
                              .greyscale = mz_form_read(form, "greyscale") != 0,
                              .overlay = mz_viewport_get_overlay(viewport),
                              .views = mz_viewport_get_views(viewport)},
                    .width = (int)mz_form_read(form, "width")};
}

/* The current step as a PNG. */
static Figure *figure_new(GTask *command) {
  const MzWorkspace *workspace = mz_command_get_workspace(command);
  Figure *figure = g_new0(Figure, 1);
  figure->export = read_look(command);
  figure->export.world = mz_document_dup_world(workspace->document);
  figure->export.last_step = mz_lineup_get_step(workspace->lineup);
  for (guint i = 0; i < mz_lineup_count(workspace->lineup); i++) {
    MzRun *run = mz_lineup_get(workspace->lineup, i);
    if (mz_run_get_refusal(run) != NULL)
      continue;
    figure->export.replays[figure->export.count] = mz_replay_copy(mz_run_get_replay(run));
    figure->export.options[figure->export.count++] = mz_lineup_get_options(workspace->lineup, i);
  }
  return figure;
}

static gboolean write_to_disk(gconstpointer data, const char *chosen, MzProgress *progress,
                              GPtrArray *notes, GError **error) {
  const Figure *figure = data;
  g_autofree char *folder =
      figure->folder_name != NULL ? mz_export_make_folder(chosen, figure->folder_name) : NULL;
  g_autofree char *path =
      folder != NULL ? g_build_filename(folder, figure->file_name, NULL) : g_strdup(chosen);
  MzOutput *output = mz_disk_output_new(path);
  const gboolean written =
      mz_export_write(&figure->export, output, progress, error) && mz_output_commit(output, error);
  mz_output_free(output);
  if (!written && folder != NULL)
    g_rmdir(folder);
  g_ptr_array_add(notes, mz_export_describe(folder != NULL ? folder : path));
  return written;
}

/* All that the form asks for. */
static Figure *read_figure(GTask *command) {
  GtkBuilder *form = get_form(command);
  Figure *figure = figure_new(command);
  MzExport *export = &figure->export;
  export->format = mz_form_read(form, "format");
  export->frames = export->format == MZ_EXPORT_GIF ? MZ_FRAMES_STEPS : mz_form_read(form, "frames");
  export->is_slide = mz_form_read(form, "slide") != 0;
  export->style.views = mz_form_read(form, "views");
  if (export->format != MZ_EXPORT_PNG)
    export->width = 0;
  if (export->frames != MZ_FRAMES_ONE) {
    export->first_step = mz_form_read(form, "first");
    export->last_step = mz_form_read(form, "last");
  }
  return figure;
}

static gpointer begin_preview(gpointer command) {
  GtkBuilder *form = get_form(command);
  Figure *figure = read_figure(command);
  const gboolean has_slides = figure->export.frames != MZ_FRAMES_ONE;
  mz_form_set_visible(form, "width_row", figure->export.format == MZ_EXPORT_PNG);
  mz_form_set_visible(form, "frames", figure->export.format != MZ_EXPORT_GIF);
  mz_form_set_visible(form, "first_row", has_slides);
  mz_form_set_visible(form, "last_row", has_slides);
  MzLineup *lineup = mz_command_get_workspace(command)->lineup;
  for (guint i = 0; has_slides && i < mz_lineup_count(lineup); i++)
    mz_run_prepare(mz_lineup_get(lineup, i));
  figure->lacks_range =
      has_slides && mz_lineup_count_known_steps(lineup) == 0 && mz_lineup_can_run(lineup);
  gtk_spinner_start(GTK_SPINNER(gtk_builder_get_object(form, "busy")));
  return figure;
}

static gboolean make_preview(gpointer data, MzProgress *progress, GError **error) {
  Figure *figure = data;
  if (figure->lacks_range) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PENDING, _("Counting the steps…"));
    return FALSE;
  }
  const int width = mz_figure_preview_check(&figure->export, progress, error);
  if (width == 0)
    return FALSE;
  if (figure->export.format == MZ_EXPORT_GIF)
    figure->export.width = width;
  figure->preview = mz_figure_preview_draw(&figure->export, progress);
  return TRUE;
}

static void show_preview(gpointer command, gconstpointer data) {
  const Figure *figure = data;
  GtkBuilder *form = get_form(command);
  GtkPicture *picture = GTK_PICTURE(gtk_builder_get_object(form, "preview"));
  /* While the form asks for too much, the last picture stays, faded. */
  if (figure->preview != NULL)
    gtk_picture_set_paintable(picture, GDK_PAINTABLE(figure->preview));
  gtk_widget_set_opacity(GTK_WIDGET(picture), figure->preview != NULL ? 1 : FADED);
  mz_label_update(GTK_LABEL(gtk_builder_get_object(form, "caption")),
                  figure->export.format == MZ_EXPORT_GIF
                      ? _("The animation lasts ten seconds, and ends like this.")
                      : _("The preview shows the last slide."));
  mz_form_set_visible(form, "caption",
                      figure->preview != NULL && figure->export.frames != MZ_FRAMES_ONE);
  gtk_spinner_stop(GTK_SPINNER(gtk_builder_get_object(form, "busy")));
}

static void on_form_accepted(GObject *dialog G_GNUC_UNUSED, GAsyncResult *result,
                             gpointer command) {
  GError *error = NULL;
  g_signal_handlers_disconnect_by_data(mz_command_get_workspace(command)->lineup, command);
  mz_dialog_run_finish(result, &error);
  if (mz_command_fails(command, &error))
    return;
  Figure *figure = read_figure(command);
  const MzExport *export = &figure->export;
  mz_export_prepare(command, write_to_disk, figure, figure_free);
  if (!mz_export_is_numbered(export)) {
    mz_command_choose_output(command, _("Export a Figure"), mz_export_get_extension(export->format),
                             mz_export_on_path_chosen);
    return;
  }
  MzDocument *document = mz_command_get_workspace(command)->document;
  figure->folder_name = mz_document_suggest_name(document, "-slides");
  figure->file_name = mz_document_suggest_name(document, mz_export_get_extension(export->format));
  mz_dialog_choose_folder_async(mz_command_get_window(command),
                                _("Choose Where to Put the Folder of Slides"),
                                g_task_get_cancellable(command), mz_export_on_path_chosen, command);
}

/* A slide for each iteration is offered only where a pane has iterations. */
static void offer_frames(GtkBuilder *form, const MzExport *export) {
  GtkStringList *kinds = GTK_STRING_LIST(gtk_builder_get_object(form, "frame_kinds"));
  const gboolean is_offered = gtk_string_list_get_string(kinds, MZ_FRAMES_ITERATIONS) != NULL;
  gboolean iterates = FALSE;
  for (guint i = 0; i < export->count; i++)
    iterates |= (export->options[i].algorithm->traits & MZ_TRAIT_THRESHOLDS) != 0;
  if (iterates && !is_offered)
    gtk_string_list_append(kinds, _("A slide for each iteration"));
  else if (!iterates && is_offered)
    gtk_string_list_remove(kinds, MZ_FRAMES_ITERATIONS);
}

static void offer_steps(GTask *command) {
  mz_form_offer_steps(get_form(command),
                      mz_lineup_count_known_steps(mz_command_get_workspace(command)->lineup));
}

void mz_figures_export(MzCommands *commands) {
  static const MzRehearsal rehearsal = {begin_preview, make_preview, show_preview, figure_free};
  GTask *command = mz_command_take_over(commands, NULL);
  const MzWorkspace *workspace = mz_command_get_workspace(command);
  mz_player_pause(workspace->player);
  mz_form_set_visible(get_form(command), "coordinates_row",
                      mz_drawing_get_methods(mz_document_get_kind(workspace->document))->rulers !=
                          NULL);
  mz_form_reset_steps(get_form(command));
  offer_steps(command);
  MZ_CONNECT(workspace->lineup, "changed", offer_steps, command);
  Figure *figure = figure_new(command);
  offer_frames(get_form(command), &figure->export);
  g_object_set(gtk_builder_get_object(get_form(command), "views"), "selected",
               figure->export.style.views, NULL);
  g_object_set(gtk_builder_get_object(get_form(command), "preview"), "paintable", NULL, NULL);
  show_preview(command, figure);
  figure_free(figure);
  mz_form_run_async(get_form(command), &rehearsal, g_task_get_cancellable(command),
                    on_form_accepted, command);
}

static gboolean write_to_memory(gpointer data, MzProgress *progress, GPtrArray *notes G_GNUC_UNUSED,
                                GError **error) {
  Figure *figure = data;
  g_autoptr(MzOutput) output = mz_memory_output_new();
  if (!mz_export_write(&figure->export, output, progress, error) ||
      !mz_output_commit(output, error))
    return FALSE;
  figure->bytes = mz_memory_output_get_bytes(output);
  return TRUE;
}

static void on_written(GObject *document, GAsyncResult *result, gpointer command) {
  GError *error = NULL;
  g_free(mz_document_finish_job(MZ_DOCUMENT(document), result, &error));
  if (mz_command_fails(command, &error))
    return;
  const Figure *figure = g_task_get_task_data(command);
  g_autoptr(GdkContentProvider) picture =
      gdk_content_provider_new_for_bytes("image/png", figure->bytes);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(mz_command_get_window(command))),
                            picture);
  mz_command_succeed(command, _("The picture was copied."));
}

void mz_figures_copy(MzCommands *commands) {
  GTask *command = mz_command_take_over(commands, NULL);
  Figure *figure = figure_new(command);
  g_task_set_task_data(command, figure, figure_free);
  mz_document_run_async(mz_command_get_workspace(command)->document,
                        (MzTask){_("Copying…"), write_to_memory, figure, NULL}, on_written,
                        command);
}

static void draw_page(GTask *command, GtkPrintContext *context) {
  const MzWorkspace *workspace = mz_command_get_workspace(command);
  if (mz_command_get_window(command) == NULL || !mz_viewport_is_current(workspace->viewport))
    return;
  g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) trees = g_ptr_array_new_with_free_func((GDestroyNotify)mz_tree_free);
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(workspace->viewport);
  MzFigure figure = {.drawing = drawing,
                     .options = mz_run_get_options(mz_lineup_get(workspace->lineup, 0)),
                     .style = read_look(command).style};
  for (guint i = 0; i < mz_lineup_count(workspace->lineup); i++) {
    MzRun *run = mz_lineup_get(workspace->lineup, i);
    const MzPicture *picture = mz_run_get_picture(run);
    if (picture == NULL)
      continue;
    const MzOverlay overlay = mz_overlay_for(mz_viewport_get_overlay(workspace->viewport),
                                             mz_run_get_options(run)->algorithm);
    MzTree *tree = NULL;
    MzTreeLayout *layout = NULL;
    if (figure.style.views != MZ_VIEWS_PROBLEM) {
      tree = mz_tree_new(mz_run_ask_for_tree(run), picture);
      layout = mz_tree_layout_new(tree, tree->count, drawing->methods->tree_body);
      g_ptr_array_add(trees, tree);
      g_ptr_array_add(blocks, layout);
    }
    char *caption = mz_frames_write_caption(picture, tree, mz_run_get_replay(run)->name);
    g_ptr_array_add(blocks, caption);
    figure.panes[figure.pane_count++] =
        (MzFigurePane){picture, overlay == MZ_OVERLAY_HEURISTIC ? mz_run_ask_for_audit(run) : NULL,
                       caption, mz_run_get_outline(run),
                       tree,    layout};
  }
  figure.style.views = figure.pane_count > 0 ? figure.style.views : MZ_VIEWS_PROBLEM;
  figure.pane_count = MAX(figure.pane_count, 1); /* the maze alone, as of a dormant run */
  mz_figure_paint(&figure, gtk_print_context_get_cairo_context(context),
                  gtk_print_context_get_width(context), gtk_print_context_get_height(context));
}

static void on_printed(GTask *command, GtkPrintOperationResult result,
                       GtkPrintOperation *operation) {
  GError *error = NULL;
  g_signal_handlers_disconnect_by_data(operation, command);
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(operation, &error);
  if (!mz_command_fails(command, &error))
    mz_command_succeed(command, NULL);
}

void mz_figures_print(MzCommands *commands) {
  GTask *command = mz_command_take_over(commands, NULL);
  const MzWorkspace *workspace = mz_command_get_workspace(command);
  const MzRect bounds = mz_viewport_get_bounds(workspace->viewport);
  const gboolean is_wide = bounds.width * mz_lineup_count(workspace->lineup) > bounds.height;
  g_autofree char *name = mz_document_dup_name(workspace->document);
  g_autoptr(GtkPageSetup) page = gtk_page_setup_new();
  gtk_page_setup_set_orientation(page, is_wide ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                               : GTK_PAGE_ORIENTATION_PORTRAIT);
  g_autoptr(GtkPrintOperation) operation = g_object_new(
      GTK_TYPE_PRINT_OPERATION, "n-pages", 1, "job-name", name, "default-page-setup", page,
      "embed-page-setup", TRUE, "unit", GTK_UNIT_POINTS, "allow-async", TRUE, NULL);
  g_signal_connect_swapped(operation, "draw-page", G_CALLBACK(draw_page), command);
  g_signal_connect_swapped(operation, "done", G_CALLBACK(on_printed), command);
  mz_player_pause(workspace->player);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                          mz_command_get_window(command), NULL);
}
