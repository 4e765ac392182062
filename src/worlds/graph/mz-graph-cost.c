#include "mz-graph-cost.h"

#include "mz-error.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define MAX_COST ((MzCost)MZ_MAX_GRAPH_COST * MZ_GRAPH_UNIT)

enum {
  DECIMALS = 6,
  MAX_EXPONENT = 1000,
};

typedef struct {
  gboolean is_negative;
  const char *digits; /* with any point among them */
  const char *end;
  gint64 whole; /* how many stand before the point, once the exponent has moved it */
} Numeral;

static gboolean scan(const char *text, Numeral *numeral) {
  const char *digits = text + (*text == '-' || *text == '+');
  const gsize whole = strspn(digits, DIGITS);
  const char *decimals = digits + whole + (digits[whole] == '.');
  const char *end = decimals + strspn(decimals, DIGITS);
  *numeral = (Numeral){*text == '-', digits, end, (gint64)whole};
  if (whole == 0 && end == decimals)
    return FALSE;
  if (*end != 'e' && *end != 'E')
    return *end == '\0';
  const char *power = end + 1 + (end[1] == '-' || end[1] == '+');
  const gint64 exponent = g_ascii_strtoll(end + 1, NULL, 10);
  numeral->whole += CLAMP(exponent, -MAX_EXPONENT, MAX_EXPONENT);
  return *power != '\0' && power[strspn(power, DIGITS)] == '\0';
}

gboolean mz_cost_is_number(const char *text) {
  return scan(text, &(Numeral){0});
}

/* Stops growing once it is past the limit. */
static MzCost evaluate(const Numeral *numeral, gboolean *is_rounded) {
  MzCost value = 0;
  gint64 wanted = numeral->whole + DECIMALS;
  for (const char *digit = numeral->digits; digit < numeral->end && value <= MAX_COST; digit++) {
    if (*digit == '.')
      continue;
    if (wanted > 0)
      value = 10 * value + (*digit - '0');
    else if (*digit != '0')
      *is_rounded = TRUE;
    value += wanted-- == 0 && *digit >= '5';
  }
  for (; wanted > 0 && value <= MAX_COST; wanted--)
    value *= 10;
  return value;
}

gboolean mz_cost_parse(const char *text, MzCost *cost, guint *rounded, GError **error) {
  Numeral numeral;
  gboolean is_rounded = FALSE;
  if (!scan(text, &numeral)) {
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), 64));
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("“%s” is not a number such as 3 or 2.5."),
                start);
    return FALSE;
  }
  const MzCost value = evaluate(&numeral, &is_rounded);
  if (numeral.is_negative && (value > 0 || is_rounded)) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("%.64s is negative, but costs and estimates must be 0 or more."), text);
  } else if (value > MAX_COST) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                _("%.64s is past the limit of %s for a cost or an estimate."), text,
                MZ_COUNT(MZ_MAX_GRAPH_COST));
  } else if (is_rounded && rounded == NULL) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("%.64s has more than six decimals."), text);
  } else {
    if (is_rounded)
      ++*rounded;
    *cost = value;
    return TRUE;
  }
  return FALSE;
}

const char *mz_cost_write(char *buffer, MzCost cost) {
  int length = g_snprintf(buffer, MZ_NUMBER_SIZE, "%" G_GINT64_FORMAT ".%06d", cost / MZ_GRAPH_UNIT,
                          (int)(cost % MZ_GRAPH_UNIT));
  while (buffer[length - 1] == '0')
    length--;
  buffer[length - (buffer[length - 1] == '.')] = '\0';
  return buffer;
}
