#include "mz-locale.h"

#include "mz-config.h"

#include <glib/gi18n.h>
#include <locale.h>

char *mz_locate_data(const char *installed, const char *built) {
  /* In a build tree the programs are src/LAYER/NAME. */
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  if (program != NULL) {
    g_autofree char *root = g_canonicalize_filename("../../..", program);
    g_autofree char *marker = g_build_filename(root, "src", "core", "mz-config.h", NULL);
    if (g_file_test(marker, G_FILE_TEST_EXISTS))
      return g_build_filename(root, built, NULL);
  }
  return g_strdup(installed);
}

void mz_locale_init(void) {
  g_autofree char *folder = mz_locate_data(MZ_LOCALE_DIR, "po");
  (void)setlocale(LC_ALL, "");
  bindtextdomain("mazelens", folder);
  bind_textdomain_codeset("mazelens", "UTF-8");
  textdomain("mazelens");
}
