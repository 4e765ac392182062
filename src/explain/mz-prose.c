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

const char *mz_prose_name_rank(const MzProblem *problem) {
  if (problem->ignores_g)
    return "h";
  return mz_options_apply(&problem->options, MZ_OPTION_HEURISTIC) ? "f" : "g";
}

char *mz_prose_work_out(const MzProblem *problem, MzCost g, MzCost h) {
  const char *rank = mz_prose_name_rank(problem);
  const char *f = MZ_COST(problem, mz_problem_f(problem, g, h));
  if (!g_str_equal(rank, "f"))
    return g_strdup_printf("%s = %s", rank, f);
  if (problem->weight == MZ_WEIGHT_ONE)
    return g_strdup_printf("f = g + h = %s + %s = %s", MZ_COST(problem, g), MZ_COST(problem, h), f);
  const char *weight = MZ_DECIMAL((double)problem->weight / MZ_WEIGHT_ONE, 2);
  return g_strdup_printf("f = g + %sh = %s + %s × %s = %s", weight, MZ_COST(problem, g), weight,
                         MZ_COST(problem, h), f);
}
