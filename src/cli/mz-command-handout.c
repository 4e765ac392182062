/* handout: write a run worked out on paper, or its worksheet, as a PDF; or those of a class. */
#include "mz-disk.h"
#include "mz-error.h"
#include "mz-handout.h"
#include "mz-prose.h"
#include "mz-request.h"
#include "mz-runner.h"

#include <glib/gi18n.h>

static gboolean parse_paper(const char *text, MzPaper *paper, GError **error) {
  if (text == NULL || g_ascii_strcasecmp(text, "a4") == 0)
    return TRUE;
  *paper = MZ_PAPER_LETTER;
  if (g_ascii_strcasecmp(text, "letter") == 0)
    return TRUE;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              _("--paper takes a4 or letter, not “%s”."), text);
  return FALSE;
}

static gboolean parse_steps(const char *text, MzHandout *handout, GError **error) {
  int first = 0;
  int last = 0;
  if (text == NULL)
    return TRUE;
  if (!mz_parse_pair(text, "-", &first, &last)) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--steps takes a range such as 1-50, not “%s”."), text);
    return FALSE;
  }
  handout->first_step = (guint64)first;
  handout->last_step = (guint64)last;
  return TRUE;
}

/* The name is checked so that a slip cannot put a PDF in the place of a maze. */
static gboolean check_output(const char *path, GError **error) {
  g_autofree char *lower = g_ascii_strdown(path != NULL ? path : "", -1);
  if (g_str_has_suffix(lower, ".pdf"))
    return TRUE;
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                      _("A handout is a PDF. Name it with -o NAME.pdf."));
  return FALSE;
}

static gboolean write_piece(gpointer writer, const void *data, gsize length, GError **error) {
  return mz_disk_writer_write(writer, data, length, error);
}

static gboolean save(const MzHandout *handouts, guint count, const char *path, GError **error) {
  g_autoptr(MzDiskWriter) writer = mz_disk_writer_new(path, error);
  g_autoptr(GError) failure = NULL;
  if (writer == NULL)
    return FALSE;
  MzProgress progress = {0};
  MzWatcher *watcher = mz_watcher_start(&progress, _("Writing the pages: %d%%"));
  mz_handout_write(handouts, count, write_piece, writer, &progress, &failure);
  mz_watcher_stop(watcher);
  if (failure == NULL)
    return mz_disk_writer_commit(writer, error);
  g_autoptr(GString) message = g_string_new(failure->message);
  if (g_error_matches(failure, MZ_ERROR, MZ_ERROR_LIMIT))
    mz_prose_add(message, _("Give it with --steps A-B."));
  g_set_error_literal(error, failure->domain, failure->code, message->str);
  return FALSE;
}

static gboolean save_one(const MzRequest *request, MzHandout handout, const char *path,
                         GError **error) {
  g_autoptr(MzMazeFile) file = mz_request_read(request, error);
  g_autoptr(MzWorld) world = file != NULL ? mz_maze_file_dup_world(file) : NULL;
  if (world == NULL || !mz_runner_get_ready(world, &file->options, error))
    return FALSE;
  for (guint i = 0; i < file->notes->len; i++)
    mz_print_message(g_ptr_array_index(file->notes, i));
  handout.world = world;
  handout.options = file->options;
  return save(&handout, 1, path, error);
}

static gboolean save_class(const MzRequest *request, MzHandout handout, const char *path,
                           GError **error) {
  g_autoptr(MzClassFolder) folder = mz_request_read_class(request, error);
  if (folder == NULL)
    return FALSE;
  g_autoptr(GPtrArray) worlds = g_ptr_array_new_with_free_func((GDestroyNotify)mz_world_unref);
  g_autofree MzHandout *handouts = g_new(MzHandout, folder->files->len);
  for (guint i = 0; i < folder->files->len; i++) {
    const MzMazeFile *file = folder->files->pdata[i];
    handout.world = mz_maze_file_dup_world(file);
    handout.options = file->options;
    handout.student = folder->names->pdata[i];
    handouts[i] = handout;
    g_ptr_array_add(worlds, handout.world);
  }
  return save(handouts, worlds->len, path, error);
}

static MzExit run(MzCall *call, GError **error) {
  g_auto(MzRequest) request = {0};
  g_autofree char *output = NULL;
  g_autofree char *paper = NULL;
  g_autofree char *steps = NULL;
  g_autofree char *title = NULL;
  g_autofree char *question = NULL;
  g_autofree char *language = NULL;
  MzHandout handout = {.paper = MZ_PAPER_A4, .last_step = MZ_LAST_STEP};
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer)&output, _("The PDF to write"), _("OUT")},
      {"blank", 0, 0, G_OPTION_ARG_NONE, &handout.blank, _("Make the worksheet, with empty tables"),
       NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_option_context_add_main_entries(call->context, entries, NULL);
  mz_call_add_text(call, "paper", _("ID"), _("The size of the paper (a4, letter)"), &paper);
  mz_call_add_text(call, "steps", "A-B", _("Only these steps of the run"), &steps);
  mz_call_add_text(call, "title", _("TEXT"),
                   _("The line under the heading, in place of FILE’s name"), &title);
  mz_call_add_text(call, "question", _("TEXT"), _("A question of your own, with room to answer it"),
                   &question);
  mz_call_add_text(call, "language", _("ID"), _("The PDF’s language (en, zh_CN, zh_TW)"),
                   &language);
  if (!mz_request_parse(&request, call, error) || !check_output(output, error) ||
      !parse_paper(paper, &handout.paper, error) || !parse_steps(steps, &handout, error) ||
      (language != NULL && !mz_catalogue_parse(language, &handout.language, error)))
    return MZ_EXIT_BAD_INPUT;
  if (title == NULL && !g_str_equal(request.path, "-")) {
    g_autofree char *whole = g_canonicalize_filename(request.path, NULL);
    title = g_filename_display_basename(whole);
  }
  handout.title = title;
  handout.question = question;
  return (mz_request_names_class(&request) ? save_class : save_one)(&request, handout, output,
                                                                    error)
             ? MZ_EXIT_DONE
             : MZ_EXIT_BAD_INPUT;
}

const MzCommand mz_command_handout = {
    .id = "handout",
    .usage = N_("FILE -o OUT"),
    .summary = N_("Write a worked solution or a worksheet as a PDF"),
    .run = run,
};
