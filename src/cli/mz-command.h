/* The table that makes a command of mazelens-cli. A new one is one file and one line in main.c.
 * Text for people goes through g_print(), which converts it for the terminal. */
#pragma once

#include "mz-world.h"

typedef enum {
  MZ_EXIT_DONE = 0,
  MZ_EXIT_NO_PATH = 1,
  MZ_EXIT_WRONG = 1,
  MZ_EXIT_BAD_INPUT = 2,
  MZ_EXIT_GAVE_UP = 3,
} MzExit;

/* One use of a command, before its arguments are read. */
typedef struct {
  GOptionContext *context;
  char **words;             /* the command's name, then its arguments */
  const char *missing_file; /* what to say if FILE is left out and is no maze; or NULL */
  GStrv *more_paths;        /* takes any file names after FILE; or NULL to allow none */
} MzCall;

typedef struct {
  const char *id;
  const char *usage;   /* untranslated: the arguments that it needs; or NULL */
  const char *summary; /* untranslated */
  /* Sets `error` just when it returns MZ_EXIT_BAD_INPUT. */
  MzExit (*run)(MzCall *call, GError **error);
} MzCommand;

extern const MzCommand mz_command_bench;
extern const MzCommand mz_command_check;
extern const MzCommand mz_command_convert;
extern const MzCommand mz_command_exercise;
extern const MzCommand mz_command_generate;
extern const MzCommand mz_command_handout;
extern const MzCommand mz_command_info;
extern const MzCommand mz_command_list;
extern const MzCommand mz_command_render;
extern const MzCommand mz_command_solve;
extern const MzCommand mz_command_trace;

/* Adds --ID VALUE, whose text is stored in `*value` for the caller to free. The two texts for
 * --help are already translated. */
void mz_call_add_text(MzCall *call, const char *id, const char *placeholder, const char *help,
                      char **value);
void mz_call_add_json(MzCall *call, gboolean *json);
void mz_call_add_output(MzCall *call, char **path);

/* Reads the options that were added, and then exactly one file name, or none if `path` is NULL.
 * Like every mistake of usage, a failure is in the domain G_OPTION_ERROR. */
gboolean mz_call_parse(MzCall *call, char **path, GError **error);

/* Reads two whole numbers with one of `separators` between them. */
gboolean mz_parse_pair(const char *text, const char *separators, int *first, int *second);

/* Each reads an option's value, and leaves the result alone if `text` is NULL. */
gboolean mz_parse_size(const char *text, int *width, int *height, GError **error);
gboolean mz_parse_table(const char *text, MzEstimates *estimates, GError **error);
gboolean mz_parse_seed(const char *text, guint64 *seed, GError **error);
gboolean mz_parse_number(const char *option, const char *text, int highest, int *number,
                         GError **error);

/* One line on standard error, after the program's name. */
void mz_print_message(const char *message);
