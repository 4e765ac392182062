#include "mz-parts.h"

#include "mz-disk.h"
#include "mz-error.h"

#include <glib/gi18n.h>

static char *locate(const MzReading *reading, const char *name) {
  g_autofree char *plain = g_strdelimit(g_strdup(name), "\\", '/');
  g_autofree char *base = g_path_get_basename(plain);
  for (const char *const *part = reading->parts; part != NULL && *part != NULL; part++) {
    g_autofree char *given = g_path_get_basename(*part);
    if (g_str_equal(given, base))
      return g_strdup(*part);
  }
  if (reading->path == NULL)
    return NULL;
  g_autofree char *folder = g_path_get_dirname(reading->path);
  const char *const tries[] = {plain, base};
  for (gsize i = 0; i < G_N_ELEMENTS(tries); i++) {
    g_autofree char *path = g_path_is_absolute(tries[i]) ? g_strdup(tries[i])
                                                         : g_build_filename(folder, tries[i], NULL);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
      return g_steal_pointer(&path);
  }
  return NULL;
}

GBytes *mz_parts_read(const MzReading *reading, const char *name, MzProgress *progress,
                      GError **error) {
  g_autofree char *path = locate(reading, name);
  if (path != NULL)
    return mz_disk_read(path, progress, error);
  g_set_error(error, MZ_ERROR, MZ_ERROR_NO_PART,
              _("It needs the file “%s”, which cannot be found from here."), name);
  return NULL;
}
