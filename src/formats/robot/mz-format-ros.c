/* The maps of ROS: a few flat keys of YAML, which name a picture and say how to read it. */
#include "mz-disk.h"
#include "mz-error.h"
#include "mz-format.h"
#include "mz-lines.h"
#include "mz-occupancy.h"
#include "mz-parts.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef enum {
  IMAGE,
  RESOLUTION,
  ORIGIN,
  NEGATE,
  OCCUPIED,
  FREE,
  MODE,
  KEY_COUNT,
} Key;

enum {
  HEAD_BYTES = 4096,
  LONGEST_LINE = 8192,
};

static const char *const keys[KEY_COUNT] = {"image",           "resolution",  "origin", "negate",
                                            "occupied_thresh", "free_thresh", "mode"};

typedef struct {
  char *values[KEY_COUNT]; /* NULL for a key that is not given */
  int lines[KEY_COUNT];
  Key last;
} Yaml;

static void yaml_clear(Yaml *yaml) {
  for (Key key = 0; key < KEY_COUNT; key++)
    g_free(yaml->values[key]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Yaml, yaml_clear)

/* It takes two of the keys. */
static gboolean recognise(GBytes *bytes) {
  gsize size = 0;
  const char *text = mz_lines_get_text(bytes, &size);
  g_autofree char *head = g_strndup(text, MIN(size, HEAD_BYTES));
  return g_regex_match_simple(
      "^ *(image|resolution|occupied_thresh) *:(?s:.*)^ *(?!\\1)(image|resolution|origin) *:", head,
      G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF, 0);
}

/* Without its comment or quotes. */
static char *strip(char *value) {
  g_strchug(value);
  char *close = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
  for (char *at = close != NULL ? close : value; *at != '\0'; at++)
    if (*at == '#' && (at == value || g_ascii_isspace(at[-1]))) {
      *at = '\0';
      break;
    }
  g_strchomp(value);
  if (close == NULL || close[1] != '\0')
    return value;
  *close = '\0';
  return value + 1;
}

static gboolean take_line(Yaml *yaml, const MzLine *line, GError **error) {
  g_autoptr(GString) copy = g_string_new_len(line->text, MIN(line->length, LONGEST_LINE));
  g_string_replace(copy, ":\u00a0", ": ", 1); /* as copied from a web page */
  char *text = g_strchug(copy->str);
  if (*text == '\0' || *text == '#' || *text == '%' || g_str_equal(text, "---") ||
      g_str_equal(text, "..."))
    return TRUE;
  /* YAML libraries write the origin as a list of one number to a line. */
  char *origin = yaml->values[ORIGIN];
  if (g_str_has_prefix(text, "- ") && yaml->last == ORIGIN && strlen(origin) < LONGEST_LINE) {
    yaml->values[ORIGIN] = g_strconcat(origin, *origin != '\0' ? "," : "", strip(text + 1), NULL);
    g_free(origin);
    return TRUE;
  }
  char *colon = strchr(text, ':');
  if (colon != NULL)
    *colon = '\0';
  Key key = 0;
  while (key < KEY_COUNT && !g_str_equal(g_strchomp(text), keys[key]))
    key++;
  if (colon == NULL || key == KEY_COUNT || line->length > LONGEST_LINE) {
    g_autofree char *quote = mz_line_quote(line);
    return mz_lines_fail(
        error, line->number,
        _("“%s” is no part of a ROS map, whose keys are image, resolution, origin, "
          "negate, occupied_thresh, free_thresh and mode."),
        quote);
  }
  if (yaml->values[key] != NULL)
    return mz_lines_fail(error, line->number, _("“%s” is given twice."), keys[key]);
  yaml->values[key] = g_strdup(strip(colon + 1));
  yaml->lines[key] = line->number;
  yaml->last = key;
  return TRUE;
}

static gboolean parse_number(const char *text, double *number) {
  char *end = NULL;
  *number = g_ascii_strtod(text, &end);
  return end != text && *end == '\0' && fabs(*number) <= MZ_MAX_METRES;
}

static gboolean read_origin(const Yaml *yaml, MzScale *scale, GError **error) {
  if (yaml->values[ORIGIN] == NULL)
    return TRUE;
  g_autofree char *list = g_strdelimit(g_strdup(yaml->values[ORIGIN]), "[]", ' ');
  g_auto(GStrv) items = g_strsplit(list, ",", 0);
  gboolean is_fine = g_strv_length(items) == G_N_ELEMENTS(scale->origin);
  for (gsize i = 0; is_fine && i < G_N_ELEMENTS(scale->origin); i++)
    is_fine = parse_number(g_strstrip(items[i]), &scale->origin[i]);
  return is_fine || mz_lines_fail(error, yaml->lines[ORIGIN],
                                  _("“origin” must be three numbers: [x, y, yaw]."));
}

static gboolean read_scale(const Yaml *yaml, MzScale *scale, GError **error) {
  if (!parse_number(yaml->values[RESOLUTION], &scale->metres) || scale->metres <= 0)
    return mz_lines_fail(error, yaml->lines[RESOLUTION],
                         _("“resolution” must be the metres to a cell, a number above 0."));
  return read_origin(yaml, scale, error);
}

static gboolean read_threshold(const Yaml *yaml, Key key, double *threshold, MzMazeFile *file,
                               GError **error) {
  if (yaml->values[key] == NULL)
    mz_maze_file_add_note(file, _("“%s” is not given, so it is %s."), keys[key],
                          MZ_DECIMAL(*threshold, 3));
  else if (!parse_number(yaml->values[key], threshold) || *threshold < 0 || *threshold > 1)
    return mz_lines_fail(error, yaml->lines[key], _("“%s” must be a number from 0 to 1."),
                         keys[key]);
  return TRUE;
}

/* The index of the key's value among the words, which is 0 if it is not given; or -1. */
static int choose(const Yaml *yaml, Key key, const char *const *words) {
  for (int i = 0; words[i] != NULL; i++)
    if (yaml->values[key] == NULL || g_ascii_strcasecmp(yaml->values[key], words[i]) == 0)
      return i;
  return -1;
}

static gboolean read_rule(const Yaml *yaml, MzOccupancy *rule, MzMazeFile *file, GError **error) {
  const int negate = choose(yaml, NEGATE, (const char *[]){"0", "1", "false", "true", NULL});
  const int mode = choose(yaml, MODE, (const char *[]){"trinary", "scale", "raw", NULL});
  if (negate < 0)
    return mz_lines_fail(error, yaml->lines[NEGATE], _("“negate” must be 0 or 1."));
  if (mode < 0)
    return mz_lines_fail(error, yaml->lines[MODE], _("“mode” must be trinary, scale or raw."));
  rule->negate = negate % 2;
  rule->mode = (MzOccupancyMode)mode;
  return read_threshold(yaml, OCCUPIED, &rule->occupied, file, error) &&
         read_threshold(yaml, FREE, &rule->free, file, error);
}

static gboolean parse(Yaml *yaml, GBytes *bytes, GError **error) {
  MzLineReader reader;
  MzLine line;
  mz_line_reader_init(&reader, bytes, NULL);
  while (mz_line_reader_next(&reader, &line))
    if (!take_line(yaml, &line, error))
      return FALSE;
  for (Key key = IMAGE; key <= RESOLUTION; key++)
    if (yaml->values[key] == NULL || *yaml->values[key] == '\0') {
      g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("This ROS map gives no “%s”."), keys[key]);
      return FALSE;
    }
  return TRUE;
}

