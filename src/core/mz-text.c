#include "mz-text.h"

#include <glib/gi18n.h>
#include <string.h>

const char *mz_text_count(char *buffer, guint64 count) {
  char digits[MZ_NUMBER_SIZE];
  const int length = g_snprintf(digits, sizeof digits, "%" G_GUINT64_FORMAT, count);
  char *out = buffer;
  for (int i = 0; i < length; i++) {
    if (i > 0 && (length - i) % 3 == 0)
      *out++ = ',';
    *out++ = digits[i];
  }
  *out = '\0';
  return buffer;
}

const char *mz_text_decimal(char *buffer, double value, int decimals) {
  char format[16];
  g_snprintf(format, sizeof format, "%%.%df", decimals);
  g_ascii_formatd(buffer, MZ_NUMBER_SIZE, format, value);
  if (strchr(buffer, '.') != NULL) {
    char *last = buffer + strlen(buffer) - 1;
    while (*last == '0')
      *last-- = '\0';
    if (*last == '.')
      *last = '\0';
  }
  return buffer;
}

const char *mz_text_seconds(char *buffer, double seconds) {
  const double milliseconds = seconds * 1000;
  if (seconds >= 1)
    g_snprintf(buffer, MZ_NUMBER_SIZE, _("%s s"), MZ_DECIMAL(seconds, seconds < 100 ? 2 : 0));
  else
    g_snprintf(buffer, MZ_NUMBER_SIZE, _("%s ms"),
               MZ_DECIMAL(milliseconds, milliseconds < 1 ? 3 : 1));
  return buffer;
}

void mz_text_append_csv(GString *row, const char *text) {
  g_autoptr(GString) field = g_string_new(text);
  if (*text != '\0' && strchr("=+-@\t\r", *text) != NULL)
    g_string_prepend_c(field, '\'');
  const char *quote = strpbrk(text, ",;\"\r\n") != NULL ? "\"" : "";
  g_string_replace(field, "\"", "\"\"", 0);
  g_string_append_printf(row, "%s%s%s", quote, field->str, quote);
}
