#include "mz-recent.h"

#include "mz-settings.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

#define KEY "recent-files"

enum {
  MOST_FILES = 10,
  LONGEST_NAME = 60,
};

static void change_list(const char *path, gboolean put_first) {
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  g_auto(GStrv) old = g_settings_get_strv(mz_settings_get_remembered(), KEY);
  const char *uris[MOST_FILES + 1] = {NULL};
  guint count = 0;
  if (put_first && uri != NULL)
    uris[count++] = uri;
  for (char **other = old; *other != NULL && count < MOST_FILES; other++)
    if (g_strcmp0(*other, uri) != 0)
      uris[count++] = *other;
  g_settings_set_strv(mz_settings_get_remembered(), KEY, uris);
}

void mz_recent_add(const char *path) {
  change_list(path, TRUE);
}

void mz_recent_remove(const char *path) {
  change_list(path, FALSE);
}

void mz_recent_clear(void) {
  g_settings_set_strv(mz_settings_get_remembered(), KEY, NULL);
}

/* The file's name, with its folder's if another of the files has the same one. */
static char *make_label(GFile *file, char **uris) {
  g_autofree char *name = g_file_get_basename(file);
  guint namesakes = 0;
  for (char **uri = uris; *uri != NULL; uri++) {
    g_autoptr(GFile) other = g_file_new_for_uri(*uri);
    g_autofree char *other_name = g_file_get_basename(other);
    namesakes += g_strcmp0(name, other_name) == 0;
  }
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_autofree char *folder_name =
      folder != NULL && namesakes > 1 ? g_file_get_basename(folder) : NULL;
  g_autofree char *path = g_build_filename(folder_name != NULL ? folder_name : "", name, NULL);
  g_autofree char *shown = g_filename_display_name(path);
  GString *label = g_string_new(shown);
  if (g_utf8_strlen(shown, -1) > LONGEST_NAME)
    g_string_append(g_string_truncate(label, g_utf8_offset_to_pointer(shown, LONGEST_NAME) - shown),
                    "…");
  g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
  return g_string_free(label, FALSE);
}

static void refill(GMenu *menu) {
  g_auto(GStrv) uris = g_settings_get_strv(mz_settings_get_remembered(), KEY);
  g_menu_remove_all(menu);
  for (char **uri = uris; *uri != NULL; uri++) {
    g_autoptr(GFile) file = g_file_new_for_uri(*uri);
    g_autofree char *label = make_label(file, uris);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "win.open-recent", "s", *uri);
    g_menu_append_item(menu, item);
  }
  if (*uris == NULL)
    g_menu_append(menu, _("No Recent Files"), "win.nothing");
}

void mz_recent_fill_menu(GMenu *menu) {
  MZ_CONNECT(mz_settings_get_remembered(), "changed::" KEY, refill, menu);
  refill(menu);
}
