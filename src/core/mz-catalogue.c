#include "mz-catalogue.h"

#include "mz-config.h"
#include "mz-error.h"
#include "mz-locale.h"

#include <string.h>

#define MO_MAGIC 0x950412deU

/* The start of a .mo file, and an entry of its two tables. */
typedef struct {
  guint32 magic;
  guint32 revision;
  guint32 count;
  guint32 originals;
  guint32 translations;
} Header;

typedef struct {
  guint32 length;
  guint32 offset;
} Entry;

static const char *const ids[MZ_LANGUAGE_COUNT] = {
    [MZ_LANGUAGE_EN] = "en", [MZ_LANGUAGE_ZH_CN] = "zh_CN", [MZ_LANGUAGE_ZH_TW] = "zh_TW"};

/* Each is set once, and never changed or freed. English needs none. */
static GHashTable *catalogues[MZ_LANGUAGE_COUNT];
G_LOCK_DEFINE_STATIC(catalogues);

static _Thread_local MzLanguage current;

gboolean mz_catalogue_parse(const char *id, MzLanguage *language, GError **error) {
  for (*language = MZ_LANGUAGE_EN; *language < MZ_LANGUAGE_COUNT; (*language)++)
    if (g_ascii_strcasecmp(id, ids[*language]) == 0)
      return TRUE;
  g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
              _("“%s” is not one of the languages: en, zh_CN, zh_TW."), id);
  return FALSE;
}

/* NULL if the file is cut short. */
static char *copy_text(const char *data, gsize size, gsize table, gsize index) {
  Entry entry;
  if (table + (index + 1) * sizeof entry > size)
    return NULL;
  memcpy(&entry, data + table + index * sizeof entry, sizeof entry);
  return (gsize)entry.offset + entry.length < size ? g_strdup(data + entry.offset) : NULL;
}

static GHashTable *read_catalogue(const char *id) {
  g_autofree char *folder = mz_locate_data(MZ_LOCALE_DIR, "po");
  g_autofree char *path = g_build_filename(folder, id, "LC_MESSAGES", "mazelens.mo", NULL);
  g_autofree char *data = NULL;
  gsize size = 0;
  Header header = {0};
  if (g_file_get_contents(path, &data, &size, NULL) && size >= sizeof header)
    memcpy(&header, data, sizeof header);
  if (header.magic != MO_MAGIC)
    return NULL;
  g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  for (guint32 i = 0; i < header.count; i++) {
    g_autofree char *original = copy_text(data, size, header.originals, i);
    g_autofree char *translation = copy_text(data, size, header.translations, i);
    if (original == NULL || translation == NULL)
      return NULL;
    g_hash_table_insert(texts, g_steal_pointer(&original), g_steal_pointer(&translation));
  }
  return g_steal_pointer(&texts);
}

gboolean mz_catalogue_load(MzLanguage language, GError **error) {
  if (language <= MZ_LANGUAGE_EN)
    return TRUE;
  G_LOCK(catalogues);
  if (catalogues[language] == NULL)
    catalogues[language] = read_catalogue(ids[language]);
  const gboolean is_loaded = catalogues[language] != NULL;
  G_UNLOCK(catalogues);
  if (!is_loaded)
    g_set_error(error, MZ_ERROR, MZ_ERROR_IO, _("The translations for %s are not installed."),
                ids[language]);
  return is_loaded;
}

MzLanguage mz_catalogue_use(MzLanguage language) {
  const MzLanguage before = current;
  current = language;
  return before;
}

static const char *look_up(const char *key, const char *english) {
  const char *text =
      catalogues[current] != NULL ? g_hash_table_lookup(catalogues[current], key) : NULL;
  return text != NULL ? text : english;
}

/* The brackets below reach the libraries' functions, and not the macros. */

const char *mz_catalogue_get(const char *text) {
  return current == MZ_LANGUAGE_OWN ? (gettext)(text) : look_up(text, text);
}

const char *mz_catalogue_get_in(const char *context, const char *text) {
  if (current == MZ_LANGUAGE_OWN)
    return (g_dpgettext2)(NULL, context, text);
  g_autofree char *key = g_strconcat(context, "\004", text, NULL);
  return look_up(key, text);
}

/* Chinese has one form for every count. */
const char *mz_catalogue_get_counted(const char *one, const char *many, gulong count) {
  return current == MZ_LANGUAGE_OWN ? (ngettext)(one, many, count)
                                    : look_up(one, count == 1 ? one : many);
}
