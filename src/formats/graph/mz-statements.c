/* What is said of single nodes: the statements of an edge list, and a table of h. */
#include "mz-edge-list.h"
#include "mz-error.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  KEYWORD_BYTES = 24
};

MzStatement mz_statement_find(const MzLine *line, MzLine *rest) {
  static const char *const keywords[] = {
      [MZ_STATEMENT_START] = "start 起点 起點 ",
      [MZ_STATEMENT_GOAL] = "goal goals end 终点 終點 目标 目標 ",
      [MZ_STATEMENT_H] = "h heuristic heuristics ",
      [MZ_STATEMENT_AT] = "at ",
      [MZ_STATEMENT_NODE] = "node ",
  };
  const gsize head = MIN(line->length, KEYWORD_BYTES);
  /* Most lines are edges, and have no such sign. 0xEF begins the Chinese ones. */
  if (!memchr(line->text, ':', head) && !memchr(line->text, '=', head) &&
      !memchr(line->text, 0xEF, head))
    return MZ_STATEMENT_NONE;
  MzCutter cutter = mz_cutter_new(line);
  MzField word;
  mz_cutter_take(&cutter, MZ_CUT_COLON | MZ_CUT_EQUALS, &word);
  if (word.is_quoted || !(cutter.seen & (MZ_CUT_COLON | MZ_CUT_EQUALS)))
    return MZ_STATEMENT_NONE;
  *rest = (MzLine){cutter.at, (int)(cutter.end - cutter.at), 0, line->number};
  for (MzStatement statement = MZ_STATEMENT_START; statement < G_N_ELEMENTS(keywords); statement++)
    if (mz_fields_is_word(word.text, keywords[statement]))
      return statement;
  return MZ_STATEMENT_NONE;
}

/* Ends */

/* Whether a list is cut into nodes in this way. */
static gboolean names_nodes(const MzGraph *graph, const MzLine *rest, MzCuts cuts) {
  MzCutter cutter = mz_cutter_new(rest);
  for (MzField name; mz_cutter_take_filled(&cutter, cuts, &name);)
    if (mz_graph_find(graph, name.text) == MZ_NO_STATE)
      return FALSE;
  return TRUE;
}

static gboolean read_ends(MzGraphBuilder *builder, MzStatement statement, const MzLine *rest,
                          GError **error) {
  MzGraph *graph = builder->graph;
  const MzCuts loosely = MZ_CUTS_PLAIN | MZ_CUT_BRACKET;
  const gboolean is_loose = statement == MZ_STATEMENT_GOAL &&
                            !names_nodes(graph, rest, MZ_CUTS_FIRM) &&
                            names_nodes(graph, rest, loosely);
  MzCutter cutter = mz_cutter_new(rest);
  for (MzField name; mz_cutter_take_filled(&cutter, is_loose ? loosely : MZ_CUTS_FIRM, &name);) {
    const MzState vertex = mz_graph_look_up(graph, name.text, error);
    if (vertex == MZ_NO_STATE)
      return FALSE;
    if (statement == MZ_STATEMENT_GOAL)
      mz_graph_set_goal(graph, vertex, TRUE);
    else if (!mz_graph_builder_set_start(builder, vertex, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean read_nodes(MzGraphBuilder *builder, const MzLine *rest, GError **error) {
  MzCutter cutter = mz_cutter_new(rest);
  for (MzField name; mz_cutter_take_filled(&cutter, MZ_CUTS_FIRM, &name);)
    if (mz_graph_builder_name(builder, name.text, error) == MZ_NO_STATE)
      return FALSE;
  return TRUE;
}

/* Estimates and positions */

static MzVertex *find_or_pass(MzGraphBuilder *builder, const MzField *name) {
  const MzState vertex = mz_graph_find(builder->graph, name->text);
  if (vertex != MZ_NO_STATE)
    return mz_graph_get_vertex(builder->graph, vertex);
  if (builder->strangers++ == 0)
    builder->first_stranger = *name;
  return NULL;
}

static gboolean set_estimate(MzGraphBuilder *builder, const MzField *name, const MzField *value,
                             GError **error) {
  MzCost h = 0;
  if (!mz_graph_builder_parse(builder, value->text, &h, error)) {
    g_prefix_error(error, _("The h of “%s”: "), name->text);
    return FALSE;
  }
  MzVertex *vertex = find_or_pass(builder, name);
  if (vertex != NULL && vertex->h != MZ_NO_ESTIMATE && vertex->h != h) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("The h of “%s” is given as both %s and %s."),
                name->text, MZ_GRAPH_COST(vertex->h), MZ_GRAPH_COST(h));
    return FALSE;
  }
  if (vertex != NULL)
    vertex->h = h;
  return TRUE;
}

static gboolean set_position(MzGraphBuilder *builder, const MzField *name, const MzField *values,
                             GError **error) {
  MzPosition at;
  if (!mz_graph_parse_coordinate(values[0].text, &at.x, error) ||
      !mz_graph_parse_coordinate(values[1].text, &at.y, error))
    return FALSE;
  MzVertex *vertex = find_or_pass(builder, name);
  if (vertex == NULL)
    return TRUE;
  if (vertex->is_placed && (vertex->position.x != at.x || vertex->position.y != at.y)) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID, _("“%s” is given two positions."), name->text);
    return FALSE;
  }
  vertex->position = at;
  vertex->is_placed = TRUE;
  return TRUE;
}

