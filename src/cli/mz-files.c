#include "mz-files.h"

#include "mz-disk.h"
#include "mz-graph-formats.h"
#include "mz-lines.h"
#include "mz-puzzle-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* A process runs one command, so these last as long as it does. */
static MzReading reading = {.names_flags = TRUE};
static GArray *symbols;
static char *estimates_path;
static char **layers;
static gboolean prints_notes; /* the command has them in its own output */

static const char *const meanings[MZ_MEANING_COUNT] = {"wall", "floor", "2", "3", "4",     "5",
                                                       "6",    "7",     "8", "9", "start", "goal"};

static gboolean parse_meaning(const char *word, MzMeaning *meaning) {
  for (*meaning = 0; *meaning < MZ_MEANING_COUNT; (*meaning)++)
    if (g_ascii_strcasecmp(word, meanings[*meaning]) == 0)
      return TRUE;
  return FALSE;
}

static gboolean on_symbol(const char *option G_GNUC_UNUSED, const char *value,
                          gpointer data G_GNUC_UNUSED, GError **error) {
  MzSymbol symbol = {0};
  const char *equals = strrchr(value, '=');
  if (equals == NULL || equals == value || equals - value >= MZ_SYMBOL_SIZE ||
      !parse_meaning(equals + 1, &symbol.meaning)) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--symbol takes a symbol, “=” and then wall, floor, start, goal or a cost from 2 "
                  "to 9, not “%s”."),
                value);
    return FALSE;
  }
  memcpy(symbol.text, value, (gsize)(equals - value));
  if (symbols == NULL)
    symbols = g_array_new(FALSE, FALSE, sizeof(MzSymbol));
  g_array_append_vals(symbols, &symbol, 1);
  reading.symbols = &g_array_index(symbols, MzSymbol, 0);
  reading.symbol_count = symbols->len;
  return TRUE;
}

static gboolean on_encoding(const char *option G_GNUC_UNUSED, const char *value,
                            gpointer data G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
  reading.encoding = g_intern_string(value);
  return TRUE;
}

static gboolean on_kind(const char *option G_GNUC_UNUSED, const char *value,
                        gpointer data G_GNUC_UNUSED, GError **error) {
  MzKind kind = MZ_KIND_GRID;
  if (!mz_kind_parse(value, &kind, error))
    return FALSE;
  reading.kinds = MZ_KIND_BIT(kind);
  return TRUE;
}

static gboolean on_number(const char *option, const char *value, gpointer data G_GNUC_UNUSED,
                          GError **error) {
  const gboolean is_threshold = g_str_equal(option, "--threshold");
  const guint most = is_threshold ? G_MAXUINT8 : MZ_MAX_SIDE;
  guint64 number = 0;
  if (!g_ascii_string_to_unsigned(value, 10, 1, most, &number, NULL)) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("%s takes a whole number from 1 to %u, not “%s”."), option, most, value);
    return FALSE;
  }
  *(is_threshold ? &reading.threshold : &reading.cell_size) = (int)number;
  return TRUE;
}

static gboolean on_north(const char *option G_GNUC_UNUSED, const char *value,
                         gpointer data G_GNUC_UNUSED, GError **error) {
  if (strlen(value) != 1 || strchr("1248", *value) == NULL) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--north takes 1, 2, 4 or 8, not “%s”."), value);
    return FALSE;
  }
  reading.north = *value - '0';
  return TRUE;
}

static gboolean on_unknown(const char *option G_GNUC_UNUSED, const char *value,
                           gpointer data G_GNUC_UNUSED, GError **error) {
  MzMeaning meaning = 0;
  if (!parse_meaning(value, &meaning) || (int)meaning > MZ_FLOOR) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--unknown takes wall or floor, not “%s”."), value);
    return FALSE;
  }
  reading.unknown_is_floor = (int)meaning == MZ_FLOOR;
  return TRUE;
}

