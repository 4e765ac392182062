#include "mz-graph-geometry.h"

#include "mz-memory.h"

#include <string.h>

enum {
  WIDEST_ROUND_NAME = 31,
  WIDEST_LINE = 160,
  MOST_LINES = 4,
  BOX_HEIGHT = 40,
  BOX_PADDING = 9,
};

static const double DIGIT = 0.6;

/* In ems, for a usual bold sans-serif face. */
static double estimate_character(gunichar c) {
  if (c >= 0x80)
    return g_unichar_iszerowidth(c) ? 0 : g_unichar_iswide(c) ? 1 : 0.68;
  if (g_ascii_isdigit(c))
    return DIGIT;
  if (strchr("mwMW@%&", (int)c) != NULL)
    return 0.96;
  if (strchr("fijlrtIJ .,:;'!|()-", (int)c) != NULL)
    return 0.38;
  return g_ascii_isupper(c) ? 0.72 : 0.62;
}

static double estimate_name(const char *name) {
  double ems = 0;
  for (const char *c = name; *c != '\0'; c = g_utf8_next_char(c))
    ems += estimate_character(g_utf8_get_char(c));
  return ems * MZ_NAME_TEXT;
}

/* Of the cost as people see it, to three decimals. The point counts for half. */
static double count_digits(MzCost cost) {
  const MzCost thousandths = (cost + MZ_GRAPH_UNIT / 2000) / (MZ_GRAPH_UNIT / 1000);
  double digits = 1;
  for (MzCost whole = thousandths / 1000; whole >= 10; whole /= 10)
    digits++;
  for (int part = 1000; thousandths % part != 0; part /= 10)
    digits += part == 1000 ? 1.5 : 1;
  return digits;
}

MzNodeStyle mz_graph_choose_style(const MzGraph *graph) {
  gboolean has_short_names = TRUE;
  double digits = 1;
  for (guint i = 0; i < graph->vertices->len; i++) {
    const MzVertex *vertex = mz_graph_get_vertex(graph, i);
    has_short_names = has_short_names && estimate_name(vertex->name) <= WIDEST_ROUND_NAME;
    if (vertex->h != MZ_NO_ESTIMATE)
      digits = MAX(digits, count_digits(vertex->h));
  }
  if (has_short_names && digits <= 2)
    return (MzNodeStyle){TRUE, MZ_ROUND_NODE};
  /* There is room for g + h = f, at least in smaller text. */
  return (MzNodeStyle){FALSE, CLAMP(ceil((3 * digits + 2) * DIGIT * MZ_DETAIL_TEXT) + 6, 60, 110)};
}

MzSize mz_node_measure(MzNodeStyle style, const char *name) {
  if (style.is_round)
    return (MzSize){MZ_ROUND_NODE, MZ_ROUND_NODE};
  const double text = estimate_name(name);
  const double lines = CLAMP(ceil(text / WIDEST_LINE), 1, MOST_LINES);
  /* Lines that break between words are not full. */
  const double line = lines > 1 ? text / lines + 2 * MZ_NAME_TEXT : text;
  return (MzSize){MAX(style.least_width, ceil(line) + 2 * BOX_PADDING),
                  BOX_HEIGHT + (lines - 1) * MZ_NAME_LEADING};
}

MzSize mz_cost_measure(MzCost cost) {
  return (MzSize){ceil(count_digits(cost) * DIGIT * MZ_COST_TEXT) + 6, MZ_COST_TEXT + 3};
}

gboolean mz_incidence_init(MzIncidence *incidence, const MzGraph *graph, GError **error) {
  const gsize vertices = graph->vertices->len;
  const gsize edges = graph->edges->len;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, (vertices + 2 * edges) * sizeof(guint32), error))
    return FALSE;
  guint32 *firsts = g_new0(guint32, vertices + 1);
  *incidence = (MzIncidence){firsts, g_new(guint32, 2 * edges + 1)};
  for (guint i = 0; i < edges; i++) {
    firsts[mz_graph_get_edge(graph, i)->from]++;
    firsts[mz_graph_get_edge(graph, i)->to]++;
  }
  for (gsize v = 1; v <= vertices; v++)
    firsts[v] += firsts[v - 1];
  for (guint i = edges; i-- > 0;) {
    incidence->edges[--firsts[mz_graph_get_edge(graph, i)->from]] = i;
    incidence->edges[--firsts[mz_graph_get_edge(graph, i)->to]] = i;
  }
  return TRUE;
}

void mz_incidence_clear(MzIncidence *incidence) {
  g_clear_pointer(&incidence->firsts, g_free);
  g_clear_pointer(&incidence->edges, mz_memory_free);
}