static gboolean read_ros(MzMazeFile *file, GBytes *bytes, const MzReading *reading,
                         MzProgress *progress, GError **error) {
  g_auto(Yaml) yaml = {0};
  MzScale scale = {0};
  MzOccupancy rule = MZ_OCCUPANCY_INIT;
  if (!parse(&yaml, bytes, error) || !read_scale(&yaml, &scale, error) ||
      !read_rule(&yaml, &rule, file, error))
    return FALSE;
  /* A map has one part, so the one that the user gave is it, whatever its name. */
  const char *given = reading->parts != NULL ? reading->parts[0] : NULL;
  g_autofree char *name =
      given != NULL ? g_filename_display_basename(given) : g_strdup(yaml.values[IMAGE]);
  g_autoptr(GBytes) picture = given != NULL ? mz_disk_read(given, progress, error)
                                            : mz_parts_read(reading, name, progress, error);
  if (picture == NULL)
    return FALSE;
  if (!mz_occupancy_read(file, picture, &rule, reading, progress, error)) {
    g_prefix_error(error, _("In “%s”: "), name);
    return FALSE;
  }
  file->maze.grid->scale = scale;
  return TRUE;
}

const MzFormat mz_format_ros = {
    .id = "ros",
    .name = N_("ROS map"),
    .extension = ".yaml",
    .takes = MZ_TAKES_ENCODING | MZ_TAKES_UNKNOWN,
    .recognise = recognise,
    .read = read_ros,
};