void mz_files_add_reading_options(MzCall *call) {
  prints_notes = g_str_equal(call->words[0], "info") || g_str_equal(call->words[0], "solve");
  const GOptionEntry entries[] = {
      {"kind", 0, 0, G_OPTION_ARG_CALLBACK, G_GNUC_EXTENSION(gpointer) on_kind,
       _("What the file holds, where that is unclear (grid, graph, puzzle)"), _("ID")},
      {"directed", 0, 0, G_OPTION_ARG_NONE, &reading.is_directed,
       _("A graph’s plain edges are one-way"), NULL},
      {"estimates", 0, 0, G_OPTION_ARG_FILENAME, (gpointer)&estimates_path,
       _("A graph’s table of h: a name and a number to a line"), _("FILE")},
      {"encoding", 0, 0, G_OPTION_ARG_CALLBACK, G_GNUC_EXTENSION(gpointer) on_encoding,
       _("The file’s encoding, if it is not UTF-8"), _("NAME")},
      {"invert", 0, 0, G_OPTION_ARG_NONE, &reading.invert, _("Swap 0 and 1, or dark and light"),
       NULL},
      {"symbol", 0, 0, G_OPTION_ARG_CALLBACK, G_GNUC_EXTENSION(gpointer) on_symbol,
       _("What a symbol means: wall, floor, start, goal or 2 to 9 (repeatable)"),
       _("SYMBOL=MEANING")},
      {"threshold", 0, 0, G_OPTION_ARG_CALLBACK, G_GNUC_EXTENSION(gpointer) on_number,
       _("In a picture, the lightness below which a pixel is dark, from 1 to 255"), _("NUMBER")},
      {"cell-size", 0, 0, G_OPTION_ARG_CALLBACK, G_GNUC_EXTENSION(gpointer) on_number,
       _("In a picture, the pixels to a cell"), _("NUMBER")},
      {"north", 0, 0, G_OPTION_ARG_CALLBACK, G_GNUC_EXTENSION(gpointer) on_north,
       _("In wall codes, the bit for the north side (1, 2, 4, 8)"), _("NUMBER")},
      {"layer", 0, 0, G_OPTION_ARG_STRING_ARRAY, (gpointer)&layers,
       _("In a Tiled level, a layer whose tiles are walls (repeatable)"), _("NAME")},
      {"unknown", 0, 0, G_OPTION_ARG_CALLBACK, G_GNUC_EXTENSION(gpointer) on_unknown,
       _("What the unknown space of a ROS map is (wall, floor)"), _("ID")},
      G_OPTION_ENTRY_NULL,
  };
  g_option_context_add_main_entries(call->context, entries, NULL);
}

static void add_flag(GString *flags, const char *flag, const char *value) {
  g_autofree char *quoted = g_shell_quote(value);
  const gboolean is_plain = g_regex_match_simple("^\\w[\\w=]*$", value, 0, 0);
  g_string_append_printf(flags, " %s %s", flag, is_plain ? value : quoted);
}

static char *spell_alternative(const MzAlternative *alternative) {
  GString *flags = g_string_new(alternative->invert ? "--invert" : "");
  if (alternative->threshold > 0)
    add_flag(flags, "--threshold", MZ_COUNT(alternative->threshold));
  for (gsize i = 0; i < G_N_ELEMENTS(alternative->symbols); i++) {
    const MzSymbol *symbol = &alternative->symbols[i];
    g_autofree char *value = g_strconcat(symbol->text, "=", meanings[symbol->meaning], NULL);
    if (*symbol->text != '\0')
      add_flag(flags, "--symbol", value);
  }
  if (alternative->north > 0)
    add_flag(flags, "--north", MZ_COUNT(alternative->north));
  if (alternative->has_ends)
    g_string_append_printf(flags, " --from %d,%d --to %d,%d", alternative->start.x,
                           alternative->start.y, alternative->goal.x, alternative->goal.y);
  if (alternative->layer != NULL)
    add_flag(flags, "--layer", alternative->layer);
  return g_strchug(g_string_free(flags, FALSE));
}