/* Names, each with one number or two. Before an equals sign, a name may have spaces. */
static gboolean read_pairs(MzGraphBuilder *builder, gboolean are_positions, const MzLine *rest,
                           GError **error) {
  const MzCuts loosely = MZ_CUTS_PLAIN | MZ_CUT_EQUALS | MZ_CUT_COLON | MZ_CUT_BRACKET;
  const gboolean has_equals = memchr(rest->text, '=', (gsize)rest->length) != NULL;
  const MzCuts after_name = has_equals ? MZ_CUTS_FIRM | MZ_CUT_EQUALS : loosely;
  MzCutter cutter = mz_cutter_new(rest);
  for (MzField name; mz_cutter_take_filled(&cutter, after_name, &name);) {
    MzField values[2];
    if (!mz_cutter_take_filled(&cutter, loosely, &values[0]) ||
        (are_positions && !mz_cutter_take_filled(&cutter, loosely, &values[1]))) {
      g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                  are_positions ? _("“%s” needs two numbers, as in “at: S=0 0, A=1 0.5”.")
                                : _("“%s” needs a number, as in “h: S=5, A=3.5”."),
                  name.text);
      return FALSE;
    }
    if (!(are_positions ? set_position : set_estimate)(builder, &name, values, error))
      return FALSE;
  }
  return TRUE;
}

gboolean mz_statement_read(MzGraphBuilder *builder, MzStatement statement, const MzLine *rest,
                           GError **error) {
  gboolean is_read = FALSE;
  if (statement == MZ_STATEMENT_NODE)
    is_read = read_nodes(builder, rest, error);
  else if (statement == MZ_STATEMENT_H || statement == MZ_STATEMENT_AT)
    is_read = read_pairs(builder, statement == MZ_STATEMENT_AT, rest, error);
  else
    is_read = read_ends(builder, statement, rest, error);
  return is_read || mz_lines_prefix_error(error, rest->number);
}

/* A table of h */

/* Whether the line is a name and a number, when it is cut in this way. */
static gboolean split_entry(const MzLine *line, MzCuts cuts, MzField *name, MzField *value) {
  MzCutter cutter = mz_cutter_new(line);
  MzField more;
  return mz_cutter_take_filled(&cutter, cuts, name) &&
         mz_cutter_take_filled(&cutter, cuts, value) && mz_graph_is_number(value->text) &&
         !mz_cutter_take_filled(&cutter, cuts, &more);
}

/* Of the ways to cut it, one that names a node wins. */
static gboolean find_entry(const MzGraph *graph, const MzLine *line, MzField *name,
                           MzField *value) {
  const MzCuts ways[] = {mz_fields_find_separator(line), MZ_CUT_SPACE,
                         MZ_CUT_EQUALS | MZ_CUT_COLON};
  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++)
    if (split_entry(line, ways[i], name, value) && mz_graph_find(graph, name->text) != MZ_NO_STATE)
      return TRUE;
  /* A name with spaces, and then one more before the number. */
  const char *space = g_strrstr_len(line->text, line->length, " ");
  if (space != NULL) {
    MzCutter before = {.at = line->text, .end = space};
    MzCutter after = {.at = space, .end = line->text + line->length};
    if (mz_cutter_take(&before, 0, name) && mz_cutter_take(&after, 0, value) &&
        mz_graph_is_number(value->text) && mz_graph_find(graph, name->text) != MZ_NO_STATE)
      return TRUE;
  }
  return split_entry(line, ways[0], name, value) || split_entry(line, ways[2], name, value);
}

static gboolean read_table_line(MzGraphBuilder *builder, const MzLine *line, GError **error) {
  MzField name;
  MzField value;
  MzLine rest;
  if (find_entry(builder->graph, line, &name, &value))
    return set_estimate(builder, &name, &value, error) ||
           mz_lines_prefix_error(error, line->number);
  if (mz_statement_find(line, &rest) == MZ_STATEMENT_H)
    return mz_statement_read(builder, MZ_STATEMENT_H, &rest, error);
  MzCutter cutter = mz_cutter_new(line);
  mz_cutter_take_filled(&cutter, mz_fields_find_separator(line) | MZ_CUT_EQUALS, &name);
  if (mz_graph_find(builder->graph, name.text) == MZ_NO_STATE) {
    mz_graph_builder_leave_out(builder, line, FALSE);
    return TRUE;
  }
  if (cutter.seen & MZ_CUT_EQUALS)
    return mz_statement_read(builder, MZ_STATEMENT_H, line, error);
  g_autofree char *quote = mz_line_quote(line);
  return mz_lines_fail(error, line->number, _("“%s” is not a name and a number, such as “A 3”."),
                       quote);
}

gboolean mz_estimates_read(MzGraphBuilder *builder, GBytes *bytes, GError **error) {
  for (guint i = 0; i < builder->graph->vertices->len; i++)
    mz_graph_set_estimate(builder->graph, i, MZ_NO_ESTIMATE);
  MzLineReader lines;
  if (!mz_line_reader_init(&lines, bytes, error))
    return FALSE;
  for (MzLine line; mz_fields_next_line(&lines, &line);)
    if (!mz_graph_builder_report(builder, &lines, bytes, error) ||
        !read_table_line(builder, &line, error))
      return FALSE;
  if (builder->strangers > 0 || mz_graph_count(builder->graph).estimates > 0)
    return TRUE;
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                      _("This is no table of h: no line is a name and a number, such as “A 3”."));
  return FALSE;
}
