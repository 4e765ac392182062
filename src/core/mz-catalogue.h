/* Lets one thread write in another language than the program's, as for a worksheet. gettext has one
 * language for the whole process, so the build includes this in every file, and each text is first
 * sought in the thread's own catalogue. */
#pragma once

#include <glib/gi18n.h>

typedef enum {
  MZ_LANGUAGE_OWN, /* the program's */
  MZ_LANGUAGE_EN,
  MZ_LANGUAGE_ZH_CN,
  MZ_LANGUAGE_ZH_TW,
  MZ_LANGUAGE_COUNT,
} MzLanguage;

/* From an id such as "zh_CN". */
gboolean mz_catalogue_parse(const char *id, MzLanguage *language, GError **error);

/* Fails unless the language's translations are installed. */
gboolean mz_catalogue_load(MzLanguage language, GError **error);

/* Makes a language that was loaded the calling thread's, and returns the one to go back to. */
MzLanguage mz_catalogue_use(MzLanguage language);

const char *mz_catalogue_get(const char *text) G_GNUC_FORMAT(1);
const char *mz_catalogue_get_in(const char *context, const char *text) G_GNUC_FORMAT(2);
const char *mz_catalogue_get_counted(const char *one, const char *many, gulong count)
    G_GNUC_FORMAT(1) G_GNUC_FORMAT(2);

#undef gettext
#undef ngettext
#undef C_
#define gettext(text) mz_catalogue_get(text)
#define ngettext(one, many, count) mz_catalogue_get_counted(one, many, count)
#define C_(context, text) mz_catalogue_get_in(context, text)
#define g_dpgettext2(domain, context, text) mz_catalogue_get_in(context, text)
