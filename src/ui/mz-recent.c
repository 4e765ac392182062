#include "mz-recent.h"

#include "mz-location.h"
#include "mz-settings.h"

#include <glib/gi18n.h>
#include <string.h>

#define KEY "recent-files"

enum {
  MOST_FILES = 10,
  LONGEST_NAME = 60,
};

void mz_recent_add(const char *path) {
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  g_auto(GStrv) old = g_settings_get_strv(mz_settings_get_remembered(), KEY);
  const char *uris[MOST_FILES + 1] = {uri};
  guint count = uri != NULL;
  for (char **other = old; *other != NULL && count < MOST_FILES; other++)
    if (g_strcmp0(*other, uri) != 0)
      uris[count++] = *other;
  g_settings_set_strv(mz_settings_get_remembered(), KEY, uris);
}

void mz_recent_clear(void) {
  g_settings_set_strv(mz_settings_get_remembered(), KEY, NULL);
}

typedef struct {
  GStrv listed;
  GPtrArray *uris;   /* of those that stay, borrowed from `listed` */
  GPtrArray *places; /* where each of them is, for people */
} Review;

static void review_free(gpointer data) {
  Review *review = data;
  g_ptr_array_unref(review->places);
  g_ptr_array_unref(review->uris);
  g_strfreev(review->listed);
  g_free(review);
}

static gboolean is_same_file(gconstpointer a, gconstpointer b) {
  return mz_location_is_same(a, b);
}

/* A file that is missing stays in the settings, as its disk may only be unplugged. */
static void review_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                             GCancellable *cancellable G_GNUC_UNUSED) {
  Review *review = data;
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (char **uri = review->listed; *uri != NULL; uri++) {
    g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
    if (path == NULL || !g_file_test(path, G_FILE_TEST_EXISTS) ||
        g_ptr_array_find_with_equal_func(paths, path, is_same_file, NULL))
      continue;
    g_ptr_array_add(review->uris, *uri);
    g_ptr_array_add(review->places, mz_location_describe(path));
    g_ptr_array_add(paths, g_steal_pointer(&path));
  }
  g_task_return_boolean(task, TRUE);
}

/* The last `count` parts of a path. */
static const char *find_tail(const char *place, int count) {
  const char *tail = place + strlen(place);
  while (tail > place && (tail[-1] != '/' || --count > 0))
    tail--;
  return tail;
}

/* The file's name, with its folder's if another of the files has the same one. */
static char *make_label(const GPtrArray *places, const char *place) {
  guint namesakes = 0;
  for (guint i = 0; i < places->len; i++)
    namesakes += g_str_equal(find_tail(places->pdata[i], 1), find_tail(place, 1));
  const char *shown = find_tail(place, namesakes > 1 ? 2 : 1);
  GString *label = g_string_new(shown);
  if (g_utf8_strlen(shown, -1) > LONGEST_NAME)
    g_string_append(g_string_truncate(label, g_utf8_offset_to_pointer(shown, LONGEST_NAME) - shown),
                    "…");
  g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
  return g_string_free(label, FALSE);
}

static void on_reviewed(GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  GMenu *menu = G_MENU(source);
  const Review *review = g_task_get_task_data(G_TASK(result));
  g_auto(GStrv) listed = g_settings_get_strv(mz_settings_get_remembered(), KEY);
  if (!g_strv_equal((const char *const *)listed, (const char *const *)review->listed))
    return; /* a later review is on its way */
  g_menu_remove_all(menu);
  for (guint i = 0; i < review->uris->len; i++) {
    g_autofree char *label = make_label(review->places, review->places->pdata[i]);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "win.open-recent", "s", review->uris->pdata[i]);
    g_menu_append_item(menu, item);
  }
  if (review->uris->len == 0)
    g_menu_append(menu, _("No Recent Files"), "win.nothing");
}

static GMenu *recent_menu;

void mz_recent_review(void) {
  const Review review = {g_settings_get_strv(mz_settings_get_remembered(), KEY), g_ptr_array_new(),
                         g_ptr_array_new_with_free_func(g_free)};
  g_autoptr(GTask) task = g_task_new(recent_menu, NULL, on_reviewed, NULL);
  g_task_set_task_data(task, g_memdup2(&review, sizeof review), review_free);
  g_task_run_in_thread(task, review_in_thread);
}

GMenuModel *mz_recent_get_menu(void) {
  if (recent_menu == NULL) {
    recent_menu = g_menu_new();
    g_signal_connect(mz_settings_get_remembered(), "changed::" KEY, mz_recent_review, NULL);
    mz_recent_review();
  }
  return G_MENU_MODEL(recent_menu);
}