/* Ends each doubt with the flags that would settle it. No command may leave one unsaid. */
static void tell_doubts(MzMazeFile *file) {
  for (guint i = 0; i < file->alternatives->len; i++) {
    const MzAlternative *alternative = &g_array_index(file->alternatives, MzAlternative, i);
    g_autofree char *flags = spell_alternative(alternative);
    g_autofree char *cause = file->notes->pdata[alternative->doubt];
    file->notes->pdata[alternative->doubt] = g_strdup_printf(
        i > 0 && alternative[-1].doubt == alternative->doubt ? _("%s Or try %s.") : _("%s Try %s."),
        cause, flags);
  }
  for (guint i = 0; i < file->doubts && !prints_notes; i++)
    mz_print_message(file->notes->pdata[i]);
}

static MzMazeFile *read_problem(const char *path, GError **error) {
  reading.layers = (const char *const *)layers;
  reading.path = path;
  if (!g_str_equal(path, "-"))
    return mz_maze_file_load_as(path, &reading, NULL, error);
  g_autoptr(GBytes) bytes = mz_disk_read_stdin(NULL, error);
  if (bytes == NULL)
    return NULL;
  MzMazeFile *file = mz_maze_file_parse_as(bytes, &reading, NULL, error);
  if (file == NULL)
    mz_disk_prefix_error(error, NULL);
  return file;
}

MzMazeFile *mz_files_read(const char *path, gboolean has_ends, GError **error) {
  reading.has_ends = has_ends;
  g_autoptr(MzMazeFile) file = read_problem(path, error);
  if (file != NULL)
    tell_doubts(file);
  if (file == NULL || estimates_path == NULL)
    return g_steal_pointer(&file);
  if (file->graph == NULL)
    mz_maze_file_add_note(file, _("A table of h has no effect on anything but a graph."));
  else if (!mz_graph_load_estimates(file, estimates_path, reading.encoding, NULL, error))
    return NULL;
  return g_steal_pointer(&file);
}

gboolean mz_files_read_queries(const char *path, MzQueryFile *file, GError **error) {
  const char *name = g_str_equal(path, "-") ? NULL : path;
  g_autoptr(GBytes) bytes =
      name != NULL ? mz_disk_read(name, NULL, error) : mz_disk_read_stdin(NULL, error);
  if (bytes == NULL)
    return FALSE;
  g_autoptr(GBytes) text = mz_lines_decode(bytes, reading.encoding, NULL);
  if (text != NULL && !mz_scenario_recognise(text) &&
      (reading.kinds == MZ_KIND_BIT(MZ_KIND_PUZZLE) || mz_board_list_recognise(text)))
    file->boards = mz_board_list_read(text, &file->frame, error);
  else
    file->scenario = mz_scenario_parse(bytes, NULL, error);
  if (file->boards != NULL || file->scenario != NULL)
    return TRUE;
  mz_disk_prefix_error(error, name);
  return FALSE;
}

const MzFormat *mz_files_choose_format(const char *path, GError **error) {
  if (path != NULL)
    return mz_format_for_path(path, error);
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                      _("Name the file to write with -o."));
  return NULL;
}

gboolean mz_files_write(const MzMazeFile *file, const MzFormat *format, const char *path,
                        GError **error) {
  g_autoptr(GPtrArray) lost = g_ptr_array_new_with_free_func(g_free);
  if (!mz_maze_file_save(file, format, path, lost, NULL, error))
    return FALSE;
  for (guint i = 0; i < lost->len; i++)
    mz_print_message(lost->pdata[i]);
  return TRUE;
}

void mz_files_print_notes(const MzMazeFile *file) {
  for (guint i = 0; i < file->notes->len; i++)
    g_print(_("Note: %s\n"), (const char *)file->notes->pdata[i]);
}
