/* mazelens-cli: finds the command, runs it and reports its error. */
#include "mz-command.h"
#include "mz-config.h"
#include "mz-locale.h"
#include "mz-memory.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

static const MzCommand *const commands[] = {
    &mz_command_solve,    &mz_command_trace,   &mz_command_info,    &mz_command_list,
    &mz_command_generate, &mz_command_convert, &mz_command_bench,   &mz_command_exercise,
    &mz_command_check,    &mz_command_render,  &mz_command_handout,
};

static const MzCommand *find_command(const char *id) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(id, commands[i]->id))
      return commands[i];
  return NULL;
}

static char *list_commands(void) {
  GString *text = g_string_new(_("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    g_string_append_printf(text, "\n  %-10s %s", commands[i]->id, _(commands[i]->summary));
  g_string_append_printf(text, "\n\n%s", _("Each command has its own --help."));
  return g_string_free(text, FALSE);
}

static MzExit run_command(const MzCommand *command, char **words, GError **error) {
  g_autofree char *name = g_strconcat("mazelens-cli ", command->id, NULL);
  g_autoptr(GOptionContext) context =
      g_option_context_new(command->usage != NULL ? _(command->usage) : NULL);
  MzCall call = {.context = context, .words = g_strdupv(words)};
  g_set_prgname(name);
  g_option_context_set_summary(context, _(command->summary));
  const MzExit status = command->run(&call, error);
  g_strfreev(call.words);
  return status;
}

static MzExit run_without_command(int argc, char **argv, GError **error) {
  gboolean version = FALSE;
  const GOptionEntry entries[] = {
      {"version", 0, 0, G_OPTION_ARG_NONE, &version, _("Print the version"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GOptionContext) context = g_option_context_new(_("COMMAND"));
  g_autofree char *summary = list_commands();
  g_set_prgname("mazelens-cli");
  g_option_context_set_summary(context, summary);
  g_option_context_set_strict_posix(context, TRUE);
  g_option_context_add_main_entries(context, entries, NULL);
  if (!g_option_context_parse(context, &argc, &argv, error))
    return MZ_EXIT_BAD_INPUT;
  if (version) {
    g_print("mazelens-cli %s\n", MZ_VERSION);
    return MZ_EXIT_DONE;
  }
  if (argc > 1)
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("“%s” is not a command."), argv[1]);
  else
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("Name a command."));
  return MZ_EXIT_BAD_INPUT;
}

/* The C locale allows only ASCII, so messages would show a Chinese file name as question marks. */
static void widen_ascii_locale(void) {
  if (g_str_equal(nl_langinfo(CODESET), "ANSI_X3.4-1968"))
    (void)setlocale(LC_CTYPE, "C.UTF-8");
}

int main(int argc, char **argv) {
  mz_memory_init();
  mz_locale_init();
  (void)signal(SIGXFSZ, SIG_IGN); /* a file-size limit is then an error with a message */
  widen_ascii_locale();

  g_autoptr(GError) error = NULL;
  const MzCommand *command = argc > 1 ? find_command(argv[1]) : NULL;
  const MzExit status = command != NULL ? run_command(command, argv + 1, &error)
                                        : run_without_command(argc, argv, &error);
  if (error != NULL) {
    mz_print_message(error->message);
    if (error->domain == G_OPTION_ERROR)
      g_printerr(_("Try “%s --help”.\n"), g_get_prgname());
  } else if (fflush(stdout) != 0 || ferror(stdout)) {
    g_autofree char *message =
        g_strdup_printf(_("Could not write to standard output: %s"), g_strerror(errno));
    mz_print_message(message);
    return MZ_EXIT_BAD_INPUT;
  }
  return (int)status;
}
