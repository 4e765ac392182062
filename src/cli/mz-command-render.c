/* render: a picture of a search, a series of them or an animation. */
#include "mz-disk-output.h"
#include "mz-export.h"
#include "mz-request.h"
#include "mz-runner.h"

#include <glib/gi18n.h>
#include <signal.h>

/* Each text is NULL unless it was given. */
typedef struct {
  char *output;
  char *step;
  char *first_step;
  char *last_step;
  char *every;
  char *width;
  char *compare;
  char *view;
  gboolean frames;
  gboolean iterations;
  gboolean numbers;
  gboolean heat;
  gboolean audit;
} Arguments;

static void clear_arguments(Arguments *arguments) {
  g_free(arguments->output);
  g_free(arguments->step);
  g_free(arguments->first_step);
  g_free(arguments->last_step);
  g_free(arguments->every);
  g_free(arguments->width);
  g_free(arguments->compare);
  g_free(arguments->view);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, clear_arguments)

static void add_flag(MzCall *call, const char *id, const char *help, gboolean *value) {
  const GOptionEntry entries[] = {{id, 0, 0, G_OPTION_ARG_NONE, value, help, NULL},
                                  G_OPTION_ENTRY_NULL};
  g_option_context_add_main_entries(call->context, entries, NULL);
}

static void add_options(MzCall *call, Arguments *arguments, MzExport *job) {
  mz_call_add_output(call, &arguments->output);
  mz_call_add_text(call, "step", _("NUMBER"), _("The step to show (default: the end)"),
                   &arguments->step);
  add_flag(call, "frames", _("A PDF page or a numbered file for each step"), &arguments->frames);
  add_flag(call, "iterations", _("A PDF page or a numbered file for each iteration"),
           &arguments->iterations);
  mz_call_add_text(call, "first-step", _("NUMBER"), _("Where the frames begin (default 0)"),
                   &arguments->first_step);
  mz_call_add_text(call, "last-step", _("NUMBER"), _("Where the frames end (default: the end)"),
                   &arguments->last_step);
  mz_call_add_text(call, "every", _("NUMBER"), _("The steps from one frame to the next"),
                   &arguments->every);
  add_flag(call, "slide", _("Lay it out in 16:9, with the headline and the open list"),
           &job->is_slide);
  mz_call_add_text(call, "view", "problem|tree|both",
                   _("The problem (default), its search tree, or both"), &arguments->view);
  mz_call_add_text(call, "compare", _("LIST"), _("Up to three more algorithms, side by side"),
                   &arguments->compare);
  mz_call_add_text(call, "width", _("NUMBER"), _("The width in pixels, or in points for PDF"),
                   &arguments->width);
  add_flag(call, "legend", _("Add a legend"), &job->style.legend);
  add_flag(call, "coordinates", _("Number the columns and rows"), &job->style.coordinates);
  add_flag(call, "values", _("Show f, g and h in the cells or nodes"), &job->style.values);
  add_flag(call, "greyscale", _("Use patterns that survive a photocopier, and no colour"),
           &job->style.greyscale);
  add_flag(call, "numbers", _("Number the cells or nodes in the order of expansion"),
           &arguments->numbers);
  add_flag(call, "heat", _("Show how often IDA* expanded each cell or node"), &arguments->heat);
  add_flag(call, "audit", _("Show the heuristic against the true cost"), &arguments->audit);
}

static MzOverlay choose_overlay(const Arguments *arguments) {
  if (arguments->audit)
    return MZ_OVERLAY_HEURISTIC;
  if (arguments->heat)
    return MZ_OVERLAY_HEAT;
  return arguments->numbers ? MZ_OVERLAY_ORDER : MZ_OVERLAY_NONE;
}

static gboolean refuse(GError **error, const char *message) {
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);
  return FALSE;
}

static gboolean choose_format(const char *path, MzExportFormat *format, GError **error) {
  const char *extension = path != NULL ? strrchr(path, '.') : NULL;
  for (*format = 0; *format < MZ_EXPORT_FORMAT_COUNT && extension != NULL; (*format)++)
    if (g_ascii_strcasecmp(extension, mz_export_get_extension(*format)) == 0)
      return TRUE;
  return refuse(error, _("Give -o a file name that ends in .png, .svg, .pdf or .gif."));
}

static gboolean parse_step(const char *id, const char *text, guint64 *step, GError **error) {
  if (text == NULL || g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, step, NULL))
    return TRUE;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              _("--%s takes the number of a step, from 0, not “%s”."), id, text);
  return FALSE;
}

static gboolean parse_every(const char *text, guint64 *every, GError **error) {
  if (text == NULL || g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT64, every, NULL))
    return TRUE;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              _("--every takes a number of steps, from 1, not “%s”."), text);
  return FALSE;
}

