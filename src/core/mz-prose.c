#include "mz-prose.h"

#include <glib/gi18n.h>

static void join(GString *text, const char *format, const char *addition) {
  if (text->len == 0) {
    g_string_append(text, addition);
    return;
  }
  g_autofree char *before = g_strdup(text->str);
  g_string_printf(text, format, before, addition);
}

void mz_prose_add(GString *prose, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *sentence = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  join(prose, C_("two sentences", "%s %s"), sentence);
}

void mz_prose_list(GString *list, const char *item) {
  join(list, C_("two items", "%s, %s"), item);
}
