#include "mz-location.h"

#include <glib/gstdio.h>
#include <limits.h>
#include <string.h>
#include <sys/xattr.h>

enum {
  LONGEST_STEM = 42 /* characters, so that five bytes each and an ending stay under 255 */
};

/* What follows the portal's folder and the file's ID, or NULL if the path is not the portal's. */
static const char *skip_portal(const char *path) {
  g_autofree char *usual = g_build_filename(g_get_user_runtime_dir(), "doc/", NULL);
  const char *const folders[] = {usual, "/run/flatpak/doc/"};
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    const char *slash =
        g_str_has_prefix(path, folders[i]) ? strchr(path + strlen(folders[i]), '/') : NULL;
    if (slash != NULL)
      return slash + 1;
  }
  return NULL;
}

gboolean mz_location_is_lent(const char *path) {
  return skip_portal(path) != NULL;
}

/* NULL for a lent file if the portal is older than 1.19, or has taken the file back. */
static char *find_real_path(const char *path) {
  char real[PATH_MAX];
  if (!mz_location_is_lent(path))
    return g_strdup(path);
  const gssize length = getxattr(path, "user.document-portal.host-path", real, sizeof real);
  return length > 0 ? g_strndup(real, length) : NULL;
}

char *mz_location_describe(const char *path) {
  g_autofree char *real = find_real_path(path);
  return g_filename_display_name(real != NULL ? real : skip_portal(path));
}

gboolean mz_location_is_same(const char *a, const char *b) {
  GStatBuf first;
  GStatBuf second;
  if (g_stat(a, &first) != 0 || g_stat(b, &second) != 0)
    return g_str_equal(a, b);
  if (first.st_dev == second.st_dev && first.st_ino == second.st_ino)
    return TRUE;
  g_autofree char *real_a = find_real_path(a);
  g_autofree char *real_b = find_real_path(b);
  if (real_a != NULL && real_b != NULL)
    return g_str_equal(real_a, real_b);
  /* An older portal makes up the inode, but passes these on. */
  g_autofree char *name_a = g_path_get_basename(a);
  g_autofree char *name_b = g_path_get_basename(b);
  return g_str_equal(name_a, name_b) && first.st_size == second.st_size &&
         first.st_mtim.tv_sec == second.st_mtim.tv_sec &&
         first.st_mtim.tv_nsec == second.st_mtim.tv_nsec;
}

char *mz_location_make_name(const char *text, const char *ending) {
  static const char *const rules[][2] = {
      {"\\*", "-star"},
      {"[<>:\"/\\\\|?\\p{Cc}]+", "-"},
      {"^[-. ]+|[-. ]+$", ""},
      {"(?i)^(con|prn|aux|nul|com\\d|lpt\\d)(?=\\.|$)", "\\1_"}, /* devices on Windows */
      {"^$", "maze"},
  };
  g_autofree char *stem = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_STEM));
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
    g_autoptr(GRegex) rule = g_regex_new(rules[i][0], 0, 0, NULL);
    g_autofree char *before = stem;
    stem = g_regex_replace(rule, before, -1, 0, rules[i][1], 0, NULL);
  }
  return g_strconcat(stem, ending, NULL);
}