static gboolean parse_width(const char *text, int *width, GError **error) {
  guint64 value = 0;
  if (text != NULL && !g_ascii_string_to_unsigned(text, 10, MZ_EXPORT_LEAST_WIDTH,
                                                  MZ_EXPORT_MOST_WIDTH, &value, NULL)) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--width takes a whole number from %d to %d, not “%s”."), MZ_EXPORT_LEAST_WIDTH,
                MZ_EXPORT_MOST_WIDTH, text);
    return FALSE;
  }
  *width = (int)value;
  return TRUE;
}

static gboolean parse_view(const char *text, MzViews *views, GError **error) {
  for (*views = 0; *views < MZ_VIEWS_COUNT; (*views)++)
    if (text == NULL || g_ascii_strcasecmp(text, mz_views_get_id(*views)) == 0)
      return TRUE;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              _("--view takes problem, tree or both, not “%s”."), text);
  return FALSE;
}

static gboolean parse_frames(const Arguments *arguments, MzExport *job, GError **error) {
  if (arguments->iterations && arguments->every != NULL)
    return refuse(error, _("Give either --every or --iterations."));
  if (arguments->iterations)
    job->frames = MZ_FRAMES_ITERATIONS;
  else if (arguments->frames || arguments->every != NULL || job->format == MZ_EXPORT_GIF)
    job->frames = MZ_FRAMES_STEPS;
  else if (arguments->first_step != NULL || arguments->last_step != NULL)
    return refuse(error, _("--first-step and --last-step need --frames or --iterations."));
  if (arguments->step != NULL && arguments->last_step != NULL)
    return refuse(error, _("Give either --step or --last-step."));
  return parse_every(arguments->every, &job->every, error) &&
         parse_step("step", arguments->step, &job->last_step, error) &&
         parse_step("first-step", arguments->first_step, &job->first_step, error) &&
         parse_step("last-step", arguments->last_step, &job->last_step, error);
}

/* Every pane has the same rules. */
static gboolean add_panes(MzExport *job, const MzOptions *options, const char *compare,
                          GError **error) {
  g_auto(GStrv) ids = g_strsplit(compare != NULL ? compare : "", ",", -1);
  job->count = 1 + g_strv_length(ids);
  if (job->count > MZ_FIGURE_MOST_PANES || (compare != NULL && job->count == 1))
    return refuse(error, _("--compare takes one to three algorithms, such as ida,greedy."));
  for (guint i = 0; i < job->count; i++) {
    job->options[i] = mz_runner_limit(options);
    if (i > 0 &&
        !mz_options_parse(&job->options[i], MZ_OPTION_ALGORITHM, g_strstrip(ids[i - 1]), error))
      return FALSE;
  }
  return TRUE;
}

/* A signal cancels the export, so that its temporary files are removed before the program ends. */
static MzProgress progress;
static volatile sig_atomic_t caught;

static void on_signal(int number) {
  caught = number;
  mz_progress_cancel(&progress);
}

static void catch_signals(void) {
  static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
  for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
    struct sigaction old;
    if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
      sigaction(numbers[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
  }
}

static gboolean write_files(const MzExport *job, const char *path, GError **error) {
  catch_signals();
  MzWatcher *watcher = mz_watcher_start(&progress, _("Drawing: %d%%"));
  MzOutput *output = mz_disk_output_new(path);
  const gboolean done =
      mz_export_write(job, output, &progress, error) && mz_output_commit(output, error);
  mz_output_free(output);
  mz_watcher_stop(watcher);
  if (caught != 0) {
    (void)signal(caught, SIG_DFL);
    (void)raise(caught);
  }
  return done;
}

static MzExit run(MzCall *call, GError **error) {
  g_auto(MzRequest) request = {0};
  g_auto(Arguments) arguments = {0};
  MzExport job = {.last_step = MZ_LAST_STEP};
  add_options(call, &arguments, &job);
  if (!mz_request_parse(&request, call, error) ||
      !choose_format(arguments.output, &job.format, error) ||
      !parse_view(arguments.view, &job.style.views, error) ||
      !parse_width(arguments.width, &job.width, error) || !parse_frames(&arguments, &job, error))
    return MZ_EXIT_BAD_INPUT;
  g_autoptr(MzMazeFile) file = mz_request_read(&request, error);
  g_autoptr(MzWorld) world = file != NULL ? mz_maze_file_dup_world(file) : NULL;
  if (world == NULL || !mz_runner_get_ready(world, &file->options, error) ||
      !add_panes(&job, &file->options, arguments.compare, error))
    return MZ_EXIT_BAD_INPUT;
  for (guint i = 0; i < file->notes->len; i++)
    mz_print_message(g_ptr_array_index(file->notes, i));
  job.world = world;
  for (guint i = 0; i < job.count; i++)
    mz_runner_warn(world, &job.options[i]);

  job.style.overlay = choose_overlay(&arguments);
  return write_files(&job, arguments.output, error) ? MZ_EXIT_DONE : MZ_EXIT_BAD_INPUT;
}

const MzCommand mz_command_render = {
    .id = "render",
    .usage = N_("FILE -o OUT"),
    .summary = N_("Draw a search as PNG, SVG, PDF or an animated GIF"),
    .run = run,
};
